//! Anyone's solutions: LeetHub's and BaekjoonHub's folders, leetgo's, or files named by number or slug.

use super::files::{self, below, head, inside, is_source, name};
use super::{Contents, Entry, Kind, Statement};
use crate::model::message::Message;
use crate::model::naming::{Naming, link_in};
use crate::model::problem::About;
use crate::model::sorting::Sorting;
use crate::model::topics;
use std::path::{Path, PathBuf};

pub const KIND: Kind = Kind { name: "solutions", places, entry, contents };

const PAGES: [&str; 3] = ["README.md", "readme.md", "question.md"];
/// A file with such a name is told by its folder.
const PLAIN_STEMS: [&str; 4] = ["solution", "main", "answer", "mine"];
/// A link further down is to another problem.
const OPENING_BYTES: u64 = 700;

fn stem(path: &Path) -> &str {
    if path.is_dir() { name(path) } else { name(path).rsplit_once('.').map_or("", |it| it.0) }
}

/// The page that a tool wrote beside the solutions, with its opening.
fn page(folder: &Path) -> Option<(PathBuf, String)> {
    let pages =
        PAGES.iter().map(|it| folder.join(it)).map(|it| (it.clone(), head(&it, OPENING_BYTES)));
    pages.into_iter().find(|(_, opening)| link_in(opening).is_some())
}

/// The problem of the page in this folder, unless it links to several.
pub fn link_beside(folder: &Path) -> Option<Naming> {
    let (_, opening) = page(folder)?;
    let (_, id) = link_in(&opening)?;
    let others = opening.rsplit_once(id).and_then(|(_, rest)| link_in(rest));
    others.is_none().then(|| Naming::of_problem(&about(&opening), []))
}

fn places(library: &Path) -> Vec<PathBuf> {
    let place = |file: PathBuf| {
        let folder = file.parent().filter(|folder| *folder != library);
        // A topic's folder may have a page too, whose first link is to any of its problems.
        let is_its_own = |folder: &&Path| {
            let is_numbered = name(folder).starts_with(|first: char| first.is_ascii_digit());
            let has_title = name(folder).contains(|it: char| it.is_alphabetic() || !it.is_ascii());
            let is_plain = PLAIN_STEMS.iter().any(|it| stem(&file).to_lowercase().starts_with(it));
            is_plain
                || page(folder).is_some()
                    && (is_numbered && has_title || stem(&file) == name(folder))
        };
        match folder.filter(is_its_own) {
            Some(folder) => Some(folder.to_owned()),
            None => is_source(&file).then_some(file),
        }
    };
    let mut places = Vec::from_iter(below(library).filter(|it| !it.is_symlink()).filter_map(place));
    places.order();
    places.dedup();
    places
}

fn solutions(place: &Path) -> Vec<PathBuf> {
    let files = if place.is_dir() { inside(place) } else { vec![place.to_owned()] };
    let is_solution = |path: &PathBuf| {
        is_source(path)
            && !path.is_symlink()
            && !stem(path).starts_with('_')
            && !stem(path).ends_with("_test")
    };
    files.into_iter().filter(is_solution).collect()
}

fn between<'t>(text: &'t str, start: &str, end: &str) -> Option<&'t str> {
    Some(text.split_once(start)?.1.split_once(end)?.0.trim())
}

/// From LeetHub's `<h2><a ..>1. Title</a></h2><h3>Easy</h3>`, or BaekjoonHub's `# [Gold I] Title - 1016`.
fn about(opening: &str) -> About {
    let Some((site, id)) = link_in(opening) else { return About::default() };
    let linked = between(opening, "\">", "</a>").or(between(opening, "# [", "]("));
    let linked = linked
        .and_then(|heading| heading.split_once(". "))
        .filter(|it| it.0.parse::<u64>().is_ok());
    let headed = between(opening, "] ", &format!(" - {id}"));
    let level = between(opening, "<h3>", "</h3>").or(headed.and(between(opening, "# [", "]")));
    About {
        title: linked.map(|(_, title)| title).or(headed).map(str::to_owned),
        source: Some(match site {
            "leetcode" => format!("https://leetcode.com/problems/{id}/"),
            "boj" => format!("https://www.acmicpc.net/problem/{id}"),
            _ => format!("https://school.programmers.co.kr/learn/courses/30/lessons/{id}"),
        }),
        // The number in LeetHub's heading need not be the site's.
        number: id.parse().ok().filter(|_| site != "leetcode"),
        difficulty: level.map(str::to_lowercase),
        tags: topics::in_head(opening),
        ..About::default()
    }
}

fn entry(library: &Path, place: &Path) -> Option<Entry> {
    let (page, solutions) = (page(place), solutions(place));
    let comment = || Some(head(solutions.first()?, OPENING_BYTES));
    let opening = page.as_ref().map(|(_, opening)| opening.clone()).or_else(comment)?;
    if let Some((site, id)) = link_in(&opening) {
        let about = about(&opening);
        let has_tests = page.is_some() && site != "boj" && !solutions.is_empty();
        return Some(Entry {
            is_problem: page.is_some(),
            has_tests,
            ..Entry::new(site, id, &about)
        });
    }
    let above =
        Vec::from_iter(place.strip_prefix(library).ok()?.iter().filter_map(|it| it.to_str()));
    let (naming, title) = (Naming::of_name(stem(place), &above), stem(place).to_owned());
    Some(Entry { key: title.clone(), naming, title, ..Entry::default() })
}

fn contents(_: &Path, place: &Path) -> Result<Contents, Message> {
    let mut contents = Contents { solutions: solutions(place), ..Contents::default() };
    if let Some((path, opening)) = page(place) {
        let text = files::read(&path)?;
        // leetgo writes its page before anything is submitted.
        contents.was_accepted = name(&path) != "question.md";
        let after = |mark: &str| text.split_once(mark).map_or(&*text, |it| it.1).to_owned();
        contents.statements.push(match link_in(&opening) {
            Some(("leetcode", _)) => Statement::Question(after("</h3>")),
            Some(("boj", _)) => Statement::Prose(after("### 문제 설명")),
            _ => Statement::Page(path),
        });
        contents.about = about(&opening);
    }
    Ok(contents)
}
