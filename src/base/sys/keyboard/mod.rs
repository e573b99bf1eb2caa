//! Reads keys as they are pressed. Each system has one file with the same functions.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;

use std::io::{self, IsTerminal};

/// While it lives, stdin gives each key at once and shows none. The terminal is put back when
/// it is dropped, and when a signal ends or suspends the process.
pub struct Keyboard(());

impl Keyboard {
    /// `None` unless spar has a terminal to itself.
    pub fn take() -> Option<Keyboard> {
        let has_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        (has_terminal && os::take()).then(|| Keyboard(()))
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        os::restore();
    }
}
