//! Finds and runs the user's compilers and interpreters.

use crate::model::refusal::Refusal;
use crate::model::solution::Source;
use crate::model::verdict::Verdict;
use crate::sys::child::{Captured, TOOL_MEMORY_GB, capture};
use std::env;
use std::io::ErrorKind;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

pub const PATIENCE: Duration = Duration::from_secs(300);

/// Of the commands that install a tool, the one for this system.
pub const fn install_command(
    windows: &'static str,
    macos: &'static str,
    linux: &'static str,
) -> &'static str {
    match (cfg!(windows), cfg!(target_os = "macos")) {
        (true, _) => windows,
        (_, true) => macos,
        _ => linux,
    }
}

/// The program that a variable names. A path is made absolute, since tools run in other folders.
pub fn program_named_by(variable: &str) -> Option<PathBuf> {
    let named = PathBuf::from(env::var_os(variable).filter(|value| !value.is_empty())?);
    if named.components().count() > 1 { path::absolute(named).ok() } else { Some(named) }
}

/// Where a program is, by its path or on PATH. This starts nothing.
pub fn locate(program: impl AsRef<Path>) -> Option<PathBuf> {
    let program = program.as_ref();
    let folders = match program.components().count() {
        1 => env::split_paths(&env::var_os("PATH")?).collect(),
        _ => vec![PathBuf::new()],
    };
    let mut suffixed = program.as_os_str().to_owned();
    suffixed.push(env::consts::EXE_SUFFIX);
    let paths = folders.iter().flat_map(|folder| [folder.join(&suffixed), folder.join(program)]);
    paths.flat_map(path::absolute).find(|path| path.is_file())
}

/// The first line of what a program says of its version, and then its path.
pub fn version_and_path(program: &Path, flag: &str) -> String {
    let answer = capture(Command::new(program).arg(flag), PATIENCE);
    let text = answer.map(|answer| answer.stdout + &answer.stderr).unwrap_or_default();
    format!("{} ({})", text.lines().next().unwrap_or_default().trim(), program.display())
}

/// Runs a compiler on a learner's file, which may be more than it can bear.
pub fn compile(compiler: &mut Command, source: &Source) -> Result<Captured, Refusal> {
    capture(compiler, PATIENCE).map_err(|error| match error.kind() {
        ErrorKind::TimedOut => Refusal::new(
            Verdict::JudgeError,
            say!("language.compile-too-long", file = source.id, seconds = PATIENCE.as_secs()),
        ),
        ErrorKind::OutOfMemory if error.raw_os_error().is_none() => Refusal::new(
            Verdict::CompileError,
            say!("language.compile-too-large", file = source.id, gigabytes = TOOL_MEMORY_GB),
        ),
        _ => error.into(),
    })
}
