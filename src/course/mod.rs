//! The problems in the order they are taught, and where the learner stands among them.

pub mod entry;
pub mod install;
mod journal;
pub mod plans;
pub mod progress;
pub mod record;
pub mod saves;
mod shipped;

use crate::catalog::{Catalog, Folder, SolutionFile};
use crate::language::is_untouched;
use crate::model::fault::Fault;
use crate::model::problem::About;
use crate::model::solution::Role;
use crate::model::sorting::Sorting;
use progress::{Progress, State};
use std::collections::HashMap;

pub struct Course<'a> {
    /// Topic by topic.
    pub lessons: Vec<Lesson<'a>>,
    /// Why some problems' descriptions could not be read. They are listed all the same.
    pub faults: Vec<Fault>,
    /// The keys of plans' problems that `spar done` was told of while they were not here.
    done_elsewhere: Vec<String>,
}

pub struct Lesson<'a> {
    pub folder: &'a Folder,
    pub about: About,
    pub state: State,
}

impl<'a> Course<'a> {
    pub fn of(catalog: &'a Catalog, progress: &Progress) -> Course<'a> {
        let mut faults = Vec::new();
        let mut lessons = Vec::new();
        for folder in &catalog.folders {
            let mut about = folder.about().map_err(|fault| faults.push(fault)).unwrap_or_default();
            if folder.is_sealed {
                (about.topic, about.order, about.tags) = Default::default();
            }
            lessons.push(Lesson { folder, about, state: state(folder, progress) });
        }
        let mut starts: HashMap<String, i64> = HashMap::new();
        for lesson in &lessons {
            let start = starts.entry(lesson.topic().to_owned()).or_insert(i64::MAX);
            *start = lesson.order().min(*start);
        }
        lessons.order_by_key(|lesson| {
            let topic = lesson.topic();
            (starts[topic], topic.to_owned(), lesson.order(), lesson.about.number)
        });
        let keys = progress.names().filter(|name| name.contains('/'));
        Course { lessons, faults, done_elsewhere: keys.map(str::to_owned).collect() }
    }

    pub fn count(&self, state: State) -> usize {
        self.lessons.iter().filter(|lesson| lesson.state == state).count()
    }

    /// What to work on: the problem named `current` until it is solved, and then the next.
    pub fn due(&self, current: Option<&str>) -> Option<&Lesson<'a>> {
        self.unsolved_from(self.position(current).unwrap_or(0)).next()
    }

    /// The first unsolved problem after the one named `current`, going round at the end.
    pub fn after(&self, current: Option<&str>) -> Option<&Lesson<'a>> {
        let start = self.position(current).map_or(0, |position| position + 1);
        self.unsolved_from(start).find(|lesson| Some(lesson.folder.name.as_str()) != current)
    }

    fn position(&self, name: Option<&str>) -> Option<usize> {
        self.lessons.iter().position(|lesson| Some(lesson.folder.name.as_str()) == name)
    }

    fn unsolved_from(&self, start: usize) -> impl Iterator<Item = &Lesson<'a>> {
        let (before, from) = self.lessons.split_at(start);
        from.iter().chain(before).filter(|lesson| lesson.state != State::Solved)
    }
}

impl Lesson<'_> {
    pub fn topic(&self) -> &str {
        let fallback = if self.folder.is_imported() { "imported" } else { "other" };
        self.about.topic.as_deref().unwrap_or(fallback)
    }

    /// Its own topic, or else each of those that the site gives it.
    pub fn topics(&self) -> Vec<&str> {
        match self.about.topic.is_some() || self.about.tags.is_empty() {
            true => vec![self.topic()],
            false => self.about.tags.iter().map(String::as_str).collect(),
        }
    }

    /// In `language` where the statement is translated.
    pub fn title(&self, language: Option<&str>) -> String {
        title(self.folder, &self.about, language)
    }

    fn order(&self) -> i64 {
        self.about.order.unwrap_or(i64::MAX)
    }
}

pub fn title(folder: &Folder, about: &About, language: Option<&str>) -> String {
    let translated = language.filter(|code| folder.translations().any(|known| known == *code));
    (translated.and_then(|code| folder.heading(Some(code))))
        .or_else(|| about.title.clone())
        .or_else(|| folder.heading(None))
        .unwrap_or_else(|| folder.name.clone())
}

/// The learner's own file for this problem that was saved last.
pub fn latest_file(folder: &Folder) -> Option<&SolutionFile> {
    let saved = |file: &&SolutionFile| file.path.metadata().and_then(|facts| facts.modified()).ok();
    folder.files.iter().filter(|file| file.is_own()).max_by_key(saved)
}

pub fn variants(folder: &Folder) -> impl Iterator<Item = &SolutionFile> {
    folder.files.iter().filter(|file| file.role == Role::Variant)
}

/// A file with work in it counts as a try even before it is judged.
fn state(folder: &Folder, progress: &Progress) -> State {
    let has_work = |file: &SolutionFile| match (folder.read(), file.load()) {
        (Ok(snapshot), Ok(solution)) => !is_untouched(&snapshot.problem, &solution.source),
        _ => true,
    };
    match progress.of(&folder.name).state {
        State::Untouched if folder.files.iter().any(|file| file.is_own() && has_work(file)) => {
            State::Tried
        }
        state => state,
    }
}
