//! One folder for each language, behind the one trait in `backend.rs` and listed in `table.rs`.

/// The name and text of each of these files, in a folder beside the caller.
macro_rules! embedded {
    ($folder:literal: $($name:literal),*) => { &[$(($name, include_str!(concat!($folder, $name)))),*] };
}

mod adapting;
mod backend;
mod braces;
mod comments;
mod contract;
mod cpp;
mod debug;
pub mod generator;
mod java;
mod js;
mod launch;
mod pasted;
mod python;
mod row;
mod rust;
mod spec;
mod syntax;
mod table;
mod tool;
mod toolchains;

#[cfg(test)]
mod starter_tests;

pub use backend::{Profile, Symptom};
pub use comments::comments;
pub use contract::{Contract, Duty};
pub use debug::Debuggee;
pub use launch::{Flavor, Launch, add_source};
pub use pasted::{Declared, PastedCode};
pub use row::Row;
pub use rust::editor;
pub use rust::signature::parse as read_signature;
pub use syntax::{Lexeme, Syntax};
pub use toolchains::Toolchains;

use crate::model::adapter::Adapter;
use crate::model::message::Message;
use crate::model::problem::Problem;
use crate::model::shape::Shape;
use crate::model::solution::{Language, Source};

/// Even the longest real starter, with its comments, is well under this.
const LONGEST_STARTER: usize = 8_000;

/// Whether the file is a starter with nothing written in it yet.
pub fn is_untouched(problem: &Problem, Source { text, language, .. }: &Source) -> bool {
    // A file that expects a verdict does nothing on purpose.
    let expects_verdict = text.contains("@expect") && !text.contains("@expect skipped");
    text.len() <= LONGEST_STARTER
        && !expects_verdict
        && (language.backend().is_untouched(problem, text)
            || special_starter(problem, *language)
                .is_some_and(|it| language.syntax.has_same_code(text, &it)))
}

/// Why a file in this language cannot be written for the problem.
pub fn why_unfit(problem: &Problem, language: Language, file: &str) -> Option<Message> {
    if !problem.adapters.is_empty() && problem.adapter(language).is_none() {
        return Some(adapting::not_offered(file, language.name, &problem.adapters));
    }
    let is_unfit = problem.shape != Shape::Program && !language.has_driver();
    is_unfit.then(|| say!("language.unsupported", file, language = language.name))
}

/// The file that a learner starts from, unless the problem keeps the real judge's.
pub fn starter(problem: &Problem, language: Language) -> String {
    special_starter(problem, language).unwrap_or_else(|| language.backend().starter(problem))
}

fn special_starter(problem: &Problem, language: Language) -> Option<String> {
    let interactive = problem.interactor.as_ref().map(|_| language.dialogue.starter);
    (problem.adapter(language).map(Adapter::starter))
        .or(interactive.filter(|it| !it.is_empty()).map(str::to_owned))
}

/// The checker or the generator that a learner starts from.
pub fn tool_starter(language: Language, problem: &Problem, duty: Duty) -> Option<String> {
    let (backend, contract) = (language.backend(), Contract::new(problem, duty));
    if duty == Duty::Check {
        backend.checker_starter(&contract)
    } else {
        backend.generator_starter(&contract)
    }
}

/// Such a tool counts only once its code has been changed.
pub fn is_untouched_tool(
    problem: &Problem,
    Source { text, language, .. }: &Source,
    duty: Duty,
) -> bool {
    tool_starter(*language, problem, duty)
        .is_some_and(|it| language.syntax.has_same_code(text, &it))
}

/// Whether a checker or a generator is an ordinary program, which takes its task as arguments.
pub fn is_standalone(source: &Source, duty: Duty) -> bool {
    match duty {
        Duty::Check if source.lent.is_some() => true,
        Duty::Check | Duty::Generate => source.language.backend().is_standalone(source, duty),
        _ => duty == Duty::Run,
    }
}
