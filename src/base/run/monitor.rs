//! Decides when a running case has gone past a limit.

use super::budget::ChildClock;
use super::protocol::{self, Frame};
use super::{Observation, Request};
use crate::model::problem::MEGABYTE;
use crate::model::verdict::Verdict;
use std::time::Duration;

/// How long a driver may take to greet. A virus scanner can hold a new program for seconds.
pub const START_PATIENCE: Duration = Duration::from_secs(120);
/// A case that waits this many times as long as it works is making no progress.
const WAITING_PER_WORK: u32 = 30;

/// CPU time decides, so that a busy machine changes no verdict. The wall clock only finds a
/// case that waits instead of working.
pub struct Monitor {
    limit: Duration,
    /// The limit, and room for decoding the input and encoding the answer.
    allowance: Duration,
    cpu_at_start: Duration,
    /// The child's waiting and the case's CPU time when the case was last seen to make progress.
    progress: (Duration, Duration),
}

impl Monitor {
    /// `runtime_time` is what the runtime's own threads may use beside the case.
    pub fn new(
        request: &Request,
        runtime_time: Duration,
        cpu_at_start: Duration,
        clock: &ChildClock,
    ) -> Monitor {
        let limit = request.time_limit;
        let decoding = Duration::from_nanos(300 * request.input.len() as u64);
        let allowance = limit + limit / 8 + Duration::from_millis(100) + decoding + runtime_time;
        Monitor { limit, allowance, cpu_at_start, progress: (clock.waited, Duration::ZERO) }
    }

    pub fn spent(&self, cpu: Duration) -> Duration {
        cpu.saturating_sub(self.cpu_at_start)
    }

    pub fn check(&mut self, cpu: Duration, clock: &ChildClock) -> Option<Observation> {
        let (spent, waited) = (self.spent(cpu), clock.waited - self.progress.0);
        if spent > self.progress.1 + Duration::from_millis(10) + waited / WAITING_PER_WORK {
            self.progress = (clock.waited, spent);
        }
        if spent > self.allowance {
            return Some(too_slow(self.limit, spent));
        }
        (waited > self.limit + Duration::from_secs(2)).then(|| {
            let seconds = waited.as_secs_f64();
            let message = say!("run.waited", seconds = format!("{:.1}", seconds));
            Observation::failed(Verdict::TimeLimit, message, spent)
        })
    }
}

pub fn too_slow(limit: Duration, spent: Duration) -> Observation {
    let message = say!("run.time-limit", milliseconds = limit.as_millis());
    Observation::failed(Verdict::TimeLimit, message, spent)
}

/// What a driver has said of its own memory and time.
#[derive(Clone, Copy, Default)]
pub struct Footprint {
    interpreter: u64,
    peak: Option<u64>,
    /// A program's CPU time, without that of the runtime's own threads.
    pub time: Option<Duration>,
}

impl Footprint {
    /// Keeps a figure, and gives any other frame back.
    pub fn sift(&mut self, frame: Frame) -> Option<Frame> {
        match frame.kind {
            protocol::INTERPRETER => self.interpreter = frame.payload.parse().unwrap_or_default(),
            protocol::PEAK => self.peak = self.peak.max(frame.payload.parse().ok()),
            protocol::SPENT => self.time = frame.payload.parse().ok().map(Duration::from_nanos),
            _ => return Some(frame),
        }
        None
    }

    /// The solution's part of the peak. `measured` is the system's figure.
    pub fn of_solution(&self, measured: Option<u64>) -> Option<u64> {
        Some(measured.max(self.peak)?.saturating_sub(self.interpreter))
    }
}

pub fn check_memory(peak_bytes: Option<u64>, limit: u64) -> Option<Observation> {
    peak_bytes.filter(|peak| *peak > limit).map(|_| {
        let message = say!("run.memory-limit", megabytes = limit / MEGABYTE);
        Observation {
            peak_bytes,
            ..Observation::failed(Verdict::MemoryLimit, message, Duration::ZERO)
        }
    })
}

pub fn check_output(bytes: usize, limit_megabytes: u64) -> Option<Observation> {
    (bytes as u64 > limit_megabytes * MEGABYTE).then(|| {
        let message = say!("run.output-limit", limit_megabytes);
        Observation::failed(Verdict::OutputLimit, message, Duration::ZERO)
    })
}
