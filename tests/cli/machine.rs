//! What goes wrong with the machine is survived or named, and is never a solution's verdict.
#![cfg(unix)]

use crate::support::{Output, Sandbox};
use crate::verdicts::DOUBLE;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

const RIGHT: &str = "--- solutions/double/a.rs\nfn double(n: i32) -> i32 { n * 2 }";

fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let attempt = |_| {
        look().or_else(|| {
            std::thread::sleep(Duration::from_millis(20));
            None
        })
    };
    (0..6000).find_map(attempt).expect("it never happened")
}

/// The letter that `ps` gives a process, unless it has ended.
fn state(id: &str) -> Option<u8> {
    let state = Command::new("ps").args(["-o", "stat=", "-p", id]).output().unwrap().stdout;
    state.trim_ascii().first().copied().filter(|letter| *letter != b'Z')
}

fn send(signal: &str, id: impl ToString) {
    assert!(Command::new("kill").args([signal, &id.to_string()]).status().unwrap().success());
}

/// Starts a judge whose solution has a child and waits for a file named `go`. Gives both their ids.
fn start_waiting(sandbox: &Sandbox) -> (Child, Vec<String>) {
    let source = format!(
        "import pathlib, os, subprocess, time\nroot = pathlib.Path({:?})\ndef solution(n):
    child = subprocess.Popen(['sleep', '300'])
    (root / 'ids').write_text(f'{{os.getpid()}} {{child.pid}}\\n')
    while not (root / 'go').exists(): time.sleep(0.01)\n    return 2 * n",
        sandbox.root
    );
    sandbox.add(&DOUBLE.replace("300ms", "60s"));
    sandbox.write("solutions/double/waits.py", source);
    // The system drops Ctrl-Z's signal in a group that no shell could continue.
    let judge = sandbox.command(&["run"]).process_group(0).stdout(Stdio::null()).spawn().unwrap();
    let read = || std::fs::read_to_string(sandbox.root.join("ids")).ok();
    let ids = eventually(|| read().filter(|ids| ids.ends_with('\n')));
    (judge, ids.split_whitespace().map(str::to_owned).collect())
}

#[test]
fn no_child_or_grandchild_outlives_the_judge() {
    for signal in ["-INT", "-KILL"] {
        let sandbox = Sandbox::new("");
        let (mut judge, ids) = start_waiting(&sandbox);
        assert!(ids.iter().all(|id| state(id).is_some()));
        send(signal, judge.id());
        judge.wait().unwrap();
        eventually(|| ids.iter().all(|id| state(id).is_none()).then_some(()));
    }
}

#[test]
fn children_stop_and_continue_with_the_judge() {
    for signal in ["-TSTP", "-STOP"] {
        let sandbox = Sandbox::new("");
        let (mut judge, ids) = start_waiting(&sandbox);
        send(signal, judge.id());
        eventually(|| ids.iter().all(|id| state(id) == Some(b'T')).then_some(()));
        sandbox.write("go", "");
        send("-CONT", judge.id());
        assert!(judge.wait().unwrap().success());
    }
}

#[test]
fn a_solution_killed_from_outside_is_not_blamed() {
    let sandbox = Sandbox::new("");
    let (mut judge, ids) = start_waiting(&sandbox);
    send("-KILL", &ids[0]);
    sandbox.write("go", "");
    assert!(judge.wait().unwrap().success());
}

#[test]
fn a_compiler_that_keeps_growing_is_ended() {
    let table = "--- solutions/double/table.rs\nstatic ONES: [u64; 1 << 29] = [1; 1 << 29];
fn double(n: i32) -> i32 { 2 * n * ONES[n as usize] as i32 }";
    let output = Sandbox::new(&format!("{DOUBLE}\n{table}")).judge(&[]);
    output.expect("table.rs", "compile-error", &["GB of memory", "static array"]);
}

#[test]
fn a_program_is_linked_whether_or_not_it_can_hold_the_c_library() {
    let sandbox = Sandbox::new(
        r#"--- problems/one/problem.toml
--- problems/one/cases.toml
[[case]]
input = ""
expected = "1"
--- solutions/one/plain.rs
fn main() { println!("1"); }
--- solutions/one/names_it.rs
#[link(name = "c")]
unsafe extern "C" { fn write(to: i32, bytes: *const u8, length: usize) -> isize; }
fn main() { unsafe { write(1, b"1".as_ptr(), 1) }; }
--- tools/rustc
#!/bin/sh
case "$*" in *crt-static*) echo 'ld: cannot find -lc' >&2; exit 1;; esac
exec rustc "$@""#,
    );
    let permissions = PermissionsExt::from_mode(0o755);
    std::fs::set_permissions(sandbox.root.join("tools/rustc"), permissions).unwrap();
    for rustc in ["", "tools/rustc"] {
        let output = Output::of(sandbox.command(&["run", "--format", "json"]).env("RUSTC", rustc));
        output.expect("plain.rs", "accepted", &[]);
        output.expect("names_it.rs", "accepted", &[]);
    }
}

#[test]
fn a_missing_linker_or_a_full_disk_is_a_judge_error_and_is_not_remembered() {
    for (flag, phrase) in [
        ("-Clinker=no-such-linker", "no linker"),
        ("-Clinker=\"$(dirname \"$0\")/full\"", "disk is full"),
    ] {
        let sandbox = Sandbox::new(&format!("{DOUBLE}\n{RIGHT}"));
        sandbox.add(&format!(
            "--- tools/rustc\n#!/bin/sh\n[ -z \"$BROKEN\" ] || set -- \"$@\" {flag}\nexec rustc \"$@\"
--- tools/full\n#!/bin/sh\necho 'ld: final link failed: No space left on device' >&2; exit 1"
        ));
        for tool in ["tools/rustc", "tools/full"] {
            std::fs::set_permissions(sandbox.root.join(tool), PermissionsExt::from_mode(0o755))
                .unwrap();
        }
        let judge = |broken| {
            let mut command = sandbox.command(&["run", "--format", "json"]);
            Output::of(
                command
                    .env("RUSTC", "tools/rustc")
                    .env("BROKEN", broken)
                    .env_remove("SPAR_TOOL_CACHE"),
            )
        };
        judge("yes").expect("a.rs", "judge-error", &[phrase]);
        judge("").expect("a.rs", "accepted", &[]);
    }
}

#[test]
fn a_workspace_that_cannot_hold_a_cache_is_still_judged() {
    let sandbox = Sandbox::new(&format!(
        "{DOUBLE}\n{RIGHT}\n--- target\nA file, where the cache's folder belongs."
    ));
    sandbox.judge(&[]).expect("a.rs", "accepted", &[]);
}

#[test]
fn a_file_that_vanishes_mid_run_gets_no_verdict_of_its_own() {
    let sandbox =
        Sandbox::new(&format!("{DOUBLE}\n{}", DOUBLE.replace("problems/double", "problems/later")));
    let victim = sandbox.root.join("solutions/later/gone.py");
    sandbox.write("solutions/later/gone.py", "def solution(n): return 2 * n");
    let remover = format!(
        "import pathlib\npathlib.Path({victim:?}).unlink(True)\ndef solution(n): return 2 * n"
    );
    sandbox.write("solutions/double/first.py", remover);
    let output = sandbox.judge(&["-j", "1"]);
    output.expect("first.py", "accepted", &[]);
    output.expect("gone.py", "judge-error", &["gone.py"]);
}

/// Judges 16 right files at once, under what `ulimit` sets with these arguments.
fn judge_many_under(limit: &str) -> Output {
    let sandbox = Sandbox::new(DOUBLE);
    for index in 0..16 {
        let source =
            format!("import time\ntime.sleep(0.3)\ndef solution(n): return 2 * n # {index}");
        sandbox.write(&format!("solutions/double/copy{index}.py"), source);
    }
    let spar = sandbox.command(&["run", "--format", "json", "-j", "16"]);
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("ulimit {limit} && exec \"$@\""), "sh"]);
    shell.arg(spar.get_program()).args(spar.get_args()).current_dir(&sandbox.root);
    Output::of(shell.envs(spar.get_envs().filter_map(|(name, value)| Some((name, value?)))))
}

#[test]
fn a_low_limit_of_open_files_is_raised() {
    let output = judge_many_under("-Sn 32");
    for index in 0..16 {
        output.expect(&format!("copy{index}.py"), "accepted", &[]);
    }
}

#[test]
fn a_hard_limit_of_open_files_means_fewer_workers() {
    let output = judge_many_under("-n 48");
    for index in 0..16 {
        output.expect(&format!("copy{index}.py"), "accepted", &[]);
    }
}
