//! The problems that are due again.

use super::screen::{Ink, Screen};
use super::text::{fit, name, table};
use crate::coach::history::Round;
use crate::coach::schedule::Review;
use crate::model::message::Message;
use crate::model::value::Value;
use crate::wording::Worded;

const SHOWN: usize = 12;

/// It names no topic, since to recall that is part of the review.
pub fn list(due: &[&Review], screen: Screen) -> String {
    let row = |review: &&Review| {
        let dim = |text: &str| screen.paint(Ink::Dim, text);
        let problem =
            fit(&name(&review.lesson.folder.name), screen.width.saturating_sub(50).max(20));
        vec![format!("  {}", review.due), problem, dim(&last_time(review.last).worded())]
    };
    let more = due.len().saturating_sub(SHOWN);
    let more = (more > 0).then(|| format!("  {}\n", word!("review.more", count = more)));
    table(&Vec::from_iter(due.iter().take(SHOWN).map(row)), &[]) + &more.unwrap_or_default()
}

fn last_time(round: &Round) -> Message {
    match (round.hints, round.misses.len()) {
        _ if round.saw_answer => say!("review.saw-answer"),
        (hints @ 1.., _) => say!("review.with-hints", hints),
        (_, misses @ 1..) => say!("review.after-misses", misses),
        _ if round.is_carried => say!("review.carried"),
        _ => say!("review.clean"),
    }
}

pub fn record(review: &Review) -> Value {
    Value::record([
        ("type", "due".into()),
        ("problem", review.lesson.folder.name.as_str().into()),
        ("due", review.due.to_string().into()),
        ("passed", review.last.passed_on.map(|day| day.to_string()).into()),
        ("quality", Value::Int(review.last.quality().into())),
    ])
}
