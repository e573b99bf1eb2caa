//! Finds the user's compilers, and what each can do.

use crate::language::tool::{PATIENCE, install_command, locate};
use crate::model::refusal::Refusal;
use crate::model::verdict::Verdict;
use crate::sys::child::{Captured, capture};
use crate::sys::files::stamp;
use crate::sys::scratch::Scratch;
use crate::sys::store::{Key, Store};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, OnceLock};
use std::time::Duration;
use std::{env, fs, io};

pub const INSTALL: &str = install_command(
    "winget install BrechtSanders.WinLibs.POSIX.UCRT",
    "xcode-select --install",
    "sudo apt install g++",
);

/// Newest first, in the spellings that the most compilers know. The driver needs the last.
pub const STANDARDS: [&str; 3] = ["-std=gnu++2b", "-std=gnu++2a", "-std=gnu++17"];
const VERSIONS: std::ops::Range<u32> = 10..30;

const FEATURES: &str = "#if __has_include(<version>)\n#include <version>\n#endif\n#include <new>\n";
/// An old sanitizer can fail on one start in four.
const TRIAL_RUNS: usize = 8;
/// One that is older than its system can hang as it starts, as Xcode 26.2's does on macOS 26.4.
const TRIAL_PATIENCE: Duration = Duration::from_secs(30);
const HANGS: &str = "hangs";

pub struct Compiler {
    pub program: PathBuf,
    /// What `CXX` holds after the program.
    args: Vec<String>,
    pub identity: String,
    facts: OnceLock<Result<Facts, Refusal>>,
    sanitizes: OnceLock<bool>,
}

/// The flag of its newest standard, and then the macros that it defines under that.
pub struct Facts(String);

impl Facts {
    pub fn standard(&self) -> &str {
        self.0.lines().next().unwrap_or_default()
    }

    pub fn value(&self, name: &str) -> Option<&str> {
        let value =
            |line| str::strip_prefix(line, "#define ")?.strip_prefix(name)?.strip_prefix(' ');
        self.0.lines().find_map(value)
    }

    pub fn is_clang(&self) -> bool {
        self.value("__clang__").is_some()
    }

    pub fn is_at_least(&self, gcc: u32, clang: u32) -> bool {
        let (name, wanted) =
            if self.is_clang() { ("__clang_major__", clang) } else { ("__GNUC__", gcc) };
        self.value(name).and_then(|major| major.parse().ok()) >= Some(wanted)
    }
}

impl Compiler {
    /// `CXX` alone. Else the usual one, and then the newest of each family for what that refuses.
    pub fn find_all() -> Result<Vec<Compiler>, Refusal> {
        let missing = |message| Refusal::new(Verdict::Skipped, message);
        if let Some(named) = env::var("CXX").ok().filter(|named| !named.trim().is_empty()) {
            // As for make, it may hold arguments.
            let mut words = named.split_whitespace().map(str::to_owned);
            let with_args = || Some(Compiler::new(locate(words.next()?)?, words.collect()));
            let found = locate(&named).map(|path| Compiler::new(path, vec![])).or_else(with_args);
            return found.map(|it| vec![it]).ok_or(missing(say!("cpp.named-not-found", named)));
        }
        let locate = |name: &str| locate(name).filter(|path| behind(path).is_some());
        let usual = ["g++", "clang++", "c++"].into_iter().find_map(locate);
        let newest = ["clang++", "g++"].map(|family| {
            let versioned = VERSIONS.rev().find_map(|major| locate(&format!("{family}-{major}")));
            versioned.or_else(|| locate(family))
        });
        let mut found: Vec<Compiler> = Vec::new();
        for path in [usual].into_iter().chain(newest).flatten() {
            if !found.iter().any(|known| behind(&known.program) == behind(&path)) {
                found.push(Compiler::new(path, Vec::new()));
            }
        }
        match found.is_empty() {
            true => Err(missing(say!("cpp.not-installed", command = INSTALL))),
            false => Ok(found),
        }
    }

    fn new(program: PathBuf, args: Vec<String>) -> Compiler {
        let real = behind(&program).map(|real| stamp(&real));
        let identity = format!("{} {real:?} {args:?}", program.display());
        Compiler { program, args, identity, facts: OnceLock::new(), sanitizes: OnceLock::new() }
    }

    pub fn command_in(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.program);
        // spar reads its errors, which another locale would translate.
        command.args(&self.args).current_dir(folder).env("LC_ALL", "C");
        command
    }

    pub fn facts(&self, store: &Store) -> Result<&Facts, Refusal> {
        let key = Key::new("cpp facts").with(&self.identity).with(FEATURES);
        let ask = || {
            let mut output = String::new();
            for standard in STANDARDS {
                let (answer, _) = self.try_on(store, FEATURES, &[standard, "-dM", "-E"])?;
                if answer.succeeded {
                    let facts = format!("{standard}\n{}", answer.stdout);
                    store.put(&key, &facts);
                    return Ok(facts);
                }
                output = answer.stderr;
            }
            let (program, output) = (self.program.display(), output.trim());
            let message = say!("cpp.unusable", program, command = INSTALL, output);
            Err(Refusal::new(Verdict::Skipped, message))
        };
        let facts = self.facts.get_or_init(|| store.get(&key).map_or_else(ask, Ok).map(Facts));
        facts.as_ref().map_err(Refusal::clone)
    }

    /// Whether AddressSanitizer links and starts. A quick no is not stored, since a package can
    /// mend it.
    pub fn sanitizes(&self, store: &Store) -> bool {
        let key = Key::new("cpp sanitizes").with(&self.identity);
        let works = || -> io::Result<bool> {
            let flags = [&["-fsanitize=address", "-o", "trial"], super::recipe::LINKING].concat();
            let (built, folder) = self.try_on(store, "int main() {}\n", &flags)?;
            let mut trial = Command::new(folder.path().join("trial"));
            trial.env("ASAN_OPTIONS", super::recipe::SANITIZER_OPTIONS);
            let starts = |_| match capture(&mut trial, TRIAL_PATIENCE) {
                Err(error) if error.kind() == io::ErrorKind::TimedOut => {
                    store.put(&key, HANGS);
                    false
                }
                run => run.is_ok_and(|run| run.succeeded),
            };
            let works = built.succeeded && (0..TRIAL_RUNS).all(starts);
            if works {
                store.put(&key, "");
            }
            Ok(works)
        };
        let known = || store.get(&key).map(|known| known != HANGS);
        let ask = || !cfg!(windows) && known().or_else(|| works().ok()) == Some(true);
        *self.sanitizes.get_or_init(ask)
    }

    fn try_on(&self, store: &Store, code: &str, flags: &[&str]) -> io::Result<(Captured, Scratch)> {
        let folder = Scratch::inside(&store.scratch())?;
        fs::write(folder.path().join("trial.cpp"), code)?;
        let answer =
            capture(self.command_in(folder.path()).arg("trial.cpp").args(flags), PATIENCE)?;
        Ok((answer, folder))
    }
}

/// The file that does a compiler's work. On macOS those in `/usr/bin` are stubs: they are there
/// without any compiler, all start the same one, and do not change when it is updated.
fn behind(program: &Path) -> Option<PathBuf> {
    static APPLE_CLANG: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
        // A stub itself may open a dialog.
        let answer = capture(Command::new("/usr/bin/xcode-select").arg("-p"), PATIENCE).ok()?;
        let tools = answer.succeeded.then(|| Path::new(answer.stdout.trim()))?;
        let places = ["Toolchains/XcodeDefault.xctoolchain/usr/bin/clang", "usr/bin/clang"];
        places.into_iter().find_map(|place| tools.join(place).canonicalize().ok())
    });
    let real = program.canonicalize().unwrap_or_else(|_| program.to_owned());
    let is_stub = cfg!(target_os = "macos") && real.starts_with("/usr/bin");
    if is_stub { APPLE_CLANG.clone() } else { Some(real) }
}
