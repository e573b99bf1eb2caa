//! What depends on the compiler alone: the driver's runtime, and the precompiled header.

use super::compiler::{Compiler, STANDARDS};
use super::recipe::{self, Recipe};
use crate::language::launch::{add_files, write_files};
use crate::language::tool::PATIENCE;
use crate::model::refusal::Refusal;
use crate::model::value::clip;
use crate::model::verdict::Verdict;
use crate::sys::child::capture;
use crate::sys::store::{Key, Store};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

const HEADERS: &[(&str, &str)] = embedded!(
    "driver/":
    "calls.hpp",
    "everything.hpp",
    "heap.hpp",
    "list_node.hpp",
    "notation.hpp",
    "prelude.hpp",
    "rng.hpp",
    "runtime.hpp",
    "start.hpp",
    "table.hpp",
    "tree_node.hpp",
    "values.hpp"
);

const RUNTIME: &[(&str, &str)] = embedded!(
    "driver/":
    "channel.cpp",
    "choices.cpp",
    "faults.cpp",
    "forks.cpp",
    "json.cpp",
    "meter.cpp",
    "nodes.cpp",
    "sanitizers.cpp",
    "serve.cpp",
    "system.cpp"
);

const HEAP: &[(&str, &str)] = embedded!("driver/": "heap.cpp");

/// The driver's headers lie in this folder, so that none has the name of a learner's.
pub const INCLUDED: &str = "spar";
const STANDARD_FILE: &str = "standard.txt";

pub fn add_driver(key: Key) -> Key {
    [HEADERS, RUNTIME, HEAP].into_iter().fold(key, add_files).with(recipe::TEXT)
}

/// The sanitizers' functions that the runtime replaces.
pub fn hooks() -> impl Iterator<Item = &'static str> {
    let lines = RUNTIME.iter().flat_map(|(_, text)| text.lines());
    lines.filter_map(|line| line.strip_prefix("SPAR_HOOK(")?.split(')').next())
}

pub fn write_headers(folder: &Path) -> io::Result<()> {
    write_files(&folder.join(INCLUDED), HEADERS)?;
    let stand_in = format!("#include <{INCLUDED}/everything.hpp>\n");
    write_files(&folder.join("bits"), &[("stdc++.h", stand_in)])
}

/// The folder of `runtime.o`, and of `heap.o`, which counts allocations.
pub fn runtime(compiler: &Compiler, store: &Store) -> Result<PathBuf, Refusal> {
    store.folder(&add_driver(Key::new("cpp runtime").with(&compiler.identity)), |folder| {
        [HEADERS, RUNTIME, HEAP].into_iter().try_for_each(|files| write_files(folder, files))?;
        // As one unit, it reads the standard headers once.
        let all: String =
            RUNTIME.iter().map(|(name, _)| format!("#include \"{name}\"\n")).collect();
        fs::write(folder.join("runtime.cpp"), all)?;
        let flags = ["-std=gnu++17", "-O1", "-w", "-pipe", "-c", "runtime.cpp", "heap.cpp"];
        build(compiler, compiler.command_in(folder).args(flags))
    })
}

/// The whole standard library, or else a helper, precompiled.
pub struct Prelude {
    key: Key,
    pub folder: PathBuf,
    pub standard: String,
}

impl Prelude {
    pub fn get(
        compiler: &Compiler,
        store: &Store,
        recipe: Recipe,
        helper: Option<&(String, String)>,
    ) -> Result<Prelude, Refusal> {
        let facts = compiler.facts(store)?;
        let key = Key::new("cpp prelude").with(&compiler.identity).with(format!("{recipe:?}"));
        let key = add_files(add_driver(key), helper.map_or(&[], std::slice::from_ref));
        let folder = store.folder(&key, |folder| {
            write_headers(folder)?;
            let header = folder.join(INCLUDED).join("prelude.hpp");
            let mut newest = facts.standard();
            if let Some((_, text)) = helper {
                fs::write(&header, format!("#include \"start.hpp\"\n{text}"))?;
                newest = STANDARDS[STANDARDS.len() - 1];
            }
            let output =
                header.with_extension(if facts.is_clang() { "hpp.pch" } else { "hpp.gch" });
            let mut built = Ok(());
            // A compiler may take a standard in which it cannot read a newer library's headers.
            for standard in STANDARDS.into_iter().skip_while(|flag| *flag != newest) {
                fs::write(folder.join(STANDARD_FILE), standard)?;
                let mut command = compiler.command_in(folder);
                command.arg(standard).args(recipe.compiling(facts)).arg("-idirafter").arg(folder);
                command.args(["-w", "-x", "c++-header"]).arg(&header).arg("-o").arg(&output);
                built = build(compiler, &mut command);
                if built.is_ok() {
                    break;
                }
            }
            built
        })?;
        Ok(Prelude { key, standard: fs::read_to_string(folder.join(STANDARD_FILE))?, folder })
    }

    pub fn header(&self) -> PathBuf {
        self.folder.join(INCLUDED).join("prelude.hpp")
    }

    /// clang refuses one that is older than a system header, as after an update.
    pub fn discard_if_stale(&self, store: &Store, errors: &str) -> bool {
        let is_stale =
            ["precompiled header", "PCH file", "AST file"].iter().any(|it| errors.contains(it));
        if is_stale {
            store.remove(&self.key);
        }
        is_stale
    }
}

fn build(compiler: &Compiler, command: &mut Command) -> Result<(), Refusal> {
    let built = capture(command, PATIENCE)?;
    let (program, output) = (compiler.program.display(), clip(built.stderr.trim(), 2000));
    let message = say!("cpp.driver-not-built", program, output);
    if built.succeeded { Ok(()) } else { Err(Refusal::new(Verdict::JudgeError, message)) }
}
