//! When two names are the same, and which name a typo meant.

use super::message::Message;
use unicode_normalization::UnicodeNormalization;

/// The form in which problem names and filters are compared: letter case, `-` against `_`,
/// the kind of slash and the Unicode normal form do not matter.
pub fn fold(name: &str) -> String {
    let lower = match name.is_ascii() {
        true => name.to_ascii_lowercase(),
        false => name.nfc().collect::<String>().to_lowercase(),
    };
    lower.replace('_', "-").replace('\\', "/")
}

/// The form in which `can_visit` and `canVisit` are one name.
pub fn fold_identifier(name: &str) -> String {
    name.trim_start_matches("r#").replace('_', "").to_lowercase()
}

pub fn same_identifier(a: &str, b: &str) -> bool {
    a == b || fold_identifier(a) == fold_identifier(b)
}

pub fn camel_case(snake: &str) -> String {
    let mut words = snake.split('_');
    let mut camel = words.next().unwrap_or_default().to_owned();
    for word in words {
        let mut letters = word.chars();
        camel.extend(letters.next().into_iter().flat_map(char::to_uppercase));
        camel.push_str(letters.as_str());
    }
    camel
}

/// `isValidBST` is `is_valid_bst`, and `toHTMLText` is `to_html_text`.
pub fn snake_case(camel: &str) -> String {
    let letters: Vec<char> = camel.chars().collect();
    let mut snake = String::new();
    for (at, letter) in letters.iter().enumerate() {
        if letter.is_uppercase() && at > 0 && letters[at - 1] != '_' {
            let ends_acronym = letters.get(at + 1).is_some_and(|next| next.is_lowercase());
            if !letters[at - 1].is_uppercase() || ends_acronym {
                snake.push('_');
            }
        }
        snake.extend(letter.to_lowercase());
    }
    snake
}

/// The known name that `name` most resembles, if any is close.
pub fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name: String = fold(name).chars().take(200).collect();
    let likeness = |candidate: &str| {
        let candidate = fold(candidate);
        let related = name.len() > 2 && (candidate.contains(&name) || name.contains(&candidate));
        strsim::normalized_damerau_levenshtein(&name, &candidate).max(if related {
            0.5
        } else {
            0.0
        })
    };
    let scored = known.into_iter().map(|candidate| (likeness(candidate), candidate));
    scored
        .filter(|(score, _)| *score >= 0.5)
        .min_by(|a, b| b.0.total_cmp(&a.0))
        .map(|(_, best)| best)
}

/// The end of a message about an unknown name: the nearest one, or else all of them.
pub fn nearest_hint(name: &str, known: &[&str]) -> Option<Message> {
    match nearest(name, known.iter().copied()) {
        Some(best) => Some(say!("general.did-you-mean", best)),
        None if known.is_empty() => None,
        None => Some(say!("general.choose-from", known)),
    }
}
