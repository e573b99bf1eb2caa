//! Generators as learners write them: ordinary scripts, beside their solutions.

use crate::support::{Sandbox, has_tool};

const HIGHEST: &str = r#"--- problems/highest/problem.toml
--- problems/highest/cases.toml
[[case]]
input = "2\n1 3\n"
expected = "3\n"
--- solutions/highest/trusted.py
# @reference
input()
print(max(map(int, input().split())))
--- solutions/highest/from_zero.py
input()
print(max(0, *map(int, input().split())))"#;

#[test]
fn a_script_with_wide_ranges_gives_small_inputs_and_shrinks() {
    let sandbox = Sandbox::new(HIGHEST);
    sandbox.add(
        "--- solutions/highest/generator.py
import sys
from random import randint, seed
def generate(low):
    return [randint(low, 10**9) for _ in range(randint(1, 20000))]
if __name__ == '__main__':
    seed(42)
    values = generate(-10**9)
    sys.stdout.write(f'{len(values)}\\n')
    print(*values)
    sys.exit()
--- solutions/highest/first_thousands.py
input()
print(max(map(int, input().split()[:5000])))",
    );
    let output = sandbox.judge(&[]);
    output.expect("from_zero.py", "disagree", &[r#""input":"1\n-1\n""#]);
    output.expect("first_thousands.py", "disagree", &[]);
    assert_eq!(output.records("solution").len(), 3);
}

#[test]
fn a_script_s_crash_names_its_line() {
    let sandbox = Sandbox::new(HIGHEST);
    sandbox.write("solutions/highest/generator.py", "import random\nprint(random.randint(5, 1))\n");
    sandbox.judge(&[]).expect("from_zero.py", "problem-error", &["generator.py:2", "ValueError"]);
}

#[test]
fn a_program_in_any_language_takes_the_seed_as_an_argument() {
    let programs = [
        ("node", "js", "console.log(`1\n${(Number(process.argv[2]) % 7) - 3}`);"),
        (
            "rustc",
            "rs",
            r#"fn main() {
    let seed: i64 = std::env::args().nth(1).unwrap().parse().unwrap();
    println!("1\n{}", seed % 7 - 3);
}"#,
        ),
    ];
    for (_, extension, code) in programs.into_iter().filter(|(tool, ..)| has_tool(tool)) {
        let sandbox = Sandbox::new(HIGHEST);
        sandbox.write(&format!("solutions/highest/generator.{extension}"), code);
        sandbox.judge(&["from_zero"]).expect("from_zero.py", "disagree", &[r#""1\n-"#]);
    }
}

#[test]
fn a_written_starter_counts_once_it_is_changed() {
    let tools =
        [("python3", "py"), ("rustc", "rs"), ("g++", "cpp"), ("javac", "java"), ("node", "js")];
    for (_, extension) in tools.into_iter().filter(|(tool, _)| has_tool(tool)) {
        let (sandbox, id) =
            (Sandbox::new(HIGHEST), format!("solutions/highest/generator.{extension}"));
        let written = sandbox.spar(&["generator", "highest", "--lang", extension]);
        assert!(written.stdout.contains(&id), "{written:?}");
        sandbox.judge(&["from_zero"]).expect("from_zero.py", "accepted", &[r#""generated":0"#]);

        let changed = sandbox.read(&id).replace("(1, 1000)", "(-9, 9)");
        assert!(changed.contains("  1 3\n"), "{changed}");
        sandbox.write(&id, &changed);
        sandbox.judge(&["from_zero"]).expect("from_zero.py", "disagree", &[r#""1\n-"#]);
        assert_eq!(sandbox.spar(&["generator", "highest"]).code, Some(2));
        assert_eq!(sandbox.read(&id), changed);
    }
}

#[test]
fn a_solution_that_is_named_generator_is_still_judged() {
    let sandbox = Sandbox::new(HIGHEST);
    sandbox.add(
        "--- solutions/highest/generator.py
import random
input()
print(max(int(word) for word in input().split()))",
    );
    sandbox.judge(&[]).expect("generator.py", "accepted", &[]);
}

#[test]
fn a_script_s_fractions_are_never_narrowed() {
    let sandbox = Sandbox::new(HIGHEST);
    let script = "from random import random\nprint(1)\nprint(-int(min(1 / random(), 99)))";
    sandbox.write("solutions/highest/generator.py", script);
    sandbox.judge(&[]).expect("from_zero.py", "disagree", &[]);
}
