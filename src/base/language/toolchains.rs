//! The user's compilers, each looked up when it is first needed.

use super::adapting;
use super::backend::Toolchain;
use super::contract::{Contract, Duty};
use super::debug::CASE_FILE;
use super::debug::Debuggee;
use super::launch::{Flavor, Launch, Places};
use crate::model::message::Message;
use crate::model::problem::Problem;
use crate::model::refusal::Refusal;
use crate::model::solution::{Language, Source};
use crate::model::verdict::Verdict;
use crate::sys::store::Store;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::OnceLock;

/// Past some size glibc returns freed memory to the system, and each call would pay to fault it
/// in again. That cliff would look like growth.
const STEADY_MALLOC: [(&str, &str); 3] = [
    ("MALLOC_ARENA_MAX", "1"),
    ("MALLOC_MMAP_THRESHOLD_", "33554432"),
    ("MALLOC_TRIM_THRESHOLD_", "268435456"),
];

type Found = Result<Box<dyn Toolchain>, Refusal>;

pub struct Toolchains {
    root: PathBuf,
    pub store: Store,
    /// `SPAR_TOOL_CACHE`, where workspaces share the drivers and crates.
    shared: Option<Store>,
    /// By the language's row.
    found: Vec<OnceLock<Found>>,
}

impl Toolchains {
    pub fn new(workspace: &Path) -> Toolchains {
        Toolchains::with_store(workspace, Store::open(workspace.join("target").join("spar")))
    }

    /// Enough to say what is installed.
    pub fn without_workspace() -> Toolchains {
        Toolchains::with_store(Path::new(""), Store::temporary())
    }

    fn with_store(workspace: &Path, store: Store) -> Toolchains {
        let shared =
            std::env::var_os("SPAR_TOOL_CACHE").and_then(|path| std::path::absolute(path).ok());
        Toolchains {
            root: workspace.to_owned(),
            store,
            shared: shared.map(Store::open),
            found: Language::all().map(|_| OnceLock::new()).collect(),
        }
    }

    /// A text that changes whenever the language's toolchain does.
    pub fn identity(&self, language: Language) -> Result<&str, Refusal> {
        Ok(self.of(language)?.identity())
    }

    /// The toolchain's version and place, and what it lacks.
    pub fn describe(&self, language: Language) -> Result<(String, Vec<Message>), Refusal> {
        Ok(self.of(language)?.describe(self.places()))
    }

    pub fn build(
        &self,
        source: &Source,
        contract: &Contract,
        flavor: Flavor,
    ) -> Result<Launch, Refusal> {
        if !source.language.backend().supports(contract) {
            let (file, language) = (&source.id, source.language.name);
            let message = match contract.duty {
                Duty::Measure(_) => say!("language.cannot-measure", file, language),
                _ => say!("language.unsupported", file, language),
            };
            return Err(Refusal::new(Verdict::Skipped, message));
        }
        if contract.gauge().is_some()
            && (contract.interactor.is_some() || !contract.adapters.is_empty())
        {
            let message = say!("adapter.cannot-measure", file = source.id);
            return Err(Refusal::new(Verdict::Skipped, message));
        }
        let joined = adapting::joined(source, contract)?;
        let source = joined.as_ref().unwrap_or(source);
        let mut launch =
            self.of(source.language)?.build(self.places(), source, contract, flavor)?;
        launch.language = source.language;
        launch.env.push(("SPAR_GAUGE", contract.gauge().map(|gauge| gauge.name().to_owned())));
        if contract.gauge().is_some() {
            launch.env.extend(STEADY_MALLOC.map(|(name, value)| (name, Some(value.to_owned()))));
        }
        Ok(launch)
    }

    /// `case` is packed as a driver reads it.
    pub fn debug(
        &self,
        problem: &Problem,
        mut source: Source,
        case: &str,
    ) -> Result<Debuggee, Refusal> {
        if problem.interactor.is_some() {
            return Err(Refusal::new(Verdict::Skipped, say!("dialogue.cannot-debug")));
        }
        // With the full path in it, a debugger finds the learner's file from any folder.
        source.id = format!("{}/{}", self.root.display(), source.id).replace(MAIN_SEPARATOR, "/");
        source.helpers.push((CASE_FILE.to_owned(), case.to_owned()));
        let (toolchain, contract) =
            (self.of(source.language)?, Contract::new(problem, Duty::Solve));
        let source = adapting::joined(&source, &contract)?.unwrap_or(source);
        let flavor = Flavor { debug: true, ..Flavor::default() };
        let launch = toolchain.build(self.places(), &source, &contract, flavor)?;
        toolchain.debug(launch, self.places(), &source, &problem.shape, case)
    }

    fn of(&self, language: Language) -> Result<&dyn Toolchain, Refusal> {
        self.found[language.row]
            .get_or_init(|| language.backend().find())
            .as_deref()
            .map_err(Refusal::clone)
    }

    fn places(&self) -> Places<'_> {
        Places {
            root: &self.root,
            workspace: &self.store,
            tools: self.shared.as_ref().unwrap_or(&self.store),
        }
    }
}
