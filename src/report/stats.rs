//! Topics, recurring mistakes and the calendar, which together fit one screen.

use super::screen::{Ink, Screen};
use super::text::{fit, name, pad, table, widest, width};
use crate::coach::stats::{Mistake, Recurring, STRONG, Topic};
use crate::model::calendar::Day;
use crate::model::message::Message;
use crate::model::solution::Role;
use crate::model::value::Value;
use crate::wording::{Worded, phrase};
use std::collections::BTreeMap;

const SHOWN_TOPICS: usize = 6;
const SHOWN_MISTAKES: usize = 3;
const MOST_WEEKS: usize = 26;
/// For a day with so many problems, the last for any more.
const SHADES: [&str; 4] = ["·", "░", "▒", "█"];

/// With the command `for_all`, the topics between the weak ones and the strongest are left out.
pub fn topics(topics: &[Topic], for_all: Option<&str>, screen: Screen) -> String {
    let row = |topic: &Topic| {
        let ink = match topic.strength() {
            ..50 => Ink::Bad,
            50..STRONG => Ink::Warning,
            _ => Ink::Good,
        };
        let (clean, known) = topic.first_tries();
        vec![
            fit(&name(&phrase(&topic.lessons[0].folder.id, topic.name)), 30),
            screen.paint(ink, &"█".repeat(topic.strength() as usize / 10)),
            format!("{}/{}", topic.solved(), topic.lessons.len()),
            (clean * 100).checked_div(known).map_or("-".to_owned(), |share| format!("{share}%")),
            topic.hints().to_string(),
        ]
    };
    let titles = word!("stats.columns");
    let titles = Vec::from_iter(titles.split('|').map(|title| screen.paint(Ink::Bold, title)));
    let mut rows = Vec::from_iter([titles].into_iter().chain(topics.iter().map(row)));
    let Some(command) = for_all.filter(|_| topics.len() > SHOWN_TOPICS + 1) else {
        return table(&rows, &[2, 3, 4]);
    };
    let count = rows.drain(SHOWN_TOPICS..topics.len()).len();
    let text = table(&rows, &[2, 3, 4]);
    let (weak, strongest) = text.trim_end().rsplit_once('\n').unwrap_or_default();
    let gap = screen.paint(Ink::Dim, &word!("stats.more", count, command));
    format!("{weak}\n{gap}\n{strongest}\n")
}

pub fn mistakes(mistakes: &[Recurring], shows_all: bool, screen: Screen) -> String {
    let line = |it: &Recurring| {
        let mut problems = Vec::from_iter(it.lessons.iter().map(|it| it.folder.name.as_str()));
        problems.dedup();
        let line = word!("stats.mistake", times = it.lessons.len(), what = advice(it), problems);
        let most = if shows_all { usize::MAX } else { screen.width.saturating_sub(3) };
        format!("  {}\n", fit(&name(&line), most))
    };
    let shown = mistakes.iter().take(if shows_all { usize::MAX } else { SHOWN_MISTAKES });
    match shown.map(line).collect::<String>() {
        lines if lines.is_empty() => lines,
        lines => format!("\n{}\n{lines}", screen.paint(Ink::Bold, &word!("stats.mistakes"))),
    }
}

fn advice(Recurring { mistake, lessons }: &Recurring) -> String {
    let folder = lessons[0].folder;
    let words = match mistake {
        Mistake::Pitfall(stem) => {
            let mut files = folder.files.iter();
            let file = files.find(|file| file.role == Role::Pitfall && file.stem() == *stem);
            file.and_then(|file| file.load().ok()?.tags.hint).map(|hint| phrase(&folder.id, &hint))
        }
        Mistake::Crash(kind) => Some(Message::new(&format!("crash.{kind}")))
            .filter(crate::wording::has_words)
            .map(|it| it.worded()),
        Mistake::Verdict(verdict) => Some(verdict.worded()),
    };
    words.unwrap_or_else(|| mistake.name().to_owned())
}

/// A column for each week, up to this one, and a shade for the problems of each day.
pub fn calendar(work: &[(Day, String)], today: Day, screen: Screen) -> String {
    let mut problems: BTreeMap<Day, Vec<&str>> = BTreeMap::new();
    for (day, problem) in work {
        let known = problems.entry(today.min(*day)).or_default();
        known.extend((!known.contains(&problem.as_str())).then_some(problem.as_str()));
    }
    let (weekdays, months) = (word!("stats.weekdays"), word!("stats.months"));
    let margin = widest(weekdays.split(' ')) + 1;
    let weeks = MOST_WEEKS.min(screen.width.saturating_sub(margin + 4) / 2) as i64;
    let mondays =
        Vec::from_iter((0..weeks).rev().map(|back| today + (-today.weekday() - 7 * back)));
    let mut top = String::new();
    for (column, monday) in mondays.iter().enumerate() {
        let (_, month, day) = monday.parts();
        if day <= 7 && width(&top) < margin + 2 * column {
            top = pad(&top, margin + 2 * column)
                + months.split(' ').nth(month as usize - 1).unwrap_or("");
        }
    }
    let row = |(weekday, label): (i64, &str)| {
        let days = mondays.iter().map(|monday| *monday + weekday).filter(|day| *day <= today);
        let cell = |day| match problems.get(&day).map_or(0, Vec::len) {
            0 => screen.paint(Ink::Dim, SHADES[0]),
            count => screen.paint(Ink::Good, SHADES[count.min(SHADES.len() - 1)]),
        };
        let cells = Vec::from_iter(days.map(cell)).join(" ");
        format!("{}{cells}\n", pad(&screen.paint(Ink::Dim, label), margin))
    };
    screen.paint(Ink::Dim, &top)
        + "\n"
        + &(0..).zip(weekdays.split(' ')).map(row).collect::<String>()
}

pub fn record(topic: &Topic) -> Value {
    let (clean, known) = topic.first_tries();
    let mistake = |it: &Recurring| {
        Value::record([("mistake", it.mistake.name().into()), ("times", it.lessons.len().into())])
    };
    let rate = if known > 0 { Value::Float(clean as f64 / known as f64) } else { Value::Null };
    Value::record([
        ("type", "topic".into()),
        ("topic", topic.name.into()),
        ("solved", topic.solved().into()),
        ("problems", topic.lessons.len().into()),
        ("strength", Value::Int(topic.strength().into())),
        ("first_try_rate", rate),
        ("hints", topic.hints().into()),
        ("mistakes", Value::list(topic.mistakes.iter().map(mistake))),
    ])
}
