//! What a library lends to a problem, beside its solutions.

use super::message::Message;
use super::solution::Source;
use std::path::PathBuf;

/// How a library's tools take their task and give their ruling.
#[derive(Clone, Debug, PartialEq)]
pub enum Convention {
    Testlib,
    /// With the flags for its output validator.
    Kattis(Vec<String>),
}

/// An input in a file of a library.
#[derive(Clone, Debug)]
pub struct FixedCase {
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

#[derive(Clone, Debug, Default)]
pub struct Loan {
    /// Each takes a seed.
    pub generators: Vec<Source>,
    /// Each prints one input.
    pub singles: Vec<Source>,
    /// Those with an answer count as written cases.
    pub cases: Vec<FixedCase>,
    pub validator: Option<Source>,
    pub warnings: Vec<Message>,
}

impl Loan {
    /// Whether it has inputs for a reference to answer.
    pub fn has_inputs(&self) -> bool {
        let is_open = |case: &FixedCase| case.answer.is_none();
        !self.generators.is_empty() || !self.singles.is_empty() || self.cases.iter().any(is_open)
    }
}
