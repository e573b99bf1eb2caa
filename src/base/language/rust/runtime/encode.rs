//! A case's reply: the answer as compact JSON, and the CPU time of the call.

use crate::message::Message;
use crate::os;
use std::io::Write;
use std::time::{Duration, Instant};

/// Shorter spans are timed by the wall clock alone, which needs no system call.
const BRIEF: Duration = Duration::from_micros(500);

#[derive(Default)]
pub struct Reply {
    pub(crate) json: Vec<u8>,
    pub(crate) time: Duration,
    /// Why the returned value cannot be an answer.
    pub(crate) invalid: Option<Message>,
    started: Option<Instant>,
    cpu_reading: Option<(Instant, Duration)>,
    /// The position and name of the method that a class is running.
    call: Option<(usize, &'static str)>,
}

pub trait Encode {
    fn encode(&self, reply: &mut Reply);

    // Plain types override this, so that their lists are compiled here once.
    fn encode_list(items: &[Self], reply: &mut Reply)
    where
        Self: Sized,
    {
        reply.list(items);
    }
}

impl Reply {
    #[inline(never)]
    pub fn start(&mut self) {
        let now = Instant::now();
        if self.cpu_reading.is_none_or(|(when, _)| now - when >= BRIEF) {
            self.cpu_reading = Some((now, os::cpu_time()));
        }
        self.started = Some(Instant::now());
    }

    #[inline(never)]
    pub fn stop(&mut self) {
        let (Some(started), Some((_, cpu_before))) = (self.started.take(), self.cpu_reading) else {
            return;
        };
        let wall = started.elapsed();
        self.time = if wall < BRIEF { wall } else { os::spent(wall, cpu_before) };
    }

    pub fn begin_call(&mut self, position: usize, name: &'static str) {
        self.call = Some((position, name));
    }

    #[inline(never)]
    pub fn open(&mut self) {
        self.token(b"[");
    }

    #[inline(never)]
    pub fn close(&mut self) {
        self.json.push(b']');
    }

    /// Writes `items[..length]`, the answer of an in-place problem.
    pub fn prefix<T: Encode>(&mut self, items: &[T], length: i128, name: &str) {
        if (0..=items.len() as i128).contains(&length) {
            T::encode_list(&items[..length as usize], self);
        } else {
            self.refuse_prefix(items.len(), length, name);
        }
    }

    fn refuse_prefix(&mut self, available: usize, length: i128, name: &str) {
        self.invalid = Some(
            Message::new("driver.bad-length")
                .with("length", &length.to_string())
                .with("name", name)
                .with("available", &available),
        );
    }

    /// Adds the call that a class was running.
    pub(crate) fn in_current_call(&self, crash: Message) -> Message {
        let Some((position, name)) = self.call else { return crash };
        crash.with_message(
            "call",
            Message::new("driver.in-call").with("number", &(position + 1)).with("name", name),
        )
    }

    pub(crate) fn reset(&mut self) {
        self.json.clear();
        (self.time, self.invalid, self.call) = (Duration::ZERO, None, None);
    }

    /// Starts a value, after a comma if it is not the first of its list.
    fn token(&mut self, text: &[u8]) {
        if self.json.last().is_some_and(|last| *last != b'[') {
            self.json.push(b',');
        }
        self.json.extend_from_slice(text);
    }

    fn shown(&mut self, value: std::fmt::Arguments) {
        self.token(b"");
        let _ = self.json.write_fmt(value);
    }

    fn list<T: Encode>(&mut self, items: &[T]) {
        self.open();
        for item in items {
            item.encode(self);
        }
        self.close();
    }
}

impl Encode for str {
    fn encode(&self, reply: &mut Reply) {
        reply.token(b"\"");
        for byte in self.bytes() {
            match byte {
                b'"' | b'\\' => reply.json.extend([b'\\', byte]),
                0..=0x1f => reply.json.extend(format!("\\u{byte:04x}").bytes()),
                _ => reply.json.push(byte),
            }
        }
        reply.json.push(b'"');
    }
}

macro_rules! encode_plain {
    ($($plain:ty),* => $write:expr) => {$(
        impl Encode for $plain {
            #[inline(never)]
            fn encode(&self, reply: &mut Reply) {
                let write: fn(&Self, &mut Reply) = $write;
                write(self, reply);
            }

            #[inline(never)]
            fn encode_list(items: &[Self], reply: &mut Reply) {
                reply.list(items);
            }
        }
    )*};
}

encode_plain!(bool, i8, i16, i32, i64, isize, u8, u16, u32, u64, usize => |value, reply| reply.shown(format_args!("{value}")));
encode_plain!(String => |text, reply| text.as_str().encode(reply));
encode_plain!(char => |letter, reply| str::encode(letter.encode_utf8(&mut [0; 4]), reply));
encode_plain!(() => |(), reply| reply.token(b"null"));
encode_plain!(f64 => |number, reply| match *number {
    f64::INFINITY => reply.token(b"Infinity"),
    f64::NEG_INFINITY => reply.token(b"-Infinity"),
    _ => reply.shown(format_args!("{number:?}")),
});

impl<T: Encode> Encode for [T] {
    fn encode(&self, reply: &mut Reply) {
        T::encode_list(self, reply);
    }
}

impl<T: Encode> Encode for Vec<T> {
    fn encode(&self, reply: &mut Reply) {
        T::encode_list(self, reply);
    }
}

impl<T: Encode + ?Sized> Encode for &T {
    fn encode(&self, reply: &mut Reply) {
        T::encode(self, reply);
    }
}

/// A checker's result: `true`, or the reason.
impl<E: ToString> Encode for Result<(), E> {
    fn encode(&self, reply: &mut Reply) {
        match self {
            Ok(()) => true.encode(reply),
            Err(reason) => reason.to_string().encode(reply),
        }
    }
}
