//! The time that a piece of work may cost, over all the cases and processes in it.

use crate::sys::child::{CPU_TICK, Child};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// How often a running child is measured.
pub(super) const TICK: Duration = Duration::from_millis(5);
/// No start is charged more, or a slow one would use up the little that one case may have.
const DEAREST_START: Duration = Duration::from_millis(125);

/// Counts CPU time, so that a busy machine cuts nothing short, and also the time that a child
/// sleeps. What a part of a budget spends, the whole spends too.
#[derive(Clone, Debug)]
pub struct Budget {
    tally: Arc<Tally>,
    /// No case starts once this much is spent, nor once that much is spent apart from starting.
    last_start: Duration,
    last_work: Duration,
    /// A running case is abandoned once this much is spent.
    end: Duration,
}

/// In nanoseconds.
#[derive(Debug, Default)]
struct Tally {
    spent: AtomicU64,
    /// The part of `spent` that went on starting a program anew for each case.
    starting: AtomicU64,
    is_cancelled: AtomicBool,
}

impl Budget {
    pub fn unlimited() -> Budget {
        let never = Duration::MAX;
        Budget { tally: Arc::default(), last_start: never, last_work: never, end: never }
    }

    pub fn of(time: Duration) -> Budget {
        Budget::unlimited().within(time)
    }

    /// A part that ends after `time`, even in the middle of a case.
    pub fn within(&self, time: Duration) -> Budget {
        let part = self.starting_within(time);
        Budget { end: self.end.min(self.spent().saturating_add(time)), ..part }
    }

    /// A part in which cases start for `time`. The last of them may finish.
    pub fn starting_within(&self, time: Duration) -> Budget {
        let last_start = self.last_start.min(self.spent().saturating_add(time));
        Budget { last_start, ..self.clone() }
    }

    /// A part in which cases start until the whole has spent `time` on their work. A quick program
    /// spends nearly all its time on starting, and must not lose cases for that.
    pub fn working_until(&self, time: Duration) -> Budget {
        Budget { last_work: self.last_work.min(time), ..self.clone() }
    }

    /// For running a case again, which only finishes what was started.
    pub fn finishing(&self) -> Budget {
        Budget { last_start: self.end, last_work: Duration::MAX, ..self.clone() }
    }

    /// What is left, for work that may come to nothing. It costs this one nothing until `absorb`.
    pub(super) fn apart(&self) -> Budget {
        let [last_start, last_work, end] =
            [self.last_start, self.last_work.saturating_add(self.starting()), self.end]
                .map(|moment| moment.saturating_sub(self.spent()));
        Budget { tally: Arc::default(), last_start, last_work, end }
    }

    pub(super) fn absorb(&self, apart: &Budget) {
        self.charge(apart.spent());
        self.put_down_to_starting(apart.starting());
    }

    /// Abandons whatever runs on it.
    pub(super) fn cancel(&self) {
        self.tally.is_cancelled.store(true, Relaxed);
    }

    pub fn spent(&self) -> Duration {
        Duration::from_nanos(self.tally.spent.load(Relaxed))
    }

    fn starting(&self) -> Duration {
        Duration::from_nanos(self.tally.starting.load(Relaxed))
    }

    /// The time in which cases may still start.
    pub fn left(&self) -> Duration {
        let last_work = self.last_work.saturating_add(self.starting());
        self.last_start.min(last_work).saturating_sub(self.spent())
    }

    pub fn is_spent(&self) -> bool {
        self.left().is_zero() || self.is_overdrawn()
    }

    pub fn is_overdrawn(&self) -> bool {
        self.spent() >= self.end || self.tally.is_cancelled.load(Relaxed)
    }

    pub fn charge(&self, time: Duration) {
        self.tally.spent.fetch_add(time.as_nanos() as u64, Relaxed);
    }

    /// Says that this much of what was charged went on starting programs.
    pub(super) fn put_down_to_starting(&self, time: Duration) {
        self.tally.starting.fetch_add(time.as_nanos() as u64, Relaxed);
    }
}

/// Charges the time of one child and its own children to a budget, from its start.
pub(super) struct ChildClock {
    cpu: Duration,
    /// The moment and the CPU time from which the next sleep is measured.
    since: (Instant, Duration),
    /// How long it has waited instead of working.
    pub waited: Duration,
    /// What the next charge adds for its start.
    owed: Duration,
}

impl ChildClock {
    pub fn new() -> ChildClock {
        ChildClock {
            cpu: Duration::ZERO,
            since: (Instant::now(), Duration::ZERO),
            waited: Duration::ZERO,
            owed: Duration::ZERO,
        }
    }

    /// The child had no work until now, so its waiting is not charged.
    pub fn resume(&mut self) {
        self.since = (Instant::now(), self.cpu);
    }

    /// On Windows most of a start is the work of the system and its virus scanner, which no clock of
    /// the child's shows. `took` is by the wall clock, and may hold all of a brief life.
    pub fn note_start(&mut self, took: Duration) {
        if cfg!(windows) {
            self.owed = took.min(DEAREST_START).saturating_sub(self.cpu + self.waited);
        }
    }

    /// `cpu` is all that the child has used so far.
    pub fn charge_work(&mut self, budget: &Budget, cpu: Duration) {
        budget.charge(cpu.saturating_sub(self.cpu).max(std::mem::take(&mut self.owed)));
        self.cpu = self.cpu.max(cpu);
    }

    /// Only for a child that is in the middle of a case. Any other is waiting for spar.
    pub fn charge_sleep(&mut self, budget: &Budget, child: &Child) {
        // A long gap means that spar itself was stopped, by Ctrl-Z or a closed lid.
        let (passed, worked) = (self.since.0.elapsed().min(TICK * 20), self.cpu - self.since.1);
        if passed < TICK.max(CPU_TICK * 4) {
            return;
        }
        self.resume();
        if worked >= passed / 4 {
            return;
        }
        if child.is_starved() {
            // A dead disk looks like this too, and must not hold spar for ever.
            self.waited += passed / 100;
        } else {
            self.waited += passed - worked;
            budget.charge(passed - worked);
        }
    }
}
