//! Puts a message into words. Each language has one catalogue here, such as `en.toml`.
//!
//! | placeholder | gives |
//! |---|---|
//! | `{name}` | the field; a list has `, ` between its items, and a missing field is empty |
//! | `{name,}` | a number with its thousands apart |
//! | `{name*TEXT}` | a list with `TEXT` between its items |
//! | `{name?TEXT}` | `TEXT` and then the field, unless the field is missing or an empty list |
//! | `{name\|one\|many}` | `one` where the field is 1, and else `many` |
//! | `{name^}` | the first line of the field |
//! | `{name~을}` | the field and the Korean particle that fits it; closing marks may precede that |
//! | `{{`, `}}` | a brace |

/// As `say!`, in words at once. What is kept, or handed on, stays a message.
#[macro_export]
macro_rules! word {
    ($($message:tt)*) => { $crate::wording::Worded::worded(&say!($($message)*)) };
}

mod particles;
mod pattern;
mod phrases;

pub use pattern::Pattern;
pub use phrases::{Words, originals, phrase, read_words_with, term, translated, translations};

use crate::model::message::Message;
use crate::model::value::Value;
use crate::model::verdict::Verdict;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use toml::de::{DeTable, DeValue};

// Defines `CATALOGUES`, with English first.
include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

static SPOKEN: AtomicUsize = AtomicUsize::new(0);

pub const ENGLISH: &str = "en";

struct Catalogue {
    code: &'static str,
    text: &'static str,
    tables: OnceLock<DeTable<'static>>,
    /// `[terms]` and `[phrases]`, from English.
    phrases: OnceLock<Vec<(&'static str, &'static str)>>,
}

impl Catalogue {
    const fn new(code: &'static str, text: &'static str) -> Catalogue {
        Catalogue { code, text, tables: OnceLock::new(), phrases: OnceLock::new() }
    }

    fn spoken() -> &'static Catalogue {
        &CATALOGUES[SPOKEN.load(Ordering::Relaxed)]
    }

    fn english() -> &'static Catalogue {
        &CATALOGUES[0]
    }

    fn tables(&self) -> &DeTable<'static> {
        let parse = || DeTable::parse(self.text).expect("the tests read it").into_inner();
        self.tables.get_or_init(parse)
    }

    fn table(&self, name: &str) -> Option<&DeTable<'static>> {
        let DeValue::Table(table) = self.tables().get(name)?.get_ref() else { return None };
        Some(table)
    }

    fn entry(&self, table: &str, key: &str) -> Option<&str> {
        self.table(table)?.get(key)?.get_ref().as_str()
    }

    fn entries(&self, table: &str) -> impl Iterator<Item = (&str, &str)> + use<'_> {
        let entries = self.table(table).into_iter().flatten();
        entries.filter_map(|(key, text)| Some((&**key.get_ref(), text.get_ref().as_str()?)))
    }

    /// Each English entry of a table, with this catalogue's.
    fn beside_english(&self, table: &str) -> Vec<(&str, &str)> {
        let pair = |(key, english)| Some((english, self.entry(table, key)?));
        Catalogue::english().entries(table).filter_map(pair).collect()
    }
}

/// The codes of the languages that have a catalogue.
pub fn languages() -> Vec<&'static str> {
    CATALOGUES.iter().map(|catalogue| catalogue.code).collect()
}

/// The code of the one that this process speaks.
pub fn language() -> &'static str {
    Catalogue::spoken().code
}

/// From now on. False for a language with no catalogue, which changes nothing.
pub fn speak(code: &str) -> bool {
    let found = CATALOGUES.iter().position(|catalogue| catalogue.code == code);
    found.inspect(|at| SPOKEN.store(*at, Ordering::Relaxed)).is_some()
}

/// Each English entry of a table, with the spoken one.
pub fn beside_english(table: &str) -> Vec<(&'static str, &'static str)> {
    Catalogue::spoken().beside_english(table)
}

pub fn keys(table: &str) -> impl Iterator<Item = &'static str> {
    Catalogue::english().entries(table).map(|(key, _)| key)
}

impl Verdict {
    pub fn worded(self) -> String {
        term(self.name())
    }
}

pub trait Worded {
    fn worded(&self) -> String;
}

impl Worded for Message {
    fn worded(&self) -> String {
        worded_in(self, None)
    }
}

/// In words, where what it quotes comes from the code in a problem's `folder`.
pub fn worded_about(message: &Message, folder: &str) -> String {
    worded_in(message, Some(folder))
}

pub fn has_words(message: &Message) -> bool {
    template(message).is_some()
}

fn template(message: &Message) -> Option<&'static str> {
    let (table, key) = message.kind().split_once('.')?;
    Catalogue::spoken().entry(table, key)
}

fn worded_in(message: &Message, folder: Option<&str>) -> String {
    let is_quoted = message.kind() == "general.quoted";
    let folder = message.get("words").as_text().or(folder);
    match (folder.filter(|_| is_quoted), template(message)) {
        (Some(folder), _) => phrase(folder, &spell(message.get("text"), ", ", None)),
        (_, Some(template)) => fill(template, message, folder),
        // Only a solution that writes into its driver's pipe can send an unknown kind.
        _ => message.kind().to_owned(),
    }
}

enum Piece<'t> {
    Plain(&'t str),
    /// A field's name, and what follows it between the braces.
    Placeholder(&'t str, &'t str),
}

fn pieces(mut rest: &str) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        let (piece, length) = match rest.find(['{', '}']) {
            _ if rest.is_empty() => return None,
            Some(0) if rest.starts_with("{{") || rest.starts_with("}}") => {
                (Piece::Plain(&rest[..1]), 2)
            }
            Some(0) => {
                let inside = &rest[1..rest.find('}').filter(|end| *end > 0)?];
                let form = inside.find(['*', '?', '|', '^', '~', ',']);
                let (name, form) = inside.split_at(form.unwrap_or(inside.len()));
                (Piece::Placeholder(name, form), inside.len() + 2)
            }
            brace => {
                (Piece::Plain(&rest[..brace.unwrap_or(rest.len())]), brace.unwrap_or(rest.len()))
            }
        };
        rest = &rest[length..];
        Some(piece)
    })
}

fn fill(template: &str, message: &Message, folder: Option<&str>) -> String {
    let word = |piece| {
        let (field, form) = match piece {
            Piece::Plain(text) => return text.to_owned(),
            Piece::Placeholder(name, form) => (message.get(name), form),
        };
        let spelt = || spell(field, ", ", folder);
        match form.split_at_checked(1) {
            Some(("*", between)) => spell(field, between, folder),
            Some((",", _)) => field.as_int().map_or_else(spelt, |number| grouped(number as u64)),
            Some(("^", _)) => spelt().lines().next().unwrap_or_default().to_owned(),
            Some(("~", particle)) => particles::attach(&spelt(), particle),
            Some(("?", _)) if field.is_null() || *field == Value::List(Vec::new()) => String::new(),
            Some(("?", before)) => before.to_owned() + &spelt(),
            Some((_, forms)) => {
                let (one, many) = forms.split_once('|').unwrap_or_default();
                if field.as_int() == Some(1) { one } else { many }.to_owned()
            }
            None => spelt(),
        }
    };
    pieces(template).map(word).collect()
}

fn spell(field: &Value, between: &str, folder: Option<&str>) -> String {
    match field {
        Value::Null => String::new(),
        Value::Text(text) => text.clone(),
        Value::List(items) => {
            Vec::from_iter(items.iter().map(|item| spell(item, ", ", folder))).join(between)
        }
        other => Message::of_value(other)
            .map_or_else(|| other.to_string(), |inner| worded_in(&inner, folder)),
    }
}

/// `12,345`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

#[cfg(test)]
mod tests;
