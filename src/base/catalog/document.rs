//! A parsed TOML text that can say on which line anything stands.

use super::mend;
use crate::model::fault::{Fault, Place};
use crate::model::message::Message;
use crate::model::names::nearest_hint;
use crate::model::sorting::Sorting;
use crate::model::value::clip;
use std::cell::Cell;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

pub type Item<'a> = Spanned<DeValue<'a>>;

pub struct Document<'a> {
    id: &'a str,
    text: &'a str,
    first_line: usize,
    /// The last offset asked for and its line, so that asking in order takes linear time.
    cursor: Cell<(usize, usize)>,
}

/// A key with its value.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub key: &'a str,
    pub value: &'a DeValue<'a>,
    document: &'a Document<'a>,
    offset: usize,
}

/// Parses a whole file, mending what a web page or a word processor did to it, and reads it.
pub fn read<T>(
    id: &str,
    text: &str,
    read: impl FnOnce(&Document, &DeTable) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let document = Document::new(id, text, 1);
    let fault = match document.parse() {
        Ok(table) => return read(&document, &table),
        Err(fault) => fault,
    };
    let Some(mended) = mend::typography(text) else { return Err(fault) };
    let document = Document::new(id, &mended, 1);
    read(&document, &document.parse()?)
}

impl<'a> Document<'a> {
    pub fn new(id: &'a str, text: &'a str, first_line: usize) -> Self {
        Document { id, text, first_line, cursor: Cell::new((0, first_line)) }
    }

    pub fn parse(&self) -> Result<DeTable<'a>, Fault> {
        DeTable::parse(self.text).map(Spanned::into_inner).map_err(|error| {
            let Some(span) = error.span() else {
                return Place::file(self.id).fault(say!("toml.broken", cause = error.message()));
            };
            let mut at = span.start.min(self.text.trim_end().len());
            while !self.text.is_char_boundary(at) {
                at -= 1;
            }
            let (before, after) = self.text.split_at(at);
            let before = before.rsplit('\n').next().unwrap_or_default();
            let after = after.lines().next().unwrap_or_default();
            let (cause, advice) = (error.message(), mend::advice(error.message(), before, after));
            self.place(at).fault(match after.trim() {
                "" => say!("toml.broken-at-end", cause, advice),
                rest => say!("toml.broken-at", text = clip(rest, 30), cause, advice),
            })
        })
    }

    pub fn line(&self, offset: usize) -> usize {
        let (mut at, mut line) = self.cursor.get();
        if offset < at {
            (at, line) = (0, self.first_line);
        }
        let bytes = self.text.as_bytes();
        while at < offset {
            line += (bytes[at] == b'\n') as usize;
            at += 1;
        }
        self.cursor.set((at, line));
        line
    }

    pub fn place(&self, offset: usize) -> Place {
        Place { file: self.id.to_owned(), line: Some(self.line(offset)) }
    }

    pub fn entries(&'a self, table: &'a DeTable<'a>) -> impl Iterator<Item = Entry<'a>> {
        table.iter().map(|(key, value)| Entry {
            key: key.get_ref(),
            value: value.get_ref(),
            document: self,
            offset: key.span().start,
        })
    }

    /// The entry of each of `keys`. Any other key is a fault.
    pub fn pick<const N: usize>(
        &'a self,
        table: &'a DeTable<'a>,
        keys: &[&str; N],
    ) -> Result<[Option<Entry<'a>>; N], Fault> {
        let mut picked = [None; N];
        for entry in self.entries(table) {
            if let Some(index) = keys.iter().position(|key| *key == entry.key) {
                picked[index] = Some(entry);
                continue;
            }
            let (key, hint) = (clip(entry.key, 40), nearest_hint(entry.key, keys));
            return Err(entry.place().fault(say!("toml.unknown-key", key, hint)));
        }
        Ok(picked)
    }
}

impl<'a> Entry<'a> {
    pub fn place(&self) -> Place {
        self.document.place(self.offset)
    }

    pub fn fault(&self, cause: Message) -> Fault {
        self.place().fault(say!("toml.under-key", key = self.key, cause))
    }

    pub fn mismatch(&self, wanted: Message) -> Fault {
        self.fault(say!("value.expected", wanted, found = describe(self.value)))
    }

    pub fn text(&self) -> Result<&'a str, Fault> {
        self.value.as_str().ok_or_else(|| self.mismatch(say!("toml.a-quoted-text")))
    }

    /// The lines of a text, each with its place.
    pub fn lines(&self) -> Result<Vec<(&'a str, Place)>, Fault> {
        let written = self.document.text[self.offset..].lines().next().unwrap_or_default();
        let value = written.split_once('=').map_or("", |(_, value)| value.trim());
        let is_long = value.starts_with("\"\"\"") || value.starts_with("'''");
        // The line break right after the opening quotes is no part of the text.
        let first = self.document.line(self.offset) + usize::from(is_long && value.len() == 3);
        let place = |at: usize| Place {
            line: Some(if is_long { first + at } else { first }),
            ..self.place()
        };
        Ok(self.text()?.lines().enumerate().map(|(at, line)| (line, place(at))).collect())
    }

    pub fn integer<T: TryFrom<i128>>(&self) -> Result<T, Fault> {
        let DeValue::Integer(number) = self.value else {
            return Err(self.mismatch(say!("toml.an-integer")));
        };
        let parsed = i128::from_str_radix(number.as_str(), number.radix()).ok();
        (parsed.and_then(|number| T::try_from(number).ok())).ok_or_else(|| {
            self.fault(say!("toml.out-of-range", number = clip(number.as_str(), 40)))
        })
    }

    /// The items of a list, each under the list's key.
    pub fn items(&self, wanted: Message) -> Result<Vec<Entry<'a>>, Fault> {
        let DeValue::Array(items) = self.value else { return Err(self.mismatch(wanted)) };
        let entry = |item: &'a Item<'a>| Entry {
            value: item.get_ref(),
            offset: item.span().start,
            ..*self
        };
        Ok(items.iter().map(entry).collect())
    }

    pub fn fields(&self, wanted: Message) -> Result<Vec<Entry<'a>>, Fault> {
        let DeValue::Table(table) = self.value else { return Err(self.mismatch(wanted)) };
        let mut fields: Vec<Entry> = self.document.entries(table).collect();
        fields.order_by_key(|field| field.offset);
        Ok(fields)
    }

    /// What the text under this key means among `choices`.
    pub fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T, Fault> {
        let text = self.text()?;
        let folded = crate::model::names::fold(text);
        choices.iter().find(|(name, _)| *name == folded).map(|(_, value)| *value).ok_or_else(|| {
            let names: Vec<&str> = choices.iter().map(|(name, _)| *name).collect();
            self.fault(say!(
                "toml.unknown-value",
                text = clip(text, 40),
                hint = nearest_hint(text, &names)
            ))
        })
    }
}

pub fn describe(value: &DeValue) -> Message {
    match value {
        DeValue::String(text) => say!("toml.the-text", text = clip(text, 40)),
        DeValue::Integer(number) => {
            say!("value.the-integer", value = clip(&number.to_string(), 40))
        }
        DeValue::Float(number) => say!("value.the-float", value = clip(number.as_str(), 40)),
        DeValue::Boolean(flag) => say!("value.the-boolean", value = flag.to_string()),
        DeValue::Datetime(_) => say!("toml.a-date"),
        DeValue::Array(_) => say!("toml.a-list"),
        DeValue::Table(_) => say!("value.a-table"),
    }
}
