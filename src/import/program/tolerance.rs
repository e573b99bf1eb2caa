//! Whether a program's decimals are approximate, or must be printed as they stand, as money is.

use crate::model::message::Message;
use crate::model::value::clip;
use crate::prose::{has, sentences};
use std::collections::HashSet;

const USUAL: f64 = 1e-6;
/// An answer that is rounded to fewer places is further from the true one than `USUAL` allows.
const APPROXIMATE_PLACES: usize = 6;
const ERROR: &str = "오차|absolute error|relative error|absolute or relative|relative or absolute";
const ROUNDING: &str = "소수점|반올림|decimal place|after the decimal";

/// The tolerance and the reason for it, or `None` where nothing points to decimals.
/// An example is an input and its output.
pub fn choose(examples: &[(&str, &str)], statement: &str) -> Option<(Option<f64>, Message)> {
    let sentences = sentences(statement);
    let saying = |words| sentences.iter().filter(move |it| has(&it.to_lowercase(), words));
    let quote = |sentence: &str| say!("import.statement-says", sentence = clip(sentence, 160));
    let allow = |tolerance: f64, reason: Message| {
        Some((
            Some(tolerance),
            say!("import.tolerance", tolerance = format!("{:e}", tolerance), reason),
        ))
    };
    let forbid = |reason: Message| Some((None, say!("import.no-tolerance", reason)));
    if let Some((bound, sentence)) = saying(ERROR).find_map(|it| Some((bound(it)?, it))) {
        return allow(bound, quote(sentence));
    }
    let decimals = examples.iter().flat_map(|(_, output)| output.split_whitespace());
    let fractions: Vec<&str> = decimals.filter_map(fraction).collect();
    let places = fractions.iter().map(|digits| digits.len()).max()?;
    let is_minimum = |sentence: &&String| has(sentence, "at least|이상");
    if let Some(sentence) = saying(ERROR).next() {
        return allow(USUAL, quote(sentence));
    } else if let Some(sentence) = saying(ROUNDING).find(|it| !is_minimum(it)) {
        return forbid(quote(sentence));
    }
    // Only a format pads with zeros or gives every number one length.
    let is_formatted = fractions.iter().all(|digits| digits.len() == places)
        || fractions.iter().any(|digits| digits.len() > 1 && digits.ends_with('0'));
    let has_exponent = fractions.iter().any(|digits| digits.contains(['e', 'E']));
    if examples.iter().all(|(input, output)| repeats_decimals(input, output)) {
        forbid(say!("import.repeats-input"))
    } else if places < APPROXIMATE_PLACES && is_formatted && !has_exponent {
        forbid(say!("import.fixed-places"))
    } else {
        allow(USUAL, say!("import.approximate"))
    }
}

/// What follows the point, if the token is a number with digits on both sides of one.
fn fraction(token: &str) -> Option<&str> {
    let (whole, fraction) = token.trim_start_matches('-').split_once('.')?;
    let is_digits = |text: &str| text.starts_with(|first: char| first.is_ascii_digit());
    (is_digits(whole) && is_digits(fraction) && token.parse::<f64>().is_ok()).then_some(fraction)
}

fn repeats_decimals(input: &str, output: &str) -> bool {
    let is_decimal = |token: &&str| fraction(token).is_some();
    let given: HashSet<&str> = input.split_whitespace().filter(is_decimal).collect();
    output.split_whitespace().filter(is_decimal).all(|token| given.contains(token))
}

/// The error that a sentence allows: `10^{-4}`, `1e-4`, `0.0001`, or `10-4` as a copy flattens it.
fn bound(sentence: &str) -> Option<f64> {
    let plain = sentence.replace(['^', '{', '}', '(', ')'], "").replace(['−', '–'], "-");
    let numbers = plain.split(|letter: char| !letter.is_ascii_digit() && !".-eE".contains(letter));
    let value = |number: &str| match number.strip_prefix("10-") {
        Some(exponent) => format!("1e-{exponent}").parse().ok(),
        None => number.parse().ok(),
    };
    let mut values = numbers.filter_map(|number| value(number.trim_end_matches('.')));
    values.find(|value: &f64| 0.0 < *value && *value < 1.0)
}

#[cfg(test)]
mod tests {
    use super::choose;

    #[test]
    fn the_statement_decides_and_else_the_digits() {
        for (output, statement, wanted) in [
            ("12.50 7.25", "", None),
            ("12.5 800.00", "", None),
            ("0.3333", "", None),
            ("1.9 1.125", "", None),
            ("1. 10.0.0.1 1e5", "", None),
            ("0.333333", "", Some(1e-6)),
            ("2.5 0.125 3.0", "", Some(1e-6)),
            ("2.5e-9", "", Some(1e-6)),
            ("12.50", "A relative error of $10^{-4}$ is fine.", Some(1e-4)),
            ("12", "오차는 10-9까지 괜찮습니다.", Some(1e-9)),
            ("12.50", "Keep the absolute error under 0.01.", Some(0.01)),
            ("0.3333333", "소수점 아래 일곱 자리를 적으세요.", None),
            ("0.3333333", "Give at least 7 decimal places.", Some(1e-6)),
        ] {
            let chosen = choose(&[("1.125 1.9", output)], statement);
            assert_eq!(chosen.and_then(|(tolerance, _)| tolerance), wanted, "{output} {statement}");
        }
    }
}
