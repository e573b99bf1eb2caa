//! The `@tags` in a source file's comments.

use crate::language::Lexeme;
use crate::model::fault::{Fault, Place};
use crate::model::message::Message;
use crate::model::names::{fold, nearest_hint};
use crate::model::solution::{Source, Tags};
use crate::model::value::clip;
use crate::model::verdict::Verdict;

const NAMES: [&str; 6] = ["expect", "hint", "time", "space", "reference", "standard"];

pub fn read(source: &Source) -> Result<Tags, Fault> {
    let (mut tags, syntax, text) = (Tags::default(), &source.language.syntax, &source.text);
    // Tags are mostly at the top, and the rest of the file need not be read.
    let (Some(last), mut offset) = (text.rfind('@'), 0) else { return Ok(tags) };
    for (class, piece) in syntax.pieces(text) {
        for line in piece.split_inclusive('\n') {
            // A comment's own marker counts in a docstring too.
            if class == Lexeme::Comment
                || class == Lexeme::Text && line.trim_start().starts_with(syntax.line_comment)
            {
                let place = || Place {
                    file: source.id.clone(),
                    line: Some(text[..offset].matches('\n').count() + 1),
                };
                read_line(syntax.uncommented(line), &mut tags)
                    .map_err(|cause| place().fault(cause))?;
            }
            offset += line.len();
        }
        if offset > last {
            break;
        }
    }
    Ok(tags)
}

fn read_line(mut rest: &str, tags: &mut Tags) -> Result<(), Message> {
    while let Some((name, after)) = split_tag(rest) {
        // A hint is prose, so it takes the rest of its line.
        let mut marks = after.match_indices('@').map(|(at, _)| at);
        let next = marks.find(|&at| name != "hint" && split_tag(&after[at..]).is_some());
        let value;
        (value, rest) = after.split_at(next.unwrap_or(after.len()));
        set(tags, name, value.trim())?;
    }
    Ok(())
}

/// The known tag that `text` starts with, and what follows it.
fn split_tag(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('@')?;
    let end = text.find(|c: char| c.is_whitespace() || c == ':').unwrap_or(text.len());
    let (name, after) = text.split_at(end);
    NAMES.contains(&name).then(|| (name, after.trim_start().trim_start_matches(':')))
}

fn set(tags: &mut Tags, name: &str, value: &str) -> Result<(), Message> {
    match name {
        "expect" => tags.expect = Some(verdict(value)?),
        // File headers use these two names as well, for a date and for a link.
        "time" if value.starts_with(|c: char| c.is_ascii_digit()) => {}
        "reference" => tags.reference |= !value.contains("://"),
        "standard" => tags.standard = true,
        _ if value.is_empty() => {}
        "time" => tags.time = Some(value.to_owned()),
        "space" => tags.space = Some(value.to_owned()),
        _ => {
            let earlier = tags.hint.take().map(|hint| hint + " ").unwrap_or_default();
            tags.hint = Some(earlier + value);
        }
    }
    Ok(())
}

fn verdict(value: &str) -> Result<Verdict, Message> {
    let word =
        value.split_whitespace().next().unwrap_or_default().trim_end_matches([',', '.', ':']);
    Verdict::named(&fold(word)).ok_or_else(|| {
        let hint = nearest_hint(value, &Verdict::NAMES.map(|(_, name)| name));
        say!("file.no-such-verdict", value = clip(value, 40), hint)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wording::Worded;

    fn tags(key: &str, text: &str) -> Result<Tags, Fault> {
        let language = crate::model::solution::Language::named(key).unwrap();
        read(&Source {
            id: "a".into(),
            language,
            text: text.into(),
            helpers: Vec::new(),
            lent: None,
        })
    }

    #[test]
    fn tags_are_read_from_any_comment() {
        let text = "//! @time O(n) @space O(1)\n/* @expect Time_Limit */\n\
                    fn f() {} // @reference\n// @hint Mind @time\n/// @hint: and space.";
        let tags = tags("rust", text).unwrap();
        assert_eq!((tags.time.as_deref(), tags.space.as_deref()), (Some("O(n)"), Some("O(1)")));
        assert_eq!((tags.expect, tags.reference), (Some(Verdict::TimeLimit), true));
        assert_eq!(tags.hint.as_deref(), Some("Mind @time and space."));
    }

    #[test]
    fn what_only_looks_like_a_tag_is_ignored() {
        let text = "@reference\n# @cache\n# @time : 2020/1/2\n# @reference https://example.com\n\
                    s = '# @expect nothing'\n# write to me@expect now\n# @expected 3";
        let tags = tags("python", text).unwrap();
        assert!(tags.expect.is_none() && tags.time.is_none() && !tags.reference, "{tags:?}");
    }

    #[test]
    fn a_misspelt_verdict_is_located() {
        let fault = Message::from(tags("python", "\n# @expect wrong answer").unwrap_err()).worded();
        assert!(fault.starts_with("a:2:") && fault.contains("`wrong-answer`?"), "{fault}");
    }
}
