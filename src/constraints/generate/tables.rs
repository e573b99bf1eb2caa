//! The numbers wished for in rows of one length: a grid as a whole, and records by column.

use super::PartialInput;
use super::graphs::edges;
use super::numbers::{Need, numbers};
use super::style::{Goal, Pattern, Spread};
use crate::model::fact::{Form, Relation, Uniqueness};
use crate::model::path::{Path, number};
use crate::model::plan::PartPlan;
use spar_values::seen::{Seen, mix};
use spar_values::types::Type;

impl PartialInput<'_, '_> {
    /// The width and the cells, row after row. The width is 0 where each row is made on its own.
    pub(super) fn table(
        &mut self,
        list: &PartPlan,
        row: &PartPlan,
        length: usize,
    ) -> Option<(usize, Vec<i128>)> {
        let cell = row.item.as_deref()?;
        let own_rules = !row.distinct.is_empty() || row.order.is_some() || !row.forms.is_empty();
        let borrowed = row.texts.is_some()
            || !row.patterns.is_empty()
            || row.pool.is_some()
            || cell.pool.is_some();
        let width = match self.ranges[row.slot].only() {
            Some(width) if width * length as i128 > self.allowance => return None,
            Some(width @ 1..) if cell.is_leaf() && length > 0 && !borrowed => width as usize,
            _ => return Some((0, Vec::new())),
        };
        let is_record = !row.special.is_empty() && width <= 8 && row.ty != Type::Text;
        let in_sequence =
            row.special.iter().flat_map(|(_, column)| &column.links).find_map(|link| {
                let neighbours =
                    link.comparison.left.has_offset() || link.comparison.right.has_offset();
                neighbours.then_some(link.comparison.relation)
            });
        let cells = match in_sequence {
            _ if list.distinct.contains(&Uniqueness::Cells) => {
                self.column(cell, length * width, Need { distinct: true, order: None })?
            }
            Some(relation) if is_record => {
                let strict = relation.is_strict() || self.dice.one_in(2);
                let order = Some(if strict { Relation::Less } else { Relation::AtMost });
                self.column(row.item_at(0, width), length * width, Need { distinct: false, order })?
            }
            _ if own_rules && !is_record => return Some((0, Vec::new())),
            _ if is_record
                || self.space.ranges[row.slot].only().is_some_and(|width| width <= 4) =>
            {
                self.records(list, row, length, width)?
            }
            _ => self.column(cell, length * width, Need::default())?,
        };
        Some((width, cells))
    }

    fn column(&mut self, cell: &PartPlan, count: usize, need: Need) -> Option<Vec<i128>> {
        match &cell.pool {
            Some(pool) => self.borrow_many(pool, count, need),
            None => numbers(&*self.domain(cell)?, count, need, self.style.pattern, self.dice),
        }
    }

    fn records(
        &mut self,
        list: &PartPlan,
        row: &PartPlan,
        length: usize,
        width: usize,
    ) -> Option<Vec<i128>> {
        let mut cells = vec![0; length * width];
        let ends = if width >= 2 { self.ends(list, row, length)? } else { Vec::new() };
        for (at, (from, to)) in ends.iter().enumerate() {
            (cells[at * width], cells[at * width + 1]) = (*from, *to);
        }
        for column in if ends.is_empty() { 0 } else { 2 }..width {
            let need = Need {
                distinct: list.distinct.contains(&Uniqueness::Columns(vec![column])),
                order: list.order.filter(|(by, _)| by.unwrap_or(0) == column).map(
                    |(by, relation)| match by {
                        None if relation.descends() => Relation::AtLeast,
                        None => Relation::AtMost,
                        Some(_) => relation,
                    },
                ),
            };
            self.vary_style();
            let numbers = self.column(row.item_at(column, width), length, need)?;
            for at in 0..length {
                cells[at * width + column] = numbers[at];
            }
        }
        if ends.is_empty() && width >= 2 {
            self.shorten_spans(row, &mut cells, width);
        }
        Some(cells)
    }

    /// Spans with two random ends nearly all overlap, so in some styles each ends soon after its start.
    fn shorten_spans(&mut self, row: &PartPlan, cells: &mut [i128], width: usize) {
        let (start, end) = (row.item_at(0, width), row.item_at(1, width));
        let after = end.links.iter().find_map(|link| match link.bound {
            Some((Relation::Greater, _)) => Some(1),
            Some((Relation::AtLeast, _)) => Some(0),
            _ => None,
        });
        let is_wanted = self.style.salt % 3 == 1 || self.style.spread == Spread::Consecutive;
        let Some(least) = after.filter(|_| is_wanted && start.ty != Type::Float) else { return };
        let starts = || cells.iter().step_by(width);
        let reach = starts().max().unwrap_or(&0) - starts().min().unwrap_or(&0);
        let longest = least + 1 + 2 * reach / (cells.len() / width) as i128;
        for record in cells.chunks_mut(width) {
            record[1] = self.ranges[end.slot].clamp(record[0] + self.dice.int(least, longest));
        }
    }

    /// The first two columns as the edges of a graph. None are given where they are plain numbers.
    fn ends(
        &mut self,
        list: &PartPlan,
        row: &PartPlan,
        length: usize,
    ) -> Option<Vec<(i128, i128)>> {
        let (from, to) = (row.item_at(0, usize::MAX), row.item_at(1, usize::MAX));
        let named = self.ranges[from.slot].hull(self.ranges[to.slot]);
        let is_graph = list
            .forms
            .iter()
            .any(|form| matches!(form, Form::EdgeTree | Form::Connected | Form::Acyclic));
        let could_be =
            matches!(self.style.pattern, Pattern::Chain | Pattern::Star | Pattern::Zigzag)
                && matches!(from.ty, Type::Int(_))
                && [from, to].iter().all(|end| end.choices.is_none() && end.pool.is_none())
                && [from, to].iter().all(|end| self.ranges[end.slot].size() + 1 >= named.size())
                && list.order.is_none()
                && !list
                    .distinct
                    .iter()
                    .any(|key| matches!(key, Uniqueness::Columns(columns) if columns.len() == 1));
        if !is_graph && !could_be {
            return Some(Vec::new());
        }
        let nodes = match list.has(Form::EdgeTree) {
            true => length + 1,
            false => named.size().min(length as i128 * 2 + 1) as usize,
        };
        let ascending = to
            .links
            .iter()
            .any(|link| matches!(link.bound, Some((Relation::Greater | Relation::AtLeast, _))));
        let first = if named.low < 0 && named.high >= nodes as i128 { 0 } else { named.low };
        match edges(list, nodes, length, ascending, &self.style, self.dice) {
            Some(edges) => {
                Some(edges.iter().map(|(a, b)| (first + *a as i128, first + *b as i128)).collect())
            }
            None => (!is_graph).then(Vec::new),
        }
    }

    /// Numbers that are all among those at `pool`.
    pub(super) fn borrow_many(
        &mut self,
        pool: &Path,
        count: usize,
        need: Need,
    ) -> Option<Vec<i128>> {
        let mut all = Vec::new();
        pool.all(&self.values, &mut |value, _| {
            all.extend(number(value));
            true
        });
        if need.distinct {
            let mut seen = Seen::with_capacity(all.len());
            all.retain(|number| seen.insert(mix(0, *number as u64)));
        }
        let mut picked = Vec::with_capacity(count);
        while picked.len() < count {
            let at = self.dice.below(all.len());
            picked.push(*all.get(at)?);
            if need.distinct {
                all.swap_remove(at);
            }
        }
        if need.order.is_some() && self.style.goal != Goal::Every {
            picked.sort_unstable();
        }
        if need.order.is_some_and(Relation::descends) {
            picked.reverse();
        }
        Some(picked)
    }
}
