//! Mistakes in a problem's files get their place and cause, and harm no other problem.

use crate::support::Sandbox;

const SIGNATURE: &str = "signature = \"fn same(nums: Vec<i32>) -> Vec<i32>\"\n";
const CASE: &str = "[[case]]\ninput = { nums = [1] }\nexpected = [1]\n";
const SOLUTION: &str = "def solution(nums):\n    return nums\n";

fn add_problem(sandbox: &Sandbox, name: &str, problem: impl AsRef<[u8]>, cases: impl AsRef<[u8]>) {
    sandbox.write(&format!("problems/{name}/problem.toml"), problem);
    sandbox.write(&format!("problems/{name}/cases.toml"), cases);
    sandbox.write(&format!("solutions/{name}/a.py"), SOLUTION);
}

/// Each row is a `problem.toml`, a `cases.toml`, and phrases of the message.
fn expect_problem_errors(rows: &[(&str, &str, &[&str])]) {
    let sandbox = Sandbox::new("");
    add_problem(&sandbox, "sound", SIGNATURE, CASE);
    for (index, (problem, cases, _)) in rows.iter().enumerate() {
        add_problem(&sandbox, &format!("p{index}"), problem, cases);
    }
    let output = sandbox.judge(&[]);
    assert_eq!(output.code, Some(1), "{output:?}");
    output.expect("sound/a.py", "accepted", &[]);
    for (index, (_, _, phrases)) in rows.iter().enumerate() {
        output.expect(&format!("p{index}/a.py"), "problem-error", phrases);
    }
}

#[test]
fn mistakes_in_problem_toml() {
    let mistakes: &[(&str, &[&str])] = &[
        ("title = Keys", &["broken TOML"]),
        ("time_limt = \"1s\"", &["time_limt", "`time_limit`?"]),
        ("time_limit = 2", &["500ms"]),
        ("time_limit = \"0s\"", &["1ms"]),
        ("memory_limit = \"256\"", &["256MB"]),
        ("compare = \"anyorder\"", &["`any-order`?"]),
        ("compare = \"tokens\"", &["for programs"]),
        ("judge = \"leetcod\"", &["`leetcode`?"]),
        ("tolerance = -1.0", &["from 0"]),
        ("number = -3", &["out of range"]),
        ("tags = \"bfs\"", &["a list"]),
        ("answer = \"nums\"", &["&mut"]),
        ("answer = \"num\"", &["`nums`?"]),
        ("node_in = { nums = \"nums\" }", &["not a tree"]),
        ("format = 2\nkey_of_the_future = 1", &["format 2", "upgrade"]),
        ("[[case]]", &["cases.toml"]),
    ];
    let files: Vec<(String, Vec<&str>)> = (mistakes.iter())
        .map(|(line, phrases)| {
            (format!("{SIGNATURE}{line}\n"), [&["problem.toml:2"], *phrases].concat())
        })
        .collect();
    let rows: Vec<_> =
        files.iter().map(|(text, phrases)| (text.as_str(), CASE, &phrases[..])).collect();
    expect_problem_errors(&rows);
}

#[test]
fn mistakes_in_cases_toml() {
    let deep_text = format!("[[case]]\ninput = \"nums = {}\"", "[".repeat(200_000));
    let deep_toml = format!("[[case]]\ninput = {{ nums = {} }}", "[".repeat(200_000));
    let mistakes: &[(&str, &[&str])] = &[
        ("[[cases]]\ninput = \"[1]\"", &["cases.toml:1", "`case`?"]),
        ("```toml\n[[case]]", &["cases.toml:1", "remove the ```"]),
        ("[[case]]\ninput = nums = [1]", &["cases.toml:2", "single quotes"]),
        ("[case]\ninput = \"[1]\"", &["cases.toml:1", "[[case]]"]),
        ("input = \"[1]\"", &["cases.toml:1", "[[case]]"]),
        ("[[case]]\nexpected = [1]", &["cases.toml:1", "no `input`", "nums = .."]),
        ("[[case]]\ninput = \"[1]\"\ninput = \"[2]\"", &["cases.toml:3", "its own [[case]]"]),
        ("[[case]]\ninput = { num = [1] }", &["cases.toml:2", "`nums`?"]),
        ("[[case]]\ninput = { nums = [1, 2.5] }", &["cases.toml:2", "nums[1]", "2.5"]),
        ("[[case]]\ninput = { nums = [2147483648] }", &["cases.toml:2", "i32"]),
        ("[[case]]\ninput = { nums = [1, null] }", &["cases.toml:2", "no null"]),
        ("[[case]]\ninput = \"[1]\"\nexpected = true", &["cases.toml:3", "a list"]),
        (
            "[[case]]\ninput = \"[1]\"\nexpected = [1]\noutput = \"[1]\"",
            &["cases.toml:4", "only one"],
        ),
        ("[[case]]\ninput = “nums = [1]\"", &["cases.toml:2", "curly"]),
        ("[[case]]\ninput_file = \"gone.in\"", &["cases.toml:2", "no file `gone.in`"]),
        ("[[case]]\ninput_file = \"../sound/cases.toml\"", &["cases.toml:2", "must lie in"]),
        (&deep_text, &["cases.toml:2", "64 levels"]),
        (&deep_toml, &["cases.toml:2", "64 levels"]),
    ];
    let rows: Vec<_> =
        mistakes.iter().map(|(cases, phrases)| (SIGNATURE, *cases, *phrases)).collect();
    expect_problem_errors(&rows);
}

#[test]
fn a_long_file_keeps_its_line_numbers_and_its_strings() {
    let late_mistake = CASE.repeat(5000) + "[[case]]\ninput = { nums = 1 }\n";
    let late_syntax = CASE.repeat(5000) + "[[case]]\ninput = {{\n";
    expect_problem_errors(&[
        (SIGNATURE, &late_mistake, &["cases.toml:15002"]),
        (SIGNATURE, &late_syntax, &["cases.toml:15002"]),
    ]);

    let sandbox = Sandbox::new("--- solutions/p/a.py\nprint(len(open(0).readlines()))");
    sandbox.write("problems/p/problem.toml", "");
    let lines = "[[case]]\n".repeat(20_000);
    sandbox.write(
        "problems/p/cases.toml",
        format!("[[case]]\ninput = '''\n{lines}'''\nexpected = '20000'"),
    );
    sandbox.judge(&[]).expect("a.py", "accepted", &["\"total\":1,"]);
}

#[test]
fn files_read_the_same_however_they_were_saved() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}# 방\n{text}")
            .replace('\n', "\r\n")
            .encode_utf16()
            .flat_map(bytes)
            .collect()
    };
    let pasted = "[[case]]\ninput\u{a0}= { nums = [−1,\u{a0}2] }\nexpected = “[-1,2]”\n\
                  [[case]]\ninput = '''\nInput: nums = [\n  3,\u{a0}4\n]'''\noutput = 'Output: [3,4]'\n";
    let sandbox = Sandbox::new("");
    add_problem(
        &sandbox,
        "wide",
        utf16(SIGNATURE, u16::to_le_bytes),
        utf16(CASE, u16::to_be_bytes),
    );
    sandbox.write("solutions/wide/a.py", utf16(SOLUTION, u16::to_le_bytes));
    add_problem(&sandbox, "pasted", format!("\u{feff}{SIGNATURE}"), pasted);
    let output = sandbox.judge(&[]);
    output.expect("wide/a.py", "accepted", &["\"passed\":1,"]);
    output.expect("pasted/a.py", "accepted", &["\"passed\":2,"]);
}

#[test]
fn cp949_is_read_and_a_case_saved_into_it_keeps_its_text() {
    let sandbox = Sandbox::new("");
    let room =
        |before: &str, after: &str| [before.as_bytes(), b"\xb9\xe6", after.as_bytes()].concat();
    let problem = "signature = 'fn f(n: i32) -> String'\nconstraints = ['1 <= n <= 9']";
    sandbox.write("problems/p/problem.toml", problem);
    sandbox.write("problems/p/cases.toml", "[[case]]\ninput = { n = 1 }\nexpected = '방'");
    sandbox.write("problems/p/variants/a.py", room("# coding: cp949\ndef f(n): return n * '", "'"));
    sandbox.write("solutions/p/b.rs", room("fn f(_: i32) -> String { \"", "\".into() }"));
    sandbox.write("solutions/p/c.py", room("def f(n): return 1 // 0 * '", "'"));
    sandbox.write(
        "solutions/p/cases.toml",
        room("[[case]]\r\ninput = { n = 1 }\r\nexpected = '", "'"),
    );
    let output = sandbox.judge(&[]);
    output.expect("a.py", "accepted", &[]);
    output.expect("b.rs", "wrong-answer", &["\"passed\":2,", "방방"]);
    output.expect("c.py", "runtime-error", &["0 * '방'"]);

    sandbox.spar(&["stress", "b.rs", "--save"]);
    let saved = sandbox.read("solutions/p/cases.toml");
    assert!(saved.contains("expected = '방'\r\n") && saved.contains("방방"), "{saved}");
}

#[test]
fn other_encodings_and_oversized_files_are_refused_by_name() {
    let in_latin_1 = |text: &str| [text.as_bytes(), b"# caf\xe9\n"].concat();
    let sandbox = Sandbox::new("");
    add_problem(&sandbox, "old", SIGNATURE, in_latin_1(CASE));
    add_problem(&sandbox, "huge", SIGNATURE, "");
    let huge = std::fs::File::create(sandbox.root.join("problems/huge/cases.toml")).unwrap();
    huge.set_len(129 << 20).unwrap();
    add_problem(&sandbox, "p", SIGNATURE, CASE);
    sandbox.write("solutions/p/old.py", in_latin_1(SOLUTION));
    sandbox.write("solutions/p/_unused.py", in_latin_1(""));
    sandbox.write("solutions/p/tagged.py", format!("# @expect wrong-anser\n{SOLUTION}"));
    let output = sandbox.judge(&[]);
    output.expect("old/a.py", "problem-error", &["cases.toml:4", "UTF-8"]);
    output.expect("huge/a.py", "problem-error", &["128 MB"]);
    output.expect("p/old.py", "compile-error", &["old.py:3", "UTF-8"]);
    output.expect("p/tagged.py", "problem-error", &["tagged.py:1", "`wrong-answer`?"]);
    output.expect("p/a.py", "accepted", &[]);
}

#[test]
fn a_change_to_a_case_file_is_noticed() {
    let sandbox = Sandbox::new(
        "--- problems/p/problem.toml
--- problems/p/cases.toml
[[case]]
input_file = 'data/1.in'
expected_file = './data/1.out'
--- problems/p/data/1.in
2
--- problems/p/data/1.out
4
--- solutions/p/cases.toml
[[case]]
input = '3'
expected_file = 'mine.out'
--- solutions/p/mine.out
6
--- solutions/p/a.py
print(2 * int(input()))",
    );
    for (file, right) in [("problems/p/data/1.out", "4"), ("solutions/p/mine.out", "6")] {
        sandbox.judge(&[]).expect("a.py", "accepted", &["\"passed\":2,"]);
        sandbox.write(file, "5");
        sandbox.judge(&[]).expect("a.py", "wrong-answer", &["\"passed\":1,"]);
        sandbox.write(file, right);
    }
}
