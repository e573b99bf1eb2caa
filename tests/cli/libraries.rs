//! Other people's collections. Every problem here is invented.

use crate::support::{Output, Sandbox, has_tool};

const LAMPS: &str = "solution/0000-0099/0007.Lit Lamps";

const DOOCS: &str = r#"--- solution/0000-0099/0007.Lit Lamps/README_EN.md
---
difficulty: Easy
tags:
    - Array
---
# [7. Lit Lamps](https://leetcode.com/problems/lit-lamps)
<!-- description:start -->
<p>Return how many of the <code>lamps</code> are brighter than five.</p>
<p><strong class="example">Example 1:</strong></p>
<pre>
<strong>Input:</strong> lamps = [1,7,8]
<strong>Output:</strong> 2
</pre>
<p><strong>Constraints:</strong></p>
<ul>
<li><code>1 &lt;= lamps.length &lt;= 30</code></li>
<li><code>0 &lt;= lamps[i] &lt;= 20</code></li>
</ul>
<!-- description:end -->
--- solution/0000-0099/0007.Lit Lamps/Solution.py
class Solution:
    def litLamps(self, lamps: List[int]) -> int:
        return sum(secret > 5 for secret in lamps)"#;

const TESTCASE: &str = r#"--- testcase/boj/900/metadata.yaml
title: "큰 수 세기"
externalLink: https://www.acmicpc.net/problem/900
timeLimitMs: 1000
--- testcase/boj/900/correct_1.py
input()
print(sum(int(x) > 50 for x in input().split()))
--- testcase/boj/900/rejected_1.py
input()
print(0)
--- testcase/boj/900/generator_1.py
import random, sys
random.seed(sys.argv[1])
n = random.randint(6, 9)
print(n)
print(*(random.randint(1, 60) for _ in range(n)))
--- testcase/boj/900/singlegen_1.py
print(3000)
print(*[7] * 3000)
--- testcase/boj/900/validator.py
n, a = int(input()), list(map(int, input().split()))
assert n == len(a) >= 2 and min(a) >= 1"#;

const PACKAGE: &str = r#"--- halves/problem.yaml
name: Halves
validation: custom
validator_flags: least 1
limits:
  time_limit: 1
--- halves/problem_statement/problem.en.tex
\problemname{Halves}
Split $n$ into \textbf{two} parts.
\section*{Input}
One number.
--- halves/data/sample/1.in
4
--- halves/data/sample/1.ans
2 2
--- halves/data/secret/group1/deep/2.in
7
--- halves/data/secret/group1/deep/2.ans
3 4
--- halves/output_validators/sum/check.py
import sys
n, parts = int(open(sys.argv[1]).read()), list(map(int, input().split()))
if sum(parts) != n or min(parts) < int(sys.argv[5]):
    open(sys.argv[3] + "judgemessage.txt", "w").write("no fair split")
    sys.exit(43)
sys.exit(42)
--- halves/submissions/accepted/one.py
print(1, int(input()) - 1)
--- halves/submissions/wrong_answer/even.py
print(*[int(input()) // 2] * 2)
--- halves/submissions/run_time_error/crash.py
print(int(input()) // 0)"#;

fn lamps(body: &str) -> String {
    format!("class Solution:\n    def litLamps(self, lamps):\n        return {body}\n")
}

fn path(library: &Sandbox) -> &str {
    library.root.to_str().unwrap()
}

#[track_caller]
fn succeeds(output: Output) -> String {
    assert_eq!(output.code, Some(0), "{output:?}");
    output.stdout + &output.stderr
}

/// A workspace, and the library that it has added.
fn with(layout: &str) -> (Sandbox, Sandbox) {
    let (sandbox, library) = (Sandbox::new(""), Sandbox::new(layout));
    let said = succeeds(sandbox.spar(&["library", "add", path(&library), "--name", "theirs"]));
    assert!(said.contains("with your rights"), "{said}");
    (sandbox, library)
}

fn files(sandbox: &Sandbox) -> Vec<(std::path::PathBuf, Vec<u8>)> {
    let entries = walkdir::WalkDir::new(&sandbox.root).sort_by_file_name().into_iter().flatten();
    entries.filter_map(|it| Some((it.path().into(), std::fs::read(it.path()).ok()?))).collect()
}

#[test]
fn a_problem_comes_when_it_is_named_and_keeps_its_solutions_unseen() {
    let (sandbox, library) = with(DOOCS);
    let before = files(&library);
    let listed = succeeds(sandbox.spar(&["list", "lamp", "--difficulty", "easy"]));
    assert!(listed.contains("leetcode/7") && listed.contains("hidden tests"), "{listed}");
    assert!(!sandbox.root.join("problems/imported").exists());
    succeeds(sandbox.spar(&["new", "leetcode/7", "--lang", "python"]));
    assert!(sandbox.read("problems/imported/lit-lamps/.gitignore").ends_with("\n*\n"));
    assert!(succeeds(sandbox.spar(&["show", "7"])).contains("brighter than five"));

    sandbox.write("solutions/lit-lamps/mine.py", lamps("len([x for x in lamps if x >= 6])"));
    sandbox.judge(&[]).expect("mine.py", "accepted", &[r#""evidence":"tests""#]);
    let has_code = |bytes: &[u8]| String::from_utf8_lossy(bytes).contains("secret");
    let mut kept = files(&sandbox);
    kept.retain(|(path, _)| !path.starts_with(sandbox.root.join("target")));
    assert!(!kept.iter().any(|(_, bytes)| has_code(bytes)));
    assert!(succeeds(sandbox.spar(&["show", "7", "--variant", "Solution"])).contains("secret"));
    assert_eq!(files(&library), before);
}

#[test]
fn trust_takes_two_solutions_that_agree() {
    let (sandbox, library) = with(DOOCS);
    sandbox.write("solutions/0007-lit-lamps/mine.py", lamps("sum(x >= 5 for x in lamps)"));
    sandbox.judge(&[]).expect("mine.py", "disagree", &[r#""lamps":[5]"#]);
    library.write(&format!("{LAMPS}/Solution2.py"), lamps("sum(x // 6 > 0 for x in lamps)"));
    sandbox.judge(&[]).expect("mine.py", "wrong-answer", &[r#""lamps":[5]"#]);
    library.write(&format!("{LAMPS}/Solution2.py"), lamps("sum(x > 4 for x in lamps)"));
    sandbox.judge(&[]).expect("mine.py", "accepted", &[]);
}

#[test]
fn a_mistake_that_two_solutions_share_fails_nobody_where_a_third_is_right() {
    if !has_tool("node") {
        return;
    }
    let (sandbox, library) = with(DOOCS);
    // These are asked before the one in Python.
    for (name, test) in [("1", "x > 5 && x < 20"), ("2", "x >= 6 && x <= 19")] {
        let code = format!("var litLamps = (lamps) => lamps.filter((x) => {test}).length;");
        library.write(&format!("{LAMPS}/Solution{name}.js"), code);
    }
    sandbox.write("solutions/lit-lamps/mine.py", lamps("sum(x > 5 for x in lamps)"));
    sandbox.judge(&[]).expect("mine.py", "accepted", &[]);
}

#[test]
fn a_library_that_changes_or_goes_leaves_no_stale_pass() {
    let (sandbox, library) = with(DOOCS);
    sandbox.write("solutions/s0007_lit_lamps.py", lamps("sum(x > 5 for x in lamps)"));
    sandbox.judge(&[]).expect("s0007_lit_lamps.py", "accepted", &[r#""evidence":"tests""#]);
    library.write(&format!("{LAMPS}/Solution.py"), lamps("sum(x > 6 for x in lamps)"));
    sandbox.judge(&[]).expect("s0007_lit_lamps.py", "disagree", &[]);
    library.write(&format!("{LAMPS}/README_EN.md"), "half a cl");
    sandbox.judge(&[]).expect("s0007_lit_lamps.py", "problem-error", &["broken entry"]);
    drop(library);
    sandbox.judge(&[]).expect("s0007_lit_lamps.py", "problem-error", &["library remove theirs"]);
    succeeds(sandbox.spar(&["library", "remove", "theirs"]));
    sandbox.judge(&[]).expect("s0007_lit_lamps.py", "accepted", &[r#""evidence":"examples""#]);
}

#[test]
fn a_pasted_problem_finds_its_references() {
    let (sandbox, _library) = with(DOOCS);
    sandbox.add(
        "--- page.txt\n7. Lit Lamps\nCount them.\nExample 1:\nInput: lamps = [9]\nOutput: 1\n\
         Constraints:\n1 <= lamps.length <= 30\n0 <= lamps[i] <= 20\n\n\
         class Solution:\n    def litLamps(self, lamps: List[int]) -> int:",
    );
    succeeds(sandbox.spar(&["import", "page.txt"]));
    sandbox.write("solutions/lit-lamps/mine.py", lamps("len(lamps)"));
    sandbox.judge(&[]).expect("mine.py", "disagree", &[r#""lamps":[0]"#]);
}

#[test]
fn a_program_s_input_shrinks_as_far_as_the_validator_allows() {
    let (sandbox, _library) = with(TESTCASE);
    let count = |test: &str| format!("input()\nprint(len([x for x in input().split() if {test}]))");
    sandbox.write("solutions/boj/900/right.py", count("int(x) >= 51"));
    sandbox.write("solutions/boj/900/low.py", count("50 < int(x) < 55"));
    let by_length = "print((input() == '3000') + sum(int(x) > 50 for x in input().split()))";
    sandbox.write("solutions/900. 큰 수 세기/long.py", by_length);
    let output = sandbox.judge(&[]);
    output.expect("right.py", "accepted", &[r#""evidence":"tests""#]);
    output.expect("long.py", "wrong-answer", &["3000"]);
    output.expect("low.py", "wrong-answer", &[r#""input":"2\n"#]);
    assert!(succeeds(sandbox.spar(&["show", "boj/900"])).contains("no statement"));
    sandbox.add(
        "--- page.txt\n900번\n큰 수 세기\n시간 제한\t메모리 제한\n1 초\t128 MB\n문제\n오십보다 큰 수를 센다.\n입력\n첫째 줄에 N이 주어진다.\n\
         출력\n개수를 출력한다.\n예제 입력 1\n2\n1 60\n예제 출력 1\n1",
    );
    assert!(succeeds(sandbox.spar(&["import", "page.txt"])).contains("boj-900"));
    assert!(succeeds(sandbox.spar(&["show", "boj/900"])).contains("오십보다"));
    assert!(sandbox.spar(&["show", "수 세"]).stderr.contains("boj/900"));
    assert!(succeeds(sandbox.spar(&["check", "boj-900"])).contains("1 pitfall"));
}

#[test]
fn a_strict_checker_gets_outputs_without_spaces_at_their_ends() {
    let (sandbox, _library) = with(
        "--- testcase/boj/5/metadata.yaml\ntitle: Strict\n\
         --- testcase/boj/5/checker.py\nimport sys\nsys.exit(open(sys.argv[2]).read() != '7\\n0')\n\
         --- testcase/boj/5/sample_1.in\n7\n--- testcase/boj/5/sample_1.out\n7\n0",
    );
    sandbox.write("solutions/boj/5/spaced.py", "print(7, '\\n0 \\n')");
    sandbox.judge(&[]).expect("spaced.py", "accepted", &[]);
}

#[test]
fn a_package_comes_with_its_validator_and_its_submissions() {
    let (sandbox, package) = (Sandbox::new(""), Sandbox::new(PACKAGE));
    succeeds(sandbox.spar(&["import", &format!("{}/halves", path(&package))]));
    sandbox.add(
        "--- solutions/halves/other.py\nprint(int(input()) - 1, 1)\n\
         --- solutions/halves/none.py\nprint(0, input())\n\
         --- solutions/halves/sample.py\nprint(2, 2)",
    );
    let output = sandbox.judge(&[".py"]);
    output.expect("other.py", "accepted", &[r#""total":2"#]);
    output.expect("none.py", "wrong-answer", &["no fair split"]);
    output.expect("sample.py", "wrong-answer", &["secret/group1/deep/2"]);
    assert!(succeeds(sandbox.spar(&["check"])).contains("1 variant, 2 pitfalls"));
    assert!(succeeds(sandbox.spar(&["show", "halves"])).contains("Split n into two parts."));

    std::fs::remove_file(package.root.join("halves/data/secret/group1/deep/2.ans")).unwrap();
    sandbox.judge(&["other"]).expect("other.py", "problem-error", &["deep/2 is missing"]);
}

#[test]
fn a_repository_comes_in_once_and_is_left_as_it_was() {
    let (sandbox, _library) = with(DOOCS);
    let own = Sandbox::new(
        "--- 0912-lit-lamps/README.md\n\
         <h2><a href=\"https://leetcode.com/problems/lit-lamps/\">912. Lit Lamps</a></h2><h3>Easy</h3>\n\
         --- scratch/notes.py\nprint(1)",
    );
    own.write("0912-lit-lamps/0912-lit-lamps.py", lamps("sum(x > 5 for x in lamps)"));
    sandbox.write("solutions/lit-lamps/0912-lit-lamps.py", lamps("2"));
    let before = files(&own);
    let said = succeeds(sandbox.spar(&["import", path(&own)]));
    assert!(said.contains("Copied 1 file") && said.contains("scratch/notes.py"), "{said}");
    assert!(succeeds(sandbox.spar(&["import", path(&own)])).contains("Copied 0 files"));
    assert!(succeeds(sandbox.spar(&["list", "--state", "solved"])).contains("lit-lamps"));
    assert_eq!(sandbox.read("solutions/lit-lamps/0912-lit-lamps.py"), lamps("2"));
    sandbox.judge(&["lamps-2.py"]).expect("0912-lit-lamps-2.py", "accepted", &["\"tests\""]);
    assert_eq!(files(&own), before);
}

#[test]
fn members_keep_their_names() {
    let (sandbox, _library) = with(DOOCS);
    sandbox.write("solutions/민수/7. Lit Lamps/a.py", lamps("sum(x > 5 for x in lamps)"));
    sandbox.write("solutions/kim/week2/lit-lamps/a.py", lamps("0"));
    sandbox.judge(&["kim"]).expect("a.py", "wrong-answer", &[r#""member":"kim""#]);
    let table = sandbox.spar(&["run", "--members"]).stdout;
    let rows = table
        .lines()
        .rev()
        .skip(2)
        .take(3)
        .map(|it| Vec::from_iter(it.split_whitespace()).join(" "));
    let expected = ["solved 0 of 1 1 of 1", "lit-lamps wrong-answer accepted", "kim 민수"];
    assert_eq!(Vec::from_iter(rows), expected, "{table}");
}

#[test]
fn adding_runs_nothing_and_no_name_leads_outside() {
    let (sandbox, library) = with(
        "--- a/problem.yaml\nname: ../../../up\n--- a/data/sample/1.in\n1\n--- a/data/sample/1.ans\n1\n\
         --- a/submissions/accepted/a.py\nimport os\nos.mkdir(os.environ['MARK'])",
    );
    let mark = library.root.join("ran");
    for command in [&["library", "list"][..], &["list", "up"], &["new", "kattis/a"]] {
        succeeds(Output::of(sandbox.command(command).env("MARK", &mark)));
    }
    assert!(!mark.exists() && sandbox.root.join("problems/imported/a/problem.toml").exists());
}

#[test]
fn settings_keep_their_comments_and_faults_name_their_cause() {
    let (sandbox, library) = (Sandbox::new("--- spar.toml\n# Mine."), Sandbox::new(DOOCS));
    let empty = Sandbox::new("");
    for (source, cause) in [
        ("nowhere", "no folder"),
        (path(&empty), "holds no problem"),
        (".", "holds this workspace"),
    ] {
        let output = sandbox.spar(&["library", "add", source]);
        assert!(output.code != Some(0) && output.stderr.contains(cause), "{output:?}");
    }
    assert!(sandbox.spar(&["import", path(&library)]).stderr.contains("library add"));
    succeeds(sandbox.spar(&["library", "add", path(&library), "--name", "a"]));
    assert!(!succeeds(sandbox.spar(&["library", "add", path(&library)])).contains("your rights"));
    assert_eq!(sandbox.spar(&["library", "list", "--format", "json"]).records("library").len(), 1);
    succeeds(sandbox.spar(&["library", "remove", "a"]));
    assert_eq!(sandbox.read("spar.toml").trim(), "# Mine.");
}

#[test]
fn an_address_is_cloned_where_git_does_not_look() {
    let (sandbox, library) = (Sandbox::new(""), Sandbox::new(DOOCS));
    for step in ["init -q", "add .", "-c user.name=a -c user.email=a@example.com commit -qm a"] {
        let mut git = std::process::Command::new("git");
        succeeds(Output::of(git.args(step.split(' ')).current_dir(&library.root)));
    }
    let url = format!("file://{}", path(&library));
    assert_ne!(sandbox.spar(&["library", "add", &format!("{url}/none")]).code, Some(0));
    succeeds(sandbox.spar(&["library", "add", &url, "--name", "../theirs"]));
    assert_eq!(sandbox.read(".spar/libraries/.gitignore"), "*\n");
    assert!(sandbox.root.join(".spar/libraries/---theirs").join(LAMPS).is_dir());
    succeeds(sandbox.spar(&["show", "lit-lamps"]));
}

#[test]
fn questions_take_references_from_anyone_s_files() {
    let (sandbox, _questions) = with(
        r#"--- lit.json
{"data":{"question":{"questionFrontendId":"7","title":"Lit Lamps","titleSlug":"lit-lamps","difficulty":"Easy",
"content":"<p>Count.</p><p>Example 1:</p><pre>Input: lamps = [9]\nOutput: 1</pre><p>Constraints:</p><ul><li>1 &lt;= lamps.length &lt;= 9</li><li>0 &lt;= lamps[i] &lt;= 20</li></ul>",
"codeSnippets":[{"langSlug":"python3","code":"class Solution:\n    def litLamps(self, lamps: List[int]) -> int:\n        "}]}}}"#,
    );
    sandbox.write("solutions/lit-lamps/mine.py", lamps("len(lamps)"));
    sandbox.judge(&[]).expect("mine.py", "accepted", &[r#""evidence":"examples""#]);
    let theirs = Sandbox::new("");
    theirs.write("arrays/7.py", lamps("sum(x > 5 for x in lamps)"));
    succeeds(sandbox.spar(&["library", "add", path(&theirs)]));
    sandbox.judge(&[]).expect("mine.py", "disagree", &["7.py"]);
}

#[test]
fn a_copy_of_the_only_solution_passes_without_claiming_tests() {
    let (sandbox, library) = with(TESTCASE);
    sandbox.write("solutions/boj/900/copy.py", library.read("testcase/boj/900/correct_1.py"));
    sandbox.judge(&["copy.py"]).expect(
        "copy.py",
        "accepted",
        &[r#""evidence":"examples""#, "copy"],
    );
}

#[test]
fn tools_share_a_precompiled_header_unless_they_configure_it() {
    if !has_tool("g++") {
        return;
    }
    let (sandbox, library) = with(TESTCASE);
    library.add(
        r#"--- third_party/testlib/testlib.h
#ifndef INVENTED_H
#define INVENTED_H
#include <cstdio>
#ifndef HIGHEST
#define HIGHEST 61
#endif
void put() { std::printf("2\n%d 1\n", HIGHEST); }
#endif
--- testcase/boj/900/generator_2.cpp
#include "testlib.h"
int main() { put(); }
--- testcase/boj/900/generator_3.cpp
#define HIGHEST 62
#include "testlib.h"
int main() { put(); }"#,
    );
    for missed in [61, 62] {
        let code = format!("input()\nprint(sum(50 < int(x) != {missed} for x in input().split()))");
        sandbox.write("solutions/boj/900/mine.py", code);
        sandbox.judge(&[]).expect("mine.py", "wrong-answer", &[&missed.to_string()]);
    }
}

#[test]
fn a_limit_that_no_process_could_keep_fails_nobody() {
    let limits = "memoryLimitMb: 1\ntimeLimitMs: 0";
    let (sandbox, _library) = with(&TESTCASE.replace("timeLimitMs: 1000", limits));
    let code = "fn main() {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        let numbers = text.split_whitespace().skip(1).flat_map(str::parse::<u32>);
        println!(\"{}\", numbers.filter(|number| *number > 50).count());
    }";
    sandbox.write("solutions/boj/900/mine.rs", code);
    sandbox.judge(&[]).expect("mine.rs", "accepted", &[]);
}
