use super::{input, read, try_read};
use spar_base::wording::Worded;
use spar_values::message::Message;
use spar_values::value::Value;

const LIST: &str = "fn f(loads: Vec<i32>, k: i32) -> i32";
const TEXT: &str = "fn f(tag: String) -> i32";
const TABLE: &str = "fn f(n: i32, edges: Vec<Vec<i32>>) -> i32";

/// Each sentence is read, accepts the first input and refuses the second.
fn assert_meanings(signature: &str, meanings: &[(&str, &str, &str)]) {
    for (sentence, valid, invalid) in meanings {
        let constraints = read(signature, sentence);
        assert!(constraints.unread().is_empty(), "unread: {sentence}");
        assert!(constraints.broken_by(&input(valid)).is_none(), "{sentence} refuses {valid}");
        assert!(constraints.broken_by(&input(invalid)).is_some(), "{sentence} accepts {invalid}");
    }
}

#[test]
fn numbers_in_every_spelling() {
    for bound in [
        "10^5",
        "10⁵",
        "10**5",
        "1e5",
        "100,000",
        "100_000",
        "2 * 5 × 10^4",
        "2^17 - 31072",
        "10^{5}",
        "10만",
    ] {
        assert_meanings(LIST, &[(&format!("k ≤ {bound}"), "[], 100000", "[], 100001")]);
    }
    assert_meanings(
        LIST,
        &[
            ("-2^31 < k", "[], -2147483647", "[], -2147483648"),
            ("k is in the range [1,100].", "[], 100", "[], 101"),
            ("k is in the range [1,000, 2,000].", "[], 1000", "[], 999"),
        ],
    );
}

#[test]
fn comparisons() {
    assert_meanings(
        LIST,
        &[
            ("1 <= k, loads[i] <= 5", "[5], 1", "[6], 1"),
            ("1 <= k <= 5, 2 <= loads.length", "[1, 1], 5", "[1], 5"),
            ("k <= n - 1 | n == loads.length", "[0, 0], 1", "[0, 0], 2"),
            ("loads.length == 2 * n | k <= n", "[0, 0], 1", "[0, 0, 0], 1"),
            ("0 <= k <= min(3, loads.length)", "[0, 0], 2", "[0, 0], 3"),
            ("max(loads) <= k", "[1, 4], 4", "[5, 1], 4"),
            ("sum(loads[i]) <= k", "[1, 4], 5", "[2, 4], 5"),
            ("1 <= |loads[i]| <= 3", "[-3, 1], 0", "[-3, 0], 0"),
            ("loads[i] < loads[i + 1] <= 9", "[1, 9], 0", "[1, 1], 0"),
            ("0 <= loads[i] < i for all 1 <= i < loads.length", "[-1, 0], 0", "[-1, 1], 0"),
            ("0 <= loads[0] != k <= 5", "[5], 0", "[6], 0"),
            ("k == 2 or k == 7", "[], 7", "[], 3"),
        ],
    );
    assert_meanings(
        TABLE,
        &[
            ("edges[i] = [u_i, v_i] | 0 <= u_i < v_i < n", "3, [[0, 2]]", "3, [[2, 1]]"),
            (
                "edges[i] = [ui, vi] | (ui, vi) != (uj, vj)",
                "3, [[0, 1], [1, 0]]",
                "3, [[0, 1], [0, 1]]",
            ),
            ("m == edges[i].length", "0, [[1], [2]]", "0, [[1], [2, 3]]"),
        ],
    );
}

const SHIFTS: &str = "fn f(shifts: Vec<Vec<i32>>) -> i32";

#[test]
fn a_copied_subscript_names_another_row() {
    let (rising, falling) = ("[[1, 2], [3, 9]]", "[[3, 9], [1, 2]]");
    for sentence in [
        "fromi < fromi+1",
        "fromi<fromi+1",
        "fromi < fromi + 1",
        "from_i < from_i+1",
        "from_i < from_{i+1}",
        "from_{i} < from_(i + 1)",
        "fromᵢ < fromᵢ₊₁",
        "from[i] < from[i + 1]",
        "fromi-1 < fromi for any i > 0",
        "1 <= fromi - 1 < fromi <= 3",
        "1 <= toi < toi+1 <= 9",
        "fromi+1 - fromi >= 2",
        "toi <= fromi+1",
        "to[i] <= from[i + 1]",
        "toj < fromj+1",
        "fromi >= toi-1",
        "toᵢ₋₁ < fromᵢ",
    ] {
        let sentences = format!("shifts[i] = [fromi, toi] | {sentence}");
        assert_meanings(SHIFTS, &[(&sentences, rising, falling)]);
    }
    for sentence in ["fromi != fromj", "fromᵢ != fromⱼ", "from[i] != from[j]", "fromi != fromi+1"]
    {
        for columns in ["shifts[i] = [fromi, toi]", "shifts[j] = [fromj, toj]"] {
            let sentences = format!("{columns} | {sentence}");
            assert_meanings(SHIFTS, &[(&sentences, rising, "[[1, 2], [1, 3]]")]);
        }
    }
}

#[test]
fn a_sum_stays_a_sum_and_what_may_be_either_is_unread() {
    let with_columns = |sentence: &str| format!("shifts[i] = [fromi, toi] | {sentence}");
    for sentence in [
        "fromi <= toi - 1",
        "fromi + 1 <= toi",
        "from[i] + 1 <= to[i]",
        "toi == fromi + 1",
        "2 <= toi - fromi + 1",
        "2 <= toi-fromi+1",
        "fromi+1 <= 5",
        "fromi * (fromi + 1) <= 20",
    ] {
        assert_meanings(SHIFTS, &[(&with_columns(sentence), "[[4, 5], [1, 2]]", "[[5, 5]]")]);
    }
    for sentence in ["toi < fromi + 1", "fromi <= toi-1", "toi == fromi+1", "toi - fromi+1 <= 5"] {
        assert_eq!(read(SHIFTS, &with_columns(sentence)).unread().len(), 1, "{sentence}");
    }
}

#[test]
fn english_phrases() {
    assert_meanings(
        LIST,
        &[
            ("loads[i] is either 0 or 1.", "[0, 1], 0", "[2], 0"),
            ("loads[i] is -1 or in the range [1, k].", "[-1, 3], 3", "[0], 3"),
            (
                "Every value in loads is distinct and sorted in descending order.",
                "[3, 1], 0",
                "[1, 3], 0",
            ),
            ("It is guaranteed that k exists in loads.", "[4], 4", "[4], 5"),
            ("k does not exist in loads.", "[4], 5", "[4], 4"),
            ("loads is a permutation of [0, 1, ..., k - 1].", "[1, 0], 2", "[1, 2], 2"),
            ("loads is sorted and possibly rotated.", "[3, 1, 2], 0", "[1, 3, 2], 0"),
            ("The length of loads is a multiple of 3.", "[1, 1, 1], 0", "[1], 0"),
            ("The sum of loads does not exceed 10.", "[4, 6], 0", "[5, 6], 0"),
            ("loads is in increasing order.", "[1, 1], 0", "[2, 1], 0"),
            ("There is at least one 7 in loads.", "[1, 7], 0", "[1], 0"),
        ],
    );
    assert_meanings(
        TEXT,
        &[
            (
                "tag contains only upper-case English letters, digits, and '_'.",
                r#""A_1""#,
                r#""a""#,
            ),
            ("tag consists of lowercase letters from 'a' to 'c'.", r#""cab""#, r#""d""#),
            ("tag[i] is ‘x’ or ‘o’.", r#""xo""#, r#""x0""#),
            ("tag is \"on\" or \"off\".", r#""off""#, r#""no""#),
            ("tag consists of brackets only '<>{}'.", r#""<}""#, r#""()""#),
            ("tag consists of digits and does not have leading zeros.", r#""0""#, r#""01""#),
            ("tag has no leading or trailing spaces.", r#""a b""#, r#""a ""#),
        ],
    );
    assert_meanings(
        TABLE,
        &[
            (
                "edges represents a valid tree.",
                "3, [[0, 1], [2, 1]]",
                "4, [[0, 1], [1, 0], [2, 3]]",
            ),
            (
                "The graph is a directed acyclic graph.",
                "3, [[0, 1], [1, 2], [0, 2]]",
                "3, [[0, 1], [1, 2], [2, 0]]",
            ),
            ("The graph is connected.", "3, [[0, 1], [1, 2]]", "4, [[0, 1], [2, 3]]"),
            ("There are no self-loops or repeated edges.", "2, [[0, 1]]", "2, [[1, 1]]"),
        ],
    );
    assert_meanings(
        "fn f(root: Tree) -> i32",
        &[
            ("The number of nodes in the tree is at most 2.", "[1, null, 2]", "[1, 2, 3]"),
            ("The number of nodes in the BST is at most 5.", "[2, 1]", "[1, 2]"),
            ("The tree has between 1 and 2 nodes.", "[1, null, 2]", "[]"),
            ("root is a binary search tree.", "[2, 1, 3]", "[5, 1, 6, null, null, 4]"),
        ],
    );
}

#[test]
fn a_sum_over_two_lists_counts_both() {
    assert_meanings(
        "fn f(red: Vec<i32>, blue: Vec<i32>) -> i32",
        &[("The sum of the values in red and blue is at most 9.", "[4], [5]", "[5], [5]")],
    );
}

#[test]
fn phrases_about_calls() {
    let class =
        "impl Tally { fn new() -> Self; fn add(&mut self, k: i32); fn mean(&self) -> f64; }";
    let add_first = r#"["Tally", "add", "mean", "mean"], [[], [1], [], []]"#;
    let mean_first = r#"["Tally", "mean", "add", "add"], [[], [], [1], [1]]"#;
    assert_meanings(
        class,
        &[
            ("mean is called only after add.", add_first, mean_first),
            ("At most 1 call will be made to add.", add_first, mean_first),
            ("At least one call will be made to mean.", add_first, r#"["Tally"], [[]]"#),
        ],
    );
}

#[test]
fn korean_phrases() {
    assert_meanings(
        LIST,
        &[
            ("loads의 길이는 2 이하의 자연수입니다.", "[1, 1], 0", "[], 0"),
            ("loads는 길이 1 이상, 2이하인 배열입니다.", "[1], 0", "[1, 1, 1], 0"),
            ("-1,000 ≤ loads의 각 원소 ≤ 1,000", "[-1000], 0", "[1001], 0"),
            ("배열 loads의 원소의 크기 : 0보다 크거나 같고 5보다 작은 정수", "[0, 4], 0", "[5], 0"),
            ("상자의 개수 k는 1 이상 loads의 길이 미만인 자연수입니다.", "[0, 0], 1", "[0, 0], 2"),
            ("loads의 원소는 1, 3, 5 중 하나이며, 중복된 값이 없습니다.", "[5, 1], 0", "[3, 3], 0"),
            ("loads는 오름차순으로 정렬되어 있습니다.", "[1, 1, 2], 0", "[2, 1], 0"),
        ],
    );
    assert_meanings(
        TEXT,
        &[
            ("tag는 알파벳 소문자와 공백으로만 이루어져 있습니다.", r#""a b""#, r#""A""#),
            (
                "tag는 string형으로 주어지며, 'N', 'S' 이외에 문자는 주어지지 않습니다.",
                r#""NS""#,
                r#""E""#,
            ),
            ("tag는 숫자로만 이루어진 문자열이며, 0으로 시작하지 않습니다.", r#""10""#, r#""0""#),
        ],
    );
}

#[test]
fn half_a_sentence_is_not_read() {
    for sentence in [
        "loads is sorted, except for one pair.",
        "1 <= k <= 5 if loads is empty.",
        "1 <= k <= 5 and k is a square.",
        "All the values of loads are distinct modulo k.",
        "k is 1 or 2 more than a square.",
        "loads[loads[i]] == 0",
        "loads[i] > 0 for all odd i",
        "loads[i] > 0 for i > 2",
        "The second largest value of loads is unique.",
        "k는 1 이상 5 이하인 소수입니다.",
        "count는 1 이상 5 이하입니다.",
    ] {
        let constraints = read(LIST, sentence);
        assert_eq!(constraints.unread().len(), 1, "{sentence}");
        assert!(constraints.broken_by(&input("[0, 0, -1, -1], 9")).is_none(), "{sentence}");
        assert!(constraints.gap().unwrap().worded().contains(sentence));
        assert!(constraints.small_inputs().unwrap().is_empty());
    }
    for sentence in [
        "tag contains 'a'.",
        "Each field consists of digits.",
        "tag consists of letters and one digit.",
    ] {
        assert_eq!(read(TEXT, sentence).unread().len(), 1, "{sentence}");
    }
}

#[test]
fn a_gap_names_the_missing_bound() {
    let gap = |signature, sentences| read(signature, sentences).gap().unwrap().worded();
    let tally = "impl Tally { fn new() -> Self; fn add(&mut self, k: i32); }";
    for (signature, sentences, advice) in [
        (LIST, "1 <= loads.length | 0 <= k, loads[i] <= 5", "1 <= loads.length <= 1000"),
        (LIST, "loads.length <= 5 | 0 <= k <= 5 | loads[i] <= 5", "0 <= loads[i]"),
        (LIST, "loads.length <= 5 | 0 <= loads[i] <= 5", "0 <= k <= 1000"),
        (TEXT, "tag.length <= 5", "tag consists of lowercase letters"),
        ("fn f(c: char) -> i32", "", "c is 'x' or 'o'"),
        ("fn f(top: Tree) -> i32", "0 <= Node.val <= 5", "top has between 1 and 1000 nodes"),
        (tally, "0 <= k <= 5", "At most 1000 calls will be made"),
        (LIST, "loads.length <= 5 | 0 <= k, loads[i] <= n", "n == loads.length"),
        (TABLE, "1 <= n, edges.length <= 5 | 0 <= ui, vi < n", "edges[i] = [ui, vi]"),
    ] {
        assert!(gap(signature, sentences).contains(&format!("\"{advice}\"")), "{advice}");
        // To follow the advice closes the gap.
        assert!(read(signature, &format!("{advice} | {sentences}")).gap().is_none(), "{advice}");
    }
    assert!(gap(LIST, "loads.length == 10^9 | 0 <= k, loads[i] <= 5").contains("too many"));
}

#[test]
fn mistakes_are_located() {
    let fault = |sentences| Message::from(try_read(LIST, sentences).err().unwrap()).worded();
    assert_eq!(
        fault("1 <= k <= 5 | 1 <= loads.length | k >= 7"),
        "problem.toml:3: the constraint `k >= 7` contradicts `1 <= k <= 5`"
    );
    assert_eq!(
        fault("9 <= loads[i] <= 3"),
        "problem.toml:1: no input can meet the constraint `9 <= loads[i] <= 3`"
    );
    assert!(
        fault("loads.length <= 3 | 5 <= k | k <= loads.length").starts_with("problem.toml:3: ")
    );
    assert_eq!(
        fault("1 <= k | 1 <= load.length"),
        "problem.toml:2: the constraint `1 <= load.length` names `load`, which is not a parameter; did you mean `loads`?"
    );
    assert!(fault("1 <= depth <= 9").contains("`depth`"));
}

#[test]
fn the_result_has_its_own_constraints() {
    let constraints = read(
        "fn f(k: i32) -> i64",
        "1 <= k <= 9 | The answer fits in a 32-bit integer. | k <= result",
    );
    let broken = |result: i64| {
        constraints
            .broken_by_result(&input("3"), &Value::from(result))
            .map(|sentence| sentence.place.line)
    };
    assert!(constraints.names_result() && constraints.gap().is_none());
    assert_eq!([broken(3), broken(1 << 31), broken(2)], [None, Some(Some(2)), Some(Some(3))]);
    assert!(!read(LIST, "1 <= k").names_result());
}

#[test]
fn a_precaution_never_flags_a_written_case() {
    let constraints = read(TABLE, "edges[i].length <= 3 | There are no repeated edges.");
    assert!(constraints.broken_by(&input("2, [[0, 1], [1, 0], []]")).is_none());
}
