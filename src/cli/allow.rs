//! `spar allow`: says that the input of a doubt is allowed.

use super::{CommandResult, Context, Error, Exit, filter, judging, keep, output, texts_of};
use crate::judge::{Judge, Options};
use crate::report::text::name;
use crate::wording::Worded;
use clap::{Arg, ArgMatches, Command};

pub fn command() -> Command {
    Command::new("allow").arg(Arg::new("file").value_name("FILE").required(true))
}

pub fn run(arguments: &ArgMatches, context: &Context) -> CommandResult {
    let (catalog, filter) = (context.catalog()?, texts_of(arguments, "file"));
    let ids = filter::select(&catalog, &filter)?;
    let mut doubted = Vec::new();
    judging::in_order(
        &Judge::new(&catalog, Options::default()),
        &ids,
        context,
        &mut |result, _| {
            doubted.extend((!result.doubts.is_empty()).then_some(result));
            String::new()
        },
    );
    let result = match &doubted[..] {
        [result] => result,
        [] => return Err(Error::Failed(say!("doubt.none", filter))),
        several => {
            let ids = Vec::from_iter(several.iter().map(|result| result.id.clone()));
            return Err(Error::Usage(say!("doubt.several", ids)));
        }
    };
    let saved = keep::case(&catalog, result, &result.doubts[0].failure, "allowed by you")?;
    let command = context.command_line(&["run", &result.id]);
    output::line(&name(&say!("doubt.allowed", saved, command).worded()));
    Ok(Exit::Success)
}
