//! Rules that an unread sentence or an unstated bound often stands for. Those that every example
//! keeps are kept by the generated inputs too, so that few of them are invalid.

use super::Examples;
use crate::model::expr::{Expr, Measure};
use crate::model::fact::{Fact, Form, Relation, Uniqueness};
use crate::model::path::{Path, item_type};
use crate::model::space::Space;
use spar_values::sorting::Sorting;
use spar_values::types::Type;

struct Proposer<'a> {
    space: &'a Space,
    examples: &'a Examples<'a>,
    /// The integer parameters, and the lengths of the others.
    sizes: Vec<Expr>,
    facts: Vec<Fact>,
}

/// The stronger of two rules comes first. `unbounded` holds the parts whose bounds were guessed.
pub fn candidates(
    space: &Space,
    examples: &Examples,
    suspects: &[usize],
    unbounded: &[Path],
) -> Vec<Fact> {
    let size = |whole: Path| match whole.ty(&space.variables) {
        Type::Int(_) => Some(Expr::value(whole)),
        ty => item_type(ty).map(|_| Expr::length(whole)),
    };
    let mut sizes: Vec<Expr> = (0..space.arguments()).map(Path::whole).filter_map(size).collect();
    // Where two are equal in the examples, the one that counts nothing yet is the likelier.
    sizes.order_by_key(|size| tied_to(space, size).is_some());
    let mut proposer = Proposer { space, examples, sizes, facts: Vec::new() };
    for variable in 0..space.variables.len() {
        if suspects.contains(&variable) || unbounded.iter().any(|path| path.variable == variable) {
            proposer.part(&Path::whole(variable));
        }
    }
    proposer.facts
}

/// A second equality would only hold where the examples happen to be square.
pub fn is_settled(space: &Space, fact: &Fact) -> bool {
    let equality = fact.comparison().filter(|it| it.relation == Relation::Equal);
    equality.is_some_and(|it| tied_to(space, &it.left).is_some())
        || space.rules.iter().any(|rule| rule.fact == *fact)
}

/// What a rule says that this is equal to.
fn tied_to<'s>(space: &'s Space, size: &Expr) -> Option<&'s Expr> {
    let mut sides =
        space.rules.iter().filter_map(|rule| rule.fact.comparison()).flat_map(|it| it.sides());
    sides.find(|(side, relation, _)| *side == size && *relation == Relation::Equal).map(|it| it.2)
}

impl Proposer<'_> {
    fn part(&mut self, path: &Path) {
        let is_calls = path.steps.is_empty() && path.variable >= self.space.arguments();
        match path.ty(&self.space.variables) {
            Type::Int(_) => self.numbers(path),
            Type::Text => self.text(path),
            Type::Char => self.facts.push(Fact::OneOf(path.clone(), self.examples.alphabet(path))),
            &Type::TREE => {
                self.forms(path, &[Form::SearchTree]);
                self.facts.push(Fact::Distinct(path.clone(), Uniqueness::Item));
            }
            Type::List(_) if is_calls => {
                self.order(path, None);
                self.part(&path.each());
            }
            Type::List(_) | Type::Node(_) => self.list(path),
            _ => {}
        }
    }

    fn forms(&mut self, path: &Path, forms: &[Form]) {
        self.facts.extend(forms.iter().map(|form| Fact::Has(path.clone(), *form)));
    }

    fn others(&self, path: &Path) -> Vec<Expr> {
        let is_other = |size: &&Expr| size.term().is_some_and(|term| term.path != *path);
        self.sizes.iter().filter(is_other).cloned().collect()
    }

    /// A number is often a position in a list, a node of a graph or one of a list's values.
    fn numbers(&mut self, path: &Path) {
        let value = Expr::value(path.clone());
        let seen = |size: &Expr| size.term().map(|it| self.examples.numbers(&it.path, it.measure));
        // Two numbers that are always equal do not show which is the bound.
        let sizes = self.others(path).into_iter().filter(|size| seen(size) != seen(&value));
        for size in sizes.collect::<Vec<_>>() {
            for relation in [Relation::Less, Relation::AtMost] {
                self.facts.push(Fact::compare(value.clone(), relation, size.clone()));
            }
        }
    }

    fn lengths(&mut self, list: &Path) {
        let length = Expr::length(list.clone());
        let fixed =
            self.examples.fixed_length(list).map(Expr::Number).filter(|_| !list.is_single());
        let tied = self.others(list).into_iter().flat_map(|size| [size.clone(), size.plus(-1)]);
        let table = list.parent().map(|(table, _)| table).filter(Path::is_single);
        for other in tied.chain(fixed).chain(table.map(Expr::width)) {
            self.facts.push(Fact::compare(length.clone(), Relation::Equal, other));
        }
    }

    fn text(&mut self, text: &Path) {
        self.facts.extend(self.examples.form(text).map(|(_, fact)| fact));
        self.lengths(text);
        let codes = self.examples.numbers(&text.each(), Measure::Value);
        if codes.contains(&32) {
            self.forms(text, &[Form::Trimmed, Form::SingleSpaces]);
        }
        if codes.iter().all(|code| (48..58).contains(code)) {
            self.forms(text, &[Form::NoLeadingZero]);
        }
        self.part(&text.each());
    }

    fn list(&mut self, list: &Path) {
        self.lengths(list);
        let items = list.each();
        let is_table = matches!(items.ty(&self.space.variables), Type::List(cell) if matches!(**cell, Type::Int(_)));
        match self.examples.columns(&items).filter(|_| is_table) {
            Some(columns) => self.records(list, &columns),
            None => {
                self.order(list, None);
                self.facts.push(Fact::Distinct(list.clone(), Uniqueness::Item));
                self.part(&items);
            }
        }
    }

    fn order(&mut self, list: &Path, column: Option<usize>) {
        // Short lists are in order by chance.
        let lengths = self.examples.numbers(list, Measure::Length);
        if lengths.iter().map(|length| (length - 1).max(0)).sum::<i128>() >= 4 {
            self.facts.push(Fact::Ordered {
                list: list.clone(),
                column,
                relation: Relation::AtMost,
            });
        }
    }

    fn records(&mut self, table: &Path, columns: &[Path]) {
        let width = Expr::Number(columns.len() as i128);
        self.facts.push(Fact::compare(Expr::length(table.each()), Relation::Equal, width));
        let rows = tied_to(self.space, &Expr::length(table.clone()));
        if rows.is_some_and(|rows| rows.clone().plus(1).term().is_some()) {
            self.forms(table, &[Form::EdgeTree]);
        }
        columns.iter().for_each(|column| self.numbers(column));
        let [first, second, ..] = columns else { return };
        for relation in [Relation::Unequal, Relation::AtMost] {
            let [first, second] = [first, second].map(|column| Expr::value(column.clone()));
            self.facts.push(Fact::compare(first, relation, second));
        }
        self.facts.push(Fact::Distinct(table.clone(), Uniqueness::Ends));
        self.facts.push(Fact::Distinct(table.clone(), Uniqueness::Item));
    }
}
