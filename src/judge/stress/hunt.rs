//! A stretch of rounds that follow leads: inputs that gave a new kind of answer, took a new branch
//! or cost the most time are changed a little, to give the next ones.

use crate::language::Duty;
use crate::model::notation;
use crate::model::refusal::Refusal;
use crate::model::rng::Rng;
use crate::model::shape::{Input, Shape};
use crate::model::solution::Source;
use crate::run::protocol::{pack_input, unpack_input};
use crate::run::{Budget, Outcome, Request, Runner, Start};
use crate::{Case, OpenProblem, Origin};
use std::collections::HashSet;
use std::ops::Range;
use std::time::Duration;

/// So many rounds are tried before their leads are taken up.
pub const GENERATION: u64 = 128;
const FIRST_ROUND: u64 = 1024;
/// A shorter time is mostly noise.
const DEAR: Duration = Duration::from_millis(5);
/// A longer input is slow to trace, and a change to it seldom matters.
const LONGEST_LEAD: usize = 400;
const TRACE_LIMIT: Duration = Duration::from_secs(1);

/// The hunt that holds this round, or else the next. Each starts four times as late as the last and
/// is twice as long, so that a short solution spends most of its rounds on fresh inputs.
pub fn at_or_after(round: u64) -> Range<u64> {
    let hunt =
        |step: u32| FIRST_ROUND << (2 * step)..(FIRST_ROUND << (2 * step)) + (FIRST_ROUND << step);
    (0..26).map(hunt).find(|hunt| round < hunt.end).unwrap_or(u64::MAX..u64::MAX)
}

pub struct Hunt<'p> {
    open: &'p OpenProblem<'p>,
    tracers: Vec<Runner<'p>>,
    leads: Vec<Input>,
    /// Each kind of answer and each branch so far.
    known: HashSet<String>,
    dearest: Option<(Duration, Input)>,
}

impl<'p> Hunt<'p> {
    /// `sources` are the solution and those that give the answers.
    pub fn new(open: &'p OpenProblem<'p>, sources: &[&'p Source]) -> Hunt<'p> {
        let traced = sources
            .iter()
            .filter(|it| it.language.can_trace && open.problem.shape != Shape::Program);
        let tracers = traced.map(|source| open.runner(source, Duty::Trace)).collect();
        Hunt { open, tracers, leads: Vec::new(), known: HashSet::new(), dearest: None }
    }

    /// `None` where there is no lead yet, or no valid change of it.
    pub fn case(&self, round: u64, rng: &mut Rng) -> Option<Case> {
        // The newest lead went furthest.
        let late = rng.below(2 * self.leads.len()).min(self.leads.len().saturating_sub(1));
        let dearest = self.dearest.as_ref().filter(|_| round.is_multiple_of(8));
        let lead = dearest.map(|(_, input)| input).or(self.leads.get(late))?;
        let input = self.open.constraints().ok()?.mutate(lead, rng)?;
        Some(Case::new(
            Origin::Constraints,
            round as usize + 1,
            pack_input(&self.open.problem.shape, &input),
        ))
    }

    /// Takes the cases that the solution has passed, each with its time.
    pub fn learn(&mut self, tried: &[(&Case, Duration)]) -> Result<(), Refusal> {
        let unpack = |case: &Case| unpack_input(&self.open.problem.shape, &case.input);
        let most = self.dearest.as_ref().map_or(DEAR, |(time, _)| *time);
        if let Some((case, time)) =
            tried.iter().filter(|(_, time)| *time > most).max_by_key(|(_, time)| time)
        {
            self.dearest = Some((*time, unpack(case)));
        }
        let short = Vec::from_iter(
            tried.iter().map(|(case, _)| *case).filter(|case| case.input.len() <= LONGEST_LEAD),
        );
        let kind =
            |case: &&Case| Vec::from_iter(case.answers.first().map(|it| kind_of(&it.packed)));
        let mut signs: Vec<Vec<String>> = short.iter().map(kind).collect();
        let request = |input| Request { input, time_limit: TRACE_LIMIT, start: Start::Shared };
        let requests = Vec::from_iter(short.iter().map(|case| request(&case.input)));
        for (file, tracer) in self.tracers.iter_mut().enumerate() {
            for (signs, seen) in
                signs.iter_mut().zip(tracer.run(&requests, &Budget::of(TRACE_LIMIT))?)
            {
                let Outcome::Answer(packed) = seen.outcome else { continue };
                let branches =
                    notation::parse(&packed).into_iter().flat_map(|it| it.items().to_vec());
                signs.extend(branches.map(|branch| format!("{file}{branch}")));
            }
        }
        for (case, signs) in short.into_iter().zip(signs) {
            let before = self.known.len();
            self.known.extend(signs);
            self.leads.extend((self.known.len() > before).then(|| unpack(case)));
        }
        Ok(())
    }
}

/// A short answer is a kind of its own. Longer ones are nearly all new, so only their length counts.
fn kind_of(answer: &str) -> String {
    match answer.trim() {
        short if short.len() <= 2 => short.to_owned(),
        long => format!("#{}", long.len().min(64)),
    }
}
