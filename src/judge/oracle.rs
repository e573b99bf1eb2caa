//! Supplies the answers that nobody wrote down.

use super::memory::Circle;
use super::trial::{Answer, Author};
use super::{Exam, Trial, marker};
use crate::language::{Duty, Refusal};
use crate::model::verdict::Verdict;
use crate::run::protocol::unpack_input;
use crate::run::{Observation, Outcome, Runner};

pub struct Oracle<'e> {
    exam: &'e Exam<'e>,
    /// By the index of the file. A runner keeps its process between calls.
    runners: Vec<Option<Runner<'e>>>,
    /// Generated inputs that turned out to lie outside the problem.
    pub dropped: usize,
}

impl<'e> Oracle<'e> {
    pub fn new(exam: &'e Exam<'e>) -> Oracle<'e> {
        Oracle { exam, runners: exam.solutions.iter().map(|_| None).collect(), dropped: 0 }
    }

    /// Forgets whatever state earlier cases left in the files that answer.
    pub fn restart(&mut self) {
        self.runners.iter_mut().flatten().for_each(Runner::restart);
    }

    /// The files that answer, in the order they are asked. Only the first is known to pass.
    pub fn panel(&self) -> Result<Vec<Author>, Refusal> {
        for circle in Circle::ALL {
            self.exam.memory.widen_to(circle);
            let files = self
                .exam
                .solutions
                .iter()
                .enumerate()
                .filter_map(|(index, file)| Some((index, file.as_ref().ok()?)));
            let mut members: Vec<_> =
                files.filter(|(_, solution)| Circle::of(solution) == Some(circle)).collect();
            members.sort_by_key(|(_, member)| (!member.tags.reference, member.source.language));
            let author = [Author::Variant, Author::Learner, Author::Peer][circle as usize];
            for (position, (index, _)) in members.iter().enumerate() {
                if self.exam.passes_written(*index)? {
                    return Ok(members[position..]
                        .iter()
                        .map(|(index, _)| author(*index))
                        .collect());
                }
            }
        }
        Ok(Vec::new())
    }

    /// The ids of the files whose answers count, and whether any of them may be a brute force.
    pub fn introduce(&self) -> Result<(Vec<String>, bool), Refusal> {
        let (mut ids, mut is_brute_force) = (Vec::new(), false);
        for author in self.panel()? {
            let index = author.index().unwrap_or_default();
            if let Ok(solution) = &self.exam.solutions[index]
                && (ids.is_empty() || matches!(author, Author::Peer(_)))
                && self.exam.passes_written(index)?
            {
                ids.push(solution.source.id.clone());
                is_brute_force |= solution.tags.reference || !author.is_trusted();
            }
        }
        Ok((ids, is_brute_force))
    }

    /// Answers the trials that have no answer, and drops generated ones that prove invalid.
    pub fn answer(&mut self, mut trials: Vec<Trial>) -> Result<Vec<Trial>, Refusal> {
        let mut open: Vec<usize> =
            (0..trials.len()).filter(|&at| trials[at].answers.is_empty()).collect();
        if open.is_empty() {
            return Ok(trials);
        }
        let mut is_valid = vec![true; trials.len()];
        for author in self.panel()? {
            let (exam, index) = (self.exam, author.index().unwrap_or_default());
            let Ok(solution) = &exam.solutions[index] else { continue };
            let takes_large = author.is_trusted() && !solution.tags.reference;
            let asked: Vec<usize> =
                open.iter().copied().filter(|&at| takes_large || !trials[at].large).collect();
            if asked.is_empty() || !exam.passes_written(index)? {
                continue;
            }
            let runner = self.runners[index]
                .get_or_insert_with(|| exam.assistant(&solution.source, Duty::Solve));
            let seen = runner.run(
                &exam.requests(asked.iter().map(|&at| &trials[at]), runner),
                &crate::run::Budget::unlimited(),
            );
            let seen = seen
                .inspect_err(|refusal| exam.note_refusal(solution, refusal))
                .unwrap_or_default();
            for (at, observation) in asked.into_iter().zip(seen) {
                is_valid[at] = self.take(&mut trials[at], observation, author)?;
            }
            // Every peer is heard. A reference's stand-in is asked only what is still open.
            open.retain(|&at| {
                is_valid[at] && (trials[at].answers.is_empty() || matches!(author, Author::Peer(_)))
            });
        }
        // Only an answer can show that an input keeps a promise about the result.
        let needs_answer = self.exam.constraints()?.names_result();
        let mut is_valid = is_valid.into_iter();
        self.dropped += trials.len();
        trials.retain(|trial| {
            is_valid.next() == Some(true)
                && !(needs_answer && trial.is_generated() && trial.answers.is_empty())
        });
        self.dropped -= trials.len();
        Ok(trials)
    }

    /// Records an output as the trial's answer, and says whether the trial is still valid.
    fn take(
        &self,
        trial: &mut Trial,
        observation: Observation,
        by: Author,
    ) -> Result<bool, Refusal> {
        let (problem, constraints) = (&self.exam.problem, self.exam.constraints()?);
        let is_written = !trial.is_generated();
        if observation.overflow.is_some() && !is_written {
            return Ok(false);
        }
        let packed = match observation.outcome {
            Outcome::Answer(packed) => packed,
            Outcome::Failed(verdict, _) => return Ok(is_written || verdict != Verdict::WrongAnswer),
        };
        // Rust's types need no second look, and unpacking costs more than the case.
        let is_typed =
            by.index().is_some_and(|index| self.exam.folder.files[index].language.is_typed());
        if !is_typed || constraints.names_result() {
            let Ok(value) = marker::read_output(problem, trial, &packed) else {
                return Ok(is_written);
            };
            let breaks = || {
                constraints
                    .broken_by_result(&unpack_input(&problem.shape, &trial.input), &value)
                    .is_some()
            };
            if !is_written && constraints.names_result() && breaks() {
                return Ok(false);
            }
        }
        if trial.answers.iter().all(|answer| answer.packed != packed) {
            trial.answers.push(Answer { packed, by });
        }
        if !matches!(by, Author::Peer(_)) {
            trial.reference_time = observation.time;
        }
        Ok(true)
    }
}
