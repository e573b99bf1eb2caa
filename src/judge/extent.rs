//! How large an input is, in each of the ways that can make a brute force slow.

use super::case::Case;
use crate::model::shape::Shape;
use crate::model::value::Value;
use crate::run::protocol::unpack_input;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Extent {
    /// For each argument: a number's magnitude, or else how many values it holds.
    pub sizes: Vec<u128>,
    /// For each argument: the largest magnitude of a number inside it.
    magnitudes: Vec<u128>,
}

impl Extent {
    pub fn of(shape: &Shape, case: &Case) -> Extent {
        Extent::of_input(&unpack_input(shape, &case.input))
    }

    /// Of the first few only, since there may be thousands.
    pub fn of_examples<'c>(
        shape: &Shape,
        cases: impl IntoIterator<Item = &'c Case>,
    ) -> Vec<Extent> {
        cases.into_iter().take(20).map(|case| Extent::of(shape, case)).collect()
    }

    pub fn of_input(input: &[Value]) -> Extent {
        let size =
            |value: &Value| value.as_int().map_or(value.weight() as u128, i128::unsigned_abs);
        Extent {
            sizes: input.iter().map(size).collect(),
            magnitudes: input.iter().map(magnitude).collect(),
        }
    }

    pub fn measures(&self) -> impl Iterator<Item = u128> {
        self.sizes.iter().chain(&self.magnitudes).copied()
    }

    pub fn is_within(&self, other: &Extent) -> bool {
        self.measures().zip(other.measures()).all(|(own, other)| own <= other)
    }

    /// Grows in each way to hold `other`.
    pub fn widen(&mut self, other: &Extent) {
        for (own, other) in
            [(&mut self.sizes, &other.sizes), (&mut self.magnitudes, &other.magnitudes)]
        {
            own.resize(other.len(), 0);
            own.iter_mut().zip(other).for_each(|(own, other)| *own = (*own).max(*other));
        }
    }
}

fn magnitude(value: &Value) -> u128 {
    match value {
        Value::Int(number) => number.unsigned_abs(),
        Value::List(items) => items.iter().map(magnitude).max().unwrap_or(0),
        // A program's numbers are words of its text.
        Value::Text(text) => {
            let numbers =
                text.split_ascii_whitespace().filter_map(|word| word.parse::<i128>().ok());
            numbers.map(i128::unsigned_abs).max().unwrap_or(0)
        }
        _ => 0,
    }
}
