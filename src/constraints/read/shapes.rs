//! Reads what prose calls a list or a text as a whole: a tree, a palindrome, a mountain.

use super::names::has_word;
use super::reader::Reader;
use super::relate::Operand;
use super::subjects::Subject;
use crate::model::expr::Expr;
use crate::model::fact::{Fact, Form, Relation};
use crate::model::path::{Path, item_type};
use spar_values::types::Type;

impl Reader<'_> {
    pub fn shaped(&mut self, subject: &Subject) -> Option<()> {
        let whole = match subject {
            Subject::Columns(edges, ends) if ends[..] == [0, 1] => edges.clone(),
            _ => self.whole(subject)?,
        };
        if self.eat("a number that") {
            return self.tidy(subject);
        }
        if self.eat("has at least one word") {
            return self.has_word(whole);
        }
        self.eat("a|an? valid?");
        if self.eat("nonempty") {
            item_type(self.scope.ty(&whole))?;
            return self.compare(&Expr::length(whole), Relation::AtLeast, &Expr::Number(1));
        }
        let ty = self.scope.ty(&whole).clone();
        if ty == Type::TREE && self.eat("perfect binary? tree") {
            self.power_of_two(&Expr::length(whole.clone()).plus(1))?;
            return self.state(Fact::Has(whole, Form::CompleteTree));
        }
        let forms: &[(&str, &[Form])] = match &ty {
            &Type::TREE => &[
                ("binary search tree|trees", &[Form::SearchTree]),
                ("bst", &[Form::SearchTree]),
                ("complete binary? tree?", &[Form::CompleteTree]),
                ("full binary tree", &[Form::FullTree]),
                ("binary tree", &[]),
            ],
            Type::Text => &[("palindrome|palindromic", &[Form::Palindrome])],
            _ if self.holds_numbers(&whole) && !self.is_adjacency(&whole) => &[
                ("undirected? tree|trees", &[Form::EdgeTree]),
                ("directed|rooted tree", &[Form::EdgeTree, Form::RootedEdges]),
                ("connected undirected? graph?", &[Form::Connected]),
                ("directed and? acyclic graph?", &[Form::Acyclic]),
                ("dag", &[Form::Acyclic]),
            ],
            _ if self.holds_numbers(&whole)
                && has_word(&self.scope.variables[whole.variable].name, &["graph"]) =>
            {
                &[
                    ("connected", &[Form::AllLinked]),
                    ("directed acyclic graph", &[Form::NoWayBack]),
                    ("dag", &[Form::NoWayBack]),
                ]
            }
            Type::List(item) if matches!(**item, Type::Int(_)) => {
                &[("rooted? tree", &[Form::ParentTree]), ("mountain array?", &[Form::Mountain])]
            }
            _ => &[],
        };
        if self.eat("binary array|matrix|grid|string") {
            let digits = [0, 1].map(|digit| Operand::Expr(Expr::Number(digit)));
            return self.one_of(&Expr::value(whole.leaves(&self.scope.variables)), &digits);
        }
        self.pick(forms)?.iter().try_for_each(|form| self.state(Fact::Has(whole.clone(), *form)))
    }

    pub fn has_word(&mut self, text: Path) -> Option<()> {
        self.state(
            (*self.scope.ty(&text) == Type::Text).then_some(Fact::Has(text, Form::NotBlank))?,
        )
    }

    /// Leading zeros and spaces.
    pub fn tidy(&mut self, subject: &Subject) -> Option<()> {
        let whole = self.whole(subject)?;
        let form = if self.eat_any(&[
            "has no leading zeros|zeroes|zero",
            "without any? leading zeros|zeroes",
            "has no leading 0 '? s",
        ]) {
            self.eat(",? except for? number? zero|0 itself?");
            Form::NoLeadingZero
        } else if self.eat("has|without no|any? leading or|and trailing spaces|space|whitespace") {
            Form::Trimmed
        } else {
            self.eat("has words");
            self.expect("separated by a|exactly? single|one space|spaces")?;
            Form::SingleSpaces
        };
        if form == Form::NoLeadingZero && matches!(self.scope.ty(&whole), Type::Int(_)) {
            return Some(());
        }
        let is_digits = form == Form::NoLeadingZero
            && matches!(item_type(self.scope.ty(&whole)), Some(Type::Int(_)));
        // "The numbers in s have no leading zeros" is not about the start of s.
        let of_parts = form == Form::NoLeadingZero
            && matches!(subject, Subject::Items(list, _) if *self.scope.ty(list) == Type::Text)
            && !self.tokens[0].is("string");
        let path = if is_digits && matches!(subject, Subject::Expr(_)) {
            whole
        } else {
            self.texts(&whole).filter(|_| !of_parts)?
        };
        self.state(Fact::Has(path, form))
    }
}
