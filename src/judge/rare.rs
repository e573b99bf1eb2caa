//! More small cases, picked for their answers.
//!
//! Most random inputs have a trivial answer. So the reference is asked about more inputs than are
//! kept, and those with a rare answer are changed a little to give the next ones.

use super::budgets::{self, scaled};
use super::case::{Case, Origin};
use super::open_problem::OpenProblem;
use super::references::References;
use crate::model::refusal::Refusal;
use crate::model::rng::Rng;
use crate::model::sorting::Sorting;
use crate::run::Budget;
use crate::run::protocol::{pack_input, unpack_input};
use std::collections::{HashMap, HashSet};
use std::time::Duration;

const ROUNDS: usize = 3;
const CANDIDATES: usize = 300;
const KEPT: usize = 80;
/// How many of the cases with the rarest answers are changed.
const PARENTS: usize = 60;
/// A near miss has a common answer, so one candidate in this many is kept whatever it gives.
const NEAR_MISSES: usize = 8;

/// Each case depends only on the answers before it, so a slower machine gets the first few of the
/// same cases. With the time that they cost.
pub fn cases(
    open: &OpenProblem,
    references: &mut References,
    small: &[Case],
    numbered_after: usize,
) -> Result<(Vec<Case>, Duration), Refusal> {
    let (constraints, shape) = (open.constraints()?, &open.problem.shape);
    let time = scaled(&open.problem, budgets::RARE_ANSWERS);
    let (budget, mut rng) = (Budget::of(time), Rng::new(7));
    let mut seen: HashSet<String> = small.iter().map(|case| case.input.clone()).collect();
    let mut counts: HashMap<String, usize> = HashMap::new();
    small.iter().filter_map(answer).for_each(|it| *counts.entry(it.to_owned()).or_default() += 1);
    // Where no answer is common, more rounds would find nothing that chance has not.
    let is_lopsided = counts.values().any(|count| count * 5 > small.len());
    let mut kept: Vec<Case> = Vec::new();
    for round in 0..if is_lopsided { ROUNDS } else { 1 } {
        let parents = rarest(small.iter().chain(&kept), &counts);
        let parents = Vec::from_iter(parents.iter().map(|case| unpack_input(shape, &case.input)));
        let mut candidates = Vec::new();
        for at in 1..=if is_lopsided { CANDIDATES } else { KEPT } {
            let parent = parents.get(rng.below(parents.len())).filter(|_| at % 3 > 0);
            let input = constraints.small_candidate(parent.map(Vec::as_slice), &mut rng);
            let packed = input.map(|input| pack_input(shape, &input));
            if let Some(packed) = packed.filter(|packed| seen.insert(packed.clone())) {
                let number = numbered_after + round * CANDIDATES + at;
                candidates.push(Case::new(Origin::Constraints, number, packed));
            }
        }
        let usual = counts.values().sum::<usize>() / counts.len().max(1);
        let most = kept.len() + KEPT;
        for case in references.ask(candidates, &mut |_| budget.clone())? {
            let Some(answer) = answer(&case) else {
                // Unless the reference was quick, it may have met a limit that another machine would not.
                if budget.spent() > time / 4 {
                    return Ok((kept, budget.spent()));
                }
                continue;
            };
            let count = counts.entry(answer.to_owned()).or_default();
            if kept.len() < most && (*count <= usual || case.number % NEAR_MISSES == 0) {
                *count += 1;
                kept.push(case);
            }
        }
    }
    Ok((kept, budget.spent()))
}

fn answer(case: &Case) -> Option<&str> {
    case.answers.first().map(|answer| answer.packed.as_str())
}

/// Among equally rare ones the later come first, since they are the longer.
fn rarest<'c>(
    cases: impl DoubleEndedIterator<Item = &'c Case>,
    counts: &HashMap<String, usize>,
) -> Vec<&'c Case> {
    let mut cases: Vec<&Case> = cases.rev().filter(|case| case.input.len() < 300).collect();
    cases.order_by_key(|case| answer(case).and_then(|it| counts.get(it)).unwrap_or(&usize::MAX));
    cases.truncate(PARENTS);
    cases
}
