//! Says in words how a wrong answer differs, where a diff alone would not show it.

use super::differs_only_in_order;
use super::output::OutputRule;
use super::values::ValueRule;
use crate::model::message::Message;
use crate::model::node::NodeKind;
use crate::model::notation::is_space;
use crate::model::problem::{Compare, Problem, Spacing};
use crate::model::shape::Shape;
use crate::model::types::Type;
use crate::model::value::{Value, clip};
use unicode_normalization::UnicodeNormalization;

const MOST_ITEMS: usize = 8;

pub fn explain(
    problem: &Problem,
    input: &[Value],
    expected: &Value,
    actual: &Value,
) -> Option<Message> {
    if is_only_composed_otherwise(expected, actual) {
        return Some(say!("compare.only-composition"));
    }
    match &problem.shape {
        Shape::Program => output(problem, expected.as_text()?, actual.as_text()?),
        Shape::Class(_) => first_wrong_call(problem, input, expected.items(), actual.items()),
        Shape::Function(function) => answer(problem, function.answer_type()?, expected, actual),
    }
}

/// macOS can store a Korean syllable as its letters, which looks the same.
fn is_only_composed_otherwise(expected: &Value, actual: &Value) -> bool {
    let (Some(expected), Some(actual)) = (expected.as_text(), actual.as_text()) else {
        return false;
    };
    let (expected, actual) = (expected.trim_end(), actual.trim_end());
    expected != actual
        && !(expected.is_ascii() && actual.is_ascii())
        && expected.nfc().eq(actual.nfc())
}

fn output(problem: &Problem, expected: &str, actual: &str) -> Option<Message> {
    let rule = OutputRule::of(problem);
    let difference = rule.explain(expected, actual)?;
    let passes = |looser: OutputRule| looser.same(expected, actual);
    let is_odd_space = |letter: char| !letter.is_ascii() && is_space(letter);
    let cause = if passes(OutputRule { spacing: Spacing::Tokens, ..rule }) {
        say!("compare.only-whitespace")
    } else if passes(OutputRule { ignore_case: true, ..rule }) {
        with_key(
            problem,
            say!("compare.only-letter-case"),
            say!("compare.any-case"),
            "ignore_case = true",
        )
    } else if rule.tolerance.is_none() && passes(OutputRule { tolerance: Some(1e-6), ..rule }) {
        with_key(
            problem,
            say!("compare.only-rounding"),
            say!("compare.an-error"),
            "tolerance = 1e-6",
        )
    } else if rule.same(&expected.replace(is_odd_space, " "), actual) {
        say!("compare.odd-space")
    } else {
        return Some(difference);
    };
    Some(say!("general.clauses", parts = vec![difference, cause]))
}

/// `what` differs, and `setting` would let that pass.
fn with_key(problem: &Problem, what: Message, allowed: Message, setting: &str) -> Message {
    // The course's problems are known to be right.
    match problem.about.topic.is_some() || problem.compare == Compare::Checker {
        true => what,
        false => say!("compare.allow-it", what, allowed, setting, folder = problem.folder),
    }
}

fn first_wrong_call(
    problem: &Problem,
    input: &[Value],
    expected: &[Value],
    actual: &[Value],
) -> Option<Message> {
    let rule = ValueRule::of(problem);
    let index = expected.iter().zip(actual).position(|(e, a)| !rule.same(e, a))?;
    let name = input.first()?.items().get(index)?.as_text()?;
    let arguments = input.get(1)?.items().get(index)?.items();
    Some(say!(
        "compare.first-wrong-call",
        number = index + 1,
        count = expected.len(),
        name,
        arguments = items(arguments),
        expected = brief(&expected[index]),
        actual = brief(&actual[index])
    ))
}

fn answer(problem: &Problem, ty: &Type, expected: &Value, actual: &Value) -> Option<Message> {
    let rule = ValueRule::of(problem);
    match (ty, expected, actual) {
        _ if rule.same(expected, actual) => None,
        (_, Value::Float(_), Value::Float(a)) if a.is_nan() => Some(say!("compare.nan")),
        (_, Value::Float(e), Value::Float(a)) if (e - a).is_finite() => Some(say!(
            "compare.off-by",
            error = format!("{:.1e}", (e - a).abs()),
            tolerance = format!("{:e}", rule.tolerance)
        )),
        (_, Value::Text(e), Value::Text(a)) if *e == format!("\"{a}\"") => {
            Some(say!("compare.quoted-text"))
        }
        (_, Value::List(e), Value::List(a)) if ty.is_sequence() => {
            let advice = differs_only_in_order(problem, expected, actual)
                .then(|| order_advice(problem, ty, expected, actual));
            if rule.free_levels > 0 {
                let lines = [missing_and_extra(rule, e, a), advice];
                return Some(say!(
                    "general.clauses",
                    parts = lines.into_iter().flatten().collect::<Vec<_>>()
                ));
            }
            let lengths = || say!("compare.lengths", expected = e.len(), actual = a.len());
            advice.or_else(|| (e.len() != a.len()).then(lengths))
        }
        _ => None,
    }
}

fn order_advice(problem: &Problem, ty: &Type, expected: &Value, actual: &Value) -> Message {
    let what = match problem.compare {
        Compare::AnyOrder => say!("compare.only-inner-order"),
        _ => say!("compare.only-order"),
    };
    let setting = match ValueRule::under(problem, Compare::AnyOrder).same(expected, actual) {
        true => "compare = \"any-order\"",
        false => "compare = \"any-order-deep\"",
    };
    // In a linked list the order is the whole point.
    if *ty == Type::Node(NodeKind::List) {
        what
    } else {
        with_key(problem, what, say!("compare.any-order"), setting)
    }
}

fn missing_and_extra(rule: ValueRule, expected: &[Value], actual: &[Value]) -> Option<Message> {
    let (missing, extra) = rule.unmatched(expected, actual);
    let missing = (!missing.is_empty()).then(|| say!("compare.missing", items = items(&missing)));
    let extra = (!extra.is_empty()).then(|| say!("compare.extra", items = items(&extra)));
    let parts: Vec<Message> = missing.into_iter().chain(extra).collect();
    (!parts.is_empty()).then(|| say!("general.clauses", parts))
}

fn items(values: &[Value]) -> Message {
    let items: Vec<String> = values.iter().take(MOST_ITEMS).map(brief).collect();
    match values.len() - items.len() {
        0 => Message::quoting(&items.join(", ")),
        more => say!("compare.and-more", items, more),
    }
}

fn brief(value: &Value) -> String {
    clip(&value.to_string(), 60)
}
