//! The names that a list of constraints uses but only the statement's body explains.

use crate::draft::{Constraint, Provenance};
use crate::model::names::same_identifier;
use crate::model::shape::{Param, Shape};
use crate::model::types::Type;
use crate::model::words::{has_words, is_identifier, is_word_letter, words};
use crate::prose::{has, sentences};

/// Such as `edges[i] == [ai, bi]` and `nums.length == n`.
pub fn find(body: &str, shape: &Shape, listed: &[Constraint]) -> Vec<Constraint> {
    let params: Vec<&Param> = shape.functions().iter().flat_map(|it| &it.params).collect();
    let listed: Vec<&str> = listed.iter().map(|constraint| constraint.text.as_str()).collect();
    let listed = listed.join("\n");
    let param = |word: &str| params.iter().copied().find(|it| same_identifier(&it.name, word));
    let mut found: Vec<String> = Vec::new();
    for mut sentence in sentences(body) {
        if param("query").is_none() {
            sentence = sentence.replace(" query[i] =", " queries[i] =");
        }
        let mut named: Vec<(&str, &Param)> = Vec::new();
        for (word, param) in words(&sentence).filter_map(|word| Some((word, param(word)?))) {
            if named.iter().all(|(known, _)| *known != word) {
                named.push((word, param));
            }
        }
        for (name, list) in &named {
            let Some((row, fields)) = fields(&sentence, name) else { continue };
            let rows = |ending: &str| format!("{name}[i]{ending}|{name}[j]{ending}|{row}{ending}");
            let is_needed = |field: &&str| {
                let in_other_row = field.strip_suffix('j').map(|stem| format!("{stem}i"));
                param(field).is_none()
                    && (has_words(&listed, field)
                        || in_other_row.is_some_and(|it| has_words(&listed, &it)))
            };
            if has(&listed, &rows(" = [")) || has(&listed, &rows(" == [")) {
                continue;
            }
            if fields.iter().any(is_needed) {
                found.push(format!("{row} == [{}]", fields.join(", ")));
            } else if is_table(list) && row != *name && !has(&listed, &rows(".length")) {
                found.push(format!("{row}.length == {}", fields.len()));
            }
        }
        named.retain(|(_, param)| matches!(param.ty, Type::List(_) | Type::Text));
        if matches!(shape, Shape::Class(_)) {
            continue;
        }
        if let ([(a, _), (b, _)], Some(letters)) = (&named[..], two_lengths(&sentence)) {
            let unmeasured =
                |(name, _): &(&&str, &str)| !listed.contains(&format!("{name}.length"));
            let pairs = [a, b].into_iter().zip(letters).filter(unmeasured);
            found.extend(pairs.map(|(name, letter)| format!("{name}.length == {letter}")));
        }
        let [(name, list)] = named[..] else { continue };
        if listed.contains(&format!("{name}.length")) {
            continue;
        }
        let is_needed = |letter| has_words(&listed, letter) || param(letter).is_some();
        match (sides(&sentence).filter(|_| is_table(list)), length(&sentence, name)) {
            (Some((rows, columns)), _) if is_needed(rows) && is_needed(columns) => {
                found.push(format!("{name}.length == {rows}"));
                found.push(format!("{name}[i].length == {columns}"));
            }
            (_, Some(letter)) if is_needed(letter) => {
                found.push(format!("{name}.length == {letter}"))
            }
            _ => {}
        }
    }
    let mut definitions: Vec<Constraint> = Vec::new();
    for text in found {
        let subject = |text: &str| text.split(" == ").next().map(str::to_owned);
        if definitions.iter().all(|known| subject(&known.text) != subject(&text)) {
            definitions.push(Constraint::new(text, Provenance::Definition));
        }
    }
    definitions
}

/// Whether the sentence only names columns again, as `ai == rows[i][1]` does, perhaps counting from 1.
pub fn are_repeated(defined: &[Constraint], sentence: &str) -> bool {
    sentence.split(", ").all(|equation| {
        let sides = equation
            .split_once(" == ")
            .and_then(|(name, cell)| Some((name, cell.strip_suffix(']')?.rsplit_once('[')?)));
        sides.is_some_and(|(name, (row, column))| {
            let names_it = |it: &Constraint| it.text.starts_with(row) && has_words(&it.text, name);
            column.parse::<u8>().is_ok() && is_identifier(name) && defined.iter().any(names_it)
        })
    })
}

fn is_table(param: &Param) -> bool {
    matches!(&param.ty, Type::List(row) if matches!(**row, Type::List(_)))
}

/// Both sides of `name[i] = [a, b]` or `name = [a, b]`.
fn fields<'a>(sentence: &'a str, name: &str) -> Option<(&'a str, Vec<&'a str>)> {
    sentence.match_indices(name).find_map(|(at, _)| {
        let (row, list) = sentence[at..].split_once('=')?;
        let index = row[name.len()..].trim_end();
        let list = list.trim_start_matches(['=', ' ']).strip_prefix(['[', '('])?;
        let fields: Vec<&str> = list.split([']', ')']).next()?.split(',').map(str::trim).collect();
        let is_plain = matches!(index.as_bytes(), [] | [b'[', b'a'..=b'z', b']'])
            && fields.iter().all(|field| is_identifier(field));
        (is_plain && !sentence[..at].ends_with(is_word_letter)).then_some((row.trim_end(), fields))
    })
}

/// The letters of "of lengths n and m".
fn two_lengths(sentence: &str) -> Option<[&str; 2]> {
    let words: Vec<&str> = sentence.split([' ', ',', '.']).collect();
    words.windows(5).find_map(|run| match *run {
        [
            "of",
            "lengths" | "sizes" | "length" | "size",
            a @ ("n" | "m"),
            "and",
            b @ ("n" | "m"),
        ] => Some([a, b]),
        _ => None,
    })
}

/// The `n` of "`name` of length n".
fn length<'a>(sentence: &'a str, name: &str) -> Option<&'a str> {
    let phrases = [format!("{name} of length "), format!("{name} of size ")];
    let rest = phrases.iter().find_map(|phrase| Some(sentence.split_once(phrase)?.1))?;
    let (letter, after) = rest.split_at(rest.find(|c| !is_word_letter(c)).unwrap_or(rest.len()));
    let goes_on = after.trim_start().starts_with(['*', '+', '-', '/', 'x', '×', '^']);
    (letter.len() == 1 && is_identifier(letter) && !goes_on).then_some(letter)
}

/// The letters of "an m x n grid".
fn sides(sentence: &str) -> Option<(&str, &str)> {
    let words: Vec<&str> = sentence.split([' ', ',', '.']).collect();
    let is_letter = |word: &str| word.len() == 1 && is_identifier(word);
    let is_size =
        |run: &&[&str]| matches!(run[1], "x" | "×") && is_letter(run[0]) && is_letter(run[2]);
    words.windows(3).find(is_size).map(|run| (run[0], run[2]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::read_signature;

    #[test]
    fn only_names_that_the_list_needs_are_defined() {
        let shape =
            read_signature("fn f(toll_roads: Vec<Vec<i32>>, tolls: Vec<i32>) -> i32").unwrap();
        let body =
            "Here tollRoads[j] = [fromj, toj] is a road. Pay from tolls of length m, please.";
        let defined = |listed: &str| -> Vec<String> {
            let found = find(body, &shape, &[Constraint::new(listed, Provenance::Listed)]);
            found.into_iter().map(|definition| definition.text).collect()
        };
        assert_eq!(defined("0 <= toj < m"), ["tollRoads[j] == [fromj, toj]", "tolls.length == m"]);
        let grid = find(
            "Here tollRoads is p x q.",
            &shape,
            &[Constraint::new("p, q < 9", Provenance::Listed)],
        );
        assert_eq!(grid[1].text, "tollRoads[i].length == q");
        assert_eq!(defined("1 <= tolls.length <= 9"), ["tollRoads[j].length == 2"]);
        assert!(defined("tolls.length == tollRoads[i].length").is_empty());
    }
}
