//! The classes and functions that a file declares, read without a compiler.

use crate::language::syntax::{Lexeme, Syntax};
use crate::model::words::is_identifier;

#[derive(Clone, Copy, Debug)]
pub struct Token<'c> {
    pub text: &'c str,
    pub offset: usize,
    /// The comment just before it, or empty.
    comment: &'c str,
}

/// A class or a function.
#[derive(Debug)]
pub struct Declaration<'c> {
    pub name: &'c str,
    pub line: usize,
    /// The innermost class around it, or empty.
    pub owner: &'c str,
    /// How many classes lie around it.
    pub depth: usize,
    /// What stands before the name: modifiers, and a function's return type.
    pub lead: Vec<&'c str>,
    pub params: Vec<Vec<&'c str>>,
    /// What a function has between its braces.
    pub body: Vec<&'c str>,
    /// By a modifier, or by the label above it.
    pub is_private: bool,
    /// The comment just before it, or empty.
    pub comment: &'c str,
}

#[derive(Debug, Default)]
pub struct Outline<'c> {
    pub classes: Vec<Declaration<'c>>,
    /// Those with a body, outside any other function.
    pub functions: Vec<Declaration<'c>>,
    /// All else outside functions, such as imports and fields, without the `;`.
    pub statements: Vec<Vec<&'c str>>,
    /// The preprocessor's lines.
    pub directives: Vec<&'c str>,
    pub is_unbalanced: bool,
}

#[derive(Clone, Copy, Default)]
struct Scope<'c> {
    owner: &'c str,
    depth: usize,
    is_private: bool,
}

/// A file that nests deeper is not read further, so that it cannot exhaust spar's stack.
const DEEPEST: usize = 32;
const CLASS_WORDS: [&str; 5] = ["class", "struct", "interface", "enum", "record"];
/// Words before a bracket that is no list of parameters.
const NOT_NAMES: &str =
    "if for while switch catch decltype alignas __attribute__ noexcept requires";

impl<'c> Outline<'c> {
    pub fn of(syntax: &Syntax, code: &'c str) -> Outline<'c> {
        let mut outline = Outline::default();
        let tokens = outline.tokenize(syntax, code);
        outline.read(code, &tokens, Scope::default(), 0);
        outline
    }

    fn tokenize(&mut self, syntax: &Syntax, code: &'c str) -> Vec<Token<'c>> {
        let (mut tokens, mut comment, mut offset) = (Vec::new(), "", 0);
        // Where the directive that is being passed over began.
        let (mut directive, mut starts_line) = (None, true);
        for (lexeme, text) in syntax.pieces(code) {
            match directive {
                Some(start) if text == "\n" && !code[..offset].ends_with('\\') => {
                    self.directives.push(&code[start..offset]);
                    directive = None;
                }
                Some(_) => {}
                None if lexeme == Lexeme::Comment => comment = text,
                None if text.trim().is_empty() => {}
                None if text == "#" && starts_line && is_directive(&code[offset + 1..]) => {
                    directive = Some(offset)
                }
                None => tokens.push(Token { text, offset, comment: std::mem::take(&mut comment) }),
            }
            starts_line = text == "\n" || starts_line && text.trim().is_empty();
            offset += text.len();
        }
        self.directives.extend(directive.map(|start| &code[start..]));
        tokens
    }

    fn read(&mut self, code: &'c str, tokens: &[Token<'c>], mut scope: Scope<'c>, level: usize) {
        let (mut start, mut at) = (0, 0);
        while let Some(token) = tokens.get(at) {
            let head = &tokens[start..at];
            match (token.text, texts(&head[..head.len().min(2)]).as_slice()) {
                (":", [label @ ("public" | "private" | "protected")]) => {
                    (scope.is_private, start) = (*label != "public", at + 1);
                }
                (";", _) => {
                    self.add_statement(head);
                    start = at + 1;
                }
                // A line of JavaScript needs no `;`.
                ("function" | "class" | "var" | "let" | "const", [_, ..])
                    if ends_line(code, head, token) =>
                {
                    self.add_statement(head);
                    start = at;
                }
                ("(" | "[" | "{", _) => {
                    let Some(length) = enclosed(&tokens[at..]).filter(|_| level < DEEPEST) else {
                        return self.is_unbalanced = true;
                    };
                    let inside = &tokens[at + 1..at + length - 1];
                    at += length - 1;
                    if token.text == "{" && self.add_block(code, head, inside, scope, level) {
                        start = at + 1;
                    }
                }
                (")" | "]" | "}", _) => return self.is_unbalanced = true,
                _ => {}
            }
            at += 1;
        }
        self.add_statement(&tokens[start..]);
    }

    fn add_statement(&mut self, tokens: &[Token<'c>]) {
        self.statements.extend(Some(texts(tokens)).filter(|texts| !texts.is_empty()));
    }

    /// False where the braces are only a part of the statement, as an initializer's are.
    fn add_block(
        &mut self,
        code: &'c str,
        head: &[Token<'c>],
        inside: &[Token<'c>],
        scope: Scope<'c>,
        level: usize,
    ) -> bool {
        let comment = head.first().map_or("", |first| first.comment);
        let head = without_prefixes(head);
        let words = texts(head);
        let declared = |name: usize| Declaration {
            name: words[name],
            line: code[..head[name].offset].split('\n').count(),
            owner: scope.owner,
            depth: scope.depth,
            lead: words[..name].to_vec(),
            params: Vec::new(),
            body: Vec::new(),
            is_private: scope.is_private || words[..name].contains(&"private"),
            comment,
        };
        if words.contains(&"namespace") || matches!(words[..], ["extern", _]) {
            self.read(code, inside, scope, level + 1);
        } else if let Some(name) = class_name(&words) {
            self.classes.push(declared(name));
            let scope = Scope { owner: words[name], depth: scope.depth + 1, is_private: false };
            self.read(code, inside, scope, level + 1);
        } else if let Some((name, params)) = function_parts(head) {
            let mut function =
                Declaration { params: split_params(params), body: texts(inside), ..declared(name) };
            if let [.., owner, ":", ":"] | [.., owner, ".", "prototype", "."] = function.lead[..] {
                (function.owner, function.depth) = (owner, scope.depth + 1);
            }
            self.functions.push(function);
        } else if words.last().is_none_or(|last| *last == "static") {
            self.statements.push(texts(inside));
        } else {
            return false;
        }
        true
    }
}

/// JavaScript's private members start with `#` too.
fn is_directive(rest: &str) -> bool {
    let word = rest.trim_start_matches([' ', '\t']).split(|c: char| !c.is_alphabetic()).next();
    let known = "include define undef if ifdef ifndef elif else endif pragma error import line";
    known.split(' ').any(|known| Some(known) == word)
}

fn texts<'c>(tokens: &[Token<'c>]) -> Vec<&'c str> {
    tokens.iter().map(|token| token.text).collect()
}

/// Whether `next` starts a line, after a whole assignment.
fn ends_line(code: &str, head: &[Token], next: &Token) -> bool {
    head.last()
        .is_some_and(|last| last.text != "=" && code[last.offset..next.offset].contains('\n'))
        && without_prefixes(head).iter().any(|token| token.text == "=")
}

/// How many tokens the brackets at the start span, themselves included.
fn enclosed(tokens: &[Token]) -> Option<usize> {
    let mut depth = 0;
    let closes = |token: &Token| {
        depth += i32::from(matches!(token.text, "(" | "[" | "{"))
            - i32::from(matches!(token.text, ")" | "]" | "}"));
        depth == 0
    };
    tokens.iter().position(closes).map(|last| last + 1)
}

/// Drops `template <..>`, `[[attribute]]` and `@Annotation(..)`.
fn without_prefixes<'t, 'c>(mut head: &'t [Token<'c>]) -> &'t [Token<'c>] {
    loop {
        let length = match texts(&head[..head.len().min(3)])[..] {
            ["template", "<", _] => {
                let mut depth = 0;
                let closes = |token: &Token| {
                    depth += i32::from(token.text == "<") - i32::from(token.text == ">");
                    depth == 0
                };
                head[1..].iter().position(closes).map(|last| last + 2)
            }
            ["[", "[", _] => enclosed(head),
            ["@", _, "("] => enclosed(&head[2..]).map(|length| length + 2),
            ["@", _, _] => Some(2),
            _ => None,
        };
        let Some(length) = length else { return head };
        head = &head[length..];
    }
}

fn class_name(words: &[&str]) -> Option<usize> {
    let before = words.iter().take_while(|word| !matches!(**word, "(" | "=" | ":" | "<")).count();
    let name = words[..before].iter().rposition(|word| CLASS_WORDS.contains(word))? + 1;
    // `struct Node* grow() {` is a function, and `record Pair(int a) {` a class.
    let is_function = words.get(before) == Some(&"(") && words[name - 1] != "record";
    (name < before && is_identifier(words[name]) && !is_function).then_some(name)
}

/// The place of a function's name in what stands before its braces, and its parameters.
fn function_parts<'t, 'c>(head: &'t [Token<'c>]) -> Option<(usize, &'t [Token<'c>])> {
    let words = texts(head);
    let is_name =
        |at: usize| is_identifier(words[at]) && !NOT_NAMES.split(' ').any(|not| not == words[at]);
    let operator = words.iter().position(|word| *word == "operator");
    let is_opening = |at: &usize| {
        words[*at] == "(" && (operator.is_some() || is_name(at - 1) || words[at - 1] == "=")
    };
    let open = (1..words.len()).find(is_opening);
    let assignment = words[..open.unwrap_or(words.len())].iter().position(|word| *word == "=");
    let params = open.and_then(|open| Some((open, open + enclosed(&head[open..])?)));
    match (assignment.filter(|_| operator.is_none()), params) {
        (Some(sign), _)
            if !words[sign..].contains(&"function") && !words.ends_with(&["=", ">"]) =>
        {
            None
        }
        (Some(sign), Some((open, end))) => Some((sign.checked_sub(1)?, &head[open + 1..end - 1])),
        (Some(sign), None) => Some((sign.checked_sub(1)?, head.get(sign + 1..head.len() - 2)?)),
        // In `Jar() : coins{0} {`, the first braces belong to a member.
        (None, Some((_, end))) if words.get(end) == Some(&":") && is_name(words.len() - 1) => None,
        (None, Some((open, end))) => Some((operator.unwrap_or(open - 1), &head[open + 1..end - 1])),
        (None, None) => None,
    }
}

fn split_params<'c>(tokens: &[Token<'c>]) -> Vec<Vec<&'c str>> {
    let mut depth = 0;
    let is_comma = |token: &Token| {
        depth += i32::from(matches!(token.text, "(" | "[" | "{" | "<"))
            - i32::from(matches!(token.text, ")" | "]" | "}" | ">"));
        token.text == "," && depth == 0
    };
    tokens.split(is_comma).map(texts).filter(|param| !matches!(param[..], [] | ["void"])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn functions(code: &str) -> Vec<String> {
        let name = |it: &Declaration| {
            let mark = if it.is_private { "-" } else { "" };
            format!("{mark}{}.{}/{}@{}", it.owner, it.name, it.params.len(), it.line)
        };
        Outline::of(&super::super::SYNTAX, code).functions.iter().map(name).collect()
    }

    #[test]
    fn functions_are_found_among_initializers_macros_and_templates() {
        let code = "#define EACH(i) for (;;) { \\\n }}\nconst int BIG = 1'000;
            static auto fast = [] { return 0; }();
            namespace util { template <class T, int N = 2> T twice(T a) { return a; } }
            struct Jar { int a, b; Jar(map<int, int> m) : a{0}, b(1) {}
              bool operator==(const Jar& other) const { return true; }
            private: struct Jar* find(void) { return this; } };
            int Jar::late(int a = f(1, 2)) { return '{'; }";
        assert_eq!(
            functions(code),
            [".twice/1@5", "Jar.Jar/1@6", "Jar.operator/1@7", "-Jar.find/0@8", "Jar.late/1@9"]
        );
    }

    #[test]
    fn functions_are_found_among_annotations_and_inner_classes() {
        let code =
            "class Jar { int[] a = new int[] {1}; static { fill(); } record Coin(int worth) {}
            @SuppressWarnings(\"all\") private <T> void sort(List<T> a, int b) throws Oops {}
            class Lid { Lid() {} } }";
        assert_eq!(functions(code), ["-Jar.sort/2@2", "Lid.Lid/0@3"]);
    }

    #[test]
    fn functions_are_found_among_assignments_without_semicolons() {
        let code = "const big = { a: 1 }\nvar Jar = function (n) {}\nJar.prototype.add = function (a, b) {}
            const half = n => {}\nconst sum = (a, b) => {}\nfunction solution() {}";
        assert_eq!(
            functions(code),
            [".Jar/1@2", "Jar.add/2@3", ".half/1@4", ".sum/2@5", ".solution/0@6"]
        );
    }

    #[test]
    fn no_cut_of_a_file_panics() {
        let code = "@ template <> = ( ) { } class { } a = => { } x = function { } operator ( ) { } : { ] (";
        let words: Vec<&str> = code.split(' ').collect();
        let cuts = (0..words.len()).flat_map(|from| (from..=words.len()).map(move |to| from..to));
        assert!(cuts.map(|cut| functions(&words[cut].join(" ")).len()).sum::<usize>() > 0);
    }
}
