//! Compares what functions and methods return.

use super::{close, round};
use crate::model::problem::{Compare, Problem};
use crate::model::sorting::Sorting;
use crate::model::types::Type;
use crate::model::value::Value;
use std::cmp::Ordering;

/// Pairing lists of floats takes quadratic time, so it gives up after this many misses.
const MOST_UNPAIRED: usize = 100;

#[derive(Clone, Copy)]
pub struct ValueRule {
    /// How many levels of lists, from the outside in, may come in any order.
    pub free_levels: usize,
    pub tolerance: f64,
}

impl ValueRule {
    pub fn of(problem: &Problem) -> ValueRule {
        ValueRule::under(problem, problem.compare)
    }

    pub fn under(problem: &Problem, compare: Compare) -> ValueRule {
        let free_levels = match compare {
            Compare::AnyOrder => 1,
            Compare::AnyOrderDeep => vector_depth(problem).max(1),
            _ => 0,
        };
        ValueRule { free_levels, tolerance: problem.tolerance.unwrap_or(0.0) }
    }

    /// The rule for the items of a list.
    pub fn inner(self) -> ValueRule {
        ValueRule { free_levels: self.free_levels.saturating_sub(1), ..self }
    }

    pub fn same(self, expected: &Value, actual: &Value) -> bool {
        match (expected, actual) {
            (Value::Float(e), Value::Float(a)) => close(*e, *a, self.tolerance),
            (Value::List(e), Value::List(a)) if e.len() != a.len() => false,
            (Value::List(e), Value::List(a)) if self.free_levels == 0 => {
                e.iter().zip(a).all(|(e, a)| self.same(e, a))
            }
            (Value::List(e), Value::List(a)) => self.unmatched(e, a).0.is_empty(),
            _ => expected == actual,
        }
    }

    /// The items that only `expected` has and those that only `actual` has, in any order.
    pub fn unmatched(self, expected: &[Value], actual: &[Value]) -> (Vec<Value>, Vec<Value>) {
        let sorted = |items: &[Value]| {
            let mut items = items.to_vec();
            sort(&mut items, self.free_levels);
            items.into_iter().peekable()
        };
        let (mut expected, mut actual) = (sorted(expected), sorted(actual));
        let (mut missing, mut extra) = (Vec::new(), Vec::new());
        let in_order = ValueRule { free_levels: 0, ..self };
        while let (Some(e), Some(a)) = (expected.peek(), actual.peek()) {
            if in_order.same(e, a) {
                expected.next();
                actual.next();
            } else if order(e, a) == Ordering::Less {
                missing.extend(expected.next());
            } else {
                extra.extend(actual.next());
            }
        }
        missing.extend(expected);
        extra.extend(actual);
        // Lists of floats that are the same within the tolerance may have sorted differently.
        if missing.iter().any(|item| matches!(item, Value::List(_)) && holds_float(item)) {
            let mut misses = 0;
            missing.retain(|e| {
                let searched = if misses < MOST_UNPAIRED { &extra[..] } else { &[] };
                let partner = searched.iter().position(|a| self.inner().same(e, a));
                match partner {
                    Some(index) => drop(extra.remove(index)),
                    None => misses += 1,
                }
                partner.is_none()
            });
        }
        (missing, extra)
    }

    pub fn canonical(self, value: &Value) -> Value {
        match value {
            Value::Float(number) => Value::Float(round(*number, self.tolerance)),
            Value::List(items) => {
                let inner = self.inner();
                let mut items: Vec<Value> =
                    items.iter().map(|item| inner.canonical(item)).collect();
                sort(&mut items, self.free_levels.min(1));
                Value::List(items)
            }
            _ => value.clone(),
        }
    }
}

/// How many `Vec`s deep an answer is. A tree or a linked list inside them keeps its order.
fn vector_depth(problem: &Problem) -> usize {
    let functions = problem.shape.functions();
    functions
        .iter()
        .filter_map(|function| function.answer_type())
        .map(Type::depth)
        .max()
        .unwrap_or(0)
}

fn holds_float(value: &Value) -> bool {
    matches!(value, Value::Float(_)) || value.items().iter().any(holds_float)
}

fn sort(items: &mut [Value], levels: usize) {
    if levels > 1 {
        for item in items.iter_mut() {
            if let Value::List(inner) = item {
                sort(inner, levels - 1);
            }
        }
    }
    if levels > 0 {
        items.order_by(order);
    }
}

fn order(a: &Value, b: &Value) -> Ordering {
    match (a, b) {
        (Value::Int(a), Value::Int(b)) => a.cmp(b),
        (Value::Text(a), Value::Text(b)) => a.cmp(b),
        (Value::Bool(a), Value::Bool(b)) => a.cmp(b),
        (Value::Float(a), Value::Float(b)) => {
            a.partial_cmp(b).unwrap_or_else(|| a.is_nan().cmp(&b.is_nan()))
        }
        (Value::List(a), Value::List(b)) => {
            let first = a.iter().zip(b).map(|(a, b)| order(a, b)).find(|order| order.is_ne());
            first.unwrap_or(a.len().cmp(&b.len()))
        }
        _ => rank(a).cmp(&rank(b)),
    }
}

fn rank(value: &Value) -> u8 {
    match value {
        Value::Null => 0,
        Value::Bool(_) => 1,
        Value::Int(_) => 2,
        Value::Float(_) => 3,
        Value::Text(_) => 4,
        Value::List(_) => 5,
        Value::Record(_) => 6,
    }
}
