//! Makes spar's children stop, continue and die with it.
//!
//! A fork of spar listens to its pulse on a pipe. It kills the live process groups when the pipe
//! closes, and holds them still while the pulse is missing. That covers SIGKILL and SIGSTOP, which
//! no handler sees, and works on macOS, which has no parent-death signal.

use libc::{c_int, pid_t};
use std::io::{self, Write};
use std::os::fd::AsRawFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;
use std::time::Duration;

const PULSE: Duration = Duration::from_millis(50);
const SILENCE_MS: c_int = 250;

/// The leader of each live group, and 0 in a free place.
type Groups = [AtomicI32; 1 << 14];

/// In memory that the fork shares.
static GROUPS: OnceLock<&Groups> = OnceLock::new();

/// While this is held, macOS starts no child. It makes a pipe private only in a second step, and a
/// child that began between the two would keep another's pipe open.
pub fn starting() -> MutexGuard<'static, ()> {
    static STARTING: Mutex<()> = Mutex::new(());
    STARTING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts `command` as the leader of a new process group, and lists the group.
pub fn spawn(command: &mut Command) -> io::Result<Child> {
    let starting = starting();
    if GROUPS.get().is_none() {
        let _ = GROUPS.set(start()?);
    }
    let _held = cfg!(target_os = "macos").then_some(starting);
    let child = command.process_group(0).spawn()?;
    relist(0, child.id() as pid_t);
    Ok(child)
}

pub fn forget(group: pid_t) {
    relist(group, 0);
}

fn relist(old: pid_t, new: pid_t) {
    let mut places = GROUPS.get().into_iter().copied().flatten();
    places.any(|place| place.compare_exchange(old, new, SeqCst, SeqCst).is_ok());
}

/// Does what the signal would have done without a handler. A suspension takes the children along.
pub extern "C" fn obey(signal: c_int) {
    let groups = GROUPS.get().filter(|_| signal == libc::SIGTSTP);
    groups.inspect(|groups| send(groups, signal));
    // SAFETY: the set is plain data, and all these calls are allowed in a handler.
    unsafe {
        let mut only: libc::sigset_t = std::mem::zeroed();
        libc::sigemptyset(&mut only);
        libc::sigaddset(&mut only, signal);
        let handler = libc::signal(signal, libc::SIG_DFL);
        libc::pthread_sigmask(libc::SIG_UNBLOCK, &only, std::ptr::null_mut());
        libc::raise(signal);
        // Only a suspension comes back here.
        libc::signal(signal, handler);
    }
    groups.inspect(|groups| send(groups, libc::SIGCONT));
}

fn send(groups: &Groups, signal: c_int) {
    for leader in groups.iter().map(|place| place.load(SeqCst)).filter(|leader| *leader > 0) {
        // SAFETY: a group is forgotten before its leader is reaped, so the id is still its own.
        unsafe { libc::kill(-leader, signal) };
    }
}

fn start() -> io::Result<&'static Groups> {
    let (listening, mut pulse) = io::pipe()?;
    // SAFETY: new pages are zeroed, which is a valid `Groups`, and are never unmapped. The fork
    // only runs `watch`.
    let groups = unsafe {
        let (access, kind) =
            (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_SHARED | libc::MAP_ANON);
        let pages = libc::mmap(std::ptr::null_mut(), size_of::<Groups>(), access, kind, -1, 0);
        if pages == libc::MAP_FAILED {
            return Err(io::Error::last_os_error());
        }
        let groups = &*pages.cast::<Groups>();
        match libc::fork() {
            0 => watch(groups, listening.as_raw_fd(), pulse.as_raw_fd()),
            -1 => return Err(io::Error::last_os_error()),
            // Out of the reach of Ctrl-C and Ctrl-Z.
            fork => libc::setpgid(fork, fork),
        };
        // Another handler, or an ignored signal, is left as it is.
        let handler =
            libc::signal(libc::SIGTSTP, obey as extern "C" fn(c_int) as libc::sighandler_t);
        if handler != libc::SIG_DFL {
            libc::signal(libc::SIGTSTP, handler);
        }
        groups
    };
    thread::Builder::new().spawn(move || {
        while pulse.write_all(&[0]).is_ok() {
            thread::sleep(PULSE);
        }
    })?;
    Ok(groups)
}

/// The life of the fork. It may not allocate or lock, since spar's other threads did not come along.
fn watch(groups: &Groups, listening: c_int, pulse: c_int) -> ! {
    // SAFETY: these calls are allowed after a fork, and fill only the plain data that they are given.
    unsafe {
        // Ending spar by its name, or with any signal that can be refused, must leave the fork.
        #[cfg(target_os = "linux")]
        libc::prctl(libc::PR_SET_NAME, c"judge-reaper".as_ptr());
        let mut all: libc::sigset_t = std::mem::zeroed();
        libc::sigfillset(&mut all);
        libc::sigprocmask(libc::SIG_BLOCK, &all, std::ptr::null_mut());
        libc::chdir(c"/".as_ptr());
        // A copy of a descriptor would keep its pipe open, or its lock held.
        for descriptor in (0..pulse + 1024).filter(|descriptor| *descriptor != listening) {
            libc::close(descriptor);
        }
        let mut pipe = libc::pollfd { fd: listening, events: libc::POLLIN, revents: 0 };
        let (mut beats, mut is_holding) = ([0u8; 256], false);
        loop {
            if libc::poll(&mut pipe, 1, SILENCE_MS) <= 0 {
                send(groups, libc::SIGSTOP);
                is_holding = true;
            } else if libc::read(listening, beats.as_mut_ptr().cast(), beats.len()) <= 0 {
                send(groups, libc::SIGKILL);
                libc::_exit(0);
            } else if std::mem::take(&mut is_holding) {
                send(groups, libc::SIGCONT);
            }
        }
    }
}
