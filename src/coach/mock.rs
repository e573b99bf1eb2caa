//! A mock test: which problems it sets, and how long each took.

use super::attempt;
use crate::catalog::SolutionFile;
use crate::course::progress::Progress;
use crate::course::record::{self, Record};
use crate::model::calendar::Moment;
use crate::model::message::Message;
use crate::model::rng::Rng;
use crate::model::sorting::Sorting;
use crate::model::value::Value;
use crate::sys::clock;
use std::path::Path;

/// The difficulties of a set, which begins gently as real tests do.
const MIX: [&str; 4] = ["easy", "medium", "medium", "hard"];

/// `.spar/mock.json`. It is all that a test needs to go on in another terminal.
#[derive(Clone, Debug, PartialEq)]
pub struct Mock {
    pub started: Moment,
    pub minutes: i64,
    pub problems: Vec<String>,
}

pub struct Candidate {
    /// What a command takes for it.
    pub name: String,
    pub difficulty: String,
    pub topic: String,
    /// It is set only when the others have run out.
    pub is_spare: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Timing {
    pub seconds: i64,
    /// The file was changed after the time was up.
    pub is_late: bool,
}

impl Mock {
    pub fn load(root: &Path, warn: &dyn Fn(&Message)) -> Option<Mock> {
        record::load(root, warn)
    }

    /// `None` ends the test.
    pub fn save(root: &Path, warn: &dyn Fn(&Message), mock: Option<&Mock>) {
        record::update(root, warn, |stored: &mut Option<Mock>| *stored = mock.cloned());
    }

    /// The problem that follows this one, going round at the end.
    pub fn after(&self, problem: Option<&str>) -> Option<&str> {
        let later = self.problems.iter().skip_while(|it| Some(it.as_str()) != problem).skip(1);
        later.chain(&self.problems).map(String::as_str).next()
    }

    pub fn end(&self) -> Moment {
        Moment { seconds: self.started.seconds + self.minutes * 60, ..self.started }
    }

    /// Never more than at the start, whatever is done to the clock.
    pub fn seconds_left(&self, now: Moment) -> i64 {
        self.minutes * 60 - (now.seconds - self.started.seconds).max(0)
    }

    /// For each problem's file. The time until a run or a last save goes to the file that it was of.
    pub fn timings(&self, files: &[Option<&SolutionFile>], progress: &Progress) -> Vec<Timing> {
        let mut timings = vec![Timing::default(); files.len()];
        let (mut marks, length) = (Vec::new(), self.minutes * 60);
        let elapsed = |moment: Moment| moment.seconds - self.started.seconds;
        for (task, file) in files.iter().enumerate().filter_map(|(at, it)| Some((at, (*it)?))) {
            let (code, attempts) = (attempt::code(file), progress.attempts());
            let runs = Vec::from_iter(attempts.filter(|(_, it)| it.file == file.id));
            let first_run = runs.iter().find(|(_, it)| it.code == code).map(|(entry, _)| entry.at);
            let finished = first_run.into_iter().chain(clock::saved(&file.path)).map(elapsed);
            let finished = finished.filter(|seconds| *seconds >= 0).min();
            timings[task].is_late = finished.is_some_and(|seconds| seconds > length);
            let times = runs.iter().map(|(entry, _)| elapsed(entry.at)).chain(finished);
            marks.extend(times.map(|seconds| (seconds.clamp(0, length), task)));
        }
        marks.order();
        let mut since = 0;
        for (until, task) in marks {
            timings[task].seconds += until - std::mem::replace(&mut since, until);
        }
        timings
    }
}

/// Takes out the one that best follows those `chosen`: of the next difficulty, and a new topic.
pub fn draw(pool: &mut Vec<Candidate>, chosen: &[Candidate], rng: &mut Rng) -> Option<Candidate> {
    let misfit = |it: &Candidate| {
        let is_repeat = chosen.iter().any(|other| other.topic == it.topic);
        (it.is_spare, it.difficulty != MIX[chosen.len() % MIX.len()], is_repeat)
    };
    let least = pool.iter().map(misfit).min()?;
    let best = Vec::from_iter((0..pool.len()).filter(|at| misfit(&pool[*at]) == least));
    Some(pool.swap_remove(best[rng.below(best.len())]))
}

impl Record for Option<Mock> {
    const NAME: &'static str = "mock";

    fn read(value: &Value) -> Option<Option<Mock>> {
        let Some(started) = value.get("started").as_text() else { return Some(None) };
        let names = value.get("problems").items().iter().map(|it| it.as_text().map(str::to_owned));
        Some(Some(Mock {
            started: Moment::parse(started)?,
            minutes: u16::try_from(value.get("minutes").as_int()?).ok()?.into(),
            problems: names.collect::<Option<_>>()?,
        }))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        let Some(mock) = self else { return Vec::new() };
        vec![
            ("started", mock.started.to_string().into()),
            ("minutes", Value::Int(mock.minutes.into())),
            ("problems", Value::list(mock.problems.clone())),
        ]
    }
}
