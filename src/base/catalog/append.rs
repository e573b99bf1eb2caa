//! Adds a case to a learner's `cases.toml`, and leaves every byte that was there.

use super::case_file::CaseFile;
use super::{spell, text};
use crate::model::message::Message;
use crate::model::shape::Shape;
use crate::model::value::Value;
use crate::sys::files;
use std::io::ErrorKind;
use std::path::Path;

/// `id` is the file's path from `root`. Says whether the input was new.
pub fn case(
    root: &Path,
    id: &str,
    shape: &Shape,
    name: &str,
    input: &[Value],
    expected: Option<&Value>,
) -> Result<bool, Message> {
    let path = root.join(id);
    let failed = |cause: Message| say!("cases.cannot-save", id, cause);
    let _turn = files::lock(&root.join("target/spar/save.lock")).ok();
    let mut bytes = match std::fs::read(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        read => read.map_err(|error| failed(Message::quoting(&error.to_string())))?,
    };
    let old = text::decode(&bytes).map_err(failed)?;
    // Cases that name files cannot be read from the text alone; such a file has `[[case]]` tables.
    let read = |text: String| CaseFile::of_text(id, text).cases(shape);
    let known = read(old.clone()).ok();
    if known.iter().flatten().any(|case| case.input == input) {
        return Ok(false);
    }
    let mut names =
        (1..).map(|copy| if copy == 1 { name.to_owned() } else { format!("{name} ({copy})") });
    let name = names.find(|name| !old.contains(&spell::string(name)));
    let gap = if old.is_empty() {
        ""
    } else if old.ends_with('\n') {
        "\n"
    } else {
        "\n\n"
    };
    let added = format!("{gap}{}", spell::case(shape, name.as_deref(), input, expected));
    if known.is_some() && read(old.clone() + &added).is_err() {
        return Err(failed(say!("cases.not-tables", added)));
    }
    let line_end = if bytes.contains(&b'\r') { "\r\n" } else { "\n" };
    let added = added.replace('\n', line_end);
    match bytes[..] {
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => {
            bytes.extend(added.encode_utf16().flat_map(u16::to_le_bytes))
        }
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => {
            bytes.extend(added.encode_utf16().flat_map(u16::to_be_bytes))
        }
        _ if str::from_utf8(&bytes).is_ok() => bytes.extend(added.bytes()),
        // CP949 cannot hold every text, so the file becomes UTF-8.
        _ => bytes = (old.replace('\n', line_end) + &added).into_bytes(),
    }
    files::write_atomically(&path, &bytes)
        .map(|()| true)
        .map_err(|error| failed(Message::quoting(&error.to_string())))
}
