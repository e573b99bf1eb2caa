//! Strong and weak topics, and the mistakes that come back.

use super::history::{History, Round, latest_pass};
use crate::course::entry::Attempt;
use crate::course::progress::State;
use crate::course::{Course, Lesson};
use crate::model::sorting::Sorting;
use crate::model::verdict::Verdict;
use std::cmp::Reverse;

/// The least strength of a topic that needs no extra work.
pub const STRONG: i64 = 80;

pub struct Topic<'c> {
    pub name: &'c str,
    pub lessons: Vec<&'c Lesson<'c>>,
    /// For each lesson that has been worked on, its rounds.
    worked: Vec<&'c [Round]>,
    pub mistakes: Vec<Recurring<'c>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mistake<'c> {
    /// By its file's name, which problems with the same trap share.
    Pitfall(&'c str),
    Crash(&'c str),
    Verdict(Verdict),
}

pub struct Recurring<'c> {
    pub mistake: Mistake<'c>,
    /// One for each round that it was made in.
    pub lessons: Vec<&'c Lesson<'c>>,
}

/// Those that have been worked on, from the weakest to the strongest.
pub fn topics<'c>(course: &'c Course<'c>, history: &'c History) -> Vec<Topic<'c>> {
    let mut groups: Vec<(&str, Vec<&Lesson>)> = Vec::new();
    for lesson in &course.lessons {
        for name in lesson.topics() {
            // The course says "graphs" where a site says "graph".
            let is_same = |known: &str| known.trim_end_matches('s') == name.trim_end_matches('s');
            match groups.iter_mut().find(|(known, _)| is_same(known)) {
                Some((_, lessons)) => lessons.push(lesson),
                None => groups.push((name, vec![lesson])),
            }
        }
    }
    let topic = |(name, lessons): (&'c str, Vec<&'c Lesson>)| {
        let worked = lessons.iter().filter(|lesson| lesson.state != State::Untouched);
        let worked = worked.map(|lesson| history.rounds(&lesson.folder.name));
        let worked = Vec::from_iter(worked.filter(|rounds| !rounds.is_empty()));
        let mistakes = recurring(lessons.iter().copied(), history);
        (!worked.is_empty()).then_some(Topic { name, lessons, worked, mistakes })
    };
    let mut topics = Vec::from_iter(groups.into_iter().filter_map(topic));
    topics.order_by_key(|topic| (topic.strength(), topic.solved()));
    topics
}

/// The mistakes that were made in two rounds or more, the commonest first.
pub fn recurring<'c>(
    lessons: impl Iterator<Item = &'c Lesson<'c>>,
    history: &'c History,
) -> Vec<Recurring<'c>> {
    let mut all: Vec<Recurring> = Vec::new();
    for lesson in lessons {
        for round in history.rounds(&lesson.folder.name) {
            let made = Vec::from_iter(round.misses.iter().filter_map(Mistake::of));
            for (_, &mistake) in
                made.iter().enumerate().filter(|(at, it)| !made[..*at].contains(it))
            {
                match all.iter_mut().find(|known| known.mistake == mistake) {
                    Some(known) => known.lessons.push(lesson),
                    None => all.push(Recurring { mistake, lessons: vec![lesson] }),
                }
            }
        }
    }
    all.retain(|it| it.lessons.len() > 1);
    all.order_by_key(|it| Reverse(it.lessons.len()));
    all
}

impl<'c> Mistake<'c> {
    /// A failure that nothing explains has no kind to recur.
    fn of(miss: &'c Attempt) -> Option<Mistake<'c>> {
        (miss.pitfall.as_deref().map(Mistake::Pitfall))
            .or(miss.crash.as_deref().map(Mistake::Crash))
            .or(miss.verdict.is_limit().then_some(Mistake::Verdict(miss.verdict)))
    }

    pub fn name(self) -> &'c str {
        match self {
            Mistake::Pitfall(name) | Mistake::Crash(name) => name,
            Mistake::Verdict(verdict) => verdict.name(),
        }
    }
}

impl Topic<'_> {
    pub fn solved(&self) -> usize {
        self.lessons.iter().filter(|lesson| lesson.state == State::Solved).count()
    }

    /// Out of 100, from the latest round of each problem. A review counts once it has passed.
    pub fn strength(&self) -> i64 {
        let latest = |rounds: &&[Round]| latest_pass(rounds).unwrap_or(&rounds[0]).quality();
        self.worked.iter().map(latest).sum::<i64>() * 20 / self.worked.len() as i64
    }

    /// How many problems passed at the first try with no help, and of how many that is known.
    pub fn first_tries(&self) -> (usize, usize) {
        let is_known =
            |it: &&Round| !it.is_carried && (it.passed_on.is_some() || !it.misses.is_empty());
        let known = Vec::from_iter(self.worked.iter().map(|rounds| &rounds[0]).filter(is_known));
        (known.iter().filter(|round| round.is_clean()).count(), known.len())
    }

    pub fn hints(&self) -> usize {
        self.worked.iter().copied().flatten().map(|round| round.hints).sum()
    }
}
