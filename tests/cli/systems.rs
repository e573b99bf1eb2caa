//! What differs between systems, and must not show. `.ci/wine` runs these on the Windows build.

use crate::support::{Sandbox, Value};

const SUM: &str = "--- problems/sum/problem.toml
time_limit = '300ms'
layout = \"n\\na[n]\"
constraints = ['1 <= n <= 1000', '0 <= a[i] <= 1000']
--- problems/sum/cases.toml
[[case]]
input = \"2\\n3 4\\n\"
expected = '7'";

#[test]
fn the_first_two_problems_get_their_hidden_tests() {
    let sandbox = Sandbox::new("");
    for problem in ["keys-and-rooms", "visited-length"] {
        sandbox.copy_shipped(&format!("problems/{problem}"));
        sandbox.copy_shipped(&format!("solutions/{problem}"));
    }
    sandbox.add(
        "--- problems/keys-and-rooms/cases.toml\n[[case]]\ninput = '[[1],[]]'\nexpected = true
--- solutions/keys-and-rooms/틀린 풀이.py
class Solution:
    def canVisitAllRooms(self, rooms): return len({0}.union(*rooms)) == len(rooms)",
    );
    let output = sandbox.judge(&["example.", "틀린"]);
    for file in ["keys-and-rooms/example.rs", "visited-length/example.py"] {
        let record = output.expect(file, "accepted", &[r#""evidence":"tests""#]);
        assert!(record.get("compared").as_int() > Some(100), "{record}");
    }
    output.expect("틀린 풀이.py", "wrong-answer", &["generated #"]);
}

#[test]
fn the_whole_of_an_interpreter_is_measured_behind_any_launcher() {
    let output = Sandbox::new(&format!(
        "{SUM}
--- solutions/sum/large.py
held = b'x' * (900 << 20)
print(7)
--- solutions/sum/busy.py
while True: pass"
    ))
    .judge(&[]);
    output.expect("large.py", "memory-limit", &[]);
    let busy = output.expect("busy.py", "time-limit", &["CPU"]);
    assert!(!busy.to_string().contains("wait"), "{busy}");
}

#[test]
fn a_program_may_use_the_idioms_of_the_judges_linux() {
    let sandbox = Sandbox::new(&format!(
        r#"{SUM}
--- problems/sum/variants/descriptors.rs
use std::{{fs::File, io::Write, os::unix::io::FromRawFd}};
fn main() {{
    let (input, mut output) = unsafe {{ (File::from_raw_fd(0), File::from_raw_fd(1)) }};
    let text = std::io::read_to_string(input).unwrap();
    let numbers = text.split_whitespace().skip(1).map(|word| word.parse::<u32>().unwrap());
    writeln!(output, "{{}}", numbers.sum::<u32>()).unwrap();
}}
--- solutions/sum/threaded.py
import threading
threading.stack_size(1 << 28)
threading.Thread(target=lambda: print(sum(map(int, open(0).read().split()[1:])))).start()
--- solutions/sum/device.rs
fn main() {{
    let text = std::fs::read_to_string("/dev/stdin").unwrap();
    println!("{{}}", text.split_whitespace().skip(1).flat_map(str::parse::<u32>).sum::<u32>());
}}"#
    ));
    let output = sandbox.judge(&[]);
    output.expect("descriptors.rs", "accepted", &[]);
    let threaded = output.expect("threaded.py", "accepted", &[r#""evidence":"tests""#]);
    // Where each case needs a process, not all of them may fit the budget, and that is said.
    let count = |record: &Value| record.get("generated").as_int();
    let is_cut_short = threaded.to_string().contains("ran out");
    assert!(is_cut_short || count(&threaded) >= count(&output.solution("descriptors.rs")));
    match cfg!(windows) {
        true => output.expect("device.rs", "skipped", &["device.rs:2", "/dev/stdin", "Windows"]),
        false => output.expect("device.rs", "accepted", &[]),
    };
}

#[test]
fn no_time_reads_as_nothing_and_no_path_mixes_separators() {
    let sandbox = Sandbox::new(
        "--- problems/seven/problem.toml\nsignature = 'fn seven(n: i32) -> i32'
--- problems/seven/cases.toml\n[[case]]\ninput = { n = 1 }\nexpected = 7
--- solutions/seven/quick.py\ndef seven(n): return 7
--- solutions/seven/crashes.py\ndef seven(n): return [][n]
--- solutions/seven/crashes.rs\nfn seven(n: i32) -> i32 { vec![7][n as usize] }
--- solutions/seven/broken.rs\nfn seven(n: i32) -> i32 { m }
--- problems/echo/problem.toml
--- problems/echo/cases.toml\n[[case]]\ninput = '1'\nexpected = '1'
--- solutions/echo/quick.rs\nfn main() { print!(\"1\") }",
    );
    let (run, debug) = (sandbox.spar(&["run"]), sandbox.spar(&["debug", "echo/quick"]));
    assert!(run.stdout.contains("2 passed") && !run.stdout.contains(" 0 ns"), "{run:?}");
    for file in ["crashes.py", "crashes.rs", "broken.rs"] {
        assert!(run.stdout.contains(&format!("solutions/seven/{file}:1")), "{}", run.stdout);
    }
    assert!(!run.stdout.contains('\\') && !debug.stdout.contains('\\'), "{run:?} {debug:?}");
    assert_eq!(debug.stdout.contains("-RedirectStandardInput"), cfg!(windows), "{debug:?}");
}
