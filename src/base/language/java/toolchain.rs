//! Builds the driver and the learner's file, and says how to start them.

use super::SYNTAX;
use super::jdk::{self, Jdk};
use super::spec::{self, Memory};
use crate::language::backend::Toolchain;
use crate::language::braces::Outline;
use crate::language::contract::{Contract, Duty};
use crate::language::debug::{CASE_FILE, Debuggee};
use crate::language::launch::{Flavor, Launch, Places, add_files, add_source, write_files};
use crate::language::tool::{self, PATIENCE};
use crate::model::message::Message;
use crate::model::refusal::Refusal;
use crate::model::shape::Shape;
use crate::model::solution::Source;
use crate::model::value::clip;
use crate::model::verdict::Verdict;
use crate::sys::child::{Captured, capture};
use crate::sys::store::{Key, Store};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

const DRIVER: &[(&str, &str)] = embedded!(
    "driver/":
    "Build.java",
    "Call.java",
    "Callee.java",
    "Channel.java",
    "Compiler.java",
    "Crashes.java",
    "Debug.java",
    "Decoder.java",
    "Entry.java",
    "Errors.java",
    "Fork.java",
    "Functions.java",
    "Heap.java",
    "JsonReader.java",
    "JsonWriter.java",
    "Judge.java",
    "ListEnds.java",
    "ListNode.java",
    "Main.java",
    "Message.java",
    "Meter.java",
    "NewerJava.java",
    "Nodes.java",
    "Pair.java",
    "Programs.java",
    "Redirects.java",
    "Refusal.java",
    "Rehearsal.java",
    "Rng.java",
    "Source.java",
    "Spec.java",
    "Standard.java",
    "Supplies.java",
    "TreeNode.java",
    "Usage.java"
);

const JAR: &str = "driver.jar";
/// The classes of javac and of the driver, in the form that the JVM maps into memory.
const ARCHIVE: &str = "driver.jsa";
/// The compiler leaves these two beside the classes.
const NOTE: &str = "note";
const NEEDS_PROCESS: &str = "needs-process";

/// For every JVM: it leaves no files, says nothing on stdout, and has one locale everywhere.
const COMMON: &str = "-XX:+IgnoreUnrecognizedVMOptions -XX:+UseSerialGC -XX:-UsePerfData \
    -XX:+SuppressFatalErrorMessage -XX:+DisableAttachMechanism -XX:+DisplayVMOutputToStderr \
    -Xlog:disable -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0 --enable-preview \
    -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dsun.stdout.encoding=UTF-8 \
    -Duser.language=en -Duser.country=US";
const COMPILING: &str = "-XX:TieredStopAtLevel=1 -Xss64m -Xmn64m -Xmx1g";
/// An exception keeps its trace however often it is thrown, and a full collection leaves no garbage.
/// With reserved pages, the JVM would examine every frame of a stack that overflows.
const RUNNING: &str = "-XX:-OmitStackTraceInFastThrow -XX:MarkSweepAlwaysCompactCount=1 \
    -XX:SoftRefLRUPolicyMSPerMB=0 -XX:StackReservedPages=0";
/// Optimised code that was made on the way down a deep recursion is undone frame by frame on the
/// way back, which takes seconds. So the optimiser waits for more calls than a case is deep.
const JUDGING: &str = "-XX:Tier4InvocationThreshold=1200000 -XX:Tier4CompileThreshold=1200000 \
    -XX:Tier4MinInvocationThreshold=1200000 -XX:Tier4BackEdgeThreshold=2500000";
/// One compiler, early and in step with the calls, so that every size runs the same code.
const MEASURING: &str = "-XX:TieredStopAtLevel=1 -Xbatch -XX:CompileThresholdScaling=0.02";
/// jdb reads the `jdb.ini` in its home, and so none of the user's.
const DEBUGGING: &str =
    "-J-XX:-UsePerfData -J-Duser.home=. -J-Duser.language=en -sourcepath sources -connect";
const QUIET_TOOL: [&str; 2] = ["-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1"];

/// For the compilers' and the collector's threads.
const RUNTIME_TIME: Duration = Duration::from_millis(2500);

pub struct Jvm {
    jdk: Jdk,
    driver: OnceLock<Result<PathBuf, Refusal>>,
}

impl Jvm {
    pub fn new(jdk: Jdk) -> Jvm {
        Jvm { jdk, driver: OnceLock::new() }
    }

    fn driver(&self, store: &Store) -> Result<PathBuf, Refusal> {
        let key =
            || add_files(Key::new("java driver").with(&self.jdk.identity).with(COMMON), DRIVER);
        self.driver.get_or_init(|| store.folder(&key(), |folder| self.install(folder))).clone()
    }

    fn install(&self, folder: &Path) -> Result<(), Refusal> {
        let work = folder.join("work");
        write_files(&work, DRIVER)?;
        let mut javac = self.jdk.launch("javac", &work).command();
        javac.args(QUIET_TOOL).args(["-proc:none", "-XDstringConcat=inline", "-d", "out"]);
        printed(capture(javac.args(DRIVER.iter().map(|file| file.0)), PATIENCE)?)?;
        let mut jar = self.jdk.launch("jar", folder).command();
        printed(capture(
            jar.args(QUIET_TOOL).args(["c0f", JAR, "-C", "work/out", "."]),
            PATIENCE,
        )?)?;
        // Only a saving of time, and not every JDK can.
        let mut rehearsal = self.jdk.launch("java", &work).command();
        rehearsal.args(words(COMMON)).args(words(COMPILING)).arg("-cp").arg(folder.join(JAR));
        rehearsal.args([&format!("-XX:ArchiveClassesAtExit=../{ARCHIVE}"), "spar.Rehearsal"]);
        if !capture(&mut rehearsal, PATIENCE)?.succeeded {
            let _ = fs::remove_file(folder.join(ARCHIVE));
        }
        Ok(fs::remove_dir_all(work)?)
    }

    /// A JVM with the driver on its class path. `rest` is more options, and then its main class.
    fn java(&self, driver: &Path, folder: &Path, spec: &str, rest: &str) -> Launch {
        let mut launch = self.jdk.launch("java", folder);
        let mut archive = OsString::from("-XX:SharedArchiveFile=");
        archive.push(driver.join(ARCHIVE));
        launch.args.extend(driver.join(ARCHIVE).exists().then_some(archive));
        launch.args.extend(["-cp".into(), driver.join(JAR).into()]);
        launch.args.extend(words(COMMON).chain(words(rest)));
        launch.env.push(("SPAR_SPEC", Some(spec.to_owned())));
        launch
    }

    /// Makes `folder` one in which jdb starts, stops at the entry point and finds the sources.
    fn prepare_jdb(
        &self,
        driver: &Path,
        folder: &Path,
        spec: &str,
        files: &[spec::File],
    ) -> Result<(), Refusal> {
        let mut ask = self.java(driver, folder, spec, "spar.Debug").command();
        let stops = printed(capture(&mut ask, PATIENCE)?)?;
        let exclude = "exclude spar.*,java.*,javafx.*,jdk.*,sun.*,com.sun.*";
        fs::write(folder.join("jdb.ini"), format!("{exclude}\n{stops}run\n"))?;
        // jdb splits the JVM's arguments at spaces, so they hold no full path.
        fs::copy(driver.join(JAR), folder.join(JAR))?;
        for file in files {
            let statements = Outline::of(&SYNTAX, file.text).statements;
            let package = statements.first().and_then(|first| first.strip_prefix(&["package"]));
            let path = package.unwrap_or_default().concat().replace('.', "/");
            write_files(&folder.join("sources").join(path), &[(&file.name, file.text)])?;
        }
        Ok(())
    }
}

impl Toolchain for Jvm {
    fn identity(&self) -> &str {
        &self.jdk.identity
    }

    fn describe(&self, places: Places) -> (String, Vec<Message>) {
        let Jdk { home, version, .. } = &self.jdk;
        let older = (self.jdk.feature() < jdk::NEWEST).then(|| {
            say!("java.older-than-leetcode", newest = jdk::NEWEST, command = jdk::INSTALL_NEWEST)
        });
        let broken = self.driver(places.tools).err().map(|refusal| refusal.message);
        (format!("JDK {version} ({})", home.display()), broken.into_iter().chain(older).collect())
    }

    fn build(
        &self,
        places: Places,
        source: &Source,
        contract: &Contract,
        flavor: Flavor,
    ) -> Result<Launch, Refusal> {
        let driver = self.driver(places.tools)?;
        let files = spec::files(source, contract);
        let spec = spec::describe(source, contract, &files);
        // What is supplied depends on these alone, so measuring needs no build of its own.
        let (is_program, is_tool) = (
            contract.shape == Shape::Program,
            matches!(contract.duty, Duty::Check | Duty::Generate),
        );
        let supplies =
            format!("{:?}", (is_program, is_tool, contract.site, flavor.debug.then_some(&spec)));
        let key = Key::new("java build").with(driver.as_os_str().as_encoded_bytes()).with(supplies);
        let folder = places.workspace.folder(&add_source(key, source), |folder| {
            files.iter().try_for_each(|file| fs::write(folder.join(&file.name), file.text))?;
            let compiler = self.java(&driver, folder, &spec, &format!("{COMPILING} spar.Compiler"));
            printed(tool::compile(&mut compiler.command(), source)?)?;
            if flavor.debug {
                let case = source.helpers.iter().find(|(name, _)| name == CASE_FILE);
                fs::write(folder.join(CASE_FILE), case.map_or("", |(_, text)| text))?;
                self.prepare_jdb(&driver, folder, &spec, &files)?;
            }
            Ok::<_, Refusal>(())
        })?;
        let Memory { stack, young, heap } = Memory::of(contract);
        let online = if is_program { "-DONLINE_JUDGE=1" } else { "" };
        if flavor.debug {
            let mut jdb = self.jdk.launch("jdb", &folder);
            jdb.args.extend(words(DEBUGGING));
            jdb.args.push(
                format!(
                    "com.sun.jdi.CommandLineLaunch:main=spar.Debug {CASE_FILE},\
                     options={COMMON} -cp {JAR} -Xss{stack} {online}"
                )
                .into(),
            );
            jdb.env.push(("SPAR_SPEC", Some(spec)));
            return Ok(jdb);
        }
        let compilers = contract.gauge().map_or(JUDGING, |_| MEASURING);
        let line = format!(
            "{RUNNING} {compilers} -Xss{stack} -Xmn{young} -Xms{heap} -Xmx{heap} {online} spar.Main"
        );
        let mut launch = self.java(&driver, &places.workspace.scratch(), &spec, &line);
        launch.has_driver = true;
        launch.runtime_time = RUNTIME_TIME;
        launch.can_fork = contract.duty == Duty::Solve && !folder.join(NEEDS_PROCESS).exists();
        launch.note = fs::read_to_string(folder.join(NOTE)).ok().map(|it| Message::of_json(&it));
        launch.args.push(folder.into());
        Ok(launch)
    }

    fn debug(
        &self,
        launch: Launch,
        _: Places,
        _: &Source,
        _: &Shape,
        _: &str,
    ) -> Result<Debuggee, Refusal> {
        Ok(Debuggee::Interpreted { launch, keys: say!("java.keys") })
    }
}

fn words(line: &str) -> impl Iterator<Item = OsString> {
    line.split_whitespace().map(OsString::from)
}

/// The stdout of a tool that did its work. The driver's own print a refusal as its kind and message.
fn printed(answer: Captured) -> Result<String, Refusal> {
    if !answer.succeeded {
        let output = clip((answer.stderr + &answer.stdout).trim(), 2000);
        return Err(Refusal::new(Verdict::JudgeError, say!("java.tool-failed", output)));
    }
    match answer.stdout.trim().split_at_checked(1) {
        Some(("C", json)) => Err(Refusal::new(Verdict::CompileError, Message::of_json(json))),
        Some(("J", json)) => Err(Refusal::new(Verdict::JudgeError, Message::of_json(json))),
        _ => Ok(answer.stdout),
    }
}
