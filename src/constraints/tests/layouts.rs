//! Programs' inputs. Each test reads the generated texts in its own way, and not by their layout.

use super::{Constraints, Fault, Place, Sentence, Value, sentences, text};
use spar_base::wording::Worded;

fn try_read(layout: &str, constraints: &str) -> Result<Constraints, Fault> {
    let line = |(at, text): (usize, &str)| Sentence {
        text: text.trim().to_owned(),
        place: Place { file: "layout".to_owned(), line: Some(at + 1) },
    };
    let lines: Vec<Sentence> = layout.lines().enumerate().map(line).collect();
    Constraints::of_layout(&lines, &sentences(constraints))
}

fn read(layout: &str, constraints: &str) -> Constraints {
    let constraints = try_read(layout, constraints).unwrap_or_else(|fault| panic!("{fault:?}"));
    assert_eq!(constraints.gap().map(|gap| gap.worded()), None, "{layout}");
    constraints
}

/// The small and the large inputs, each of which must read back as valid.
fn generated(layout: &str, sentences: &str) -> Vec<String> {
    let constraints = read(layout, sentences);
    let (small, large) = (constraints.small_inputs().unwrap(), constraints.large_inputs());
    assert!(small.len() >= 200 && !large.is_empty(), "{} and {}", small.len(), large.len());
    let checked = |input: &Vec<Value>| {
        assert!(constraints.broken_by(input).is_none(), "{input:?}");
        text(&input[0]).to_owned()
    };
    small.iter().chain(&large).map(checked).collect()
}

fn numbers(text: &str) -> Vec<Vec<i64>> {
    text.lines()
        .map(|line| line.split_whitespace().map(|it| it.parse().unwrap()).collect())
        .collect()
}

fn reaches_all(nodes: i64, edges: &[Vec<i64>]) -> bool {
    let mut reached = vec![1];
    while let Some(edge) =
        edges.iter().find(|it| reached.contains(&it[0]) != reached.contains(&it[1]))
    {
        reached.push(if reached.contains(&edge[0]) { edge[1] } else { edge[0] });
    }
    reached.len() as i64 == nodes
}

fn shrunk(constraints: &Constraints, fails: impl Fn(&str) -> bool) -> String {
    let mut inputs = constraints.small_inputs().unwrap().into_iter().rev();
    let first = inputs.find(|input| fails(text(&input[0]))).unwrap();
    let smallest = constraints.shrink(first, &mut |input| {
        assert!(constraints.broken_by(input).is_none(), "{input:?}");
        Some(fails(text(&input[0])))
    });
    text(&smallest[0]).to_owned()
}

#[test]
fn columns_can_be_a_tree_or_a_simple_connected_graph() {
    let tree = "2 <= N <= 30 | 1 <= U_i, V_i <= N | 0 <= W_i <= 5 | (U, V) form a tree.";
    for lines in generated("N\n(N - 1) * U_i V_i W_i", tree).iter().map(|it| numbers(it)) {
        assert_eq!(lines.len() as i64, lines[0][0]);
        assert!(reaches_all(lines[0][0], &lines[1..]), "{lines:?}");
    }
    let graph = "2 <= n <= 20 | 1 <= m <= 40 | 1 <= u < v <= n | The graph is connected. | The pairs (u, v) are distinct.";
    for lines in generated("n m\nm * u v", graph).iter().map(|it| numbers(it)) {
        let edges = &lines[1..];
        assert!(edges.len() as i64 == lines[0][1] && reaches_all(lines[0][0], edges), "{lines:?}");
        assert!((1..edges.len()).all(|at| !edges[..at].contains(&edges[at])), "{lines:?}");
    }
}

#[test]
fn subscripts_and_bare_lists_stand_for_the_values() {
    for bounds in
        ["3 <= A_i <= 7", "3 <= Ai <= 7", "3 <= A <= 7", "3 <= A_{i} <= 7", "3 <= A[i] <= 7"]
    {
        let constraints = read("N\nA[N]", &format!("1 <= N <= 9 | {bounds}"));
        assert!(constraints.broken_by(&["2\n3 7\n".into()]).is_none(), "{bounds}");
        assert!(constraints.broken_by(&["2\n3 8\n".into()]).is_some(), "{bounds}");
    }
    let rising = read("N\nA[N]", "1 <= N <= 9 | 0 <= A_i <= 9 | A_i < A_{i+1} | A_1 == 0");
    for (input, is_valid) in [("2\n0 7", true), ("2\n0 0", false), ("2\n1 7", false)] {
        assert_eq!(rising.broken_by(&[input.into()]).is_none(), is_valid, "{input}");
    }
    let grid = read("H W\nH * C[W]", "1 <= H, W <= 9 | 0 <= C_{i,j} <= 1");
    assert!(grid.broken_by(&["1 2\n0 2\n".into()]).is_some());
}

#[test]
fn the_length_of_a_repeated_word_is_that_of_each() {
    for bound in ["|S| <= 2", "S.length <= 2", "The length of S is at most 2.", "|S_i| <= 2"] {
        let constraints = try_read("N\nN * S: text", bound).unwrap();
        assert!(constraints.broken_by(&["3\nab\nc\nd".into()]).is_none(), "{bound}");
        assert!(constraints.broken_by(&["1\nabc".into()]).is_some(), "{bound}");
    }
}

#[test]
fn one_example_suggests_a_tree_or_a_map_s_width_and_not_its_own_size() {
    let guessed = |layout: &str, example: &str| {
        let examples = [vec![example.into()]];
        let constraints =
            try_read(layout, "").unwrap().with_examples(&examples).with_guesses(&examples);
        let inputs = constraints.small_inputs().unwrap();
        assert!(inputs.len() > 100, "{layout}");
        inputs.iter().map(|input| text(&input[0]).to_owned()).collect::<Vec<_>>()
    };
    let maps = guessed("n m\nn * s: text", "3 3\n..#\n#..\n...");
    let width = |map: &String| map.split_whitespace().nth(1).unwrap().parse::<usize>().unwrap();
    assert!(maps.iter().all(|map| map.lines().skip(1).all(|row| row.len() == width(map))));
    assert!(maps.iter().any(|map| width(map) != 3 && width(map) + 1 != map.lines().count()));
    for tree in guessed("n\n(n - 1) * u v", "5\n1 2\n3 1\n5 3\n3 4").iter().map(|it| numbers(it)) {
        assert!(reaches_all(tree[0][0], &tree[1..]), "{tree:?}");
    }
}

#[test]
fn a_statement_counts_its_rows_from_one() {
    let constraints = read(
        "N\nN * A B",
        "1 <= N <= 9 | 1 <= A_i, B_i <= 5 (1 <= i <= N) | The values of B are distinct.",
    );
    for (input, is_valid) in [("2\n1 1\n1 2", true), ("2\n6 1\n1 2", false), ("2\n1 2\n1 2", false)]
    {
        assert_eq!(constraints.broken_by(&[input.into()]).is_none(), is_valid, "{input}");
    }
    for unclear in ["i <= A_i <= N", "A_i < i", "The sum of N and K over all tests is at most 9."] {
        assert_eq!(
            try_read("t\nt * {\nN K\nA[N]\n}", unclear).unwrap().unread().len(),
            1,
            "{unclear}"
        );
    }
}

#[test]
fn a_rule_about_one_kind_of_query_passes_over_the_others() {
    let layout = "q\nq * \"add\" x | \"drop\" y | \"top\"";
    let sentences =
        "1 <= q <= 12 | 1 <= x, y <= 30 | x is strictly increasing. | y is distinct. | sum(y) >= 9";
    assert!(
        read(layout, sentences).broken_by(&["5\nadd 1\ntop\ntop\ndrop 9\nadd 2".into()]).is_none()
    );
    let constraints = read(layout, sentences);
    let inputs = constraints.small_inputs().unwrap();
    assert!(inputs.len() > 50 && inputs.iter().all(|input| text(&input[0]).contains("drop")));
}

#[test]
fn a_count_without_a_lower_bound_is_not_zero() {
    let inputs = generated("n\na[n]", "n <= 50 | 0 <= a[i] <= 9");
    assert!(inputs.iter().all(|input| !input.starts_with('0')));
    let inputs = generated("n\na[n]", "0 <= n <= 50 | 0 <= a[i] <= 9");
    assert!(inputs.contains(&"0\n\n".to_owned()));
}

#[test]
fn several_tests_keep_a_sum_over_all_of_them() {
    let layout = "t\nt * {\nn\na[n]\n}";
    for sum in ["The sum of n over all test cases does not exceed 300.", "sum(n) <= 300"] {
        let sentences = format!("1 <= t <= 40 | 1 <= n <= 200 | 0 <= a[i] <= 9 | {sum}");
        let mut most = (0, 0);
        for lines in generated(layout, &sentences).iter().map(|it| numbers(it)) {
            let tests: Vec<&[Vec<i64>]> = lines[1..].chunks(2).collect();
            assert_eq!(tests.len() as i64, lines[0][0]);
            assert!(tests.iter().all(|test| test[0] == [test[1].len() as i64]));
            most = (most.0.max(tests.len()), most.1.max(tests.iter().map(|it| it[0][0]).sum()));
        }
        assert!(most.0 == 40 && (200..=300).contains(&most.1), "{most:?}");
    }
    let constraints = read(layout, "1 <= t <= 9 | 1 <= n <= 3 | 0 <= a[i] <= 9 | sum(n) <= 3");
    let broken = constraints.broken_by(&["2\n2\n1 1\n2\n1 1\n".into()]);
    assert_eq!(broken.unwrap().text, "sum(n) <= 3");
    let has_two_sevens = |text: &str| text.lines().filter(|line| line.contains('7')).count() > 1;
    let constraints = read(layout, "1 <= t <= 6 | 1 <= n <= 6 | 5 <= a[i] <= 7");
    assert_eq!(shrunk(&constraints, has_two_sevens), "2\n1\n7\n1\n7\n");
}

#[test]
fn rows_give_their_own_length_or_form_a_triangle() {
    let (layout, sentences) = ("n\nn * k a[k]", "1 <= n <= 9 | 0 <= k <= 5 | 1 <= a[i][j] <= 9");
    for lines in generated(layout, sentences).iter().map(|it| numbers(it)) {
        assert!(lines[1..].iter().all(|row| row[0] == row.len() as i64 - 1 && row[0] <= 5));
    }
    let has_nine = |text: &str| numbers(text)[1..].iter().any(|row| row[1..].contains(&9));
    assert_eq!(shrunk(&read(layout, sentences), has_nine), "1\n1 9\n");
    for lines in
        generated("n\nn * t[i + 1]", "1 <= n <= 30 | 0 <= t <= 9").iter().map(|it| numbers(it))
    {
        assert!(lines[1..].iter().map(Vec::len).eq(1..=lines[0][0] as usize), "{lines:?}");
    }
}

#[test]
fn queries_have_several_kinds() {
    let layout = "n q\na[n]\nq * 1 i x | 2 i j\n| \"say\" w: text";
    let sentences = "1 <= n, q <= 20 | 0 <= a[i], x <= 99 | 1 <= i <= j <= n | 1 <= w[i].length <= 3 | w[i] consists of lowercase letters.";
    let mut kinds = std::collections::BTreeSet::new();
    for input in generated(layout, sentences) {
        let n = input.split(' ').next().unwrap().parse().unwrap();
        for query in input.lines().skip(2) {
            let words: Vec<&str> = query.split(' ').collect();
            kinds.insert((words[0].to_owned(), words.len()));
            let places: Vec<i64> = words[1..].iter().filter_map(|it| it.parse().ok()).collect();
            assert!(words[0] != "2" || places[0] <= places[1] && places[1] <= n, "{input}");
        }
    }
    assert_eq!(Vec::from_iter(kinds), [("1".into(), 3), ("2".into(), 3), ("say".into(), 2)]);
    assert_eq!(shrunk(&read(layout, sentences), |text| text.contains("say")), "1 1\n0\nsay a\n");
}

#[test]
fn an_input_may_end_at_a_sentinel_or_with_the_file() {
    for input in generated("k * a b until 0 0", "1 <= k <= 9 | 0 <= a, b <= 3") {
        assert_eq!(input.lines().position(|line| line == "0 0"), Some(input.lines().count() - 1));
    }
    for input in generated("t * {\nn\na[n]\n} until 0", "t <= 5 | 0 <= n <= 9 | 1 <= a <= 3") {
        assert_eq!(input.lines().position(|line| line == "0"), Some(input.lines().count() - 1));
    }
    let words = "k <= 9 | 1 <= s[i].length <= 20 | s[i] consists of lowercase letters and spaces.";
    let inputs = generated("k * s: line until end", words);
    assert!(inputs.iter().any(|input| input.contains(' ')));
    assert!(inputs.iter().flat_map(|it| it.lines()).all(|it| !it.is_empty() && it.trim() == it));
}

#[test]
fn a_text_that_does_not_fit_is_told_where() {
    let constraints = read("n\na[n]\n2 * x: float", "1 <= n <= 9 | 0 <= a <= 9 | 0 <= x <= 1");
    for (input, cause) in [
        (
            "3\n1 2\n0\n0\n",
            "line 2 of the input, read as `a[n]`: `a` should have 3 values, but has 2",
        ),
        ("1 1\n", "1 value too many"),
        ("x\n", "`n` should be a 64-bit integer"),
        ("1\n1\n0.5\n", "ends after 3 lines"),
        ("1\n1\n0\n0\n0\n", "goes on at its line 5"),
        ("-1\n1\n", "negative"),
        ("999999999999999999\n1\n", "but has 1"),
    ] {
        let found = constraints.misfit(&[input.into()]).unwrap().worded();
        assert!(found.contains(cause), "{found}");
    }
    assert!(constraints.misfit(&["1 \r\n 1\r\n0\r\n.5\r\n\r\n".into()]).is_none());
}

#[test]
fn a_bad_layout_is_refused_with_its_line() {
    for (layout, line, cause) in [
        ("n\na[m]", 2, "`m` is not an integer that comes earlier"),
        ("n\nn * k\nb[k]", 3, "`k` is not an integer"),
        ("n N", 1, "is taken"),
        ("n m\ng[n][m]", 2, "`n * g[m]`"),
        ("n\nn * {\na", 2, "is not closed"),
        ("n\n}", 2, "`}` is unexpected"),
        ("s: string", 1, "is no type"),
        ("s: line n", 1, "must come last"),
        ("n\nn * a until 0", 2, "is taken"),
        ("a b until 0 0", 1, "new name"),
        ("n\n(n - * a", 2, "ends too early"),
        ("n\nn *", 2, "ends too early"),
    ] {
        let Err(fault) = try_read(layout, "") else { panic!("{layout}") };
        assert_eq!(fault.place.line, Some(line), "{layout}");
        assert!(fault.cause.worded().contains(cause), "{}", fault.cause.worded());
    }
}

#[test]
fn no_layout_or_text_makes_it_panic() {
    let pieces: Vec<&str> =
        "n n m a k i \n \n \n * * [ ] [n] { } | 1 0 - ( ) :text :line until end \"\""
            .split(' ')
            .collect();
    let (mut rng, mut read) = (spar_values::rng::Rng::new(1), 0);
    for _ in 0..4000 {
        let layout: Vec<&str> =
            (0..1 + rng.below(9)).map(|_| pieces[rng.below(pieces.len())]).collect();
        let layout = layout.join(" ");
        let lines: Vec<&str> = layout.lines().filter(|line| !line.trim().is_empty()).collect();
        let Some(Ok(constraints)) = (!lines.is_empty()).then(|| try_read(&lines.join("\n"), ""))
        else {
            continue;
        };
        read += 1;
        for text in ["", "1\n", "2 1\n0\n\n1", "99999999999\n0 0", "0\n0\n"] {
            assert!(
                constraints.misfit(&[text.into()]).is_none()
                    || constraints.broken_by(&[text.into()]).is_some()
            );
        }
    }
    assert!(read > 200, "{read}");
}
