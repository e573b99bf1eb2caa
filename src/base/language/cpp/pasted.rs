//! Reads a starter, or a solution, that was pasted for import.

use super::SYNTAX;
use crate::language::braces::{Outline, pasted};
use crate::language::pasted::{Declared, PastedCode};
use crate::model::words::is_identifier;

pub struct Pasted;

impl PastedCode for Pasted {
    fn leetcode_slug(&self) -> &'static str {
        "cpp"
    }

    fn opens_declaration(&self, word: &str, rest: &str) -> bool {
        let is_type = SYNTAX.types.split(' ').any(|ty| word.split('<').next() == Some(ty));
        match word {
            "class" | "struct" => is_identifier(rest) || rest.ends_with('{'),
            _ => is_type && rest.contains('(') && rest.ends_with(['{', ')']),
        }
    }

    fn is_preamble(&self, line: &str) -> bool {
        pasted::is_comment(line)
            || [
                "#include", "#define", "#pragma", "using ", "typedef ", "template", "public:",
                "private:",
            ]
            .iter()
            .any(|start| line.starts_with(start))
    }

    fn recognises(&self, code: &str) -> bool {
        ["public:", "#include", "vector<", "using namespace"].iter().any(|mark| code.contains(mark))
    }

    fn functions<'c>(&self, code: &'c str) -> Vec<Declared<'c>> {
        let outline = Outline::of(&SYNTAX, code);
        pasted::functions(&outline, |it| (it.owner, it.name == it.owner), pasted::declared_types)
    }
}
