//! What import needs to know of a language, to find and read a starter below a statement.

use crate::model::message::Message;

pub trait PastedCode {
    /// What LeetCode's API calls the language. Its editor's label is the same with a capital.
    fn leetcode_slug(&self) -> &'static str;

    /// Whether a line at the left edge that starts with `word`, and goes on with a name in
    /// `rest`, opens a function or a class.
    fn opens_declaration(&self, word: &str, rest: &str) -> bool;

    /// Whether the line may come before the first declaration, as an import or a comment does.
    fn is_preamble(&self, line: &str) -> bool;

    /// Several languages open a class with the same line. The first that says so takes the code.
    fn recognises(&self, _code: &str) -> bool {
        true
    }

    fn functions<'c>(&self, code: &'c str) -> Vec<Declared<'c>>;

    /// Where the language's types say less than a signature's do: what import had to guess.
    fn guessed_types(&self) -> Option<Message> {
        None
    }
}

/// A function of the code. A constructor is named `new`.
pub struct Declared<'c> {
    /// Its class, or empty.
    pub owner: &'c str,
    pub name: &'c str,
    /// As a `signature` writes it, or why it cannot be written so.
    pub header: Result<String, Message>,
    pub is_private: bool,
    /// Whether another function calls it.
    pub is_called: bool,
}
