//! Names the usual cause of a failure that beginners meet, where the file and the case show it.

use super::SYNTAX;
use crate::language::syntax::Lexeme;
use crate::model::message::Message;
use crate::model::result::Failure;
use crate::model::shape::Shape;
use crate::model::value::Value;
use std::slice::from_ref;

/// A number holds every integer up to this.
const MOST_EXACT: u128 = 1 << 53;

pub fn on_failure(shape: &Shape, source: &str, failure: &Failure) -> Option<Message> {
    let pieces = SYNTAX.pieces(source).filter(|(lexeme, _)| *lexeme != Lexeme::Comment);
    let code: String = pieces.flat_map(|(_, piece)| piece.split_whitespace()).collect();
    let has = |signs: &[&str]| signs.iter().any(|sign| code.contains(sign));
    if has(&["PriorityQueue("]) && has(&[").element", "({priority:", "newPriorityQueue({"]) {
        return Some(say!("js.old-priority-queue"));
    }
    let (actual, expected) = (failure.actual.as_ref()?, failure.expected.as_ref()?);
    if let (Shape::Program, Value::Text(output), Value::Text(wanted)) = (shape, actual, expected)
        && let Some(advice) = on_output(output, wanted)
    {
        return Some(advice);
    }
    let [given, got, wanted] = [&failure.input[..], from_ref(actual), from_ref(expected)]
        .map(|values| Numbers::of(values, *shape == Shape::Program));
    let is_modular = has(&["1e9+7", "1000000007", "1_000_000_007", "10**9+7", "998244353"]);
    Some(match () {
        _ if got.has_nan && !wanted.has_nan => say!("js.not-a-number"),
        _ if got.has_fraction && !wanted.has_fraction && has(&["/"]) => say!("js.true-division"),
        _ if has(&[".sort()", ".toSorted()"]) && given.sorts_otherwise_as_text => {
            say!("js.sorts-as-text")
        }
        _ if has(&[".fill([", ".fill(Array(", ".fill(newArray("]) && !has(&[").map("]) => {
            say!("js.one-shared-row")
        }
        _ if wanted.largest > i32::MAX as u128 && has(&["<<", ">>", "|0", "~~"]) => {
            say!("js.bits-are-32")
        }
        _ if has(&["BigInt"]) => return None,
        _ if given.largest.max(wanted.largest) > MOST_EXACT => say!("js.lost-precision"),
        _ if is_modular && code.replace("**", "").contains('*') && wanted.largest > 1 << 20 => {
            say!("js.product-loses-precision")
        }
        _ => return None,
    })
}

fn on_output(output: &str, wanted: &str) -> Option<Message> {
    let has_word = |is_it: &dyn Fn(&str) -> bool| {
        output.split_whitespace().any(is_it) && !wanted.split_whitespace().any(is_it)
    };
    let is_bigint =
        |word: &str| word.strip_suffix('n').is_some_and(|it| it.parse::<i128>().is_ok());
    Some(match () {
        _ if output.trim().is_empty() => say!("language.never-called"),
        _ if has_word(&|word| word == "[") => say!("js.printed-array"),
        _ if has_word(&is_bigint) => say!("js.printed-bigint"),
        _ if has_word(&|word| word == "-0") => say!("js.printed-minus-zero"),
        _ if has_word(&|word| word == "undefined") => say!("js.printed-undefined"),
        _ => return None,
    })
}

/// What the numbers in some values are like.
#[derive(Default)]
struct Numbers {
    largest: u128,
    has_nan: bool,
    has_fraction: bool,
    /// One is negative, or has more than a digit.
    sorts_otherwise_as_text: bool,
}

impl Numbers {
    fn of(values: &[Value], is_text: bool) -> Numbers {
        let mut numbers = Numbers::default();
        values.iter().for_each(|value| numbers.add(value, is_text));
        numbers
    }

    fn add(&mut self, value: &Value, is_text: bool) {
        match value {
            Value::Int(number) => {
                self.largest = self.largest.max(number.unsigned_abs());
                self.sorts_otherwise_as_text |= !(0..10).contains(number);
            }
            Value::Float(number) if number.is_nan() => self.has_nan = true,
            Value::Float(number) => self.has_fraction |= number.fract() != 0.0,
            Value::List(items) => items.iter().for_each(|item| self.add(item, is_text)),
            Value::Text(text) if is_text => {
                for word in text.split_whitespace() {
                    let number = word.parse().map(Value::Int).or(word.parse().map(Value::Float));
                    number.iter().for_each(|number| self.add(number, false));
                }
            }
            _ => {}
        }
    }
}
