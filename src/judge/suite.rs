//! One problem's cases with their answers, worked out on demand and shared by its solutions.

use super::budgets::{self, scaled};
use super::case::{Case, Rank};
use super::hidden::{self, Hidden};
use super::open_problem::{Cases, OpenProblem, once};
use super::references::{Qualifications, References};
use super::stored;
use crate::catalog::{CaseFile, SolutionFile};
use crate::model::fault::Grounds;
use crate::model::names::{fold, nearest_hint};
use crate::model::refusal::Refusal;
use crate::model::verdict::Verdict;
use crate::run::Budget;
use crate::sys::{self, store::Key};
use crate::wording::{phrase, translations};
use std::borrow::Cow;
use std::sync::OnceLock;

pub struct Suite<'j> {
    pub open: OpenProblem<'j>,
    qualifications: Qualifications,
    written: OnceLock<Result<Cases, Refusal>>,
    early: OnceLock<Result<Hidden, Refusal>>,
    late: OnceLock<Result<Hidden, Refusal>>,
    /// By the index of the file.
    own: Vec<OnceLock<Result<Hidden, Refusal>>>,
}

impl<'j> Suite<'j> {
    pub(super) fn new(open: OpenProblem<'j>) -> Suite<'j> {
        let (written, early, late) = Default::default();
        let own = open.solutions.iter().map(|_| OnceLock::new()).collect();
        Suite { qualifications: Qualifications::new(&open), open, written, early, late, own }
    }

    pub fn references(&self) -> References<'_> {
        References::new(&self.open, &self.qualifications)
    }

    /// The problem's cases and then the learner's, with missing answers supplied where they can be.
    pub fn written(&self, extra: Option<&CaseFile>) -> Result<Cow<'_, Cases>, Refusal> {
        let mut own = self.open.examples()?;
        if own.list.iter().any(|case| case.answers.is_empty()) {
            own = once(&self.written, || self.answer(own.clone()))?;
        }
        let Some(file) = extra else { return Ok(Cow::Borrowed(own)) };
        let (mut all, extra) = (own.clone(), self.answer(self.open.extra_cases(file)?)?);
        all.list.extend(extra.list);
        all.warnings.extend(extra.warnings);
        all.dependencies.add(&extra.dependencies);
        Ok(Cow::Owned(all))
    }

    /// Supplies answers for cases that somebody chose. A variant takes all the time that it needs.
    pub(super) fn answer(&self, mut cases: Cases) -> Result<Cases, Refusal> {
        let mut references = self.references();
        let time = scaled(&self.open.problem, budgets::WRITTEN_ANSWERS);
        cases.list = references.answer(cases.list, &mut |author| match author.rank {
            Rank::Variant | Rank::Lent => Budget::unlimited(),
            _ => Budget::of(time),
        })?;
        references.account(&mut cases.dependencies, &mut cases.warnings);
        Ok(cases)
    }

    /// Finds out whether the reference refutes the constraints, before any other input is judged.
    pub fn try_constraints(&self) -> Result<(), Refusal> {
        if self.open.folder.is_imported() { self.early().map(drop) } else { Ok(()) }
    }

    pub(super) fn early(&self) -> Result<&Hidden, Refusal> {
        once(&self.early, || {
            self.open.folder.unsealed().map_err(|cause| Refusal::new(Verdict::Skipped, cause))?;
            if !self.open.problem.describes_inputs() && !self.open.problem.is_given_inputs() {
                return Ok(Hidden::default());
            }
            let make = || hidden::early(&self.open, self.references());
            let early = self.recall_or(Key::new("early"), make)?;
            if let Some(gap) = early.refutation.clone() {
                self.open.refuted.get_or_init(|| Grounds { gap, unread: vec![], guessed: vec![] });
            }
            Ok(early)
        })
    }

    pub(super) fn late(&self) -> Result<&Hidden, Refusal> {
        let early = self.early()?;
        once(&self.late, || {
            if early.made == 0 {
                return Ok(Hidden::default());
            }
            let numbers = early.postponed.iter().map(|case| case.number).chain([early.made]);
            let key = numbers.fold(Key::new("late"), |key, number| key.with(number.to_le_bytes()));
            self.recall_or(key, || hidden::late(&self.open, self.references(), early))
        })
    }

    /// The cases that hold the constants of one file. An edit that leaves those alone finds them remembered.
    pub(super) fn own(&self, file: usize) -> Result<&Hidden, Refusal> {
        let early = self.early()?;
        once(&self.own[file], || {
            let constants = hidden::own_constants(&self.open, early, file);
            if constants.is_empty() {
                return Ok(Hidden::default());
            }
            let key = Key::new("own").with(format!("{constants:?}"));
            self.recall_or(key, || hidden::own(&self.open, self.references(), &constants))
        })
    }

    /// The case with this name, or this number as in `#3` and `generated #3`.
    pub fn find_case<'c>(
        &'c self,
        written: &'c [Case],
        name: &str,
        file: &SolutionFile,
    ) -> Result<&'c Case, Refusal> {
        let (wanted, folder) = (fold(name), &self.open.problem.folder);
        let is_label =
            |label: &str| translations(folder, label).iter().any(|it| fold(it) == wanted);
        let number = wanted.rsplit('#').next().unwrap_or_default();
        let is_generated =
            wanted.starts_with("generated") || is_label(&format!("generated #{number}"));
        let is_named = |case: &&Case| match case.is_generated() {
            true => number == case.number.to_string() && is_label(&case.label()),
            false => {
                wanted.trim_start_matches('#') == case.number.to_string() || is_label(&case.label())
            }
        };
        let mut found = written.iter().find(is_named);
        for stage in [Suite::early, Suite::late] {
            if found.is_none() && is_generated {
                found = stage(self)?.cases.list.iter().find(is_named);
            }
        }
        if found.is_none() && is_generated {
            found = self.own(self.open.solution(file)?.0)?.cases.list.iter().find(is_named);
        }
        found.ok_or_else(|| {
            let labels =
                Vec::from_iter(written.iter().take(50).map(|it| phrase(folder, &it.label())));
            let hint = nearest_hint(name, &labels.iter().map(String::as_str).collect::<Vec<_>>());
            Refusal::new(
                Verdict::ProblemError,
                say!("judge.no-such-case", problem = self.open.problem.name, name, hint),
            )
        })
    }

    fn recall_or(
        &self,
        key: Key,
        make: impl FnOnce() -> Result<Hidden, Refusal>,
    ) -> Result<Hidden, Refusal> {
        let (cache, files) = (&self.open.cache, &self.open.folder.files);
        if let Some((text, dependencies)) = cache.recall(&key)
            && let Some(mut hidden) = stored::read_hidden(files, &text)
        {
            hidden.cases.dependencies = dependencies;
            return Ok(hidden);
        }
        let hidden = make()?;
        cache.remember(&key, stored::write_hidden(files, &hidden), &hidden.cases.dependencies);
        sys::release_memory();
        Ok(hidden)
    }
}
