//! A file and inputs in, observations out. Nothing here knows the right answer.

mod budget;
mod build;
mod cores;
mod crash;
mod dialogue;
mod drain;
mod driver;
mod functions;
mod lanes;
mod monitor;
mod programs;
pub mod protocol;
mod remarks;
mod runner;
mod standalone;

pub use budget::Budget;
pub use build::{Build, Builder};
pub use cores::Cores;
pub use monitor::too_slow;
pub use remarks::Remarks;
pub use runner::Runner;
pub use standalone::SEEDS;

use crate::model::message::Message;
use crate::model::verdict::Verdict;
use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    /// As `protocol::pack_input` writes it.
    pub input: &'a str,
    /// CPU time, with the language's factor applied.
    pub time_limit: Duration,
    pub start: Start,
}

/// What a case may share with those before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Start {
    Shared,
    /// None of the file's state. It gets a process of its own unless it is plainly quick without.
    Clean,
    /// Nothing: it gets a process of its own.
    Alone,
}

/// On a longer input, or for a file with a slower case, a start costs little beside the work.
const MOST_QUICK_BYTES: usize = 256 << 10;
const QUICK_CASE: Duration = Duration::from_millis(60);
/// What a case gets in a warm process, when it could have had its own.
const WARM_TIME: Duration = Duration::from_millis(250);

impl Request<'_> {
    /// `slowest` is the file's longest case so far.
    fn is_likely_quick(&self, slowest: Duration) -> bool {
        self.start != Start::Alone && self.input.len() <= MOST_QUICK_BYTES && slowest < QUICK_CASE
    }
}

/// What becomes of a case that runs out of time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lateness {
    /// It would be a verdict, so it must happen again in a fresh process and without extra checks.
    Confirmed,
    /// The file is meant to be slow, so it runs without extra checks from the start.
    Expected,
    /// Nothing rests on it but a missing answer.
    Tolerated,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// As `protocol::unpack_answer` reads it.
    Answer(String),
    /// A limit, a crash, or a returned value that cannot be an answer.
    Failed(Verdict, Message),
}

#[derive(Clone, Debug)]
pub struct Observation {
    pub outcome: Outcome,
    pub time: Duration,
    pub peak_bytes: Option<u64>,
    /// Known only for a case that had a process of its own.
    pub printed: String,
    /// Where the arithmetic first wrapped.
    pub overflow: Option<Message>,
    /// The first crash of another thread, after which the case went on.
    pub thread_crash: Option<Message>,
    /// No earlier case can have affected it.
    pub alone: bool,
    /// It failed only for a check that the real judge does not make.
    needs_lenient: bool,
    /// A signal ended it, which is the solution's own only if it comes again.
    is_signalled: bool,
}

impl Observation {
    pub fn new(outcome: Outcome, time: Duration) -> Observation {
        let printed = String::new();
        Observation {
            outcome,
            time,
            peak_bytes: None,
            printed,
            overflow: None,
            thread_crash: None,
            alone: false,
            needs_lenient: false,
            is_signalled: false,
        }
    }

    pub fn failed(verdict: Verdict, message: Message, time: Duration) -> Observation {
        Observation::new(Outcome::Failed(verdict, message), time)
    }

    pub fn failure(&self) -> Option<Verdict> {
        if let Outcome::Failed(verdict, _) = self.outcome { Some(verdict) } else { None }
    }

    pub fn met_limit(&self) -> bool {
        matches!(self.outcome, Outcome::Failed(verdict, _) if verdict.is_limit())
    }
}
