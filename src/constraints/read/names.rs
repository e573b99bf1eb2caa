//! The words of a name. Only a whole word hints at what a parameter is: `formats` is no `mat`.

use spar_values::names::{fold_identifier, snake_case};

pub fn has_word(name: &str, known: &[&str]) -> bool {
    words(name).iter().any(|word| is_one_of(word, known))
}

/// The word that says what a method does. `enQueue` counts as one.
pub fn starts_with_word(name: &str, known: &[&str]) -> bool {
    words(name)
        .first()
        .into_iter()
        .chain([&fold_identifier(name)])
        .any(|word| is_one_of(word, known))
}

/// The word that says what a parameter is: `height_map` is a map, and `map_keys` is not.
pub fn ends_with_word(name: &str, known: &[&str]) -> bool {
    words(name).last().is_some_and(|word| is_one_of(word, known))
}

fn words(name: &str) -> Vec<String> {
    let snake = snake_case(name);
    let words = snake.split(|letter: char| !letter.is_alphabetic());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn is_one_of(word: &str, known: &[&str]) -> bool {
    known.contains(&word) || word.strip_suffix('s').is_some_and(|one| known.contains(&one))
}
