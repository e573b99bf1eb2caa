//! The driver's end of the protocol, which `docs/protocol.md` describes.

use std::fs::File;
use std::io::Write;
use std::sync::{Condvar, Mutex};
use std::time::Duration;

pub const LOADED: u8 = b'L';
pub const NOTE: u8 = b'N';
pub const ANSWER: u8 = b'A';
pub const INVALID: u8 = b'I';
pub const CRASH: u8 = b'R';
pub const THREAD_CRASH: u8 = b'T';
#[cfg(all(unix, target_pointer_width = "64"))]
pub const PEAK: u8 = b'P';
pub const OVERFLOW: u8 = b'O';

pub fn greeting() -> String {
    format!("\0spar:{:020}", crate::os::cpu_time().as_nanos())
}

/// Quick replies are gathered, since a write for each would cost more than the case.
pub struct Outbox {
    pipe: File,
    unsent: Mutex<Vec<u8>>,
    filled: Condvar,
}

impl Outbox {
    pub fn new(pipe: File) -> Outbox {
        Outbox { pipe, unsent: Mutex::new(greeting().into_bytes()), filled: Condvar::new() }
    }

    pub fn post(&self, kind: u8, time: Duration, payload: &[u8], at_once: bool) {
        let mut unsent = self.unsent.lock().unwrap();
        let was_empty = unsent.is_empty();
        unsent.push(kind);
        unsent.extend_from_slice(&(time.as_nanos() as u64).to_le_bytes());
        unsent.extend_from_slice(&(payload.len() as u32).to_le_bytes());
        unsent.extend_from_slice(payload);
        if at_once || unsent.len() > 1 << 15 {
            self.send(&mut unsent);
        } else if was_empty {
            self.filled.notify_one();
        }
    }

    /// Sends what has been left waiting, so that the judge knows which case hangs.
    pub fn send_stragglers(&self) -> ! {
        loop {
            drop(self.filled.wait_while(self.unsent.lock().unwrap(), |unsent| unsent.is_empty()));
            std::thread::sleep(Duration::from_millis(2));
            self.send(&mut self.unsent.lock().unwrap());
        }
    }

    fn send(&self, unsent: &mut Vec<u8>) {
        if (&self.pipe).write_all(unsent).is_err() {
            std::process::exit(1);
        }
        unsent.clear();
    }
}
