//! What a library holds for one problem. Its code is only named here, and not read.

use crate::model::library::{Convention, FixedCase};
use crate::model::problem::{About, Compare};
use crate::model::verdict::Verdict;
use std::path::PathBuf;
use std::time::Duration;

/// A Kattis package may leave its limit to be worked out, and testcase-ac writes an unknown one as 0.
pub const UNSTATED_TIME_LIMIT: Duration = Duration::from_secs(3);

pub enum Statement {
    /// LeetCode's HTML, with no starter.
    Question(String),
    /// A file that `spar import` takes.
    Page(PathBuf),
    /// Markdown with HTML or TeX in it, which is only shown.
    Prose(String),
}

#[derive(Default)]
pub struct Contents {
    pub about: About,
    pub statements: Vec<Statement>,
    pub solutions: Vec<PathBuf>,
    /// Wrong solutions, each with its verdict unless any failure will do.
    pub pitfalls: Vec<(PathBuf, Option<Verdict>)>,
    /// The real judge accepted those solutions.
    pub was_accepted: bool,
    /// For a stdin problem.
    pub tests: Option<Tests>,
}

pub struct Tests {
    pub convention: Convention,
    pub samples: Vec<FixedCase>,
    pub cases: Vec<FixedCase>,
    pub generators: Vec<PathBuf>,
    pub singles: Vec<PathBuf>,
    pub validator: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    /// A header that the tools include, and that does not lie beside them.
    pub header: Option<PathBuf>,
    pub rules: Rules,
}

/// `None` leaves the default.
#[derive(Default)]
pub struct Rules {
    pub compare: Option<Compare>,
    pub ignores_case: bool,
    pub tolerance: Option<f64>,
    pub time_limit: Option<Duration>,
    pub memory_megabytes: Option<u64>,
    pub reads_nothing: bool,
}

impl Contents {
    /// What an earlier library has comes first.
    pub fn with(mut self, other: Contents) -> Contents {
        let (ours, theirs) = (self.about, other.about);
        self.about = About {
            title: ours.title.or(theirs.title),
            source: ours.source.or(theirs.source),
            number: ours.number.or(theirs.number),
            difficulty: ours.difficulty.or(theirs.difficulty),
            topic: ours.topic.or(theirs.topic),
            tags: if ours.tags.is_empty() { theirs.tags } else { ours.tags },
            ..ours
        };
        self.statements.extend(other.statements);
        self.solutions.extend(other.solutions);
        self.pitfalls.extend(other.pitfalls);
        self.tests = self.tests.or(other.tests);
        self
    }
}
