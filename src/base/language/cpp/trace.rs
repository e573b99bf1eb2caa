//! Finds the learner's line behind a crash, from the addresses that the driver sent with it.

use crate::language::tool::{self, PATIENCE};
use crate::model::message::Message;
use crate::model::solution::Source;
use crate::sys::child::capture;
use std::process::Command;

#[derive(PartialEq)]
pub struct Place {
    pub file: String,
    pub line: usize,
    pub column: Option<usize>,
}

impl Place {
    pub fn quote(&self, source: &Source) -> Option<String> {
        source.quote(&self.file, self.line)
    }
}

/// The id of a file that lies in the solution's folder, however a tool spells its path.
pub fn own_file(path: &str, source: &Source) -> Option<String> {
    let (path, folder) = (path.replace('\\', "/"), source.split_id().0);
    Some(path[path.rfind(&format!("{}/", folder.replace('\\', "/")))?..].to_owned())
}

pub fn locate(crash: &Message, source: &Source) -> Option<Message> {
    let place = place_of(crash, source)?;
    // The library's own check of the same access has the clearer words.
    let is_same = |earlier: &Message| {
        place_of(earlier, source).is_some_and(|it| (&it.file, it.line) == (&place.file, place.line))
    };
    let earlier = Message::of_value(crash.get("earlier")).filter(is_same);
    let text = Message::of_value(earlier.as_ref().unwrap_or(crash).get("text"));
    let (call, code) = (Message::of_value(crash.get("call")), place.quote(source));
    let Place { file, line, column } = place;
    Some(say!("driver.panic-at", file, line, column, text, code, call))
}

fn place_of(crash: &Message, source: &Source) -> Option<Place> {
    let number = |name| crash.get(name).as_int().map(|number| number as usize);
    match crash.get("file").as_text().and_then(|path| own_file(path, source)) {
        Some(file) => Some(Place { file, line: number("line")?, column: number("column") }),
        None => symbolize(crash, source),
    }
}

/// These come with the linker, and print the innermost function first.
fn symbolize(crash: &Message, source: &Source) -> Option<Place> {
    let mut command = match cfg!(target_os = "macos") {
        true => Command::new("atos"),
        false => Command::new(["addr2line", "llvm-addr2line"].into_iter().find_map(tool::locate)?),
    };
    let flags: &[&str] =
        if cfg!(target_os = "macos") { &["-fullPath", "-i", "-o"] } else { &["-i", "-e"] };
    let frames = crash.get("frames").items().iter().filter_map(|address| address.as_int());
    command.args(flags).arg(crash.get("program").as_text()?);
    let said =
        capture(command.args(frames.map(|address| format!("{address:#x}"))), PATIENCE).ok()?;
    said.stdout.lines().find_map(|frame| {
        let (path, rest) = frame.rsplit_once(':')?;
        let line = rest.split([' ', ')']).next()?.parse().ok().filter(|line| *line > 0)?;
        Some(Place { file: own_file(path, source)?, line, column: None })
    })
}
