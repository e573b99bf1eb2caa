//! The problems of one library, kept as sorted lines so that a search needs no parsing.

use super::{KINDS, Kind, OnProgress};
use crate::model::names::fold;
use crate::model::naming::{Naming, compact};
use crate::model::problem::About;
use crate::model::sorting::Sorting;
use crate::sys::files::{stamp, write_atomically};
use crate::sys::store::Key;
use std::collections::BTreeSet;
use std::path::Path;

/// The term of an entry's first line, which the others repeat under its number and names.
const LISTED: &str = "/";

#[derive(Clone, Debug, Default)]
pub struct Entry {
    /// Such as `leetcode/127`.
    pub key: String,
    pub naming: Naming,
    pub title: String,
    pub difficulty: String,
    pub tags: Vec<String>,
    /// It has a statement or tests, and not only solutions.
    pub is_problem: bool,
    /// It has a solution to give answers, and inputs or constraints to make them from.
    pub has_tests: bool,
    /// From the library's folder.
    pub place: String,
}

pub struct Index {
    pub kind: &'static Kind,
    lines: String,
}

impl Entry {
    pub fn new(site: &str, id: &str, about: &About) -> Entry {
        let key = format!("{site}/{id}");
        let others =
            [id.to_owned(), key.clone()].into_iter().filter(|it| it.parse::<u64>().is_err());
        let naming = Naming::of_problem(about, others);
        Entry {
            naming: Naming { site: naming.site.clone().or(Some(site.to_owned())), ..naming },
            key,
            title: about.title.clone().unwrap_or_default(),
            difficulty: about.difficulty.clone().unwrap_or_default(),
            tags: about.tags.clone(),
            is_problem: true,
            ..Entry::default()
        }
    }

    fn line(&self) -> String {
        let Naming { site, number, names } = &self.naming;
        let searched = fold(&format!(
            "{} {} {} {}",
            self.key,
            self.title,
            self.difficulty,
            self.tags.join(" ")
        ));
        let fields = [
            &searched.replace(' ', "-"),
            &self.key,
            &site.clone().unwrap_or_default(),
            &number.map(|it| it.to_string()).unwrap_or_default(),
            &names.join(","),
            &self.title,
            &self.difficulty,
            &self.tags.join(","),
            &format!("{}{}", u8::from(self.is_problem), u8::from(self.has_tests)),
            &self.place,
        ];
        fields.map(|field| field.replace(['\t', '\n', '\r'], " ")).join("\t")
    }

    fn of_line(line: &str) -> Option<Entry> {
        let fields = Vec::from_iter(line.split('\t'));
        let [_, _, key, site, number, names, title, difficulty, tags, flags, place] = fields[..]
        else {
            return None;
        };
        let list = |text: &str| text.split_terminator(',').map(str::to_owned).collect();
        let site = (!site.is_empty()).then(|| site.to_owned());
        Some(Entry {
            key: key.to_owned(),
            naming: Naming { site, number: number.parse().ok(), names: list(names) },
            title: title.to_owned(),
            difficulty: difficulty.to_owned(),
            tags: list(tags),
            is_problem: flags.starts_with('1'),
            has_tests: flags.ends_with('1'),
            place: place.to_owned(),
        })
    }
}

/// Those that a naming is filed under.
fn terms(naming: &Naming) -> BTreeSet<String> {
    naming.names.iter().cloned().chain(naming.number.map(|it| it.to_string())).collect()
}

impl Index {
    /// `None` where no kind finds a problem in the folder.
    pub fn of(folder: &Path, cache: &Path, on_progress: OnProgress) -> Option<Index> {
        let file =
            cache.join(Key::new("library").with(folder.as_os_str().as_encoded_bytes()).name());
        std::fs::read_to_string(&file).ok().and_then(|it| Index::recall(folder, &it)).or_else(
            || {
                let (index, folders) = Index::read(folder, on_progress)?;
                let state = state(folder, &folders);
                let text = format!("{}\n{state}\n{folders}\n{}", index.kind.name, index.lines);
                // Where the cache cannot be written, the library is read each time.
                let _ = write_atomically(&file, text.as_bytes());
                Some(index)
            },
        )
    }

    fn recall(folder: &Path, text: &str) -> Option<Index> {
        let [name, known, folders, lines] = Vec::from_iter(text.splitn(4, '\n'))[..] else {
            return None;
        };
        let kind = KINDS.into_iter().find(|kind| kind.name == name)?;
        (known == state(folder, folders)).then(|| Index { kind, lines: lines.to_owned() })
    }

    /// With the folders that hold its entries.
    fn read(folder: &Path, on_progress: OnProgress) -> Option<(Index, String)> {
        KINDS.into_iter().find_map(|kind| {
            let (places, mut lines, mut folders) =
                ((kind.places)(folder), Vec::new(), BTreeSet::new());
            for (done, place) in places.iter().enumerate() {
                on_progress(done, places.len());
                let relative = place.strip_prefix(folder).ok().and_then(Path::to_str);
                let Some((entry, relative)) = (kind.entry)(folder, place).zip(relative) else {
                    continue;
                };
                let entry = Entry { place: relative.to_owned(), ..entry };
                let (line, terms) = (entry.line(), terms(&entry.naming));
                lines.push(format!("{LISTED}{:010}\t{line}\n", entry.naming.number.unwrap_or(0)));
                lines.extend(terms.iter().map(|term| format!("{term}\t{line}\n")));
                folders.extend(Path::new(relative).ancestors().skip(1).filter_map(Path::to_str));
            }
            lines.order();
            let folders = Vec::from_iter(folders).join("\t");
            (!lines.is_empty()).then(|| (Index { kind, lines: lines.concat() }, folders))
        })
    }

    /// The entries that share a name or the number.
    pub fn near(&self, naming: &Naming) -> Vec<Entry> {
        let starts = Vec::from_iter(terms(naming).into_iter().map(|term| compact(&term) + "\t"));
        let lines = starts.iter().flat_map(|start| self.starting(start));
        let mut entries = Vec::from_iter(lines.filter_map(Entry::of_line));
        entries.order_by(|a, b| a.place.cmp(&b.place));
        entries.dedup_by(|a, b| a.place == b.place);
        entries
    }

    /// By number, those whose key, title or tags hold each of these folded words.
    pub fn search<'i>(&'i self, words: &'i [String]) -> impl Iterator<Item = Entry> {
        let fits = |line: &&str| {
            let searched = line.split('\t').nth(1).unwrap_or_default();
            words.iter().all(|word| searched.contains(word))
        };
        self.starting(LISTED).filter(fits).filter_map(Entry::of_line)
    }

    pub fn count(&self) -> usize {
        self.starting(LISTED).count()
    }

    fn starting<'i>(&'i self, start: &'i str) -> impl Iterator<Item = &'i str> {
        let bytes = self.lines.as_bytes();
        let line_at =
            |at: usize| bytes[..at].iter().rposition(|it| *it == b'\n').map_or(0, |it| it + 1);
        let (mut low, mut high) = (0, bytes.len());
        while low < high {
            let middle = low.midpoint(high);
            (low, high) = if &bytes[line_at(middle)..] < start.as_bytes() {
                (middle + 1, high)
            } else {
                (low, middle)
            };
        }
        self.lines[line_at(low)..].lines().take_while(move |line| line.starts_with(start))
    }
}

/// It changes when git updates the library, or an entry comes or goes.
fn state(library: &Path, folders: &str) -> String {
    let paths = folders.split('\t').chain([".git/index"]).map(|path| library.join(path));
    let paths = paths.chain(std::env::current_exe().ok());
    paths.fold(Key::new("state"), |key, path| key.with(stamp(&path))).name()
}
