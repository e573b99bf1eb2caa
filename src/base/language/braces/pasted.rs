//! Reads a starter, or a solution, that was pasted for import.

use super::{Declaration, Outline};
use crate::language::pasted::Declared;
use crate::model::message::Message;
use crate::model::names::snake_case;
use crate::model::node::NodeKind;
use crate::model::words::is_identifier;

/// The words of a type, as the code spells it.
pub type Words<'c> = Vec<&'c str>;

/// A function's parameters by name and type, and what it returns.
pub struct Typed<'c> {
    pub params: Vec<(&'c str, Words<'c>)>,
    pub returns: Words<'c>,
}

/// Words around a type that say nothing of its values.
const IGNORED: &str = "public private protected static final const constexpr inline virtual \
                       synchronized explicit struct signed std java util : . & * < > ]";
const LISTS: [&str; 5] = ["vector", "List", "ArrayList", "Array", "["];

pub fn is_comment(line: &str) -> bool {
    ["//", "/*", " *"].iter().any(|start| line.starts_with(start))
}

/// The types where a declaration gives them itself.
pub fn declared_types<'c>(function: &Declaration<'c>) -> Typed<'c> {
    let param = |words: &Words<'c>| {
        let mut words: Words = words.iter().copied().take_while(|word| *word != "=").collect();
        let name =
            words.iter().rposition(|word| is_identifier(word)).map_or("", |at| words.remove(at));
        (name, words)
    };
    Typed { params: function.params.iter().map(param).collect(), returns: function.lead.clone() }
}

/// Each function outside inner classes. `owner` gives its class, and whether it is the constructor.
pub fn functions<'c>(
    outline: &Outline<'c>,
    owner: impl Fn(&Declaration<'c>) -> (&'c str, bool),
    types: impl Fn(&Declaration<'c>) -> Typed<'c>,
) -> Vec<Declared<'c>> {
    let mut found = Vec::new();
    for function in outline.functions.iter().filter(|it| it.depth <= 1 && it.name != "main") {
        let (owner, is_constructor) = owner(function);
        let stands_alone = matches!(owner, "Solution" | "");
        if stands_alone && is_constructor && function.params.is_empty() || function.lead == ["~"] {
            continue;
        }
        let name = if is_constructor { "new" } else { function.name };
        let mut typed = types(function);
        typed.returns.retain(|_| !is_constructor);
        let others = outline.functions.iter().filter(|other| other.name != function.name);
        // An initializer may call a helper too.
        let initializers = outline.statements.iter().filter(|words| words.contains(&"="));
        let mut callers = others.map(|other| &other.body).chain(initializers);
        let is_call = |run: &[&str]| run[1..] == [function.name, "("] && run[0] != ".";
        found.push(Declared {
            owner,
            name,
            header: header(name, &typed, stands_alone && !is_constructor, function.comment),
            is_private: function.is_private,
            is_called: callers.any(|body| {
                let body = [&[";"], &body[..]].concat();
                body.windows(3).any(is_call)
                    || body.windows(3).any(|run| run == ["this", ".", function.name])
            }),
        });
    }
    // A class that a finished solution leaves without a constructor has the empty one.
    let mut owners: Vec<&str> = found.iter().map(|it| it.owner).collect();
    owners.dedup();
    for owner in owners.into_iter().filter(|owner| !matches!(*owner, "Solution" | "")) {
        if !found.iter().any(|it| it.owner == owner && it.name == "new") {
            let header = Ok("fn new()".to_owned());
            found.insert(
                0,
                Declared { owner, name: "new", header, is_private: false, is_called: false },
            );
        }
    }
    found
}

fn header(name: &str, typed: &Typed, stands_alone: bool, comment: &str) -> Result<String, Message> {
    let returns = signature_type(&typed.returns)?;
    let note = comment.split_once("modify ").and_then(|(_, rest)| rest.split(' ').next());
    let changed = typed.params.iter().position(|(name, _)| Some(*name) == note).unwrap_or(0);
    let mut params = Vec::new();
    for (at, (name, words)) in typed.params.iter().enumerate() {
        let ty = signature_type(words)?.ok_or_else(|| say!("language.untyped-parameter", name))?;
        let passing = if stands_alone && returns.is_none() && at == changed { "&mut " } else { "" };
        params.push(format!("{}: {passing}{ty}", snake_case(name)));
    }
    let returns = returns.map(|ty| format!(" -> {ty}")).unwrap_or_default();
    Ok(format!("fn {}({}){returns}", snake_case(name), params.join(", ")))
}

/// `None` for no type at all.
fn signature_type(words: &[&str]) -> Result<Option<String>, Message> {
    let depth = words.iter().filter(|word| LISTS.contains(word)).count();
    let is_leaf = |word: &&str| !LISTS.contains(word) && !IGNORED.split(' ').any(|it| it == *word);
    let leaf = words.iter().copied().filter(is_leaf).collect::<Vec<_>>().join(" ");
    let leaf = match leaf.as_str() {
        "" | "void" => return Ok(None),
        "int" | "Integer" | "int32_t" | "short" => "i32",
        "long" | "long long" | "long long int" | "Long" | "int64_t" | "number" | "bigint" => "i64",
        "unsigned" | "unsigned int" | "uint32_t" => "u32",
        "unsigned long long" | "uint64_t" => "u64",
        "double" | "Double" | "float" | "Float" => "f64",
        "bool" | "boolean" | "Boolean" => "bool",
        "char" | "Character" | "character" => "char",
        "string" | "String" => "String",
        other if is_identifier(other) => {
            NodeKind::of_class(other).map_or(other, |kind| kind.spelling())
        }
        name => return Err(say!("language.unsupported-type", name)),
    };
    Ok(Some(format!("{}{leaf}{}", "Vec<".repeat(depth), ">".repeat(depth))))
}
