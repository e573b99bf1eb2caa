//! Compares what programs print.

use super::{close, round};
use crate::model::message::Message;
use crate::model::problem::{Compare, Problem, Spacing};
use crate::model::value::{Value, clip};
use std::ops::Range;

#[derive(Clone, Copy)]
pub struct OutputRule {
    pub spacing: Spacing,
    pub ignore_case: bool,
    pub tolerance: Option<f64>,
}

/// The first piece, a token or a line, at which two outputs part.
struct Mismatch<'a> {
    index: usize,
    expected: Option<&'a str>,
    actual: Option<&'a str>,
}

impl OutputRule {
    pub fn new(compare: Compare, tolerance: Option<f64>) -> OutputRule {
        let ignore_case = matches!(compare, Compare::AnyCase(_));
        OutputRule { spacing: compare.spacing(), ignore_case, tolerance }
    }

    pub fn of(problem: &Problem) -> OutputRule {
        OutputRule::new(problem.compare, problem.tolerance)
    }

    pub fn same(self, expected: &str, actual: &str) -> bool {
        // Most right answers differ, if at all, in the last line feed.
        (self.spacing != Spacing::Exact && expected.trim_ascii_end() == actual.trim_ascii_end())
            || self.difference(expected, actual).is_none()
    }

    pub fn explain(self, expected: &str, actual: &str) -> Option<Message> {
        let Mismatch { index, expected: wanted, actual: got } =
            self.difference(expected, actual)?;
        let unit = if self.by_line() { say!("compare.line") } else { say!("compare.token") };
        let number = index + 1;
        let quote = |piece: &str| Value::from(clip(piece, 60)).to_string();
        Some(match (wanted.map(quote), got.map(quote)) {
            _ if actual.is_empty() => say!("compare.printed-nothing"),
            (Some(wanted), Some(quoted)) if self.by_line() => {
                say!("compare.line-differs", number, wanted, quoted)
            }
            (Some(wanted), Some(quoted)) => {
                let start = got.map_or(0, |got| range_in(actual, got).start);
                say!(
                    "compare.token-differs",
                    number,
                    line = actual[..start].split('\n').count(),
                    wanted,
                    quoted
                )
            }
            (Some(wanted), None) if wanted == "\"\"" => {
                say!("compare.no-last-line-feed")
            }
            (Some(wanted), None) => {
                say!("compare.ends-too-soon", unit, number, wanted)
            }
            (None, got) => say!("compare.goes-on", unit, number, got = got.unwrap_or_default()),
        })
    }

    pub fn canonical(self, text: &str) -> String {
        let spell = |token: &str| match (self.tolerance, number(token)) {
            (Some(tolerance), Some(number)) if !is_whole(token) => {
                round(number, tolerance).to_string()
            }
            _ if self.ignore_case => lower_case(token).collect(),
            _ => token.to_owned(),
        };
        let piece = |piece: &str| tokens_of(piece).map(spell).collect::<String>();
        self.pieces(text).map(piece).collect::<Vec<_>>().join("\n")
    }

    /// Where the words of a text are, and each whitespace character that matters.
    pub fn tokens(self, text: &str) -> Vec<Range<usize>> {
        let (mut tokens, mut line_feed) = (Vec::new(), None);
        for piece in self.pieces(text) {
            tokens.extend(line_feed.take());
            tokens.extend(tokens_of(piece).map(|token| range_in(text, token)));
            if self.by_line() {
                let end = range_in(text, piece).end;
                line_feed = text[end..].find('\n').map(|gap| end + gap..end + gap + 1);
            }
        }
        tokens
    }

    pub fn same_token(self, expected: &str, actual: &str) -> bool {
        let is_close = |tolerance| match (number(expected), number(actual)) {
            _ if is_whole(expected) && is_whole(actual) => false,
            (Some(expected), Some(actual)) => close(expected, actual, tolerance),
            _ => false,
        };
        expected == actual
            || (self.ignore_case && lower_case(expected).eq(lower_case(actual)))
            || self.tolerance.is_some_and(is_close)
    }

    pub fn same_letter(self, expected: char, actual: char) -> bool {
        expected == actual
            || (self.ignore_case && expected.to_lowercase().eq(actual.to_lowercase()))
    }

    fn by_line(self) -> bool {
        self.spacing != Spacing::Tokens
    }

    fn pieces<'a>(self, text: &'a str) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        match self.spacing {
            // On Windows a right program ends its lines with CRLF.
            Spacing::Exact => Box::new(text.split('\n').map(|l| l.strip_suffix('\r').unwrap_or(l))),
            Spacing::Lines => Box::new(text.trim_ascii_end().lines().map(str::trim_ascii_end)),
            Spacing::Tokens => Box::new(text.split_ascii_whitespace()),
        }
    }

    fn difference<'a>(self, expected: &'a str, actual: &'a str) -> Option<Mismatch<'a>> {
        let (mut wanted, mut got) = (self.pieces(expected), self.pieces(actual));
        let mut index = 0;
        loop {
            match (wanted.next(), got.next()) {
                (None, None) => return None,
                (Some(e), Some(a)) if e == a || self.same_piece(e, a) => index += 1,
                (expected, actual) => return Some(Mismatch { index, expected, actual }),
            }
        }
    }

    fn same_piece(self, expected: &str, actual: &str) -> bool {
        let mut got = tokens_of(actual);
        tokens_of(expected).all(|e| got.next().is_some_and(|a| self.same_token(e, a)))
            && got.next().is_none()
    }
}

/// The words of a piece, and each whitespace character between them.
fn tokens_of(mut piece: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let word = piece.bytes().position(|byte| byte.is_ascii_whitespace());
        let token;
        (token, piece) = piece.split_at_checked(word.unwrap_or(piece.len()).max(1))?;
        Some(token)
    })
}

/// `part` is a slice of `text`.
fn range_in(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr() as usize - text.as_ptr() as usize;
    start..start + part.len()
}

fn lower_case(token: &str) -> impl Iterator<Item = char> {
    token.chars().flat_map(char::to_lowercase)
}

fn number(token: &str) -> Option<f64> {
    token.parse().ok().filter(|number: &f64| number.is_finite())
}

/// Whether a number is written with neither a point nor an exponent.
fn is_whole(number: &str) -> bool {
    !number.contains(['.', 'e', 'E'])
}
