//! Gets what it can from a file that is allowed to be slow: it goes on after a limit, and skips
//! only what is likely to be as slow.

use super::case::Case;
use super::extent::Extent;
use super::tester::Tester;
use crate::model::refusal::Refusal;
use crate::run::{Budget, Lateness, Observation, Request};
use std::time::Duration;

/// One limit may be a mistake on one input, so it takes this many to rule another out.
const LIMITS_TO_SKIP: usize = 2;

#[derive(Default)]
pub struct Pace {
    /// The inputs on which the file met a limit.
    slow: Vec<Extent>,
    /// The most that it has got through, in each way.
    managed: Extent,
}

impl Pace {
    pub fn note_managed(&mut self, extent: &Extent) {
        self.managed.widen(extent);
    }

    /// Gives `None` for each case that met a limit, was skipped or lay beyond the budget.
    /// No case gets longer than `patience`.
    pub fn run(
        &mut self,
        tester: &mut Tester,
        cases: &[&Case],
        patience: Duration,
        budget: &Budget,
    ) -> Result<Vec<Option<Observation>>, Refusal> {
        let shape = &tester.problem.shape;
        let mut results: Vec<Option<Observation>> = Vec::with_capacity(cases.len());
        // Measuring costs more than a quick case, so nothing is measured until a limit is met.
        let mut extents: Vec<Extent> = Vec::new();
        while results.len() < cases.len() && !budget.is_spent() {
            let mut asked: Vec<usize> = (results.len()..cases.len()).collect();
            if !self.slow.is_empty() {
                extents.extend(cases[extents.len()..].iter().map(|case| Extent::of(shape, case)));
                let managed = extents.iter().zip(&results).filter(|(_, graded)| graded.is_some());
                managed.for_each(|(extent, _)| self.managed.widen(extent));
                asked.retain(|&at| !self.rules_out(&extents[at]));
            }
            let request = |&at: &usize| {
                let request = tester.request(cases[at]);
                Request { time_limit: request.time_limit.min(patience), ..request }
            };
            let requests: Vec<_> = asked.iter().map(request).collect();
            let usual = std::mem::replace(&mut tester.runner.lateness, Lateness::Tolerated);
            let seen = tester.runner.run(&requests, budget);
            tester.runner.lateness = usual;
            let (seen, mut met_limit) = (seen?, false);
            for (at, observation) in asked.into_iter().zip(seen) {
                met_limit = observation.met_limit();
                results.resize(at, None);
                results.push((!met_limit).then_some(observation));
                match extents.get(at) {
                    _ if met_limit => self.slow.push(Extent::of(shape, cases[at])),
                    Some(extent) => self.managed.widen(extent),
                    None => {}
                }
            }
            if !met_limit {
                break;
            }
        }
        results.resize(cases.len(), None);
        Ok(results)
    }

    /// A limit is put down to the ways in which its input passed all that the file has managed.
    /// Where there are none, it speaks only for inputs of the same sizes.
    fn rules_out(&self, input: &Extent) -> bool {
        let is_as_slow = |slow: &&Extent| {
            let managed = self.managed.measures().chain(std::iter::repeat(0));
            let measures = slow.measures().zip(managed).zip(input.measures());
            let mut blamed = measures.filter(|((slow, managed), _)| slow > managed).peekable();
            match blamed.peek() {
                Some(_) => blamed.all(|((slow, _), own)| own >= slow),
                None => slow.sizes == input.sizes,
            }
        };
        self.slow.iter().filter(is_as_slow).count() >= LIMITS_TO_SKIP
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::notation;

    fn extent(input: &str) -> Extent {
        Extent::of_input(notation::parse(input).unwrap().items())
    }

    fn pace(managed: &str, slow: &[&str]) -> Pace {
        Pace { managed: extent(managed), slow: slow.iter().map(|input| extent(input)).collect() }
    }

    #[test]
    fn one_limit_rules_nothing_out() {
        assert!(!pace("[20]", &["[30]"]).rules_out(&extent("[90]")));
    }

    #[test]
    fn two_limits_rule_out_what_is_as_large_in_the_way_that_grew() {
        let pace = pace("[[9,9],500]", &["[[1,2,3],400]", "[[4,4,4],7]"]);
        assert!(pace.rules_out(&extent("[[0,0,0,0],1]")));
        assert!(!pace.rules_out(&extent("[[9000,9000],9000]")));
    }

    #[test]
    fn large_values_do_not_rule_out_long_lists_of_small_ones() {
        let pace = pace("[[9,9,9]]", &["[[70000]]", "[[1,90000]]"]);
        assert!(pace.rules_out(&extent("[[1,2,90000]]")));
        assert!(!pace.rules_out(&extent("[[1,2,3,4,5,6]]")));
    }

    #[test]
    fn limits_on_inputs_smaller_than_one_that_was_managed_speak_only_for_their_own_size() {
        let pace = pace("[[9,9,9]]", &["[[1]]", "[[2]]"]);
        assert!(pace.rules_out(&extent("[[3]]")));
        assert!(!pace.rules_out(&extent("[[3,3]]")));
    }
}
