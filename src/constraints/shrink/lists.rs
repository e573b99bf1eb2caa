//! Takes items out of lists and texts, columns out of grids, and calls out of a class's input.

use super::{Address, Shrinker, at, at_mut};
use spar_values::shape::Shape;
use spar_values::types::Type;
use spar_values::value::Value;
use std::ops::Range;

/// Up to this many items, every two of them are tried together.
const FEW: usize = 16;

pub fn length(value: &Value) -> usize {
    value.as_text().map_or(value.items().len(), |text| text.chars().count())
}

pub fn cut(value: &mut Value, run: &Range<usize>) {
    match value {
        Value::List(items) => {
            drop(items.drain(run.start.min(items.len())..run.end.min(items.len())))
        }
        Value::Text(text) => {
            *text = text.chars().take(run.start).chain(text.chars().skip(run.end)).collect();
        }
        _ => {}
    }
}

fn cut_columns(value: &mut Value, run: &Range<usize>) {
    if let Value::List(rows) = value {
        rows.iter_mut().for_each(|row| cut(row, run));
    }
}

fn item_list(ty: &Type) -> Option<&Type> {
    if let Type::List(item) = ty { Some(&**item).filter(|item| has_items(item)) } else { None }
}

fn has_items(ty: &Type) -> bool {
    ty.is_sequence() || *ty == Type::Text
}

impl Shrinker<'_> {
    fn length_at(&self, address: &[usize]) -> usize {
        at(&self.best, address).map_or(0, length)
    }

    pub(super) fn drop_calls(&mut self) -> Option<()> {
        let Shape::Class(_) = self.space.shape else { return Some(()) };
        self.in_chunks(
            |shrinker| shrinker.length_at(&[0]).saturating_sub(1),
            |shrinker, run| {
                shrinker.offer_edit(|input| {
                    input.iter_mut().for_each(|list| cut(list, &(run.start + 1..run.end + 1)))
                })
            },
        )
    }

    fn lists(&self) -> Vec<(Address, Type)> {
        self.arguments().into_iter().filter(|(_, ty)| has_items(ty)).collect()
    }

    pub(super) fn drop_items(&mut self) -> Option<()> {
        let lists = self.lists();
        for (address, ty) in &lists {
            self.spend(lists.len())?;
            let partners = self.partners(address, &lists);
            self.in_chunks(
                |shrinker| shrinker.length_at(address),
                |shrinker, run| shrinker.drop_runs(address, &partners, &[run]),
            )?;
            if item_list(ty).is_some() {
                self.drop_columns(address, &lists)?;
            }
        }
        lists.iter().try_for_each(|(address, ty)| self.drop_inside(address, ty))
    }

    /// The other arguments of the same call that are as long, and so may have to stay as long.
    fn partners(&self, address: &Address, lists: &[(Address, Type)]) -> Vec<Address> {
        let others = lists.iter().map(|(other, _)| other).filter(|other| {
            *other != address && other[..other.len() - 1] == address[..address.len() - 1]
        });
        others.filter(|other| self.length_at(other) == self.length_at(address)).cloned().collect()
    }

    /// The runs are given from the end backwards.
    fn drop_runs(
        &mut self,
        address: &Address,
        partners: &[Address],
        runs: &[Range<usize>],
    ) -> Option<bool> {
        let is_square =
            |value: &Value| value.items().first().is_some_and(|row| length(row) == length(value));
        let square = at(&self.best, address).is_some_and(is_square);
        let mut ways = vec![(&partners[..0], false)];
        ways.extend((!partners.is_empty()).then_some((partners, false)));
        ways.extend(
            (partners.len() > 1)
                .then(|| partners.chunks(1).map(|one| (one, false)))
                .into_iter()
                .flatten(),
        );
        ways.extend(square.then_some((partners, true)));
        for (partners, both_ways) in ways {
            let dropped = self.offer_edit(|input| {
                for (run, address) in runs
                    .iter()
                    .flat_map(|run| partners.iter().chain([address]).map(move |list| (run, list)))
                {
                    let Some(list) = at_mut(input, address) else { continue };
                    if both_ways {
                        cut_columns(list, run);
                    }
                    cut(list, run);
                }
            })?;
            if dropped {
                return Some(true);
            }
        }
        Some(false)
    }

    fn drop_columns(&mut self, address: &Address, lists: &[(Address, Type)]) -> Option<()> {
        let first_row = [&address[..], &[0]].concat();
        let alike = |other: &&Address| {
            self.length_at(&[&other[..], &[0]].concat()) == self.length_at(&first_row)
        };
        let tables = lists.iter().filter(|(_, ty)| item_list(ty).is_some()).map(|(other, _)| other);
        let tables: Vec<&Address> = tables.take(4).filter(alike).collect();
        let drop_from = |shrinker: &mut Self, tables: &[&Address], run: &Range<usize>| {
            shrinker.offer_edit(|input| {
                tables.iter().for_each(|table| {
                    at_mut(input, table).into_iter().for_each(|table| cut_columns(table, run))
                })
            })
        };
        self.in_chunks(
            |shrinker| shrinker.length_at(&first_row),
            |shrinker, run| {
                Some(
                    drop_from(shrinker, &[address], &run)?
                        || (tables.len() > 1 && drop_from(shrinker, &tables, &run)?),
                )
            },
        )
    }

    fn drop_inside(&mut self, address: &Address, ty: &Type) -> Option<()> {
        let Some(row_type) = item_list(ty) else { return Some(()) };
        let variable = self.space.plan.get(address[0]).filter(|_| address.len() == 1);
        let row_node = variable.and_then(|node| node.item.as_deref());
        let is_fixed =
            row_node.is_some_and(|row| row.uniform) && self.kept.iter().all(|kept| *kept);
        for row in (0..self.length_at(address)).rev() {
            let row = [&address[..], &[row]].concat();
            if !is_fixed {
                self.in_chunks(
                    |shrinker| shrinker.length_at(&row),
                    |shrinker, run| shrinker.drop_runs(&row, &[], &[run]),
                )?;
            }
            self.drop_inside(&row, row_type)?;
        }
        Some(())
    }

    /// Some items only go together: a step and the step back, a push and its pop, a letter of
    /// each of two texts.
    pub(super) fn drop_pairs(&mut self) -> Option<()> {
        let pairs = |length: usize| {
            (0..if length <= FEW { length } else { 0 })
                .flat_map(|b| (0..b).map(move |a| [b..b + 1, a..a + 1]))
        };
        if let Shape::Class(_) = self.space.shape {
            for runs in pairs(self.length_at(&[0])).filter(|runs| runs[1].start > 0) {
                self.offer_edit(|input| {
                    input.iter_mut().for_each(|list| runs.iter().for_each(|run| cut(list, run)))
                })?;
            }
        }
        let lists = self.lists();
        let longest = lists.iter().map(|(address, _)| self.length_at(address)).max().unwrap_or(0);
        for position in (0..longest.min(FEW)).rev() {
            self.offer_edit(|input| {
                for (address, ty) in &lists {
                    let cut = if item_list(ty).is_some() { cut_columns } else { cut };
                    at_mut(input, address)
                        .into_iter()
                        .for_each(|list| cut(list, &(position..position + 1)));
                }
            })?;
        }
        for (index, (address, _)) in lists.iter().enumerate().take(FEW) {
            let partners = self.partners(address, &lists);
            for runs in pairs(self.length_at(address)) {
                self.drop_runs(address, &partners, &runs)?;
            }
            for (other, _) in &lists[..index] {
                let (own, others) = (self.length_at(address), self.length_at(other));
                for (a, b) in
                    (0..own).flat_map(|a| (0..others).map(move |b| (a, b))).take(FEW * FEW)
                {
                    self.offer_edit(|input| {
                        at_mut(input, address).into_iter().for_each(|list| cut(list, &(a..a + 1)));
                        at_mut(input, other).into_iter().for_each(|list| cut(list, &(b..b + 1)));
                    })?;
                }
            }
        }
        Some(())
    }
}
