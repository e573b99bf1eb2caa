//! Reads a starter, or a solution, that was pasted for import.

use crate::language::pasted::{Declared, PastedCode};
use crate::model::message::Message;
use crate::model::names::snake_case;
use crate::model::node::NodeKind;
use crate::model::words::{has_words, is_identifier};

pub struct Pasted;

impl PastedCode for Pasted {
    fn leetcode_slug(&self) -> &'static str {
        "python3"
    }

    fn opens_declaration(&self, word: &str, rest: &str) -> bool {
        (word == "class" && rest.ends_with(':')) || (word == "def" && rest.contains('('))
    }

    fn is_preamble(&self, line: &str) -> bool {
        ["#", "import ", "@"].iter().any(|start| line.starts_with(start))
            || (line.starts_with("from ") && line.contains(" import "))
    }

    fn functions<'c>(&self, code: &'c str) -> Vec<Declared<'c>> {
        classes(code).flat_map(methods_of).collect()
    }

    fn guessed_types(&self) -> Option<Message> {
        Some(say!("python.int-became-i64"))
    }
}

struct Method<'a> {
    name: &'a str,
    params: Vec<(&'a str, Option<&'a str>)>,
    returns: Option<&'a str>,
    /// A docstring in it may give the types or name what is changed in place.
    body: &'a str,
}

/// Each class's text, from its name on.
fn classes(code: &str) -> impl Iterator<Item = &str> {
    let mut parts = code.split("\nclass ");
    parts.next().and_then(|first| first.strip_prefix("class ")).into_iter().chain(parts)
}

fn methods_of(class: &str) -> Vec<Declared<'_>> {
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

fn header(method: &Method, stands_alone: bool) -> Result<String, Message> {
    let note = method.body.split_once("modify ").map_or("", |(_, rest)| rest);
    let changed = method.params.iter().position(|(name, _)| has_words(note, name)).unwrap_or(0);
    let mut params = Vec::new();
    for (at, (name, ty)) in method.params.iter().enumerate() {
        let ty = ty.ok_or_else(|| say!("language.untyped-parameter", name))?;
        let in_place = stands_alone && method.returns.is_none() && at == changed;
        let passing = if in_place { "&mut " } else { "" };
        params.push(format!("{}: {passing}{}", snake_case(name), signature_type(ty)?));
    }
    let returns = method.returns.map(signature_type).transpose()?;
    let returns = returns.map(|ty| format!(" -> {ty}")).unwrap_or_default();
    let name = if method.name == "__init__" { "new".to_owned() } else { snake_case(method.name) };
    Ok(format!("fn {name}({}){returns}", params.join(", ")))
}

fn signature_type(python: &str) -> Result<String, Message> {
    let mut layers = python.split('[').map(|layer| layer.trim_matches([']', '\'', '"', ' ']));
    let leaf = layers.next_back().unwrap_or_default().trim_end_matches(" | None");
    let leaf = match leaf {
        "int" => "i64",
        "float" => "f64",
        "str" => "String",
        "bool" => "bool",
        other if is_identifier(other) => {
            NodeKind::of_class(other).map_or(other, |kind| kind.spelling())
        }
        _ => return Err(say!("python.unsupported-type", annotation = python)),
    };
    let depth = layers.filter(|layer| *layer != "Optional").count();
    Ok(format!("{}{leaf}{}", "Vec<".repeat(depth), ">".repeat(depth)))
}
