//! `spar.toml`, at the workspace's root.

use super::clones::CLONES;
use super::document::{self, Entry};
use super::text::{self, MAX_SOURCE_BYTES};
use crate::language::{Profile, Row, Syntax};
use crate::model::fault::Fault;
use crate::model::message::Message;
use crate::model::names::nearest_hint;
use crate::model::solution::Language;
use std::path::{MAIN_SEPARATOR, Path};

pub(super) const FILE: &str = "spar.toml";
const LIBRARY_KEYS: [&str; 3] = ["path", "url", "name"];
const ROW_KEYS: [&str; 5] = ["extensions", "build", "run", "comment", "time_factor"];
/// These name a problem's own files.
const RESERVED_EXTENSIONS: [&str; 6] = ["toml", "md", "txt", "in", "out", "ans"];

#[derive(Default)]
pub struct Settings {
    /// For new starters.
    pub language: Option<Language>,
    /// The language to read in.
    pub locale: Option<String>,
}

#[derive(Clone, Debug)]
pub struct LibrarySetting {
    pub name: String,
    /// From the workspace, unless it is a full one.
    pub path: String,
    /// Where it is cloned from.
    pub url: Option<String>,
}

impl LibrarySetting {
    fn new(path: String, url: Option<String>, name: Option<&str>) -> LibrarySetting {
        LibrarySetting { name: name.unwrap_or(last_part(&path)).to_owned(), path, url }
    }

    /// Of a folder or an address, as the user typed it.
    pub fn of_source(
        root: &Path,
        source: &str,
        name: Option<&str>,
    ) -> Result<LibrarySetting, Message> {
        let is_address =
            source.contains("://") || source.starts_with("git@") || source.ends_with(".git");
        if is_address && !Path::new(source).join("README.md").exists() {
            let folder = name.unwrap_or(last_part(source).trim_end_matches(".git"));
            let folder =
                folder.replace(|letter: char| !letter.is_alphanumeric() && letter != '_', "-");
            return Ok(LibrarySetting::new(
                format!("{CLONES}/{folder}"),
                Some(source.to_owned()),
                name,
            ));
        }
        let folder = Path::new(source).canonicalize().ok().filter(|folder| folder.is_dir());
        let (folder, root) =
            folder.zip(root.canonicalize().ok()).ok_or(say!("library.no-folder", source))?;
        // One beside the workspace can move with it.
        let beside =
            folder.strip_prefix(root.parent().unwrap_or(&root)).map(|it| Path::new("..").join(it));
        let path = match folder.strip_prefix(&root) {
            _ if root.starts_with(&folder) => return Err(say!("library.holds-workspace", source)),
            Ok(inside) => inside.to_owned(),
            Err(_) => beside.ok().filter(|_| Path::new(source).is_relative()).unwrap_or(folder),
        };
        // Windows marks a canonical path as one to take literally, which one with slashes is not.
        let path = path.to_string_lossy().replacen(r"\\?\UNC", r"\", 1).replacen(r"\\?\", "", 1);
        Ok(LibrarySetting::new(path.replace(MAIN_SEPARATOR, "/"), None, name))
    }

    fn read(entry: &Entry) -> Result<LibrarySetting, Fault> {
        let fields = entry.fields(say!("settings.a-library"))?;
        if let Some(Entry { key, .. }) =
            fields.iter().find(|field| !LIBRARY_KEYS.contains(&field.key))
        {
            return Err(entry.fault(say!(
                "toml.unknown-key",
                key = *key,
                hint = nearest_hint(key, &LIBRARY_KEYS)
            )));
        }
        let [path, url, name] = LIBRARY_KEYS
            .map(|key| fields.iter().find(|it| it.key == key).map(Entry::text).transpose());
        let path = path?.ok_or_else(|| entry.fault(say!("settings.no-path")))?;
        Ok(LibrarySetting::new(path.to_owned(), url?.map(str::to_owned), name?))
    }
}

fn last_part(path: &str) -> &str {
    path.trim_end_matches('/').rsplit(['/', ':']).next().unwrap_or(path)
}

/// Hands over the entries `language`, `locale`, `languages` and `library`.
fn read<T: Default>(
    root: &Path,
    take: impl Fn([Option<Entry>; 4]) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let path = root.join(FILE);
    if !path.exists() {
        return Ok(T::default());
    }
    let text = text::read_at_most(&path, MAX_SOURCE_BYTES).map_err(|error| error.fault(FILE))?;
    document::read(FILE, &text, |document, table| {
        take(document.pick(table, &["language", "locale", "languages", "library"])?)
    })
}

fn libraries(entry: Option<Entry>) -> Result<Vec<LibrarySetting>, Fault> {
    let entries = entry.map_or(Ok(Vec::new()), |it| it.items(say!("settings.a-library")))?;
    entries.iter().map(LibrarySetting::read).collect()
}

impl Settings {
    pub fn libraries(root: &Path) -> Result<Vec<LibrarySetting>, Fault> {
        read(root, |[.., library]| libraries(library))
    }

    /// Also adds the file's languages to the table, for as long as spar runs.
    pub fn load(root: &Path) -> Result<Settings, Fault> {
        read(root, |[language, locale, languages, library]| {
            libraries(library)?;
            let mut rows = Vec::new();
            for entry in languages.map_or(Ok(Vec::new()), |it| it.fields(say!("settings.rows")))? {
                rows.push(row(entry, &rows)?);
            }
            Language::declare(rows.leak());
            let keys: Vec<(&str, Language)> =
                Language::all().flat_map(|it| [(it.key, it), (it.extension(), it)]).collect();
            Ok(Settings {
                language: language.map(|entry| entry.choice(&keys)).transpose()?,
                locale: locale.map(|entry| entry.text().map(str::to_owned)).transpose()?,
            })
        })
    }
}

fn row(entry: Entry, earlier: &[Row]) -> Result<Row, Fault> {
    let fields = entry.fields(say!("settings.a-row"))?;
    if let Some(Entry { key, .. }) = fields.iter().find(|field| !ROW_KEYS.contains(&field.key)) {
        return Err(entry.fault(say!(
            "toml.unknown-key",
            key = *key,
            hint = nearest_hint(key, &ROW_KEYS)
        )));
    }
    let replaced = Language::all().find(|language| language.key == entry.key);
    if replaced.is_some_and(Language::has_driver) {
        return Err(entry.fault(say!("settings.has-driver")));
    } else if !is_plain(entry.key) {
        return Err(entry.fault(say!("settings.plain-word", word = entry.key)));
    }
    let [extensions, build, run, comment, time_factor] =
        ROW_KEYS.map(|key| fields.iter().find(|field| field.key == key));
    let missing = |key: &str| entry.fault(say!("settings.missing", key));
    let others =
        Language::all().filter(|it| Some(*it) != replaced).map(|it| it.backend().profile());
    let others: Vec<&Profile> = others.chain(earlier.iter().map(|row| row.profile)).collect();
    let extensions = read_extensions(extensions.ok_or_else(|| missing("extensions"))?, &others)?;
    let run = command(run.ok_or_else(|| missing("run"))?)?;
    let time_factor = match time_factor {
        Some(entry) => Some(entry.integer()?)
            .filter(|it| (1..=100).contains(it))
            .ok_or_else(|| entry.fault(say!("settings.factor")))?,
        None => 1,
    };
    let line_comment = comment.map(Entry::text).transpose()?.filter(|mark| !mark.trim().is_empty());
    let profile = Profile {
        name: replaced.map_or(kept(entry.key), |it| it.name),
        key: kept(entry.key),
        extensions,
        syntax: Syntax { line_comment: line_comment.map_or("//", kept), ..Syntax::PLAIN },
        time_factor,
        ..Profile::PLAIN
    };
    let build = build.map(command).transpose()?.unwrap_or_default();
    Ok(Row { profile: Box::leak(Box::new(profile)), build, run, install: None, starter: "" })
}

fn read_extensions(entry: &Entry, others: &[&Profile]) -> Result<&'static [&'static str], Fault> {
    let read = |word: &&'static str| {
        let extension = word.trim_start_matches('.');
        let is_it = |known: &&str| known.eq_ignore_ascii_case(extension);
        let owner = others.iter().find(|other| other.extensions.iter().any(is_it));
        match owner
            .map(|other| other.name)
            .or(RESERVED_EXTENSIONS.iter().any(is_it).then_some("spar"))
        {
            Some(owner) => Err(entry.fault(say!("settings.taken-extension", extension, owner))),
            None if !is_plain(extension) => {
                Err(entry.fault(say!("settings.plain-word", word = *word)))
            }
            None => Ok(extension),
        }
    };
    Ok(words(entry)?.iter().map(read).collect::<Result<Vec<_>, _>>()?.leak())
}

fn command(entry: &Entry) -> Result<&'static [&'static str], Fault> {
    let words = words(entry)?;
    let names = words.iter().flat_map(|word| {
        word.match_indices('{').filter_map(|(at, _)| word.get(at..=at + word[at..].find('}')?))
    });
    // A shell's `${NAME}`, and code in braces, are no slips.
    let mut names = names.filter(|name| {
        name.trim_matches(['{', '}']).chars().all(|it| it.is_ascii_lowercase()) && name.len() > 2
    });
    match names.find(|name| !Row::PLACEHOLDERS.contains(name)) {
        Some(name) => Err(entry.fault(say!(
            "toml.unknown-value",
            text = name,
            hint = nearest_hint(name, &Row::PLACEHOLDERS)
        ))),
        None => Ok(words),
    }
}

fn words(entry: &Entry) -> Result<&'static [&'static str], Fault> {
    let items = entry.items(say!("settings.words"))?;
    let words = items.iter().map(|item| item.text().map(kept)).collect::<Result<Vec<_>, _>>()?;
    if words.is_empty() { Err(entry.fault(say!("settings.no-words"))) } else { Ok(words.leak()) }
}

fn is_plain(word: &str) -> bool {
    !word.is_empty()
        && word.chars().all(|letter| letter.is_ascii_alphanumeric() || "+-_#".contains(letter))
}

fn kept(text: &str) -> &'static str {
    text.to_owned().leak()
}
