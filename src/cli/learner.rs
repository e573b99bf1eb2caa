//! What the learner's commands share: their progress, their language and the problem they name.

use super::{Context, Error, text_of};
use crate::catalog::{Catalog, Folder};
use crate::coach::history::History;
use crate::course::plans::Listing;
use crate::course::progress::{Bookmark, Progress};
use crate::course::{self, Course};
use crate::language::why_unfit;
use crate::model::solution::Language;
use crate::sys::clock;
use clap::{Arg, ArgMatches};
use std::iter::once_with;
use std::path::Path;

pub fn problem_argument() -> Arg {
    Arg::new("problem").value_name("PROBLEM")
}

/// The language that the learner would most likely write this problem in.
pub fn likely_language(catalog: &Catalog, folder: &Folder, context: &Context) -> Language {
    let own = course::latest_file(folder).map(|file| file.language);
    let guesses = own.into_iter().chain(preferred_languages(&catalog.root, context));
    first_suited(guesses.chain(once_with(|| catalog.usual_language())), folder)
}

/// The same for a file that is about to be written, unless `--lang` names one.
pub fn asked_or_likely_language(
    catalog: &Catalog,
    folder: &Folder,
    context: &Context,
) -> Result<Language, Error> {
    let asked = context.languages.for_starter()?;
    Ok(asked.unwrap_or_else(|| likely_language(catalog, folder, context)))
}

/// What `spar new` writes, unless it is told.
pub fn default_language(catalog: &Catalog, folder: &Folder, context: &Context) -> Language {
    let guesses = preferred_languages(&catalog.root, context);
    first_suited(guesses.chain(once_with(Language::first_installed)), folder)
}

fn first_suited(guesses: impl Iterator<Item = Language>, folder: &Folder) -> Language {
    guesses.chain(Language::all()).find(|language| suits(*language, folder)).unwrap_or_default()
}

/// That of `spar.toml`, and then the one last used.
pub fn preferred_languages(root: &Path, context: &Context) -> impl Iterator<Item = Language> {
    let last_file = Bookmark::load(root, &|warning| context.warn(warning)).last_file;
    context.settings.language.into_iter().chain(last_file.as_deref().and_then(Language::of_file))
}

/// A problem that cannot be read rules nothing out.
pub fn suits(language: Language, folder: &Folder) -> bool {
    folder.read().ok().is_none_or(|read| why_unfit(&read.problem, language, "").is_none())
}

pub fn progress(catalog: &Catalog, context: &Context) -> Progress {
    Progress::load(&catalog.root, &|warning| context.warn(warning))
}

/// For the coach's commands, which also warn of damage to the journal.
pub fn history(catalog: &Catalog, context: &Context) -> (Progress, History) {
    let progress = progress(catalog, context);
    progress.faults.iter().for_each(|fault| context.warn(fault));
    let history = History::of(&progress.entries, clock::now().day());
    (progress, history)
}

pub fn update(
    catalog: &Catalog,
    context: &Context,
    change: impl FnOnce(&mut Progress),
) -> Progress {
    Progress::update(&catalog.root, &|warning| context.warn(warning), change)
}

/// The problem that the arguments name, else the one last worked on, else the first unsolved.
pub fn problem<'a>(
    arguments: &ArgMatches,
    catalog: &'a Catalog,
    context: &Context,
) -> Result<&'a Folder, Error> {
    if let Some(name) = text_of(arguments, "problem") {
        let explain = |miss| {
            let Some(listed) = Listing::named(name) else { return miss };
            let command = context.command_line(&["import", "-"]);
            say!("plan.not-here", title = listed.title, link = listed.link(), command)
        };
        return catalog.find(name).map_err(explain).map_err(Error::Usage);
    }
    let progress = progress(catalog, context);
    (progress.bookmark.current.as_deref().and_then(|name| catalog.named(name)))
        .or_else(|| Course::of(catalog, &progress).due(None).map(|lesson| lesson.folder))
        .ok_or_else(|| Error::Usage(say!("lookup.no-name")))
}
