//! Rust: compiles each file apart with `rustc`, against a driver that is built once.

mod beside;
mod compile;
mod crates;
mod debug;
mod diagnostics;
mod entry;
mod glue;
mod inputs;
mod meter_glue;
mod wrapper;

pub use debug::entry_lines;

use super::{
    Contract, Flavor, Launch, Places, Refusal, add_files, add_source, program_named_by, write_files,
};
use crate::model::rust_tokens::tokenize;
use crate::model::solution::Source;
use crate::model::verdict::Verdict;
use crate::sys::child::capture;
use crate::sys::files::stamp;
use crate::sys::store::{Key, Store};
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

const RUNTIME: &[(&str, &str)] = embedded!(
    "runtime/":
    "lib.rs",
    "channel.rs",
    "debug.rs",
    "decode.rs",
    "encode.rs",
    "heap.rs",
    "meter.rs",
    "nodes.rs",
    "os.rs",
    "panics.rs",
    "prints.rs",
    "rng.rs",
    "serve.rs",
    "stdin.rs"
);

const PATIENCE: Duration = Duration::from_secs(300);

pub struct Toolchain {
    rustc: PathBuf,
    /// Where std is a shared library. Linking to it saves a quarter of a small build.
    shared_std: Option<PathBuf>,
    pub identity: String,
    runtime: OnceLock<Result<PathBuf, Refusal>>,
    crates: crates::Built,
}

impl Toolchain {
    pub fn find() -> Result<Toolchain, Refusal> {
        let named = program_named_by("RUSTC");
        let program = named.clone().unwrap_or_else(|| "rustc".into());
        let mut ask = Command::new(&program);
        let answer =
            capture(ask.args(["--print", "sysroot", "--print", "target-libdir"]), PATIENCE)
                .map_err(|error| {
                    let cause = format!("Rust is not installed ({}: {error})", program.display());
                    Refusal::new(
                        Verdict::Skipped,
                        format!("{cause}; install it from https://rustup.rs, or set RUSTC"),
                    )
                })?;
        let [sysroot, libraries] = answer.stdout.lines().map(Path::new).collect::<Vec<_>>()[..]
        else {
            let message = format!("{} does not work: {}", program.display(), answer.stderr.trim());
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
        std_files.sort();
        let is_shared = std_files.iter().any(|name| name.to_string_lossy().ends_with(".so"));
        // The linker splits its argument at commas, and the loader at colons.
        let is_shared = is_shared && !libraries.to_string_lossy().contains([',', ':']);
        Ok(Toolchain {
            identity: format!("{} {} {std_files:?}", stamp(&rustc), stamp(&direct)),
            shared_std: is_shared.then(|| libraries.to_owned()),
            rustc,
            runtime: OnceLock::new(),
            crates: Default::default(),
        })
    }

    pub fn build(
        &self,
        places: Places,
        source: &Source,
        contract: &Contract,
        flavor: Flavor,
    ) -> Result<Launch, Refusal> {
        let home = places.home(source);
        let source = &beside::anchored(source, &home);
        let tokens = tokenize(&source.text);
        let mut wrapper = wrapper::Wrapper::new(source, &tokens, contract);
        if flavor.debug {
            wrapper.glue = debug::glue(&wrapper.glue);
        }
        let key =
            Key::new("rust build").with(&self.identity).with(format!("{flavor:?} {wrapper:?}"));
        let key =
            add_source(add_files(key, RUNTIME), source).with(compile::RECIPE).with(crates::RECIPE);
        let compile = |folder: &Path| {
            let runtime = self.runtime.get_or_init(|| self.build_runtime(places.tools)).clone()?;
            let (libraries, missing) = self.crates.used_by(self, places.tools, source, &tokens);
            let job = compile::Job {
                toolchain: self,
                folder,
                source,
                home: &home,
                wrapper: &wrapper,
                flavor,
                runtime,
                libraries,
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
        // Endless recursion must overflow the stack before it meets the memory limit.
        let stack_bytes = (contract.memory_bytes / 4 * 3).clamp(1 << 20, 256 << 20);
        let env = vec![
            ("SPAR_SOURCE_FOLDER", Some(format!("{}/", source.split_id().0))),
            ("SPAR_STACK_BYTES", Some(stack_bytes.to_string())),
            ("SPAR_TRACE", flavor.traced.then(|| "1".to_owned())),
            ("RUST_BACKTRACE", None),
            // cargo sets this for tests, and the loader would search all of it on every start.
            ("LD_LIBRARY_PATH", None),
        ];
        let program = folder.join(format!("{}{EXE_SUFFIX}", compile::PROGRAM));
        Ok(Launch {
            program,
            args: Vec::new(),
            env,
            folder: places.workspace.scratch(),
            can_fork: false,
            note: wrapper.note,
            loaded: inputs.files.into_iter().collect(),
        })
    }

    fn build_runtime(&self, store: &Store) -> Result<PathBuf, Refusal> {
        let key = add_files(Key::new("rust runtime").with(&self.identity), RUNTIME);
        let folder = store.folder(&key, |folder| {
            write_files(folder, RUNTIME)?;
            let mut rustc = self.rustc_in(folder);
            rustc.args([
                "lib.rs",
                "--edition=2021",
                "--crate-type=rlib",
                "--crate-name=spar_runtime",
                "-Copt-level=2",
            ]);
            let built = capture(rustc.args(["-Cembed-bitcode=no", "--cap-lints=allow"]), PATIENCE)?;
            let message = format!("rustc could not build spar's driver:\n{}", built.stderr.trim());
            if built.succeeded { Ok(()) } else { Err(Refusal::new(Verdict::JudgeError, message)) }
        })?;
        Ok(folder.join("libspar_runtime.rlib"))
    }

    fn rustc_in(&self, folder: &Path) -> Command {
        let mut rustc = Command::new(&self.rustc);
        // A jobserver inherited from cargo names descriptors that rustc does not get.
        rustc.current_dir(folder).env_remove("CARGO_MAKEFLAGS").env_remove("MAKEFLAGS");
        rustc
    }
}
