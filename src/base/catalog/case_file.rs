//! A `cases.toml` and the files that it may name, read once and hashed.

use super::listing::File;
use super::text::{self, MAX_BYTES};
use crate::model::fault::Fault;
use crate::model::message::Message;
use crate::model::names::nearest;
use crate::sys::store::Key;
use std::collections::BTreeMap;
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Debug)]
pub struct CaseFile {
    pub digest: u128,
    pub(super) id: String,
    pub(super) text: String,
    /// By path from the folder. A file that cannot be read is a fault only once a case names it.
    data: BTreeMap<String, Result<String, Fault>>,
}

impl CaseFile {
    pub(super) fn read(file: &File, data: impl FnOnce() -> Vec<File>) -> Result<CaseFile, Fault> {
        let read = |file: &File| {
            text::read_at_most(&file.path, MAX_BYTES).map_err(|error| error.fault(&file.id))
        };
        let mut cases = CaseFile::of_text(&file.id, read(file)?);
        let mut digest = Key::new("cases");
        digest.add(&cases.text);
        if names_files(&cases.text) {
            for other in data().iter().filter(|other| other.id != file.id) {
                let (name, content) = (&other.id[file.folder().len() + 1..], read(other));
                digest.add(name);
                digest.add(content.as_deref().unwrap_or("\0"));
                cases.data.insert(name.nfc().collect(), content);
            }
        }
        cases.digest = digest.number();
        Ok(cases)
    }

    /// Cases that are not on disk. They can name no files.
    pub(super) fn of_text(id: &str, text: String) -> CaseFile {
        CaseFile { digest: 0, id: id.to_owned(), text, data: BTreeMap::new() }
    }

    /// The text of the file that a case names. Only what the digest covers can be named.
    pub(super) fn data(&self, name: &str) -> Result<&str, Message> {
        let path: String = name.replace('\\', "/").trim_start_matches("./").nfc().collect();
        if let Some(content) = self.data.get(&path) {
            return content.as_deref().map_err(|fault| fault.clone().into());
        }
        let folder = self.id.rsplit_once('/').map_or("", |(folder, _)| folder);
        let is_outside = path.starts_with(['/', '.', '~', '_'])
            || ["/.", "/_", ":"].iter().any(|mark| path.contains(mark))
            || path.starts_with("variants/")
            || path.starts_with("pitfalls/");
        Err(match nearest(&path, self.data.keys().map(String::as_str)) {
            _ if is_outside => say!("cases.file-outside", name, folder),
            Some(meant) => say!("cases.file-misspelt", folder, name, meant),
            None => say!("cases.no-such-file", folder, name),
        })
    }
}

/// Whether `input_file` or `expected_file` may occur. Searching for one character is the fast way.
fn names_files(text: &str) -> bool {
    text.match_indices('_').any(|(at, _)| text[at..].starts_with("_file"))
}
