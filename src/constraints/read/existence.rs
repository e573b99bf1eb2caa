//! Reads sentences that start with "There is" or "No".

use super::reader::Reader;
use super::subjects::{Noun, Subject, is_table};
use crate::model::expr::Expr;
use crate::model::fact::{Fact, Form, Relation};
use crate::model::path::{Step, item_type};
use spar_values::types::Type;

impl Reader<'_> {
    /// "There are no repeated edges", "There is at least one 1 in grid"
    pub fn existence(&mut self) -> Option<()> {
        self.expect("there is|exists")?;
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
        if self.eat("a|exactly? single|one space between two|2? consecutive|adjacent? words") {
            let texts =
                self.attempt(|reader| reader.expect("in|of").and_then(|()| reader.one_container()));
            let texts = texts.or_else(|| self.only(|ty| *ty == Type::Text))?;
            return self.state(Fact::Has(self.texts(&texts)?, Form::SingleSpaces));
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

    /// "No two stones are at the same place", "No letter occurs more than once in s"
    pub fn no_two(&mut self) -> Option<()> {
        if self.eat("no letter|character occurs|appears more than once in") {
            self.eat("any string|word of|in");
            let lists = self.series("and|or", Self::container)?.concat();
            return (lists.into_iter())
                .try_for_each(|list| self.distinct_items(&Subject::Items(list, Noun::Letters)));
        }
        if self.eat("no word|string|value|element|integer is? present|appears|occurs? in") {
            let [a, b] = &self.series("and", Self::one_container)?[..] else { return None };
            let alike =
                matches!(self.scope.ty(a), Type::List(_)) && self.scope.ty(a) == self.scope.ty(b);
            return self.state(alike.then(|| Fact::Apart(a.each(), b.each()))?);
        }
        self.expect("no two")?;
        let [subject] = &self.subjects()?[..] else { return None };
        let is_pairs = self.whole(subject).is_some_and(|list| is_table(self.scope.ty(&list)));
        let same_place = "is|has|share at|in|on? same coordinate? point|position|place|location|coordinates|coordinate";
        (self.eat("is exactly? same|equal|identical") || (is_pairs && self.eat(same_place)))
            .then_some(())?;
        self.distinct_items(subject)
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
