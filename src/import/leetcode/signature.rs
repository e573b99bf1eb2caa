//! The signature that a Rust or Python starter declares, among the helpers of a filled-in one.

use crate::import::prose::{has_words, is_identifier, is_word_letter};
use crate::model::names::{camel_case, same_identifier, snake_case};
use crate::model::outline::{Declaration, Outline};
use crate::model::rust_tokens::{Token, tokenize};
use crate::model::shape::Shape;
use crate::model::signature;
use crate::model::solution::Language;

/// A function of the code, in either language. A constructor is named `new`.
struct Declared<'a> {
    /// Its class, or empty.
    owner: &'a str,
    name: &'a str,
    /// In Rust, or why it cannot be written so.
    header: Result<String, String>,
    is_private: bool,
    /// Whether another function calls it.
    is_called: bool,
}

/// The function or class that the judge calls, as a Rust signature.
pub fn entry_point(language: Language, code: &str, statement: &str) -> Result<String, String> {
    let mut declared = match language {
        Language::Rust => rust_functions(code),
        Language::Python => python_classes(code).flat_map(python_methods).collect(),
    };
    let rank = |it: &&Declared| (it.owner == "Solution", is_named(statement, it.owner));
    let owner = declared.iter().max_by_key(rank).map(|it| it.owner);
    let owner = owner.ok_or("it has no class with a method; paste the whole starter")?;
    declared.retain(|it| it.owner == owner);
    if let Some(entry) = declared.iter().min_by_key(|it| (it.is_private, it.is_called))
        && declared.iter().all(|it| it.name != "new")
    {
        return entry.header.clone();
    }
    let is_readable = |header: &String| {
        signature::parse(&format!("impl {owner} {{ fn new(); {header}; }}")).is_ok()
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

/// Spells a name as Python does where snake case loses its capitals, as in `isValidBST`,
/// so that a starter in either language can be written from the signature.
pub fn keep_capitals(shape: &mut Shape, python: &str) {
    let functions = match shape {
        Shape::Function(function) => std::slice::from_mut(function),
        Shape::Class(class) => &mut class.methods[..],
        Shape::Program => return,
    };
    for function in functions {
        let mut names = python.split("def ").skip(1).filter_map(|rest| rest.split('(').next());
        if let Some(name) = names.find(|name| same_identifier(name, &function.name))
            && camel_case(&function.name) != name
            && snake_case(name) == function.name
        {
            function.name = name.to_owned();
        }
    }
}

fn rust_functions<'a>(code: &'a str) -> Vec<Declared<'a>> {
    let tokens = tokenize(code);
    let functions = Outline::of(&tokens).functions;
    let declared = |function: &Declaration<'_, 'a>| {
        let (owner, name) = (function.owner.unwrap_or_default(), function.name.text);
        let is_call = |run: &[Token]| {
            (matches!(run[0].text, "self" | "Self") || run[0].text == owner) && run[2].text == name
        };
        let mut others = functions.iter().filter(|other| other.name.text != name);
        let header = code[function.name.offset..].split('{').next().unwrap_or_default();
        Declared {
            owner,
            name,
            header: Ok(format!("fn {header}")),
            // The site's starter for a class marks no method `pub`.
            is_private: !function.public && !function.takes_self,
            is_called: others.any(|other| other.body.windows(3).any(is_call)),
        }
    };
    functions.iter().filter(|function| !function.from_trait).map(declared).collect()
}

struct Method<'a> {
    name: &'a str,
    params: Vec<(&'a str, Option<&'a str>)>,
    returns: Option<&'a str>,
    /// A docstring in it may give the types or name what is changed in place.
    body: &'a str,
}

/// Each class's text, from its name on.
fn python_classes(code: &str) -> impl Iterator<Item = &str> {
    let mut parts = code.split("\nclass ");
    parts.next().and_then(|first| first.strip_prefix("class ")).into_iter().chain(parts)
}

fn python_methods(class: &str) -> Vec<Declared<'_>> {
    let owner = class.split([':', '(']).next().unwrap_or_default();
    // Deeper ones belong to an inner class or function.
    let indents = class.lines().filter_map(|line| Some(line.split_once("def ")?.0));
    let indents = indents.filter(|indent| !indent.is_empty() && indent.trim().is_empty());
    let Some(indent) = indents.min_by_key(|indent| indent.len()) else { return Vec::new() };
    let mut methods: Vec<Method> =
        class.split(&format!("\n{indent}def ")).skip(1).filter_map(method).collect();
    let constructor = methods.iter().position(|method| method.name == "__init__");
    let constructor = match constructor.map(|at| methods.remove(at)) {
        Some(constructor) if !constructor.params.is_empty() => Some(header(&constructor, false)),
        _ => (owner != "Solution").then(|| Ok("fn new()".to_owned())),
    };
    let stands_alone = constructor.is_none();
    let constructor = constructor.map(|header| Declared {
        owner,
        name: "new",
        header,
        is_private: false,
        is_called: false,
    });
    let declared = methods.iter().map(|method| {
        let mut others = methods.iter().filter(|other| other.name != method.name);
        Declared {
            owner,
            name: method.name,
            header: header(method, stands_alone),
            is_private: method.name.starts_with('_'),
            is_called: others.any(|other| has_words(other.body, &format!("self.{}", method.name))),
        }
    });
    constructor.into_iter().chain(declared).collect()
}

fn method(text: &str) -> Option<Method<'_>> {
    let (name, rest) = text.split_once('(')?;
    let (params, rest) = rest.split_once(')')?;
    let (returns, body) = rest.split_once(':')?;
    let documented = |key: &str| Some(body.split_once(key)?.1.lines().next()?.trim());
    let mut depth = 0;
    let params = params.split(|letter| {
        depth += (letter == '[') as i32 - (letter == ']') as i32;
        letter == ',' && depth == 0
    });
    let params = params.map(str::trim).filter(|param| !matches!(*param, "self" | ""));
    let params = params.map(|param| match param.split_once(':') {
        Some((name, ty)) => (name.trim(), Some(ty.trim())),
        None => (param, documented(&format!(":type {param}:"))),
    });
    let returns = returns.trim().strip_prefix("->").or_else(|| documented(":rtype:"));
    let returns = returns.map(str::trim).filter(|ty| !ty.starts_with("None"));
    Some(Method { name: name.trim(), params: params.collect(), returns, body })
}

fn header(method: &Method, stands_alone: bool) -> Result<String, String> {
    let note = method.body.split_once("modify ").map_or("", |(_, rest)| rest);
    let changed = method.params.iter().position(|(name, _)| has_words(note, name)).unwrap_or(0);
    let mut params = Vec::new();
    for (at, (name, ty)) in method.params.iter().enumerate() {
        let ty = ty.ok_or_else(|| {
            format!("the starter gives no type for `{name}`; paste the Python3 or Rust starter")
        })?;
        let in_place = stands_alone && method.returns.is_none() && at == changed;
        let passing = if in_place { "&mut " } else { "" };
        params.push(format!("{}: {passing}{}", snake_case(name), rust_type(ty)?));
    }
    let returns = method.returns.map(rust_type).transpose()?;
    let returns = returns.map(|ty| format!(" -> {ty}")).unwrap_or_default();
    let name = if method.name == "__init__" { "new".to_owned() } else { snake_case(method.name) };
    Ok(format!("fn {name}({}){returns}", params.join(", ")))
}

fn rust_type(python: &str) -> Result<String, String> {
    let mut layers = python.split('[').map(|layer| layer.trim_matches([']', '\'', '"', ' ']));
    let leaf = layers.next_back().unwrap_or_default().trim_end_matches(" | None");
    let leaf = match leaf {
        "int" => "i64",
        "float" => "f64",
        "str" => "String",
        "bool" => "bool",
        "ListNode" => "Option<Box<ListNode>>",
        "TreeNode" => "Option<Rc<RefCell<TreeNode>>>",
        other if is_identifier(other) => other,
        _ => return Err(format!("the type `{python}` is not supported")),
    };
    let depth = layers.filter(|layer| *layer != "Optional").count();
    Ok(format!("{}{leaf}{}", "Vec<".repeat(depth), ">".repeat(depth)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(language: Language, code: &str, statement: &str) -> String {
        let shape = entry_point(language, code, statement).and_then(|it| signature::parse(&it));
        shape.map_or_else(|cause| cause, |shape| shape.to_string())
    }

    fn python(code: &str) -> String {
        read(Language::Python, code, "")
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
        assert_eq!(read(Language::Rust, code, ""), "fn f(a: i32) -> i32");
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
            read(Language::Rust, code, r#"Keep it tidy. int size() counts. ["Jar","add"]"#),
            "impl Jar {\n    fn new() -> Self;\n    fn add(&mut self);\n    fn size(&mut self);\n}"
        );
    }
}
