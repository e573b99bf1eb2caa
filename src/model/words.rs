//! Whole words in a text.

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_matched_whole() {
        assert_eq!(find_words("unsorted or sorted", "sorted|odd"), Some(12));
    }
}
