//! Gives the commands their `--help` from the catalogue, and translates what clap says itself.
//!
//! The command `list` has the table `[help-list]`, with `about`, `examples`, perhaps `details`,
//! and an entry under each argument's id. An argument without one takes that of `[help]`.

use crate::model::message::Message;
use crate::model::solution::Language;
use crate::model::sorting::Sorting;
use crate::wording::{self, Pattern, Worded};
use clap::{Arg, ArgAction, Command};
use std::cmp::Reverse;

const ROOT: &str = "help";

pub fn describe(spar: Command) -> Command {
    described(spar, ROOT)
}

fn described(command: Command, table: &str) -> Command {
    let own = |key: &str| entry(table, key);
    // `Languages` reads this, before clap does.
    let lang = Arg::new("lang").long("lang").alias("language").value_name("LANGUAGE");
    let examples = own("examples").map(|lines| {
        let lines = Vec::from_iter(lines.lines().map(str::to_owned));
        word!("cli.examples", lines)
    });
    let end = command.get_after_help().map(ToString::to_string).into_iter().chain(examples);
    let end = Vec::from_iter(end).join("\n");
    let command = if end.is_empty() { command } else { command.after_help(end) };
    own("details")
        .into_iter()
        .fold(command, Command::long_about)
        .about(own("about").unwrap_or_default())
        .arg(lang.action(ArgAction::Append).display_order(99))
        .mut_args(|argument| {
            let id = argument.get_id().to_string();
            own(&id).or_else(|| entry(ROOT, &id)).into_iter().fold(argument, Arg::help)
        })
        .mut_subcommands(|inner| {
            let table = format!("{table}-{}", inner.get_name());
            described(inner, &table)
        })
}

fn entry(table: &str, key: &str) -> Option<String> {
    let languages = Vec::from_iter(Language::all().map(|language| language.key));
    let message = Message::new(&format!("{table}.{key}"))
        .with("languages", &languages)
        .with("locales", &wording::languages());
    wording::has_words(&message).then(|| message.worded())
}

/// clap has no catalogue. An entry of `[clap]` with holes is a whole line of its help or its
/// complaint, and any other is a part of one.
pub fn translate(text: &str) -> String {
    let mut entries = wording::beside_english("clap");
    entries.order_by_key(|(english, _)| Reverse(Pattern::new(english).weight()));
    let (lines, parts): (Vec<_>, Vec<_>) = entries.into_iter().partition(|it| it.0.contains('{'));
    let translate = |line: &str| {
        let (indent, line) = line.split_at(line.len() - line.trim_start().len());
        let whole = lines.iter().find_map(|(english, spoken)| {
            Some(Pattern::new(spoken).fill(&Pattern::new(english).read(line)?))
        });
        let line = whole.unwrap_or(line.to_owned());
        let line = parts.iter().fold(line, |line, (english, spoken)| line.replace(english, spoken));
        format!("{indent}{line}\n")
    };
    text.lines().map(translate).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::definition;

    fn assert_described(command: &Command, table: &str) {
        let ids = Vec::from_iter(command.get_arguments().map(|it| it.get_id().as_str()));
        assert!(entry(table, "about").is_some(), "[{table}] lacks `about`");
        for argument in command.get_arguments().filter(|it| !it.is_hide_set()) {
            assert!(argument.get_help().is_some(), "[{table}] lacks `{}`", argument.get_id());
        }
        for key in wording::keys(table).filter(|_| table != ROOT) {
            let is_used = ids.contains(&key) || ["about", "details", "examples"].contains(&key);
            assert!(is_used, "[{table}] has `{key}`, which is no argument");
        }
        for inner in command.get_subcommands() {
            assert_described(inner, &format!("{table}-{}", inner.get_name()));
        }
    }

    #[test]
    fn every_command_is_well_formed_and_described_and_has_an_example() {
        definition().debug_assert();
        assert_described(&definition(), ROOT);
        for command in definition().get_subcommands_mut() {
            let help = command.render_help().to_string();
            assert!(help.contains("Examples:"), "{help}");
        }
    }
}
