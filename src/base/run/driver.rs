//! One running driver of a function or a class, and one exchange of cases with it.

use super::budget::TICK;
use super::budget::{Budget, ChildClock};
use super::drain::{CLOSING_PATIENCE, Drain, read_some};
use super::monitor::{self, Footprint, Monitor, START_PATIENCE};
use super::protocol::{self, Frame};
use super::remarks::Remarks;
use super::{Observation, Request, crash};
use crate::language::Launch;
use crate::model::refusal::Refusal;
use crate::model::solution::Language;
use crate::sys::child::{Child, Usage, patiently};
use crate::sys::scratch::Scratch;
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
    _folder: Scratch,
    requests: Arc<ChildStdin>,
    replies: Receiver<Vec<Frame>>,
    prints: Drain,
    memory_limit: u64,
    footprint: Footprint,
    clock: ChildClock,
    /// The CPU time in all, and that of its children, up to the last answer.
    timed: (Duration, Duration),
    /// Its answers' times already hold those of its children.
    pub times_children: bool,
    language: Language,
    runtime_time: Duration,
    /// It belongs to the next outcome.
    thread_crash: Option<Frame>,
    loaded: bool,
    /// How many cases it has safely answered.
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
        let began = Instant::now();
        let (mut command, folder) = (launch.command(), Scratch::inside(&launch.folder)?);
        command.current_dir(folder.path());
        let mut child = Child::spawn(
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()),
        )?;
        let (Some(requests), Some(stdout), stderr) = child.take_pipes() else {
            return Err(io::Error::from(io::ErrorKind::BrokenPipe).into());
        };
        let (sender, replies) = mpsc::channel();
        let prints = Drain::of_prints(stderr, remarks)?;
        let remarks = remarks.clone();
        thread::Builder::new().spawn(move || read_frames(stdout, &sender, &remarks))?;
        let requests = Arc::new(requests);
        let mut driver = Driver {
            child,
            _folder: folder,
            requests,
            replies,
            prints,
            memory_limit,
            footprint: Footprint::default(),
            clock: ChildClock::new(),
            timed: Default::default(),
            times_children: false,
            language: launch.language,
            runtime_time: launch.runtime_time,
            thread_crash: None,
            loaded: false,
            served: 0,
        };
        match driver.await_frames(START_PATIENCE) {
            Some(_greeting) => {
                driver.clock.note_start(began.elapsed());
                Ok(driver)
            }
            None => Err(crash::never_started(&driver.finish())),
        }
    }

    /// Ends the process and gives what it printed.
    pub fn finish(&mut self) -> String {
        self.child.end();
        self.prints.finish().into_text()
    }

    /// Has the file loaded anew before the next case.
    pub fn reload(&self) {
        // A failed write means that the driver has died, which the next exchange reports.
        let _ = (&*self.requests).write_all(b"\n");
    }

    /// Sends all the requests, and appends an observation for each that is safely answered.
    pub fn exchange(
        &mut self,
        requests: &[Request],
        seen: &mut Vec<Observation>,
        budget: &Budget,
    ) -> Result<Option<Halt>, Refusal> {
        self.clock.resume();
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
            let before = (self.loaded, seen.len());
            halt = self.take(frames, &requests[seen.len() - first..], seen)?;
            monitor = monitor.filter(|_| before == (self.loaded, seen.len()));
            let running = requests.get(seen.len() - first);
            if halt.is_none() && running.is_some() && last_reading.elapsed() < TICK {
                continue;
            }
            let usage = self.child.usage();
            last_reading = Instant::now();
            self.clock.charge_work(budget, usage.cpu);
            let peak_bytes = self.footprint.of_solution(usage.peak_bytes);
            let late = self.add_children_time(usage, &mut seen[safe..], &requests[safe - first..]);
            let printed = self.prints.so_far().total - printed_before;
            let excess = monitor::check_memory(peak_bytes, self.memory_limit)
                .or_else(|| monitor::check_output(printed, PRINT_LIMIT_MB))
                .or(late);
            if let Some(excess) = excess {
                seen.truncate(safe);
                return Ok(Some(self.halt(excess)));
            }
            for observation in &mut seen[safe..] {
                observation.peak_bytes = peak_bytes;
            }
            let is_between_cases = seen.len() > safe;
            self.served += seen.len() - safe;
            safe = seen.len();
            if let (None, Some(running)) = (&halt, running) {
                self.clock.charge_sleep(budget, &self.child);
                let late = monitor
                    .get_or_insert_with(|| {
                        Monitor::new(running, self.runtime_time, usage.cpu, &self.clock)
                    })
                    .check(usage.cpu, &self.clock);
                let must_stop = budget.is_overdrawn() || is_between_cases && budget.is_spent();
                halt = late.map(|late| self.halt(late)).or(must_stop.then_some(Halt::BudgetSpent));
            }
        }
        Ok(halt)
    }

    /// A driver times only itself. What its children used since the last answer is shared among
    /// the new ones, and may make the first of them late.
    fn add_children_time(
        &mut self,
        usage: Usage,
        answers: &mut [Observation],
        requests: &[Request],
    ) -> Option<Observation> {
        if self.times_children || self.loaded && answers.is_empty() {
            return None;
        }
        let (all, children) = std::mem::replace(&mut self.timed, (usage.cpu, usage.children_cpu));
        // Behind a launcher, as in a virtual environment on Windows, the driver is a child itself.
        let own = answers.iter().map(|answer| answer.time).sum::<Duration>();
        let untimed = (usage.children_cpu - children).min(usage.cpu.saturating_sub(all + own));
        let share = untimed.checked_div(answers.len() as u32)?;
        answers.iter_mut().for_each(|answer| answer.time += share);
        let (time, limit) = (answers[0].time, requests[0].time_limit);
        (time > limit).then(|| monitor::too_slow(limit, time))
    }

    /// The frames of the next tick, or `None` once the process has ended and all are read.
    fn receive(&mut self) -> Option<Vec<Frame>> {
        match self.replies.recv_timeout(TICK) {
            Ok(frames) => Some(frames),
            Err(RecvTimeoutError::Timeout) if !self.child.has_exited() => Some(Vec::new()),
            Err(RecvTimeoutError::Timeout) => {
                // Replies may still be in the pipe, which closes once the whole group is gone.
                self.child.end();
                self.await_frames(CLOSING_PATIENCE)
            }
            // A solution that only closed the pipe stays under its limits.
            Err(RecvTimeoutError::Disconnected) => (!self.child.exits_within(TICK)).then(Vec::new),
        }
    }

    fn await_frames(&self, patience: Duration) -> Option<Vec<Frame>> {
        patiently(patience, |wait| match self.replies.recv_timeout(wait) {
            Err(RecvTimeoutError::Timeout) => None,
            received => Some(received.ok()),
        })?
    }

    fn take(
        &mut self,
        frames: Vec<Frame>,
        waiting: &[Request],
        seen: &mut Vec<Observation>,
    ) -> Result<Option<Halt>, Refusal> {
        let mut waiting = waiting.iter();
        for frame in frames {
            let Some(frame) = self.footprint.sift(frame) else { continue };
            match frame.kind {
                protocol::LOADED if !self.loaded => self.loaded = true,
                _ if frame.is_thread_crash() => drop(self.thread_crash.get_or_insert(frame)),
                _ => {
                    let Some(request) = waiting.next() else { break };
                    let is_garbled = frame.kind == protocol::GARBLED;
                    let observation = frame.observe()?.after(self.thread_crash.take());
                    if observation.time > request.time_limit {
                        return Ok(Some(
                            self.halt(monitor::too_slow(request.time_limit, observation.time)),
                        ));
                    }
                    if !self.loaded || is_garbled || observation.met_limit() {
                        return Ok(Some(self.halt(observation)));
                    }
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
        let (ending, usage) = self.child.end();
        self.clock.charge_work(budget, usage.cpu);
        let mut printed = self.finish();
        let time = monitor.map_or(Duration::ZERO, |monitor| monitor.spent(usage.cpu));
        let observation = crash::explain(self.language, &ending, &mut printed, time, false)?;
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
