//! Process control on Linux.

use super::child::{Ending, Usage};
pub use super::procfs::Descendants;
pub use super::unix::{Family, enable_ansi, has_exited, set_stack, terminal_width};
use super::{procfs, unix};
use std::io;
use std::process::{Child, Command};
use std::sync::LazyLock;
use std::time::Duration;

static EARLIER_EVICTIONS: LazyLock<Option<u64>> = LazyLock::new(procfs::evictions);

pub fn spawn(command: &mut Command) -> io::Result<(Child, Family)> {
    LazyLock::force(&EARLIER_EVICTIONS);
    unix::spawn(command)
}

pub fn cpu_time(child: &Child) -> Duration {
    procfs::cpu_time(child.id()).unwrap_or_default()
}

pub fn peak_bytes(child: &Child) -> Option<u64> {
    procfs::peak_bytes(&child.id().to_string())
}

pub fn end(child: &mut Child, family: &Family) -> (Ending, Usage) {
    let had_exited = has_exited(child);
    let (status, cpu, max_kilobytes) = unix::reap(family);
    let was_killed =
        had_exited && libc::WIFSIGNALED(status) && libc::WTERMSIG(status) == libc::SIGKILL;
    let is_evicted = was_killed && procfs::evictions() > *EARLIER_EVICTIONS;
    // `ru_maxrss` starts at the parent's size, so it is the child's own only above that.
    let own = procfs::peak_bytes("self").unwrap_or(u64::MAX);
    let peak_bytes = Some(max_kilobytes * 1024).filter(|peak| *peak > own);
    let ending = if is_evicted { Ending::Evicted } else { unix::ending(status) };
    (ending, Usage { cpu, peak_bytes, ..Usage::default() })
}

/// glibc keeps what each thread frees, so the peaks of different problems would add up.
pub fn release_memory() {
    // SAFETY: they take no pointer, and touch only free memory.
    #[cfg(target_env = "gnu")]
    unsafe {
        // Unless they are fixed, these grow with the largest block, and a thread keeps up to 64 MB.
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 << 20);
        libc::malloc_trim(0);
    }
}
