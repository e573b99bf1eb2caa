//! What passes between spar and a driver. `docs/protocol.md` describes it whole.

use super::{Observation, Outcome};
use crate::model::message::Message;
use crate::model::notation;
use crate::model::refusal::Refusal;
use crate::model::shape::{Input, Shape};
use crate::model::types::Type;
use crate::model::value::{Value, write_list};
use crate::model::verdict::Verdict;
use std::time::Duration;

pub(super) const GREETING: &[u8] = b"\0spar:";
pub(super) const GREETING_LENGTH: usize = GREETING.len() + 20;
const REPORT: &[u8] = b"\0spar!";
const LONGEST_REPORT: usize = 1 << 20;
const HEADER_LENGTH: usize = 13;

pub(super) const LOADED: u8 = b'L';
pub(super) const NOTE: u8 = b'N';
pub(super) const PATH: u8 = b'F';
pub(super) const INTERPRETER: u8 = b'B';
pub(super) const PEAK: u8 = b'P';
pub(super) const SPENT: u8 = b'S';
pub(super) const THREAD_CRASH: u8 = b'T';
pub(super) const THREAD_TOO_DEEP: u8 = b'U';
/// Stands for bytes that are no frame. Nothing after them can be read.
pub(super) const GARBLED: u8 = b'?';

pub fn pack_input(shape: &Shape, input: &[Value]) -> String {
    let mut packed = String::new();
    match (shape, input) {
        (Shape::Program, [Value::Text(text)]) => packed.clone_from(text),
        (Shape::Function(function), _) if function.params.iter().any(|it| is_quoted(&it.ty)) => {
            let passed = function.params.iter().zip(input).map(|(it, value)| quoted(&it.ty, value));
            write_list(&Vec::from_iter(passed), &mut packed)
        }
        _ => write_list(input, &mut packed),
    }
    packed
}

pub fn unpack_input(shape: &Shape, packed: &str) -> Input {
    match (shape, unpack(shape, packed)) {
        (Shape::Function(function), Ok(Value::List(values))) => {
            function.params.iter().zip(values).map(|(it, value)| unquoted(&it.ty, value)).collect()
        }
        (_, Ok(Value::List(values))) => values,
        (_, other) => other.into_iter().collect(),
    }
}

pub fn pack_answer(shape: &Shape, answer: &Value) -> String {
    match (shape, answer, quoted_answer(shape)) {
        (Shape::Program, Value::Text(text), _) => text.clone(),
        (.., Some(ty)) => quoted(ty, answer).to_string(),
        _ => answer.to_string(),
    }
}

/// The value need not have the signature's type.
pub fn unpack_answer(shape: &Shape, packed: &str) -> Result<Value, Message> {
    let value = unpack(shape, packed)?;
    Ok(match quoted_answer(shape) {
        Some(ty) => unquoted(ty, value),
        None => value,
    })
}

fn unpack(shape: &Shape, packed: &str) -> Result<Value, Message> {
    match shape {
        Shape::Program => Ok(Value::Text(packed.replace("\r\n", "\n"))),
        _ => notation::parse(packed),
    }
}

/// A structure travels as the text of its notation.
fn is_quoted(ty: &Type) -> bool {
    matches!(ty, Type::Structure(_))
}

fn quoted_answer(shape: &Shape) -> Option<&Type> {
    let Shape::Function(function) = shape else { return None };
    function.answer_type().filter(|ty| is_quoted(ty))
}

fn quoted(ty: &Type, value: &Value) -> Value {
    if is_quoted(ty) { value.to_string().into() } else { value.clone() }
}

fn unquoted(ty: &Type, value: Value) -> Value {
    let text = value.as_text().filter(|_| is_quoted(ty));
    text.and_then(|text| notation::parse(text).ok()).unwrap_or(value)
}

pub(super) struct Frame {
    pub kind: u8,
    pub time: Duration,
    pub payload: String,
}

impl Frame {
    /// The frame at the start of `bytes` and its length, if all of it is there.
    pub fn read(bytes: &[u8]) -> Option<(Frame, usize)> {
        let &[kind, t0, t1, t2, t3, t4, t5, t6, t7, l0, l1, l2, l3, ..] = bytes else {
            return None;
        };
        // No call takes the years that would fill a time's last byte, and text fills it.
        if !kind.is_ascii_uppercase() || t7 != 0 {
            let garbled = Frame { kind: GARBLED, time: Duration::ZERO, payload: String::new() };
            return Some((garbled, bytes.len()));
        }
        let end = HEADER_LENGTH + u32::from_le_bytes([l0, l1, l2, l3]) as usize;
        if bytes.len() < end {
            return None;
        }
        let payload = match std::str::from_utf8(&bytes[HEADER_LENGTH..end]) {
            Ok(text) => text.to_owned(),
            Err(_) => String::from_utf8_lossy(&bytes[HEADER_LENGTH..end]).into_owned(),
        };
        let time = Duration::from_nanos(u64::from_le_bytes([t0, t1, t2, t3, t4, t5, t6, t7]));
        Some((Frame { kind, time, payload }, end))
    }

    pub fn is_thread_crash(&self) -> bool {
        matches!(self.kind, THREAD_CRASH | THREAD_TOO_DEEP)
    }

    pub fn observe(self) -> Result<Observation, Refusal> {
        let Frame { kind, time, payload } = self;
        if kind == b'A' {
            return Ok(Observation::new(Outcome::Answer(payload), time));
        }
        let message = Message::of_json(&payload);
        let crash = |message| Observation::failed(Verdict::RuntimeError, message, time);
        Ok(match kind {
            b'I' => Observation::failed(Verdict::WrongAnswer, message, time),
            b'M' => Observation::failed(Verdict::MemoryLimit, message, time),
            b'X' => Observation::failed(Verdict::Skipped, message, time),
            b'R' => crash(message),
            b'O' => Observation {
                overflow: Some(message.clone()),
                needs_lenient: true,
                ..crash(message)
            },
            b'D' => Observation { needs_lenient: true, ..crash(message) },
            b'C' => return Err(Refusal::new(Verdict::CompileError, message)),
            b'J' => return Err(Refusal::new(Verdict::JudgeError, message)),
            _ => crash(say!("run.garbled")),
        })
    }
}

impl Observation {
    /// Adds the frame about another thread's crash, if one came before this outcome.
    pub(super) fn after(mut self, thread_crash: Option<Frame>) -> Observation {
        if let Some(Frame { kind, payload, .. }) = thread_crash {
            self.needs_lenient |= kind == THREAD_TOO_DEEP;
            self.thread_crash = Some(Message::of_json(&payload));
        }
        self
    }
}

/// Takes the reports out of a stream of prints, however the pipe cuts it.
#[derive(Default)]
pub(super) struct Sieve {
    /// What may be the start of a report.
    pub held: Vec<u8>,
}

impl Sieve {
    /// The prints that `bytes` complete.
    pub fn pass(&mut self, bytes: &[u8], mut report: impl FnMut(Frame)) -> Vec<u8> {
        let mut prints = Vec::new();
        for piece in bytes.split_inclusive(|byte| *byte == 0) {
            let (text, is_ended) =
                piece.strip_suffix(&[0]).map_or((piece, false), |text| (text, true));
            self.held.extend_from_slice(text);
            match self.held.strip_prefix(REPORT) {
                Some([kind, text @ ..]) if is_ended => {
                    let payload = String::from_utf8_lossy(text).into_owned();
                    report(Frame { kind: *kind, time: Duration::ZERO, payload });
                    self.held.clear();
                }
                _ if is_ended => prints.append(&mut std::mem::replace(&mut self.held, vec![0])),
                Some(text) if text.len() < LONGEST_REPORT => {}
                None if REPORT.starts_with(&self.held) => {}
                _ => prints.append(&mut self.held),
            }
        }
        prints
    }
}

/// Where the greeting starts, and the CPU time that it reports. A start-up script may print before it.
pub(super) fn find_greeting(bytes: &[u8]) -> Option<(usize, Duration)> {
    let start = bytes.windows(GREETING.len()).position(|window| window == GREETING)?;
    let digits =
        std::str::from_utf8(bytes.get(start + GREETING.len()..start + GREETING_LENGTH)?).ok()?;
    Some((start, Duration::from_nanos(digits.parse().ok()?)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reports_leave_the_prints_wherever_the_pipe_cuts() {
        let stream = b"a\0\0spar!None\0\0spar!F/b\0spar!c\0spar=d";
        for size in 1..=stream.len() {
            let (mut sieve, mut prints, mut reports) = (Sieve::default(), Vec::new(), Vec::new());
            for bytes in stream.chunks(size) {
                prints.extend(sieve.pass(bytes, |frame| reports.push((frame.kind, frame.payload))));
            }
            assert_eq!(prints, b"a\0spar!c\0spar=d");
            assert_eq!(reports, [(NOTE, "one".to_owned()), (PATH, "/b".to_owned())]);
        }
    }
}
