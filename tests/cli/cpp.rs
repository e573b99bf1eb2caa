//! What is particular to C++. Each file of a layout starts with a comment that gives its verdict
//! and then phrases of its record, all set off by ` | `.

use crate::support::{Output, Sandbox, has_tool};

const LEETCODE: &str = r#"--- problems/last/problem.toml
judge = "leetcode"
signature = "fn last_of(nums: Vec<i32>) -> i32"
--- problems/last/cases.toml
[[case]]
input = { nums = [7] }
expected = 7
[[case]]
input = { nums = [1, 2000000000] }
expected = 2000000000
"#;

const PROGRAM: &str = r#"--- problems/sum/problem.toml
--- problems/sum/cases.toml
[[case]]
input = "1 2\n"
expected = "3"
[[case]]
input = "2000000000 2000000000\n"
expected = "4000000000"
"#;

fn has_compiler() -> bool {
    std::env::var_os("CXX").is_some() || has_tool("g++")
}

/// Judges the layout, and holds each solution to its first line.
#[track_caller]
fn judge(problems: &str, files: &str) -> Option<(Sandbox, Output)> {
    let sandbox = has_compiler().then(|| Sandbox::new(&format!("{problems}{files}")))?;
    let output = sandbox.judge(&["solutions/"]);
    for file in format!("\n{files}").split("\n--- solutions/").skip(1) {
        let mut lines = file.lines();
        let (path, first) = (lines.next().unwrap(), lines.next().unwrap());
        if let Some(wanted) = first.strip_prefix("// ") {
            let wanted: Vec<&str> = wanted.split(" | ").collect();
            output.expect(path, wanted[0], &wanted[1..]);
        }
    }
    Some((sandbox, output))
}

#[test]
fn what_leetcode_s_sanitizers_report_is_a_crash_at_its_line() {
    let files = r#"--- solutions/last/past.cpp
// runtime-error | past.cpp:3 | out of bounds | return nums[nums.size()];
class Solution { public: int lastOf(vector<int>& nums) {
    return nums[nums.size()];
} };
--- solutions/last/overflow.cpp
// runtime-error | overflow.cpp:6 | 2000000000 + 2000000000 does not fit
class Solution { public: int lastOf(vector<int>& nums) {
    string spare = "ab"; // Only the first case reads past its end, which no judge reports.
    if (nums.size() == 1) return nums[0] + (spare[3] & 0);
    volatile int twice = nums.back();
    twice = twice + twice;
    return nums.back();
} };
--- solutions/last/null.cpp
// runtime-error | null.cpp:4 | null pointer
class Solution { public: int lastOf(vector<int>& nums) {
    ListNode node(1);
    return node.next->val;
} };
--- solutions/last/freed.cpp
// runtime-error | freed.cpp:5 | was freed
class Solution { public: int lastOf(vector<int>& nums) {
    int& last = nums.back();
    nums.resize(1000);
    return last;
} };
--- solutions/last/fill.cpp
// runtime-error | fill.cpp:3 | out of bounds
class Solution { public: int lastOf(vector<int>& nums) {
    memset(nums.data(), 0, nums[0] * 8);
    return nums[0];
} };
--- solutions/last/no_return.cpp
// runtime-error | no_return.cpp:2 | without a `return`
class Solution { public: int lastOf(vector<int>& nums) { if (nums.empty()) return 0; } };
--- solutions/last/endless.cpp
// runtime-error | stack overflow
unsigned product(unsigned n) { return n * product(n - 1); }
class Solution { public: int lastOf(vector<int>& nums) { return product(nums[0]); } };
--- solutions/last/spare.cpp
// accepted | spare.cpp:5 | out of bounds | undefined
class Solution { public: int lastOf(vector<int>& nums) {
    vector<int> room;
    room.reserve(4);
    room[0] = nums.back();
    return room[0];
} };"#;
    judge(LEETCODE, files);
}

#[test]
fn a_function_runs_as_it_was_pasted() {
    let files = r#"--- solutions/last/macros.cpp
// accepted | "warnings":[]
#pragma GCC optimize("O3,unroll-loops")
#include "_twice.hpp"
static const bool fast = [] { ios::sync_with_stdio(false); cin.tie(nullptr); return true; }();
const auto timer = atexit([] { ofstream("display_runtime.txt") << 0; });
class Solution {
    int lastOf(int a, int b, int c) { return a; }
public:
    int lastOf(const vector<int> nums, int skipped = 0) const { return twice(nums.back()) / 2; }
};
#define int long long
#define read(x) cin >> x
signed main() { return 3; }
--- solutions/last/_twice.hpp
inline long long twice(long long n) { return 2 * n; }
--- solutions/last/lambda.cpp
// accepted
class Solution { public: int lastOf(vector<int>& nums) {
    int last = 0;
    auto walk = [&](this auto&& self, size_t at) {
        if (at == nums.size()) return;
        last = nums[at];
        self(at + 1);
    };
    walk(0);
    return last;
} };
--- solutions/last/table.cpp
// accepted | "warnings":[]
class Solution { public: int lastOf(vector<int>& nums) {
    int n = nums.size();
    int memo[n][n + 1];
    memset(memo, -1, sizeof(memo));
    vector<int> rows[n];
    for (auto& row : rows) row = nums;
    auto last = [&](this auto&& last, int at) -> int {
        return memo[at][n] = at + 1 < n ? last(at + 1) : rows[at][at];
    };
    return last(0) + memo[n - 1][n - 1] + 1;
} };
--- solutions/last/free.cpp
// accepted | LeetCode calls only `lastOf`
template <class T>
T last_of(vector<T>& nums) { return nums.back(); }
--- solutions/last/leaks.cpp
// wrong-answer | a global or a `static`
int calls;
class Solution { public: int lastOf(vector<int>& nums) { return calls++ ? 0 : nums.back(); } };
--- solutions/last/private.cpp
// compile-error | private.cpp:3 | write `public:`
class Solution {
    int lastOf(vector<int>& nums) { return 0; }
};
--- solutions/last/types.cpp
// compile-error | types.cpp:2 | int lastOf(vector<int>& nums)
class Solution { public: string lastOf(vector<int>& nums) { return ""; } };
--- solutions/last/absent.cpp
// compile-error | is missing | one, two
class Solution { public: void one() {} void two() {} };
--- solutions/last/template.cpp
// compile-error | template.cpp:5
struct Point { int x; };
class Solution { public: int lastOf(vector<int>& nums) {
    vector<Point> points(2);
    sort(points.begin(), points.end());
    return 0;
} };"#;
    let Some((sandbox, output)) = judge(LEETCODE, files) else { return };
    assert!(output.solution("template.cpp").get("message").to_string().len() < 500, "{output:?}");
    sandbox.write("solutions/last/_twice.hpp", "inline int twice(int) { return 0; }");
    sandbox.judge(&["macros"]).expect("macros.cpp", "wrong-answer", &[]);
}

#[test]
fn a_program_is_decided_as_its_judge_would_and_told_what_is_undefined() {
    let files = r#"--- solutions/sum/wraps.cpp
// wrong-answer | wraps.cpp:6 | does not fit in
#include <cstdio>
int main() {
    int a, b;
    scanf("%d %d", &a, &b);
    printf("%d\n", a + b);
}
--- solutions/sum/one_past.cpp
// accepted | one_past.cpp:5 | index 2 is out of bounds
#include <cstdio>
struct { long long n[2], spare[2]; } all;
int main() {
    for (volatile int at = 1; at <= 2; at++) scanf("%lld", all.spare + at - 1), all.n[at] += 0;
    printf("%lld\n", all.spare[0] + all.spare[1]);
}
--- solutions/sum/old.cpp
// accepted | "warnings":[]
#include <iostream>
using namespace std;
long long data, size;
int main(int count, char**) {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    cin >> data >> size;
    cout << data + size;
    return count - 1;
}
--- solutions/sum/everything.cpp
// accepted
#include <bits/stdc++.h>
#include "search.h"
#define int long long
using namespace std;
signed main() {
    for (int n; cin >> n;) total += __gcd(n, n);
    ofstream("left.txt", ios::app) << 1;
    cout << total + ifstream("left.txt", ios::ate).tellg() - 1;
}
--- solutions/sum/search.h
long long total;
--- solutions/sum/angles.cpp
// accepted
#include <cstdio>
#include <kit.h>
int main() { scanf("%lld %lld", &a, &b); printf("%lld", a + b); }
--- solutions/sum/kit.h
long long a, b;
--- solutions/sum/exponent.cpp
// wrong-answer | with an exponent
#include <iostream>
int main() { double a, b; std::cin >> a >> b; std::cout << a + b; }
--- solutions/sum/divides.cpp
// runtime-error | divides.cpp:3: | divides by zero
#include <cstdio>
int main() { int a; scanf("%d", &a); printf("%d", 3 / (a - 1)); }
--- solutions/sum/no_main.cpp
// compile-error | `int main()` is missing
int solve() { return 3; }"#;
    let Some((_, output)) = judge(PROGRAM, files) else { return };
    let crash = output.solution("divides.cpp").get("failures").items()[0].to_string();
    assert_eq!(crash.matches("divides by zero").count(), 1, "{crash}");
}

#[test]
fn the_file_chooses_its_types_and_its_nodes() {
    let problems = r#"--- problems/wide/problem.toml
judge = "programmers"
signature = "fn solution(sizes: Vec<i64>) -> i64"
--- problems/wide/cases.toml
[[case]]
input = { sizes = [4] }
expected = 1
[[case]]
input = { sizes = [4294967297] }
expected = 1
--- problems/parent/problem.toml
signature = "fn parent(node: Option<Rc<RefCell<TreeNode>>>, root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>>"
node_in = { node = "root" }
--- problems/parent/cases.toml
[[case]]
input = "2\n[1,2]"
expected = 1
--- problems/ring/problem.toml
signature = "fn ring(head: Option<Box<ListNode>>) -> Option<Box<ListNode>>"
--- problems/ring/cases.toml
[[case]]
input = { head = [5, 6] }
expected = [5, 6]
--- problems/front/problem.toml
signature = "fn front(nums: &mut Vec<i32>) -> i32"
answer = "nums[..result]"
--- problems/front/cases.toml
[[case]]
input = { nums = [1, 2] }
expected = [2]
--- problems/shelf/problem.toml
signature = "impl Shelf { fn new(books: Vec<String>) -> Self; fn book_at(&self, at: i32) -> String; }"
--- problems/shelf/cases.toml
[[case]]
input = '["Shelf","bookAt","bookAt"] [[["a","b"]],[0],[1]]'
output = '[null,"a","b"]'
"#;
    let files = r#"--- solutions/wide/narrow.cpp
// unchecked | do not fit in an integer of 32 bits
#include <vector>
int solution(std::vector<int> sizes) { return sizes[0] == 4; }
--- solutions/parent/own.cpp
// accepted
struct TreeNode { int val; TreeNode *left, *right; TreeNode(int x) : val(x) {} };
TreeNode* parent(TreeNode* node, TreeNode* root) { return root->left == node && !root->right ? root : nullptr; }
--- solutions/ring/cycle.cpp
// wrong-answer | node 2 leads back to node 1
#ifdef LOCAL
struct ListNode { int val; ListNode* next; };
#endif
ListNode* ring(ListNode* head) { return head->next->next = head; }
--- solutions/front/copy.cpp
// wrong-answer | is a copy
int front(vector<int> nums) { nums[0] = nums[1]; return 1; }
--- solutions/front/long.cpp
// wrong-answer | returned 3
int front(vector<int>& nums) { return 3; }
--- solutions/shelf/keeps.cpp
// runtime-error | keeps.cpp:6 | in call 3, `bookAt`
class Shelf {
    const vector<string>& books;
public:
    Shelf(const vector<string>& books) : books(books) {}
    string bookAt(long long at) { return books.at(2 * at); }
};"#;
    judge(problems, files);
}

/// These tell most with a `CXX` that has libc++, as on macOS.
#[test]
fn what_the_judges_library_allows_is_allowed() {
    let files = r#"--- solutions/sum/dropped.cpp
// accepted
#include <bits/stdc++.h>
int main() {
    char text[64] = {};
    fread_unlocked(text, 1, 63, stdin);
    std::vector<long long> pair(2);
    sscanf(text, "%lld %lld", &pair[0], &pair[1]);
    std::random_shuffle(pair.begin(), pair.end());
    std::cout << std::bind2nd(std::plus<long long>(), pair[0])(pair[1]);
}
--- solutions/sum/buffered.cpp
// accepted
#include <iostream>
#include <string>
int main() {
    std::ios::sync_with_stdio(false);
    long long a, b;
    std::cin >> a >> b;
    if (std::cin >> b) return 1;
    std::cout << a + b << std::string(100000, ' ') << '\n';
}
--- solutions/sum/mixed.cpp
// wrong-answer
#include <cstdio>
#include <iostream>
int main() {
    std::ios::sync_with_stdio(false);
    long long a = 0, b = 0;
    std::cin >> a;
    scanf("%lld", &b);
    std::cout << a + b;
}
--- solutions/sum/unconst.cpp
#include <bits/stdc++.h>
struct Number {
    long long value;
    bool operator<(const Number& other) { return value < other.value; }
};
int main() {
    Number pair[2];
    std::cin >> pair[0].value >> pair[1].value;
    std::sort(pair, pair + 2);
    std::cout << pair[0].value + pair[1].value;
}
"#;
    let Some((_, output)) = judge(PROGRAM, files) else { return };
    let unconst = output.solution("unconst.cpp").to_string();
    assert!(unconst.contains("\"accepted\"") || unconst.contains("operator<(const"), "{unconst}");
}

#[test]
fn a_missing_compiler_is_skipped_and_one_without_a_sanitizer_still_judges() {
    let file = "--- solutions/sum/mine.cpp\n#include <cstdio>\nint main() {\n\
        int a, b; scanf(\"%d %d\", &a, &b);\nprintf(\"%d\", a + b); }";
    let sandbox = Sandbox::new(&format!("{PROGRAM}{file}"));
    let judge_with = |name: &str, value: &std::ffi::OsStr| {
        let mut command = sandbox.command(&["run", "--format", "json"]);
        Output::of(command.env_remove("CXX").env_remove("SPAR_TOOL_CACHE").env(name, value))
    };
    judge_with("PATH", "".as_ref()).expect("mine.cpp", "skipped", &["install g++"]);
    judge_with("CXX", "no-such++".as_ref()).expect("mine.cpp", "skipped", &["no-such++"]);
    #[cfg(unix)]
    if has_tool("g++") {
        use std::os::unix::fs::PermissionsExt;
        let script = "#!/bin/sh\ncase \"$*\" in *=address*) exit 1;; esac\nexec g++ \"$@\"\n";
        sandbox.write("plain++", script);
        let plain = sandbox.root.join("plain++");
        std::fs::set_permissions(&plain, PermissionsExt::from_mode(0o755)).unwrap();
        let phrases = ["AddressSanitizer does not work", "mine.cpp:4"];
        judge_with("CXX", plain.as_ref()).expect("mine.cpp", "wrong-answer", &phrases);
    }
}

#[test]
fn a_case_is_built_for_a_debugger() {
    let file = "--- solutions/last/mine.cpp\nint lastOf(vector<int>& nums) { return nums.back(); }";
    let Some(sandbox) = has_compiler().then(|| Sandbox::new(&format!("{LEETCODE}{file}"))) else {
        return;
    };
    let output = sandbox.spar(&["debug", "mine", "--input", "[3, 9]"]);
    assert!(output.stdout.contains("mine.cpp:1"), "{output:?}");
    let mut program = std::process::Command::new(sandbox.root.join("target/spar/debug/solution"));
    assert_eq!(Output::of(&mut program).stdout.trim(), "=> 9");
}
