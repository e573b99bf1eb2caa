//! `spar show`: a problem's statement, or on request a variant's code.

use super::new;
use super::{CommandResult, Context, Error, Exit, learner, output, text_of};
use crate::catalog::{Folder, SolutionFile, is_review};
use crate::course;
use crate::course::entry::Event;
use crate::language::comments;
use crate::model::adapter::Adapter;
use crate::model::names::{fold, nearest_hint};
use crate::model::solution::{Language, Solution};
use crate::model::sorting::Sorting;
use crate::report::statement::{Statement, steps};
use crate::report::terminal::heading;
use crate::report::text::{name, safe_lines};
use crate::wording::Worded;
use clap::{Arg, ArgMatches, Command};
use std::io::{self, IsTerminal};

pub fn command() -> Command {
    Command::new("show").args([
        learner::problem_argument(),
        Arg::new("variant")
            .long("variant")
            .value_name("NAME")
            .num_args(0..=1)
            .default_missing_value(""),
    ])
}

pub fn run(arguments: &ArgMatches, context: &Context) -> CommandResult {
    let catalog = context.catalog_for(arguments)?;
    let folder = learner::problem(arguments, &catalog, context)?;
    let written_in = context
        .languages
        .written
        .unwrap_or_else(|| learner::likely_language(&catalog, folder, context));
    if let Some(variant) = text_of(arguments, "variant") {
        let folder = catalog.lent_to(folder.unsealed().map_err(Error::Failed)?);
        show_variants(folder, variant, written_in, context)?;
        learner::update(&catalog, context, |progress| progress.add(&folder.name, Event::Answer));
        return Ok(Exit::Success);
    }
    let language = context.languages.read.as_deref();
    if let (Some(asked), Some(code)) = (context.languages.asked.as_deref(), language)
        && code != "en"
        && !folder.translations().any(|known| known == code)
    {
        context.warn(&say!("cli.no-translation", name = folder.name, code = asked));
    }
    output::print(&statement(folder, written_in, context)?);

    let rows = match course::latest_file(folder) {
        Some(file) if folder.is_sealed => vec![context.step(&["run", &file.id], say!("step.run"))],
        Some(file) => {
            vec![
                context.step(&["run", &file.id], say!("step.run")),
                context.step(&["hint", &folder.name], say!("step.hint")),
            ]
        }
        None => new::ways_to_start(&catalog, folder, written_in, context),
    };
    output::print(&format!("\n{}", steps(&rows, context.screen)));
    Ok(Exit::Success)
}

pub fn statement(
    folder: &Folder,
    written_in: Language,
    context: &Context,
) -> Result<String, Error> {
    let (snapshot, language) = (folder.read()?, context.languages.read.as_deref());
    let cases = snapshot.cases().inspect_err(|fault| context.warn(&fault.clone().into()));
    let lacking = || folder.is_from_library().then(|| say!("library.no-statement").worded());
    let markdown = folder.statement(language)?.or_else(lacking);
    let signature = match folder.starter(written_in)? {
        Some(starter) => written_in.syntax.declarations(&snapshot.problem.shape, &starter),
        None if snapshot.problem.adapters.is_empty() => {
            written_in.backend().signature(&snapshot.problem)
        }
        None => snapshot.problem.adapter(written_in).map(Adapter::starter).unwrap_or_default(),
    };
    let statement = Statement {
        problem: &snapshot.problem,
        title: &course::title(folder, &snapshot.problem.about, language),
        markdown: markdown.as_deref(),
        cases: &cases.unwrap_or_default(),
        signature: &comments(&folder.id, &written_in.syntax, &signature),
        written_in,
        shows_topic: !folder.is_sealed
            && !course::latest_file(folder).is_some_and(|it| is_review(&it.id)),
        screen: context.screen,
    };
    Ok(statement.render())
}

/// The standard solution comes first, in the learner's language.
fn show_variants(
    folder: &Folder,
    wanted: &str,
    written_in: Language,
    context: &Context,
) -> CommandResult {
    let is_wanted = |file: &&SolutionFile| {
        wanted.is_empty() || [file.name(), file.stem()].map(fold).contains(&fold(wanted))
    };
    let files: Vec<&SolutionFile> = course::variants(folder).filter(is_wanted).collect();
    if files.is_empty() {
        let names: Vec<&str> = course::variants(folder).map(SolutionFile::name).collect();
        return Err(Error::Usage(match names.is_empty() {
            true => say!("cli.no-variants", name = folder.name),
            false => say!("cli.no-such-variant", wanted, hint = nearest_hint(wanted, &names)),
        }));
    }
    let loaded = files.into_iter().map(|file| file.load().map_err(|(_, fault)| fault));
    let mut solutions = loaded.collect::<Result<Vec<_>, _>>()?;
    solutions.order_by_key(|it| (!it.tags.standard, it.source.language != written_in));
    // On a terminal, the other languages would scroll the learner's own away.
    let is_own = |it: &Solution| it.source.language == written_in;
    let is_cut = wanted.is_empty() && io::stdout().is_terminal() && solutions.iter().any(is_own);
    let (shown, others): (Vec<_>, Vec<_>) =
        solutions.into_iter().partition(|it| !is_cut || is_own(it));
    for Solution { source, .. } in shown {
        let title = heading(&name(&source.id), context.screen);
        let code = comments(&folder.id, &source.language.syntax, &source.text);
        output::line(&format!("{title}{}\n", safe_lines(&code)));
    }
    let names = Vec::from_iter(others.iter().filter_map(|it| it.source.id.rsplit('/').next()));
    if let Some(first) = names.first() {
        let command = context.command_line(&["show", &folder.name, "--variant", first]);
        output::tell(&say!("show.other-variants", names, command));
    }
    Ok(Exit::Success)
}
