//! Explains a process that ended when it should not have.

use super::Observation;
use crate::model::refusal::Refusal;
use crate::model::solution::Language;
use crate::model::value::clip;
use crate::model::verdict::Verdict;
use crate::sys::child::Ending;
use std::time::Duration;

/// Takes the runtime's own last words out of `printed`.
pub fn explain(
    language: Language,
    ending: &Ending,
    printed: &mut String,
    time: Duration,
    is_program: bool,
) -> Result<Observation, Refusal> {
    let crash = |message| Observation::failed(Verdict::RuntimeError, message, time);
    Ok(match ending {
        Ending::Evicted => return Err(Refusal::new(Verdict::JudgeError, say!("run.evicted"))),
        Ending::Signalled(signal) => {
            Observation { is_signalled: true, ..crash(say!("run.signalled", signal)) }
        }
        Ending::Exited(code) if is_program => crash(say!("run.exit-status", code)),
        Ending::Exited(code) => crash(say!("run.called-exit", code)),
        Ending::Crashed(cause) => match language.backend().read_last_words(printed) {
            Some((verdict, message)) => Observation::failed(verdict, message, time),
            None => crash(cause.clone()),
        },
    })
}

/// The driver never greeted, so none of the solution's code has run.
pub fn never_started(printed: &str) -> Refusal {
    let output = Some(clip(printed.trim(), 2000)).filter(|output| !output.is_empty());
    Refusal::new(Verdict::JudgeError, say!("run.driver-did-not-start", output))
}
