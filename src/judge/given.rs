//! The inputs that a problem's generators and a library's files give.

use super::case::{Case, Origin, Scale};
use super::generator::{Generator, SMALL_BYTES};
use super::lent::run;
use super::open_problem::{Cases, OpenProblem};
use super::pool;
use crate::catalog::library::read_case;
use crate::language::Duty;
use crate::model::refusal::Refusal;
use crate::model::solution::Source;
use crate::model::sorting::Sorting;
use crate::model::verdict::Verdict;
use crate::run::Outcome;
use std::time::Duration;

/// Those of the early stage or else the late one, with the longest time that a generator took.
pub fn inputs(
    open: &OpenProblem,
    stage: &mut Cases,
    is_early: bool,
) -> Result<(Vec<Case>, Duration), Refusal> {
    let (loan, mut cases, mut time) = (&open.problem.loan, Vec::new(), Duration::ZERO);
    for fixed in loan.cases.iter().filter(|case| case.answer.is_none()) {
        let input = read_case(fixed)?.0;
        cases.extend(((input.len() <= SMALL_BYTES) == is_early).then(|| case_of(input)));
    }
    let singles = loan.singles.iter().filter(|_| !is_early).map(|it| (it, Duty::Run));
    let generators = loan.generators.iter().chain(&open.problem.generator);
    let tools = Vec::from_iter(singles.chain(generators.map(|it| (it, Duty::Generate))));
    let is_mixed = !cases.is_empty() || tools.len() > usize::from(open.problem.generator.is_some());
    let make = |&(source, duty): &(&Source, Duty)| {
        let (mut part, mut generator) = (Cases::default(), Generator::new(open, source));
        let made = match duty {
            Duty::Run => single(open, source),
            _ if is_early => generator.small(),
            _ => generator.larger(),
        };
        generator.account(&mut part.dependencies, &mut part.warnings);
        match made {
            Ok(made) => part.list = made,
            // A generator whose language is not installed costs only its inputs.
            Err(Refusal { verdict: Verdict::Skipped, message }) => {
                part.warnings.push(say!("generator.cannot-run", cause = message));
            }
            Err(refusal) => return Err(refusal),
        }
        Ok((part, generator.budget.spent()))
    };
    for made in pool::map(1, &tools, make) {
        let (part, spent) = made?;
        cases.extend(part.list);
        stage.dependencies.add(&part.dependencies);
        stage.warnings.extend(part.warnings);
        time = time.max(spent);
    }
    if is_mixed {
        cases.order_by(|a, b| (a.input.len(), &a.input).cmp(&(b.input.len(), &b.input)));
        cases.dedup_by(|a, b| a.input == b.input);
    }
    Ok((cases, time))
}

fn single(open: &OpenProblem, source: &Source) -> Result<Vec<Case>, Refusal> {
    let seen = run(open, &mut open.runner(source, Duty::Run), "").map_err(Refusal::of_a_tool)?;
    match seen.map(|seen| seen.outcome) {
        // Somebody wrote it to show a slow solution up, however short it is.
        Some(Outcome::Answer(input)) => Ok(vec![Case { scale: Scale::Large, ..case_of(input) }]),
        Some(Outcome::Failed(_, why)) => {
            let cause = say!("library.unreadable", id = source.id, cause = why);
            Err(Refusal::new(Verdict::ProblemError, cause))
        }
        None => Ok(Vec::new()),
    }
}

fn case_of(input: String) -> Case {
    let scale = if input.len() <= SMALL_BYTES { Scale::Small } else { Scale::Large };
    Case { scale, ..Case::new(Origin::Generator { seed: 1, size: 1 }, 0, input) }
}
