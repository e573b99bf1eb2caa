//! Finds the problem that a learner names.

use super::{Catalog, Folder, SolutionFile};
use crate::model::message::Message;
use crate::model::names::{fold, nearest};

/// What else a problem goes by: its number and its titles, as slugs.
struct Aliases<'a> {
    folder: &'a Folder,
    number: Option<u64>,
    /// The folder's name comes first.
    slugs: Vec<String>,
}

impl Catalog {
    /// The problem whose folder has this name, in any letter case.
    pub fn named(&self, name: &str) -> Option<&Folder> {
        let name = fold(name);
        self.folders.iter().find(|folder| fold(&folder.name) == name)
    }

    /// The solution file with exactly this id.
    pub fn file(&self, id: &str) -> Option<(&Folder, &SolutionFile)> {
        let mut folders = self.folders.iter();
        folders.find_map(|folder| Some((folder, folder.files.iter().find(|file| file.id == id)?)))
    }

    /// By slug, path, number, title in any language or unique prefix. A typo gets a suggestion.
    pub fn find(&self, name: &str) -> Result<&Folder, Message> {
        if let Some(folder) = name.trim().split(['/', '\\']).find_map(|part| self.named(part)) {
            return Ok(folder);
        }
        let wanted = slug(name);
        if wanted.is_empty() {
            return Err(say!("lookup.no-name"));
        }
        let all: Vec<Aliases> = self.folders.iter().map(Aliases::of).collect();
        let number = wanted.parse().ok();
        let tests: [&dyn Fn(&Aliases) -> bool; 4] = [
            &|aliases| number.is_some() && aliases.number == number,
            &|aliases| aliases.slugs.contains(&wanted),
            &|aliases| aliases.slugs[0].starts_with(&wanted),
            &|aliases| aliases.slugs.iter().any(|slug| slug.starts_with(&wanted)),
        ];
        for test in tests {
            let found: Vec<&Folder> = all.iter().filter(|a| test(a)).map(|a| a.folder).collect();
            match found[..] {
                [] => {}
                [only] => return Ok(only),
                _ => return Err(ambiguous(name, &found)),
            }
        }
        let slugs = all.iter().flat_map(|aliases| &aliases.slugs).map(String::as_str);
        let meant = nearest(&wanted, slugs)
            .and_then(|best| all.iter().find(|a| a.slugs.iter().any(|slug| slug == best)));
        Err(match meant {
            Some(meant) => {
                say!("lookup.misspelt", name, meant = meant.folder.name)
            }
            None => say!("lookup.unknown", name),
        })
    }
}

impl<'a> Aliases<'a> {
    fn of(folder: &'a Folder) -> Self {
        let about = folder.about().unwrap_or_default();
        let languages = folder.translations().map(Some).chain([None]);
        let headings = languages.filter_map(|language| folder.heading(language));
        let names = [folder.name.clone()].into_iter().chain(about.title).chain(headings);
        Aliases { folder, number: about.number, slugs: names.map(|name| slug(&name)).collect() }
    }
}

/// Letters and digits alone, since people space and punctuate a title in many ways.
fn slug(name: &str) -> String {
    fold(name).chars().filter(|c| c.is_alphanumeric()).collect()
}

fn ambiguous(name: &str, found: &[&Folder]) -> Message {
    const SHOWN: usize = 8;
    let names: Vec<&str> = found.iter().take(SHOWN).map(|folder| folder.name.as_str()).collect();
    let more = if found.len() > SHOWN { ", …" } else { "" };
    say!("lookup.ambiguous", name, count = found.len(), names = names.join(", "), more)
}
