//! What Linux and macOS share.

use super::child::Ending;
use super::reaper;
use crate::model::message::Message;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::{LazyLock, Once};
use std::time::Duration;

/// Each with the kind of message that gives its usual cause.
const SIGNALS: [(i32, &str, Option<&str>); 14] = [
    (libc::SIGALRM, "SIGALRM", Some("signal.alarm")),
    (libc::SIGVTALRM, "SIGVTALRM", Some("signal.timer")),
    (libc::SIGPROF, "SIGPROF", Some("signal.timer")),
    (libc::SIGPIPE, "SIGPIPE", Some("signal.closed-pipe")),
    (libc::SIGXFSZ, "SIGXFSZ", Some("signal.file-size")),
    (libc::SIGXCPU, "SIGXCPU", Some("signal.other-limit")),
    (libc::SIGSYS, "SIGSYS", Some("signal.bad-call")),
    (libc::SIGHUP, "SIGHUP", None),
    (libc::SIGINT, "SIGINT", None),
    (libc::SIGQUIT, "SIGQUIT", None),
    (libc::SIGKILL, "SIGKILL", None),
    (libc::SIGTERM, "SIGTERM", None),
    (libc::SIGUSR1, "SIGUSR1", None),
    (libc::SIGUSR2, "SIGUSR2", None),
];

/// `OPEN_MAX` on macOS, whose older versions refuse more.
const WANTED_OPEN_FILES: libc::rlim_t = 10_240;

/// How many files spar may have open, once it has asked for more. macOS starts it with 256.
pub static OPEN_FILES: LazyLock<libc::rlim_t> = LazyLock::new(|| {
    // SAFETY: the limit is plain data, and valid for the length of each call.
    unsafe {
        let mut limit: libc::rlimit = std::mem::zeroed();
        libc::getrlimit(libc::RLIMIT_NOFILE, &mut limit);
        let rlim_cur = WANTED_OPEN_FILES.clamp(limit.rlim_cur, limit.rlim_max);
        let is_set = libc::setrlimit(libc::RLIMIT_NOFILE, &libc::rlimit { rlim_cur, ..limit }) == 0;
        if is_set { rlim_cur } else { limit.rlim_cur }
    }
});

/// A process group, named by its leader.
pub struct Family(u32);

pub fn spawn(command: &mut Command) -> io::Result<(Child, Family)> {
    static NO_CORE_FILES: Once = Once::new();
    LazyLock::force(&OPEN_FILES);
    // Children inherit this. Dumping a 200 MB stack would take longer than the case.
    // SAFETY: the limit is a valid struct for the length of the call.
    NO_CORE_FILES.call_once(|| unsafe {
        libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
    });
    let child = reaper::spawn(command)?;
    let family = Family(child.id());
    Ok((child, family))
}

/// Gives the command's main thread this much stack, or the most that the system allows.
pub fn set_stack(command: &mut Command, bytes: u64) {
    // SAFETY: the limit is plain data, and both calls are allowed after a fork.
    unsafe {
        command.pre_exec(move || {
            let mut limit: libc::rlimit = std::mem::zeroed();
            libc::getrlimit(libc::RLIMIT_STACK, &mut limit);
            limit.rlim_cur = limit.rlim_max.min(bytes as libc::rlim_t);
            libc::setrlimit(libc::RLIMIT_STACK, &limit);
            Ok(())
        });
    }
}

/// Leaves the process unreaped, so that its id cannot be reused before its group is killed.
pub fn has_exited(child: &mut Child) -> bool {
    // SAFETY: `siginfo_t` is plain data, and waitid only fills it.
    unsafe {
        let mut info: libc::siginfo_t = std::mem::zeroed();
        let options = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
        // macOS also answers for a child that is only stopped.
        libc::waitid(libc::P_PID, child.id(), &mut info, options) != 0
            || matches!(info.si_code, libc::CLD_EXITED | libc::CLD_KILLED | libc::CLD_DUMPED)
    }
}

/// Kills the group and reaps its leader. Gives its wait status, its CPU time and its `ru_maxrss`.
pub fn reap(family: &Family) -> (i32, Duration, u64) {
    let (leader, mut status) = (family.0 as libc::pid_t, 0);
    // SAFETY: the leader is our unreaped child, so the ids are still ours; `rusage` is plain data.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::kill(-leader, libc::SIGKILL);
        libc::kill(leader, libc::SIGKILL);
        reaper::forget(leader);
        while libc::wait4(leader, &mut status, 0, &mut usage) < 0
            && io::Error::last_os_error().kind() == io::ErrorKind::Interrupted
        {}
        usage
    };
    let span = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    (status, span(usage.ru_utime) + span(usage.ru_stime), usage.ru_maxrss as u64)
}

pub fn ending(status: i32) -> Ending {
    if libc::WIFEXITED(status) {
        return Ending::Exited(libc::WEXITSTATUS(status));
    }
    match libc::WTERMSIG(status) {
        libc::SIGSEGV | libc::SIGBUS => Ending::Crashed(say!("run.bad-access")),
        libc::SIGABRT => Ending::Crashed(say!("run.aborted")),
        libc::SIGILL | libc::SIGTRAP => Ending::Crashed(say!("run.illegal-instruction")),
        libc::SIGFPE => Ending::Crashed(say!("run.arithmetic-fault")),
        other => {
            let known = SIGNALS.iter().find(|(number, ..)| *number == other);
            let named = |(_, name, cause): &(i32, &str, Option<&str>)| {
                say!("signal.named", name, cause = cause.map(Message::new))
            };
            Ending::Signalled(known.map_or_else(|| say!("signal.numbered", number = other), named))
        }
    }
}

/// Unix terminals need no switch.
pub fn enable_ansi() -> bool {
    true
}

pub fn terminal_width() -> Option<usize> {
    [libc::STDOUT_FILENO, libc::STDERR_FILENO].into_iter().find_map(|descriptor| {
        // SAFETY: `winsize` is plain data, and TIOCGWINSZ only fills it.
        unsafe {
            let mut size: libc::winsize = std::mem::zeroed();
            let known =
                libc::ioctl(descriptor, libc::TIOCGWINSZ, &mut size) == 0 && size.ws_col > 0;
            known.then_some(size.ws_col as usize)
        }
    })
}
