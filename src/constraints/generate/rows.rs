//! Fills a list of lists or texts, and makes a row again where it repeats an earlier one.

use super::PartialInput;
use super::style::{Goal, Pattern, Spread};
use crate::model::check::{cell, key_of, order};
use crate::model::fact::{Relation, Uniqueness};
use crate::model::plan::PartPlan;
use spar_values::seen::Seen;
use spar_values::sorting::Sorting;
use spar_values::value::Value;

impl PartialInput<'_, '_> {
    pub(super) fn fill_rows(
        &mut self,
        list: &PartPlan,
        row: &PartPlan,
        length: usize,
    ) -> Option<()> {
        let depth = list.path.steps.len();
        let kinds = list.kinds();
        let (width, table) =
            if kinds.is_empty() { self.table(list, row, length)? } else { Default::default() };
        *self.place(list) = Value::List(vec![Value::Null; length]);
        let keys: Vec<&Uniqueness> =
            list.distinct.iter().filter(|key| **key != Uniqueness::Cells).collect();
        let mut seen: Vec<Seen> = keys.iter().map(|_| Seen::with_capacity(length)).collect();
        let (style, mut spare) = (self.style, 100 + length * if length < 6000 { 12 } else { 3 });
        let (mut at, mut misses) = (0, 0);
        while at < length {
            self.position[depth] = at as i64;
            let node = match kinds.len() {
                0 => list.item_at(at, length),
                count => kinds[self.dice.below(count)],
            };
            let wishes = if misses == 0 { &table[at * width..(at + 1) * width] } else { &[] };
            let tally = node.sum.map(|sum| (sum, self.tallies[sum]));
            let made = match self.fill(node, wishes) {
                Some(()) if keys.is_empty() => true,
                Some(()) => is_new(self.place(node), &keys, &mut seen),
                None => false,
            };
            if made {
                (at, misses) = (at + 1, 0);
                continue;
            }
            spare = spare.checked_sub(1).filter(|_| style.goal != Goal::Every)?;
            misses += 1;
            if let Some((sum, tally)) = tally {
                self.tallies[sum] = tally;
            }
            self.loosen(misses);
        }
        self.style = style;
        if let Value::List(rows) = self.place(list) {
            sort_rows(list, rows);
        }
        Some(())
    }

    /// After repeated rows, a style that has more to offer.
    fn loosen(&mut self, misses: usize) {
        self.style.pattern = Pattern::Random;
        if misses >= 4 && self.style.spread != Spread::Uniform {
            self.style.spread = match self.style.spread {
                Spread::Narrow(width) if width < 1000 => Spread::Narrow(width * 2),
                _ => Spread::Uniform,
            };
            self.domains.fill(None);
        }
    }
}

/// Puts the items in the list's order, if it has one.
pub fn sort_rows(list: &PartPlan, rows: &mut [Value]) {
    let Some((column, relation)) = list.order else { return };
    let by = |a: &Value, b: &Value| order(cell(a, column), cell(b, column));
    match relation {
        Relation::Unequal => {}
        _ if relation.descends() => rows.order_by(|a, b| by(b, a)),
        _ => rows.order_by(by),
    }
}

fn is_new(row: &Value, keys: &[&Uniqueness], seen: &mut [Seen]) -> bool {
    if let ([key], [seen]) = (keys, &mut *seen) {
        return seen.insert(key_of(row, key));
    }
    keys.iter().zip(&*seen).all(|(key, seen)| !seen.contains(key_of(row, key)))
        && keys.iter().zip(seen).all(|(key, seen)| seen.insert(key_of(row, key)))
}
