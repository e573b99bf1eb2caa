//! Explains a process that ended when it should not have.

use super::Observation;
use crate::language::Refusal;
use crate::model::value::clip;
use crate::model::verdict::Verdict;
use crate::sys::child::Ending;
use std::time::Duration;

/// Takes the runtime's own last words out of `printed`.
pub fn explain(
    ending: &Ending,
    printed: &mut String,
    time: Duration,
    is_program: bool,
) -> Result<Observation, Refusal> {
    let mut take_from = |phrase: &str| {
        let line_start =
            printed[..printed.rfind(phrase)?].rfind('\n').map_or(0, |newline| newline + 1);
        Some(printed.split_off(line_start))
    };
    let (verdict, message) = match ending {
        Ending::Evicted => {
            let message = "the machine ran out of memory and ended the solution; close other programs, or judge fewer files at once with -j";
            return Err(Refusal::new(Verdict::JudgeError, message));
        }
        Ending::Signalled(signal) => {
            let message = format!("the solution ended itself with {signal}");
            let observation = Observation::failed(Verdict::RuntimeError, message, time);
            return Ok(Observation { is_signalled: true, ..observation });
        }
        Ending::Exited(code) if is_program => (
            Verdict::RuntimeError,
            format!("the program ended with exit status {code}; a judge accepts only 0"),
        ),
        Ending::Exited(code) => (
            Verdict::RuntimeError,
            format!("the solution called exit({code}) before it returned an answer"),
        ),
        Ending::Crashed(cause) => {
            if take_from("has overflowed its stack").is_some() || cause.contains("stack overflow") {
                let advice = "the recursion is too deep, or a local array too large; does every path reach a base case?";
                (Verdict::RuntimeError, format!("stack overflow: {advice}"))
            } else if let Some(words) = take_from("memory allocation of ") {
                let request = words.lines().next().unwrap_or_default();
                (
                    Verdict::MemoryLimit,
                    format!("{request}; check the size given to a `vec!` or `with_capacity`"),
                )
            } else {
                (Verdict::RuntimeError, format!("the process ended with {cause}"))
            }
        }
    };
    Ok(Observation::failed(verdict, message, time))
}

/// The driver never greeted, so none of the solution's code has run.
pub fn never_started(printed: &str) -> Refusal {
    Refusal::new(
        Verdict::JudgeError,
        format!("spar's driver did not start\n{}", clip(printed.trim(), 2000)).trim_end(),
    )
}
