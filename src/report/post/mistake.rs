//! Why an attempt fails, for a reader who has neither the workspace nor a terminal.

use super::{Block, Prose, markdown};
use crate::model::problem::Problem;
use crate::model::result::{Failure, SolutionResult};
use crate::model::shape::Shape;
use crate::model::value::Value;
use crate::model::verdict::Verdict;
use crate::report::failure::{Sheet, reason};
use crate::report::screen::Screen;
use crate::report::terminal::smallest;
use crate::report::text::{fit, safe_lines};
use crate::wording::{Worded, phrase};

const SCREEN: Screen = Screen { width: 76, ..Screen::PLAIN };
const MOST_LINES: usize = 12;

pub fn describe(problem: &Problem, result: &SolutionResult) -> Vec<Block> {
    let verdict = result.verdict;
    let (mut blocks, why) = match smallest(&result.failures) {
        Some(failure) => (
            vec![
                Block::Paragraph(word!("post.fails-on", verdict)),
                Block::Preformatted(counterexample(problem, failure)),
            ],
            failure.message.as_ref().map(|it| reason(problem, failure.verdict, it)),
        ),
        None => (
            vec![Block::Paragraph(word!("post.fails", verdict))],
            result.message.as_ref().map(|message| message.worded()),
        ),
    };
    blocks.extend(why.map(|why| match why.contains('\n') {
        true => Block::Preformatted(why),
        false => with_code(&word!("post.why", why)),
    }));
    let hint = result.hint.as_ref().map(|hint| phrase(&problem.folder, hint));
    blocks.extend(hint.map(|hint| with_code(&word!("post.hint", hint))));
    blocks
}

/// The input and the two answers, with no marks, line numbers or paths.
fn counterexample(problem: &Problem, failure: &Failure) -> String {
    let mut sheet = Sheet::new(SCREEN);
    let mut row = |label: String, value: &Value| {
        let lines = match value {
            Value::Text(text) if problem.shape == Shape::Program => first_lines(text),
            _ => sheet.alone(problem, value),
        };
        sheet.row(&label, lines);
    };
    let mut input = Sheet::new(SCREEN);
    match &failure.input[..] {
        [text] if problem.shape == Shape::Program => row(word!("sheet.input"), text),
        values => input.input(problem, values),
    }
    let is_known = failure.verdict != Verdict::Disagree;
    let label = if is_known { word!("sheet.expected") } else { word!("sheet.other") };
    failure.expected.iter().for_each(|value| row(label.clone(), value));
    failure.actual.iter().for_each(|value| row(word!("sheet.actual"), value));
    let lines = input.text.lines().chain(sheet.text.lines());
    Vec::from_iter(lines.map(|line| line.strip_prefix("  ").unwrap_or(line))).join("\n")
}

fn first_lines(text: &str) -> Vec<String> {
    let lines = text.lines().take(MOST_LINES).map(|it| safe_lines(&fit(it, SCREEN.width)));
    let mut lines = Vec::from_iter(lines);
    lines.extend(text.lines().nth(MOST_LINES).map(|_| "…".to_owned()));
    lines.extend(lines.is_empty().then(|| word!("sheet.nothing")));
    lines
}

/// Plain text, but for the code between its backticks.
fn with_code(text: &str) -> Block {
    let is_paired = text.matches('`').count().is_multiple_of(2);
    let parts = text.split('`').enumerate().map(|(at, part)| match at % 2 {
        0 => markdown::literal(part),
        _ => format!("`{part}`"),
    });
    let text = if is_paired { parts.collect() } else { markdown::literal(text) };
    Block::Prose(Prose { text, ..Prose::default() })
}
