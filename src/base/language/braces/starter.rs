//! What the starters have in common, and whether a file is still one.

use super::{Declaration, Outline};
use crate::language::contract::Contract;
use crate::language::syntax::Syntax;
use crate::model::names::camel_case;
use crate::model::node::NodeKind;
use crate::model::problem::{Problem, Site};
use crate::model::shape::{AnswerPart, Function, Shape};
use crate::model::types::{IntType, Type};
use crate::wording::Worded;

/// A parameter's name as the site spells it, where the language allows that.
pub fn spelt(name: &str, site: Site, syntax: &Syntax) -> String {
    let name = name.trim_start_matches("r#");
    let name = if site == Site::Programmers { name.to_owned() } else { camel_case(name) };
    let mut reserved = syntax.keywords.split(' ').chain(syntax.types.split(' '));
    if reserved.any(|word| word == name) { name + "_" } else { name }
}

/// The name by which the site calls a function.
pub fn called(function: &Function, shape: &Shape, site: Site, syntax: &Syntax) -> String {
    match (shape, site) {
        (Shape::Function(_), Site::Programmers) => "solution".to_owned(),
        _ => spelt(&function.name, Site::LeetCode, syntax),
    }
}

/// A comment for each kind of node that the problem has.
pub fn node_notes(problem: &Problem, definition: fn(NodeKind) -> &'static str) -> String {
    let kinds = NodeKind::ALL.into_iter().filter(|kind| problem.shape.mentions(&Type::Node(*kind)));
    kinds
        .map(|kind| format!("// {}\n", word!("starter.defines", what = definition(kind))))
        .collect()
}

/// A function with the body that its site starts with. `answer` declares a variable of that name.
pub fn with_body(
    header: &str,
    function: &Function,
    site: Site,
    answer: impl Fn(&Type) -> String,
) -> String {
    let body = match &function.returns {
        Some(ty) if site == Site::Programmers && function.answer == AnswerPart::Returned => {
            format!("    {};\n    return answer;", answer(ty))
        }
        _ => String::new(),
    };
    format!("{header} {{\n{body}\n}}")
}

/// The members of a class, one level in and a line apart.
pub fn members(functions: impl IntoIterator<Item = String>) -> String {
    let text = functions.into_iter().collect::<Vec<_>>().join("\n\n");
    text.lines().map(|line| format!("    {line}").trim_end().to_owned() + "\n").collect()
}

/// Whether the file declares the entry point, and holds no code.
pub fn has_only_blank_bodies(problem: &Problem, syntax: &Syntax, text: &str) -> bool {
    let outline = Outline::of(syntax, text);
    let is_blank = |function: &Declaration| {
        function.body.is_empty()
            || problem.site == Site::Programmers && is_placeholder(&function.body)
    };
    !outline.is_unbalanced
        && outline.functions.iter().any(|it| Contract::names_entry_point(&problem.shape, it.name))
        && outline.functions.iter().all(is_blank)
        && outline
            .statements
            .iter()
            .all(|it| matches!(it.first(), Some(&"using" | &"import" | &"package")))
}

/// `TYPE answer = NOTHING; return answer;`
fn is_placeholder(body: &[&str]) -> bool {
    const NOTHING: [&str; 11] =
        ["", "=0", "=-1", "=true", "=\"\"", "=''", "=' '", "={}", "=[]", "=[[]]", "=null"];
    let Some(declaration) = body.strip_suffix(&[";", "return", "answer", ";"]) else {
        return false;
    };
    let Some(name) = declaration.iter().position(|word| *word == "answer") else { return false };
    !declaration.contains(&";") && NOTHING.contains(&&*declaration[name + 1..].concat())
}

/// Programmers' tables show no types, so an import has only `i64`, where the site mostly passes
/// `int`. This is the problem with the types that the site is likely to have, if that is a guess.
fn with_guessed_types(problem: &Problem) -> Option<Problem> {
    let is_imported =
        problem.site == Site::Programmers && problem.folder.starts_with("problems/imported/");
    if !is_imported || !problem.shape.mentions(&Type::Int(IntType::I64)) {
        return None;
    }
    let mut guessed = problem.clone();
    let Shape::Function(function) = &mut guessed.shape else { return None };
    let is_large = |name: &str| {
        problem
            .constraints
            .iter()
            .any(|it| it.text.contains(name) && names_a_large_number(&it.text))
    };
    let mut is_any_large = false;
    for param in &mut function.params {
        if is_large(&param.name) {
            is_any_large = true;
        } else {
            narrow(&mut param.ty);
        }
    }
    function.returns.iter_mut().filter(|_| !is_any_large).for_each(narrow);
    Some(guessed)
}

fn narrow(ty: &mut Type) {
    match ty {
        Type::List(item) => narrow(item),
        Type::Int(int) => *int = IntType::I32,
        _ => {}
    }
}

fn names_a_large_number(sentence: &str) -> bool {
    let plain = sentence.replace(',', "").replace('억', "00000000").replace('조', "000000000000");
    plain.split(|letter: char| !letter.is_ascii_digit() && letter != '^').any(|number| {
        let (base, exponent) = number.split_once('^').unwrap_or((number, "1"));
        let value = base.parse::<f64>().ok().zip(exponent.parse().ok());
        value.is_some_and(|(base, exponent)| base.powi(exponent) > 2f64.powi(31))
    })
}

/// A starter that `write` makes, with a warning where its types are guessed.
pub fn in_likely_types(problem: &Problem, write: fn(&Problem) -> String) -> String {
    match with_guessed_types(problem) {
        Some(guessed) => {
            format!("// {}\n{}", say!("language.guessed-types").worded(), write(&guessed))
        }
        None => write(problem),
    }
}
