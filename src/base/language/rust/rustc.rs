//! Finds the user's `rustc`.

use crate::language::tool::{PATIENCE, program_named_by};
use crate::model::refusal::Refusal;
use crate::model::sorting::Sorting;
use crate::model::verdict::Verdict;
use crate::sys::child::capture;
use crate::sys::files::stamp;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Rustc {
    pub program: PathBuf,
    /// Where std is a shared library. Linking to it saves a quarter of a small build.
    pub shared_std: Option<PathBuf>,
    pub identity: String,
}

impl Rustc {
    pub fn find() -> Result<Rustc, Refusal> {
        let named = program_named_by("RUSTC");
        let program = named.clone().unwrap_or_else(|| "rustc".into());
        let mut ask = Command::new(&program);
        let answer =
            capture(ask.args(["--print", "sysroot", "--print", "target-libdir"]), PATIENCE)
                .map_err(|error| {
                    Refusal::new(
                        Verdict::Skipped,
                        say!("rust.not-installed", program = program.display(), error),
                    )
                })?;
        let [sysroot, libraries] = answer.stdout.lines().map(Path::new).collect::<Vec<_>>()[..]
        else {
            let message =
                say!("rust.broken", program = program.display(), output = answer.stderr.trim());
            return Err(Refusal::new(Verdict::JudgeError, message));
        };
        // rustup's proxy takes longer to start than a small file takes to parse.
        let direct = sysroot.join("bin").join(format!("rustc{EXE_SUFFIX}"));
        let rustc = if named.is_none() && direct.is_file() { direct.clone() } else { program };
        let names = std::fs::read_dir(libraries)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.file_name());
        let mut std_files: Vec<_> =
            names.filter(|name| name.to_string_lossy().starts_with("libstd-")).collect();
        std_files.order();
        let is_shared = std_files.iter().any(|name| name.to_string_lossy().ends_with(".so"));
        // The linker splits its argument at commas, and the loader at colons.
        let is_shared = is_shared && !libraries.to_string_lossy().contains([',', ':']);
        Ok(Rustc {
            identity: format!("{} {} {std_files:?}", stamp(&rustc), stamp(&direct)),
            shared_std: is_shared.then(|| libraries.to_owned()),
            program: rustc,
        })
    }

    pub fn command_in(&self, folder: &Path) -> Command {
        let mut rustc = Command::new(&self.program);
        // A jobserver inherited from cargo names descriptors that rustc does not get.
        rustc.current_dir(folder).env_remove("CARGO_MAKEFLAGS").env_remove("MAKEFLAGS");
        rustc
    }
}
