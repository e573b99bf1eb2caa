//! `spar generator`: a generator to start from, beside the learner's solutions.

use super::{CommandResult, Context, Error, Exit, learner, new, output};
use crate::language::{Duty, tool_starter};
use crate::model::problem::{Problem, WrittenCase};
use crate::model::shape::Shape;
use crate::model::value::{Value, clip};
use crate::report::text::{name, safe};
use crate::wording::{Worded, phrase};
use clap::{ArgMatches, Command};

const EXAMPLE_LINES: usize = 12;

pub fn command() -> Command {
    Command::new("generator").arg(learner::problem_argument())
}

pub fn run(arguments: &ArgMatches, context: &Context) -> CommandResult {
    let catalog = context.catalog()?;
    let folder = learner::problem(arguments, &catalog, context)?;
    if let Some(id) = folder.tool_id("generator") {
        return Err(Error::Usage(say!("generator.exists", id)));
    }
    let snapshot = folder.read()?;
    let language = learner::asked_or_likely_language(&catalog, folder, context)?;
    let code = tool_starter(language, &snapshot.problem, Duty::Generate)
        .ok_or_else(|| Error::Usage(say!("generator.no-starter", language = language.name)))?;
    let guide = guide(&snapshot.problem, &snapshot.cases()?);
    // A backslash would continue a comment, or start an escape, in some languages.
    let comment =
        |line: &str| format!("{} {}", language.syntax.line_comment, safe(line).replace('\\', "＼"));
    let comments: String =
        guide.lines().map(|line| comment(line).trim_end().to_owned() + "\n").collect();
    let id = format!("{}/generator.{}", folder.home(), language.extension());
    new::create(&catalog.root.join(&id), &(comments + &code))
        .map_err(|error| Error::Failed(say!("file.cannot-write", id, error)))?;
    let command = context.command_line(&["run", &folder.home()]);
    output::tell(&say!("generator.written", id = name(&id), command));
    Ok(Exit::Success)
}

/// What to make, with an example and the constraints to keep.
fn guide(problem: &Problem, cases: &[WrittenCase]) -> String {
    let is_program = problem.shape == Shape::Program;
    let text = |value: &Value| match value {
        Value::Text(text) if is_program => text.clone(),
        value => value.to_string(),
    };
    let values: Vec<String> = cases.iter().take(1).flat_map(|case| &case.input).map(text).collect();
    let lines = values.iter().flat_map(|text| text.lines()).take(EXAMPLE_LINES);
    let example = Vec::from_iter(lines.map(|line| clip(line, 90)));
    let constraints =
        Vec::from_iter(problem.constraints.iter().map(|it| phrase(&problem.folder, &it.text)));
    let example = (!example.is_empty()).then(|| say!("generator.guide-example", example));
    let constraints =
        (!constraints.is_empty()).then(|| say!("generator.guide-constraints", constraints));
    say!("generator.guide", example, constraints).worded()
}
