//! What an import wrote, for its report.

use super::message::Message;
use super::problem::Problem;
use super::solution::Language;
use std::sync::Arc;

#[derive(Debug)]
pub struct Receipt {
    pub problem: Arc<Problem>,
    /// The course or a library had given the problem already.
    pub was_there: bool,
    pub cases: usize,
    pub unread_constraints: Vec<String>,
    /// Why no inputs can be generated, if none can.
    pub gap: Option<Message>,
    /// A supplement came with it.
    pub has_reference: bool,
    /// What was inferred or left out.
    pub notes: Vec<Message>,
    /// From the workspace root.
    pub starter: String,
    pub language: Language,
    /// A file of that name was there, and was left as it is.
    pub starter_existed: bool,
}

impl Receipt {
    pub fn is_imported(&self) -> bool {
        self.problem.folder.starts_with("problems/imported/")
    }
}

/// What became of one folder or file of a learner's repository.
pub struct Arrival {
    pub place: String,
    pub outcome: Outcome,
}

pub enum Outcome {
    /// `was_accepted` where the tool that wrote it only keeps what the real judge accepted.
    Came {
        problem: String,
        is_new: bool,
        copied: usize,
        was_accepted: bool,
    },
    Left(Message),
}
