//! The crate around a pasted file.
//!
//! The file is copied byte for byte with one line appended, so lines and columns hold. That line
//! imports the prelude by a glob, which the file's own definitions shadow, and includes the glue,
//! which can then see private functions.

use super::outline::Outline;
use super::tokens::{Token, tokenize};
use super::{entry, glue, meter_glue};
use crate::language::adapting::{self, STEM};
use crate::language::contract::{Contract, Duty};
use crate::language::debug::CASE_FILE;
use crate::language::launch::Flavor;
use crate::model::adapter::Adapter;
use crate::model::message::Message;
use crate::model::names::same_identifier;
use crate::model::node::NodeKind;
use crate::model::problem::Site;
use crate::model::shape::Shape;
use crate::model::solution::Source;
use crate::model::types::Type;

pub const SOURCES: &str = "spar_sources";
pub const GLUE: &str = "spar_glue.rs";
pub const ROOT: &str = "spar_root.rs";

/// The judge's definition of a node, and the macro that teaches the driver to read one.
fn node_source(kind: NodeKind) -> (&'static str, &'static str) {
    match kind {
        NodeKind::List => (include_str!("prelude/list_node.rs"), "spar_list_node"),
        NodeKind::Tree => (include_str!("prelude/tree_node.rs"), "spar_tree_node"),
    }
}

/// Ends an adapter, which is a module inside the file and so sees all of it.
pub const ADAPTER_END: &str = "\nuse super::*; use ::spar_runtime::reject;\n";

#[derive(Debug)]
pub struct Wrapper {
    prelude: String,
    glue: String,
    pub is_program: bool,
    pub measures: bool,
    /// Set where the entry point is missing. The file is still compiled, since a syntax error may be why.
    pub missing: Option<Message>,
    /// What to say when the glue does not compile.
    pub mismatch: Message,
    /// Set where the entry point is found here, but LeetCode would not find it.
    pub note: Option<Message>,
    /// The offset of the file's own `main`, and whether it names the crate's root.
    own_main: Option<usize>,
    pub may_be_root: bool,
}

impl Wrapper {
    pub fn new(source: &Source, tokens: &[Token], contract: &Contract, flavor: Flavor) -> Wrapper {
        let outline = Outline::of(tokens);
        let is_program = contract.shape == Shape::Program;
        let own_main = outline
            .functions
            .iter()
            .find(|function| function.owner.is_none() && function.name.text == "main");
        let adapter = contract.adapter(source);
        let adapting = adapter.map(Adapter::without_starter).unwrap_or_default();
        let adapting = tokenize(&adapting);
        let body = match own_main {
            _ if adapter.is_some() => glue::case_body(&Outline::of(&adapting), contract)
                .map(|body| body.replace("self::", &format!("{STEM}::"))),
            None if is_program => Err(say!("general.code", code = "fn main")),
            _ => glue::case_body(&outline, contract),
        };
        let wanted = glue::wanted(contract).replace('\n', "\n    ");
        let missing = body.as_ref().err().map(|what| {
            let names: Vec<&str> =
                outline.functions.iter().map(|function| function.name.text).collect();
            let defined = (!names.is_empty()).then(|| say!("language.defines", names));
            say!(
                "language.missing",
                file = source.id,
                what,
                wanted,
                defined,
                helper = contract.if_a_helper()
            )
        });
        let (prelude, mut node_glue) = prelude(source, &[tokens, &adapting].concat(), contract);
        if adapter.is_some() {
            node_glue +=
                &format!("#[path = \"{SOURCES}/{STEM}.rs\"] mod {STEM};\nuse {STEM}::*;\n");
        }
        let measures = contract.gauge().is_some();
        let measuring =
            measures.then(|| meter_glue::case_body(&outline, tokens, contract)).flatten();
        let (start, case) = match body.map(|body| measuring.unwrap_or(body)) {
            Err(_) => ("loop {}".to_owned(), String::new()),
            Ok(_) if is_program => (start_program(measures, flavor), String::new()),
            Ok(body) => (
                start_function(flavor),
                format!(
                    "{node_glue}fn spar_case(spar_in: &mut ::spar_runtime::Reader, spar_out: &mut ::spar_runtime::Reply) {{\n\
                     use ::std::{{boxed::Box, cell::RefCell, option::Option, rc::Rc, string::String, vec::Vec}};\n\
                     use ::spar_runtime::{{Decode, Encode}};\n{body}}}\n"
                ),
            ),
        };
        let allocator = if measures { meter_glue::COUNTING_ALLOCATOR } else { "" };
        Wrapper {
            prelude,
            glue: format!(
                "pub(crate) fn spar_start() -> ::std::process::ExitCode {{\n{start}\n}}\n{case}{allocator}"
            ),
            is_program,
            measures,
            missing,
            note: leetcode_note(&outline, contract).filter(|_| adapter.is_none()),
            mismatch: match adapter {
                Some(adapter) => adapting::mismatch(adapter, source, None),
                None => mismatch(source, &outline, contract, &wanted),
            },
            own_main: own_main.map(|main| main.name.offset),
            may_be_root: tokens.iter().any(|token| matches!(token.text, "crate" | "no_main")),
        }
    }

    /// The file as a module of a generated root, where `use super::*` and its own `main` work.
    pub fn as_module(&self, source: &Source) -> Vec<(String, String)> {
        let name = source.split_id().1;
        // A program's prints are its answer, and cost what they cost on the real judge.
        let macros = if self.is_program { "" } else { "#[macro_use] extern crate spar_runtime;\n" };
        let root = format!(
            "{macros}{}pub use spar_prelude::*;\n#[path = {:?}] mod spar_solution;\n\
             fn main() -> std::process::ExitCode {{ spar_solution::spar_start() }}\n",
            self.prelude,
            format!("{SOURCES}/{name}")
        );
        let copy =
            format!("{}\nuse crate::spar_prelude::*; include!(\"../{GLUE}\");\n", source.text);
        vec![
            (ROOT.to_owned(), root),
            (GLUE.to_owned(), self.glue_calling("main")),
            (format!("{SOURCES}/{name}"), copy),
        ]
    }

    /// The file as the root itself, where `crate::` paths and `#[macro_use] extern crate` work.
    /// Its own `main` gets another name of the same length.
    pub fn as_root(&self, source: &Source) -> Vec<(String, String)> {
        let mut copy =
            format!("{}\nuse crate::spar_prelude::*; include!(\"../{GLUE}\");\n", source.text);
        if let Some(offset) = self.own_main {
            copy.replace_range(offset..offset + "main".len(), "m4in");
        }
        let glue = self.glue_calling("m4in");
        let glue = format!(
            "{}{glue}\nfn main() -> ::std::process::ExitCode {{ spar_start() }}\n",
            self.prelude
        );
        vec![(format!("{SOURCES}/{}", source.split_id().1), copy), (GLUE.to_owned(), glue)]
    }

    fn glue_calling(&self, main: &str) -> String {
        match self.is_program && self.own_main.is_some() {
            true => format!("use self::{main} as spar_main;\n{}", self.glue),
            false => self.glue.clone(),
        }
    }
}

fn start_program(measures: bool, flavor: Flavor) -> String {
    let main = "::std::process::Termination::report(spar_main())";
    match (flavor.debug, measures) {
        (true, _) => format!("::spar_runtime::debug::program(|| {main})"),
        (_, true) => {
            format!("::spar_runtime::run_program(|| ::spar_runtime::measure_program(|| {main}))")
        }
        _ => format!("::spar_runtime::run_program(|| {main})"),
    }
}

/// For a debugger it makes the same call as for the judge, on the case that is compiled in.
fn start_function(flavor: Flavor) -> String {
    match flavor.debug {
        true => format!(
            "::spar_runtime::debug::function(spar_case, include_bytes!(\"{SOURCES}/{CASE_FILE}\"))"
        ),
        false => "::spar_runtime::serve(spar_case)".to_owned(),
    }
}

/// The prelude module, and the lines of glue that teach the driver the node types.
fn prelude(source: &Source, tokens: &[Token], contract: &Contract) -> (String, String) {
    let declares = |tokens: &[Token], keyword: &str, name: &str| {
        tokens.windows(2).any(|pair| pair[0].text == keyword && pair[1].text == name)
    };
    let helpers = source
        .helpers
        .iter()
        .filter(|(name, _)| declares(tokens, "mod", name.trim_end_matches(".rs")));
    let helper_tokens: Vec<Token> = helpers.flat_map(|(_, text)| tokenize(text)).collect();
    let (mut items, mut node_glue) = ("pub struct Solution;\n".to_owned(), String::new());
    if contract.duty == Duty::Generate {
        items += "pub use ::spar_runtime::Rng;\n";
    }
    let is_ours =
        matches!(contract.duty, Duty::Check | Duty::Generate) || !contract.adapters.is_empty();
    if is_ours && tokens.iter().chain(&helper_tokens).any(|token| token.text == "Json") {
        items += include_str!("prelude/json.rs");
    }
    for kind in NodeKind::ALL {
        let (name, (definition, teach)) = (kind.class(), node_source(kind));
        let is_passed = contract.shape.mentions(&Type::Node(kind));
        let is_used =
            is_passed || tokens.iter().chain(&helper_tokens).any(|token| token.text == name);
        if is_used && !declares(tokens, "struct", name) && !declares(&helper_tokens, "struct", name)
        {
            items += definition;
        }
        if is_passed {
            node_glue += &format!("::spar_runtime::{teach}!({name});\n");
        }
    }
    (format!("mod spar_prelude {{\n{items}}}\n"), node_glue)
}

fn leetcode_note(outline: &Outline, contract: &Contract) -> Option<Message> {
    let (Shape::Function(function), Duty::Solve, Site::LeetCode) =
        (&contract.shape, contract.duty, contract.site)
    else {
        return None;
    };
    let declared = entry::function(outline, &function.name)?;
    let fits = declared.owner == Some("Solution")
        && !declared.takes_self
        && same_identifier(declared.name.text, &function.name);
    (!fits).then(|| say!("rust.not-for-leetcode", function = function.to_string()))
}

fn mismatch(source: &Source, outline: &Outline, contract: &Contract, wanted: &str) -> Message {
    let found = match &contract.shape {
        Shape::Function(function) => {
            entry::function(outline, &function.name).map(|declared| (function, declared))
        }
        _ => None,
    };
    let Some((function, declared)) = found else {
        return say!("rust.other-types", file = source.id, wanted);
    };
    let line = source.text[..declared.name.offset].matches('\n').count();
    let written = source
        .text
        .lines()
        .nth(line)
        .unwrap_or_default()
        .split('{')
        .find(|part| part.contains("fn "));
    let prints = declared.body.iter().any(|token| token.text.starts_with("print"));
    let only_prints = prints && declared.returns.is_empty() && function.returns.is_some();
    say!(
        "language.other-signature",
        file = source.id,
        line = line + 1,
        wanted,
        written = written.unwrap_or(declared.name.text).trim(),
        advice = only_prints.then(|| say!("rust.only-prints"))
    )
}
