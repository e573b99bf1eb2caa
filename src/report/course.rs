//! The list of problems, and a solution's place among the variants.

use super::amounts;
use super::screen::{Ink, Screen};
use super::text::{fit, name, pad, pad_left, widest, width};
use crate::course::Lesson;
use crate::course::progress::State;
use crate::model::result::SolutionResult;
use crate::model::sorting::Sorting;
use crate::model::value::Value;
use crate::wording::{phrase, term};
use std::time::Duration;

/// Times closer than this, or than a quarter of the faster one, are noise.
const SAME_TIME: Duration = Duration::from_micros(20);

/// `lessons` are in the course's order.
pub fn list(lessons: &[&Lesson], language: Option<&str>, screen: Screen) -> String {
    let slug = |lesson: &Lesson| name(&lesson.folder.name);
    let level = |lesson: &Lesson| {
        name(&phrase(&lesson.folder.id, lesson.about.difficulty.as_deref().unwrap_or_default()))
    };
    let number = |lesson: &Lesson| lesson.about.number.map(|n| n.to_string()).unwrap_or_default();
    let levels = widest(lessons.iter().map(|it| level(it)));
    let numbers = widest(lessons.iter().map(|it| number(it)));
    let topics = lessons.chunk_by(|a, b| a.topic() == b.topic()).map(|group| {
        let solved = group.iter().filter(|lesson| lesson.state == State::Solved).count();
        let topic = phrase(&group[0].folder.id, group[0].topic());
        let mut text = score(&topic, solved, group.len(), screen);
        let slugs = widest(group.iter().map(|it| slug(it))).min(screen.width / 3);
        for lesson in group {
            let start = format!(
                "  {}  {}  {}  {}",
                state(lesson.state, screen),
                pad(&level(lesson), levels),
                pad_left(&screen.paint(Ink::Dim, &number(lesson)), numbers),
                pad(&slug(lesson), slugs),
            );
            let title = match screen.width.saturating_sub(width(&start) + 3) {
                0..8 => String::new(),
                room => screen.paint(Ink::Dim, &fit(&name(&lesson.title(language)), room)),
            };
            text += format!("{start}  {title}").trim_end();
            text.push('\n');
        }
        text
    });
    topics.collect::<Vec<_>>().join("\n")
}

/// The line above a group of problems.
pub fn score(heading: &str, solved: usize, all: usize, screen: Screen) -> String {
    let score = screen.paint(Ink::Dim, &word!("list.score", solved, all));
    format!("{}  {score}\n", screen.paint(Ink::Bold, &name(heading)))
}

/// As wide as the widest.
pub fn state(state: State, screen: Screen) -> String {
    let ink = match state {
        State::Solved => Ink::Good,
        State::Tried => Ink::Warning,
        State::Untouched => Ink::Dim,
    };
    pad(&screen.paint(ink, &term(state.name())), widest(State::ALL.map(|it| term(it.name()))))
}

pub fn record(lesson: &Lesson, language: Option<&str>) -> Value {
    Value::record([
        ("type", "problem".into()),
        ("problem", lesson.folder.name.as_str().into()),
        ("title", lesson.title(language).into()),
        ("number", lesson.about.number.into()),
        ("topic", lesson.topic().into()),
        ("difficulty", lesson.about.difficulty.clone().into()),
        ("tags", Value::list(lesson.about.tags.clone())),
        ("state", lesson.state.name().into()),
    ])
}

/// An accepted solution beside the accepted variants in its language, fastest first.
pub fn standing(own: &SolutionResult, variants: &[SolutionResult], screen: Screen) -> String {
    let time = |result: &SolutionResult| result.time.unwrap_or_default();
    let beats =
        |a: &SolutionResult, b: &SolutionResult| time(a) + SAME_TIME.max(time(a) / 4) < time(b);
    let faster = variants.iter().filter(|variant| beats(variant, own)).count();
    let slower = variants.iter().filter(|variant| beats(own, variant)).count();
    let level = variants.len() - faster - slower;
    let places = [
        (slower > 0).then(|| say!("standing.faster", count = slower)),
        (level > 0).then(|| say!("standing.level", count = level)),
        (faster > 0).then(|| say!("standing.slower", count = faster)),
    ];
    let places = Vec::from_iter(places.into_iter().flatten());
    let mut text = word!("standing.among", count = variants.len(), places) + "\n";
    let mut results: Vec<&SolutionResult> = variants.iter().chain([own]).collect();
    results.order_by_key(|result| time(result));
    for result in results {
        let file = name(result.id.rsplit('/').next().unwrap_or_default());
        let (ink, file) = if result.id == own.id {
            (Ink::Good, word!("standing.yours", file))
        } else {
            (Ink::Plain, file)
        };
        let line = format!("{}  {file}", pad_left(&amounts::duration(time(result)), 10));
        text += &(screen.paint(ink, &line) + "\n");
    }
    text
}
