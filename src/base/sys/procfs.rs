//! What Linux's /proc says of a process and of those that it started.

use super::child::Usage;
use super::unix::Family;
use std::fs;
use std::path::Path;
use std::process::Child;
use std::time::{Duration, Instant};

/// Adding up the pages takes time in step with the memory, so it gets only a share of the time.
const REST_PER_COUNT: u32 = 10;
const LONGEST_REST: Duration = Duration::from_millis(200);

/// The live processes below a child. One that was seen stays known when its parent ends.
#[derive(Default)]
pub struct Descendants {
    /// Each comes after its parent.
    known: Vec<Process>,
    /// The time of ended orphans, which no parent's figures hold.
    departed: Duration,
    next_count: Option<Instant>,
}

impl Descendants {
    /// The CPU time of them all, and the memory that they and the child hold together.
    pub fn survey(&mut self, child: &Child, _: &Family) -> Usage {
        let before = std::mem::take(&mut self.known);
        let family = family_of(child.id(), &before);
        let Some((leader, others)) = family.split_first() else { return Usage::default() };
        let was_orphan = |process: &&Process| {
            process.parent != leader.id && !before.iter().any(|other| other.id == process.parent)
        };
        let ended = before.iter().filter(|old| !others.iter().any(|other| other.is(old)));
        self.departed += ended.filter(was_orphan).map(|orphan| orphan.cpu).sum::<Duration>();
        let cpu = self.departed + leader.reaped + others.iter().map(|other| other.cpu).sum();
        let peaks = others.iter().filter_map(|other| peak_bytes(&other.id.to_string()));
        let mut peak_bytes = peaks.max();
        let has_lasted = others.iter().any(|other| before.iter().any(|old| old.is(other)));
        if has_lasted && self.next_count.is_none_or(|next| next <= Instant::now()) {
            let started = Instant::now();
            peak_bytes = peak_bytes.max(Some(bytes_together(&family)));
            let rest = (started.elapsed() * REST_PER_COUNT).min(LONGEST_REST);
            self.next_count = Some(Instant::now() + rest);
        }
        self.known = others.to_vec();
        Usage { cpu, peak_bytes, ..Usage::default() }
    }

    /// Whether a thread of the child, or of one of them, is ready to run or waits for the disk.
    pub fn is_any_runnable(&self, child: &Child) -> bool {
        let is_runnable = |id| {
            of_each_thread(id, "stat").any(|stat| {
                stat.rsplit_once(") ").is_some_and(|(_, state)| state.starts_with(['R', 'D']))
            })
        };
        // The child is asked again last, since a process that ends meanwhile wakes it.
        is_runnable(child.id())
            || family_of(child.id(), &self.known).iter().rev().any(|one| is_runnable(one.id))
    }

    /// For those that left the process group.
    pub fn kill(&self) {
        for known in &self.known {
            if Process::read(known.id).is_some_and(|now| now.is(known)) {
                // SAFETY: it takes no pointer.
                unsafe { libc::kill(known.id as libc::pid_t, libc::SIGKILL) };
            }
        }
    }
}

#[derive(Clone)]
struct Process {
    id: u32,
    parent: u32,
    started: u64,
    /// The CPU time of the children that it has waited for.
    reaped: Duration,
    /// Its own CPU time, and `reaped`.
    cpu: Duration,
    /// Its virtual and its resident size.
    sizes: (u64, u64),
}

impl Process {
    fn read(id: u32) -> Option<Process> {
        let stat = read(format!("/proc/{id}/stat"))?;
        let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
        // Numbered as in proc_pid_stat(5).
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        // SAFETY: it takes no pointer.
        let ticks_a_second = unsafe { libc::sysconf(libc::_SC_CLK_TCK) }.max(1) as u32;
        let reaped = Duration::from_secs(field(16)? + field(17)?) / ticks_a_second;
        Some(Process {
            id,
            parent: field(4)? as u32,
            started: field(22)?,
            reaped,
            cpu: reaped + cpu_time(id).unwrap_or_default(),
            sizes: (field(23)?, field(24)?),
        })
    }

    /// An id alone may have been given out again.
    fn is(&self, other: &Process) -> bool {
        (self.id, self.started) == (other.id, other.started)
    }
}

/// The leader and all below it. A parent is read first, so a child that it reaps meanwhile is
/// missed once rather than counted twice.
fn family_of(leader: u32, known: &[Process]) -> Vec<Process> {
    let mut family: Vec<Process> = Vec::new();
    let known = known.iter().rev().map(|old| (old.id, Some(old.started)));
    let mut waiting: Vec<_> = known.chain([(leader, None)]).collect();
    while let Some((id, started)) = waiting.pop() {
        if family.iter().any(|seen| seen.id == id) {
            continue;
        }
        let children = of_each_thread(id, "children").collect::<Vec<_>>().join(" ");
        let is_meant = |now: &Process| started.is_none_or(|started| started == now.started);
        if let Some(process) = Process::read(id).filter(is_meant) {
            family.push(process);
            waiting.extend(children.split_whitespace().flat_map(str::parse).map(|id| (id, None)));
        }
    }
    family
}

/// Counts a page that several of them share once, and the files of the first alone.
fn bytes_together(family: &[Process]) -> u64 {
    // Between `vfork` and `exec`, a process shows its parent's very pages as its own.
    let borrows = |one: &Process| {
        family.iter().any(|parent| parent.id == one.parent && parent.sizes == one.sizes)
    };
    let shares = || -> Vec<u64> {
        let share = |one: &Process| {
            let sums = read(format!("/proc/{}/smaps_rollup", one.id))?;
            Some(bytes_at("Pss_Anon:", &sums)? + bytes_at("Pss_Shmem:", &sums)?)
        };
        family.iter().filter(|one| !borrows(one)).map(|one| share(one).unwrap_or(0)).collect()
    };
    // A process that ends during one count leaves its share to those that are read after it.
    let data: u64 = shares().into_iter().zip(shares()).map(|(first, again)| first.min(again)).sum();
    let status = family.first().and_then(|leader| read(format!("/proc/{}/status", leader.id)));
    data + status.and_then(|status| bytes_at("RssFile:", &status)).unwrap_or(0)
}

pub fn cpu_time(id: u32) -> Option<Duration> {
    // SAFETY: both calls only fill the plain data that they are given.
    unsafe {
        let (mut clock, mut time): (libc::clockid_t, libc::timespec) = std::mem::zeroed();
        let known = libc::clock_getcpuclockid(id as libc::pid_t, &mut clock) == 0
            && libc::clock_gettime(clock, &mut time) == 0;
        known.then(|| Duration::new(time.tv_sec as u64, time.tv_nsec as u32))
    }
}

pub fn peak_bytes(process: &str) -> Option<u64> {
    let status = read(format!("/proc/{process}/status"))?;
    // Some sandboxes give only the current size.
    bytes_at("VmHWM:", &status).or_else(|| bytes_at("VmRSS:", &status))
}

/// How many processes the kernel has ended for want of memory since it started.
pub fn evictions() -> Option<u64> {
    number_at("\noom_kill ", &read("/proc/vmstat")?)
}

fn of_each_thread(id: u32, file: &str) -> impl Iterator<Item = String> {
    let threads = fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten();
    threads.filter_map(move |thread| read(thread.path().join(file)))
}

fn bytes_at(label: &str, text: &str) -> Option<u64> {
    Some(number_at(label, text)? * 1024)
}

fn number_at(label: &str, text: &str) -> Option<u64> {
    text.split_once(label)?.1.split_ascii_whitespace().next()?.parse().ok()
}

fn read(path: impl AsRef<Path>) -> Option<String> {
    Some(String::from_utf8_lossy(&fs::read(path).ok()?).into_owned())
}
