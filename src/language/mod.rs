//! One folder per language: how to build a solution and call it.

/// The name and text of each of these files, in a folder beside the caller.
macro_rules! embedded {
    ($folder:literal: $($name:literal),*) => { &[$(($name, include_str!(concat!($folder, $name)))),*] };
}

mod contract;
pub mod debug;
pub mod editor;
mod python;
mod rust;
pub mod starter;

pub use contract::{Contract, Duty};

use crate::model::solution::{Language, Source};
use crate::model::verdict::Verdict;
use crate::sys::store::{Key, Store};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::{fs, io};

/// Past some size glibc returns freed memory to the system, and each call would pay to fault it
/// in again. That cliff would look like growth.
const STEADY_MALLOC: [(&str, &str); 3] = [
    ("MALLOC_ARENA_MAX", "1"),
    ("MALLOC_MMAP_THRESHOLD_", "33554432"),
    ("MALLOC_TRIM_THRESHOLD_", "268435456"),
];

/// Why a file cannot be run at all.
#[derive(Clone, Debug)]
pub struct Refusal {
    pub verdict: Verdict,
    pub message: String,
}

impl Refusal {
    pub fn new(verdict: Verdict, message: impl Into<String>) -> Refusal {
        Refusal { verdict, message: message.into() }
    }
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Refusal {
        let advice = match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => "free some disk space",
            _ => "check that the disk has room and that target/spar can be written",
        };
        Refusal::new(
            Verdict::JudgeError,
            format!("spar could not build or start this file: {error}; {advice}"),
        )
    }
}

/// One file can be built in several ways. The default is the quickest that notices an overflow.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Flavor {
    /// Rust's arithmetic wraps, and Python recurses to any depth, through its caches too.
    pub lenient: bool,
    /// A panic inside std is traced back to the learner's line.
    pub traced: bool,
    /// For a person at a debugger, and not for the judge: see `Toolchains::debug`.
    pub debug: bool,
}

/// How to start a built file.
#[derive(Clone, Debug)]
pub struct Launch {
    program: PathBuf,
    args: Vec<OsString>,
    /// `None` removes the variable.
    env: Vec<(&'static str, Option<String>)>,
    pub folder: PathBuf,
    can_fork: bool,
    /// What the real judge would refuse in the file, though spar runs it.
    pub note: Option<String>,
    /// The files that the build read.
    pub loaded: Vec<PathBuf>,
}

impl Launch {
    /// For a program that is slow to start: a driver that answers cases from forks of itself.
    pub fn forking(&self, memory_limit: u64) -> Option<Launch> {
        let mut forking = self.can_fork.then(|| self.clone())?;
        forking.env.push(("SPAR_FORK_MEMORY", Some(memory_limit.to_string())));
        Some(forking)
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.args).current_dir(&self.folder);
        for (name, value) in &self.env {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command
    }
}

/// The user's compilers, each looked up when it is first needed.
pub struct Toolchains {
    root: PathBuf,
    pub store: Store,
    /// `SPAR_TOOL_CACHE`, where workspaces share the drivers and crates.
    shared: Option<Store>,
    rust: OnceLock<Result<rust::Toolchain, Refusal>>,
    python: OnceLock<Result<python::Toolchain, Refusal>>,
}

impl Toolchains {
    pub fn new(workspace: &Path) -> Toolchains {
        let shared =
            std::env::var_os("SPAR_TOOL_CACHE").and_then(|path| std::path::absolute(path).ok());
        Toolchains {
            root: workspace.to_owned(),
            store: Store::open(workspace.join("target").join("spar")),
            shared: shared.map(Store::open),
            rust: OnceLock::new(),
            python: OnceLock::new(),
        }
    }

    /// A text that changes whenever the language's toolchain does.
    pub fn identity(&self, language: Language) -> Result<&str, Refusal> {
        Ok(match language {
            Language::Rust => &self.rust()?.identity,
            Language::Python => &self.python()?.identity,
        })
    }

    pub fn build(
        &self,
        source: &Source,
        contract: &Contract,
        flavor: Flavor,
    ) -> Result<Launch, Refusal> {
        let places = Places {
            root: &self.root,
            workspace: &self.store,
            tools: self.shared.as_ref().unwrap_or(&self.store),
        };
        let mut launch = match source.language {
            Language::Rust => self.rust()?.build(places, source, contract, flavor),
            Language::Python => self.python()?.build(places, source, contract, flavor),
        }?;
        launch.env.push(("SPAR_GAUGE", contract.gauge().map(|gauge| gauge.name().to_owned())));
        if contract.gauge().is_some() {
            launch.env.extend(STEADY_MALLOC.map(|(name, value)| (name, Some(value.to_owned()))));
        }
        Ok(launch)
    }

    fn rust(&self) -> Result<&rust::Toolchain, Refusal> {
        self.rust.get_or_init(rust::Toolchain::find).as_ref().map_err(Refusal::clone)
    }

    fn python(&self) -> Result<&python::Toolchain, Refusal> {
        self.python.get_or_init(python::Toolchain::find).as_ref().map_err(Refusal::clone)
    }
}

#[derive(Clone, Copy)]
struct Places<'a> {
    root: &'a Path,
    workspace: &'a Store,
    tools: &'a Store,
}

impl Places<'_> {
    /// The folder that a file lies in, with the system's own separators.
    fn home(&self, source: &Source) -> PathBuf {
        self.root.join(source.split_id().0).components().collect()
    }
}

pub fn add_source(key: Key, source: &Source) -> Key {
    source.parts().fold(key, |key, part| key.with(&*part))
}

fn add_files(key: Key, files: &[(impl AsRef<str>, impl AsRef<str>)]) -> Key {
    files.iter().fold(key, |key, (name, text)| key.with(name.as_ref()).with(text.as_ref()))
}

fn write_files(folder: &Path, files: &[(impl AsRef<str>, impl AsRef<str>)]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    files.iter().try_for_each(|(name, text)| fs::write(folder.join(name.as_ref()), text.as_ref()))
}

/// The program that a variable names. A path is made absolute, since tools run in other folders.
fn program_named_by(variable: &str) -> Option<PathBuf> {
    let named = PathBuf::from(std::env::var_os(variable).filter(|value| !value.is_empty())?);
    if named.components().count() > 1 { std::path::absolute(named).ok() } else { Some(named) }
}
