//! Reads what a text or a list is made of.

use super::counts::Counted;
use super::reader::Reader;
use super::subjects::{Noun, Subject};
use crate::model::expr::Expr;
use crate::model::fact::{Fact, Relation};
use crate::model::path::Path;
use crate::model::pattern::escaped;
use spar_values::types::Type;

impl Reader<'_> {
    /// "consists of lowercase letters", "is a digit", "contains only 0 and 1"
    pub fn made_of(&mut self, subject: &Subject) -> Option<()> {
        let whole = self.whole(subject)?;
        let leaves = whole.leaves(&self.scope.variables);
        let holds = self.eat("has");
        if *self.scope.ty(&leaves) != Type::Char {
            self.eat("integers|values|numbers?");
            let literals =
                self.series("and|or", |reader| reader.literal().filter(|_| reader.eat("'? s?")));
            return self.one_of(
                &Expr::value(leaves),
                &literals.filter(|literals| holds && literals.len() > 1)?,
            );
        }
        let is_one_letter = !holds
            && matches!(subject, Subject::Expr(_))
            && *self.scope.ty(&whole) != Type::Char
            && self.sees("a|an");
        if holds
            && matches!(self.scope.ty(&whole), Type::List(_))
            && self.attempt(|reader| reader.keywords(&whole)).is_some()
        {
            return Some(());
        }
        if holds && self.attempt(|reader| reader.pieces(&whole)).is_some() {
            return Some(());
        }
        let distinct = self.eat("distinct");
        let mut codes = self.alphabet()?;
        let is_literal = matches!(self.tokens[self.at - 1], super::tokens::Token::Quoted(_));
        // "lowercase letters and exactly one '#'"
        self.attempt(|reader| {
            let (times, Counted::Literals(literals)) =
                reader.expect(",? and").and_then(|()| reader.amount())?
            else {
                return None;
            };
            let code = |literal| reader.code(&Expr::value(leaves.clone()), literal);
            let more: Vec<i128> = literals.iter().map(code).collect::<Option<_>>()?;
            reader
                .count_in(&whole, (times, Counted::Literals(literals)))
                .map(|()| codes.extend(more))
        });
        codes.sort_unstable();
        codes.dedup();
        // "s contains 'a'" does not say that it contains nothing else.
        (codes.len() > 1).then_some(())?;
        if is_one_letter
            || (!holds
                && is_literal
                && matches!(subject, Subject::Expr(_))
                && *self.scope.ty(&whole) == Type::Text)
        {
            let is_string = self.eat("string");
            if !is_string {
                self.compare(
                    &Expr::length(self.texts(&whole)?),
                    Relation::Equal,
                    &Expr::Number(1),
                )?;
            }
        }
        self.eat("string|strings?");
        self.eat("if it is nonempty");
        if distinct {
            self.distinct_items(&Subject::Items(whole, Noun::Letters))?;
        }
        if codes[0] == 0 {
            self.assumptions.push(Fact::OneOf(leaves.clone(), (32..127).collect()));
        }
        self.state(Fact::OneOf(leaves, codes))
    }

    /// `"ab", "c" or "d" in any order`
    fn pieces(&mut self, text: &Path) -> Option<()> {
        let pieces = self.series("and|or", |reader| reader.quoted().map(escaped))?;
        (*self.scope.ty(text) == Type::Text && self.eat("in some|any order")).then_some(())?;
        self.state_pattern(text, &format!("({})*", pieces.join("|")))
    }

    /// `"up", "down" and "stay"`
    fn keywords(&mut self, list: &Path) -> Option<()> {
        self.eat("strings|words");
        let words = self.series("and|or", Self::quoted)?;
        let is_word = |word: &&str| word.len() > 1 && word.chars().all(char::is_alphanumeric);
        (words.len() > 1 && words.iter().any(is_word)).then_some(())?;
        self.state(Fact::OneOfTexts(
            self.texts(list)?,
            words.into_iter().map(String::from).collect(),
        ))
    }
}
