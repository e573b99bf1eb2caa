use super::{input, read};
use crate::Constraints;
use spar_base::wording::Worded;
use spar_values::value::Value;

const TEXTS: &str =
    "1 <= _.length <= 9 | 1 <= _[i].length <= 9 | _[i] consists of lowercase letters.";
const ROADS: &str = "2 <= n <= 9 | 1 <= _.length <= 20 | _[i] = [ai, bi, wi] | 0 <= ai, bi < n | \
                     1 <= wi <= 9 | The values of _ are unique.";

/// `_` stands for the name.
fn named(name: &str, parameters: &str, sentences: &str) -> Constraints {
    read(&format!("fn f({parameters}) -> i32").replace('_', name), &sentences.replace('_', name))
}

impl Constraints {
    fn assumed_in_words(&self) -> Vec<String> {
        self.assumed().iter().map(|rule| rule.worded()).collect()
    }
}

#[test]
fn assumptions_are_told_in_plain_words() {
    for (parameters, sentences, assumed) in [
        ("a: Vec<i32>", "1 <= a.length <= 9 | 0 <= a[i] <= 9", ""),
        ("a: Vec<i32>", "", ""),
        ("a: Vec<i32>", "a.length <= 9 | 0 <= a[i] <= 9", "`a` is not empty"),
        ("a: Vec<i32>", "1 <= n <= 9 | 0 <= a[i] <= 9", "`n` means `a.length`"),
        (
            "a: Vec<i32>",
            "1 <= a.length <= 9 | 0 <= a[i] <= 99 | a is increasing.",
            "no value occurs twice in `a`",
        ),
        (
            "a: Vec<Vec<i32>>",
            "1 <= a.length, a[0].length <= 9 | 0 <= a[i][j] <= 9",
            "every row of `a` is equally long",
        ),
        (
            "a: Vec<i32>, b: Vec<i32>",
            "1 <= a.length, b.length <= 9 | 0 <= a[i] < b[i] <= 9",
            "`a` and `b` are equally long",
        ),
        ("a: Vec<i32>, b: Vec<i32>", "1 <= b.length == a.length <= 9 | 0 <= a[i] < b[i] <= 9", ""),
        ("n: i32, k: i32", "1 <= n <= 9 | n / 2 <= k <= 9", "`n <= k * 2`"),
        (
            "n: i32, a: Vec<Vec<i32>>",
            "2 <= n <= 9 | a.length == n - 1 | a[i] = [ui, vi] | 0 <= ui, vi < n",
            "`a` forms a tree",
        ),
    ] {
        assert_eq!(
            named("a", parameters, sentences).assumed_in_words().join("; "),
            assumed,
            "{sentences}"
        );
    }
}

#[test]
fn only_a_whole_word_of_a_name_changes_the_inputs() {
    let is_ragged = |name: &str| {
        let differ = |texts: &[Value]| texts.iter().any(|text| text.weight() != texts[0].weight());
        let small = named(name, "_: Vec<String>", TEXTS).small_inputs().unwrap();
        small.iter().any(|input| differ(input[0].items()))
    };
    assert_eq!(["diplomats", "islands", "map_keys"].map(is_ragged), [true; 3]);
    assert_eq!(["maps", "seatGrid", "old_board2"].map(is_ragged), [false; 3]);
    let is_graph =
        |name: &str| !named(name, "n: i32, _: Vec<Vec<i32>>", ROADS).assumed_in_words().is_empty();
    assert_eq!(
        ["pledges", "broadcasts", "edgeList", "roads"].map(is_graph),
        [false, false, true, true]
    );
}

#[test]
fn an_example_overrules_a_precaution() {
    let maze = || named("maze", "_: Vec<String>", TEXTS);
    let (even, ragged) = (input(r#"["ab", "cd"]"#), input(r#"["ab", "c"]"#));
    assert_eq!(
        maze().with_examples([&even]).assumed_in_words(),
        ["every row of `maze` is equally long"]
    );
    assert!(maze().with_examples([&even, &ragged]).assumed_in_words().is_empty());

    let both_ways = input("2, [[0, 1, 5], [1, 0, 5]]");
    let roads = named("roads", "n: i32, _: Vec<Vec<i32>>", ROADS).with_examples([&both_ways]);
    assert_eq!(
        roads.assumed_in_words(),
        ["no two rows have the same `roads[i][0]` and `roads[i][1]`"]
    );
}

#[test]
fn an_example_overrules_a_guessed_letter() {
    let guessed = || named("a", "a: Vec<i32>", "3 <= n <= 9 | 0 <= a[i] <= 9");
    assert!(guessed().with_examples([&input("[1, 2, 3]")]).unread().is_empty());
    assert_eq!(guessed().with_examples([&input("[1]")]).unread()[0].text, "3 <= n <= 9");
}
