//! Clears away what a killed `import` or `init` had half written.

use crate::model::message::Message;
use crate::sys::files;
use std::fs::{self, File};
use std::path::Path;

/// The sole right to add problems to a workspace. Whatever is unfinished there is then abandoned.
pub struct Turn {
    _lock: File,
}

impl Turn {
    pub fn wait(root: &Path) -> Result<Turn, Message> {
        let path = root.join(".spar/adding.lock");
        let lock = files::lock(&path)
            .map_err(|it| say!("general.at", place = path.display(), cause = it))?;
        Ok(Turn { _lock: lock })
    }

    /// Removes the files and folders in `folder` that `files::unique_path` named.
    pub fn sweep(&self, folder: &Path) {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            if entry.file_name().to_str().is_some_and(is_unfinished) {
                let _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()));
            }
        }
    }
}

fn is_unfinished(name: &str) -> bool {
    let numbers = name.strip_prefix(".spar-").unwrap_or_default().split('-');
    numbers.map(|number| number.parse::<u64>().is_ok()).eq([true; 3])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_spar_s_own_temporary_names_are_swept() {
        assert!(is_unfinished(files::unique_path(Path::new("")).to_str().unwrap()));
        assert!(
            !["", ".spar", ".spar-2024", ".spar-1-2-old", "1-2-3"].into_iter().any(is_unfinished)
        );
    }
}
