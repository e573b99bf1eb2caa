//! The empty file that a learner starts from.

use super::SYNTAX;
use crate::language::Contract;
use crate::language::braces::starter::{called, members, node_notes, spelt, with_body};
use crate::model::node::NodeKind;
use crate::model::problem::{Problem, Site};
use crate::model::shape::{Function, Param, Shape};
use crate::model::types::{IntType, Type};

const PROGRAM: &str = "\
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));

    }
}
";

pub fn write(problem: &Problem) -> String {
    let class = match &problem.shape {
        Shape::Program => return PROGRAM.to_owned(),
        Shape::Function(_) => "Solution",
        Shape::Class(class) => &class.name,
    };
    let answer = |ty: &Type| {
        let value = match ty {
            Type::Bool => "true",
            Type::Text => "\"\"",
            Type::List(_) => "{}",
            Type::Node(_) => "null",
            _ => "0",
        };
        format!("{} answer = {value}", spell(ty))
    };
    let functions = problem.shape.functions().into_iter();
    let functions = functions
        .map(|it| with_body(&header(it, &problem.shape, problem.site), it, problem.site, answer));
    let definition = |kind| match kind {
        NodeKind::List => "class ListNode { int val; ListNode next; }",
        NodeKind::Tree => "class TreeNode { int val; TreeNode left, right; }",
    };
    format!("{}class {class} {{\n{}}}\n", node_notes(problem, definition), members(functions))
}

pub fn header(function: &Function, shape: &Shape, site: Site) -> String {
    let params = params(function, site);
    match shape {
        Shape::Class(class) if *function == class.constructor => {
            format!("public {}({params})", class.name)
        }
        _ => {
            let returns = function.returns.as_ref().map_or("void".to_owned(), spell);
            format!("public {returns} {}({params})", called(function, shape, site, &SYNTAX))
        }
    }
}

pub fn params(function: &Function, site: Site) -> String {
    let param =
        |param: &Param| format!("{} {}", spell(&param.ty), spelt(&param.name, site, &SYNTAX));
    function.params.iter().map(param).collect::<Vec<_>>().join(", ")
}

pub fn spell(ty: &Type) -> String {
    match ty {
        Type::Bool => "boolean",
        Type::Char => "char",
        Type::Text | Type::Structure(_) => "String",
        Type::Int(int) if int.max <= IntType::I32.max => "int",
        Type::Int(_) => "long",
        Type::Float => "double",
        Type::List(item) => return format!("{}[]", spell(item)),
        Type::Node(kind) => kind.class(),
    }
    .to_owned()
}

pub fn generator(contract: &Contract) -> String {
    let made = match contract.made() {
        _ if contract.serves_program => {
            "n + \"\\n\" + Arrays.toString(values).replaceAll(\"[\\\\[\\\\],]\", \"\") + \"\\n\""
                .to_owned()
        }
        several if several.contains(',') => format!("new Object[] {{{several}}}"),
        one => one,
    };
    format!(
        "import java.util.*;\n\nclass Generator {{\n    {} {{\n        \
         int n = rng.integer(1, Math.min(size, 100));\n        int[] values = new int[n];\n        \
         for (int i = 0; i < n; i++) values[i] = rng.integer(1, 1000);\n        return {made};\n    }}\n}}\n",
        super::spec::wanted(contract)
    )
}
