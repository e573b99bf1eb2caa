//! The part of `spar list` that shows study plans.

use super::list::{holds, plain};
use super::{CommandResult, Context, Error, Exit, output, text_of, texts_of};
use crate::catalog::Catalog;
use crate::course::Course;
use crate::course::plans::{PLANS, Plan};
use crate::course::progress::State;
use crate::model::names::nearest_hint;
use crate::report::course::score;
use crate::report::text::pad;
use crate::report::text::safe_lines;
use crate::report::{json, plan};
use crate::wording::{Worded, term, translations};
use clap::ArgMatches;

/// By the start of their names, or by a part of their titles in another language.
pub fn named(wanted: &str) -> Vec<&'static Plan> {
    let is_titled = |plan: &Plan| translations("", plan.title()).iter().any(|it| holds(it, wanted));
    let is_meant = |plan: &&Plan| {
        plan.name.starts_with(&plain(wanted)) || !wanted.is_ascii() && is_titled(plan)
    };
    PLANS.iter().filter(is_meant).collect()
}

pub fn asked_for(wanted: &str) -> Result<Vec<&'static Plan>, Error> {
    let hint = nearest_hint(wanted, &PLANS.map(|it| it.name));
    let plans = Some(named(wanted)).filter(|plans| !plans.is_empty());
    plans.ok_or(Error::Usage(say!("plan.no-such", wanted, hint)))
}

/// With no name, each plan gets one line.
pub fn list(
    wanted: &str,
    (catalog, course): (&Catalog, &Course),
    arguments: &ArgMatches,
    context: &Context,
) -> CommandResult {
    let plans = asked_for(wanted)?;
    let is_json = text_of(arguments, "format") == Some("json");
    let states = texts_of(arguments, "state");
    for chosen @ Plan { name, .. } in &plans {
        let mut steps = chosen.steps(catalog, course);
        let (solved, all) = (plan::solved(&steps), steps.len());
        steps.retain(|step| states.is_empty() || states.contains(&step.state.name()));
        if is_json {
            steps.iter().for_each(|step| output::print(&json::line(&plan::record(chosen, step))));
        } else if plans.len() > 1 {
            output::print(&score(
                &format!("{} {}", pad(name, 16), term(chosen.title())),
                solved,
                all,
                context.screen,
            ));
        } else {
            let next = steps.iter().find(|step| step.state != State::Solved).map(|step| match step
                .is_available
            {
                true => say!("plan.next", command = context.command_line(&["show", step.name()])),
                false => say!("plan.next-to-import", link = step.listing.link()),
            });
            let count = steps.iter().filter(|step| !step.is_available).count();
            let command = context.command_line(&["import", "-"]);
            let lacking = (count > 0).then(|| say!("plan.lacking", count, command));
            let end =
                say!("plan.standing", title = term(chosen.title()), solved, all, next, lacking);
            output::line(&format!(
                "{}\n{}",
                plan::list(&steps, context.languages.read.as_deref(), context.screen),
                safe_lines(&end.worded())
            ));
        }
    }
    Ok(Exit::Success)
}
