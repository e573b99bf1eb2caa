//! The samples of a page, without the explanations and comments around them.

use super::sections::{Part, Section};
use crate::draft::{Draft, Example};
use crate::model::message::Message;
use crate::model::value::{Value, clip};
use crate::prose::clean;

/// `described` is the section that says what to print.
pub fn read(sections: &[Section], described: &str, draft: &mut Draft) -> Result<(), Message> {
    // SWEA shows a sample in a table, above the name of a file that holds all of it.
    let is_excerpt = sections.iter().flat_map(|it| &it.lines).any(|line| names_file(line))
        && sections.iter().any(|it| it.part == Part::SampleInput && it.heading == "입력");
    for (at, input) in sections.iter().enumerate().filter(|it| it.1.part == Part::SampleInput) {
        let number = draft.examples.len() + 1;
        let output = sections.get(at + 1).filter(|next| next.part == Part::SampleOutput);
        let output = output.ok_or(say!("pages.no-sample-output", number))?;
        let [input, mut expected] = [input, output].map(|section| match section.fenced() {
            Some(block) => block.join("\n"),
            None if is_excerpt => first_cell(&section.lines),
            None => trimmed(&section.lines).join("\n"),
        });
        if is_excerpt && [&input, &expected].iter().any(|it| is_cut_short(it)) {
            return Err(say!("pages.cut-short"));
        }
        let lines = trimmed(&output.lines);
        if let Some(end) =
            explanation(lines, described).filter(|_| output.fenced().is_none() && !is_excerpt)
        {
            expected = trimmed(&lines[..end]).join("\n");
            let line = clip(clean(lines[end]).trim(), 30);
            draft.notes.push(say!("pages.explanation", number, line));
        }
        let (name, expected) = (format!("example {number}"), Some(Value::Text(expected)));
        draft.examples.push(Example { name, input: vec![Value::Text(input)], expected });
    }
    Ok(())
}

/// Without the blank lines and Markdown's rules at its ends.
fn trimmed<'l, 't>(mut lines: &'l [&'t str]) -> &'l [&'t str] {
    loop {
        lines = match lines {
            [first, rest @ ..] if first.trim().is_empty() => rest,
            [rest @ .., last] if last.trim().is_empty() => rest,
            [rest @ .., "", "---" | "* * *"] => rest,
            _ => return lines,
        }
    }
}

fn names_file(line: &str) -> bool {
    line.trim().trim_end_matches("다운로드").trim_end().ends_with("put.txt")
}

/// A second cell holds comments.
fn first_cell(lines: &[&str]) -> String {
    let lines: Vec<&str> = lines.iter().copied().take_while(|line| !names_file(line)).collect();
    let text = lines.join("\n");
    let mut tabs = text.match_indices('\t').map(|(at, _)| at);
    let end = tabs.find(|at| text[*at..].trim_start().starts_with("//")).unwrap_or(text.len());
    text[..end].trim().lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

/// A map may end in dots too, but then its other rows are as long.
fn is_cut_short(sample: &str) -> bool {
    let mut lines = sample.lines().rev();
    let last = lines.next().unwrap_or_default();
    let is_row =
        lines.next().is_some_and(|before| before.len() == last.len() && !before.contains(' '));
    last.ends_with('…') || (last.replace(' ', "").ends_with("...") && !is_row)
}

/// The line at which prose starts. A copy marks no end of the output, so prose is told by its
/// looks: a sentence that the first line is not, in words that the statement does not ask for.
fn explanation(lines: &[&str], described: &str) -> Option<usize> {
    let words = |line: &str| -> Vec<String> {
        let words = line.split(|letter: char| !letter.is_alphabetic());
        words.filter(|word| word.len() > 1).map(str::to_owned).collect()
    };
    let is_prose = |at: usize| {
        let (line, count) = (lines[at], words(lines[at]).len());
        let is_sentence =
            line.trim_end().ends_with(['.', ':']) && (count > 1 || line.contains('='));
        // A copy breaks the line before each formula.
        let is_broken = line.ends_with(' ')
            && !lines[0].ends_with(' ')
            && line.starts_with(|first: char| first.is_alphabetic() || first == '(');
        is_sentence || is_broken || line.starts_with("![") || line.contains("Copyright")
    };
    let is_asked_for = |at: usize| {
        let words = words(lines[at]);
        let known = words.iter().all(|word| described.contains(word.as_str()));
        words.len() > 1 && known && described.contains(&words[..2].join(" "))
    };
    let is_set_apart = |at: usize| !is_prose(0) || lines[at - 1].trim().is_empty();
    (1..lines.len()).find(|at| is_prose(*at) && is_set_apart(*at) && !is_asked_for(*at))
}
