//! The signature that a starter declares, among the helpers of a filled-in one.

use crate::language::{Declared, read_signature};
use crate::model::message::Message;
use crate::model::names::{camel_case, same_identifier, snake_case};
use crate::model::shape::Shape;
use crate::model::solution::Language;
use crate::model::words::{is_identifier, is_word_letter};

/// The function or class that the judge calls, as a `signature` writes it.
pub fn entry_point(language: Language, code: &str, statement: &str) -> Result<String, Message> {
    let mut declared = functions(language, code);
    let rank = |it: &&Declared| (it.owner == "Solution", is_named(statement, it.owner));
    let owner = declared.iter().max_by_key(rank).map(|it| it.owner);
    let owner = owner.ok_or(say!("import.no-class"))?;
    declared.retain(|it| it.owner == owner);
    if let Some(entry) = declared.iter().min_by_key(|it| (it.is_private, it.is_called))
        && declared.iter().all(|it| it.name != "new")
    {
        return entry.header.clone();
    }
    let is_readable = |header: &String| {
        read_signature(&format!("impl {owner} {{ fn new(); {header}; }}")).is_ok()
    };
    declared.retain(|it| {
        let is_helper = it.is_private || it.is_called || !it.header.as_ref().is_ok_and(is_readable);
        it.name == "new" || is_named(statement, it.name) || !is_helper
    });
    let headers: Vec<String> =
        declared.into_iter().map(|it| it.header).collect::<Result<_, _>>()?;
    Ok(format!("impl {owner} {{ {}; }}", headers.join("; ")))
}

/// Whether the statement calls `name`, as in `name(`, or an example lists it in quotes.
fn is_named(statement: &str, name: &str) -> bool {
    let is_before = |(at, _)| {
        let word = statement[..at].rsplit(|letter| !is_word_letter(letter)).next();
        word.is_some_and(|word| same_identifier(word, name))
    };
    is_identifier(name) && statement.match_indices(['"', '(']).any(is_before)
}

fn functions(language: Language, code: &str) -> Vec<Declared<'_>> {
    language.backend().pasted_code().map_or(Vec::new(), |reader| reader.functions(code))
}

/// Spells a name as this starter does where snake case loses its capitals, as in `isValidBST`,
/// so that a starter in any language can be written from the signature.
pub fn keep_capitals(shape: &mut Shape, language: Language, code: &str) {
    let declared = functions(language, code);
    let functions = match shape {
        Shape::Function(function) => std::slice::from_mut(function),
        Shape::Class(class) => &mut class.methods[..],
        Shape::Program => return,
    };
    for function in functions {
        let mut names = declared.iter().map(|function| function.name);
        if let Some(name) = names.find(|name| same_identifier(name, &function.name))
            && camel_case(&function.name) != name
            && snake_case(name) == function.name
        {
            function.name = name.to_owned();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use spar_base::wording::Worded;

    fn read(language: Language, code: &str, statement: &str) -> String {
        let shape = entry_point(language, code, statement).and_then(|it| read_signature(&it));
        shape.map_or_else(|cause| cause.worded(), |shape| shape.to_string())
    }

    fn python(code: &str) -> String {
        read(Language::named("python").unwrap(), code, "")
    }

    #[test]
    fn a_python_starter_gives_the_signature() {
        assert_eq!(
            python(
                "class Solution:\n    def pourInto(self, jug: List[int], bigPot: List[List[str]]) \
                 -> None:\n        \"\"\"\n        modify bigPot in-place.\n        \"\"\"\n"
            ),
            "fn pour_into(jug: Vec<i64>, big_pot: &mut Vec<Vec<String>>)"
        );
        assert_eq!(
            python(
                "class Solution(object):\n  def f(self, a):\n    \"\"\"\n    \
                 :type a: Optional[ListNode]\n    :rtype: bool\n    \"\"\"\n"
            ),
            "fn f(a: Option<Box<ListNode>>) -> bool"
        );
        assert_eq!(
            python("class Jar:\n\n  def __init__(self):\n\n  def add(self, x: float) -> None:\n"),
            "impl Jar {\n    fn new() -> Self;\n    fn add(&mut self, x: f64);\n}"
        );
        assert!(python("class Solution:\n  def f(self, a: 'Node') -> int:").contains("`Node`"));
    }

    #[test]
    fn helpers_beside_the_entry_point_are_passed_over() {
        let code = "impl Solution { fn help(a: (i32, i32)) {} pub fn f(a: i32) -> i32 { a } }";
        assert_eq!(read(Language::default(), code, ""), "fn f(a: i32) -> i32");
        let code = "class Solution:\n  class Node:\n    def grow(self): pass\n  \
                    def walk(self, at: Node) -> int: return self.walk(at)\n  \
                    def f(self, a: int) -> int: return self.walk(a)\n";
        assert_eq!(python(code), "fn f(a: i64) -> i64");
        let code = "impl Node { fn new(key: i32) -> Self {} }
                    impl Jar { fn new() -> Self {} fn add(&mut self) { self.tidy(); self.size() }
                      fn size(&self) {} fn tidy(&mut self) {} fn dump(&self, from: Node) {} }
                    impl Drop for Jar { fn drop(&mut self) {} }
                    impl Link { fn new() -> Self {} }";
        assert_eq!(
            read(Language::default(), code, r#"Keep it tidy. int size() counts. ["Jar","add"]"#),
            "impl Jar {\n    fn new() -> Self;\n    fn add(&mut self);\n    fn size(&mut self);\n}"
        );
    }
}
