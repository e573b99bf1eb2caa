//! Restores the powers that a copy flattens: 10^5 arrives as `105`, and 2^31 as `231`.

use crate::draft::{Constraint, Draft, Provenance};
use crate::model::sorting::Sorting;
use crate::model::words::is_word_letter;
use crate::prose::has;

/// The exponents of 2 that limits use. 2^50 is left out, since 250 is far more often itself.
const BITS: [&str; 14] =
    ["10", "14", "15", "16", "20", "24", "25", "28", "30", "31", "32", "53", "63", "64"];

enum Digits {
    Plain,
    Power(String),
    Unclear,
}

/// For a draft that was read from copied text.
pub fn restore_all(draft: &mut Draft) {
    // A copy that kept one power kept them all.
    if draft.constraints.iter().any(|constraint| has(&constraint.text, "10^|2^")) {
        return;
    }
    let mut changes = Vec::new();
    for constraint in &mut draft.constraints {
        let restored = restore(&constraint.text, &mut changes);
        constraint.text = restored.text;
        if restored.origin == Provenance::Doubtful {
            constraint.origin = Provenance::Doubtful;
        }
    }
    changes.order();
    changes.dedup();
    if !changes.is_empty() {
        let pairs: Vec<_> = changes
            .iter()
            .map(|(flat, power)| say!("import.power-restored", flat, power))
            .collect();
        draft.notes.push(say!("import.powers-restored", restored = pairs));
    }
}

/// The sentence with its powers, and each change as a pair. It is `Doubtful` where a number
/// could be either.
fn restore(sentence: &str, changes: &mut Vec<(String, String)>) -> Constraint {
    let sentence = &sentence.replace("10-5", "10^-5");
    let (mut restored, mut made) = (String::new(), Vec::new());
    let mut rest = sentence.as_str();
    while let Some(start) = rest.find(is_word_letter) {
        restored.push_str(&rest[..start]);
        let length = rest[start..].find(|c| !is_word_letter(c)).unwrap_or(rest.len() - start);
        let (word, after) = rest[start..].split_at(length);
        match read(&restored, word, after) {
            Digits::Plain => restored.push_str(word),
            Digits::Power(power) => {
                restored.push_str(&power);
                made.push((word.to_owned(), power));
            }
            Digits::Unclear => return Constraint::new(sentence, Provenance::Doubtful),
        }
        rest = after;
    }
    changes.append(&mut made);
    Constraint::new(restored + rest, Provenance::Listed)
}

fn read(before: &str, word: &str, after: &str) -> Digits {
    let continues = after.starts_with(['.', ',']) && after[1..].starts_with(char::is_numeric);
    let is_decimal = before.strip_suffix('.').is_some_and(|it| it.ends_with(char::is_numeric));
    if before.ends_with(['"', '\'', '^']) || is_decimal || (continues && word.len() < 3) {
        return Digits::Plain;
    }
    let (before, after) = (before.trim_end(), after.trim_start());
    let is_negative = before.ends_with(['-', '−', '–']);
    if let Some(exponent) = word.strip_prefix("10").filter(|it| is_exponent_of_ten(it)) {
        let is_lower_bound = after.starts_with(['<', '≤']) && !before.ends_with(['=', '<', '≤']);
        // In `97 <= code <= 109` both ends are what they seem.
        let has_near_neighbour = before
            .split(|c: char| !c.is_ascii_digit())
            .any(|number| number.parse().is_ok_and(|number: u32| (11..=109).contains(&number)));
        let is_plain_bound = !before.contains('^') && !before.starts_with('-');
        let is_factor = before.ends_with(['*', '×']);
        if !is_negative && !is_factor && (is_lower_bound || (has_near_neighbour && is_plain_bound))
        {
            return Digits::Unclear;
        }
        return Digits::Power(format!("10^{exponent}"));
    }
    match word.strip_prefix('2') {
        Some(exponent) if BITS.contains(&exponent) => {
            let minus_one = after.strip_prefix(['-', '−']).map(str::trim_start);
            let is_below = before.ends_with('<') || before.ends_with("less than");
            let is_word_size = matches!(exponent, "31" | "32" | "63");
            if minus_one.is_some_and(|rest| rest.starts_with(['1', '2']))
                || (is_word_size && (is_negative || is_below))
            {
                Digits::Power(format!("2^{exponent}"))
            } else {
                Digits::Unclear
            }
        }
        Some("7" | "8" | "50") if before.ends_with('<') => Digits::Unclear,
        // `2n` is twice n or 2^n.
        Some(exponent) if exponent.starts_with(char::is_lowercase) && exponent != "nd" => {
            Digits::Unclear
        }
        _ => Digits::Plain,
    }
}

fn is_exponent_of_ten(digits: &str) -> bool {
    !digits.starts_with('0') && digits.parse().is_ok_and(|number: u32| (2..=18).contains(&number))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn restored(sentence: &str) -> Option<String> {
        let constraint = restore(sentence, &mut Vec::new());
        (constraint.origin == Provenance::Listed).then_some(constraint.text)
    }

    #[test]
    fn limits_get_their_powers_back() {
        for power in [
            "1 <= a.length <= 2 * 10^5",
            "-10^9 <= a[i] <= 10^9",
            "-2^31 <= x <= 2^31 - 1",
            "0 <= x < 2^31",
            "1 <= k <= 10^15",
            "Its size is in the range [1, 10^4].",
        ] {
            assert_eq!(restored(&power.replace('^', "")).as_deref(), Some(power));
        }
    }

    #[test]
    fn ordinary_numbers_stay() {
        for plain in ["1 <= n <= 100", "n <= 1000", "x <= 255", "n <= 250", "a105 < 1024", "0.105"]
        {
            assert_eq!(restored(plain).as_deref(), Some(plain));
        }
    }

    #[test]
    fn a_number_that_could_be_either_is_doubtful() {
        for unclear in ["1 <= n <= 216", "97 <= c <= 109", "103 <= x <= 200", "a.length == 2n"] {
            assert_eq!(restored(unclear), None);
        }
    }
}
