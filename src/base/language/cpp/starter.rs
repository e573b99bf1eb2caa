//! The empty file that a learner starts from.

use super::SYNTAX;
use crate::language::Contract;
use crate::language::braces::starter::{called, members, node_notes, spelt, with_body};
use crate::model::node::NodeKind;
use crate::model::problem::{Problem, Site};
use crate::model::shape::{AnswerPart, Function, Param, Shape};
use crate::model::types::{IntType, Type};

const PROGRAM: &str = "\
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

}
";

pub fn write(problem: &Problem) -> String {
    let site = problem.site;
    let answer = |ty: &Type| {
        let value = match ty {
            Type::Bool => " = true",
            Type::Text => " = \"\"",
            Type::List(_) => "",
            _ => " = 0",
        };
        format!("{} answer{value}", spell(ty))
    };
    let functions = problem.shape.functions().into_iter();
    let functions =
        functions.map(|it| with_body(&header(it, &problem.shape, problem.site), it, site, answer));
    let code = match &problem.shape {
        Shape::Program => PROGRAM.to_owned(),
        Shape::Function(_) if site == Site::Programmers => format!(
            "#include <string>\n#include <vector>\n\nusing namespace std;\n\n{}\n",
            functions.collect::<String>()
        ),
        Shape::Function(_) => format!("class Solution {{\npublic:\n{}}};\n", members(functions)),
        Shape::Class(class) => {
            format!("class {} {{\npublic:\n{}}};\n", class.name, members(functions))
        }
    };
    let definition = |kind| match kind {
        NodeKind::List => "struct ListNode { int val; ListNode *next; }",
        NodeKind::Tree => "struct TreeNode { int val; TreeNode *left, *right; }",
    };
    node_notes(problem, definition) + &code
}

pub fn header(function: &Function, shape: &Shape, site: Site) -> String {
    let params = params(function, site);
    match shape {
        Shape::Class(class) if *function == class.constructor => {
            format!("{}({params})", class.name)
        }
        _ => {
            let returns = function.returns.as_ref().map_or("void".to_owned(), spell);
            format!("{returns} {}({params})", called(function, shape, site, &SYNTAX))
        }
    }
}

pub fn params(function: &Function, site: Site) -> String {
    let param = |(index, param): (usize, &Param)| {
        let is_changed = matches!(function.answer, AnswerPart::Param(at) | AnswerPart::Prefix(at) if at == index);
        let by_reference = match param.ty {
            Type::List(_) => is_changed || site != Site::Programmers,
            Type::Node(_) => false,
            _ => is_changed,
        };
        let mark = if by_reference { "&" } else { "" };
        format!("{}{mark} {}", spell(&param.ty), spelt(&param.name, site, &SYNTAX))
    };
    function.params.iter().enumerate().map(param).collect::<Vec<_>>().join(", ")
}

pub fn spell(ty: &Type) -> String {
    match ty {
        Type::Bool => "bool",
        Type::Char => "char",
        Type::Text | Type::Structure(_) => "string",
        Type::Int(int) if int.max <= IntType::I32.max => "int",
        Type::Int(int) if int.max <= u32::MAX.into() => "uint32_t",
        Type::Int(int) if int.name == "u64" => "unsigned long long",
        Type::Int(_) => "long long",
        Type::Float => "double",
        Type::List(item) => return format!("vector<{}>", spell(item)),
        Type::Node(kind) => return format!("{}*", kind.class()),
    }
    .to_owned()
}

pub fn generator(contract: &Contract) -> String {
    let made = match contract.made() {
        _ if contract.serves_program => "string text = to_string(n) + \"\\n\";\n    \
             for (int i = 0; i < n; i++) text += to_string(values[i]) + (i + 1 < n ? \" \" : \"\\n\");\n    \
             return text;"
            .to_owned(),
        several if several.contains(',') => format!("return {{{several}}};"),
        one => format!("return {one};"),
    };
    format!(
        "#include <bits/stdc++.h>\nusing namespace std;\n\n{} {{\n    int n = rng.integer(1, min(size, 100));\n    \
         vector<int> values(n);\n    for (int& value : values) value = rng.integer(1, 1000);\n    {made}\n}}\n",
        super::entry::wanted(contract)
    )
}
