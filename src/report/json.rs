//! The records of `--format json`.

use super::tally::Tally;
use crate::model::ruling::{Evidence, Failure, Grid, Ruling};
use crate::model::shape::Shape;
use crate::model::value::Value;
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

pub fn solution(ruling: &Ruling) -> Value {
    let shape = ruling.problem.as_ref().map_or(&Shape::Program, |problem| &problem.shape);
    Value::record([
        ("type", "solution".into()),
        ("id", ruling.id.as_str().into()),
        ("problem", ruling.problem_name.as_str().into()),
        ("verdict", ruling.verdict.name().into()),
        ("status", ruling.status().name().into()),
        ("passed", ruling.passed.into()),
        ("total", ruling.total.into()),
        ("generated", ruling.generated.into()),
        ("compared", ruling.compared.into()),
        ("evidence", ruling.evidence.map(Evidence::name).into()),
        ("cached", ruling.cached.into()),
        ("time_ms", ruling.time.map(milliseconds).into()),
        ("memory_kb", ruling.memory_bytes.map(|bytes| bytes / 1024).into()),
        ("message", ruling.message.as_deref().into()),
        ("warnings", Value::list(ruling.warnings.iter().map(String::as_str))),
        ("hint", ruling.hint.as_deref().into()),
        ("failures", Value::list(ruling.failures.iter().map(|entry| failure(shape, entry)))),
    ])
}

/// An entry of `failures`.
pub fn failure(shape: &Shape, failure: &Failure) -> Value {
    let mut cutter = Cutter::default();
    let mut fields = vec![
        ("case", failure.case.as_str().into()),
        ("verdict", failure.verdict.name().into()),
        ("input", cutter.input(shape, &failure.input)),
        ("expected", failure.expected.as_ref().map(|value| cutter.value(value)).into()),
        ("actual", failure.actual.as_ref().map(|value| cutter.value(value)).into()),
        ("message", failure.message.as_deref().map(|message| cutter.text(message)).into()),
        ("printed", cutter.text(&failure.printed)),
    ];
    fields.extend(failure.expected_by.as_deref().map(|id| ("expected_by", id.into())));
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
            Err((verdict, message)) => fields
                .extend([("verdict", verdict.name().into()), ("message", cutter.text(message))]),
            Ok(cells) => {
                let cell = cells.get(index)?;
                fields.extend([
                    ("verdict", cell.verdict.name().into()),
                    ("actual", cell.actual.as_ref().map(|value| cutter.value(value)).into()),
                    ("time_ms", milliseconds(cell.time).into()),
                    ("message", cell.message.as_deref().into()),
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
