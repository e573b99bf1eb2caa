//! A folder of LeetCode's questions as JSON, one to a file.

use super::files::{below, head, name};
use super::{Contents, Entry, Kind, Statement};
use crate::model::message::Message;
use crate::model::notation;
use crate::model::problem::About;
use std::path::{Path, PathBuf};

pub const KIND: Kind = Kind { name: "LeetCode questions", places, entry, contents };

const LONGEST: u64 = 1 << 18;

fn places(library: &Path) -> Vec<PathBuf> {
    below(library).filter(|path| name(path).ends_with(".json")).collect()
}

/// The text under the first such key. To parse thousands of whole files would take minutes.
fn text(json: &str, key: &str) -> Option<String> {
    let value =
        json.split_once(&format!("\"{key}\""))?.1.trim_start().strip_prefix(':')?.trim_start();
    let ends = value.strip_prefix('"')?.match_indices('"').map(|(at, _)| at + 2);
    let texts = ends.take(8).filter_map(|end| notation::parse(&value[..end]).ok());
    texts.into_iter().next()?.as_text().map(str::to_owned)
}

fn about(json: &str) -> Option<About> {
    let slug = text(json, "titleSlug").filter(|_| json.contains("\"codeSnippets\""))?;
    let tags = json.split_once("\"topicTags\"").and_then(|(_, rest)| rest.split(']').next());
    Some(About {
        title: text(json, "title"),
        source: Some(format!("https://leetcode.com/problems/{slug}/")),
        number: text(json, "questionFrontendId").and_then(|number| number.parse().ok()),
        difficulty: text(json, "difficulty").map(|level| level.to_lowercase()),
        tags: tags.unwrap_or_default().split('}').filter_map(|tag| text(tag, "slug")).collect(),
        ..About::default()
    })
}

fn entry(_: &Path, place: &Path) -> Option<Entry> {
    let json = head(place, LONGEST);
    let about = about(&json)?;
    let id = about.number.map(|number| number.to_string()).or_else(|| text(&json, "titleSlug"))?;
    Some(Entry::new("leetcode", &id, &about))
}

fn contents(_: &Path, place: &Path) -> Result<Contents, Message> {
    let about = about(&head(place, LONGEST)).ok_or(say!("import.unknown-json"))?;
    Ok(Contents {
        about,
        statements: vec![Statement::Page(place.to_owned())],
        ..Contents::default()
    })
}
