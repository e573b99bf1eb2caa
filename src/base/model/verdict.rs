//! The verdicts, and what each means for a test.

use super::message::{Field, Message};
use super::value::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    Disagree,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
    ProblemError,
    JudgeError,
    Unchecked,
    Skipped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Passed,
    Failed,
    Ignored,
}

impl Verdict {
    /// In the order of the enum.
    pub const NAMES: [(Verdict, &'static str); 12] = [
        (Verdict::Accepted, "accepted"),
        (Verdict::WrongAnswer, "wrong-answer"),
        (Verdict::Disagree, "disagree"),
        (Verdict::TimeLimit, "time-limit"),
        (Verdict::MemoryLimit, "memory-limit"),
        (Verdict::OutputLimit, "output-limit"),
        (Verdict::RuntimeError, "runtime-error"),
        (Verdict::CompileError, "compile-error"),
        (Verdict::ProblemError, "problem-error"),
        (Verdict::JudgeError, "judge-error"),
        (Verdict::Unchecked, "unchecked"),
        (Verdict::Skipped, "skipped"),
    ];

    pub fn name(self) -> &'static str {
        Verdict::NAMES[self as usize].1
    }

    pub fn named(name: &str) -> Option<Verdict> {
        Verdict::NAMES.iter().find(|(_, known)| *known == name).map(|(verdict, _)| *verdict)
    }

    pub fn is_limit(self) -> bool {
        matches!(self, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit)
    }

    /// The test's result for a file whose `@expect` tag is `expect`.
    pub fn status(self, expect: Option<Verdict>) -> Status {
        match (self, expect) {
            _ if expect == Some(self) => Status::Passed,
            (Verdict::Skipped, _) | (Verdict::Unchecked, None) => Status::Ignored,
            (Verdict::Accepted, None) => Status::Passed,
            _ => Status::Failed,
        }
    }
}

impl Field for Verdict {
    fn to_field(&self) -> Value {
        Message::term(self.name()).to_field()
    }
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Status::Passed => "passed",
            Status::Failed => "failed",
            Status::Ignored => "ignored",
        }
    }
}
