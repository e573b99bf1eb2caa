//! One running driver of a function or a class, and one exchange of cases with it.

use super::budget::{Budget, Tab};
use super::monitor::{self, Monitor, START_PATIENCE, TICK};
use super::protocol::{self, Frame};
use super::remarks::Remarks;
use super::tape::{Tape, read_some};
use super::{Observation, Request, crash};
use crate::language::{Launch, Refusal};
use crate::sys::child::Child;
use std::io::{self, Write};
use std::process::{ChildStdin, ChildStdout, Stdio};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

const PRINT_LIMIT_MB: u64 = 8;
/// Every system's pipe takes this much without blocking.
const SAFE_WRITE_BYTES: usize = 2048;

pub struct Driver {
    child: Child,
    requests: Arc<ChildStdin>,
    replies: Receiver<Vec<Frame>>,
    prints: Tape,
    memory_limit: u64,
    tab: Tab,
    loaded: bool,
    pub served: usize,
}

/// Why an exchange ended early. The process is of no more use afterwards.
pub enum Halt {
    /// A limit or a death, which may not be the fault of the next unanswered case.
    Suspect(Observation),
    /// The file failed while it was loaded, and would do so for every case.
    Unloadable(Observation),
    BudgetSpent,
}

impl Driver {
    pub fn start(launch: &Launch, memory_limit: u64, remarks: &Remarks) -> Result<Driver, Refusal> {
        let mut command = launch.command();
        let mut child = Child::spawn(
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()),
        )?;
        let (Some(requests), Some(stdout), stderr) = child.take_pipes() else {
            return Err(io::Error::from(io::ErrorKind::BrokenPipe).into());
        };
        let (sender, replies) = mpsc::channel();
        let prints = Tape::of_prints(stderr, remarks)?;
        let remarks = remarks.clone();
        thread::Builder::new().spawn(move || read_frames(stdout, &sender, &remarks))?;
        let requests = Arc::new(requests);
        let mut driver = Driver {
            child,
            requests,
            replies,
            prints,
            memory_limit,
            tab: Tab::new(),
            loaded: false,
            served: 0,
        };
        match driver.replies.recv_timeout(START_PATIENCE) {
            Ok(_greeting) => Ok(driver),
            Err(_) => Err(crash::never_started(&driver.finish())),
        }
    }

    /// Ends the process and gives what it printed.
    pub fn finish(&mut self) -> String {
        self.child.end();
        self.prints.finish().into_text()
    }

    /// Sends all the requests, and appends an observation for each that is safely answered.
    pub fn exchange(
        &mut self,
        requests: &[Request],
        seen: &mut Vec<Observation>,
        budget: &Budget,
    ) -> Result<Option<Halt>, Refusal> {
        self.tab.resume();
        let printed_before = if self.served == 0 { 0 } else { self.prints.so_far().total };
        self.send(requests)?;
        let first = seen.len();
        // An answer is safe once a reading of the peak memory has covered it.
        let mut safe = first;
        let (mut monitor, mut last_reading) = (None, Instant::now());
        let mut halt = None;
        while halt.is_none() && safe < first + requests.len() {
            let Some(frames) = self.receive() else {
                seen.truncate(safe);
                return self.explain_death(monitor.as_ref(), budget).map(Some);
            };
            if !frames.is_empty() {
                monitor = None;
                halt = self.take(frames, &requests[seen.len() - first..], seen)?;
            }
            let running = requests.get(seen.len() - first);
            if halt.is_none() && running.is_some() && last_reading.elapsed() < TICK {
                continue;
            }
            let usage = self.child.usage();
            last_reading = Instant::now();
            self.tab.charge(budget, &self.child, usage.cpu);
            let excess = monitor::check_memory(usage.peak_bytes, self.memory_limit).or_else(|| {
                monitor::check_output(self.prints.so_far().total - printed_before, PRINT_LIMIT_MB)
            });
            if let Some(excess) = excess {
                seen.truncate(safe);
                return Ok(Some(self.halt(excess)));
            }
            for observation in &mut seen[safe..] {
                observation.peak_bytes = usage.peak_bytes;
            }
            let is_between_cases = seen.len() > safe;
            safe = seen.len();
            if let (None, Some(running)) = (&halt, running) {
                let late = monitor
                    .get_or_insert_with(|| Monitor::new(running, usage.cpu))
                    .check(usage.cpu, &self.child);
                let must_stop = budget.is_overdrawn() || is_between_cases && budget.is_spent();
                halt = late.map(|late| self.halt(late)).or(must_stop.then_some(Halt::BudgetSpent));
            }
        }
        Ok(halt)
    }

    /// The frames of the next tick, or `None` once no more can come.
    fn receive(&mut self) -> Option<Vec<Frame>> {
        match self.replies.recv_timeout(TICK) {
            Err(RecvTimeoutError::Timeout) if !self.child.has_exited() => Some(Vec::new()),
            Err(RecvTimeoutError::Timeout) => {
                // Replies may still be in the pipe, which closes once the whole group is gone.
                self.child.end();
                self.replies.recv_timeout(Duration::from_secs(10)).ok()
            }
            received => received.ok(),
        }
    }

    fn take(
        &mut self,
        frames: Vec<Frame>,
        waiting: &[Request],
        seen: &mut Vec<Observation>,
    ) -> Result<Option<Halt>, Refusal> {
        let mut waiting = waiting.iter();
        for frame in frames {
            match frame.kind {
                protocol::LOADED if !self.loaded => self.loaded = true,
                _ => {
                    let Some(request) = waiting.next() else { break };
                    let observation = frame.observe()?;
                    if observation.time > request.time_limit {
                        return Ok(Some(
                            self.halt(monitor::too_slow(request.time_limit, observation.time)),
                        ));
                    }
                    if !self.loaded || observation.met_limit() {
                        return Ok(Some(self.halt(observation)));
                    }
                    self.served += 1;
                    seen.push(observation);
                }
            }
        }
        Ok(None)
    }

    fn halt(&mut self, mut observation: Observation) -> Halt {
        observation.printed += &self.finish();
        if self.loaded { Halt::Suspect(observation) } else { Halt::Unloadable(observation) }
    }

    fn explain_death(
        &mut self,
        monitor: Option<&Monitor>,
        budget: &Budget,
    ) -> Result<Halt, Refusal> {
        // The pipe closes a moment before the process is gone, and killing it would hide how it ended.
        let closed = Instant::now();
        while !self.child.has_exited() && closed.elapsed() < Duration::from_secs(10) {
            thread::sleep(TICK / 25);
        }
        let (ending, usage) = self.child.end();
        self.tab.resume();
        self.tab.charge(budget, &self.child, usage.cpu);
        let mut printed = self.finish();
        let time = monitor.map_or(Duration::ZERO, |monitor| monitor.spent(usage.cpu));
        let observation = crash::explain(&ending, &mut printed, time, false)?;
        let observation = Observation { printed, ..observation };
        Ok(if self.loaded { Halt::Suspect(observation) } else { Halt::Unloadable(observation) })
    }

    /// A large batch is written from a thread: the driver answers as it reads, and may hang.
    fn send(&self, requests: &[Request]) -> io::Result<()> {
        let mut lines = Vec::new();
        for request in requests {
            lines.extend_from_slice(request.input.as_bytes());
            lines.push(b'\n');
        }
        let (pipe, is_small) = (Arc::clone(&self.requests), lines.len() <= SAFE_WRITE_BYTES);
        // A failed write means that the driver has died, which the reading side reports.
        let write = move || drop((&*pipe).write_all(&lines));
        if is_small {
            write();
            return Ok(());
        }
        thread::Builder::new().spawn(write).map(drop)
    }
}

/// Sends an empty batch for the greeting, then the frames of each read.
fn read_frames(mut pipe: ChildStdout, sender: &Sender<Vec<Frame>>, remarks: &Remarks) {
    let (mut buffer, mut unread, mut greeted) = (vec![0; 1 << 16], Vec::new(), false);
    while let Some(length) = read_some(&mut pipe, &mut buffer) {
        unread.extend_from_slice(&buffer[..length]);
        let mut used = 0;
        if !greeted {
            let Some((start, _)) = protocol::find_greeting(&unread) else { continue };
            (used, greeted) = (start + protocol::GREETING_LENGTH, sender.send(Vec::new()).is_ok());
        }
        let mut frames = Vec::new();
        while let Some((frame, length)) = Frame::read(&unread[used..]) {
            frames.extend(remarks.sift(frame));
            used += length;
        }
        if used > 0 {
            unread = unread.split_off(used);
        }
        if !frames.is_empty() && sender.send(frames).is_err() {
            return;
        }
    }
}
