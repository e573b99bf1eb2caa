//! The one way in which work is shared among the cores.

use crate::model::refusal::Refusal;
use crate::model::verdict::Verdict;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// Runs `work` once on each of so many threads.
pub fn on_workers<T: Send>(count: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let workers: Vec<_> = (0..count.max(1)).map(|_| scope.spawn(&work)).collect();
        workers
            .into_iter()
            .map(|worker| worker.join().unwrap_or_else(|bug| resume_unwind(bug)))
            .collect()
    })
}

/// The result for each item, in their order.
pub fn map<I: Sync, T: Send>(
    workers: usize,
    items: &[I],
    work: impl Fn(&I) -> Result<T, Refusal> + Sync,
) -> Vec<Result<T, Refusal>> {
    let taken = AtomicUsize::new(0);
    let share = || {
        let claims = std::iter::repeat_with(|| taken.fetch_add(1, Ordering::Relaxed));
        claims
            .map_while(|at| Some((at, items.get(at)?)))
            .map(|(at, item)| (at, guarded(|| work(item))))
            .collect::<Vec<_>>()
    };
    let mut results: Vec<_> =
        on_workers(workers.min(items.len()), share).into_iter().flatten().collect();
    results.sort_by_key(|(at, _)| *at);
    results.into_iter().map(|(_, graded)| graded).collect()
}

/// A bug of spar's costs one file its verdict, and no other.
pub fn guarded<T>(work: impl FnOnce() -> Result<T, Refusal>) -> Result<T, Refusal> {
    let bug = |_| Err(Refusal::new(Verdict::JudgeError, say!("judge.own-bug")));
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(bug)
}
