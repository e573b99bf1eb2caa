//! Runs an interactive program against its problem's interactor, and hears all that they say.

use super::build::{Build, one_by_one};
use super::programs::{Line, run_case};
use super::remarks::Remarks;
use super::standalone::{REJECTING_STATUSES, exit_status};
use super::{Budget, Lateness, Observation, Outcome, Request};
use crate::language::Launch;
use crate::model::message::Message;
use crate::model::refusal::Refusal;
use crate::model::value::clip;
use crate::model::verdict::Verdict;
use crate::sys::child;
use crate::sys::scratch::Scratch;
use std::collections::VecDeque;
use std::io::{self, PipeWriter, Read, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, thread};

const INTERACTOR_TIME: Duration = Duration::from_secs(5);
const INTERACTOR_BYTES: u64 = 1 << 30;
/// Where both have slept for so long with nothing said, each waits for the other.
const SILENCE: Duration = Duration::from_secs(2);
/// For starting both, and for waiting on the interactor.
const LONGEST_START: Duration = Duration::from_millis(100);
const SHOWN_LINES: usize = 12;
const SHOWN_BYTES: usize = 100;

pub struct DialogueBuild {
    pub solution: Launch,
    pub interactor: Launch,
    pub interactor_id: String,
    pub memory_limit: u64,
    pub remarks: Remarks,
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Solution,
    Interactor,
}

#[derive(Default)]
struct Talk {
    /// The last lines, each with whether it has ended.
    lines: VecDeque<(Side, Vec<u8>, bool)>,
    earlier_lines: usize,
    /// How long each side has waited in all, and had when something was last said.
    waited: [Duration; 2],
    waited_before: [Duration; 2],
    is_stuck: bool,
    first_to_end: Option<Side>,
    has_rejected: bool,
}

#[derive(Clone, Default)]
struct Shared(Arc<Mutex<Talk>>);

/// Passes on whatever is read from one side's stdout.
struct Relay<R> {
    from: R,
    to: PipeWriter,
    side: Side,
    talk: Shared,
}

impl Build for DialogueBuild {
    fn run(
        &mut self,
        requests: &[Request],
        _: Lateness,
        budget: &Budget,
    ) -> Result<Vec<Observation>, Refusal> {
        one_by_one(requests, budget, |request| {
            let before = budget.spent();
            let seen = self.converse(request, budget);
            budget.put_down_to_starting((budget.spent() - before).min(LONGEST_START));
            seen
        })
    }
}

impl DialogueBuild {
    /// An accepted case has an empty answer. `None` where the budget ran out first.
    fn converse(&self, request: &Request, budget: &Budget) -> Result<Option<Observation>, Refusal> {
        let folder = Scratch::inside(&self.interactor.folder)?;
        let paths = ["input", "output"].map(|name| folder.path().join(name));
        fs::write(&paths[0], request.input)?;
        let interactor = self.interactor.with_arguments(paths.map(Into::into));
        let ((answers, to_solution), (questions, to_interactor)) = (child::pipe()?, child::pipe()?);
        let (talk, remarks) = (Shared::default(), &self.remarks);
        let (seen, ruling) = thread::scope(|scope| {
            let ruling = scope.spawn(|| {
                let time_limit = INTERACTOR_TIME.max(request.time_limit * 10);
                let (request, budget) = (Request { time_limit, ..*request }, Budget::unlimited());
                let line = Some(talk.line(Side::Interactor, questions, to_solution));
                let ruling =
                    run_case(&interactor, INTERACTOR_BYTES, remarks, &request, &budget, line);
                talk.get().has_rejected =
                    !matches!(&ruling, Ok(Some(it)) if it.failure().is_none());
                ruling
            });
            let line = Some(talk.line(Side::Solution, answers, to_interactor));
            (
                run_case(&self.solution, self.memory_limit, remarks, request, budget, line),
                ruling.join(),
            )
        });
        let ruling = ruling.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        let ruling = ruling.map_err(Refusal::of_a_tool)?;
        let Some((seen, ruling)) = seen?.zip(ruling) else { return Ok(None) };
        let talk = talk.get();
        let outcome = match self.settle(&talk, &seen, ruling)? {
            Some((verdict, why)) => Outcome::Failed(verdict, talk.after(why)),
            None => Outcome::Answer(String::new()),
        };
        Ok(Some(Observation { outcome, is_signalled: false, ..seen }))
    }

    /// What goes wrong for one side once the other has gone is only an echo.
    fn settle(
        &self,
        talk: &Talk,
        seen: &Observation,
        ruling: Observation,
    ) -> Result<Option<(Verdict, Message)>, Refusal> {
        let own = match &seen.outcome {
            Outcome::Failed(verdict, why) => Some((*verdict, why.clone())),
            Outcome::Answer(_) => None,
        };
        let is_rejection =
            exit_status(&ruling.outcome).is_some_and(|it| REJECTING_STATUSES.contains(&it));
        Ok(match ruling.outcome {
            _ if talk.is_stuck => {
                let how = Some(self.solution.language.dialogue.flush).filter(|it| !it.is_empty());
                Some((Verdict::TimeLimit, say!("dialogue.stuck", how)))
            }
            Outcome::Answer(_) => own,
            _ if own.is_some() && talk.first_to_end == Some(Side::Solution) => own,
            _ if is_rejection => {
                let reason = Some(clip(ruling.printed.trim(), 500)).filter(|it| !it.is_empty());
                let reason = reason.map_or(say!("dialogue.rejects"), |it| Message::quoting(&it));
                Some((Verdict::WrongAnswer, reason))
            }
            Outcome::Failed(_, why) => {
                let cause = talk.after(say!("dialogue.fault", id = self.interactor_id, why));
                return Err(Refusal::new(Verdict::ProblemError, cause));
            }
        })
    }
}

impl Shared {
    fn get(&self) -> MutexGuard<'_, Talk> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn line(&self, side: Side, stdin: io::PipeReader, to: PipeWriter) -> Line<'_> {
        Line {
            stdin: stdin.into(),
            relay: Box::new(move |from| Box::new(Relay { from, to, side, talk: self.clone() })),
            is_over: Box::new(move |waited| self.get().is_over(side, waited)),
        }
    }
}

impl Talk {
    fn hear(&mut self, side: Side, bytes: &[u8]) {
        self.waited_before = self.waited;
        if self.first_to_end == Some(Side::Interactor) {
            return;
        }
        for piece in bytes.split_inclusive(|byte| *byte == b'\n') {
            if !matches!(self.lines.back(), Some((last, _, false)) if *last == side) {
                self.lines.push_back((side, Vec::new(), false));
            }
            if let Some((_, line, has_ended)) = self.lines.back_mut() {
                line.extend(piece.iter().take(SHOWN_BYTES.saturating_sub(line.len())));
                *has_ended = piece.ends_with(b"\n");
            }
            if self.lines.len() > SHOWN_LINES {
                self.lines.pop_front();
                self.earlier_lines += 1;
            }
        }
    }

    /// Whether this side is to be stopped. The interactor ends by itself, once the solution has.
    fn is_over(&mut self, side: Side, waited: Duration) -> bool {
        self.waited[side as usize] = waited;
        let is_silent = (0..2).all(|it| self.waited[it] > self.waited_before[it] + SILENCE);
        self.is_stuck |= is_silent && self.first_to_end.is_none();
        side == Side::Solution && (self.is_stuck || self.has_rejected)
    }

    /// The message, and below it the end of the dialogue.
    fn after(&self, why: Message) -> Message {
        let line = |(side, bytes, _): &(Side, Vec<u8>, bool)| {
            let text = String::from_utf8_lossy(bytes).trim_end().to_owned();
            match side {
                Side::Solution => say!("dialogue.you-said", text),
                Side::Interactor => say!("dialogue.judge-said", text),
            }
        };
        let earlier =
            (self.earlier_lines > 0).then(|| say!("dialogue.earlier", count = self.earlier_lines));
        let lines = Vec::from_iter(earlier.into_iter().chain(self.lines.iter().map(line)));
        if lines.is_empty() { why } else { say!("dialogue.shown", why, lines) }
    }
}

impl<R: Read> Read for Relay<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.from.read(buffer)?;
        if length == 0 {
            self.talk.get().first_to_end.get_or_insert(self.side);
        }
        self.talk.get().hear(self.side, &buffer[..length]);
        // The other side may have gone already.
        let _ = self.to.write_all(&buffer[..length]);
        Ok(length)
    }
}
