//! What lies beside a solution is found, and a change to anything that it loads changes its verdict.

use crate::support::{Output, Sandbox};
use crate::verdicts::DOUBLE;

/// Each file doubles by a factor that it loads, and the files of `factors` hold that number as `2`.
fn follows_what_it_loads(solutions: &str, factors: &str, variable: (&str, &str)) {
    let sandbox = Sandbox::new(&format!("{DOUBLE}\n{solutions}"));
    let files = solutions.lines().filter_map(|line| line.strip_prefix("--- solutions/double/"));
    let files: Vec<&str> = files.collect();
    let judge = |factor: &str, verdict: &str, cached: bool| {
        sandbox.add(&factors.replace('2', factor));
        let mut command = sandbox.command(&["run", "--format", "json"]);
        let output = Output::of(command.env(variable.0, variable.1.replace('2', factor)));
        for file in &files {
            output.expect(file, verdict, &[&format!(r#""cached":{cached}"#)]);
        }
    };
    judge("2", "accepted", false);
    judge("2", "accepted", true);
    judge("3", "wrong-answer", false);
}

#[test]
fn rust_follows_what_it_includes() {
    follows_what_it_loads(
        r##"--- solutions/double/up.rs
#[path = "../../shared/common.rs"]
pub mod common;
fn double(n: i32) -> i32 { n * common::FACTOR }
--- solutions/double/folder.rs
#[allow(unused)] pub(crate) mod _tools;
fn double(n: i32) -> i32 { n * _tools::inner::FACTOR }
--- solutions/double/pasted.rs
include!(r#"../../shared/common.rs"#);
fn double(n: i32) -> i32 { n * FACTOR }
--- solutions/double/text.rs
fn double(n: i32) -> i32 { n * include_str!("the factor.txt").trim().parse::<i32>().unwrap() }
--- solutions/double/by_helper.rs
mod _bytes;
fn double(n: i32) -> i32 { n * (_bytes::BYTES[0] - b'0') as i32 }
--- solutions/double/variable.rs
fn double(n: i32) -> i32 { n * env!("FACTOR").parse::<i32>().unwrap() }"##,
        r#"--- shared/common.rs
pub const FACTOR: std::ffi::c_int = 2;
--- solutions/double/_tools/mod.rs
pub mod inner;
--- solutions/double/_tools/inner.rs
pub const FACTOR: std::ffi::c_int = 2;
--- solutions/double/_bytes.rs
pub const BYTES: &[u8] = include_bytes!("the factor.txt");
--- solutions/double/the factor.txt
2"#,
        ("FACTOR", "2"),
    );
}

#[test]
fn python_follows_what_it_imports_and_opens() {
    follows_what_it_loads(
        "--- solutions/double/sibling.py\nfrom factor import FACTOR\ndef double(n): return n * FACTOR
--- solutions/double/package.py\nfrom _utils.graph import double
--- solutions/double/up.py
import os, sys
sys.path.insert(0, os.path.join(os.path.dirname(__file__), '..', '..', 'shared'))
def double(n):
    import common
    return n * common.FACTOR
--- solutions/double/searched.py\nimport far\ndef double(n): return n * far.FACTOR
--- solutions/double/data.py
from pathlib import Path
def double(n): return n * int(Path(__file__).with_name('factor.txt').read_text())",
        "--- solutions/double/factor.py\n# @expect compile-error\nFACTOR = 2
--- solutions/double/_utils/graph.py\ndef double(n): return n * 2
--- shared/common.py\nFACTOR = 2
--- lib/far.py\nFACTOR = 2
--- solutions/double/factor.txt\n2",
        ("PYTHONPATH", "lib"),
    );
}

#[test]
fn a_module_that_comes_goes_or_moves_drops_a_pass() {
    let sandbox = Sandbox::new(&format!(
        "{DOUBLE}\n--- solutions/double/optional.py
try: from extra import FACTOR
except ImportError: FACTOR = 2
def double(n): return n * FACTOR
--- solutions/double/installed.py\nimport tool\ndef double(n): return tool.double(n)
--- a/site-packages/tool/__init__.py\ndef double(n): return n * 2
--- a/site-packages/tool-1.dist-info/METADATA
--- b/tool.py\ndef double(n): return n"
    ));
    let judge = |path: &str| {
        Output::of(sandbox.command(&["run", "--format", "json"]).env("PYTHONPATH", path))
    };
    assert_eq!(judge("a/site-packages").code, Some(0));
    judge("b").expect("installed.py", "wrong-answer", &[]);
    assert_eq!(judge("a/site-packages").code, Some(0));
    sandbox.add(
        "--- solutions/double/extra/__init__.py\nFACTOR = 3
--- a/site-packages/tool/__init__.py\ndef double(n): return n
--- a/site-packages/tool-2.dist-info/METADATA",
    );
    let output = judge("a/site-packages");
    output.expect("optional.py", "wrong-answer", &[]);
    output.expect("installed.py", "wrong-answer", &[]);
}

#[test]
fn a_checker_follows_what_it_loads() {
    let sandbox = Sandbox::new(&format!(
        "{DOUBLE}\n--- solutions/double/near.py\ndef double(n): return 2 * n + 1
--- problems/double/slack.txt\n1
--- problems/double/checker.py
import os
SLACK = int(open(os.path.join(os.path.dirname(__file__), 'slack.txt')).read())
def check(n, output, expected): return abs(output - expected) <= SLACK"
    ));
    sandbox.judge(&[]).expect("near.py", "accepted", &[]);
    sandbox.write("problems/double/slack.txt", "0");
    sandbox.judge(&[]).expect("near.py", "wrong-answer", &[]);
}

#[test]
fn files_beside_a_program_do_it_no_harm_and_come_to_none() {
    let sandbox = Sandbox::new(
        "--- problems/echo/problem.toml\n--- problems/echo/cases.toml\n[[case]]\ninput = '5'\nexpected = '5'
--- solutions/echo/input.txt\n9
--- solutions/echo/saved.txt\nmine
--- solutions/echo/queue.py\nprint(input())
--- solutions/echo/first_on_the_path.py
import os, sys
sys.path.insert(0, os.path.dirname(__file__))
from queue import Queue
print(input())
--- solutions/echo/at_home.py
import os, sys
for path in 'input.txt', os.path.join(os.path.dirname(__file__), 'input.txt'):
    if os.path.exists(path): sys.stdin = open(path)
print(input())
--- solutions/echo/always.py\nimport sys\nsys.stdin = open('input.txt')\nprint(input())
--- solutions/echo/relative.py\nopen('saved.txt')
--- solutions/echo/writes.py\nimport os\nopen(os.path.join(os.path.dirname(__file__), 'saved.txt'), 'w')",
    );
    let output = sandbox.judge(&[]);
    output.expect("first_on_the_path.py", "accepted", &[]);
    output.expect("at_home.py", "accepted", &[]);
    output.expect("always.py", "runtime-error", &["do not open `input.txt`", "always.py:2"]);
    output.expect("relative.py", "runtime-error", &["os.path.dirname(__file__), 'saved.txt'"]);
    output.expect("writes.py", "runtime-error", &["may not write", "writes.py:2"]);
    assert_eq!(sandbox.read("solutions/echo/saved.txt"), "mine\n");
}

#[test]
fn a_helper_s_crash_and_a_missing_helper_are_explained() {
    let sandbox = Sandbox::new(&format!(
        "{DOUBLE}\n--- solutions/double/calls.py\nfrom parts import half\ndef double(n): return half(n)
--- solutions/double/parts.py\ndef other(): pass\ndef half(n): return n // 0
--- solutions/double/calls.rs\nmod parts;\nfn double(n: i32) -> i32 {{ parts::half(n) }}
--- solutions/double/parts.rs\nfn other() {{}}\nfn half(n: i32) -> i32 {{ n }}
--- solutions/double/lost.py\nimport elsewhere
--- solutions/double/lost.rs\nmod elsewhere;\nfn double(n: i32) -> i32 {{ n }}"
    ));
    let output = sandbox.judge(&[]);
    output.expect("calls.py", "runtime-error", &["at solutions/double/parts.py:2", "n // 0"]);
    output.expect("calls.rs", "compile-error", &["private", " solutions/double/parts.rs:2"]);
    for file in ["parts.py", "parts.rs"] {
        output.expect(file, "compile-error", &["If it is a helper"]);
    }
    output.expect("lost.py", "runtime-error", &["`name.py` or `name/` in solutions/double"]);
    output.expect("lost.rs", "compile-error", &["`mod _name;`"]);
    assert!(!sandbox.root.join("solutions/double/__pycache__").exists());
}

#[test]
fn problems_with_the_same_files_have_their_own_advice() {
    let problem = |name: &str| {
        format!(
            "--- problems/{name}/problem.toml\nsignature = 'fn top(nums: Vec<i32>) -> i32'
constraints = ['1 <= nums.length <= 9', '0 <= nums[i] <= 9', 'the sky is blue in nums']
--- problems/{name}/cases.toml\n[[case]]\ninput = {{ nums = [1] }}\nexpected = 1
--- solutions/{name}/{name}.py\ndef top(nums): return max(nums)\n"
        )
    };
    let sandbox = Sandbox::new(&(problem("north") + &problem("south")));
    sandbox.judge(&["north"]).expect("north.py", "accepted", &["problems/north"]);
    let south = sandbox.judge(&["south"]).expect("south.py", "accepted", &["problems/south"]);
    assert!(!south.to_string().contains("north"));
}
