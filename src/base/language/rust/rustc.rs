//! Finds the user's `rustc`.

use crate::language::tool::{PATIENCE, locate, program_named_by};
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
        let (sysroot, libraries) = &ask_rustup(&program).map_or_else(|| ask(&program), Ok)?;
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

/// The sysroot, and the folder of its std.
fn ask(program: &Path) -> Result<(PathBuf, PathBuf), Refusal> {
    let mut rustc = Command::new(program);
    let answer = capture(rustc.args(["--print", "sysroot", "--print", "target-libdir"]), PATIENCE);
    let program = program.display();
    let answer = answer.map_err(|error| {
        Refusal::new(Verdict::Skipped, say!("rust.not-installed", program, error))
    })?;
    let [sysroot, libraries] = Vec::from_iter(answer.stdout.lines())[..] else {
        let message = say!("rust.broken", program, output = answer.stderr.trim());
        return Err(Refusal::new(Verdict::JudgeError, message));
    };
    Ok((sysroot.into(), libraries.into()))
}

/// The same in a third of the time, where the program is a link to rustup and the toolchain is one
/// of rustup's own, whose name ends in its host's.
fn ask_rustup(program: &Path) -> Option<(PathBuf, PathBuf)> {
    let rustup = locate(program)?.canonicalize().ok().filter(|real| real.ends_with("rustup"))?;
    let answer = capture(Command::new(rustup).args(["which", "rustc"]), PATIENCE).ok()?;
    let sysroot = Path::new(answer.stdout.trim_end()).parent()?.parent()?;
    let name = sysroot.file_name()?.to_str()?;
    let hosts = name.match_indices('-').map(|(at, _)| &name[at + 1..]);
    let mut libraries = hosts.map(|host| sysroot.join("lib/rustlib").join(host).join("lib"));
    Some((sysroot.to_owned(), libraries.find(|folder| folder.is_dir())?))
}
