//! The files of the journal. Each machine only adds lines to its own, so git merges them whole.

use super::entry::{Entry, Unread};
use crate::model::message::Message;
use crate::model::sorting::Sorting;
use crate::sys::files;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

/// Beside the solutions, since that is what learners commit.
pub const FOLDER: &str = "solutions/.journal";
const ENDING: &str = ".jsonl";
/// Holds the name of this machine's file.
const MACHINE: &str = ".spar/machine";
/// What git leaves around the two sides of a conflict. Both sides are read.
const CONFLICT_MARKS: [&str; 4] = ["<<<<<<<", "|||||||", "=======", ">>>>>>>"];

/// Every machine's entries, in order and each once, and what could not be read.
pub fn read(root: &Path) -> (Vec<Entry>, Vec<Message>) {
    let (mut entries, mut faults) = (Vec::new(), Vec::new());
    let listed = root.join(FOLDER).read_dir().into_iter().flatten().flatten();
    let mut names = Vec::from_iter(listed.map(|file| file.file_name()));
    names.retain(|name| name.to_string_lossy().ends_with(ENDING) && !is_hidden(name));
    names.order();
    for name in names {
        let id = format!("{FOLDER}/{}", name.to_string_lossy());
        let path = root.join(FOLDER).join(name);
        // Reading a pipe would never end.
        let bytes = if path.is_file() { fs::read(path) } else { Ok(Vec::new()) };
        match bytes.map(|bytes| read_lines(&String::from_utf8_lossy(&bytes), &mut entries)) {
            Ok(damaged) => faults.extend(
                damaged
                    .first()
                    .map(|line| say!("journal.damaged", id, line, count = damaged.len())),
            ),
            Err(error) => faults.push(say!("journal.unreadable", id, error)),
        }
    }
    entries.order_by_key(|entry| entry.order);
    let mut distinct: Vec<Entry> = Vec::with_capacity(entries.len());
    for entry in entries {
        let mut of_its_order = distinct.iter().rev().take_while(|it| it.order == entry.order);
        if !of_its_order.any(|it| *it == entry) {
            distinct.push(entry);
        }
    }
    (distinct, faults)
}

/// macOS leaves `._NAME` beside a file on some disks.
fn is_hidden(name: &std::ffi::OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

/// Gives the numbers of the damaged lines.
fn read_lines(text: &str, entries: &mut Vec<Entry>) -> Vec<usize> {
    let mut damaged = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let mut rest = line.trim_start_matches('\u{feff}').trim();
        while !rest.is_empty() && !CONFLICT_MARKS.iter().any(|mark| rest.starts_with(mark)) {
            match Entry::read(rest) {
                Ok(entry) => entries.push(entry),
                Err(Unread::Unknown) => {}
                Err(Unread::Damaged) => {
                    // Damage may have taken a line's end, and the entry after it is still whole.
                    let mut starts = rest.match_indices(r#"{"at":"#).map(|(at, _)| at);
                    if let Some(next) = starts.find(|at| *at > 0) {
                        entries.extend(Entry::read(&rest[..next]).ok());
                        rest = &rest[next..];
                        damaged.push(number);
                        continue;
                    }
                    damaged.push(number);
                }
            }
            break;
        }
    }
    damaged.dedup();
    damaged
}

/// The caller holds the lock of the progress.
pub fn append(root: &Path, entries: &[Entry]) -> io::Result<()> {
    let folder = root.join(FOLDER);
    if !folder.exists() {
        // Two copies of a whole workspace share one file. This lets git merge that too.
        files::write_atomically(&folder.join(".gitattributes"), b"*.jsonl merge=union\n")?;
    }
    let path = folder.join(machine(root)? + ENDING);
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    let mut last = [b'\n'];
    if file.seek(SeekFrom::End(-1)).is_ok() {
        file.read_exact(&mut last)?;
    }
    let start = String::from(if last == [b'\n'] { "" } else { "\n" });
    file.write_all(entries.iter().fold(start, |text, entry| text + &entry.line()).as_bytes())
}

/// Random, since a host's name would be published with the journal.
fn machine(root: &Path) -> io::Result<String> {
    let known = fs::read_to_string(root.join(MACHINE)).unwrap_or_default();
    if let Ok(number) = u32::from_str_radix(known.trim(), 16) {
        return Ok(format!("{number:08x}"));
    }
    let name = format!("{:08x}", RandomState::new().hash_one(root) as u32);
    files::write_atomically(&root.join(MACHINE), name.as_bytes()).map(|()| name)
}
