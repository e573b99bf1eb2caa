//! Reads a starter, or a solution, that was pasted for import.

use super::SYNTAX;
use crate::language::braces::pasted::{self, Typed, Words};
use crate::language::braces::{Declaration, Outline};
use crate::language::pasted::{Declared, PastedCode};
use crate::model::message::Message;

pub struct Pasted;

impl PastedCode for Pasted {
    fn leetcode_slug(&self) -> &'static str {
        "javascript"
    }

    fn opens_declaration(&self, word: &str, rest: &str) -> bool {
        match word {
            "class" => rest.ends_with('{'),
            "function" => rest.contains('('),
            "var" | "let" | "const" => rest.contains("= function") || rest.contains("=>"),
            _ => false,
        }
    }

    fn is_preamble(&self, line: &str) -> bool {
        pasted::is_comment(line) || line.starts_with("const ") && line.ends_with(';')
    }

    fn functions<'c>(&self, code: &'c str) -> Vec<Declared<'c>> {
        let outline = Outline::of(&SYNTAX, code);
        let owner = |function: &Declaration<'c>| match outline
            .functions
            .iter()
            .any(|it| it.owner == function.name)
        {
            true => (function.name, true),
            false => (function.owner, function.name == "constructor"),
        };
        pasted::functions(&outline, owner, documented_types)
    }

    fn guessed_types(&self) -> Option<Message> {
        Some(say!("language.number-became-i64"))
    }
}

/// From the lines `@param {TYPE} name` and `@return {TYPE}`.
fn documented_types<'c>(function: &Declaration<'c>) -> Typed<'c> {
    let tagged = |tag: &'static str| {
        function.comment.split(tag).skip(1).filter_map(|rest| {
            let (ty, rest) = rest.split_once('{')?.1.split_once('}')?;
            let words = SYNTAX.pieces(ty.split('|').next()?).map(|(_, word)| word);
            Some((
                rest.split_whitespace().next(),
                words.filter(|word| *word != " ").collect::<Words>(),
            ))
        })
    };
    let param = |(at, words): (usize, &Words<'c>)| {
        let ty = tagged("@param").find(|(name, _)| *name == Some(words[0]));
        (words[0], ty.or_else(|| tagged("@param").nth(at)).unwrap_or_default().1)
    };
    let returns = tagged("@return").next().unwrap_or_default().1;
    Typed { params: function.params.iter().enumerate().map(param).collect(), returns }
}
