//! Changes a user's TOML file, and leaves its comments and layout.

use super::{LibrarySetting, settings};
use super::{spell, text};
use crate::model::message::Message;
use crate::sys::files;
use std::ops::Range;
use std::path::Path;
use toml::de::{DeTable, DeValue};

/// `id` is the file's path from `root`, and `key` is at its top level.
pub fn add_to_list(root: &Path, id: &str, key: &str, item: &str) -> Result<(), Message> {
    let item = spell::string(item);
    let changed =
        change(root, id, |text| insertion(text, key, &item).map(|(at, added)| (at..at, added)));
    changed.map_err(|cause| say!("file.cannot-add", id, key, item, cause))
}

/// Changes a text at the top level, if the file has that key.
pub fn replace_text(root: &Path, id: &str, key: &str, new: &str) -> Result<(), Message> {
    let changed = change(root, id, |text| {
        let old = DeTable::parse(text).ok()?.into_inner().get(key).map(|value| value.span());
        Some(old.map_or((0..0, String::new()), |span| (span, spell::string(new))))
    });
    changed.map_err(|error| say!("file.cannot-write", id, error))
}

pub fn add_library(
    root: &Path,
    LibrarySetting { name, path, url }: &LibrarySetting,
) -> Result<(), Message> {
    let name = Some(name).filter(|name| path.rsplit('/').next() != Some(name));
    let keys = [("path", Some(path)), ("url", url.as_ref()), ("name", name)];
    let lines = keys.map(|(key, value)| value.map(|it| format!("{key} = {}\n", spell::string(it))));
    let table = format!("[[library]]\n{}", String::from_iter(lines.into_iter().flatten()));
    let appended = change(root, settings::FILE, |text| {
        let gap = "\n".repeat(
            usize::from(!text.is_empty()) + usize::from(!text.is_empty() && !text.ends_with('\n')),
        );
        Some((text.len()..text.len(), gap + &table))
    });
    appended.map_err(|cause| say!("library.cannot-edit", cause))
}

/// `at` is its place among the file's libraries.
pub fn remove_library(root: &Path, at: usize) -> Result<(), Message> {
    let removed = change(root, settings::FILE, |text| {
        let file = DeTable::parse(text).ok()?.into_inner();
        let table = file.get("library")?.get_ref().as_array()?.get(at)?;
        let last = table.get_ref().as_table()?.values().map(|value| value.span().end).max()?;
        let end = text[last..].find('\n').map_or(text.len(), |length| last + length + 1);
        text[table.span().start..]
            .starts_with("[[")
            .then(|| (table.span().start..end, String::new()))
    });
    removed.map_err(|cause| say!("library.cannot-edit", cause))
}

/// Replaces the part of the file that `edit` gives, unless that would spoil it. A missing file is empty.
fn change(
    root: &Path,
    id: &str,
    edit: impl Fn(&str) -> Option<(Range<usize>, String)>,
) -> Result<(), Message> {
    let path = root.join(id);
    let of_error = |error: std::io::Error| Message::quoting(&error.to_string());
    let _turn = files::lock(&root.join("target/spar/save.lock")).ok();
    let bytes = if path.exists() { std::fs::read(&path).map_err(of_error)? } else { Vec::new() };
    // A file in another encoding becomes UTF-8.
    let mut text = String::from_utf8(bytes).or_else(|error| text::decode(error.as_bytes()))?;
    let (part, new) = edit(&text).ok_or(say!("file.not-plain-toml"))?;
    let line_end = if text.contains('\r') { "\r\n" } else { "\n" };
    text.replace_range(part, &new.replace('\n', line_end));
    DeTable::parse(&text).map_err(|_| say!("file.not-plain-toml"))?;
    files::write_atomically(&path, text.as_bytes()).map_err(of_error)
}

/// What to insert, and where. A new key goes last, unless a table there would take it in.
fn insertion(text: &str, key: &str, item: &str) -> Option<(usize, String)> {
    let table = DeTable::parse(text).ok()?.into_inner();
    if let Some(list) = table.get(key) {
        return list.get_ref().is_array().then(|| (list.span().start + 1, format!("\n  {item},")));
    }
    let entry = format!("{key} = [\n  {item},\n]\n");
    let has_tables = table.values().any(|value| matches!(value.get_ref(), DeValue::Table(_)));
    Some(match text.strip_prefix('\u{feff}').unwrap_or(text) {
        body if has_tables => (text.len() - body.len(), entry),
        body if body.is_empty() || body.ends_with('\n') => (text.len(), entry),
        _ => (text.len(), format!("\n{entry}")),
    })
}
