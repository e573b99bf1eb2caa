//! doocs/leetcode: `solution/0100-0199/0127.Title/`, with a `README_EN.md` and its solutions.

use super::files::{self, field, head, inside, is_source};
use super::{Contents, Entry, Kind, Statement};
use crate::model::message::Message;
use crate::model::naming::link_in;
use crate::model::problem::About;
use std::path::{Path, PathBuf};

pub const KIND: Kind = Kind { name: "doocs/leetcode", places, entry, contents };

const README: &str = "README_EN.md";
/// Few statements are longer.
const STATEMENT_BYTES: u64 = 8_000;

fn places(library: &Path) -> Vec<PathBuf> {
    let is_range = |folder: &PathBuf| {
        let ends = files::name(folder).split_once('-');
        ends.is_some_and(|(first, last)| {
            first.parse::<u32>().is_ok() && last.parse::<u32>().is_ok()
        })
    };
    inside(&library.join("solution"))
        .into_iter()
        .filter(is_range)
        .flat_map(|it| inside(&it))
        .collect()
}

fn about(readme: &str) -> Option<About> {
    let heading = readme.lines().find_map(|line| line.strip_prefix("# ["))?;
    let (title, link) = heading.rsplit_once("](")?;
    let (number, title) = title.split_once(". ")?;
    let listed = readme.lines().skip_while(|line| line.trim() != "tags:").skip(1);
    let tags = Vec::from_iter(listed.map_while(|line| line.trim().strip_prefix("- ")));
    Some(About {
        title: Some(title.trim_end_matches([' ', '🔒']).to_owned()),
        source: Some(format!("https://leetcode.com/problems/{}/", link_in(link)?.1)),
        number: Some(number.parse().ok()?),
        difficulty: field(readme, "difficulty").map(str::to_lowercase),
        topic: tags.first().map(|tag| tag.to_lowercase()),
        tags: tags.iter().map(|tag| tag.to_lowercase().replace(' ', "-")).collect(),
        ..About::default()
    })
}

fn solutions(place: &Path) -> Vec<PathBuf> {
    Vec::from_iter(inside(place).into_iter().filter(|path| is_source(path)))
}

fn entry(_: &Path, place: &Path) -> Option<Entry> {
    let readme = head(&place.join(README), STATEMENT_BYTES);
    let about = about(&readme)?;
    // Problems in SQL, pandas, shell or JavaScript alone have one solution that spar could run at most.
    let is_algorithmic = !about.tags.is_empty()
        && !about
            .tags
            .iter()
            .any(|it| ["database", "shell", "concurrency", "interactive"].contains(&&**it));
    let has_tests =
        is_algorithmic && readme.contains("Constraints") && !solutions(place).is_empty();
    Some(Entry { has_tests, ..Entry::new("leetcode", &about.number?.to_string(), &about) })
}

fn contents(_: &Path, place: &Path) -> Result<Contents, Message> {
    let readme = files::read(&place.join(README))?;
    let statement = readme.split_once("<!-- description:start -->");
    let statement = statement.and_then(|(_, rest)| rest.split_once("<!-- description:end -->"));
    let ((statement, _), about) =
        statement.zip(about(&readme)).ok_or(say!("import.no-statement"))?;
    let statements = vec![Statement::Question(statement.to_owned())];
    Ok(Contents { about, statements, solutions: solutions(place), ..Contents::default() })
}
