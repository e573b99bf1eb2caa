//! Takes nodes out of a graph, or places out of a list that other values point into.
//!
//! The later nodes are renumbered, which no single deletion or change of a value can do.

use super::Shrinker;
use super::lists::{cut, length};
use crate::model::check::key_of;
use crate::model::expr::Measure;
use crate::model::fact::{Form, Relation};
use crate::model::forms::keep_forest;
use crate::model::plan::PartPlan;
use crate::model::space::{Space, Stage};
use spar_values::seen::Seen;
use spar_values::shape::{Input, Shape};
use spar_values::value::Value;
use std::ops::Range;

/// What becomes of a value that names a node that is gone.
#[derive(Clone, Copy, PartialEq)]
enum Orphans {
    Dropped,
    /// It names this node from now on, by its old number.
    Redirected(i128),
}

struct Removal<'a> {
    /// By slot: whether its values name nodes.
    pointers: &'a [bool],
    count: usize,
    places: Range<usize>,
    names: Range<i128>,
    orphans: Orphans,
}

/// The slots whose upper bound is a length or another parameter, and not a constant.
fn pointers(space: &Space) -> Vec<bool> {
    let mut pointers = vec![false; space.ranges.len()];
    let comparisons = || space.rules.iter().filter_map(|rule| rule.fact.comparison());
    for (side, relation, bound) in comparisons().flat_map(|found| found.sides()) {
        if let Some(term) =
            side.term().filter(|term| term.measure == Measure::Value && !term.summed)
            && matches!(relation, Relation::Less | Relation::AtMost)
            && bound.constant().is_none()
        {
            pointers[term.slot] = true;
        }
    }
    for &(narrow, wide) in &space.narrower.inheritance {
        pointers[narrow] |= pointers[wide];
    }
    for list in space.plan.iter().filter(|list| list.has(Form::ParentTree)) {
        list.nodes()[1..].iter().for_each(|item| pointers[item.slot] = true);
    }
    pointers
}

impl Shrinker<'_> {
    pub(super) fn drop_nodes(&mut self) -> Option<()> {
        let space = self.space;
        let pointers = pointers(space);
        let mut named = space
            .plan
            .iter()
            .flat_map(PartPlan::nodes)
            .filter(|node| pointers[node.slot] && !node.path.steps.is_empty());
        let (Some(first), Shape::Function(_)) = (named.next(), &space.shape) else {
            return Some(());
        };
        let base = space.ranges[first.slot].low.clamp(0, 1);
        for (variable, node) in space.plan.iter().enumerate() {
            let is_tree = node.has(Form::EdgeTree);
            let count = |shrinker: &Self| match &shrinker.best[variable] {
                Value::Int(count @ 0..1_000_000) if !pointers[node.slot] => *count as usize,
                Value::Int(_) => 0,
                list => length(list) + is_tree as usize,
            };
            let is_records =
                node.item.as_ref().is_some_and(|row| !row.special.is_empty()) && !is_tree;
            if is_records || (node.is_leaf() && space.roles[variable] == Stage::Free) {
                continue;
            }
            self.in_chunks(count, |shrinker, places| {
                let names = base + places.start as i128..base + places.end as i128;
                let mut fates = vec![Orphans::Dropped];
                fates.extend(
                    shrinker
                        .neighbours(&pointers, &places, &names)
                        .into_iter()
                        .map(Orphans::Redirected),
                );
                for orphans in fates {
                    let removal = Removal {
                        pointers: &pointers,
                        count: count(shrinker),
                        places: places.clone(),
                        names: names.clone(),
                        orphans,
                    };
                    if shrinker.offer_edit(|input| removal.apply(space, input))? {
                        return Some(true);
                    }
                }
                Some(false)
            })?;
        }
        Some(())
    }

    /// A few nodes that could stand in for those that go: what they point at or share a row with.
    fn neighbours(
        &self,
        pointers: &[bool],
        places: &Range<usize>,
        names: &Range<i128>,
    ) -> Vec<i128> {
        let mut found = Vec::new();
        for (node, value) in self.space.plan.iter().zip(&self.best) {
            if !node.nodes().iter().any(|part| pointers[part.slot]) {
                continue;
            }
            let own = value.items().get(places.start).filter(|_| places.len() == 1);
            found.extend(
                own.into_iter()
                    .flat_map(|own| {
                        own.as_int().into_iter().chain(own.items().iter().filter_map(Value::as_int))
                    })
                    .take(2),
            );
            let ends = value.items().iter().filter_map(|row| {
                Some((row.items().first()?.as_int()?, row.items().get(1)?.as_int()?))
            });
            let across = ends.filter(|(a, b)| names.contains(a) != names.contains(b));
            found.extend(
                across.take(if places.len() == 1 { 2 } else { 1 }).flat_map(|(a, b)| [a, b]),
            );
        }
        // The first node is the root, if there is one.
        found.push(if places.start > 0 { names.start - places.start as i128 } else { names.end });
        found.retain(|name| !names.contains(name));
        found.dedup();
        found
    }
}

impl Removal<'_> {
    fn apply(&self, space: &Space, input: &mut Input) {
        for (node, value) in space.plan.iter().zip(input) {
            let is_records = node.item.as_ref().is_some_and(|row| !row.special.is_empty());
            match value {
                Value::Int(count) if !self.pointers[node.slot] && *count == self.count as i128 => {
                    *count -= self.places.len() as i128
                }
                _ if length(value) == self.count && !is_records => cut(value, &self.places),
                _ => {}
            }
            if node.nodes().iter().any(|part| self.pointers[part.slot]) {
                self.renumber(node, value);
            }
        }
    }

    /// False where the value has to go.
    fn renumber(&self, node: &PartPlan, value: &mut Value) -> bool {
        match value {
            Value::Int(name) if self.pointers[node.slot] => {
                match self.orphans {
                    _ if !self.names.contains(name) => {}
                    Orphans::Dropped => return false,
                    Orphans::Redirected(other) => *name = other,
                }
                *name -= if *name >= self.names.end { self.places.len() as i128 } else { 0 };
                true
            }
            Value::List(items) => {
                let (count, mut position) = (items.len(), 0);
                let was_loop = count > 1 && items[0] == items[1];
                let is_record =
                    !node.path.steps.is_empty() && (node.uniform || !node.special.is_empty());
                items.retain_mut(|item| {
                    position += 1;
                    self.renumber(node.item_at(position - 1, count), item)
                });
                for key in node.distinct.iter().filter(|_| !is_record) {
                    let mut seen = Seen::with_capacity(items.len());
                    items.retain(|item| seen.insert(key_of(item, key)));
                }
                if node.has(Form::EdgeTree) {
                    keep_forest(items);
                }
                let is_new_loop = !was_loop && items.len() > 1 && items[0] == items[1];
                !is_record || (items.len() == count && !is_new_loop)
            }
            _ => true,
        }
    }
}
