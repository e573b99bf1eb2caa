//! Serves requests that share no state side by side, where cores are spare.
//!
//! Work that runs ahead counts, and is charged, only once all before it has. So the outcome is that
//! of serving them in order, and a case never loses its time to a later one.

use super::{Budget, Cores, Observation, Request};
use crate::model::refusal::Refusal;
use std::collections::VecDeque;
use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// A lane takes as many requests at once as last about this long.
const TURN: Duration = Duration::from_millis(8);
const MOST_IN_A_TURN: usize = 32;

type Served = Result<Vec<Observation>, Refusal>;

/// `L` is what one lane keeps between its turns, such as a warm process.
#[derive(Default)]
pub struct Lanes<L> {
    idle: Vec<L>,
    pace: Pace,
}

/// By the wall clock. It decides how work is shared, and nothing else.
#[derive(Clone, Copy, Default)]
struct Pace {
    /// What the first turn took beside its case.
    opening: Option<Duration>,
    each: Duration,
    /// What all cases so far took, without their starts.
    total: Duration,
}

struct Turn {
    range: Range<usize>,
    budget: Budget,
    served: Option<Served>,
}

struct Queue<'a> {
    count: usize,
    budget: &'a Budget,
    pace: Pace,
    /// The first request that no lane has taken, or `count` once no more are wanted.
    next: usize,
    /// Those that do not count yet, in order.
    turns: VecDeque<Turn>,
    seen: Served,
}

impl<L: Default + Send> Lanes<L> {
    /// As `Build::run`, given that for a few requests in one lane.
    pub fn run(
        &mut self,
        requests: &[Request],
        budget: &Budget,
        serve: impl Fn(&mut L, &[Request], &Budget) -> Served + Sync,
    ) -> Served {
        let (count, turns, seen) = (requests.len(), VecDeque::new(), Ok(Vec::new()));
        let queue = Mutex::new(Queue { count, budget, pace: self.pace, next: 0, turns, seen });
        let work = |lane: &mut L, on_each_turn: &mut dyn FnMut()| loop {
            let Some((range, budget)) = lock(&queue).take() else { break };
            on_each_turn();
            let started = Instant::now();
            let served = serve(lane, &requests[range.clone()], &budget);
            lock(&queue).finish(range, served, started.elapsed());
        };
        let mut first = self.idle.pop().unwrap_or_default();
        thread::scope(|scope| {
            let mut others = Vec::new();
            work(&mut first, &mut || {
                while lock(&queue).has_work_for(others.len() + 1, !self.idle.is_empty())
                    && let Some(core) = Cores::borrow()
                {
                    let (mut lane, work) = (self.idle.pop().unwrap_or_default(), &work);
                    others.push(thread::Builder::new().spawn_scoped(scope, move || {
                        work(&mut lane, &mut || {});
                        drop(core);
                        lane
                    }));
                }
            });
            for other in others.into_iter().flatten() {
                self.idle.push(other.join().unwrap_or_else(|bug| std::panic::resume_unwind(bug)));
            }
        });
        self.idle.push(first);
        let queue = queue.into_inner().unwrap_or_else(PoisonError::into_inner);
        self.pace = queue.pace;
        queue.seen
    }
}

impl Queue<'_> {
    /// Whether each of so many more lanes would get enough to make up for its opening. A slow file
    /// gets few requests at once, so the work so far stands for that to come.
    fn has_work_for(&self, lanes: usize, is_open: bool) -> bool {
        let opening = if is_open { TURN / 4 } else { self.pace.opening.unwrap_or_default() * 2 };
        let left = self.count - self.next;
        left >= lanes && self.pace.total + self.pace.each * left as u32 > opening * lanes as u32
    }

    fn take(&mut self) -> Option<(Range<usize>, Budget)> {
        let ahead = self.budget.apart();
        self.turns.iter().for_each(|turn| ahead.absorb(&turn.budget));
        if self.next == self.count || ahead.is_spent() {
            return None;
        }
        let fitting = TURN.as_nanos().checked_div(self.pace.each.as_nanos()).unwrap_or_default();
        // Turns get shorter towards the end, so that the lanes finish together.
        let (start, lanes) = (self.next, self.turns.len() + 1);
        let share = (self.count - start).div_ceil(2 * lanes - 1).min(MOST_IN_A_TURN);
        self.next = start + (fitting as usize).clamp(1, share);
        let (range, budget) = (start..self.next, ahead.apart());
        self.turns.push_back(Turn { range: range.clone(), budget: budget.clone(), served: None });
        Some((range, budget))
    }

    fn finish(&mut self, range: Range<usize>, served: Served, took: Duration) {
        let Some(at) = self.turns.iter().position(|turn| turn.range == range) else { return };
        let seen = served.as_deref().unwrap_or_default();
        self.pace.note(seen, took);
        if seen.len() < range.len() || seen.last().is_some_and(Observation::met_limit) {
            self.next = self.count;
            self.turns.drain(at + 1..).for_each(|later| later.budget.cancel());
        }
        self.turns[at].served = Some(served);
        while let Some(served) = self.turns.front_mut().and_then(|turn| turn.served.take()) {
            self.turns.pop_front().inspect(|turn| self.budget.absorb(&turn.budget));
            match (served, &mut self.seen) {
                (Ok(more), Ok(seen)) => seen.extend(more),
                (failed, seen) => *seen = failed,
            }
        }
    }
}

impl Pace {
    fn note(&mut self, seen: &[Observation], took: Duration) {
        let Some(first) = seen.first() else { return };
        self.each = if self.opening.is_some() { took / seen.len() as u32 } else { first.time };
        self.total += seen.iter().map(|case| case.time).sum::<Duration>();
        self.opening.get_or_insert(took.saturating_sub(first.time));
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::verdict::Verdict;
    use crate::run::Outcome;

    const SECOND: Duration = Duration::from_secs(1);

    fn queue(budget: &Budget) -> Queue<'_> {
        let pace = Pace { opening: Some(SECOND), each: SECOND, total: SECOND };
        Queue { count: 9, budget, pace, next: 0, turns: VecDeque::new(), seen: Ok(Vec::new()) }
    }

    fn answer(text: &str) -> Served {
        Ok(vec![Observation::new(Outcome::Answer(text.to_owned()), SECOND)])
    }

    #[test]
    fn work_that_ran_ahead_counts_in_order() {
        let budget = Budget::of(SECOND * 3);
        let mut queue = queue(&budget);
        let [(first, _), (second, ahead)] = [(); 2].map(|()| queue.take().unwrap());
        ahead.charge(SECOND * 3);
        queue.finish(second, answer("b"), SECOND);
        assert_eq!(budget.spent(), Duration::ZERO);
        assert!(queue.take().is_none());
        queue.finish(first, answer("a"), SECOND);
        let outcomes = Vec::from_iter(queue.seen.unwrap().into_iter().map(|seen| seen.outcome));
        assert_eq!(outcomes, ["a", "b"].map(|text| Outcome::Answer(text.to_owned())));
        assert_eq!(budget.spent(), SECOND * 3);
    }

    #[test]
    fn a_slow_file_earns_a_second_lane_although_it_gets_two_cases_at_a_time() {
        let budget = Budget::unlimited();
        let mut queue = Queue { count: 2, next: 1, ..queue(&budget) };
        assert!(!queue.has_work_for(1, false));
        queue.pace.note(&answer("a").unwrap(), SECOND);
        assert!(queue.has_work_for(1, false));
    }

    #[test]
    fn a_limit_ends_the_later_work_and_is_not_charged_for_it() {
        let budget = Budget::of(SECOND * 3);
        let mut queue = queue(&budget);
        let [(first, own), (second, ahead)] = [(); 2].map(|()| queue.take().unwrap());
        own.charge(SECOND * 2);
        ahead.charge(SECOND * 2);
        assert!(!own.is_overdrawn());
        let late = Observation::failed(Verdict::TimeLimit, say!("run.aborted"), SECOND);
        queue.finish(first, Ok(vec![late]), SECOND);
        assert!(ahead.is_overdrawn() && queue.take().is_none());
        queue.finish(second, answer("b"), SECOND);
        assert_eq!((queue.seen.unwrap().len(), budget.spent()), (1, SECOND * 2));
    }
}
