//! A problem as a source describes it, before it has a folder.

use crate::model::fault::{Place, Sentence};
use crate::model::message::Message;
use crate::model::problem::{About, Compare, Picture, Site};
use crate::model::shape::{Input, Shape};
use crate::model::solution::Language;
use crate::model::value::Value;
use std::time::Duration;

/// LeetCode and Programmers state no limit, and published solutions for both use over 256 MB.
const UNSTATED_MEMORY_MEGABYTES: u64 = 1024;

#[derive(Debug)]
pub struct Draft {
    /// What the folder is named after. It may hold anything.
    pub name: String,
    pub about: About,
    pub site: Site,
    pub shape: Shape,
    /// `None` leaves the default, as do the next three.
    pub compare: Option<Compare>,
    pub tolerance: Option<f64>,
    pub time_limit: Option<Duration>,
    pub memory_megabytes: Option<u64>,
    pub ignores_case: bool,
    /// The lines that describe a program's stdin, if any are known.
    pub layout: Vec<String>,
    pub constraints: Vec<Constraint>,
    pub examples: Vec<Example>,
    /// Markdown.
    pub statement: Option<String>,
    /// The site's starters, or the code that was pasted.
    pub code: Vec<(Language, String)>,
    pub picture: Option<Picture>,
    /// A supplement's, by their paths in the folder.
    pub files: Vec<(&'static str, &'static str)>,
    /// What was inferred or left out.
    pub notes: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Constraint {
    pub text: String,
    pub origin: Provenance,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Provenance {
    /// An item of the statement's own list.
    Listed,
    /// A listed item that a copy may have changed, such as `216` for 2^16.
    Doubtful,
    /// A promise in the statement's body, word for word.
    Quoted,
    /// A listed item that did not hold, behind words that the reader does not know.
    MarkedUnclear,
    /// Our plain wording of this sentence of the body.
    Reworded(String),
    /// The part of this sentence that promises something. If it is unread, all of it is shown.
    Clause(String),
    /// What the body says that a name in the list stands for, such as `n == nums.length`.
    Definition,
}

#[derive(Debug)]
pub struct Example {
    pub name: String,
    pub input: Input,
    pub expected: Option<Value>,
}

impl Draft {
    pub fn new(name: &str, site: Site, shape: Shape) -> Draft {
        Draft {
            name: name.to_owned(),
            about: About::default(),
            site,
            shape,
            compare: None,
            tolerance: None,
            time_limit: None,
            memory_megabytes: (site != Site::Other).then_some(UNSTATED_MEMORY_MEGABYTES),
            ignores_case: false,
            layout: Vec::new(),
            constraints: Vec::new(),
            examples: Vec::new(),
            statement: None,
            code: Vec::new(),
            picture: None,
            files: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// They have no place yet.
    pub fn layout_lines(&self) -> Vec<Sentence> {
        let line = |text: &String| Sentence { text: text.clone(), place: Place::default() };
        self.layout.iter().map(line).collect()
    }
}

impl Constraint {
    pub fn new(text: impl Into<String>, origin: Provenance) -> Constraint {
        Constraint { text: text.into(), origin }
    }
}
