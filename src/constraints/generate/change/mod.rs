//! Makes a valid input from another: by a small change, by deriving one part from another, or by
//! planting a constant.
//!
//! Each change only aims at validity, as the generator's steps do.

pub mod constants;
mod leaves;
mod related;
mod sequences;

use super::rows::sort_rows;
use super::style::Twist;
use crate::layout::is_layout;
use crate::model::frame::Variables;
use crate::model::plan::PartPlan;
use crate::model::space::Space;
use spar_values::rng::Rng;
use spar_values::shape::Input;
use spar_values::value::{Value, weight};

/// How many values the tries at one change may go through, and how many tries there are at most.
const EFFORT: usize = 300_000;
const TRIES: usize = 40;

/// An input that is being changed. A change gives `None` where it does not apply.
struct Editor<'a, 'r> {
    space: &'a Space,
    values: Vec<Value>,
    calls: Vec<usize>,
    rng: &'r mut Rng,
    /// Where in a list an item is picked, unless that is left to chance.
    side: Option<Side>,
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    First,
    Last,
}

/// A value inside the input.
struct Spot<'a> {
    node: &'a PartPlan,
    indices: Vec<usize>,
}

/// A valid input that differs a little from this one.
pub fn neighbour(space: &Space, input: &[Value], rng: &mut Rng) -> Option<Input> {
    changed_input(space, input, rng, &mut |editor| {
        editor.change_anything()?;
        while editor.rng.below(3) == 0 {
            editor.change_anything();
        }
        Some(())
    })
}

/// The input with the twist, where that leaves it valid.
pub fn twisted(
    space: &Space,
    frame: &Variables,
    twist: Twist,
    rng: &mut Rng,
) -> Option<Variables<'static>> {
    changed(space, frame, 6, rng, &mut |editor| {
        editor.side = match twist {
            Twist::PlantedFirst | Twist::OddFirst(_) => Some(Side::First),
            Twist::PlantedLast | Twist::OddLast(_) => Some(Side::Last),
            Twist::None | Twist::Related => None,
        };
        match twist {
            Twist::None => None,
            Twist::Related | Twist::PlantedFirst | Twist::PlantedLast => editor.relate(),
            Twist::OddFirst(list) | Twist::OddLast(list) => editor.make_odd(list),
        }
    })
}

type Change<'c> = dyn FnMut(&mut Editor) -> Option<()> + 'c;

fn changed_input(
    space: &Space,
    input: &[Value],
    rng: &mut Rng,
    change: &mut Change,
) -> Option<Input> {
    let frame = changed(space, &Variables::of(&space.shape, input), TRIES, rng, change)?;
    well_typed(space, frame.into_input(&space.shape))
}

pub fn well_typed(space: &Space, input: Input) -> Option<Input> {
    // A layout checks its own values, as it writes them.
    if is_layout(&space.shape) { Some(input) } else { space.shape.conform_input(input).ok() }
}

fn changed(
    space: &Space,
    frame: &Variables,
    tries: usize,
    rng: &mut Rng,
    change: &mut Change,
) -> Option<Variables<'static>> {
    let mut checks = 2 + EFFORT / (1 + weight(&*frame.values));
    for _ in 0..tries {
        let (values, calls) = (frame.values.to_vec(), frame.calls.clone());
        let mut editor = Editor { space, values, calls, rng, side: None };
        if change(&mut editor).is_none() {
            continue;
        }
        let Editor { mut values, calls, .. } = editor;
        for ((node, value), before) in space.plan.iter().zip(&mut values).zip(&*frame.values) {
            if node.has_order() && value != before {
                restore_order(node, value);
            }
        }
        let mut made = Variables { values: values.into(), calls };
        let is_new = |made: &Variables| made.values != frame.values || made.calls != frame.calls;
        let is_good = |made: &Variables| is_new(made) && space.broken(made, |_| true).is_none();
        if is_good(&made) || space.refit(made.values.to_mut()) && is_good(&made) {
            return Some(made);
        }
        checks = checks.checked_sub(1)?;
    }
    None
}

fn restore_order(node: &PartPlan, value: &mut Value) {
    if let (Value::List(items), Some(item)) = (value, node.item.as_deref()) {
        if !item.is_leaf() {
            items.iter_mut().for_each(|row| restore_order(item, row));
        }
        sort_rows(node, items);
    }
}

impl<'a> Editor<'a, '_> {
    fn change_anything(&mut self) -> Option<()> {
        match self.rng.below(20) {
            0..8 => self.change_leaf(),
            8..13 if !self.calls.is_empty() => self.change_calls(),
            8..15 => self.change_sequence(),
            15 => self.add_fresh(),
            _ => self.relate(),
        }
    }

    /// A position below `length`. The ends are where mistakes are made.
    fn position(&mut self, length: usize) -> usize {
        match (self.side, self.rng.below(8)) {
            (Some(Side::First), _) | (None, 0) => 0,
            (Some(Side::Last), _) | (None, 1) => length.saturating_sub(1),
            _ => self.rng.below(length),
        }
    }

    /// Lists are likelier than single numbers, since there is more in them to change.
    fn any_variable(&mut self) -> Option<&'a PartPlan> {
        let plan = &self.space.plan;
        let first = plan.get(self.rng.below(plan.len()))?;
        Some(if first.is_leaf() { &plan[self.rng.below(plan.len())] } else { first })
    }

    /// Goes into a variable by random items, for at most `depth` steps. It stops at a text.
    fn descend(&mut self, variable: &'a PartPlan, depth: usize) -> Option<Spot<'a>> {
        let mut spot = Spot { node: variable, indices: Vec::new() };
        while spot.indices.len() < depth
            && let Value::List(items) = self.at(&spot)?
        {
            let length = items.len();
            let index = self.position(length);
            spot.node = spot.node.item_at(index, length);
            spot.indices.push(index);
        }
        let is_there = !self.at(&spot)?.is_null();
        is_there.then_some(spot)
    }

    fn at(&mut self, spot: &Spot) -> Option<&mut Value> {
        let whole = self.values.get_mut(spot.node.path.variable)?;
        spot.indices.iter().try_fold(whole, |value, index| match value {
            Value::List(items) => items.get_mut(*index),
            _ => None,
        })
    }

    /// Whether the variable holds one argument for each call, so that its length is not its own.
    fn is_column(&self, node: &PartPlan) -> bool {
        node.path.variable >= self.space.arguments()
    }
}
