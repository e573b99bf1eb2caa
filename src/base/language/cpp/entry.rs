//! Finds the function or the class that the judge calls in a pasted file.

use super::starter::{header, params, spell};
use super::{SYNTAX, includes};
use crate::language::braces::{Declaration, Outline};
use crate::language::contract::{Contract, Duty};
use crate::model::names::{camel_case, same_identifier};
use crate::model::shape::{Function, Shape};

type Found<'o, 'c> = Option<&'o Declaration<'c>>;

/// The signature's name as a method of `Solution` or a free function, else `solution`,
/// else the only public one.
pub fn function<'o, 'c>(outline: &'o Outline<'c>, wanted: &Function) -> Found<'o, 'c> {
    let owned_by = |owner| {
        let is_callable = move |it: &&Declaration| {
            it.owner == owner && ![owner, "main", "operator"].contains(&it.name)
        };
        outline.functions.iter().filter(is_callable)
    };
    let all: Vec<_> = owned_by("Solution").chain(owned_by("")).collect();
    let only = |owner| {
        let public: Vec<_> = owned_by(owner).filter(|it| !it.is_private).collect();
        (public.len() == 1).then(|| public[0])
    };
    (named(&all, &wanted.name, wanted).or_else(|| named(&all, "solution", wanted)))
        .or_else(|| only("Solution"))
        .or_else(|| only("").filter(|_| owned_by("Solution").next().is_none()))
}

pub fn class<'o, 'c>(outline: &'o Outline<'c>, name: &str) -> Found<'o, 'c> {
    let matching =
        outline.classes.iter().filter(|it| it.depth == 0 && same_identifier(it.name, name));
    matching.min_by_key(|it| it.name != name)
}

/// The constructor is the method that has the class's name.
pub fn method<'o, 'c>(
    outline: &'o Outline<'c>,
    class: &str,
    name: &str,
    wanted: &Function,
) -> Found<'o, 'c> {
    named(
        &outline.functions.iter().filter(|it| it.owner == class).collect::<Vec<_>>(),
        name,
        wanted,
    )
}

/// `_solve` is a helper of `solve`, and so is an overload with other parameters.
fn named<'o, 'c>(among: &[&'o Declaration<'c>], name: &str, wanted: &Function) -> Found<'o, 'c> {
    let matching = among.iter().copied().filter(|it| same_identifier(it.name, name));
    matching.min_by_key(|it| {
        let required = it.params.iter().filter(|param| !param.contains(&"=")).count();
        let fits = (required..=it.params.len()).contains(&wanted.params.len());
        (
            !fits,
            it.name.starts_with('_'),
            it.is_private,
            it.owner.is_empty(),
            it.name != camel_case(name),
        )
    })
}

fn main<'o, 'c>(outline: &'o Outline<'c>) -> Found<'o, 'c> {
    outline.functions.iter().find(|it| it.name == "main" && it.owner.is_empty())
}

/// A program in testlib's manner may well have a helper called `check` or `generate`.
pub fn is_standalone(text: &str, duty: Duty) -> bool {
    let outline = Outline::of(&SYNTAX, text);
    let is_ours = |it: &Declaration| match duty {
        Duty::Generate => it.name == "generate" && it.params.concat().contains(&"Rng"),
        _ => it.name == "check",
    };
    let has_testlib = includes::names(&outline).iter().any(|name| name.ends_with("testlib.h"));
    main(&outline).is_some() && (has_testlib || !outline.functions.iter().any(is_ours))
}

/// Where the judge's calls enter the file.
pub fn lines(text: &str, shape: &Shape) -> Vec<usize> {
    let outline = Outline::of(&SYNTAX, text);
    let entries = match shape {
        Shape::Program => vec![main(&outline)],
        Shape::Function(wanted) => vec![function(&outline, wanted)],
        Shape::Class(wanted) => {
            let owner = class(&outline, &wanted.name).map_or("", |it| it.name);
            let methods = wanted.methods.iter().map(|it| method(&outline, owner, &it.name, it));
            methods.chain([method(&outline, owner, owner, &wanted.constructor)]).collect()
        }
    };
    entries.into_iter().flatten().map(|it| it.line).collect()
}

/// What the file must declare, for a message.
pub fn wanted(contract: &Contract) -> String {
    let header = |function: &Function| header(function, &contract.shape, contract.site);
    match (&contract.shape, contract.duty) {
        (Shape::Program, _) => "int main()".to_owned(),
        (Shape::Function(check), Duty::Check) => {
            format!("string check({})", params(check, contract.site))
        }
        (Shape::Function(function), Duty::Generate) => {
            let types: Vec<_> = function.params.iter().map(|param| spell(&param.ty)).collect();
            let made = match &types[..] {
                [one] => one.clone(),
                several => format!("tuple<{}>", several.join(", ")),
            };
            format!("{made} generate(Rng& rng, int size)")
        }
        (Shape::Function(function), _) => header(function),
        (Shape::Class(class), _) => {
            let members: String =
                contract.shape.functions().into_iter().map(|it| header(it) + "; ").collect();
            format!("class {} {{ public: {members}}};", class.name)
        }
    }
}
