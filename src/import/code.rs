//! Finds the starter, or the solution, that is pasted below a statement.

use super::prose::clean;
use crate::model::solution::Language;
use crate::model::words::is_identifier;

/// The text before the code, and the code.
pub fn split(text: &str) -> (&str, Option<(Language, String)>) {
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    // A statement may show code of its own, but the starter comes after its last example.
    let last_example = lines.iter().rposition(|line| {
        let line = line.trim_start_matches(['#', '*', ' ']);
        ["Output:", "Constraints:", "입출력 예"].iter().any(|label| line.starts_with(label))
    });
    let find =
        |from: usize| (from..lines.len()).find_map(|at| Some((at, opening(&clean(lines[at]))?)));
    let Some((anchor, language)) = find(last_example.unwrap_or(0)) else { return (text, None) };
    let mut start = anchor;
    while start > 0 && is_preamble(clean(lines[start - 1]).trim_end(), language) {
        start -= 1;
    }
    let rest = lines[anchor..].iter().map(|line| clean(line));
    let length = rest.take_while(|line| is_code(line.trim_end(), language)).count();
    let mut code = lines[start..anchor + length.max(1)].concat();
    // An editor on a web page indents with no-break spaces.
    code = code.replace('\u{a0}', " ").trim_matches('\n').to_owned() + "\n";
    let statement = lines[..start].iter().map(|line| line.len()).sum();
    (&text[..statement], Some((language, code)))
}

fn opening(line: &str) -> Option<Language> {
    let line = line.trim_end();
    let (word, rest) = line.strip_prefix("pub ").unwrap_or(line).split_once(' ')?;
    let name = rest.split([' ', '(', ':', '{', ';', '<']).next()?;
    let opens = |language: &Language| {
        language.backend().pasted_code().is_some_and(|code| code.opens_declaration(word, rest))
    };
    Language::all().find(opens).filter(|_| is_identifier(name))
}

fn is_preamble(line: &str, language: Language) -> bool {
    line.is_empty() || language.backend().pasted_code().is_some_and(|code| code.is_preamble(line))
}

/// The rest of the page may follow the code. Its lines are words at the left edge.
fn is_code(line: &str, language: Language) -> bool {
    is_preamble(line, language)
        || line.starts_with([' ', '\t', '}', '{', ')', ']', '"', '*'])
        || line.ends_with(['{', ';', '(', ')'])
        || line.contains(" = ")
        || line.starts_with("if ")
        || opening(line).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_around_the_code_is_left_out() {
        let page =
            "Output: 1\nRust\n1\n2\n// A note.\nimpl Solution {\n\u{a0} fn f() {}\n}\nSaved\n";
        let (statement, code) = split(page);
        assert_eq!(statement, "Output: 1\nRust\n1\n2\n");
        let wanted = "// A note.\nimpl Solution {\n  fn f() {}\n}\n".to_owned();
        assert_eq!(code, Some((Language::default(), wanted)));
    }

    #[test]
    fn code_that_the_statement_shows_is_not_the_starter() {
        let page = "struct Cell {\n}\nOutput: 1\nclass Solution:\n    def f(self):\n";
        assert_eq!(split(page).1.unwrap().0.key, "python");
    }
}
