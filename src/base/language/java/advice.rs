//! The usual causes of a wrong answer from a Java file. The driver advises on exceptions.

use super::SYNTAX;
use crate::language::backend::Symptom;
use crate::language::syntax::Lexeme;
use crate::model::message::Message;
use crate::model::shape::Shape;
use crate::model::value::Value;

pub fn advise(symptom: Symptom) -> Option<Message> {
    let (shape, source, failure) = match symptom {
        Symptom::Failed { shape, source, failure } => (shape, source, failure),
        Symptom::Unchanged { parameter } => return Some(say!("java.rebinding", parameter)),
        Symptom::LeakedState => return Some(say!("java.where-state-hides")),
    };
    let (actual, expected) = (failure.actual.as_ref()?, failure.expected.as_ref()?);
    let text = actual.as_text().unwrap_or_default();
    let is_buffered =
        source.contains("Writer(") && !source.contains(".flush(") && !source.contains(".close(");
    if *shape == Shape::Program && text.trim().is_empty() && is_buffered {
        Some(say!("java.never-flushed"))
    } else if ["[I@", "[J@", "[C@", "[Ljava."].iter().any(|start| text.contains(start)) {
        Some(say!("java.array-as-text"))
    } else if has_wrapped(actual, expected) {
        Some(say!("java.overflow"))
    } else {
        compares_references(source).map(|line| say!("java.compares-references", line))
    }
}

/// Whether the answer is right in its low 32 bits, and only there.
fn has_wrapped(actual: &Value, expected: &Value) -> bool {
    let number = |value: &Value| value.as_int().or_else(|| value.as_text()?.trim().parse().ok());
    let pair = number(actual).zip(number(expected));
    pair.is_some_and(|(actual, expected)| actual != expected && actual as i32 == expected as i32)
}

/// The first line with `==` or `!=` beside a text, or between two items of collections.
fn compares_references(source: &str) -> Option<usize> {
    let plain = |(lexeme, text): (Lexeme, &str)| match lexeme {
        Lexeme::Text if text.starts_with('"') => {
            format!("\"{}", "\n".repeat(text.matches('\n').count()))
        }
        Lexeme::Text | Lexeme::Comment => "\n".repeat(text.matches('\n').count()),
        _ => text.trim_matches([' ', '\t']).to_owned(),
    };
    let is_item = |side: &str| {
        let call = side.trim_end_matches(')').rsplit_once('.').map_or("", |(_, call)| call);
        ["get(", "peek(", "pop(", "poll("].iter().any(|name| call.starts_with(name))
    };
    let compares = |clause: &str| {
        clause.split_once("==").or_else(|| clause.split_once("!=")).is_some_and(|(left, right)| {
            left.ends_with('"') || right.starts_with('"') || is_item(left) && is_item(right)
        })
    };
    let code: String = SYNTAX.pieces(source).map(plain).collect();
    let index =
        code.lines().position(|line| line.split(['&', '|', ';', '{', '?']).any(compares))?;
    Some(index + 1)
}
