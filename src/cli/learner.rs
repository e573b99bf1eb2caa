//! What the learner's commands share: their progress, their language and the problem they name.

use super::{Context, Error, text_of};
use crate::catalog::{Catalog, Folder};
use crate::course::Course;
use crate::course::progress::Progress;
use crate::sys::locale;
use clap::{Arg, ArgMatches};

pub fn problem_argument() -> Arg {
    Arg::new("problem")
        .value_name("PROBLEM")
        .help("Its name, number or title, or the start of one [default: the one you are on]")
}

pub fn language_option() -> Arg {
    Arg::new("lang")
        .long("lang")
        .value_name("CODE")
        .help("The language to read in, such as ko or en [default: your locale's]")
}

pub fn language(arguments: &ArgMatches) -> Option<String> {
    text_of(arguments, "lang").map(locale::code).or_else(locale::language)
}

pub fn progress(catalog: &Catalog, context: &Context) -> Progress {
    Progress::load(&catalog.root, &|warning| context.warn(warning))
}

pub fn update(catalog: &Catalog, context: &Context, change: impl Fn(&mut Progress)) -> Progress {
    Progress::update(&catalog.root, &|warning| context.warn(warning), change)
}

/// The problem that the arguments name, else the one last worked on, else the first unsolved.
pub fn problem<'a>(
    arguments: &ArgMatches,
    catalog: &'a Catalog,
    context: &Context,
) -> Result<&'a Folder, Error> {
    if let Some(name) = text_of(arguments, "problem") {
        return catalog.find(name).map_err(Error::Usage);
    }
    let progress = progress(catalog, context);
    (progress.current.as_deref().and_then(|name| catalog.named(name)))
        .or_else(|| Course::of(catalog, &progress).due(None).map(|lesson| lesson.folder))
        .ok_or_else(|| Error::Usage(say!("lookup.no-name")))
}
