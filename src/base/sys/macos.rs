//! Process control on macOS.

use super::child::{Ending, Usage};
use super::unix;
pub use super::unix::{Family, enable_ansi, has_exited, set_stack, spawn, terminal_width};
use crate::model::sorting::Sorting;
use libc::{c_int, pid_t};
use std::process::Child;
use std::time::Duration;

/// `mach_timebase_info_data_t`, which the libc crate has deprecated.
#[repr(C)]
struct Timebase {
    numer: u32,
    denom: u32,
}

unsafe extern "C" {
    fn mach_timebase_info(info: *mut Timebase) -> c_int;
}

pub fn cpu_time(child: &Child) -> Duration {
    figures(child.id() as pid_t)
        .map_or(Duration::ZERO, |own| from_ticks(own.ri_user_time + own.ri_system_time))
}

/// The footprint also counts pages that the system has compressed.
pub fn peak_bytes(child: &Child) -> Option<u64> {
    figures(child.id() as pid_t).map(|own| own.ri_lifetime_max_phys_footprint)
}

/// The other processes of a child's group.
#[derive(Default)]
pub struct Descendants(());

impl Descendants {
    /// The CPU time of them all, and the memory of the largest: a sum would count a page that
    /// forks share once for each.
    pub fn survey(&mut self, child: &Child, _: &Family) -> Usage {
        let (mut ticks, mut peak_bytes) = (0, None);
        for id in group_of(child) {
            let Some(one) = figures(id) else { continue };
            ticks += one.ri_child_user_time + one.ri_child_system_time;
            if id != child.id() as pid_t {
                ticks += one.ri_user_time + one.ri_system_time;
                peak_bytes = peak_bytes.max(Some(one.ri_lifetime_max_phys_footprint));
            }
        }
        Usage { cpu: from_ticks(ticks), peak_bytes, ..Usage::default() }
    }

    /// Whether a thread of the child, or of one of them, is running or ready to.
    pub fn is_any_runnable(&self, child: &Child) -> bool {
        // SAFETY: the call only fills the plain data that it is given, and the flavour matches it.
        group_of(child).into_iter().any(|id| unsafe {
            let mut task: libc::proc_taskinfo = std::mem::zeroed();
            let size = size_of_val(&task) as c_int;
            libc::proc_pidinfo(id, libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), size);
            task.pti_numrunning > 0
        })
    }

    /// They end with the group.
    pub fn kill(&self) {}
}

/// The leader comes first, so a child that it reaps meanwhile is not counted twice.
fn group_of(leader: &Child) -> Vec<pid_t> {
    let (leader, mut ids) = (leader.id() as pid_t, vec![0; 1024]);
    let size = size_of_val(&ids[..]) as c_int;
    // SAFETY: the size given is that of `ids`.
    let count = unsafe { libc::proc_listpgrppids(leader, ids.as_mut_ptr().cast(), size) };
    ids.truncate(count.max(0) as usize);
    ids.order_by_key(|id| (*id != leader, *id));
    ids
}

fn figures(id: pid_t) -> Option<libc::rusage_info_v4> {
    // SAFETY: the call only fills the plain data that it is given, and the flavour matches it.
    unsafe {
        let mut info: libc::rusage_info_v4 = std::mem::zeroed();
        let failure = libc::proc_pid_rusage(id, libc::RUSAGE_INFO_V4, (&raw mut info).cast());
        (failure == 0).then_some(info)
    }
}

/// Mach ticks are nanoseconds on Intel, but not on Apple silicon.
fn from_ticks(ticks: u64) -> Duration {
    let mut timebase = Timebase { numer: 1, denom: 1 };
    // SAFETY: the call only fills the plain data that it is given.
    unsafe { mach_timebase_info(&mut timebase) };
    let nanos = u128::from(ticks) * u128::from(timebase.numer) / u128::from(timebase.denom.max(1));
    Duration::from_nanos(nanos as u64)
}

/// This system's allocator is left to itself.
pub fn release_memory() {}

pub fn end(_: &mut Child, family: &Family) -> (Ending, Usage) {
    // Here `ru_maxrss` is in bytes.
    let (status, cpu, peak_bytes) = unix::reap(family);
    (unix::ending(status), Usage { cpu, peak_bytes: Some(peak_bytes), ..Usage::default() })
}
