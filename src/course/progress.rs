//! What the learner has done, kept in `.spar/progress.json`.

use super::record::{self, Record};
use crate::model::message::Message;
use crate::model::names::fold;
use crate::model::result::SolutionResult;
use crate::model::value::Value;
use crate::model::verdict::Verdict;
use std::collections::BTreeMap;
use std::path::Path;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// The id of the file that the learner last started or judged alone.
    pub last_file: Option<String>,
    /// The name of that file's problem.
    pub current: Option<String>,
    /// By folded name.
    problems: BTreeMap<String, ProblemProgress>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ProblemProgress {
    pub state: State,
    pub hints_seen: usize,
}

/// A problem never moves back: a later failure does not undo a pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum State {
    #[default]
    Untouched,
    Tried,
    Solved,
}

/// What one result says about the learner.
pub struct Attempt {
    id: String,
    problem: String,
    state: State,
}

impl State {
    pub const ALL: [State; 3] = [State::Solved, State::Tried, State::Untouched];

    pub fn name(self) -> &'static str {
        match self {
            State::Untouched => "untouched",
            State::Tried => "tried",
            State::Solved => "solved",
        }
    }
}

impl Attempt {
    /// A pass solves a problem only when it is on `every_case`, and on more than examples.
    pub fn of(result: &SolutionResult, every_case: bool) -> Option<Attempt> {
        let state = match result.verdict {
            _ if !result.is_own => return None,
            Verdict::Skipped | Verdict::ProblemError | Verdict::JudgeError => return None,
            _ if every_case && result.is_solved() => State::Solved,
            _ => State::Tried,
        };
        Some(Attempt { id: result.id.clone(), problem: result.problem_name.clone(), state })
    }
}

impl Progress {
    pub fn load(root: &Path, warn: &dyn Fn(&Message)) -> Progress {
        record::load(root, warn)
    }

    /// `change` may be called twice, each time on the file's content.
    pub fn update(
        root: &Path,
        warn: &dyn Fn(&Message),
        change: impl Fn(&mut Progress),
    ) -> Progress {
        record::update(root, warn, change)
    }

    pub fn of(&self, problem: &str) -> ProblemProgress {
        self.problems.get(&fold(problem)).copied().unwrap_or_default()
    }

    pub fn of_mut(&mut self, problem: &str) -> &mut ProblemProgress {
        self.problems.entry(fold(problem)).or_default()
    }

    pub fn turn_to(&mut self, problem: &str, file: &str) {
        (self.current, self.last_file) = (Some(problem.to_owned()), Some(file.to_owned()));
    }

    pub fn add(&mut self, attempts: &[Attempt]) {
        for attempt in attempts {
            let standing = self.of_mut(&attempt.problem);
            standing.state = standing.state.max(attempt.state);
        }
        if let [first, rest @ ..] = attempts
            && rest.iter().all(|other| other.problem == first.problem)
            && attempts.iter().all(|attempt| Some(&attempt.id) != self.last_file.as_ref())
        {
            self.turn_to(&first.problem, &first.id);
        }
    }
}

impl Record for Progress {
    const NAME: &'static str = "progress";

    fn read(value: &Value) -> Option<Progress> {
        let Value::Record(problems) = value.get("problems") else { return None };
        let standing = |(name, fields): &(String, Value)| {
            let state = fields.get("state").as_text()?;
            let state = State::ALL.into_iter().find(|known| known.name() == state)?;
            let hints_seen = fields.get("hints_seen").as_int()?.try_into().ok()?;
            Some((name.clone(), ProblemProgress { state, hints_seen }))
        };
        Some(Progress {
            last_file: value.get("last_file").as_text().map(str::to_owned),
            current: value.get("current").as_text().map(str::to_owned),
            problems: problems.iter().map(standing).collect::<Option<_>>()?,
        })
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        let problems = self.problems.iter().map(|(name, ProblemProgress { state, hints_seen })| {
            let fields = [("state", state.name().into()), ("hints_seen", (*hints_seen).into())];
            (name.as_str(), Value::record(fields))
        });
        vec![
            ("current", self.current.clone().into()),
            ("last_file", self.last_file.clone().into()),
            ("problems", Value::record(problems)),
        ]
    }
}
