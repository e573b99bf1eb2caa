//! Every solution of a problem against every case, for `spar diff`.

use super::message::Message;
use super::problem::Problem;
use super::refusal::Refusal;
use super::shape::Input;
use super::solution::Role;
use super::value::Value;
use super::verdict::{Status, Verdict};
use std::sync::Arc;
use std::time::Duration;

#[derive(Clone, Debug)]
pub struct Grid {
    pub problem: Arc<Problem>,
    pub cases: Vec<GridCase>,
    pub rows: Vec<GridRow>,
}

#[derive(Clone, Debug)]
pub struct GridCase {
    pub name: String,
    pub input: Input,
    pub expected: Option<Value>,
    /// The id of the solution that gave `expected`, where it was not written down.
    pub expected_by: Option<String>,
}

#[derive(Clone, Debug)]
pub struct GridRow {
    pub id: String,
    pub role: Role,
    pub expect: Option<Verdict>,
    /// One cell for each case, or why the file cannot run.
    /// The cells stop short after a limit, or where the file used up its time.
    pub cells: Result<Vec<Cell>, Refusal>,
}

#[derive(Clone, Debug)]
pub struct Cell {
    /// `unchecked` where the case has no answer and the outputs agree.
    pub verdict: Verdict,
    pub actual: Option<Value>,
    pub time: Duration,
    pub message: Option<Message>,
    pub printed: String,
}

impl Cell {
    pub fn fails(&self) -> bool {
        self.verdict.status(None) == Status::Failed
    }
}
