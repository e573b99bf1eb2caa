//! Makes valid inputs: sizes first, then the lists, then the numbers that depend on them.
//!
//! Each step only aims at validity. The finished input is checked against every rule, and
//! dropped if it breaks one.

mod calls;
pub mod change;
mod dice;
mod domain;
pub mod every;
mod fill;
mod graphs;
pub mod ladder;
mod links;
mod mend;
mod notable;
mod numbers;
mod patterns;
mod reshape;
mod rows;
mod scalars;
mod sizes;
mod style;
pub mod suites;
mod tables;
pub mod unbounded;
mod worst;

pub use style::Pattern;

use crate::model::frame::Variables;
use crate::model::path::Indices;
use crate::model::plan::PartPlan;
use crate::model::ranges::Range;
use crate::model::space::{Space, Stage};
use dice::Dice;
use domain::Domain;
use spar_values::shape::{Input, Shape};
use spar_values::value::Value;
use std::borrow::Cow;
use std::rc::Rc;
use style::{Goal, Style, Twist};

/// One input in the making.
struct PartialInput<'a, 'd> {
    space: &'a Space,
    style: Style,
    dice: &'a mut Dice<'d>,
    /// The rest are by slot.
    ranges: Vec<Range>,
    known: Vec<Option<i128>>,
    domains: Vec<Option<Rc<Domain>>>,
    /// For a sum: what its parts add up to so far, and how many parts are to come.
    tallies: Vec<(i128, i128)>,
    /// `Null` stands for what is not made yet.
    values: Vec<Value>,
    /// The position of the item being made, in each list around it.
    position: Indices,
    /// How many values each list parameter may hold, if the input is a large one.
    budget: i128,
    /// How many more items may be made before the input is given up as far too large.
    allowance: i128,
}

fn make(space: &Space, style: Style, dice: &mut Dice) -> Option<Input> {
    let slots = space.ranges.len();
    let containers = space.roles.iter().filter(|role| **role == Stage::Container).count();
    let mut draft = PartialInput {
        space,
        style,
        dice,
        ranges: space.ranges.clone(),
        known: vec![None; slots],
        domains: vec![None; slots],
        tallies: vec![(0, 0); slots],
        values: vec![Value::Null; space.plan.len()],
        position: [0; 8],
        budget: (style.size / containers.max(1)).max(1) as i128,
        allowance: (4 * space.fewest_values() + 20_000) as i128 + 8 * style.size as i128,
    };
    let calls = draft.make_all()?;
    let frame = Variables { values: Cow::Owned(draft.values), calls };
    if space.broken(&frame, |_| true).is_some() {
        return None;
    }
    let twisted = match dice {
        Dice::Random(rng) if style.twist != Twist::None => {
            change::twisted(space, &frame, style.twist, rng)
        }
        _ => None,
    };
    Some(twisted.unwrap_or(frame).into_input(&space.shape))
}

impl<'a> PartialInput<'a, '_> {
    fn with_role(&self, role: Stage) -> impl Iterator<Item = &'a PartPlan> + use<'a> {
        let nodes = self.space.plan.iter().zip(&self.space.roles);
        nodes.filter(move |(_, own)| **own == role).map(|(node, _)| node)
    }

    fn make_all(&mut self) -> Option<Vec<usize>> {
        for role in [Stage::Count, Stage::Limit] {
            self.with_role(role).try_for_each(|node| self.choose_scalar(node, role))?;
        }
        let mut calls = Vec::new();
        if let Shape::Class(class) = &self.space.shape {
            calls = calls::calls(class, &self.space.rules, &self.style, self.dice);
            self.fix_columns(class, &calls)?;
        }
        self.with_role(Stage::Container).try_for_each(|node| self.choose_dimensions(node))?;
        let borrows = |node: &PartPlan| {
            let item = node.item.as_deref().unwrap_or(node);
            node.pool.is_some() || node.original.is_some() || item.pool.is_some()
        };
        for later in [false, true] {
            let mut nodes = self.with_role(Stage::Container).filter(|node| borrows(node) == later);
            nodes.try_for_each(|node| self.fill_variable(node))?;
        }
        self.with_role(Stage::Free).try_for_each(|node| self.choose_scalar(node, Stage::Free))?;
        reshape::reshape_input(self.space, &mut self.values, self.dice);
        Some(calls)
    }

    /// Before each list and each column.
    fn vary_style(&mut self) {
        if let (true, Dice::Random(rng)) = (self.style.is_varied, &mut *self.dice) {
            let Style { pattern, spread, .. } = Style::mixed(rng, 0);
            (self.style.pattern, self.style.spread) = (pattern, spread);
        }
    }

    fn domain(&mut self, node: &PartPlan) -> Option<Rc<Domain>> {
        if let Some(domain) = &self.domains[node.slot] {
            return Some(Rc::clone(domain));
        }
        let mut style = self.style;
        let range = self.ranges[node.slot];
        // Numbers that point at places are of little use unless they reach all of them.
        let is_tied = range.high < self.space.ranges[node.slot].high || range.high < 0;
        if is_tied
            && style.goal == Goal::Small
            && range.size() <= 50
            && !style.salt.is_multiple_of(4)
        {
            style.spread = style::Spread::Uniform;
        }
        let domain = Rc::new(Domain::new(node, range, &style)?);
        self.domains[node.slot] = Some(Rc::clone(&domain));
        Some(domain)
    }
}
