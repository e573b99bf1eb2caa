//! Runs a library's tools.

use super::budgets::{self, scaled};
use super::case::Case;
use super::open_problem::OpenProblem;
use crate::language::Duty;
use crate::model::refusal::Refusal;
use crate::model::verdict::Verdict;
use crate::run::{Budget, Observation, Outcome, Request, Runner, Start};

pub fn run(
    open: &OpenProblem,
    tool: &mut Runner,
    input: &str,
) -> Result<Option<Observation>, Refusal> {
    let time_limit = scaled(&open.problem, budgets::LENT_TOOL);
    Ok(tool.run(&[Request { input, time_limit, start: Start::Alone }], &Budget::unlimited())?.pop())
}

pub struct Validator<'p> {
    open: &'p OpenProblem<'p>,
    runner: Runner<'p>,
}

impl<'p> Validator<'p> {
    pub fn of(open: &'p OpenProblem<'p>) -> Option<Validator<'p>> {
        Some(Validator {
            open,
            runner: open.runner(open.problem.loan.validator.as_ref()?, Duty::Run),
        })
    }

    /// `None` where it cannot say: its language is not installed, or it ran out of time.
    pub fn passes(&mut self, case: &Case) -> Result<Option<bool>, Refusal> {
        match run(self.open, &mut self.runner, &case.input) {
            Err(refusal) if refusal.verdict == Verdict::Skipped => Ok(None),
            Err(refusal) => Err(refusal.of_a_tool()),
            Ok(seen) => {
                let seen = seen.filter(|seen| !seen.met_limit());
                Ok(seen.map(|seen| matches!(seen.outcome, Outcome::Answer(_))))
            }
        }
    }
}
