//! Reads a starter, or a solution, that was pasted for import.

use super::outline::{Declaration, Outline};
use super::tokens::{Token, tokenize};
use crate::language::pasted::{Declared, PastedCode};

pub struct Pasted;

impl PastedCode for Pasted {
    fn leetcode_slug(&self) -> &'static str {
        "rust"
    }

    fn opens_declaration(&self, word: &str, rest: &str) -> bool {
        match word {
            "impl" | "struct" => rest.ends_with(['{', '}', ';']),
            _ => word == "fn" && rest.contains('('),
        }
    }

    fn is_preamble(&self, line: &str) -> bool {
        let starts = |starts: &[&str]| starts.iter().any(|start| line.starts_with(start));
        starts(&["//", "/*", " *", "use ", "#["])
            || (starts(&["type ", "const "]) && line.ends_with(';'))
    }

    fn recognises(&self, code: &str) -> bool {
        code.contains("fn ")
    }

    fn functions<'a>(&self, code: &'a str) -> Vec<Declared<'a>> {
        let tokens = tokenize(code);
        let functions = Outline::of(&tokens).functions;
        let declared = |function: &Declaration<'_, 'a>| {
            let (owner, name) = (function.owner.unwrap_or_default(), function.name.text);
            let is_call = |run: &[Token]| {
                (matches!(run[0].text, "self" | "Self") || run[0].text == owner)
                    && run[2].text == name
            };
            let mut others = functions.iter().filter(|other| other.name.text != name);
            let header = code[function.name.offset..].split('{').next().unwrap_or_default();
            Declared {
                owner,
                name,
                header: Ok(format!("fn {header}")),
                // The site's starter for a class marks no method `pub`.
                is_private: !function.public && !function.takes_self,
                is_called: others.any(|other| other.body.windows(3).any(is_call)),
            }
        };
        functions.iter().filter(|function| !function.from_trait).map(declared).collect()
    }
}
