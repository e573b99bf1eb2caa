//! Recognises a known mistake by the outputs that it gives.

use super::budgets;
use super::case::Case;
use super::grade::read_output;
use super::open_problem::OpenProblem;
use super::tester::{Graded, Tester};
use crate::compare;
use crate::model::problem::Problem;
use crate::model::solution::Role;
use crate::model::sorting::Sorting;
use crate::run::{Budget, Outcome};

/// Where the budget ends the comparison, this many equal outputs will do.
const FEWEST_EQUAL: usize = 50;

/// The hint of the pitfall that gives these outputs.
pub fn of_matching_pitfall(open: &OpenProblem, mut seen: Vec<(&Case, Graded)>) -> Option<String> {
    // Another mistake shows soonest where this file went wrong.
    seen.order_by_key(|(_, graded)| !graded.grade.is_wrong());
    let pitfalls = open.folder.files.iter().filter(|file| file.role == Role::Pitfall);
    pitfalls.filter_map(|file| Tester::new(open, file).ok()).find_map(|mut pitfall| {
        let tags = &pitfall.solution.tags;
        let hint = tags
            .hint
            .as_ref()
            .filter(|_| !tags.expect.is_some_and(|verdict| verdict.is_limit()))?;
        gives_the_same(&mut pitfall, &seen).then(|| hint.clone())
    })
}

fn gives_the_same(pitfall: &mut Tester, seen: &[(&Case, Graded)]) -> bool {
    let cases: Vec<&Case> = seen.iter().map(|(case, _)| *case).collect();
    let (budget, mut equal) = (Budget::of(budgets::HINT), 0);
    while equal < seen.len() && !budget.is_spent() {
        let Ok(batch) = pitfall.test_next(&cases[equal..], &budget) else { return false };
        for graded in batch.results {
            let (case, own) = &seen[equal];
            if !is_same(pitfall.problem, case, [own, &graded].map(|one| &one.observation.outcome)) {
                return false;
            }
            equal += 1;
        }
    }
    equal >= seen.len().min(FEWEST_EQUAL)
}

fn is_same(problem: &Problem, case: &Case, outcomes: [&Outcome; 2]) -> bool {
    let canonical = |packed| {
        read_output(problem, case, packed).ok().map(|value| compare::canonical(problem, &value))
    };
    match outcomes {
        [Outcome::Failed(first, _), Outcome::Failed(second, _)] => first == second,
        [Outcome::Answer(first), Outcome::Answer(second)] => {
            first == second
                || canonical(first).is_some_and(|value| Some(value) == canonical(second))
        }
        _ => false,
    }
}
