//! Gives a shrunk input distinct values where its ties are not what makes it fail. A tree of three
//! zeros hides which node moved.

use super::values::set;
use super::{Address, Shrinker, at, at_mut};
use crate::generate::change::well_typed;
use spar_values::shape::Input;
use spar_values::value::Value;

/// Nobody follows more values than this by eye.
const MOST_VALUES: usize = 9;

impl Shrinker<'_> {
    pub(super) fn tell_apart(&mut self) -> Option<()> {
        let inner = self.numbers().into_iter().filter(|address| address.len() > 1);
        let inner: Vec<Address> = inner.collect();
        if inner.len() <= MOST_VALUES {
            self.number_apart(&inner)?;
        }
        self.leaves().iter().try_for_each(|leaf| self.spell_apart(leaf))
    }

    fn number_apart(&mut self, group: &[Address]) -> Option<()> {
        let numbers =
            |it: &Self| Vec::from_iter(group.iter().filter_map(|address| it.number_at(address)));
        let old = numbers(self);
        let is_repeat = |numbers: &[i128], at: usize| numbers[..at].contains(&numbers[at]);
        if !(0..old.len()).any(|at| is_repeat(&old, at)) {
            return Some(());
        }
        // Ranks keep the order of the numbers, and break their ties one way or the other.
        for (first, sign) in [(1, 1), (1, -1), (0, 1)] {
            let key = |at: usize| (old[at], sign * at as i128);
            let rank = |at: usize| (0..old.len()).filter(|other| key(*other) < key(at)).count();
            let mut candidate = self.best.clone();
            for (at, address) in group.iter().enumerate() {
                set(&mut candidate, address, Value::Int(first + rank(at) as i128));
            }
            if self.offer_as_short(candidate)? {
                return Some(());
            }
        }
        for (at, address) in group.iter().enumerate() {
            let now = numbers(self);
            let unused = (now[at]..).find(|number| !now.contains(number));
            if let Some(unused) = unused.filter(|_| is_repeat(&now, at)) {
                let mut candidate = self.best.clone();
                set(&mut candidate, address, Value::Int(unused));
                self.offer_as_short(candidate)?;
            }
        }
        Some(())
    }

    /// Only a text of one letter repeated is changed, and only as a whole.
    fn spell_apart(&mut self, leaf: &Address) -> Option<()> {
        let text = at(&self.best, leaf)?.as_text().unwrap_or_default();
        if (2..=MOST_VALUES).contains(&text.len()) && text.bytes().all(|letter| letter == b'a') {
            let mut candidate = self.best.clone();
            *at_mut(&mut candidate, leaf)? = Value::Text(('a'..).take(text.len()).collect());
            self.offer_as_short(candidate)?;
        }
        Some(())
    }

    /// Whether the candidate became the best. It need not be simpler, but must be no longer to read.
    fn offer_as_short(&mut self, candidate: Input) -> Option<bool> {
        let length = |input: &Input| input.iter().map(|it| it.to_string().len()).sum::<usize>();
        if length(&candidate) > length(&self.best) || !self.is_valid(&candidate) {
            return Some(false);
        }
        let Some(candidate) = well_typed(self.space, candidate) else { return Some(false) };
        let fails = (self.still_fails)(&candidate)?;
        if fails {
            self.best = candidate;
        }
        Some(fails)
    }
}
