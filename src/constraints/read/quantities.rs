//! Reads what prose says of values: "is in the range [1, 100]", "is 0 or 1", "consists of digits".

use super::reader::Reader;
use super::relate::Operand;
use super::subjects::{Noun, Subject};
use crate::constraints::model::expr::{Expr, Operator};
use crate::constraints::model::fact::{Fact, Relation};
use crate::constraints::model::path::{Path, item_type};
use crate::model::types::Type;

const RELATIONS: [(&str, Relation); 13] = [
    ("less than or equal to?", Relation::AtMost),
    ("greater than or equal to?", Relation::AtLeast),
    ("strictly? less than", Relation::Less),
    ("strictly? greater|more than", Relation::Greater),
    ("at most", Relation::AtMost),
    ("at least", Relation::AtLeast),
    ("no|not more|greater|longer than", Relation::AtMost),
    ("no|not less than", Relation::AtLeast),
    ("<=", Relation::AtMost),
    (">=", Relation::AtLeast),
    ("not equal? to?", Relation::Unequal),
    ("equal|equals|exactly to?", Relation::Equal),
    ("same as", Relation::Equal),
];

impl Reader<'_> {
    /// The numbers or characters that a subject stands for.
    pub fn values(&self, subject: &Subject) -> Option<Expr> {
        match subject {
            Subject::Expr(expr) => Some(expr.clone()),
            Subject::Items(list, Noun::Texts) => Some(Expr::value(self.texts(list)?)),
            Subject::Items(list, _) => Some(Expr::value(list.leaves(&self.scope.variables))),
            Subject::Columns(..) => None,
        }
    }

    /// The list, text or tree that a subject is or lies in.
    pub fn whole(&self, subject: &Subject) -> Option<Path> {
        match subject {
            Subject::Expr(expr) => self.place_of(expr),
            Subject::Items(list, _) => Some(list.clone()),
            Subject::Columns(..) => None,
        }
    }

    /// Every text under `path`.
    pub fn texts(&self, path: &Path) -> Option<Path> {
        match self.scope.ty(path) {
            Type::Text => Some(path.clone()),
            Type::List(_) => self.texts(&path.each()),
            _ => None,
        }
    }

    /// `[1, n]`, "between 1 and n", "from 1 to n"
    pub fn range(&mut self) -> Option<(Operand, Operand)> {
        let joins = [
            ("between [", ","),
            ("in|within|from? range|interval? of? [", ","),
            ("between", "and"),
            ("in? range|ranges? from|of?", "to|~"),
        ];
        let join = self.pick(&joins)?;
        let ends = (self.operand().filter(|_| self.eat(join))?, self.operand()?);
        (join != "," || self.eat("]")).then_some(ends)
    }

    pub fn within(&mut self, values: &Expr, (low, high): &(Operand, Operand)) -> Option<()> {
        let values = Operand::Expr(values.clone());
        self.relate(low, Relation::AtMost, &values)?;
        self.relate(&values, Relation::AtMost, high)
    }

    pub fn in_range(&mut self, subject: &Subject) -> Option<()> {
        self.eat("a|an? integer|integers|lies|lie?");
        if self.eat("has values|integers") {
            let (items, range) =
                (Subject::Items(self.whole(subject)?, Noun::Numbers), self.range()?);
            return self.within(&self.values(&items)?, &range);
        }
        let range = self.range()?;
        self.within(&self.values(subject)?, &range)
    }

    /// "is at most n", and "is n", which may define `n`.
    pub fn compared(&mut self, subject: &Subject) -> Option<()> {
        let values = self.values(subject)?;
        let relation = self.pick(&RELATIONS).unwrap_or(Relation::Equal);
        let measured =
            self.attempt(|reader| reader.measured().filter(|found| found.len() == 1)?.pop());
        let other = measured.map(Operand::Expr).or_else(|| self.operand())?;
        if let (Operand::Expr(other), Relation::Equal) = (&other, relation) {
            let is_letter = |expr: &Expr| !matches!(expr, Expr::Unknown(name) if name.len() > 2 || ["a", "an", "in"].contains(&&**name));
            (is_letter(other) && is_letter(&values)).then_some(())?;
            self.define_letter(other, &values).or_else(|| self.define_letter(&values, other));
        }
        self.relate(&Operand::Expr(values), relation, &other)
    }

    pub fn choice(&mut self, subject: &Subject) -> Option<()> {
        let values = self.values(subject)?;
        // "is -1 or in the range [1, n]" leaves out only what lies between.
        let or_range = |reader: &mut Self| {
            let lone = reader.expr()?.constant().filter(|_| reader.eat("or"))?;
            let (Operand::Expr(Expr::Number(low)), high) = reader.range()? else { return None };
            (1..=4).contains(&(low - lone)).then_some(())?;
            (lone + 1..low).try_for_each(|hole| {
                reader.compare(&values, Relation::Unequal, &Expr::Number(hole))
            })?;
            reader.within(&values, &(Operand::Expr(Expr::Number(lone)), high))
        };
        self.attempt(or_range).or_else(|| {
            self.eat("one of :?");
            let bracketed = self.eat("in? set? [|{");
            let literals =
                self.series("or|and", Self::literal).filter(|_| !bracketed || self.eat("]|}"))?;
            self.one_of(&values, &literals)
        })
    }

    /// "is even", "is a positive integer", "is divisible by 3"
    pub fn kind_of_number(&mut self, subject: &Subject) -> Option<()> {
        let values = self.values(subject).filter(|values| self.is_integer(values))?;
        self.eat("a|an?");
        let remainder = |by: Expr| Expr::binary(Operator::Remainder, values.clone(), by);
        if self.eat("multiple|divisible of|by") {
            let by = self.expr().filter(|by| self.is_integer(by))?;
            return self.compare(&remainder(by), Relation::Equal, &Expr::Number(0));
        }
        let signs = [
            ("positive", Relation::Greater),
            ("nonnegative", Relation::AtLeast),
            ("nonzero", Relation::Unequal),
            ("negative", Relation::Less),
        ];
        if let Some(rest) = self.pick(&[("even", 0), ("odd", 1)]) {
            self.compare(&remainder(Expr::Number(2)), Relation::Equal, &Expr::Number(rest))?;
        } else if let Some(sign) = self.pick(&signs) {
            self.compare(&values, sign, &Expr::Number(0))?;
        } else {
            return self.expect("integer|integers").filter(|()| self.place_of(&values).is_some());
        }
        self.eat("integer|integers|number|numbers");
        self.attempt(|reader| reader.in_range(subject));
        Some(())
    }

    pub fn fits(&mut self, subject: &Subject) -> Option<()> {
        self.eat("fit|fits? in|within|into|inside?");
        self.eat("a|an? signed?");
        let bits = self
            .pick(&[("32", 31), ("64", 63)])
            .filter(|_| self.eat("-? bit|bits signed? integer|int"))?;
        let values = Expr::value(self.whole(subject)?.leaves(&self.scope.variables));
        let end = |number: i128| Operand::Expr(Expr::Number(number));
        self.within(&values, &(end(-1 << bits), end((1 << bits) - 1)))
    }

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
        let distinct = self.eat("distinct");
        let codes = self.alphabet()?;
        // "s contains 'a'" does not say that it contains nothing else.
        (codes.len() > 1).then_some(())?;
        let is_literal = matches!(self.tokens[self.at - 1], super::tokens::Token::Quoted(_));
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
        self.state(Fact::OneOf(leaves, codes))
    }

    /// "at least one 1", "exactly one 'S'"
    pub fn amount(&mut self) -> Option<(usize, usize, Vec<Operand>)> {
        let relation = self.pick(&[
            ("at least", Relation::AtLeast),
            ("at most", Relation::AtMost),
            ("exactly", Relation::Equal),
        ])?;
        let count = self.pick(&[("one|1", 1), ("two|2", 2), ("three|3", 3)])?;
        self.eat("of? character|cell|letter? with? value?");
        let literals = self.series("and", Self::literal)?;
        self.eat("characters|character|cell?");
        Some(match relation {
            Relation::AtLeast => (count, usize::MAX, literals),
            Relation::AtMost => (0, count, literals),
            _ => (count, count, literals),
        })
    }

    pub fn count_in(
        &mut self,
        list: &Path,
        (least, most, literals): (usize, usize, Vec<Operand>),
    ) -> Option<()> {
        let cells = list.leaves(&self.scope.variables);
        (list.steps.is_empty() && cells != *list && !self.scope.is_class()).then_some(())?;
        literals.iter().try_for_each(|literal| {
            let number = self.code(&Expr::value(cells.clone()), literal)?;
            self.state(Fact::Count { cells: cells.clone(), number, least, most })
        })
    }

    /// "has between 1 and 100 nodes"
    pub fn has_size(&mut self, subject: &Subject) -> Option<()> {
        self.expect("has")?;
        let list = self.whole(subject).filter(|_| matches!(subject, Subject::Expr(_)))?;
        let nouns = match self.scope.ty(&list) {
            Type::Node(_) => "nodes|node",
            Type::Text => "characters|character",
            Type::List(row) if item_type(row).is_some() => "rows|row",
            _ => "elements|element|items|item",
        };
        let length = Subject::Expr(self.length_of(&Expr::value(list))?);
        self.attempt(|reader| reader.in_range(&length)).or_else(|| self.compared(&length))?;
        self.expect(nouns)
    }

    pub fn has_amount(&mut self, subject: &Subject) -> Option<()> {
        self.expect("has")?;
        let (list, amount) = (self.whole(subject)?, self.amount()?);
        self.count_in(&list, amount)
    }
}
