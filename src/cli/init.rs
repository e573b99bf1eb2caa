//! `spar init`: a workspace with the course.

use super::{CommandResult, Context, Error, Exit, editor, examples, output};
use crate::course::install::{self, Changes};
use crate::report::statement::steps;
use crate::report::text::{count, name, shell_word};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use std::path::PathBuf;

const MOST_LISTED: usize = 10;

pub fn command() -> Command {
    Command::new("init")
        .about("Make a workspace with the course, or bring one up to date")
        .args([
            Arg::new("folder")
                .value_name("DIR")
                .required(true)
                .value_parser(value_parser!(PathBuf))
                .help("Where; it is made if need be"),
            Arg::new("restore")
                .long("restore")
                .action(ArgAction::SetTrue)
                .help("Bring back the course's files that you deleted"),
        ])
        .after_help(examples(&[
            ("spar init practice", "a new workspace"),
            ("spar init .", "after an upgrade: add the new problems, and keep what you changed"),
        ]))
}

pub fn run(arguments: &ArgMatches, context: &Context) -> CommandResult {
    let folder = arguments.get_one::<PathBuf>("folder").expect("clap requires it");
    let root = std::path::absolute(folder)
        .map_err(|error| Error::Usage(say!("init.bad-folder", error)))?;
    let shown = folder.to_string_lossy();
    if root.is_file() {
        return Err(Error::Usage(say!("init.is-a-file", shown)));
    }
    let course = install::course().map_err(Error::Failed)?;
    let warn = |warning: &_| context.warn(warning);
    let changes = install::install(&root, &course, arguments.get_flag("restore"), &warn)
        .map_err(|cause| Error::Failed(say!("init.failed", cause)))?;
    editor::refresh(&root, context);
    let is_here = std::env::current_dir().is_ok_and(|here| here == root);
    output::print(&summary(&changes, &name(if is_here { "this folder" } else { &shown })));
    let rows = [
        (format!("cd {}", shell_word(&shown)), ""),
        (context.command_line(&[]), "see where you stand, and what to do next"),
    ];
    output::print(&format!("\n{}", steps(&rows[usize::from(is_here)..], context.screen)));
    Ok(Exit::Success)
}

fn summary(changes: &Changes, folder: &str) -> String {
    let problems = changes.added.iter().filter(|id| id.ends_with("/problem.toml")).count();
    let mut text =
        match (problems, changes.added.len() + changes.updated.len() + changes.removed.len()) {
            (_, 0) => format!("The course in {folder} is up to date.\n"),
            (0, files) => format!("Brought {} up to date in {folder}.\n", count(files, "file")),
            _ => format!("Added {} to {folder}.\n", count(problems, "problem")),
        };
    for (ids, title) in [
        (&changes.updated, "Updated:"),
        (&changes.kept, "Kept as you changed them:"),
        (&changes.missing, "Left deleted (--restore brings them back):"),
    ] {
        if !ids.is_empty() {
            text += &format!("{title}\n");
        }
        text.extend(ids.iter().take(MOST_LISTED).map(|id| format!("  {}\n", name(id))));
        if ids.len() > MOST_LISTED {
            text += &format!("  and {} more\n", ids.len() - MOST_LISTED);
        }
    }
    text
}
