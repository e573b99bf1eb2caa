//! What one solution has shown so far, as it is given cases.

use super::budgets;
use super::case::{Case, Scale};
use super::confirm::{Cause, Confirmation, FailedCase, History, confirm};
use super::extent::Extent;
use super::grade::Grade;
use super::pace::Pace;
use super::references::References;
use super::suite::Suite;
use super::tester::{Graded, Tester};
use super::{explain, shrink};
use crate::catalog::SolutionFile;
use crate::model::problem::Site;
use crate::model::refusal::Refusal;
use crate::model::result::{Doubt, Evidence, Failure, SolutionResult};
use crate::model::verdict::Verdict;
use crate::run::Budget;
use std::sync::Arc;

/// Each reported failure costs a process to confirm. The rest are only counted.
const REPORTED_WRONG_ANSWERS: usize = 10;
const REPORTED_CRASHES: usize = 3;

pub type Results<'c> = Vec<(&'c Case, Graded)>;

pub struct Judgement<'p> {
    suite: &'p Suite<'p>,
    pub(super) tester: Tester<'p>,
    pub references: References<'p>,
    /// The counts so far. The verdict and the failures come last.
    pub result: SolutionResult,
    /// For all that follows. The budgets that `take` is given are parts of it.
    pub budget: Budget,
    /// For `diff`: a failure does not shorten the run, and every one is worth confirming.
    pub(super) is_thorough: bool,
    pub(super) on_first_failure: &'p dyn Fn(Verdict, String),
    /// The confirmed failures, in the order they were met.
    pub(super) failed_cases: Vec<FailedCase>,
    /// The first output that only the missing checker could judge, and the first overflow and crash of
    /// a thread that the case got over.
    pub(super) undecided: Option<FailedCase>,
    pub(super) overflow: Option<FailedCase>,
    pub(super) thread_crash: Option<FailedCase>,
    /// The label of the first written case that its types cannot hold.
    pub(super) passed_over: Option<String>,
    /// The first few inputs whose output matched an answer from elsewhere.
    pub(super) checked_inputs: Vec<String>,
    pub(super) leaks_state: bool,
    /// It met a limit, or cannot be loaded.
    pub(super) is_stopped: bool,
    after_failure: Option<Budget>,
    has_cleared: bool,
    pace: Pace,
}

impl<'p> Judgement<'p> {
    pub fn new(suite: &'p Suite<'p>, file: &SolutionFile) -> Result<Judgement<'p>, Refusal> {
        let (tester, problem) = (Tester::new(&suite.open, file)?, &suite.open.problem);
        let mut result = SolutionResult::new(&file.id, &problem.name, Verdict::Accepted, None);
        (result.problem, result.expect) = (Some(Arc::clone(problem)), tester.solution.tags.expect);
        Ok(Judgement {
            suite,
            tester,
            references: suite.references(),
            result,
            budget: Budget::unlimited(),
            is_thorough: false,
            on_first_failure: &|_, _| {},
            failed_cases: Vec::new(),
            undecided: None,
            overflow: None,
            thread_crash: None,
            passed_over: None,
            checked_inputs: Vec::new(),
            leaks_state: false,
            is_stopped: false,
            after_failure: None,
            has_cleared: false,
            pace: Pace::default(),
        })
    }

    /// Builds the file now, so that a compile error shows even where there is no case to run.
    pub fn prepare(&mut self) -> Result<(), Refusal> {
        self.tester.runner.prepare()
    }

    pub fn has_failed(&self) -> bool {
        !self.failed_cases.is_empty()
    }

    /// Tests the cases from a clean state, for as long as the budget lasts. Gives what stands.
    pub(super) fn take(
        &mut self,
        cases: &[&Case],
        budget: &Budget,
    ) -> Result<Vec<Graded>, Refusal> {
        self.tester.runner.refresh();
        let mut results = Vec::with_capacity(cases.len());
        while results.len() < cases.len() && !self.is_stopped {
            let budget =
                self.after_failure.as_ref().filter(|_| !self.is_thorough).unwrap_or(budget).clone();
            if budget.is_spent() {
                break;
            }
            let batch = self.tester.test_next(&cases[results.len()..], &budget)?;
            let end = results.len() + batch.results.len();
            for graded in batch.results {
                match self.record(&cases[..=results.len()], graded, &budget)? {
                    Some(graded) => results.push(graded),
                    None => break,
                }
            }
            self.is_stopped = batch.is_last && results.len() == end && self.has_failed();
        }
        Ok(results)
    }

    /// The same for generated cases, where a file tagged `@reference` may be slow on those larger
    /// than the examples. Gives the results of the others, and how many of all were reached.
    pub fn take_generated<'c>(
        &mut self,
        cases: &[&'c Case],
        budget: &Budget,
    ) -> Result<(Results<'c>, usize), Refusal> {
        if !self.tester.solution.tags.reference {
            let results = self.take(cases, budget)?;
            let reached = results.len();
            return Ok((cases.iter().copied().zip(results).collect(), reached));
        }
        let (shape, own) = (&self.tester.problem.shape, self.tester.index);
        let examples = Extent::of_examples(shape, &self.suite.open.examples()?.list);
        examples.iter().for_each(|example| self.pace.note_managed(example));
        let is_no_larger = |case: &&Case| {
            let extent = (case.scale == Scale::Small).then(|| Extent::of(shape, case));
            extent.is_some_and(|extent| examples.iter().any(|example| extent.is_within(example)))
        };
        let (no_larger, mut larger): (Vec<&Case>, Vec<&Case>) =
            cases.iter().copied().partition(is_no_larger);
        let results = self.take(&no_larger, budget)?;
        // It has run on what it answered, and on a larger input nothing but an answer can fail it.
        larger.retain(|case| match case.answers.first() {
            Some(answer) => answer.by.is_none_or(|author| author.index != own),
            None => case.scale == Scale::Small,
        });
        if !self.has_failed() {
            self.take_as_far_as_it_can(&larger, budget)?;
        }
        Ok((no_larger.into_iter().zip(results).collect(), cases.len()))
    }

    fn take_as_far_as_it_can(&mut self, cases: &[&Case], budget: &Budget) -> Result<(), Refusal> {
        let budget = budget.starting_within(budgets::BRUTE_FORCE);
        let seen = self.pace.run(&mut self.tester, cases, budgets::BRUTE_FORCE / 2, &budget)?;
        let ran = cases.iter().zip(seen).filter_map(|(case, seen)| Some((*case, seen?)));
        // Deep recursion on a larger input is one more way to be a brute force.
        let (ran, seen): (Vec<&Case>, _) = ran
            .filter(|(case, seen)| case.scale == Scale::Small || seen.failure().is_none())
            .unzip();
        for (at, graded) in self.tester.grade(&ran, seen)?.into_iter().enumerate() {
            if self.record(&ran[..=at], graded, &budget)?.is_none() {
                break;
            }
        }
        Ok(())
    }

    /// Counts the result of the last of `history`, and gives what stands. `None` where the case
    /// must run again, or there is no time to settle it.
    fn record(
        &mut self,
        history: &[&Case],
        mut graded: Graded,
        budget: &Budget,
    ) -> Result<Option<Graded>, Refusal> {
        let case = history[history.len() - 1];
        if graded.grade.is_wrong() && self.is_worth_confirming(case, &graded) {
            if self.has_cleared && !self.has_failed() && budget.is_spent() {
                return Ok(None);
            }
            let Some(settled) = self.settle(history, graded)? else { return Ok(None) };
            graded = settled;
        }
        let is_certain = !self.suite.open.is_doubtful(case);
        let noted = || {
            let graded = is_certain.then(|| graded.clone())?;
            Some(FailedCase { case: case.clone(), graded, cause: Cause::Itself })
        };
        match graded.grade {
            Grade::Wrong { .. } => self.result.failed += usize::from(is_certain),
            Grade::PassedOver => {
                if !case.is_generated() {
                    self.passed_over.get_or_insert_with(|| case.label());
                }
                return Ok(Some(graded));
            }
            Grade::NeedsChecker if self.undecided.is_none() => self.undecided = noted(),
            Grade::Right if is_certain && self.checked_inputs.len() < Evidence::ENOUGH => {
                self.checked_inputs.push(case.input.clone())
            }
            _ => {}
        }
        if graded.observation.overflow.is_some() && self.overflow.is_none() {
            self.overflow = noted();
        }
        if graded.observation.thread_crash.is_some() && self.thread_crash.is_none() {
            self.thread_crash = noted();
        }
        let (result, observation) = (&mut self.result, &graded.observation);
        if case.is_generated() {
            let differs = graded.grade.is_wrong() && observation.failure().is_none();
            result.generated += 1;
            result.compared += usize::from(differs || matches!(graded.grade, Grade::Right));
        } else {
            result.passed += usize::from(matches!(graded.grade, Grade::Right | Grade::Own));
        }
        if result.time.is_none_or(|time| observation.time > time) {
            result.time = Some(observation.time);
        }
        result.memory_bytes = result.memory_bytes.max(observation.peak_bytes);
        Ok(Some(graded))
    }

    fn is_worth_confirming(&self, case: &Case, graded: &Graded) -> bool {
        let reported = &self.failed_cases;
        match graded.grade.verdict() {
            _ if graded.observation.met_limit() || reported.is_empty() => true,
            _ if self.after_failure.as_ref().is_some_and(Budget::is_spent) => false,
            _ if self.is_thorough => true,
            _ if reported[0].cause == Cause::EarlierCases => false,
            _ if case.is_generated() => !reported.iter().any(|found| found.case.is_generated()),
            _ if self.tester.solution.tags.expect.is_some() => false,
            Some(Verdict::RuntimeError) => reported.len() < REPORTED_CRASHES,
            _ => reported.len() < REPORTED_WRONG_ANSWERS,
        }
    }

    /// Confirms or clears a failure. `None` where the file is isolated, and must take the case again.
    fn settle(&mut self, history: &[&Case], graded: Graded) -> Result<Option<Graded>, Refusal> {
        let record = match self.failed_cases.first() {
            Some(first) if first.cause != Cause::EarlierCases => History::Failed,
            _ if self.leaks_state => History::LeaksState,
            _ => History::Clean,
        };
        let budget = self.after_failure.clone().unwrap_or_else(|| self.budget.finishing());
        let found = match confirm(
            &mut self.tester,
            &mut self.references,
            history,
            graded,
            record,
            &budget,
        )? {
            Confirmation::Stands(found) => found,
            Confirmation::Cleared(graded) => {
                self.has_cleared = true;
                return Ok(Some(graded));
            }
        };
        if found.cause == Cause::EarlierCases {
            self.leaks_state = true;
            // Only LeetCode runs all cases in one process.
            if self.tester.problem.site != Site::LeetCode && self.tester.runner.isolate() {
                return Ok(None);
            }
        }
        if !self.has_failed() {
            self.after_failure = Some(self.budget.finishing().within(budgets::AFTER_FAILURE));
            let verdict = found.graded.grade.verdict();
            if let Some(verdict) = verdict.filter(|_| !self.suite.open.is_doubtful(&found.case)) {
                (self.on_first_failure)(verdict, found.case.label());
            }
        }
        let graded = found.graded.clone();
        self.failed_cases.push(found);
        Ok(Some(graded))
    }

    /// Shrinks the generated failure, and gives the result its verdict, failures and doubts.
    pub fn explain_failures(&mut self) -> Result<(), Refusal> {
        let (open, locating) = (&self.suite.open, Budget::of(budgets::LOCATING));
        for (position, mut found) in self.failed_cases.clone().into_iter().enumerate() {
            if found.case.is_generated()
                && found.cause == Cause::Itself
                && !found.graded.observation.met_limit()
            {
                let time = if position == 0 {
                    budgets::SHRINKING
                } else {
                    budgets::SHRINKING_BESIDE_WRITTEN
                };
                let budget = self.budget.finishing().within(time);
                found =
                    shrink::smallest(open, &mut self.tester, &mut self.references, found, &budget)?;
            }
            let failure = self.describe(found, &locating);
            match open.grounds().filter(|_| failure.generated).cloned() {
                Some(grounds) => self.result.doubts.push(Doubt { failure, grounds }),
                None => self.result.failures.push(failure),
            }
        }
        if let Some(first) = self.result.failures.first() {
            self.result.verdict = first.verdict;
        }
        Ok(())
    }

    /// To find the line of a crash may cost a run, which is what the budget is for.
    pub(super) fn describe(&mut self, mut found: FailedCase, budget: &Budget) -> Failure {
        self.tester.locate(&found.case, &mut found.graded.observation, budget);
        explain::failure(&self.suite.open, self.tester.solution, found)
    }
}
