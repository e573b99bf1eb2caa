//! Finds the problems and solutions of a workspace and reads their files, with located errors.

pub mod append;
mod case_file;
mod cases;
pub mod clones;
mod discover;
mod document;
pub mod edit;
mod folder;
pub mod library;
mod listing;
mod lookup;
mod mend;
pub mod problem_file;
mod quantity;
mod settings;
mod solution_file;
pub mod spell;
mod tags;
pub mod text;
pub mod unfinished;
pub mod words;

pub use folder::{Folder, LIBRARY_MARK};
pub use settings::{LibrarySetting, Settings};
pub use solution_file::{EXAMPLE, SolutionFile};
pub use {case_file::CaseFile, folder::Snapshot};

use crate::model::fault::Fault;
use crate::model::message::Message;
use crate::model::naming::Naming;
use crate::model::solution::{Language, Role};
use library::Libraries;
use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// The folder under `solutions/` that holds the files of reviews, and is no group's member.
pub const REVIEWS: &str = "review";

pub fn is_review(id: &str) -> bool {
    id.split('/').take(2).eq(["solutions", REVIEWS])
}

pub struct Catalog {
    pub root: PathBuf,
    /// By id.
    pub folders: Vec<Folder>,
    pub strays: Vec<Stray>,
    pub warnings: Vec<Message>,
    libraries: OnceLock<Libraries>,
    /// In the order of `folders`. It takes a look into each of them.
    namings: OnceLock<Vec<Naming>>,
}

/// A file that looks meant for the judge but belongs to no problem. It gets `problem-error`.
#[derive(Clone, Debug)]
pub struct Stray {
    pub id: String,
    pub problem_name: String,
    /// `Learner` if it lies among the learner's files, and else `Variant`.
    pub role: Role,
    pub fault: Fault,
    /// For a learner's file, the problems that its path may mean, the likeliest first.
    pub namings: Vec<Naming>,
}

impl Catalog {
    pub fn libraries(&self) -> &Libraries {
        self.libraries.get_or_init(|| Libraries::of(&self.root))
    }

    /// The language of most of the learner's own files. Of equals, the one that comes first.
    pub fn usual_language(&self) -> Language {
        let own =
            || self.folders.iter().flat_map(|folder| &folder.files).filter(|file| file.is_own());
        let count =
            |language: &Language| Reverse(own().filter(|file| file.language == *language).count());
        let most = Language::all().min_by_key(count).filter(|_| own().next().is_some());
        most.unwrap_or_else(Language::first_installed)
    }

    /// Every test name: the learner's files and strays first, then variants and pitfalls.
    pub fn ids(&self) -> Vec<&str> {
        let files = || self.folders.iter().flat_map(|folder| &folder.files);
        let learners = files().filter(|file| file.role == Role::Learner);
        let open = self.folders.iter().filter(|folder| !folder.is_sealed);
        let shipped = open.flat_map(|it| &it.files).filter(|file| file.role != Role::Learner);
        (learners.map(|file| file.id.as_str()))
            .chain(self.strays.iter().map(|stray| stray.id.as_str()))
            .chain(shipped.map(|file| file.id.as_str()))
            .collect()
    }
}

/// `dir`, else the nearest folder at or above the current one that holds `problems/`.
pub fn find_workspace(dir: Option<&Path>) -> Result<PathBuf, Message> {
    let holds_problems = |folder: &Path| folder.join("problems").is_dir();
    let start = std::path::absolute(dir.unwrap_or(Path::new(".")))
        .map_err(|error| say!("workspace.unknown", error))?;
    let shown = start.display();
    match dir {
        Some(_) if holds_problems(&start) => Ok(start),
        Some(_) if !start.is_dir() => Err(say!("workspace.no-such-folder", shown)),
        Some(_) => Err(say!("workspace.no-problems", shown)),
        None => match start.ancestors().find(|folder| holds_problems(folder)) {
            Some(root) => Ok(root.to_owned()),
            None => Err(say!("workspace.not-found", shown)),
        },
    }
}
