//! Runs one case for a person at a debugger: no protocol, and panics as std reports them.

use crate::{Reader, Reply, prints};
use std::process::ExitCode;
use std::thread;

/// Unoptimised frames are several times larger than those that the judge runs.
const STACK_BYTES: usize = 512 << 20;

pub fn function(case: fn(&mut Reader, &mut Reply), request: &'static [u8]) -> ExitCode {
    program(move || {
        let mut reply = Reply::default();
        case(&mut Reader::new(request), &mut reply);
        prints::end_case();
        match reply.invalid {
            Some(_) => std::println!("=> ?"),
            None => std::println!("=> {}", String::from_utf8_lossy(&reply.json)),
        }
        ExitCode::SUCCESS
    })
}

pub fn program(main: impl FnOnce() -> ExitCode + Send + 'static) -> ExitCode {
    let builder = thread::Builder::new().name("solution".to_owned()).stack_size(STACK_BYTES);
    let solution = builder.spawn(main).expect("cannot start the solution's thread");
    solution.join().unwrap_or(ExitCode::from(101))
}
