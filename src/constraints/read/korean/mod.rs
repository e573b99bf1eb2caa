//! Translates the Korean of Programmers and Baekjoon into the English that the reader knows.
//!
//! Spacing varies from one statement to the next, so phrases are matched syllable by syllable.
//! A sentence leans on those before it, for its subject and for what its nouns stand for.

mod bounds;
mod clauses;
mod descriptions;
mod glossary;
mod lists;
mod phrases;
mod remarks;
mod texts;
mod words;

use super::remarks::NOTHING;
use super::scope::Scope;
use super::tokens::{Token, is_hangul};
use glossary::Entry;
use phrases::Phrase;
use spar_values::fault::Sentence;

/// Real sentences take a few thousand.
const MOST_ATTEMPTS: usize = 100_000;

struct Korean<'a> {
    scope: &'a Scope,
    syllables: Vec<words::Syllable>,
    at: usize,
    /// Where the sentence, or the part of it that is being read, ends.
    end: usize,
    attempts: usize,
    /// The English clauses so far.
    said: Vec<String>,
    /// Places that a noun was taken for although some of its words say otherwise or nothing.
    loosely_named: Vec<String>,
    glossary: Vec<Entry>,
    /// What was last spoken of.
    topic: Vec<Phrase>,
}

/// For each sentence in Korean that can be read, its English.
pub fn translate(sentences: &[Sentence], scope: &Scope) -> Vec<Option<String>> {
    if !sentences.iter().any(|sentence| sentence.text.contains(is_hangul)) {
        return vec![None; sentences.len()];
    }
    let mut korean = Korean {
        scope,
        syllables: Vec::new(),
        at: 0,
        end: 0,
        attempts: 0,
        said: Vec::new(),
        loosely_named: Vec::new(),
        glossary: Vec::new(),
        topic: Vec::new(),
    };
    let read: Vec<(Option<String>, Vec<String>)> = (sentences.iter())
        .map(|it| (korean.item(&it.text), std::mem::take(&mut korean.loosely_named)))
        .collect();
    // A place with bounds of its own is not what a vague noun bounds.
    let bounds = |at: usize, place: &str| {
        let english = read[at].0.as_ref().unwrap_or(&sentences[at].text).replace(['≤', '≦'], "<");
        english.contains(&format!("{place} <"))
    };
    let is_sure = |at: &usize| {
        let is_contested = |place: &String| {
            bounds(*at, place) && (0..read.len()).any(|other| other != *at && bounds(other, place))
        };
        !read[*at].1.iter().any(is_contested)
    };
    (0..read.len()).map(|at| read[at].0.clone().filter(|_| is_sure(&at))).collect()
}

impl Korean<'_> {
    /// One item of the list, which may hold several sentences.
    fn item(&mut self, text: &str) -> Option<String> {
        self.syllables = words::syllables(text, self.scope).unwrap_or_default();
        (self.at, self.end, self.attempts) = (0, self.syllables.len(), 0);
        self.said.clear();
        let is_korean = text.contains(is_hangul) && self.end > 0;
        if !is_korean || self.attempt(Self::sentences).is_none() {
            let named = self.syllables.iter().find_map(|it| self.parameter(it.token.word()?));
            self.topic = Vec::from_iter(named);
            return None;
        }
        Some(if self.said.is_empty() { NOTHING.to_owned() } else { self.said.join(" ; ") })
    }

    fn say(&mut self, english: String) -> Option<()> {
        self.said.push(english);
        Some(())
    }

    fn say_of(
        &mut self,
        all: &[Phrase],
        english: impl Fn(&Phrase) -> Option<String>,
    ) -> Option<()> {
        all.iter().try_for_each(|subject| self.say(english(subject)?))
    }

    fn peek(&self) -> Option<&Token> {
        self.syllables[..self.end].get(self.at).map(|it| &it.token)
    }

    fn is_done(&self) -> bool {
        self.at >= self.end
    }

    /// The length of the first of the phrases, separated by spaces, that comes next.
    fn ahead(&self, phrases: &str) -> Option<usize> {
        let rest = &self.syllables[self.at.min(self.end)..self.end];
        let first = rest.first()?;
        if first.letter == words::OTHER {
            return phrases.split(' ').any(|phrase| first.token.is(phrase)).then_some(1);
        }
        phrases.contains(first.letter).then_some(())?;
        phrases.split(' ').find_map(|phrase| {
            let mut letters = phrase.chars().enumerate();
            let found = letters.all(|(at, it)| rest.get(at).is_some_and(|next| next.letter == it));
            found.then(|| phrase.chars().count())
        })
    }

    fn sees(&self, phrases: &str) -> bool {
        self.ahead(phrases).is_some()
    }

    /// Moves past the first of the phrases that comes next.
    fn eat(&mut self, phrases: &str) -> bool {
        self.ahead(phrases).inspect(|length| self.at += length).is_some()
    }

    fn expect(&mut self, phrases: &str) -> Option<()> {
        self.eat(phrases).then_some(())
    }

    /// One phrase of each list in turn, or nothing.
    fn eat_all(&mut self, lists: &[&str]) -> bool {
        self.attempt(|korean| lists.iter().try_for_each(|list| korean.expect(list))).is_some()
    }

    fn pick<T: Copy>(&mut self, table: &[(&str, T)]) -> Option<T> {
        table.iter().find(|(phrases, _)| self.eat(phrases)).map(|(_, found)| *found)
    }

    /// A reading that fails leaves no trace.
    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        self.attempts += 1;
        (self.attempts < MOST_ATTEMPTS).then_some(())?;
        let (at, said, entries) = (self.at, self.said.len(), self.glossary.len());
        let loosely_named = self.loosely_named.len();
        read(self).or_else(|| {
            self.at = at;
            self.said.truncate(said);
            self.glossary.truncate(entries);
            self.loosely_named.truncate(loosely_named);
            None
        })
    }

    /// Reads all that lies before `end`, and no more.
    fn up_to<T>(&mut self, end: usize, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let outer = std::mem::replace(&mut self.end, end);
        let found = self.attempt(|korean| read(korean).filter(|_| korean.is_done()));
        self.end = outer;
        found
    }

    fn list_of<T>(&mut self, read: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = vec![self.attempt(&read)?];
        while let Some(item) = self.attempt(|korean| {
            (korean.eat(",") | korean.eat("또는 혹은 그리고 와 과 및")).then(|| read(korean))?
        }) {
            items.push(item);
        }
        Some(items)
    }

    /// A number, a mark or a Latin word, spelt so that it reads back the same.
    fn plain_token(&mut self) -> Option<String> {
        let text = match self.peek()?.clone() {
            Token::Word(word) if word.starts_with(is_hangul) => return None,
            Token::Word(word) => word,
            Token::Mark(mark) => mark.to_owned(),
            Token::Real(real) => format!("{real:?}"),
            Token::Quoted(text) if text.contains('"') => format!("'{text}'"),
            Token::Quoted(text) => format!("\"{text}\""),
            Token::Number(number) => {
                self.at += 1;
                // `1만으로` is "of only 1".
                let scales = [("억", 8), ("천만", 7), ("백만", 6), ("십만", 5), ("만", 4)];
                let power = if self.sees("만으로") { None } else { self.pick(&scales) };
                return number.checked_mul(10i128.pow(power.unwrap_or(0))).map(|it| it.to_string());
            }
        };
        self.at += 1;
        Some(text)
    }

    fn literal(&mut self) -> Option<String> {
        self.attempt(|korean| {
            let minus = if korean.eat("-") { "-" } else { "" };
            matches!(korean.peek()?, Token::Number(_) | Token::Quoted(_))
                .then(|| Some(format!("{minus}{}", korean.plain_token()?)))?
        })
    }
}
