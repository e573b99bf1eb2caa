//! The cores that no worker is using. With one file to judge, its cases and tools can have them.

use crate::sys::child::most_workers;
use std::sync::atomic::{AtomicIsize, Ordering::SeqCst};

/// Below zero while a core that was offered has been taken back, and its borrower is not yet done.
static SPARE: AtomicIsize = AtomicIsize::new(0);

/// A change to the number of spare cores, which lasts until this is dropped.
#[must_use]
pub struct Cores(isize);

impl Cores {
    pub fn offer(count: usize) -> Cores {
        Cores::change(count.min(most_workers()) as isize)
    }

    /// For a thread that works whether or not a core is spare.
    pub fn occupy() -> Cores {
        Cores::change(-1)
    }

    pub fn borrow() -> Option<Cores> {
        let taken = SPARE.fetch_update(SeqCst, SeqCst, |spare| (spare > 0).then(|| spare - 1));
        taken.ok().map(|_| Cores(-1))
    }

    pub fn spare() -> usize {
        SPARE.load(SeqCst).max(0) as usize
    }

    fn change(by: isize) -> Cores {
        SPARE.fetch_add(by, SeqCst);
        Cores(by)
    }
}

impl Drop for Cores {
    fn drop(&mut self) {
        SPARE.fetch_sub(self.0, SeqCst);
    }
}
