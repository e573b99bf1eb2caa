//! Letters that only the statement's body defines, where they can mean just one thing.

use super::Unread;
use super::scope::{Definition, Scope};
use super::subjects::is_table;
use crate::model::expr::{Expr, Measure};
use crate::model::fact::{Fact, Relation, Rule};
use crate::model::path::{Path, Step, item_type};
use spar_values::names::fold_identifier;
use spar_values::types::Type;

/// What a letter was taken to mean.
pub struct Guess {
    pub name: String,
    pub meaning: Expr,
    /// Those that could not be read without it.
    pub sentences: Vec<usize>,
}

pub fn define_more(scope: &mut Scope, rules: &[Rule], unread: &[Unread]) -> Vec<Guess> {
    let found = (!scope.is_class())
        .then(|| length_letter(scope, rules, unread).or_else(|| columns(scope, rules, unread)));
    let found = found.flatten().unwrap_or_default();
    let define = |(name, meaning): &(String, Expr)| Definition {
        name: fold_identifier(name),
        meaning: meaning.clone(),
        sentence: 0,
    };
    scope.definitions.extend(found.iter().map(define));
    let sentences = || unread.iter().map(|unread| unread.sentence).collect();
    found
        .into_iter()
        .map(|(name, meaning)| Guess { name, meaning, sentences: sentences() })
        .collect()
}

/// A sentence that would define the first of these names, to show a learner.
pub fn likely_definition(unknown: &[String], scope: &Scope) -> Option<String> {
    let is_column = |name: &&String| name.len() > 1 && name.ends_with('i');
    let first = |wanted: fn(&Type) -> bool| {
        scope.parameters_where(wanted).first().map(|list| list.spell(&scope.variables))
    };
    let columns: Vec<&str> = unknown.iter().filter(is_column).map(String::as_str).collect();
    match (unknown.first()?, first(is_table)) {
        (name, Some(table)) if is_column(&name) => {
            let other = if columns.len() == 1 { ", other" } else { "" };
            Some(format!("{table}[i] = [{}{other}]", columns.join(", ")))
        }
        (name, _) => Some(format!("{name} == {}.length", first(|ty| item_type(ty).is_some())?)),
    }
}

/// "s is 'a' or 'b'" beside a bound on its length is about its characters.
pub fn letters_or_texts(rules: &mut [Rule], scope: &Scope) {
    for at in (0..rules.len()).filter(|_| !scope.is_class()) {
        if let Fact::OneOfTexts(path, texts) = &rules[at].fact
            && texts.iter().all(|text| text.chars().count() == 1)
            && mentions(rules, path, Measure::Length)
        {
            let mut codes: Vec<i128> =
                texts.concat().chars().map(|letter| letter as i128).collect();
            codes.sort_unstable();
            codes.dedup();
            rules[at].fact = Fact::OneOf(path.each(), codes);
        }
    }
}

fn mentions(rules: &[Rule], path: &Path, measure: Measure) -> bool {
    let mut terms =
        rules.iter().filter_map(|rule| rule.fact.comparison()).flat_map(|found| found.terms());
    terms.any(|term| term.measure == measure && term.path.covers(path))
}

/// `1 <= n <= 100` beside the one list whose length nothing bounds.
fn length_letter(scope: &Scope, rules: &[Rule], unread: &[Unread]) -> Option<Vec<(String, Expr)>> {
    let mut letters = unread
        .iter()
        .flat_map(|unread| &unread.unknown)
        .filter(|name| ["n", "m"].contains(&&*name.to_lowercase()));
    let letter = letters.next()?;
    let lists = scope.parameters_where(|ty| item_type(ty).is_some());
    let unbounded: Vec<&Path> =
        lists.iter().filter(|list| !mentions(rules, list, Measure::Length)).collect();
    let is_alone = letters.all(|other| other == letter) && lists.len() == 1;
    let [list] = unbounded[..] else { return None };
    is_alone.then(|| vec![(letter.clone(), Expr::length(list.clone()))])
}

/// `0 <= ai, bi < n` beside the one list of pairs whose columns nothing bounds.
fn columns(scope: &Scope, rules: &[Rule], unread: &[Unread]) -> Option<Vec<(String, Expr)>> {
    let width = |row: &Path| {
        let sides =
            rules.iter().filter_map(|rule| rule.fact.comparison()).flat_map(|found| found.sides());
        let mut fixed = sides.filter(|(side, relation, _)| {
            *relation == Relation::Equal
                && side
                    .term()
                    .is_some_and(|term| term.measure == Measure::Length && term.path.covers(row))
        });
        fixed.find_map(|(.., width)| width.constant())
    };
    let rows = scope.parameters_where(is_table).into_iter().map(|table| table.each());
    let is_bare = |row: &Path| {
        let is_named = |found: &Definition| {
            found.meaning.term().is_some_and(|term| {
                term.measure == Measure::Value && term.path.variable == row.variable
            })
        };
        !mentions(rules, &row.then(Step::At(0)), Measure::Value)
            && !scope.definitions.iter().any(is_named)
    };
    let [row] = &rows.filter(is_bare).collect::<Vec<_>>()[..] else { return None };
    // Only one sentence that names them all shows their order.
    let names = &unread.iter().find(|unread| !unread.unknown.is_empty())?.unknown;
    let are_columns = names.len() as i128 == width(row)?
        && names.iter().all(|name| name.len() > 1 && name.ends_with(['i', 'j']));
    let define =
        |(column, name): (usize, &String)| (name.clone(), Expr::value(row.then(Step::At(column))));
    are_columns.then(|| names.iter().enumerate().map(define).collect())
}
