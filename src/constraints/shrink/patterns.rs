//! Shrinks a text that must keep a form, by whole words, brackets and numbers.

use super::{Address, Shrinker, at, at_mut};
use crate::model::fact::Fact;
use spar_values::value::Value;
use std::ops::Range;

/// An operator with its operand, or a field with its separator, is no more words than this.
const MOST_WORDS: usize = 6;

/// Runs of digits, runs of letters, and each other character.
fn words(text: &str) -> Vec<String> {
    let letters: Vec<char> = text.chars().collect();
    let joins = |a: &char, b: &char| {
        (a.is_ascii_digit() && b.is_ascii_digit()) || (a.is_alphabetic() && b.is_alphabetic())
    };
    letters.chunk_by(joins).map(String::from_iter).collect()
}

/// The place of the bracket that closes the first word.
fn partner(words: &[String]) -> Option<usize> {
    let mut depth = 0;
    let closes = |word: &String| {
        depth += "([{".contains(word.as_str()) as i32 - ")]}".contains(word.as_str()) as i32;
        depth <= 0
    };
    words.iter().position(closes).filter(|at| *at > 0)
}

/// Runs of words from `start` on, each with what might stand in its place.
fn edits(words: &[String], start: usize) -> Vec<(Range<usize>, String)> {
    let mut edits = Vec::new();
    if let Some(close) = partner(&words[start..]).map(|length| start + length) {
        let inside = words[start + 1..close].concat();
        edits.push((0..words.len(), inside.clone()));
        for from in [start, start.saturating_sub(1)] {
            edits.extend([(from..close + 1, String::new()), (from..close + 1, inside.clone())]);
        }
    }
    let ends = (start + 1..=words.len().min(start + MOST_WORDS)).rev();
    edits.extend(ends.map(|end| (start..end, String::new())));
    if let Ok(number) = words[start].parse::<u128>() {
        for lower in [0, 1, 2, number / 10, number / 2, number.saturating_sub(1)] {
            let spellings = [lower.to_string(), format!("{lower:00$}", words[start].len())];
            edits.extend(spellings.map(|spelling| (start..start + 1, spelling)));
        }
    }
    edits
}

fn texts(value: &Value, address: Address, found: &mut Vec<Address>) {
    for (index, item) in value.items().iter().enumerate() {
        texts(item, [&address[..], &[index]].concat(), found);
    }
    found.extend(value.as_text().map(|_| address));
}

impl Shrinker<'_> {
    pub(super) fn drop_words(&mut self) -> Option<()> {
        if !self.space.rules.iter().any(|rule| matches!(rule.fact, Fact::Matches(..))) {
            return Some(());
        }
        let mut found = Vec::new();
        for (address, _) in self.arguments() {
            texts(at(&self.best, &address)?, address, &mut found);
        }
        found.iter().try_for_each(|address| self.drop_words_at(address))
    }

    fn drop_words_at(&mut self, address: &Address) -> Option<()> {
        let own = |shrinker: &Self| {
            words(at(&shrinker.best, address).and_then(Value::as_text).unwrap_or_default())
        };
        let (mut words, mut start) = (own(self), 0);
        while start < words.len() {
            let mut changed = false;
            for (run, instead) in edits(&words, start) {
                let text = words[..run.start].concat() + &instead + &words[run.end..].concat();
                changed = self.offer_edit(|input| {
                    if let Some(place) = at_mut(input, address) {
                        *place = Value::Text(text);
                    }
                })?;
                if changed {
                    words = own(self);
                    break;
                }
            }
            start += !changed as usize;
        }
        Some(())
    }
}
