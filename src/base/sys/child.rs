//! A child process that can be measured, and that never outlives spar.

use super::os;
use crate::model::message::Message;
use std::io::{self, Read};
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

/// How often a child's own children are looked for. A brief child is never asked.
const SURVEY_GAP: Duration = Duration::from_millis(4);
/// The step in which the system counts CPU time.
pub const CPU_TICK: Duration = Duration::from_micros(if cfg!(windows) { 15_625 } else { 0 });
pub const TOOL_MEMORY_GB: u64 = 2;

/// What a process has used, with all the processes that it started.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// The part of `cpu` that those others used.
    pub children_cpu: Duration,
    /// The most resident memory so far, where the system can tell.
    pub peak_bytes: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Exited(i32),
    /// Ended by its own fault, such as a bad memory access.
    Crashed(Message),
    /// Ended by a signal. The system does not say who sent it.
    #[cfg_attr(windows, allow(dead_code))]
    Signalled(Message),
    /// Ended by the system, for want of memory.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    Evicted,
}

/// Dropping it ends the process and everything that the process started.
pub struct Child {
    process: std::process::Child,
    family: os::Family,
    descendants: os::Descendants,
    /// When they were last surveyed, and the most that any survey found.
    survey: (Instant, Usage),
    end: Option<(Ending, Usage)>,
}

impl Child {
    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        let (process, family) = os::spawn(command)?;
        let (descendants, survey) = (Default::default(), (Instant::now(), Usage::default()));
        Ok(Child { process, family, descendants, survey, end: None })
    }

    pub fn take_pipes(&mut self) -> (Option<ChildStdin>, Option<ChildStdout>, Option<ChildStderr>) {
        (self.process.stdin.take(), self.process.stdout.take(), self.process.stderr.take())
    }

    pub fn usage(&mut self) -> Usage {
        if let Some((_, usage)) = self.end {
            return usage;
        }
        let others = self.survey();
        let peak_bytes = os::peak_bytes(&self.process).max(others.peak_bytes);
        Usage { cpu: os::cpu_time(&self.process) + others.cpu, peak_bytes, ..others }
    }

    /// Whether it, or a process of its, only lacks a core. Where the system does not say, false.
    pub fn is_starved(&self) -> bool {
        self.end.is_none() && self.descendants.is_any_runnable(&self.process)
    }

    pub fn has_exited(&mut self) -> bool {
        self.end.is_some() || os::has_exited(&mut self.process)
    }

    /// For a child whose pipes have closed, which happens a moment before it is gone.
    pub fn exits_within(&mut self, time: Duration) -> bool {
        let (started, mut nap) = (Instant::now(), Duration::from_micros(50));
        while !self.has_exited() && started.elapsed() < time {
            thread::sleep(nap);
            nap += nap / 2;
        }
        self.has_exited()
    }

    /// Kills whatever still runs, and says how the process ended.
    pub fn end(&mut self) -> (Ending, Usage) {
        if let Some(end) = &self.end {
            return end.clone();
        }
        // A child that was never measured may be another spar, whose reaper must outlive it.
        let surveyed =
            if self.survey.1.peak_bytes.is_some() { self.survey_now() } else { self.survey.1 };
        let own = os::cpu_time(&self.process);
        self.descendants.kill();
        // The system's last figure may or may not hold the children that the process waited for.
        let (ending, last) = os::end(&mut self.process, &self.family);
        let usage = Usage {
            cpu: last.cpu.max(own + surveyed.cpu),
            peak_bytes: last.peak_bytes.max(surveyed.peak_bytes),
            ..surveyed
        };
        self.end.insert((ending, usage)).clone()
    }

    fn survey(&mut self) -> Usage {
        if self.survey.0.elapsed() >= SURVEY_GAP { self.survey_now() } else { self.survey.1 }
    }

    fn survey_now(&mut self) -> Usage {
        let (most, found) = (self.survey.1, self.descendants.survey(&self.process, &self.family));
        let (cpu, peak_bytes) = (most.cpu.max(found.cpu), most.peak_bytes.max(found.peak_bytes));
        self.survey = (Instant::now(), Usage { cpu, children_cpu: cpu, peak_bytes });
        self.survey.1
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.end();
    }
}

/// A pipe that only the children that are given its ends will hold.
pub fn pipe() -> io::Result<(io::PipeReader, io::PipeWriter)> {
    #[cfg(unix)]
    let _starting = super::reaper::starting();
    io::pipe()
}

/// How many workers can each hold the pipes of a few children, under the limit of open files.
pub fn most_workers() -> usize {
    #[cfg(unix)]
    return (*super::unix::OPEN_FILES / 32).max(1) as usize;
    #[cfg(windows)]
    usize::MAX
}

/// Gives `attempt` a short time to wait, again and again, until it has a result. Counting the
/// attempts leaves out the time that spar is stopped, or that a laptop sleeps.
pub fn patiently<T>(
    patience: Duration,
    mut attempt: impl FnMut(Duration) -> Option<T>,
) -> Option<T> {
    const WAIT: Duration = Duration::from_millis(50);
    (0..=patience.as_millis() / WAIT.as_millis()).find_map(|_| attempt(WAIT))
}

pub struct Captured {
    pub succeeded: bool,
    pub stdout: String,
    pub stderr: String,
}

/// Runs a tool to its end. Past `patience` it is killed, with an error of kind `TimedOut`, and past
/// `TOOL_MEMORY_GB` with one of kind `OutOfMemory`.
pub fn capture(command: &mut Command, patience: Duration) -> io::Result<Captured> {
    let mut child =
        Child::spawn(command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()))?;
    let (_, stdout, stderr) = child.take_pipes();
    let (stdout, stderr) = (drain(stdout)?, drain(stderr)?);
    let mut texts = Vec::new();
    let ended = patiently(patience, |wait| {
        while let Some(pipe) = [&stdout, &stderr].get(texts.len())
            && let Ok(text) = pipe.recv_timeout(wait)
        {
            texts.push(text);
        }
        if texts.len() == 2 && child.exits_within(wait) {
            return Some(Ok(()));
        }
        // Something that the tool left behind may be holding a pipe open.
        if child.has_exited() {
            child.end();
        }
        let is_bloated = child.usage().peak_bytes > Some(TOOL_MEMORY_GB << 30);
        is_bloated.then_some(Err(io::ErrorKind::OutOfMemory))
    });
    ended.unwrap_or(Err(io::ErrorKind::TimedOut))?;
    let [stdout, stderr] = texts.try_into().unwrap_or_default();
    Ok(Captured { succeeded: child.end().0 == Ending::Exited(0), stdout, stderr })
}

fn drain(pipe: Option<impl Read + Send + 'static>) -> io::Result<mpsc::Receiver<String>> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let mut bytes = Vec::new();
        let _ = pipe.map(|mut pipe| pipe.read_to_end(&mut bytes));
        let _ = sender.send(String::from_utf8_lossy(&bytes).into_owned());
    })?;
    Ok(receiver)
}
