//! `spar bench`. Memory is counted exactly, so only its conclusions are asserted here. Those about
//! time are tested on recorded series, in `src/bench/tests.rs`.

use crate::support::{Output, Sandbox, Value};
use crate::terminal::assert_shows;

const TOTAL: &str = r#"
--- problems/total/problem.toml
signature = "fn total(nums: Vec<i32>) -> i64"
constraints = ["1 <= nums.length <= 100", "nums[i] == 1"]"#;

fn measured(output: &Output, file: &str) -> Value {
    let is_it = |record: &Value| record.get("id").as_text().unwrap().ends_with(file);
    output
        .records("bench")
        .into_iter()
        .find(is_it)
        .unwrap_or_else(|| panic!("no {file} in {output:?}"))
}

#[track_caller]
fn assert_finds(record: &Value, gauge: &str, class: &str, holds: Option<bool>) {
    let found = record.get(gauge);
    assert!(found.get("class").as_text().is_some_and(|named| named.starts_with(class)), "{record}");
    assert_eq!(found.get("claim_holds").as_bool(), holds, "{record}");
}

/// The claim was read, and the solution was timed on growing inputs.
#[track_caller]
fn assert_timed(record: &Value, claim: &str) {
    assert_eq!(record.get("time").get("claim").as_text(), Some(claim), "{record}");
    assert!(record.get("warnings").items().is_empty(), "{record}");
    let size = |point: &Value| point.get("ns").as_int().and(point.get("n").as_int()).unwrap();
    let sizes: Vec<i128> = record.get("points").items().iter().map(size).collect();
    assert!(sizes.len() >= 4 && sizes.is_sorted_by(|a, b| a < b), "{record}");
}

#[test]
fn a_refutation_gives_its_numbers_and_a_dict_costs_memory() {
    let sandbox = Sandbox::new("");
    sandbox.copy_shipped("problems/keys-and-rooms");
    let blog = sandbox.read("problems/keys-and-rooms/variants/dict_recount.py");
    sandbox.write("solutions/keys-and-rooms/blog.py", blog.replace("@space O(R)", "@space O(1)"));
    let output = sandbox.spar(&["bench", "blog.py", "bfs.rs", "dict.rs", "--format", "json"]);
    assert_eq!(output.code, Some(1));
    let [blog, bfs, dict] = ["blog.py", "bfs.rs", "dict.rs"].map(|file| measured(&output, file));
    assert_finds(&blog, "space", "O(n)", Some(false));
    assert_shows(
        blog.get("space").get("evidence").as_text().unwrap(),
        &["inputs it took", "R = ", "O(1) allows"],
    );
    for linear in [&bfs, &dict] {
        assert_timed(linear, "O(R + K)");
        assert_finds(linear, "space", "O(n)", Some(true));
    }
    let bytes = |record: &Value| record.get("largest").get("bytes").as_int().unwrap();
    assert!(bytes(&dict) > 3 * bytes(&bfs));
}

#[test]
fn recursion_counts_as_space_and_the_input_does_not() {
    let sandbox = Sandbox::new(TOTAL);
    sandbox.add(
        "--- solutions/total/deep.rs\n// @space O(1)\nfn total(nums: Vec<i32>) -> i64 { rest(&nums) }\n\
         fn rest(nums: &[i32]) -> i64 { if nums.is_empty() { 0 } else { std::hint::black_box(rest(&nums[1..])) + 1 } }\n\
         --- solutions/total/deep.py\n# @space O(log n)\n\
         def total(nums, at=0): return nums[at] + total(nums, at + 1) if at < len(nums) else 0\n\
         --- solutions/total/flat.py\n# @space O(1)\ndef total(nums): return sum(nums)",
    );
    let output = sandbox.spar(&["bench", "total", "--format", "json"]);
    assert_finds(&measured(&output, "deep.rs"), "space", "O(n)", Some(false));
    assert_finds(&measured(&output, "deep.py"), "space", "O(n)", Some(false));
    assert_finds(&measured(&output, "flat.py"), "space", "O(1)", Some(true));
}

#[test]
fn the_answer_and_long_integers_are_not_held_against_a_claim() {
    let sandbox = Sandbox::new(
        "--- problems/count/problem.toml\nsignature = \"fn count(n: i32) -> Vec<i64>\"\nconstraints = [\"1 <= n <= 40\"]\n\
         --- solutions/count/list.rs\n// @space O(1)\nfn count(n: i32) -> Vec<i64> { (0..n as i64).collect() }\n\
         --- solutions/count/powers.py\n# @time O(1)\n# @space O(1)\ndef count(n): return [1 << n]",
    );
    let output = sandbox.spar(&["bench", "count", "--format", "json"]);
    assert_eq!(output.code, Some(0), "{output:?}");
    assert_finds(&measured(&output, "list.rs"), "space", "O(n)", Some(true));
    assert_shows(&measured(&output, "powers.py").to_string(), &["no longer fits in 64 bits"]);
}

#[test]
fn a_crash_past_the_bounds_only_ends_the_series_and_an_odd_claim_only_warns() {
    let sandbox = Sandbox::new(TOTAL);
    sandbox.write(
        "solutions/total/table.py",
        "# @time fast\n# @space O(h)\ndef total(nums): return list(range(300))[len(nums)]",
    );
    let output = sandbox.spar(&["bench", "total"]);
    assert_eq!(output.code, Some(0), "{output:?}");
    assert_shows(
        &output.stdout,
        &["Ranked at n = 100", "log-log", "`@time fast` is not checked", "`h` has no meaning here"],
    );
}

#[test]
fn what_cannot_be_measured_says_why() {
    let sandbox = Sandbox::new(TOTAL);
    sandbox.add(
        "--- solutions/total/broken.py\ndef total(nums): return nums.size\n\
         --- problems/bare/problem.toml\nsignature = \"fn f(n: i32) -> i32\"\n\
         --- solutions/bare/a.py\n# @time O(1)\ndef f(n): return n",
    );
    let output = sandbox.spar(&["bench", "solutions/"]);
    assert_eq!(output.code, Some(1));
    assert_shows(
        &output.stdout,
        &["fails on the smallest inputs", "add constraints or a generator", "O(1) cannot tell"],
    );
}

#[test]
fn a_class_and_a_program_are_measured_through_their_generators() {
    let sandbox = Sandbox::new(
        r#"
--- problems/bag/problem.toml
signature = "impl Bag { fn new() -> Self; fn add(&mut self, value: i32) -> i32; }"
--- problems/bag/generator.py
def generate(rng, size):
    return ["Bag"] + ["add"] * min(size, 4096), [[]] + [[1]] * min(size, 4096)
--- solutions/bag/bag.rs
// @time O(1)
// @space O(1)
struct Bag(Vec<i64>);
impl Bag {
    fn new() -> Self { Bag(Vec::new()) }
    fn add(&mut self, value: i32) -> i32 { self.0.push(value.into()); self.0.len() as i32 }
}
--- problems/pairs/problem.toml
--- problems/pairs/generator.py
def generate(rng, size):
    return "a" * min(size, 1024)
--- solutions/pairs/table.py
# @space O(n)
text = input()
print(len([[0] * len(text) for _ in text]))"#,
    );
    let output = sandbox.spar(&["bench", "solutions/", "--format", "json"]);
    let bag = measured(&output, "bag.rs");
    assert_timed(&bag, "O(1)");
    assert_finds(&bag, "space", "O(n)", Some(false));
    assert_finds(&measured(&output, "table.py"), "space", "O(n^2)", Some(false));
}
