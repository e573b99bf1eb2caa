//! What a backend is given to build a file with, and what it gives back.

use crate::model::message::Message;
use crate::model::solution::{Language, Source};
use crate::sys::store::{Key, Store};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

/// One file can be built in several ways. The default is the quickest that makes every check.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Flavor {
    /// Without the checks that the real judge does not make, such as for an overflow.
    pub lenient: bool,
    /// A crash inside a library is traced back to the learner's line.
    pub traced: bool,
    /// For a person at a debugger, and not for the judge.
    pub debug: bool,
    /// It will do little work, so a quick build matters more than quick code.
    pub hasty: bool,
}

/// How to start a built file.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// `Toolchains` fills this in.
    pub language: Language,
    pub(super) program: PathBuf,
    pub(super) args: Vec<OsString>,
    /// `None` removes the variable.
    pub(super) env: Vec<(&'static str, Option<String>)>,
    pub folder: PathBuf,
    /// It speaks the protocol. A stdin program need not, and is then timed from its start.
    pub has_driver: bool,
    pub(super) can_fork: bool,
    /// The size of the main thread's stack, as far as the system lets spar set it.
    pub(super) stack_bytes: Option<u64>,
    /// The CPU time that the runtime's own threads may use beside a case, to compile it, say.
    pub runtime_time: Duration,
    /// The path of the copy that runs, and the learner's path, which a stack trace should show.
    pub copy: Option<(String, String)>,
    /// What the real judge would refuse in the file, though spar runs it.
    pub note: Option<Message>,
    /// The files that the build read.
    pub loaded: Vec<PathBuf>,
}

impl Launch {
    /// For a program that is slow to start: a driver that answers cases from forks of itself.
    pub fn forking(&self, memory_limit: u64) -> Option<Launch> {
        let mut forking = self.can_fork.then(|| self.clone())?;
        forking.env.push(("SPAR_FORK_MEMORY", Some(memory_limit.to_string())));
        Some(forking)
    }

    pub fn with_arguments(&self, more: impl IntoIterator<Item = OsString>) -> Launch {
        let mut launch = self.clone();
        launch.args.extend(more);
        launch
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.args).current_dir(&self.folder);
        for (name, value) in &self.env {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        if let Some(bytes) = self.stack_bytes {
            crate::sys::set_stack(&mut command, bytes);
        }
        command
    }
}

#[derive(Clone, Copy)]
pub struct Places<'a> {
    pub(super) root: &'a Path,
    pub(super) workspace: &'a Store,
    /// For what depends on the toolchain alone, such as a driver.
    pub(super) tools: &'a Store,
}

impl Places<'_> {
    /// A folder with the file and its helpers as they were read, for an interpreter to load.
    pub(super) fn copy(&self, source: &Source) -> io::Result<PathBuf> {
        self.workspace.folder(&add_source(Key::new("source"), source), |folder| {
            write_files(folder, &[(source.split_id().1, &source.text)])?;
            write_files(folder, &source.helpers)
        })
    }

    /// The folder that a file lies in, with the system's own separators.
    pub(super) fn home(&self, source: &Source) -> PathBuf {
        self.root.join(source.split_id().0).components().collect()
    }
}

pub fn add_source(key: Key, source: &Source) -> Key {
    source.parts().fold(key, |key, part| key.with(&*part))
}

pub(super) fn add_files(key: Key, files: &[(impl AsRef<str>, impl AsRef<str>)]) -> Key {
    files.iter().fold(key, |key, (name, text)| key.with(name.as_ref()).with(text.as_ref()))
}

pub(super) fn write_files(
    folder: &Path,
    files: &[(impl AsRef<str>, impl AsRef<str>)],
) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    files.iter().try_for_each(|(name, text)| fs::write(folder.join(name.as_ref()), text.as_ref()))
}
