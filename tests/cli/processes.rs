//! A verdict depends on the file alone, whatever it does with processes, signals and streams.

use crate::support::{Output, Sandbox};
use crate::verdicts::DOUBLE;

/// A program's problem with the same three cases. Python runs such small ones in forks first.
const TWICE: &str = r#"--- problems/twice/problem.toml
time_limit = "300ms"
--- problems/twice/cases.toml
[[case]]
input = "1\n"
expected = "2\n"
[[case]]
input = "2\n"
expected = "4\n"
[[case]]
input = "3\n"
expected = "6\n""#;

fn sandbox(memory_limit: &str, solutions: &str) -> Sandbox {
    let limits = format!("\"300ms\"\nmemory_limit = {memory_limit:?}");
    let problems = format!("{DOUBLE}\n{TWICE}").replace("\"300ms\"", &limits);
    Sandbox::new(&format!("{problems}\n{solutions}"))
}

fn judge(solutions: &str) -> Output {
    sandbox("64MB", solutions).judge(&[])
}

/// A function and a program that do `work`, lines of Python, and then answer rightly.
fn both_shapes(name: &str, work: &str) -> String {
    let head = "import io, os, signal, subprocess, sys, time";
    format!(
        "--- solutions/double/{name}.py\n{head}\ndef double(n):\n    {}\n    return 2 * n
--- solutions/twice/{name}_program.py\n{head}\n{work}\nprint(2 * int(input()))\n",
        work.replace('\n', "\n    ")
    )
}

#[track_caller]
fn expect_both(output: &Output, name: &str, verdict: &str, phrases: &[&str]) {
    output.expect(&format!("{name}.py"), verdict, phrases);
    output.expect(&format!("{name}_program.py"), verdict, phrases);
}

#[test]
fn each_case_starts_in_an_empty_folder_that_is_then_removed() {
    let sandbox = sandbox(
        "64MB",
        r#"--- solutions/twice/litters.py
import os
print(2 * int(input()) + len(os.listdir()))
os.makedirs("notes/old")
open("notes.txt", "w").close()
--- solutions/twice/litters.rs
fn main() {
    let n: usize = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    println!("{}", 2 * n + std::fs::read_dir(".").unwrap().count());
    std::fs::write("notes.txt", "").unwrap();
}
--- solutions/double/at_load.py
import os
assert not os.listdir()
os.mkdir("notes")
def double(n): return 2 * n
--- target/spar/scratch/abandoned"#,
    );
    let scratch = sandbox.root.join("target/spar/scratch");
    let abandoned = std::fs::File::options().write(true).open(scratch.join("abandoned"));
    abandoned.unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    let output = sandbox.judge(&[]);
    for file in ["litters.py", "litters.rs", "at_load.py"] {
        output.expect(file, "accepted", &[]);
    }
    assert_eq!(std::fs::read_dir(scratch).unwrap().count(), 0);
}

#[test]
fn the_time_of_child_processes_counts() {
    let spin = |seconds: f64| {
        let script = format!("import time\nwhile time.process_time() < {seconds}: pass");
        format!("subprocess.run([sys.executable, '-c', {script:?}])")
    };
    let output = judge(
        &[
            both_shapes("brief", &spin(0.3)),
            both_shapes("endless", &spin(1e9)),
            both_shapes("many", &format!("for _ in range(8): {}", spin(0.25))),
        ]
        .concat(),
    );
    for file in ["brief.py", "brief_program.py"] {
        let time = output.expect(file, "accepted", &[]).get("time_ms").to_string();
        assert!(time.parse::<f64>().unwrap() > 250.0, "{file} took {time} ms of CPU");
    }
    expect_both(&output, "endless", "time-limit", &["CPU time"]);
    expect_both(&output, "many", "time-limit", &["CPU time"]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_memory_of_child_processes_counts_and_shared_pages_count_once() {
    let forks = |held: u32, each: u32| {
        format!(
            "held = b'a' * ({held} << 20)\nfor _ in range(3):\n    if not os.fork():
        own = b'b' * ({each} << 20)\n        time.sleep(1 if own else 0.3)\n        os._exit(0)
for _ in range(3): os.wait()"
        )
    };
    let rust = r#"--- solutions/double/spawns.rs
fn double(n: i32) -> i32 {
    let script = "import time; held = b'a' * (90 << 20); time.sleep(1)";
    std::process::Command::new("python3").args(["-c", script]).status().unwrap();
    2 * n
}"#;
    let files = both_shapes("shares", &forks(40, 0)) + &both_shapes("sum", &forks(0, 30)) + rust;
    let output = judge(&files);
    expect_both(&output, "shares", "accepted", &[]);
    expect_both(&output, "sum", "memory-limit", &[]);
    output.expect("spawns.rs", "memory-limit", &[]);
}

#[test]
fn an_interpreters_own_memory_is_not_the_solutions() {
    let rust = r#"--- solutions/twice/brief.rs
fn main() { std::hint::black_box(vec![1u8; 9 << 20]); std::process::exit(0) }"#;
    let files = both_shapes("lean", "held = b'a' * (3 << 20)")
        + &both_shapes("heavy", "held = b'a' * (10 << 20)")
        + rust;
    let output = sandbox("8MB", &files).judge(&[]);
    for file in ["lean.py", "lean_program.py"] {
        let kilobytes = output.expect(file, "accepted", &[]).get("memory_kb").as_int().unwrap();
        assert!((2048..8192).contains(&kilobytes), "{file} held {kilobytes} KB");
    }
    expect_both(&output, "heavy", "memory-limit", &["8 MB"]);
    output.expect("brief.rs", "memory-limit", &[]);
}

#[test]
#[cfg(unix)]
fn a_solutions_own_signal_is_its_runtime_error() {
    let raise = |name| both_shapes(name, &format!("signal.raise_signal(signal.{name})"));
    let alarm = both_shapes("SIGALRM", "signal.setitimer(signal.ITIMER_REAL, 0.01)\ntime.sleep(1)");
    let output = judge(&(["SIGTERM", "SIGKILL", "SIGSTOP"].map(raise).concat() + &alarm));
    for name in ["SIGTERM", "SIGKILL", "SIGALRM"] {
        expect_both(&output, name, "runtime-error", &[&format!("itself with {name}")]);
    }
    expect_both(&output, "SIGSTOP", "time-limit", &["without working"]);
}

#[test]
#[cfg(unix)]
fn a_file_that_breaks_the_judges_pipe_gets_a_verdict() {
    let output = judge(
        r#"--- solutions/double/scribbles.py
import contextlib, os
def double(n):
    while True:
        for descriptor in range(3, 9):
            with contextlib.suppress(OSError): os.write(descriptor, b"A line of text\n")
--- solutions/double/closes.py
import os
def double(n):
    os.closerange(3, 9)
    while True: pass
--- solutions/double/forks.py
import os
def double(n):
    if fork := os.fork(): os.waitpid(fork, 0)
    return 2 * n
--- solutions/double/dies_later.py
import os, threading
def double(n):
    threading.Timer(0.2, os._exit, [1]).start()
    return 2 * n"#,
    );
    output.expect("scribbles.py", "runtime-error", &["judge's own pipe"]);
    output.expect("closes.py", "time-limit", &["CPU time"]);
    output.expect("forks.py", "accepted", &[]);
    output.expect("dies_later.py", "accepted", &[]);
}

#[test]
fn python_may_replace_detach_or_close_its_streams() {
    let rewrap = "sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding='utf-8')
sys.stderr = io.TextIOWrapper(sys.stderr.detach(), encoding='utf-8')\nprint(file=sys.stderr)";
    let output = judge(
        &[
            &both_shapes("rewraps", rewrap),
            &both_shapes("closes", "sys.stderr.close()\nprint(end='')"),
            "--- solutions/double/shown.py\nimport io, sys
sys.stdout = io.TextIOWrapper(sys.stdout.buffer)\ndef double(n):\n    print('so far', n)\n    return n
--- solutions/double/silent.py\nimport sys\nsys.stdout.close()\nsys.stderr = None\ndef double(n): return 2 * n
--- solutions/twice/hushed.py\nimport os\nos.close(2)\nprint(1 // 0)",
        ]
        .concat(),
    );
    expect_both(&output, "rewraps", "accepted", &[]);
    expect_both(&output, "closes", "accepted", &[]);
    output.expect("shown.py", "wrong-answer", &["so far 1"]);
    output.expect("silent.py", "accepted", &[]);
    output.expect("hushed.py", "runtime-error", &["ZeroDivisionError"]);
}

#[test]
fn a_function_that_reads_stdin_is_told_about_arguments() {
    let output = judge(
        r#"--- solutions/double/once.py
import sys
def double(n): return 2 * len(sys.stdin.read())
--- solutions/double/opens.py
def double(n): return 2 * len(open(0, closefd=False).read())
--- solutions/double/insists.py
def double(n):
    while True:
        try: return 2 * int(input("n? "))
        except: pass
--- solutions/double/at_load.py
import sys
while not sys.stdin.buffer.readline(): pass
def double(n): return 2 * n
--- solutions/double/once.rs
fn double(_: i32) -> i32 { 2 * std::io::stdin().lines().count() as i32 }
--- solutions/double/insists.rs
fn double(n: i32) -> i32 {
    while std::io::stdin().read_line(&mut String::new()).unwrap() == 0 {}
    2 * n
}"#,
    );
    let (once, again) = (["reads stdin", "as arguments"], ["keeps waiting", "as arguments"]);
    output.expect("once.py", "wrong-answer", &once);
    output.expect("opens.py", "wrong-answer", &once);
    output.expect("insists.py", "runtime-error", &again);
    output.expect("at_load.py", "runtime-error", &again);
    if cfg!(target_os = "linux") {
        output.expect("once.rs", "wrong-answer", &once);
        output.expect("insists.rs", "runtime-error", &again);
    }
}
