//! Problems of every kind, each with a test of validity that shares no code with the checker.

use super::{int, ints, rows, text};
use spar_values::tree::Tree;
use spar_values::value::Value;
use std::collections::BTreeSet;

pub struct Problem {
    pub signature: &'static str,
    pub sentences: &'static str,
    pub is_valid: fn(&[Value]) -> bool,
}

pub const VAULTS: Problem = Problem {
    signature: "fn f(vaults: Vec<Vec<i32>>) -> bool",
    sentences: "n == vaults.length | 2 <= n <= 400 | 0 <= vaults[i].length <= 400 | \
                1 <= sum(vaults[i].length) <= 1200 | 0 <= vaults[i][j] < n | \
                All the values of vaults[i] are unique.",
    is_valid: |input| {
        let vaults = rows(&input[0]);
        (2..=400).contains(&vaults.len())
            && (1..=1200).contains(&vaults.concat().len())
            && vaults.iter().all(|keys| distinct(keys) && within(keys, 0, vaults.len() as i128 - 1))
    },
};

pub const PIPES: Problem = Problem {
    signature: "fn f(n: i32, pipes: Vec<Vec<i32>>, flow: Vec<i32>) -> i32",
    sentences: "1 <= n <= 300 | pipes[i] = [a_i, b_i, width_i] | 0 <= a_i, b_i < n | 1 <= width_i <= 9 | \
                pipes represents a valid tree. | flow.length == n | flow[i] is 0 or 1.",
    is_valid: |input| {
        let (n, pipes, flow) = (int(&input[0]), rows(&input[1]), ints(&input[2]));
        let mut part: Vec<i128> = (0..n).collect();
        let joins = |pipe: &Vec<i128>| {
            let (a, b) = (part[pipe[0] as usize], part[pipe[1] as usize]);
            part.iter_mut().filter(|own| **own == a).for_each(|own| *own = b);
            a != b && within(&pipe[2..], 1, 9)
        };
        pipes.len() as i128 == n - 1
            && pipes.iter().all(joins)
            && flow.len() as i128 == n
            && within(&flow, 0, 1)
    },
};

pub const PILE: Problem = Problem {
    signature: "impl Pile { fn new() -> Self; fn push(&mut self, weight: i32); fn pop(&mut self); fn peek_top(&self) -> i32; }",
    sentences: "1 <= weight <= 50 | At most 300 calls will be made to push, pop and peekTop. | \
                pop and peekTop are always called on non-empty stacks.",
    is_valid: |input| {
        let mut held = 0;
        let mut calls = input[0].items().iter().zip(rows(&input[1])).skip(1);
        input[0].items().len() <= 301
            && calls.all(|(name, arguments)| {
                let allowed = held > 0 || text(name) == "push";
                held += (text(name) == "push") as i32 - (text(name) == "pop") as i32;
                allowed && within(&arguments, 1, 50)
            })
    },
};

pub const ALL: &[Problem] = &[
    VAULTS,
    PIPES,
    PILE,
    Problem {
        signature: "fn f(k: i32, marks: Vec<i64>) -> i32",
        sentences: "2 ≤ marks.length ≤ 10³ | -2^63 <= marks[i] <= 2^63 - 1 | 1 <= k < marks.length / 2 | \
                    marks is sorted in increasing order. | marks.length is even.",
        is_valid: |input| {
            let (k, marks) = (int(&input[0]), ints(&input[1]));
            marks.len() % 2 == 0
                && marks.len() <= 1000
                && k >= 1
                && 2 * k < marks.len() as i128
                && marks.is_sorted_by(|a, b| a < b)
        },
    },
    Problem {
        signature: "fn f(yard: Vec<Vec<char>>) -> i32",
        sentences: "m == yard.length | n == yard[i].length | 1 <= m, n <= 90 | 2 <= m * n <= 2,000 | \
                    yard[i][j] is '.', '#' or 'G'. | There is exactly one 'G' in yard.",
        is_valid: |input| {
            let yard: Vec<String> =
                input[0].items().iter().map(|row| row.items().iter().map(text).collect()).collect();
            let all = yard.concat();
            yard.iter().all(|row| row.len() == yard[0].len())
                && (2..=2000).contains(&all.len())
                && all.replace(['.', '#'], "") == "G"
        },
    },
    Problem {
        signature: "fn f(heat: Vec<Vec<i32>>) -> i32",
        sentences: "1 <= heat.length, heat[i].length <= 30 | -5 <= heat[i][j] <= 5 | heat[i][j] != 0",
        is_valid: |input| {
            let heat = rows(&input[0]);
            heat.iter().all(|row| {
                !row.is_empty()
                    && row.len() == heat[0].len()
                    && within(row, -5, 5)
                    && !row.contains(&0)
            })
        },
    },
    Problem {
        signature: "fn f(steps: Vec<Vec<i32>>) -> i32",
        sentences: "1 <= steps.length <= 40 | steps[0].length == 1 | 0 <= steps[i][j] <= 99 | \
                    steps[i].length == steps[i - 1].length + 1",
        is_valid: |input| rows(&input[0]).iter().enumerate().all(|(at, row)| row.len() == at + 1),
    },
    Problem {
        signature: "fn f(knows: Vec<Vec<i32>>) -> i32",
        sentences: "1 <= n <= 40 | n == knows.length == knows[i].length | knows[i][j] is 1 or 0. | \
                    knows[i][i] == 1 | knows[i][j] == knows[j][i]",
        is_valid: |input| {
            let knows = rows(&input[0]);
            let row_fits = |(i, row): (usize, &Vec<i128>)| {
                row.len() == knows.len()
                    && row[i] == 1
                    && (0..row.len()).all(|j| row[j] == knows[j][i])
            };
            knows.iter().enumerate().all(row_fits)
        },
    },
    Problem {
        signature: "fn f(n: i32, lanes: Vec<Vec<i32>>, from: i32, to: i32) -> i32",
        sentences: "2 <= n <= 50 | 0 <= lanes.length <= min(300, n * (n - 1) / 2) | lanes[i].length == 2 | \
                    1 <= ui, vi <= n | ui != vi | There are no repeated lanes. | 1 <= from, to <= n | from != to",
        is_valid: |input| {
            let (n, lanes, ends) =
                (int(&input[0]), rows(&input[1]), [int(&input[2]), int(&input[3])]);
            let unordered: Vec<_> =
                lanes.iter().map(|lane| (lane[0].min(lane[1]), lane[0].max(lane[1]))).collect();
            distinct(&unordered)
                && lanes.iter().all(|lane| distinct(lane) && within(lane, 1, n))
                && distinct(&ends)
                && within(&ends, 1, n)
        },
    },
    Problem {
        signature: "fn f(shifts: Vec<Vec<i32>>) -> i32",
        sentences: "0 <= shifts.length <= 200 | shifts[i].length == 2 | 0 <= shifts[i][0] < shifts[i][1] <= 10^4 | \
                    shifts[i][1] < shifts[i + 1][0]",
        is_valid: |input| rows(&input[0]).concat().is_sorted_by(|a, b| a < b),
    },
    Problem {
        signature: "fn f(boss: Vec<i32>, seats: Vec<i32>) -> i32",
        sentences: "1 <= n == boss.length <= 200 | boss[0] == -1 | 0 <= boss[i] < n for all i >= 1 | \
                    boss represents a valid tree. | seats is a permutation of the integers from 1 to n.",
        is_valid: |input| {
            let (boss, mut seats) = (ints(&input[0]), ints(&input[1]));
            seats.sort();
            let top = |start: usize| (0..boss.len()).fold(start, |at, _| boss[at].max(0) as usize);
            (0..boss.len()).all(|start| top(start) == 0)
                && seats.into_iter().eq(1..=boss.len() as i128)
        },
    },
    Problem {
        signature: "fn f(root: Tree, node_a: Tree, node_b: Tree) -> Tree",
        sentences: "The number of nodes in the tree is in the range [2, 200]. | -900 <= Node.val <= 900 | \
                    root is a binary search tree. | nodeA != nodeB",
        is_valid: |input| {
            fn is_between(tree: &Tree, node: Option<usize>, low: i128, high: i128) -> bool {
                node.map(|node| &tree.nodes[node]).is_none_or(|node| {
                    let value = int(&node.value);
                    low < value
                        && value < high
                        && is_between(tree, node.children[0], low, value)
                        && is_between(tree, node.children[1], value, high)
                })
            }
            let tree = Tree::from_level_order(input[0].items()).unwrap();
            is_between(&tree, Some(0), -901, 901)
                && input[1] != input[2]
                && input[0].items().contains(&input[1])
        },
    },
    Problem {
        signature: "fn f(left: Linked, right: Linked) -> Linked",
        sentences: "The number of nodes in each list is in the range [0, 60]. | 0 <= Node.val <= 9 | \
                    Both left and right are sorted in non-increasing order.",
        is_valid: |input| {
            input.iter().map(ints).all(|list| {
                list.len() <= 60 && within(&list, 0, 9) && list.is_sorted_by(|a, b| a >= b)
            })
        },
    },
    Problem {
        signature: "fn f(motto: String, tags: Vec<String>) -> i32",
        sentences: "motto의 길이는 300 이하의 자연수입니다. | motto consists of lowercase English letters and spaces. | \
                    The words in motto are separated by a single space. | 1 ≤ tags의 길이 ≤ 80 | \
                    1 <= tags[i].length <= 5 | tags[i]는 숫자로만 이루어져 있습니다. | \
                    tags[i] has no leading zeros. | All the strings of tags are unique.",
        is_valid: |input| {
            let tags: Vec<&str> = input[1].items().iter().map(text).collect();
            let is_word =
                |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase());
            text(&input[0]).split(' ').all(is_word)
                && distinct(&tags)
                && tags.iter().all(|tag| tag.parse::<u32>().unwrap().to_string() == *tag)
        },
    },
    Problem {
        signature: "fn f(coins: Vec<i32>, price: i32, rate: f64) -> i32",
        sentences: "1 <= coins.length <= 100 | 1 <= coins[i] <= 50 | 1 <= price <= sum(coins) <= 700 | -2.0 < rate < 9.5",
        is_valid: |input| {
            let (total, rate) =
                (ints(&input[0]).iter().sum::<i128>(), input[2].as_float().unwrap());
            (1..=total).contains(&int(&input[1])) && total <= 700 && -2.0 < rate && rate < 9.5
        },
    },
    Problem {
        signature: "impl Ledger { fn new(days: Vec<i32>) -> Self; fn set(&mut self, day: i32, stamp: i32); \
                    fn total(&self, day: i32, last: i32) -> i32; }",
        sentences: "1 <= days.length <= 50 | 0 <= days[i] <= 9 | 0 <= day <= last < days.length | 1 <= stamp <= 10^6 | \
                    The stamps of set are strictly increasing. | At most 200 calls will be made in total.",
        is_valid: |input| {
            let days = input[1].items()[0].items()[0].items().len() as i128;
            let calls: Vec<_> =
                input[0].items().iter().map(text).zip(rows(&input[1])).skip(1).collect();
            let stamps =
                calls.iter().filter(|(name, _)| *name == "set").map(|(_, arguments)| arguments[1]);
            let fits = |(name, arguments): &(&str, Vec<i128>)| match *name {
                "set" => within(&arguments[..1], 0, days - 1),
                _ => within(arguments, 0, days - 1) && arguments.is_sorted(),
            };
            calls.iter().all(fits) && stamps.is_sorted_by(|a, b| a < b)
        },
    },
];

fn within(numbers: &[i128], low: i128, high: i128) -> bool {
    numbers.iter().all(|number| (low..=high).contains(number))
}

fn distinct<T: Ord>(items: &[T]) -> bool {
    items.iter().collect::<BTreeSet<_>>().len() == items.len()
}
