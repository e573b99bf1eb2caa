//! A problem and its cases, after parsing.

use super::adapter::Adapter;
use super::fault::{Place, Sentence};
use super::library::Loan;
use super::shape::{Input, Shape};
use super::solution::{Language, Source};
use super::value::{Value, weight};
use std::time::Duration;

pub const MEGABYTE: u64 = 1 << 20;

/// Everything in `problem.toml`, with the code beside it.
#[derive(Clone, Debug)]
pub struct Problem {
    pub name: String,
    /// From the workspace root, with `/`.
    pub folder: String,
    pub about: About,
    pub site: Site,
    pub shape: Shape,
    pub limits: Limits,
    pub compare: Compare,
    /// With its default applied: `None` only for a program that sets none.
    pub tolerance: Option<f64>,
    /// The lines that describe a program's stdin. There are none without the key.
    pub layout: Vec<Sentence>,
    /// Without the ignored ones.
    pub constraints: Vec<Sentence>,
    /// Sentences that say nothing about the input.
    pub ignored_constraints: Vec<Sentence>,
    /// Each letter of a complexity claim with its expression. A plain `size` is the letter `n`.
    pub size: Vec<(String, Sentence)>,
    pub checker: Option<Source>,
    pub generator: Option<Source>,
    pub interactor: Option<Source>,
    /// One for each language that the problem is offered in, or none where it needs none.
    pub adapters: Vec<Adapter>,
    pub picture: Option<Picture>,
    pub loan: Loan,
}

/// A drawing of several parameters together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Picture {
    /// A list, and the index that its last node leads back to.
    Cycle,
    /// Two lists, and how many nodes each has before the shared ones.
    SharedTail,
}

impl Picture {
    pub const NAMES: [(&str, Picture); 2] =
        [("cycle", Picture::Cycle), ("shared-tail", Picture::SharedTail)];
}

impl Problem {
    pub fn adapter(&self, language: Language) -> Option<&Adapter> {
        self.adapters.iter().find(|adapter| adapter.source.language == language)
    }

    /// Whether some code or a library gives the inputs, and not the constraints.
    pub fn is_given_inputs(&self) -> bool {
        self.generator.is_some() || self.loan.has_inputs()
    }

    /// Whether `problem.toml` says anything of the inputs.
    pub fn describes_inputs(&self) -> bool {
        !self.constraints.is_empty() || !self.layout.is_empty()
    }
}

/// The keys that never change a verdict.
#[derive(Clone, Debug, Default)]
pub struct About {
    pub title: Option<String>,
    pub source: Option<String>,
    pub number: Option<u64>,
    pub difficulty: Option<String>,
    pub topic: Option<String>,
    pub order: Option<i64>,
    pub tags: Vec<String>,
    pub hints: Vec<String>,
}

impl About {
    /// The source, unless it leads to Baekjoon, which has closed.
    pub fn live_source(&self) -> Option<String> {
        self.source.clone().filter(|source| !source.contains("acmicpc.net/"))
    }
}

/// The real judge, named by the `judge` key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Site {
    LeetCode,
    Programmers,
    Other,
}

impl Site {
    /// As the `judge` key writes it. `None` for the default.
    pub fn key(self) -> Option<&'static str> {
        match self {
            Site::LeetCode => Some("leetcode"),
            Site::Programmers => Some("programmers"),
            Site::Other => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// CPU time for one case, before the language's factor.
    pub time: Duration,
    pub memory_bytes: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Limits { time: Duration::from_secs(1), memory_bytes: 256 * MEGABYTE }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Compare {
    Exact,
    AnyOrder,
    AnyOrderDeep,
    Tokens,
    Lines,
    /// A program's comparison with `ignore_case`.
    AnyCase(Spacing),
    Checker,
}

/// Which whitespace in a program's output matters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spacing {
    Tokens,
    Lines,
    Exact,
}

impl Compare {
    pub fn spacing(self) -> Spacing {
        match self {
            Compare::AnyCase(spacing) => spacing,
            Compare::Exact => Spacing::Exact,
            Compare::Lines => Spacing::Lines,
            _ => Spacing::Tokens,
        }
    }
}

#[derive(Clone, Debug)]
pub struct WrittenCase {
    pub name: Option<String>,
    pub place: Place,
    pub input: Input,
    pub expected: Option<Value>,
}

/// The cases that a statement shows.
pub fn examples(cases: &[WrittenCase]) -> impl Iterator<Item = &WrittenCase> {
    const MOST: usize = 3;
    const LARGEST: usize = 200;
    let is_example = |case: &&WrittenCase| {
        case.expected.is_some() && weight(case.input.iter().chain(&case.expected)) <= LARGEST
    };
    cases.iter().filter(is_example).take(MOST)
}
