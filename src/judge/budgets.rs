//! How much CPU time each part of judging may use.
//!
//! With the default limit, one file and one reference stay within 20 s beyond the written cases,
//! and a file that fails a written case within 5 s.

use crate::model::problem::{Limits, Problem};
use std::time::Duration;

const fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

/// For a generator's small inputs, and for its others.
pub const SMALL_INPUTS: Duration = ms(800);
pub const LARGER_INPUTS: Duration = ms(2000);

/// For one run of a library's validator, or of its generator of one input.
pub const LENT_TOOL: Duration = ms(10_000);

/// For a brute force on the written cases, before it may answer others.
pub const QUALIFYING: Duration = ms(700);
/// For each reference: on the small cases that even a failed file waits for.
pub const EARLY_ANSWERS: Duration = ms(1000);
/// By when it leaves the other small cases, the medium ones and the large ones.
pub const LATE_ANSWERS: [Duration; 3] = [ms(1500), ms(2200), ms(3300)];
/// For all of those, with the starting of programs.
pub const ALL_LATE_ANSWERS: Duration = ms(7000);
/// For the small inputs that are picked by their answers, and for those that hold a file's constants.
pub const RARE_ANSWERS: Duration = ms(400);
pub const OWN_ANSWERS: Duration = ms(300);
/// For one case, where the file may be slow.
pub const ONE_ANSWER: Duration = ms(1300);
/// For a learner's file on the written cases that have no answer.
pub const WRITTEN_ANSWERS: Duration = ms(3000);
/// For finding out whether it keeps state.
pub const RECHECKING: Duration = ms(300);

/// For a solution's hidden cases, with confirming and shrinking.
pub const HIDDEN: Duration = ms(12_500);
/// For those and for making and answering the late ones, together.
pub const HIDDEN_WITH_ANSWERS: Duration = ms(16_000);
/// What is kept for the first large case: a whole limit in the slowest language, and a little more.
pub const FIRST_LARGE_CASE: Duration = ms(6300);
/// By when its last small case starts, and its last case of all.
pub const LAST_SMALL_CASE: Duration = ms(3000);
pub const LAST_CASE: Duration = ms(6500);
/// For the medium cases that come before the large ones. The rest come after.
pub const FIRST_MEDIUM_CASES: Duration = ms(500);
/// For a file tagged `@reference` on each group of cases larger than the examples.
pub const BRUTE_FORCE: Duration = ms(600);

/// For more cases, once the verdict is known.
pub const AFTER_FAILURE: Duration = ms(1500);
/// A failed file that takes this long on every written case would get through too few hidden ones.
pub const SLOW_CASE: Duration = ms(100);
pub const SHRINKING: Duration = ms(3000);
/// Where a written case fails too, there is already something to read.
pub const SHRINKING_BESIDE_WRITTEN: Duration = ms(700);
/// A smaller input that takes this much longer than the failure did is given up.
pub const ONE_CANDIDATE: Duration = ms(500);
/// For running crashes again to find their lines.
pub const LOCATING: Duration = ms(1500);
/// For recognising a pitfall's mistake.
pub const HINT: Duration = ms(400);

/// For one file's row in `diff`.
pub const GRID_ROW: Duration = ms(8000);

/// In `stress`: what a reference gets for one batch, and what a solution's cases may start in.
pub const STRESS_BATCH: Duration = ms(700);
/// What a variant gets for that batch.
pub const STRESS_VARIANT: Duration = ms(3000);

/// A problem with a longer limit than the default gets budgets that are as much longer.
pub fn scaled(problem: &Problem, budget: Duration) -> Duration {
    budget.mul_f64(problem.limits.time.div_duration_f64(Limits::default().time).max(1.0))
}
