//! `spar checker`: a checker to start from, in the problem's folder.

use super::{CommandResult, Context, Error, Exit, learner, new, output};
use crate::catalog::edit;
use crate::language::{Duty, tool_starter};
use crate::model::problem::Compare;
use crate::report::text::name;
use crate::wording::Worded;
use clap::{ArgMatches, Command};

pub fn command() -> Command {
    Command::new("checker").arg(learner::problem_argument())
}

pub fn run(arguments: &ArgMatches, context: &Context) -> CommandResult {
    let catalog = context.catalog()?;
    let folder = learner::problem(arguments, &catalog, context)?;
    if let Some(id) = folder.tool_id("checker") {
        return Err(Error::Usage(say!("checker.exists", id)));
    }
    let problem = folder.read()?.problem;
    let language = learner::asked_or_likely_language(&catalog, folder, context)?;
    let code = tool_starter(language, &problem, Duty::Check)
        .ok_or_else(|| Error::Usage(say!("checker.no-starter", language = language.name)))?;
    if let Compare::AnyCase(_) = problem.compare {
        return Err(Error::Usage(say!("checker.beside-ignore-case", folder = folder.id)));
    }
    let guide = say!("checker.guide").worded();
    let comment = |line| format!("{} {line}\n", language.syntax.line_comment);
    let id = format!("{}/checker.{}", folder.id, language.extension());
    new::create(&catalog.root.join(&id), &(String::from_iter(guide.lines().map(comment)) + &code))
        .map_err(|error| Error::Failed(say!("file.cannot-write", id, error)))?;
    let definition = format!("{}/problem.toml", folder.id);
    edit::replace_text(&catalog.root, &definition, "compare", "checker").map_err(Error::Failed)?;
    let command = context.command_line(&["run", &folder.home()]);
    output::tell(&say!("checker.written", id = name(&id), command));
    Ok(Exit::Success)
}
