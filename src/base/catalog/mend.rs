//! Help for TOML that does not parse: repairs where there is one reading, advice where there is not.

use crate::model::message::Message;
use crate::model::notation::is_space;

/// The text with plain spaces, quotes and minus signs outside its strings and comments,
/// or `None` if it had no others. Lines keep their numbers.
pub fn typography(text: &str) -> Option<String> {
    if text.is_ascii() {
        return None;
    }
    let mut mended = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        match first {
            '#' | '"' | '\'' => {
                length = verbatim_length(rest);
                mended.push_str(&rest[..length]);
            }
            '“' | '”' | '‘' | '’' => {
                let double = matches!(first, '“' | '”');
                let (marks, plain) =
                    if double { (['“', '”'], '"') } else { (['‘', '’'], '\'') };
                let body = &rest[length..];
                match body.find([marks[0], marks[1], plain, '\n']) {
                    Some(end) if body[end..].starts_with(marks[1]) => {
                        mended.push_str(&format!("{plain}{}{plain}", &body[..end]));
                        length += end + marks[1].len_utf8();
                    }
                    _ => mended.push(first),
                }
            }
            '−' => mended.push('-'),
            _ if !first.is_ascii() && is_space(first) => mended.push(' '),
            _ => mended.push(first),
        }
        rest = &rest[length..];
    }
    (mended != text).then_some(mended)
}

/// The length of the comment or string that `text` starts with.
fn verbatim_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let quote = bytes[0];
    if quote == b'#' {
        return text.find('\n').unwrap_or(text.len());
    }
    let fence = &bytes[..if bytes.starts_with(&[quote; 3]) { 3 } else { 1 }];
    let mut at = fence.len();
    while at < bytes.len() {
        match bytes[at] {
            b'\\' if quote == b'"' => at += 2,
            b'\n' if fence.len() == 1 => return at,
            byte if byte == quote && fence.len() == 1 => return at + 1,
            // Up to two quotes before the closing three belong to the string.
            byte if byte == quote && bytes[at..].starts_with(fence) => {
                return at + bytes[at..].iter().take_while(|&&byte| byte == quote).count();
            }
            _ => at += 1,
        }
    }
    text.len()
}

/// The end of a message about a syntax error between `before` and `after` on its line.
pub fn advice(message: &str, before: &str, after: &str) -> Option<Message> {
    let starts = |words: &[&str]| words.iter().any(|word| after.starts_with(word));
    let has = |marks: &[char]| before.contains(marks) || after.contains(marks);
    Some(if message.contains("recurs") {
        say!("toml.too-deep")
    } else if before.starts_with("```") || starts(&["```"]) {
        say!("toml.fence")
    } else if starts(&["null", "None"]) {
        say!("toml.null")
    } else if starts(&["True", "False"]) {
        say!("toml.capital-boolean")
    } else if has(&['“', '”', '‘', '’']) {
        say!("toml.curly-quotes")
    } else if message.contains("escape") {
        say!("toml.backslash")
    } else if before.trim_start().starts_with(['<', '=']) || starts(&["<<<<<<<"]) {
        say!("toml.merge-conflict")
    } else if before.ends_with('"') && after.contains('"') {
        say!("toml.inner-quotes")
    } else if before.contains('=') && after.starts_with('=') {
        say!("toml.pasted-input")
    } else if message.contains("comma between array") {
        say!("toml.missing-comma")
    } else if message.contains("duplicate") {
        say!("toml.duplicate-key")
    } else {
        return None;
    })
}

#[cfg(test)]
mod tests {
    use super::typography;

    #[test]
    fn only_what_stands_outside_strings_is_mended() {
        let pasted = "a\u{a0}= [−1, “b\u{a0}c”] # it’s\nd = '''“e”\u{a0}''''\nf = \"\\\"−\"";
        let mended = "a = [-1, \"b\u{a0}c\"] # it’s\nd = '''“e”\u{a0}''''\nf = \"\\\"−\"";
        assert_eq!(typography(pasted).as_deref(), Some(mended));
        assert_eq!(typography(mended), None);
    }
}
