//! A position in one sentence, with what was read so far, and the ways to try a reading and back out.

use super::scope::{Definition, Scope};
use super::tokens::{Token, matches};
use crate::model::expr::Expr;
use crate::model::fact::Fact;
use spar_values::names::fold_identifier;

pub struct Reader<'a> {
    pub tokens: &'a [Token],
    pub at: usize,
    pub scope: &'a mut Scope,
    pub sentence: usize,
    pub facts: Vec<Fact>,
    /// What the sentence may also mean.
    pub assumptions: Vec<Fact>,
    /// The letters in use as indices. Their places here are their numbers.
    pub indices: Vec<String>,
    /// Names that meant nothing, in the order met.
    pub unknown: Vec<String>,
    /// How many brackets are open.
    pub depth: usize,
    /// A condition is taken as it is written, and says nothing of a list as a whole.
    pub in_condition: bool,
}

impl<'a> Reader<'a> {
    pub fn new(tokens: &'a [Token], scope: &'a mut Scope, sentence: usize) -> Reader<'a> {
        let indices = vec!["i".to_owned(), "j".to_owned()];
        Reader {
            tokens,
            at: 0,
            scope,
            sentence,
            facts: Vec::new(),
            assumptions: Vec::new(),
            indices,
            unknown: Vec::new(),
            depth: 0,
            in_condition: false,
        }
    }

    pub fn peek(&self) -> Option<&'a Token> {
        self.tokens.get(self.at)
    }

    pub fn next(&mut self) -> Option<&'a Token> {
        self.peek().inspect(|_| self.at += 1)
    }

    pub fn quoted(&mut self) -> Option<&'a str> {
        if let Token::Quoted(text) = self.next()? { Some(text) } else { None }
    }

    pub fn is_done(&self) -> bool {
        self.at == self.tokens.len()
    }

    pub fn sees(&self, pattern: &str) -> bool {
        matches(&self.tokens[self.at..], pattern).is_some()
    }

    /// Moves past the pattern if it comes next.
    pub fn eat(&mut self, pattern: &str) -> bool {
        matches(&self.tokens[self.at..], pattern).inspect(|taken| self.at += taken).is_some()
    }

    pub fn expect(&mut self, pattern: &str) -> Option<()> {
        self.eat(pattern).then_some(())
    }

    pub fn eat_any(&mut self, patterns: &[&str]) -> bool {
        patterns.iter().any(|pattern| self.eat(pattern))
    }

    /// What goes with the first pattern that comes next.
    pub fn pick<T: Copy>(&mut self, table: &[(&str, T)]) -> Option<T> {
        table.iter().find(|(pattern, _)| self.eat(pattern)).map(|(_, found)| *found)
    }

    /// A reading that fails leaves no trace.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let (at, facts, definitions) = (self.at, self.facts.len(), self.scope.definitions.len());
        let assumptions = self.assumptions.len();
        let found = read(self);
        if found.is_none() {
            self.at = at;
            self.facts.truncate(facts);
            self.assumptions.truncate(assumptions);
            self.scope.definitions.truncate(definitions);
        }
        found
    }

    /// One item or more, joined by commas and `and` or `or`.
    pub fn series<T>(
        &mut self,
        joins: &str,
        read: impl Fn(&mut Self) -> Option<T>,
    ) -> Option<Vec<T>> {
        let mut items = vec![self.attempt(&read)?];
        while let Some(item) =
            self.attempt(|reader| (reader.eat(",") | reader.eat(joins)).then(|| read(reader))?)
        {
            items.push(item);
        }
        Some(items)
    }

    pub fn state(&mut self, fact: Fact) -> Option<()> {
        self.facts.push(fact);
        Some(())
    }

    pub fn define(&mut self, name: &str, meaning: Expr) {
        self.scope.definitions.push(Definition {
            name: fold_identifier(name),
            meaning,
            sentence: self.sentence,
        });
    }
}
