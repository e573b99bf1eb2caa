//! The parts of a layout that can be told without knowing its names.

use super::tokens::{Token, eat};
use super::{End, Mark, Tests};
use spar_values::message::Message;

const MARKS: [(&str, Mark); 4] =
    [("int", Mark::Integer), ("float", Mark::Float), ("text", Mark::Word), ("line", Mark::Line)];

type NumberedLines<'a> = &'a [(usize, Vec<Token>)];

/// A block that is all of the input but its count holds a test. Its lines are returned.
pub fn several_tests(lines: NumberedLines) -> Option<(Tests, NumberedLines)> {
    let (header, block) = lines.split_at_checked(usize::from(lines.first()?.1.len() == 1))?;
    let [(line, opening), body @ .., (_, closing)] = block else { return None };
    let [count @ Token::Word(name), Token::Mark('*'), Token::Mark('{')] = &opening[..] else {
        return None;
    };
    let (closing, end) = ending(closing).ok()?;
    let mut depth = 0;
    let stays_open = body.iter().flat_map(|(_, tokens)| tokens).all(|token| {
        depth += i32::from(*token == Token::Mark('{')) - i32::from(*token == Token::Mark('}'));
        depth >= 0
    });
    let is_counted = match header {
        [(_, first)] => first[0] == *count && end.is_none(),
        _ => end.is_some(),
    };
    let uses_count = body.iter().any(|(_, tokens)| tokens.contains(count));
    (closing == [Token::Mark('}')] && stays_open && is_counted && !uses_count)
        .then(|| (Tests { name: name.clone(), end, line: *line }, body))
}

/// Splits `until 0 0` or `until end` off a line.
pub fn ending(tokens: &[Token]) -> Result<(&[Token], Option<End>), Message> {
    let is = |token: &Token, word: &str| matches!(token, Token::Word(own) if own == word);
    let Some(at) = tokens.iter().position(|token| is(token, "until")) else {
        return Ok((tokens, None));
    };
    let (mut rest, mut sentinel) = (&tokens[at + 1..], Vec::new());
    while let Some(text) = literal(&mut rest) {
        sentinel.extend(text.split_whitespace().map(str::to_owned));
    }
    match (rest, sentinel.is_empty()) {
        ([word], true) if is(word, "end") => Ok((&tokens[..at], Some(End::OfInput))),
        ([], false) => Ok((&tokens[..at], Some(End::Sentinel(sentinel)))),
        _ => Err(say!("layout.bad-until")),
    }
}

pub fn literal(tokens: &mut &[Token]) -> Option<String> {
    let (text, rest) = match *tokens {
        [Token::Digits(text) | Token::Quoted(text), rest @ ..] => (text.clone(), rest),
        [Token::Mark('-'), Token::Digits(digits), rest @ ..] => (format!("-{digits}"), rest),
        _ => return None,
    };
    *tokens = rest;
    Some(text)
}

/// The last `*` outside brackets parts a count from what is repeated.
pub fn last_times(tokens: &[Token]) -> Option<usize> {
    let mut depth = 0;
    tokens.iter().rposition(|token| {
        depth += i32::from(*token == Token::Mark(']')) - i32::from(*token == Token::Mark('['));
        depth == 0 && *token == Token::Mark('*')
    })
}

pub fn mark(tokens: &mut &[Token]) -> Result<Mark, Message> {
    if !eat(tokens, ':') {
        return Ok(Mark::Integer);
    }
    let word = tokens.split_off_first().map(Token::to_string).unwrap_or_default();
    let known = MARKS.iter().find(|(name, _)| *name == word);
    known.map(|(_, mark)| *mark).ok_or(say!("layout.unknown-mark", word))
}
