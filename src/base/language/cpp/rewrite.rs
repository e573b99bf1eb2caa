//! Rewrites what LeetCode's compiler takes and the user's may not, and keeps every line's number.
//! A use that the new form cannot stand in for leaves the file as it is, or does not compile.

use super::SYNTAX;
use crate::language::syntax::Lexeme;
use crate::model::words::is_identifier;
use std::ops::Range;

/// A file's tokens, each of which can be replaced.
struct Editor<'c> {
    words: Vec<&'c str>,
    /// Each word's place among the pieces.
    places: Vec<usize>,
    pieces: Vec<String>,
}

impl<'c> Editor<'c> {
    /// `None` where `edit` gives up or changes nothing.
    fn apply(code: &'c str, edit: impl Fn(&mut Editor, usize) -> Option<()>) -> Option<String> {
        let mut editor = Editor { words: Vec::new(), places: Vec::new(), pieces: Vec::new() };
        for (lexeme, text) in SYNTAX.pieces(code) {
            if lexeme != Lexeme::Comment && !text.trim().is_empty() {
                editor.words.push(text);
                editor.places.push(editor.pieces.len());
            }
            editor.pieces.push(text.to_owned());
        }
        (0..editor.words.len()).try_for_each(|at| edit(&mut editor, at))?;
        Some(editor.pieces.concat()).filter(|written| written != code)
    }

    fn set(&mut self, at: usize, text: &str) {
        self.pieces[self.places[at]] = text.to_owned();
    }

    fn word(&self, at: usize) -> &'c str {
        self.words.get(at).copied().unwrap_or_default()
    }

    /// The place of the bracket that closes the one inside which `start` lies.
    fn closing(&self, start: usize, [open, close]: [&str; 2]) -> usize {
        let mut depth = 0;
        let closes = |at: &usize| {
            depth += i32::from(self.words[*at] == open) - i32::from(self.words[*at] == close);
            depth < 0
        };
        (start..self.words.len()).find(closes).unwrap_or(self.words.len())
    }

    /// Where a variable is named, and no member of that name.
    fn uses(&self, name: &str, scope: Range<usize>) -> Vec<usize> {
        let is_member =
            |at: usize| matches!(self.words[..at], [.., "."] | [.., "-", ">"] | [.., ":", ":"]);
        scope.filter(|at| self.words[*at] == name && !is_member(*at)).collect()
    }

    /// The place of the name, where a statement such as `vector<int> name[` follows this word.
    fn array_after(&self, at: usize) -> Option<usize> {
        let rest = matches!(self.words[at], ";" | "{" | "}").then(|| &self.words[at + 1..])?;
        let is_name =
            |word: &str| is_identifier(word) && !SYNTAX.keywords.split(' ').any(|it| it == word);
        let mut depth = 0;
        let is_in_head = |word: &&&str| {
            depth += i32::from(**word == "<") - i32::from(**word == ">");
            is_name(word) || depth > 0 && **word != ";" || depth == 0 && matches!(**word, ">" | ":")
        };
        let length = rest.iter().take_while(is_in_head).count();
        let [.., before, name, "["] = *rest.get(..=length)? else { return None };
        (depth == 0 && is_name(name) && (before == ">" || is_name(before))).then_some(at + length)
    }

    /// Whether a brace around this place follows a bracket, as a function's does.
    fn is_local(&self, place: usize) -> bool {
        let opens_body = |at: &usize| matches!(self.words[..=*at], [.., ")" | "const", "{"]);
        (0..place).filter(opens_body).any(|at| self.closing(at + 1, BRACES) > place)
    }
}

const BRACES: [&str; 2] = ["{", "}"];

/// C++23's `auto f = [&](this auto&& self, int n) { self(n); }; f(1);` becomes
/// `auto f = [&](auto&& self, int n) { self(self, n); }; f(f, 1);`.
pub fn recursive_lambdas(code: &str) -> Option<String> {
    Editor::apply(code, |editor, at| {
        let ["]", "(", "this", rest @ ..] = &editor.words[at..] else { return Some(()) };
        let own_name = *rest.iter().take_while(|word| !matches!(**word, "," | ")")).last()?;
        let captures = editor.words[..at].iter().rposition(|word| *word == "[")?;
        let [.., variable, "="] = editor.words[..captures] else { return None };
        let body = at + editor.words[at..].iter().position(|word| *word == "{")?;
        let end = editor.closing(body + 1, BRACES);
        editor.set(at + 2, "    ");
        for (name, scope) in
            [(own_name, body..end), (variable, end..editor.closing(end + 1, BRACES))]
        {
            for used in editor.uses(name, scope) {
                let comma = if editor.word(used + 2) == ")" { "" } else { "," };
                (editor.word(used + 1) == "(")
                    .then(|| editor.set(used + 1, &format!("({name}{comma}")))?;
            }
        }
        Some(())
    })
}

/// gcc's lambdas cannot capture most local arrays of a run-time length. So `int f[n][m];` becomes a
/// `spar::Table` on the heap, `f` a view of it, and `sizeof` a call.
pub fn local_arrays(code: &str) -> Option<String> {
    Editor::apply(code, |editor, at| {
        // A lambda that copies an array would share the view's items.
        if editor.words[at..].starts_with(&["[", "="]) {
            return None;
        }
        let Some(name) = editor.array_after(at) else { return Some(()) };
        let (mut extents, mut end) = (Vec::new(), name + 1);
        while editor.word(end) == "[" {
            extents.push((end, editor.closing(end + 1, ["[", "]"])));
            end = extents[extents.len() - 1].1 + 1;
        }
        let has_variable = || editor.words[name + 1..end].iter().any(|word| is_identifier(word));
        if editor.word(end) != ";" || !has_variable() || !editor.is_local(name) {
            return Some(());
        }
        let (variable, table) = (editor.words[name], format!("spar_{}", editor.words[name]));
        editor
            .set(at, &format!("{} auto {table} = spar::table<", editor.pieces[editor.places[at]]));
        editor.set(name, ">");
        for (open, close) in &extents {
            editor.set(*open, if *open == name + 1 { "(" } else { "," });
            editor.set(*close, if close + 1 == end { ")" } else { "" });
        }
        editor.set(end, &format!("; auto {variable} = {table}.view();"));
        for used in editor.uses(variable, end..editor.closing(end, BRACES)) {
            let is_whole = editor.word(used + 1) != "[";
            match editor.words[..used] {
                [.., ":"] if editor.word(used + 1) == ")" => editor.set(used, &table),
                [.., "sizeof"] if is_whole => {
                    editor.set(used - 1, "spar::size_of");
                    editor.set(used, &format!("({table})"));
                }
                [.., "sizeof", "("] if is_whole || extents.len() > 1 => {
                    editor.set(used - 2, "spar::size_of");
                    editor.set(used, &table);
                }
                [.., "sizeof"] | [.., "sizeof", "*"] | [.., "sizeof", "(", "*"]
                    if extents.len() > 1 =>
                {
                    return None;
                }
                _ => {}
            }
        }
        Some(())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const LAMBDA: &str =
        "{ auto f = [&](this auto&& go) {\n go(); a.go(); /* go() */ }; f(); b->f(1); } f(2);";
    const TABLES: &str = "int g[N][9]; void f() { long long t[n][a[0]]; cin >> t[0][i]; \
        clear(t, sizeof t, sizeof(t[0])); return t[0][i]; }";

    #[test]
    fn only_calls_of_the_lambda_gain_an_argument() {
        let plain = "{ auto f = [&](     auto&& go) {\n go(go); a.go(); /* go() */ }; f(f); b->f(1); } f(2);";
        assert_eq!(recursive_lambdas(LAMBDA).as_deref(), Some(plain));
        assert_eq!(recursive_lambdas(&LAMBDA.replace("f();", "each(f);")), None);
        assert_eq!(recursive_lambdas("table[1](this);"), None);
    }

    #[test]
    fn only_a_local_table_is_replaced_and_keeps_its_size() {
        let plain = "int g[N][9]; void f() { auto spar_t = spar::table< long long >(n,a[0]); \
            auto t = spar_t.view(); cin >> t[0][i]; \
            clear(t, spar::size_of (spar_t), spar::size_of(spar_t[0])); return t[0][i]; }";
        assert_eq!(local_arrays(TABLES).as_deref(), Some(plain));
        assert_eq!(local_arrays(&TABLES.replace("sizeof t", "sizeof t[0]")), None);
    }

    #[test]
    fn no_cut_of_a_file_panics() {
        let cuts = |code: &'static str| (0..code.len()).flat_map(|at| [&code[..at], &code[at..]]);
        assert!(cuts(LAMBDA).filter_map(recursive_lambdas).count() > 0);
        assert!(cuts(TABLES).filter_map(local_arrays).count() > 0);
    }
}
