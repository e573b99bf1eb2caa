//! Runs one solution on cases, and grades what it gives. Every command judges through this.

use super::cache::Dependencies;
use super::case::{Case, Scale};
use super::grade::{Grade, Grader};
use super::open_problem::OpenProblem;
use crate::catalog::SolutionFile;
use crate::language::Duty;
use crate::model::problem::Problem;
use crate::model::refusal::Refusal;
use crate::model::shape::Shape;
use crate::model::solution::Solution;
use crate::model::verdict::Verdict;
use crate::run::{Budget, Cores, Lateness, Observation, Request, Runner, Start};
use std::time::Duration;

/// Outputs are graded between batches, so a batch should take about this long.
const BATCH_TIME: Duration = Duration::from_millis(100);
/// A batch is broken off after this long, so that a slow case hides no wrong one before it.
const LONGEST_BATCH: Duration = Duration::from_secs(1);
const BATCH_GROWTH: usize = 8;

pub struct Tester<'p> {
    pub problem: &'p Problem,
    pub solution: &'p Solution,
    pub index: usize,
    pub runner: Runner<'p>,
    grader: Grader<'p>,
    batch_size: usize,
}

#[derive(Clone, Debug)]
pub struct Graded {
    pub observation: Observation,
    pub grade: Grade,
}

/// The results of the first few cases.
pub struct Batch {
    pub results: Vec<Graded>,
    /// It met a limit, or cannot be loaded, so more cases would show nothing new.
    pub is_last: bool,
}

impl<'p> Tester<'p> {
    pub fn new(open: &'p OpenProblem<'p>, file: &SolutionFile) -> Result<Tester<'p>, Refusal> {
        let (index, solution) = open.solution(file)?;
        let mut runner = open.runner(&solution.source, Duty::Solve);
        if solution.tags.expect == Some(Verdict::TimeLimit) {
            runner.lateness = Lateness::Expected;
        }
        let (problem, grader) = (&*open.problem, Grader::new(open, index));
        Ok(Tester { problem, solution, index, runner, grader, batch_size: BATCH_GROWTH })
    }

    /// Tests the cases in the running process, up to a limit or the end of the budget.
    pub fn test(&mut self, cases: &[&Case], budget: &Budget) -> Result<Vec<Graded>, Refusal> {
        let requests: Vec<_> = cases.iter().map(|case| self.request(case)).collect();
        let seen = self.runner.run(&requests, budget)?;
        self.grade(cases, seen)
    }

    /// Tests as many of the cases as take a moment. There may be no result yet.
    pub fn test_next(&mut self, cases: &[&Case], budget: &Budget) -> Result<Batch, Refusal> {
        // A program's cases run side by side, so a batch is that much wider.
        let width = if self.problem.shape == Shape::Program { 1 + Cores::spare() } else { 1 };
        let is_large = |case: &&&Case| case.scale == Scale::Large;
        let large = cases.iter().take(width).take_while(is_large).count();
        let shared = cases.iter().take(self.batch_size).take_while(|case| !is_large(case)).count();
        let cases = &cases[..large.max(shared)];
        let may_break_off = shared > width && self.runner.lateness != Lateness::Expected;
        let part = if may_break_off { budget.within(LONGEST_BATCH) } else { budget.clone() };
        let before = budget.spent();
        let results = self.test(cases, &part)?;
        let is_short = results.len() < cases.len();
        let each = (budget.spent() - before) / results.len().max(1) as u32;
        let fitting = (BATCH_TIME.as_nanos() / each.as_nanos().max(1)) as usize;
        self.batch_size = if is_short || each > LONGEST_BATCH * 3 / 4 {
            width
        } else {
            width * fitting.clamp(1, self.batch_size.max(cases.len()).min(1 << 12) * BATCH_GROWTH)
        };
        let met_limit = results.last().is_some_and(|last| last.observation.met_limit());
        Ok(Batch { is_last: met_limit || is_short && !part.is_spent(), results })
    }

    /// Tests one case in a fresh process. `None` where the budget ran out first.
    pub fn test_alone(&mut self, case: &Case, budget: &Budget) -> Result<Option<Graded>, Refusal> {
        let seen =
            self.runner.run(&[Request { start: Start::Alone, ..self.request(case) }], budget)?;
        Ok(self.grade(&[case], seen)?.pop())
    }

    pub fn grade(
        &mut self,
        cases: &[&Case],
        seen: Vec<Observation>,
    ) -> Result<Vec<Graded>, Refusal> {
        let grades = self.grader.grade(cases.iter().copied(), &seen)?;
        Ok(seen
            .into_iter()
            .zip(grades)
            .map(|(observation, grade)| Graded { observation, grade })
            .collect())
    }

    /// Makes a crash and an overflow name the solution's line.
    pub fn locate(&mut self, case: &Case, observation: &mut Observation, budget: &Budget) {
        self.runner.locate(self.request(case), observation, budget);
    }

    pub fn request<'c>(&self, case: &'c Case) -> Request<'c> {
        case.request(self.problem, self.solution.source.language)
    }

    pub fn add_dependencies(&self, dependencies: &mut Dependencies) {
        dependencies.add_runner(&self.runner);
        self.grader.add_dependencies(dependencies);
    }
}
