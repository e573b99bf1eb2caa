//! `spar check`: is a problem itself sound?

use super::progress::Spinner;
use super::{CommandResult, Context, Error, Exit, format_option, text_of, texts_of};
use crate::catalog::{Catalog, Folder};
use crate::judge::{Judge, Options};
use crate::model::audit::Audit;
use crate::model::names::fold;
use crate::model::result::Event;
use crate::model::solution::Role;
use crate::model::sorting::Sorting;
use crate::report::{audit, json};
use crate::wording::translations;
use clap::{Arg, ArgMatches, Command};

pub fn command() -> Command {
    Command::new("check")
        .arg(Arg::new("filter").value_name("FILTER").num_args(0..))
        .arg(format_option(&["text", "json"]))
}

pub fn run(arguments: &ArgMatches, context: &Context) -> CommandResult {
    let filters = texts_of(arguments, "filter");
    let catalog = context.catalog_for_filters(&filters)?;
    let matches = |id: &str| {
        filters.is_empty() || filters.iter().any(|filter| fold(id).contains(&fold(filter)))
    };
    let strays: Vec<_> = catalog
        .strays
        .iter()
        .filter(|stray| stray.role != Role::Learner && matches(&stray.id))
        .collect();
    let folders = select(&catalog, &filters)
        .or_else(|error| if strays.is_empty() { Err(error) } else { Ok(Vec::new()) })?;
    let (judge, is_json) = (
        Judge::new(&catalog, Options { is_brief: true, ..Options::default() }),
        text_of(arguments, "format") == Some("json"),
    );
    let progress = Spinner::start(context, &word!("doing.checking"));
    let (mut checked, mut unsound) = (0, 0);
    let mut show = |audit: Audit| {
        (checked, unsound) = (checked + 1, unsound + usize::from(!audit.faults.is_empty()));
        progress.print(&if is_json {
            json::line(&audit::record(&audit))
        } else {
            audit::render(&audit, context.screen)
        });
    };
    for stray in strays {
        show(Audit {
            problem: stray.problem_name.clone(),
            faults: vec![stray.fault.clone().into()],
            ..Audit::default()
        });
    }
    for (index, folder) in folders.iter().enumerate() {
        progress.set(&word!(
            "doing.checking-one",
            done = index,
            all = folders.len(),
            problem = folder.name
        ));
        // This reads each of its words files, and a broken one is warned of.
        translations(&folder.id, &folder.name);
        let folder = catalog.lent_to(folder);
        let shipped = folder.files.iter().filter(|file| file.role != Role::Learner);
        let mut results = Vec::new();
        judge.run(&shipped.map(|file| file.id.as_str()).collect::<Vec<_>>(), &mut |event| {
            if let Event::Finished(result) = event {
                results.push(*result);
            }
        });
        results.order_by(|a, b| a.id.cmp(&b.id));
        show(judge.audit(folder, &results));
    }
    if !is_json {
        progress.print(&format!("\n{}\n", word!("check.summary", checked, unsound)));
    }
    Ok(Exit::failure_if(unsound > 0))
}

fn select<'a>(catalog: &'a Catalog, filters: &[&str]) -> Result<Vec<&'a Folder>, Error> {
    let mut chosen: Vec<&Folder> = catalog.folders.iter().filter(|_| filters.is_empty()).collect();
    for filter in filters {
        let mut matching: Vec<_> = catalog
            .folders
            .iter()
            .filter(|folder| fold(&format!("{}/", folder.id)).contains(&fold(filter)))
            .collect();
        if matching.is_empty() {
            matching.push(catalog.find(filter).map_err(Error::Usage)?);
        }
        chosen.extend(matching);
    }
    chosen.iter().try_for_each(|folder| folder.unsealed().map(drop)).map_err(Error::Failed)?;
    chosen.order_by_key(|folder| &folder.id);
    chosen.dedup_by_key(|folder| &folder.id);
    Ok(chosen)
}
