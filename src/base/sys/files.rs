//! Writes that a crash cannot leave half done, and locks between processes.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::UNIX_EPOCH;

/// Replaces the file's content in one step, and makes its folder if needed.
/// A link is followed and permissions are kept, since the file may be the user's.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let permissions = fs::metadata(&path).map(|old| old.permissions()).ok();
    replace(&path, |file| {
        file.write_all(bytes)?;
        permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
        where_supported(file.sync_all())
    })
}

/// Fills a hidden file beside `path`, then renames it into place.
pub fn replace(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let draft = unique_path(folder);
    let written = File::create(&draft).and_then(|mut file| fill(&mut file));
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// A hidden name in `folder` that no other thread or process uses.
pub fn unique_path(folder: &Path) -> PathBuf {
    static COUNT: AtomicU64 = AtomicU64::new(0);
    let now = UNIX_EPOCH.elapsed().unwrap_or_default().subsec_nanos();
    folder.join(format!(
        ".spar-{}-{}-{now}",
        std::process::id(),
        COUNT.fetch_add(1, Ordering::Relaxed)
    ))
}

/// Waits for the lock, which holds until the file is dropped or the process dies.
pub fn lock(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let file = File::options().create(true).write(true).truncate(false).open(path)?;
    where_supported(file.lock()).map(|()| file)
}

/// Some network file systems cannot lock or flush. Working without that beats refusing to work.
fn where_supported(done: io::Result<()>) -> io::Result<()> {
    match done {
        Err(error) if error.kind() == io::ErrorKind::Unsupported => Ok(()),
        // On macOS this is not the number that std knows.
        #[cfg(unix)]
        Err(error) if error.raw_os_error() == Some(libc::ENOTSUP) => Ok(()),
        done => done,
    }
}

/// A text that changes when the file is replaced. For programs too large to hash on every run.
pub fn stamp(path: &Path) -> String {
    let facts = fs::metadata(path).ok().map(|facts| (facts.len(), facts.modified().ok()));
    format!("{} {facts:?}", path.display())
}
