//! A file is compiled from a copy, so the paths by which it names other files are made absolute.

use super::tokens::{Token, group_end, tokenize};
use crate::model::solution::Source;
use std::path::Path;

/// `home` is the folder that the file really lies in. Every line keeps its number.
pub fn anchored(source: &Source, home: &Path) -> Source {
    let anchor = |text: &str, modules: &Path| {
        let mut anchored = text.to_owned();
        for (offset, insertion) in insertions(text, source, home, modules).into_iter().rev() {
            anchored.insert_str(offset, &insertion);
        }
        anchored
    };
    let helpers = source.helpers.iter().map(|(name, text)| match name.strip_suffix(".rs") {
        Some(stem) => (name.clone(), anchor(text, &home.join(stem))),
        None => (name.clone(), text.clone()),
    });
    Source { text: anchor(&source.text, home), helpers: helpers.collect(), ..source.clone() }
}

/// In order of offset. `modules` is where `mod name;` looks.
fn insertions(text: &str, source: &Source, home: &Path, modules: &Path) -> Vec<(usize, String)> {
    let is_copied = |file: &str| source.helpers.iter().any(|(name, _)| name == file);
    let prefix = |literal: &Token| {
        let start = literal.offset + text[literal.offset..].find('"')? + 1;
        let path = text[start..].split('"').next()?;
        let folder = format!("{}{}", home.display(), std::path::MAIN_SEPARATOR);
        let is_raw = text[literal.offset..].starts_with('r');
        let folder =
            if is_raw { folder } else { folder.replace('\\', "\\\\").replace('"', "\\\"") };
        (Path::new(path).is_relative() && !is_copied(path)).then_some((start, folder))
    };
    let module = |name: &str| {
        let file = format!("{name}.rs");
        let places = [modules.join(&file), modules.join(name).join("mod.rs")];
        let path = places.into_iter().find(|path| path.is_file() && !is_copied(&file))?;
        Some(format!("#[path = {:?}] ", path.to_string_lossy()))
    };
    let tokens = tokenize(text);
    let words: Vec<&str> = tokens.iter().map(|token| token.text).collect();
    let mut found = Vec::new();
    // Inside `mod name { .. }` a module's path starts from a folder of that name, and is left alone.
    let mut inline_until = 0;
    let (mut item_start, mut has_path) = (0, false);
    for at in 0..tokens.len() {
        match words[at..] {
            ["include" | "include_str" | "include_bytes", "!", _, "\"", ..] => {
                found.extend(prefix(&tokens[at + 3]));
            }
            _ if at < inline_until => {}
            ["mod", _, "{", ..] => inline_until = group_end(&tokens, at + 2),
            ["[", "path", "=", "\"", "]", ..] => {
                found.extend(prefix(&tokens[at + 3]));
                has_path = true;
            }
            ["mod", name, ";", ..] if !has_path => {
                found.extend(module(name).map(|path| (tokens[item_start].offset, path)));
            }
            _ => {}
        }
        match words[at] {
            ";" | "{" | "}" => (item_start, has_path) = (at + 1, false),
            "]" => item_start = at + 1,
            _ => {}
        }
    }
    found
}
