//! Reads what prose says of values: "is in the range [1, 100]", "is 0 or 1", "is even".

use super::reader::Reader;
use super::relate::Operand;
use super::subjects::{Noun, Subject};
use crate::model::expr::{Expr, Operator};
use crate::model::fact::{Fact, Form, Relation};
use crate::model::path::{Path, item_type};
use spar_values::types::Type;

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
            Subject::Columns(..) | Subject::GridColumns(_) => None,
        }
    }

    /// The list, text or tree that a subject is or lies in.
    pub fn whole(&self, subject: &Subject) -> Option<Path> {
        match subject {
            Subject::Expr(expr) => self.place_of(expr),
            Subject::Items(list, _) => Some(list.clone()),
            Subject::Columns(..) | Subject::GridColumns(_) => None,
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
            ("in|within|from? inclusive? range|interval? of? [", ","),
            ("between", "and"),
            ("in? range|ranges? from|of?", "to|~"),
        ];
        let join = self.pick(&joins)?;
        let ends = (self.operand().filter(|_| self.eat(join))?, self.operand()?);
        (join != "," || self.eat("]")).then_some(ends)
    }

    pub fn within(&mut self, values: &Expr, (low, high): &(Operand, Operand)) -> Option<()> {
        if let (Some(Type::Text), Operand::Expr(low), Operand::Expr(high)) =
            (self.type_of(values), low, high)
        {
            let pattern = format!("<{}..{}>", low.constant()?, high.constant()?);
            return self.state_pattern(&self.place_of(values)?, &pattern);
        }
        let values = Operand::Expr(values.clone());
        self.relate(low, Relation::AtMost, &values)?;
        self.relate(&values, Relation::AtMost, high)
    }

    pub fn in_range(&mut self, subject: &Subject) -> Option<()> {
        self.eat("a|an? valid? integer|integers|lies|lie?");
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
        self.eat("value represented by");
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
        let or_range = |reader: &mut Self| {
            let lone = reader.series(",", |reader| reader.expr()?.constant())?;
            let range = reader.expect(",? or a|an? integer?").and_then(|()| reader.range())?;
            reader.lone_or_within(&values, &lone, range)
        };
        self.attempt(or_range).or_else(|| {
            self.eat_any(&["one of :?", "equal to"]);
            let bracketed = self.eat("in? set? [|{");
            let literal = |reader: &mut Self| reader.literal().inspect(|_| _ = reader.eat("' s"));
            let literals =
                self.series("or|and", literal).filter(|_| !bracketed || self.eat("]|}"))?;
            self.one_of(&values, &literals)
        })
    }

    /// "is -1 or in the range [1, n]" leaves out only what lies between.
    pub fn lone_or_within(
        &mut self,
        values: &Expr,
        lone: &[i128],
        (low, high): (Operand, Operand),
    ) -> Option<()> {
        let Operand::Expr(Expr::Number(low)) = low else { return None };
        let least = *lone.iter().min()?;
        (low - least <= 4 && lone.iter().all(|number| *number < low)).then_some(())?;
        (least..low)
            .filter(|number| !lone.contains(number))
            .try_for_each(|hole| self.compare(values, Relation::Unequal, &Expr::Number(hole)))?;
        self.within(values, &(Operand::Expr(Expr::Number(least)), high))
    }

    pub fn power_of_two(&mut self, values: &Expr) -> Option<()> {
        let (place, offset) = match values {
            Expr::Binary(Operator::Add, base, offset) => (self.place_of(base), offset.constant()?),
            _ => (self.place_of(values), 0),
        };
        if let Some(place) = place {
            return self
                .state(Fact::OneOf(place, (0..64).map(|bit| (1 << bit) - offset).collect()));
        }
        let rest = Expr::binary(Operator::Remainder, Expr::Number(1 << 64), values.clone());
        self.compare(&rest, Relation::Equal, &Expr::Number(0))
    }

    /// "is even", "is a positive integer", "is divisible by 3"
    pub fn kind_of_number(&mut self, subject: &Subject) -> Option<()> {
        let values = match self.sees("has nonnegative? powers|primes|prime") && self.eat("has") {
            true => self.values(&Subject::Items(self.whole(subject)?, Noun::Numbers))?,
            false => self.values(subject)?,
        };
        self.eat("a|an?");
        if self.type_of(&values) == Some(&Type::Text) {
            let signs = [("positive", "[1-9][0-9]*"), ("nonnegative", "0|[1-9][0-9]*")];
            let pattern = self.pick(&signs).filter(|_| self.eat("integer|integers"))?;
            return self.state_pattern(&self.place_of(&values)?, pattern);
        }
        self.is_integer(&values).then_some(())?;
        if self.eat("nonnegative? power|powers of two|2") {
            return self.power_of_two(&values);
        } else if self.eat("prime|primes number|numbers?") {
            let place = self.place_of(&values).filter(Path::is_plain)?;
            let list = place.parent().filter(|(_, step)| step.index().is_some());
            return self.state(Fact::Has(list.map_or(place, |(list, _)| list), Form::Primes));
        } else if self.eat_any(&["divides", "divisor|factor of"]) {
            let whole = self.expr().filter(|whole| self.is_integer(whole))?;
            let rest = Expr::binary(Operator::Remainder, whole, values);
            return self.compare(&rest, Relation::Equal, &Expr::Number(0));
        }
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

    /// "has an even length", "has length 5"
    pub fn has_length(&mut self, subject: &Subject) -> Option<()> {
        let Subject::Expr(list) = subject else { return None };
        let length = Subject::Expr(self.length_of(list)?);
        self.expect("has|of")?;
        if self.eat("a? length of?") {
            return self
                .attempt(|reader| reader.in_range(&length))
                .or_else(|| self.compared(&length));
        }
        self.kind_of_number(&length).and_then(|()| self.expect("length"))
    }

    /// "The height of the tree is at most 20". A height may count nodes or edges.
    pub fn height(&mut self) -> Option<()> {
        self.expect("height|depth of")?;
        let tree = self.one_container().filter(|tree| *self.scope.ty(tree) == Type::TREE)?;
        self.expect("is")?;
        let most = match self.pick(&RELATIONS) {
            Some(relation) => (relation == Relation::AtMost).then(|| self.count())??,
            None => match self.range()? {
                (Operand::Expr(Expr::Number(0 | 1)), Operand::Expr(most)) => {
                    most.constant()?.try_into().ok()?
                }
                _ => return None,
            },
        };
        self.assumptions.push(Fact::Has(tree.clone(), Form::Shallow(most)));
        let nodes = (2i128 << most.min(64)) - 1;
        self.compare(&Expr::length(tree.clone()), Relation::AtMost, &Expr::Number(nodes))?;
        self.state(Fact::Has(tree, Form::Shallow(most.saturating_add(1))))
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
}
