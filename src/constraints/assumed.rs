//! What was assumed, in a learner's words.

use super::generate::suites;
use super::model::expr::{Expr, Measure, Operator, Term};
use super::model::fact::{Comparison, Fact, Form, Relation, Uniqueness};
use super::model::frame::{Variables, column_rules};
use super::model::path::{Path, Step};
use super::model::space::Space;
use super::read::Guess;
use spar_values::message::Message;
use spar_values::rng::Rng;
use spar_values::shape::Shape;

/// How many inputs are made without an assumption, to see whether it changes any.
const TRIES: usize = 150;

pub fn guess_in_words(guess: &Guess, space: &Space) -> Message {
    say!("assumed.meaning", name = guess.name, meaning = spell(&guess.meaning, space))
}

/// Those that follow from the other rules are left out.
pub fn assumptions_in_words(space: &Space) -> Vec<Message> {
    let structural =
        if let Shape::Class(class) = &space.shape { column_rules(class) } else { Vec::new() };
    let (mut rules, mut found) = (space.rules.clone(), Vec::new());
    // Backwards, since an assumption comes before those that it implies.
    for at in (0..rules.len()).rev() {
        let fact = &rules[at].fact;
        if rules[at].sentence.is_some() || structural.iter().any(|rule| rule.fact == *fact) {
            continue;
        }
        let Some(words) = describe(fact, space) else { continue };
        let mut others = rules.clone();
        others.remove(at);
        if changes_inputs(space, &Space::new(&space.shape, others.clone()), at) {
            found.retain(|known| *known != words);
            found.insert(0, words);
        } else {
            rules = others;
        }
    }
    found
}

fn changes_inputs(space: &Space, without: &Space, rule: usize) -> bool {
    if without.gap.is_some() || without.fewest_values() > 1000 {
        return true;
    }
    let mut rng = Rng::new(4);
    let mut inputs = (0..TRIES).filter_map(|at| suites::sample(without, &mut rng, 2 + at % 6));
    inputs.any(|input| !space.kept_by(&Variables::of(&space.shape, &input))[rule])
}

fn describe(fact: &Fact, space: &Space) -> Option<Message> {
    let name = |path: &Path| space.spell(path);
    Some(match fact {
        Fact::Compare(comparison) => describe_comparison(comparison, space),
        Fact::Distinct(list, Uniqueness::Item | Uniqueness::Cells) => {
            say!("assumed.distinct", list = name(list))
        }
        Fact::Distinct(list, Uniqueness::Ends) => {
            say!("assumed.distinct-edges", list = name(list))
        }
        Fact::Distinct(list, Uniqueness::Columns(columns)) => {
            let cell = |column: &usize| name(&list.each().then(Step::At(*column)));
            let cells: Vec<String> = columns.iter().map(cell).collect();
            say!("assumed.distinct-rows", columns = cells)
        }
        Fact::Has(text, Form::Trimmed) => say!("assumed.trimmed", text = name(text)),
        Fact::Has(edges, Form::EdgeTree) => say!("assumed.tree", edges = name(edges)),
        Fact::Has(parents, Form::ParentTree) => {
            say!("assumed.parents", parents = name(parents))
        }
        Fact::Reaches { edges, .. } => say!("assumed.reaches", edges = name(edges)),
        _ => return None,
    })
}

fn describe_comparison(
    Comparison { left, relation, right }: &Comparison,
    space: &Space,
) -> Message {
    let measured = |expr: &Expr| expr.term().map(|term| (term.measure, space.spell(&term.path)));
    match (measured(left), relation, measured(right)) {
        (Some((Measure::Length, list)), Relation::AtLeast, _) if right.constant() == Some(1) => {
            say!("assumed.not-empty", list)
        }
        (Some((Measure::Length, _)), Relation::Equal, Some((Measure::Width, table))) => {
            say!("assumed.rectangular", table)
        }
        (Some((Measure::Length, a)), Relation::Equal, Some((Measure::Length, b))) => {
            say!("assumed.equally-long", a, b)
        }
        _ => say!(
            "assumed.comparison",
            left = spell(left, space),
            relation = relation.mark(),
            right = spell(right, space)
        ),
    }
}

fn spell(expr: &Expr, space: &Space) -> String {
    spell_with(expr, &|term| {
        let suffix = match term.measure {
            Measure::Value => "",
            Measure::Length => ".length",
            Measure::Width => "[0].length",
        };
        let part = space.spell(&term.path) + suffix;
        if term.summed { format!("sum({part})") } else { part }
    })
}

pub fn spell_with(expr: &Expr, name: &dyn Fn(&Term) -> String) -> String {
    let (operator, left, right) = match expr {
        Expr::Number(number) => return number.to_string(),
        Expr::Index(index) => return ["i", "j", "k"][(*index).min(2)].to_owned(),
        Expr::Unknown(name) => return name.clone(),
        Expr::Term(term) => return name(term),
        Expr::Binary(operator, left, right) => (operator, left, right),
    };
    let [a, b] = [left, right].map(|side| match **side {
        Expr::Binary(..) => format!("({})", spell_with(side, name)),
        _ => spell_with(side, name),
    });
    match (operator, right.constant()) {
        (Operator::Add, Some(amount @ ..0)) => format!("{a} - {}", -amount),
        (Operator::Add, _) => format!("{a} + {b}"),
        (Operator::Subtract, _) => format!("{a} - {b}"),
        (Operator::Multiply, _) => format!("{a} * {b}"),
        (Operator::Divide, _) => format!("{a} / {b}"),
        (Operator::Remainder, _) => format!("{a} % {b}"),
        (Operator::Power, _) => format!("{a}^{b}"),
        (Operator::Min, _) => format!("min({a}, {b})"),
        (Operator::Max, _) => format!("max({a}, {b})"),
    }
}
