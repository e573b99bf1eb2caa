//! Lets rust-analyzer serve the learner's files, which belong to no crate.
//!
//! `rust-project.json` lists one small crate for each file. That crate has a prelude with what
//! the judge supplies, and loads the file as a module.

pub mod check;

use crate::language::tool::program_named_by;
use crate::model::solution::Language;
use crate::model::value::Value;
use crate::sys::child::capture;
use crate::sys::files::write_atomically;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, io};
use xxhash_rust::xxh3::xxh3_64;

pub const PROJECT: &str = "rust-project.json";
const WRAPPERS: &str = ".spar/editor";
const PATIENCE: Duration = Duration::from_secs(60);
/// An older rust-analyzer rejects the whole project over a `flycheck` runnable.
const OLDEST_WITH_FLYCHECK: u32 = 95;
const NODES: &str =
    concat!(include_str!("../prelude/list_node.rs"), include_str!("../prelude/tree_node.rs"));

#[derive(PartialEq)]
pub enum Support {
    Ready,
    /// std's sources are not installed, so its types are unknown to the editor.
    LacksStdSources,
    NoCompiler,
    /// The project file is someone's own, and is left alone.
    OwnProject,
}

pub fn serves(language: Language) -> bool {
    language.key == super::PROFILE.key
}

/// Lists the Rust files with these ids. Only what has changed is written, since the server
/// reloads at every write.
pub fn refresh(root: &Path, ids: &[&str]) -> io::Result<Support> {
    let project = root.join(PROJECT);
    if fs::read_to_string(&project).is_ok_and(|text| !text.contains(WRAPPERS)) {
        return Ok(Support::OwnProject);
    }
    let (Some(sysroot), Some(version)) = (ask_rustc("--print=sysroot"), ask_rustc("--version"))
    else {
        return Ok(Support::NoCompiler);
    };
    let sources = env::var_os("RUST_SRC_PATH").map(PathBuf::from).filter(|path| path.is_dir());
    let sources =
        sources.unwrap_or_else(|| Path::new(&sysroot).join("lib/rustlib/src/rust/library"));
    let wrappers: Vec<PathBuf> = ids.iter().map(|id| root.join(wrapper_id(id))).collect();
    for (id, path) in ids.iter().zip(&wrappers) {
        write_if_changed(path, &wrapper(&format!("../../{id}")))?;
    }
    let minor = version.split('.').nth(1).and_then(|minor| minor.parse().ok());
    let checks = (minor >= Some(OLDEST_WITH_FLYCHECK)).then(|| flycheck(root)).transpose()?;
    let listing = Value::record([
        ("generated_by_spar_with", WRAPPERS.into()),
        ("sysroot", sysroot.into()),
        ("sysroot_src", text(&sources)),
        ("crates", Value::list(ids.iter().map(|id| krate(id)))),
        ("runnables", Value::list(checks)),
    ]);
    write_if_changed(&project, &format!("{listing}\n"))?;
    for entry in fs::read_dir(root.join(WRAPPERS)).into_iter().flatten().flatten() {
        if entry.path().extension().is_some() && !wrappers.contains(&entry.path()) {
            let _ = fs::remove_file(entry.path());
        }
    }
    Ok(if sources.is_dir() { Support::Ready } else { Support::LacksStdSources })
}

fn wrapper_id(id: &str) -> String {
    format!("{WRAPPERS}/{:016x}.rs", xxh3_64(id.as_bytes()))
}

/// The crate around the file at `path`. What the file defines itself shadows the prelude.
fn wrapper(path: &str) -> String {
    format!(
        "#![feature(prelude_import)]\n#![allow(internal_features, dead_code, unused_imports)]\n\
         pub mod prelude {{\npub use std::prelude::rust_2024::*;\npub struct Solution;\n{NODES}}}\n\
         #[prelude_import]\nuse prelude::*;\npub use prelude::{{ListNode, Solution, TreeNode}};\n\
         #[path = {path:?}]\nmod solution;\n"
    )
}

fn krate(id: &str) -> Value {
    let source = [
        ("include_dirs", Value::list([WRAPPERS, "solutions"])),
        ("exclude_dirs", Value::List(Vec::new())),
    ];
    // The server checks only the crates that have a label.
    let build =
        [("label", id.into()), ("build_file", PROJECT.into()), ("target_kind", "lib".into())];
    Value::record([
        ("root_module", wrapper_id(id).into()),
        ("edition", "2024".into()),
        ("deps", Value::List(Vec::new())),
        ("is_workspace_member", true.into()),
        ("source", Value::record(source)),
        ("build", Value::record(build)),
    ])
}

fn flycheck(root: &Path) -> io::Result<Value> {
    Ok(Value::record([
        ("kind", "flycheck".into()),
        ("program", text(&env::current_exe()?)),
        ("args", Value::list(["editor", "--check", "{saved_file}"])),
        ("cwd", text(root)),
    ]))
}

fn text(path: &Path) -> Value {
    path.to_string_lossy().into_owned().into()
}

fn rustc() -> Command {
    let mut rustc = Command::new(program_named_by("RUSTC").unwrap_or_else(|| "rustc".into()));
    rustc.env_remove("CARGO_MAKEFLAGS").env_remove("MAKEFLAGS");
    rustc
}

fn ask_rustc(question: &str) -> Option<String> {
    let answer = capture(rustc().arg(question), PATIENCE).ok()?;
    answer.succeeded.then(|| answer.stdout.trim().to_owned())
}

fn write_if_changed(path: &Path, text: &str) -> io::Result<()> {
    match fs::read(path) {
        Ok(old) if old == text.as_bytes() => Ok(()),
        _ => write_atomically(path, text.as_bytes()),
    }
}
