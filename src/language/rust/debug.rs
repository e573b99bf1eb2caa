//! Hands a debug build over to gdb or lldb.

use super::entry;
use super::outline::{Declaration, Outline};
use super::tokens::tokenize;
use crate::language::debug::Debuggee;
use crate::model::shape::Shape;
use std::path::{Path, PathBuf};
use std::{fs, io};
use walkdir::WalkDir;

/// Puts the program, and a stdin program's case, at a path that an editor can remember.
pub fn publish(
    program: &Path,
    root: &Path,
    text: &str,
    shape: &Shape,
    case: &str,
) -> io::Result<Debuggee> {
    let folder = root.join("target").join("spar").join("debug");
    let program = copy_program(program, &folder)?;
    let stdin = (*shape == Shape::Program).then(|| folder.join("input.txt"));
    stdin.iter().try_for_each(|path| fs::write(path, case))?;
    // rustup has no rust-lldb for Windows' usual toolchain.
    let debuggers = ["rust-gdb", if cfg!(windows) { "lldb" } else { "rust-lldb" }];
    Ok(Debuggee::Native { program, stdin, entry_lines: entry_lines(text, shape), debuggers })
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

/// Where the judge's calls enter the file.
fn entry_lines(text: &str, shape: &Shape) -> Vec<usize> {
    let tokens = tokenize(text);
    let outline = Outline::of(&tokens);
    let is_main =
        |function: &&Declaration| function.owner.is_none() && function.name.text == "main";
    let entries = match shape {
        Shape::Program => vec![outline.functions.iter().find(is_main)],
        Shape::Function(function) => vec![entry::function(&outline, &function.name)],
        Shape::Class(class) => (shape.functions().iter())
            .map(|method| entry::method(&outline, &class.name, &method.name))
            .collect(),
    };
    let line = |declared: &Declaration| text[..declared.name.offset].split('\n').count();
    entries.into_iter().flatten().map(line).collect()
}
