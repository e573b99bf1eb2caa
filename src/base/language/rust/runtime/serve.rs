//! The driver's main loops: one for functions and classes, one for programs.

use crate::channel::{self, Outbox};
use crate::{Reader, Reply, os, panics, prints, stdin};
use std::io::{self, BufRead, BufReader, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::{ExitCode, exit};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// Answers one request a line until the judge closes the pipe.
pub fn serve(case: fn(&mut Reader, &mut Reply)) -> ExitCode {
    let (requests, replies) = os::take_channel().expect("cannot open the judge's pipes");
    let outbox: &Outbox = Box::leak(Box::new(Outbox::new(replies)));
    stdin::watch(outbox);
    panics::install();
    on_large_stack(move || {
        outbox.post(channel::LOADED, Duration::ZERO, &[], true);
        let mut requests = BufReader::with_capacity(1 << 16, requests);
        let (mut line, mut reply) = (Vec::new(), Reply::default());
        while requests.read_until(b'\n', &mut line).is_ok() && line.ends_with(b"\n") {
            let finished =
                catch_unwind(AssertUnwindSafe(|| case(&mut Reader::new(&line), &mut reply)))
                    .is_ok();
            reply.stop();
            prints::end_case();
            stdin::end_case();
            let at_once = requests.buffer().is_empty();
            let mut panic = panics::take(finished);
            if let Some((kind, crash)) = panic.take_if(|(kind, _)| *kind == channel::THREAD_CRASH) {
                outbox.post(kind, Duration::ZERO, crash.json().as_bytes(), false);
            }
            let panic = panic.map(|(kind, crash)| (kind, reply.in_current_call(crash)));
            match panic.or(reply.invalid.take().map(|reason| (channel::INVALID, reason))) {
                Some((kind, message)) => {
                    outbox.post(kind, reply.time, message.json().as_bytes(), at_once)
                }
                None => outbox.post(channel::ANSWER, reply.time, &reply.json, at_once),
            }
            line.clear();
            reply.reset();
        }
        exit(0)
    });
    outbox.send_stragglers()
}

pub fn run_program(main: fn() -> ExitCode) -> ExitCode {
    panics::install();
    match std::env::var("SPAR_FORK_MEMORY").ok().and_then(|bytes| bytes.parse::<u64>().ok()) {
        #[cfg(all(unix, target_pointer_width = "64"))]
        Some(memory_limit) => {
            std::env::remove_var("SPAR_FORK_MEMORY");
            crate::forks::serve_until_forked(memory_limit);
            // A thread would add half to a fork's cost. A case that needs its stack gets a process.
            let status = main();
            return if panics::take(true).is_some() { ExitCode::FAILURE } else { status };
        }
        #[cfg(target_os = "linux")]
        None => os::report_peak_at_exit(),
        #[allow(unreachable_patterns)]
        _ => {}
    }
    let program = on_large_stack(move || {
        if io::stderr().write_all(channel::greeting().as_bytes()).is_err() {
            exit(1);
        }
        main()
    });
    let ended = program.join();
    #[cfg(windows)]
    os::report_peak();
    if let Some((kind, message)) = panics::take(ended.is_ok()) {
        eprint!("\0spar!{}{}\0", kind as char, message.json());
        if kind != channel::THREAD_CRASH {
            return ExitCode::from(101);
        }
    }
    ended.unwrap_or(ExitCode::FAILURE)
}

fn on_large_stack(work: impl FnOnce() -> ExitCode + Send + 'static) -> JoinHandle<ExitCode> {
    let bytes = std::env::var("SPAR_STACK_BYTES").ok().and_then(|bytes| bytes.parse().ok());
    let builder = thread::Builder::new()
        .name(panics::THREAD.to_owned())
        .stack_size(bytes.unwrap_or(64 << 20));
    builder.spawn(work).expect("cannot start the solution's thread")
}
