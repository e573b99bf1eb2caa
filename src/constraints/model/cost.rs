//! Which of two inputs is the simpler.

use spar_values::value::Value;

/// How many values there are, and then how far they are from the plainest.
pub fn cost(input: &[Value]) -> (usize, u128) {
    fn add(value: &Value, cost: &mut (usize, u128)) {
        match value {
            Value::List(items) => {
                cost.0 += 1;
                items.iter().for_each(|item| add(item, cost));
            }
            Value::Text(text) => {
                for letter in text.chars() {
                    *cost = (cost.0 + 1, cost.1 + letter_cost(letter));
                }
            }
            Value::Int(number) => {
                *cost = (cost.0 + 1, cost.1 + number.unsigned_abs() * 2 + (*number < 0) as u128)
            }
            Value::Float(real) => {
                let digits = if real.fract() == 0.0 { 0 } else { 1 << 40 };
                *cost = (cost.0 + 1, cost.1 + (real.abs() * 64.0).min(1e18) as u128 + digits);
            }
            Value::Bool(flag) => *cost = (cost.0 + 1, cost.1 + *flag as u128),
            Value::Null | Value::Record(_) => cost.1 += 1,
        }
    }
    let mut cost = (0, 0);
    input.iter().for_each(|value| add(value, &mut cost));
    cost
}

pub fn letter_cost(letter: char) -> u128 {
    match letter {
        'a'..='z' => letter as u128 - 'a' as u128,
        _ => 26 + letter as u128,
    }
}
