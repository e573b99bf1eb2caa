//! Lists of constraints that call a parameter by an older or a misspelt name.

use crate::draft::{Constraint, Provenance};
use crate::model::names::{nearest, same_identifier, snake_case};
use crate::model::shape::{Param, Shape};
use crate::model::types::Type;
use crate::model::words::{has_words, is_identifier, is_word_letter, words};
use crate::prose::has;

/// Puts in the parameters' own names. `defined` holds the names that the body explains.
pub fn restore(listed: &mut [Constraint], body: &str, shape: &Shape, defined: &[Constraint]) {
    let params: Vec<&Param> = shape.functions().iter().flat_map(|it| &it.params).collect();
    let all =
        |found: &[Constraint]| found.iter().map(|it| it.text.clone() + "\n").collect::<String>();
    let (list, defined) = (all(listed), all(defined));
    let is_unnamed = |param: &Param| !words(&list).any(|word| same_identifier(word, &param.name));
    let is_list = |name: &str| params.iter().any(|it| it.name == name && it.ty.depth() > 0);
    let meaning = |word: &str, is_indexed: bool| {
        let is_known = params.iter().any(|it| same_identifier(&it.name, word))
            || has_words(&defined, word)
            || has(&list, &format!("[{word},|, {word}]|\n{word} == "))
            || has_words(word, "answer|ans|result|output|Node|node");
        let fits = |it: &&&Param| matches!(it.ty, Type::List(_) | Type::Text) == is_indexed;
        let mut names: Vec<&str> = params.iter().filter(fits).map(|it| &*it.name).collect();
        names.dedup();
        if is_known || word.len() < 2 || !is_identifier(word) {
            return None;
        } else if let Some(list) = word.strip_suffix('i').filter(|it| is_list(it)) {
            // `numsi` is `nums[i]`, flattened.
            return Some(format!("{list}[i]"));
        } else if !is_indexed {
            let first_word = format!("{word}_");
            let mut longer = params
                .iter()
                .filter(fits)
                .filter(|it| snake_case(&it.name).starts_with(&first_word));
            let param = longer.next().filter(|first| longer.all(|it| it.name == first.name))?;
            return is_unnamed(param).then(|| param.name.clone());
        }
        // The body may speak of a list of its own, such as the one to build.
        let is_own = has(body, &format!("{word}[|array {word} |array {word},|array {word}."));
        let is_short_for =
            |name: &&str| name.starts_with(word) || word.starts_with(*name) && name.len() > 2;
        let found = match names[..] {
            _ if is_own => None,
            [only] if params.iter().any(|it| it.name == only && is_unnamed(it)) => Some(only),
            [only] if is_short_for(&only) => Some(only),
            _ => nearest(word, names.iter().copied()),
        };
        found.map(str::to_owned)
    };
    for constraint in listed {
        let (mut text, mut rest) = (String::new(), constraint.text.as_str());
        let is_formula = has(rest, "<=|!=|==");
        while let Some(first) = rest.chars().next() {
            let end =
                rest.find(|it| !is_word_letter(it)).unwrap_or(rest.len()).max(first.len_utf8());
            let (word, after) = rest.split_at(end);
            let is_indexed = after.starts_with('[') || after.starts_with(".length");
            let name = ((is_indexed || is_formula) && !text.ends_with('.'))
                .then(|| meaning(word, is_indexed));
            text += name.flatten().as_deref().unwrap_or(word);
            rest = after;
        }
        if text != constraint.text {
            constraint.origin = Provenance::Reworded(std::mem::replace(&mut constraint.text, text));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::read_signature;

    fn restored(body: &str, sentence: &str) -> String {
        let shape = read_signature("fn f(lanterns: Vec<i32>, fuse_time: i32) -> i32").unwrap();
        let mut listed =
            [sentence, "lanterns[i] < 9"].map(|it| Constraint::new(it, Provenance::Listed));
        restore(&mut listed, body, &shape, &[]);
        listed[0].text.clone()
    }

    #[test]
    fn a_near_name_becomes_the_parameter() {
        assert_eq!(
            restored("", "1 <= fuse <= lanters.length"),
            "1 <= fuse_time <= lanterns.length"
        );
    }

    #[test]
    fn a_list_that_the_body_has_beside_the_input_keeps_its_name() {
        assert_eq!(restored("Then lantern[i] is lit.", "lantern[i] <= 5"), "lantern[i] <= 5");
        assert_eq!(restored("", "wicks.length <= 5"), "wicks.length <= 5");
    }
}
