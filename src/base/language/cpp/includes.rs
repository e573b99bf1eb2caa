//! The files that a solution includes from beside it.

use super::SYNTAX;
use crate::language::braces::Outline;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// The name that each `#include` holds.
pub fn names<'c>(outline: &Outline<'c>) -> Vec<&'c str> {
    outline.directives.iter().filter_map(name).collect()
}

/// Whether the file includes this header before any directive that could change its meaning.
pub fn opens_with(outline: &Outline, header: &str) -> bool {
    outline.directives.iter().map_while(name).any(|name| name == header)
}

fn name<'c>(directive: &&'c str) -> Option<&'c str> {
    let rest = directive[1..].trim_start().strip_prefix("include")?.trim_start();
    rest.strip_prefix(['<', '"'])?.split(['>', '"']).next()
}

/// Each such file's bytes, and those of the files that it includes. A condition may leave one out,
/// which costs at most a needless build.
pub fn beside(outline: &Outline, home: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut found = BTreeMap::new();
    let mut seen = Vec::new();
    let mut open: Vec<PathBuf> = names(outline).iter().map(|name| home.join(name)).collect();
    while let Some(path) = open.pop() {
        let real = path.canonicalize().ok().filter(|real| real.is_file() && !seen.contains(real));
        let Some((real, bytes)) = real.and_then(|real| Some((real, fs::read(&path).ok()?))) else {
            continue;
        };
        for name in names(&Outline::of(&SYNTAX, &String::from_utf8_lossy(&bytes))) {
            open.extend([path.with_file_name(name), home.join(name)]);
        }
        seen.push(real);
        found.insert(path, bytes);
    }
    found
}
