//! Notices a function that reads stdin, and ends one that keeps waiting for input.

use crate::channel::{self, Outbox};
use crate::message::Message;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

const MOST_READS: usize = 1000;

static OUTBOX: OnceLock<&Outbox> = OnceLock::new();
static READS: AtomicUsize = AtomicUsize::new(0);

pub fn watch(outbox: &'static Outbox) {
    OUTBOX.get_or_init(|| outbox);
}

pub fn end_case() {
    READS.store(0, Relaxed);
}

#[cfg_attr(windows, allow(dead_code))]
pub fn count_read() {
    let Some(outbox) = OUTBOX.get() else { return };
    let post =
        |kind, message: Message| outbox.post(kind, Duration::ZERO, message.json().as_bytes(), true);
    match READS.fetch_add(1, Relaxed) {
        0 => post(channel::NOTE, Message::new("driver.reads-stdin")),
        MOST_READS => {
            post(channel::CRASH, Message::new("driver.waits-for-stdin"));
            std::process::exit(0);
        }
        _ => {}
    }
}
