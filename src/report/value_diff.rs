//! Where a function's answer differs from the expected one.

use super::marks::{self, Difference, Piece, WINDOW};
use super::screen::{Ink, Screen};
use super::text::{fit, grouped, safe};
pub use crate::compare::same_in_order as same;
use crate::model::message::Message;
use crate::model::value::Value;
use crate::wording::Worded;

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Open,
    Comma,
    Close,
    OpenQuote,
    Letter(char),
    CloseQuote,
    Plain(&'a Value),
}

pub fn compare(
    [expected, actual]: [&Value; 2],
    tolerance: Option<f64>,
    columns: usize,
    screen: Screen,
) -> Difference {
    let sides = [tokens(expected), tokens(actual)];
    let same = |old: &Token, new: &Token| match (old, new) {
        (Token::Plain(old), Token::Plain(new)) => same(old, new, tolerance),
        _ => old == new,
    };
    let first = sides[0].iter().zip(&sides[1]).take_while(|(old, new)| same(old, new)).count();
    let rest = sides.each_ref().map(|side| &side[first..side.len().min(first + WINDOW)]);
    let keys = rest.map(|side| side.iter().map(|token| spell(*token, false)).collect::<Vec<_>>());
    let marked =
        marks::differing([&keys[0], &keys[1]], |old, new| same(&rest[0][old], &rest[1][new]));

    let solid = |token: &&Token| !matches!(token, Token::Letter(letter) if letter.is_whitespace());
    let only_whitespace =
        expected != actual && sides[0].iter().filter(solid).eq(sides[1].iter().filter(solid));
    // Marks on two lone numbers would say nothing.
    let is_lone = sides.iter().all(|side| side.len() == 1);
    let start = first.saturating_sub(WINDOW);
    let show = |side: usize, ink: Ink| {
        let shown = sides[side][start..first + rest[side].len()].iter().zip(start..);
        let pieces = shown.map(|(token, at)| {
            let marked = at >= first && marked[side][at - first] && (screen.color || !is_lone);
            Piece { text: spell(*token, marked || only_whitespace), marked }
        });
        marks::render(&marks::cut(pieces.collect(), first - start, columns), ink, screen)
    };

    let mut notes = Vec::new();
    if sides.iter().any(|side| side.len() > 16) {
        notes.extend(place(&sides, first));
        notes.extend(lengths(expected, actual));
    }
    if only_whitespace {
        notes.push(say!("report.only-whitespace"));
    }
    Difference { expected: show(0, Ink::GoodMark), actual: show(1, Ink::BadMark), notes }
}

/// A value on its own. One that is cut says how long it is.
pub fn brief(value: &Value, columns: usize) -> String {
    let head = match value {
        Value::List(items) if items.len() > columns => Value::list(items[..columns].to_vec()),
        Value::Text(text) => Value::Text(text.chars().take(columns).collect()),
        _ => value.clone(),
    };
    let text = fit(&safe(&fit(&head.to_string(), columns + 1)), columns);
    match length(value) {
        Some((_, length)) if text.ends_with('…') => format!("{text} ({})", length.worded()),
        _ => text,
    }
}

fn length(value: &Value) -> Option<(usize, Message)> {
    match value {
        Value::List(items) => Some((items.len(), say!("sheet.items", count = items.len()))),
        Value::Text(text) => {
            let count = text.chars().count();
            Some((count, say!("sheet.characters", count)))
        }
        _ => None,
    }
}

fn lengths(expected: &Value, actual: &Value) -> Option<Message> {
    let ((count, wanted), (got, other)) = (length(expected)?, length(actual)?);
    (count != got && wanted.kind() == other.kind())
        .then(|| say!("report.lengths", wanted, got = grouped(got as u64)))
}

/// The index of the token at `first`, such as `[2][0]`.
fn place(sides: &[Vec<Token>; 2], first: usize) -> Option<Message> {
    let mut path: Vec<usize> = Vec::new();
    // Where one list ends and the other goes on, the difference is the next item.
    let comma = sides.iter().find_map(|side| side.get(first).filter(|next| **next == Token::Comma));
    for token in sides[0][..first].iter().chain(comma) {
        match token {
            Token::Open | Token::OpenQuote => path.push(0),
            Token::Close | Token::CloseQuote => drop(path.pop()),
            Token::Comma | Token::Letter(_) => *path.last_mut()? += 1,
            Token::Plain(_) => {}
        }
    }
    let indexes: String = path.iter().map(|index| format!("[{index}]")).collect();
    (!path.is_empty()).then(|| say!("report.first-index", indexes))
}

fn tokens(value: &Value) -> Vec<Token<'_>> {
    fn push<'a>(value: &'a Value, out: &mut Vec<Token<'a>>) {
        match value {
            Value::List(items) => {
                out.push(Token::Open);
                for item in items {
                    push(item, out);
                    out.push(Token::Comma);
                }
                out.pop_if(|last| *last == Token::Comma);
                out.push(Token::Close);
            }
            Value::Text(text) => {
                out.push(Token::OpenQuote);
                out.extend(text.chars().map(Token::Letter));
                out.push(Token::CloseQuote);
            }
            _ => out.push(Token::Plain(value)),
        }
    }
    let mut out = Vec::new();
    push(value, &mut out);
    out
}

fn spell(token: Token, show_spaces: bool) -> String {
    match token {
        Token::Open => "[".to_owned(),
        Token::Comma => ",".to_owned(),
        Token::Close => "]".to_owned(),
        Token::OpenQuote | Token::CloseQuote => "\"".to_owned(),
        Token::Letter(letter @ ('"' | '\\')) => format!("\\{letter}"),
        Token::Letter(' ') if !show_spaces => " ".to_owned(),
        Token::Letter(letter) => marks::visible(letter),
        Token::Plain(value) => fit(&safe(&value.to_string()), 60),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::notation::parse;

    fn diff(expected: &str, actual: &str) -> Difference {
        let values = [expected, actual].map(|text| parse(text).unwrap());
        compare(values.each_ref(), Some(1e-5), 40, Screen::PLAIN)
    }

    #[test]
    fn a_dropped_item_is_the_only_mark() {
        let difference = diff("[1,2,3,4,5]", "[1,3,4,5]");
        assert_eq!(difference.expected, ["[1,2,3,4,5]", "   ^^"]);
        assert_eq!(difference.actual, ["[1,3,4,5]"]);
    }

    #[test]
    fn floats_within_the_tolerance_are_not_marked() {
        assert_eq!(diff("[0.5,2.0]", "[0.5000001,3.0]").actual[1], "           ^^^");
    }

    #[test]
    fn carets_line_up_under_korean() {
        assert_eq!(diff("\"방문 길이\"", "\"방문 거리\"").actual[1], "      ^^^^");
    }

    #[test]
    fn a_list_that_stops_short_differs_at_its_end() {
        let notes = diff("[[1,2,3],[4,5,6,7,8,9]]", "[[1,2,3],[4,5]]").notes;
        assert_eq!(notes, [say!("report.first-index", indexes = "[1][2]")]);
    }

    #[test]
    fn whitespace_is_spelt_out() {
        let difference = diff("\"a b\"", "\"a\u{a0}b \"");
        assert_eq!(difference.actual[0], r#""a\u{a0}b·""#);
        assert_eq!(difference.notes, [say!("report.only-whitespace")]);
    }
}
