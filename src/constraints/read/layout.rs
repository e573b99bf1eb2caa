//! How sentences about a program's input spell its parts: `A_i`, a bare `A`, a sum over all tests.

use super::scope::Scope;
use super::tokens::{Token, matches, tokenize};
use crate::layout::is_layout;
use spar_values::fault::Sentence;
use spar_values::types::Type;

const OVER_ALL_TESTS: [&str; 3] = [
    ",? over|across|for|in|of|among|from all of? the? test cases ,?",
    ",? over|across|for|in|of|among|from all of? the? tests|testcases|cases ,?",
    ",? over|across the? test? cases|tests|testcases ,?",
];

/// How a statement that counts from 1 says "for every row".
const EVERY_ROW: &str = ",? (? for? all|each|every? 1 <= i";

/// The same sentence as one about a function's arguments, and about one test.
pub fn plain(tokens: Vec<Token>, scope: &Scope) -> Vec<Token> {
    if !is_layout(&scope.shape) {
        return tokens;
    }
    let tokens = per_test(&tokens, scope).unwrap_or(tokens);
    let Some(tokens) = without_row_numbers(tokens, scope) else { return Vec::new() };
    let (mut plain, mut rest) = (Vec::new(), &tokens[..]);
    while let Some(token) = rest.split_off_first() {
        if let [_, Token::Word(name), ..] = rest
            && matches(std::slice::from_ref(token), "values|elements|numbers").is_some()
            && matches(rest, "of|in").is_some()
            && scope.parameter(name).is_none()
            && scope.meaning(name, usize::MAX).is_some()
        {
            // A column's name stands for its values already.
            rest = &rest[1..];
            continue;
        }
        let indexed = token.word().and_then(|word| subscripted(word, &mut rest, scope));
        let Some((name, indices)) = indexed
            .or_else(|| bare_list(token, &plain, rest, scope))
            .or_else(|| measured_words(token, &plain, rest, scope))
        else {
            plain.push(token.clone());
            continue;
        };
        plain.push(Token::Word(name));
        for index in indices {
            plain.extend(tokenize(&format!("[{index}]")).unwrap_or_default());
        }
    }
    plain
}

/// Beside `A_i`, a statement counts its rows from 1, or from 0 or 2. So `(1 <= i <= N)` is dropped,
/// and any other use of `i` as a number leaves the sentence unread.
fn without_row_numbers(mut tokens: Vec<Token>, scope: &Scope) -> Option<Vec<Token>> {
    let has_subscript = |word: &str| word.contains("_i") && scope.parameter(word).is_none();
    if !tokens.iter().filter_map(Token::word).any(has_subscript) {
        return Some(tokens);
    }
    let is_row = |token: &Token| {
        token.word().is_some_and(|word| {
            matches!(word, "i" | "j") && scope.meaning(word, usize::MAX).is_none()
        })
    };
    let is_range = |token: &Token| {
        matches!(token, Token::Mark("<" | "<=" | "," | "-" | ")" | ".") | Token::Number(1))
            || is_row(token)
            || token.word().is_some_and(|word| {
                scope.parameter(word).is_some_and(|it| scope.ty(&it).depth() == 0)
            })
    };
    let ends_with_range = |at: &usize| {
        matches(&tokens[*at..], EVERY_ROW)
            .is_some_and(|taken| tokens[at + taken..].iter().all(is_range))
    };
    tokens.truncate((1..tokens.len()).find(ends_with_range).unwrap_or(tokens.len()));
    let is_number = |at: usize| {
        let is_subscript = at > 0 && (tokens[at - 1].is("[") || tokens[at - 1].is(","));
        let parts_rows =
            matches(&tokens[at..], "i != j").or(matches(&tokens[at.saturating_sub(2)..], "i != j"));
        is_row(&tokens[at]) && !is_subscript && parts_rows.is_none()
    };
    (!(0..tokens.len()).any(is_number)).then_some(tokens)
}

/// Whether the sentence bounds a sum over all the tests of an input.
pub fn is_total(sentence: &Sentence, scope: &Scope) -> bool {
    tokenize(&sentence.text).is_some_and(|tokens| per_test(&tokens, scope).is_some())
}

/// "The sum of n over all tests is at most 9" becomes "n is at most 9".
fn per_test(tokens: &[Token], scope: &Scope) -> Option<Vec<Token>> {
    let is_scalar = |token: &Token| {
        let meaning = token.word().and_then(|name| scope.meaning(name, usize::MAX));
        meaning
            .and_then(|it| Some(it.term().filter(|term| term.is_single())?.path.clone()))
            .is_some_and(|path| matches!(scope.ty(&path), Type::Int(_)))
    };
    let over_all = |rest: &[Token]| OVER_ALL_TESTS.iter().find_map(|phrase| matches(rest, phrase));
    let says_so = (0..tokens.len()).any(|at| over_all(&tokens[at..]).is_some());
    let (mut left, mut rest, mut sums) = (Vec::new(), tokens, 0);
    while let [first, ..] = rest {
        let sum = matches(rest, "total? sum of the? values? of?").or(matches(rest, "sum|total"));
        let part = sum.map_or(&[][..], |taken| &rest[taken..]);
        let is_of_one = match part {
            // It may be one sum or two.
            [name, and, other, ..] if is_scalar(name) && and.is("and") && is_scalar(other) => {
                return None;
            }
            [open, name, close, ..] if open.is("(") && close.is(")") => is_scalar(name),
            [open, name, ..] if open.is("(") => says_so && is_scalar(name),
            [bar, name, ..] if bar.is("|") => says_so && is_text(name, scope),
            [_, _, name, ..] if matches(part, "length|lengths of").is_some() => {
                says_so && is_text(name, scope)
            }
            [name, dot, ..] if dot.is(".") => says_so && is_text(name, scope),
            [name, ..] => says_so && is_scalar(name),
            [] => false,
        };
        sums += usize::from(sum.is_some() && (says_so || is_of_one));
        let skipped = over_all(rest).or(sum.filter(|_| is_of_one));
        left.extend(skipped.is_none().then(|| first.clone()));
        rest = &rest[skipped.unwrap_or(1)..];
    }
    (sums > 0).then_some(left)
}

fn is_text(token: &Token, scope: &Scope) -> bool {
    token
        .word()
        .and_then(|name| scope.parameter(name))
        .is_some_and(|it| *scope.ty(&it) == Type::Text)
}

/// `A_i`, `Ai`, `A_1`, `A_ij`, and `A_{i,j}`, which arrives as `A_i , j`.
fn subscripted(word: &str, rest: &mut &[Token], scope: &Scope) -> Option<(String, Vec<String>)> {
    if scope.parameter(word).is_some() {
        return None;
    }
    let flattened = || {
        let mut names = ["ij", "i", "j"].iter().filter_map(|end| word.strip_suffix(end));
        names.find(|name| scope.parameter(name).is_some()).map(|name| word.split_at(name.len()))
    };
    let (name, subscript) = word.rsplit_once('_').or_else(flattened)?;
    let ty = scope.ty(&scope.parameter(name)?);
    let depth = ty.depth() + usize::from(*ty.leaf() == Type::Text);
    let mut indices: Vec<String> = match subscript {
        // `A_{i+1}` arrives as `A_i[i+1]`.
        "i" | "j" if matches(rest, "[ i|j +|-").is_some() => Vec::new(),
        "i" | "j" | "ij" => subscript.chars().map(String::from).collect(),
        // Statements count from 1.
        _ if subscript.parse::<u8>().is_ok() => {
            vec![subscript.parse::<u8>().ok()?.checked_sub(1)?.to_string()]
        }
        _ => return None,
    };
    if depth > 1 && subscript == "i" && matches(rest, ", j").is_some() {
        *rest = &rest[2..];
        indices.push("j".to_owned());
    }
    (indices.len() <= depth && depth > 0).then(|| (name.to_owned(), indices))
}

/// In `1 <= A <= 9`, a list stands for its values.
fn bare_list(
    token: &Token,
    before: &[Token],
    after: &[Token],
    scope: &Scope,
) -> Option<(String, Vec<String>)> {
    let name = token.word()?;
    let ty = scope.ty(&scope.parameter(name)?);
    let compares = |token: &Token| matches!(token, Token::Mark("<" | "<=" | ">" | ">=" | "!="));
    let is_listed = |token: &&Token| {
        token.is(",") || token.word().is_some_and(|it| scope.meaning(it, usize::MAX).is_some())
    };
    let is_bare = !matches!(after.first(), Some(Token::Mark("[" | "." | ")" | "|")));
    let is_compared = before.iter().rev().find(|it| !is_listed(it)).is_some_and(compares)
        && before.last().is_some_and(|last| last.word().is_none())
        || after.iter().find(|it| !is_listed(it)).is_some_and(compares)
            && before.last().is_none_or(|last| last.is(","));
    let indices = ["i", "j", "k"].iter().take(ty.depth()).map(|letter| letter.to_string());
    (is_bare && is_compared && ty.depth() > 0 && *ty.leaf() != Type::Text)
        .then(|| (name.to_owned(), indices.collect()))
}

/// Of many texts with one name, `|s|` and `s.length` are the length of each.
fn measured_words(
    token: &Token,
    before: &[Token],
    after: &[Token],
    scope: &Scope,
) -> Option<(String, Vec<String>)> {
    let name = token.word()?;
    let ty = scope.ty(&scope.parameter(name)?);
    let ends_with = |pattern: &str, length: usize| {
        matches(&before[before.len().saturating_sub(length)..], pattern).is_some()
    };
    let is_measured = matches(after, ". length").is_some()
        || before.last() == Some(&Token::Mark("|")) && after.first() == before.last()
        || ends_with("length of", 2) && matches(after, "[").is_none();
    (is_measured && *ty == Type::list(Type::Text)).then(|| (name.to_owned(), vec!["i".to_owned()]))
}
