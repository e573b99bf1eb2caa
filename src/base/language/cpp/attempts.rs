//! Compiles a unit in each way that real files need, until one works, and links it.

use super::compiler::Compiler;
use super::diagnostics::{self, Error};
use super::recipe::Recipe;
use super::support::{self, Prelude};
use super::unit::{Library, Unit, numbered};
use crate::language::launch::{Flavor, write_files};
use crate::language::tool;
use crate::model::gauge::Gauge;
use crate::model::message::Message;
use crate::model::refusal::Refusal;
use crate::model::shape::Shape;
use crate::model::verdict::Verdict;
use crate::sys::child::Captured;
use crate::sys::store::Store;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};

const UNIT: &str = "spar-unit.cpp";
const OBJECT: &str = "solution.o";

pub fn program(folder: &Path) -> PathBuf {
    folder.join(format!("solution{EXE_SUFFIX}"))
}

pub struct Compilation<'a> {
    pub unit: &'a Unit<'a>,
    pub flavor: Flavor,
    pub folder: &'a Path,
    /// The folder that the file lies in.
    pub home: &'a Path,
    pub tools: &'a Store,
}

impl Compilation<'_> {
    /// Gives the warnings.
    pub fn run(&self, compilers: &[Compiler]) -> Result<Vec<Message>, Refusal> {
        let Unit { source, libraries, .. } = self.unit;
        support::write_headers(self.folder)?;
        for (name, text) in &source.helpers {
            let id = format!("{}/{name}", source.split_id().0);
            write_files(self.folder, &[(name, numbered(&id, text))])?;
        }
        // The error that the compiler reached last is the one that no other way avoids.
        let mut furthest: Option<(Error, Library)> = None;
        for compiler in compilers {
            let facts = match compiler.facts(self.tools) {
                Err(_) if furthest.is_some() => continue,
                facts => facts?,
            };
            let libraries = furthest.as_ref().map_or(libraries.clone(), |(_, best)| vec![*best]);
            for library in libraries {
                for text in self.unit.texts(library, facts) {
                    let compiled = match self.compile(compiler, library, &text) {
                        Err(_) if furthest.is_some() || library == Library::Shared => continue,
                        compiled => compiled?,
                    };
                    if compiled.succeeded {
                        return self.finish(compiler, library, &compiled.stderr);
                    }
                    let error = Error::read(&compiled.stderr, source, compiler, facts)?;
                    if error.is_final() {
                        return Err(error.explain(self.unit));
                    }
                    // Of two errors on one line, an old standard's may only be about itself.
                    let rank = |error: &Error, library| {
                        (error.line(), !matches!(library, Library::Included(Some(_))))
                    };
                    if furthest
                        .as_ref()
                        .is_none_or(|(known, way)| rank(&error, library) > rank(known, *way))
                    {
                        furthest = Some((error, library));
                    }
                }
            }
            if furthest.as_ref().is_some_and(|(error, _)| error.is_every_compiler_s()) {
                break;
            }
        }
        Err(furthest.expect("there is a compiler and a way").0.explain(self.unit))
    }

    /// A folder cannot be searched both before the system's and after. `<testlib.h>` needs the
    /// latter, since before them a program called `queue` would hide that header.
    fn home_flag(&self) -> &'static str {
        let mut names = self.unit.beside.keys().flat_map(|path| path.strip_prefix(self.home));
        let is_in_angles =
            |name: &Path| self.unit.source.text.contains(&format!("<{}>", name.display()));
        if names.any(is_in_angles) { "-idirafter" } else { "-iquote" }
    }

    fn recipe(&self, compiler: &Compiler) -> Recipe {
        Recipe::new(self.flavor, || compiler.sanitizes(self.tools))
    }

    fn compile(
        &self,
        compiler: &Compiler,
        library: Library,
        text: &str,
    ) -> Result<Captured, Refusal> {
        fs::write(self.folder.join(UNIT), text)?;
        let (facts, recipe) = (compiler.facts(self.tools)?, self.recipe(compiler));
        let once = || -> Result<(Captured, bool), Refusal> {
            let mut command = compiler.command_in(self.folder);
            let mut prelude = None;
            match library {
                Library::Included(standard) => command.arg(standard.unwrap_or(facts.standard())),
                // One run is not worth a precompiled header.
                Library::Supplied if self.flavor.debug => {
                    command.args([facts.standard(), "-include", "spar/prelude.hpp"])
                }
                Library::Supplied | Library::Shared => {
                    let helper =
                        self.unit.source.helpers.first().filter(|_| library == Library::Shared);
                    let prelude =
                        prelude.insert(Prelude::get(compiler, self.tools, recipe, helper)?);
                    command.arg(&prelude.standard).arg("-include").arg(prelude.header());
                    command.arg("-idirafter").arg(&prelude.folder)
                }
            };
            command.args(recipe.compiling(facts)).args(diagnostics::flags(facts));
            // Of the judges, only those of functions use clang, and gcc lets this pass.
            let is_program = self.unit.contract.shape == Shape::Program;
            command.args((is_program && facts.is_clang()).then_some("-Wno-c++11-narrowing"));
            command.args(["-idirafter", ".", self.home_flag()]).arg(self.home);
            let compiled =
                tool::compile(command.args(["-c", UNIT, "-o", OBJECT]), self.unit.source)?;
            let is_stale = !compiled.succeeded
                && prelude.is_some_and(|it| it.discard_if_stale(self.tools, &compiled.stderr));
            Ok((compiled, is_stale))
        };
        match once()? {
            (_, true) => Ok(once()?.0),
            (compiled, false) => Ok(compiled),
        }
    }

    fn finish(
        &self,
        compiler: &Compiler,
        library: Library,
        said: &str,
    ) -> Result<Vec<Message>, Refusal> {
        let Unit { source, contract, glue, libraries, .. } = self.unit;
        let glue =
            glue.as_ref().map_err(|lack| Refusal::new(Verdict::CompileError, lack.clone()))?;
        let (runtime, recipe) = (support::runtime(compiler, self.tools)?, self.recipe(compiler));
        // The runtime's globals must be made first, and MinGW goes through the objects backwards.
        let mut objects = vec![runtime.join("runtime.o"), OBJECT.into()];
        if cfg!(windows) {
            objects.reverse();
        }
        objects.extend((contract.gauge() == Some(Gauge::Space)).then(|| runtime.join("heap.o")));
        let link = |linker: Option<&str>| {
            let mut command = compiler.command_in(self.folder);
            command.args(&objects).args(recipe.linking(contract)).args(linker);
            tool::compile(command.arg("-o").arg(program(Path::new(""))), source)
        };
        // gold takes half the time. Errors are read from the usual linker alone.
        let has_gold = cfg!(target_os = "linux") && tool::locate("ld.gold").is_some();
        let quickly = has_gold.then(|| link(Some("-fuse-ld=gold"))).transpose()?;
        let linked = quickly.filter(|it| it.succeeded).map_or_else(|| link(None), Ok)?;
        if !linked.succeeded {
            return Err(diagnostics::explain_link(&linked.stderr, self.unit, compiler));
        }
        // macOS leaves the debugging information in the object.
        if !cfg!(target_os = "macos") {
            fs::remove_file(self.folder.join(OBJECT))?;
        }
        let lacks_include = library == Library::Supplied && libraries[0] != library;
        let is_unwatched = recipe == Recipe::Checked { sanitizes: false };
        let notes = [
            glue.note.clone(),
            diagnostics::uninitialized(said, source),
            diagnostics::narrow_type(source, compiler.facts(self.tools)?),
            lacks_include.then(|| say!("cpp.lacks-include")),
            is_unwatched.then(|| say!("cpp.no-sanitizer", program = compiler.program.display())),
        ];
        Ok(notes.into_iter().flatten().collect())
    }
}
