//! Tells a real failure from one that earlier cases caused.

use super::marker::Mark;
use super::trial::Author;
use super::{Sitting, Trial};
use crate::language::Refusal;
use crate::model::problem::Site;
use crate::run::Observation;

/// A solution that depends on hash order can pass alone by luck, but rarely this often.
const RUNS_ALONE: usize = 4;
const REPLAYS: usize = 2;

pub struct Evidence {
    pub trial: Trial,
    pub observation: Observation,
    pub mark: Mark,
    pub cause: Cause,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    Itself,
    EarlierCases,
    /// The same input passes on some runs.
    Chance,
}

impl Sitting<'_> {
    /// The failure that stands, or else the mark that replaces it. `history` ends with the failed trial.
    pub(super) fn confirm(
        &mut self,
        history: &[&Trial],
        failed: Evidence,
    ) -> Result<Result<Evidence, Mark>, Refusal> {
        if failed.observation.met_limit() {
            return Ok(Ok(failed));
        }
        let Some(trial) = self.with_fresh_answer(&failed.trial)? else {
            return Ok(Err(Mark::Unanswered));
        };
        let mark = self.marker.mark([&trial], std::slice::from_ref(&failed.observation))?.remove(0);
        if !mark.is_wrong() {
            return Ok(Err(mark));
        }
        let failed = Evidence { trial, mark, ..failed };
        if failed.observation.alone {
            return Ok(Ok(failed));
        }
        let mut cleared = Mark::Right;
        for run in 0..if self.leaks_state { 1 } else { RUNS_ALONE } {
            let alone = self.examine(failed.trial.clone())?;
            if alone.mark.is_wrong() {
                return Ok(Ok(Evidence {
                    cause: if run == 0 { Cause::Itself } else { Cause::Chance },
                    ..alone
                }));
            }
            cleared = alone.mark;
        }
        // A crash leaves state half changed. That is the crash's fault, and is already reported.
        if !self.ruling.failures.is_empty() {
            return Ok(Err(cleared));
        }
        if !self.leaks_state && !self.fails_again_after(history, &failed.trial)? {
            return Ok(Ok(Evidence { cause: Cause::Chance, ..failed }));
        }
        self.leaks_state = true;
        Ok(match self.exam.problem.site {
            Site::LeetCode => Ok(Evidence { cause: Cause::EarlierCases, ..failed }),
            _ => Err(cleared),
        })
    }

    /// Runs one trial in a fresh process.
    pub(super) fn examine(&mut self, trial: Trial) -> Result<Evidence, Refusal> {
        let observation = self
            .runner
            .run(
                &[crate::run::Request { alone: true, ..self.request(&trial) }],
                &crate::run::Budget::unlimited(),
            )?
            .remove(0);
        let mark = self.marker.mark([&trial], std::slice::from_ref(&observation))?.remove(0);
        Ok(Evidence { trial, observation, mark, cause: Cause::Itself })
    }

    /// The reference may leak state too, so its answer is asked for again in a fresh process.
    pub(super) fn with_fresh_answer(&mut self, trial: &Trial) -> Result<Option<Trial>, Refusal> {
        if trial.large || trial.answers.iter().all(|answer| answer.by == Author::Written) {
            return Ok(Some(trial.clone()));
        }
        self.oracle.restart();
        Ok(self.oracle.answer(vec![Trial { answers: Vec::new(), ..trial.clone() }])?.pop())
    }

    fn fails_again_after(&mut self, history: &[&Trial], last: &Trial) -> Result<bool, Refusal> {
        for _ in 0..if history.len() > 1 { REPLAYS } else { 0 } {
            self.runner.restart();
            let seen = self.runner.run(
                &self.exam.requests(history.iter().copied(), &self.runner),
                &crate::run::Budget::unlimited(),
            )?;
            let ending = seen.get(history.len() - 1..).unwrap_or_default();
            if self.marker.mark([last], ending)?.iter().any(Mark::is_wrong) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
