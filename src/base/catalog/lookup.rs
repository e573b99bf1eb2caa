//! Finds the problem that a learner names.

use super::{Catalog, Folder, SolutionFile};
use crate::model::message::Message;
use crate::model::names::{fold, nearest};
use crate::model::naming::{Naming, compact};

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

    pub fn namings(&self) -> impl Iterator<Item = (&Folder, &Naming)> {
        let namings =
            self.namings.get_or_init(|| self.folders.iter().map(Folder::naming).collect());
        self.folders.iter().zip(namings)
    }

    /// The problems that fit best. Of the course's and an imported one, the course's.
    pub fn fitting(&self, wanted: &Naming) -> Vec<&Folder> {
        let mut found = wanted.best(self.namings());
        if found.iter().any(|folder| !folder.is_imported()) {
            found.retain(|folder| !folder.is_imported());
        }
        found
    }

    fn in_path(&self, name: &str) -> Option<&Folder> {
        name.trim().split(['/', '\\']).find_map(|part| self.named(part))
    }

    /// Whether this names a problem in full, and not by its start.
    pub fn has_exactly(&self, name: &str) -> bool {
        self.in_path(name).is_some() || !self.fitting(&Naming::of_words(name)).is_empty()
    }

    /// By slug, path, number, link, title in any language or unique prefix. A typo gets a suggestion.
    pub fn find(&self, name: &str) -> Result<&Folder, Message> {
        if let Some(folder) = self.in_path(name) {
            return Ok(folder);
        }
        let wanted = compact(name);
        if wanted.is_empty() {
            return Err(say!("lookup.no-name"));
        }
        let such_that = |test: &dyn Fn(&Folder, &Naming) -> bool| {
            Vec::from_iter(self.namings().filter(|(it, naming)| test(it, naming)).map(|(it, _)| it))
        };
        for found in [
            self.fitting(&Naming::of_words(name)),
            such_that(&|folder, _| compact(&folder.name).starts_with(&wanted)),
            such_that(&|_, naming| naming.names.iter().any(|name| name.starts_with(&wanted))),
        ] {
            match found[..] {
                [] => {}
                [only] => return Ok(only),
                _ => return Err(ambiguous(name, &found)),
            }
        }
        let names = self.namings().flat_map(|(_, naming)| &naming.names).map(String::as_str);
        let meant = nearest(&wanted, names)
            .map(|best| such_that(&|_, it| it.names.iter().any(|it| it == best)));
        Err(match meant.as_deref() {
            Some([meant, ..]) => say!("lookup.misspelt", name, meant = meant.name),
            _ => say!("lookup.unknown", name),
        })
    }
}

fn ambiguous(name: &str, found: &[&Folder]) -> Message {
    const SHOWN: usize = 8;
    let names: Vec<&str> = found.iter().take(SHOWN).map(|folder| folder.name.as_str()).collect();
    let more = if found.len() > SHOWN { ", …" } else { "" };
    say!("lookup.ambiguous", name, count = found.len(), names = names.join(", "), more)
}
