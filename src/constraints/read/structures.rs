//! Reads what prose says of a list as a whole: distinct, sorted, a permutation, a subset.

use super::reader::Reader;
use super::relate::Operand;
use super::subjects::{Noun, Subject, is_table};
use super::tokens::Token;
use crate::model::expr::{Expr, Operator};
use crate::model::fact::{Fact, Form, Relation, Uniqueness};
use crate::model::path::{Path, Step, item_type};
use spar_values::types::Type;

const DIRECTIONS: [(&str, Relation); 4] = [
    ("strictly increasing|ascending", Relation::Less),
    ("strictly decreasing|descending", Relation::Greater),
    ("nondecreasing|increasing|ascending", Relation::AtMost),
    ("nonincreasing|decreasing|descending", Relation::AtLeast),
];

impl Reader<'_> {
    pub fn distinct(&mut self, subject: &Subject) -> Option<()> {
        if self.eat("distinct") {
            self.eat("from other");
            return self.distinct_items(subject);
        }
        let noun = match self.eat("has no duplicate|duplicates|repeated") {
            true => self.noun().unwrap_or(Noun::Items),
            false => {
                self.expect("has a? list? of? distinct")?;
                let values = Subject::Items(self.whole(subject)?, Noun::Numbers);
                let is_signed = self.sees("positive|nonnegative");
                match is_signed {
                    true => self.kind_of_number(&values).map(|()| Noun::Numbers)?,
                    false if self.eat("node values") => Noun::Items,
                    false => self.noun()?,
                }
            }
        };
        let items = Subject::Items(self.whole(subject)?, noun);
        self.distinct_items(&items)?;

        self.attempt(|reader| reader.in_range(&items).or_else(|| reader.sorted(&items)));

        Some(())
    }

    pub fn distinct_items(&mut self, subject: &Subject) -> Option<()> {
        let (list, key) = match subject {
            Subject::GridColumns(_) => return None,
            Subject::Columns(list, columns) => (list.clone(), Uniqueness::Columns(columns.clone())),
            Subject::Items(list, Noun::Letters) => {
                (self.texts(list).unwrap_or(list.clone()), Uniqueness::Item)
            }
            Subject::Items(list, Noun::Numbers) if is_table(self.scope.ty(list)) => {
                (list.clone(), Uniqueness::Cells)
            }
            Subject::Items(list, Noun::Texts) if *self.scope.ty(list) == Type::Text => return None,
            Subject::Items(list, _) if item_type(self.scope.ty(list)).is_some() => {
                (list.clone(), Uniqueness::Item)
            }
            Subject::Items(place, _) => {
                return self.distinct_items(&Subject::Expr(Expr::value(place.clone())));
            }
            Subject::Expr(expr) => {
                let place = self.place_of(expr).filter(Path::is_plain)?;
                match place.steps[..] {
                    [] if *self.scope.ty(&place) != Type::Text => (place, Uniqueness::Item),
                    [Step::Each { .. }] => (place.prefix(0), Uniqueness::Item),
                    [Step::Each { .. }, Step::At(column)] => {
                        (place.prefix(0), Uniqueness::Columns(vec![column]))
                    }
                    [Step::Each { .. }, Step::Each { .. }]
                        if is_table(self.scope.ty(&place.prefix(0))) =>
                    {
                        (place.prefix(0), Uniqueness::Cells)
                    }
                    _ => return None,
                }
            }
        };
        item_type(self.scope.ty(&list))?;
        self.state(Fact::Distinct(list, key))
    }

    /// "The values of a and b combined are distinct". Of places, that goes without saying.
    pub fn distinct_together(&mut self, a: &Path, b: &Path) -> Option<()> {
        let is_said = self.eat("combined|together is distinct");
        let alike =
            self.scope.ty(a) == self.scope.ty(b) && matches!(self.scope.ty(a), Type::List(_));
        let is_meant = is_table(self.scope.ty(a)) && self.tokens[0].is("positions");
        (alike && (is_said || (is_meant && self.eat("distinct")))).then_some(())?;
        self.facts.extend([a, b].map(|list| Fact::Distinct(list.clone(), Uniqueness::Item)));
        self.state(Fact::Apart(a.each(), b.each()))
    }

    pub fn sorted(&mut self, subject: &Subject) -> Option<()> {
        let said_sorted = self.eat("sorted|ordered|arranged");
        let mut key = self.attempt(Self::sort_key);
        self.eat("in? a|an?");
        let may_be_strict = self.sees("increasing|decreasing");
        let relation = self.pick(&DIRECTIONS).or(said_sorted.then_some(Relation::AtMost))?;
        self.eat("order|array|sequence?");
        key = key.or_else(|| self.attempt(Self::sort_key));
        let whole = match subject {
            Subject::GridColumns(table) => table.clone(),
            _ => self.whole(subject)?,
        };
        let (list, column) = match (key, item_type(self.scope.ty(&whole))) {
            (Some((list, column)), _) => (list == whole).then_some((list, Some(column)))?,
            (None, Some(Type::Int(_) | Type::Char | Type::Text | Type::Float))
                if *self.scope.ty(&whole) != Type::TREE =>
            {
                (whole, None)
            }
            (None, Some(Type::List(_))) if matches!(subject, Subject::GridColumns(_)) => {
                let is_numbers = self.holds_numbers(&whole);
                let fact = Fact::Has(whole, Form::SortedColumns);
                return self.state((is_numbers && relation == Relation::AtMost).then_some(fact)?);
            }
            (None, Some(Type::List(_)))
                if matches!(subject, Subject::Items(_, Noun::Items))
                    && self.tokens[0].is("row") =>
            {
                (whole.each(), None)
            }
            (None, Some(_)) => return None,
            (None, None) => match self.columns_of(&[Expr::value(whole.clone())]) {
                Some((list, columns)) => (list, Some(columns[0])),
                None => (whole.parent().filter(|(_, step)| step.index().is_some())?.0, None),
            },
        };
        if self.eat("and|that is? then? possibly? rotated") {
            self.attempt(|reader| reader.range().filter(|_| reader.eat("times")));
            self.eat("at? some|an? unknown? pivot?");
            (column.is_none()
                && relation == Relation::AtMost
                && matches!(self.scope.ty(&list.each()), Type::Int(_)))
            .then_some(())?;
            return self.state(Fact::Has(list, Form::Rotated));
        }
        if may_be_strict {
            let key = column.map_or(Uniqueness::Item, |column| Uniqueness::Columns(vec![column]));
            self.assumptions.push(Fact::Distinct(list.clone(), key));
        }
        self.state(Fact::Ordered { list, column, relation })
    }

    fn sort_key(&mut self) -> Option<(Path, usize)> {
        self.expect("by|of|based|according on|to?")?;
        let cell = self.expr()?;
        self.columns_of(&[cell]).map(|(list, columns)| (list, columns[0]))
    }

    pub fn permutation(&mut self, subject: &Subject) -> Option<()> {
        let list = self.whole(subject).filter(|list| item_type(self.scope.ty(list)).is_some())?;
        if self.eat("a permutation of n integers|numbers")
            || (!self.sees("a permutation of") && self.eat("a permutation"))
        {
            let (item, length) = (Expr::value(list.each()), Expr::length(list.clone()));
            self.is_integer(&item).then_some(())?;
            self.assumptions.push(Fact::compare(item, Relation::AtMost, length));
            return self.state(Fact::Distinct(list, Uniqueness::Item));
        }
        let is_spelt_out = self.eat("has integer|integers|number|numbers");
        (is_spelt_out || self.eat("a|an? permutation|permutations|anagram of")).then_some(())?;
        if let Some(original) =
            self.attempt(|reader| reader.one_container().filter(|_| !is_spelt_out))
        {
            let alike = self.scope.ty(&original) == self.scope.ty(&list)
                && original.steps.is_empty()
                && list.steps.is_empty();
            return self.state(alike.then_some(Fact::SameItems(original, list))?);
        }
        self.eat("integers|numbers|values?");
        let listed = |reader: &mut Self| {
            reader.expect("[|(|{?")?;
            let first = reader.operand()?;
            while reader
                .attempt(|reader| reader.expect(",").and_then(|()| reader.literal()))
                .is_some()
            {}
            reader.expect(",? ...|. .? ,?")?;
            Some((first, reader.operand().filter(|_| reader.eat("]|)|}?"))?))
        };
        let range = self.attempt(Self::range).or_else(|| listed(self))?;
        (!is_spelt_out || self.eat("exactly once")).then_some(())?;
        let (Operand::Expr(low), Operand::Expr(high)) = &range else { return None };
        self.within(&Expr::value(list.each()), &range)?;
        let count = Expr::binary(Operator::Subtract, high.clone().plus(1), low.clone());
        self.compare(&Expr::length(list.clone()), Relation::Equal, &count)?;
        self.state(Fact::Distinct(list, Uniqueness::Item))
    }

    /// "exists in the tree", "is a subset of nums2"
    pub fn member(&mut self, subject: &Subject) -> Option<()> {
        let is_absent = self.eat("does? not");
        let is_subset = !is_absent && self.eat("a subset of");
        let verbs = [
            "exist|exists|appear|appears|occur|occurs|present? in",
            "a? value of one of nodes|node in",
            "a? value of a node in",
            "a|an value|element|integer|string from",
            "exist|exists|appear|appears|occur|occurs at least once in",
            "one of values|elements|nodes|strings|words in|of",
            "equal|equals? to? a|an value|element|node|integer in|of|from",
        ];
        // In "x is not forbidden", the list has an adjective for its name.
        let is_adjective = is_absent
            && self
                .peek()
                .and_then(Token::word)
                .is_some_and(|word| word.ends_with("ed") || word.ends_with("en"));
        (is_subset || self.eat_any(&verbs) || is_adjective).then_some(())?;
        let pool = self.one_container()?.each();
        let whole = self.whole(subject)?;
        let item = if self.scope.ty(&whole) == self.scope.ty(&pool) { whole } else { whole.each() };
        let usable = self.scope.ty(&item) == self.scope.ty(&pool) && item.variable != pool.variable;
        (usable && !self.is_in_text(&item) && !self.is_in_text(&pool) && pool.steps.len() == 1)
            .then_some(())?;
        self.state(if is_absent { Fact::Apart(item, pool) } else { Fact::Among { item, pool } })
    }
}
