//! When a solved problem is due again, by Piotr Woźniak's SM-2.

use super::history::{History, Round, latest_pass};
use crate::course::{Course, Lesson};
use crate::model::calendar::Day;
use crate::model::sorting::Sorting;

const FIRST_INTERVALS: [i64; 2] = [1, 6];
const LONGEST_INTERVAL: i64 = 365;
/// In hundredths.
const FIRST_EASE: i64 = 250;
const LEAST_EASE: i64 = 130;

pub struct Review<'c> {
    pub lesson: &'c Lesson<'c>,
    pub due: Day,
    /// The latest round that passed.
    pub last: &'c Round,
}

/// Every solved problem, the soonest due first.
pub fn reviews<'c>(course: &'c Course<'c>, history: &'c History) -> Vec<Review<'c>> {
    let review = |lesson: &'c Lesson| {
        let rounds = history.rounds(&lesson.folder.name);
        let last = latest_pass(rounds)?;
        Some(Review { lesson, due: due(rounds)?, last })
    };
    let mut reviews = Vec::from_iter(course.lessons.iter().filter_map(review));
    reviews.order_by_key(|review| (review.due, review.last.quality()));
    reviews
}

/// Those that are due by `day`. An imported repository's hundreds must not bury the recent ones.
pub fn due_by<'r, 'c>(reviews: &'r [Review<'c>], day: Day) -> Vec<&'r Review<'c>> {
    let mut due = Vec::from_iter(reviews.iter().filter(|review| review.due <= day));
    due.order_by_key(|review| review.last.is_carried);
    due
}

pub fn due(rounds: &[Round]) -> Option<Day> {
    let (mut due, mut repetitions, mut interval, mut ease) = (None, 0, 0, FIRST_EASE);
    for (round, day) in rounds.iter().filter_map(|round| Some((round, round.passed_on?))) {
        let lack = 5 - round.quality();
        if lack > 2 {
            (repetitions, interval) = (1, FIRST_INTERVALS[0]);
        } else if due.is_none_or(|due| day >= due) {
            // What was solved at the first try was known already, which is one repetition.
            repetitions += usize::from(due.is_none() && round.is_clean());
            let grown = ((interval * ease + 99) / 100).min(LONGEST_INTERVAL);
            interval = FIRST_INTERVALS.get(repetitions).copied().unwrap_or(grown);
            ease = LEAST_EASE.max(ease + 10 - lack * (8 + lack * 2));
            repetitions += 1;
        }
        due = Some(day + interval);
    }
    due
}
