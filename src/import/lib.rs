//! Turns a problem from another judge into a folder: source → `Draft` → files.

#[macro_use]
extern crate spar_values;

mod code;
mod companion;
mod draft;
mod files;
mod html;
mod inferred_types;
mod known;
mod leetcode;
mod library;
pub mod listener;
mod naming;
mod oj;
mod page;
mod powers;
mod program;
mod programmers;
mod prose;
pub mod repository;
mod settle;
pub mod store;
pub mod supplement;
mod tex;

pub use draft::Draft;

use spar_base::{catalog, language, model, sys};
use spar_constraints as constraints;

use crate::catalog::text;
use crate::model::message::Message;
use crate::model::notation;
use crate::model::problem::MEGABYTE;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// A saved page with all its scripts is a few megabytes.
const MAX_BYTES: u64 = 16 * MEGABYTE;

pub fn is_address(source: &str) -> bool {
    let starts = ["http://", "https://", "leetcode.com/", "leetcode.cn/", "www.leetcode."];
    starts.iter().any(|start| source.starts_with(start))
}

pub fn from_address(url: &str) -> Result<Draft, Message> {
    leetcode::fetch::read(url)
}

pub fn from_path(path: &Path) -> Result<Draft, Message> {
    if path.is_dir() {
        let readme = path.join("README.md");
        return match oj::read(path)? {
            Some(draft) => Ok(draft),
            None if readme.is_file() => from_path(&readme),
            None => Err(say!("import.empty-folder")),
        };
    }
    let mut draft = from_reader(File::open(path).map_err(|error| say!("file.unreadable", error))?)?;
    if draft.name.is_empty() {
        draft.name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    }
    Ok(draft)
}

pub fn from_reader(reader: impl Read) -> Result<Draft, Message> {
    let mut bytes = Vec::new();
    let read = reader.take(MAX_BYTES + 1).read_to_end(&mut bytes);
    match read.map_err(|error| say!("file.unreadable", error))? as u64 > MAX_BYTES {
        true => Err(too_large()),
        false => from_text(&naming::composed(text::decode(&bytes)?)),
    }
}

/// What the extension posts. Nothing else is taken from a socket.
pub fn from_companion(body: &[u8]) -> Result<Draft, Message> {
    companion::read(&notation::parse(&text::decode(body)?)?)
}

fn from_text(text: &str) -> Result<Draft, Message> {
    if text.trim().is_empty() {
        Err(say!("import.empty"))
    } else if let Some(json) = json_in(text) {
        from_json(json)
    } else if let Some(draft) = page::read(text) {
        draft
    } else if text.contains("](https://www.acmicpc.net/problem/") {
        Err(say!("import.baekjoon-hub"))
    } else if programmers::is_page(text) && !text.contains("\nInput:") {
        programmers::read(text)
    } else if html::is_html(text) {
        leetcode::page::read_html(text)
    } else if prose::has(text, "Input|输入|SQL Schema|bash script") {
        leetcode::page::read_text(text)
    } else {
        Err(say!("import.unknown-form"))
    }
}

/// The text if it is a JSON object, also inside a Markdown fence or below a comment.
fn json_in(text: &str) -> Option<&str> {
    let mut rest = text.trim();
    while rest.starts_with("```") || rest.starts_with("//") {
        rest = rest.split_once('\n')?.1.trim_start();
    }
    rest.starts_with('{').then(|| rest.trim_end_matches('`'))
}

fn from_json(text: &str) -> Result<Draft, Message> {
    let json = notation::parse(text).map_err(|cause| say!("import.broken-json", cause))?;
    match leetcode::json::find_question(&json) {
        Some(question) => leetcode::json::read(question),
        None if companion::is_task(&json) => companion::read(&json),
        None => Err(say!("import.unknown-json")),
    }
}

fn cannot_judge(what: Message) -> Message {
    say!("import.cannot-judge", what)
}

fn too_large() -> Message {
    say!("import.too-large", megabytes = MAX_BYTES / MEGABYTE)
}
