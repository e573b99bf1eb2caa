//! Reads sentences that start with "There is".

use super::reader::Reader;
use super::subjects::{Noun, Subject};
use crate::constraints::model::expr::Expr;
use crate::constraints::model::fact::{Fact, Form, Relation};
use crate::constraints::model::path::{Step, item_type};
use crate::model::types::Type;

impl Reader<'_> {
    /// "There are no repeated edges", "There is at least one 1 in grid"
    pub fn existence(&mut self) -> Option<()> {
        self.expect("there is")?;
        if self.eat("at least one word in") {
            let text = self.one_container()?;
            return self.has_word(text);
        }
        if let Some(amount) = self.attempt(Self::amount) {
            let list = if self.eat("in") {
                self.one_container()?
            } else {
                self.only(|ty| item_type(ty).is_some())?
            };
            return self.count_in(&list, amount);
        }
        self.eat("no").then_some(()).or_else(|| self.expect("not any"))?;
        if self.eat("leading or|and trailing spaces") {
            let text = if self.eat("in") {
                self.one_container()?
            } else {
                self.only(|ty| *ty == Type::Text)?
            };
            return self.state(Fact::Has(self.texts(&text)?, Form::Trimmed));
        }
        self.absences()
    }

    /// What a graph or a list is without.
    pub fn absences(&mut self) -> Option<()> {
        self.series("or|and|nor", |reader| {
            reader.eat("no?");
            if reader.eat("selfloops") {
                let row = reader.edge_list()?.each();
                let end = |at: usize| Expr::value(row.then(Step::At(at)));
                return reader.compare(&end(0), Relation::Unequal, &end(1));
            }
            let is_noun = reader.sees("duplicates");
            reader.expect("duplicate|duplicates|duplicated|repeated|multiple|parallel")?;
            let named = reader
                .attempt(|reader| reader.one_container().filter(|_| !reader.sees("in|among")));
            let noun = if named.is_some() || is_noun { Noun::Items } else { reader.noun()? };
            let list = match named {
                Some(list) => list,
                None if reader.eat("in|among") => reader.one_container()?,
                None if noun == Noun::Edges => reader.edge_list()?,
                None => reader.only(|ty| item_type(ty).is_some())?,
            };
            reader.eat("between any? two cities|nodes|vertices");
            reader.distinct_items(&Subject::Items(list, noun))
        })?;
        self.expect("in? graph?")
    }
}
