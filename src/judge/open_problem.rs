//! A problem and its solutions, read once. Nothing here runs a file.

use super::cache::{Cache, Dependencies};
use super::case::{Answer, Author, Case, Rank};
use crate::catalog::{CaseFile, Folder, Snapshot, SolutionFile};
use crate::constraints::Constraints;
use crate::language::{Contract, Duty, Toolchains, is_untouched};
use crate::model::fault::Grounds;
use crate::model::message::Message;
use crate::model::problem::{Problem, WrittenCase, examples};
use crate::model::refusal::Refusal;
use crate::model::solution::{Solution, Source};
use crate::model::verdict::Verdict;
use crate::run::{Builder, Runner};
use std::sync::{Arc, OnceLock};

const SHOWN_INVALID_CASES: usize = 3;

pub struct OpenProblem<'j> {
    pub toolchains: &'j Toolchains,
    pub(super) builder: &'j dyn Builder,
    pub folder: &'j Folder,
    pub problem: Arc<Problem>,
    snapshot: Snapshot,
    /// In the order of the folder's files.
    pub(super) solutions: Vec<Result<Solution, Refusal>>,
    pub(super) cache: Cache<'j>,
    parsed: OnceLock<Result<(Constraints, Cases), Refusal>>,
    /// Set by the first hidden cases, where they show that the constraints lack a rule.
    pub(super) refuted: OnceLock<Grounds>,
}

/// Some cases, with what came up while they were read, made or answered.
#[derive(Clone, Default)]
pub struct Cases {
    pub list: Vec<Case>,
    pub warnings: Vec<Message>,
    pub dependencies: Dependencies,
}

/// Works a result out on the first call, and shares it.
pub(super) fn once<T>(
    cell: &OnceLock<Result<T, Refusal>>,
    make: impl FnOnce() -> Result<T, Refusal>,
) -> Result<&T, Refusal> {
    cell.get_or_init(make).as_ref().map_err(Refusal::clone)
}

impl<'j> OpenProblem<'j> {
    pub(super) fn new(
        toolchains: &'j Toolchains,
        folder: &'j Folder,
        fresh: bool,
    ) -> Result<Self, Refusal> {
        let snapshot = folder.read()?;
        let load = |file: &SolutionFile| {
            file.load().map_err(|(verdict, fault)| Refusal::new(verdict, fault))
        };
        let solutions: Vec<_> = folder.files.iter().map(load).collect();
        Ok(OpenProblem {
            toolchains,
            builder: toolchains,
            refuted: OnceLock::new(),
            folder,
            problem: Arc::clone(&snapshot.problem),
            cache: Cache::new(toolchains, snapshot.digest, &solutions, fresh),
            snapshot,
            solutions,
            parsed: OnceLock::new(),
        })
    }

    /// The file's index and content, unless it is unreadable or an untouched starter.
    pub fn solution(&self, file: &SolutionFile) -> Result<(usize, &Solution), Refusal> {
        let index = self.folder.files.iter().position(|known| known.id == file.id);
        let stranger = || say!("judge.stranger", file = file.id, problem = self.folder.name);
        let index = index.ok_or_else(|| Refusal::new(Verdict::JudgeError, stranger()))?;
        let solution = self.solutions[index].as_ref().map_err(Refusal::clone)?;
        if is_untouched(&self.problem, &solution.source) {
            return Err(Refusal::new(Verdict::Skipped, say!("judge.still-the-starter")));
        }
        Ok((index, solution))
    }

    /// The id of the file that gave the answer, unless it is written down.
    pub(super) fn id_of_author(&self, answer: &Answer) -> Option<String> {
        answer.by.map(|author| self.folder.files[author.index].id.clone())
    }

    /// Whether the author's answers are those of the file at `index`: it is that file, or a copy of
    /// it that only a learner vouches for.
    pub(super) fn speaks_for(&self, author: Author, index: usize) -> bool {
        let code = |index: usize| {
            let lines = self.solutions[index].iter().flat_map(|file| file.source.text.lines());
            lines.filter(|line| !line.contains("@reference")).flat_map(str::split_whitespace)
        };
        author.index == index
            || matches!(author.rank, Rank::Tagged | Rank::Lent)
                && code(author.index).eq(code(index))
    }

    /// Whether a library gives its references. At first they and its tools must all be built.
    pub(super) fn is_lent(&self) -> bool {
        self.folder.files.iter().any(|file| file.lent.is_some())
    }

    pub fn runner<'p>(&'p self, source: &'p Source, duty: Duty) -> Runner<'p> {
        Runner::new(self.builder, source, Contract::new(&self.problem, duty))
    }

    pub fn constraints(&self) -> Result<&Constraints, Refusal> {
        Ok(&self.parsed()?.0)
    }

    /// Whether the case's input may not be allowed.
    pub(super) fn is_doubtful(&self, case: &Case) -> bool {
        case.is_generated() && self.grounds().is_some()
    }

    pub(super) fn grounds(&self) -> Option<&Grounds> {
        self.constraints().ok()?.grounds().or(self.refuted.get())
    }

    /// The problem's own cases, with only the answers that are written down.
    pub fn examples(&self) -> Result<&Cases, Refusal> {
        Ok(&self.parsed()?.1)
    }

    /// A learner's own cases, numbered after the problem's.
    pub(super) fn extra_cases(&self, file: &CaseFile) -> Result<Cases, Refusal> {
        let (constraints, examples) = self.parsed()?;
        Ok(self.pack(file.cases(&self.problem.shape)?, constraints, examples.list.len()))
    }

    fn parsed(&self) -> Result<&(Constraints, Cases), Refusal> {
        once(&self.parsed, || {
            let mut cases = self.snapshot.cases()?;
            if self.folder.is_sealed {
                let shown = Vec::from_iter(examples(&cases).cloned());
                cases = if shown.is_empty() { cases.into_iter().take(1).collect() } else { shown };
                // A name may say what its case is there to catch.
                (1..).zip(&mut cases).for_each(|(at, it)| it.name = Some(format!("example {at}")));
            }
            let inputs = || cases.iter().map(|case| &case.input);
            let Problem { shape, layout, constraints: sentences, .. } = &*self.problem;
            let mut constraints =
                Constraints::of_problem(shape, layout, sentences)?.with_examples(inputs());
            if !self.problem.is_given_inputs() && self.problem.describes_inputs() {
                constraints = constraints.with_guesses(inputs());
            }
            let mut examples = self.pack(cases, &constraints, 0);
            examples.warnings.extend_from_slice(&self.problem.loan.warnings);
            Ok((constraints, examples))
        })
    }

    fn pack(
        &self,
        cases: Vec<WrittenCase>,
        constraints: &Constraints,
        numbered_after: usize,
    ) -> Cases {
        let (mut packed, mut invalid) = (Cases::default(), 0);
        for case in cases {
            let by_result = || constraints.broken_by_result(&case.input, case.expected.as_ref()?);
            let broken = if !self.problem.describes_inputs() {
                None
            } else {
                constraints.broken_by(&case.input).or_else(by_result)
            };
            invalid += usize::from(broken.is_some());
            if let Some(sentence) = broken.filter(|_| invalid <= SHOWN_INVALID_CASES) {
                let (place, text) =
                    (&case.place, Message::phrase(&self.problem.folder, &sentence.text));
                packed.warnings.push(match constraints.misfit(&case.input) {
                    Some(cause) => say!("layout.case-misfit", place, cause),
                    None => say!("judge.invalid-case", place, text),
                });
            }
            let number = numbered_after + packed.list.len() + 1;
            packed.list.push(Case::written(&self.problem, number, case));
        }
        if invalid > SHOWN_INVALID_CASES {
            let more = invalid - SHOWN_INVALID_CASES;
            packed.warnings.push(say!("judge.more-invalid-cases", more));
        }
        packed
    }
}
