//! How much of its libraries a build holds. Less links sooner, and more forks sooner.

use super::rustc::Rustc;
use super::tokens::Token;
use super::wrapper::Wrapper;
use crate::language::launch::Flavor;
use crate::language::tool::PATIENCE;
use crate::sys::child::capture;
use crate::sys::scratch::Scratch;
use crate::sys::store::{Key, Store};
use std::path::Path;
use std::process::Command;
use std::{fs, io};

/// With the C library in it too, a program's case costs half as much.
pub const WHOLE: &str = "-Ctarget-feature=+crt-static";

/// Words by which a file may name the C library, replace a part of it, or load another file that does.
const FOREIGN: [&str; 8] =
    ["extern", "no_mangle", "export_name", "link_section", "asm", "global_asm", "mod", "include"];

pub enum Linking<'a> {
    /// With the folder of the shared library.
    SharedStd(&'a Path),
    Usual,
    Whole,
}

impl<'a> Linking<'a> {
    pub fn choose(
        rustc: &'a Rustc,
        store: &Store,
        wrapper: &Wrapper,
        flavor: Flavor,
        uses_only_std: bool,
    ) -> Linking<'a> {
        let may_be_whole = uses_only_std && !flavor.traced && !flavor.debug;
        match wrapper.is_program {
            // A shared std would keep its own allocator.
            _ if wrapper.measures => Linking::Usual,
            false => rustc.shared_std.as_deref().map_or(Linking::Usual, Linking::SharedStd),
            true if may_be_whole && can_link_whole(rustc, store) => Linking::Whole,
            // A shared std would make each of its forks a third dearer.
            true => Linking::Usual,
        }
    }
}

pub fn uses_only_std(tokens: &[Token]) -> bool {
    !tokens.iter().any(|token| FOREIGN.contains(&token.text))
}

/// Some systems have no static C library.
fn can_link_whole(rustc: &Rustc, store: &Store) -> bool {
    let key = Key::new("rust links whole").with(&rustc.identity);
    let works = || -> io::Result<bool> {
        let folder = Scratch::inside(&store.scratch())?;
        fs::write(folder.path().join("trial.rs"), "fn main() {}")?;
        let built = capture(rustc.command_in(folder.path()).args(["trial.rs", WHOLE]), PATIENCE)?;
        let mut trial = Command::new(folder.path().join("trial"));
        let works = built.succeeded && capture(&mut trial, PATIENCE)?.succeeded;
        store.put(&key, &works.to_string());
        Ok(works)
    };
    let known = || store.get(&key)?.parse().ok();
    cfg!(target_os = "linux") && known().or_else(|| works().ok()) == Some(true)
}
