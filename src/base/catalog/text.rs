//! Turns a file, however an editor saved it, into text with LF line ends.

use crate::model::fault::{Fault, Place};
use crate::model::message::Message;
use crate::model::problem::MEGABYTE;
use encoding_rs::EUC_KR;
use std::io::{self, Read};
use std::path::Path;

/// For cases and anything else that holds data.
pub const MAX_BYTES: u64 = 128 * MEGABYTE;
/// For source files, statements and `problem.toml`. The judges take 512 KB of source at most.
pub const MAX_SOURCE_BYTES: u64 = 4 * MEGABYTE;

#[derive(Debug)]
pub enum Unreadable {
    /// The machine's fault: the file has gone, or may not be read.
    Io(io::Error),
    Content {
        line: Option<usize>,
        cause: Message,
    },
}

impl Unreadable {
    pub fn fault(self, id: &str) -> Fault {
        match self {
            Unreadable::Io(error) => Place::file(id).fault(say!("file.unreadable", error)),
            Unreadable::Content { line, cause } => Place { file: id.to_owned(), line }.fault(cause),
        }
    }

    fn cause(self) -> Message {
        match self {
            Unreadable::Io(error) => say!("file.unreadable", error),
            Unreadable::Content { line: None, cause } => cause,
            Unreadable::Content { line: Some(line), cause } => say!("file.at-line", line, cause),
        }
    }
}

/// An error gives the cause and leaves it to the caller to name the file.
pub fn read(path: &Path) -> Result<String, Message> {
    read_at_most(path, MAX_BYTES).map_err(Unreadable::cause)
}

pub fn decode(bytes: &[u8]) -> Result<String, Message> {
    check_size(bytes.len() as u64, MAX_BYTES)
        .and_then(|()| decode_owned(bytes.to_vec()))
        .map_err(Unreadable::cause)
}

pub fn read_at_most(path: &Path, limit: u64) -> Result<String, Unreadable> {
    let file = std::fs::File::open(path).map_err(Unreadable::Io)?;
    let size = file.metadata().map_err(Unreadable::Io)?.len();
    check_size(size, limit)?;
    let mut bytes = Vec::with_capacity(size as usize + 1);
    // A pipe reports no size, so the read is bounded too.
    file.take(limit + 1).read_to_end(&mut bytes).map_err(Unreadable::Io)?;
    check_size(bytes.len() as u64, limit)?;
    decode_owned(bytes)
}

fn check_size(size: u64, limit: u64) -> Result<(), Unreadable> {
    if size <= limit {
        return Ok(());
    }
    Err(refusal(say!("file.too-large", megabytes = limit / MEGABYTE)))
}

fn refusal(cause: Message) -> Unreadable {
    Unreadable::Content { line: None, cause }
}

fn decode_owned(bytes: Vec<u8>) -> Result<String, Unreadable> {
    let mut text = match bytes[..] {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => {
            return Err(refusal(say!("file.utf-32")));
        }
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => utf16(&bytes, u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => utf16(&bytes, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes).or_else(|error| {
            let (bytes, at) = (error.as_bytes(), error.utf8_error().valid_up_to());
            cp949(bytes).ok_or_else(|| not_utf8(bytes, at))
        })?,
    };
    if let Some(at) = text.find('\0') {
        let cause = say!("file.nul-byte");
        return Err(Unreadable::Content { line: Some(line_of(&text.as_bytes()[..at])), cause });
    }
    let marks = text.len() - text.trim_start_matches('\u{feff}').len();
    text.drain(..marks);
    Ok(with_line_feeds(text))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Unreadable> {
    let (pairs, odd) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().map(|pair| unit(*pair)).collect();
    (String::from_utf16(&units).ok().filter(|_| odd.is_empty()))
        .ok_or_else(|| refusal(say!("file.broken-utf-16")))
}

fn not_utf8(bytes: &[u8], at: usize) -> Unreadable {
    let cause = say!("file.not-utf-8", byte = format!("{:02X}", bytes[at]));
    Unreadable::Content { line: Some(line_of(&bytes[..at])), cause }
}

/// What Korean Windows editors save. Other encodings can be valid in it too, so one of the common
/// syllables must occur. The crate's EUC-KR is the web's, which is CP949.
fn cp949(bytes: &[u8]) -> Option<String> {
    let text = EUC_KR.decode_without_bom_handling_and_without_replacement(bytes)?;
    let is_common =
        |letter: char| matches!(*EUC_KR.encode(&letter.to_string()).0, [0xB0..=0xC8, 0xA1..=0xFE]);
    text.chars().any(|letter| !letter.is_ascii() && is_common(letter)).then(|| text.into_owned())
}

fn line_of(before: &[u8]) -> usize {
    1 + before.iter().filter(|&&byte| byte == b'\n').count()
}

/// A lone CR ends a line only in a file that has no LF at all.
fn with_line_feeds(text: String) -> String {
    if !text.as_bytes().contains(&b'\r') {
        return text;
    }
    if !text.as_bytes().contains(&b'\n') {
        return text.replace('\r', "\n");
    }
    let mut plain = String::with_capacity(text.len());
    for line in text.split('\n') {
        plain.push_str(line.trim_end_matches('\r'));
        plain.push('\n');
    }
    plain.pop();
    plain
}

#[cfg(test)]
mod tests {
    use super::decode;
    use crate::wording::Worded;

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let clean = "# 방 😀\na\n";
        for saved in [clean, "\u{feff}# 방 😀\r\na\r\n", "# 방 😀\ra\r", "# 방 😀\r\r\na\n"]
        {
            let little: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = saved.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [saved.as_bytes(), &little, &big] {
                assert_eq!(decode(bytes).as_deref(), Ok(clean));
            }
        }
    }

    #[test]
    fn cp949_is_read_with_its_rarer_syllables() {
        assert_eq!(decode(b"\xb9\xe6 \x8c\x63\r\n").as_deref(), Ok("방 똠\n"));
    }

    #[test]
    fn other_encodings_are_refused_by_name() {
        let refused: [(&[u8], &str); 5] = [
            (b"a\n# \xb9\xe6\xb9\n", "line 2"),
            (b"caf\xe9\n", "0xE9"),
            (b"\xff\xfe\0\0a\0\0\0", "UTF-32"),
            (b"\xff\xfea\0b", "UTF-16"),
            (b"abc\0", "NUL"),
        ];
        for (bytes, phrase) in refused {
            assert!(decode(bytes).unwrap_err().worded().contains(phrase), "{phrase}");
        }
    }
}
