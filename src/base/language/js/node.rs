//! Finds Node, and hands it the driver and a copy of the file.

use super::spec::{self, Memory};
use crate::language::backend::Toolchain;
use crate::language::contract::{Contract, Duty};
use crate::language::debug::Debuggee;
use crate::language::launch::{Flavor, Launch, Places, add_files, write_files};
use crate::language::tool::{
    PATIENCE, install_command, locate, program_named_by, version_and_path,
};
use crate::model::message::Message;
use crate::model::problem::MEGABYTE;
use crate::model::refusal::Refusal;
use crate::model::shape::Shape;
use crate::model::solution::Source;
use crate::model::verdict::Verdict;
use crate::sys::child::capture;
use crate::sys::files::stamp;
use crate::sys::store::{Key, Store};
use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

const DRIVER: &[(&str, &str)] = embedded!(
    "driver/":
    "calls.cjs",
    "channel.cjs",
    "clock.cjs",
    "compile.cjs",
    "debug.cjs",
    "decode.cjs",
    "encode.cjs",
    "entry.cjs",
    "errors.cjs",
    "functions.cjs",
    "globals.cjs",
    "heaps.cjs",
    "host.cjs",
    "loader.cjs",
    "main.cjs",
    "meter.cjs",
    "node22.cjs",
    "node_classes.cjs",
    "nodes.cjs",
    "programs.cjs",
    "queues.cjs",
    "rng.cjs",
    "run.cjs",
    "streams.cjs",
    "supplied.cjs",
    "sweep.cjs"
);

const OLDEST: u32 = 20;

/// Settings of the user's that would change what a solution does, or where its output goes.
const IGNORED_VARIABLES: [&str; 10] = [
    "FORCE_COLOR",
    "NODE_CHANNEL_FD",
    "NODE_COMPILE_CACHE",
    "NODE_DEBUG",
    "NODE_DEBUG_NATIVE",
    "NODE_EXTRA_CA_CERTS",
    "NODE_OPTIONS",
    "NODE_PATH",
    "NODE_V8_COVERAGE",
    "SPAR_IN_THREAD",
];

/// For V8's compiler and collector threads.
const HELPER_TIME: Duration = Duration::from_secs(1);
/// The system's stack is this much larger than the one that V8 uses.
const SPARE_STACK_MB: u64 = 8;

const INSTALL: &str = install_command(
    "winget install OpenJS.NodeJS.LTS",
    "brew install node",
    "sudo apt install nodejs",
);

pub struct Node {
    /// Node itself. A version manager's shim would cost as much again on every start.
    executable: PathBuf,
    identity: String,
    driver: OnceLock<Result<PathBuf, Refusal>>,
}

impl Node {
    pub fn find() -> Result<Node, Refusal> {
        let (found, cause) = match program_named_by("SPAR_NODE") {
            Some(named) => (locate(&named), say!("js.named-does-not-run", path = named.display())),
            None => (locate("node").or_else(|| locate("nodejs")), say!("js.not-installed")),
        };
        let executable = found.and_then(behind_any_shim).ok_or_else(|| missing(cause))?;
        let identity = format!("node {}", stamp(&executable));
        Ok(Node { executable, identity, driver: OnceLock::new() })
    }

    fn check_version(&self) -> Result<(), Refusal> {
        let path = self.executable.display();
        let version = ask(&self.executable, &["--version"]).unwrap_or_default();
        match version.trim_start_matches('v').split('.').next().map(str::parse) {
            Some(Ok(OLDEST..)) => Ok(()),
            Some(Ok(_)) => Err(missing(say!("js.too-old", path, version))),
            _ => Err(missing(say!("js.does-not-run", path))),
        }
    }

    /// The cache holds a driver only for a Node that is new enough, so that is asked only once.
    fn install_driver(&self, store: &Store) -> Result<PathBuf, Refusal> {
        store.folder(&add_files(Key::new("js driver").with(&self.identity), DRIVER), |folder| {
            self.check_version()?;
            Ok(write_files(folder, DRIVER)?)
        })
    }
}

impl Toolchain for Node {
    fn identity(&self) -> &str {
        &self.identity
    }

    fn describe(&self, _: Places) -> (String, Vec<Message>) {
        let lacks = self.check_version().err().map(|refusal| refusal.message);
        (version_and_path(&self.executable, "--version"), Vec::from_iter(lacks))
    }

    fn build(
        &self,
        places: Places,
        source: &Source,
        contract: &Contract,
        flavor: Flavor,
    ) -> Result<Launch, Refusal> {
        let driver = self.driver.get_or_init(|| self.install_driver(places.tools)).clone()?;
        let copy = places.copy(source)?;
        let memory = Memory::new(contract, flavor);
        let mut args: Vec<OsString> = match flavor.debug {
            // It listens on the loopback address, at a port that the system picks.
            true => vec!["inspect".into(), "--port=0".into()],
            false => memory.flags().into_iter().map(OsString::from).collect(),
        };
        if contract.gauge().is_some() {
            // A reading must not depend on when another thread gets a core, or the heap grows.
            args.extend(["--single-threaded", "--min-semi-space-size=64"].map(OsString::from));
        }
        args.extend(["--no-warnings", "--v8-pool-size=2"].map(OsString::from));
        args.push(driver.join("main.cjs").into());
        args.push(spec::describe(places, source, &copy, contract, flavor).into());
        Ok(Launch {
            program: self.executable.clone(),
            args,
            env: IGNORED_VARIABLES.map(|name| (name, None)).to_vec(),
            folder: places.workspace.scratch(),
            has_driver: true,
            can_fork: contract.duty == Duty::Solve && !flavor.debug,
            stack_bytes: Some((memory.stack + SPARE_STACK_MB) * MEGABYTE),
            runtime_time: HELPER_TIME,
            ..Launch::default()
        })
    }

    fn debug(
        &self,
        mut launch: Launch,
        _: Places,
        _: &Source,
        _: &Shape,
        _: &str,
    ) -> Result<Debuggee, Refusal> {
        // The driver's own first line is of no interest.
        launch.env.push(("NODE_INSPECT_RESUME_ON_START", Some("1".to_owned())));
        Ok(Debuggee::Interpreted { launch, keys: say!("js.keys") })
    }
}

fn missing(cause: Message) -> Refusal {
    Refusal::new(Verdict::Skipped, say!("js.install", cause, oldest = OLDEST, command = INSTALL))
}

/// The last line that Node prints.
fn ask(node: &Path, args: &[&str]) -> Option<String> {
    let answer =
        capture(Command::new(node).args(args).env_remove("NODE_OPTIONS"), PATIENCE).ok()?;
    answer.stdout.lines().last().map(String::from)
}

/// A shim is a script, a link to its manager, or lies in a folder of shims. Only it is started.
fn behind_any_shim(found: PathBuf) -> Option<PathBuf> {
    let (target, mut start) = (found.canonicalize().ok()?, [0; 2]);
    File::open(&target).and_then(|mut file| file.read_exact(&mut start)).ok()?;
    let is_managed = |part: &std::ffi::OsStr| {
        ["shims", "volta"].iter().any(|name| part.eq_ignore_ascii_case(name))
    };
    let is_node = target.file_stem().is_some_and(|stem| stem == "node" || stem == "nodejs");
    match is_node && start != *b"#!" && !target.iter().any(is_managed) {
        // On Windows a canonical path has a prefix that few programs take.
        true => Some(if cfg!(windows) { found } else { target }),
        false => locate(ask(&found, &["-p", "process.execPath"])?),
    }
}
