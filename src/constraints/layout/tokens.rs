//! Splits a line of a layout.

use spar_values::message::Message;
use std::fmt;

/// Real lines have a dozen. The limit also bounds how deep brackets nest.
const MOST_TOKENS: usize = 300;

#[derive(Clone, PartialEq)]
pub enum Token {
    Word(String),
    Digits(String),
    Quoted(String),
    Mark(char),
}

pub fn tokenize(line: &str) -> Result<Vec<Token>, Message> {
    let (mut rest, mut tokens) = (line.trim(), Vec::new());
    while let Some(first) = rest.chars().next() {
        let run =
            |belongs: fn(char) -> bool| &rest[..rest.find(|it| !belongs(it)).unwrap_or(rest.len())];
        let (token, length) = match first {
            '0'..='9' => {
                let digits = run(|it| it.is_ascii_digit());
                (Token::Digits(digits.to_owned()), digits.len())
            }
            'a'..='z' | 'A'..='Z' => {
                let word = run(|it| it.is_ascii_alphanumeric() || it == '_');
                // Statements write a column as `A_i`.
                (Token::Word(word.strip_suffix("_i").unwrap_or(word).to_owned()), word.len())
            }
            '"' | '\'' => {
                let (text, _) = rest[1..].split_once(first).ok_or(say!("layout.open-quote"))?;
                (Token::Quoted(text.to_owned()), text.len() + 2)
            }
            _ if "+-*/%^()[]{}:,|".contains(first) => (Token::Mark(first), 1),
            _ => return Err(say!("layout.unexpected", found = first.to_string())),
        };
        tokens.push(token);
        rest = rest[length..].trim_start();
    }
    if tokens.len() > MOST_TOKENS { Err(say!("layout.too-long")) } else { Ok(tokens) }
}

/// Takes the mark off the front, if it is there.
pub fn eat(tokens: &mut &[Token], mark: char) -> bool {
    let found = tokens.first() == Some(&Token::Mark(mark));
    *tokens = &tokens[usize::from(found)..];
    found
}

pub fn unexpected(tokens: &[Token]) -> Message {
    match tokens.first() {
        Some(token) => say!("layout.unexpected", found = token.to_string()),
        None => say!("layout.unfinished"),
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Token::Word(text) | Token::Digits(text) => f.write_str(text),
            Token::Quoted(text) => write!(f, "\"{text}\""),
            Token::Mark(mark) => write!(f, "{mark}"),
        }
    }
}
