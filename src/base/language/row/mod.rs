//! A language that is only a row of commands, for stdin programs. `spar.toml` adds more.

pub mod shipped;

use super::backend::{Backend, Profile, Toolchain};
use super::contract::{Contract, Duty};
use super::launch::{Flavor, Launch, Places, add_source, write_files};
use super::tool;
use crate::model::message::Message;
use crate::model::problem::Problem;
use crate::model::refusal::Refusal;
use crate::model::shape::Shape;
use crate::model::solution::Source;
use crate::model::verdict::Verdict;
use crate::sys::files::stamp;
use crate::sys::store::Key;
use std::env::consts::EXE_SUFFIX;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;

/// The file is built under this stem, since compilers read meaning into a file's name.
const STEM: &str = "main";

#[derive(Clone, Copy)]
pub struct Row {
    pub profile: &'static Profile,
    /// Empty where there is nothing to compile.
    pub build: &'static [&'static str],
    pub run: &'static [&'static str],
    pub install: Option<&'static str>,
    pub starter: &'static str,
}

impl Row {
    /// What a word of a command may hold.
    pub const PLACEHOLDERS: [&str; 3] = ["{source}", "{program}", "{folder}"];
}

impl Backend for Row {
    fn profile(&self) -> &'static Profile {
        self.profile
    }

    fn find(&self) -> Result<Box<dyn Toolchain>, Refusal> {
        let locate = |command: &[&str]| match command.first().filter(|word| !word.contains('{')) {
            Some(program) => tool::locate(program).map(Some).ok_or_else(|| {
                let (language, command) = (self.profile.name, self.install);
                let message = say!("language.no-tool", language, program = *program, command);
                Refusal::new(Verdict::Skipped, message)
            }),
            None => Ok(None),
        };
        let (compiler, runtime) = (locate(self.build)?, locate(self.run)?);
        let stamps: Vec<String> = compiler.iter().chain(&runtime).map(|it| stamp(it)).collect();
        let Row { build, run, profile, .. } = self;
        let identity = format!("{stamps:?} {build:?} {run:?} {}", profile.time_factor);
        Ok(Box::new(Commands { row: *self, compiler, runtime, identity }))
    }

    /// A checker's crash could not be told from its refusal, so there are no checkers.
    fn supports(&self, contract: &Contract) -> bool {
        contract.duty == Duty::Generate
            || contract.duty == Duty::Solve && contract.shape == Shape::Program
    }

    fn is_standalone(&self, _: &Source, duty: Duty) -> bool {
        duty == Duty::Generate
    }

    fn starter(&self, _: &Problem) -> String {
        self.starter.to_owned()
    }
}

struct Commands {
    row: Row,
    /// The first word of each command, unless that is a placeholder.
    compiler: Option<PathBuf>,
    runtime: Option<PathBuf>,
    identity: String,
}

impl Toolchain for Commands {
    fn identity(&self) -> &str {
        &self.identity
    }

    fn describe(&self, _: Places) -> (String, Vec<Message>) {
        let programs = self.compiler.iter().chain(&self.runtime);
        (programs.map(|path| path.display().to_string()).collect::<Vec<_>>().join(", "), Vec::new())
    }

    fn build(
        &self,
        places: Places,
        source: &Source,
        contract: &Contract,
        _: Flavor,
    ) -> Result<Launch, Refusal> {
        let name = format!("{STEM}.{}", self.row.profile.extension());
        let key = add_source(Key::new("row build").with(&self.identity), source);
        let folder = places.workspace.folder(&key, |folder| {
            write_files(folder, &source.helpers)?;
            write_files(folder, &[(&name, &source.text)])?;
            self.compile(folder, &name, source)
        })?;
        let (program, args) = fill(self.row.run, &self.runtime, &folder, &name);
        Ok(Launch {
            program,
            args: args.into_iter().map(Into::into).collect(),
            folder: places.workspace.scratch(),
            stack_bytes: Some(contract.stack_bytes().max(8 << 20)),
            copy: Some((folder.join(&name).display().to_string(), source.id.clone())),
            ..Launch::default()
        })
    }
}

impl Commands {
    fn compile(&self, folder: &Path, name: &str, source: &Source) -> Result<(), Refusal> {
        if self.row.build.is_empty() {
            return Ok(());
        }
        let (program, args) = fill(self.row.build, &self.compiler, folder, name);
        let built = tool::compile(Command::new(&program).args(args).current_dir(folder), source)?;
        if built.succeeded {
            return Ok(());
        }
        let output = (built.stderr + &built.stdout)
            .replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "")
            .replace(&format!(".{MAIN_SEPARATOR}{name}"), name);
        // A compiler that blames the file names it, and a linker its `main`.
        let blames_the_file =
            output.contains(STEM) || source.helpers.iter().any(|(name, _)| output.contains(name));
        let output = first_lines(&output.replace(name, &source.id));
        Err(match blames_the_file {
            true => Refusal::new(Verdict::CompileError, Message::quoting(&output)),
            false => Refusal::new(
                Verdict::JudgeError,
                say!("language.build-failed", program = program.display(), output),
            ),
        })
    }
}

/// A command's program and arguments. No shell reads them.
fn fill(
    command: &[&str],
    located: &Option<PathBuf>,
    folder: &Path,
    name: &str,
) -> (PathBuf, Vec<String>) {
    let paths = [folder.join(name), folder.join(format!("{STEM}{EXE_SUFFIX}")), folder.to_owned()];
    let mut words = command.iter().map(|word| {
        let places = Row::PLACEHOLDERS.iter().zip(&paths);
        places.fold((*word).to_owned(), |word, (mark, path)| {
            word.replace(mark, &path.to_string_lossy())
        })
    });
    let first = words.next().unwrap_or_default();
    (located.clone().unwrap_or(first.into()), words.collect())
}

/// Later errors mostly follow from the first.
fn first_lines(output: &str) -> String {
    let lines = output.trim().lines().filter(|line| !line.starts_with("# ")).take(20);
    lines.map(|line| crate::model::value::clip(line, 300)).collect::<Vec<_>>().join("\n")
}
