//! A source file that discovery found, and how to load it.

use super::listing::File;
use super::tags;
use super::text::{self, MAX_SOURCE_BYTES, Unreadable};
use crate::model::fault::Fault;
use crate::model::library::Convention;
use crate::model::solution::Tags;
use crate::model::solution::{Language, Role, Solution, Source};
use crate::model::verdict::Verdict;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The stem of the files under `solutions/` that ship with the course.
pub const EXAMPLE: &str = "example";

#[derive(Clone, Debug)]
pub struct SolutionFile {
    pub id: String,
    pub path: PathBuf,
    pub role: Role,
    pub language: Language,
    /// The folder of a group's member that it lies in.
    pub member: Option<String>,
    /// Set for a library's file, with the verdict that the library expects of it.
    pub lent: Option<Option<Verdict>>,
    pub(super) neighbours: Arc<Neighbours>,
}

/// What lies beside the solutions of one folder.
#[derive(Debug, Default)]
pub(super) struct Neighbours {
    pub helpers: Vec<File>,
    pub cases: Option<File>,
}

impl Neighbours {
    pub fn among(files: &[File]) -> Neighbours {
        let mut neighbours = Neighbours::default();
        for file in files {
            if file.is_helper() {
                neighbours.helpers.push(file.clone());
            } else if file.name() == "cases.toml" {
                neighbours.cases = Some(file.clone());
            }
        }
        neighbours
    }
}

impl SolutionFile {
    pub(super) fn new(file: File, role: Role, neighbours: &Arc<Neighbours>) -> Option<Self> {
        SolutionFile::at(file.id, file.path, role, neighbours.clone())
    }

    pub(super) fn lent(
        id: String,
        path: &Path,
        role: Role,
        expect: Option<Verdict>,
    ) -> Option<Self> {
        let file = SolutionFile::at(id, path.to_owned(), role, Arc::default())?;
        Some(SolutionFile { lent: Some(expect), ..file })
    }

    fn at(id: String, path: PathBuf, role: Role, neighbours: Arc<Neighbours>) -> Option<Self> {
        let language = Language::of_file(&id)?;
        Some(SolutionFile { id, path, role, language, member: None, lent: None, neighbours })
    }

    /// The id of the folder that holds the file.
    pub fn folder(&self) -> &str {
        self.id.rsplit_once('/').map_or("", |(folder, _)| folder)
    }

    pub fn name(&self) -> &str {
        self.id.rsplit('/').next().unwrap_or(&self.id)
    }

    /// The file's name without its extension.
    pub fn stem(&self) -> &str {
        self.name().rsplit_once('.').map_or(self.name(), |(stem, _)| stem)
    }

    /// Whether the learner wrote it.
    pub fn is_own(&self) -> bool {
        self.role == Role::Learner && self.stem() != EXAMPLE
    }

    pub fn load(&self) -> Result<Solution, (Verdict, Fault)> {
        let source = self.source()?;
        let mut tags = match self.lent {
            Some(expect) => Tags { expect, ..Tags::default() },
            None => tags::read(&source).map_err(|fault| (Verdict::ProblemError, fault))?,
        };
        if self.role == Role::Pitfall {
            tags.expect.get_or_insert(Verdict::WrongAnswer);
        }
        Ok(Solution { source, role: self.role, tags })
    }

    pub(super) fn source(&self) -> Result<Source, (Verdict, Fault)> {
        let blame = |error: Unreadable, id: &str| match error {
            Unreadable::Io(_) => (Verdict::JudgeError, error.fault(id)),
            Unreadable::Content { .. } => (Verdict::CompileError, error.fault(id)),
        };
        let text = text::read_at_most(&self.path, MAX_SOURCE_BYTES)
            .map_err(|error| blame(error, &self.id))?;
        let mut helpers = Vec::new();
        let mut unreadable = Vec::new();
        for helper in &self.neighbours.helpers {
            if helper.language() == Some(self.language) {
                match text::read_at_most(&helper.path, MAX_SOURCE_BYTES) {
                    Ok(content) => helpers.push((helper.name().to_owned(), content)),
                    Err(error) => unreadable.push((helper, error)),
                }
            }
        }
        // A bad helper fails only the files that name it.
        let is_named = |stem: &str| {
            text.contains(stem) || helpers.iter().any(|(_, content)| content.contains(stem))
        };
        match unreadable.into_iter().find(|(helper, _)| is_named(helper.split_name().0)) {
            Some((helper, error)) => Err(blame(error, &helper.id)),
            None => Ok(Source {
                id: self.id.clone(),
                language: self.language,
                text,
                helpers,
                lent: self.lent.map(|_| Convention::Testlib),
            }),
        }
    }
}
