//! A problem's `words.LANG.toml`: one table from its English texts to their translations.

use super::document::{self, Entry};
use super::text::{self, MAX_SOURCE_BYTES};
use crate::model::fault::Fault;
use crate::model::message::Message;
use crate::model::value::clip;
use crate::model::words::squeeze;
use crate::sys::files::stamp;
use crate::wording::Words;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

/// By id, with the stamp that the file had, since `watch` outlives edits.
static FILES: Mutex<BTreeMap<String, (String, Words)>> = Mutex::new(BTreeMap::new());
static WARNINGS: Mutex<Vec<Message>> = Mutex::new(Vec::new());

/// A broken file has none, and leaves a warning.
pub fn of(root: &Path, folder: &str, language: &str) -> Words {
    let id = format!("{folder}/words.{language}.toml");
    let now = stamp(&root.join(&id));
    let mut files = FILES.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, words)) = files.get(&id).filter(|(known, _)| *known == now) {
        return words.clone();
    }
    let words = Words::new(read(root, &id).unwrap_or_else(|fault| {
        let warning = say!("words.unused", cause = Message::from(fault));
        WARNINGS.lock().unwrap_or_else(PoisonError::into_inner).push(warning);
        Vec::new()
    }));
    files.insert(id, (now, words.clone()));
    words
}

/// Those since the last call.
pub fn take_warnings() -> Vec<Message> {
    std::mem::take(&mut WARNINGS.lock().unwrap_or_else(PoisonError::into_inner))
}

pub(super) fn is_named_so(name: &str) -> bool {
    name.strip_prefix("words.").is_some_and(|rest| rest.ends_with(".toml"))
}

/// Each text on one line. There are none without the file, and an empty translation is none.
fn read(root: &Path, id: &str) -> Result<Vec<(String, String)>, Fault> {
    let path = root.join(id);
    if !path.exists() {
        return Ok(Vec::new());
    }
    let text = text::read_at_most(&path, MAX_SOURCE_BYTES).map_err(|error| error.fault(id))?;
    let pair = |entry: Entry| match entry.text() {
        Ok(translated) => Ok((squeeze(entry.key), squeeze(translated))),
        Err(_) => Err(entry.place().fault(say!("words.not-a-text", key = clip(entry.key, 40)))),
    };
    let mut pairs: Vec<_> =
        document::read(id, &text, |document, table| document.entries(table).map(pair).collect())?;
    pairs.retain(|(_, translated)| !translated.is_empty());
    Ok(pairs)
}
