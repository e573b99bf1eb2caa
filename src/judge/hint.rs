//! Recognises a known mistake by the outputs that it gives.

use super::hidden::Hidden;
use super::{Exam, Trial, marker};
use crate::compare;
use crate::language::{Duty, Refusal, add_source};
use crate::model::solution::{Role, Solution};
use crate::run::{Observation, Outcome};
use crate::sys::store::Key;

/// The hint of the pitfall that gives these outputs on every written and small generated case.
pub fn of_matching_pitfall(
    exam: &Exam,
    hidden: &Hidden,
    outputs: &[Observation],
) -> Result<Option<String>, Refusal> {
    let trials: Vec<&Trial> = exam.as_written()?.trials.iter().chain(&hidden.small).collect();
    let can_match = |file: &&Solution| {
        file.role == Role::Pitfall
            && file.tags.hint.is_some()
            && !file.tags.expect.is_some_and(|verdict| verdict.is_limit())
    };
    let mut pitfalls = exam.solutions.iter().flatten().filter(can_match).peekable();
    let Some(own) = pitfalls.peek().and_then(|_| fingerprint(exam, &trials, outputs)) else {
        return Ok(None);
    };
    let matching =
        pitfalls.find(|pitfall| pitfall_fingerprint(exam, &trials, pitfall).as_ref() == Some(&own));
    Ok(matching.and_then(|pitfall| pitfall.tags.hint.clone()))
}

fn pitfall_fingerprint(exam: &Exam, trials: &[&Trial], pitfall: &Solution) -> Option<String> {
    let key = Key::new("pitfall").with(exam.toolchains.identity(pitfall.source.language).ok()?);
    let key = add_source(key, &pitfall.source);
    exam.memory.recall(&key).or_else(|| {
        let mut runner = exam.runner(&pitfall.source, Duty::Solve);
        let outputs = runner
            .run(&exam.requests(trials.iter().copied(), &runner), &crate::run::Budget::unlimited())
            .ok()?;
        let found = fingerprint(exam, trials, &outputs).unwrap_or_default();
        exam.memory.remember(&key, found.clone());
        Some(found)
    })
}

/// `None` unless every trial ran.
fn fingerprint(exam: &Exam, trials: &[&Trial], outputs: &[Observation]) -> Option<String> {
    let mut key = Key::new("outputs");
    for (trial, observation) in trials.iter().zip(outputs) {
        match &observation.outcome {
            Outcome::Failed(verdict, _) => key.add(verdict.name()),
            Outcome::Answer(packed) => match marker::read_output(&exam.problem, trial, packed) {
                Ok(value) => key.add(compare::canonical(&exam.problem, &value).to_string()),
                Err(_) => key.add(packed),
            },
        }
    }
    (outputs.len() == trials.len()).then(|| key.name())
}
