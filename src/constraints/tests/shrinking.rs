use super::generating::assert_valid;
use super::problems::{ALL, PILE, PIPES, VAULTS};
use super::{input, int, ints, read, rows, spell, text};
use crate::Constraints;
use crate::model::cost::cost;
use spar_values::rng::Rng;
use spar_values::seen::fingerprint_all;
use spar_values::value::Value;

/// What ten random failing inputs shrink to.
fn shrunk(constraints: &Constraints, fails: impl Fn(&[Value]) -> bool) -> Vec<Vec<Value>> {
    let mut rng = Rng::new(3);
    let failing =
        (0..20_000).filter_map(|_| constraints.sample(&mut rng, 25)).filter(|input| fails(input));
    let all: Vec<_> = failing
        .take(10)
        .map(|input| constraints.shrink(input, &mut |input| Some(fails(input))))
        .collect();
    assert_eq!(all.len(), 10);
    all
}

#[test]
fn every_candidate_is_valid_and_well_typed() {
    for problem in ALL {
        let constraints = read(problem.signature, problem.sentences);
        for seed in 0..6 {
            let start = constraints.sample(&mut Rng::new(seed), 10).unwrap();
            let mut last = start.clone();
            let end = constraints.shrink(start, &mut |input| {
                assert_valid(problem, &constraints, input);
                let fails = fingerprint_all(input).is_multiple_of(3);
                if fails {
                    last = input.to_vec();
                }
                Some(fails)
            });
            assert_eq!(end, last);
        }
    }
}

#[test]
fn a_list_and_the_numbers_tied_to_it_shrink_together() {
    let constraints = read(
        "fn f(n: i32, cost: Vec<i32>, gain: Vec<i32>, k: i32) -> i32",
        "n == cost.length == gain.length | 1 <= k <= n <= 99 | 1 <= cost[i], gain[i] <= 10^9",
    );
    let fails = |input: &[Value]| {
        ints(&input[1]).iter().zip(ints(&input[2])).any(|(cost, gain)| *cost > 1000 && gain > 1)
    };
    for end in shrunk(&constraints, fails) {
        assert_eq!(spell(&end), "1, [1001], [2], 1");
    }
}

#[test]
fn nodes_are_renumbered() {
    let has_far_key = |input: &[Value]| {
        let vaults = rows(&input[0]);
        vaults[0].iter().any(|key| {
            *key > 0 && vaults[*key as usize].iter().any(|next| *next > 0 && next != key)
        })
    };
    for end in shrunk(&read(VAULTS.signature, VAULTS.sentences), has_far_key) {
        assert_eq!((rows(&end[0]).len(), rows(&end[0]).concat().len()), (3, 2), "{}", spell(&end));
    }
    let has_fork = |input: &[Value]| {
        (0..int(&input[0]))
            .any(|node| rows(&input[1]).iter().filter(|pipe| pipe[..2].contains(&node)).count() > 2)
    };
    for end in shrunk(&read(PIPES.signature, PIPES.sentences), has_fork) {
        assert_eq!(int(&end[0]), 4, "{}", spell(&end));
    }
}

#[test]
fn grids_trees_texts_and_calls_shrink() {
    let grid = read(
        "fn f(grid: Vec<Vec<i32>>) -> i32",
        "1 <= grid.length, grid[0].length <= 20 | 0 <= grid[i][j] <= 9",
    );
    for end in shrunk(&grid, |input| rows(&input[0]).concat().contains(&7)) {
        assert_eq!(spell(&end), "[[7]]");
    }
    let tree = read(
        "fn f(root: Tree) -> i32",
        "The number of nodes is in the range [1, 99]. | 0 <= Node.val <= 9",
    );
    for end in shrunk(&tree, |input| ints(&input[0]).iter().filter(|value| **value > 4).count() > 1)
    {
        assert_eq!(ints(&end[0]), [5, 6]);
    }
    let walk = read(
        "fn f(turns: String) -> i32",
        "1 <= turns.length <= 90 | turns consists of 'N', 'E' and 'S'.",
    );
    let returns = |turns: &str| {
        turns.contains("NS") && turns.matches('N').count() == turns.matches('S').count()
    };
    for end in shrunk(&walk, |input| returns(text(&input[0]))) {
        assert_eq!(spell(&end), "\"NS\"");
    }
    for end in shrunk(&read(PILE.signature, PILE.sentences), |input| {
        input[0].items().contains(&"pop".into())
    }) {
        assert_eq!(spell(&end), r#"["Pile","push","pop"], [[],[1],[]]"#);
    }
}

#[test]
fn a_large_input_shrinks_in_few_runs() {
    let constraints =
        read("fn f(loads: Vec<i32>) -> i32", "1 <= loads.length <= 20000 | 0 <= loads[i] <= 10^9");
    let mut runs = 0;
    let end = constraints.shrink(constraints.large_inputs().remove(0), &mut |input| {
        runs += 1;
        Some(ints(&input[0]).iter().sum::<i128>() > i32::MAX as i128)
    });
    assert!(end[0].items().len() <= 4 && runs < 600, "{} after {runs} runs", spell(&end));
}

#[test]
fn the_largest_inputs_shrink_to_the_smallest_in_few_runs() {
    for problem in ALL {
        let (constraints, mut runs) = (read(problem.signature, problem.sentences), 0);
        let end = constraints.shrink(constraints.large_inputs().remove(0), &mut |_| {
            runs += 1;
            Some(true)
        });
        let fewest = cost(&constraints.small_inputs().unwrap()[0]).0;
        assert!(cost(&end).0 <= fewest && runs < 250, "{} after {runs} runs", spell(&end));
    }
}

#[test]
fn it_keeps_what_was_read_and_stops_when_told() {
    let signature = "fn f(loads: Vec<i32>, tag: String) -> i32";
    let start = input(r#"[8, 30, 12], "zq""#);
    let partly = read(signature, "2 <= loads.length | 5 <= loads[i] | loads is lucky.");
    assert_eq!(spell(&partly.shrink(start.clone(), &mut |_| Some(true))), r#"[5,6], "z""#);
    assert_eq!(
        spell(&read(signature, "").shrink(start.clone(), &mut |_| Some(true))),
        r#"[0], "z""#
    );
    let mut asked = 0;
    let end = partly.shrink(start.clone(), &mut |_| {
        asked += 1;
        None
    });
    assert_eq!((end, asked), (start, 1));
}
