//! The only writer of stdout and stderr. `println!` would panic on a closed pipe.

use crate::model::message::Message;
use crate::report::text::safe_lines;
use crate::wording::Worded;
use std::io::{self, ErrorKind, Write};
use std::sync::OnceLock;

static FIRST_ERROR: OnceLock<io::Error> = OnceLock::new();

/// Writes `text` to stdout as it is. Users' text must have passed `report::text::safe`.
pub fn print(text: &str) {
    if is_closed() {
        return;
    }
    let mut stdout = io::stdout().lock();
    if let Err(error) = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        let _ = FIRST_ERROR.set(error);
    }
}

pub fn line(text: &str) {
    print(&format!("{text}\n"));
}

/// Writes `message` to stdout as a line, and makes it safe.
pub fn tell(message: &Message) {
    line(&safe_lines(&message.worded()));
}

pub fn print_to_stderr(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

/// Whether nobody reads stdout any more, so that an endless command can stop.
pub fn is_closed() -> bool {
    FIRST_ERROR.get().is_some()
}

/// Why output was lost, unless its reader merely stopped early, as `head` does.
pub fn loss() -> Option<&'static io::Error> {
    FIRST_ERROR.get().filter(|error| error.kind() != ErrorKind::BrokenPipe)
}
