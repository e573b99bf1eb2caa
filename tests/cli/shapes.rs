//! Lists, trees, in-place answers, classes, checkers and programs, in both languages.

use crate::support::Sandbox;

const TREE: &str = "Option<Rc<RefCell<TreeNode>>>";
const RC: &str = "use std::{cell::RefCell, rc::Rc};";

#[test]
fn every_plain_type_reaches_a_solution_and_comes_back() {
    let sandbox = Sandbox::new("");
    let values = [
        ("Vec<Vec<Vec<i64>>>", "[[[-9223372036854775808],[]],[],[[1,2],[3]]]"),
        ("Vec<u64>", "[18446744073709551615,0]"),
        ("Vec<Vec<String>>", r#"[["","a,b]"],["\"\\\n\u0001방😀"]]"#),
        ("Vec<Vec<char>>", r#"[["\"","방"],[],[","]]"#),
        ("Vec<f64>", "[1e300,-0.5,3]"),
        ("Vec<bool>", "[true,false]"),
        ("Vec<Option<Box<ListNode>>>", "[[1,2],[],[3]]"),
        (&format!("Vec<{TREE}>"), "[[1,null,2,3],[],[0]]"),
    ];
    for (at, (ty, value)) in values.iter().enumerate() {
        sandbox.add(&format!(
            "--- problems/p{at}/problem.toml\nsignature = 'fn echo(before: {ty}, n: u8, after: {ty}) -> {ty}'
--- problems/p{at}/cases.toml\n[[case]]\ninput = 'before = [], n = 255, after = {value}'\noutput = '{value}'
--- solutions/p{at}/a.rs\n{RC} fn echo(_: {ty}, _: u8, after: {ty}) -> {ty} {{ after }}
--- solutions/p{at}/a.py\ndef echo(before, n, after): return after"
        ));
    }
    let output = sandbox.judge(&[]);
    for at in 0..values.len() {
        output.expect(&format!("p{at}/a.rs"), "accepted", &[]);
        output.expect(&format!("p{at}/a.py"), "accepted", &[]);
    }
}

#[test]
fn trees_may_be_deep_and_shared_but_not_cyclic() {
    let chain = format!("[1{}]", ",null,1".repeat(100_000));
    let output = Sandbox::new(&format!(
        "--- problems/deep/problem.toml\nsignature = 'fn same(root: {TREE}) -> {TREE}'
--- problems/deep/cases.toml\n[[case]]\ninput = 'root = {chain}'\nexpected = '{chain}'
--- solutions/deep/a.rs\n{RC} fn same(root: {TREE}) -> {TREE} {{ root }}
--- solutions/deep/a.py\ndef same(root): return root
--- problems/twin/problem.toml\nsignature = 'fn twin(root: {TREE}) -> {TREE}'
--- problems/twin/cases.toml\n[[case]]\ninput = 'root = [1,2]'\nexpected = '[1,2,2]'
--- solutions/twin/shared.rs\n{RC} fn twin(root: {TREE}) -> {TREE} {{
    {{ let mut node = root.as_ref()?.borrow_mut(); node.right = node.left.clone(); }} root }}
--- solutions/twin/shared.py\ndef twin(root): return TreeNode(1, root.left, root.left)
--- solutions/twin/cyclic.rs\n{RC} fn twin(root: {TREE}) -> {TREE} {{ root.as_ref()?.borrow_mut().right = root.clone(); root }}
--- solutions/twin/plain_list.py\ndef twin(root): return [1, 2, 2]
--- problems/ring/problem.toml\nsignature = 'fn ring(head: Option<Box<ListNode>>) -> Option<Box<ListNode>>'
--- problems/ring/cases.toml\n[[case]]\ninput = 'head = [1,2]'\nexpected = [2, 1]
--- solutions/ring/cyclic.py\ndef ring(head):\n    head.next.next = head\n    return head.next"
    ))
    .judge(&[]);
    for file in ["deep/a.rs", "deep/a.py", "shared.rs", "shared.py"] {
        output.expect(file, "accepted", &[]);
    }
    output.expect("cyclic.rs", "wrong-answer", &["cycle"]);
    output.expect("cyclic.py", "wrong-answer", &["cycle"]);
    output.expect("plain_list.py", "wrong-answer", &["where a TreeNode belongs"]);
}

#[test]
fn a_node_parameter_is_a_node_of_the_tree() {
    let output = Sandbox::new(&format!(
        "--- problems/left/problem.toml\nsignature = 'fn left(root: {TREE}, p: {TREE}) -> {TREE}'\nnode_in = {{ p = 'root' }}
--- problems/left/cases.toml\n[[case]]\ninput = 'root = [1,2,3,4], p = 2'\nexpected = 4
--- solutions/left/a.rs\n{RC} fn left(root: {TREE}, p: {TREE}) -> {TREE} {{
    assert!(Rc::ptr_eq(root?.borrow().left.as_ref()?, p.as_ref()?));
    p?.borrow().left.clone()
}}
--- solutions/left/a.py\ndef left(root, p): return p.left if root.left is p else None
--- solutions/left/none.py\ndef left(root, p): return None"
    ))
    .judge(&[]);
    output.expect("a.rs", "accepted", &[]);
    output.expect("a.py", "accepted", &[]);
    output.expect("none.py", "wrong-answer", &[]);
}

#[test]
fn in_place_answers_are_read_from_the_parameter() {
    let output = Sandbox::new(
        "--- problems/keep/problem.toml\nsignature = 'fn keep_odd(nums: &mut Vec<i32>) -> i32'\nanswer = 'nums[..result]'
--- problems/keep/cases.toml\n[[case]]\ninput = { nums = [2, 1, 3] }\nexpected = [1, 3]
--- solutions/keep/slice.rs\nfn keep_odd(nums: &mut [i32]) -> i32 { nums.rotate_left(1); 2 }
--- solutions/keep/negative.rs\nfn keep_odd(_: &mut Vec<i32>) -> i32 { -1 }
--- solutions/keep/rebinds.py\ndef keepOdd(nums):\n    nums = [1, 3]\n    return 2",
    )
    .judge(&[]);
    output.expect("slice.rs", "accepted", &[]);
    output.expect("negative.rs", "wrong-answer", &["returned -1"]);
    output.expect("rebinds.py", "wrong-answer", &["nums[:] = "]);
}

#[test]
fn a_class_failure_names_its_call() {
    let output = Sandbox::new(
        r#"--- problems/log/problem.toml
signature = "impl Log { fn new() -> Self; fn add_word(&self, word: String); fn all(&self) -> Vec<String>; }"
--- problems/log/cases.toml
[[case]]
input = '''
["Log","addWord","all","addWord","all"]
[[],["a"],[],["b"],[]]'''
expected = '[null,null,["a"],null,["a","b"]]'
--- solutions/log/a.rs
struct Log(Vec<String>);
impl Log {
    fn new() -> Self { Log(vec![]) }
    fn add_word(&mut self, word: &str) { self.0.push(word.into()) }
    fn all(&self) -> Vec<String> { self.0.clone() }
}
--- solutions/log/panics.rs
struct Log;
impl Log {
    fn new() -> Self { Log }
    fn add_word(&self, word: String) { assert!(word == "a") }
    fn all(&self) -> Vec<String> { vec![] }
}
--- solutions/log/aliases.py
class Log:
    def __init__(self): self.words = []
    def addWord(self, word): self.words.append(word)
    def all(self): return self.words
--- solutions/log/forgets.py
class Log:
    def addWord(self, word): self.words = [word]
    def all(self): return self.words
--- solutions/log/partial.py
class Log:
    def all(self): return []"#,
    )
    .judge(&[]);
    output.expect("a.rs", "accepted", &[]);
    output.expect("aliases.py", "accepted", &[]);
    output.expect("forgets.py", "wrong-answer", &["call 5"]);
    output.expect("panics.rs", "runtime-error", &["panics.rs:4", "call 4, `addWord`"]);
    output.expect("partial.py", "compile-error", &["addWord"]);
}

#[test]
fn python_s_near_misses_are_not_the_answer() {
    let sandbox = Sandbox::new(
        "--- problems/ones/problem.toml\nsignature = 'fn ones() -> Vec<i32>'\n--- problems/ones/cases.toml\n[[case]]\ninput = {}\nexpected = [1]",
    );
    let answers = [
        ("(1,)", true),
        ("deque([1])", true),
        ("[True]", false),
        ("['1']", false),
        ("[1.0]", false),
        ("{1}", true),
        ("[2**32 + 1]", false),
    ];
    for (at, (answer, _)) in answers.iter().enumerate() {
        sandbox.write(&format!("solutions/ones/s{at}.py"), format!("def ones(): return {answer}"));
    }
    let output = sandbox.judge(&[]);
    for (at, (_, is_right)) in answers.iter().enumerate() {
        output.expect(
            &format!("s{at}.py"),
            if *is_right { "accepted" } else { "wrong-answer" },
            &[],
        );
    }
}

#[test]
fn a_checker_decides_and_its_own_faults_are_the_problem_s() {
    let sandbox = Sandbox::new(
        "--- problems/factor/problem.toml\nsignature = 'fn factor(n: i32) -> i32'\ncompare = 'checker'
--- problems/factor/cases.toml\n[[case]]\ninput = { n = 6 }\nexpected = 2
--- solutions/factor/three.py\ndef factor(n): return 3
--- solutions/factor/four.py\ndef factor(n): return 4",
    );
    sandbox.judge(&[]).expect("three.py", "unchecked", &["spar checker factor"]);
    let rust = "fn check(n: i32, output: i32, _: i32) -> Result<(), String> { if n % output == 0 { Ok(()) } else { Err(\"no factor\".into()) } }";
    let python = "def check(n, output, expected): return n % output == 0 or 'no factor'";
    for (file, text) in [("checker.rs", rust), ("checker.py", python)] {
        let path = format!("problems/factor/{file}");
        sandbox.write(&path, text);
        let output = sandbox.judge(&[]);
        output.expect("three.py", "accepted", &[]);
        output.expect("four.py", "wrong-answer", &["no factor"]);
        for broken in [text.replace("n % output", "n % (output - 3)"), text.replace("==", "= =")] {
            sandbox.write(&path, broken);
            sandbox.judge(&["three"]).expect("three.py", "problem-error", &[&path]);
        }
        std::fs::remove_file(sandbox.root.join(path)).unwrap();
    }
}

#[test]
fn a_python_program_s_cases_share_nothing_and_fail_one_by_one() {
    let cases: String =
        (0..40).map(|n| format!("[[case]]\ninput = '{n}'\nexpected = '{n}'\n")).collect();
    let output = Sandbox::new(&format!(
        "--- problems/echo/problem.toml\ntime_limit = '200ms'\n--- problems/echo/cases.toml\n{cases}
--- solutions/echo/marks_a_module.py\nimport os\nassert not hasattr(os, 'seen')\nos.seen = True\nout = open(1, 'w')\nout.write(open(0).read())
--- solutions/echo/slow_once.py\nimport time\nn = input()\ntime.sleep(0.4 * (n == '7'))\nprint(n)
--- solutions/echo/crashes.py\nn = int(input())\nprint(n + 0 // (n % 16))
--- solutions/echo/spins.py\nn = input()\nwhile n == '30': pass\nprint(n)
--- solutions/echo/wrong.py\nimport sys\nprint('trace', file=sys.stderr)\nprint(input().replace('39', '0'))"
    ))
    .judge(&[]);
    output.expect("marks_a_module.py", "accepted", &[r#""warnings":[]"#]);
    output.expect("slow_once.py", "accepted", &[]);
    output.expect("crashes.py", "runtime-error", &[r#""passed":37"#, "crashes.py:2"]);
    output.expect("spins.py", "time-limit", &[r#""passed":30"#]);
    output.expect("wrong.py", "wrong-answer", &[r#""passed":39"#, r#""printed":"trace"#]);
}

#[test]
fn programs_run_as_on_a_stdin_judge() {
    let output = Sandbox::new(
        r#"--- problems/sum/problem.toml
time_limit = "300ms"
memory_limit = "64MB"
--- problems/sum/cases.toml
[[case]]
input = "1 2\n"
expected = "3\n"
--- solutions/sum/result.rs
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::io::read_to_string(std::io::stdin())?;
    println!("{}", text.split_whitespace().map(|word| word.parse::<i32>().unwrap()).sum::<i32>());
    std::process::exit(0)
}
--- solutions/sum/wraps.rs
fn main() { println!("{}", (std::hint::black_box(i32::MAX) + 4) - i32::MAX - 1); }
--- solutions/sum/panics.rs
fn main() {
    println!("3");
    "x".parse::<i32>().unwrap();
}
--- solutions/sum/spins.rs
fn main() { loop {} }
--- solutions/sum/fast_io.py
import atexit, os, threading
def main():
    total = sum(map(int, os.read(0, os.fstat(0).st_size).split()))
    atexit.register(print, total)
if __name__ == "__main__":
    threading.Thread(target=main).start()
--- solutions/sum/no_import.py
print(len(deque([1, 2, 3])))
--- solutions/sum/grows.py
kept = []
while True:
    kept.append(b"x" * 999_999 + bytes(len(kept) % 2))
--- solutions/sum/status.py
print(3)
exit(4)"#,
    )
    .judge(&[]);
    output.expect("result.rs", "accepted", &[]);
    output.expect("fast_io.py", "accepted", &[]);
    output.expect("wraps.rs", "accepted", &["wraps.rs:1", "overflow"]);
    output.expect("panics.rs", "runtime-error", &["panics.rs:3"]);
    output.expect("spins.rs", "time-limit", &[]);
    output.expect("no_import.py", "runtime-error", &["NameError"]);
    output.expect("grows.py", "memory-limit", &[]);
    output.expect("status.py", "runtime-error", &["exit status 4"]);
}
