//! Debuggers and editors.

use crate::support::{Output, Sandbox, json};
use std::fs::File;
use std::process::Command;

const PROBLEMS: &str = r#"--- problems/top/problem.toml
signature = "fn top(root: Option<Rc<RefCell<TreeNode>>>, extra: i32) -> i32"
--- problems/top/cases.toml
[[case]]
input = "[1], 0"
[[case]]
name = "deep"
input = "[7,null,2], 30"
expected = 37
--- solutions/top/a.rs
use std::{cell::RefCell, rc::Rc};
impl Solution {
    pub fn top(root: Option<Rc<RefCell<TreeNode>>>, extra: i32) -> i32 {
        root.unwrap().borrow().val + extra
    }
}
--- solutions/top/a.py
class Solution:
    def top(self, root, extra):
        return root.val + extra
--- problems/echo/problem.toml
--- problems/echo/cases.toml
[[case]]
input = "21\n"
--- solutions/echo/a.py
n = int(input())
print(n * 2)
--- solutions/echo/a.rs
fn main() { print!("got {}", std::io::read_to_string(std::io::stdin()).unwrap()) }
--- problems/tally/problem.toml
signature = "impl Tally { fn new() -> Self; fn add(&self, n: i32) -> i32; }"
--- problems/tally/cases.toml
[[case]]
input = '["Tally","add","add"] [[],[5],[6]]'
--- solutions/tally/a.py
class Tally:
    def __init__(self):
        self.sum = 0
    def add(self, n):
        self.sum += n
        return self.sum"#;

#[test]
fn a_rust_case_becomes_a_program_of_its_own() {
    let sandbox = Sandbox::new(PROBLEMS);
    let program = || Command::new(sandbox.root.join("target/spar/debug/solution"));
    let output = sandbox.spar(&["debug", "top/a.rs", "--case", "deep"]);
    assert!(output.stdout.contains("break a.rs:3") && output.stdout.contains("lldb"), "{output:?}");
    assert_eq!(Output::of(&mut program()).stdout, "=> 37\n");

    assert!(sandbox.spar(&["debug", "echo/a.rs"]).stdout.contains("input.txt"));
    let input = File::open(sandbox.root.join("target/spar/debug/input.txt")).unwrap();
    assert_eq!(Output::of(program().stdin(input)).stdout, "got 21\n");

    let output = sandbox.spar(&["debug", "top/a.rs", "--case", "depe"]);
    assert!(output.code == Some(2) && output.stderr.contains("`deep`?"), "{output:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn the_printed_gdb_command_stops_in_the_learners_file() {
    if !crate::support::has_tool("gdb") {
        return;
    }
    let sandbox = Sandbox::new(PROBLEMS);
    sandbox.write("solutions/top/내 풀이.rs", sandbox.read("solutions/top/a.rs"));
    let printed = sandbox.spar(&["debug", "내 풀이", "--case", "deep"]).stdout;
    let gdb = printed.lines().find(|line| line.contains("rust-gdb")).unwrap();
    let script = format!("{gdb} -batch -ex 'print extra'");
    let output = Output::of(Command::new("sh").args(["-c", &script]).current_dir(&sandbox.root));
    assert!(output.stdout.contains("val + extra") && output.stdout.contains("= 30"), "{output:?}");
}

#[test]
fn pdb_starts_at_the_entry_point() {
    let sandbox = Sandbox::new(PROBLEMS);
    for (arguments, typed, phrases) in [
        (
            &["top/a.py", "--case", "#2"][..],
            "p root.right.val * extra\nc\n",
            ["return root.val", "60", "=> 37"],
        ),
        (
            &["top/a.py", "--input", "[], 1"],
            "c\np extra + 500\nq\n",
            ["AttributeError", "a.py(3)", "501"],
        ),
        (&["echo/a.py"], "n\np n + 100\nc\n", ["n = int(input())", "121", "42"]),
        (&["tally/a.py"], "c\nc\np self.sum * 111\nc\n", ["add()", "555", "=> [null,5,11]"]),
    ] {
        sandbox.write("typed", typed);
        let mut command = sandbox.command(&[&["debug"], arguments].concat());
        let output = Output::of(command.stdin(File::open(sandbox.root.join("typed")).unwrap()));
        assert!(phrases.iter().all(|phrase| output.stdout.contains(phrase)), "{output:?}");
    }
}

#[test]
fn the_editor_project_lists_the_learners_rust_files() {
    let sandbox = Sandbox::new(PROBLEMS);
    sandbox.write("problems/top/variants/model.rs", "");
    let crates = || {
        let project = json(&sandbox.read("rust-project.json"));
        let roots = project.get("crates").items().iter().map(|item| item.get("root_module"));
        roots.map(|root| sandbox.read(root.as_text().unwrap())).collect::<Vec<_>>()
    };
    sandbox.spar(&["editor"]);
    assert_eq!(crates().len(), 2);
    sandbox.spar(&["new", "tally"]);
    assert!(crates().len() == 3 && crates().concat().contains("solutions/tally/mine.rs"));

    sandbox.write("rust-project.json", "my own");
    assert_eq!(sandbox.spar(&["new", "top"]).code, Some(0));
    assert_eq!(sandbox.read("rust-project.json"), "my own");
}

#[test]
fn check_on_save_reports_only_the_learners_errors() {
    let sandbox = Sandbox::new(PROBLEMS);
    let errors = |text: &str| {
        sandbox.write("solutions/top/b.rs", text);
        let output = sandbox.spar(&["editor", "--check", "solutions/top/b.rs"]);
        assert_eq!(output.code, Some(0), "{output:?}");
        output.stdout.matches(r#""level":"error""#).count()
    };
    assert_eq!(errors("impl Solution { fn f(n: ListNode) -> bool { n.val } }"), 1);
    assert_eq!(
        errors(
            "impl Solution { fn f(n: ListNode) -> i32 { assert!(n.val > 0); panic!(\"{n:?}\") } }"
        ),
        0
    );
    assert_eq!(errors("struct Solution;\nfn f() -> i32 { let gen = 1; gen }"), 0);
    assert_eq!(errors("use itertools::Itertools;\nfn f() { (0..1).sorted(); }"), 0);
}
