//! Whether a statement allows other answers than the one that an example shows.

use super::sections::Sections;
use crate::draft::{Draft, Example};
use crate::model::notation::Cursor;
use crate::model::problem::Compare;
use crate::model::shape::Shape;
use crate::model::sorting::Sorting;
use crate::model::types::Type;
use crate::model::value::Value;
use crate::model::words::{find_words, has_words};
use crate::prose::{has, sentences};

const ANY_ORDER: &str = "any order|any arbitrary order|order does not matter|order doesn't matter|\
                         任意顺序|任何顺序";
const ANY_ANSWER: &str = "return any|output any|construct any|any of them|any one of them|\
                          any valid answer|any valid solution|any such answer|return either";
const OTHER_ANSWER: &str = "also a valid answer|another valid answer|are also valid|\
    also a valid output|also correct answers|also a correct answer|\
    one possible answer is|one valid answer is|other valid answers|also be considered correct";
/// The words for an answer whose items are themselves sets.
const SETS: &str = "combination|subset|triplet|quadruplet|group the|groups of duplicate|\
                    in the lists|indices of the edges";

/// The comparison, and the sentence that calls for it.
pub fn infer(draft: &Draft, sections: &Sections) -> Option<(Compare, String)> {
    let answer = match &draft.shape {
        Shape::Function(function) => Some(function.answer_type().filter(|ty| **ty != Type::Bool)?),
        _ => None,
    };
    let body = sentences(&sections.body);
    let explanations = sections.examples.iter().flat_map(|example| sentences(&example.output));
    let all: Vec<String> = body.iter().cloned().chain(explanations).collect();
    let find = |among: &[String], test: &dyn Fn(&str) -> bool| {
        among.iter().find(|sentence| test(&sentence.to_lowercase())).cloned()
    };
    let lower_body = sections.body.to_lowercase();
    let is_forced = has(&lower_body, "the same result");
    let any_answer = find(&body, &|it| allows_any_answer(it) || !is_forced && finds_any(it));
    let any_answer = any_answer.or_else(|| find(&all, &|it| has(it, "can return either")));
    if let Some(sentence) = any_answer {
        return Some((Compare::Checker, sentence));
    }
    let others: Vec<&String> =
        all.iter().filter(|sentence| names_other_answer(&sentence.to_lowercase())).collect();
    let Some(sentence) = find(&all, &frees_order) else {
        // Beside a number, such a sentence may be about the thing that was counted.
        let may_be_it = |sentence: &&&String| match answer {
            Some(Type::Int(_)) => sentence.contains(|letter: char| letter.is_ascii_digit()),
            _ => answer != Some(&Type::Float),
        };
        let sentence = others.iter().find(may_be_it)?;
        return Some((Compare::Checker, sentence.to_string()));
    };
    let (Some(Type::List(item)), false) = (answer, has(&sentence, "that satisfies")) else {
        let is_number = matches!(answer, Some(Type::Int(_) | Type::Float));
        return (!is_number).then_some((Compare::Checker, sentence));
    };
    let shown = |deep| {
        let is_reordering = |other: &&&String| reorders(other, &draft.examples, deep);
        others.iter().find(|other| !is_reordering(other))
    };
    if let Some(other) = shown(true) {
        return Some((Compare::Checker, other.to_string()));
    }
    let holds_sets = has(&lower_body, SETS) && !draft.examples.iter().any(inner_order_matters);
    let deep = matches!(**item, Type::List(_)) && (holds_sets || shown(false).is_some());
    Some((if deep { Compare::AnyOrderDeep } else { Compare::AnyOrder }, sentence))
}

fn allows_any_answer(sentence: &str) -> bool {
    let english =
        has_words(sentence, ANY_ANSWER) && has(sentence, "return|output|construct|accept|correct");
    english || (has(sentence, "返回|输出") && has(sentence, "任意一|任何一|任一|其中之一"))
}

fn finds_any(sentence: &str) -> bool {
    has_words(sentence, "find any") && !has(sentence, "not find any|n't find any")
}

fn names_other_answer(sentence: &str) -> bool {
    let accepts = has(sentence, "accepted|acceptable") && !has(sentence, "not accept");
    has(sentence, OTHER_ANSWER) || (accepts && has_words(sentence, "also|another|other|both|still"))
}

/// "In any order" is as often said of the input or of the moves.
fn frees_order(sentence: &str) -> bool {
    let matters_not = has(sentence, "order of the|order that") && has(sentence, "does not matter");
    let Some(at) = find_words(sentence, ANY_ORDER).or(matters_not.then_some(sentence.len())) else {
        return false;
    };
    let subject = "return|returned|answer|output|返回";
    let Some(start) = find_words(&sentence[..at], subject).or(sentence.find("返回")) else {
        return false;
    };
    let between = sentence.get(start..at).unwrap_or_default();
    !has(between, " formed by | by concatenating | after ") && !has(sentence, "the same result")
}

/// Whether every list that the sentence shows is an example's answer in another order.
fn reorders(sentence: &str, examples: &[Example], deep: bool) -> bool {
    let mut rest = sentence;
    while let Some(open) = rest.find('[') {
        let mut cursor = Cursor::new(&rest[open..]);
        if let Ok(list) = cursor.value() {
            let mut answers = examples.iter().filter_map(|example| example.expected.as_ref());
            if !answers.any(|answer| sorted(answer, deep) == sorted(&list, deep)) {
                return false;
            }
        }
        rest = cursor.rest();
    }
    true
}

/// Two items that differ only in their order, as permutations do.
fn inner_order_matters(example: &Example) -> bool {
    let distinct = |deep| {
        let mut items = example.expected.as_ref().map(|it| sorted(it, deep)).unwrap_or_default();
        items.dedup();
        items.len()
    };
    distinct(true) < distinct(false)
}

fn sorted(list: &Value, deep: bool) -> Vec<String> {
    let spell = |item: &Value| match item {
        Value::List(_) if deep => format!("[{}]", sorted(item, true).join(",")),
        _ => item.to_string(),
    };
    let mut items: Vec<String> = list.items().iter().map(spell).collect();
    items.order();
    items
}
