//! What holds of an input's tests together: how many there are, and sums over all of them.

use crate::model::check::Checker;
use crate::model::expr::{Bindings, Expr};
use crate::model::fact::{Comparison, Relation, Rule};
use crate::model::frame::Variables;
use crate::model::path::Path;
use crate::model::ranges::Range;
use crate::model::slots::Slots;
use crate::read::{Reading, Unread, is_total};
use spar_values::fault::Sentence;
use spar_values::value::Value;

/// No input gets more tests, whatever the statement allows.
const MOST_TESTS: usize = 100_000;

#[derive(Default)]
pub struct Together {
    /// Those that name the number of tests, which is the variable after a test's own.
    rules: Vec<Rule>,
    slots: Slots,
    /// Each bounds one test too, and is among its rules as well.
    totals: Vec<Rule>,
    pub least: usize,
    pub most: Option<usize>,
}

impl Together {
    /// Takes from the reading what no single test can keep.
    pub fn take(reading: &mut Reading, sentences: &[Sentence]) -> Together {
        let count = reading.scope.parameters - 1;
        let mut totals = Vec::new();
        for sentence in (0..sentences.len()).filter(|at| is_total(&sentences[*at], &reading.scope))
        {
            let is_own = |rule: &Rule| rule.sentence == Some(sentence);
            let is_sum = |rule: &Rule| rule.fact.comparison().and_then(summed).is_some();
            if reading.rules.iter().filter(|rule| is_own(rule)).all(is_sum) {
                totals.extend(reading.rules.iter().filter(|rule| is_own(rule)).cloned());
            } else {
                reading.rules.retain(|rule| !is_own(rule));
                reading.unread.push(Unread { sentence, unknown: Vec::new() });
            }
        }
        let mut rules: Vec<Rule> =
            reading.rules.extract_if(.., |it| it.fact.names(count)).collect();
        let mut range = Range { low: 1, high: i128::MAX };
        let comparisons = rules.iter().filter_map(|rule| rule.fact.comparison());
        for (side, relation, bound) in comparisons.flat_map(Comparison::sides) {
            if let Some(bound) =
                bound.constant().filter(|_| *side == Expr::value(Path::whole(count)))
            {
                range.keep(relation, bound);
            }
        }
        let [least, most] =
            [range.low, range.high].map(|it| it.clamp(1, MOST_TESTS as i128) as usize);
        let most = (range.high < i128::MAX).then_some(most);
        Together { slots: Slots::of(&mut rules), rules, totals, least, most }
    }

    pub fn broken(&self, tests: &[&[Value]]) -> Option<&Rule> {
        let by_count = |rule: &&Rule| {
            let named: Vec<usize> = rule.fact.paths().iter().map(|path| path.variable).collect();
            let is_alone = named.iter().all(|variable| *variable == named[0]);
            tests.iter().take(if is_alone { 1 } else { usize::MAX }).any(|test| {
                let needed = |(at, value): (usize, &Value)| match named.contains(&at) {
                    true => value.clone(),
                    false => Value::Null,
                };
                let values = test.iter().enumerate().map(needed);
                let values = values.chain([Value::Int(tests.len() as i128)]).collect();
                let frame = Variables { values, calls: Vec::new() };
                !Checker::new(&self.slots, &frame).holds(&rule.fact)
            })
        };
        let by_sum = |rule: &&Rule| {
            rule.fact.comparison().and_then(summed).is_some_and(|(part, relation, bound)| {
                let parts = tests.iter().filter_map(|input| {
                    part.evaluate(&Bindings { input, known: &[], indices: &[0; 8] })
                });
                !relation.holds(parts.fold(0, i128::saturating_add), bound)
            })
        };
        self.rules.iter().find(by_count).or_else(|| self.totals.iter().find(by_sum))
    }
}

/// As `part relation number`.
fn summed(comparison: &Comparison) -> Option<(&Expr, Relation, i128)> {
    comparison.sides().into_iter().find_map(|(part, relation, bound)| {
        let is_bound = !matches!(relation, Relation::Equal | Relation::Unequal);
        Some((part, relation, bound.constant().filter(|_| is_bound && part.is_single())?))
    })
}
