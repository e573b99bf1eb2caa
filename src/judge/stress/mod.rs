//! Random inputs until a solution fails.
//!
//! Each round's input depends only on the seed and the round's number, or in a hunt on the hunt's
//! earlier rounds too, and the lowest failing round wins. So a seed replays whatever the number of
//! cores. Only a hunt for time depends on the machine.

mod hunt;

use crate::budgets::{STRESS_BATCH, STRESS_VARIANT};
use crate::catalog::SolutionFile;
use crate::model::refusal::Refusal;
use crate::model::result::{SolutionResult, StressRun};
use crate::model::rng::Rng;
use crate::model::solution::Source;
use crate::model::verdict::Verdict;
use crate::run::Budget;
use crate::run::protocol::pack_input;
use crate::{Case, Generator, Judgement, Origin, Rank, Suite, pool};
use hunt::Hunt;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// A batch should take about this long, since each starts a process.
const BATCH_TIME: Duration = Duration::from_millis(200);
const MOST_ROUNDS_A_BATCH: u64 = 1 << 14;

pub struct Plan {
    pub seed: u64,
    pub rounds: u64,
    pub time: Duration,
    pub jobs: usize,
}

struct Campaign<'a> {
    suite: &'a Suite<'a>,
    file: &'a SolutionFile,
    /// The file's, and then those of the files that give the answers.
    sources: &'a [&'a Source],
    plan: &'a Plan,
    started: Instant,
    claimed: AtomicU64,
    done: AtomicU64,
    checked: AtomicU64,
    ended: AtomicBool,
    progress: &'a (dyn Fn(u64) + Sync),
}

/// `progress` is given the number of rounds so far.
pub fn run(
    suite: &Suite,
    file: &SolutionFile,
    plan: &Plan,
    progress: &(dyn Fn(u64) + Sync),
) -> Result<StressRun, Refusal> {
    let (open, mut judgement) = (&suite.open, Judgement::new(suite, file)?);
    if open.problem.generator.is_none() {
        let gap = if !open.problem.describes_inputs() {
            Some(say!("stress.no-constraints"))
        } else {
            let constraints = open.constraints()?;
            constraints.gap().filter(|_| !constraints.can_generate())
        };
        if let Some(gap) = gap {
            let folder = &open.problem.folder;
            let message = say!("stress.no-inputs", folder, gap, problem = open.problem.name);
            return Err(Refusal::new(Verdict::ProblemError, message));
        }
    }
    judgement.prepare()?;
    suite.try_constraints()?;
    let authors = judgement.references.authors()?.into_iter();
    let others =
        authors.map(|author| &open.folder.files[author.index]).filter(|it| it.id != file.id);
    let sources = [file].into_iter().chain(others).map(|it| Ok(&open.solution(it)?.1.source));
    let sources = sources.collect::<Result<Vec<&Source>, Refusal>>()?;
    let (claimed, done, checked, ended) = Default::default();
    let campaign = Campaign {
        suite,
        file,
        sources: &sources,
        plan,
        started: Instant::now(),
        claimed,
        done,
        checked,
        ended,
        progress,
    };
    let findings = pool::on_workers(plan.jobs, || campaign.work());
    let findings: Vec<_> = findings.into_iter().collect::<Result<_, _>>()?;
    let first = findings.into_iter().flatten().min_by_key(|(round, _)| *round);
    Ok(StressRun {
        seed: plan.seed,
        // A replay must reach the failing round.
        rounds: campaign.done.load(Relaxed).max(first.as_ref().map_or(0, |(end, _)| *end)),
        checked: campaign.checked.load(Relaxed),
        time: campaign.started.elapsed(),
        against: sources[1..].iter().map(|source| source.id.clone()).collect(),
        result: first.map_or(judgement.result, |(_, result)| result),
    })
}

impl Campaign<'_> {
    /// The end of the batch that failed, with the result.
    fn work(&self) -> Result<Option<(u64, SolutionResult)>, Refusal> {
        let found = pool::guarded(|| self.search());
        self.ended.store(true, Relaxed);
        found
    }

    fn search(&self) -> Result<Option<(u64, SolutionResult)>, Refusal> {
        let open = &self.suite.open;
        let (mut judgement, mut generator) =
            (Judgement::new(self.suite, self.file)?, Generator::of(open));
        let mut batch = 32;
        while !self.ended.load(Relaxed) && self.has_time() {
            let ((claimed, is_hunt), began) = (self.claim(batch), Instant::now());
            if claimed.is_empty() {
                break;
            }
            let mut hunt = is_hunt.then(|| Hunt::new(open, self.sources));
            let step = if is_hunt { hunt::GENERATION } else { batch };
            for first in claimed
                .clone()
                .step_by(step as usize)
                .take_while(|it| *it == claimed.start || self.has_time())
            {
                let rounds = first..claimed.end.min(first + step);
                let cases = self.cases(rounds.clone(), generator.as_mut(), hunt.as_ref())?;
                self.test(&mut judgement, cases, rounds.end - first, hunt.as_mut())?;
                if judgement.has_failed() {
                    judgement.explain_failures()?;
                    return Ok(Some((rounds.end, judgement.result)));
                }
            }
            if began.elapsed() < BATCH_TIME {
                batch = MOST_ROUNDS_A_BATCH.min(batch * 2);
            }
        }
        Ok(None)
    }

    fn has_time(&self) -> bool {
        self.started.elapsed() < self.plan.time
    }

    /// The next rounds that no worker has, and whether they are a hunt, which is taken whole.
    fn claim(&self, batch: u64) -> (Range<u64>, bool) {
        let from = |first: u64| {
            // Only constraints can tell whether a changed input is valid.
            let hunt = Some(hunt::at_or_after(first))
                .filter(|_| self.suite.open.problem.generator.is_none());
            let (end, is_hunt) = match hunt {
                Some(hunt) if hunt.start <= first => (hunt.end, true),
                hunt => ((first + batch).min(hunt.map_or(u64::MAX, |hunt| hunt.start)), false),
            };
            (first..end.min(self.plan.rounds), is_hunt)
        };
        let (Ok(first) | Err(first)) =
            self.claimed.fetch_update(Relaxed, Relaxed, |first| Some(from(first).0.end));
        from(first)
    }

    /// `rounds` counts those that gave no case too.
    fn test(
        &self,
        judgement: &mut Judgement,
        cases: Vec<Case>,
        rounds: u64,
        hunt: Option<&mut Hunt>,
    ) -> Result<(), Refusal> {
        let cases = judgement.references.answer(cases, &mut |author| {
            Budget::of(if author.rank <= Rank::Lent { STRESS_VARIANT } else { STRESS_BATCH })
        })?;
        let (mut waiting, compared) = (&Vec::from_iter(&cases)[..], judgement.result.compared);
        let mut tried = Vec::new();
        // Making and answering a batch costs the most, so it is tried even if time is up.
        while !waiting.is_empty()
            && !judgement.has_failed()
            && (waiting.len() == cases.len() || self.has_time())
        {
            let budget = judgement.budget.starting_within(STRESS_BATCH);
            let (results, reached) = judgement.take_generated(waiting, &budget)?;
            if hunt.is_some() {
                tried.extend(results.iter().map(|(case, graded)| (*case, graded.observation.time)));
            }
            waiting = &waiting[reached..];
        }
        self.checked.fetch_add((judgement.result.compared - compared) as u64, Relaxed);
        let done = if judgement.has_failed() { rounds } else { rounds - waiting.len() as u64 };
        (self.progress)(self.done.fetch_add(done, Relaxed) + done);
        hunt.filter(|_| !judgement.has_failed()).map_or(Ok(()), |hunt| hunt.learn(&tried))
    }

    fn cases(
        &self,
        rounds: Range<u64>,
        generator: Option<&mut Generator>,
        hunt: Option<&Hunt>,
    ) -> Result<Vec<Case>, Refusal> {
        let mut cases = Vec::new();
        if let Some(generator) = generator {
            let plans = rounds
                .clone()
                .map(|round| self.round(round))
                .map(|(mut rng, size)| (rng.next_u64(), size));
            cases = generator.cases(plans)?;
            cases.iter_mut().zip(rounds).for_each(|(case, round)| case.number = round as usize + 1);
            return Ok(cases);
        }
        let constraints = self.suite.open.constraints()?;
        for round in rounds {
            let (mut rng, size) = self.round(round);
            if let Some(case) = hunt.and_then(|hunt| hunt.case(round, &mut rng)) {
                cases.push(case);
            } else if let Some(input) = constraints.sample(&mut rng, size) {
                cases.push(Case::new(
                    Origin::Constraints,
                    round as usize + 1,
                    pack_input(&self.suite.open.problem.shape, &input),
                ));
            }
        }
        Ok(cases)
    }

    /// Most bugs show on small inputs, which are also the quickest. A few rounds go further.
    fn round(&self, round: u64) -> (Rng, usize) {
        let mut rng = Rng::new(Rng::new(self.plan.seed).next_u64() ^ Rng::new(round).next_u64());
        let most = match round {
            _ if round < 200 => 10.min(2 + round / 20),
            _ if round % 8192 == 1000 => 1000,
            _ if round.is_multiple_of(512) => 100,
            _ if round.is_multiple_of(32) => 24,
            _ => 8,
        };
        let size = 1 + rng.below(most as usize);
        (rng, size)
    }
}
