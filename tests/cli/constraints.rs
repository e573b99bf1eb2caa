//! How a problem's constraints are read, as its solutions' verdicts show.

use crate::support::Sandbox;

#[test]
fn a_copied_subscript_orders_the_rows() {
    let sandbox = Sandbox::new(
        r#"
--- problems/idle/problem.toml
signature = "fn idle(shifts: Vec<Vec<i32>>) -> i32"
constraints = [
  "1 <= shifts.length <= 40",
  "shifts[i] = [openi, closei]",
  "0 <= openi < closei <= 500",
  "closei <= openi+1",
]
--- problems/idle/cases.toml
[[case]]
input = { shifts = [[0, 2], [3, 4]] }
expected = 1
--- problems/idle/variants/hours.py
# @reference
def idle(shifts):
    busy = {hour for start, end in shifts for hour in range(start, end)}
    return max(busy) + 1 - min(busy) - len(busy)
--- solutions/idle/gaps.py
def idle(shifts): return sum(b[0] - a[1] for a, b in zip(shifts, shifts[1:]))
--- solutions/idle/never_touching.py
def idle(shifts): return sum(max(1, b[0] - a[1]) for a, b in zip(shifts, shifts[1:]))"#,
    );
    let output = sandbox.judge(&["solutions/"]);
    let right = output.expect("gaps.py", "accepted", &[]);
    assert!(right.get("generated").as_int().unwrap() >= 500, "{right}");
    output.expect("never_touching.py", "wrong-answer", &[]);
}

#[test]
fn a_part_of_a_name_does_not_make_texts_equally_long() {
    let sandbox = Sandbox::new(
        r#"
--- problems/letters/problem.toml
signature = "fn letters(islands: Vec<String>) -> i32"
constraints = [
  "1 <= islands.length <= 9",
  "1 <= islands[i].length <= 9",
  "islands[i] consists of lowercase letters.",
]
--- problems/letters/cases.toml
[[case]]
input = { islands = ["jeju", "bali"] }
expected = 8
--- problems/letters/variants/joined.py
# @reference
def letters(islands): return len("".join(islands))
--- solutions/letters/area.py
def letters(islands): return len(islands) * len(islands[0])"#,
    );
    sandbox.judge(&["solutions/"]).expect("area.py", "wrong-answer", &[]);
}

#[test]
fn an_assumed_rule_is_shown_until_a_case_breaks_it() {
    let sandbox = Sandbox::new(
        r#"
--- problems/seats/problem.toml
signature = "fn seats(hall: Vec<Vec<i32>>) -> i32"
constraints = ["1 <= hall.length, hall[i].length <= 9", "0 <= hall[i][j] <= 1"]
--- problems/seats/cases.toml
[[case]]
input = { hall = [[0, 1], [1, 1]] }
expected = 4
--- problems/seats/variants/rows.py
# @reference
def seats(hall): return sum(map(len, hall))
--- solutions/seats/area.py
def seats(hall): return len(hall) * len(hall[0])"#,
    );
    let is_shown =
        || sandbox.spar(&["check"]).stdout.contains("every row of `hall` is equally long");
    assert!(is_shown());
    sandbox.judge(&["solutions/"]).expect("area.py", "accepted", &[]);

    // This case is ragged, and yet `area.py` gets it right.
    sandbox.add(
        "--- problems/seats/cases.toml\n[[case]]\ninput = { hall = [[0, 1], [1], [1, 1, 0]] }\nexpected = 6",
    );
    assert!(!is_shown());
    sandbox.judge(&["solutions/"]).expect("area.py", "wrong-answer", &[]);
}
