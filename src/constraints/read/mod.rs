//! Sentences to facts. A sentence is read whole or not at all.

mod alphabet;
mod arithmetic;
mod assumptions;
mod calls;
mod containers;
mod contents;
mod contradiction;
mod counts;
mod existence;
mod formula;
mod functions;
mod graphs;
mod guesses;
mod kinds;
mod korean;
mod layout;
mod letters;
mod names;
mod paraphrase;
mod patterns;
mod phrasebook;
mod quantities;
mod reader;
mod relate;
mod remarks;
mod scope;
mod sentence;
mod shapes;
mod structures;
mod subjects;
mod subscripts;
mod tokens;
mod wording;

pub use assumptions::assumptions;
pub use contradiction::contradiction;
pub use guesses::{Guess, likely_definition};
pub use layout::is_total;
pub use patterns::bad_pattern;
pub use scope::Scope;

use crate::model::expr::{Expr, Measure};
use crate::model::fact::{Fact, Relation, Rule};
use crate::model::frame::restate;
use crate::model::path::Path;
use reader::Reader;
use spar_values::fault::Sentence;
use spar_values::shape::Shape;
use spar_values::sorting::Sorting;
use spar_values::types::Type;
use tokens::Token;

/// Real sentences have a few dozen.
const MOST_TOKENS: usize = 400;

const MOST_PARAPHRASES: usize = 2;

pub struct Reading {
    pub rules: Vec<Rule>,
    pub unread: Vec<Unread>,
    pub scope: Scope,
    pub guesses: Vec<Guess>,
}

pub struct Unread {
    pub sentence: usize,
    /// For a plain comparison, the names in it that mean nothing.
    pub unknown: Vec<String>,
}

pub fn read(sentences: &[Sentence], shape: &Shape, may_guess: bool) -> Reading {
    let mut scope = Scope::new(shape);
    let translated = sentences.iter().zip(korean::translate(sentences, &scope));
    let wordings: Vec<Option<Wording>> =
        translated.map(|(it, english)| Wording::of(&it.text, english, &scope)).collect();
    let mut unread: Vec<Unread> =
        (0..sentences.len()).map(|sentence| Unread { sentence, unknown: Vec::new() }).collect();
    let (mut rules, mut guesses) = (Vec::new(), Vec::new());
    // A sentence may use a letter that a later one defines.
    loop {
        let defined = scope.definitions.len();
        unread.retain_mut(|waiting| {
            let Some(wording) = &wordings[waiting.sentence] else { return true };
            let text = &sentences[waiting.sentence].text;
            let Some(tokens) = subscripts::restore(&wording.tokens, text, &scope, waiting.sentence)
            else {
                waiting.unknown.clear();
                return true;
            };
            match read_in_any_words(&tokens, &mut scope, waiting.sentence, MOST_PARAPHRASES) {
                Ok(stated) => {
                    scope.flags.extend(flags(&stated));
                    rules.extend(stated);
                    false
                }
                Err(unknown) => {
                    waiting.unknown = if wording.is_comparison { unknown } else { Vec::new() };
                    true
                }
            }
        });
        let waits = unread.iter().any(|waiting| wordings[waiting.sentence].is_some());
        let progressed =
            scope.definitions.len() > defined || !std::mem::replace(&mut scope.solves, true);
        let guessed = guesses.len();
        if waits && !progressed && may_guess {
            guesses.extend(guesses::define_more(&mut scope, &rules, &unread));
        }
        if !waits || !(progressed || guesses.len() > guessed) {
            break;
        }
    }
    guesses::letters_or_texts(&mut rules, &scope);
    kinds::rule_out_others(&mut rules);
    rules.order_by_key(|rule| rule.sentence);
    Reading { rules, unread, scope, guesses }
}

/// A sentence in plain English tokens.
struct Wording {
    tokens: Vec<Token>,
    /// It was written as a bare formula, so an unknown name in it is a mistake and not prose.
    is_comparison: bool,
}

impl Wording {
    /// `english` is what a Korean sentence says.
    fn of(text: &str, english: Option<String>, scope: &Scope) -> Option<Wording> {
        let english =
            english.or_else(|| remarks::follows(text, scope).then(|| remarks::NOTHING.into()));
        let tokens = tokens::tokenize(english.as_deref().unwrap_or(text));
        let tokens = layout::plain(tokens.filter(|tokens| tokens.len() <= MOST_TOKENS)?, scope);
        let is_english = |token: &Token| token.word().is_some_and(|word| word.is_ascii());
        let is_prose = tokens.windows(2).any(|pair| pair.iter().all(is_english));
        let compares =
            |token: &Token| matches!(token, Token::Mark("<" | "<=" | ">" | ">=" | "==" | "!="));
        let is_formula = english.is_none_or(|it| !it.contains(';') && text.contains(['<', '≤']));
        let is_comparison = is_formula && !is_prose && tokens.iter().any(compares);
        if tokens.iter().filter_map(Token::word).any(|word| word.starts_with(tokens::is_hangul)) {
            return None;
        }
        let tokens = wording::simplify(&tokens, &|word| scope.is_name(word));
        (!tokens.is_empty() && scope.shape != Shape::Program)
            .then_some(Wording { tokens, is_comparison })
    }
}

fn flags(rules: &[Rule]) -> Vec<Path> {
    let bounds = || rules.iter().filter_map(|rule| rule.fact.comparison()?.as_bound());
    let places = |wanted: Relation, end: i128| {
        bounds()
            .filter(move |(_, relation, bound)| {
                *relation == wanted && bound.constant() == Some(end)
            })
            .filter(|(term, ..)| term.measure == Measure::Value)
            .map(|(term, ..)| term.path.clone())
    };
    places(Relation::AtMost, 1)
        .filter(|path| places(Relation::AtLeast, 0).any(|it| it == *path))
        .collect()
}

/// As it stands, or else with so many of its phrases said another way.
fn read_in_any_words(
    tokens: &[Token],
    scope: &mut Scope,
    sentence: usize,
    phrases: usize,
) -> Result<Vec<Rule>, Vec<String>> {
    read_sentence(tokens, scope, sentence).or_else(|unknown| {
        let others = (phrases > 0).then(|| paraphrase::paraphrases(tokens, scope, sentence));
        let read = |other: Vec<Token>| read_in_any_words(&other, scope, sentence, phrases - 1).ok();
        others.into_iter().flatten().find_map(read).ok_or(unknown)
    })
}

/// The sentence's rules, or else the unknown names in it.
fn read_sentence(
    tokens: &[Token],
    scope: &mut Scope,
    sentence: usize,
) -> Result<Vec<Rule>, Vec<String>> {
    // `Node.val` stands for the nodes of each tree and list in turn.
    let names_nodes = tokens.windows(2).any(|pair| pair[0].is("node") && pair[1].is("."));
    let owners = scope.parameters_where(|ty| matches!(ty, Type::Node(_))).len();
    let (defined, mut rules) = (scope.definitions.len(), Vec::new());
    for owner in 0..if names_nodes { owners.max(1) } else { 1 } {
        scope.node_owner = owner;
        let mut reader = Reader::new(tokens, scope, sentence);
        if reader.sentence().is_none() || promises_an_answer(&reader) {
            let unknown = reader.unknown;
            scope.definitions.truncate(defined);
            return Err(unknown);
        }
        rules.extend(reader.facts.into_iter().map(|fact| Rule { fact, sentence: Some(sentence) }));
        rules.extend(reader.assumptions.into_iter().map(|fact| Rule { fact, sentence: None }));
    }
    let restated = |rule: Rule| -> Vec<Rule> {
        let facts = scope.self_contained(rule.fact).map(|fact| match &scope.shape {
            Shape::Class(class) => restate(&fact, class, &scope.variables),
            _ => vec![fact],
        });
        facts.into_iter().flatten().map(|fact| Rule { fact, sentence: rule.sentence }).collect()
    };
    let restated: Vec<Vec<Rule>> = rules.into_iter().map(restated).collect();
    if restated.iter().any(Vec::is_empty) {
        scope.definitions.truncate(defined);
        return Err(Vec::new());
    }
    Ok(restated.concat())
}

/// A reference's answer can show that a bound is broken. But where "the winner exists in votes" is
/// false, a reference still names some item of `votes`, and the input would pass for valid.
fn promises_an_answer(reader: &Reader) -> bool {
    let Some(result) = reader.scope.result() else { return false };
    let is_bound = |fact: &Fact| matches!(fact, Fact::Compare(_) | Fact::OneOf(..));
    reader.facts.iter().any(|fact| fact.names(result.variable) && !is_bound(fact))
}

/// Reads an expression that has one value for an input, such as a `size`.
pub fn read_expression(text: &str, scope: &Scope) -> Result<Expr, Option<String>> {
    let mut scope = scope.clone();
    let tokens = Wording::of(text, None, &scope).ok_or(None)?.tokens;
    let mut reader = Reader::new(&tokens, &mut scope, usize::MAX);
    let measured =
        reader.attempt(|reader| reader.measured().filter(|found| found.len() == 1)?.pop());
    let expr = measured.or_else(|| reader.expr()).filter(|_| reader.is_done());
    // A bare list stands for its length.
    let expr =
        expr.and_then(
            |expr| if reader.is_integer(&expr) { Some(expr) } else { reader.length_of(&expr) },
        );
    let is_known = |expr: &Expr| {
        !expr.atoms().iter().any(|atom| matches!(atom, Expr::Unknown(_) | Expr::Index(_)))
            && expr.terms().iter().all(|term| reader.scope.derivation(&term.path).is_none())
    };
    expr.filter(is_known).ok_or(reader.unknown.pop())
}
