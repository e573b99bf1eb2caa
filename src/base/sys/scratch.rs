//! An empty folder for one process to work in.

use super::files::unique_path;
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::Duration;
use std::{fs, io};

/// No process lives this long, so a folder this old was left by a spar that was killed.
const ABANDONED: Duration = Duration::from_secs(24 * 3600);

/// Dropping it removes the folder, so end the process first.
pub struct Scratch(PathBuf);

impl Scratch {
    /// `parent` must hold nothing of lasting use.
    pub fn inside(parent: &Path) -> io::Result<Scratch> {
        static SWEPT: Once = Once::new();
        SWEPT.call_once(|| sweep(parent));
        let path = unique_path(parent);
        fs::create_dir_all(&path)?;
        Ok(Scratch(path))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        remove(&self.0);
    }
}

fn sweep(parent: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let changed = entry.metadata().and_then(|facts| facts.modified());
        if changed.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > ABANDONED)) {
            remove(&entry.path());
        }
    }
}

/// Most are still empty, which one call removes.
fn remove(path: &Path) {
    let _ = fs::remove_dir(path)
        .or_else(|_| fs::remove_dir_all(path))
        .or_else(|_| fs::remove_file(path));
}
