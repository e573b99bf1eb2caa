//! The languages, and the ways to name one.

use super::backend::{Backend, Profile};
use super::contract::{Contract, Duty};
use super::row::{Row, shipped};
use super::{cpp, java, js, python, rust};
use crate::model::solution::Language;
use std::fmt;
use std::sync::OnceLock;

/// A language is one row. An earlier one is preferred, as the default and as the reference.
static SHIPPED: &[&dyn Backend] = &[
    &rust::Rust,
    &python::Python,
    &cpp::Cpp,
    &java::Java,
    &js::JavaScript,
    &shipped::C,
    &shipped::GO,
];

/// With the rows of `spar.toml`.
static TABLE: OnceLock<Vec<&dyn Backend>> = OnceLock::new();

fn table() -> &'static [&'static dyn Backend] {
    TABLE.get().map_or(SHIPPED, Vec::as_slice)
}

impl Language {
    /// Adds a workspace's rows, before anything is judged. Each replaces the language of its key.
    pub fn declare(rows: &'static [Row]) {
        let mut table = SHIPPED.to_vec();
        for row in rows {
            match table.iter().position(|known| known.profile().key == row.profile.key) {
                Some(replaced) => table[replaced] = row,
                None => table.push(row),
            }
        }
        let _ = TABLE.set(table);
    }

    pub fn all() -> impl Iterator<Item = Language> + Clone {
        (0..table().len()).map(|row| Language { row })
    }

    /// For a learner who has shown no preference. Looking starts each compiler that is tried.
    pub fn first_installed() -> Language {
        static FIRST: OnceLock<Language> = OnceLock::new();
        let is_usable = |it: &Language| it.has_driver() && it.backend().find().is_ok();
        *FIRST.get_or_init(|| Language::all().find(is_usable).unwrap_or_default())
    }

    /// By its key, its extension, or its name in lower case.
    pub fn named(name: &str) -> Option<Language> {
        Language::all().find(|language| {
            [language.key, &language.name.to_lowercase()].contains(&name)
                || language.extensions.contains(&name)
        })
    }

    /// By the extension of a file's name, in any letter case.
    pub fn of_file(name: &str) -> Option<Language> {
        let (_, extension) = name.rsplit_once('.')?;
        let is_it = |known: &&str| known.eq_ignore_ascii_case(extension);
        Language::all().find(|language| language.extensions.iter().any(is_it))
    }

    /// `.rs` and the like, for the languages that can take any problem.
    pub fn endings() -> Vec<String> {
        let able = Language::all().filter(|language| language.has_driver());
        able.map(|language| format!(".{}", language.extension())).collect()
    }

    /// Without one, it only runs stdin programs.
    pub fn has_driver(self) -> bool {
        self.backend().supports(&Contract::of_program(Duty::Check))
    }

    /// The first release knew two languages. A problem that was written for it may hold files in
    /// any other, as data.
    pub fn may_be_data(self) -> bool {
        self.row >= 2
    }

    pub fn backend(self) -> &'static dyn Backend {
        table()[self.row]
    }
}

impl std::ops::Deref for Language {
    type Target = Profile;

    fn deref(&self) -> &Profile {
        self.backend().profile()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
