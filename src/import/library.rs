//! A library's problem as a draft. Its solutions and tests are not part of that, and stay in the library.

use super::draft::{Draft, Example};
use super::{html, leetcode, program, tex};
use crate::catalog::library::{Contents, Rules, Statement, Tests, read_case};
use crate::catalog::text;
use crate::model::message::Message;
use crate::model::problem::{About, Site};
use crate::model::shape::Shape;
use crate::model::solution::Language;
use crate::model::sorting::Sorting;
use crate::model::value::Value;

/// `key` is the problem's name in its library, such as `boj/1654`.
pub fn draft(key: &str, contents: Contents) -> Result<Draft, Message> {
    let Contents { about, statements, solutions, tests, .. } = contents;
    if let Some(tests) = tests {
        return of_program(key, about, &statements, tests);
    }
    let source = |path: &std::path::PathBuf| {
        Some((Language::of_file(path.file_name()?.to_str()?)?, text::read(path).ok()?))
    };
    let code = Vec::from_iter(solutions.iter().filter_map(source));
    let read = |statement: &Statement| match statement {
        Statement::Page(path) => super::from_path(path),
        Statement::Question(html) => leetcode::with_solutions(html, &about, &code),
        Statement::Prose(_) => Err(say!("library.no-cases")),
    };
    // A question's own starter says more than somebody's solution.
    let mut statements = Vec::from_iter(&statements);
    statements.order_by_key(|it| !matches!(it, Statement::Page(_)));
    let mut drafts = statements.into_iter().map(read);
    let first = drafts.next().ok_or(say!("import.no-statement"))?;
    first.or_else(|cause| drafts.flatten().next().ok_or(cause))
}

fn of_program(
    key: &str,
    about: About,
    statements: &[Statement],
    tests: Tests,
) -> Result<Draft, Message> {
    let name = key.strip_prefix("kattis/").unwrap_or(key);
    let mut draft = Draft::new(name, Site::Other, Shape::Program);
    for case in &tests.samples {
        let (input, expected) = read_case(case)?;
        let name = format!("example {}", draft.examples.len() + 1);
        draft.examples.push(Example {
            name,
            input: vec![input.into()],
            expected: expected.map(Value::from),
        });
    }
    let Rules { compare, ignores_case, tolerance, time_limit, memory_megabytes, reads_nothing } =
        tests.rules;
    if reads_nothing {
        draft.examples.push(Example {
            name: "no input".into(),
            input: vec!["".into()],
            expected: None,
        });
    }
    program::tidy_examples(&mut draft);
    draft.statement = prose(statements);
    Ok(Draft { about, compare, ignores_case, tolerance, time_limit, memory_megabytes, ..draft })
}

/// As Markdown.
pub fn prose(statements: &[Statement]) -> Option<String> {
    statements.iter().find_map(|statement| match statement {
        Statement::Prose(text) if html::is_html(text) => {
            Some(html::markdown(&with_html_headings(text)))
        }
        Statement::Prose(text) => Some(tex::markdown(text)),
        _ => None,
    })
}

/// BaekjoonHub puts Markdown's headings between the site's HTML.
fn with_html_headings(text: &str) -> String {
    let line = |line: &str| match line.strip_prefix("### ") {
        Some(heading) => format!("<h2>{}</h2>\n", heading.trim()),
        None => format!("{line}\n"),
    };
    text.lines().map(line).collect()
}
