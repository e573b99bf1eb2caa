//! Says a phrase that the grammar lacks in words that it has.

use super::counts::class_of;
use super::phrasebook::PHRASES;
use super::reader::Reader;
use super::scope::Scope;
use super::tokens::{Token, tokenize};
use crate::model::expr::Expr;
use crate::model::path::{Path, item_type};
use spar_values::types::Type;

/// The story's words that one `W` may stand for.
const MOST_WORDS: usize = 3;

/// What each slot of a phrase held.
type Filled = Vec<(&'static str, Vec<Token>)>;

/// The sentence with one phrase replaced, for each phrase that it has.
pub fn paraphrases(tokens: &[Token], scope: &Scope, sentence: usize) -> Vec<Vec<Token>> {
    // "The second largest value" is not the largest.
    let is_ranked = |pair: &[Token]| {
        ["second", "third", "kth"].iter().any(|it| pair[0].is(it))
            && pair[1].word().is_some_and(|it| it.ends_with("est"))
    };
    if tokens.windows(2).any(is_ranked) {
        return Vec::new();
    }
    let mut scope = scope.clone();
    let mut reader = Reader::new(tokens, &mut scope, sentence);
    let replaced = |(phrase, meaning): &(&'static str, &str)| {
        let parts: Vec<&str> = phrase.trim_start_matches("^ ").split(' ').collect();
        let may_start = |at: &usize| !phrase.starts_with('^') || *at == 0 || tokens[at - 1].is(";");
        (0..tokens.len()).filter(may_start).find_map(|start| {
            reader.at = start;
            let filled = reader.phrase(&parts)?;
            Some(
                [&tokens[..start], &reader.fill_in(meaning, &filled)?, &tokens[reader.at..]]
                    .concat(),
            )
        })
    };
    PHRASES.iter().filter_map(replaced).collect()
}

impl Reader<'_> {
    fn phrase(&mut self, parts: &[&'static str]) -> Option<Filled> {
        let [part, rest @ ..] = parts else { return Some(Vec::new()) };
        if *part == "W" {
            return (0..MOST_WORDS).find_map(|_| {
                self.plain_word().then(|| self.attempt(|reader| reader.phrase(rest)))?
            });
        }
        let held = self.slot(part)?;
        let mut filled = self.phrase(rest)?;
        filled.push((part, held));
        Some(filled)
    }

    fn slot(&mut self, part: &str) -> Option<Vec<Token>> {
        let start = self.at;
        match part {
            "A" | "B" | "T" => {
                let list = self.attempt(Self::one_container).or_else(|| self.singular())?;
                (part != "T" || *self.scope.ty(&list) == Type::Text).then_some(())?;
                return self.spelt(&[list], "");
            }
            "N" | "M" => {
                let count = self.count().map(|count| Token::Number(count as i128));
                let count = count.or_else(|| self.next().cloned());
                return count.filter(|it| matches!(it, Token::Number(_))).map(|it| vec![it]);
            }
            "O" => {
                let letter: char = self.quoted()?.parse().ok()?;
                return Some(vec![Token::Number(letter as i128)]);
            }
            "K" => return Some(vec![Token::Quoted(class_of(&self.alphabet()?))]),
            "X" | "Y" => {
                let is_known = |atom: &&Expr| !matches!(atom, Expr::Unknown(_));
                self.expr()?.atoms().iter().all(is_known).then_some(())?
            }
            "P" | "Q" => self.literal().map(drop)?,
            "C" => self.alphabet().map(drop)?,
            "F" | "G" => self.comparisons()?,
            word => self.expect(word)?,
        }
        Some(self.tokens[start..self.at].to_vec())
    }

    /// `rank` for `ranks`.
    fn singular(&mut self) -> Option<Path> {
        let name = format!("{}s", self.next()?.word()?);
        let list = self.scope.parameter(&name)?;
        item_type(self.scope.ty(&list)).map(|_| list)
    }

    fn spelt(&self, paths: &[Path], joint: &str) -> Option<Vec<Token>> {
        let names = Vec::from_iter(paths.iter().map(|path| path.spell(&self.scope.variables)));
        let are_given = paths.iter().all(|path| self.scope.derivation(path).is_none());
        (are_given && !names.is_empty()).then(|| tokenize(&names.join(joint)))?
    }

    fn fill_in(&self, meaning: &str, filled: &Filled) -> Option<Vec<Token>> {
        let is_flat = |ty: &Type| item_type(ty).is_some_and(|item| item_type(item).is_none());
        let lists = self.scope.parameters_where(|ty| item_type(ty).is_some());
        let texts: Vec<Path> = lists.iter().filter_map(|list| self.texts(list)).collect();
        let one = |wanted: &dyn Fn(&Type) -> bool| self.spelt(&[self.only(wanted)?], "");
        let held = |slot: &str| Some(filled.iter().find(|(own, _)| *own == slot)?.1.clone());
        let replace = |token: Token| match (token.word(), &token) {
            (Some("TEXT"), _) => one(&|ty| *ty == Type::Text)
                .or_else(|| self.spelt(&[self.scope.parameter("text")?], "")),
            (Some("NUMBER"), _) => one(&|ty| matches!(ty, Type::Int(_))),
            (Some("FLAG"), _) => {
                let cells = self.only(|ty| item_type(ty).is_some())?.leaves(&self.scope.variables);
                self.scope.flags.contains(&cells).then(|| self.spelt(&[cells], ""))?
            }
            (Some("LIST"), _) => one(&is_flat),
            (Some("TABLE"), _) => one(&|ty| item_type(ty).and_then(item_type).is_some()),
            (Some("LISTS"), _) => self.spelt(&lists, ", "),
            (Some("TEXTS"), _) => self.spelt(&texts, " and "),
            (Some(word), _) => held(word).or(Some(vec![token.clone()])),
            (_, Token::Quoted(pattern)) => Some(vec![Token::Quoted(in_pattern(pattern, filled))]),
            _ => Some(vec![token.clone()]),
        };
        Some(tokenize(meaning)?.into_iter().map(replace).collect::<Option<Vec<_>>>()?.concat())
    }
}

/// A pattern takes a count or a class as `$N` or `$K`.
fn in_pattern(pattern: &str, filled: &Filled) -> String {
    filled.iter().fold(pattern.to_owned(), |pattern, (slot, held)| match &held[..] {
        [Token::Number(count)] if *slot == "N" => pattern.replace("$N", &count.to_string()),
        [Token::Quoted(class)] if *slot == "K" => pattern.replace("$K", class),
        _ => pattern,
    })
}
