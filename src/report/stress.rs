//! The result of `spar stress`, for the terminal and as JSON.

use super::doubt::{self, CommandLine};
use super::screen::{Ink, Screen};
use super::text::{grouped, name};
use super::{json, terminal};
use crate::model::message::Message;
use crate::model::result::StressRun;
use crate::model::value::Value;
use crate::model::verdict::{Status, Verdict};
use crate::wording::Worded;

pub fn record(run: &StressRun) -> Value {
    let result = &run.result;
    let failure = result.problem.as_ref().zip(result.failures.first());
    Value::record([
        ("type", "stress".into()),
        ("id", result.id.as_str().into()),
        ("seed", run.seed.into()),
        ("rounds", run.rounds.into()),
        ("checked", run.checked.into()),
        ("seconds", (run.time.as_millis() as f64 / 1000.0).into()),
        (
            "failure",
            failure.map(|(problem, failure)| json::failure(&problem.shape, failure)).into(),
        ),
        ("doubts", json::doubts(result)),
        ("verdict", result.verdict.name().into()),
        ("message", result.message.as_ref().map(Message::worded).into()),
    ])
}

/// `replay` holds the arguments that find the same failure again.
pub fn render(run: &StressRun, replay: &[&str], command: CommandLine, screen: Screen) -> String {
    let (result, id) = (&run.result, name(&run.result.id));
    let seconds = format!("{:.1}", run.time.as_secs_f64());
    let effort = word!("stress.effort", rounds = run.rounds, seconds, seed = run.seed);
    if let Some(sheet) = doubt::question(result, &[replay, &["--save"]].concat(), command, screen) {
        return format!(
            "{} {id}  {effort}\n{}",
            screen.paint(Ink::Warning, &word!("label.doubt")),
            sheet.text
        );
    }
    if result.verdict == Verdict::Accepted {
        let (files, checked) = (name(&run.against.join(", ")), grouped(run.checked));
        let (ink, answers) = match run.checked {
            _ if run.against.is_empty() => (Ink::Warning, say!("stress.no-answers")),
            0 => (Ink::Warning, say!("stress.never-differed", files)),
            some if some < run.rounds => (Ink::Good, say!("stress.some-matched", checked, files)),
            _ => (Ink::Good, say!("stress.all-matched", checked, files)),
        };
        let answers = answers.worded();
        return format!(
            "{} {id}  {effort}; {answers}\n",
            screen.paint(ink, &word!("stress.no-failure"))
        );
    }
    let ink = if result.status() == Status::Failed { Ink::Bad } else { Ink::Warning };
    let mut details = terminal::details(result, screen);
    if result.failures.is_empty() {
        return format!("{} {id}\n{}", screen.paint(ink, &result.verdict.worded()), details.text);
    }
    details.row(&word!("sheet.replay"), [name(&command(replay))]);
    format!("{} {id}  {effort}\n{}", screen.paint(ink, &result.verdict.worded()), details.text)
}
