//! Finds the interpreter, and hands it the driver and a copy of the file.

use super::spec;
use crate::language::backend::Toolchain;
use crate::language::contract::{Contract, Duty};
use crate::language::debug::Debuggee;
use crate::language::launch::{Flavor, Launch, Places, add_files, write_files};
use crate::language::tool::{PATIENCE, install_command, program_named_by, version_and_path};
use crate::model::message::Message;
use crate::model::refusal::Refusal;
use crate::model::shape::Shape;
use crate::model::solution::Source;
use crate::model::verdict::Verdict;
use crate::sys::child::capture;
use crate::sys::files::stamp;
use crate::sys::store::{Key, Store};
use std::env;
use std::path::{self, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

const DRIVER: &[(&str, &str)] = embedded!(
    "driver/":
    "spar_adapter_host.py",
    "spar_advice.py",
    "spar_calls.py",
    "spar_channel.py",
    "spar_debug.py",
    "spar_depth.py",
    "spar_errors.py",
    "spar_files.py",
    "spar_forks.py",
    "spar_lacks.py",
    "spar_main.py",
    "spar_meter.py",
    "spar_nodes.py",
    "spar_prelude.py",
    "spar_python2.py",
    "spar_repeats.py",
    "spar_rng.py",
    "spar_runaway.py",
    "spar_script.py",
    "spar_serve.py",
    "spar_stack.py",
    "spar_streams.py",
    "spar_system.py",
    "spar_trace.py",
    "spar_values.py"
);

const OLDEST: (u32, u32) = (3, 10);

/// Settings of the user's that would change what a solution does.
const IGNORED_VARIABLES: [&str; 8] = [
    "PYTHONDEVMODE",
    "PYTHONINSPECT",
    "PYTHONINTMAXSTRDIGITS",
    "PYTHONOPTIMIZE",
    "PYTHONPYCACHEPREFIX",
    "PYTHONSAFEPATH",
    "PYTHONTRACEMALLOC",
    "PYTHONUNBUFFERED",
];

/// These and `PYTHONPATH` say where modules are found.
const LOCATING_VARIABLES: [&str; 3] = ["PYTHONHOME", "PYTHONNOUSERSITE", "PYTHONUSERBASE"];

const INSTALL: &str = install_command(
    "winget install Python.Python.3.13",
    "brew install python",
    "sudo apt install python3",
);

pub struct Interpreter {
    /// The interpreter itself. A version manager's shim would cost 100 ms on every start.
    executable: PathBuf,
    identity: String,
    driver: OnceLock<Result<PathBuf, Refusal>>,
}

impl Interpreter {
    pub fn find() -> Result<Interpreter, Refusal> {
        let (candidates, mut cause) = match program_named_by("SPAR_PYTHON") {
            Some(named) => {
                (vec![named.clone()], say!("python.named-does-not-run", path = named.display()))
            }
            None => (
                ["python3", "python", "py"].map(PathBuf::from).to_vec(),
                say!("python.not-installed"),
            ),
        };
        for candidate in candidates {
            let mut ask = Command::new(candidate);
            let script =
                "import sys; print('%d\\n%d\\n%s' % (sys.version_info[:2] + (sys.executable,)))";
            ask.args(["-S", "-c", script]).env("PYTHONIOENCODING", "utf-8");
            let Ok(answer) = capture(&mut ask, PATIENCE) else { continue };
            let [.., major, minor, path] = answer.stdout.lines().collect::<Vec<_>>()[..] else {
                continue;
            };
            let (Ok(major), Ok(minor)) = (major.parse(), minor.parse()) else { continue };
            if (major, minor) >= OLDEST {
                let executable = PathBuf::from(path);
                let searched = (search_path(), LOCATING_VARIABLES.map(env::var_os));
                let identity =
                    format!("python {major}.{minor} {} {searched:?}", stamp(&executable));
                return Ok(Interpreter { executable, identity, driver: OnceLock::new() });
            }
            cause = say!("python.too-old", path, major, minor);
        }
        let oldest = format!("{}.{}", OLDEST.0, OLDEST.1);
        Err(Refusal::new(
            Verdict::Skipped,
            say!("python.install", cause, oldest, command = INSTALL),
        ))
    }

    fn install_driver(&self, store: &Store) -> Result<PathBuf, Refusal> {
        store.folder(&add_files(Key::new("python driver").with(&self.identity), DRIVER), |folder| {
            write_files(folder, DRIVER)?;
            // Only a saving of time: without the compiled files the driver still runs.
            capture(
                self.launch(folder.to_owned()).command().args(["-m", "compileall", "-q", "."]),
                PATIENCE,
            )?;
            Ok(())
        })
    }

    fn launch(&self, folder: PathBuf) -> Launch {
        let fixed = [
            ("PYTHONHASHSEED", "0"),
            ("PYTHONUTF8", "1"),
            ("PYTHONIOENCODING", "utf-8:backslashreplace"),
            ("PYTHONWARNINGS", "ignore"),
            // numpy would start a thread for each core, and their CPU time counts.
            ("OPENBLAS_NUM_THREADS", "1"),
        ];
        let fixed = fixed.into_iter().map(|(name, value)| (name, Some(value.to_owned())));
        let ignored = IGNORED_VARIABLES.map(|name| (name, None));
        let env = fixed.chain(ignored).chain([("PYTHONPATH", search_path())]).collect();
        Launch {
            program: self.executable.clone(),
            args: vec!["-B".into()],
            env,
            folder,
            has_driver: true,
            ..Launch::default()
        }
    }
}

impl Toolchain for Interpreter {
    fn identity(&self) -> &str {
        &self.identity
    }

    fn describe(&self, _: Places) -> (String, Vec<Message>) {
        (version_and_path(&self.executable, "--version"), Vec::new())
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
        let mut launch = self.launch(places.workspace.scratch());
        let spec = spec::describe(places, source, contract, flavor).to_string();
        let script = if flavor.debug { "spar_debug.py" } else { "spar_main.py" };
        launch.args.extend([driver.join(script).into(), copy.into(), spec.into()]);
        launch.can_fork = contract.duty == Duty::Solve && !flavor.debug;
        Ok(launch)
    }

    fn debug(
        &self,
        launch: Launch,
        _: Places,
        _: &Source,
        shape: &Shape,
        _: &str,
    ) -> Result<Debuggee, Refusal> {
        let keys = match shape {
            Shape::Class(_) => say!("python.keys-for-calls"),
            _ => say!("python.keys"),
        };
        Ok(Debuggee::Interpreted { launch, keys })
    }
}

/// `PYTHONPATH` made absolute, since Python runs in another folder.
fn search_path() -> Option<String> {
    let listed = env::var_os("PYTHONPATH")?;
    let folders = env::split_paths(&listed).flat_map(path::absolute);
    env::join_paths(folders).ok()?.into_string().ok()
}
