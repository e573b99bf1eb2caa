//! Recognises sentences that rule no input out.
//!
//! To drop a real constraint gives false verdicts, so each kind is known by its verb, and the
//! words around that may hold no number, no formula and no second clause.

use super::reader::Reader;
use super::scope::Scope;
use super::tokens::Token;
use crate::model::path::Variable;
use spar_values::types::Type;
use spar_values::words::has_words;

/// What another language's reader puts for a sentence that says nothing about the input.
pub const NOTHING: &str = "nothing is ruled out";

/// Words that bring in a limit or another statement.
const TURNS: &str = "but|and|or|except|unless|if|when|where|which|that|so|while|whose|with|without|\
                     no|not|never|most|least|exactly|must|is|has|than|distinct|unique|sorted|once";

/// Each is followed by plain words.
const OPENINGS: [&str; 9] = [
    "please? do not use built - in",
    "you|we|there has|is a|an? infinite|unlimited|endless number|supply|amount of",
    "it is not required|necessary to",
    "you do not need|has to",
    "you is not required to",
    "you may|can return",
    "you may|can not use same element|item twice",
    "there may|can|might|could be multiple|several|many|duplicate|duplicates|repeated",
    "return answer|result modulo 10 ^ 9 + 7",
];

/// Each follows plain words.
const ENDINGS: [&str; 5] = [
    "can|may be used|eaten|chosen|picked once",
    "is? play|plays|playing optimally",
    "take|takes no time",
    "is surrounded by water",
    "may|might not be connected|sorted|distinct|unique",
];

/// Whether a promise of an answer follows from the other sentences: it says so, or there is only one
/// integer, whose range the tests run through.
pub fn follows(text: &str, scope: &Scope) -> bool {
    let text = text.to_lowercase();
    let is_lone = scope.parameters == 1 && matches!(scope.variables[0].ty, Type::Int(_));
    let says_so = has_words(&text, "the given constraints|the given rules");
    let promises =
        has_words(&text, "at least one valid answer|at least one valid solution|always a solution");
    !text.contains(|letter: char| letter.is_ascii_digit() || "<>=".contains(letter))
        && (says_so && has_words(&text, "always|unique") || is_lone && promises)
}

impl Reader<'_> {
    pub fn remark(&mut self) -> Option<()> {
        if self.eat(NOTHING) || self.eat("for i that? :") {
            return Some(());
        }
        let is_whole = |it: &Variable| matches!(it.ty.leaf(), Type::Int(_));
        if self.scope.variables.iter().all(is_whole) && self.eat("coordinates|values is integers") {
            return Some(());
        }
        if self.eat("answers|answer within") {
            self.expect("10 ^ - 5|6|9")?;
            return self
                .expect("of actual|correct value|answer is accepted|considered as? correct?");
        }
        if self.eat_any(&OPENINGS) {
            self.plain_words();
            return self.is_done().then_some(());
        }
        self.attempt(Self::permission).or_else(|| {
            // After a single word, "and" joins two subjects and not two clauses.
            let second = self.at + 1;
            while !self.eat_any(&ENDINGS) {
                ((self.at == second && self.eat("and")) || self.plain_word()).then_some(())?;
            }
            self.is_done().then_some(())
        })
    }

    pub fn plain_word(&mut self) -> bool {
        let is_plain = matches!(self.peek(), Some(Token::Word(_))) && !self.sees(TURNS);
        self.at += is_plain as usize;
        is_plain
    }

    pub fn plain_words(&mut self) {
        while self.plain_word() {}
    }

    /// "nums may contain duplicates"
    fn permission(&mut self) -> Option<()> {
        if !self.eat("there") {
            self.subjects()?;
        }
        self.allowance()
    }

    pub fn allowance(&mut self) -> Option<()> {
        self.expect("may|can|might|could has|be")?;
        self.series("and|or", |reader| {
            let kinds = ["selfloops|duplicates|cycles|empty|negative", "leading zeros|zeroes"];
            reader.eat_any(&kinds).then_some(()).or_else(|| {
                reader.expect("multiple|duplicate|repeated|parallel")?;
                reader.noun().map(|_| ())
            })
        })?;
        self.eat("between two|same? nodes|cities|vertices");
        Some(())
    }
}
