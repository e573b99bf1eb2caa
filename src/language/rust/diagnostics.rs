//! Turns rustc's JSON into a message about the learner's file alone.

use super::wrapper::{GLUE, ROOT};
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
    pub fn read(stderr: &str, source: &Source) -> Result<Errors, String> {
        let (mut errors, mut unplaced) = (Errors::default(), Vec::new());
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
                    rendered: text("rendered"),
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

    pub fn explain(&self, source: &Source, mismatch: &str) -> String {
        if self.own.is_empty() {
            let about_nodes =
                self.in_glue.iter().find(|error| error.contains("field") && error.contains("Node"));
            return match about_nodes {
                Some(error) => format!(
                    "{}: the file's own node type differs from the judge's ({error}); remove it, and spar supplies one",
                    source.id
                ),
                None => mismatch.to_owned(),
            };
        }
        let mut parts: Vec<String> =
            self.own.iter().filter_map(|error| error.foreign_import(source)).collect();
        parts.dedup();
        // Whatever else is wrong may follow from those imports.
        if parts.is_empty() {
            parts.extend(
                self.own
                    .iter()
                    .take(SHOWN)
                    .map(|error| clip(&without_generated_code(&error.rendered), 4000)),
            );
            if self.own.len() > SHOWN {
                parts.push(format!("and {} more after these", self.own.len() - SHOWN));
            }
        }
        parts.join("\n\n")
    }
}

impl Diagnostic {
    /// Advice for a line that reaches into the repository that the file came from.
    fn foreign_import(&self, source: &Source) -> Option<String> {
        let number = self
            .line
            .filter(|_| matches!(self.code.as_deref(), Some("E0432" | "E0433" | "E0583")))?;
        let line = source.text.lines().nth(number.checked_sub(1)?)?.trim();
        let statement = line.trim_start_matches("pub ");
        ["use crate::", "use super::", "mod "].iter().any(|start| statement.starts_with(start)).then(|| {
            format!(
                "{}:{number}: `{line}` names code that is not in this file or beside it\n\
                 Remove line {number}: spar supplies Solution, ListNode and TreeNode. Paste anything else into \
                 the file, or save it beside the file as `_name.rs` and write `mod _name;`.",
                source.id
            )
        })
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
    file.contains(GLUE) || file.contains(ROOT)
}

fn blames_the_source(message: &str) -> bool {
    ["too big for the", "reached the recursion limit", "overflow"]
        .iter()
        .any(|phrase| message.contains(phrase))
}

fn machine_failure(output: &str) -> String {
    let advice = if output.contains("No space left") || output.contains("not enough space") {
        "the disk is full; free some space"
    } else if !output.contains("linker `") || !output.contains("not found") {
        "rustc failed for a reason outside this file"
    } else if cfg!(windows) {
        "rustc has no linker; install the Visual Studio C++ Build Tools"
    } else if cfg!(target_os = "macos") {
        "rustc has no linker; run `xcode-select --install`"
    } else {
        "rustc has no linker; install a C compiler, such as with `sudo apt install build-essential`"
    };
    format!("{advice}\n{}", clip(output.trim(), 1500))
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
