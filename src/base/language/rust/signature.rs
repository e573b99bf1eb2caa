//! Reads a `signature`, or a judge's whole Rust starter, into a shape.

use super::outline::{Declaration, Outline};
use super::tokens::{Token, tokenize};
use crate::model::message::Message;
use crate::model::node::NodeKind;
use crate::model::notation::MAX_DEPTH;
use crate::model::shape::{AnswerPart, Class, Function, Param, Passing, Shape};
use crate::model::structure::Structure;
use crate::model::types::{IntType, Type};
use crate::model::value::clip;

/// The answer is the return value, else the first `&mut` parameter; `node_in` is left unset.
pub fn parse(text: &str) -> Result<Shape, Message> {
    let tokens = tokenize(text);
    let declared = Outline::of(&tokens).functions;
    let constructor =
        declared.iter().find(|function| function.name.text == "new" && function.owner.is_some());
    match (constructor, &declared[..]) {
        (Some(constructor), _) => class(constructor, &declared).map(Shape::Class),
        (None, [only]) => standalone(only).map(Shape::Function),
        (None, []) => Err(say!("signature.missing")),
        (None, [first, second, ..]) => Err(say!(
            "signature.several-functions",
            first = first.name.text,
            second = second.name.text
        )),
    }
}

/// A parameter's type and how it is passed.
pub fn parse_type(tokens: &[Token]) -> Result<(Type, Passing), Message> {
    let mut words: Vec<&str> = Vec::new();
    for token in tokens {
        // `std::rc::Rc` is `Rc`.
        match token.text {
            "::" => {
                words.pop_if(|last| last.starts_with(char::is_alphabetic) && *last != "mut");
            }
            word => words.push(word),
        }
    }
    let (passing, owned) = match &words[..] {
        ["&", "mut", rest @ ..] => (Passing::Mutable, rest),
        ["&", rest @ ..] => (Passing::Shared, rest),
        rest => (Passing::Owned, rest),
    };
    let ty = owned_type(owned, 0).ok_or_else(|| {
        let spelt = words.concat().replace("&mut", "&mut ");
        say!("signature.unsupported-type", spelt = clip(&spelt, 60))
    })?;
    Ok((ty, passing))
}

/// A declared parameter's name and the tokens of its type.
pub fn split_param<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<(&'a str, &'t [Token<'a>])> {
    let colon = tokens.iter().position(|token| token.text == ":")?;
    let name = tokens[..colon].last().filter(|token| token.is_word())?;
    Some((name.text.trim_start_matches("r#"), &tokens[colon + 1..]))
}

fn owned_type(words: &[&str], depth: usize) -> Option<Type> {
    Some(match words {
        _ if depth >= MAX_DEPTH / 2 => return None,
        ["bool"] => Type::Bool,
        ["char"] => Type::Char,
        ["String" | "str"] | ["&", "str"] => Type::Text,
        ["f64"] => Type::Float,
        [name] => match Structure::ALL.into_iter().find(|it| depth == 0 && it.name() == *name) {
            Some(structure) => Type::Structure(structure),
            None => Type::Int(*IntType::ALL.iter().find(|int| int.name == *name)?),
        },
        ["Vec", "<", item @ .., ">"] | ["[", item @ .., "]"] | ["&", "[", item @ .., "]"] => {
            Type::list(owned_type(item, depth + 1)?)
        }
        _ => Type::Node(NodeKind::ALL.into_iter().find(|kind| kind.spelling() == words.concat())?),
    })
}

fn function(declared: &Declaration, returns: &[Token]) -> Result<Function, Message> {
    let name = declared.name.text;
    if !declared.complete {
        return Err(say!("signature.no-parentheses", name));
    }
    let mut params: Vec<Param> = Vec::new();
    for tokens in &declared.params {
        let (param, ty) =
            split_param(tokens).ok_or_else(|| say!("signature.untyped-parameter", name))?;
        if params.iter().any(|earlier| earlier.name == param) {
            return Err(say!("signature.same-parameter", name, param));
        }
        let (ty, passing) = parse_type(ty)?;
        params.push(Param {
            name: param.to_owned(),
            ty,
            passing,
            node_in: None,
            parts: Default::default(),
        });
    }
    let returns = match returns {
        [] | [Token { text: "(", .. }, Token { text: ")", .. }] => None,
        tokens => Some(parse_type(tokens)?.0),
    };
    Ok(Function { name: name.to_owned(), params, returns, answer: AnswerPart::Returned })
}

fn standalone(declared: &Declaration) -> Result<Function, Message> {
    let mut function = function(declared, declared.returns)?;
    if function.returns.is_none() {
        let changed = function.params.iter().position(|param| param.passing == Passing::Mutable);
        function.answer = AnswerPart::Param(
            changed.ok_or_else(|| say!("signature.no-answer", name = function.name))?,
        );
    }
    Ok(function)
}

fn class(constructor: &Declaration, declared: &[Declaration]) -> Result<Class, Message> {
    let name = constructor.owner.unwrap_or_default();
    if let Some(stray) = declared.iter().find(|method| method.owner != constructor.owner) {
        return Err(say!("signature.outside-class", function = stray.name.text, name));
    }
    let methods = declared.iter().filter(|method| method.name.text != "new");
    let methods: Vec<Function> =
        methods.map(|method| function(method, method.returns)).collect::<Result<_, _>>()?;
    if methods.is_empty() {
        return Err(say!("signature.no-method", name));
    }
    Ok(Class { name: name.to_owned(), constructor: function(constructor, &[])?, methods })
}
