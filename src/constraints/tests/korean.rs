//! Korean sentences, alone and after those that explain their nouns.

use super::{input, read};

const CRATES: &str = "fn f(crates: Vec<i64>, limit: i64) -> i64";
const INTRODUCED: &str = "상자들의 무게를 담은 배열 crates와 수레의 무게 제한 limit가 주어집니다.";

/// Each row: the sentences, an input that keeps them, and one that breaks the last.
#[track_caller]
fn assert_read(signature: &str, before: &str, rows: &[(&str, &str, &str)]) {
    for (sentences, kept, broken) in rows {
        let constraints = read(signature, &format!("{before} | {sentences}"));
        assert!(constraints.unread().is_empty(), "{:?}", constraints.unread());
        assert_eq!(constraints.broken_by(&input(kept)).map(|it| &it.text), None);
        let culprit = constraints.broken_by(&input(broken)).map(|it| it.text.as_str());
        assert_eq!(culprit, sentences.rsplit(" | ").next());
    }
}

#[test]
fn particles_and_endings_come_and_go() {
    assert_read(
        CRATES,
        "",
        &[
            ("crates 배열의 크기는 2 이상 3 이하이다.", "[1, 1], 0", "[1], 0"),
            ("crates 배열 각 원소들의 값은 0 또는 1 입니다.", "[0, 1], 0", "[2], 0"),
            ("limit는 정수이며, 범위는 0 ＜ limit ≦ 9 이다.", "[], 9", "[], 0"),
            ("수레의 크기 limit : 1 ≤ limit ≤ 9, limit는 홀수", "[], 9", "[], 8"),
            ("crates에 들어있는 숫자의 개수는 최대 2개입니다.", "[5, 5], 0", "[0, 0, 0], 0"),
            (
                "crates는 짐이 담긴 배열이며, 길이(짐의 수)는 limit 이하입니다.",
                "[7], 1",
                "[0, 0], 1",
            ),
            ("crates에는 같은 값이 2개 이상 담겨있지 않습니다.", "[1, 2], 0", "[1, 1], 0"),
            (
                "crates는 1부터 limit까지의 모든 정수가 한 번씩 등장합니다.",
                "[2, 1], 2",
                "[1, 3], 2",
            ),
            (
                "limit : 99 이하의 자연수 (2의 거듭제곱으로 주어지므로 늘 반으로 나뉩니다.)",
                "[], 64",
                "[], 6",
            ),
            ("crates[0]은 빈 수레의 무게이며, 항상 3입니다.", "[3, 4], 0", "[4, 3], 0"),
            ("limit(1 ≤ limit ≤ 9, limit ≠ 5)가 주어진다.", "[], 4", "[], 5"),
        ],
    );
}

#[test]
fn a_noun_stands_for_the_parameter_that_it_described() {
    assert_read(
        CRATES,
        INTRODUCED,
        &[
            ("창고에 쌓인 상자는 1개 이상 2개 이하입니다.", "[9, 9], 0", "[1, 1, 1], 0"),
            ("상자의 수는 2 이하입니다.", "[9, 9], 0", "[1, 1, 1], 0"),
            ("각 상자의 무게는 3kg 이상 5kg 이하입니다.", "[3], 0", "[2], 0"),
            (
                "수레의 무게 제한은 항상 상자들의 무게 중 최댓값보다 크게 주어집니다.",
                "[3], 4",
                "[3], 3",
            ),
            ("limit는 0 이상 (상자 수 - 1) 이하의 값을 가집니다.", "[7, 7], 1", "[7, 7], 2"),
        ],
    );
}

#[test]
fn rows_have_named_columns() {
    let named = "bridges의 각 행은 [다리의 길이, 통행 요금] 형태입니다.";
    let lettered = "bridges의 원소는 [a, b] 2개의 자연수로 이루어져 있습니다.";
    assert_read(
        "fn f(bridges: Vec<Vec<i64>>) -> i64",
        named,
        &[
            ("통행 요금은 항상 다리의 길이보다 크거나 같습니다.", "[[1, 1]]", "[[2, 1]]"),
            ("같은 요금을 가진 다리는 없습니다.", "[[1, 1], [1, 2]]", "[[1, 2], [3, 2]]"),
        ],
    );
    assert_read(
        "fn f(bridges: Vec<Vec<i64>>) -> i64",
        lettered,
        &[
            ("a와 b는 9 이하입니다.", "[[1, 9]]", "[[1, 10]]"),
            ("다리가 트리 형태가 아닌 경우는 주어지지 않습니다.", "[[1, 2]]", "[[1, 2], [2, 1]]"),
        ],
    );
}

#[test]
fn a_sentence_without_a_name_goes_on_about_the_last() {
    assert_read(
        "fn f(key: String, tags: Vec<String>) -> i64",
        "tags의 길이는 9 이하입니다.",
        &[
            ("각 문자열은 알파벳 대문자로만 이루어져 있습니다.", r#""a", ["A"]"#, r#""A", ["a"]"#),
            ("모든 문자열의 길이는 2 이하입니다.", r#""ab", ["ab"]"#, r#""abc", ["a"]"#),
            (
                "각 문자열에는 같은 알파벳이 중복해서 들어있지 않습니다.",
                r#""aa", ["a", "a"]"#,
                r#""", ["aa"]"#,
            ),
            (
                r#"tags의 원소는 "HH:MM" 형식의 문자열입니다."#,
                r#""", ["23:59"]"#,
                r#""", ["24:00"]"#,
            ),
            ("소괄호와 대괄호로 이루어진 문자열 key가 주어집니다.", r#""([", []"#, r#""{", []"#),
        ],
    );
}

#[test]
fn remarks_rule_nothing_out() {
    for remark in [
        "crates[i]는 i+1번째 상자의 무게를 의미합니다.",
        "crates의 원소들은 정렬되어 있지 않을 수도 있습니다.",
        "수레는 앞이나 뒤로 움직일 수 있습니다.",
        "만약 실을 수 없다면, -1을 return 해주세요.",
        "주의: 곱이 클 수 있으니 자료형에 유의하세요.",
        "예를 들어 limit = 3 → 답은 1입니다.",
    ] {
        let constraints = read(CRATES, remark);
        assert!(constraints.unread().is_empty(), "{remark}");
        assert!(constraints.broken_by(&input("[-5, -5], -1")).is_none(), "{remark}");
    }
}

#[test]
fn a_sentence_that_may_say_more_is_unread() {
    for sentences in [
        "가장 무거운 상자의 무게는 9 이하입니다.",
        "상자 무게의 차이는 9 이하입니다.",
        "crates의 길이는 9 이하입니다. | 깨진 상자는 1개 이상 3개 이하입니다.",
        "limit가 1이고 crates의 길이가 1이면 0을 return 합니다.",
        "crates[i]는 서로 다른 소수를 곱한 값을 의미합니다.",
        "crates[i]는 5 이하의 점수를 받은 사람의 수입니다.",
        "crates에는 limit가 포함되어 있습니다.",
        "crates에는 0이 최대 2개까지 있을 수 있습니다.",
        "모든 상자는 수레에 실을 수 있습니다.",
        "창고에서 가게까지 갈 수 있습니다.",
        "빈 상자는 없다고 가정합니다.",
        "정답은 항상 존재하므로, 그 값을 return 합니다.",
        "crates의 2는 출발 지점을 나타냅니다.",
        "limit는 1 이상이거나 -1입니다.",
        "limit는 9 이하가 아닙니다.",
        "회문인 자연수 limit가 주어집니다.",
    ] {
        let constraints = read(CRATES, &format!("{INTRODUCED} | {sentences}"));
        let unread: Vec<&str> = constraints.unread().iter().map(|it| it.text.as_str()).collect();
        assert_eq!(unread, Vec::from_iter(sentences.rsplit(" | ").next()));
    }
}

#[test]
fn no_run_of_words_panics() {
    let words = "crates limit 상자 의 는 가 , . ( ) [ ] 1 'a' ≤ 이상 개 길이 정수 배열 같은 주어집니다 의미 이며 \
                 인 수 있 원소 로 최대 와 행 x";
    let words: Vec<&str> = words.split(' ').collect();
    let mut rng = spar_values::rng::Rng::new(15);
    for round in 0..1500 {
        let sentence: Vec<&str> = (0..=round % 9).map(|_| words[rng.below(words.len())]).collect();
        let sentences = format!("{INTRODUCED} | {}", sentence.join(" "));
        let read = super::try_read("fn f(crates: Vec<Vec<i64>>, limit: i64) -> i64", &sentences);
        assert!(read.map_or(0, |it| it.unread().len()) <= 1);
    }
}
