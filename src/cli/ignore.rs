//! `spar ignore`: says that a constraint says nothing about the input.

use super::{CommandResult, Context, Error, Exit, learner, output, text_of};
use crate::catalog::edit;
use crate::constraints::Constraints;
use crate::model::fault::Sentence;
use clap::{Arg, ArgMatches, Command};

pub fn command() -> Command {
    Command::new("ignore").args([
        learner::problem_argument(),
        Arg::new("sentence").value_name("SENTENCE").allow_hyphen_values(true),
    ])
}

pub fn run(arguments: &ArgMatches, context: &Context) -> CommandResult {
    let catalog = context.catalog()?;
    let snapshot = learner::problem(arguments, &catalog, context)?.read()?;
    let (problem, cases) = (&snapshot.problem, snapshot.cases()?);
    let constraints =
        Constraints::of_problem(&problem.shape, &problem.layout, &problem.constraints)?
            .with_examples(cases.iter().map(|case| &case.input));
    let (unread, words) =
        (constraints.unread(), text_of(arguments, "sentence").unwrap_or_default());
    let texts =
        |sentences: &[&Sentence]| Vec::from_iter(sentences.iter().map(|it| it.text.clone()));
    let mut named = unread.clone();
    let is_whole = named.iter().any(|it| it.text == words);
    named.retain(|it| if is_whole { it.text == words } else { it.text.contains(words) });
    named.dedup_by_key(|it| &it.text);
    let text = match named[..] {
        [sentence] => &sentence.text,
        _ if unread.is_empty() => {
            return Err(Error::Failed(say!("doubt.all-read", problem = problem.name)));
        }
        _ => {
            return Err(Error::Usage(say!(
                "doubt.which",
                problem = problem.name,
                unread = texts(&unread)
            )));
        }
    };
    let id = format!("{}/problem.toml", problem.folder);
    edit::add_to_list(&catalog.root, &id, "ignored_constraints", text).map_err(Error::Failed)?;
    output::tell(&say!("doubt.ignored", text, id));
    Ok(Exit::Success)
}
