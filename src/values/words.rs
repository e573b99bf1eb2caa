//! Whole words in a text.

/// One line, with single spaces.
pub fn squeeze(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Where the first of the `|`-separated `phrases` stands as whole words.
pub fn find_words(text: &str, phrases: &str) -> Option<usize> {
    let find = |phrase: &str| {
        text.match_indices(phrase).map(|(at, _)| at).find(|&at| {
            !text[..at].ends_with(is_word_letter)
                && !text[at + phrase.len()..].starts_with(is_word_letter)
        })
    };
    phrases.split('|').filter_map(find).min()
}

pub fn has_words(text: &str, phrases: &str) -> bool {
    find_words(text, phrases).is_some()
}

pub fn is_word_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter| !is_word_letter(letter)).filter(|word| !word.is_empty())
}

pub fn is_identifier(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_alphabetic()) && word.chars().all(is_word_letter)
}

/// The comparisons that commas join, as `1 ≤ a, b ≤ n` and `a ≠ b` in `1 ≤ a, b ≤ n, a ≠ b`.
pub fn chains(formulas: &str) -> Vec<String> {
    let comparisons = |text: &str| {
        let marks = text.split(|letter| !"<>=!≤≥≠≦≧".contains(letter));
        marks.filter(|mark| !mark.is_empty()).count()
    };
    let is_number =
        |text: &str| text.trim_start().starts_with(|it: char| it.is_ascii_digit() || it == '-');
    let (mut found, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, letter) in formulas.char_indices() {
        depth += i32::from("([".contains(letter)) - i32::from(")]".contains(letter));
        if depth != 0 || !",;".contains(letter) {
            continue;
        }
        let (before, after) = (&formulas[start..at], &formulas[at + 1..]);
        let digits = after.chars().take_while(char::is_ascii_digit).count();
        let groups_digits = digits == 3 && before.ends_with(|it: char| it.is_ascii_digit());
        let is_whole = comparisons(before) > usize::from(is_number(before) && !is_number(after));
        if is_whole && !groups_digits && comparisons(after) > 0 {
            found.push(before.trim().to_owned());
            start = at + 1;
        }
    }
    found.push(formulas[start..].trim().to_owned());
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_matched_whole() {
        assert_eq!(find_words("unsorted or sorted", "sorted|odd"), Some(12));
    }
}
