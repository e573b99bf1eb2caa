//! What an import wrote, inferred and could not read.

use super::screen::{Ink, Screen};
use super::text::{count, name, safe, safe_lines};
use crate::model::problem::{Compare, Problem};
use crate::model::receipt::Receipt;
use crate::model::shape::Shape;
use crate::model::solution::Language;
use crate::model::value::Value;

pub fn json(receipt: &Receipt) -> Value {
    let texts = |texts: &[String]| Value::list(texts.iter().map(String::as_str));
    Value::record([
        ("type", "import".into()),
        ("problem", receipt.problem.name.as_str().into()),
        ("cases", receipt.cases.into()),
        ("constraints", receipt.problem.constraints.len().into()),
        ("unread_constraints", texts(&receipt.unread_constraints)),
        ("folder", receipt.problem.folder.as_str().into()),
        ("starter", receipt.starter.as_str().into()),
        ("in_course", receipt.is_in_course.into()),
        ("generates", receipt.gap.is_none().into()),
        ("notes", Value::list(notes(receipt))),
    ])
}

/// `run` is the command that judges the starter.
pub fn terminal(receipt: &Receipt, run: &str, screen: Screen) -> String {
    let problem = &receipt.problem;
    let title =
        screen.paint(Ink::Bold, &name(problem.about.title.as_ref().unwrap_or(&problem.name)));
    let folder = name(&problem.folder);
    let mut lines = vec![match receipt.is_in_course {
        true => format!("The course already has {title} in {folder}, so only a starter is needed."),
        false => format!("{} {title} into {folder}", screen.paint(Ink::Good, "Imported")),
    }];
    let mut row = |label: &str, text: &str| {
        let label = screen.paint(Ink::Dim, &format!("{label:<12}"));
        lines
            .push(format!("  {label} {}", safe_lines(text).replace('\n', &format!("\n{:15}", ""))));
    };
    if !receipt.is_in_course {
        let signature = problem.shape.to_string();
        row("signature", if signature.is_empty() { "a stdin/stdout program" } else { &signature });
        row("cases", &receipt.cases.to_string());
        if !problem.constraints.is_empty() {
            let all = problem.constraints.len();
            row(
                "constraints",
                &format!("{} of {all} read", all - receipt.unread_constraints.len()),
            );
        }
    }
    let kept = if receipt.starter_existed { " (already there, and left as it is)" } else { "" };
    row("starter", &format!("{}{kept}", receipt.starter));
    let mut section = |ink, heading: &str, items: &[String]| {
        if !items.is_empty() {
            lines.push(format!("\n{}", screen.paint(ink, heading)));
            lines.extend(
                items.iter().map(|it| format!("  - {}", safe_lines(it).replace('\n', "\n    "))),
            );
        }
    };
    if !receipt.is_in_course {
        section(Ink::Bold, "Inferred", &notes(receipt));
        let unread = &receipt.unread_constraints;
        section(
            Ink::Warning,
            &format!("Could not read {}", count(unread.len(), "constraint")),
            unread,
        );
        lines.extend(hidden_tests(receipt).map(|advice| format!("\n{}", safe_lines(&advice))));
    }
    lines.push(format!("\nSolve it, then run: {}\n", screen.paint(Ink::Accent, &safe(run))));
    lines.join("\n")
}

fn notes(receipt: &Receipt) -> Vec<String> {
    let problem = &receipt.problem;
    let needs_checker = problem.compare == Compare::Checker && problem.checker.is_none();
    let advice = needs_checker.then(|| how_to_check(problem, receipt.language));
    receipt.notes.iter().cloned().chain(advice).collect()
}

fn how_to_check(problem: &Problem, language: Language) -> String {
    let (params, answer) = match &problem.shape {
        Shape::Function(function) => (
            function
                .params
                .iter()
                .map(|it| (it.name.as_str(), it.case_type().to_string()))
                .collect(),
            function.answer_type().map_or(String::new(), ToString::to_string),
        ),
        Shape::Class(_) => {
            return "An answer unlike the example's is `unchecked`. Where only one order is \
                    right, remove `compare` from problem.toml."
                .to_owned();
        }
        Shape::Program => (vec![("input", "String".to_owned())], "String".to_owned()),
    };
    let params = params.into_iter().chain([("output", answer.clone()), ("expected", answer)]);
    let header = match language {
        Language::Rust => {
            let params: Vec<String> = params.map(|(name, ty)| format!("{name}: {ty}")).collect();
            format!("fn check({}) -> Result<(), String>", params.join(", "))
        }
        Language::Python => {
            let names: Vec<&str> = params.map(|(name, _)| name).collect();
            format!("def check({}):  # return True, or the reason", names.join(", "))
        }
    };
    format!(
        "An answer unlike the example's is `unchecked` until you write {}/checker.{}:\n{header}",
        problem.folder,
        language.extension()
    )
}

fn hidden_tests(receipt: &Receipt) -> Option<String> {
    let comment = if receipt.language == Language::Rust { "//" } else { "#" };
    Some(match &receipt.gap {
        _ if receipt.problem.shape == Shape::Program => return None,
        None => format!(
            "For hidden tests, save a brute force or any accepted solution beside the starter,\n\
             with the line `{comment} @reference`."
        ),
        Some(_) if !receipt.unread_constraints.is_empty() => {
            "Only the examples are judged. For hidden tests, reword those lines in problem.toml\n\
             (as in `1 <= nums.length <= 100`), or write a generator."
                .to_owned()
        }
        Some(gap) => format!("Only the examples are judged: {gap}"),
    })
}
