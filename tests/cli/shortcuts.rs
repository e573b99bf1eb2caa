//! Spare cores and warm processes save time, and change no verdict.

use crate::support::{Sandbox, has_tool};

const COUNT: &str = "--- problems/count/problem.toml
signature = 'fn count(nums: Vec<i32>) -> i32'
constraints = ['1 <= nums.length <= 5000', '0 <= nums[i] <= 9']
--- problems/count/cases.toml\n[[case]]\ninput = { nums = [4] }\nexpected = 1
--- problems/count/variants/len.py\ndef count(nums): return len(nums)";

const SUM: &str = "--- problems/sum/problem.toml
time_limit = '200ms'
layout = \"n\\na[n]\"
constraints = ['1 <= n <= 5000', '0 <= a[i] <= 9']
--- problems/sum/cases.toml\n[[case]]\ninput = \"2\\n3 4\\n\"\nexpected = '7'
--- problems/sum/variants/adds.py\ninput()\nprint(sum(map(int, input().split())))";

#[test]
fn a_large_case_finds_nothing_that_the_smaller_ones_left() {
    // Each is right on the longest list only with the help of earlier calls.
    let sandbox = Sandbox::new(&format!(
        "{COUNT}
--- solutions/count/warmed.py
calls = []
def count(nums):
    calls.append(1)
    return len(nums) if len(nums) < 5000 or len(calls) > 1 else 0
--- solutions/count/warmed.js
function count(nums) {{
  globalThis.calls = (globalThis.calls ?? 0) + 1;
  return nums.length < 5000 || calls > 1 ? nums.length : 0;
}}
--- solutions/count/warmed.java
class Solution {{
    static int calls;
    int count(int[] nums) {{ return ++calls > 1 || nums.length < 5000 ? nums.length : 0; }}
}}"
    ));
    sandbox.write(
        "problems/count/problem.toml",
        sandbox.read("problems/count/problem.toml") + "judge = 'leetcode'",
    );
    let output = sandbox.judge(&["warmed"]);
    for (file, tool) in [("py", "python3"), ("js", "node"), ("java", "javac")] {
        if file == "py" || has_tool(tool) {
            output.expect(&format!("warmed.{file}"), "wrong-answer", &[]);
        }
    }
}

#[test]
fn no_run_of_a_python_program_sees_what_another_left() {
    let leaves = [
        ("module", "import math\nleft = hasattr(math, 'x')\nmath.x = 1"),
        ("class", "from collections import Counter as C\nleft = hasattr(C, 'x')\nC.x = 1"),
        ("path", "import sys\nleft = 'x' in sys.path\nsys.path.append('x')"),
        ("context", "import decimal\nc = decimal.getcontext()\nleft = c.prec == 5\nc.prec = 5"),
        ("global", "left = 'seen' in globals()\nseen = 1"),
        ("file", "f = open('seen', 'a+')\nleft = f.tell() > 0\nf.write('x')"),
        ("closed", "import sys\nleft = sys.stdin.closed"),
    ];
    let sandbox = Sandbox::new(SUM);
    for (name, code) in leaves {
        let rest = "print(sum(map(int, open(0).read().split()[1:])) + left)\nexit()";
        sandbox.write(&format!("solutions/sum/{name}.py"), format!("{code}\n{rest}"));
    }
    let output = sandbox.judge(&["solutions/"]);
    for (name, _) in leaves {
        let record = output.expect(&format!("{name}.py"), "accepted", &[r#""evidence":"tests""#]);
        assert!(!record.get("warnings").to_string().contains("earlier"), "{record}");
    }
}

#[test]
fn a_program_gets_the_same_result_on_any_number_of_cores() {
    let sandbox = Sandbox::new(SUM);
    let files = [
        ("accepted", "sum"),
        ("wrong-answer", "sum + u32::from(numbers.len() > 40)"),
        ("time-limit", "{ while std::hint::black_box(numbers.len()) > 4000 {} sum }"),
    ];
    for (verdict, answer) in files {
        let code = format!(
            "fn main() {{
                let text = std::io::read_to_string(std::io::stdin()).unwrap();
                let numbers = Vec::<u32>::from_iter(text.split_whitespace().flat_map(str::parse));
                let sum: u32 = numbers[1..].iter().sum();
                println!(\"{{}}\", {answer});
            }}"
        );
        let file = format!("{verdict}.rs");
        sandbox.write(&format!("solutions/sum/{file}"), code);
        let [one, many] = ["1", "8"].map(|jobs| {
            let record = sandbox.judge(&[&file, "--fresh", "-j", jobs]).expect(&file, verdict, &[]);
            let first = record.get("failures").items().first().map(|it| it.get("case").clone());
            (first, (verdict == "accepted").then(|| record.get("compared").clone()))
        });
        assert_eq!(one, many);
    }
}
