//! The top-level items of a Rust text: a solution, a starter or a signature.

use super::tokens::{Token, group_end, split_commas};

#[derive(Debug, Default)]
pub struct Outline<'t, 'a> {
    pub functions: Vec<Declaration<'t, 'a>>,
    /// Structs, enums and aliases.
    pub types: Vec<&'a str>,
}

#[derive(Debug)]
pub struct Declaration<'t, 'a> {
    pub name: Token<'a>,
    /// The type whose `impl` block holds it.
    pub owner: Option<&'a str>,
    /// Whether that block implements a trait.
    pub from_trait: bool,
    pub public: bool,
    pub takes_self: bool,
    /// Each `name: Type`, without the receiver.
    pub params: Vec<&'t [Token<'a>]>,
    /// Empty where nothing is returned.
    pub returns: &'t [Token<'a>],
    /// Inside the braces. Empty where there are none.
    pub body: &'t [Token<'a>],
    /// False where the parameter list never closes.
    pub complete: bool,
}

impl<'t, 'a> Outline<'t, 'a> {
    pub fn of(tokens: &'t [Token<'a>]) -> Self {
        let mut outline = Outline::default();
        outline.scan(tokens, None, false);
        outline
    }

    fn scan(&mut self, tokens: &'t [Token<'a>], owner: Option<&'a str>, from_trait: bool) {
        let (mut at, mut public, mut test_only) = (0, false, false);
        while at < tokens.len() {
            let named = tokens.get(at + 1).filter(|token| token.is_word());
            at = match (tokens[at].text, named) {
                ("pub", _) => {
                    public = true;
                    at + 1
                }
                ("[", _) => {
                    let end = group_end(tokens, at);
                    let words: String =
                        tokens[at..end].iter().take(7).map(|token| token.text).collect();
                    test_only |= words == "[test]" || words == "[cfg(test)]";
                    end
                }
                ("(", _) => group_end(tokens, at),
                ("struct" | "enum" | "type", Some(name)) if owner.is_none() => {
                    self.types.push(name.text);
                    at + 2
                }
                ("fn", Some(name)) => {
                    let (mut function, end) = declaration(tokens, at, *name);
                    (function.owner, function.from_trait, function.public) =
                        (owner, from_trait, public);
                    self.functions.extend((!test_only).then_some(function));
                    (public, test_only) = (false, false);
                    end
                }
                ("impl", _) if owner.is_none() => {
                    let open = find(tokens, at, &["{"]);
                    let header = &tokens[at + 1..open];
                    if let Some(name) = implemented_type(header).filter(|_| !test_only) {
                        let from_trait = header.iter().any(|token| token.text == "for");
                        self.scan(inside(tokens, open), Some(name), from_trait);
                    }
                    open
                }
                (mark @ ("{" | ";"), _) => {
                    (public, test_only) = (false, false);
                    if mark == "{" { group_end(tokens, at) } else { at + 1 }
                }
                _ => at + 1,
            };
        }
    }
}

fn declaration<'t, 'a>(
    tokens: &'t [Token<'a>],
    at: usize,
    name: Token<'a>,
) -> (Declaration<'t, 'a>, usize) {
    let open = find(tokens, at, &["("]);
    let close = group_end(tokens, open);
    let mut params = split_commas(inside(tokens, open));
    let takes_self =
        params.first().is_some_and(|first| first.iter().take(3).any(|token| token.text == "self"));
    params.drain(..takes_self as usize);
    let mut stop = close;
    while let Some(token) =
        tokens.get(stop).filter(|token| !matches!(token.text, "{" | ";" | "fn" | "pub"))
    {
        stop = if matches!(token.text, "[" | "(") { group_end(tokens, stop) } else { stop + 1 };
    }
    let returns = match &tokens[close..stop] {
        [arrow, rest @ ..] if arrow.text == "->" => &rest[..find(rest, 0, &["where"])],
        other => &other[..find(other, 0, &["where"])],
    };
    let has_body = tokens.get(stop).is_some_and(|token| token.text == "{");
    let (body, end) =
        if has_body { (inside(tokens, stop), group_end(tokens, stop)) } else { (&[][..], stop) };
    let complete = close > open + 1 && tokens[close - 1].text == ")";
    let (owner, from_trait, public) = (None, false, false);
    (
        Declaration {
            name,
            owner,
            from_trait,
            public,
            takes_self,
            params,
            returns,
            body,
            complete,
        },
        end,
    )
}

/// The last word outside angle brackets: `Foo` in `impl<T> Trait for a::Foo<T>`.
fn implemented_type<'a>(header: &[Token<'a>]) -> Option<&'a str> {
    let (mut depth, mut name) = (0, None);
    for token in &header[..find(header, 0, &["where"])] {
        match token.text {
            "<" => depth += 1,
            ">" => depth -= 1,
            word if depth == 0 && token.is_word() => name = Some(word),
            _ => {}
        }
    }
    name
}

fn find(tokens: &[Token], from: usize, wanted: &[&str]) -> usize {
    (from..tokens.len()).find(|&at| wanted.contains(&tokens[at].text)).unwrap_or(tokens.len())
}

/// What lies between the bracket at `open` and its partner, or the end.
fn inside<'t, 'a>(tokens: &'t [Token<'a>], open: usize) -> &'t [Token<'a>] {
    match tokens.get(open + 1..group_end(tokens, open)).unwrap_or_default() {
        [body @ .., last] if matches!(last.text, ")" | "]" | "}") => body,
        unclosed => unclosed,
    }
}
