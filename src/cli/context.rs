//! What every command is given: the global options, resolved.

use super::languages::Languages;
use super::{Error, arrivals, filter, mock, output, text_of};
use crate::catalog::{self, Catalog, Settings};
use crate::model::message::Message;
use crate::report::screen::{Ink, Screen};
use crate::report::text::{safe_lines, shell_word};
use crate::sys;
use crate::wording::Worded;
use clap::ArgMatches;
use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

pub struct Context {
    /// The value of `--dir`.
    pub dir: Option<PathBuf>,
    pub settings: Settings,
    pub languages: Languages,
    /// For stdout.
    pub screen: Screen,
    pub stderr: Screen,
}

impl Context {
    pub fn new(arguments: &ArgMatches, settings: Settings, languages: Languages) -> Context {
        let color = arguments.get_one::<String>("color").map_or("auto", String::as_str);
        Context {
            dir: arguments.get_one::<PathBuf>("dir").cloned(),
            settings,
            languages,
            screen: screen(color, io::stdout().is_terminal()),
            stderr: screen(color, io::stderr().is_terminal()),
        }
    }

    /// Lists the workspace, and prints its warnings.
    pub fn catalog(&self) -> Result<Catalog, Error> {
        self.catalog_with(|_| Vec::new())
    }

    /// The same, with the problem that the arguments name, if a library has it.
    pub fn catalog_for(&self, arguments: &ArgMatches) -> Result<Catalog, Error> {
        self.catalog_with(|_| Vec::from_iter(text_of(arguments, "problem")))
    }

    /// The same for the filters that match no file.
    pub fn catalog_for_filters(&self, filters: &[&str]) -> Result<Catalog, Error> {
        self.catalog_with(|catalog| {
            let ids = catalog.ids();
            filters
                .iter()
                .copied()
                .filter(|it| filter::matching(&ids, it, false).is_empty())
                .collect()
        })
    }

    fn catalog_with<'n>(&self, names: impl Fn(&Catalog) -> Vec<&'n str>) -> Result<Catalog, Error> {
        let root = catalog::find_workspace(self.dir.as_deref()).map_err(Error::Usage)?;
        let catalog = Catalog::discover(&root);
        let names = if catalog.libraries().0.is_empty() { Vec::new() } else { names(&catalog) };
        let catalog = mock::sealed(arrivals::complete(catalog, &names, self)?, self);
        catalog.warnings.iter().for_each(|warning| self.warn(warning));
        Ok(catalog)
    }

    /// The command that runs spar with these `words`, the way that the user started this one.
    pub fn command_line(&self, words: &[&str]) -> String {
        let through_cargo = env::var("CARGO_PKG_NAME").is_ok_and(|package| package == "spar");
        let mut line = String::from(if through_cargo { "cargo spar" } else { "spar" });
        let dir = self.dir.as_ref().map(|dir| dir.to_string_lossy());
        for word in words.iter().copied().chain(dir.iter().flat_map(|dir| ["--dir", dir])) {
            line.push(' ');
            line.push_str(&shell_word(word));
        }
        line
    }

    /// A command that the learner may type next, with what it does.
    pub fn step(&self, words: &[&str], purpose: Message) -> (String, String) {
        (self.command_line(words), purpose.worded())
    }

    /// Writes to stderr, and makes `message` safe.
    pub fn warn(&self, message: &Message) {
        self.complain(Ink::Warning, &word!("label.warning"), message);
    }

    /// Writes to stderr, and makes `message` safe.
    pub fn error(&self, message: &Message) {
        self.complain(Ink::Bad, &word!("label.error"), message);
    }

    fn complain(&self, ink: Ink, label: &str, message: &Message) {
        let label = self.stderr.paint(ink, label);
        output::print_to_stderr(&format!("{label} {}\n", safe_lines(&message.worded())));
    }
}

fn screen(choice: &str, is_terminal: bool) -> Screen {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let obeys_codes = is_terminal && sys::enable_ansi();
    let color = match choice {
        "always" => true,
        "never" => false,
        _ => obeys_codes && !is_set("NO_COLOR") && env::var("TERM").as_deref() != Ok("dumb"),
    };
    let width = is_terminal.then(sys::terminal_width).flatten();
    Screen { color, width: width.unwrap_or(Screen::PLAIN.width) }
}
