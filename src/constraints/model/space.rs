//! All valid inputs of a problem: its rules, prepared for checking and for generating.

use super::check::Checker;
use super::expr::{Expr, HUGE, Measure};
use super::fact::{Fact, Relation, Rule, Uniqueness};
use super::frame::{self, Variables};
use super::path::{FLOAT_UNIT, Path, Variable};
use super::plan::{PartPlan, plan};
use super::ranges::{Capacity, Narrower, Range};
use super::slots::Slots;
use spar_values::message::Message;
use spar_values::shape::{Input, Shape};
use spar_values::types::Type;
use spar_values::value::Value;

/// The most values that lower bounds may force on an input.
const MOST_VALUES: usize = 2_000_000;

/// When an integer parameter is chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// First, as a size: it bounds the length of a list.
    Count,
    /// Before the lists, whose values it bounds.
    Limit,
    /// After the lists.
    Free,
    Container,
}

pub struct Space {
    pub shape: Shape,
    pub variables: Vec<Variable>,
    pub rules: Vec<Rule>,
    pub plan: Vec<PartPlan>,
    pub roles: Vec<Stage>,
    pub narrower: Narrower,
    /// By slot, before anything is chosen.
    pub ranges: Vec<Range>,
    /// Why no input can be generated.
    pub gap: Option<Message>,
    /// The first bound that no rule gives.
    pub missing: Option<Missing>,
}

#[derive(Clone, Debug)]
pub enum Missing {
    Calls,
    /// Of a number, a character or a length. The flags say which ends are open.
    Bounds {
        path: Path,
        low: bool,
        high: bool,
    },
}

impl Space {
    pub fn new(shape: &Shape, mut rules: Vec<Rule>) -> Space {
        let variables = frame::variables(shape);
        let mut slots = Slots::of(&mut rules);
        let plan = plan(&variables, &rules, &mut slots);
        let roles = plan.iter().map(|node| role(node, &rules)).collect();
        let narrower = Narrower::new(&rules, slots);
        let ranges = narrower.start.clone();
        let shape = shape.clone();
        let (gap, missing) = (None, None);
        let mut space =
            Space { shape, variables, rules, plan, roles, narrower, ranges, gap, missing };
        space.settle_ranges();
        space
    }

    fn settle_ranges(&mut self) {
        let nodes: Vec<&PartPlan> = self.plan.iter().flat_map(PartPlan::nodes).collect();
        for node in nodes.iter().filter(|node| node.ty == Type::Bool) {
            self.ranges[node.slot].restrict(0, 1);
        }
        for list in nodes.iter().filter(|list| list.distinct.contains(&Uniqueness::Item)) {
            if let Some(choices) = list.item.as_ref().and_then(|item| item.choices.as_ref()) {
                self.ranges[list.slot].restrict(0, choices.len() as i128);
            }
        }
        let mut possible = self.narrower.narrow(&mut self.ranges);
        self.narrower.capacities = nodes.iter().flat_map(|node| self.capacities(node)).collect();
        possible &= self.narrower.narrow(&mut self.ranges);
        self.missing = self.missing_bound();
        for node in &nodes {
            let Range { low, high } = type_range(&node.ty);
            self.ranges[node.slot].restrict(low, high);
        }
        possible &= self.narrower.narrow(&mut self.ranges);
        self.gap = match possible {
            true if self.fewest_values() > MOST_VALUES => {
                Some(say!("constraints.too-large", most_values = MOST_VALUES))
            }
            true if self.shape == Shape::Program => Some(say!("constraints.needs-generator")),
            true => self.missing.as_ref().map(|missing| self.in_words(missing)),
            false => Some(say!("constraints.none-fits")),
        };
    }

    fn capacities(&self, list: &PartPlan) -> Vec<Capacity> {
        let Some(item) = list.item.as_deref() else { return Vec::new() };
        let width = self.ranges[item.slot].only().filter(|width| *width <= 8 && !item.is_leaf());
        let capacity = |key: &Uniqueness| {
            let columns = match key {
                Uniqueness::Item if item.is_leaf() && list.special.is_empty() => vec![0],
                Uniqueness::Item if !item.is_leaf() => (0..width? as usize).collect(),
                Uniqueness::Columns(columns) => columns.clone(),
                Uniqueness::Ends => vec![0, 1],
                _ => return None,
            };
            let cells = columns.iter().map(|column| item.item_at(*column, usize::MAX));
            let parts =
                cells.map(|cell| cell.is_leaf().then_some(cell.slot)).collect::<Option<_>>()?;
            Some(Capacity { length: list.slot, parts, pairs: *key == Uniqueness::Ends })
        };
        let strict = list.order.filter(|(_, relation)| relation.is_strict());
        let implied = strict
            .map(|(column, _)| column.map_or(Uniqueness::Item, |at| Uniqueness::Columns(vec![at])));
        list.distinct.iter().chain(&implied).filter_map(capacity).collect()
    }

    pub fn fewest_values(&self) -> usize {
        let fewest = self.plan.iter().map(|node| node.fewest_values(&self.ranges));
        fewest.fold(0, i128::saturating_add).min(i32::MAX as i128) as usize
    }

    /// How many variables are arguments of the function or the constructor.
    pub fn arguments(&self) -> usize {
        self.shape.functions().first().map_or(0, |function| function.params.len())
    }

    fn missing_bound(&self) -> Option<Missing> {
        let limits_calls =
            |rule: &Rule| matches!(rule.fact, Fact::Calls { most, .. } if most < usize::MAX);
        if matches!(self.shape, Shape::Class(_)) && !self.rules.iter().any(limits_calls) {
            return Some(Missing::Calls);
        }
        let (arguments, columns) = self.plan.split_at(self.arguments());
        let of_calls = columns.iter().filter_map(|column| column.item.as_deref());
        arguments.iter().chain(of_calls).find_map(|node| self.unbounded(node))
    }

    fn unbounded(&self, node: &PartPlan) -> Option<Missing> {
        if node.texts.is_some() || node.pool.is_some() || node.original.is_some() {
            return None;
        }
        let range = self.ranges[node.slot];
        let low = range.low < -(HUGE >> 20) && node.is_leaf();
        let high = range.high > HUGE >> 20 && !node.follows_neighbour();
        if low || high {
            return Some(Missing::Bounds { path: node.path.clone(), low, high });
        }
        let item = node.item.as_deref()?;
        let longest = range.high.min(node.special.len() as i128 + 1) as usize;
        let ordinary = node.kinds().is_empty()
            && (0..longest).any(|at| std::ptr::eq(node.item_at(at, usize::MAX), item));
        let items = node.special.iter().map(|(_, special)| special);
        items.chain(ordinary.then_some(item)).find_map(|item| self.unbounded(item))
    }

    fn in_words(&self, missing: &Missing) -> Message {
        let Missing::Bounds { path, low, high } = missing else {
            return say!("constraints.unbounded-calls");
        };
        let name = self.spell(path);
        let text = path.parent().map(|(text, _)| text);
        let text = text.filter(|text| *text.ty(&self.variables) == Type::Text);
        match (path.ty(&self.variables), low, high, text) {
            (&Type::TREE, ..) => say!("constraints.unbounded-nodes", name),
            (Type::List(_) | Type::Text | Type::Node(_), ..) => {
                say!("constraints.unbounded-length", name)
            }
            (.., Some(text)) => say!("constraints.no-alphabet", name = self.spell(&text)),
            (Type::Char, ..) => say!("constraints.any-character", name),
            (_, true, true, _) => say!("constraints.no-bounds", name),
            (_, true, false, _) => say!("constraints.no-lower-bound", name),
            _ => say!("constraints.no-upper-bound", name),
        }
    }

    /// As a sentence names it: a method's parameter has no step that runs over its calls.
    pub fn spell(&self, path: &Path) -> String {
        let mut path = path.clone();
        let is_argument = path.variable >= self.arguments() && !path.steps.is_empty();
        path.steps.drain(..usize::from(is_argument));
        path.spell(&self.variables)
    }

    /// The first rule among those `wanted` that the input breaks.
    pub fn broken(&self, frame: &Variables, wanted: fn(&Rule) -> bool) -> Option<&Rule> {
        let mut checker = Checker::new(&self.narrower.slots, frame);
        self.rules.iter().find(|rule| wanted(rule) && !checker.holds(&rule.fact))
    }

    /// The positions of the rules among those `wanted` that some input breaks.
    pub fn broken_by_any(&self, inputs: &[&Input], wanted: impl Fn(&Rule) -> bool) -> Vec<usize> {
        let mut kept: Vec<usize> =
            (0..self.rules.len()).filter(|at| wanted(&self.rules[*at])).collect();
        let mut broken = Vec::new();
        for input in inputs {
            if kept.is_empty() {
                break;
            }
            let frame = Variables::of(&self.shape, input);
            let mut checker = Checker::new(&self.narrower.slots, &frame);
            broken.extend(kept.extract_if(.., |at| !checker.holds(&self.rules[*at].fact)));
        }
        broken
    }

    /// Whether some input could have this number there, as a value or as a length.
    pub fn admits(&self, node: &PartPlan, number: i128) -> bool {
        self.ranges[node.slot].clamp(number) == number
            && node.choices.as_ref().is_none_or(|choices| choices.contains(&number))
    }

    /// Moves `n` and `k` to where the lists need them. False if nothing moved.
    pub fn refit(&self, values: &mut [Value]) -> bool {
        if !values.iter().any(|value| value.as_int().is_some()) {
            return false;
        }
        let (narrower, mut ranges) = (&self.narrower, self.ranges.clone());
        for (slot, range) in narrower.slots.all.iter().zip(&mut ranges) {
            if slot.single
                && (slot.term.measure != Measure::Value || slot.term.summed)
                && let Some(total) = slot.term.total(values)
            {
                range.restrict(total, total);
            }
        }
        let mut moved = false;
        for (node, value) in self.plan.iter().zip(values) {
            if let (Value::Int(number), Type::Int(_)) = (value, &node.ty) {
                if !narrower.narrow(&mut ranges) {
                    return false;
                }
                let fitted = ranges[node.slot].clamp(*number);
                moved |= std::mem::replace(number, fitted) != fitted;
                ranges[node.slot] = Range::point(fitted);
            }
        }
        moved
    }

    /// By rule: whether it is stated, or is an assumption that this input keeps.
    pub fn kept_by(&self, frame: &Variables) -> Vec<bool> {
        let mut checker = Checker::new(&self.narrower.slots, frame);
        self.rules.iter().map(|rule| rule.sentence.is_some() || checker.holds(&rule.fact)).collect()
    }

    pub fn keeps(&self, frame: &Variables, wanted: &[bool]) -> bool {
        let mut checker = Checker::new(&self.narrower.slots, frame);
        self.rules.iter().zip(wanted).all(|(rule, wanted)| !wanted || checker.holds(&rule.fact))
    }
}

fn type_range(ty: &Type) -> Range {
    match ty {
        Type::Int(int) => Range { low: int.min, high: int.max },
        Type::Bool => Range { low: 0, high: 1 },
        Type::Char => Range { low: 0, high: 0xD7FF },
        Type::Float => Range { low: -FLOAT_UNIT << 40, high: FLOAT_UNIT << 40 },
        _ => Range { low: 0, high: i32::MAX as i128 },
    }
}

fn role(node: &PartPlan, rules: &[Rule]) -> Stage {
    if !node.is_leaf() {
        return Stage::Container;
    }
    let mut role = Stage::Free;
    let sides =
        rules.iter().filter_map(|rule| rule.fact.comparison()).flat_map(|found| found.sides());
    let names_it = |side: &Expr| side.terms().iter().any(|term| term.slot == node.slot);
    for (_, relation, other) in sides.filter(|(side, ..)| node.pool.is_none() && names_it(side)) {
        for term in other.terms() {
            let is_length = term.measure != Measure::Value;
            if is_length && (relation == Relation::Equal || relation.descends()) {
                return Stage::Count;
            } else if !term.summed && !term.path.steps.is_empty() {
                role = Stage::Limit;
            }
        }
    }
    role
}
