//! Small tools for looking through a library.

use crate::catalog::text;
use crate::model::message::Message;
use crate::model::solution::Language;
use crate::model::sorting::Sorting;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// What builds leave behind.
const NOT_CONTENT: [&str; 4] = ["target", "node_modules", "__pycache__", "venv"];

pub fn name(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

/// By name. A folder that cannot be read has none.
pub fn inside(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths = Vec::from_iter(entries.map(|entry| entry.path()));
    paths.retain(|path| !name(path).starts_with('.'));
    paths.order_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    paths
}

/// The files and links to files at any depth, by name. No link to a folder is followed.
pub fn below(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let is_content = |name: &str| !name.starts_with('.') && !NOT_CONTENT.contains(&name);
    let entries = walk.filter_entry(move |entry| is_content(name(entry.path()))).flatten();
    entries.filter(|entry| !entry.file_type().is_dir()).map(|entry| entry.into_path())
}

pub fn is_source(path: &Path) -> bool {
    Language::of_file(name(path)).is_some()
}

/// Enough of a file to describe it, or nothing where it cannot be read.
pub fn head(path: &Path, bytes: u64) -> String {
    let mut start = Vec::new();
    // Opening a named pipe would wait for ever.
    let file = path.is_file().then(|| fs::File::open(path).ok()).flatten();
    file.into_iter().for_each(|file| drop(file.take(bytes).read_to_end(&mut start)));
    String::from_utf8_lossy(&start).trim_start_matches('\u{feff}').replace('\r', "")
}

pub fn read(path: &Path) -> Result<String, Message> {
    text::read(path).map_err(|cause| say!("general.at", place = name(path), cause))
}

/// The value of the first `key:` at any depth of a YAML text, on its own line.
pub fn field<'t>(yaml: &'t str, key: &str) -> Option<&'t str> {
    let value =
        yaml.lines().find_map(|line| line.trim().strip_prefix(key)?.strip_prefix(':'))?.trim();
    let quoted = ['"', '\'']
        .iter()
        .find_map(|quote| Some(value.strip_prefix(*quote)?.rsplit_once(*quote)?.0));
    quoted.or(value.split(" #").next().map(str::trim)).filter(|value| !value.is_empty())
}
