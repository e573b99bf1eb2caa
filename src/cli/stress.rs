//! `spar stress`: random inputs until a failure, then the smallest one.

use super::progress::Spinner;
use super::{CommandResult, Context, Exit, filter, format_option, keep, output, text_of, texts_of};
use crate::catalog::{Folder, SolutionFile};
use crate::judge::{Judge, Options};
use crate::model::refusal::Refusal;
use crate::model::result::{SolutionResult, StressRun};
use crate::model::verdict::{Status, Verdict};
use crate::report::text::name;
use crate::report::{self, json};
use crate::stress::{self, Plan};
use crate::wording::Worded;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use std::time::{Duration, UNIX_EPOCH};

const DEFAULT_TIME: Duration = Duration::from_secs(5);

pub fn command() -> Command {
    let option =
        |name: &'static str, value: &'static str| Arg::new(name).long(name).value_name(value);
    let seconds = |text: &str| {
        let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        time.filter(|time| !time.is_zero()).ok_or_else(|| word!("stress.bad-seconds"))
    };
    Command::new("stress").args([
        Arg::new("filter").value_name("FILTER").num_args(1..).required(true),
        option("seed", "N").value_parser(value_parser!(u64)),
        option("rounds", "N").value_parser(value_parser!(u64).range(1..)),
        option("seconds", "S").value_parser(seconds),
        Arg::new("save").long("save").action(ArgAction::SetTrue),
        format_option(&["text", "json"]),
    ])
}

pub fn run(arguments: &ArgMatches, context: &Context) -> CommandResult {
    let catalog = context.catalog()?;
    let ids = filter::select(&catalog, &texts_of(arguments, "filter"))?;
    let judge = Judge::new(&catalog, Options::default());
    let rounds = arguments.get_one::<u64>("rounds").copied();
    let clock = || u64::from(UNIX_EPOCH.elapsed().unwrap_or_default().subsec_micros());
    let plan = Plan {
        seed: arguments.get_one("seed").copied().unwrap_or_else(clock),
        rounds: rounds.unwrap_or(u64::MAX),
        time: arguments.get_one("seconds").copied().unwrap_or(if rounds.is_some() {
            Duration::MAX
        } else {
            DEFAULT_TIME
        }),
        jobs: judge.options.jobs,
    };
    let (is_json, mut failed) = (text_of(arguments, "format") == Some("json"), false);
    for stray in catalog.strays.iter().filter(|stray| ids.contains(&stray.id.as_str())) {
        context.error(&stray.fault.clone().into());
        failed = true;
    }
    let files = catalog
        .folders
        .iter()
        .flat_map(|folder| folder.files.iter().map(move |file| (folder, file)));
    for (folder, file) in files
        .filter(|(_, file)| ids.contains(&file.id.as_str()))
        .take_while(|_| !output::is_closed())
    {
        let run = stress_file(&judge, folder, file, &plan, context);
        let (seed, rounds) = (run.seed.to_string(), run.rounds.to_string());
        let replay = ["stress", &file.id, "--seed", &seed, "--rounds", &rounds];
        output::print(&if is_json {
            json::line(&report::stress::record(&run))
        } else {
            report::stress::render(
                &run,
                &replay,
                &|words| context.command_line(words),
                context.screen,
            )
        });
        // An `@expect` file that no input happened to break has not failed.
        failed |= run.result.verdict != Verdict::Accepted && run.result.status() == Status::Failed;
        let doubts = run.result.doubts.iter().map(|doubt| &doubt.failure);
        if let Some(failure) = run.result.failures.iter().chain(doubts).next()
            && arguments.get_flag("save")
        {
            let note = keep::case(&catalog, &run.result, failure, &format!("stress, seed {seed}"))?;
            if !is_json {
                output::line(&format!("  {}", name(&note.worded())));
            }
        }
    }
    Ok(Exit::failure_if(failed))
}

fn stress_file(
    judge: &Judge,
    folder: &Folder,
    file: &SolutionFile,
    plan: &Plan,
    context: &Context,
) -> StressRun {
    let progress =
        Spinner::start(context, &word!("doing.stressing", id = file.id, seed = plan.seed));
    let show =
        |rounds: u64| progress.set(&word!("doing.rounds", rounds, seed = plan.seed, id = file.id));
    let run = judge.suite(folder).and_then(|suite| stress::run(&suite, file, plan, &show));
    run.unwrap_or_else(|Refusal { verdict, message }| StressRun {
        seed: plan.seed,
        rounds: 0,
        checked: 0,
        time: Duration::ZERO,
        against: Vec::new(),
        result: SolutionResult::new(&file.id, &folder.name, verdict, Some(message)),
    })
}
