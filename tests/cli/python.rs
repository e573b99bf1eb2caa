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

fn python() -> Command {
    Command::new(std::env::var_os("SPAR_PYTHON").unwrap_or("python3".into()))
}

fn minor_version() -> u32 {
    let output = Output::of(python().args(["-c", "import sys; print(sys.version_info.minor)"]));
    output.stdout.trim().parse().unwrap()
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
    let import = python().args(["-c", "import numpy"]).output();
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
    // From 3.14 on, that line names two kinds of exception.
    if minor_version() < 14 {
        output.expect("comma.py", "compile-error", &["Python 2", "as name"]);
    }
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

/// A function on LeetCode and a program, each of which must give 12,000 back within 64 MB.
const DEEP: &str = "--- problems/function/problem.toml
signature = 'fn depth(n: i32) -> i32'\njudge = 'leetcode'\nmemory_limit = '64MB'
--- problems/function/cases.toml\n[[case]]\ninput = { n = 12000 }\nexpected = 12000
--- problems/program/problem.toml\nmemory_limit = '64MB'
--- problems/program/cases.toml\n[[case]]\ninput = '12000'\nexpected = '12000'";

/// Judges each text, which defines `down(n)`, as a function and as a program.
fn expect_of_both(files: &[(&str, &str)], verdict: &str, phrases: &[&str]) {
    let both = |(name, text): &(&str, &str)| {
        format!(
            "--- solutions/function/{name}.py\n{text}\ndef depth(n): return down(n)\n\
             --- solutions/program/{name}.py\n{text}\nprint(down(int(input())))\n"
        )
    };
    let output = judge(DEEP, &files.iter().map(both).collect::<String>());
    for (name, _) in files {
        output.expect(&format!("function/{name}.py"), verdict, phrases);
        output.expect(&format!("program/{name}.py"), verdict, phrases);
    }
}

#[test]
fn recursion_through_native_calls_goes_deep() {
    let files = [
        ("generator", "def down(n): return n and 1 + sum(down(k) for k in [n - 1])"),
        ("cached", "import functools\n@functools.cache\ndef down(n): return n and 1 + down(n - 1)"),
        (
            "equal",
            "class Link:\n    def __eq__(self, n): return n == 0 or self == n - 1
def down(n): return n * (Link() == n)",
        ),
        (
            "catches",
            "def down(n):\n    try: return n and 1 + max(map(down, [n - 1]))\n    except: return 0",
        ),
        (
            "threaded",
            "import threading\nthreading.stack_size(1 << 16)
def inner(n): return n and 1 + max(map(inner, [n - 1]))
def down(n):
    out = []
    thread = threading.Thread(target=lambda: out.append(inner(n)))
    thread.start(); thread.join()
    return out[0]",
        ),
    ];
    expect_of_both(&files, "accepted", &[]);
}

#[test]
#[cfg(unix)]
fn a_native_limit_that_cannot_be_lifted_is_put_down_to_the_version() {
    let sandbox = Sandbox::new(&format!(
        "{DEEP}\n--- broken/ctypes.py\nraise ImportError
--- solutions/function/cached.py\n@cache\ndef depth(n): return n and 1 + depth(n - 1)"
    ));
    let mut run = sandbox.command(&["run", "--format", "json"]);
    let output = Output::of(run.env("PYTHONPATH", "broken"));
    match minor_version() {
        minor @ (12 | 13) => {
            output.expect("cached.py", "judge-error", &[&format!("Python 3.{minor} stops")])
        }
        _ => output.expect("cached.py", "accepted", &[]),
    };
}

#[test]
fn endless_recursion_is_no_memory_limit() {
    let files = [
        ("plain", "import sys; sys.setrecursionlimit(10**6)\ndef down(n): return down(n + 1)"),
        ("cached", "import functools\n@functools.cache\ndef down(n): return down(n + 1)"),
        ("keyed", "def down(n): return sorted([n], key=down)"),
    ];
    expect_of_both(&files, "runtime-error", &["base case", "down"]);
}

#[test]
fn memory_that_fills_at_the_end_of_a_recursion_is_a_memory_limit() {
    let text = "def down(n, held=[]):
    if n > 9000: return 1 + down(n - 1)
    while True: held.append(bytearray(b'x') * 4096)";
    expect_of_both(&[("hoards", text)], "memory-limit", &[]);
}

#[test]
fn a_call_s_cost_in_python_3_10_is_not_held_against_a_file() {
    let text = "def fill(n): return n and 1 + fill(n - 1)\ndef down(n): return fill(10 * n) // 10";
    expect_of_both(&[("fills", text)], "accepted", &[]);
}

#[test]
fn an_annotation_may_name_what_is_not_defined() {
    let output = judge(
        DOUBLE,
        "--- solutions/double/lazy.py
from dataclasses import dataclass
@dataclass
class Link:
    value: int
    rest: Link | None = None
def double(n: Nowhere) -> Optional[Node]: return Link(n, Link(2 * n)).rest.value",
    );
    output.expect("lazy.py", "accepted", &[NO_WARNING]);
}

#[test]
fn what_needs_a_newer_python_names_it() {
    let files = [
        (11, "starred", "def double(n): return {(n,): 2 * n}[*[n]]"),
        (12, "generic", "def double[T](n: T): return 2 * n"),
        (12, "alias", "type Count = int\ndef double(n): return 2 * n"),
        (12, "quotes", r#"def double(n): return int(f"{dict(a=2 * n)["a"]}")"#),
        (12, "escape", r#"def double(n): return int(f"{'\n'.join([str(2 * n)])}")"#),
        (12, "imported", "from itertools import batched\ndef double(n): return 2 * n"),
        (13, "dotted", "def double(n): return int(math.fma(n, 2, 0))"),
        (14, "bare", "def double(n): return heappop_max([2 * n])"),
        (14, "kinds", "try: pass\nexcept KeyError, OSError: pass\ndef double(n): return 2 * n"),
    ];
    let file = |(_, name, text)| format!("--- solutions/double/{name}.py\n{text}\n");
    let slips = r#"--- solutions/double/unclosed.py
def double(n): return int(f"{n" + "}")
--- solutions/double/removed.py
from fractions import gcd"#;
    let output = judge(DOUBLE, &(files.map(file).concat() + slips));
    let minor = minor_version();
    for (needed, name, _) in files {
        let versions = format!("Python 3.{needed}, and this is Python 3.{minor}");
        match minor < needed {
            true => output.expect(&format!("{name}.py"), "judge-error", &[&versions]),
            false => output.expect(&format!("{name}.py"), "accepted", &[]),
        };
    }
    output.expect("unclosed.py", "compile-error", &[]);
    output.expect("removed.py", "runtime-error", &["removed in Python 3.9", "`math.gcd`"]);
}

#[test]
fn what_works_on_the_judges_linux_works() {
    let files = [
        ("stack", "import threading\nthreading.stack_size(1 << 30)\nprint(input())"),
        (
            "limits",
            "import resource\nresource.setrlimit(resource.RLIMIT_STACK, (1 << 29, -1))
resource.setrlimit(resource.RLIMIT_AS, (1 << 28, 1 << 28))\nprint(input() + ' ' * (1 << 22))",
        ),
        ("numbered", "open(1, 'w').write(open(0).read())"),
        ("named", "print(open('/dev/stdin').read(), file=open('/dev/stdout', 'w'))"),
        ("sized", "import os\nos.write(1, os.read(0, os.fstat(0).st_size))"),
    ];
    let file = |(name, text)| format!("--- solutions/echo/{name}.py\n{text}\n");
    let output = judge(ECHO, &files.map(file).concat());
    for (name, _) in files {
        output.expect(&format!("{name}.py"), "accepted", &[NO_WARNING]);
    }
}

#[test]
#[cfg(unix)]
fn workers_are_forked_and_python_s_warnings_stay_out_of_the_prints() {
    let output = judge(
        &DOUBLE.replace("300ms", "2s"),
        r"--- solutions/double/pool.py
import multiprocessing
def twice(n): return 2 * n
def double(n):
    with multiprocessing.Pool(1) as pool: return pool.apply(twice, [n]) + len('\d')",
    );
    output.expect("pool.py", "wrong-answer", &[r#""actual":4"#, r#""printed":"""#]);
}
