//! The arguments of some tests, written as a program's text.

use super::{Amount, End, Field, Home, Item, Layout, Line, Mark};
use crate::model::path::Indices;
use spar_values::value::Value;
use std::fmt::Write;

struct Writer<'a> {
    layout: &'a Layout,
    text: String,
    arguments: &'a [Value],
    latest: Vec<Value>,
    rows: Indices,
}

impl Layout {
    /// `None` where the text would not read back as these tests: a word holds a space, say, or a
    /// row looks like the sentinel.
    pub fn write(&self, tests: &[&[Value]]) -> Option<String> {
        let latest = vec![Value::Null; self.names.len()];
        let mut writer =
            Writer { layout: self, text: String::new(), arguments: &[], latest, rows: [0; 8] };
        let end = self.tests.as_ref().and_then(|tests| tests.end.as_ref());
        if self.tests.is_some() && end.is_none() {
            writer.text = format!("{}\n", tests.len());
        }
        for test in tests {
            writer.arguments = test;
            writer.row(&self.body, 0, end)?;
        }
        writer.close(end);
        Some(writer.text)
    }
}

impl<'a> Writer<'a> {
    fn row(&mut self, items: &[Item], depth: usize, end: Option<&End>) -> Option<()> {
        let start = self.text.len();
        for item in items {
            match item {
                Item::Line(line) => self.line(line, depth)?,
                Item::Repeat(repeat) => {
                    if let (Some(_), Some(name)) = (&repeat.end, repeat.count.as_name()) {
                        self.latest[name] = self.value(name, depth)?.clone();
                    }
                    for row in 0..repeat.count.evaluate(&self.latest, &self.rows)? {
                        self.rows[depth] = row as i64;
                        self.row(&repeat.body, depth + 1, repeat.end.as_ref())?;
                    }
                    self.close(repeat.end.as_ref());
                }
            }
        }
        let first = || self.text[start..].lines().next().unwrap_or_default().split_whitespace();
        let looks_like_the_end = match end {
            None => false,
            Some(End::OfInput) => first().next().is_none(),
            Some(End::Sentinel(words)) => first().eq(words),
        };
        (!looks_like_the_end).then_some(())
    }

    fn close(&mut self, end: Option<&End>) {
        if let Some(End::Sentinel(words)) = end {
            self.text += &(words.join(" ") + "\n");
        }
    }

    /// In the rows that are being written. For a length, it is the list.
    fn value(&self, name: usize, depth: usize) -> Option<&'a Value> {
        let home = self.layout.homes[name];
        let mut value = self.arguments.get(home.argument())?;
        for row in &self.rows[..depth] {
            value = value.items().get(*row as usize)?;
        }
        if let Home::Column(_, column) = home { value.items().get(column) } else { Some(value) }
    }

    fn line(&mut self, line: &Line, depth: usize) -> Option<()> {
        let kind = match line.selector {
            Some(name) => self.value(name, depth)?.as_int()?,
            None => 0,
        };
        let start = self.text.len();
        for field in line.forms.get(kind as usize)? {
            let index = match field {
                Field::Name(index) => *index,
                Field::Literal(word) => {
                    self.text += &format!("{word} ");
                    continue;
                }
            };
            let (name, value) = (&self.layout.names[index], self.value(index, depth)?);
            match (&name.amount, value) {
                (Amount::One, Value::List(list)) => {
                    self.latest[index] = Value::Int(list.len() as i128);
                    self.word(&Value::Int(list.len() as i128), name.mark)?;
                }
                (Amount::One, _) => {
                    self.word(value, name.mark)?;
                    self.latest[index] = value.clone();
                }
                (Amount::Counted(count), Value::List(items))
                    if count.evaluate(&self.latest, &self.rows)? != items.len() =>
                {
                    return None;
                }
                (_, Value::List(items)) => {
                    items.iter().try_for_each(|item| self.word(item, name.mark))?
                }
                _ => return None,
            }
        }
        if self.text.len() > start {
            self.text.pop();
        }
        self.text.push('\n');
        Some(())
    }

    /// With a space after it.
    fn word(&mut self, value: &Value, mark: Mark) -> Option<()> {
        let is_word = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte > b' ');
        // Many solutions strip a line, so one with a space at an end has no sure answer.
        let is_line = |text: &str| text.trim() == text && !text.contains(['\n', '\r']);
        match value {
            Value::Int(number) => write!(self.text, "{} ", i64::try_from(*number).ok()?).ok(),
            Value::Float(real) if real.fract() == 0.0 => write!(self.text, "{real:.1} ").ok(),
            Value::Float(real) => write!(self.text, "{real} ").ok(),
            Value::Text(text) if if mark == Mark::Line { is_line(text) } else { is_word(text) } => {
                write!(self.text, "{text} ").ok()
            }
            _ => None,
        }
    }
}
