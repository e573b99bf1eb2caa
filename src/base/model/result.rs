//! What the judge found out about one solution. Every report is drawn from this.

use super::fault::Grounds;
use super::message::Message;
use super::problem::Problem;
use super::shape::Input;
use super::solution::Role;
use super::value::Value;
use super::verdict::{Status, Verdict};
use std::sync::Arc;
use std::time::Duration;

#[derive(Clone, Debug)]
pub struct SolutionResult {
    pub id: String,
    pub problem_name: String,
    pub role: Role,
    /// The learner wrote it.
    pub is_own: bool,
    /// Says how to show the failures' values. Present whenever there are failures.
    pub problem: Option<Arc<Problem>>,
    /// Whose file it is, in a group.
    pub member: Option<String>,
    pub verdict: Verdict,
    pub expect: Option<Verdict>,
    /// Written cases passed, out of `total`.
    pub passed: usize,
    pub total: usize,
    /// Generated cases that were run.
    pub generated: usize,
    /// Those of them whose output was compared with an answer.
    pub compared: usize,
    /// What the verdict rests on, if it is `accepted`.
    pub evidence: Option<Evidence>,
    /// It gave the hidden cases their answers, so they could not check it.
    pub is_reference: bool,
    /// Failing cases, written and generated. Only some of them are in `failures`.
    pub failed: usize,
    pub cached: bool,
    /// The largest of any case.
    pub time: Option<Duration>,
    pub memory_bytes: Option<u64>,
    /// About the file as a whole, such as compiler output. It may run over several lines.
    pub message: Option<Message>,
    pub warnings: Vec<Message>,
    pub hint: Option<String>,
    /// In the order they were met, so the first one gives the verdict. For an `unchecked` file,
    /// the output that differed.
    pub failures: Vec<Failure>,
    pub doubts: Vec<Doubt>,
}

/// A failure on an input that may not be allowed. It fails nobody.
#[derive(Clone, Debug)]
pub struct Doubt {
    pub failure: Failure,
    pub grounds: Grounds,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Evidence {
    /// Too few outputs were compared to say that the solution is right.
    Examples,
    Tests,
}

impl Evidence {
    /// So many compared outputs count as tests. So do fewer, if no other input is valid.
    pub const ENOUGH: usize = 10;

    pub fn name(self) -> &'static str {
        if self == Evidence::Tests { "tests" } else { "examples" }
    }
}

#[derive(Clone, Debug)]
pub struct Failure {
    /// The case's name, else `#3` or `generated #3`.
    pub case: String,
    pub generated: bool,
    pub verdict: Verdict,
    pub input: Input,
    pub expected: Option<Value>,
    /// The id of the solution that gave `expected`, where it was not written down.
    pub expected_by: Option<String>,
    /// It need not have the signature's type, since some languages may return anything.
    pub actual: Option<Value>,
    pub message: Option<Message>,
    /// The start and the end of what the solution printed.
    pub printed: String,
}

impl SolutionResult {
    /// A result on which no case has run.
    pub fn new(
        id: &str,
        problem_name: &str,
        verdict: Verdict,
        message: Option<Message>,
    ) -> SolutionResult {
        SolutionResult {
            id: id.to_owned(),
            problem_name: problem_name.to_owned(),
            role: Role::Learner,
            is_own: false,
            problem: None,
            member: None,
            verdict,
            expect: None,
            passed: 0,
            total: 0,
            generated: 0,
            compared: 0,
            evidence: None,
            is_reference: false,
            failed: 0,
            cached: false,
            time: None,
            memory_bytes: None,
            message,
            warnings: Vec::new(),
            hint: None,
            failures: Vec::new(),
            doubts: Vec::new(),
        }
    }

    pub fn status(&self) -> Status {
        self.verdict.status(self.expect)
    }

    /// Whether it passed, and on more than a few examples.
    pub fn is_solved(&self) -> bool {
        self.evidence == Some(Evidence::Tests)
    }

    /// The verdict as a person is told it.
    pub fn label(&self) -> &'static str {
        if self.evidence == Some(Evidence::Examples) {
            "examples pass"
        } else {
            self.verdict.name()
        }
    }
}

/// What the judge tells a reporter while it works.
#[derive(Clone, Debug)]
pub enum Event {
    /// Work on the file with this id has begun.
    Started(String),
    /// Its first failure is known. The search for a smaller one goes on.
    Failing {
        id: String,
        verdict: Verdict,
        case: String,
    },
    Finished(Box<SolutionResult>),
}

/// How `spar stress` went for one solution.
#[derive(Clone, Debug)]
pub struct StressRun {
    pub seed: u64,
    pub rounds: u64,
    /// Rounds whose output matched an answer.
    pub checked: u64,
    pub time: Duration,
    /// The ids of the files that gave the answers.
    pub against: Vec<String>,
    /// Holds the shrunk failure, or why the file could not be stressed.
    pub result: SolutionResult,
}
