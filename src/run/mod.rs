//! A file and inputs in, observations out. Nothing here knows the right answer.

mod budget;
mod crash;
mod driver;
mod functions;
mod monitor;
mod programs;
pub mod protocol;
mod remarks;
mod runner;
mod tape;

pub use budget::Budget;
pub use runner::Runner;

use crate::model::verdict::Verdict;
use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    /// As `protocol::pack_input` writes it.
    pub input: &'a str,
    /// CPU time, with the language's factor applied.
    pub time_limit: Duration,
    /// Gives the case a process of its own.
    pub alone: bool,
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
    Failed(Verdict, String),
}

#[derive(Clone, Debug)]
pub struct Observation {
    pub outcome: Outcome,
    pub time: Duration,
    pub peak_bytes: Option<u64>,
    /// Known only for a case that had a process of its own.
    pub printed: String,
    /// Where Rust's arithmetic first wrapped.
    pub overflow: Option<String>,
    /// No earlier case can have affected it.
    pub alone: bool,
    /// It failed only for a check that the real judge does not make.
    needs_lenient: bool,
    /// A signal ended it, which is the solution's own only if it comes again.
    is_signalled: bool,
}

impl Observation {
    fn new(outcome: Outcome, time: Duration) -> Observation {
        let printed = String::new();
        Observation {
            outcome,
            time,
            peak_bytes: None,
            printed,
            overflow: None,
            alone: false,
            needs_lenient: false,
            is_signalled: false,
        }
    }

    fn failed(verdict: Verdict, message: impl Into<String>, time: Duration) -> Observation {
        Observation::new(Outcome::Failed(verdict, message.into()), time)
    }

    pub fn failure(&self) -> Option<Verdict> {
        if let Outcome::Failed(verdict, _) = self.outcome { Some(verdict) } else { None }
    }

    pub fn met_limit(&self) -> bool {
        matches!(self.outcome, Outcome::Failed(verdict, _) if verdict.is_limit())
    }
}
