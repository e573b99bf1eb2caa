//! Decides what to run, runs it on every core, and rules on what comes back.

#[macro_use]
extern crate spar_base;
#[macro_use]
extern crate spar_values;

mod audit;
pub mod bench;
pub mod budgets;
mod cache;
mod case;
pub mod compare;
mod confirm;
mod coverage;
mod credible;
mod explain;
mod extent;
mod generator;
mod given;
mod grade;
mod grid;
mod hidden;
mod hint;
mod judgement;
mod lent;
mod open_problem;
mod pace;
pub mod pool;
mod rare;
mod references;
mod schedule;
#[cfg(test)]
mod scripted;
mod shrink;
mod shrink_text;
mod stored;
pub mod stress;
mod suite;
mod tester;
#[cfg(test)]
mod tests;
mod verdict;

pub use case::{Case, Origin, Rank};
pub use generator::{Generator, Recipe};
pub use judgement::Judgement;
pub use open_problem::OpenProblem;
pub use suite::Suite;

use spar_base::{catalog, language, model, run, sys, wording};
use spar_constraints as constraints;

use crate::catalog::{Catalog, Folder};
use crate::language::Toolchains;
use crate::model::refusal::Refusal;
use crate::model::verdict::Verdict;

#[derive(Clone, Debug)]
pub struct Options {
    /// Runs everything again, but still reuses what is compiled.
    pub fresh: bool,
    pub case: Option<String>,
    pub jobs: usize,
    /// Nobody will read how a file fails as its `@expect` says, so a written case is enough to show it.
    pub is_brief: bool,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            fresh: false,
            case: None,
            is_brief: false,
            jobs: std::thread::available_parallelism().map_or(1, usize::from),
        }
    }
}

pub struct Judge<'a> {
    pub catalog: &'a Catalog,
    pub options: Options,
    pub toolchains: Toolchains,
}

impl<'a> Judge<'a> {
    pub fn new(catalog: &'a Catalog, options: Options) -> Judge<'a> {
        Judge { catalog, options, toolchains: Toolchains::new(&catalog.root) }
    }

    /// Reads a problem and its solutions. Nothing runs until it is asked for.
    pub fn open<'j>(&'j self, folder: &'j Folder) -> Result<OpenProblem<'j>, Refusal> {
        folder.unsealed().map_err(|cause| Refusal::new(Verdict::Skipped, cause))?;
        self.open_even_if_sealed(folder)
    }

    fn open_even_if_sealed<'j>(&'j self, folder: &'j Folder) -> Result<OpenProblem<'j>, Refusal> {
        OpenProblem::new(&self.toolchains, self.catalog.lent_to(folder), self.options.fresh)
    }

    /// For the work that a mock test allows. A sealed problem has only its examples here.
    pub fn suite_even_if_sealed<'j>(&'j self, folder: &'j Folder) -> Result<Suite<'j>, Refusal> {
        self.open_even_if_sealed(folder).map(Suite::new)
    }

    pub fn suite<'j>(&'j self, folder: &'j Folder) -> Result<Suite<'j>, Refusal> {
        self.open(folder).map(Suite::new)
    }
}
