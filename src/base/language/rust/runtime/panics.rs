//! Turns a panic into a message that points at the learner's line.

use crate::channel;
use crate::message::Message;
use std::backtrace::Backtrace;
use std::sync::Mutex;

/// The name of the thread that calls the solution.
pub const THREAD: &str = "spar solution";

/// The first panic of a case. Later ones are usually its echo, such as a failed `join`.
static FIRST: Mutex<Option<(u8, Message)>> = Mutex::new(None);

/// For an adapter: ends the case as a wrong answer.
pub fn reject(reason: &str) -> ! {
    if let Ok(mut first) = FIRST.lock() {
        first
            .get_or_insert((channel::INVALID, Message::new("general.quoted").with("text", reason)));
    }
    std::panic::resume_unwind(Box::new(()))
}

pub fn install() {
    let folder = std::env::var("SPAR_SOURCE_FOLDER").unwrap_or_default();
    let traced = std::env::var_os("SPAR_TRACE").is_some();
    std::panic::set_hook(Box::new(move |info| {
        let payload = info.payload();
        let text = payload
            .downcast_ref::<&str>()
            .copied()
            .or(payload.downcast_ref::<String>().map(String::as_str));
        let text = text.unwrap_or("panic");
        let own_line = |places: String| {
            let places = places.replace('\\', "/");
            let mut lines = places.lines().filter(|line| !line.contains("spar_adapter"));
            lines.find_map(|line| line.find(&folder).map(|start| line[start..].to_owned()))
        };
        let place = (info.location().and_then(|location| own_line(location.to_string())))
            .or_else(|| traced.then(|| own_line(Backtrace::force_capture().to_string()))?);
        let mut message = Message::new("driver.panic").with("text", text);
        if let Some((file, line, column)) = place.as_deref().and_then(split_place) {
            message = Message::new("driver.panic-at")
                .with("text", text)
                .with("file", file)
                .with("line", &line)
                .with("column", &column);
        }
        // A remainder or a division that overflows panics on the real judges too.
        let wraps = text.starts_with("attempt to") && text.ends_with("with overflow");
        let wraps = wraps && !text.contains("divide") && !text.contains("remainder");
        let is_own_thread = std::thread::current().name() == Some(THREAD);
        let found = match (wraps, text.contains("subtract")) {
            (true, true) => {
                (channel::OVERFLOW, message.with_message("remedy", Message::new("rust.underflow")))
            }
            (true, false) => {
                (channel::OVERFLOW, message.with_message("remedy", Message::new("rust.overflow")))
            }
            _ => (if is_own_thread { channel::CRASH } else { channel::THREAD_CRASH }, message),
        };
        if let Ok(mut first) = FIRST.lock() {
            first.get_or_insert(found);
        }
    }));
}

fn split_place(place: &str) -> Option<(&str, u32, u32)> {
    let mut parts = place.trim_end().rsplitn(3, ':');
    let (column, line) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
    Some((parts.next()?, line, column))
}

/// What a case's panic comes to. One that the solution caught counts only if it was an overflow,
/// which the real judge would not have raised, or if it ended another thread.
pub fn take(finished: bool) -> Option<(u8, Message)> {
    match FIRST.lock().ok().and_then(|mut first| first.take()) {
        None if !finished => Some((channel::CRASH, Message::new("driver.unknown-panic"))),
        Some((channel::THREAD_CRASH, message)) if !finished => Some((channel::CRASH, message)),
        first => first.filter(|(kind, _)| !finished || *kind != channel::CRASH),
    }
}
