//! Reads one sentence whole: its clauses, and each clause's subjects and what is said of them.

use super::reader::Reader;
use super::relate::Operand;
use super::subjects::{Subject, is_table};
use crate::model::expr::{Expr, Measure, Term};
use crate::model::fact::{Fact, Relation};
use spar_values::types::Type;

type Predicate<'a> = fn(&mut Reader<'a>, &Subject) -> Option<()>;

impl<'a> Reader<'a> {
    pub fn sentence(&mut self) -> Option<()> {
        if self.attempt(Self::calls).or_else(|| self.attempt(Self::of_one_kind)).is_some() {
            return Some(());
        }
        self.attempt(|reader| {
            loop {
                let readings: [fn(&mut Self) -> Option<()>; _] = [
                    Self::formula,
                    Self::presumed,
                    Self::graph,
                    Self::existence,
                    Self::no_two,
                    Self::frequency,
                    Self::height,
                    Self::statement,
                    Self::of_words,
                    Self::remark,
                ];
                readings.into_iter().find_map(|read| {
                    reader.attempt(|reader| read(reader).filter(|()| reader.ends_clause()))
                })?;
                if reader.is_done() {
                    return Some(());
                }
                reader.eat(",|.|;? and?");
            }
        })
    }

    /// The phrasebook's word for one of several readings. An example that breaks it rules it out.
    fn presumed(&mut self) -> Option<()> {
        let first = self.facts.len();
        self.expect("_presumably")?;
        self.attempt(Self::formula).or_else(|| self.statement())?;
        self.assumptions.extend(self.facts.split_off(first));
        Some(())
    }

    fn ends_clause(&self) -> bool {
        self.is_done() || self.sees(",|.|;|and")
    }

    fn statement(&mut self) -> Option<()> {
        let subjects = self.subjects()?;
        self.predicate(&subjects, true)?;
        while self
            .attempt(|reader| reader.eat(",? and?").then(|| reader.predicate(&subjects, false))?)
            .is_some()
        {}
        Some(())
    }

    fn predicate(&mut self, subjects: &[Subject], is_first: bool) -> Option<()> {
        let has_verb = self.eat("is");
        // Without a verb of its own, a bare name or number would start the next clause.
        let may_be_bare =
            has_verb || (is_first && self.sees("equals")) || self.sees("at|less|greater");
        if subjects.len() > 1 && self.attempt(|reader| reader.of_each_other(subjects)).is_some() {
            return Some(());
        }
        if !is_first && self.attempt(Self::allowance).is_some() {
            return Some(());
        }
        let readings: [(bool, Predicate<'a>); _] = [
            (true, Self::formed),
            (true, Self::distinct),
            (true, Self::sorted),
            (true, Self::permutation),
            (true, Self::shaped),
            (true, Self::tidy),
            (true, Self::fits),
            (true, Self::in_range),
            (true, Self::kind_of_number),
            (true, Self::has_amount),
            (true, Self::repeats),
            (true, Self::bordered),
            (true, Self::inside_text),
            (true, Self::has_length),
            (true, Self::has_size),
            (has_verb, Self::choice),
            (has_verb || self.sees("has"), Self::made_of),
            (true, Self::member),
            (may_be_bare, Self::compared),
            (true, Self::lacks),
            (true, Self::of_one_length),
        ];
        // Of the readings that end where a clause may, the longest wins.
        let start = self.at;
        let mut longest: Option<(usize, Predicate<'a>)> = None;
        let read_all = |reader: &mut Self, read: Predicate<'a>| {
            subjects.iter().try_for_each(|subject| {
                reader.at = start;
                read(reader, subject)
            })
        };
        for (_, read) in readings.into_iter().filter(|(possible, _)| *possible) {
            self.attempt(|reader| {
                let ends = read_all(reader, read).is_some()
                    && (reader.ends_clause() || reader.sees("without"));
                if ends && longest.is_none_or(|(end, _)| reader.at > end) {
                    longest = Some((reader.at, read));
                }
                None::<()>
            });
        }
        read_all(self, longest?.1)
    }

    /// "a and b are distinct" of single values, and "s and t have the same length".
    fn of_each_other(&mut self, subjects: &[Subject]) -> Option<()> {
        if let [Subject::Items(a, _), Subject::Items(b, _)] = subjects {
            return self.distinct_together(a, b);
        }
        let expr = |subject: &Subject| {
            if let Subject::Expr(expr) = subject { Some(expr.clone()) } else { None }
        };
        let exprs: Vec<Expr> = subjects.iter().map(expr).collect::<Option<_>>()?;
        let (relation, exprs) = if self.eat("has|of same|equal length|lengths|size") {
            (Relation::Equal, exprs.iter().map(|list| self.length_of(list)).collect::<Option<_>>()?)
        } else if self.eat_any(&["anagrams|permutations of other", "anagrams"]) {
            let [a, b] = &exprs[..] else { return None };
            let (a, b) = (self.place_of(a)?, self.place_of(b)?);
            let alike = self.scope.ty(&a) == self.scope.ty(&b)
                && a.steps.is_empty()
                && b.steps.is_empty()
                && !self.is_integer(&exprs[0]);
            return self.state(alike.then_some(Fact::SameItems(a, b))?);
        } else {
            let is_list = |expr: &Expr| matches!(self.type_of(expr), Some(Type::List(_)));
            (!exprs.iter().any(is_list)).then_some(())?;
            (
                self.pick(&[
                    ("distinct", Relation::Unequal),
                    ("has distinct values", Relation::Unequal),
                    ("not equal|same", Relation::Unequal),
                    ("equal", Relation::Equal),
                ])?,
                exprs,
            )
        };
        for (at, left) in exprs.iter().enumerate() {
            exprs[at + 1..].iter().try_for_each(|right| self.compare(left, relation, right))?;
        }
        self.ends_clause().then_some(())
    }

    /// "All strings in words have the same length"
    fn of_one_length(&mut self, subject: &Subject) -> Option<()> {
        if let Subject::Expr(length) = subject
            && let Some(Term { path, measure: Measure::Length, summed: false, .. }) = length.term()
            && self.eat("equal|same")
        {
            let (list, _) =
                path.parent().filter(|(list, _)| list.steps.is_empty() && !path.is_single())?;
            return self.compare(length, Relation::Equal, &Expr::width(list));
        }
        self.expect("has|of same|equal length")?;
        let list = &match subject {
            Subject::Items(list, _) => list.clone(),
            _ => self.whole(subject).filter(|row| *row == row.prefix(0).each())?.prefix(0),
        };
        let length = self.length_of(&Expr::value(list.each())).filter(|_| list.steps.is_empty())?;
        (!self.scope.is_class() && length.constant().is_none())
            .then(|| self.compare(&length, Relation::Equal, &Expr::width(list.clone())))?
    }

    /// "graph[i] does not contain i", "the graph has no self-loops"
    fn lacks(&mut self, subject: &Subject) -> Option<()> {
        self.expect("has no")?;
        let whole = self.whole(subject)?;
        let is_edges = self.edge_list() == Some(whole.clone());
        if is_table(self.scope.ty(&whole))
            && self.attempt(|reader| reader.no_cycles(&whole)).is_some()
        {
            return Some(());
        }
        self.attempt(|reader| is_edges.then(|| reader.absences())?).or_else(|| {
            let (leaves, unwanted) = (whole.leaves(&self.scope.variables), self.operand()?);
            (leaves != whole).then(|| {
                self.relate(&Operand::Expr(Expr::value(leaves)), Relation::Unequal, &unwanted)
            })?
        })
    }
}
