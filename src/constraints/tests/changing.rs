use super::generating::assert_valid;
use super::problems::ALL;
use super::{input, int, ints, read, rows, spell, text};
use crate::Constant;
use spar_values::rng::Rng;
use spar_values::shape::Input;

#[test]
fn a_neighbour_of_any_input_is_valid_and_differs() {
    for problem in ALL {
        let (constraints, mut rng) = (read(problem.signature, problem.sentences), Rng::new(1));
        let starts = [constraints.sample(&mut rng, 6), constraints.large_inputs().pop()];
        for (start, steps) in starts.into_iter().zip([300, 6]) {
            let (mut last, mut moves) = (start.unwrap(), 0);
            for _ in 0..steps {
                let Some(next) = constraints.mutate(&last, &mut rng) else { continue };
                assert_valid(problem, &constraints, &next);
                assert_ne!(next, last);
                (last, moves) = (next, moves + 1);
            }
            assert!(moves * 6 >= steps, "{moves} for {}", problem.signature);
        }
        let constants = Constant::all_in("7 + 12 + 255, 'ab', \"1\"");
        let planted = constraints.inputs_with(&constants);
        planted.iter().for_each(|input| assert_valid(problem, &constraints, input));
    }
}

#[test]
fn an_example_is_changed_a_little() {
    let example = input("[9001, 5002, 7003, 1004]");
    let small = read("fn f(a: Vec<i32>) -> i32", "1 <= a.length <= 99 | 0 <= a[i] <= 10^9")
        .with_examples([&example])
        .small_inputs()
        .unwrap();
    let near = small.iter().filter(|input| spell(input).contains("5002,7003")).count();
    assert!(near >= 10, "{near}");
}

#[test]
fn constants_are_read_as_any_language_writes_them() {
    let source = "# 11 in a comment\n  // 12\nx2 = 1_000 + 0xff * 3e5 - 40LL // 10 ** 6 + (1 << 20)\nif s == \"a b\" or c == 'z' or it's 0 or 1000: pass";
    let numbers = [1000, 255, 300_000, 40, 1_000_000, 6, 1 << 20, 20].map(Constant::Number);
    let texts = ["a b", "z"].map(|text| Constant::Text(text.to_owned()));
    assert_eq!(Constant::all_in(source), [&numbers[..], &texts].concat());
    let huge = Constant::all_in("9 ** 99999 + 99999999999999999999999 + 5e999 + 1 << 400 한");
    assert_eq!(huge, [9, 99999, 400].map(Constant::Number));
}

#[test]
fn parameters_relate_to_each_other() {
    let count = |parameters: &str, sentences: &str, wanted: fn(&Input) -> bool| {
        let small = read(&format!("fn f({parameters}) -> i32"), sentences).small_inputs().unwrap();
        small.iter().filter(|input| wanted(input)).count()
    };
    let is_cut = |input: &Input| {
        let (book, quote) = (text(&input[0]), text(&input[1]));
        quote.len() > 2 && quote != book && book.contains(quote)
    };
    let texts = "1 <= book.length, quote.length <= 99 | book and quote consist of letters.";
    assert!(count("book: String, quote: String", texts, is_cut) >= 3);
    let is_reachable = |input: &Input| {
        let (coins, price) = (ints(&input[0]), int(&input[1]));
        price > 999 && coins.iter().any(|coin| coins.contains(&(price - coin)))
    };
    let numbers = "2 <= coins.length <= 99 | 1 <= coins[i] <= 10^6 | 1 <= price <= 10^9";
    assert!(count("coins: Vec<i32>, price: i32", numbers, is_reachable) >= 3);
}

#[test]
fn shapes_are_crossed_with_extremes() {
    let larger = |parameters: &str, sentences: &str| {
        let constraints = read(&format!("fn f({parameters}) -> i32"), sentences);
        [constraints.medium_inputs(), constraints.large_inputs()].concat()
    };
    let windows = larger("a: Vec<i32>, k: i32", "1 <= k <= a.length <= 900 | 1 <= a[i] <= 10^9");
    let longest = || windows.iter().filter(|input| input[0].items().len() == 900);
    for k in [1, 451, 900] {
        assert!(longest().any(|input| int(&input[1]) == k), "{k}");
    }
    let is_shuffled =
        |list: &Vec<i128>| !list.is_sorted() && (1..=900).all(|it| list.contains(&it));
    let lists: Vec<Vec<i128>> = longest().map(|input| ints(&input[0])).collect();
    assert!(lists.contains(&vec![1; 900]) && lists.contains(&Vec::from_iter(1..=900)));
    assert!(lists.iter().any(is_shuffled));

    let texts = larger(
        "s: String, t: String",
        "1 <= s.length, t.length <= 400 | s and t consist of lowercase letters.",
    );
    let is_late_mismatch = |input: &Input| {
        let (s, t) = (text(&input[0]), text(&input[1]));
        t.len() == 200 && s.starts_with(&t[..199]) && !s.contains(t)
    };
    assert!(texts.iter().any(is_late_mismatch));
    let alternates = |s: &str| s[..1] != s[1..2] && s == s[..2].repeat(200);
    assert!(texts.iter().any(|input| text(&input[0]).len() == 400 && alternates(text(&input[0]))));

    let roads = "2 <= n <= 10^4 | 0 <= roads.length <= 10^4 | roads[i] = [ai, bi] | 0 <= ai, bi < n | ai != bi | There are no repeated roads.";
    let is_dense = |input: &Input| rows(&input[1]).len() == 10_000 && int(&input[0]) < 200;
    assert!(larger("n: i32, roads: Vec<Vec<i32>>", roads).iter().any(is_dense));
}
