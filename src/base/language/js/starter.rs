//! The empty file that a learner starts from.

use super::SYNTAX;
use crate::language::Contract;
use crate::language::braces::starter::{called, node_notes, spelt, with_body};
use crate::model::node::NodeKind;
use crate::model::problem::{Problem, Site};
use crate::model::shape::{Function, Param, Shape};
use crate::model::types::Type;

const PROGRAM: &str =
    "const lines = require(\"fs\").readFileSync(0, \"utf8\").trim().split(\"\\n\");\n";

pub fn write(problem: &Problem) -> String {
    let answer = |ty: &Type| {
        let value = match ty {
            Type::Bool => "true",
            Type::Char | Type::Text => "''",
            Type::Int(_) | Type::Float => "0",
            Type::List(_) | Type::Structure(_) => "[]",
            Type::Node(_) => "null",
        };
        format!("var answer = {value}")
    };
    let function = |function: &Function| {
        let (name, params) = (
            called(function, &problem.shape, problem.site, &SYNTAX),
            names(function, problem.site),
        );
        let (header, end) = match &problem.shape {
            Shape::Class(class) if *function == class.constructor => {
                (format!("var {} = function({params})", class.name), ";")
            }
            Shape::Class(class) => {
                (format!("{}.prototype.{name} = function({params})", class.name), ";")
            }
            _ if problem.site == Site::Programmers => (format!("function {name}({params})"), ""),
            _ => (format!("var {name} = function({params})"), ";"),
        };
        format!(
            "{}{}{end}\n",
            comment(function, problem),
            with_body(&header, function, problem.site, answer)
        )
    };
    let definition = |kind| match kind {
        NodeKind::List => "ListNode(val, next)",
        NodeKind::Tree => "TreeNode(val, left, right)",
    };
    let functions: Vec<String> = problem.shape.functions().into_iter().map(function).collect();
    match problem.shape {
        Shape::Program => PROGRAM.to_owned(),
        _ => node_notes(problem, definition) + &functions.join("\n"),
    }
}

/// With the types that the starter has in its comments.
pub fn signature(problem: &Problem) -> String {
    let header = |function: &Function| {
        let typed = |param: &Param| {
            format!("{}: {}", spelt(&param.name, problem.site, &SYNTAX), spell(&param.ty))
        };
        let params = function.params.iter().map(typed).collect::<Vec<_>>().join(", ");
        match &problem.shape {
            Shape::Class(class) if *function == class.constructor => {
                format!("new {}({params})", class.name)
            }
            _ => format!(
                "{}({params}): {}",
                called(function, &problem.shape, problem.site, &SYNTAX),
                returns(function)
            ),
        }
    };
    problem.shape.functions().into_iter().map(header).collect::<Vec<_>>().join("\n")
}

fn names(function: &Function, site: Site) -> String {
    function
        .params
        .iter()
        .map(|param| spelt(&param.name, site, &SYNTAX))
        .collect::<Vec<_>>()
        .join(", ")
}

fn comment(function: &Function, problem: &Problem) -> String {
    let param = |param: &Param| {
        format!(
            " * @param {{{}}} {}\n",
            spell(&param.ty),
            spelt(&param.name, problem.site, &SYNTAX)
        )
    };
    let mut lines: String = function.params.iter().map(param).collect();
    if !matches!(&problem.shape, Shape::Class(class) if *function == class.constructor) {
        lines += &format!(" * @return {{{}}}\n", returns(function));
    }
    if lines.is_empty() || problem.site == Site::Programmers {
        String::new()
    } else {
        format!("/**\n{lines} */\n")
    }
}

fn returns(function: &Function) -> String {
    function.returns.as_ref().map_or("void".to_owned(), spell)
}

fn spell(ty: &Type) -> String {
    match ty {
        Type::Bool => "boolean",
        Type::Char => "character",
        Type::Text | Type::Structure(_) => "string",
        Type::Int(_) | Type::Float => "number",
        Type::List(item) => return format!("{}[]", spell(item)),
        Type::Node(kind) => kind.class(),
    }
    .to_owned()
}

pub fn generator(contract: &Contract) -> String {
    let made = match contract.made() {
        _ if contract.serves_program => "`${n}\\n${values.join(\" \")}\\n`".to_owned(),
        several if several.contains(',') => format!("[{several}]"),
        one => one,
    };
    format!(
        "function generate(rng, size) {{\n  const n = rng.int(1, Math.min(size, 100));\n  \
         const values = Array.from({{ length: n }}, () => rng.int(1, 1000));\n  return {made};\n}}\n"
    )
}
