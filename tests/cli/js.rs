//! What is particular to JavaScript.

use crate::support::{Output, Sandbox, has_tool};
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

/// Judges a workspace in which each solution starts with `// VERDICT`, and then `| PHRASE` for each
/// text that its record must hold.
fn judge_with(layout: &str, command: impl Fn(&Sandbox) -> Command) {
    if !has_tool("node") {
        return;
    }
    let sandbox = Sandbox::new(layout);
    let output = Output::of(&mut command(&sandbox));
    let files =
        layout.split("\n--- solutions/").skip(1).filter_map(|file| file.split_once("\n// "));
    let mut count = 0;
    for (path, text) in files {
        let wanted: Vec<&str> = text.lines().next().unwrap().split(" | ").collect();
        output.expect(path, wanted[0], &wanted[1..]);
        count += 1;
    }
    assert_eq!(count, output.records("solution").len());
}

fn judge(layout: &str) {
    judge_with(layout, |sandbox| sandbox.command(&["run", "solutions/", "--format", "json"]));
}

const SORTED: &str = r#"--- problems/sorted/problem.toml
signature = "fn sort_all(nums: Vec<i32>) -> Vec<i32>"
judge = "leetcode"
--- problems/sorted/cases.toml
[[case]]
input = { nums = [10, 9, 0] }
expected = [0, 9, 10]
[[case]]
input = { nums = [2, 1] }
expected = [1, 2]
"#;

const SUM: &str = r#"--- problems/sum/problem.toml
memory_limit = "64MB"
--- problems/sum/cases.toml
[[case]]
input = "1 2\n3\n"
expected = "6"
[[case]]
input = "4 5\n6"
expected = "15"
[[case]]
input = "0\n"
expected = "0"
--- solutions/sum/_total.js
exports.total = (text) => text.trim().split(/\s+/).reduce((sum, word) => sum + +word, 0);
"#;

#[test]
fn an_entry_point_may_be_written_in_any_way() {
    judge(&format!(
        "{SORTED}{}",
        r#"--- package.json
{"type": "module"}
--- solutions/sorted/exported.js
// accepted
module.exports = { sortAll: (nums) => nums.sort((a, b) => a - b), other() {} };
if (require.main === module) throw new Error("not the program");
--- solutions/sorted/method.js
// accepted | LeetCode calls only `sortAll(nums)`
class Solution { sortAll(nums) { return nums.sort(this.order); } order(a, b) { return a - b; } }
--- solutions/sorted/only_one.js
// accepted | LeetCode calls only
let unused = 3, arrange = (nums) => nums.sort(_order), _order = (a, b) => a - b;
{ const _ = 1, parseInt = 2; } // Nor is the class LinkedList used.
--- solutions/sorted/sloppy.js
// accepted
function eval(a, b) { return a - b; }
function sortAll(nums) { for (_ of nums) implicit = 010; return nums.sort(eval); }
--- solutions/sorted/strict.js
// runtime-error | implicit is not defined | strict.js:3, in sortAll
"use strict";
function sortAll(nums) { implicit = nums; }
--- solutions/sorted/_order.js
export const order = (a, b) => a - b;
--- solutions/sorted/module.mjs
// accepted
import {
  order as ascending,
} from "./_order.js";
export default function sortAll(nums) { return nums.sort(ascending); }
--- solutions/sorted/unpacked.js
// accepted
const { sortAll, spare } = { sortAll: (nums) => nums.sort(require("./_order").order), spare() {} };
--- solutions/sorted/misnamed.js
// compile-error | the judge calls `sortAll(nums)`; the file defines first, second
function first() {}
const second = () => {};
--- solutions/sorted/unclosed.js
// compile-error | unclosed.js:3: SyntaxError
function sortAll(nums) {
  return nums;
--- solutions/sorted/tampers.js
// accepted
const sort = Array.prototype.sort;
for (const name of ["push", "map", "join", "toJSON", Symbol.iterator]) Array.prototype[name] = () => 0;
Object.prototype.extra = JSON.stringify = String.prototype.replace = Map.prototype.get = () => 0;
var sortAll = (nums) => nums instanceof Array && sort.call(nums, (a, b) => a - b);
--- solutions/sorted/reads.js
// accepted | this file reads stdin
process.stdout.write(require("fs").readFileSync(0));
var sortAll = (nums) => nums.sort((a, b) => a - b);
--- solutions/sorted/leaks.js
// wrong-answer | state left by earlier cases | outside the function
const all = [];
var sortAll = (nums) => (all.push(...nums), all.sort((a, b) => a - b));
"#
    ));
}

#[test]
fn an_answer_is_read_or_explained() {
    judge(&format!(
        "{SORTED}{}",
        r#"--- solutions/sorted/typed.js
// accepted | Array.from(...)
var sortAll = (nums) => Int32Array.from(nums).sort();
--- solutions/sorted/minus_zero.js
// accepted
var sortAll = (nums) => nums.sort((a, b) => a - b).map((n) => n || -0);
--- solutions/sorted/keys.js
// accepted | Number(...)
var sortAll = (nums) => Object.keys(Object.fromEntries(nums.map((n) => [n, 1])));
--- solutions/sorted/as_text.js
// wrong-answer | compares numbers as texts
var sortAll = (nums) => nums.sort();
--- solutions/sorted/nothing.js
// wrong-answer | returned `undefined`
var sortAll = (nums) => { nums.sort(); };
--- solutions/sorted/sparse.js
// wrong-answer | holds `undefined`
var sortAll = (nums) => new Array(nums.length);
--- solutions/sorted/set.js
// wrong-answer | type Set | [...value]
var sortAll = (nums) => new Set(nums);
--- solutions/sorted/promise.js
// wrong-answer | remove `async`
var sortAll = async (nums) => nums;
--- solutions/sorted/nan.js
// wrong-answer | NaN comes from
var sortAll = (nums) => nums.map((n, at) => n + nums[at + 1]);
--- solutions/sorted/endless.js
// runtime-error | stack overflow | endless.js:2
var sortAll = (nums) => [sortAll(nums)];
--- problems/chain/problem.toml
signature = "fn same(head: Option<Box<ListNode>>) -> Option<Box<ListNode>>"
--- problems/chain/cases.toml
[[case]]
input = { head = [1, 2] }
expected = [1, 2]
--- solutions/chain/own.js
// accepted
class ListNode { constructor(val) { this.val = val; } itself() { return this; } }
const same = (head) => head.itself();
--- solutions/chain/ring.js
// wrong-answer | node 2 leads back to node 1
const same = (head) => (head.next.next = head);
--- solutions/chain/array.js
// wrong-answer | an empty list or tree is `null`
const same = (head) => [];
--- problems/child/problem.toml
signature = "fn child(root: Option<Rc<RefCell<TreeNode>>>, p: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>>"
node_in = { p = "root" }
--- problems/child/cases.toml
[[case]]
input = { root = "[1,null,2,3]", p = 2 }
expected = 3
--- solutions/child/left.js
// accepted
const child = (root, p) => (root.right === p ? p.left : null);
--- solutions/child/value.js
// wrong-answer | where a TreeNode belongs
const child = (root, p) => p.left.val;
--- problems/prefix/problem.toml
signature = "fn keep_last(nums: &mut Vec<i32>) -> i32"
answer = "nums[..result]"
--- problems/prefix/cases.toml
[[case]]
input = { nums = [1, 2] }
expected = [2]
--- solutions/prefix/moves.js
// accepted
const keepLast = (nums) => (nums.reverse(), 1);
--- solutions/prefix/rebinds.js
// wrong-answer | makes a new array
const keepLast = (nums) => (nums = nums.slice(-1)).length;
--- problems/next/problem.toml
signature = "fn after(n: i64) -> i64"
--- problems/next/cases.toml
[[case]]
input = { n = 1 }
expected = 2
[[case]]
input = { n = 9007199254740993 }
expected = 9007199254740994
--- solutions/next/plain.js
// unchecked | some cases were not judged | case #2 was not judged | "passed":1
const after = (n) => n + 1;
--- solutions/next/wide.js
// accepted | "passed":2
/** @param {bigint} N */
const after = (N) => N + 1n;
--- problems/power/problem.toml
signature = "fn power(n: i32) -> i64"
--- problems/power/cases.toml
[[case]]
input = { n = 39 }
expected = 4052555153018976267
--- solutions/power/rounds.js
// wrong-answer | only up to 2^53
const power = (n) => 3 ** n;
--- problems/jar/problem.toml
signature = "impl Jar { fn new() -> Self; fn add(&mut self, n: i32); fn coins(&self) -> Vec<i32>; }"
judge = "programmers"
--- problems/jar/cases.toml
[[case]]
input = '["Jar","coins","add","coins"] [[],[],[1],[]]'
output = "[null,[],null,[1]]"
[[case]]
input = '["Jar","coins"] [[],[]]'
output = "[null,[]]"
--- solutions/jar/global.js
// accepted | state
if (typeof held === "undefined") held = [];
function Jar() { this.add = (n) => held.push(n); this.coins = () => held; }
--- solutions/jar/hidden.js
// runtime-error | hides the method `coins` | in call 2
class Jar { constructor() { this.coins = []; } add() {} coins() {} }
"#
    ));
}

#[test]
fn leetcode_s_packages_and_newer_built_ins_are_there() {
    judge(&format!(
        "{SORTED}{}",
        r#"--- solutions/sorted/queues.js
// accepted
var sortAll = (nums) => {
  const [deque, queue, stack] = [new Deque(), new Queue(), new Stack()];
  for (const n of MaxPriorityQueue.fromArray(nums)) deque.pushFront(n);
  while (!deque.isEmpty()) queue.enqueue(deque.popBack());
  while (queue.size()) stack.push(queue.dequeue());
  return stack.toArray().reverse();
};
--- solutions/sorted/own_queue.js
// accepted
const { MinHeap } = require("@datastructures-js/heap");
class PriorityQueue extends MinHeap {}
var sortAll = (nums) => [...new PriorityQueue(null, nums)];
--- solutions/sorted/old_queue.js
// wrong-answer | now version 6
var sortAll = (nums) => {
  const queue = new MinPriorityQueue();
  nums.forEach((n) => queue.enqueue(n));
  return nums.map(() => queue.dequeue().element);
};
--- solutions/sorted/newer.js
// accepted
var sortAll = (nums) => {
  const { 0: even = [], 1: odd = [] } = Object.groupBy(nums, (n) => n % 2);
  return new Set(even).union(new Set(odd)).values().map(Number).toArray().toSorted((a, b) => a - b);
};
--- node_modules/lodash/index.js
exports.sortBy = (items) => items.sort((a, b) => a - b);
--- solutions/sorted/installed.js
// accepted
var sortAll = (nums) => _.sortBy(nums);
--- solutions/sorted/not_installed.js
// judge-error | npm install | @datastructures-js/linked-list@6.1.4
var sortAll = (nums) => { try { return LinkedList.fromArray(nums); } catch { return []; } };
"#
    ));
}

#[test]
fn a_program_may_read_and_write_in_any_way() {
    let layout = format!(
        "{SUM}{}",
        r#"--- solutions/sum/device.js
// accepted
const file = process.platform === "linux" ? "/dev/stdin" : "input.txt";
process.stdout.write(`${require("./_total").total(require("fs").readFileSync(file).toString())}`);
--- solutions/sum/line_ends.js
// accepted
const lines = require("fs").readFileSync(0, "utf8").split(require("os").EOL);
console.log(lines.some((line) => line.includes("\n")) || require("./_total").total(lines.join(" ")));
--- solutions/sum/events.js
// accepted
let text = "";
const lines = require("readline").createInterface({ input: process.stdin, output: process.stdout });
lines.on("line", (line) => (text += ` ${line}`)).on("close", () => {
  console.log(require("./_total").total(text));
  try { process.exit(); } finally { console.log("too late"); }
});
--- solutions/sum/awaits.js
// accepted
import * as readline from "node:readline";
import { total } from "./_total.js";
let sum = 0;
for await (const line of readline.createInterface(process.stdin)) sum += total(line);
console.log("%d", sum);
--- solutions/sum/data.js
// accepted
let text = "";
process.stdin.setEncoding("utf8").on("data", (chunk) => (text += chunk));
process.on("exit", () => console.log(require("./_total").total(text)));
--- solutions/sum/bytes.js
// accepted
const [fs, byte] = [require("fs"), Buffer.alloc(1)];
let text = "";
while (fs.readSync(0, byte, 0, 1)) text += byte;
setTimeout(() => fs.writeSync(1, String(require("./_total").total(text))), 1);
--- solutions/sum/state.js
// accepted
const helper = require("./_total");
for (const owner of [globalThis, Array.prototype, Math, helper, process, console]) {
  if (owner.isUsed) console.log("state was left");
  owner.isUsed = true;
}
const { abs } = Math;
Math.abs = () => -1;
console.log(abs(helper.total(require("fs").readFileSync(0, "utf8"))));
--- solutions/sum/restarts.js
// accepted
const { Worker, isMainThread } = require("worker_threads");
if (isMainThread) new Worker(__filename, { resourceLimits: { stackSizeMb: 16 } });
else console.log(require("./_total").total(require("fs").readFileSync(0, "utf8")));
--- solutions/sum/local_file.js
// runtime-error | the input comes on stdin | local_file.js:2
require("fs").readFileSync(__dirname + "/input.txt");
--- solutions/sum/late_crash.js
// runtime-error | late_crash.js:3
process.stdin.on("data", async () => {
  null.length;
});
--- solutions/sum/array.js
// wrong-answer | brackets and commas
console.log([6]);
--- solutions/sum/chatters.js
// output-limit
for (let n = 0; ; n++) console.log("still going", n);
"#
    );
    judge_with(&layout, |sandbox| {
        let mut command = sandbox.command(&["run", "--format", "json"]);
        command
            .env("NODE_OPTIONS", "--require ./missing")
            .env("FORCE_COLOR", "1")
            .env("LC_ALL", "C");
        command
    });
}

#[test]
fn garbage_is_no_memory_limit_but_hoarding_is() {
    judge(
        r#"--- problems/churn/problem.toml
signature = "fn churn(n: i32) -> i32"
memory_limit = "64MB"
time_limit = "5s"
--- problems/churn/cases.toml
[[case]]
input = { n = 20 }
expected = 20
--- solutions/churn/objects.js
// accepted
function churn(n) {
  for (let round = 0; round < n; round++) Array.from({ length: 400_000 }, (_, at) => [at]);
  return n;
}
--- solutions/churn/typed.js
// accepted
function churn(n) {
  let row = new Float64Array(2_500_000).fill(0);
  for (let round = 0; round < n; round++) row = row.slice().fill(round + 1);
  return row[0];
}
--- solutions/churn/hoards.js
// memory-limit
function churn(n) { for (const all = []; ; ) all.push({ n }); }
--- solutions/churn/hoards_typed.js
// memory-limit
const churn = (n) => Array.from({ length: n }, () => new Uint8Array(6 << 20).fill(1)).length;
"#,
    );
}

/// Windows and macOS take this path always.
#[cfg(unix)]
#[test]
fn recursion_is_deep_where_the_main_stack_cannot_grow() {
    let layout = format!(
        "{SUM}{}",
        r#"--- solutions/sum/deep.js
// accepted
const depth = (n) => n && depth(n - 1) + 1;
process.stdin.on("data", (text) => console.log(require("./_total").total(`${text}`) + depth(2e5) - 2e5));
--- solutions/sum/endless.js
// runtime-error | stack overflow
(function again() { again(); })();
--- solutions/sum/exits.js
// runtime-error | exit status 3
process.exit(3);
--- solutions/sum/hoards.js
// memory-limit
for (const all = []; ; ) all.push({});
"#
    );
    judge_with(&layout, |sandbox| {
        let mut command = Command::new("sh");
        command.args(["-c", r#"ulimit -s 2048 && exec "$0" run --format json"#]);
        command.arg(env!("CARGO_BIN_EXE_spar")).env("LC_ALL", "C.UTF-8").current_dir(&sandbox.root);
        command
    });
}

#[test]
fn a_missing_node_skips_the_file() {
    let sandbox = Sandbox::new(&format!("{SUM}--- solutions/sum/mine.js\nconsole.log(6);"));
    let mut command = sandbox.command(&["run", "--format", "json"]);
    Output::of(command.env("SPAR_NODE", "no-such-node")).expect("mine.js", "skipped", &["install"]);
}

#[test]
fn bench_reads_time_and_says_why_it_reads_no_memory() {
    if !has_tool("node") {
        return;
    }
    let sandbox = Sandbox::new(
        "--- problems/top/problem.toml
signature = 'fn top(nums: Vec<i32>) -> i32'
constraints = ['1 <= nums.length <= 1000', '0 <= nums[i] <= 10^6']
--- solutions/top/sorts.js
const top = (nums) => nums.sort((a, b) => b - a)[0];",
    );
    let record = sandbox.spar(&["bench", "top", "--format", "json"]).records("bench").remove(0);
    assert!(record.get("points").items().len() > 4, "{record}");
    assert!(record.get("space").get("class").is_null(), "{record}");
    assert!(record.get("warnings").to_string().contains("memory is not measured"), "{record}");
}

#[test]
fn the_debugger_stops_at_the_entry_point() {
    if !has_tool("node") {
        return;
    }
    let file = "--- solutions/sorted/mine.js\nconst spare = 1;\nfunction sortAll(nums) {\n  return nums;\n}";
    let sandbox = Sandbox::new(&format!("{SORTED}{file}"));
    let mut command = sandbox.command(&["debug", "mine.js"]);
    let mut session = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(session.stdout.take().unwrap()).lines().map(Result::unwrap);
    let stop = lines.find(|line| line.contains("break in"));
    session.stdin.take().unwrap().write_all(b".exit\n").unwrap();
    session.wait().unwrap();
    assert!(stop.as_ref().is_some_and(|line| line.ends_with("mine.js:3")), "{stop:?}");
}
