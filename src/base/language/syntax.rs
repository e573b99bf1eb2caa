//! Tells a file's comments and texts from its code. Tags, write-ups and highlighting all ask this.

use super::contract::Contract;
use crate::model::shape::Shape;
use crate::model::words::words;

pub struct Syntax {
    /// What starts a comment that ends with its line.
    pub line_comment: &'static str,
    /// What opens and closes a comment of any length.
    pub block_comment: Option<(&'static str, &'static str)>,
    /// What opens and closes each kind of text that may hold anything but its closer.
    pub raw_texts: &'static [(&'static str, &'static str)],
    /// A plain text may run over several lines.
    pub has_long_texts: bool,
    /// `'` opens a text only where that is one character, since `'a` is a name.
    pub has_lifetimes: bool,
    /// With spaces between them.
    pub keywords: &'static str,
    pub types: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lexeme {
    Comment,
    Text,
    Word,
    /// One character of any other kind.
    Mark,
}

impl Syntax {
    pub const PLAIN: Syntax = Syntax {
        line_comment: "#",
        block_comment: None,
        raw_texts: &[],
        has_long_texts: false,
        has_lifetimes: false,
        keywords: "",
        types: "",
    };

    /// Pieces that add up to the whole of `code`.
    pub fn pieces<'c>(&self, mut code: &'c str) -> impl Iterator<Item = (Lexeme, &'c str)> {
        std::iter::from_fn(move || {
            let (class, length) = self.first_piece(code)?;
            let piece;
            (piece, code) = code.split_at(length);
            Some((class, piece))
        })
    }

    /// Whether two texts differ in comments and spacing at most.
    pub fn has_same_code(&self, a: &str, b: &str) -> bool {
        let is_code =
            |(lexeme, text): &(Lexeme, &str)| *lexeme != Lexeme::Comment && !text.trim().is_empty();
        self.pieces(a).filter(is_code).eq(self.pieces(b).filter(is_code))
    }

    pub fn without_comments(&self, code: &str) -> String {
        self.pieces(code).filter(|(lexeme, _)| *lexeme != Lexeme::Comment).map(|it| it.1).collect()
    }

    /// The lines of a starter that declare what the judge calls.
    pub fn declarations(&self, shape: &Shape, starter: &str) -> String {
        let code = self.without_comments(starter);
        let is_called = |word: &str| {
            Contract::names_entry_point(shape, word)
                || matches!(shape, Shape::Class(class) if class.name == word)
        };
        let lines = code.lines().filter(|line| line.contains('(') && words(line).any(is_called));
        lines.map(|line| line.trim_matches([' ', '\t', '{', ':'])).collect::<Vec<_>>().join("\n")
    }

    /// One line of a comment, without the marks around it.
    pub fn uncommented<'c>(&self, line: &'c str) -> &'c str {
        let (open, close) = self.block_comment.unwrap_or_default();
        let is_mark = |c: char| {
            c.is_whitespace() || c == '!' || self.line_comment.contains(c) || open.contains(c)
        };
        let line = line.trim_end();
        line.strip_suffix(close).unwrap_or(line).trim_start_matches(is_mark).trim_end()
    }

    fn first_piece(&self, code: &str) -> Option<(Lexeme, usize)> {
        let first = code.chars().next()?;
        if first.is_whitespace() {
            return Some((Lexeme::Mark, first.len_utf8()));
        }
        let enclosed = |&(open, close): &(&str, &str)| {
            let inside = code.strip_prefix(open)?;
            Some(inside.find(close).map_or(code.len(), |at| open.len() + at + close.len()))
        };
        let is_lifetime =
            || self.has_lifetimes && !code.starts_with("'\\") && code.chars().nth(2) != Some('\'');
        let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
        Some(
            match (
                self.block_comment.as_ref().and_then(enclosed),
                self.raw_texts.iter().find_map(enclosed),
            ) {
                _ if code.starts_with(self.line_comment) => {
                    (Lexeme::Comment, code.find('\n').unwrap_or(code.len()))
                }
                (Some(length), _) => (Lexeme::Comment, length),
                (_, Some(length)) => (Lexeme::Text, length),
                _ if first == '"' || first == '\'' && !is_lifetime() => {
                    (Lexeme::Text, self.quoted_length(code, first))
                }
                _ if first.is_ascii_digit() => {
                    // A number may be written `1'000`.
                    let end = code.find(|c| !is_in_word(c) && c != '\'');
                    (Lexeme::Word, end.unwrap_or(code.len()))
                }
                _ if is_in_word(first) => {
                    (Lexeme::Word, code.find(|c| !is_in_word(c)).unwrap_or(code.len()))
                }
                _ => (Lexeme::Mark, first.len_utf8()),
            },
        )
    }

    fn quoted_length(&self, code: &str, quote: char) -> usize {
        let mut letters = code.char_indices().skip(1);
        while let Some((at, letter)) = letters.next() {
            match letter {
                '\\' => drop(letters.next()),
                '\n' if !self.has_long_texts => return at,
                _ if letter == quote => return at + 1,
                _ => {}
            }
        }
        code.len()
    }
}
