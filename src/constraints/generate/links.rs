//! Keeps each item in line with the items made before it: comparisons between them, and sums.

use super::PartialInput;
use super::domain::Domain;
use super::style::{Goal, Pattern, Spread};
use crate::model::expr::Bindings;
use crate::model::fact::Relation;
use crate::model::path::{Indices, Step};
use crate::model::plan::{Link, PartPlan};
use crate::model::ranges::Range;

impl PartialInput<'_, '_> {
    /// The wish for one item if the items so far allow it, and otherwise another number.
    pub(super) fn settle(
        &mut self,
        list: &PartPlan,
        at: usize,
        length: usize,
        wish: i128,
        before: i128,
    ) -> Option<i128> {
        let node = list.item_at(at, length);
        let mut range = self.ranges[node.slot];
        if !node.links.is_empty() || node.sum.is_some() {
            range = self.share(node, self.linked_range(node, range));
        }
        let alternates = matches!(list.order, Some((_, Relation::Unequal)));
        let (mut number, mut style) = (wish, self.style);
        for attempt in 0..24 {
            let fits = number >= range.low
                && number <= range.high
                && !(alternates && number == before)
                && (node.choices.is_none() && node.holes.is_empty()
                    || self.domain(node)?.contains(number))
                && (node.links.is_empty() || self.keeps_links(node, number));
            if fits {
                self.count_towards_sum(node, number);
                return Some(number);
            }
            if attempt > 0 && style.goal == Goal::Every {
                break;
            }
            match attempt {
                // Finding the notable numbers anew for each item would take far too long.
                0 if style.spread.is_notable() => style.spread = Spread::Uniform,
                3 => style.spread = Spread::Narrow(12),
                8 => style.spread = Spread::Uniform,
                16 => style.spread = Spread::Magnitudes,
                _ => {}
            }
            number = Domain::new(node, range, &style)?.draw(self.dice);
        }
        None
    }

    /// The index letters as they are at the present position, if `link` speaks of it.
    fn indices(&self, link: &Link) -> Option<Indices> {
        let mut indices = [-1; 8];
        for (step, position) in link.steps.iter().zip(&self.position) {
            if let Step::Each { index, offset, from, .. } = *step {
                let value = position - offset;
                if value < from || (indices[index] >= 0 && indices[index] != value) {
                    return None;
                }
                indices[index] = value;
            }
        }
        Some(indices)
    }

    pub(super) fn linked_range(&self, node: &PartPlan, mut range: Range) -> Range {
        for link in &node.links {
            if let Some((relation, bound)) = &link.bound
                && !matches!(relation, Relation::Unequal)
                && let Some(indices) = &self.indices(link)
                && let Some(bound) =
                    bound.evaluate(&Bindings { input: &self.values, known: &self.known, indices })
            {
                range.keep(*relation, bound);
            }
        }
        range
    }

    /// Tries the links that a range cannot express.
    fn keeps_links(&mut self, node: &PartPlan, number: i128) -> bool {
        for link in &node.links {
            let holds = match (&link.bound, &self.indices(link)) {
                (Some((Relation::Unequal, bound)), Some(indices)) => {
                    bound.evaluate(&Bindings { input: &self.values, known: &self.known, indices })
                        != Some(number)
                }
                (None, Some(indices)) => {
                    self.known[link.slot] = Some(number);
                    let holds = link.comparison.holds(&Bindings {
                        input: &self.values,
                        known: &self.known,
                        indices,
                    });
                    self.known[link.slot] = None;
                    holds
                }
                _ => true,
            };
            if !holds {
                return false;
            }
        }
        true
    }

    /// Leaves enough of a sum for the parts to come, and takes not much more than its share.
    pub(super) fn share(&self, node: &PartPlan, mut range: Range) -> Range {
        let Some(sum) = node.sum else { return range };
        let ((spent, left), total, part) =
            (self.tallies[sum], self.ranges[sum], self.ranges[node.slot]);
        let others = (left - 1).max(0);
        range.restrict(
            total.low - spent - others * part.high,
            total.high - spent - others * part.low,
        );
        if self.style.pattern != Pattern::Star && self.style.goal != Goal::Every {
            let even = (total.high - spent) / left.max(1);
            range.restrict(range.low, (2 * even - part.low + 1).max(range.low));
        }
        range
    }

    pub(super) fn count_towards_sum(&mut self, node: &PartPlan, part: i128) {
        if let Some(sum) = node.sum {
            self.tallies[sum] = (self.tallies[sum].0 + part, self.tallies[sum].1 - 1);
        }
    }
}
