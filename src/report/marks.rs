//! A line with its differing parts marked: by colour, or else by carets below it.

use super::screen::{Ink, Screen};
use super::text::{safe, width};
use crate::model::message::Message;
use similar::{Algorithm, DiffOp};
use std::time::{Duration, Instant};

/// How many tokens after the first difference are compared. More would not fit on a screen.
pub const WINDOW: usize = 300;

pub struct Piece {
    /// Safe for a terminal.
    pub text: String,
    pub marked: bool,
}

/// Which tokens of each side differ. `same` compares two tokens by their indexes,
/// and may be looser than the equality of their `keys`.
pub fn differing(keys: [&[String]; 2], same: impl Fn(usize, usize) -> bool) -> [Vec<bool>; 2] {
    let [old, new] = keys;
    let in_place = |length: usize| -> Vec<bool> {
        (0..length).map(|at| at >= old.len().min(new.len()) || !same(at, at)).collect()
    };
    let by_position = [in_place(old.len()), in_place(new.len())];

    let mut aligned = [vec![true; old.len()], vec![true; new.len()]];
    let deadline = Instant::now() + Duration::from_millis(200);
    for step in similar::capture_diff_slices_deadline(Algorithm::Myers, old, new, Some(deadline)) {
        if let DiffOp::Equal { old_index, new_index, len } = step {
            aligned[0][old_index..old_index + len].fill(false);
            aligned[1][new_index..new_index + len].fill(false);
        }
    }
    // Swapped items read better in place, and a dropped item reads better aligned.
    let count = |marks: &[Vec<bool>; 2]| marks.iter().flatten().filter(|mark| **mark).count();
    if count(&by_position) <= count(&aligned) { by_position } else { aligned }
}

/// A character of a text, with whitespace that would pass unseen spelt out.
pub fn visible(letter: char) -> String {
    match letter {
        ' ' => "·".to_owned(),
        _ if letter.is_whitespace() && !letter.is_ascii() => letter.escape_unicode().to_string(),
        _ => safe(letter.encode_utf8(&mut [0; 4])),
    }
}

/// The pieces around `focus` that fit in `columns`, with `…` at each end that was cut.
pub fn cut(mut pieces: Vec<Piece>, focus: usize, columns: usize) -> Vec<Piece> {
    let widths: Vec<usize> = pieces.iter().map(|piece| width(&piece.text)).collect();
    if widths.iter().sum::<usize>() <= columns {
        return pieces;
    }
    // The start depends only on what precedes the focus, so both sides of a diff line up.
    let (mut start, mut used) = (focus.min(pieces.len()), 2);
    while start > 0 && used + widths[start - 1] <= columns / 2 {
        start -= 1;
        used += widths[start];
    }
    let mut end = focus.min(pieces.len());
    while end < pieces.len() && (end == focus || used + widths[end] <= columns) {
        used += widths[end];
        end += 1;
    }
    let ellipsis = || Piece { text: "…".to_owned(), marked: false };
    let tail = (end < pieces.len()).then(ellipsis);
    (start > 0).then(ellipsis).into_iter().chain(pieces.drain(start..end)).chain(tail).collect()
}

/// The line, followed by a line of carets where colour cannot mark it.
pub fn render(pieces: &[Piece], mark: Ink, screen: Screen) -> Vec<String> {
    let (mut line, mut carets) = (String::new(), String::new());
    for run in pieces.chunk_by(|a, b| a.marked == b.marked) {
        let text: String = run.iter().map(|piece| piece.text.as_str()).collect();
        let (ink, below) = if run[0].marked { (mark, "^") } else { (Ink::Plain, " ") };
        line.push_str(&screen.paint(ink, &text));
        carets.push_str(&below.repeat(width(&text)));
    }
    match carets.trim_end() {
        carets if screen.color || carets.is_empty() => vec![line],
        carets => vec![line, carets.to_owned()],
    }
}

/// Both sides of a comparison, as lines for a terminal.
pub struct Difference {
    pub expected: Vec<String>,
    pub actual: Vec<String>,
    /// Where the first difference is, and whether it is whitespace alone.
    pub notes: Vec<Message>,
}
