#!/usr/bin/env python3
"""How long a verdict takes when the solution, the reference or the generator is slow.

    python3 benches/budgets.py [SPAR]

Each row is a first run of one file in a new workspace, with the default limits. The CPU time is
that of spar and all its children, compilers included. Run it on an idle Linux or macOS machine.
"""

import os
import resource
import sys
import tempfile
import time
from pathlib import Path

from harness import build_spar, records, write

FUNCTION = """signature = "fn spread(nums: Vec<i32>) -> i32"
constraints = ["1 <= nums.length <= 10^5", "0 <= nums[i] <= 10^6"]"""
CASE = "[[case]]\ninput = { nums = [4, 9, 1] }\nexpected = 8\n"
PROGRAM_CASE = '[[case]]\ninput = "4 9 1\\n"\nexpected = "8\\n"\n'
RIGHT = "max(nums) - min(nums)"
SPIN = """import itertools, sys, time
def spin(seconds):
    end = time.process_time() + seconds
    while time.process_time() < end: pass
"""


def function(answer: str = RIGHT, first: str = "pass") -> str:
    return f"{SPIN}def spread(nums):\n    {first}\n    return {answer}\n"


def program(answer: str = RIGHT, first: str = "pass") -> str:
    return function(answer, first) + "print(spread(list(map(int, input().split()))))\n"


PERMUTATIONS = "max(order[-1] - order[0] for order in itertools.permutations(nums))"
QUADRATIC = "max(a - b for a in nums for b in nums)"
GENERATOR = f"""{SPIN}def generate(rng, size):
    spin(0.005)
    return " ".join(str(rng.int(0, 10**6)) for _ in range(min(size, 10**5))) + "\\n"
"""
SLOW_RUST = """fn spread(nums: Vec<i32>) -> i32 {
    let start = std::time::Instant::now();
    while start.elapsed().as_millis() < 200 {}
    nums[0]
}"""
LEAKY = function("max(seen) - min(seen)", "seen.extend(nums)") + "seen = []\n"

# A description, the solution, and its reference. The first few fail a written case.
ROWS = [
    ("wrong on an example, 0.2 s a call", function("0", "spin(0.2)"), function()),
    ("the same in Rust", SLOW_RUST, function()),
    (
        "the same beside a reference that tries every order",
        function("0", "spin(0.2)"),
        function(PERMUTATIONS),
    ),
    (
        "the same as a program, with a slow generator",
        program("0", "spin(0.2)"),
        program(PERMUTATIONS),
    ),
    (
        "wrong on an example, endless on other inputs",
        function("0", "while len(nums) != 3: pass"),
        function(),
    ),
    (
        "a function that waits for stdin",
        function("0", "while not sys.stdin.readline(): pass"),
        function(),
    ),
    (
        "wrong on a small input; every order",
        function("max(nums[:3]) - min(nums)"),
        function(PERMUTATIONS),
    ),
    ("right; every order", function(), function(PERMUTATIONS)),
    ("right; a reference that keeps state", function(), LEAKY),
    ("right, 0.2 s a call; every order", function(first="spin(0.2)"), function(PERMUTATIONS)),
    (
        "right, 4.5 s on a large input; every order",
        function(first="spin(len(nums) * 4.5e-5)"),
        function(PERMUTATIONS),
    ),
    (
        "right, 4.5 s on all but the example; every order",
        function(first="spin(4.5 * (nums != [4, 9, 1]))"),
        function(PERMUTATIONS),
    ),
    ("quadratic; a quadratic reference", function(QUADRATIC), function(QUADRATIC)),
    (
        "a right program, 0.2 s a run; every order; a slow generator",
        program(first="spin(0.2)"),
        program(PERMUTATIONS),
    ),
]


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(spar: Path, root: Path, solution: str, reference: str) -> str:
    is_program = "input()" in solution
    files = {
        "problems/p/problem.toml": "" if is_program else FUNCTION,
        "problems/p/cases.toml": PROGRAM_CASE if is_program else CASE,
        "solutions/p/mine." + ("rs" if solution.startswith("fn ") else "py"): solution,
        "solutions/p/brute.py": "# @reference\n" + reference,
    }
    write(root, files | ({"problems/p/generator.py": GENERATOR} if is_program else {}))
    started, cpu = time.perf_counter(), children_cpu()
    (record,) = records([spar, "run", "mine"], root, "solution")
    wall, cpu = time.perf_counter() - started, children_cpu() - cpu
    return f"{record['verdict']} | {record.get('compared')} | {wall:.1f} s | {cpu:.1f} s"


def main() -> None:
    spar = Path(sys.argv[1]).resolve() if sys.argv[1:] else build_spar()
    print("| the file; its reference | verdict | compared | wall | CPU |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        # The drivers are built once for each toolchain, and not for each verdict.
        os.environ["SPAR_TOOL_CACHE"] = str(Path(folder, "tools"))
        measure(spar, Path(folder, "first"), "fn spread(_: Vec<i32>) -> i32 { 0 }", function())
        for number, (name, solution, reference) in enumerate(ROWS):
            figures = measure(spar, Path(folder, str(number)), solution, reference)
            print(f"| {name} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
