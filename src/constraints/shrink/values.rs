//! Moves numbers towards zero and characters towards `a`.

use super::{Address, Shrinker, at, at_mut};
use crate::model::cost::letter_cost;
use crate::model::fact::Fact;
use crate::model::plan::PartPlan;
use spar_values::shape::Input;
use spar_values::sorting::Sorting;
use spar_values::types::Type;
use spar_values::value::Value;

/// Up to this many numbers, every two of them are tried together.
const FEW: usize = 12;

fn collect_leaves(value: &Value, address: &mut Address, leaves: &mut Vec<Address>) {
    match value {
        Value::List(items) => {
            for (index, item) in items.iter().enumerate() {
                address.push(index);
                collect_leaves(item, address, leaves);
                address.pop();
            }
        }
        Value::Null => {}
        _ => leaves.push(address.clone()),
    }
}

pub fn set(input: &mut Input, address: &Address, value: Value) {
    at_mut(input, address).into_iter().for_each(|place| *place = value.clone());
}

impl Shrinker<'_> {
    pub(super) fn leaves(&self) -> Vec<Address> {
        let mut leaves = Vec::new();
        for (mut address, _) in self.arguments() {
            if let Some(argument) = at(&self.best, &address) {
                collect_leaves(argument, &mut address, &mut leaves);
            }
        }
        leaves
    }

    pub(super) fn number_at(&self, address: &Address) -> Option<i128> {
        at(&self.best, address)?.as_int()
    }

    pub(super) fn numbers(&self) -> Vec<Address> {
        self.leaves().into_iter().filter(|leaf| self.number_at(leaf).is_some()).collect()
    }

    pub(super) fn lower_values(&mut self) -> Option<()> {
        let numbers = self.numbers();
        self.close_gaps(&numbers)?;
        for leaf in self.leaves() {
            self.spend(numbers.len())?;
            match at(&self.best, &leaf)?.clone() {
                Value::Int(number) => {
                    let equal: Vec<Address> = numbers
                        .iter()
                        .filter(|other| self.number_at(other) == Some(number))
                        .cloned()
                        .collect();
                    if equal.len() > 1 && equal[0] == leaf {
                        self.lower_together(&equal)?;
                    }
                    self.lower_together(&[leaf])?;
                }
                Value::Float(real) => {
                    for plainer in [0.0, 1.0, 2.0, -1.0, 0.5, (real / 2.0).trunc(), real.trunc()] {
                        self.offer_edit(|input| set(input, &leaf, Value::Float(plainer + 0.0)))?;
                    }
                }
                Value::Bool(true) => {
                    _ = self.offer_edit(|input| set(input, &leaf, Value::Bool(false)))?
                }
                Value::Text(_) => self.lower_letters(&leaf)?,
                _ => {}
            }
        }
        Some(())
    }

    /// Replaces the numbers by their ranks, which keeps every comparison between them.
    fn close_gaps(&mut self, numbers: &[Address]) -> Option<()> {
        let inner: Vec<Address> =
            numbers.iter().filter(|address| address.len() > 1).cloned().collect();
        for (group, first) in [(numbers, 0), (numbers, 1), (&inner[..], 0), (&inner[..], 1)] {
            let mut sorted: Vec<i128> =
                group.iter().filter_map(|address| self.number_at(address)).collect();
            sorted.sort_unstable();
            sorted.dedup();
            self.offer_edit(|input| {
                for address in group {
                    if let Some(Value::Int(number)) = at_mut(input, address) {
                        *number = first + sorted.binary_search(number).unwrap_or(0) as i128;
                    }
                }
            })?;
        }
        Some(())
    }

    /// Moves the first of these numbers towards zero, and the others by the same amount.
    fn lower_together(&mut self, group: &[Address]) -> Option<()> {
        let move_to = |shrinker: &mut Self, target: i128| {
            let shift = target - shrinker.number_at(&group[0]).unwrap_or(target);
            shrinker.offer_edit(|input| {
                for address in group {
                    if let Some(Value::Int(number)) = at_mut(input, address) {
                        *number += shift;
                    }
                }
            })
        };
        let Some(number) = self.number_at(&group[0]) else { return Some(()) };
        for target in [0, 1, -1, 2, 3]
            .into_iter()
            .filter(|target: &i128| target.abs() < number.abs() || *target == -number)
        {
            if move_to(self, target)? {
                return Some(());
            }
        }
        if number < 0 {
            move_to(self, -number)?;
        }
        let Some(mut failing) = self.number_at(&group[0]) else { return Some(()) };
        // If no small step is possible, halving would only waste thirty runs.
        let step = failing.signum();
        if failing.abs() > 8
            && !(move_to(self, failing / 2)?
                || move_to(self, failing - step)?
                || move_to(self, failing - 2 * step)?)
        {
            return Some(());
        }
        let mut passing = 0;
        failing = self.number_at(&group[0]).unwrap_or(0);
        while (failing - passing).abs() > 1 {
            let middle = (failing + passing) / 2;
            *(if move_to(self, middle)? { &mut failing } else { &mut passing }) = middle;
        }
        Some(())
    }

    /// Numbers that must keep their difference or their sum, such as an item and the target.
    pub(super) fn lower_pairs(&mut self) -> Option<()> {
        let numbers =
            Some(self.numbers()).filter(|numbers| numbers.len() <= FEW).unwrap_or_default();
        for (b, second) in numbers.iter().enumerate() {
            for first in &numbers[..b] {
                self.lower_together(&[first.clone(), second.clone()])?;
            }
        }
        if numbers.len() > 2 { self.lower_together(&numbers) } else { Some(()) }
    }

    /// The first few letters of each alphabet that the constraints name.
    fn plain_letters(&self) -> Vec<char> {
        let listed = self.space.rules.iter().filter_map(|rule| match &rule.fact {
            Fact::OneOf(_, codes) => Some(codes.clone()),
            _ => None,
        });
        let nodes =
            self.space.plan.iter().flat_map(PartPlan::nodes).filter(|node| node.ty == Type::Char);
        let lowest = nodes.map(|node| self.space.ranges[node.slot].low).filter(|low| *low > 0);
        let mut letters = Vec::new();
        for codes in listed.chain(lowest.map(|low| vec![low, low + 1])) {
            let mut alphabet: Vec<char> = codes
                .into_iter()
                .filter_map(|code| char::from_u32(code.try_into().ok()?))
                .collect();
            alphabet.order_by_key(|letter| letter_cost(*letter));
            letters.extend(alphabet.into_iter().take(4));
        }
        letters
    }

    fn lower_letters(&mut self, leaf: &Address) -> Option<()> {
        let text = |shrinker: &Self| -> Vec<char> {
            at(&shrinker.best, leaf).and_then(Value::as_text).unwrap_or_default().chars().collect()
        };
        // Without an alphabet, only the characters that are there are known to be allowed.
        let mut letters =
            [self.plain_letters(), text(self).into_iter().take(64).collect()].concat();
        letters.order_by_key(|letter| letter_cost(*letter));
        letters.dedup();
        let leaves = self.leaves();
        for position in 0..text(self).len() {
            for &plainer in letters.iter().take(6) {
                let mut own = text(self);
                self.spend(own.len())?;
                let old = std::mem::replace(&mut own[position], plainer);
                if letter_cost(plainer) >= letter_cost(old) {
                    break;
                }
                let swap = |letter: char| {
                    if letter == old {
                        plainer
                    } else if letter == plainer {
                        old
                    } else {
                        letter
                    }
                };
                let swapped_everywhere = self.offer_edit(|input| {
                    for address in &leaves {
                        if let Some(Value::Text(text)) = at_mut(input, address) {
                            *text = text.chars().map(swap).collect();
                        }
                    }
                })?;
                if swapped_everywhere
                    || self.offer_edit(|input| {
                        set(input, leaf, Value::Text(own.into_iter().collect()))
                    })?
                {
                    break;
                }
            }
        }
        Some(())
    }
}
