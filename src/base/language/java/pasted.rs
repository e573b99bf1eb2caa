//! Reads a starter, or a solution, that was pasted for import.

use super::SYNTAX;
use crate::language::braces::{Outline, pasted};
use crate::language::pasted::{Declared, PastedCode};
use crate::model::words::is_identifier;

pub struct Pasted;

impl PastedCode for Pasted {
    fn leetcode_slug(&self) -> &'static str {
        "java"
    }

    fn opens_declaration(&self, word: &str, rest: &str) -> bool {
        let rest = if word == "public" {
            rest.strip_prefix("class ")
        } else {
            (word == "class").then_some(rest)
        };
        rest.is_some_and(|rest| is_identifier(rest) || rest.ends_with('{'))
    }

    fn is_preamble(&self, line: &str) -> bool {
        pasted::is_comment(line)
            || line.ends_with(';') && (line.starts_with("import ") || line.starts_with("package "))
    }

    fn recognises(&self, code: &str) -> bool {
        Outline::of(&SYNTAX, code)
            .functions
            .iter()
            .any(|it| it.lead.contains(&"public") || it.params.iter().any(|param| param.len() > 1))
    }

    fn functions<'c>(&self, code: &'c str) -> Vec<Declared<'c>> {
        let outline = Outline::of(&SYNTAX, code);
        pasted::functions(&outline, |it| (it.owner, it.name == it.owner), pasted::declared_types)
    }
}
