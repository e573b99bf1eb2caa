//! The time that a piece of work may cost, over all the cases and processes in it.

use crate::sys::child::Child;
use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

/// How often a running child is measured.
pub(super) const TICK: Duration = Duration::from_millis(5);

/// Counts CPU time, so that a busy machine cuts nothing short, and also the time that a child
/// sleeps. What a part of a budget spends, the whole spends too.
#[derive(Clone, Debug)]
pub struct Budget {
    spent: Rc<Cell<Duration>>,
    /// The part of `spent` that went on starting a program anew for each case.
    starting: Rc<Cell<Duration>>,
    /// No case starts once this much is spent, nor once that much is spent apart from starting.
    last_start: Duration,
    last_work: Duration,
    /// A running case is abandoned once this much is spent.
    end: Duration,
}

impl Budget {
    pub fn unlimited() -> Budget {
        let (spent, starting) = Default::default();
        Budget {
            spent,
            starting,
            last_start: Duration::MAX,
            last_work: Duration::MAX,
            end: Duration::MAX,
        }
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

    pub fn spent(&self) -> Duration {
        self.spent.get()
    }

    /// The time in which cases may still start.
    pub fn left(&self) -> Duration {
        self.last_start
            .min(self.last_work.saturating_add(self.starting.get()))
            .saturating_sub(self.spent())
    }

    pub fn is_spent(&self) -> bool {
        self.left().is_zero()
    }

    pub(super) fn is_overdrawn(&self) -> bool {
        self.spent() >= self.end
    }

    pub(super) fn charge(&self, time: Duration) {
        self.spent.set(self.spent() + time);
    }

    /// Says that this much of what was charged went on starting programs.
    pub(super) fn put_down_to_starting(&self, time: Duration) {
        self.starting.set(self.starting.get() + time);
    }
}

/// Charges the time of one child and its own children to a budget, from its start.
pub(super) struct ChildClock {
    cpu: Duration,
    /// The moment and the CPU time from which the next sleep is measured.
    since: (Instant, Duration),
    /// How long it has waited instead of working.
    pub waited: Duration,
}

impl ChildClock {
    pub fn new() -> ChildClock {
        ChildClock {
            cpu: Duration::ZERO,
            since: (Instant::now(), Duration::ZERO),
            waited: Duration::ZERO,
        }
    }

    /// The child had no work until now, so its waiting is not charged.
    pub fn resume(&mut self) {
        self.since = (Instant::now(), self.cpu);
    }

    /// `cpu` is all that the child has used so far.
    pub fn charge_work(&mut self, budget: &Budget, cpu: Duration) {
        budget.charge(cpu.saturating_sub(self.cpu));
        self.cpu = self.cpu.max(cpu);
    }

    /// Only for a child that is in the middle of a case. Any other is waiting for spar.
    pub fn charge_sleep(&mut self, budget: &Budget, child: &Child) {
        // A long gap means that spar itself was stopped, by Ctrl-Z or a closed lid.
        let (passed, worked) = (self.since.0.elapsed().min(TICK * 20), self.cpu - self.since.1);
        if passed < TICK {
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
