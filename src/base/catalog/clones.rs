//! The libraries that were given by their address, cloned by the user's `git`.

use super::LibrarySetting;
use super::unfinished::Turn;
use crate::model::message::Message;
use crate::sys::files::{unique_path, write_atomically};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub(super) const CLONES: &str = ".spar/libraries";

/// Only a plain name under `CLONES`, whatever `spar.toml` says.
fn folder(root: &Path, setting: &LibrarySetting) -> Option<PathBuf> {
    let name = setting.path.strip_prefix(CLONES)?.strip_prefix('/')?;
    let is_plain = !name.is_empty() && !name.starts_with('.') && !name.contains(['/', '\\', ':']);
    is_plain.then(|| root.join(CLONES).join(name))
}

/// Clones it unless it is there, and says whether it did. git shows its own progress.
pub fn fetch(root: &Path, setting: &LibrarySetting) -> Result<bool, Message> {
    let Some((url, folder)) =
        setting.url.as_ref().zip(folder(root, setting)).filter(|it| !it.1.exists())
    else {
        return Ok(false);
    };
    let (turn, clones) = (Turn::wait(root)?, root.join(CLONES));
    let unwritable = |error| say!("file.cannot-write", id = CLONES, error);
    write_atomically(&clones.join(".gitignore"), b"*\n").map_err(unwritable)?;
    turn.sweep(&clones);
    // It gets its name last, so that half a clone is never taken for a library.
    let draft = unique_path(&clones);
    let status =
        Command::new("git").args(["clone", "--depth", "1", "--", url]).arg(&draft).status();
    match status.map_err(|error| say!("library.no-git", error))?.success() {
        true => fs::rename(draft, folder).map(|()| true).map_err(unwritable),
        false => Err(say!("library.clone-failed", url)),
    }
}

/// For a clone that has just been made, and is no library.
pub fn discard(root: &Path, setting: &LibrarySetting) {
    folder(root, setting).into_iter().for_each(|folder| drop(fs::remove_dir_all(folder)));
}
