//! Finds the user's JDK, and starts its programs with none of the user's settings.

use crate::language::launch::Launch;
use crate::language::tool::{PATIENCE, install_command, locate};
use crate::model::message::Message;
use crate::model::refusal::Refusal;
use crate::model::verdict::Verdict;
use crate::sys::child::capture;
use crate::sys::files::stamp;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const OLDEST: u32 = 17;
/// The version that LeetCode runs.
pub const NEWEST: u32 = 25;

const INSTALL: &str = install_command(
    "winget install EclipseAdoptium.Temurin.25.JDK",
    "brew install --cask temurin@25",
    "sudo apt install default-jdk",
);
pub const INSTALL_NEWEST: &str =
    install_command(INSTALL, INSTALL, "sudo apt install openjdk-25-jdk");

const IGNORED_VARIABLES: [&str; 5] =
    ["CLASSPATH", "JAVA_TOOL_OPTIONS", "JDK_JAVAC_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"];

/// The JVM takes the encoding of file names from the locale, and no option changes that.
const LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

pub struct Jdk {
    pub home: PathBuf,
    /// Such as `17.0.15`.
    pub version: String,
    pub identity: String,
}

impl Jdk {
    pub fn find() -> Result<Jdk, Refusal> {
        Jdk::search().map_err(|cause| {
            let message = say!("java.install", cause, oldest = OLDEST, command = INSTALL);
            Refusal::new(Verdict::Skipped, message)
        })
    }

    fn search() -> Result<Jdk, Message> {
        let javac = match env::var_os("JAVA_HOME").filter(|home| !home.is_empty()) {
            Some(home) => locate(Path::new(&home).join("bin").join("javac"))
                .ok_or_else(|| say!("java.home-has-no-javac", path = home.to_string_lossy()))?,
            None => locate("javac").ok_or_else(|| match locate("java") {
                Some(java) => say!("java.only-a-runtime", path = java.display()),
                None => say!("java.not-installed"),
            })?,
        };
        // On Windows the canonical form is one that the JVM cannot start from.
        let javac = fs::canonicalize(&javac).ok().filter(|_| cfg!(unix)).unwrap_or(javac);
        let jdk =
            javac.ancestors().nth(2).and_then(Jdk::at).map_or_else(|| Jdk::behind(&javac), Ok)?;
        match jdk.feature() >= OLDEST {
            true => Ok(jdk),
            false => Err(say!("java.too-old", path = jdk.home.display(), version = jdk.version)),
        }
    }

    fn at(home: &Path) -> Option<Jdk> {
        let release = fs::read_to_string(home.join("release")).ok()?;
        let version = release.lines().find_map(|line| line.strip_prefix("JAVA_VERSION="))?;
        Some(Jdk::new(home, version.trim_matches('"')))
    }

    /// Asks a version manager's shim, or the stub that macOS has whether or not there is a JDK.
    fn behind(javac: &Path) -> Result<Jdk, Message> {
        if cfg!(target_os = "macos") && javac == Path::new("/usr/bin/javac") {
            // The stub itself may open a dialog.
            let answer = capture(&mut Command::new("/usr/libexec/java_home"), PATIENCE).ok();
            let jdk = answer.and_then(|answer| Jdk::at(Path::new(answer.stdout.trim())));
            return jdk.ok_or_else(|| say!("java.not-installed"));
        }
        let mut ask = plain_launch(javac.to_owned(), Path::new(".")).command();
        ask.args(["-J-XX:-UsePerfData", "-J-XshowSettings:properties", "-version"]);
        let settings = capture(&mut ask, PATIENCE).map(|answer| answer.stderr).unwrap_or_default();
        let setting = |name| settings.lines().find_map(|line| line.trim().strip_prefix(name));
        match (setting("java.home = "), setting("java.version = ")) {
            (Some(home), Some(version)) => Ok(Jdk::new(Path::new(home), version)),
            _ => Err(say!("java.does-not-run", path = javac.display())),
        }
    }

    fn new(home: &Path, version: &str) -> Jdk {
        let identity = format!("java {version} {}", stamp(&home.join("lib").join("modules")));
        Jdk { home: home.to_owned(), version: version.to_owned(), identity }
    }

    /// The version's first number. Java 8 calls itself 1.8, which is as much too old.
    pub fn feature(&self) -> u32 {
        let number = self.version.split(|c: char| !c.is_ascii_digit()).next();
        number.and_then(|number| number.parse().ok()).unwrap_or_default()
    }

    /// `tool` is the name of a program in the JDK.
    pub fn launch(&self, tool: &str, folder: &Path) -> Launch {
        plain_launch(
            self.home.join("bin").join(format!("{tool}{}", env::consts::EXE_SUFFIX)),
            folder,
        )
    }
}

fn plain_launch(program: PathBuf, folder: &Path) -> Launch {
    let ignored = IGNORED_VARIABLES.into_iter().map(|name| (name, None));
    let env = ignored.chain([("LC_ALL", Some(LOCALE.to_owned()))]).collect();
    Launch { program, env, folder: folder.to_owned(), ..Launch::default() }
}
