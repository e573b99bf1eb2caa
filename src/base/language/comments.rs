//! Translates the comments of a problem's own code: a starter's prose, an idea, a `@hint`.

use super::Syntax;
use crate::wording;

/// In characters. A Korean one takes two columns.
const LINE_LENGTH: usize = 56;

/// `code` with each comment that the problem in `folder` has words for.
pub fn comments(folder: &str, syntax: &Syntax, code: &str) -> String {
    translated(syntax, code, |text| wording::translated(folder, text))
}

fn translated(syntax: &Syntax, code: &str, translate: impl Fn(&str) -> Option<String>) -> String {
    let lines = Vec::from_iter(code.split_inclusive('\n').map(|line| (line, split(syntax, line))));
    let mut result = String::new();
    // A sentence may run over the lines that start alike.
    for run in lines.chunk_by(|(_, a), (_, b)| a.0 == b.0 && !a.1.is_empty() && !b.1.is_empty()) {
        let lead = run[0].1.0;
        let whole = Vec::from_iter(run.iter().map(|(_, (_, prose))| *prose)).join(" ");
        let is_alone = lead.trim_start().starts_with(syntax.line_comment) && !whole.is_empty();
        match is_alone.then(|| translate(&whole)).flatten() {
            Some(text) => result.extend(wrapped(&text).iter().map(|it| format!("{lead}{it}\n"))),
            None => result.extend(run.iter().map(|(line, (lead, prose))| {
                let text = (!prose.is_empty()).then(|| translate(prose)).flatten();
                let rest = &line[lead.len() + prose.len()..];
                text.map_or(line.to_string(), |text| format!("{lead}{text}{rest}"))
            })),
        }
    }
    result
}

/// What leads up to a line's prose, and that prose. Of the tags, only `@hint` has any.
fn split<'l>(syntax: &Syntax, line: &'l str) -> (&'l str, &'l str) {
    let in_block = line.trim_start().starts_with(['*', '/']).then_some(0);
    let Some(start) = in_block.or(line.find(syntax.line_comment)) else { return ("", "") };
    let comment = syntax.uncommented(&line[start..]);
    let prose = comment.strip_prefix("@hint").map_or(comment, str::trim_start);
    match line.rfind(prose) {
        Some(at) if !prose.is_empty() && !prose.starts_with('@') => (&line[..at], prose),
        _ => ("", ""),
    }
}

fn wrapped(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(last) if last.chars().count() + word.chars().count() < LINE_LENGTH => {
                *last += &format!(" {word}");
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::solution::Language;

    #[test]
    fn only_known_comments_change() {
        let words =
            [("One idea on two lines.", "생각"), ("Look again.", "다시"), ("Mine.", "내 것")];
        let translate = |text: &str| words.iter().find(|it| it.0 == text).map(|it| it.1.to_owned());
        let code = "// One idea on\n// two lines.\n// @time O(n)\n// @hint Look\n// @hint again.\n\
                    /**\n * Mine.\n */\nf(); // Mine.\n// Unknown.\n// Mine.\nMine.";
        assert_eq!(
            translated(&Language::default().syntax, code, translate),
            "// 생각\n// @time O(n)\n// @hint 다시\n/**\n * 내 것\n */\nf(); // 내 것\n// Unknown.\n// 내 것\nMine."
        );
    }
}
