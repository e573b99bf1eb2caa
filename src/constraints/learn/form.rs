//! The form that all the examples of a text share, such as `7th Oct 2031` or `3+-4i`.

use crate::model::pattern::escaped;

const MOST_PARTS: usize = 12;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Number,
    Word,
    Mark(char),
}

/// A pattern with the same marks, numbers in the same ranges, and words that were seen in their place.
pub fn shared_by(texts: &[String]) -> Option<String> {
    let split: Vec<Vec<(Kind, &str)>> = texts.iter().map(|text| parts(text)).collect();
    let kinds = |parts: &[(Kind, &str)]| Vec::from_iter(parts.iter().map(|(kind, _)| *kind));
    let form = kinds(split.first()?);
    let is_shared =
        texts.iter().any(|text| *text != texts[0]) && split.iter().all(|it| kinds(it) == form);
    // Words alone are a sentence, which may have any number of them.
    let has_form = (2..=MOST_PARTS).contains(&form.len()) && form.contains(&Kind::Number);
    let piece = |(at, kind): (usize, &Kind)| {
        let mut seen = Vec::from_iter(split.iter().map(|parts| parts[at].1));
        seen.sort_unstable();
        seen.dedup();
        match kind {
            Kind::Number => range(&seen),
            Kind::Word if seen.len() > 1 => Some(format!("({})", seen.join("|"))),
            _ => Some(escaped(seen[0])),
        }
    };
    (is_shared && has_form).then(|| form.iter().enumerate().map(piece).collect())?
}

fn range(seen: &[&str]) -> Option<String> {
    let numbers: Vec<i64> = seen.iter().map(|it| it.parse().ok()).collect::<Option<_>>()?;
    let padded = seen.iter().find(|it| it.len() > 1 && it.starts_with('0'));
    let width = padded.map_or(0, |it| it.len());
    Some(format!("<{:0width$}..{}>", numbers.iter().min()?, numbers.iter().max()?))
}

fn parts(mut text: &str) -> Vec<(Kind, &str)> {
    let mut parts: Vec<(Kind, &str)> = Vec::new();
    while let Some(first) = text.chars().next() {
        let run = |from: usize, is_in: fn(&u8) -> bool| {
            from + text.bytes().skip(from).take_while(is_in).count()
        };
        let may_be_sign =
            first == '-' && parts.last().is_none_or(|(kind, _)| matches!(kind, Kind::Mark(_)));
        let (kind, length) = match run(usize::from(may_be_sign), u8::is_ascii_digit) {
            length if length > usize::from(may_be_sign) => (Kind::Number, length),
            _ if first.is_ascii_alphabetic() => (Kind::Word, run(0, u8::is_ascii_alphabetic)),
            _ => (Kind::Mark(first), first.len_utf8()),
        };
        parts.push((kind, &text[..length]));
        text = &text[length..];
    }
    parts
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_form_is_shared_only_where_every_text_has_it() {
        let shared = |texts: &[&str]| {
            super::shared_by(&Vec::from_iter(texts.iter().map(|it| it.to_string())))
        };
        assert_eq!(shared(&["07:-3 in", "21:40 out"]).unwrap(), "<07..21>:<-3..40> (in|out)");
        assert_eq!(shared(&["7:30", "7:30:15"]), None);
        assert_eq!(shared(&["red fox", "old dog"]), None);
    }
}
