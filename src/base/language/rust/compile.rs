//! Runs rustc on a wrapped file, in each arrangement that real files need, until one compiles.

use super::crates::Library;
use super::diagnostics::Errors;
use super::inputs::DEP_INFO;
use super::linking::{Linking, WHOLE};
use super::rustc::Rustc;
use super::wrapper::{SOURCES, Wrapper};
use crate::language::launch::{Flavor, write_files};
use crate::language::tool;
use crate::model::refusal::Refusal;
use crate::model::solution::Source;
use crate::model::verdict::Verdict;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub const PROGRAM: &str = "solution";
const INCREMENTAL: &str = "incremental";

/// LeetCode compiles at this level. It is part of every build's key.
pub const RECIPE: &str =
    "-Copt-level=2 -Cdebug-assertions=off -Ccodegen-units=1 -Cembed-bitcode=no -Awarnings";

/// LeetCode's edition comes first. Let-chains need 2024, and some older patterns need 2021.
const EDITIONS: [&str; 2] = ["2024", "2021"];

pub struct Compilation<'a> {
    pub rustc: &'a Rustc,
    pub folder: &'a Path,
    pub source: &'a Source,
    /// The folder that the file lies in.
    pub home: &'a Path,
    pub wrapper: &'a Wrapper,
    pub flavor: Flavor,
    pub runtime: PathBuf,
    pub libraries: Vec<Library>,
    pub linking: Linking<'a>,
}

impl Compilation<'_> {
    pub fn run(&self) -> Result<(), Refusal> {
        let Compilation { source, wrapper, .. } = self;
        write_files(&self.folder.join(SOURCES), &source.helpers)?;
        let mut layouts = vec![wrapper.as_module(source)];
        layouts.extend(wrapper.may_be_root.then(|| wrapper.as_root(source)));
        let mut attempts = Vec::new();
        for files in &layouts {
            for edition in EDITIONS {
                match (self.compile(files, edition)?, &wrapper.missing) {
                    (None, None) => return Ok(()),
                    (None, Some(missing)) => {
                        return Err(Refusal::new(Verdict::CompileError, missing.clone()));
                    }
                    (Some(errors), _) => attempts.push((errors, edition)),
                }
            }
        }
        let fewest = attempts.into_iter().min_by_key(|(errors, _)| errors.severity());
        let (mut errors, edition) = fewest.unwrap_or_default();
        if errors.reach_past_the_end() {
            // An unclosed bracket is reported at the appended line. Alone, the file shows its own.
            let alone = [(format!("{SOURCES}/{}", source.split_id().1), source.text.clone())];
            errors = self.compile(&alone, edition)?.unwrap_or(errors);
        }
        Err(Refusal::new(Verdict::CompileError, errors.explain(source, &wrapper.mismatch)))
    }

    /// Compiles the first of `files` as the crate's root. `None` means success.
    fn compile(
        &self,
        files: &[(String, String)],
        edition: &str,
    ) -> Result<Option<Errors>, Refusal> {
        write_files(self.folder, files)?;
        let mut rustc = self.rustc.command_in(self.folder);
        rustc.arg(&files[0].0).args(RECIPE.split(' ')).args([
            "--edition",
            edition,
            "--crate-name",
            PROGRAM,
        ]);
        rustc.args([
            "--crate-type=bin",
            "--error-format=json",
            "-o",
            &format!("{PROGRAM}{EXE_SUFFIX}"),
        ]);
        rustc.arg(format!("--emit=link,dep-info={DEP_INFO}"));
        let shown = self.source.split_id().0.replace('=', "-");
        for folder in [Path::new(SOURCES), self.home] {
            rustc.arg(format!("--remap-path-prefix={}={shown}", folder.display()));
        }
        rustc.arg(if self.flavor.lenient {
            "-Coverflow-checks=off"
        } else {
            "-Coverflow-checks=on"
        });
        rustc.arg(if self.flavor.traced {
            "-Cdebuginfo=line-tables-only"
        } else {
            "-Cstrip=symbols"
        });
        if self.flavor.debug {
            // The later of two settings holds.
            rustc.args(["-Copt-level=0", "-Cdebuginfo=2", "-Cstrip=none"]);
        }
        // This turns off rustc's own inlining and leaves LLVM's. With it on, 1.95 miscompiles a
        // helper that both uses and returns a comparison (rust-lang/rust#158206).
        rustc.arg(format!("-Cincremental={INCREMENTAL}"));
        if ["deny", "forbid"].iter().any(|level| self.source.text.contains(level)) {
            // The wrapper makes the file's own `main` unused, and may add an unused import.
            rustc.arg("--force-warn=unused");
        }
        rustc.arg("--extern").arg(joined("spar_runtime=", &self.runtime));
        for Library { name, file, folder } in &self.libraries {
            rustc
                .arg("--extern")
                .arg(joined(&format!("{name}="), file))
                .arg(joined("-Ldependency=", folder));
        }
        match self.linking {
            Linking::SharedStd(folder) => {
                rustc.arg("-Cprefer-dynamic").arg(joined("-Clink-arg=-Wl,-rpath,", folder));
            }
            Linking::Whole => _ = rustc.arg(WHOLE),
            Linking::Usual => {}
        }
        let output = tool::compile(&mut rustc, self.source)?;
        let _ = std::fs::remove_dir_all(self.folder.join(INCREMENTAL));
        if output.succeeded {
            return Ok(None);
        }
        Errors::read(&output.stderr, self.source)
            .map(Some)
            .map_err(|cause| Refusal::new(Verdict::JudgeError, cause))
    }
}

fn joined(prefix: &str, path: &Path) -> OsString {
    let mut argument = OsString::from(prefix);
    argument.push(path);
    argument
}
