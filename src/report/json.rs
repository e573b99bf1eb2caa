//! The records of `--format json`.

use super::tally::Tally;
use crate::model::grid::Grid;
use crate::model::message::Message;
use crate::model::refusal::Refusal;
use crate::model::result::{Doubt, Evidence, Failure, SolutionResult};
use crate::model::shape::Shape;
use crate::model::value::Value;
use crate::wording::Worded;
use std::time::Duration;

const MOST_BYTES: usize = 64 * 1024;

/// A record as one line, with its line end.
pub fn line(record: &Value) -> String {
    let text = record.to_string();
    let mut line = String::with_capacity(text.len() + 1);
    for letter in text.chars() {
        // Valid as they are, but some readers end a line at them and terminals obey others.
        match letter {
            '\u{7f}'..='\u{9f}' | '\u{2028}'..='\u{202e}' => {
                line.push_str(&format!("\\u{:04x}", letter as u32))
            }
            _ => line.push(letter),
        }
    }
    line + "\n"
}

pub fn worded(messages: &[Message]) -> Value {
    Value::list(messages.iter().map(Message::worded))
}

pub fn solution(result: &SolutionResult) -> Value {
    let shape = result.problem.as_ref().map_or(&Shape::Program, |problem| &problem.shape);
    Value::record([
        ("type", "solution".into()),
        ("id", result.id.as_str().into()),
        ("problem", result.problem_name.as_str().into()),
        ("verdict", result.verdict.name().into()),
        ("status", result.status().name().into()),
        ("passed", result.passed.into()),
        ("total", result.total.into()),
        ("generated", result.generated.into()),
        ("compared", result.compared.into()),
        ("evidence", result.evidence.map(Evidence::name).into()),
        ("cached", result.cached.into()),
        ("time_ms", result.time.map(milliseconds).into()),
        ("memory_kb", result.memory_bytes.map(|bytes| bytes / 1024).into()),
        ("message", result.message.as_ref().map(Message::worded).into()),
        ("warnings", worded(&result.warnings)),
        ("hint", result.hint.as_deref().into()),
        ("failures", Value::list(result.failures.iter().map(|entry| failure(shape, entry)))),
        ("doubts", doubts(result)),
        ("member", result.member.as_deref().into()),
    ])
}

pub fn doubts(result: &SolutionResult) -> Value {
    let shape = result.problem.as_ref().map_or(&Shape::Program, |problem| &problem.shape);
    Value::list(result.doubts.iter().map(|Doubt { failure, grounds }| {
        let lists = [("unread", &grounds.unread), ("guessed", &grounds.guessed)];
        entry(shape, failure, lists.map(|(key, texts)| (key, Value::list(texts.clone()))).into())
    }))
}

/// An entry of `failures`.
pub fn failure(shape: &Shape, failure: &Failure) -> Value {
    entry(shape, failure, Vec::new())
}

fn entry(shape: &Shape, failure: &Failure, more: Vec<(&str, Value)>) -> Value {
    let mut cutter = Cutter::default();
    let mut fields = vec![
        ("case", failure.case.as_str().into()),
        ("verdict", failure.verdict.name().into()),
        ("input", cutter.input(shape, &failure.input)),
        ("expected", failure.expected.as_ref().map(|value| cutter.value(value)).into()),
        ("actual", failure.actual.as_ref().map(|value| cutter.value(value)).into()),
        ("message", failure.message.as_ref().map(|message| cutter.text(&message.worded())).into()),
        ("printed", cutter.text(&failure.printed)),
    ];
    fields.extend(failure.expected_by.as_deref().map(|id| ("expected_by", id.into())));
    fields.extend(more);
    cutter.record(fields)
}

pub fn summary(tally: Tally) -> Value {
    Value::record([
        ("type", "summary".into()),
        ("passed", tally.passed.into()),
        ("failed", tally.failed.into()),
        ("ignored", tally.ignored.into()),
    ])
}

/// What every solution did on the case at `index`.
pub fn grid_case(grid: &Grid, index: usize) -> Value {
    let (case, mut cutter) = (&grid.cases[index], Cutter::default());
    let outputs = grid.rows.iter().filter_map(|row| {
        let mut fields = vec![("id", row.id.as_str().into())];
        match &row.cells {
            Err(Refusal { verdict, message }) => fields.extend([
                ("verdict", verdict.name().into()),
                ("message", cutter.text(&message.worded())),
            ]),
            Ok(cells) => {
                let cell = cells.get(index)?;
                fields.extend([
                    ("verdict", cell.verdict.name().into()),
                    ("actual", cell.actual.as_ref().map(|value| cutter.value(value)).into()),
                    ("time_ms", milliseconds(cell.time).into()),
                    ("message", cell.message.as_ref().map(Message::worded).into()),
                    ("printed", cutter.text(&cell.printed)),
                ]);
            }
        }
        Some(Value::record(fields))
    });
    let outputs = Value::list(outputs);
    let fields = vec![
        ("type", "diff".into()),
        ("problem", grid.problem.name.as_str().into()),
        ("case", case.name.as_str().into()),
        ("input", cutter.input(&grid.problem.shape, &case.input)),
        ("expected", case.expected.as_ref().map(|value| cutter.value(value)).into()),
        ("outputs", outputs),
    ];
    cutter.record(fields)
}

fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}

/// Replaces each oversized value by the start of its text, and remembers that it did.
#[derive(Default)]
struct Cutter {
    truncated: bool,
}

impl Cutter {
    fn record(&self, fields: Vec<(&str, Value)>) -> Value {
        Value::record(
            fields.into_iter().chain(self.truncated.then_some(("truncated", true.into()))),
        )
    }

    fn input(&mut self, shape: &Shape, input: &[Value]) -> Value {
        let mut values = input.iter().map(|value| self.value(value));
        match shape {
            Shape::Function(function) => {
                Value::record(function.params.iter().map(|param| param.name.as_str()).zip(values))
            }
            Shape::Class(_) => Value::record(["methods", "arguments"].into_iter().zip(values)),
            Shape::Program => values.next().into(),
        }
    }

    fn value(&mut self, value: &Value) -> Value {
        if let Value::Text(text) = value {
            return self.text(text);
        }
        match value.to_string() {
            text if text.len() > MOST_BYTES => self.text(&text),
            _ => strict(value),
        }
    }

    fn text(&mut self, text: &str) -> Value {
        self.truncated |= text.len() > MOST_BYTES;
        let end = (0..=text.len().min(MOST_BYTES)).rfind(|end| text.is_char_boundary(*end));
        text[..end.unwrap_or(0)].into()
    }
}

/// JSON has no spelling for a float that is not finite.
fn strict(value: &Value) -> Value {
    match value {
        Value::Float(number) if !number.is_finite() => value.to_string().into(),
        Value::List(items) => Value::list(items.iter().map(strict)),
        Value::Record(fields) => {
            Value::record(fields.iter().map(|(key, value)| (key.as_str(), strict(value))))
        }
        _ => value.clone(),
    }
}
