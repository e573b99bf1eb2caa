//! Phrases whose inputs chance would not find: each is read, tells inputs apart, and gets inputs.

use super::{input, ints, read};
use spar_base::wording::Worded;

/// Each row has the sentence, an input that keeps it and one that breaks it.
fn assert_kinds(signature: &str, bounds: &str, rows: &[(&str, &str, &str)]) {
    for (sentence, valid, invalid) in rows {
        let constraints = read(signature, &format!("{bounds} | {sentence}"));
        assert!(constraints.gap().is_none(), "{sentence}: {}", constraints.gap().unwrap().worded());
        assert!(constraints.broken_by(&input(valid)).is_none(), "{sentence} refuses {valid}");
        assert!(constraints.broken_by(&input(invalid)).is_some(), "{sentence} accepts {invalid}");
        let small = constraints.small_inputs().unwrap();
        assert!(small.len() > 100 && !constraints.large_inputs().is_empty(), "{sentence}");
    }
}

#[test]
fn values_of_a_list() {
    assert_kinds(
        "fn f(socks: Vec<i32>, k: i32) -> i32",
        "1 <= socks.length <= 200 | -1 <= socks[i], k <= 300",
        &[
            (
                "Every value of socks occurs twice, except one that occurs once.",
                "[4, 7, 4], 0",
                "[4, 7, 7, 4], 0",
            ),
            ("Each number occurs at most three times.", "[1, 1, 1], 0", "[1, 1, 1, 1], 0"),
            ("socks has at most 2 different values.", "[5, 6, 5], 0", "[5, 6, 7], 0"),
            ("socks is a mountain.", "[1, 3, 2], 0", "[1, 3, 3, 2], 0"),
            ("socks[i] is prime.", "[2, 293], 0", "[2, 289], 0"),
            ("k is a power of two.", "[1], 64", "[1], 96"),
            ("k divides socks.length.", "[1, 1], 2", "[1, 1, 1], 2"),
            ("socks starts and ends with 0.", "[0, 5, 0], 0", "[0, 5], 0"),
            ("socks[i] is -1, 0, or an integer from 3 to 9.", "[-1, 0, 3], 0", "[2], 0"),
            ("socks has each number from 1 to k exactly once.", "[2, 1], 2", "[2, 1], 3"),
            ("socks[i] == -1 or 2 <= socks[i] <= 9", "[-1, 2], 0", "[1], 0"),
            ("There is some index i where socks[i] > k.", "[1, 5], 4", "[1, 4], 4"),
        ],
    );
}

#[test]
fn derived_values() {
    assert_kinds(
        "fn f(socks: Vec<i32>, k: i32) -> i32",
        "1 <= socks.length <= 200 | -1 <= socks[i], k <= 300",
        &[
            ("count(socks[i] % 2 == 0) >= 2", "[4, 7, 0], 0", "[4, 7], 0"),
            ("count(socks[i + 1] == 0 and socks[i] > 5) == 0", "[0, 6], 0", "[6, 0], 0"),
            ("count(socks[i] < socks[i + 1]) >= 1", "[2, 1, 3], 0", "[2, 2], 0"),
            ("max(socks) >= k", "[1, 5], 5", "[1, 4], 5"),
            ("max(socks) <= k", "[1, 5], 5", "[1, 6], 5"),
            ("sum(socks[i] * socks[i]) <= 10^5", "[300], 0", "[300, 101], 0"),
            ("0 <= k < socks.length | socks[k] == 0", "[3, 0], 1", "[3, 0], 0"),
            (
                "k is in the range [1, the number of unique values in socks].",
                "[1, 2], 2",
                "[1, 1], 2",
            ),
            ("The majority element always exists in the array.", "[4, 7, 4], 0", "[4, 7], 0"),
            ("The largest value in socks is unique.", "[1, 1, 2], 0", "[2, 1, 2], 0"),
            ("The numbers in socks have the same number of digits.", "[10, 99], 0", "[9, 10], 0"),
            ("If socks[i] == 0, then k > 0.", "[0], 1", "[0], 0"),
            ("socks[0] == 0 if and only if k == 0.", "[1], 1", "[1], 0"),
        ],
    );
    assert_kinds(
        "fn f(line: String, key: String) -> i32",
        "1 <= line.length, key.length <= 40 | line and key have 'a', 'b' and spaces.",
        &[
            ("The number of words in line is at most 2.", r#""a  b", "a""#, r#""a b a", "a""#),
            ("words(line)[i].length <= 2", r#""ab a", "a""#, r#""aba", "a""#),
            ("common(key, line).length == key.length", r#""aba", "aab""#, r#""ab", "aa""#),
            ("key can be rearranged into a palindrome.", r#""a", "aab""#, r#""a", "ab""#),
        ],
    );
    assert_kinds(
        "fn f(spans: Vec<Vec<i32>>) -> i32",
        "1 <= spans.length <= 3 | spans[i] = [ai, bi] | 0 <= ai < bi <= 99",
        &[
            ("The spans are non-overlapping.", "[[5, 6], [1, 2]]", "[[5, 7], [1, 6]]"),
            ("sum(spans[i]) is the same for each row.", "[[1, 4], [2, 3]]", "[[1, 4], [2, 4]]"),
            ("max(columns(spans)[i]) >= 2", "[[1, 4], [2, 4]]", "[[1, 4], [1, 3]]"),
        ],
    );
}

#[test]
fn a_story_s_word_for_a_flag_is_settled_by_the_examples() {
    let sentence = "1 <= bench.length <= 9 | There are no two adjacent guests in bench.";
    let signature = "fn f(bench: Vec<i32>) -> i32";
    let constraints = read(signature, &format!("{sentence} | bench[i] is 0 or 1."));
    let inputs = constraints.with_examples([&input("[1, 0, 0, 1]")]).small_inputs().unwrap();
    let has =
        |pair: [i128; 2]| inputs.iter().any(|it| ints(&it[0]).windows(2).any(|it| it == pair));
    assert!(has([0, 0]) && !has([1, 1]));
    assert_eq!(read(signature, &format!("{sentence} | 0 <= bench[i] <= 5")).unread().len(), 1);
}

#[test]
fn texts() {
    assert_kinds(
        "fn f(word: String, key: String) -> i32",
        "1 <= word.length, key.length <= 40 | key consists of digits.",
        &[
            (
                "word has only lowercase letters and exactly one '/'.",
                r#""a/b", "1""#,
                r#""a//", "1""#,
            ),
            ("word consists of the operators '+' and '-'.", r#""+-", "1""#, r#""+ ", "1""#),
            (
                "word consists of digits. | key is a subsequence of word.",
                r#""123", "13""#,
                r#""123", "31""#,
            ),
            ("5 <= key <= word < 10^12", r#""10", "9""#, r#""9", "10""#),
            ("word is a Roman numeral.", r#""XIV", "1""#, r#""IIII", "1""#),
            (
                "word has letters and digits, and starts with a letter.",
                r#""a1", "1""#,
                r#""1a", "1""#,
            ),
            (
                "word has letters and digits. | word has at least two digits.",
                r#""1a1", "1""#,
                r#""a1", "1""#,
            ),
        ],
    );
}

#[test]
fn one_text() {
    assert_kinds(
        "fn f(line: String) -> i32",
        "1 <= line.length <= 40",
        &[
            (
                "line has digits and parentheses. | All parentheses are balanced.",
                r#""(1)2""#,
                r#"")(""#,
            ),
            (
                "line has lowercase letters and spaces. | Words are separated by one space.",
                r#""a b""#,
                r#""a  b""#,
            ),
            ("line is an IPv4 address.", r#""0.10.255.7""#, r#""0.10.256.7""#),
            ("line has only p, q and r characters.", r#""rp""#, r#""ps""#),
            (
                "line is a date between the years 1999 and 2001.",
                r#""2000-02-29""#,
                r#""2002-01-01""#,
            ),
        ],
    );
}

#[test]
fn graphs_in_the_words_of_a_story() {
    assert_kinds(
        "fn f(n: i32, roads: Vec<Vec<i32>>) -> i32",
        "2 <= n <= 30 | 1 <= roads.length <= 60 | roads[i] = [ai, bi] | 0 <= ai, bi < n",
        &[
            ("There is at most one road between two towns.", "2, [[0, 1]]", "2, [[0, 1], [0, 1]]"),
            (
                "Every town is reachable from every other town.",
                "3, [[0, 1], [2, 1]]",
                "4, [[0, 1], [2, 3]]",
            ),
            (
                "Each town has at most two roads.",
                "3, [[0, 1], [1, 2]]",
                "4, [[0, 1], [0, 2], [0, 3]]",
            ),
        ],
    );
    assert_kinds(
        "fn f(graph: Vec<Vec<i32>>) -> i32",
        "1 <= graph.length <= 20 | 0 <= graph[i].length <= 20 | 0 <= graph[i][j] < graph.length",
        &[
            ("If graph[x] has y, then graph[y] has x.", "[[1], [0]]", "[[1], []]"),
            ("graph is a DAG.", "[[1], []]", "[[1], [0]]"),
            ("graph is connected.", "[[1], [0]]", "[[], []]"),
        ],
    );
}

#[test]
fn tables() {
    assert_kinds(
        "fn f(n: i32, jobs: Vec<Vec<i32>>) -> i32",
        "1 <= n, jobs.length <= 50",
        &[
            (
                "jobs[i] = [1, from, to] or | jobs[i] = [2, x] | 0 <= from <= to < n | -9 <= x <= 9",
                "3, [[2, -9], [1, 0, 2]]",
                "3, [[1, -9, 2]]",
            ),
            ("jobs[i] = [1, x] | jobs[i] = [2, y] | 0 <= x, y <= n", "3, [[2, 3]]", "3, [[3, 3]]"),
            (
                "jobs[i].length == 2 | If jobs[i][0] == 0, then 1 <= jobs[i][1] <= n | jobs[i][0] == 1: 70 <= jobs[i][1] <= 99",
                "3, [[1, 70], [0, 3]]",
                "3, [[0, 70]]",
            ),
            (
                "jobs[i].length == n | 0 <= jobs[i][j] <= 99 | The rows and columns of jobs are sorted.",
                "2, [[1, 4], [2, 4]]",
                "2, [[1, 4], [2, 3]]",
            ),
        ],
    );
}

#[test]
fn other_wordings_of_known_rules() {
    assert_kinds(
        "fn f(socks: Vec<i32>, k: i32) -> i32",
        "1 <= socks.length <= 200 | -1 <= socks[i], k <= 300",
        &[
            ("socks contains at least one non-zero size.", "[0, -1], 0", "[0, 0], 0"),
            ("socks is bitonic.", "[1, 3, 2], 0", "[3, 1, 2], 0"),
            ("The array socks is a tree rooted at 0.", "[-1, 0, 0], 0", "[1, -1], 0"),
        ],
    );
    assert_kinds(
        "fn f(cats: Vec<Vec<i32>>) -> i32",
        "1 <= cats.length <= 50 | cats[i] = [xi, yi] | 0 <= xi, yi <= 30",
        &[
            ("No two kittens are on the same square.", "[[1, 2], [1, 3]]", "[[1, 2], [1, 2]]"),
            (
                "Each pair (xi, yi) appears at most once in the input.",
                "[[1, 2]]",
                "[[1, 2], [1, 2]]",
            ),
            ("There is exactly one cell where cats[i][j] == 7", "[[7, 2]]", "[[7, 7]]"),
            ("The graph is generated so that it has no self-loops.", "[[1, 2]]", "[[2, 2]]"),
        ],
    );
    assert_kinds(
        "fn f(cats: Vec<Vec<i32>>, dogs: Vec<Vec<i32>>) -> i32",
        "1 <= cats.length, dogs.length <= 50 | cats[i].length == dogs[i].length == 2 | 0 <= cats[i][j], dogs[i][j] <= 300",
        &[("All cat and dog positions are distinct.", "[[1, 2]], [[2, 1]]", "[[1, 2]], [[1, 2]]")],
    );
    assert_kinds(
        "fn f(tags: Vec<String>) -> i32",
        "1 <= tags.length, tags[i].length <= 9 | tags[i] consists of lowercase letters.",
        &[("All tags[i] are of equal length.", r#"["ab", "cd"]"#, r#"["ab", "c"]"#)],
    );
    assert_kinds(
        "fn f(head: Linked) -> i32",
        "1 <= head.length <= 50 | 0 <= Node.val <= 9",
        &[("The number represented by the list has no leading zeros.", "[1, 0]", "[0, 1]")],
    );
    assert_kinds(
        "fn f(dial: String) -> i32",
        "1 <= dial.length <= 30",
        &[(
            "dial has every lowercase letter exactly once.",
            r#""zbcdefghijklmnopqrstuvwxya""#,
            r#""abc""#,
        )],
    );
}

#[test]
fn what_only_the_problem_can_check_stays_unread() {
    for sentence in [
        "The answer is guaranteed to be unique.",
        "It is guaranteed that an answer exists for the given input.",
        "No two socks are next to each other.",
        "socks contains a positive number.",
        "The tests are generated such that:",
    ] {
        assert_eq!(
            read("fn f(socks: Vec<i32>) -> Vec<i32>", sentence).unread().len(),
            1,
            "{sentence}"
        );
    }
}

#[test]
fn a_promise_is_no_rule_on_the_result_although_it_has_the_name_of_the_function() {
    let ballot = |name: &str, text: &str| read(&format!("fn {name}(votes: Vec<i32>) -> i32"), text);
    for sentence in
        ["The clear winner exists in votes.", "The answer is one of the values of votes."]
    {
        assert_eq!(ballot("clear_winner", sentence).unread().len(), 1, "{sentence}");
    }
    assert!(ballot("clear_winner", "The clear winner is at most 9.").names_result());
    let majority = ballot("majority_element", "The majority element exists in votes.");
    assert!(majority.broken_by(&input("[0, -1]")).is_some());
}
