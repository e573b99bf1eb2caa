//! Between a program's inputs and the tests that the rest of `constraints` works on.

use super::Layout;
use super::reader::Misfit;
use super::several::Together;
use crate::generate::suites::{self, LARGE_VALUES};
use crate::model::expr::{Expr, Measure};
use crate::model::fact::{Comparison, Fact, Relation, Rule};
use crate::model::frame::Variables;
use crate::model::space::Space;
use crate::read::Reading;
use crate::shrink::shrink;
use spar_values::fault::Sentence;
use spar_values::message::Message;
use spar_values::rng::Rng;
use spar_values::shape::Input;
use spar_values::value::{Value, weight};

/// Enough to show what one test leaves behind for the next.
const FEW_TESTS: usize = 4;

pub struct Stdin {
    pub layout: Layout,
    together: Together,
    /// The most tests in a written case, which stands in for a bound that is not stated.
    most_written: usize,
    /// Of a written case. The layout may then be wrong, so nothing is generated.
    pub misfit: Option<Message>,
}

impl Stdin {
    /// Leaves the reading with the rules of one test.
    pub fn new(layout: Layout, reading: &mut Reading, sentences: &[Sentence]) -> Stdin {
        let together = match layout.tests {
            Some(_) => Together::take(reading, sentences),
            None => Together::default(),
        };
        reading.rules.extend(positive_counts(&reading.rules));
        reading.rules.extend(layout.trimmed_lines().map(|fact| Rule { fact, sentence: None }));
        Stdin { layout, together, most_written: 1, misfit: None }
    }

    pub fn tests(&self, input: &[Value]) -> Result<Vec<Input>, Misfit> {
        self.layout.read(input.first().and_then(Value::as_text).unwrap_or_default())
    }

    pub fn learn_from(&mut self, example: &[Value]) -> Vec<Input> {
        let tests = self.tests(example).unwrap_or_else(|misfit| {
            let place = &self.layout.lines[misfit.line].place;
            self.misfit.get_or_insert(say!("layout.example-misfit", place, cause = misfit.cause));
            Vec::new()
        });
        self.most_written = self.most_written.max(tests.len());
        tests
    }

    pub fn first_line(&self) -> &Sentence {
        &self.layout.lines[0]
    }

    pub fn line_of(&self, misfit: &Misfit) -> &Sentence {
        &self.layout.lines[misfit.line]
    }

    pub fn broken_together(&self, tests: &[Input]) -> Option<&Rule> {
        self.together.broken(&slices(tests))
    }

    pub fn has_several_tests(&self) -> bool {
        self.layout.tests.is_some()
    }

    fn most_tests(&self) -> usize {
        self.together.most.unwrap_or(self.most_written).max(self.together.least)
    }

    /// `None` where the tests cannot stand together, or cannot be written.
    pub fn input(&self, tests: &[&[Value]]) -> Option<Input> {
        let text = self.together.broken(tests).is_none().then(|| self.layout.write(tests))??;
        Some(vec![Value::Text(text)])
    }

    /// About `count` tests, taken from these in turn. It has fewer where a sum would be too high.
    fn filled(&self, tests: &[&[Value]], count: usize) -> Option<Input> {
        let least = self.together.least.max(1);
        let fewer = |count: &usize| (*count > least).then(|| (count * 3 / 4).max(least));
        std::iter::successors(Some(count.min(self.most_tests()).max(least)), fewer).find_map(
            |count| self.input(&tests.iter().copied().cycle().take(count).collect::<Vec<_>>()),
        )
    }

    /// A generated query holds values for every kind, and only those of its own are written. So a
    /// rule may have been kept by one that is not.
    fn survives_writing(&self, test: &[Value], space: &Space) -> bool {
        let keeps =
            |test: &Input| space.broken(&Variables::of(&space.shape, test), |_| true).is_none();
        let written = || self.layout.read(&self.layout.write(&[test])?).ok();
        !self.layout.has_kinds() || written().is_some_and(|tests| tests.iter().all(keeps))
    }

    /// It may pass the bounds on sizes.
    pub fn grown(&self, test: &[Value]) -> Option<Input> {
        Some(vec![Value::Text(self.layout.write(&[test])?)])
    }

    /// Up to `count` small tests that can be written.
    fn others(&self, count: usize, size: usize, space: &Space, rng: &mut Rng) -> Vec<Input> {
        let is_usable = |test: &Input| {
            self.layout.write(&[test]).is_some() && self.survives_writing(test, space)
        };
        (0..count).filter_map(|_| suites::sample(space, rng, size)).filter(is_usable).collect()
    }

    /// Now and then with other tests after it, which show what was not reset.
    pub fn among_others(&self, test: &[Value], space: &Space, rng: &mut Rng) -> Option<Input> {
        self.survives_writing(test, space).then_some(())?;
        let has_company = self.most_tests() > 1 && rng.below(3) == 0;
        let count = if has_company { 1 + rng.below(FEW_TESTS - 1) } else { 0 };
        let others = self.others(count, weight(test).clamp(2, 8), space, rng);
        let tests: Vec<&[Value]> = [test].into_iter().chain(slices(&others)).collect();
        self.filled(&tests, tests.len())
    }

    pub fn inputs(&self, tests: &[Input], space: &Space) -> Vec<Input> {
        let mut rng = Rng::new(6);
        tests.iter().filter_map(|test| self.among_others(test, space, &mut rng)).collect()
    }

    /// Each test as often as is allowed, and then as many small ones as are.
    pub fn large_inputs(&self, tests: &[Input], space: &Space) -> Vec<Input> {
        let count = if self.most_tests() > FEW_TESTS { 100 } else { 0 };
        let small = self.others(count, 4, space, &mut Rng::new(7));
        let crowded = |tests: &[Input]| {
            let values = weight(tests.iter().flatten()).max(1);
            self.filled(&slices(tests), LARGE_VALUES * tests.len() / values)
        };
        let large = tests.chunks(1).filter(|test| self.survives_writing(&test[0], space));
        large.chain((!small.is_empty()).then_some(&small[..])).filter_map(crowded).collect()
    }

    /// Drops tests, and then shrinks each that is left.
    pub fn shrink(
        &self,
        space: &Space,
        mut best: Input,
        still_fails: &mut dyn FnMut(&[Value]) -> Option<bool>,
    ) -> Input {
        let Ok(mut tests) = self.tests(&best) else { return best };
        let mut offer = |tests: &[&[Value]]| {
            let Some(input) = self.input(tests) else { return Some(false) };
            let fails = still_fails(&input)?;
            if fails {
                best = input;
            }
            Some(fails)
        };
        let mut run = tests.len().div_ceil(2);
        'dropping: while tests.len() > 1 && run > 0 {
            for start in (0..tests.len()).step_by(run).rev() {
                let end = (start + run).min(tests.len());
                let rest: Vec<&[Value]> =
                    tests[..start].iter().chain(&tests[end..]).map(Vec::as_slice).collect();
                match if rest.is_empty() { Some(false) } else { offer(&rest) } {
                    Some(true) => drop(tests.drain(start..end)),
                    Some(false) => {}
                    None => break 'dropping,
                }
            }
            run /= 2;
        }
        // What one test must hold to fail may depend on the others, so they get a second turn.
        let turns = if tests.len() > 1 { 2 * tests.len().min(FEW_TESTS * 4) } else { tests.len() };
        for at in (0..tests.len()).cycle().take(turns) {
            tests[at] = shrink(space, tests[at].clone(), &mut |candidate| {
                let mut all = slices(&tests);
                all[at] = candidate;
                offer(&all)
            });
        }
        best
    }
}

fn slices(tests: &[Input]) -> Vec<&[Value]> {
    tests.iter().map(Vec::as_slice).collect()
}

/// "At most 100" does not promise an answer for a count of 0.
fn positive_counts(rules: &[Rule]) -> Vec<Rule> {
    let sides =
        || rules.iter().filter_map(|rule| rule.fact.comparison()).flat_map(Comparison::sides);
    let is_length = |side: &Expr| side.term().is_some_and(|term| term.measure == Measure::Length);
    let counts =
        sides().filter(|(side, relation, _)| is_length(side) && *relation == Relation::Equal);
    let mut found: Vec<Fact> = Vec::new();
    for count in counts.flat_map(|(.., count)| count.terms()) {
        let has_floor = sides().any(|(side, relation, other)| {
            side.term().is_some_and(|term| term.path.covers(&count.path))
                && (relation.descends() && other.constant().is_some()
                    || relation == Relation::Equal && !is_length(other))
        });
        let fact = Fact::compare(Expr::Term(count.clone()), Relation::AtLeast, Expr::Number(1));
        if count.measure == Measure::Value && !has_floor && !found.contains(&fact) {
            found.push(fact);
        }
    }
    found.into_iter().map(|fact| Rule { fact, sentence: None }).collect()
}
