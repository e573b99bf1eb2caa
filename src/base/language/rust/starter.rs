//! The empty file that a learner starts from, and whether a file is still one.

use super::outline::Outline;
use super::tokens::{Token, tokenize};
use crate::language::contract::Contract;
use crate::model::names::snake_case;
use crate::model::node::NodeKind;
use crate::model::problem::{Problem, Site};
use crate::model::shape::{Class, Function, Shape};
use crate::model::types::Type;

const PROGRAM: &str = "\
use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    todo!()
}
";

const LIST: &str = "\
// pub struct ListNode {
//     pub val: i32,
//     pub next: Option<Box<ListNode>>,
// }
";

const TREE: &str = "\
// pub struct TreeNode {
//     pub val: i32,
//     pub left: Option<Rc<RefCell<TreeNode>>>,
//     pub right: Option<Rc<RefCell<TreeNode>>>,
// }
use std::cell::RefCell;
use std::rc::Rc;

";

pub fn write(problem: &Problem) -> String {
    let code = match &problem.shape {
        Shape::Program => PROGRAM.to_owned(),
        Shape::Function(function) => of_function(function, problem.site),
        Shape::Class(class) => of_class(class),
    };
    let note = |node: Type, name: &str, text: &str| match problem.shape.mentions(&node) {
        true => format!("// {}\n{text}", word!("starter.defines-this", name)),
        false => String::new(),
    };
    [note(Type::Node(NodeKind::List), "ListNode", LIST), note(Type::TREE, "TreeNode", TREE), code]
        .concat()
}

fn of_function(function: &Function, site: Site) -> String {
    let name = snake_case(&function.name);
    let named = |name| header(name, None, function);
    match site {
        Site::LeetCode => {
            format!("impl Solution {{\n    pub {} {{\n        todo!()\n    }}\n}}\n", named(&name))
        }
        Site::Programmers => format!("{} {{\n    todo!()\n}}\n", named("solution")),
        Site::Other => format!("{} {{\n    todo!()\n}}\n", named(&name)),
    }
}

fn of_class(class: &Class) -> String {
    let constructor = header("new", None, &class.constructor) + " -> Self";
    let methods = (class.methods.iter())
        .map(|method| header(&snake_case(&method.name), Some("&mut self"), method));
    let items: Vec<String> = ([constructor].into_iter().chain(methods))
        .map(|header| format!("    {header} {{\n        todo!()\n    }}\n"))
        .collect();
    format!("struct {0} {{}}\n\nimpl {0} {{\n{1}}}\n", class.name, items.join("\n"))
}

fn header(name: &str, receiver: Option<&str>, function: &Function) -> String {
    const KEYWORDS: &str = "as box const do dyn enum fn gen impl in let loop match mod move mut \
                            pub ref static struct trait type use where";
    let escape = |name: &str| if KEYWORDS.split(' ').any(|word| word == name) { "r#" } else { "" };
    let params = function.params.iter().map(|param| format!("{}{param}", escape(&param.name)));
    let params: Vec<String> = receiver.map(str::to_owned).into_iter().chain(params).collect();
    let returns = function.returns.as_ref().map(|ty| format!(" -> {ty}")).unwrap_or_default();
    format!("fn {}{name}({}){returns}", escape(name), params.join(", "))
}

fn words<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    tokens.iter().map(|token| token.text).collect()
}

pub fn is_untouched(shape: &Shape, text: &str) -> bool {
    if *shape == Shape::Program {
        return text.contains("todo!") && words(&tokenize(text)) == words(&tokenize(PROGRAM));
    }
    // Nearly every attempt is told apart here, without the lexer.
    let is_code = |line: &&str| !line.starts_with(['/', '*']);
    let mut code = text.lines().map(str::trim_start).filter(is_code);
    if code.any(|line| line.starts_with("let ") || line.starts_with("for ")) {
        return false;
    }
    let tokens = tokenize(text);
    let functions = Outline::of(&tokens).functions;
    let is_blank = |body: &[Token]| {
        matches!(
            words(body)[..],
            [] | ["todo" | "unimplemented", "!", "(", ")"]
                | ["todo" | "unimplemented", "!", "(", ")", ";"]
        )
    };
    let count = |word: &str| tokens.iter().filter(|token| token.text == word).count();
    let has_fields = tokens.windows(4).any(|run| {
        run[0].text == "struct" && run[2].text != ";" && (run[2].text, run[3].text) != ("{", "}")
    });
    functions.iter().any(|function| Contract::names_entry_point(shape, function.name.text))
        && functions.iter().all(|function| function.complete && is_blank(function.body))
        && count("fn") == functions.len()
        && count("{") == count("}")
        && !has_fields
        && ["=", "mod", "macro_rules", "enum"].iter().all(|word| count(word) == 0)
}

pub fn generator(contract: &Contract) -> String {
    let made = match contract.made() {
        _ if contract.serves_program => {
            "let line: Vec<String> = values.iter().map(i64::to_string).collect();\n    \
             format!(\"{n}\\n{}\\n\", line.join(\" \"))"
                .to_owned()
        }
        several if several.contains(',') => format!("({several})"),
        one => one,
    };
    format!(
        "{} {{\n    let n = rng.int(1, size.min(100) as i64);\n    \
         let values: Vec<i64> = (0..n).map(|_| rng.int(1, 1000)).collect();\n    {made}\n}}\n",
        super::glue::wanted(contract)
    )
}
