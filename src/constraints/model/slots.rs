//! The quantities that rules bound: one slot for `n`, one for `nums.length`, one for all `nums[i]`.

use super::expr::{Measure, Term};
use super::fact::{Fact, Rule};
use super::path::{Path, Step};

#[derive(Clone, Debug)]
pub struct Slot {
    pub term: Term,
    /// An input gives it one value.
    pub single: bool,
    /// The lengths of the lists that it ranges over, outermost first.
    pub within: Vec<usize>,
    /// For a sum, what is summed.
    pub part: Option<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct Slots {
    pub all: Vec<Slot>,
}

impl Slots {
    /// Gives every term of the rules its slot.
    pub fn of(rules: &mut [Rule]) -> Slots {
        let mut slots = Slots::default();
        for rule in rules {
            if let Fact::Compare(comparison) = &mut rule.fact {
                let right = comparison.right.terms_mut();
                for term in comparison.left.terms_mut().into_iter().chain(right) {
                    term.slot = slots.register(term);
                }
            }
        }
        slots
    }

    pub fn find(&self, path: &Path, measure: Measure, summed: bool) -> Option<usize> {
        let term = Term { summed, ..Term::new(path.canonical(), measure) };
        self.all.iter().position(|slot| slot.term == term)
    }

    pub fn slot(&mut self, path: &Path, measure: Measure) -> usize {
        self.register(&Term::new(path.clone(), measure))
    }

    fn register(&mut self, term: &Term) -> usize {
        if let Some(slot) = self.find(&term.path, term.measure, term.summed) {
            return slot;
        }
        let path = term.path.canonical();
        let ranging =
            (0..path.steps.len()).filter(|at| matches!(path.steps[*at], Step::Each { .. }));
        let within = ranging.map(|at| self.slot(&path.prefix(at), Measure::Length)).collect();
        let part = term.summed.then(|| self.slot(&path, term.measure));
        let term = Term { path, slot: self.all.len(), ..term.clone() };
        self.all.push(Slot { single: term.is_single(), term, within, part });
        self.all.len() - 1
    }

    /// Pairs of a slot and a wider one whose bounds it inherits, as `a[i][0]` from `a[i][j]`.
    pub fn inheritance(&self) -> Vec<(usize, usize)> {
        let mut pairs = Vec::new();
        for Slot { term: narrow, .. } in self.all.iter().filter(|slot| !slot.term.summed) {
            let (path, measure) = match narrow.measure {
                Measure::Width => (narrow.path.then(Step::At(0)), Measure::Length),
                measure => (narrow.path.clone(), measure),
            };
            for Slot { term: wide, .. } in self.all.iter().filter(|slot| !slot.term.summed) {
                if wide.slot != narrow.slot && wide.measure == measure && wide.path.covers(&path) {
                    pairs.push((narrow.slot, wide.slot));
                }
            }
        }
        pairs
    }
}
