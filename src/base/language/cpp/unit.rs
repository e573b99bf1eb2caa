//! Puts a pasted file between what the judge supplies and the glue, as one unit to compile.

use super::compiler::Facts;
use super::glue::Glue;
use super::support::INCLUDED;
use super::{SYNTAX, entry, includes, rewrite};
use crate::language::braces::Outline;
use crate::language::contract::{Contract, Duty};
use crate::language::debug::CASE_FILE;
use crate::language::launch::Flavor;
use crate::model::adapter::Adapter;
use crate::model::gauge::Gauge;
use crate::model::message::Message;
use crate::model::names::snake_case;
use crate::model::node::NodeKind;
use crate::model::problem::Site;
use crate::model::shape::Shape;
use crate::model::solution::Source;
use crate::model::types::{IntType, Type};
use crate::model::words::words;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const ALLOCATORS: [&str; 4] = ["malloc", "calloc", "realloc", "free"];

/// Where the standard headers come from.
#[derive(Clone, Copy, PartialEq)]
pub enum Library {
    /// All of them, precompiled, in the newest standard.
    Supplied,
    /// Those that the file includes, in this standard or else the newest.
    Included(Option<&'static str>),
    /// The same, after its helper, which is precompiled: a library's tools all share one.
    Shared,
}

pub struct Unit<'a> {
    pub source: &'a Source,
    pub contract: &'a Contract,
    pub beside: BTreeMap<PathBuf, Vec<u8>>,
    /// The ways to compile it, of which the first is the real judge's or the quickest.
    pub libraries: Vec<Library>,
    /// Or what the file lacks.
    pub glue: Result<Glue, Message>,
    opening: String,
    /// The nodes that it uses, and whether it seems to define each.
    nodes: Vec<(NodeKind, bool)>,
}

impl<'a> Unit<'a> {
    pub fn new(
        source: &'a Source,
        home: &Path,
        contract: &'a Contract,
        flavor: Flavor,
    ) -> Unit<'a> {
        let outline = Outline::of(&SYNTAX, &source.text);
        let beside = includes::beside(&outline, home);
        let case = source.helpers.iter().find(|(name, _)| flavor.debug && name == CASE_FILE);
        let main = match case {
            Some((_, case)) => format!("return spar::show(spar_case, {});", literal(case)),
            None => "return spar::serve(spar_case);".to_owned(),
        };
        let adapter = contract.adapter(source);
        let tail = adapter.map(Adapter::tail);
        let glue = match adapter.zip(tail.as_ref()) {
            Some((adapter, tail)) => Glue::of_adapter(&adapter.source.id, tail, contract, &main),
            None => Glue::new(&outline, &source.text, contract, &main),
        };
        let glue = glue.map_err(|what| {
            let mut names: Vec<_> = outline.functions.iter().map(|it| it.name).collect();
            names.dedup();
            let defined = (!names.is_empty()).then(|| say!("language.defines", names));
            let (wanted, helper) = (entry::wanted(contract), contract.if_a_helper());
            say!("language.missing", file = source.id, what, wanted, defined, helper)
        });
        let headers: Vec<_> = beside.values().map(|bytes| String::from_utf8_lossy(bytes)).collect();
        let adapting = adapter.map(|adapter| adapter.source.text.as_str());
        let texts = || headers.iter().map(|text| &**text).chain(adapting).chain([&*source.text]);
        let is_used = |kind: &NodeKind| {
            contract.shape != Shape::Program
                && texts().flat_map(words).any(|word| word == kind.class())
        };
        let nodes = NodeKind::ALL.into_iter().filter(is_used);
        let nodes =
            nodes.map(|kind| (kind, texts().any(|text| defines(text, kind.class())))).collect();
        let (mut libraries, opening) =
            (libraries(&outline, home, contract), opening(contract, flavor));
        if flavor.hasty
            && source.helpers.first().is_some_and(|it| includes::opens_with(&outline, &it.0))
        {
            libraries.insert(0, Library::Shared);
        }
        Unit { source, contract, beside, libraries, glue, opening, nodes }
    }

    /// All that its texts depend on, beside the file's own.
    pub fn digest(&self) -> String {
        let glue = self.glue.as_ref().map_or("", |glue| &glue.code);
        format!("{:?} {}{glue}", self.contract.site, self.opening)
    }

    /// The forms to try, in order. A node that the file seems to define may lie under an `#ifdef`.
    pub fn texts(&self, library: Library, facts: &Facts) -> Vec<String> {
        let Unit { source, opening, .. } = self;
        let plain = rewrite::recursive_lambdas(&source.text);
        let as_written =
            (facts.is_at_least(14, 19) || plain.is_none()).then(|| source.text.clone());
        let forms: Vec<_> = as_written.into_iter().chain(plain).collect();
        let tables =
            forms.last().filter(|_| !facts.is_clang()).and_then(|it| rewrite::local_arrays(it));
        let forms = forms.iter().map(|form| numbered(&source.id, form));
        let tables = tables.map(|form| include("table") + &numbered(&source.id, &form));
        let forms: Vec<_> = forms.chain(tables).collect();
        let uses_std = library == Library::Supplied && self.contract.shape != Shape::Program;
        let namespace = if uses_std { "using namespace std;\n" } else { "" };
        let glue = self.glue.as_ref().map_or("", |glue| &glue.code);
        let adapter = self.contract.adapter(source);
        let head = adapter.map(|it| numbered(&it.source.id, it.head())).unwrap_or_default();
        let mut texts = Vec::new();
        for all_nodes in [false, true] {
            let nodes = self.nodes.iter().filter(|(_, is_defined)| all_nodes || !is_defined);
            let nodes: String = nodes.map(|(kind, _)| include(&snake_case(kind.class()))).collect();
            for form in &forms {
                let text = format!("{opening}{namespace}{nodes}{head}{form}\n\n{glue}");
                if !texts.contains(&text) {
                    texts.push(text);
                }
            }
        }
        texts
    }
}

/// A text whose lines the compiler takes to be those of the file `id`.
pub fn numbered(id: &str, text: &str) -> String {
    format!("#line 1 {}\n{text}", literal(id))
}

fn literal(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"))
}

fn include(header: &str) -> String {
    format!("#include <{INCLUDED}/{header}.hpp>\n")
}

fn defines(text: &str, class: &str) -> bool {
    let outline = Outline::of(&SYNTAX, text);
    let is_alias = |words: &Vec<&str>| match words[..] {
        ["using", name, "=", ..] | ["typedef", .., name] | [name] => name == class,
        _ => false,
    };
    outline.classes.iter().any(|it| it.name == class && it.depth == 0)
        || outline.statements.iter().any(is_alias)
}

/// A file that names its headers gets no others, since one more can change what a name means. In an
/// old one, a global may have a name that a later standard took.
fn libraries(outline: &Outline, home: &Path, contract: &Contract) -> Vec<Library> {
    let included = includes::names(outline);
    let is_program = contract.shape == Shape::Program;
    let is_supplied = !is_program
        && (contract.site == Site::LeetCode || contract.duty == Duty::Check)
        || included.contains(&"bits/stdc++.h");
    let cpp17 = Library::Included(Some("-std=gnu++17"));
    let mut libraries = match () {
        _ if !contract.adapters.is_empty() => vec![Library::Supplied],
        _ if !is_program && included.iter().all(|name| home.join(name).is_file()) => {
            vec![Library::Supplied]
        }
        _ if is_supplied => vec![Library::Supplied, cpp17],
        _ => vec![cpp17, Library::Included(None), Library::Supplied],
    };
    libraries.extend(is_program.then_some(Library::Included(Some("-std=gnu++14"))));
    libraries
}

fn opening(contract: &Contract, flavor: Flavor) -> String {
    let is_program = contract.shape == Shape::Program;
    let mut opening = include("start");
    opening += &if is_program { "#define ONLINE_JUDGE 1\n".to_owned() } else { include("values") };
    if !is_program {
        opening += "#define main spar_own_main\n";
    }
    if !contract.adapters.is_empty() {
        opening += &include("notation");
    }
    if contract.duty == Duty::Generate {
        opening += &include("rng");
    }
    if contract.gauge() == Some(Gauge::Space) {
        opening += &include("heap");
        opening.extend(
            ALLOCATORS.map(|name| format!("#define {name}(...) spar_{name}(__VA_ARGS__)\n")),
        );
    }
    let role = match () {
        _ if flavor.debug => "debugged",
        _ if is_program => "program",
        _ => "function",
    };
    let is_checked = !flavor.lenient && !flavor.debug;
    let is_leetcode = contract.site == Site::LeetCode;
    // A signature with no `i32` at all may come from a starter whose language gives no widths.
    let has_widths = is_leetcode && contract.shape.mentions(&Type::Int(IntType::I32));
    opening
        + &format!(
            "static const bool spar_started = \
             spar::start({{spar::Role::{role}, {is_checked}, {is_leetcode}, {has_widths}}});\n"
        )
}
