//! A program's text, read into the arguments of each of its tests.
//!
//! Lines must be as the layout has them, since many solutions read line by line.

use super::{Amount, End, Field, Home, Item, Layout, Line, Mark, Repeat};
use crate::model::path::{ABSENT, Indices};
use spar_values::message::Message;
use spar_values::shape::Input;
use spar_values::value::{Value, clip};

/// How many empty lines may be missing at the end, where editors and sites cut them off.
const MISSING_LINES: usize = 1000;

/// Where a text and a layout part ways.
pub struct Misfit {
    /// Among the layout's lines.
    pub line: usize,
    pub cause: Message,
}

struct Reader<'a> {
    layout: &'a Layout,
    lines: Vec<&'a str>,
    /// How many lines are read.
    at: usize,
    arguments: Input,
    latest: Vec<Value>,
    rows: Indices,
}

impl Layout {
    pub fn read(&self, text: &str) -> Result<Vec<Input>, Misfit> {
        let mut reader = Reader {
            layout: self,
            lines: text.trim_end().lines().collect(),
            at: 0,
            arguments: Vec::new(),
            latest: vec![Value::Null; self.names.len()],
            rows: [0; 8],
        };
        let (count, end, line) = match &self.tests {
            None => (1, &None, 0),
            Some(tests) if tests.end.is_some() => (0, &tests.end, tests.line),
            Some(tests) => {
                let first = reader.next_line();
                let count = first.trim().parse().map_err(|_| {
                    reader.misfit(
                        0,
                        say!("layout.not-an-integer", name = tests.name, found = clip(first, 30)),
                    )
                });
                (count?, &None, tests.line)
            }
        };
        let mut tests = Vec::new();
        while reader.goes_on(tests.len(), count, end, line)? {
            reader.arguments = vec![ABSENT; self.params.len()];
            reader.items(&self.body, 0)?;
            tests.push(std::mem::take(&mut reader.arguments));
        }
        if reader.at < reader.lines.len() {
            let cause = say!("layout.goes-on", number = reader.at + 1);
            return Err(Misfit { line: self.lines.len() - 1, cause });
        }
        Ok(tests)
    }
}

impl<'a> Reader<'a> {
    fn next_line(&mut self) -> &'a str {
        self.at += 1;
        self.lines.get(self.at - 1).copied().unwrap_or_default()
    }

    /// About the line that was read last.
    fn misfit(&self, line: usize, cause: Message) -> Misfit {
        let (number, text) = (self.at, self.layout.lines[line].text.trim());
        let cause = match number > self.lines.len() {
            true => say!("layout.ends-early", lines = self.lines.len(), text),
            false => say!("layout.in-line", number, text, cause),
        };
        Misfit { line, cause }
    }

    /// Whether a repeat has a row after the first `done`.
    fn goes_on(
        &mut self,
        done: usize,
        count: usize,
        end: &Option<End>,
        line: usize,
    ) -> Result<bool, Misfit> {
        match (end, self.lines.get(self.at)) {
            (None, _) if done < count && done > self.lines.len() + MISSING_LINES => {
                Err(self.misfit(line, say!("layout.bad-count")))
            }
            (None, _) => Ok(done < count),
            (Some(End::OfInput), next) => Ok(next.is_some() && done <= self.lines.len()),
            (Some(End::Sentinel(words)), next) if next.is_none() || done > self.lines.len() => {
                Err(Misfit { line, cause: say!("layout.no-sentinel", words) })
            }
            (Some(End::Sentinel(words)), _) => {
                let ends = self.lines[self.at].split_whitespace().eq(words);
                self.at += usize::from(ends);
                Ok(!ends)
            }
        }
    }

    fn items(&mut self, items: &[Item], depth: usize) -> Result<(), Misfit> {
        items.iter().try_for_each(|item| match item {
            Item::Line(line) => self.line(line, depth),
            Item::Repeat(repeat) => self.repeat(repeat, depth),
        })
    }

    fn repeat(&mut self, repeat: &Repeat, depth: usize) -> Result<(), Misfit> {
        let layout = self.layout;
        let count = match repeat.end {
            Some(_) => 0,
            None => (repeat.count.evaluate(&self.latest, &self.rows))
                .ok_or_else(|| self.misfit(repeat.line, say!("layout.bad-count")))?,
        };
        let blank = |home: &Home| match *home {
            Home::Argument(at) => Some((at, ABSENT)),
            Home::Column(at, 0) => {
                Some((at, Value::List(vec![ABSENT; layout.params[at].parts.columns.len()])))
            }
            _ => None,
        };
        let blanks: Vec<_> = layout.homes[repeat.names.clone()].iter().filter_map(blank).collect();
        blanks.iter().for_each(|(at, _)| *self.place(*at, depth) = Value::List(Vec::new()));
        let mut done = 0;
        while self.goes_on(done, count, &repeat.end, repeat.line)? {
            for (at, blank) in &blanks {
                if let Value::List(rows) = self.place(*at, depth) {
                    rows.push(blank.clone());
                }
            }
            self.rows[depth] = done as i64;
            self.items(&repeat.body, depth + 1)?;
            done += 1;
        }
        if let Some(name) = repeat.count.as_name().filter(|_| repeat.end.is_some()) {
            self.latest[name] = Value::Int(done as i128);
            self.keep(name, depth, Value::Int(done as i128));
        }
        Ok(())
    }

    /// Of an argument, in the rows that are being read.
    fn place(&mut self, argument: usize, depth: usize) -> &mut Value {
        let mut value = &mut self.arguments[argument];
        for row in &self.rows[..depth] {
            match value {
                Value::List(rows) => value = &mut rows[*row as usize],
                _ => break,
            }
        }
        value
    }

    fn keep(&mut self, name: usize, depth: usize, value: Value) {
        match self.layout.homes[name] {
            Home::Argument(at) => *self.place(at, depth) = value,
            Home::Column(at, column) => {
                if let Value::List(cells) = self.place(at, depth) {
                    cells[column] = value;
                }
            }
            Home::LengthOf(_) => {}
        }
    }

    fn line(&mut self, line: &Line, depth: usize) -> Result<(), Misfit> {
        let text = self.next_line();
        let mut cause = None;
        for (kind, form) in line.forms.iter().enumerate() {
            match self.fields(form, text) {
                Ok(values) => {
                    values.into_iter().for_each(|(name, value)| self.keep(name, depth, value));
                    if let Some(name) = line.selector {
                        self.keep(name, depth, Value::Int(kind as i128));
                    }
                    return Ok(());
                }
                Err(why) => cause = line.selector.is_none().then_some(why),
            }
        }
        let cause = cause.unwrap_or_else(|| say!("layout.no-such-kind", found = clip(text, 30)));
        Err(self.misfit(line.line, cause))
    }

    fn fields(&mut self, form: &[Field], mut text: &str) -> Result<Vec<(usize, Value)>, Message> {
        let mut values = Vec::with_capacity(form.len());
        for (at, field) in form.iter().enumerate() {
            let index = match field {
                Field::Name(index) => *index,
                Field::Literal(wanted) => match word(&mut text) {
                    found if found == wanted => continue,
                    found => {
                        return Err(say!("layout.other-word", wanted, found = clip(found, 30)));
                    }
                },
            };
            let name = &self.layout.names[index];
            let count = match &name.amount {
                Amount::One if name.mark == Mark::Line => {
                    let rest = std::mem::take(&mut text);
                    values.push((index, if at == 0 { rest } else { rest.trim_start() }.into()));
                    continue;
                }
                Amount::One => {
                    let value = value(word(&mut text), name.mark, &name.text)?;
                    self.latest[index] = value.clone();
                    values.push((index, value));
                    continue;
                }
                Amount::Counted(count) => {
                    count.evaluate(&self.latest, &self.rows).ok_or(say!("layout.bad-count"))?
                }
                Amount::Rest => {
                    text.split_ascii_whitespace().count().saturating_sub(form.len() - at - 1)
                }
            };
            let mut items = Vec::new();
            while items.len() < count {
                items.push(match word(&mut text) {
                    "" => {
                        return Err(say!(
                            "layout.too-few",
                            name = name.text,
                            count,
                            found = items.len()
                        ));
                    }
                    word => value(word, name.mark, &name.text)?,
                });
            }
            values.push((index, Value::List(items)));
        }
        match text.split_ascii_whitespace().count() {
            0 => Ok(values),
            count => Err(say!("layout.too-many", count)),
        }
    }
}

/// Takes the next word off the text. It is empty where there is none.
fn word<'t>(text: &mut &'t str) -> &'t str {
    let (bytes, mut start) = (text.as_bytes(), 0);
    while start < bytes.len() && bytes[start] <= b' ' {
        start += 1;
    }
    let mut end = start;
    while end < bytes.len() && bytes[end] > b' ' {
        end += 1;
    }
    let word = &text[start..end];
    *text = &text[end..];
    word
}

fn value(word: &str, mark: Mark, name: &str) -> Result<Value, Message> {
    let found = || clip(word, 30);
    match mark {
        _ if word.is_empty() => Err(say!("layout.missing", name)),
        Mark::Integer => (word.parse::<i64>().map(|number| Value::Int(number.into())))
            .map_err(|_| say!("layout.not-an-integer", name, found = found())),
        Mark::Float => (word.parse().ok().filter(|real: &f64| real.is_finite()).map(Value::Float))
            .ok_or_else(|| say!("layout.not-a-number", name, found = found())),
        Mark::Word | Mark::Line => Ok(word.into()),
    }
}
