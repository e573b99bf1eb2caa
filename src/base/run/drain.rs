//! Drains a pipe on a thread, so that a child never blocks on it, and keeps its start and its end.

use super::monitor::Footprint;
use super::protocol::{Frame, Sieve};
use super::remarks::Remarks;
use crate::sys::child::patiently;
use std::io::{self, Read};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

/// How much of each end of a solution's prints is kept.
const KEPT_BYTES: usize = 8 << 10;
/// How long a pipe may stay open after its process has ended.
pub const CLOSING_PATIENCE: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Drained {
    pub head: Vec<u8>,
    tail: Vec<u8>,
    pub total: usize,
    pub footprint: Footprint,
    pub crash: Option<Frame>,
    pub thread_crash: Option<Frame>,
    closed: bool,
}

#[derive(Clone, Default)]
pub struct Drain(Arc<(Mutex<Drained>, Condvar)>);

impl Drain {
    /// Keeps the first `head_bytes` exactly as they come.
    pub fn of_output(
        pipe: Option<impl Read + Send + 'static>,
        head_bytes: usize,
    ) -> io::Result<Drain> {
        Drain::record(pipe, move |drained, bytes| drained.append(bytes, head_bytes))
    }

    /// Leaves out the driver's reports.
    pub fn of_prints(
        pipe: Option<impl Read + Send + 'static>,
        remarks: &Remarks,
    ) -> io::Result<Drain> {
        let (mut sieve, remarks) = (Sieve::default(), remarks.clone());
        Drain::record(pipe, move |drained, bytes| {
            let keep = |report| {
                let other = remarks.sift(report).and_then(|other| drained.footprint.sift(other));
                match other {
                    Some(frame) if frame.is_thread_crash() => {
                        _ = drained.thread_crash.get_or_insert(frame)
                    }
                    other => drained.crash = other.or(drained.crash.take()),
                }
            };
            let prints = match bytes {
                [] => std::mem::take(&mut sieve.held),
                _ => sieve.pass(bytes, keep),
            };
            drained.append(&prints, KEPT_BYTES);
        })
    }

    /// `keep` gets the bytes of each read, and none at the end.
    fn record(
        pipe: Option<impl Read + Send + 'static>,
        mut keep: impl FnMut(&mut Drained, &[u8]) + Send + 'static,
    ) -> io::Result<Drain> {
        let (mut pipe, drain) = (pipe.ok_or(io::ErrorKind::BrokenPipe)?, Drain::default());
        let recorder = drain.clone();
        thread::Builder::new().spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Some(length) = read_some(&mut pipe, &mut buffer) {
                keep(&mut recorder.so_far(), &buffer[..length]);
            }
            keep(&mut recorder.so_far(), &[]);
            recorder.so_far().closed = true;
            recorder.0.1.notify_all();
        })?;
        Ok(drain)
    }

    pub fn so_far(&self) -> MutexGuard<'_, Drained> {
        self.0.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether the pipe closed in that time.
    pub fn wait(&self, patience: Duration) -> bool {
        self.0
            .1
            .wait_timeout_while(self.so_far(), patience, |so_far| !so_far.closed)
            .is_ok_and(|(so_far, _)| so_far.closed)
    }

    /// Call it after the child has ended.
    pub fn finish(&self) -> Drained {
        patiently(CLOSING_PATIENCE, |wait| self.wait(wait).then_some(()));
        std::mem::take(&mut self.so_far())
    }
}

impl Drained {
    fn append(&mut self, bytes: &[u8], head_bytes: usize) {
        self.total += bytes.len();
        let (head, tail) =
            bytes.split_at(bytes.len().min(head_bytes.saturating_sub(self.head.len())));
        self.head.extend_from_slice(head);
        self.tail.extend_from_slice(&tail[tail.len().saturating_sub(KEPT_BYTES)..]);
        self.tail = self.tail.split_off(self.tail.len().saturating_sub(KEPT_BYTES));
    }

    pub fn into_text(mut self) -> String {
        let skipped = self.total - self.head.len() - self.tail.len();
        if skipped > 0 {
            self.head.extend_from_slice(format!("\n… {skipped} bytes left out …\n").as_bytes());
        }
        self.head.append(&mut self.tail);
        String::from_utf8(self.head)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned())
    }
}

/// `None` at the end of the pipe.
pub fn read_some(pipe: &mut impl Read, buffer: &mut [u8]) -> Option<usize> {
    loop {
        match pipe.read(buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            read => return read.ok().filter(|length| *length > 0),
        }
    }
}
