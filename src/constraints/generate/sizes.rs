//! The lengths of an input's lists, and how one choice leaves room for the others.

use super::PartialInput;
use super::style::{End, Goal, Pattern};
use crate::model::frame::columns;
use crate::model::plan::PartPlan;
use crate::model::ranges::Range;
use crate::model::space::Stage;
use spar_values::shape::Class;
use spar_values::types::Type;

impl PartialInput<'_, '_> {
    /// Fixes a slot at `wish`, or near it, so that the other slots still have room.
    pub(super) fn pin(&mut self, slot: usize, wish: i128) -> Option<i128> {
        let range = self.ranges[slot];
        let mut wish = range.clamp(wish);
        let mut misses = 0;
        while range.only().is_none() {
            let number = match misses {
                0..=8 => {
                    range.clamp(wish + if misses % 2 == 1 { -(misses + 1) / 2 } else { misses / 2 })
                }
                9..=20 => self.dice.int(range.low, range.clamp(wish + 8)),
                _ => return None,
            };
            let mut ranges = self.ranges.clone();
            ranges[slot] = Range::point(number);
            if !self.space.narrower.narrow(&mut ranges) {
                misses += if self.style.goal == Goal::Every { 21 } else { 1 };
            } else if wish > range.low && self.is_too_heavy(&ranges) {
                wish = range.low + (wish - range.low) * 3 / 4;
            } else {
                self.ranges = ranges;
                break;
            }
        }
        self.known[slot] = self.ranges[slot].only();
        self.known[slot]
    }

    /// Whether these ranges force more values than the budget, and more than the present ones do.
    fn is_too_heavy(&self, ranges: &[Range]) -> bool {
        let most = if self.style.is_large() {
            self.budget + self.budget / 4
        } else {
            64 + 40 * self.style.size.pow(2) as i128
        };
        self.space
            .plan
            .iter()
            .any(|node| node.fewest_values(ranges) > most.max(node.fewest_values(&self.ranges)))
    }

    /// Up to `size` where the range allows, and more often long than short.
    pub(super) fn small_length(&mut self, range: Range, size: usize) -> i128 {
        let size = size as i128;
        if self.style.goal == Goal::Every {
            return self.dice.int(range.low, range.clamp(size));
        }
        let top = range.clamp(size.max(range.low + size / 3));
        self.dice.int(range.low, top).max(self.dice.int(range.low, top))
    }

    pub(super) fn fix_columns(&mut self, class: &Class, calls: &[usize]) -> Option<()> {
        for (method, columns) in columns(class).into_iter().enumerate() {
            let count = calls.iter().filter(|call| **call == method).count() as i128;
            for column in columns {
                self.ranges[self.space.plan[column].slot].restrict(count, count);
            }
        }
        self.space.narrower.narrow(&mut self.ranges).then_some(())
    }

    pub(super) fn choose_dimensions(&mut self, node: &PartPlan) -> Option<()> {
        let item = node.item.as_deref()?;
        if node.texts.is_some() || node.pool.is_some() || !node.patterns.is_empty() {
            return Some(());
        }
        let is_grid = item.uniform && self.ranges[item.slot].only().is_none();
        let side =
            if is_grid { self.style.size.min(2 + self.style.size / 2) } else { self.style.size };
        let wish = match self.style.is_large() {
            // It must find that many different values in the other list.
            true if item.pool.is_some() && !node.distinct.is_empty() => {
                self.ranges[node.slot].clamp(self.budget) / 2
            }
            true => {
                let longest = self.ranges[node.slot].clamp(self.large_length(item, is_grid));
                let is_first =
                    self.with_role(Stage::Container).take(1).any(|it| it.slot == node.slot);
                match self.style.end(node.path.variable) {
                    End::Short if is_grid || !is_first => self.dice.int(1, longest.isqrt()),
                    End::Dearest if !is_first && node.ty == Type::Text => longest / 2,
                    _ => longest,
                }
            }
            false => self.small_length(self.ranges[node.slot], side),
        };
        let length = self.pin(node.slot, wish)?;
        if let Some(width) = node.width {
            let wish = match self.style.is_large() {
                true => self.budget / length.max(1),
                false => self.small_length(self.ranges[width], side),
            };
            self.pin(width, wish)?;
        }
        Some(())
    }

    fn large_length(&self, item: &PartPlan, is_grid: bool) -> i128 {
        let row = self.ranges[item.slot];
        let width = match item.ty {
            _ if item.is_leaf() => 1,
            _ if is_grid
                && self.style.goal == Goal::Largest
                && self.style.pattern == Pattern::Chain =>
            {
                row.low
            }
            _ if is_grid => row.clamp(self.budget.isqrt()),
            _ if item.follows_neighbour() => (self.budget / 2).isqrt(),
            Type::Text => row.clamp(8),
            _ => row.clamp(3),
        };
        self.budget / width.max(1)
    }
}
