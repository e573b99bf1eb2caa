//! A doubt as a question to the learner, with the commands that answer it.

use super::failure::Sheet;
use super::screen::Screen;
use super::text::name;
use crate::model::fault::Grounds;
use crate::model::result::{Doubt, SolutionResult};

/// How a learner types the command with these arguments.
pub type CommandLine<'a> = &'a dyn Fn(&[&str]) -> String;

/// So many words of a sentence name it in a command, if no other starts with them.
const NAMING_WORDS: usize = 4;

/// `allow` holds the arguments that make the input a case.
pub fn question(
    result: &SolutionResult,
    allow: &[&str],
    command: CommandLine,
    screen: Screen,
) -> Option<Sheet> {
    let (problem, Doubt { failure, grounds }) =
        result.problem.as_ref().zip(result.doubts.first())?;
    let Grounds { unread, guessed, gap } = grounds;
    let mut sheet = Sheet::new(screen);
    sheet.failure(problem, failure);
    let file = format!("{}/problem.toml", problem.folder);
    let unread_part =
        (!unread.is_empty()).then(|| say!("doubt.unread", count = unread.len(), unread));
    let guessed_part = match guessed.is_empty() {
        true => unread.is_empty().then(|| say!("doubt.maybe-not", gap)),
        false => Some(say!("doubt.guessed", guessed, file)),
    };
    sheet.finding(
        &word!("sheet.question"),
        Some(&say!("doubt.question", unread = unread_part, guessed = guessed_part)),
    );
    sheet.finding(&word!("sheet.if-so"), Some(&say!("doubt.if-allowed")));
    sheet.row("", [name(&command(allow))]);
    if !unread.is_empty() {
        sheet.finding("", Some(&say!("doubt.if-idle", count = unread.len())));
        let all: Vec<&str> = problem.constraints.iter().map(|it| it.text.as_str()).collect();
        let ignore =
            |text: &String| name(&command(&["ignore", &problem.name, opening(text, &all)]));
        sheet.row("", unread.iter().map(ignore));
    }
    sheet.finding(&word!("sheet.if-not"), Some(&say!("doubt.if-not")));
    sheet.row("", [name(&command(&["generator", &problem.name]))]);
    Some(sheet)
}

/// The shortest start of `text` that no other sentence holds.
fn opening<'t>(text: &'t str, all: &[&str]) -> &'t str {
    let mut starts = text.match_indices(' ').skip(NAMING_WORDS - 1).map(|(end, _)| &text[..end]);
    starts
        .find(|start| all.iter().filter(|other| other.contains(start)).count() == 1)
        .unwrap_or(text)
}
