//! The one way in which work is shared among the cores.

use crate::model::refusal::Refusal;
use crate::model::sorting::Sorting;
use crate::model::verdict::Verdict;
use crate::run::Cores;
use crate::sys::child::most_workers;
use std::iter;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{self, ScopedJoinHandle};

/// Runs `work` once on each of so many threads.
pub fn on_workers<T: Send>(count: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let workers: Vec<_> =
            (0..count.clamp(1, most_workers())).map(|_| scope.spawn(&work)).collect();
        workers.into_iter().map(joined).collect()
    })
}

/// The result for each item, in their order. Beside so many workers, it uses any core that is spare.
pub fn map<I: Sync, T: Send>(
    workers: usize,
    items: &[I],
    work: impl Fn(&I) -> Result<T, Refusal> + Sync,
) -> Vec<Result<T, Refusal>> {
    let taken = AtomicUsize::new(0);
    let next = || {
        let at = taken.fetch_add(1, Ordering::Relaxed);
        items.get(at).map(|item| (at, guarded(|| work(item))))
    };
    let mut results = Vec::new();
    thread::scope(|scope| {
        let mut others = Vec::new();
        let help = |core| scope.spawn(move || (Vec::from_iter(iter::from_fn(next)), drop(core)).0);
        others.extend((1..workers.min(items.len()).min(most_workers())).map(|_| help(None)));
        loop {
            let wanted = items.len().saturating_sub(taken.load(Ordering::Relaxed) + 1);
            others.extend(iter::from_fn(Cores::borrow).take(wanted).map(|core| help(Some(core))));
            let Some(result) = next() else { break };
            results.push(result);
        }
        let _idle = Cores::offer(1);
        results.extend(others.into_iter().flat_map(joined));
    });
    results.order_by_key(|(at, _)| *at);
    results.into_iter().map(|(_, result)| result).collect()
}

/// Does two things at once, whether or not a core is spare. For work that waits on compilers.
pub fn beside<A, B: Send>(own: impl FnOnce() -> A, other: impl FnOnce() -> B + Send) -> (A, B) {
    thread::scope(|scope| {
        let core = Cores::occupy();
        let other = scope.spawn(|| (other(), drop(core)).0);
        let own = own();
        let _idle = Cores::offer(1);
        (own, joined(other))
    })
}

fn joined<T>(worker: ScopedJoinHandle<T>) -> T {
    worker.join().unwrap_or_else(|bug| resume_unwind(bug))
}

/// A bug of spar's costs one file its verdict, and no other.
pub fn guarded<T>(work: impl FnOnce() -> Result<T, Refusal>) -> Result<T, Refusal> {
    let bug = |_| Err(Refusal::new(Verdict::JudgeError, say!("judge.own-bug")));
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(bug)
}
