//! Says in words how a wrong answer differs, where a diff alone would not show it.

use super::differs_only_in_order;
use super::output::OutputRule;
use super::values::ValueRule;
use crate::model::notation::is_space;
use crate::model::problem::{Compare, Problem, Spacing};
use crate::model::shape::Shape;
use crate::model::types::Type;
use crate::model::value::{Value, clip};

const MOST_ITEMS: usize = 8;

pub fn explain(
    problem: &Problem,
    input: &[Value],
    expected: &Value,
    actual: &Value,
) -> Option<String> {
    match &problem.shape {
        Shape::Program => output(problem, expected.as_text()?, actual.as_text()?),
        Shape::Class(_) => first_wrong_call(problem, input, expected.items(), actual.items()),
        Shape::Function(function) => answer(problem, function.answer_type()?, expected, actual),
    }
}

fn output(problem: &Problem, expected: &str, actual: &str) -> Option<String> {
    let rule = OutputRule::of(problem);
    let difference = rule.explain(expected, actual)?;
    let passes = |looser: OutputRule| looser.same(expected, actual);
    let is_odd_space = |letter: char| !letter.is_ascii() && is_space(letter);
    let cause = if passes(OutputRule { spacing: Spacing::Tokens, ..rule }) {
        "only the whitespace differs".to_owned()
    } else if passes(OutputRule { ignore_case: true, ..rule }) {
        with_key(problem, "only the letter case differs", "any case", "ignore_case = true")
    } else if rule.tolerance.is_none() && passes(OutputRule { tolerance: Some(1e-6), ..rule }) {
        with_key(
            problem,
            "the numbers are close, but not written alike",
            "an error",
            "tolerance = 1e-6",
        )
    } else if rule.same(&expected.replace(is_odd_space, " "), actual) {
        "the expected output holds a no-break or invisible space, as text from a web page may; \
         if a case gives it, type a plain space there"
            .to_owned()
    } else {
        return Some(difference);
    };
    Some(format!("{difference}; {cause}"))
}

/// `what` differs, and `setting` would let that pass.
fn with_key(problem: &Problem, what: &str, allowed: &str, setting: &str) -> String {
    // The course's problems are known to be right.
    match problem.about.topic.is_some() || problem.compare == Compare::Checker {
        true => what.to_owned(),
        false => format!(
            "{what}; if the statement allows {allowed}, set {setting} in {}/problem.toml",
            problem.folder
        ),
    }
}

fn first_wrong_call(
    problem: &Problem,
    input: &[Value],
    expected: &[Value],
    actual: &[Value],
) -> Option<String> {
    let rule = ValueRule::of(problem);
    let index = expected.iter().zip(actual).position(|(e, a)| !rule.same(e, a))?;
    let name = input.first()?.items().get(index)?.as_text()?;
    let arguments = input.get(1)?.items().get(index)?.items();
    Some(format!(
        "call {} of {}, {name}({}), is the first that differs: expected {}, got {}",
        index + 1,
        expected.len(),
        items(arguments),
        brief(&expected[index]),
        brief(&actual[index]),
    ))
}

fn answer(problem: &Problem, ty: &Type, expected: &Value, actual: &Value) -> Option<String> {
    let rule = ValueRule::of(problem);
    match (ty, expected, actual) {
        _ if rule.same(expected, actual) => None,
        (_, Value::Float(_), Value::Float(a)) if a.is_nan() => {
            Some("the answer is NaN, which equals no number; look for 0.0 / 0.0".to_owned())
        }
        (_, Value::Float(e), Value::Float(a)) if (e - a).is_finite() => Some(format!(
            "the answer is off by {:.1e}, and the tolerance is {:e}",
            (e - a).abs(),
            rule.tolerance
        )),
        (_, Value::Text(e), Value::Text(a)) if *e == format!("\"{a}\"") => Some(
            "the expected text has quotes around it; if the case was pasted, \
             name its key `output` instead of `expected`"
                .to_owned(),
        ),
        (Type::List(_) | Type::Linked, Value::List(e), Value::List(a)) => {
            let advice = differs_only_in_order(problem, expected, actual)
                .then(|| order_advice(problem, ty, expected, actual));
            if rule.free_levels > 0 {
                let lines = [missing_and_extra(rule, e, a), advice];
                return Some(lines.into_iter().flatten().collect::<Vec<_>>().join("; "));
            }
            let lengths = || format!("expected {}, got {}", count(e.len()), a.len());
            advice.or_else(|| (e.len() != a.len()).then(lengths))
        }
        _ => None,
    }
}

fn order_advice(problem: &Problem, ty: &Type, expected: &Value, actual: &Value) -> String {
    let what = match problem.compare {
        Compare::AnyOrder => "only the order inside the items differs",
        _ => "only the order differs",
    };
    let setting = match ValueRule::under(problem, Compare::AnyOrder).same(expected, actual) {
        true => "compare = \"any-order\"",
        false => "compare = \"any-order-deep\"",
    };
    // In a linked list the order is the whole point.
    if *ty == Type::Linked {
        what.to_owned()
    } else {
        with_key(problem, what, "any order", setting)
    }
}

fn missing_and_extra(rule: ValueRule, expected: &[Value], actual: &[Value]) -> Option<String> {
    let (missing, extra) = rule.unmatched(expected, actual);
    let parts: Vec<String> = [("missing", missing), ("extra", extra)]
        .iter()
        .filter(|(_, values)| !values.is_empty())
        .map(|(label, values)| format!("{label}: {}", items(values)))
        .collect();
    (!parts.is_empty()).then(|| parts.join("; "))
}

fn items(values: &[Value]) -> String {
    let shown: Vec<String> = values.iter().take(MOST_ITEMS).map(brief).collect();
    match values.len() - shown.len() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

fn brief(value: &Value) -> String {
    clip(&value.to_string(), 60)
}

fn count(items: usize) -> String {
    format!("{items} item{}", if items == 1 { "" } else { "s" })
}
