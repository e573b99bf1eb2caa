//! The keys of `spar watch`.

use crate::model::message::Message;
use crate::report::screen::{Ink, Screen};
use crate::wording::Worded;
use std::io::{self, ErrorKind, Read};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Hint,
    Compare,
    Stress,
    Bench,
    Next,
    Problem,
    Rerun,
    Quit,
}

/// Each key, what the same key types while the keyboard is set to Korean, and two descriptions.
#[rustfmt::skip]
const KEYS: [(char, char, Action, &str, &str); 8] = [
    ('h', 'ㅗ', Action::Hint, "keys.hint", "keys.to-hint"),
    ('c', 'ㅊ', Action::Compare, "keys.compare", "keys.to-compare"),
    ('s', 'ㄴ', Action::Stress, "keys.stress", "keys.to-stress"),
    ('b', 'ㅠ', Action::Bench, "keys.bench", "keys.to-bench"),
    ('n', 'ㅜ', Action::Next, "keys.next", "keys.to-next"),
    ('p', 'ㅔ', Action::Problem, "keys.problem", "keys.to-problem"),
    ('r', 'ㄱ', Action::Rerun, "keys.rerun", "keys.to-rerun"),
    ('q', 'ㅂ', Action::Quit, "keys.quit", "keys.to-quit"),
];
/// More than this at once was pasted, not typed.
const MOST_AT_ONCE: usize = 3;

pub fn menu(is_in_mock: bool, screen: Screen) -> String {
    let entry = |&(key, _, _, label, _)| {
        format!(
            "{} {}",
            screen.paint(Ink::Accent, &format!("{key}:")),
            Message::new(label).worded()
        )
    };
    let is_help =
        |action| matches!(action, Action::Hint | Action::Compare | Action::Stress | Action::Bench);
    KEYS.iter()
        .filter(|key| !(is_in_mock && is_help(key.2)))
        .map(entry)
        .collect::<Vec<_>>()
        .join("  ")
}

pub fn table() -> String {
    let row = |&(key, _, _, _, purpose)| format!("  {key}  {}\n", Message::new(purpose).worded());
    word!("keys.table", rows = String::from_iter(KEYS.iter().map(row)))
}

/// Passes each key to `send`, on another thread, until that returns false. A lost terminal quits.
pub fn listen(send: impl Fn(Action) -> bool + Send + 'static) {
    std::thread::spawn(move || {
        let mut typed = [0; 4096];
        loop {
            let actions = match io::stdin().read(&mut typed) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Ok(0) | Err(_) => break,
                Ok(length) => actions(&String::from_utf8_lossy(&typed[..length])),
            };
            if !actions.into_iter().all(&send) {
                return;
            }
        }
        send(Action::Quit);
    });
}

fn actions(typed: &str) -> Vec<Action> {
    // An arrow key sends an escape and then letters.
    if typed.contains('\x1b') || typed.chars().count() > MOST_AT_ONCE {
        return Vec::new();
    }
    let action = |letter: char| match letter.to_ascii_lowercase() {
        '\x03' | '\x04' => Some(Action::Quit),
        letter => KEYS.iter().find(|key| key.0 == letter || key.1 == letter).map(|key| key.2),
    };
    typed.chars().filter_map(action).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrows_and_pasted_text_are_not_keys() {
        assert_eq!(actions("Hㅂ"), [Action::Hint, Action::Quit]);
        assert_eq!(actions("\x1b[B"), []);
        assert_eq!(actions("fn main() {}"), []);
    }
}
