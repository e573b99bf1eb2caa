//! What the learner has done: the journal, and what it comes to for each problem.

use super::entry::{Attempt, Entry, Event};
use super::journal;
use super::record::{self, Record};
use crate::model::calendar::Moment;
use crate::model::message::Message;
use crate::model::names::fold;
use crate::model::value::Value;
use crate::sys::{clock, files};
use std::cell::Cell;
use std::collections::{BTreeMap, HashSet};
use std::path::Path;

pub struct Progress {
    pub bookmark: Bookmark,
    /// In order.
    pub entries: Vec<Entry>,
    /// What could not be read of the journal.
    pub faults: Vec<Message>,
    /// By folded name.
    problems: BTreeMap<String, ProblemProgress>,
    /// How many of the entries are in the journal's files.
    saved: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bookmark {
    /// The id of the file that the learner last started or judged alone.
    pub last_file: Option<String>,
    /// The name of that file's problem.
    pub current: Option<String>,
}

/// `.spar/progress.json`. Its problems sum the journal up; the first release kept nothing else.
#[derive(Clone, Default, PartialEq)]
struct Summary {
    bookmark: Bookmark,
    problems: BTreeMap<String, ProblemProgress>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ProblemProgress {
    pub state: State,
    pub hints_seen: usize,
}

/// A problem never moves back: a later failure does not undo a pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum State {
    #[default]
    Untouched,
    Tried,
    Solved,
}

impl State {
    pub const ALL: [State; 3] = [State::Solved, State::Tried, State::Untouched];

    pub fn name(self) -> &'static str {
        match self {
            State::Untouched => "untouched",
            State::Tried => "tried",
            State::Solved => "solved",
        }
    }

    pub fn named(name: &str) -> Option<State> {
        State::ALL.into_iter().find(|state| state.name() == name)
    }
}

impl Bookmark {
    /// Much quicker than the whole progress.
    pub fn load(root: &Path, warn: &dyn Fn(&Message)) -> Bookmark {
        record::load::<Summary>(root, warn).bookmark
    }
}

impl Progress {
    /// What the summary knows and the journal does not becomes entries, saved with the next change.
    pub fn load(root: &Path, warn: &dyn Fn(&Message)) -> Progress {
        let Summary { bookmark, problems } = record::load(root, warn);
        let (entries, faults) = journal::read(root);
        let mut progress =
            Progress { bookmark, saved: entries.len(), entries, faults, problems: BTreeMap::new() };
        for entry in &progress.entries {
            progress.problems.entry(entry.problem.clone()).or_default().add(&entry.event);
        }
        let then = clock::saved(&root.join(record::id::<Summary>())).unwrap_or_else(clock::now);
        for (name, ProblemProgress { state, hints_seen }) in problems {
            if hints_seen > 0 && !progress.knows(&name) {
                progress.add_at(then, &name, Event::Hints(hints_seen));
            }
            if state > progress.of(&name).state {
                progress.add_at(then, &name, Event::Carried(state));
            }
        }
        progress
    }

    pub fn update(
        root: &Path,
        warn: &dyn Fn(&Message),
        change: impl FnOnce(&mut Progress),
    ) -> Progress {
        // What is wrong with the summary shows when it is read, and again when it is written.
        let has_warned = Cell::new(false);
        let warn_once = |warning: &Message| {
            if !has_warned.replace(true) {
                warn(warning);
            }
        };
        let _turn = files::lock(&root.join(".spar/progress.lock"));
        let mut progress = Progress::load(root, &warn_once);
        change(&mut progress);
        let unsaved = &progress.entries[progress.saved..];
        if !unsaved.is_empty()
            && let Err(error) = journal::append(root, unsaved)
        {
            warn(&say!("record.cannot-save", id = journal::FOLDER, error));
        }
        record::update(root, &warn_once, |summary: &mut Summary| {
            summary.bookmark.clone_from(&progress.bookmark);
            summary.problems.clone_from(&progress.problems);
        });
        progress
    }

    pub fn of(&self, problem: &str) -> ProblemProgress {
        self.problems.get(&fold(problem)).copied().unwrap_or_default()
    }

    /// Whether the learner has done anything about it, if only to read a hint.
    pub fn knows(&self, problem: &str) -> bool {
        self.problems.contains_key(&fold(problem))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.problems.keys().map(String::as_str)
    }

    pub fn turn_to(&mut self, problem: &str, file: &str) {
        self.bookmark =
            Bookmark { current: Some(problem.to_owned()), last_file: Some(file.to_owned()) };
    }

    pub fn add(&mut self, problem: &str, event: Event) {
        self.add_at(clock::now(), problem, event);
    }

    fn add_at(&mut self, at: Moment, problem: &str, event: Event) {
        let order = self.entries.last().map_or(0, |last| last.order + 1).max(at.seconds * 1000);
        self.problems.entry(fold(problem)).or_default().add(&event);
        self.entries.push(Entry { at, order, problem: fold(problem), event });
    }

    /// Each comes with its problem's name. To judge the same code again is no new attempt.
    pub fn add_attempts(&mut self, attempts: &[(String, Attempt)]) {
        let key = |it: &Attempt| (it.file.clone(), it.code.clone(), it.verdict.name(), it.solves);
        let files: HashSet<&str> = attempts.iter().map(|(_, it)| it.file.as_str()).collect();
        let known = self.attempts().filter(|(_, it)| files.contains(&*it.file));
        let known: HashSet<_> = known.map(|(_, it)| key(it)).collect();
        for (problem, attempt) in attempts.iter().filter(|(_, it)| !known.contains(&key(it))) {
            let hints = self.of(problem).hints_seen;
            self.add(problem, Event::Attempt(Attempt { hints, ..attempt.clone() }));
        }
        if let [(problem, first), rest @ ..] = attempts
            && rest.iter().all(|(other, _)| other == problem)
            && self.bookmark.last_file.as_deref().is_none_or(|last| !files.contains(last))
        {
            self.turn_to(problem, &first.file);
        }
    }

    pub fn attempts(&self) -> impl Iterator<Item = (&Entry, &Attempt)> {
        self.entries.iter().filter_map(|entry| match &entry.event {
            Event::Attempt(attempt) => Some((entry, attempt)),
            _ => None,
        })
    }
}

impl ProblemProgress {
    fn add(&mut self, event: &Event) {
        match event {
            Event::Attempt(Attempt { solves: true, .. }) | Event::Done => {
                self.state = State::Solved
            }
            Event::Attempt(_) => self.state = self.state.max(State::Tried),
            Event::Carried(state) => self.state = self.state.max(*state),
            Event::Hints(seen) => self.hints_seen = *seen,
            Event::Review(_) => self.hints_seen = 0,
            Event::Answer | Event::Mock => {}
        }
    }
}

impl Record for Summary {
    const NAME: &'static str = "progress";

    fn read(value: &Value) -> Option<Summary> {
        let Value::Record(problems) = value.get("problems") else { return None };
        let standing = |(name, fields): &(String, Value)| {
            let state = State::named(fields.get("state").as_text()?)?;
            let hints_seen = fields.get("hints_seen").as_int()?.try_into().ok()?;
            Some((name.clone(), ProblemProgress { state, hints_seen }))
        };
        let text = |key| value.get(key).as_text().map(str::to_owned);
        Some(Summary {
            bookmark: Bookmark { last_file: text("last_file"), current: text("current") },
            problems: problems.iter().map(standing).collect::<Option<_>>()?,
        })
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        let problems = self.problems.iter().map(|(name, ProblemProgress { state, hints_seen })| {
            let fields = [("state", state.name().into()), ("hints_seen", (*hints_seen).into())];
            (name.as_str(), Value::record(fields))
        });
        vec![
            ("current", self.bookmark.current.clone().into()),
            ("last_file", self.bookmark.last_file.clone().into()),
            ("problems", Value::record(problems)),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::State;
    use crate::model::verdict::Verdict;
    use crate::wording::beside_english;

    #[test]
    fn each_verdict_and_state_is_a_term() {
        let terms = Vec::from_iter(beside_english("terms").into_iter().map(|(english, _)| english));
        let states = State::ALL.map(|state| state.name());
        for name in Verdict::NAMES.map(|(_, name)| name).into_iter().chain(states) {
            assert!(terms.contains(&name), "{name}");
        }
    }
}
