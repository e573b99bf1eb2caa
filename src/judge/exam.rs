//! One problem's cases and answers, worked out on demand and shared by its solutions.

use super::hidden::{self, Hidden};
use super::marker::{Mark, Marker};
use super::memory::Memory;
use super::{Oracle, Trial};
use crate::catalog::{CaseFile, Folder, Snapshot, SolutionFile};
use crate::constraints::Constraints;
use crate::language::{Contract, Duty, Refusal, Toolchains, starter};
use crate::model::problem::{Case, Problem};
use crate::model::solution::{Solution, Source};
use crate::model::verdict::Verdict;
use crate::run::{Request, Runner};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

const SHOWN_INVALID_CASES: usize = 3;

pub struct Exam<'j> {
    pub toolchains: &'j Toolchains,
    pub folder: &'j Folder,
    pub problem: Arc<Problem>,
    snapshot: Snapshot,
    /// In the order of the folder's files.
    pub(super) solutions: Vec<Result<Solution, Refusal>>,
    pub(super) memory: Memory<'j>,
    constraints: OnceLock<Result<Constraints, Refusal>>,
    as_written: OnceLock<Result<Written, Refusal>>,
    with_answers: OnceLock<Result<Vec<Trial>, Refusal>>,
    hidden: OnceLock<Result<Hidden, Refusal>>,
    passes_written: Vec<OnceLock<bool>>,
    /// Why a file that should have given answers did not.
    absences: Mutex<Vec<String>>,
}

#[derive(Default)]
pub struct Written {
    pub trials: Vec<Trial>,
    /// About cases that break a constraint.
    pub warnings: Vec<String>,
}

fn once<T>(
    cell: &OnceLock<Result<T, Refusal>>,
    make: impl FnOnce() -> Result<T, Refusal>,
) -> Result<&T, Refusal> {
    cell.get_or_init(make).as_ref().map_err(Refusal::clone)
}

impl<'j> Exam<'j> {
    pub(super) fn open(
        toolchains: &'j Toolchains,
        folder: &'j Folder,
        fresh: bool,
    ) -> Result<Exam<'j>, Refusal> {
        let snapshot = folder.read()?;
        let load = |file: &SolutionFile| {
            file.load().map_err(|(verdict, fault)| Refusal::new(verdict, fault.to_string()))
        };
        let solutions: Vec<_> = folder.files.iter().map(load).collect();
        Ok(Exam {
            toolchains,
            folder,
            problem: Arc::clone(&snapshot.problem),
            memory: Memory::new(toolchains, snapshot.digest, &solutions, fresh),
            passes_written: solutions.iter().map(|_| OnceLock::new()).collect(),
            snapshot,
            solutions,
            constraints: OnceLock::new(),
            as_written: OnceLock::new(),
            with_answers: OnceLock::new(),
            hidden: OnceLock::new(),
            absences: Mutex::default(),
        })
    }

    /// The file's index and content, unless it is unreadable or an untouched starter.
    pub fn solution(&self, file: &SolutionFile) -> Result<(usize, &Solution), Refusal> {
        let index =
            self.folder.files.iter().position(|known| known.id == file.id).unwrap_or_default();
        let solution = self.solutions[index].as_ref().map_err(Refusal::clone)?;
        if starter::is_untouched(&self.problem, &solution.source) {
            return Err(Refusal::new(
                Verdict::Skipped,
                "this is still the starter; write your solution in it and save",
            ));
        }
        Ok((index, solution))
    }

    pub fn runner<'e>(&'e self, source: &'e Source, duty: Duty) -> Runner<'e> {
        Runner::new(self.toolchains, source, Contract::new(&self.problem, duty))
    }

    /// A runner for a file that the verdicts of other files depend on.
    pub(super) fn assistant<'e>(&'e self, source: &'e Source, duty: Duty) -> Runner<'e> {
        self.memory.depend_on(source.language);
        self.runner(source, duty)
    }

    pub(super) fn requests<'t>(
        &self,
        trials: impl IntoIterator<Item = &'t Trial>,
        runner: &Runner,
    ) -> Vec<Request<'t>> {
        let language = runner.source().language;
        trials.into_iter().map(|trial| trial.request(&self.problem, language)).collect()
    }

    pub fn constraints(&self) -> Result<&Constraints, Refusal> {
        once(&self.constraints, || {
            Ok(Constraints::read(&self.problem.constraints, &self.problem.shape)?)
        })
    }

    /// The problem's own cases, with only the answers that are written down.
    pub fn as_written(&self) -> Result<&Written, Refusal> {
        once(&self.as_written, || self.pack(self.snapshot.cases()?, 0))
    }

    /// The same, with the missing answers supplied where they can be.
    pub fn written(&self) -> Result<&[Trial], Refusal> {
        let trials = &self.as_written()?.trials;
        if trials.iter().all(|trial| !trial.answers.is_empty()) {
            return Ok(trials);
        }
        Ok(once(&self.with_answers, || Oracle::new(self).answer(trials.clone()))?)
    }

    /// The learner's own cases, numbered after the problem's.
    pub fn extra(&self, cases: Option<&CaseFile>) -> Result<Written, Refusal> {
        let Some(cases) = cases else { return Ok(Written::default()) };
        let Written { trials, warnings } =
            self.pack(cases.cases(&self.problem.shape)?, self.as_written()?.trials.len())?;
        Ok(Written { trials: Oracle::new(self).answer(trials)?, warnings })
    }

    pub fn hidden(&self) -> Result<&Hidden, Refusal> {
        once(&self.hidden, || hidden::recall_or_make(self))
    }

    /// Whether the file at `index` may give answers to others.
    pub(super) fn passes_written(&self, index: usize) -> Result<bool, Refusal> {
        if let Some(known) = self.passes_written[index].get() {
            return Ok(*known);
        }
        let Ok((_, solution)) = self.solution(&self.folder.files[index]) else { return Ok(false) };
        let answered: Vec<&Trial> =
            self.as_written()?.trials.iter().filter(|trial| !trial.answers.is_empty()).collect();
        let mut runner = self.assistant(&solution.source, Duty::Solve);
        let passes = match runner.prepare().and_then(|()| {
            runner.run(
                &self.requests(answered.iter().copied(), &runner),
                &crate::run::Budget::unlimited(),
            )
        }) {
            Ok(seen) => {
                let marks = Marker::new(self, index).mark(answered.iter().copied(), &seen)?;
                marks.len() == answered.len() && !marks.iter().any(Mark::is_wrong)
            }
            Err(refusal) => {
                self.note_refusal(solution, &refusal);
                false
            }
        };
        if !passes && solution.tags.reference {
            let id = &solution.source.id;
            self.note(format!(
                "{id} is tagged @reference, but is not used: it does not pass the written cases"
            ));
        }
        Ok(*self.passes_written[index].get_or_init(|| passes))
    }

    pub(super) fn note_refusal(&self, solution: &Solution, refusal: &Refusal) {
        if refusal.verdict == Verdict::JudgeError {
            self.memory.distrust();
            self.note(format!(
                "{} could not give answers: {}",
                solution.source.id, refusal.message
            ));
        }
    }

    pub(super) fn absences(&self) -> Vec<String> {
        self.absences.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn note(&self, absence: String) {
        self.absences.lock().unwrap_or_else(PoisonError::into_inner).push(absence);
    }

    fn pack(&self, cases: Vec<Case>, numbered_after: usize) -> Result<Written, Refusal> {
        let constraints = self.constraints()?;
        let (mut written, mut invalid) = (Written::default(), 0);
        for case in cases {
            let by_result = || constraints.broken_by_result(&case.input, case.expected.as_ref()?);
            let broken = if self.problem.constraints.is_empty() {
                None
            } else {
                constraints.broken_by(&case.input).or_else(by_result)
            };
            invalid += usize::from(broken.is_some());
            if let Some(sentence) = broken.filter(|_| invalid <= SHOWN_INVALID_CASES) {
                let (place, text) = (&case.place, &sentence.text);
                written.warnings.push(format!(
                    "{place}: this case breaks the constraint `{text}`; it is judged all the same"
                ));
            }
            let number = numbered_after + written.trials.len() + 1;
            written.trials.push(Trial::written(&self.problem, number, case));
        }
        if invalid > SHOWN_INVALID_CASES {
            written
                .warnings
                .push(format!("{} more cases break a constraint", invalid - SHOWN_INVALID_CASES));
        }
        Ok(written)
    }
}
