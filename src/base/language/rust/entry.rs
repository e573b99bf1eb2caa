//! Finds the function or the class that the judge calls in a pasted file.

use super::outline::{Declaration, Outline};
use super::tokens::tokenize;
use crate::model::names::same_identifier;
use crate::model::shape::Shape;
use crate::model::sorting::Sorting;

type Found<'o, 't, 'a> = Option<&'o Declaration<'t, 'a>>;

/// The signature's name as a method of `Solution` or a free function, else `solution`,
/// else the only public one, else the only one.
pub fn function<'o, 't, 'a>(outline: &'o Outline<'t, 'a>, name: &str) -> Found<'o, 't, 'a> {
    let callable = |function: &&Declaration| !function.from_trait && function.name.text != "main";
    let owned_by = |owner| {
        outline.functions.iter().filter(callable).filter(move |function| function.owner == owner)
    };
    let candidates: Vec<_> = owned_by(Some("Solution")).chain(owned_by(None)).collect();
    let only = |among: Vec<&'o Declaration<'t, 'a>>| (among.len() == 1).then(|| among[0]);
    let public = |among: &[&'o Declaration<'t, 'a>]| {
        among.iter().copied().filter(|function| function.public).collect()
    };
    (named(&candidates, name).or_else(|| named(&candidates, "solution")))
        .or_else(|| only(public(&owned_by(Some("Solution")).collect::<Vec<_>>())))
        .or_else(|| only(public(&candidates)))
        .or_else(|| only(candidates))
}

pub fn method<'o, 't, 'a>(
    outline: &'o Outline<'t, 'a>,
    class: &str,
    name: &str,
) -> Found<'o, 't, 'a> {
    let of_class =
        |method: &&Declaration| method.owner.is_some_and(|owner| same_identifier(owner, class));
    let mut methods: Vec<_> = outline.functions.iter().filter(of_class).collect();
    methods.order_by_key(|method| method.from_trait);
    named(&methods, name)
}

/// `_solve` is a helper of `solve`, not another spelling, so the closest spelling wins.
fn named<'o, 't, 'a>(among: &[&'o Declaration<'t, 'a>], name: &str) -> Found<'o, 't, 'a> {
    let matching =
        among.iter().copied().filter(|function| same_identifier(function.name.text, name));
    matching
        .min_by_key(|function| (function.name.text.starts_with('_'), function.name.text != name))
}

/// Where the judge's calls enter the file.
pub fn lines(text: &str, shape: &Shape) -> Vec<usize> {
    let tokens = tokenize(text);
    let outline = Outline::of(&tokens);
    let is_main =
        |function: &&Declaration| function.owner.is_none() && function.name.text == "main";
    let entries = match shape {
        Shape::Program => vec![outline.functions.iter().find(is_main)],
        Shape::Function(function) => vec![self::function(&outline, &function.name)],
        Shape::Class(class) => (shape.functions().iter())
            .map(|method| self::method(&outline, &class.name, &method.name))
            .collect(),
    };
    let line = |declared: &Declaration| text[..declared.name.offset].split('\n').count();
    entries.into_iter().flatten().map(line).collect()
}
