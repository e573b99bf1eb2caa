//! A second try after `import` or `init` was killed in the middle of a write.
#![cfg(unix)]

use crate::support::{Output, Sandbox};
use std::os::unix::process::CommandExt;

/// Runs spar until the system kills it for writing a file longer than `bytes`.
fn kill_at(sandbox: &Sandbox, bytes: libc::rlim_t, args: &[&str]) {
    let mut command = sandbox.command(args);
    // SAFETY: these calls are allowed between fork and exec.
    unsafe {
        command.pre_exec(move || {
            libc::signal(libc::SIGXFSZ, libc::SIG_DFL);
            libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
            libc::setrlimit(libc::RLIMIT_FSIZE, &libc::rlimit { rlim_cur: bytes, rlim_max: bytes });
            Ok(())
        })
    };
    let output = Output::of(&mut command);
    assert_eq!(output.code, None, "{output:?}");
}

fn leftovers(sandbox: &Sandbox) -> usize {
    let entries = walkdir::WalkDir::new(&sandbox.root).into_iter().map(Result::unwrap);
    entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(".spar-")).count()
}

#[test]
fn a_killed_import_can_be_run_again() {
    // The first dies in the problem's files, and the second in the starter, which is longer.
    for bytes in [10, 60] {
        let sandbox = Sandbox::new("--- echo/1.in\n1\n--- echo/1.out\n1");
        kill_at(&sandbox, bytes, &["import", "echo"]);
        assert!(leftovers(&sandbox) > 0);
        sandbox.write("solutions/echo/own.py", "print(input())");
        assert_eq!(sandbox.spar(&["import", "echo"]).code, Some(0));
        assert_eq!(leftovers(&sandbox), 0);
        let output = sandbox.judge(&[]);
        output.expect("mine.rs", "skipped", &[]);
        output.expect("own.py", "accepted", &[]);
    }
}

#[test]
fn a_killed_init_is_finished_by_the_next_which_keeps_edits() {
    let sandbox = Sandbox::new("");
    kill_at(&sandbox, 2000, &["init", "."]);
    assert_eq!(leftovers(&sandbox), 1);
    sandbox.write(".gitignore", "mine\n");
    assert_eq!(sandbox.spar(&["init", "."]).code, Some(0));
    assert_eq!((leftovers(&sandbox), sandbox.read(".gitignore").as_str()), (0, "mine\n"));
    assert!(sandbox.spar(&["init", "."]).stdout.contains("is up to date"));
}
