//! Runs a checker or a generator that is an ordinary program, by testlib's or Kattis's conventions.

use super::build::{Build, one_by_one};
use super::lanes::Lanes;
use super::programs::run_case;
use super::remarks::Remarks;
use super::{Budget, Lateness, Observation, Outcome, Request};
use crate::language::{Duty, Launch};
use crate::model::library::Convention;
use crate::model::notation;
use crate::model::refusal::Refusal;
use crate::model::value::{Value, clip};
use crate::model::verdict::Verdict;
use crate::sys::scratch::Scratch;
use std::fs;

/// A wrong answer, a wrong format, more output than was read, and less than was expected.
pub(super) const REJECTING_STATUSES: [i128; 4] = [1, 2, 4, 8];
const KATTIS_ACCEPTS: i128 = 42;
const KATTIS_REJECTS: i128 = 43;
/// A generator may read its seed into an `int`.
pub const SEEDS: u64 = 1 << 31;

pub struct StandaloneBuild {
    pub launch: Launch,
    pub duty: Duty,
    /// `None` for a problem's own tool, which follows testlib's.
    pub convention: Option<Convention>,
    pub memory_limit: u64,
    pub remarks: Remarks,
    pub lanes: Lanes<()>,
}

impl Build for StandaloneBuild {
    fn run(
        &mut self,
        requests: &[Request],
        _: Lateness,
        budget: &Budget,
    ) -> Result<Vec<Observation>, Refusal> {
        let mut lanes = std::mem::take(&mut self.lanes);
        let seen = lanes.run(requests, budget, |(), some, budget| {
            one_by_one(some, budget, |request| self.serve(request, budget))
        });
        self.lanes = lanes;
        seen
    }
}

impl StandaloneBuild {
    /// Takes a request, and gives its outcome, in the form that a driver would.
    fn serve(&self, request: &Request, budget: &Budget) -> Result<Option<Observation>, Refusal> {
        if self.duty == Duty::Run {
            return run_case(&self.launch, self.memory_limit, &self.remarks, request, budget, None);
        }
        let values = notation::parse(request.input)
            .map_err(|cause| Refusal::new(Verdict::JudgeError, cause))?;
        let (folder, mut arguments) = (Scratch::inside(&self.launch.folder)?, Vec::new());
        if self.duty == Duty::Check {
            for (name, text) in ["input", "output", "answer"].iter().zip(values.items()) {
                let path = folder.path().join(name);
                let text = text.as_text().unwrap_or_default();
                let is_trimmed = *name != "input" && self.convention == Some(Convention::Testlib);
                fs::write(&path, if is_trimmed { trimmed(text) } else { text.to_owned() })?;
                arguments.push(path.into());
            }
        } else {
            let seed = values.items().first().and_then(Value::as_int).unwrap_or_default();
            arguments.push((seed % i128::from(SEEDS)).to_string().into());
        }
        let mut input = "";
        if let (Some(Convention::Kattis(flags)), Duty::Check) = (&self.convention, self.duty) {
            // It reads the output from stdin, and writes its reason into a folder.
            input = values.items().get(1).and_then(Value::as_text).unwrap_or_default();
            arguments.remove(1);
            arguments.push(folder.path().join("").into());
            arguments.extend(flags.iter().map(Into::into));
        }
        let (launch, request) =
            (self.launch.with_arguments(arguments), Request { input, ..*request });
        let seen = run_case(&launch, self.memory_limit, &self.remarks, &request, budget, None)?;
        Ok(seen.map(|seen| {
            let said = fs::read_to_string(folder.path().join("judgemessage.txt"));
            Observation {
                outcome: self.reply(seen.outcome.clone(), said.as_ref().unwrap_or(&seen.printed)),
                ..seen
            }
        }))
    }

    fn reply(&self, outcome: Outcome, printed: &str) -> Outcome {
        let said = Some(clip(printed.trim(), 500)).filter(|said| !said.is_empty());
        let status = exit_status(&outcome);
        let (accepting, rejecting) = match self.convention {
            Some(Convention::Kattis(_)) => (KATTIS_ACCEPTS, &[KATTIS_REJECTS][..]),
            _ => (0, &REJECTING_STATUSES[..]),
        };
        let answer = match (self.duty, outcome) {
            (Duty::Check, _) if status == Some(accepting) => true.into(),
            (Duty::Check, _) if status.is_some_and(|it| rejecting.contains(&it)) => {
                said.map_or(false.into(), Value::from)
            }
            (Duty::Check, Outcome::Answer(_)) => Value::Null,
            (_, Outcome::Answer(input)) => Value::list([Value::list([input]), Value::Null]),
            (_, Outcome::Failed(verdict, why)) => {
                return Outcome::Failed(verdict, say!("run.tool-said", why, said));
            }
        };
        Outcome::Answer(answer.to_string())
    }
}

/// `None` for a program that crashed or met a limit.
pub(super) fn exit_status(outcome: &Outcome) -> Option<i128> {
    match outcome {
        Outcome::Answer(_) => Some(0),
        Outcome::Failed(_, ending) => {
            ending.get("code").as_int().filter(|_| ending.kind() == "run.exit-status")
        }
    }
}

/// testcase-ac strips the ends of an output's lines and of the whole, and its strict checkers rely on that.
fn trimmed(output: &str) -> String {
    Vec::from_iter(output.trim_end().lines().map(str::trim_end)).join("\n")
}
