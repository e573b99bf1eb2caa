//! Printing that cannot use up a function's time limit.
//!
//! std writes each line with a system call, and a million of those take a second. So a function's
//! print macros write the first prints of a case straight through, and gather the rest.

use std::fmt::Arguments;
use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

const DIRECT_PRINTS: usize = 1000;

/// How many prints the case has made, and the gathered text.
static PRINTS: Mutex<(usize, Vec<u8>)> = Mutex::new((0, Vec::new()));

pub fn print(text: Arguments, end: &str) {
    // Formatted before locking, since a `Display` impl may print too.
    let text = text.to_string() + end;
    let (count, gathered) = &mut *PRINTS.lock().unwrap_or_else(PoisonError::into_inner);
    *count += 1;
    gathered.extend_from_slice(text.as_bytes());
    if *count <= DIRECT_PRINTS || gathered.len() > 1 << 15 {
        write_out(gathered);
    }
}

pub fn end_case() {
    let (count, gathered) = &mut *PRINTS.lock().unwrap_or_else(PoisonError::into_inner);
    *count = 0;
    write_out(gathered);
}

fn write_out(gathered: &mut Vec<u8>) {
    let mut stdout = io::stdout().lock();
    let _ = stdout.write_all(gathered).and_then(|()| stdout.flush());
    gathered.clear();
}

#[macro_export]
macro_rules! print {
    ($($format:tt)*) => { $crate::print(::std::format_args!($($format)*), "") };
}

#[macro_export]
macro_rules! println {
    () => { $crate::print(::std::format_args!(""), "\n") };
    ($($format:tt)*) => { $crate::print(::std::format_args!($($format)*), "\n") };
}

#[macro_export]
macro_rules! eprint {
    ($($format:tt)*) => { $crate::print!($($format)*) };
}

#[macro_export]
macro_rules! eprintln {
    ($($format:tt)*) => { $crate::println!($($format)*) };
}
