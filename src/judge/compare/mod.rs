//! Whether two answers count as the same, and how they differ. Nothing here does I/O.

mod explain;
mod output;
mod values;

#[cfg(test)]
mod tests;

pub use explain::explain;
pub use output::OutputRule;

use crate::model::problem::{Compare, Problem};
use crate::model::shape::Shape;
use crate::model::types::Type;
use crate::model::value::Value;
use values::ValueRule;

/// `actual` has passed `Shape::conform_answer`. Under a checker this is the plain comparison.
pub fn same(problem: &Problem, expected: &Value, actual: &Value) -> bool {
    if expected == actual {
        return true;
    }
    match (&problem.shape, expected, actual) {
        (Shape::Program, Value::Text(expected), Value::Text(actual)) => {
            OutputRule::of(problem).same(expected, actual)
        }
        (Shape::Class(_), Value::List(expected), Value::List(actual)) => {
            let rule = ValueRule::of(problem);
            expected.len() == actual.len()
                && expected.iter().zip(actual).all(|(e, a)| rule.same(e, a))
        }
        _ => ValueRule::of(problem).same(expected, actual),
    }
}

/// Whether two values are equal item by item, with floats within the tolerance.
pub fn same_in_order(expected: &Value, actual: &Value, tolerance: Option<f64>) -> bool {
    ValueRule { free_levels: 0, tolerance: tolerance.unwrap_or(0.0) }.same(expected, actual)
}

/// Whether a function's answer is a list that is wrong, and would be right in another order.
pub fn differs_only_in_order(problem: &Problem, expected: &Value, actual: &Value) -> bool {
    let Shape::Function(function) = &problem.shape else { return false };
    function.answer_type().is_some_and(Type::is_sequence)
        && !same(problem, expected, actual)
        && ValueRule::under(problem, Compare::AnyOrderDeep).same(expected, actual)
}

/// One spelling for outputs that count as the same, for hashing. Floats are rounded to the
/// tolerance, so two that are close may still fall either side of a step.
pub fn canonical(problem: &Problem, output: &Value) -> Value {
    let rule = ValueRule::of(problem);
    match (&problem.shape, output) {
        (Shape::Program, Value::Text(text)) => Value::Text(OutputRule::of(problem).canonical(text)),
        (Shape::Class(_), Value::List(results)) => {
            Value::List(results.iter().map(|result| rule.canonical(result)).collect())
        }
        _ => rule.canonical(output),
    }
}

/// Within `tolerance`, absolutely or relative to `expected`. NaN is close to no number.
fn close(expected: f64, actual: f64, tolerance: f64) -> bool {
    if !expected.is_finite() || !actual.is_finite() {
        return expected == actual || (expected.is_nan() && actual.is_nan());
    }
    // An error of exactly the tolerance in decimal may come out a hair larger in binary.
    (expected - actual).abs() <= tolerance * expected.abs().max(1.0) * (1.0 + 1e-9)
}

fn round(number: f64, tolerance: f64) -> f64 {
    if tolerance == 0.0 || !number.is_finite() {
        return number + 0.0;
    }
    let step = tolerance * 10f64.powf(number.abs().max(1.0).log10().floor());
    // Adding zero turns -0.0 into 0.0.
    (number / step).round() * step + 0.0
}
