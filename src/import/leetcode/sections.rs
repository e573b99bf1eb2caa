//! Splits a statement's lines into its body, its examples and its list of constraints.

use crate::prose::{squeeze, unmarked};

#[derive(Debug, Default)]
pub struct Sections {
    /// What comes before the examples, and any note after the constraints.
    pub body: String,
    pub examples: Vec<ExampleText>,
    pub constraints: Vec<String>,
}

#[derive(Debug, Default)]
pub struct ExampleText {
    pub input: String,
    /// With the explanation, which may follow without a label.
    pub output: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Body,
    Input,
    Output,
    Constraints,
    Notes,
    FollowUp,
}

/// What the site shows below a statement.
const PAGE_FOOT: &str = "Seen this question in a real interview before|Accepted|Acceptance Rate|Topics|\
                         Companies|Similar Questions|Discussion|Copyright|Hint 1|Submissions";

pub fn split(text: &str) -> Sections {
    let mut sections = Sections::default();
    let mut part = Part::Body;
    for line in without_page_foot(text).lines() {
        let mut rest = line;
        let line = unmarked(line);
        let in_examples = matches!(part, Part::Body | Part::Input | Part::Output);
        if let Some(after) = labelled(line, "Input|输入").filter(|_| in_examples) {
            sections.examples.push(ExampleText::default());
            (part, rest) = (Part::Input, after);
        } else if let Some(after) = labelled(line, "Output|输出").filter(|_| part == Part::Input)
        {
            (part, rest) = (Part::Output, after);
        } else if let Some(after) = labelled(line, "Constraints|Constraint|提示|限制") {
            (part, rest) = (Part::Constraints, after);
        } else if part != Part::Body && is_follow_up(line) {
            part = Part::FollowUp;
        } else if let Some(after) = labelled(line, "Note|Notes").filter(|_| part != Part::Body) {
            // Older statements list their constraints under this label.
            let heads_list = after.trim().is_empty() && sections.constraints.is_empty();
            if heads_list || part == Part::Constraints {
                (part, rest) = (if heads_list { Part::Constraints } else { Part::Notes }, after);
            }
        }
        if part == Part::Input
            && let Some((input, output)) = rest.split_once("Output:")
            && let Some(example) = sections.examples.last_mut()
        {
            example.input += input;
            (part, rest) = (Part::Output, output);
        }
        match (part, sections.examples.last_mut()) {
            (Part::Body | Part::Notes, _) => sections.body.extend([rest, "\n"]),
            (Part::Input, Some(example)) => example.input.extend([rest, "\n"]),
            (Part::Output, Some(example)) => example.output.extend([rest, "\n"]),
            (Part::Constraints, _) if !unmarked(rest).is_empty() => {
                sections.constraints.push(squeeze_outside_quotes(unmarked(rest)));
            }
            _ => {}
        }
    }
    sections
}

/// The text without what a copy of the whole page brings after the statement.
pub fn without_page_foot(text: &str) -> &str {
    let (mut end, mut past_examples) = (0, false);
    for line in text.split_inclusive('\n') {
        let words = unmarked(line);
        let is_foot = |start: &str| {
            let rest = words.strip_prefix(start);
            rest.is_some_and(|rest| !rest.trim_start().starts_with(char::is_lowercase))
        };
        if past_examples && PAGE_FOOT.split('|').any(is_foot) {
            break;
        }
        past_examples |= labelled(words, "Output").is_some();
        end += line.len();
    }
    &text[..end]
}

/// What follows one of `labels`, where it has a colon or is all that the line holds.
fn labelled<'a>(line: &'a str, labels: &str) -> Option<&'a str> {
    labels.split('|').find_map(|label| {
        let rest = line.strip_prefix(label)?.trim_start_matches(|c: char| c.is_ascii_digit());
        let rest = rest.trim_start();
        rest.strip_prefix([':', '：'])
            .or((rest.is_empty() || rest.starts_with('[')).then_some(rest))
    })
}

fn is_follow_up(line: &str) -> bool {
    let start: String = line.chars().take(10).collect::<String>().to_lowercase();
    ["follow up", "follow-up", "followup", "进阶"].iter().any(|label| start.starts_with(label))
}

fn squeeze_outside_quotes(line: &str) -> String {
    if line.contains(['"', '\'']) { line.to_owned() } else { squeeze(line) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_layouts_and_a_class_are_split() {
        let sections = split(
            "Count.\nExample 1:\nInput: a = 1\nOutput: 2\nExample 2:\n\nInput: a = 3\n\nOutput: 4\n\
             Input\n[\"Jar\"]\n[[]]\nOutput\n[null]\nConstraints:\n\n- 1 <=  a\nNote: It is odd.\n\
             Follow-up: Faster?\nAccepted\n1,234\n",
        );
        let inputs: Vec<&str> = sections.examples.iter().map(|it| it.input.trim()).collect();
        assert_eq!(inputs, ["a = 1", "a = 3", "[\"Jar\"]\n[[]]"]);
        assert_eq!(sections.constraints, ["1 <= a"]);
        assert_eq!(sections.body, "Count.\nExample 1:\n It is odd.\n");
    }
}
