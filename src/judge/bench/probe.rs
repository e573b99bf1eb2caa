//! Takes readings from one solution's measuring build.

use super::fit::Precision;
use super::series::Measurement;
use crate::OpenProblem;
use crate::language::Duty;
use crate::model::gauge::Gauge;
use crate::model::message::Message;
use crate::model::notation;
use crate::model::refusal::Refusal;
use crate::model::shape::Shape;
use crate::model::solution::{Language, Source};
use crate::model::verdict::Verdict;
use crate::run::{Outcome, Request, Runner, Start};
use std::time::Duration;

/// What a program's driver writes before its reading.
const MARK: &str = "\0spar=";

pub struct Probe<'e> {
    /// For time, then for space.
    runners: [Runner<'e>; 2],
    is_program: bool,
    /// The CPU time that the last reading took.
    pub cost: Duration,
}

/// Why there is no reading.
#[derive(Clone, Debug)]
pub struct Stop {
    pub verdict: Verdict,
    pub message: Message,
}

impl<'e> Probe<'e> {
    pub fn new(open: &'e OpenProblem<'e>, source: &'e Source) -> Result<Probe<'e>, Refusal> {
        let mut runners = Gauge::BOTH.map(|gauge| open.runner(source, Duty::Measure(gauge)));
        runners[0].prepare()?;
        Ok(Probe {
            runners,
            is_program: open.problem.shape == Shape::Program,
            cost: Duration::ZERO,
        })
    }

    pub fn read(
        &mut self,
        gauge: Gauge,
        input: &str,
        time_limit: Duration,
    ) -> Result<Result<Measurement, Stop>, Refusal> {
        let backend = self.runners[0].source().language.backend();
        if let (Gauge::Space, Some(message)) = (gauge, backend.why_no_space_reading()) {
            return Ok(Err(Stop { verdict: Verdict::Unchecked, message }));
        }
        let seen = self.runners[gauge as usize]
            .run(
                &[Request { input, time_limit, start: Start::Shared }],
                &crate::run::Budget::unlimited(),
            )?
            .pop();
        let seen = seen.ok_or_else(|| Refusal::new(Verdict::JudgeError, say!("bench.no-reply")))?;
        self.cost = seen.time;
        let reply = match &seen.outcome {
            Outcome::Failed(verdict, message) => {
                return Ok(Err(Stop { verdict: *verdict, message: message.clone() }));
            }
            Outcome::Answer(reply) if !self.is_program => Some(reply.as_str()),
            Outcome::Answer(_) => seen
                .printed
                .rsplit_once(MARK)
                .and_then(|(_, rest)| rest.split_inclusive(']').next()),
        };
        let numbers = reply.and_then(|reply| notation::parse(reply).ok());
        let number = |index: usize| numbers.as_ref()?.items().get(index)?.as_float();
        Ok(match (number(0).zip(number(1)), gauge) {
            (Some((amount, excused)), _) => Ok(Measurement { amount, excused }),
            // A program that calls `exit` never comes back to its driver.
            (None, Gauge::Time) => {
                Ok(Measurement { amount: seen.time.as_nanos() as f64, excused: 0.0 })
            }
            (None, Gauge::Space) => {
                Err(Stop { verdict: Verdict::Unchecked, message: say!("bench.exits") })
            }
        })
    }
}

pub fn precision(gauge: Gauge, language: Language) -> Precision {
    let floor = if gauge == Gauge::Time { language.shortest_reading_nanos } else { 2048.0 };
    Precision { floor, exact: gauge == Gauge::Space }
}
