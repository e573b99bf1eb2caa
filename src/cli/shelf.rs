//! The part of `spar list` that searches the libraries.

use super::list::{holds, plain};
use super::{Context, Error, library, texts_of};
use crate::catalog::Catalog;
use crate::catalog::library::Entry;
use crate::model::sorting::Sorting;
use crate::report;
use crate::report::text::{grouped, safe_lines};
use crate::wording::{Worded, originals};
use clap::ArgMatches;
use std::collections::HashSet;

/// More would bury the course.
const SHOWN: usize = 15;

pub struct Shelf {
    pub found: Vec<Entry>,
    /// How many problems there are, where nothing was searched for.
    unsearched: usize,
}

pub fn search(
    catalog: &Catalog,
    arguments: &ArgMatches,
    context: &Context,
) -> Result<Shelf, Error> {
    let [words, topics, tags, levels, states] = ["words", "topic", "tag", "difficulty", "state"]
        .map(|option| Vec::from_iter(texts_of(arguments, option).into_iter().map(plain)));
    // A library's tags are English, so a word also stands for the phrases that it translates.
    let meanings = |word: &String| {
        let english = if word.is_ascii() { Vec::new() } else { originals(|it| holds(it, word)) };
        Vec::from_iter([word.clone()].into_iter().chain(english.into_iter().map(plain)))
    };
    let [topics, tags, levels] =
        [topics, tags, levels].map(|it| Vec::from_iter(it.iter().flat_map(meanings)));
    let (sure, open): (Vec<_>, Vec<_>) = words.iter().map(meanings).partition(|it| it.len() == 1);
    let (all, named) = (&catalog.libraries().0, texts_of(arguments, "library"));
    if let Some(name) = named.iter().find(|name| all.iter().all(|it| it.setting.name != **name)) {
        let names = Vec::from_iter(all.iter().map(|it| it.setting.name.clone()));
        return Err(Error::Usage(say!("library.no-such", name = *name, names)));
    }
    let is_search =
        !named.is_empty() || [&words, &topics, &tags, &levels].iter().any(|it| !it.is_empty());
    // The course says "graphs" where a library says "graph".
    let has_any = |wanted: &[String], values: &[String]| {
        let fits = |word: &String| {
            values.iter().any(|it| plain(it).starts_with(word.trim_end_matches('s')))
        };
        wanted.is_empty() || wanted.iter().any(fits)
    };
    let mut shelf = Shelf { found: Vec::new(), unsearched: 0 };
    let mut seen = HashSet::new();
    for library in all.iter().filter(|it| named.is_empty() || named.contains(&&*it.setting.name)) {
        library::open(library, context).unwrap_or_else(|fault| context.warn(&fault));
        let Ok(index) = library.index() else { continue };
        if !is_search {
            shelf.unsearched += index.count();
        } else if states.is_empty() || states.iter().any(|state| state == "untouched") {
            let firsts = [&topics, &tags, &levels]
                .map(|it| if let [only] = &it[..] { only.trim_end_matches('s') } else { "" });
            let searched = Vec::from_iter(
                sure.concat()
                    .into_iter()
                    .chain(firsts.map(str::to_owned))
                    .filter(|it| !it.is_empty()),
            );
            shelf.found.extend(index.search(&searched).filter(|it| {
                let fits = has_any(&topics, &it.tags) && has_any(&tags, &it.tags);
                let is_meant = |meanings: &Vec<String>| {
                    has_any(meanings, &it.tags) || holds(&it.title, &meanings[0])
                };
                it.is_problem
                    && fits
                    && open.iter().all(is_meant)
                    && has_any(&levels, std::slice::from_ref(&it.difficulty))
                    && seen.insert(it.key.clone())
            }));
        }
    }
    let is_named =
        |entry: &Entry| words.iter().any(|word| entry.key.rsplit('/').next() == Some(word));
    shelf.found.order_by_key(|entry| !is_named(entry));
    Ok(shelf)
}

impl Shelf {
    pub fn render(&self, arguments: &ArgMatches, context: &Context) -> Option<String> {
        let Some(first) = self.found.first() else {
            let command = context.command_line(&["list", "WORD"]);
            let count = grouped(self.unsearched as u64);
            return (self.unsearched > 0)
                .then(|| safe_lines(&say!("library.search", count, command).worded()) + "\n");
        };
        let shown = if arguments.contains_id("library") {
            self.found.len()
        } else {
            self.found.len().min(SHOWN)
        };
        let more = (shown < self.found.len())
            .then(|| say!("library.more", count = self.found.len() - shown));
        let start = say!("library.start", command = context.command_line(&["new", &first.key]));
        let lines = more.into_iter().chain([start]).map(|line| safe_lines(&line.worded()) + "\n");
        Some(
            report::library::problems(&self.found[..shown], context.screen)
                + &String::from_iter(lines),
        )
    }
}
