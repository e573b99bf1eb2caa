//! `spar library`: other people's collections, which give problems and hidden tests.

use super::progress::Spinner;
use super::{CommandResult, Context, Error, Exit, format_option, output, text_of};
use crate::catalog::library::{Libraries, Library};
use crate::catalog::{self, LibrarySetting, clones, edit};
use crate::model::message::Message;
use crate::report::text::safe_lines;
use crate::report::{self, json};
use crate::wording::Worded;
use clap::{Arg, ArgMatches, Command};
use std::path::Path;

pub fn command() -> Command {
    let source = Arg::new("source").value_name("FOLDER|GIT-URL").required(true);
    let name = Arg::new("name").value_name("NAME");
    Command::new("library").subcommands([
        Command::new("add").args([source, name.clone().long("name")]),
        Command::new("list").arg(format_option(&["text", "json"])),
        Command::new("remove").arg(name.required(true)),
    ])
}

pub fn run(arguments: &ArgMatches, context: &Context) -> CommandResult {
    let root = catalog::find_workspace(context.dir.as_deref()).map_err(Error::Usage)?;
    match arguments.subcommand() {
        Some(("add", arguments)) => {
            let source = text_of(arguments, "source").unwrap_or_default();
            let name = add(&root, source, text_of(arguments, "name"), context)?;
            let command = context.command_line(&["list", "--library", &name]);
            output::tell(&say!("library.next", command));
        }
        Some(("remove", arguments)) => {
            remove(&root, text_of(arguments, "name").unwrap_or_default())?
        }
        listing => list(
            &root,
            listing.is_some_and(|(_, it)| text_of(it, "format") == Some("json")),
            context,
        ),
    }
    Ok(Exit::Success)
}

/// Gives the library's name. One that is there already is only read again.
pub fn add(
    root: &Path,
    source: &str,
    name: Option<&str>,
    context: &Context,
) -> Result<String, Error> {
    let known = Libraries::of(root).0;
    let wanted = LibrarySetting::of_source(root, source, name).map_err(Error::Usage)?;
    let is_same = |it: &&Library| it.setting.path == wanted.path && it.setting.url == wanted.url;
    let setting = known.iter().find(is_same).map(|it| it.setting.clone());
    let is_new = setting.is_none();
    if is_new && known.iter().any(|it| it.setting.name == wanted.name) {
        return Err(Error::Usage(say!("library.name-taken", name = wanted.name)));
    }
    let library = Library::new(root, setting.unwrap_or(wanted));
    let is_cloned = clones::fetch(root, &library.setting).map_err(Error::Failed)?;
    if let Err(cause) = open(&library, context) {
        is_cloned.then(|| clones::discard(root, &library.setting));
        return Err(Error::Failed(cause));
    }
    if is_new {
        edit::add_library(root, &library.setting).map_err(Error::Failed)?;
    }
    let index = library.index().map_err(Error::Failed)?;
    let (count, tested) = report::library::counts(index);
    let rights = is_new.then(|| say!("library.runs-as-you"));
    let added = say!(
        "library.added",
        name = library.setting.name,
        layout = Message::term(index.kind.name),
        count,
        tested,
        rights
    );
    output::print_to_stderr(&(safe_lines(&added.worded()) + "\n"));
    Ok(library.setting.name)
}

/// Shows how far it is, where that takes a while.
pub fn open(library: &Library, context: &Context) -> Result<(), Message> {
    let label = word!("doing.reading", name = library.setting.name);
    let progress = Spinner::start(context, &label);
    library.open(&|done, all| progress.set_share(&label, done, all)).map(drop)
}

fn list(root: &Path, is_json: bool, context: &Context) {
    let libraries = Libraries::of(root).0;
    libraries.iter().for_each(|library| drop(open(library, context)));
    match &libraries[..] {
        all if is_json => {
            all.iter().for_each(|it| output::print(&json::line(&report::library::record(it))))
        }
        [] => output::line(
            &say!("library.none", command = context.command_line(&["library", "add", "FOLDER"]))
                .worded(),
        ),
        all => output::print(&report::library::table(all)),
    }
}

fn remove(root: &Path, name: &str) -> Result<(), Error> {
    let libraries = Libraries::of(root).0;
    let names = Vec::from_iter(libraries.iter().map(|it| it.setting.name.clone()));
    let at = names.iter().position(|known| known == name);
    let at = at.ok_or_else(|| Error::Usage(say!("library.no-such", name, names)))?;
    edit::remove_library(root, at).map_err(Error::Failed)?;
    let path = &libraries[at].setting.path;
    output::tell(&say!("library.removed", name, path));
    Ok(())
}
