//! One case of a solution, set up for a debugger.

use super::launch::Launch;
use crate::model::message::Message;
use crate::model::shape::Shape;
use std::path::{Path, PathBuf};
use std::{fs, io};
use walkdir::WalkDir;

/// The case travels with the file as a helper of this name, so it is hashed and copied with it.
pub(super) const CASE_FILE: &str = "spar_case.txt";

pub enum Debuggee {
    /// An unoptimised executable with debug information.
    Native {
        program: PathBuf,
        /// What to give a program on stdin. A function's case is compiled in.
        stdin: Option<PathBuf>,
        /// The lines of the entry point, or of a class's methods.
        entry_lines: Vec<usize>,
        /// The commands that start gdb and lldb with what they need for the language.
        debuggers: [&'static str; 2],
    },
    /// Starts the language's own debugger at the entry point.
    Interpreted {
        launch: Launch,
        /// What to type at it.
        keys: Message,
    },
}

impl Debuggee {
    /// Puts the program, and a stdin program's case, at a path that an editor can remember.
    pub(super) fn native(
        program: &Path,
        root: &Path,
        shape: &Shape,
        case: &str,
        entry_lines: Vec<usize>,
        debuggers: [&'static str; 2],
    ) -> io::Result<Debuggee> {
        let folder = root.join("target").join("spar").join("debug");
        let program = copy_program(program, &folder)?;
        let stdin = (*shape == Shape::Program).then(|| folder.join("input.txt"));
        stdin.iter().try_for_each(|path| fs::write(path, case))?;
        Ok(Debuggee::Native { program, stdin, entry_lines, debuggers })
    }
}

/// With the `.pdb` or `.dSYM` beside it.
fn copy_program(program: &Path, folder: &Path) -> io::Result<PathBuf> {
    let built = program.parent().unwrap_or(program);
    let stem = program.file_stem().unwrap_or_default().to_string_lossy();
    // A program that is being debugged can be removed, but not written over.
    let _ = fs::remove_dir_all(folder);
    for entry in WalkDir::new(built).into_iter().flatten() {
        let copy = folder.join(entry.relative_path());
        if entry.file_type().is_file()
            && entry.relative_path().to_string_lossy().starts_with(&*stem)
        {
            copy.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::copy(entry.path(), copy)?;
        }
    }
    Ok(folder.join(program.file_name().unwrap_or_default()))
}
