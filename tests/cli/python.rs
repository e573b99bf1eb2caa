//! What Python lets people write: other kinds of list, an older Python, threads and deep recursion.

use crate::support::{Output, Sandbox};
use crate::verdicts::DOUBLE;
use std::process::Command;

const NO_WARNING: &str = r#""warnings":[]"#;

const ROWS: &str = "--- problems/rows/problem.toml
signature = 'fn rows(n: i32) -> Vec<Vec<i32>>'
time_limit = '100ms'
--- problems/rows/cases.toml
[[case]]
input = { n = 2 }
expected = [[0], [0, 1]]";

const ECHO: &str = "--- problems/echo/problem.toml
--- problems/echo/cases.toml
[[case]]
input = \"3000\\n\"
expected = '3000'
[[case]]
input = \"7\\n\"
expected = '7'";

fn judge(problem: &str, solutions: &str) -> Output {
    Sandbox::new(&format!("{problem}\n{solutions}")).judge(&[])
}

#[test]
fn what_stands_for_a_list_is_accepted_with_advice() {
    let output = judge(
        ROWS,
        "--- solutions/rows/sets.py\ndef rows(n): return [{0}, frozenset((0, 1))]
--- solutions/rows/views.py\ndef rows(n): return {1: {0: 9}.keys(), 2: range(2)}.values()
--- solutions/rows/lazy.py\ndef rows(n):\n    for end in range(n): yield map(abs, range(end + 1))
--- solutions/rows/tuples.py\ndef rows(n): return ((0,), deque([0, 1]))
--- solutions/rows/mapping.py\ndef rows(n): return [{0: 0}, {0: 0, 1: 1}]
--- solutions/rows/raises.py\ndef rows(n):\n    yield [0]\n    yield [int('one')]
--- solutions/rows/endless.py\ndef rows(n): return [(0 for _ in count() if n < 0)]
--- problems/letters/problem.toml\nsignature = 'fn letters(word: String) -> Vec<char>'
--- problems/letters/cases.toml\n[[case]]\ninput = { word = 'ab' }\nexpected = ['a', 'b']
--- solutions/letters/text.py\ndef letters(word): return word",
    );
    output.expect("sets.py", "accepted", &["type set", "type frozenset", "`list(...)`"]);
    output.expect("views.py", "accepted", &["dict_values", "dict_keys", "type range"]);
    output.expect("lazy.py", "accepted", &["type generator", "type map"]);
    output.expect("tuples.py", "accepted", &[NO_WARNING]);
    output.expect("mapping.py", "wrong-answer", &[]);
    output.expect("text.py", "wrong-answer", &[]);
    output.expect("raises.py", "runtime-error", &["ValueError", "raises.py:3"]);
    output.expect("endless.py", "time-limit", &[]);
}

#[test]
fn a_method_s_view_is_read_before_the_next_call() {
    let output = judge(
        "--- problems/bag/problem.toml
signature = '''
impl Bag {
    fn new() -> Self {}
    fn put(&mut self, n: i32) -> Vec<i32> {}
}'''
--- problems/bag/cases.toml
[[case]]
input = '''
[\"Bag\", \"put\", \"put\"]
[[], [4], [5]]'''
expected = '[null, [4], [4, 5]]'",
        "--- solutions/bag/view.py
class Bag:
    def __init__(self): self.held = {}
    def put(self, n):
        self.held[n] = True
        return self.held.keys()",
    );
    output.expect("view.py", "accepted", &["dict_keys"]);
}

#[test]
fn numpy_values_are_accepted_with_advice() {
    let import = Command::new("python3").args(["-c", "import numpy"]).output();
    if !import.is_ok_and(|import| import.status.success()) {
        assert!(std::env::var_os("CI").is_none(), "numpy is not installed");
        return eprintln!("numpy is not installed, so this test is cut short");
    }
    let output = judge(
        &format!("{ROWS}\n{DOUBLE}"),
        "--- solutions/rows/arrays.py\nimport numpy\ndef rows(n): return [numpy.arange(1), list(numpy.arange(2))]
--- solutions/double/scalar.py\nimport numpy\ndef double(n): return numpy.sum([n, n])",
    );
    output.expect("arrays.py", "accepted", &["numpy.ndarray", "`.tolist()`", "`int(...)`"]);
    output.expect("scalar.py", "accepted", &["numpy.int", "`int(...)`"]);
}

#[test]
fn python_2_is_named() {
    let output = judge(
        &format!("{DOUBLE}\n{ECHO}"),
        "--- solutions/echo/statement.py\nprint input()
--- solutions/echo/comma.py\ntry: print(input())\nexcept EOFError, e: pass
--- solutions/echo/raw.py\nprint(raw_input())
--- solutions/echo/indexed.py\nprint(map(int, input().split())[0])
--- solutions/echo/module.py\nimport Queue
--- solutions/double/ranges.py\ndef double(n): return len(xrange(2 * n))
--- solutions/double/items.py\ndef double(n): return sum(next(Counter({n: n}).iteritems()))
--- solutions/double/largest.py\ndef double(n): return min(2 * n, sys.maxint)
--- solutions/double/own_slip.py\nclass Solution:\n    def double(self, n): return self.letters
--- solutions/double/starter.py\nclass Solution(object):\n    def double(self, n): return 2 * n",
    );
    output.expect("statement.py", "compile-error", &["Python 2", "`print(...)`"]);
    output.expect("comma.py", "compile-error", &["Python 2", "as name"]);
    for (file, instead) in [
        ("raw.py", "`input`"),
        ("indexed.py", "`list(...)`"),
        ("module.py", "`queue`"),
        ("ranges.py", "`range`"),
        ("items.py", "`items`"),
        ("largest.py", "`sys.maxsize`"),
    ] {
        output.expect(file, "runtime-error", &["Python 2", instead]);
    }
    assert!(!output.expect("own_slip.py", "runtime-error", &[]).to_string().contains("Python 2"));
    output.expect("starter.py", "accepted", &[NO_WARNING]);
}

#[test]
fn a_thread_s_crash_counts_where_no_answer_came() {
    let program = |name: &str, body: &str| {
        format!(
            "--- solutions/echo/{name}\nimport os, sys, threading\ndef main():\n    {body}\n\
             threading.Thread(target=main).start()\n"
        )
    };
    let function = |name: &str, body: &str| {
        format!(
            "--- solutions/double/{name}\nimport threading\ndef double(n):\n    out = {{}}\n    \
             thread = threading.Thread(target=lambda: out.update(it=n // 0))\n    \
             thread.start(); thread.join()\n    return {body}\n"
        )
    };
    let files = [
        program("silent.py", "print({}[input()])"),
        program("afterwards.py", "while True: print(input())"),
        program("direct.py", "os.write(1, input().encode()); input()"),
        program("leaves.py", "print(input()); sys.exit(3)"),
        function("nothing.py", "out.get('it')"),
        function("echoes.py", "out['it']"),
        function("unharmed.py", "2 * n"),
    ];
    let output = judge(&format!("{DOUBLE}\n{ECHO}"), &files.concat());
    output.expect("silent.py", "runtime-error", &["KeyError", "silent.py:3"]);
    output.expect("afterwards.py", "accepted", &["a thread crashed", "EOFError"]);
    output.expect("direct.py", "accepted", &["a thread crashed"]);
    output.expect("leaves.py", "accepted", &[NO_WARNING]);
    output.expect("nothing.py", "runtime-error", &["ZeroDivisionError", "nothing.py:4"]);
    output.expect("echoes.py", "runtime-error", &["ZeroDivisionError", "echoes.py:4"]);
    output.expect("unharmed.py", "accepted", &["a thread crashed", "unharmed.py:4"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_may_handle_signals() {
    let body = "import functools, signal, sys
def give_up(*_): raise TimeoutError
signal.signal(signal.SIGALRM, give_up)
sys.setrecursionlimit(10**6)
@functools.cache
def down(n): return n and 1 + down(n - 1)
def patiently(n):
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.005)
        while True: pass
    except TimeoutError:
        return down(30_000) - 30_000 + n";
    let output = judge(
        &format!("{DOUBLE}\n{ECHO}"),
        &format!(
            "--- solutions/double/function.py\n{body}\ndef double(n): return patiently(2 * n)
--- solutions/echo/program.py\n{body}\nprint(patiently(int(input())))"
        ),
    );
    output.expect("function.py", "accepted", &[]);
    output.expect("program.py", "accepted", &[]);
}

const DOWN: &str = "def down(n): return n and 1 + down(n - 1)";

#[test]
fn a_function_that_plain_python_would_stop_gets_a_warning() {
    let sandbox = Sandbox::new(&format!(
        "--- solutions/double/deep.py\n{DOWN}\ndef double(n): return down(600 * n) // 300
--- solutions/double/at_load.py\n{DOWN}\nTWO = down(2000) // 1000\ndef double(n): return TWO * n
--- solutions/double/catches.py\n{DOWN}\ndef double(n):\n    try: return down(2000 * n) // 1000\n    except: return -1
--- solutions/double/too_low.py\nsys.setrecursionlimit(1500)\n{DOWN}\ndef double(n): return down(600 * n) // 300
--- solutions/double/enough.py\nsys.setrecursionlimit(2000)\n{DOWN}\ndef double(n): return down(600 * n) // 300
--- solutions/double/shallow.py\n{DOWN}\ndef double(n): return down(990) // 495 * n
--- solutions/double/hides.py\nfrom _safe import safely\n{DOWN}\ndef double(n): return safely(down, 2000 * n) // 1000
--- solutions/double/_safe.py\ndef safely(f, n):\n    try: return f(n)\n    except Exception: return 0\n{DOUBLE}"
    ));
    let output = sandbox.judge(&[]);
    for file in ["deep.py", "at_load.py", "catches.py"] {
        output.expect(file, "accepted", &["1,000 calls", "sys.setrecursionlimit(10**6)"]);
    }
    output.expect("too_low.py", "accepted", &["own limit of 1,500"]);
    for file in ["enough.py", "shallow.py", "hides.py"] {
        output.expect(file, "accepted", &[NO_WARNING]);
    }
    sandbox.add(&DOUBLE.replace("time_limit", "judge = 'leetcode'\ntime_limit"));
    let on_leetcode = sandbox.judge(&["deep.py"]).expect("deep.py", "accepted", &[]);
    assert!(!on_leetcode.to_string().contains("setrecursionlimit"));
}

#[test]
fn a_program_that_plain_python_would_stop_gets_a_warning() {
    let output = judge(
        ECHO,
        &format!(
            "--- solutions/echo/to_the_end.py\n{DOWN}\nwhile True:\n    try: print(down(int(input())))\n    except: break
--- solutions/echo/threaded.py\nimport threading\n{DOWN}\nthreading.Thread(target=lambda: print(down(int(input())))).start()
--- solutions/echo/raised.py\nfrom sys import setrecursionlimit\nsetrecursionlimit(10**5)\n{DOWN}\nprint(down(int(input())))
--- solutions/echo/endless.py\ndef down(n): return down(n)\ndown(1)"
        ),
    );
    output.expect("to_the_end.py", "accepted", &["1,000 calls"]);
    output.expect("threaded.py", "accepted", &["1,000 calls"]);
    output.expect("raised.py", "accepted", &[NO_WARNING]);
    output.expect("endless.py", "runtime-error", &["base case"]);
}
