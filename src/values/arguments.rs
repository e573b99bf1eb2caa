//! Reads an input or an output as it is pasted from a statement.

use super::message::Message;
use super::names::{nearest_hint, same_identifier};
use super::notation::{self, Cursor, is_space};
use super::shape::{Function, Input, Shape};
use super::value::Value;

/// Reads `nums = [1,2], k = 3`, bare values one a line, or a class's two lines.
pub fn read_input(shape: &Shape, text: &str) -> Result<Input, Message> {
    let values = match shape {
        Shape::Program => vec![Value::Text(text.replace("\r\n", "\n"))],
        Shape::Function(function) => bind(function, split(strip_label(text, &["Input", "입력"]))?)?,
        Shape::Class(_) => {
            let lines = split(strip_label(text, &["Input", "입력"]))?;
            lines.into_iter().map(|(_, value)| value).collect()
        }
    };
    shape.conform_input(values)
}

/// Reads an answer in the judges' notation, with or without its `Output:` label.
pub fn read_output(shape: &Shape, input: &[Value], text: &str) -> Result<Value, Message> {
    match shape {
        Shape::Program => Ok(Value::Text(text.replace("\r\n", "\n"))),
        _ => shape.conform_answer(input, notation::parse(strip_label(text, &["Output", "출력"]))?),
    }
}

/// The values of a text, each with the name before its `=` if it has one.
pub fn split(text: &str) -> Result<Vec<(Option<&str>, Value)>, Message> {
    let mut cursor = Cursor::new(text);
    let mut values = Vec::new();
    loop {
        cursor.skip_spaces();
        let rest = cursor.rest();
        if rest.is_empty() {
            return Ok(values);
        }
        let after = rest.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
        let name = &rest[..rest.len() - after.len()];
        let value_text = after.trim_start_matches(is_space).strip_prefix('=');
        let value_text = value_text.filter(|_| !name.is_empty());
        cursor.advance(value_text.map_or(0, |value_text| rest.len() - value_text.len()));
        values.push((value_text.map(|_| name), cursor.value()?));
        if cursor.rest().starts_with(|c: char| !is_space(c) && c != ',') {
            return Err(cursor.expected(say!("value.comma-or-line")));
        }
        cursor.eat(b',');
    }
}

/// Puts named or bare values into the order of the parameters.
pub fn bind(function: &Function, given: Vec<(Option<&str>, Value)>) -> Result<Input, Message> {
    let names: Vec<&str> = function.params.iter().map(|param| param.name.as_str()).collect();
    if given.len() > names.len() && given.iter().any(|(name, _)| name.is_none()) {
        let (takes, has) = (names.join(", "), given.len());
        return Err(say!("value.too-many-values", has, takes));
    }
    let mut slots = vec![None; names.len()];
    for (position, (name, value)) in given.into_iter().enumerate() {
        let slot = match name {
            None => position,
            Some(name) => (names.iter().position(|known| *known == name))
                .or_else(|| names.iter().position(|known| same_identifier(known, name)))
                .ok_or_else(|| {
                    say!("value.no-such-parameter", name, hint = nearest_hint(name, &names))
                })?,
        };
        if slots[slot].replace(value).is_some() {
            return Err(say!("value.given-twice", name = names[slot]));
        }
    }
    let missing = |name| say!("value.no-value-for", name);
    slots.into_iter().zip(&names).map(|(slot, name)| slot.ok_or_else(|| missing(name))).collect()
}

fn strip_label<'a>(text: &'a str, labels: &[&str]) -> &'a str {
    let text = text.trim_start_matches(is_space);
    for label in labels {
        let Some((head, rest)) = text.split_at_checked(label.len()) else { continue };
        let after = rest.trim_start_matches(is_space);
        let stands_alone = rest.starts_with(is_space) && !after.starts_with('=');
        match after.strip_prefix([':', '：']) {
            _ if !head.eq_ignore_ascii_case(label) => {}
            Some(value) => return value,
            None if stands_alone => return after,
            None => {}
        }
    }
    text
}
