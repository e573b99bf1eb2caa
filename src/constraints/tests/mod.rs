//! Tests of the public interface, on invented problems.

mod assuming;
mod changing;
mod generating;
mod korean;
mod layouts;
mod patterns;
mod phrases;
mod problems;
mod reading;
mod shrinking;

use super::Constraints;
use spar_base::language::read_signature;
use spar_values::fault::Sentence;
use spar_values::fault::{Fault, Place};
use spar_values::notation;
use spar_values::shape::{Input, Shape};
use spar_values::types::Type;
use spar_values::value::Value;

/// A tree parameter whose name starts with `node` is a node of the first parameter.
fn shape(signature: &str) -> Shape {
    let mut shape = read_signature(
        &signature
            .replace("Tree", "Option<Rc<RefCell<TreeNode>>>")
            .replace("Linked", "Option<Box<ListNode>>"),
    )
    .unwrap();
    if let Shape::Function(function) = &mut shape {
        let nodes = function
            .params
            .iter_mut()
            .filter(|param| param.ty == Type::TREE && param.name.starts_with("node"));
        nodes.for_each(|param| param.node_in = Some(0));
    }
    shape
}

/// The sentences are separated by ` | `, and their lines count from 1.
fn sentences(text: &str) -> Vec<Sentence> {
    let sentence = |(at, text): (usize, &str)| Sentence {
        text: text.trim().to_owned(),
        place: Place { file: "problem.toml".to_owned(), line: Some(at + 1) },
    };
    text.split(" | ").filter(|text| !text.is_empty()).enumerate().map(sentence).collect()
}

fn try_read(signature: &str, text: &str) -> Result<Constraints, Fault> {
    Constraints::read(&sentences(text), &shape(signature))
}

fn read(signature: &str, text: &str) -> Constraints {
    try_read(signature, text).unwrap_or_else(|fault| panic!("{fault:?}"))
}

/// The arguments, separated by commas.
fn input(text: &str) -> Input {
    notation::parse(&format!("[{text}]")).unwrap().items().to_vec()
}

fn spell(input: &[Value]) -> String {
    input.iter().map(Value::to_string).collect::<Vec<_>>().join(", ")
}

fn ints(list: &Value) -> Vec<i128> {
    list.items().iter().filter_map(Value::as_int).collect()
}

fn rows(table: &Value) -> Vec<Vec<i128>> {
    table.items().iter().map(ints).collect()
}

fn int(value: &Value) -> i128 {
    value.as_int().unwrap()
}

fn text(value: &Value) -> &str {
    value.as_text().unwrap()
}
