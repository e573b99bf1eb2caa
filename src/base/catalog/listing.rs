//! The files below a folder of the workspace, as plain data.

use super::text::{self, MAX_SOURCE_BYTES};
use crate::model::fault::Fault;
use crate::model::message::Message;
use crate::model::solution::Language;
use crate::model::sorting::Sorting;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use walkdir::WalkDir;

#[derive(Clone, Debug)]
pub struct File {
    /// From the workspace root, with `/`.
    pub id: String,
    pub path: PathBuf,
    /// Where the file's own name starts in `id`.
    name_start: usize,
}

#[derive(Default)]
pub struct Listing {
    /// The files of each folder, by the folder's id and then by name.
    pub folders: Vec<Vec<File>>,
    /// What could not be listed or is no plain file, each with the reason.
    pub unreadable: Vec<(File, Message)>,
    pub loops: Vec<File>,
}

impl File {
    fn new(root: &Path, path: PathBuf) -> File {
        let skipped = root.as_os_str().len().min(path.as_os_str().len());
        let relative = String::from_utf8_lossy(&path.as_os_str().as_encoded_bytes()[skipped..]);
        let mut id = relative.trim_start_matches(['/', MAIN_SEPARATOR]).to_owned();
        if MAIN_SEPARATOR != '/' {
            id = id.replace(MAIN_SEPARATOR, "/");
        }
        File { name_start: id.rfind('/').map_or(0, |slash| slash + 1), id, path }
    }

    pub fn name(&self) -> &str {
        &self.id[self.name_start..]
    }

    pub fn folder(&self) -> &str {
        &self.id[..self.name_start.saturating_sub(1)]
    }

    /// The name before its last dot, and what follows that dot.
    pub fn split_name(&self) -> (&str, &str) {
        self.name().rsplit_once('.').unwrap_or((self.name(), ""))
    }

    pub fn language(&self) -> Option<Language> {
        Language::of_file(self.name())
    }

    pub fn may_be_data(&self) -> bool {
        self.language().is_none_or(Language::may_be_data)
    }

    pub fn is_helper(&self) -> bool {
        self.id.as_bytes()[self.name_start] == b'_'
    }

    pub fn read_small(&self) -> Result<String, Fault> {
        text::read_at_most(&self.path, MAX_SOURCE_BYTES).map_err(|error| error.fault(&self.id))
    }
}

/// Lists `top`, following links. Hidden files and folders that start with `.` or `_` are left out.
pub fn list(root: &Path, top: &str) -> Listing {
    let mut listing = Listing::default();
    let start = root.join(top);
    if start.symlink_metadata().is_err() {
        return listing;
    }
    // `open[depth]` collects the files of the folder that the walk is in at that depth.
    let mut open: Vec<Vec<File>> = vec![Vec::new()];
    let mut walk = WalkDir::new(&start).follow_links(true).min_depth(1).into_iter();
    while let Some(entry) = walk.next() {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                let file = File::new(root, error.path().unwrap_or(&start).to_owned());
                listing.note_error(file, &error);
                continue;
            }
        };
        while open.len() > entry.depth() {
            listing.folders.extend(open.pop());
        }
        let kind = entry.file_type();
        let file = File::new(root, entry.into_path());
        let hidden = file.name().starts_with('.');
        match open.last_mut() {
            _ if kind.is_dir() && (hidden || file.is_helper()) => walk.skip_current_dir(),
            _ if kind.is_dir() => open.push(Vec::new()),
            _ if hidden => {}
            Some(files) if kind.is_file() => files.push(file),
            _ => listing.unreadable.push((file, say!("file.not-plain"))),
        }
    }
    listing.folders.append(&mut open);
    listing.folders.retain(|files| !files.is_empty());
    for files in &mut listing.folders {
        files.order_by(|a, b| a.id.cmp(&b.id));
    }
    listing.folders.order_by(|a, b| a[0].folder().cmp(b[0].folder()));
    listing
}

impl Listing {
    fn note_error(&mut self, file: File, error: &walkdir::Error) {
        match error.io_error() {
            _ if file.name().starts_with(['.', '_']) => {}
            None => self.loops.push(file),
            Some(_) if file.path.is_symlink() && !file.path.exists() => {
                self.unreadable.push((file, say!("file.dangling-link")));
            }
            // It was removed while its folder was listed, as an editor's temporary file is.
            Some(cause) if cause.kind() == std::io::ErrorKind::NotFound => {}
            Some(cause) => self.unreadable.push((file, Message::quoting(&cause.to_string()))),
        }
    }
}
