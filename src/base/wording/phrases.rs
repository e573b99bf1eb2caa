//! Translates English that is data and no message: a hint, a case's name, a checker's reason.
//!
//! It is looked up in the problem's `words.LANG.toml`, then in the catalogue's `[terms]`, then in
//! its `[phrases]`. This happens only as it is shown, so nothing that is kept has a language.

use super::{CATALOGUES, Catalogue, ENGLISH, Pattern};
use crate::model::words::squeeze;
use std::sync::{Arc, OnceLock};

/// A longer part of a reason is a value, and no reason of its own.
const LONGEST_INNER: usize = 400;

/// A problem's English texts, each with its translation.
pub type Words = Arc<Vec<(String, String)>>;

/// Takes a problem's folder and a language's code.
type Reader = Box<dyn Fn(&str, &str) -> Words + Send + Sync>;

static READER: OnceLock<Reader> = OnceLock::new();

pub fn read_words_with(reader: impl Fn(&str, &str) -> Words + Send + Sync + 'static) {
    let _ = READER.set(Box::new(reader));
}

/// A text of the problem in `folder`, if the spoken language has a form of it.
pub fn translated(folder: &str, text: &str) -> Option<String> {
    Catalogue::spoken().translate(folder, text)
}

/// The same, or else the text as it is.
pub fn phrase(folder: &str, text: &str) -> String {
    translated(folder, text).unwrap_or_else(|| text.to_owned())
}

/// The same for a text of no problem, such as a verdict's name.
pub fn term(text: &str) -> String {
    phrase("", text)
}

/// The text itself and its form in every language, for finding it by any of them.
pub fn translations(folder: &str, text: &str) -> Vec<String> {
    let translated = CATALOGUES.iter().filter_map(|catalogue| catalogue.translate(folder, text));
    [text.to_owned()].into_iter().chain(translated).collect()
}

/// The English of each phrase that has a translation which `fits`.
pub fn originals(fits: impl Fn(&str) -> bool) -> Vec<&'static str> {
    let phrases = CATALOGUES[1..].iter().flat_map(|catalogue| catalogue.entries("phrases"));
    phrases.filter(|(_, translated)| fits(translated)).map(|(english, _)| english).collect()
}

impl Catalogue {
    pub(super) fn translate(&'static self, folder: &str, text: &str) -> Option<String> {
        if self.code == ENGLISH {
            return None;
        }
        let text = squeeze(text);
        let reader = READER.get().filter(|_| !folder.is_empty());
        let words = reader.map(|read| read(folder, self.code)).unwrap_or_default();
        let shared = self.phrases.get_or_init(|| {
            self.beside_english("terms").into_iter().chain(self.entries("phrases")).collect()
        });
        let own = words.iter().map(|(english, translated)| (&**english, &**translated));
        let entries = || own.clone().chain(shared.iter().copied());
        if let Some((_, translated)) = entries().find(|(english, _)| *english == text) {
            return Some(translated.to_owned());
        }
        let fitting = entries().filter(|(english, _)| english.contains('{')).filter_map(|entry| {
            let english = Pattern::new(entry.0);
            let values = english.read(&text)?;
            // `example {number}` is no case named "example from the editorial".
            let is_misread = |(name, value): &(&str, &str)| {
                *name == "number" && value.contains(char::is_alphabetic)
            };
            (!values.iter().any(is_misread)).then(|| (english.weight(), entry.1, values))
        });
        let (_, translated, values) = fitting.min_by_key(|(weight, ..)| usize::MAX - weight)?;
        // A reason may hold another. A lone word is more likely somebody's output.
        let inner = |value: &str| {
            let is_prose = value.contains(' ') && value.len() < text.len().min(LONGEST_INNER);
            is_prose.then(|| self.translate(folder, value)).flatten()
        };
        let values = values.iter().map(|(name, it)| (*name, inner(it).unwrap_or(it.to_string())));
        Some(Pattern::new(translated).fill(&Vec::from_iter(values)))
    }
}
