//! Parses `problem.toml`.

use super::document::{self, Document, Entry};
use super::quantity;
use crate::language::read_signature;
use crate::model::adapter::Adapter;
use crate::model::fault::{Fault, Sentence};
use crate::model::message::Message;
use crate::model::names::{nearest_hint, same_identifier};
use crate::model::problem::{About, Compare, Limits, Picture, Problem, Site};
use crate::model::shape::{AnswerPart, Function, Passing, Shape};
use crate::model::solution::Source;
use crate::model::types::Type;
use toml::de::{DeTable, DeValue};

const FORMAT: u64 = 1;
const DEFAULT_TOLERANCE: f64 = 1e-5;
#[rustfmt::skip]
const KEYS: [&str; 23] = [
    "format", "title", "source", "number", "difficulty", "topic", "order", "tags", "hints",
    "judge", "signature", "answer", "node_in", "time_limit", "memory_limit", "compare",
    "ignore_case", "tolerance", "layout", "constraints", "ignored_constraints", "size", "picture",
];

/// The entries of a file whose keys are all known.
struct Keys<'a>(Vec<Entry<'a>>);

/// A problem's own code.
#[derive(Default)]
pub struct Tools {
    pub checker: Option<Source>,
    pub generator: Option<Source>,
    pub interactor: Option<Source>,
    pub adapters: Vec<Adapter>,
}

pub fn parse(folder: &str, name: &str, text: &str, tools: Tools) -> Result<Problem, Fault> {
    let Tools { checker, generator, interactor, adapters } = tools;
    document::read(&format!("{folder}/problem.toml"), text, |document, table| {
        let keys = Keys::of(document, table)?;
        let about = keys.about()?;
        let shape = keys.shape()?;
        let compare = keys.compare(&shape, checker.is_some())?;
        let compare = keys.ignore_case(&shape, compare)?;
        let ignored_constraints = keys.list("ignored_constraints", sentence)?;
        let mut constraints = keys.list("constraints", sentence)?;
        constraints.retain(|it| ignored_constraints.iter().all(|other| other.text != it.text));
        Ok(Problem {
            name: name.to_owned(),
            folder: folder.to_owned(),
            site: keys.site(about.source.as_deref().unwrap_or_default())?,
            limits: keys.limits()?,
            tolerance: keys.tolerance(&shape)?,
            layout: keys.layout(&shape)?,
            constraints,
            ignored_constraints,
            size: keys.size()?,
            checker: checker.filter(|_| compare == Compare::Checker),
            generator,
            interactor,
            adapters,
            picture: keys.get("picture").map(|it| it.choice(&Picture::NAMES)).transpose()?,
            loan: Default::default(),
            about,
            shape,
            compare,
        })
    })
}

pub fn parse_about(id: &str, text: &str) -> Result<About, Fault> {
    document::read(id, text, |document, table| Keys::of(document, table)?.about())
}

impl<'a> Keys<'a> {
    fn of(document: &'a Document<'a>, table: &'a DeTable<'a>) -> Result<Self, Fault> {
        let keys = Keys(document.entries(table).collect());
        // A newer format may have keys unknown here, so it is refused before they are.
        if let Some(entry) = keys.get("format") {
            match entry.integer::<u64>()? {
                FORMAT => {}
                0 => return Err(entry.fault(say!("problem.format-zero"))),
                newer => {
                    return Err(entry.fault(say!("problem.newer-format", newer, format = FORMAT)));
                }
            }
        }
        if let Some(entry) = keys.get("case") {
            return Err(entry.fault(say!("problem.cases-misplaced")));
        }
        document.pick(table, &KEYS)?;
        Ok(keys)
    }

    fn get(&self, key: &str) -> Option<&Entry<'a>> {
        self.0.iter().find(|entry| entry.key == key)
    }

    fn text(&self, key: &str) -> Result<Option<String>, Fault> {
        self.get(key).map(owned_text).transpose()
    }

    fn list<T>(&self, key: &str, read: fn(&Entry) -> Result<T, Fault>) -> Result<Vec<T>, Fault> {
        let Some(entry) = self.get(key) else { return Ok(Vec::new()) };
        entry.items(say!("problem.a-list-of-texts"))?.iter().map(read).collect()
    }

    fn about(&self) -> Result<About, Fault> {
        Ok(About {
            title: self.text("title")?,
            source: self.text("source")?,
            number: self.get("number").map(Entry::integer).transpose()?,
            difficulty: self.text("difficulty")?,
            topic: self.text("topic")?,
            order: self.get("order").map(Entry::integer).transpose()?,
            tags: self.list("tags", owned_text)?,
            hints: self.list("hints", owned_text)?,
        })
    }

    fn site(&self, source: &str) -> Result<Site, Fault> {
        let sites = [
            ("leetcode", Site::LeetCode),
            ("programmers", Site::Programmers),
            ("other", Site::Other),
        ];
        if let Some(entry) = self.get("judge") {
            return entry.choice(&sites);
        }
        let address = source.split_once("://").map_or(source, |(_, address)| address);
        let host = address.split('/').next().unwrap_or_default().to_lowercase();
        let named = sites.iter().find(|(name, _)| host.split(['.', '-', ' ']).any(|p| p == *name));
        Ok(named.map_or(Site::Other, |(_, site)| *site))
    }

    fn shape(&self) -> Result<Shape, Fault> {
        let mut shape = match self.get("signature") {
            Some(entry) => read_signature(entry.text()?).map_err(|cause| entry.fault(cause))?,
            None => Shape::Program,
        };
        for entry in ["answer", "node_in"].iter().filter_map(|key| self.get(key)) {
            let Shape::Function(function) = &mut shape else {
                return Err(entry.fault(say!("problem.needs-function")));
            };
            match entry.key {
                "answer" => function.answer = answer(entry, function)?,
                _ => link_nodes(entry, function)?,
            }
        }
        Ok(shape)
    }

    fn limits(&self) -> Result<Limits, Fault> {
        let mut limits = Limits::default();
        if let Some(entry) = self.get("time_limit") {
            let time = entry.value.as_str().and_then(quantity::time);
            limits.time = time.ok_or_else(|| entry.mismatch(say!("problem.a-time")))?;
        }
        if let Some(entry) = self.get("memory_limit") {
            let bytes = entry.value.as_str().and_then(quantity::bytes);
            limits.memory_bytes =
                bytes.ok_or_else(|| entry.mismatch(say!("problem.a-memory-size")))?;
        }
        Ok(limits)
    }

    fn compare(&self, shape: &Shape, has_checker: bool) -> Result<Compare, Fault> {
        let is_program = *shape == Shape::Program;
        let Some(entry) = self.get("compare") else {
            let plain = if is_program { Compare::Tokens } else { Compare::Exact };
            return Ok(if has_checker { Compare::Checker } else { plain });
        };
        let compare = entry.choice(&[
            ("exact", Compare::Exact),
            ("any-order", Compare::AnyOrder),
            ("any-order-deep", Compare::AnyOrderDeep),
            ("tokens", Compare::Tokens),
            ("lines", Compare::Lines),
            ("checker", Compare::Checker),
        ])?;
        let gives_list =
            |function: &&Function| function.answer_type().is_some_and(Type::is_sequence);
        let misfit = match compare {
            Compare::Tokens | Compare::Lines if !is_program => {
                say!("problem.compare-for-programs")
            }
            Compare::AnyOrder | Compare::AnyOrderDeep if is_program => {
                say!("problem.compare-needs-signature")
            }
            Compare::AnyOrder | Compare::AnyOrderDeep
                if !shape.functions().iter().any(gives_list) =>
            {
                say!("problem.compare-needs-list")
            }
            _ => return Ok(compare),
        };
        Err(entry.fault(say!("problem.misfit", name = entry.text()?, misfit)))
    }

    fn ignore_case(&self, shape: &Shape, compare: Compare) -> Result<Compare, Fault> {
        let Some(entry) = self.get("ignore_case") else { return Ok(compare) };
        match entry.value.as_bool() {
            None => Err(entry.mismatch(say!("problem.a-boolean"))),
            Some(false) => Ok(compare),
            Some(true) if *shape != Shape::Program => {
                Err(entry.fault(say!("problem.ignore-case-with-signature")))
            }
            Some(true) if compare == Compare::Checker => {
                Err(entry.fault(say!("problem.ignore-case-with-checker")))
            }
            Some(true) => Ok(Compare::AnyCase(compare.spacing())),
        }
    }

    fn tolerance(&self, shape: &Shape) -> Result<Option<f64>, Fault> {
        let Some(entry) = self.get("tolerance") else {
            return Ok((*shape != Shape::Program).then_some(DEFAULT_TOLERANCE));
        };
        let digits = match entry.value {
            DeValue::Float(number) => number.as_str(),
            DeValue::Integer(number) if number.radix() == 10 => number.as_str(),
            other => other.as_str().unwrap_or_default(),
        };
        let tolerance = digits.parse().ok().filter(|number| (0.0..f64::INFINITY).contains(number));
        tolerance.map(Some).ok_or_else(|| entry.mismatch(say!("problem.a-tolerance")))
    }

    fn layout(&self, shape: &Shape) -> Result<Vec<Sentence>, Fault> {
        let Some(entry) = self.get("layout") else { return Ok(Vec::new()) };
        if *shape != Shape::Program {
            return Err(entry.fault(say!("layout.with-signature")));
        }
        let written = entry.lines()?.into_iter().filter_map(|(line, place)| {
            let text = line.trim_end().to_owned();
            (!text.is_empty()).then_some(Sentence { text, place })
        });
        Some(written.collect::<Vec<_>>())
            .filter(|lines| !lines.is_empty())
            .ok_or_else(|| entry.fault(say!("layout.empty")))
    }

    fn size(&self) -> Result<Vec<(String, Sentence)>, Fault> {
        match self.get("size") {
            None => Ok(Vec::new()),
            Some(entry) if entry.value.is_str() => Ok(vec![("n".to_owned(), sentence(entry)?)]),
            Some(entry) => {
                let letters = entry.fields(say!("problem.a-size"))?;
                letters
                    .iter()
                    .map(|letter| Ok((letter.key.to_owned(), sentence(letter)?)))
                    .collect()
            }
        }
    }
}

fn owned_text(entry: &Entry) -> Result<String, Fault> {
    entry.text().map(str::to_owned)
}

fn sentence(entry: &Entry) -> Result<Sentence, Fault> {
    Ok(Sentence { text: owned_text(entry)?, place: entry.place() })
}

fn parameter(function: &Function, name: &str) -> Result<usize, Message> {
    let names: Vec<&str> = function.params.iter().map(|param| param.name.as_str()).collect();
    (names.iter().position(|known| *known == name))
        .or_else(|| names.iter().position(|known| same_identifier(known, name)))
        .ok_or_else(|| say!("value.no-such-parameter", name, hint = nearest_hint(name, &names)))
}

fn answer(entry: &Entry, function: &Function) -> Result<AnswerPart, Fault> {
    let text: String = entry.text()?.split_whitespace().collect();
    let prefix = text.strip_suffix("[..result]");
    let name = prefix.unwrap_or(&text);
    let index = match parameter(function, name) {
        Ok(index) => index,
        Err(_) if text == "result" && function.returns.is_some() => {
            return Ok(AnswerPart::Returned);
        }
        Err(_) if name.contains('[') => {
            return Err(entry.mismatch(say!("problem.an-answer")));
        }
        Err(cause) => return Err(entry.fault(cause)),
    };
    let param = &function.params[index];
    let misfit = match (prefix, &param.ty, &function.returns) {
        _ if param.passing != Passing::Mutable => say!("problem.answer-not-mutable"),
        (None, ..) => return Ok(AnswerPart::Param(index)),
        (Some(_), Type::List(_), Some(Type::Int(_))) => return Ok(AnswerPart::Prefix(index)),
        (Some(_), Type::List(_), _) => say!("problem.answer-without-length"),
        (Some(_), ..) => say!("problem.answer-not-a-list"),
    };
    Err(entry.fault(say!("problem.misfit", name, misfit)))
}

fn link_nodes(entry: &Entry, function: &mut Function) -> Result<(), Fault> {
    for field in entry.fields(say!("problem.a-node-table"))? {
        let fail = |cause: Message| field.place().fault(say!("problem.under-node-in", cause));
        let tree_parameter = |name: &str| match parameter(function, name).map_err(fail)? {
            index if function.params[index].ty == Type::TREE => Ok(index),
            _ => Err(fail(say!("problem.not-a-tree", name))),
        };
        let (node, tree) = (tree_parameter(field.key)?, tree_parameter(field.text()?)?);
        function.params[node].node_in = Some(tree);
    }
    let params = &function.params;
    match params.iter().filter_map(|param| param.node_in).find(|&i| params[i].node_in.is_some()) {
        Some(tree) => Err(entry.fault(say!("problem.node-and-tree", name = params[tree].name))),
        None => Ok(()),
    }
}
