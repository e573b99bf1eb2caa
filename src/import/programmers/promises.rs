//! What the body of a statement says about the input.

use crate::draft::{Constraint, Provenance};
use crate::model::shape::Param;
use crate::prose::{has, sentences};

/// Words with which a sentence about the input narrows it.
const PROMISES: &str = "서로 다른|중복 없|중복되지 않|중복이 없|정렬된|정렬되어|순으로 담|순서대로 정렬| 트리|\
    길이가 같은|크기가 같은|같은 길이|같은 크기|정사각";
const SWORN: &str =
    "보장|주어지지 않|경우만 주어|입력만 주어|가정합니다|가정한다|가정하자|항상 존재";

/// The sentences that introduce the parameters, whose nouns the constraints go on to use, and
/// those that promise something.
pub fn find(body: &str, params: &[Param]) -> (Vec<Constraint>, Vec<Constraint>) {
    let (mut introductions, mut promises) = (Vec::new(), Vec::new());
    let names_one = |text: &str| {
        let mut words = text.split(|it: char| !it.is_ascii_alphanumeric() && it != '_');
        words.any(|word| params.iter().any(|param| param.name == word))
    };
    for sentence in sentences(body) {
        let sentence = match sentence.strip_suffix("가 있습니다.") {
            Some(things) if has(things, PROMISES) && names_one(things) => {
                format!("{things}가 주어집니다.")
            }
            _ => sentence,
        };
        // "… 주어질 때, … return 하도록" describes the input only in its first half.
        let given = sentence.rfind("주어").map(|end| sentence.split_at(end));
        let (about_input, verb) = given.unwrap_or_default();
        let introduces = ["주어질 때", "주어졌을 때", "주어집니다", "주어진다."];
        if is_sworn(&sentence) {
            promises.push(Constraint::new(sentence, Provenance::Quoted));
        } else if names_one(about_input) && introduces.iter().any(|it| verb.starts_with(it)) {
            let text = format!("{about_input}주어집니다.");
            introductions.push(Constraint::new(text, Provenance::Quoted));
        } else if is_promise(&sentence) {
            promises.push(Constraint::new(sentence, Provenance::Quoted));
        }
    }
    (introductions, promises)
}

fn is_sworn(sentence: &str) -> bool {
    has(sentence, SWORN)
}

pub fn is_promise(sentence: &str) -> bool {
    let about_input = sentence.rfind("주어").map_or("", |end| &sentence[..end]);
    is_sworn(sentence) || has(&format!(" {about_input}"), PROMISES)
}
