//! What an import wrote, inferred and could not read.

use super::screen::{Ink, Screen};
use super::text::{name, pad, safe, safe_lines};
use crate::model::message::Message;
use crate::model::problem::Compare;
use crate::model::receipt::Receipt;
use crate::model::shape::Shape;
use crate::model::value::Value;
use crate::wording::{Worded, term};

pub fn json(receipt: &Receipt) -> Value {
    let texts = |texts: &[String]| Value::list(texts.iter().map(String::as_str));
    Value::record([
        ("type", "import".into()),
        ("problem", receipt.problem.name.as_str().into()),
        ("cases", receipt.cases.into()),
        ("constraints", receipt.problem.constraints.len().into()),
        ("unread_constraints", texts(&receipt.unread_constraints)),
        ("layout", texts(&layout(receipt))),
        ("folder", receipt.problem.folder.as_str().into()),
        ("starter", receipt.starter.as_str().into()),
        ("in_course", (receipt.was_there && !receipt.is_imported()).into()),
        ("generates", receipt.gap.is_none().into()),
        ("notes", texts(&notes(receipt))),
    ])
}

/// `run` is the command that judges the starter.
pub fn terminal(receipt: &Receipt, run: &str, screen: Screen) -> String {
    let problem = &receipt.problem;
    let title =
        screen.paint(Ink::Bold, &name(problem.about.title.as_ref().unwrap_or(&problem.name)));
    let folder = name(&problem.folder);
    let mut lines = vec![match receipt.was_there {
        true if receipt.is_imported() => word!("imported.from-library", title, folder),
        true => word!("imported.in-course", title, folder),
        false => word!(
            "imported.into",
            done = screen.paint(Ink::Good, &word!("imported.done")),
            title,
            folder
        ),
    }];
    let mut row = |label: String, text: &str| {
        let label = screen.paint(Ink::Dim, &pad(&label, 12));
        lines
            .push(format!("  {label} {}", safe_lines(text).replace('\n', &format!("\n{:15}", ""))));
    };
    if !receipt.was_there {
        let signature = problem.shape.to_string();
        let signature = if signature.is_empty() { word!("imported.program") } else { signature };
        row(word!("imported.signature"), &signature);
        if !problem.layout.is_empty() {
            row(word!("imported.layout"), &layout(receipt).join("\n"));
        }
        row(word!("imported.cases"), &receipt.cases.to_string());
        if !problem.constraints.is_empty() {
            let all = problem.constraints.len();
            row(
                word!("imported.constraints"),
                &word!("imported.read", read = all - receipt.unread_constraints.len(), all),
            );
        }
    }
    let id = &receipt.starter;
    row(
        word!("imported.starter"),
        &if receipt.starter_existed { word!("imported.kept", id) } else { id.clone() },
    );
    let mut section = |ink, heading: &str, items: &[String]| {
        if !items.is_empty() {
            lines.push(format!("\n{}", screen.paint(ink, heading)));
            lines.extend(
                items.iter().map(|it| format!("  - {}", safe_lines(it).replace('\n', "\n    "))),
            );
        }
    };
    if !receipt.was_there {
        section(Ink::Bold, &word!("imported.inferred"), &notes(receipt));
        let unread = &Vec::from_iter(receipt.unread_constraints.iter().map(|it| term(it)));
        section(Ink::Warning, &word!("imported.unread", count = unread.len()), unread);
        lines.push(format!("\n{}", safe_lines(&hidden_tests(receipt).worded())));
    }
    lines.push(format!(
        "\n{}\n",
        word!("imported.solve-it", command = screen.paint(Ink::Accent, &safe(run)))
    ));
    lines.join("\n")
}

fn layout(receipt: &Receipt) -> Vec<String> {
    receipt.problem.layout.iter().map(|line| line.text.clone()).collect()
}

fn notes(receipt: &Receipt) -> Vec<String> {
    let problem = &receipt.problem;
    let needs_checker = problem.compare == Compare::Checker && problem.checker.is_none();
    let advice = needs_checker.then(|| say!("import.write-a-checker", problem = problem.name));
    receipt.notes.iter().chain(&advice).map(Message::worded).collect()
}

fn hidden_tests(receipt: &Receipt) -> Message {
    match &receipt.gap {
        _ if receipt.problem.shape == Shape::Program && receipt.problem.layout.is_empty() => {
            say!("layout.none-found")
        }
        None if receipt.has_reference => say!("import.has-hidden-tests"),
        None => say!("import.save-a-reference", comment = receipt.language.syntax.line_comment),
        Some(_) if !receipt.unread_constraints.is_empty() => say!("import.reword-constraints"),
        Some(gap) => say!("import.only-doubts", gap),
    }
}

pub fn of_package(problem: &str, folder: &str, starter: &str) -> Value {
    let fields =
        [("type", "import"), ("problem", problem), ("folder", folder), ("starter", starter)];
    Value::record(fields.map(|(key, text)| (key, text.into())))
}
