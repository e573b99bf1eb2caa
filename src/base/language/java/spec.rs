//! Describes a file and its contract to the driver.

use super::starter::{header, params, spell};
use super::{SYNTAX, jdk};
use crate::language::braces::Outline;
use crate::language::contract::{Contract, Duty};
use crate::language::{adapting, spec};
use crate::model::problem::MEGABYTE;
use crate::model::shape::Shape;
use crate::model::solution::Source;
use crate::model::value::Value;
use crate::model::words::has_words;

/// A source as javac gets it, under a name that every system and every JDK can take.
pub struct File<'s> {
    pub name: String,
    pub id: String,
    pub text: &'s str,
}

/// The file, its adapter, and then each helper that has a class which is used and not yet declared.
pub fn files<'s>(source: &'s Source, contract: &Contract) -> Vec<File<'s>> {
    let classes = |text| {
        let outline = Outline::of(&SYNTAX, text);
        outline.classes.iter().map(|class| (class.name, class.depth)).collect::<Vec<_>>()
    };
    let mut files =
        vec![File { name: "Main.java".to_owned(), id: source.id.clone(), text: &source.text }];
    let mut helpers: Vec<_> = source.helpers.iter().filter(|it| it.0.starts_with('_')).collect();
    let mut declared = if helpers.is_empty() { Vec::new() } else { classes(&source.text) };
    if let Some(adapter) = contract.adapter(source) {
        let own = source.helpers.iter().filter(|it| it.0 == adapting::file_name(source));
        let (name, id) = ("Adapter.java", &adapter.source.id);
        files.extend(own.map(|(_, text)| File { name: name.to_owned(), id: id.clone(), text }));
    }
    while let Some(index) = helpers.iter().position(|(_, text)| {
        classes(text).into_iter().any(|(name, depth)| {
            depth == 0
                && declared.iter().all(|(known, _)| *known != name)
                && files.iter().any(|file| has_words(file.text, name))
        })
    }) {
        let (name, text) = helpers.remove(index);
        declared.extend(classes(text));
        let id = format!("{}/{name}", source.split_id().0);
        files.push(File { name: format!("Helper{}.java", files.len()), id, text });
    }
    files
}

/// How the JVM's memory is laid out, in bytes.
pub struct Memory {
    pub stack: u64,
    /// Where new objects and their garbage go.
    pub young: u64,
    /// With an old generation that holds the limit, and has room to find that it is passed.
    pub heap: u64,
}

impl Memory {
    /// For the JVM itself, its compilers and the collector's tables.
    const NATIVE: u64 = 256 * MEGABYTE;

    pub fn of(contract: &Contract) -> Memory {
        let limit = contract.memory_bytes.next_multiple_of(MEGABYTE);
        let young = (limit / 4).clamp(16 * MEGABYTE, 64 * MEGABYTE);
        let stack = contract.stack_bytes().max(16 * MEGABYTE);
        Memory { stack, young, heap: limit + 2 * young + 16 * MEGABYTE }
    }
}

pub fn describe(source: &Source, contract: &Contract, files: &[File]) -> String {
    let file = |file: &File| {
        Value::record([("name", file.name.as_str().into()), ("id", file.id.as_str().into())])
    };
    let memory = Memory::of(contract);
    let runtime_bytes = Memory::NATIVE + memory.stack + memory.heap - contract.memory_bytes;
    let more = vec![
        ("files", Value::list(files.iter().map(file))),
        (
            "wanted",
            contract.adapter(source).map_or_else(|| wanted(contract), adapting::wanted).into(),
        ),
        ("install", jdk::INSTALL_NEWEST.into()),
        ("memory_bytes", contract.memory_bytes.into()),
        ("young_bytes", memory.young.into()),
        ("runtime_bytes", runtime_bytes.into()),
    ];
    spec::describe(source, contract, more).to_string()
}

/// What the judge calls, for a message about a missing or mistaken entry point.
pub fn wanted(contract: &Contract) -> String {
    let class = |name: &str| {
        let member = |it| header(it, &contract.shape, contract.site) + "; ";
        format!(
            "class {name} {{ {}}}",
            contract.shape.functions().into_iter().map(member).collect::<String>()
        )
    };
    match (&contract.shape, contract.duty) {
        (Shape::Program, _) => "public static void main(String[] args)".to_owned(),
        (Shape::Function(check), Duty::Check) => {
            format!("String check({})", params(check, contract.site))
        }
        (Shape::Function(made), Duty::Generate) => match &made.params[..] {
            [only] => format!("{} generate(Rng rng, int size)", spell(&only.ty)),
            _ => "Object[] generate(Rng rng, int size)".to_owned(),
        },
        (Shape::Function(_), _) => class("Solution"),
        (Shape::Class(wanted), _) => class(&wanted.name),
    }
}
