//! What a statement's body promises about the input, beyond its list of constraints.
//! A generated input that broke such a promise would fail a right solution.

use super::qualities::{QUALITIES, Quality};
use crate::draft::{Constraint, Provenance};
use crate::model::names::same_identifier;
use crate::model::shape::{Param, Shape};
use crate::model::types::Type;
use crate::model::words::{find_words, has_words, words};
use crate::prose::{has, sentences, unmarked};

const SWORN: &str = "guaranteed|we guarantee|generated such|generated so|generated in a way|may assume|can assume|\
                     assume that|safely assume|it is known that|it is ensured|are made such|\
                     originally contains|will appear|will always appear";
const INTRODUCES: &str = "given|there is|there are|there exists|you have|we have|we are provided";
/// Where a sentence turns from the input to the task.
const TASK: &str = "return|find|determine|compute|calculate|write|implement|design|convert|check|\
                    count|sort|construct|build|your task|your goal|you need|you want|you can|\
                    you may|you must|you should|you will|you have to|you are asked|are tasked|\
                    want to|choose|choosing|pick|partition|split|remove|consider|reconstruct|for example|\
                    it can be shown|not necessarily|such that every|if|for which|delete|summarize|may contain|is called|meaning";

const SINGLE_SPACES: &str = "single space|single spaces|single blank space|exactly one space|\
                             separated by a space|separated by one space|single-space|\
                             space-separated|space separated";
const OTHER_SPACING: &str = "at least|or more|multiple|extra";
/// From here on, spaces are those of the answer.
const OUTPUT: &str = "return|returned|output|answer|result|resulting|your|should|join|joined";

pub fn find(body: &str, shape: &Shape, listed: &[Constraint]) -> Vec<Constraint> {
    let params: Vec<&Param> = shape.functions().iter().flat_map(|it| &it.params).collect();
    let listed: Vec<String> = listed.iter().map(|it| it.text.to_lowercase() + "$").collect();
    let mut found: Vec<Constraint> = Vec::new();
    for (sentence, is_condition) in with_conditions(body) {
        let (lower, spacing) =
            (sentence.to_ascii_lowercase(), spacing(&sentence, &params, &listed));
        let promises = if is_only_about_width(&lower, shape) {
            vec![Constraint::new("-2^31 <= result <= 2^31 - 1", Provenance::Reworded(sentence))]
        } else if repeats_the_list(&lower, body, &listed) {
            Vec::new()
        } else if has(&lower, SWORN) && !has(&lower, "that are guaranteed to") {
            vec![Constraint::new(&sentence, Provenance::Quoted)]
        } else {
            let clause = &lower[..find_words(&lower, TASK).unwrap_or(lower.len())];
            // "nums is tidy if it is sorted" and "A valid walk is one where" define a word.
            let is_condition = is_condition || lower.starts_with("a valid ");
            let defines = is_condition || lower[clause.len()..].starts_with("if");
            let is_about_input = has_words(clause, "given")
                || (!is_condition && has_words(clause, INTRODUCES))
                || (!defines && has_subject_in(clause, &params));
            let is_about_input = is_about_input && !(defines && lower.ends_with(':'));
            let qualities = QUALITIES.iter().filter(|_| is_about_input);
            let described = |quality| describe(quality, &sentence, clause, &params, &listed);
            qualities.flat_map(described).collect()
        };
        for promise in promises.into_iter().chain(spacing) {
            if found.iter().all(|known| known.text != promise.text) {
                found.push(promise);
            }
        }
    }
    found
}

/// Statements say how words are spaced where they define a sentence, too, and then name no
/// parameter. So it is taken to hold of each text that may have spaces.
fn spacing(sentence: &str, params: &[&Param], listed: &[String]) -> Vec<Constraint> {
    let lower = sentence.to_ascii_lowercase();
    let clause = &lower[..find_words(&lower, OUTPUT).unwrap_or(lower.len())];
    let is_single = has_words(clause, SINGLE_SPACES) && !has_words(clause, OTHER_SPACING);
    let is_trimmed = has(
        clause,
        "no leading or trailing space|without leading or trailing space|\
                                  without any leading or trailing space",
    );
    let has_spaces = |param: &&&Param| {
        let names_it = |item: &&String| words(item).any(|word| same_identifier(word, &param.name));
        let own = Vec::from_iter(listed.iter().filter(names_it));
        *param.ty.leaf() == Type::Text
            && own.iter().any(|item| has(item, "space|' '"))
            && !own.iter().any(|item| has(item, "separated|single space"))
    };
    let plain = |param: &&Param| {
        let text = param.name.clone() + &"[i]".repeat(usize::from(param.ty != Type::Text));
        let single = format!("The words in {text} are separated by a single space.");
        let trimmed = format!("{text} has no leading or trailing spaces.");
        [is_single.then_some(single), is_trimmed.then_some(trimmed)].into_iter().flatten()
    };
    let reworded = |text| Constraint::new(text, Provenance::Reworded(sentence.to_owned()));
    params.iter().filter(has_spaces).flat_map(plain).map(reworded).collect()
}

/// Each sentence, and whether it is an item under "An array is tidy if:" or the like.
fn with_conditions(body: &str) -> Vec<(String, bool)> {
    let (mut found, mut is_condition) = (Vec::new(), false);
    let mut goes_on = false;
    for line in body.lines().filter(|line| !line.trim().is_empty()) {
        is_condition &= goes_on || unmarked(line) != line.trim();
        let own = sentences(&line.replace(".) ", "). "));
        let last = own.last().map(|it| it.to_ascii_lowercase()).unwrap_or_default();
        found.extend(own.into_iter().map(|sentence| (sentence, is_condition)));
        goes_on = last.ends_with([':', ',']);
        is_condition |= last.ends_with(':')
            && has_words(&last, "if|return|call|called|defined|conditions")
            && !has_words(&last, "given")
            && !has(&last, SWORN);
    }
    found
}

/// "It is guaranteed that the answer fits in a 32-bit integer", in any of its wordings.
fn is_only_about_width(sentence: &str, shape: &Shape) -> bool {
    let Shape::Function(function) = shape else { return false };
    matches!(function.answer_type(), Some(Type::Int(_)))
        && has(sentence, SWORN)
        && has(sentence, "the answer|this sum")
        && has(sentence, "32-bit|32 bit")
        && !has_words(sentence, "and|also|intermediate")
}

/// Where the digits are reversed, the list's sentence would be read as about the wrong end.
fn repeats_the_list(sentence: &str, body: &str, listed: &[String]) -> bool {
    let is_about_zeros = |text: &str| text.contains("leading zero");
    is_about_zeros(sentence)
        && listed.iter().any(|item| is_about_zeros(item))
        && !has_words(sentence, "and")
        && !has_words(body, "reverse")
}

/// Whether the clause starts like "The `shelves` are" or "The `order` of the days is".
fn has_subject_in(clause: &str, params: &[&Param]) -> bool {
    let subject = words(clause).find(|word| !matches!(*word, "the" | "array" | "string"));
    let is_param = |word: &str| params.iter().any(|param| same_identifier(&param.name, word));
    !clause.starts_with("a ") && subject.is_some_and(is_param) && has_words(clause, "is|are")
}

fn describe(
    quality: &Quality,
    sentence: &str,
    clause: &str,
    params: &[&Param],
    listed: &[String],
) -> Vec<Constraint> {
    let Some(at) = find_words(clause, quality.words) else { return Vec::new() };
    let is_node_tree = params.iter().any(|param| param.ty == Type::TREE);
    if listed.iter().any(|item| has(item, quality.covered_by))
        || (quality.covered_by == "tree" && is_node_tree)
        || (quality.covered_by == "connected|tree" && has_words(clause, "tree"))
        || is_about_something_else(clause, at, params)
    {
        return Vec::new();
    }
    let fitting: Vec<(&Param, String)> =
        params.iter().filter_map(|it| Some((*it, (quality.plain)(clause, it)?))).collect();
    let is_named = |param: &Param| words(clause).any(|word| same_identifier(word, &param.name));
    let named: Vec<_> = fitting.iter().filter(|(param, _)| is_named(param)).collect();
    let is_about_all = has_words(&clause[..at], "two|three|both");
    let chosen = match (&fitting[..], &named[..]) {
        ([only], _) | (_, &[only]) => vec![only],
        (_, [_, _, ..]) if is_about_all => named,
        _ => return vec![own_clause(sentence, at, clause.len())],
    };
    let origin = Provenance::Reworded(sentence.to_owned());
    chosen.iter().map(|(_, plain)| Constraint::new(plain, origin.clone())).collect()
}

/// The part of a long sentence that has the quality at `at`, where that follows the introduction.
fn own_clause(sentence: &str, at: usize, task: usize) -> Constraint {
    let (before, rest) = (&sentence[..at], sentence[at..task.max(at)].trim_end_matches([' ', ',']));
    let clause = match before.strip_suffix(" that ") {
        Some(subject) => words(subject).last().map(|name| format!("{name} {rest}")),
        None if before.ends_with(", ") => Some(rest.to_owned()),
        None => before.rsplit_once(" where ").map(|(_, start)| format!("{start}{rest}")),
    };
    match clause {
        Some(clause) => Constraint::new(clause, Provenance::Clause(sentence.to_owned())),
        None => Constraint::new(sentence, Provenance::Quoted),
    }
}

/// Whether the quality at `at` cannot be one of a parameter's.
fn is_about_something_else(clause: &str, at: usize, params: &[&Param]) -> bool {
    let is_named = |name: &str| params.iter().any(|param| same_identifier(&param.name, name));
    let lists: Vec<&&Param> = params.iter().filter(|it| !matches!(it.ty, Type::Int(_))).collect();
    let names_list =
        words(clause).any(|word| lists.iter().any(|it| same_identifier(&it.name, word)));
    let word = words(&clause[at..]).next().unwrap_or_default();
    match word {
        _ if is_named(word) => true,
        "even" | "odd" | "is" => false,
        "two" => has(&clause[at..], "different forms|different ways|different types"),
        "valid" => has(&clause[..at], "records all|lists all|are also"),
        "there" => !has_words(clause, "given"),
        _ if lists.is_empty() => {
            !has_words(clause, "given") || matches!(word, "binary" | "permutation")
        }
        "same" | "equal" if lists.len() == 1 => {
            !matches!(&lists[0].ty, Type::List(item) if !matches!(**item, Type::Int(_)))
        }
        // The story has things of its own: "There are n balls with distinct labels".
        "binary" | "distinct" | "unique" | "permutation" | "increasing" | "sorted" => {
            !names_list && !has_words(clause, "given")
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::read_signature;

    fn promised(body: &str, listed: &str) -> Vec<String> {
        let shape = read_signature("fn f(lamps: Vec<i32>, edges: Vec<Vec<i32>>, k: i32) -> i32");
        let found = find(body, &shape.unwrap(), &[Constraint::new(listed, Provenance::Listed)]);
        found.into_iter().map(|promise| promise.text).collect()
    }

    #[test]
    fn adjectives_become_plain_sentences() {
        assert_eq!(promised("Take the given binary array lamps.", ""), ["lamps[i] is 0 or 1."]);
        assert_eq!(
            promised("A town has given you sorted, distinct numbers, called lamps.", ""),
            ["lamps is sorted in non-decreasing order.", "All the values of lamps are unique."]
        );
        assert_eq!(
            promised("Under the town there is an undirected tree of pipes.", ""),
            ["edges represents a valid tree."]
        );
    }

    #[test]
    fn the_spacing_of_words_holds_of_each_text_with_spaces() {
        let spaced = |body: &str| {
            let shape = read_signature("fn f(motto: String, key: String) -> String").unwrap();
            let listed = ["motto has letters and spaces.", "key has letters."];
            let listed = listed.map(|it| Constraint::new(it, Provenance::Listed));
            Vec::from_iter(find(body, &shape, &listed).into_iter().map(|promise| promise.text))
        };
        let single = "The words in motto are separated by a single space.";
        assert_eq!(spaced("The town's motto has exactly one space between its words."), [single]);
        assert_eq!(
            spaced(
                "A saying is made of space-separated words, with no leading or trailing spaces."
            ),
            [single, "motto has no leading or trailing spaces."]
        );
        for body in [
            "Return the words of motto with a single space between them.",
            "Words have a single space or more between them.",
        ] {
            assert!(spaced(body).is_empty(), "{body}");
        }
    }

    #[test]
    fn an_adjective_may_describe_several_parameters() {
        let of = |signature: &str, body: &str| {
            let found = find(body, &read_signature(signature).unwrap(), &[]);
            Vec::from_iter(found.into_iter().map(|promise| promise.text))
        };
        let floors = "You are given two distinct floors start and goal.";
        assert_eq!(of("fn f(start: i32, goal: i32) -> i32", floors), ["start != goal"]);
        let rows = "You are given three rows x, y and z, sorted by height.";
        assert_eq!(of("fn f(x: Vec<i32>, y: Vec<i32>, z: Vec<i32>) -> i32", rows).len(), 3);
    }

    #[test]
    fn other_promises_are_quoted() {
        for sentence in [
            "You may assume one lamp is lit.",
            "The lamps are given with these two properties:",
            "The lamps of the street are some permutation of 1 to 9.",
            "The given lamps are sorted, then rotated.",
        ] {
            assert_eq!(promised(sentence, "k <= 9"), [sentence]);
        }
    }

    #[test]
    fn the_length_of_a_list_says_nothing_of_its_items() {
        let sentence = "The given edges are all of the same length.";
        assert_eq!(promised(sentence, "n == edges.length"), [sentence]);
    }

    #[test]
    fn what_defines_a_word_or_belongs_to_the_story_is_no_promise() {
        for body in [
            "The row is calm if:\n- lamps is sorted.\n- There is at least one lit lamp.",
            "The lamps are balanced if half of them are lit.",
            "There are k keepers with distinct names.",
        ] {
            assert!(promised(body, "").is_empty(), "{body}");
        }
        let after_the_list = "The row is calm if:\n- k is odd.\nThere is an undirected tree.";
        assert_eq!(promised(after_the_list, ""), ["edges represents a valid tree."]);
    }

    #[test]
    fn the_task_and_what_is_listed_are_no_promises() {
        assert!(promised("Given lamps, return its distinct values, sorted.", "").is_empty());
        assert!(promised("Take the given binary array lamps.", "0 <= lamps[i] <= 1").is_empty());
    }
}
