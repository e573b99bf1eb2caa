//! Every solution of a problem against every written case.

use super::confirm::{Cause, Evidence};
use super::marker::{Mark, read_output};
use super::trial::Author;
use super::{Exam, Judge, Oracle, Origin, Sitting, Trial, explain};
use crate::catalog::{Folder, SolutionFile};
use crate::language::Refusal;
use crate::model::arguments::read_input;
use crate::model::ruling::{Cell, Grid, GridCase, GridRow};
use crate::model::verdict::Verdict;
use crate::run::Outcome;
use crate::run::protocol::{pack_input, unpack_input};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

impl Judge<'_> {
    /// With `input`, that one input in place of the written cases.
    pub fn grid(&self, folder: &Folder, input: Option<&str>) -> Result<Grid, String> {
        let exam = self.exam(folder).map_err(|refusal| refusal.message)?;
        let trials = trials(&exam, input).map_err(|refusal| refusal.message)?;
        let rows: Vec<OnceLock<GridRow>> = folder.files.iter().map(|_| OnceLock::new()).collect();
        let taken = AtomicUsize::new(0);
        std::thread::scope(|scope| {
            for _ in 0..self.options.jobs.clamp(1, rows.len().max(1)) {
                scope.spawn(|| {
                    for index in std::iter::repeat_with(|| taken.fetch_add(1, Ordering::Relaxed))
                        .take_while(|at| *at < rows.len())
                    {
                        let file = &folder.files[index];
                        rows[index].get_or_init(|| GridRow {
                            id: file.id.clone(),
                            expect: exam.solutions[index]
                                .as_ref()
                                .ok()
                                .and_then(|solution| solution.tags.expect),
                            cells: cells(&exam, file, &trials)
                                .map_err(|refusal| (refusal.verdict, refusal.message)),
                        });
                    }
                });
            }
        });
        let case = |trial: &Trial| {
            let answer =
                trial.answers.first().filter(|answer| !matches!(answer.by, Author::Peer(_)));
            GridCase {
                name: trial.label(),
                input: unpack_input(&exam.problem.shape, &trial.input),
                expected: answer
                    .and_then(|answer| read_output(&exam.problem, trial, &answer.packed).ok()),
                expected_by: answer
                    .and_then(|answer| answer.by.index())
                    .map(|index| folder.files[index].id.clone()),
            }
        };
        let rows = rows.into_iter().filter_map(OnceLock::into_inner).collect();
        Ok(Grid {
            problem: Arc::clone(&exam.problem),
            cases: trials.iter().map(case).collect(),
            rows,
        })
    }
}

fn trials(exam: &Exam, input: Option<&str>) -> Result<Vec<Trial>, Refusal> {
    let Some(text) = input else {
        let extra = exam
            .folder
            .files
            .first()
            .map(|file| exam.folder.read_extra_cases(file))
            .transpose()?
            .flatten();
        return Ok([exam.written()?, &exam.extra(extra.as_ref())?.trials].concat());
    };
    let shape = &exam.problem.shape;
    let input = read_input(shape, text)
        .map_err(|cause| Refusal::new(Verdict::ProblemError, format!("--input: {cause}")))?;
    let name = match exam.constraints()?.broken_by(&input) {
        Some(sentence) => format!("--input (which breaks `{}`)", sentence.text),
        None => "--input".to_owned(),
    };
    Oracle::new(exam).answer(vec![Trial {
        name: Some(name),
        ..Trial::new(Origin::Written, 1, pack_input(shape, &input))
    }])
}

fn cells(exam: &Exam, file: &SolutionFile, trials: &[Trial]) -> Result<Vec<Cell>, Refusal> {
    let mut sitting = Sitting::new(exam, file)?;
    sitting.runner.prepare()?;
    let history: Vec<&Trial> = trials.iter().collect();
    let mut requests = exam.requests(trials, &sitting.runner);
    if let [only] = &mut requests[..] {
        // A process of its own shows what the case prints.
        only.alone = true;
    }
    let seen = sitting.runner.run(&requests, &crate::run::Budget::unlimited())?;
    let marks = sitting.marker.mark(trials, &seen)?;
    let mut cells = Vec::new();
    for (position, (observation, mut mark)) in seen.into_iter().zip(marks).enumerate() {
        let (trial, time) = (&trials[position], observation.time);
        let mut shown = observation.clone();
        if mark.is_wrong() {
            let evidence =
                Evidence { trial: trial.clone(), observation, mark, cause: Cause::Itself };
            match sitting.confirm(&history[..=position], evidence)? {
                Ok(mut evidence) => {
                    sitting.runner.locate(
                        requests[position],
                        &mut evidence.observation,
                        &crate::run::Budget::unlimited(),
                    );
                    let failure = explain::failure(exam, sitting.solution, evidence);
                    let (verdict, actual, message) =
                        (failure.verdict, failure.actual, failure.message);
                    cells.push(Cell { verdict, actual, time, message, printed: failure.printed });
                    continue;
                }
                Err(cleared) => {
                    (mark, shown) = (
                        cleared,
                        sitting
                            .runner
                            .run(
                                &[crate::run::Request { alone: true, ..requests[position] }],
                                &crate::run::Budget::unlimited(),
                            )?
                            .remove(0),
                    )
                }
            }
        }
        let actual = match &shown.outcome {
            Outcome::Answer(packed) => read_output(&exam.problem, trial, packed).ok(),
            Outcome::Failed(..) => None,
        };
        let verdict = if mark == Mark::Right { Verdict::Accepted } else { Verdict::Unchecked };
        cells.push(Cell { verdict, actual, time, message: None, printed: shown.printed });
    }
    Ok(cells)
}
