//! Turns rustc's JSON into a message about the learner's file alone.

use super::wrapper::{GLUE, ROOT};
use crate::language::adapting;
use crate::model::message::Message;
use crate::model::notation;
use crate::model::solution::Source;
use crate::model::value::{Value, clip};

const SHOWN: usize = 3;

#[derive(Default)]
pub struct Errors {
    own: Vec<Diagnostic>,
    /// What rustc said about the generated code.
    in_glue: Vec<String>,
}

struct Diagnostic {
    rendered: String,
    code: Option<String>,
    /// The line in the solution's file, if that is where it is.
    line: Option<usize>,
    past_the_end: bool,
}

impl Errors {
    /// An `Err` is a failure that no line of source caused: a missing linker or a full disk.
    pub fn read(stderr: &str, source: &Source) -> Result<Errors, Message> {
        let (mut errors, mut unplaced) = (Errors::default(), Vec::new());
        // On Windows rustc joins the folder that it is told to show with a backslash.
        let folder = source.split_id().0;
        let last_line = source.text.lines().count();
        for line in stderr.lines() {
            let Ok(diagnostic) = notation::parse(line) else {
                unplaced.push(line.to_owned());
                continue;
            };
            let text = |key| diagnostic.get(key).as_text().unwrap_or_default().to_owned();
            if !text("level").starts_with("error") || text("message").starts_with("aborting due to")
            {
                continue;
            }
            let spans = diagnostic.get("spans").items();
            let code = diagnostic.get("code").get("code").as_text().map(str::to_owned);
            let is_primary = |span: &&Value| span.get("is_primary") == &Value::Bool(true);
            let own_line = |span: &Value| {
                origin(span).filter(|(file, _)| *file == source.id).map(|(_, line)| line)
            };
            match spans.iter().find(is_primary) {
                None if code.is_none() && !blames_the_source(&text("message")) => {
                    unplaced.push(text("rendered"))
                }
                Some(span) if origin(span).is_some_and(|(file, _)| is_generated(&file)) => {
                    errors.in_glue.push(text("message"));
                }
                span => errors.own.push(Diagnostic {
                    rendered: text("rendered")
                        .replace(&format!("{folder}\\"), &format!("{folder}/")),
                    line: span.and_then(own_line),
                    past_the_end: code.is_none()
                        && spans.iter().filter_map(own_line).any(|line| line > last_line),
                    code,
                }),
            }
        }
        if errors.own.is_empty() && errors.in_glue.is_empty() {
            Err(machine_failure(&unplaced.join("\n")))
        } else {
            Ok(errors)
        }
    }

    /// Lower is closer to compiling. An error without a code comes from the parser, and hides the rest.
    pub fn severity(&self) -> (bool, usize) {
        (self.own.iter().any(|error| error.code.is_none()), self.own.len())
    }

    pub fn reach_past_the_end(&self) -> bool {
        self.own.iter().any(|error| error.past_the_end)
    }

    pub fn explain(&self, source: &Source, mismatch: &Message) -> Message {
        if self.own.is_empty() {
            let about_nodes =
                self.in_glue.iter().find(|error| error.contains("field") && error.contains("Node"));
            return about_nodes.map_or_else(
                || mismatch.clone(),
                |error| say!("rust.own-node-type", file = source.id, error),
            );
        }
        let mut parts: Vec<Message> =
            self.own.iter().filter_map(|error| error.foreign_import(source)).collect();
        parts.dedup();
        // Whatever else is wrong may follow from those imports.
        if parts.is_empty() {
            let quote = |error: &Diagnostic| {
                Message::quoting(&clip(&without_generated_code(&error.rendered), 4000))
            };
            parts.extend(self.own.iter().take(SHOWN).map(quote));
            parts.extend(
                (self.own.len() > SHOWN)
                    .then(|| say!("language.more-errors", count = self.own.len() - SHOWN)),
            );
        }
        say!("general.paragraphs", parts)
    }
}

impl Diagnostic {
    /// Advice for a line that reaches into the repository that the file came from.
    fn foreign_import(&self, source: &Source) -> Option<Message> {
        let number = self
            .line
            .filter(|_| matches!(self.code.as_deref(), Some("E0432" | "E0433" | "E0583")))?;
        let line = source.text.lines().nth(number.checked_sub(1)?)?.trim();
        let statement = line.trim_start_matches("pub ");
        ["use crate::", "use super::", "mod "]
            .iter()
            .any(|start| statement.starts_with(start))
            .then(|| say!("rust.foreign-import", file = source.id, line = number, code = line))
    }
}

/// The file and line of a span, or of the outermost macro call that it came from.
fn origin(mut span: &Value) -> Option<(String, usize)> {
    while let outer @ Value::Record(_) = span.get("expansion").get("span") {
        span = outer;
        if span.get("file_name").as_text().is_some_and(is_generated) {
            break;
        }
    }
    Some((
        span.get("file_name").as_text()?.replace('\\', "/"),
        span.get("line_start").as_int()? as usize,
    ))
}

fn is_generated(file: &str) -> bool {
    [GLUE, ROOT, adapting::STEM].iter().any(|name| file.contains(name))
}

fn blames_the_source(message: &str) -> bool {
    ["too big for the", "reached the recursion limit", "overflow"]
        .iter()
        .any(|phrase| message.contains(phrase))
}

fn machine_failure(output: &str) -> Message {
    let advice = if output.contains("No space left") || output.contains("not enough space") {
        say!("rust.disk-full")
    } else if !output.contains("linker `") || !output.contains("not found") {
        say!("rust.outside-failure")
    } else if cfg!(windows) {
        say!("rust.no-linker-windows")
    } else if cfg!(target_os = "macos") {
        say!("rust.no-linker-macos")
    } else {
        say!("rust.no-linker")
    };
    say!("general.lines", parts = vec![advice, Message::quoting(&clip(output.trim(), 1500))])
}

/// Drops each note and snippet that shows generated code, and the generated modules' names.
fn without_generated_code(rendered: &str) -> String {
    let mut blocks: Vec<String> = Vec::new();
    for line in rendered.trim_end().lines() {
        let starts_block = ["note", "help"].iter().any(|word| line.starts_with(word))
            || [":::", "= "].iter().any(|mark| line.trim_start().starts_with(mark));
        match blocks.last_mut() {
            Some(block) if !starts_block => *block += &format!("\n{line}"),
            _ => blocks.push(line.to_owned()),
        }
    }
    let is_noise = |block: &str| {
        is_generated(block)
            || block.contains("-Z macro-backtrace")
            || block.contains("crate::spar_")
    };
    let kept: Vec<&str> = blocks
        .iter()
        .enumerate()
        .filter(|(at, block)| *at == 0 || !is_noise(block))
        .map(|(_, block)| &**block)
        .collect();
    kept.join("\n").replace("spar_solution::", "").replace("spar_prelude::", "")
}
