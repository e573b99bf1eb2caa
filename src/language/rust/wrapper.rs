//! The crate around a pasted file.
//!
//! The file is copied byte for byte with one line appended, so lines and columns hold. That line
//! imports the prelude by a glob, which the file's own definitions shadow, and includes the glue,
//! which can then see private functions.

use super::{entry, glue, meter_glue};
use crate::language::contract::IF_A_HELPER;
use crate::language::{Contract, Duty};
use crate::model::names::same_identifier;
use crate::model::outline::Outline;
use crate::model::problem::Site;
use crate::model::rust_tokens::{Token, tokenize};
use crate::model::shape::Shape;
use crate::model::solution::Source;
use crate::model::types::Type;

pub const SOURCES: &str = "spar_sources";
pub const GLUE: &str = "spar_glue.rs";
pub const ROOT: &str = "spar_root.rs";

const NODES: [(&str, Type, &str, &str); 2] = [
    ("ListNode", Type::Linked, include_str!("prelude/list_node.rs"), "spar_list_node"),
    ("TreeNode", Type::Tree, include_str!("prelude/tree_node.rs"), "spar_tree_node"),
];

#[derive(Debug)]
pub struct Wrapper {
    prelude: String,
    pub glue: String,
    is_program: bool,
    pub measures: bool,
    /// Set where the entry point is missing. The file is still compiled, since a syntax error may be why.
    pub missing: Option<String>,
    /// What to say when the glue does not compile.
    pub mismatch: String,
    /// Set where the entry point is found here, but LeetCode would not find it.
    pub note: Option<String>,
    /// The offset of the file's own `main`, and whether it names the crate's root.
    own_main: Option<usize>,
    pub may_be_root: bool,
}

impl Wrapper {
    pub fn new(source: &Source, tokens: &[Token], contract: &Contract) -> Wrapper {
        let outline = Outline::of(tokens);
        let is_program = contract.shape == Shape::Program;
        let own_main = outline
            .functions
            .iter()
            .find(|function| function.owner.is_none() && function.name.text == "main");
        let body = match own_main {
            None if is_program => Err("`fn main`".to_owned()),
            _ => glue::case_body(&outline, contract),
        };
        let wanted = glue::wanted(contract).replace('\n', "\n    ");
        let missing = body.as_ref().err().map(|what| {
            let names: Vec<&str> =
                outline.functions.iter().map(|function| function.name.text).collect();
            let has = if names.is_empty() {
                String::new()
            } else {
                format!("\nThe file defines {}.", names.join(", "))
            };
            let helper = if contract.duty == Duty::Solve { IF_A_HELPER } else { "" };
            format!("{}: {what} is missing; the judge calls\n    {wanted}{has}{helper}", source.id)
        });
        let (prelude, node_glue) = prelude(source, tokens, contract);
        let measures = contract.gauge().is_some();
        let measuring =
            measures.then(|| meter_glue::case_body(&outline, tokens, contract)).flatten();
        let glue = match body.map(|body| measuring.unwrap_or(body)) {
            Err(_) => "pub(crate) fn spar_start() -> ::std::process::ExitCode { loop {} }".to_owned(),
            Ok(_) if is_program => "pub(crate) fn spar_start() -> ::std::process::ExitCode {\n\
                 ::spar_runtime::run_program(|| ::std::process::Termination::report(self::main()))\n}\n"
                .to_owned(),
            Ok(body) => format!(
                "{node_glue}pub(crate) fn spar_start() -> ::std::process::ExitCode {{ ::spar_runtime::serve(spar_case) }}\n\
                 fn spar_case(spar_in: &mut ::spar_runtime::Reader, spar_out: &mut ::spar_runtime::Reply) {{\n\
                 use ::std::{{boxed::Box, cell::RefCell, option::Option, rc::Rc, string::String, vec::Vec}};\n\
                 use ::spar_runtime::{{Decode, Encode}};\n{body}}}\n"
            ),
        };
        Wrapper {
            prelude,
            glue: if measures { meter_glue::around(&glue) } else { glue },
            is_program,
            measures,
            missing,
            note: leetcode_note(&outline, contract),
            mismatch: mismatch(source, &outline, contract, &wanted),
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
            (GLUE.to_owned(), self.glue.clone()),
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
        let glue = self.glue.replace("self::main", "self::m4in");
        let glue = format!(
            "{}{glue}\nfn main() -> ::std::process::ExitCode {{ spar_start() }}\n",
            self.prelude
        );
        vec![(format!("{SOURCES}/{}", source.split_id().1), copy), (GLUE.to_owned(), glue)]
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
    for (name, ty, definition, teach) in &NODES {
        let is_passed = contract.shape.mentions(ty);
        let is_used =
            is_passed || tokens.iter().chain(&helper_tokens).any(|token| token.text == *name);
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

fn leetcode_note(outline: &Outline, contract: &Contract) -> Option<String> {
    let (Shape::Function(function), Duty::Solve, Site::LeetCode) =
        (&contract.shape, contract.duty, contract.site)
    else {
        return None;
    };
    let declared = entry::function(outline, &function.name)?;
    let fits = declared.owner == Some("Solution")
        && !declared.takes_self
        && same_identifier(declared.name.text, &function.name);
    (!fits).then(|| {
        format!("LeetCode calls only `{function}` in `impl Solution`; match that to submit")
    })
}

fn mismatch(source: &Source, outline: &Outline, contract: &Contract, wanted: &str) -> String {
    let Shape::Function(function) = &contract.shape else {
        return format!(
            "{}: the types here differ from the problem's; the judge calls\n    {wanted}",
            source.id
        );
    };
    let Some(declared) = entry::function(outline, &function.name) else { return String::new() };
    let line = source.text[..declared.name.offset].matches('\n').count();
    let written = source
        .text
        .lines()
        .nth(line)
        .unwrap_or_default()
        .split('{')
        .find(|part| part.contains("fn "));
    let mut message = format!(
        "{}:{}: the signature differs from the problem's\nThe judge calls\n    {wanted}\nbut the file has\n    {}",
        source.id,
        line + 1,
        written.unwrap_or(declared.name.text).trim()
    );
    let prints = declared.body.iter().any(|token| token.text.starts_with("print"));
    if prints && declared.returns.is_empty() && function.returns.is_some() {
        message += "\nThis function prints and returns nothing. The judge reads only what it returns, so return the answer.";
    }
    message
}
