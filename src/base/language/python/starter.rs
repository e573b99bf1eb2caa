//! The empty file that a learner starts from, and whether a file is still one.

use crate::language::contract::Contract;
use crate::model::names::camel_case;
use crate::model::node::NodeKind;
use crate::model::problem::{Problem, Site};
use crate::model::shape::{AnswerPart, Class, Function, Param, Shape};
use crate::model::types::Type;

const PROGRAM: &str = "\
import sys


def main() -> None:
    lines = sys.stdin.read().splitlines()
    raise NotImplementedError


main()
";

const LIST: &str = "ListNode(val=0, next=None)";
const TREE: &str = "TreeNode(val=0, left=None, right=None)";

pub fn write(problem: &Problem) -> String {
    let code = match &problem.shape {
        Shape::Program => PROGRAM.to_owned(),
        Shape::Function(function) => of_function(function, problem.site),
        Shape::Class(class) => of_class(class, problem.site),
    };
    let note = |node: Type, what: &str| match problem.shape.mentions(&node) {
        true => format!("# {}\n", word!("starter.defines", what)),
        false => String::new(),
    };
    [note(Type::Node(NodeKind::List), LIST), note(Type::TREE, TREE), code].concat()
}

/// With the types, which Programmers' starter leaves out.
pub fn signature(problem: &Problem) -> String {
    let site = problem.site;
    let header = |function: &Function| {
        let name = match &problem.shape {
            Shape::Class(class) if *function == class.constructor => class.name.clone(),
            Shape::Function(_) if site == Site::Programmers => "solution".to_owned(),
            _ => spelt(&function.name, site),
        };
        let header = header(&name, None, function, site);
        header["def ".len()..].trim_end_matches(':').trim_end_matches(" -> None").to_owned()
    };
    problem.shape.functions().into_iter().map(header).collect::<Vec<_>>().join("\n")
}

fn of_function(function: &Function, site: Site) -> String {
    let name = spelt(&function.name, site);
    match site {
        Site::LeetCode => format!("class Solution:\n{}", of_method(&name, function, site)),
        Site::Programmers => {
            let names: Vec<String> =
                function.params.iter().map(|param| spelt(&param.name, site)).collect();
            let body = match &function.returns {
                Some(ty) if function.answer == AnswerPart::Returned => {
                    format!("answer = {}\n    return answer", placeholder(ty))
                }
                _ => "pass".to_owned(),
            };
            format!("def solution({}):\n    {body}\n", names.join(", "))
        }
        Site::Other => format!("{}\n    pass\n", header(&name, None, function, site)),
    }
}

fn of_class(class: &Class, site: Site) -> String {
    let constructor = of_method("__init__", &class.constructor, site);
    let methods =
        (class.methods.iter()).map(|method| of_method(&spelt(&method.name, site), method, site));
    let items: Vec<String> = [constructor].into_iter().chain(methods).collect();
    format!("class {}:\n{}", class.name, items.join("\n"))
}

fn of_method(name: &str, function: &Function, site: Site) -> String {
    format!("    {}\n        pass\n", header(name, Some("self"), function, site))
}

fn header(name: &str, receiver: Option<&str>, function: &Function, site: Site) -> String {
    let spell =
        |param: &Param| format!("{}: {}", spelt(&param.name, site), annotation(&param.ty, site));
    let params: Vec<String> =
        receiver.map(str::to_owned).into_iter().chain(function.params.iter().map(spell)).collect();
    let returns = function.returns.as_ref().map_or("None".to_owned(), |ty| annotation(ty, site));
    format!("def {name}({}) -> {returns}:", params.join(", "))
}

fn spelt(name: &str, site: Site) -> String {
    const KEYWORDS: &str = "and as assert class def del elif except from global import in is \
                            lambda not or pass raise try with yield";
    let name = name.trim_start_matches("r#");
    let name = if site == Site::LeetCode { camel_case(name) } else { name.to_owned() };
    if KEYWORDS.split(' ').any(|word| word == name) { name + "_" } else { name }
}

fn annotation(ty: &Type, site: Site) -> String {
    let leetcode = site == Site::LeetCode;
    match ty {
        Type::Bool => "bool".to_owned(),
        Type::Char | Type::Text | Type::Structure(_) => "str".to_owned(),
        Type::Int(_) => "int".to_owned(),
        Type::Float => "float".to_owned(),
        Type::List(item) if leetcode => format!("List[{}]", annotation(item, site)),
        Type::List(item) => format!("list[{}]", annotation(item, site)),
        Type::Node(kind) => format!("Optional[{}]", kind.class()),
    }
}

fn placeholder(ty: &Type) -> &'static str {
    match ty {
        Type::Bool => "True",
        Type::Char | Type::Text => "''",
        Type::Int(_) | Type::Float => "0",
        Type::List(item) if matches!(**item, Type::List(_)) => "[[]]",
        Type::List(_) | Type::Node(_) | Type::Structure(_) => "[]",
    }
}

fn code_lines(text: &str) -> impl Iterator<Item = &str> {
    let code = text.lines().map(|line| line.split('#').next().unwrap_or_default().trim());
    code.filter(|line| !line.is_empty())
}

pub fn is_untouched(problem: &Problem, text: &str) -> bool {
    const PLACEHOLDERS: [&str; 7] = ["0", "-1", "''", "\"\"", "[]", "[[]]", "True"];
    if problem.shape == Shape::Program {
        return code_lines(text).eq(code_lines(PROGRAM));
    }
    let (mut has_entry_point, mut in_docstring) = (false, false);
    for line in code_lines(text) {
        let quotes = line.matches("\"\"\"").count();
        if in_docstring || line.starts_with("\"\"\"") {
            in_docstring ^= quotes % 2 == 1;
            continue;
        }
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        let is_blank = match word {
            "def" => {
                let name = rest.split('(').next().unwrap_or_default();
                has_entry_point |= Contract::names_entry_point(&problem.shape, name);
                line.ends_with(':') && line.matches('(').count() == line.matches(')').count()
            }
            "class" => line.ends_with(':'),
            "pass" | "..." => rest.is_empty(),
            "raise" => matches!(rest, "NotImplementedError" | "NotImplementedError()"),
            "from" => rest.starts_with("typing import ") && !rest.contains(';'),
            "answer" if problem.site == Site::Programmers => {
                rest.strip_prefix("= ").is_some_and(|value| PLACEHOLDERS.contains(&value))
            }
            "return" => problem.site == Site::Programmers && rest == "answer",
            _ => false,
        };
        if !is_blank {
            return false;
        }
    }
    has_entry_point && !in_docstring
}

pub fn generator(contract: &Contract) -> String {
    if contract.serves_program {
        return "import random\n\nn = random.randint(1, 100)\nprint(n)\n\
            print(*(random.randint(1, 1000) for _ in range(n)))\n"
            .to_owned();
    }
    format!(
        "def generate(rng, size):\n    n = rng.int(1, min(size, 100))\n    \
         values = [rng.int(1, 1000) for _ in range(n)]\n    return {}\n",
        contract.made()
    )
}
