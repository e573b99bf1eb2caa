//! Rust, whose declarations are also the notation of a problem's `signature`.

mod advice;
mod beside;
mod compile;
mod crates;
mod diagnostics;
pub mod editor;
mod entry;
mod glue;
mod inputs;
mod linking;
mod meter_glue;
mod outline;
mod pasted;
mod portable;
mod rustc;
pub mod signature;
mod starter;
mod tokens;
mod toolchain;
mod wrapper;

use super::backend::{Backend, Dialogue, Profile, Symptom, Toolchain};
use super::contract::{Contract, Duty};
use super::pasted::PastedCode;
use super::syntax::Syntax;
use super::tool;
use crate::model::message::Message;
use crate::model::problem::Problem;
use crate::model::refusal::Refusal;
use crate::model::solution::Source;
use crate::model::verdict::Verdict;

pub struct Rust;

const PROFILE: Profile = Profile {
    name: "Rust",
    key: "rust",
    extensions: &["rs"],
    ignored: "/rust-project.json\n",
    syntax: Syntax {
        line_comment: "//",
        block_comment: Some(("/*", "*/")),
        raw_texts: &[("r#\"", "\"#"), ("r\"", "\"")],
        has_long_texts: true,
        has_lifetimes: true,
        keywords: "as break const continue crate dyn else enum extern false fn for if impl in let \
            loop match mod move mut pub ref return self static struct super trait true type unsafe \
            use where while",
        types: "bool char f32 f64 i8 i16 i32 i64 i128 isize str u8 u16 u32 u64 u128 usize",
    },
    is_typed: true,
    checks_cost_time: true,
    shortest_reading_nanos: 4_000.0,
    dialogue: Dialogue {
        starter: "use std::io;\n\nfn main() {\n    let mut lines = io::stdin().lines().map(Result::unwrap);\n    todo!()\n}\n",
        flush: "io::stdout().flush()",
    },
    ..Profile::PLAIN
};

impl Backend for Rust {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn find(&self) -> Result<Box<dyn Toolchain>, Refusal> {
        Ok(Box::new(toolchain::Compiler::new(rustc::Rustc::find()?)))
    }

    fn seems_installed(&self) -> bool {
        tool::locate(tool::program_named_by("RUSTC").unwrap_or("rustc".into())).is_some()
    }

    fn starter(&self, problem: &Problem) -> String {
        starter::write(problem)
    }

    fn signature(&self, problem: &Problem) -> String {
        problem.shape.to_string()
    }

    fn is_untouched(&self, problem: &Problem, text: &str) -> bool {
        starter::is_untouched(&problem.shape, text)
    }

    fn generator_starter(&self, contract: &Contract) -> Option<String> {
        Some(starter::generator(contract))
    }

    fn is_standalone(&self, Source { text, .. }: &Source, duty: Duty) -> bool {
        let takes_ours = text.contains("&mut Rng") && !text.contains("struct Rng");
        duty == Duty::Generate && text.contains("fn main") && !takes_ours
    }

    fn checker_starter(&self, contract: &Contract) -> Option<String> {
        Some(format!(
            "{} {{\n    // {}\n    todo!()\n}}\n",
            glue::wanted(contract),
            word!("starter.give-result")
        ))
    }

    fn pasted_code(&self) -> Option<&dyn PastedCode> {
        Some(&pasted::Pasted)
    }

    fn read_last_words(&self, printed: &mut String) -> Option<(Verdict, Message)> {
        advice::read_last_words(printed)
    }

    fn advise(&self, symptom: Symptom) -> Option<Message> {
        advice::advise(symptom)
    }
}
