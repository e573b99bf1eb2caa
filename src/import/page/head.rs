//! What stands above a statement: its title, its labels and its limits, among the site's menus.

use crate::html;
use crate::model::problem::About;
use crate::prose::{clean, has, squeeze, unmarked};
use std::time::Duration;

const BAEKJOON: &str = "acmicpc.net/problem/";
/// What the sites write after a title.
const LABELS: &str = "성공|실패|분류|출처|다국어|한국어|영어|스페셜 저지|서브태스크|인터랙티브|언어 제한|\
                      부분 성공|Editorial|/";
const LONGEST_TITLE: usize = 100;

#[derive(Default)]
pub struct Head<'t> {
    pub about: About,
    pub time_limit: Option<Duration>,
    pub memory_megabytes: Option<u64>,
    /// Which of input and output is a file, and the stream that it should be.
    pub file: Option<(&'static str, &'static str)>,
    /// The lines near the title.
    labels: String,
    /// The start of the statement, where it has no heading.
    pub rest: Vec<&'t str>,
}

impl Head<'_> {
    pub fn has_label(&self, label: &str) -> bool {
        self.labels.contains(label)
    }
}

pub fn is_time(line: &str) -> bool {
    let line = plain(line).to_lowercase();
    ["time limit", "시간 제한", "시간 :", "시간:"].iter().any(|start| line.starts_with(start))
}

pub fn read<'t>(source: &str, lines: &[&'t str]) -> Head<'t> {
    let filled: Vec<(usize, String)> = (lines.iter().map(|line| plain(line)).enumerate())
        .filter(|(_, line)| line.contains(char::is_alphanumeric))
        .collect();
    let texts: Vec<&str> = filled.iter().map(|(_, line)| line.as_str()).collect();
    let limits = texts.iter().position(|line| is_time(line));
    let start = limits.unwrap_or(texts.len().min(1));
    let end = start + texts[start..].iter().take_while(|line| is_of_limits(line)).count();
    let stated = texts[start..end].join(" ");
    let above = &texts[..start];
    let mut head = Head {
        time_limit: amount(&stated, &[("초", 1e3), ("sec", 1e3), ("ms", 1.0)])
            .filter(|millis| (1.0..=60_000.0).contains(millis))
            .map(|millis| Duration::from_millis(millis as u64)),
        memory_megabytes: amount(
            &stated,
            &[("MB", 1.0), ("MiB", 1.0), ("mega", 1.0), ("GB", 1024.0)],
        )
        .filter(|megabytes| (1.0..=16_384.0).contains(megabytes))
        .map(|megabytes| megabytes as u64),
        file: [("input", "stdin"), ("output", "stdout")].into_iter().find(|(key, stream)| {
            let named =
                stated.split_once(&format!(" {key}")).map(|it| it.1.trim_start_matches([' ', ':']));
            named.is_some_and(|name| !name.starts_with("standard") && !name.starts_with(stream))
        }),
        labels: above[above.len().saturating_sub(3)..].join(" "),
        rest: lines[filled.get(end).map_or(lines.len(), |line| line.0)..].to_vec(),
        ..Head::default()
    };
    let saved = html::inside(source, |tag| tag.has("id", "problem_title"));
    head.about.title = saved.map(|title| squeeze(&html::text(title))).or_else(|| title(above));
    if limits.is_none() && head.about.title.is_none() {
        head.rest = lines.to_vec();
    }
    if stated.contains("시간 제한") || source.contains(BAEKJOON) {
        let in_menu = above.iter().find_map(|line| line.strip_suffix('번')?.parse().ok());
        let linked = source.split(BAEKJOON).skip(1).find_map(|rest| {
            rest.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
        });
        head.about.number = in_menu.or(linked);
        head.about.source =
            head.about.number.map(|number| format!("https://www.{BAEKJOON}{number}"));
    }
    head
}

fn plain(line: &str) -> String {
    squeeze(&unmarked(&clean(line)).replace(['|', '*'], " "))
}

/// A line that states a limit or a stream, or a row of the table that does.
fn is_of_limits(line: &str) -> bool {
    let starts = "memory limit|메모리|input|output|standard |stdin|stdout|Score|※";
    let is_amount = line.starts_with(|first: char| first.is_ascii_digit())
        && has(line, "초|second|megabytes|MB")
        && !line.ends_with('.');
    is_time(line)
        || is_amount
        || line.ends_with(".txt")
        || starts.split('|').any(|start| line.starts_with(start))
        || line.starts_with("Memory Limit")
}

/// The first number that one of the units follows, times that unit's factor.
fn amount(text: &str, units: &[(&str, f64)]) -> Option<f64> {
    let is_numeral = |letter: char| letter.is_ascii_digit() || letter == '.';
    let mut rest = text;
    loop {
        rest = &rest[rest.find(|letter: char| letter.is_ascii_digit())?..];
        let (number, after) = rest.split_at(rest.find(|it| !is_numeral(it))?);
        if let Some((_, factor)) = units.iter().find(|it| after.trim_start().starts_with(it.0)) {
            return Some(number.parse::<f64>().ok()? * factor);
        }
        rest = after;
    }
}

/// The nearest line above the limits that is numbered like a problem, or else the nearest of all.
fn title(above: &[&str]) -> Option<String> {
    let titles = above.iter().rev().map(|line| without_labels(line)).filter(|line| {
        (1..LONGEST_TITLE).contains(&line.chars().count()) && !line.ends_with(['.', ':'])
    });
    let is_numbered = |line: &&str| {
        let number = line.split_once(". ").or(line.split_once(" - ")).map_or("", |it| it.0);
        (1..=5).contains(&number.len())
            && number.chars().all(|it| it.is_ascii_digit() || it.is_ascii_uppercase())
    };
    titles.clone().find(is_numbered).or(titles.clone().next()).map(str::to_owned)
}

fn without_labels(mut line: &str) -> &str {
    // SWEA's levels are D1 to D8.
    let is_level = |word: &str| matches!(word.as_bytes(), [b'D', b'1'..=b'8']);
    line = line.rsplit_once(' ').filter(|it| is_level(it.1)).map_or(line, |it| it.0);
    while let Some(rest) = LABELS.split('|').rev().find_map(|label| line.strip_suffix(label)) {
        line = rest.trim_end();
    }
    line
}
