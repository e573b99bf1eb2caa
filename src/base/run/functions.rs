//! Runs a function's cases in one shared process, and finds which case a limit or a death belongs to.
//!
//! The rule: it counts only when it strikes the first case of a fresh process. So memory or output
//! that builds up over many cases never fails a solution. A case is run again only on its way there,
//! and once more after a signal, so every retry has a bound.

use super::build::Build;
use super::driver::{Driver, Halt};
use super::remarks::Remarks;
use super::{Budget, Lateness, Observation, Request, Start, WARM_TIME};
use crate::language::Launch;
use crate::model::refusal::Refusal;
use crate::model::verdict::Verdict;
use std::time::Duration;

/// A later case of a process moves to a fresh one after this long, where its limit would count.
const SHARED_TIME: Duration = Duration::from_secs(1);

pub struct FunctionBuild {
    launch: Launch,
    memory_limit: u64,
    driver: Option<Driver>,
    /// The last case took over `SHARED_TIME`, so the next is likely to.
    is_slow: bool,
    slowest: Duration,
    /// The next case must find none of the state that the driver holds.
    is_stale: bool,
    remarks: Remarks,
}

impl FunctionBuild {
    pub fn new(launch: Launch, memory_limit: u64, remarks: Remarks) -> FunctionBuild {
        let (driver, is_slow, slowest, is_stale) = Default::default();
        FunctionBuild { launch, memory_limit, driver, is_slow, slowest, is_stale, remarks }
    }

    /// Spares a start by loading the file anew. Only a quick answer counts, or is charged, so no
    /// failure rests on this. Other files that it loaded would keep their state.
    fn answer_reloaded(&mut self, request: &Request, budget: &Budget) -> Option<Observation> {
        let may_reload = self.launch.language.can_reload
            && request.is_likely_quick(self.slowest)
            && self.remarks.so_far().loaded.is_empty();
        let mut driver = self.driver.take_if(|_| may_reload)?;
        let (trial, mut seen) = (budget.apart().within(WARM_TIME), Vec::new());
        driver.reload();
        let halt = driver.exchange(&[*request], &mut seen, &trial);
        let is_plain = |seen: &Observation| seen.failure().is_none() && !seen.needs_lenient;
        let answer = seen.pop().filter(|seen| matches!(halt, Ok(None)) && is_plain(seen));
        match answer {
            Some(_) => budget.absorb(&trial),
            None => self.slowest = Duration::MAX,
        }
        self.driver = answer.is_some().then_some(driver);
        answer
    }
}

impl Build for FunctionBuild {
    fn restart(&mut self) {
        self.driver = None;
    }

    fn refresh(&mut self) {
        self.is_stale = true;
    }

    fn run(
        &mut self,
        requests: &[Request],
        lateness: Lateness,
        budget: &Budget,
    ) -> Result<Vec<Observation>, Refusal> {
        let confirms = lateness == Lateness::Confirmed;
        let mut seen = Vec::with_capacity(requests.len());
        // The cases before this one run singly, since one of them halted a shared process.
        let mut suspects_end = 0;
        let mut last_signalled = None;
        while let Some(next) = requests.get(seen.len()) {
            let is_suspect = seen.len() < suspects_end;
            let budget = if is_suspect { &budget.finishing() } else { budget };
            if budget.is_spent() {
                break;
            }
            let is_stale = std::mem::take(&mut self.is_stale);
            if (is_stale || next.start == Start::Clean)
                && let Some(answer) = self.answer_reloaded(next, budget)
            {
                self.slowest = self.slowest.max(answer.time);
                seen.push(answer);
                continue;
            }
            self.driver.take_if(|_| is_stale);
            let (waiting, is_alone) = (&requests[seen.len()..], next.start != Start::Shared);
            let count = if is_suspect || is_alone || self.is_slow {
                1
            } else {
                waiting.iter().take_while(|later| later.start == Start::Shared).count()
            };
            let mut driver = match self.driver.take_if(|_| !is_alone) {
                Some(driver) => driver,
                None => Driver::start(&self.launch, self.memory_limit, &self.remarks)?,
            };
            let mut batch = waiting[..count].to_vec();
            for later in batch.iter_mut().skip(usize::from(driver.served == 0)).filter(|_| confirms)
            {
                later.time_limit = later.time_limit.min(SHARED_TIME);
            }
            let batch_end = seen.len() + count;
            let halt = driver.exchange(&batch, &mut seen, budget)?;
            let times = seen[batch_end - count..].iter().map(|seen| seen.time);
            self.slowest = times.fold(self.slowest, Duration::max);
            self.is_slow = confirms && seen.last().is_some_and(|last| last.time > SHARED_TIME);
            match halt {
                None if is_alone => {
                    let printed = driver.finish();
                    seen.last_mut()
                        .into_iter()
                        .for_each(|last| (last.alone, last.printed) = (true, printed.clone()));
                }
                None => self.driver = Some(driver).filter(|_| !self.is_slow),
                Some(Halt::BudgetSpent) => break,
                Some(Halt::Suspect(observation) | Halt::Unloadable(observation))
                    if observation.is_signalled
                        && last_signalled.replace(seen.len()) != Some(seen.len()) =>
                {
                    suspects_end = suspects_end.max(batch_end);
                }
                Some(Halt::Unloadable(observation)) => {
                    seen.push(Observation { alone: true, ..observation });
                    break;
                }
                Some(Halt::Suspect(observation)) => {
                    // Only a time limit is known to belong to the next unanswered case of a batch.
                    let is_late = observation.failure() == Some(Verdict::TimeLimit);
                    if !(driver.served == 0 && (count == 1 || is_late) || is_late && !confirms) {
                        let end = if is_late { seen.len() + 1 } else { batch_end };
                        suspects_end = suspects_end.max(end);
                        continue;
                    }
                    let met_limit = observation.met_limit();
                    seen.push(Observation { alone: true, ..observation });
                    suspects_end = 0;
                    if met_limit {
                        break;
                    }
                }
            }
        }
        Ok(seen)
    }
}
