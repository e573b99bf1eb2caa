//! Reads how often something occurs: "exactly one 'S'", "each value appears twice".

use super::reader::Reader;
use super::relate::Operand;
use super::subjects::{Noun, Subject, is_table};
use crate::model::expr::{Expr, Operator};
use crate::model::fact::{Fact, Form, Relation, Uniqueness};
use crate::model::lists::{Repeats, Times};
use crate::model::path::{Path, item_type};
use crate::model::pattern::escaped;
use spar_values::types::Type;

const ANY: usize = usize::MAX;

/// What is counted.
pub enum Counted {
    /// Each of these.
    Literals(Vec<Operand>),
    /// These characters together.
    Class(Vec<i128>),
    Different,
    Items,
}

impl Reader<'_> {
    /// "three", "10^4"
    pub fn count(&mut self) -> Option<usize> {
        const WORDS: [&str; 10] =
            ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
        let number = |reader: &mut Self| {
            u32::try_from(reader.expr()?.constant()?).ok().map(|it| it as usize)
        };
        WORDS
            .iter()
            .position(|word| self.eat(word))
            .map(|at| at + 1)
            .or_else(|| self.attempt(number))
    }

    /// "at least one", "exactly 3"
    fn how_many(&mut self) -> Option<Times> {
        let relation = self.pick(&[
            ("at least", Relation::AtLeast),
            ("at most", Relation::AtMost),
            ("no more than", Relation::AtMost),
            ("exactly|precisely", Relation::Equal),
        ])?;
        let count = self.count()?;
        Some(match relation {
            Relation::AtLeast => (count, ANY),
            Relation::AtMost => (0, count),
            _ => (count, count),
        })
    }

    /// "at least one 1", "at most 20 digits", "at least two different values"
    pub fn amount(&mut self) -> Option<(Times, Counted)> {
        let times = self.how_many()?;
        if self.eat("distinct") {
            return self.noun().map(|_| (times, Counted::Different));
        }
        let literals = |reader: &mut Self| {
            reader.eat("of? character|cell|letter? with? value?");
            let literals =
                reader.series("and", |reader| reader.literal().filter(|_| reader.eat("'? s?")))?;
            reader.eat("characters|character|cell|cells?");
            Some(Counted::Literals(literals))
        };
        let class = |reader: &mut Self| reader.letter_class().map(Counted::Class);
        let items =
            |reader: &mut Self| reader.expect("integers|elements|items").map(|()| Counted::Items);
        let counted =
            self.attempt(literals).or_else(|| self.attempt(class)).or_else(|| items(self));
        Some((times, counted?))
    }

    pub fn count_in(
        &mut self,
        list: &Path,
        ((least, most), counted): (Times, Counted),
    ) -> Option<()> {
        let cells = list.leaves(&self.scope.variables);
        let (is_text, is_flat) = (*self.scope.ty(list) == Type::Text, cells == list.each());
        let repeats =
            format!("{{{least},{}}}", if most == ANY { String::new() } else { most.to_string() });
        match counted {
            Counted::Different => {
                self.state(is_flat.then(|| Fact::Has(list.clone(), Form::Variety(least, most)))?)
            }
            Counted::Class(codes) => is_text.then(|| self.count_letters(list, &codes, &repeats))?,
            Counted::Items if is_text || cells == *list => None,
            Counted::Items => {
                let total = match is_table(self.scope.ty(list)) {
                    true => self.sum_of(&Expr::length(list.each()))?,
                    false => Expr::length(list.clone()),
                };
                let bounds = [(Relation::AtLeast, least), (Relation::AtMost, most)];
                let mut bounds = bounds.into_iter().filter(|(_, bound)| (1..ANY).contains(bound));
                bounds.try_for_each(|(relation, bound)| {
                    self.compare(&total, relation, &Expr::Number(bound as i128))
                })
            }
            Counted::Literals(literals) => literals.iter().try_for_each(|literal| {
                let number = self.code(&Expr::value(cells.clone()), literal)?;
                if list.steps.is_empty() && cells != *list && !self.scope.is_class() {
                    return self.state(Fact::Count { cells: cells.clone(), number, least, most });
                }
                is_text.then(|| self.count_letters(list, &[number], &repeats))?
            }),
        }
    }

    fn count_letters(&mut self, texts: &Path, codes: &[i128], repeats: &str) -> Option<()> {
        let class = class_of(codes);
        self.state_pattern(texts, &format!("[^{class}]*([{class}][^{class}]*){repeats}"))
    }

    pub fn has_amount(&mut self, subject: &Subject) -> Option<()> {
        self.expect("has")?;
        let list = self.whole(subject)?;
        if self.eat("an even number of") {
            let class = class_of(&self.alphabet()?);
            let texts = (*self.scope.ty(&list) == Type::Text).then_some(list)?;
            return self
                .state_pattern(&texts, &format!("[^{class}]*(([{class}][^{class}]*){{2}})*"));
        }
        let amount = self.amount()?;
        self.count_in(&list, amount)
    }

    /// "once", "exactly three times", "once or twice", "two or more times"
    fn times(&mut self) -> Option<Times> {
        let number = |reader: &mut Self| {
            reader.pick(&[("once", 1), ("twice", 2)]).or_else(|| reader.count())
        };
        let is_most = self.eat("at most");
        let is_least = self.eat("at least");
        self.eat("exactly");
        let first = number(self)?;
        let times = match () {
            _ if is_most => (1, first),
            _ if is_least || self.eat("times? or more") => (first, ANY),
            _ if self.eat("or") => (first, number(self).filter(|last| *last == first + 1)?),
            _ => (first, first),
        };
        self.eat("times");
        (times.0 > 0 && times.0 <= times.1).then_some(times)
    }

    /// "appears twice, except for one element which appears once"
    pub fn repeats(&mut self, subject: &Subject) -> Option<()> {
        const OCCURS: &str = "appear|appears|occur|occurs";
        let Subject::Items(list, noun) = subject else { return None };
        self.expect(OCCURS)?;
        let place = |reader: &mut Self| {
            reader.attempt(|reader| reader.expect("in").and_then(|()| reader.one_container()))
        };
        let (before, usual, after) = (place(self), self.times()?, place(self));
        let list = before.or(after).unwrap_or(list.clone());
        let list = if *noun == Noun::Letters { self.texts(&list)? } else { list };
        let mut repeats = Repeats { usual, exceptions: 0, unusual: usual };
        if let Some((exceptions, unusual)) = self.attempt(|reader| {
            reader.eat_any(&[",? except for?", ","]).then(|| reader.eat("exactly|precisely"))?;
            let exceptions = reader.count()?;
            reader.noun();
            reader.eat(",? which|that?");
            Some((exceptions, reader.expect(OCCURS).and_then(|()| reader.times())?))
        }) {
            (repeats.exceptions, repeats.unusual) = (exceptions, unusual);
        }
        self.state_repeats(list, repeats)
    }

    /// "The frequency of each element is in the range [1, 4]"
    pub fn frequency(&mut self) -> Option<()> {
        self.expect("frequency of")?;
        let [Subject::Items(list, _)] = &self.subjects()?[..] else { return None };
        let (Operand::Expr(least), Operand::Expr(most)) =
            self.expect("is").and_then(|()| self.range())?
        else {
            return None;
        };
        let usual = (least.constant()?.max(1).try_into().ok()?, most.constant()?.try_into().ok()?);
        self.state_repeats(list.clone(), Repeats { usual, exceptions: 0, unusual: usual })
    }

    fn state_repeats(&mut self, list: Path, repeats: Repeats) -> Option<()> {
        let Repeats { usual: (least, most), exceptions, unusual } = repeats;
        matches!(item_type(self.scope.ty(&list))?, Type::Int(_) | Type::Char).then_some(())?;
        if (most, exceptions) == (1, 0) {
            return self.state(Fact::Distinct(list, Uniqueness::Item));
        } else if least == most && least > 1 && unusual.0 == unusual.1 {
            let [each, rest] = [least, exceptions.checked_mul(unusual.0)? % least]
                .map(|it| Expr::Number(it as i128));
            let length = Expr::binary(Operator::Remainder, Expr::length(list.clone()), each);
            self.compare(&length, Relation::Equal, &rest)?;
        }
        self.state(Fact::Has(list, Form::Repeats(repeats)))
    }
}

/// The inside of a pattern's class.
pub fn class_of(codes: &[i128]) -> String {
    escaped(&codes.iter().filter_map(|code| char::from_u32(*code as u32)).collect::<String>())
}
