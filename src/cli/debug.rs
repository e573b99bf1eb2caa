//! `spar debug`: one case of one file under a debugger.

use super::{CommandResult, Context, Error, Exit, filter, output, text_of};
use crate::catalog::{Catalog, Folder, SolutionFile};
use crate::judge::{Judge, Options, Suite};
use crate::language::Debuggee;
use crate::model::arguments::read_input;
use crate::model::message::Message;
use crate::model::shape::{Input, Shape};
use crate::model::value::{Value, clip};
use crate::report::text::{name, safe, shell_word};
use crate::run::protocol::{pack_input, unpack_answer, unpack_input};
use crate::sys::interactive;
use crate::wording::Worded;
use clap::{Arg, ArgMatches, Command};
use std::path::{MAIN_SEPARATOR, Path};

pub fn command() -> Command {
    Command::new("debug").args([
        Arg::new("file").value_name("FILE").required(true),
        Arg::new("case").long("case").value_name("NAME"),
        Arg::new("input")
            .long("input")
            .value_name("TEXT")
            .allow_hyphen_values(true)
            .conflicts_with("case"),
    ])
}

pub fn run(arguments: &ArgMatches, context: &Context) -> CommandResult {
    let catalog = context.catalog()?;
    let (folder, file) = one_file(&catalog, text_of(arguments, "file").unwrap_or_default())?;
    let judge = Judge::new(&catalog, Options::default());
    let suite = judge.suite_even_if_sealed(folder)?;
    let shape = &suite.open.problem.shape;
    let (label, input, expected) = match text_of(arguments, "input") {
        Some(text) => {
            let input = read_input(shape, text)
                .map_err(|cause| Error::Usage(say!("cli.bad-input", cause)))?;
            (say!("debug.your-input"), input, None)
        }
        None => case(&suite, file, text_of(arguments, "case").unwrap_or("#1"))?,
    };
    let source = file.load().map_err(|(_, fault)| fault)?.source;
    let debuggee =
        judge.toolchains.debug(&suite.open.problem, source, &pack_input(shape, &input))?;
    let id = name(&file.id);
    output::tell(&match expected.map(|value| safe(&clip(&value.to_string(), 200))) {
        Some(expected) => say!("debug.expecting", id, label, expected),
        None => say!("debug.on", id, label),
    });
    if *shape != Shape::Program {
        output::tell(&say!("debug.legend"));
    }
    match debuggee {
        Debuggee::Native { program, stdin, entry_lines, debuggers } => {
            output::print(&instructions(
                file.name(),
                &program,
                stdin.as_deref(),
                &entry_lines,
                debuggers,
            ));
            Ok(Exit::Success)
        }
        Debuggee::Interpreted { launch, keys } => {
            output::line(&format!("{}\n", keys.worded()));
            let succeeded = interactive::run(&mut launch.command());
            Ok(Exit::failure_if(
                !succeeded
                    .map_err(|error| Error::Failed(say!("cli.cannot-start-debugger", error)))?,
            ))
        }
    }
}

/// Among several matches, a single file of the learner's own is the one meant.
fn one_file<'a>(
    catalog: &'a Catalog,
    filter: &str,
) -> Result<(&'a Folder, &'a SolutionFile), Error> {
    let all = filter::select(catalog, &[filter])?;
    let own: Vec<&str> = all
        .iter()
        .copied()
        .filter(|id| catalog.file(id).is_some_and(|(_, file)| file.is_own()))
        .collect();
    let ids = if own.is_empty() { all } else { own };
    if let [id] = ids[..] {
        let stray = catalog.strays.iter().find(|stray| stray.id == id);
        let cause = || {
            stray.map_or_else(|| say!("cli.no-solution", id), |stray| stray.fault.clone().into())
        };
        return catalog.file(id).ok_or_else(|| Error::Failed(cause()));
    }
    let shown = ids[..ids.len().min(5)].join(", ");
    Err(Error::Usage(say!("cli.several-files", filter, count = ids.len(), shown)))
}

/// The label, input and answer of the case that `spar run --case` would run.
fn case(
    suite: &Suite,
    file: &SolutionFile,
    name: &str,
) -> Result<(Message, Input, Option<Value>), Error> {
    let extra = suite.open.folder.read_extra_cases(file)?;
    let written = suite.written(extra.as_ref())?;
    let case = suite
        .find_case(&written.list, name, file)
        .map_err(|refusal| Error::Usage(refusal.message))?;
    let shape = &suite.open.problem.shape;
    let expected =
        case.answers.first().and_then(|answer| unpack_answer(shape, &answer.packed).ok());
    Ok((
        say!("debug.case", case = case.mention(&suite.open.problem)),
        unpack_input(shape, &case.input),
        expected,
    ))
}

fn instructions(
    file: &str,
    program: &Path,
    stdin: Option<&Path>,
    lines: &[usize],
    [gdb, lldb]: [&str; 2],
) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    // A debugger would read a backslash as an escape, and Windows takes either separator.
    let path = |path: &Path| {
        let path = path.strip_prefix(&here).unwrap_or(path).to_string_lossy();
        shell_word(&path.replace(MAIN_SEPARATOR, "/"))
    };
    let program = path(program);
    let redirect =
        |mark: &str| stdin.map(|input| format!(" {mark} {}", path(input))).unwrap_or_default();
    let command = |debugger: &str, flag: &str, stop: &dyn Fn(&usize) -> String, start: String| {
        let steps = lines.iter().map(stop).chain([start]);
        let steps: String = steps.map(|step| format!(" {flag} {}", shell_word(&step))).collect();
        format!("  {debugger}{steps} {program}\n")
    };
    let file = if file.contains(' ') { format!("\"{file}\"") } else { file.to_owned() };
    let gdb = command(
        &format!("{gdb} -q"),
        "-ex",
        &|line| format!("break {file}:{line}"),
        format!("run{}", redirect("<")),
    );
    let lldb = command(
        lldb,
        "-o",
        &|line| format!("breakpoint set -f {file} -l {line}"),
        format!("process launch{}", redirect("-i")),
    );
    let (first, second) = if cfg!(target_os = "linux") { (gdb, lldb) } else { (lldb, gdb) };
    // PowerShell has no `<`, and takes a quoted path for a text.
    let alone = match stdin.map(path) {
        _ if !cfg!(windows) => format!("{program}{}", redirect("<")),
        Some(input) => {
            format!("Start-Process {program} -NoNewWindow -Wait -RedirectStandardInput {input}")
        }
        None => format!("& {program}"),
    };
    format!("\n{}\n", word!("debug.instructions", first, second, command = alone))
}
