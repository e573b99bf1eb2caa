//! C++.

mod advice;
mod attempts;
mod compiler;
mod diagnostics;
mod entry;
mod glue;
mod includes;
mod pasted;
mod recipe;
mod rewrite;
mod starter;
mod support;
mod toolchain;
mod trace;
mod unit;

use super::backend::{Backend, Dialogue, Profile, Symptom, Toolchain};
use super::braces;
use super::contract::{Contract, Duty};
use super::pasted::PastedCode;
use super::syntax::Syntax;
use crate::model::message::Message;
use crate::model::problem::Problem;
use crate::model::refusal::Refusal;
use crate::model::solution::Source;

pub struct Cpp;

const SYNTAX: Syntax = Syntax {
    raw_texts: &[("R\"(", ")\"")],
    keywords: "and break case catch class const constexpr continue default delete do else enum \
        explicit export extern false for friend goto if inline namespace new not nullptr \
        operator or private protected public register return sizeof static struct switch \
        template this throw true try typedef typename union using virtual while xor",
    types: "auto bool char double float int long short signed size_t string unsigned vector void",
    ..braces::SYNTAX
};

const PROFILE: Profile = Profile {
    name: "C++",
    key: "cpp",
    extensions: &["cpp", "cc", "cxx"],
    syntax: SYNTAX,
    is_typed: true,
    checks_cost_time: true,
    shortest_reading_nanos: 6_000.0,
    dialogue: Dialogue { starter: "", flush: "cout << endl" },
    ..Profile::PLAIN
};

impl Backend for Cpp {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn find(&self) -> Result<Box<dyn Toolchain>, Refusal> {
        Ok(Box::new(toolchain::Compilers::new(compiler::Compiler::find_all()?)))
    }

    fn starter(&self, problem: &Problem) -> String {
        braces::starter::in_likely_types(problem, starter::write)
    }

    fn pasted_code(&self) -> Option<&dyn PastedCode> {
        Some(&pasted::Pasted)
    }

    fn is_standalone(&self, source: &Source, duty: Duty) -> bool {
        entry::is_standalone(&source.text, duty)
    }

    fn generator_starter(&self, contract: &Contract) -> Option<String> {
        Some(starter::generator(contract))
    }

    fn checker_starter(&self, contract: &Contract) -> Option<String> {
        Some(format!(
            "{} {{\n    // {}\n}}\n",
            entry::wanted(contract),
            word!("starter.return", value = "\"\"")
        ))
    }

    fn locate(&self, crash: &Message, source: &Source) -> Option<Message> {
        trace::locate(crash, source)
    }

    fn advise(&self, symptom: Symptom) -> Option<Message> {
        advice::advise(symptom)
    }
}
