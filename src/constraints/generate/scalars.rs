//! The values of the parameters that are no lists.

use super::PartialInput;
use super::domain::{Domain, leaf_value};
use super::style::{End, Goal, Pattern, Spread};
use crate::model::path::number;
use crate::model::plan::PartPlan;
use crate::model::ranges::Range;
use crate::model::space::Stage;
use spar_values::types::Type;
use spar_values::value::Value;

/// A solution may well take as many steps as a parameter below this says.
pub const STEP_COUNTS: i128 = 100_000_000;

impl PartialInput<'_, '_> {
    pub(super) fn choose_scalar(&mut self, node: &PartPlan, role: Stage) -> Option<()> {
        let range = self.ranges[node.slot];
        let wish = match &node.pool {
            Some(_) => number(&self.borrow(node)?)?,
            None if !matches!(node.ty, Type::Int(_)) || node.choices.is_some() => {
                Domain::new(node, range, &self.style)?.draw(self.dice)
            }
            None if self.style.is_large() => match self.at_end(node, range, role) {
                Some(number) => number,
                None if matches!(self.style.goal, Goal::Medium | Goal::Counted(_)) => {
                    self.medium_scalar(node, range, role)
                }
                None => self.large_scalar(range, role),
            },
            None if role == Stage::Count => self.small_length(range, self.style.size),
            None => self.small_scalar(node, range, role)?,
        };
        let number = self.pin(node.slot, wish)?;
        self.values[node.path.variable] = leaf_value(&node.ty, number);
        Some(())
    }

    /// Where the style puts the parameter at an end of its range. A size stays as large as it can be.
    fn at_end(&mut self, node: &PartPlan, mut range: Range, role: Stage) -> Option<i128> {
        let (variable, alone) = (node.path.variable, !self.space.roles.contains(&Stage::Container));
        let is_size =
            role == Stage::Count || role == Stage::Limit && self.space.variables[variable].is_n();
        if let Goal::Counted(steps) = self.style.goal {
            range.restrict(range.clamp(-steps), range.clamp(steps));
        }
        // The lists have narrowed its range, so it counts or names their items.
        let is_window = range.high < self.space.ranges[node.slot].high
            || self.known.iter().flatten().any(|length| *length == range.high);
        let middle = range.low + range.size() / 2;
        match self.style.end(variable) {
            End::Dense if is_size && self.has_rows() => Some((3 * self.most_rows()).isqrt() + 1),
            _ if is_size => None,
            End::Low => Some(range.low),
            End::BelowHigh(distance) => Some(range.clamp(range.high - distance)),
            End::AboveLow(distance) => Some(range.clamp(range.low + distance)),
            End::Middle if alone || is_window => Some(middle),
            End::Middle => Some(range.clamp(self.longest_list() / 2).max(range.low + 1)),
            End::Dearest if alone => Some(range.high - self.dice.int(0, 2)),
            End::Dearest if is_window && role == Stage::Free => Some(middle),
            End::High | End::Dearest => Some(range.high),
            _ if self.style.spread.is_notable() => {
                Some(Domain::new(node, range, &self.style)?.draw(self.dice))
            }
            _ => None,
        }
    }

    fn longest_list(&self) -> i128 {
        let lengths = self.with_role(Stage::Container).map(|list| self.ranges[list.slot].high);
        lengths.max().unwrap_or(0).min(self.budget)
    }

    fn most_rows(&self) -> i128 {
        self.longest_list().min(self.budget / 3)
    }

    fn medium_scalar(&mut self, node: &PartPlan, range: Range, role: Stage) -> i128 {
        let spread = self.style.spread;
        let (is_top, is_extreme) = (matches!(spread, Spread::Top(_)), spread == Spread::Extreme);
        let counts_nodes = self.space.variables[node.path.variable].is_n();
        let (least, reach) = match (self.style.goal, role) {
            (Goal::Counted(steps), _) => (steps * 2 / 3, steps),
            (_, Stage::Count) if self.has_square() => return self.budget.isqrt(),
            (_, Stage::Count) if self.has_rows() => return self.budget / 3 + 1,
            (_, Stage::Count) => return self.budget,
            (_, Stage::Limit) if counts_nodes => return self.budget / 3 + 1,
            // The lists' values reach their extremes only if their limit does.
            (_, Stage::Limit) if is_top || is_extreme => return range.high,
            (_, Stage::Free) if is_extreme => return range.high,
            _ => (if is_top { self.budget * 2 / 3 } else { 1 }, self.budget),
        };
        let (origin, distance) = (range.clamp(0), self.dice.int(least, reach));
        let fits = |number: &i128| range.clamp(*number) == *number;
        let sides = if is_top || self.dice.one_in(2) { [1, -1] } else { [-1, 1] };
        match sides.into_iter().map(|side| origin + side * distance).find(fits) {
            Some(number) => number,
            None if is_top => range.high,
            None => self.dice.int(range.low, range.high),
        }
    }

    fn has_rows(&self) -> bool {
        self.space.plan.iter().filter_map(|node| node.item.as_deref()).any(|item| !item.is_leaf())
    }

    fn large_scalar(&mut self, range: Range, role: Stage) -> i128 {
        let alone = !self.space.roles.contains(&Stage::Container);
        let middle = range.low + range.size() / 2;
        match (self.style.goal, role, self.style.pattern) {
            (Goal::Grown, ..) if alone => self.style.size as i128,
            (Goal::Grown, Stage::Count, _) if self.has_square() => self.budget.isqrt(),
            (Goal::Grown, Stage::Count, _) => self.budget / 3 + 1,
            (Goal::Grown, Stage::Limit, _) if range.high >= i32::MAX as i128 => self.budget / 3 + 1,
            (Goal::Grown, Stage::Free, Pattern::AllEqual | Pattern::Chain) => range.high,
            (Goal::Grown, Stage::Free, _) => middle,
            (_, Stage::Free, Pattern::Random) if !alone => middle,
            (_, Stage::Free, Pattern::Reversed) if alone => range.high - 1,
            (_, Stage::Free, Pattern::Random) => self.dice.int(middle, range.high),
            (_, Stage::Free, Pattern::Runs | Pattern::Star) => self.dice.int(range.low, range.high),
            _ => range.high,
        }
    }

    fn has_square(&self) -> bool {
        let rows = self.space.plan.iter().filter_map(|node| node.item.as_deref());
        rows.into_iter().any(|row| row.uniform && self.space.ranges[row.slot].only().is_none())
    }

    fn small_scalar(&mut self, node: &PartPlan, mut range: Range, role: Stage) -> Option<i128> {
        let mut style = self.style;
        if style.goal == Goal::Every {
            return Some(Domain::new(node, range, &style)?.draw(self.dice));
        }
        if role == Stage::Free
            && let Some(echo) = self.echo().filter(|echo| range.clamp(*echo) == *echo)
        {
            return Some(echo);
        }
        if !style.costly && range.high < STEP_COUNTS {
            // Such numbers multiply, as the sides of a table do.
            let counts = self.space.plan.iter().filter(|node| matches!(node.ty, Type::Int(_)));
            let reach = [600, 50, 20][counts.count().clamp(1, 3) - 1];
            range.restrict(range.low, range.low.max(0) + reach);
        }
        match (style.spread, role) {
            (_, Stage::Limit) if !style.costly && !self.dice.one_in(4) => {
                let first = range.clamp(1);
                return Some(self.dice.int(first, range.clamp(first + style.size as i128 + 1)));
            }
            (Spread::Narrow(width), _) if self.dice.one_in(2) => {
                style.spread = Spread::Narrow(width * self.dice.int(1, style.size as i128 + 1));
            }
            _ if self.dice.one_in(4) => style.spread = Spread::Magnitudes,
            _ if self.dice.one_in(4) => style.spread = Spread::Narrow(4),
            _ => {}
        }
        Some(Domain::new(node, range, &style)?.draw(self.dice))
    }

    /// Now and then a value that is already in the input, or a sum of a few: a target to find.
    fn echo(&mut self) -> Option<i128> {
        if !self.dice.one_in(3) {
            return None;
        }
        let mut sum = 0;
        let variable = self.dice.below(self.values.len());
        for _ in 0..1 + self.dice.below(4) * 2 / 3 {
            let mut value = self
                .values
                .get(variable)
                .filter(|value| !value.is_null())
                .or(self.values.first())?;
            while let Value::List(items) = value {
                value = items.get(self.dice.below(items.len()))?;
            }
            sum += value.as_int()?;
        }
        Some(sum)
    }
}
