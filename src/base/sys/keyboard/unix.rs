//! Single keys on Linux and macOS.

use crate::sys::reaper;
use libc::{STDIN_FILENO, TCSANOW, c_int, termios};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

/// The terminal's own mode, then ours.
static MODES: OnceLock<[termios; 2]> = OnceLock::new();
static TAKEN: AtomicBool = AtomicBool::new(false);

pub fn take() -> bool {
    // SAFETY: `termios` is plain data, and tcgetattr only fills it.
    let mut own: termios = unsafe { std::mem::zeroed() };
    if !in_foreground() || unsafe { libc::tcgetattr(STDIN_FILENO, &mut own) } != 0 {
        return false;
    }
    let mut ours = own;
    // Without TOSTOP, children in their own process groups may write to the terminal.
    ours.c_lflag &= !(libc::ICANON | libc::ECHO | libc::TOSTOP);
    (ours.c_cc[libc::VMIN], ours.c_cc[libc::VTIME]) = (1, 0);
    MODES.get_or_init(|| [own, ours]);
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT, libc::SIGTSTP] {
        handle(signal, leave);
    }
    handle(libc::SIGCONT, resume);
    TAKEN.store(true, SeqCst);
    apply(true);
    true
}

pub fn restore() {
    TAKEN.store(false, SeqCst);
    apply(false);
}

/// A background job that changed the mode would be stopped.
fn in_foreground() -> bool {
    // SAFETY: neither call takes a pointer.
    let (owner, own) = unsafe { (libc::tcgetpgrp(STDIN_FILENO), libc::getpgrp()) };
    owner < 0 || owner == own
}

fn apply(ours: bool) {
    if let Some(modes) = MODES.get().filter(|_| in_foreground()) {
        // SAFETY: the mode is a valid struct.
        unsafe { libc::tcsetattr(STDIN_FILENO, TCSANOW, &modes[usize::from(ours)]) };
    }
}

/// A signal that was ignored, as under `nohup`, stays ignored.
fn handle(signal: c_int, handler: extern "C" fn(c_int)) {
    // SAFETY: both handlers use only atomics and calls that POSIX allows in a handler.
    unsafe {
        if libc::signal(signal, handler as libc::sighandler_t) == libc::SIG_IGN {
            libc::signal(signal, libc::SIG_IGN);
        }
    }
}

/// Restores the terminal, and then lets the signal do what it would have done.
extern "C" fn leave(signal: c_int) {
    apply(false);
    reaper::obey(signal);
    resume(signal);
}

extern "C" fn resume(_: c_int) {
    apply(TAKEN.load(SeqCst));
}
