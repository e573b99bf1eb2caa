use super::problems::{ALL, PIPES, Problem, VAULTS};
use super::{input, int, ints, read, rows, sentences, shape, spell, text, try_read};
use crate::{Constraints, Pattern, Size};
use spar_base::wording::Worded;
use spar_values::rng::Rng;
use spar_values::seen::fingerprint_all;
use spar_values::shape::Input;
use spar_values::value::Value;
use std::collections::BTreeSet;

const LIST: &str = "fn f(loads: Vec<i32>) -> i32";

pub fn assert_valid(problem: &Problem, constraints: &Constraints, input: &[Value]) {
    let about = || format!("{} for {}", spell(input), problem.signature);
    assert!((problem.is_valid)(input), "invalid: {}", about());
    assert!(constraints.broken_by(input).is_none(), "refused: {}", about());
    assert_eq!(constraints.space.shape.conform_input(input.to_vec()).as_deref(), Ok(input));
}

#[test]
fn every_generated_input_is_valid_and_well_typed() {
    for problem in ALL {
        let constraints = read(problem.signature, problem.sentences);
        assert_eq!(constraints.gap(), None, "{}", problem.signature);
        let (small, large) = (constraints.small_inputs().unwrap(), constraints.large_inputs());
        let distinct: BTreeSet<String> = small.iter().map(|input| spell(input)).collect();
        assert!(distinct.len() >= 500 && distinct.len() == small.len(), "{}", problem.signature);
        assert!(large.len() >= 3, "{}", problem.signature);
        let medium = constraints.medium_inputs();
        let mut rng = Rng::new(7);
        let sampled: Vec<Input> =
            (0..300).map(|round| constraints.sample(&mut rng, round % 30).unwrap()).collect();
        small
            .iter()
            .chain(&medium)
            .chain(&large)
            .chain(&sampled)
            .for_each(|input| assert_valid(problem, &constraints, input));
    }
}

#[test]
fn one_edge_fewer_than_nodes_is_taken_for_a_tree() {
    let sentences =
        PIPES.sentences.replace("pipes represents a valid tree.", "pipes.length == n - 1");
    let constraints = read(PIPES.signature, &sentences);
    constraints
        .small_inputs()
        .unwrap()
        .iter()
        .for_each(|input| assert_valid(&PIPES, &constraints, input));
}

#[test]
fn rows_that_follow_each_other_are_generated() {
    for order in ["toi < fromi+1", "toi-1 < fromi"] {
        let constraints = read(
            "fn f(shifts: Vec<Vec<i32>>) -> i32",
            &format!(
                "1 <= shifts.length <= 500 | shifts[i] = [fromi, toi] | 0 <= fromi < toi <= 10^6 | {order}"
            ),
        );
        let all = [constraints.small_inputs().unwrap(), constraints.large_inputs()].concat();
        let ends: Vec<Vec<i128>> = all.iter().map(|input| rows(&input[0]).concat()).collect();
        assert!(ends.len() > 500 && ends.iter().all(|ends| ends.is_sorted_by(|a, b| a < b)));
        assert_eq!(ends.iter().map(Vec::len).max(), Some(1000), "{order}");
    }
}

#[test]
fn the_inputs_are_the_same_on_every_machine() {
    let constraints = read(PIPES.signature, PIPES.sentences);
    let all = [constraints.small_inputs().unwrap(), constraints.large_inputs()].concat().concat();
    assert_eq!(
        fingerprint_all(&all),
        9472474682042834888,
        "update this only when the generator is meant to change"
    );
}

#[test]
fn the_smallest_inputs_are_all_there_and_come_first() {
    let constraints = read(
        "fn f(turns: String) -> i32",
        "1 <= turns.length <= 90 | turns consists of 'N', 'E', 'S' and 'W'.",
    );
    let lengths: Vec<usize> =
        constraints.small_inputs().unwrap().iter().map(|input| input[0].weight()).collect();
    assert!(lengths.is_sorted());
    assert_eq!(
        [1, 2, 3].map(|wanted| lengths.iter().filter(|length| **length == wanted).count()),
        [4, 16, 64]
    );
    let few = read("fn f(n: i32) -> i32", "3 <= n <= 47").small_inputs().unwrap();
    assert!(few.iter().map(|input| int(&input[0])).eq(3..=47));
}

#[test]
fn small_inputs_hold_ties_and_extremes() {
    let small =
        read(LIST, "0 <= loads.length <= 10^5 | -10^9 <= loads[i] <= 10^9").small_inputs().unwrap();
    let count =
        |wanted: fn(&[i128]) -> bool| small.iter().filter(|input| wanted(&ints(&input[0]))).count();
    assert_eq!(count(|loads| loads.is_empty()), 1);
    assert!(count(|loads| loads.len() > 3 && loads[1..].contains(&loads[0])) > 50);
    assert!(count(|loads| loads.contains(&1_000_000_000) && loads.contains(&-1_000_000_000)) > 5);
}

#[test]
fn small_inputs_hold_a_long_run_of_each_letter_and_then_a_turn() {
    let constraints = read(
        "fn f(turns: String) -> i32",
        "1 <= turns.length <= 90 | turns consists of 'N', 'E', 'S' and 'W'.",
    );
    let small = constraints.small_inputs().unwrap();
    for letter in ["N", "E", "S", "W"] {
        let goes_on =
            |input: &&Input| text(&input[0]).trim_end_matches(letter).contains(&letter.repeat(6));
        assert!(small.iter().filter(goes_on).count() >= 2, "{letter}");
    }
}

#[test]
fn few_small_inputs_are_costly() {
    let small = read("fn f(wide: i32, tall: i32) -> i32", "1 <= wide, tall <= 1000")
        .small_inputs()
        .unwrap();
    let costly = small.iter().filter(|input| int(&input[0]) * int(&input[1]) > 10_000).count();
    assert!(small.len() >= 500 && (1..30).contains(&costly), "{costly}");
}

#[test]
fn large_inputs_reach_the_bound_in_different_patterns() {
    let large = read(LIST, "1 <= loads.length <= 5000 | 1 <= loads[i] <= 10^9").large_inputs();
    let lists: Vec<Vec<i128>> = large.iter().map(|input| ints(&input[0])).collect();
    assert!(lists.iter().all(|list| list.len() == 5000));
    assert!(lists.contains(&vec![1_000_000_000; 5000]));
    assert!(lists.iter().any(|list| list.is_sorted() && list[0] < list[4999]));
    assert!(lists.iter().any(|list| list.iter().rev().is_sorted() && list[0] > list[4999]));

    let degrees =
        |input: &Input| rows(&input[1]).iter().filter(|pipe| pipe[..2].contains(&0)).count();
    let of_first_node: Vec<usize> =
        read(PIPES.signature, PIPES.sentences).large_inputs().iter().map(degrees).collect();
    assert!(of_first_node.contains(&1) && of_first_node.contains(&299));

    let trees = read(
        "fn f(root: Tree) -> i32",
        "The number of nodes is in the range [0, 99]. | 0 <= Node.val <= 9",
    )
    .large_inputs();
    assert!(
        trees.iter().any(|input| input[0].items().iter().skip(1).step_by(2).all(Value::is_null))
    );
}

#[test]
fn medium_inputs_are_distinct_and_far_cheaper_than_the_large_ones() {
    let values = |inputs: &[Input]| inputs.iter().flatten().map(Value::weight).sum::<usize>();
    for problem in ALL {
        let constraints = read(problem.signature, problem.sentences);
        let (medium, large) = (constraints.medium_inputs(), constraints.large_inputs());
        let distinct: BTreeSet<String> = medium.iter().map(|input| spell(input)).collect();
        assert_eq!(distinct.len(), medium.len(), "{}", problem.signature);
        assert_eq!(medium, constraints.medium_inputs());
        assert!(values(&medium) <= (values(&large) * 2 / 5).max(100_000), "{}", problem.signature);
    }
}

/// Whether the sizes lead from `from` to `to` without a leap.
fn climbs(mut sizes: Vec<i128>, from: i128, to: i128) -> bool {
    sizes.sort_unstable();
    sizes.insert(0, from);
    sizes.push(to);
    sizes.windows(2).all(|pair| pair[1] <= pair[0].max(from) * 6)
}

#[test]
fn medium_lists_climb_to_the_bound_with_the_highest_values_at_each_step() {
    let medium = read(LIST, "1 <= loads.length <= 10^5 | 1 <= loads[i] <= 10^5").medium_inputs();
    let lists: Vec<Vec<i128>> = medium.iter().map(|input| ints(&input[0])).collect();
    let lengths: Vec<i128> = lists.iter().map(|list| list.len() as i128).collect();
    assert!(
        lengths.is_sorted_by_key(|length| length.max(&48).ilog2()) && climbs(lengths, 37, 100_000)
    );
    for list in &lists {
        let is_high = |other: &Vec<i128>| other.iter().all(|load| *load > 99_950);
        assert!(lists.iter().any(|other| other.len() == list.len() && is_high(other)));
    }
    assert!(lists.iter().any(|list| list.iter().sum::<i128>() > i32::MAX as i128));
}

#[test]
fn medium_integers_climb_too() {
    let column = |signature: &str, sentences: &str, at: usize| -> Vec<i128> {
        let medium = read(signature, sentences).medium_inputs();
        medium.iter().map(|input| int(&input[at]).abs()).collect()
    };
    let lone = "fn f(n: i32) -> i32";
    assert!(climbs(column(lone, "1 <= n <= 10^9", 0), 37, 1_000_000_000));
    assert!(climbs(column(lone, "-10^6 <= n <= 0", 0), 37, 1_000_000));
    let stamps = "1 <= stamps.length <= 10 | 1 <= stamps[i] <= 99 | 0 <= postage <= 10^5";
    assert!(climbs(column("fn f(stamps: Vec<i32>, postage: i32) -> i32", stamps, 1), 37, 100_000));
    let roads =
        "2 <= n <= 10^4 | 0 <= roads.length <= 10^4 | roads[i] = [ai, bi] | 0 <= ai, bi < n";
    assert!(climbs(column("fn f(n: i32, roads: Vec<Vec<i32>>) -> i32", roads, 0), 12, 10_000));
}

#[test]
fn every_input_is_given_only_where_they_are_few_and_certain() {
    let every = |parameters: &str, sentences: &str| {
        let all = read(&format!("fn f({parameters}) -> i32"), sentences).every_input(10)?;
        Some(all.iter().map(|input| spell(input)).collect::<Vec<_>>().join("; "))
    };
    for (parameters, sentences, all) in [
        ("", "", Some("")),
        ("lit: bool", "", Some("false; true")),
        ("n: i32", "1 <= n <= 4", Some("1; 2; 3; 4")),
        ("n: i32", "1 <= n <= 90 | n is a multiple of 40.", Some("40; 80")),
        ("n: i32, k: i32", "1 <= k < n <= 3", Some("2, 1; 3, 1; 3, 2")),
        ("op: String", r#"op is "add" or "drop"."#, Some(r#""add"; "drop""#)),
        ("s: String", "0 <= s.length <= 1 | s[i] is 'a' or 'z'.", Some(r#"""; "a"; "z""#)),
        ("n: i32", "1 <= n <= 11", None),
        ("n: i32", "n <= 4", None),
        ("n: i32", "1 <= n <= 4 | n is a lucky number.", None),
        ("x: f64", "0 <= x <= 0.00002", None),
        ("root: Tree", "1 <= root.length <= 2 | 0 <= Node.val <= 0", None),
        // Only an assumption says that the text is not empty.
        ("s: String", "s.length <= 1 | s[i] is 'a' or 'z'.", None),
    ] {
        assert_eq!(every(parameters, sentences).as_deref(), all, "{sentences}");
    }
}

#[test]
fn a_large_input_stays_within_a_few_hundred_thousand_values() {
    let constraints = read(
        "fn f(lines: Vec<String>) -> i32",
        "1 <= lines.length <= 10^4 | 1 <= lines[i].length <= 10^4 | lines[i] consists of digits.",
    );
    let weights: Vec<usize> =
        constraints.large_inputs().iter().map(|input| input[0].weight()).collect();
    assert!(
        weights.len() == 7 && weights.iter().all(|weight| (90_000..400_000).contains(weight)),
        "{weights:?}"
    );
}

#[test]
fn grown_inputs_pass_the_bounds_on_size_only() {
    let constraints = read(VAULTS.signature, VAULTS.sentences);
    let letters =
        ["R", "K"].map(String::from).into_iter().zip(sentences("n | sum(vaults[i].length)"));
    let size = Size::read(&letters.collect::<Vec<_>>(), &shape(VAULTS.signature), &constraints)
        .ok()
        .unwrap();
    for pattern in Pattern::BASIC {
        let grown = constraints.grow(9000, pattern, &mut Rng::new(1)).unwrap();
        let vaults = rows(&grown[0]);
        let measured =
            [("R".to_owned(), vaults.len() as f64), ("K".to_owned(), vaults.concat().len() as f64)];
        assert_eq!(size.measure(&grown), measured);
        assert!(vaults.len() >= 2000 && vaults.concat().len() >= 4000, "{}", pattern.name());
        assert!(vaults.concat().iter().all(|key| *key < vaults.len() as i128));
        let leads_on = |(at, keys): (usize, &Vec<i128>)| {
            keys.contains(&((at + 1) as i128 % vaults.len() as i128))
        };
        assert!(pattern != Pattern::Chain || vaults.iter().enumerate().all(leads_on));
    }
    let lone = read("fn f(n: i32) -> i32", "1 <= n <= 45");
    assert_eq!(lone.grow(700, Pattern::Random, &mut Rng::new(1)), Some(input("700")));
}

#[test]
fn the_default_size_counts_values() {
    let measure = |signature: &str, arguments: &str| {
        Size::read(&[], &shape(signature), &read(signature, ""))
            .ok()
            .unwrap()
            .measure(&input(arguments))[0]
            .1
    };
    assert_eq!(measure("fn f(n: i32) -> i32", "40"), 40.0);
    assert_eq!(measure("fn f(tags: Vec<String>, k: i32) -> i32", r#"["ab", "c"], 40"#), 4.0);
    assert_eq!(measure("fn f(root: Tree) -> i32", "[1, null, 2]"), 2.0);
    let misnamed = [("n".to_owned(), sentences("load.length").remove(0))];
    let fault = Size::read(&misnamed, &shape(LIST), &read(LIST, "")).err().unwrap();
    assert!(fault.cause.worded().ends_with("did you mean `loads`?"), "{fault:?}");
}

#[test]
fn constraints_that_nothing_meets_end_in_a_message() {
    let constraints = read("fn f(a: i32, b: i32) -> i32", "0 <= a, b <= 10^9 | a < b | b < a");
    assert!(constraints.small_inputs().unwrap_err().cause.worded().contains("no input was found"));
    assert!(constraints.large_inputs().is_empty());
    assert_eq!(constraints.sample(&mut Rng::new(1), 5), None);
}

/// `SPAR_FUZZ_ROUNDS` makes it run for longer.
#[test]
fn mangled_sentences_never_panic_or_make_an_input_that_they_refuse() {
    let rounds = std::env::var("SPAR_FUZZ_ROUNDS").map_or(600, |rounds| rounds.parse().unwrap());
    let odd = [
        "10^99", "-10^99", "0", "-1", "(", "[", "'", "*", "/", "%", "^", "i", "==", "!=", ">",
        "result", "이상", "sum(n)",
    ];
    for mut rng in (0..rounds).map(Rng::new) {
        let problem = &ALL[rng.below(ALL.len())];
        let mut words: Vec<&str> = problem.sentences.split(' ').collect();
        for _ in 0..1 + rng.below(2) {
            let (at, other) = (rng.below(words.len()), words[rng.below(words.len())]);
            match rng.below(4) {
                0 => _ = words.remove(at),
                1 => words[at] = other,
                2 => words.insert(at, odd[rng.below(odd.len())]),
                _ => words[at] = odd[rng.below(odd.len())],
            }
        }
        let Ok(constraints) = try_read(problem.signature, &words.join(" ")) else { continue };
        let made = [constraints.sample(&mut rng, 4), constraints.sample(&mut rng, 9)];
        constraints.grow(30, Pattern::BASIC[rng.below(Pattern::BASIC.len())], &mut rng);
        for input in made.into_iter().flatten() {
            assert!(constraints.broken_by(&input).is_none());
            assert_eq!(
                shape(problem.signature).conform_input(input.clone()),
                Ok(input),
                "{}",
                words.join(" ")
            );
        }
    }
}
