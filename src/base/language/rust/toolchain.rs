//! Compiles each file apart with `rustc`, against a driver that is built once.

use super::linking::{self, Linking};
use super::rustc::Rustc;
use super::tokens::tokenize;
use super::{beside, compile, crates, entry, inputs, portable, wrapper};
use crate::language::adapting;
use crate::language::backend::Toolchain;
use crate::language::contract::{Contract, Duty};
use crate::language::debug::Debuggee;
use crate::language::launch::{Flavor, Launch, Places, add_files, add_source, write_files};
use crate::language::tool::{PATIENCE, version_and_path};
use crate::model::message::Message;
use crate::model::refusal::Refusal;
use crate::model::shape::Shape;
use crate::model::solution::Source;
use crate::model::verdict::Verdict;
use crate::sys::child::capture;
use crate::sys::store::{Key, Store};
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

const RUNTIME: &[(&str, &str)] = embedded!(
    "runtime/":
    "lib.rs",
    "channel.rs",
    "debug.rs",
    "decode.rs",
    "encode.rs",
    "forks.rs",
    "heap.rs",
    "message.rs",
    "meter.rs",
    "nodes.rs",
    "os.rs",
    "panics.rs",
    "prints.rs",
    "rng.rs",
    "serve.rs",
    "stdin.rs"
);

pub struct Compiler {
    rustc: Rustc,
    runtime: OnceLock<Result<PathBuf, Refusal>>,
    crates: crates::Built,
}

impl Toolchain for Compiler {
    fn identity(&self) -> &str {
        &self.rustc.identity
    }

    fn describe(&self, _: Places) -> (String, Vec<Message>) {
        (version_and_path(&self.rustc.program, "--version"), Vec::new())
    }

    fn build(
        &self,
        places: Places,
        source: &Source,
        contract: &Contract,
        flavor: Flavor,
    ) -> Result<Launch, Refusal> {
        let home = places.home(source);
        let mut source = beside::anchored(source, &home);
        if cfg!(windows) {
            source.text = portable::for_windows(&source)?;
        }
        let adapter = source.helpers.iter_mut().find(|(name, _)| name.starts_with(adapting::STEM));
        adapter.into_iter().for_each(|(_, text)| *text += wrapper::ADAPTER_END);
        let source = &source;
        let tokens = tokenize(&source.text);
        let wrapper = wrapper::Wrapper::new(source, &tokens, contract, flavor);
        let key =
            Key::new("rust build").with(self.identity()).with(format!("{flavor:?} {wrapper:?}"));
        let key =
            add_source(add_files(key, RUNTIME), source).with(compile::RECIPE).with(crates::RECIPE);
        let compile = |folder: &Path| {
            let runtime = self.runtime.get_or_init(|| self.build_runtime(places.tools)).clone()?;
            let (libraries, missing) =
                self.crates.used_by(&self.rustc, places.tools, source, &tokens);
            let uses_only_std = libraries.is_empty() && linking::uses_only_std(&tokens);
            let linking =
                Linking::choose(&self.rustc, places.tools, &wrapper, flavor, uses_only_std);
            let job = compile::Compilation {
                rustc: &self.rustc,
                folder,
                source,
                home: &home,
                wrapper: &wrapper,
                flavor,
                runtime,
                libraries,
                linking,
            };
            // A crate that only the file's tests use is not needed after all.
            job.run().map_err(|refusal| missing.unwrap_or(refusal))
        };
        // Only a build can tell what else it reads. It counts once all of that is in its key.
        let mut inputs = inputs::Inputs::default();
        let folder = loop {
            let folder = places.workspace.folder(&inputs.add_to(key.clone()), compile)?;
            if !inputs.learn(&folder)? {
                break folder;
            }
        };
        let env = vec![
            ("SPAR_SOURCE_FOLDER", Some(format!("{}/", source.split_id().0))),
            ("SPAR_STACK_BYTES", Some(contract.stack_bytes().to_string())),
            ("SPAR_TRACE", flavor.traced.then(|| "1".to_owned())),
            ("RUST_BACKTRACE", None),
            // cargo sets this for tests, and the loader would search all of it on every start.
            ("LD_LIBRARY_PATH", None),
        ];
        let program = folder.join(format!("{}{EXE_SUFFIX}", compile::PROGRAM));
        Ok(Launch {
            program,
            env,
            folder: places.workspace.scratch(),
            has_driver: true,
            can_fork: cfg!(all(unix, target_pointer_width = "64")) && contract.duty == Duty::Solve,
            note: wrapper.note,
            loaded: inputs.files.into_iter().collect(),
            ..Launch::default()
        })
    }

    fn debug(
        &self,
        launch: Launch,
        places: Places,
        source: &Source,
        shape: &Shape,
        case: &str,
    ) -> Result<Debuggee, Refusal> {
        // rustup has no rust-lldb for Windows' usual toolchain.
        let debuggers = ["rust-gdb", if cfg!(windows) { "lldb" } else { "rust-lldb" }];
        let lines = entry::lines(&source.text, shape);
        Ok(Debuggee::native(&launch.program, places.root, shape, case, lines, debuggers)?)
    }
}

impl Compiler {
    pub fn new(rustc: Rustc) -> Compiler {
        Compiler { rustc, runtime: OnceLock::new(), crates: Default::default() }
    }

    fn build_runtime(&self, store: &Store) -> Result<PathBuf, Refusal> {
        let key = add_files(Key::new("rust runtime").with(self.identity()), RUNTIME);
        let folder = store.folder(&key, |folder| {
            write_files(folder, RUNTIME)?;
            let mut rustc = self.rustc.command_in(folder);
            rustc.args([
                "lib.rs",
                "--edition=2021",
                "--crate-type=rlib",
                "--crate-name=spar_runtime",
                "-Copt-level=2",
            ]);
            // The first verdict waits for this, and the usual settings take half as long again.
            rustc.args(["-Clto=off", "-Ccodegen-units=4"]);
            let built = capture(rustc.args(["-Cembed-bitcode=no", "--cap-lints=allow"]), PATIENCE)?;
            let message = say!("rust.driver-not-built", output = built.stderr.trim());
            if built.succeeded { Ok(()) } else { Err(Refusal::new(Verdict::JudgeError, message)) }
        })?;
        Ok(folder.join("libspar_runtime.rlib"))
    }
}
