//! The crates that real judges offer. Each is built through cargo when a file first uses it.

use super::rustc::Rustc;
use super::tokens::{Token, tokenize};
use crate::language::launch::write_files;
use crate::language::tool::program_named_by;
use crate::model::refusal::Refusal;
use crate::model::solution::Source;
use crate::model::verdict::Verdict;
use crate::sys::child::capture;
use crate::sys::store::{Key, Store};
use std::env::consts::DLL_EXTENSION;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

/// One dependency a line. rand stays at 0.8, since solutions call `thread_rng` and `gen_range`.
pub const RECIPE: &str = "itertools = \"0.14\"
proconio = { version = \"0.5\", features = [\"derive\"] }
rand = \"0.8\"
regex = \"1\"";

#[derive(Clone)]
pub struct Library {
    pub name: &'static str,
    pub file: PathBuf,
    /// Holds the crates that it depends on.
    pub folder: PathBuf,
}

/// Remembers a failure too, so that being offline costs one attempt a run.
#[derive(Default)]
pub struct Built([OnceLock<Result<Library, Refusal>>; 4]);

impl Built {
    /// The crates that the file names, and the first that could not be had.
    pub fn used_by(
        &self,
        rustc: &Rustc,
        store: &Store,
        source: &Source,
        tokens: &[Token],
    ) -> (Vec<Library>, Option<Refusal>) {
        let helper_tokens: Vec<Token> =
            source.helpers.iter().flat_map(|(_, text)| tokenize(text)).collect();
        let (mut libraries, mut missing) = (Vec::new(), None);
        for (dependency, built) in RECIPE.lines().zip(&self.0) {
            let name = dependency.split(' ').next().unwrap_or_default();
            if names_crate(tokens, name) || names_crate(&helper_tokens, name) {
                match built.get_or_init(|| build(rustc, store, name, dependency)) {
                    Ok(library) => libraries.push(library.clone()),
                    Err(refusal) => missing = missing.or(Some(refusal.clone())),
                }
            }
        }
        (libraries, missing)
    }
}

fn names_crate(tokens: &[Token], name: &str) -> bool {
    let has = |first: &str, second: &str| {
        tokens.windows(2).any(|pair| pair[0].text == first && pair[1].text == second)
    };
    (has(name, "::") || has("use", name) || has("crate", name)) && !has("mod", name)
}

fn build(
    rustc: &Rustc,
    store: &Store,
    name: &'static str,
    dependency: &str,
) -> Result<Library, Refusal> {
    let key = Key::new("rust crate").with(&rustc.identity).with(dependency);
    let folder = store.folder(&key, |folder| {
        let project = folder.join("project");
        let manifest = format!(
            "[package]\nname = \"offered\"\nedition = \"2024\"\n[lib]\npath = \"lib.rs\"\n\
             [workspace]\n[dependencies]\n{dependency}\n"
        );
        write_files(&project, &[("Cargo.toml", manifest.as_str()), ("lib.rs", "")])?;
        run_cargo(rustc, &project).map_err(|cause| {
            let message = say!("rust.crate-unavailable", name, output = cause);
            Refusal::new(Verdict::JudgeError, message)
        })?;
        for entry in fs::read_dir(project.join("target/release/deps"))?.flatten() {
            if entry
                .path()
                .extension()
                .is_some_and(|kind| kind == "rlib" || kind == "rmeta" || kind == DLL_EXTENSION)
            {
                fs::rename(entry.path(), folder.join(entry.file_name()))?;
            }
        }
        Ok::<(), Refusal>(fs::remove_dir_all(project)?)
    })?;
    let is_wanted =
        |file: &str| file.starts_with(&format!("lib{name}-")) && file.ends_with(".rlib");
    let file = fs::read_dir(&folder)?
        .flatten()
        .find(|entry| is_wanted(&entry.file_name().to_string_lossy()));
    let file = file.ok_or_else(|| {
        Refusal::new(Verdict::JudgeError, say!("rust.crate-without-library", name))
    })?;
    Ok(Library { name, file: file.path(), folder })
}

fn run_cargo(rustc: &Rustc, project: &Path) -> Result<(), String> {
    let mut cargo = Command::new(program_named_by("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo
        .args(["build", "--release", "--quiet", "--color=never", "--target-dir=target"])
        .current_dir(project);
    cargo.env("RUSTC", &rustc.program).env("CARGO_BUILD_BUILD_DIR", project.join("target"));
    cargo
        .env("CARGO_ENCODED_RUSTFLAGS", "")
        .env_remove("CARGO_BUILD_TARGET")
        .env_remove("CARGO_MAKEFLAGS");
    let output = capture(&mut cargo, Duration::from_secs(1800))
        .map_err(|error| format!("cargo: {error}"))?;
    let lines: Vec<&str> = output.stderr.lines().filter(|line| !line.is_empty()).collect();
    if output.succeeded { Ok(()) } else { Err(lines[lines.len().saturating_sub(8)..].join("\n")) }
}
