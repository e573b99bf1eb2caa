//! Decides what each listed file is. Whatever looks meant for the judge is judged or reported.

mod problems;
mod solutions;

use super::listing::{File, Listing, list};
use super::{Catalog, Stray};
use crate::model::fault::{Fault, Place};
use crate::model::message::Message;
use crate::model::names::nearest;
use crate::model::solution::{Language, Role};
use crate::model::sorting::Sorting;
use std::collections::HashMap;
use std::path::Path;

const OTHER_LANGUAGES: [&str; 7] = ["cs", "kt", "rb", "scala", "swift", "ts", "ipynb"];

impl Catalog {
    /// Only lists folders. The one file that it reads is a learner's `generator`, which may be a solution.
    pub fn discover(root: &Path) -> Catalog {
        let catalog = Catalog {
            root: root.to_owned(),
            folders: Vec::new(),
            strays: Vec::new(),
            warnings: Vec::new(),
            libraries: Default::default(),
            namings: Default::default(),
        };
        let mut discovery = Discovery {
            catalog,
            by_id: HashMap::new(),
            by_name: HashMap::new(),
            unfinished: HashMap::new(),
            foreign: Vec::new(),
            role: Role::Variant,
        };
        for files in discovery.note_obstacles(list(root, "problems")) {
            discovery.add_problem_files(files);
        }
        discovery.settle_names();
        discovery.role = Role::Learner;
        for files in discovery.note_obstacles(list(root, "solutions")) {
            discovery.add_learner_files(files);
        }
        discovery.finish()
    }
}

struct Discovery {
    catalog: Catalog,
    by_id: HashMap<String, usize>,
    /// By folded name.
    by_name: HashMap<String, usize>,
    /// Folders with cases and no `problem.toml`, by folded name.
    unfinished: HashMap<String, Fault>,
    /// Ids of solutions in languages that spar does not run.
    foreign: Vec<String>,
    /// That of a stray in the part of the workspace that is being listed.
    role: Role,
}

impl Discovery {
    fn note_obstacles(&mut self, listing: Listing) -> Vec<Vec<File>> {
        for File { id, .. } in &listing.loops {
            self.warn(say!("discover.link-loop", id));
        }
        for (file, cause) in &listing.unreadable {
            let matters =
                file.language().is_some() || file.split_name().1 == "toml" || file.path.is_dir();
            match matters {
                true => _ = self.add_stray(file, say!("file.unreadable", error = cause)),
                false => self.warn(say!("discover.passed-over", id = file.id, cause)),
            }
        }
        listing.folders
    }

    fn note_unjudged(&mut self, file: &File) {
        if !file.is_helper() && OTHER_LANGUAGES.contains(&file.split_name().1) {
            self.foreign.push(file.id.clone());
        }
        self.note_misnamed(file);
    }

    fn note_misnamed(&mut self, file: &File) {
        if let Some(meant) = meant_name(file) {
            self.warn(say!("discover.misnamed", id = file.id, meant));
        }
    }

    fn add_stray(&mut self, file: &File, cause: Message) -> &mut Stray {
        self.add_stray_of(last_part(file.folder()), file, cause)
    }

    fn add_stray_of(&mut self, problem: &str, file: &File, cause: Message) -> &mut Stray {
        let (id, fault, strays) =
            (file.id.clone(), Place::file(&file.id).fault(cause), &mut self.catalog.strays);
        let at = strays.len();
        strays.push(Stray {
            id,
            problem_name: problem.to_owned(),
            role: self.role,
            fault,
            namings: Vec::new(),
        });
        &mut strays[at]
    }

    fn warn(&mut self, warning: Message) {
        self.catalog.warnings.push(warning);
    }

    fn finish(mut self) -> Catalog {
        if let Some(first) = self.foreign.first() {
            let known =
                |language: Language| format!("{} (.{})", language.name, language.extension());
            let languages: Vec<String> = Language::all().map(known).collect();
            self.warn(match self.foreign.len() {
                1 => say!("discover.foreign", first, languages),
                count => say!("discover.foreign-and-more", first, more = count - 1, languages),
            });
        }
        for folder in &mut self.catalog.folders {
            folder.files.order_by_key(|file| file.role);
            // With no solution to carry it, a clash would go unseen.
            if let Some(fault) = &folder.fault
                && folder.files.is_empty()
                && fault.place.file == folder.id
            {
                let id = format!("{}/problem.toml", folder.id);
                let problem_name = folder.name.clone();
                self.catalog.strays.push(Stray {
                    id,
                    problem_name,
                    role: Role::Variant,
                    fault: fault.clone(),
                    namings: Vec::new(),
                });
            }
        }
        self.catalog.strays.order_by(|a, b| a.id.cmp(&b.id));
        self.catalog
    }
}

/// The name that a file was probably meant to have. Notepad adds `.txt` unasked.
fn meant_name(file: &File) -> Option<&str> {
    match file.split_name() {
        _ if file.is_helper() => None,
        ("cases" | "problem" | "Cargo" | "pyproject", "toml") => None,
        (stem, "txt") if stem.ends_with(".toml") || Language::of_file(stem).is_some() => Some(stem),
        (stem, "toml" | "TOML") => match nearest(stem, ["cases", "problem"])? {
            "cases" => Some("cases.toml"),
            _ => Some("problem.toml"),
        },
        _ => None,
    }
}

fn last_part(id: &str) -> &str {
    id.rsplit('/').next().unwrap_or(id)
}
