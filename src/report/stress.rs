//! The result of `spar stress`, for the terminal and as JSON.

use super::screen::{Ink, Screen};
use super::text::{grouped, name};
use super::{json, terminal};
use crate::model::ruling::StressRun;
use crate::model::value::Value;
use crate::model::verdict::{Status, Verdict};

pub fn record(run: &StressRun) -> Value {
    let ruling = &run.ruling;
    let failure = ruling.problem.as_ref().zip(ruling.failures.first());
    Value::record([
        ("type", "stress".into()),
        ("id", ruling.id.as_str().into()),
        ("seed", run.seed.into()),
        ("rounds", run.rounds.into()),
        ("checked", run.checked.into()),
        ("seconds", (run.time.as_millis() as f64 / 1000.0).into()),
        (
            "failure",
            failure.map(|(problem, failure)| json::failure(&problem.shape, failure)).into(),
        ),
        ("verdict", ruling.verdict.name().into()),
        ("message", ruling.message.as_deref().into()),
    ])
}

/// `replay` is the command that finds the same failure again.
pub fn render(run: &StressRun, replay: &str, screen: Screen) -> String {
    let (ruling, id) = (&run.ruling, name(&run.ruling.id));
    let effort = format!(
        "{} rounds in {:.1} s, seed {}",
        grouped(run.rounds),
        run.time.as_secs_f64(),
        run.seed
    );
    if ruling.verdict == Verdict::Accepted {
        let (ink, answers) = match &run.against[..] {
            [] => (
                Ink::Warning,
                "no other file gives answers, so only crashes and limits were judged".to_owned(),
            ),
            ids if run.checked == 0 => (
                Ink::Warning,
                format!("it never differed from {}, which is no proof", name(&ids.join(", "))),
            ),
            ids => {
                let rest =
                    if run.checked < run.rounds { ", which gave the rest no answer" } else { "" };
                (
                    Ink::Good,
                    format!("{} matched {}{rest}", grouped(run.checked), name(&ids.join(", "))),
                )
            }
        };
        return format!("{} {id}  {effort}; {answers}\n", screen.paint(ink, "no failure"));
    }
    let ink = if ruling.status() == Status::Failed { Ink::Bad } else { Ink::Warning };
    let mut details = terminal::details(ruling, screen);
    if ruling.failures.is_empty() {
        return format!("{} {id}\n{}", screen.paint(ink, ruling.verdict.name()), details.text);
    }
    details.row("replay", [name(replay)]);
    format!("{} {id}  {effort}\n{}", screen.paint(ink, ruling.verdict.name()), details.text)
}
