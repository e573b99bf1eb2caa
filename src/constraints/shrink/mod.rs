//! Makes a failing input smaller, step by step, for as long as it stays valid and keeps failing.

mod distinct;
mod lists;
mod nodes;
mod patterns;
mod trees;
mod values;

use crate::generate::change::well_typed;
use crate::model::cost::cost;
use crate::model::frame::Variables;
use crate::model::space::Space;
use spar_values::seen::{Seen, fingerprint_all};
use spar_values::shape::{Function, Input, Shape};
use spar_values::types::Type;
use spar_values::value::Value;

/// How many values a pass may look at without finding a candidate. It bounds the time during
/// which the caller's clock is not consulted.
const EFFORT: usize = 2_000_000;

/// The indices that lead from the input to one of its values.
type Address = Vec<usize>;

fn at<'v>(input: &'v [Value], address: &[usize]) -> Option<&'v Value> {
    let (first, rest) = address.split_first()?;
    rest.iter().try_fold(input.get(*first)?, |value, index| value.items().get(*index))
}

fn at_mut<'v>(input: &'v mut [Value], address: &[usize]) -> Option<&'v mut Value> {
    let (first, rest) = address.split_first()?;
    rest.iter().try_fold(input.get_mut(*first)?, |value, index| match value {
        Value::List(items) => items.get_mut(*index),
        _ => None,
    })
}

/// Each step returns `None` once time or effort is used up.
struct Shrinker<'a> {
    space: &'a Space,
    still_fails: &'a mut dyn FnMut(&[Value]) -> Option<bool>,
    best: Input,
    cost: (usize, u128),
    tried: Seen,
    effort: usize,
    /// The rules that the first input kept. A generator's input need not keep the assumptions.
    kept: Vec<bool>,
}

pub fn shrink(
    space: &Space,
    input: Input,
    still_fails: &mut dyn FnMut(&[Value]) -> Option<bool>,
) -> Input {
    if space.shape == Shape::Program {
        return input;
    }
    let kept = space.kept_by(&Variables::of(&space.shape, &input));
    let (cost, tried) = (cost(&input), Seen::with_capacity(256));
    let mut shrinker = Shrinker { space, still_fails, best: input, cost, tried, effort: 0, kept };
    shrinker.run().and_then(|()| shrinker.tell_apart());
    shrinker.best
}

impl Shrinker<'_> {
    fn run(&mut self) -> Option<()> {
        let quick = [
            Self::drop_calls,
            Self::drop_nodes,
            Self::prune_trees,
            Self::drop_items,
            Self::drop_words,
            Self::lower_values,
        ];
        loop {
            let before = self.cost;
            quick.into_iter().try_for_each(|pass| self.pass(pass))?;
            for thorough in [Self::drop_pairs, Self::lower_pairs] {
                if self.cost == before {
                    self.pass(thorough)?;
                }
            }
            if self.cost == before {
                return Some(());
            }
        }
    }

    /// A pass that has used up its effort leaves the next one its turn.
    fn pass(&mut self, pass: fn(&mut Self) -> Option<()>) -> Option<()> {
        self.effort = 0;
        pass(self).or((self.effort >= EFFORT).then_some(()))
    }

    fn spend(&mut self, values: usize) -> Option<()> {
        self.effort += values;
        (self.effort < EFFORT).then_some(())
    }

    /// Whether the candidate became the best, as it is or with its integer parameters refitted.
    fn offer(&mut self, mut candidate: Input) -> Option<bool> {
        self.spend(self.cost.0 + 20)?;
        if !self.tried.insert(fingerprint_all(&candidate)) {
            return Some(false);
        }
        let fits = self.is_valid(&candidate)
            || (self.refit(&mut candidate)
                && self.tried.insert(fingerprint_all(&candidate))
                && self.is_valid(&candidate));
        let cost = cost(&candidate);
        if !fits || cost >= self.cost {
            return Some(false);
        }
        let Some(candidate) = well_typed(self.space, candidate) else { return Some(false) };
        let fails = (self.still_fails)(&candidate)?;
        // The caller has just looked at its clock.
        self.effort = 0;
        if fails {
            (self.best, self.cost) = (candidate, cost);
        }
        Some(fails)
    }

    fn offer_edit(&mut self, edit: impl FnOnce(&mut Input)) -> Option<bool> {
        let mut candidate = self.best.clone();
        edit(&mut candidate);
        self.offer(candidate)
    }

    fn is_valid(&self, input: &[Value]) -> bool {
        self.space.keeps(&Variables::of(&self.space.shape, input), &self.kept)
    }

    fn refit(&self, input: &mut Input) -> bool {
        let Shape::Function(_) = self.space.shape else { return false };
        self.space.refit(input)
    }

    /// Each argument with its type, over all calls for a class.
    fn arguments(&self) -> Vec<(Address, Type)> {
        let typed = |prefix: &[usize], function: &Function| -> Vec<(Address, Type)> {
            let params = function.params.iter().enumerate();
            params
                .map(|(at, param)| ([prefix, &[at]].concat(), param.case_type().clone()))
                .collect()
        };
        match &self.space.shape {
            Shape::Function(function) => typed(&[], function),
            Shape::Class(class) => {
                let names = self.best.first().map_or(&[][..], Value::items).iter().enumerate();
                let callees = names
                    .filter_map(|(call, name)| Some((call, class.callee(call, name.as_text()?)?)));
                callees.flat_map(|(call, callee)| typed(&[1, call], callee)).collect()
            }
            Shape::Program => Vec::new(),
        }
    }

    /// Calls `drop` with runs of positions: halves first, single ones last, from the end backwards.
    /// It says whether the run is gone.
    fn in_chunks(
        &mut self,
        length: impl Fn(&Self) -> usize,
        mut drop: impl FnMut(&mut Self, std::ops::Range<usize>) -> Option<bool>,
    ) -> Option<()> {
        let mut chunk = length(self);
        while chunk > 0 {
            let mut end = length(self);
            while end > 0 {
                let start = end.saturating_sub(chunk);
                drop(self, start..end)?;
                end = start.min(length(self));
            }
            // Every short run is tried, for lengths that must stay a multiple of 2, 3 or 4.
            chunk =
                if chunk <= 8 { (chunk - 1).min(4) } else { chunk.div_ceil(2) }.min(length(self));
        }
        Some(())
    }
}
