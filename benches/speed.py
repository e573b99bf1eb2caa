#!/usr/bin/env python3
"""Measure spar beside its baselines, in one run on an idle Linux machine.

    python3 benches/speed.py [edit] [cases] [stress] [course] [scale] [library]

`course` builds a clone of the last commit and installs rustlings into a temporary folder. The oj
rows need `pip install online-judge-tools setuptools`.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from harness import (
    CHECKOUT,
    HEADING,
    Command,
    build_spar,
    copy_problems,
    echoes,
    medians,
    records,
    row,
    timed,
    write,
)

PROBLEM = "keys-and-rooms"
MINE = f"solutions/{PROBLEM}/mine.rs"
BFS = (CHECKOUT / f"problems/{PROBLEM}/variants/bfs.rs").read_text("utf-8")
ADDER = "fn add(a: i32, b: i32) -> i32 { a + b }"
ADDER_PROGRAM = """fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", text.split_whitespace().map(|n| n.parse::<i32>().unwrap()).sum::<i32>());
}"""


def after_edit(path: Path, code: str, command: Command, cwd: Path) -> Callable[[], float]:
    def work() -> float:
        # A new constant in the body, so that no cache can take the edit for a comment.
        marker = f"{{ std::hint::black_box({time.time_ns()}_u64); let mut open"
        write(path.parent, {path.name: re.sub(r"\{\s*let mut open", marker, code)})
        return timed(command, cwd)

    return work


def edit(spar: Path, root: Path) -> None:
    definition = copy_problems(root, [PROBLEM]) / f"problems/{PROBLEM}/problem.toml"
    text = definition.read_text("utf-8")
    definition.write_text(re.sub(r"(?ms)^constraints = \[.*?^\]\n", "", text), "utf-8")
    call = 'println!("{}", Solution::can_visit_all_rooms(std::hint::black_box(vec![vec![0]])))'
    bare = f"struct Solution;\n{BFS}\nfn main() {{ {call} }}"
    ours, theirs = medians(
        15,
        after_edit(root / MINE, BFS, [spar, "run", MINE], root),
        after_edit(root / "bare.rs", bare, ["rustc", "-O", "--edition=2024", "bare.rs"], root),
    )
    row("an edit, to its verdict on the written cases", ours, "`rustc -O`", theirs, "≤ 1.2x")


def adding(root: Path, count: int) -> Path:
    case = "[[case]]\ninput = {{ a = {0}, b = {1} }}\nexpected = {2}\n\n"
    files = {
        "problems/add/problem.toml": 'signature = "fn add(a: i32, b: i32) -> i32"',
        "problems/add/cases.toml": "".join(
            case.format(n, n % 97, n + n % 97) for n in range(count)
        ),
        "solutions/add/mine.rs": ADDER,
    }
    return write(root, files)


def process_start(root: Path) -> float:
    """One case as a judge of programs runs it: start a Rust program, feed it, read its answer."""
    if not (root / "adder").exists():
        timed(["rustc", "-O", "adder.rs"], write(root, {"adder.rs": ADDER_PROGRAM}))
    started = time.perf_counter()
    for _ in range(300):
        subprocess.run([root / "adder"], input=b"1 2", stdout=subprocess.PIPE, check=True)
    return (time.perf_counter() - started) / 300


def cases(spar: Path, root: Path) -> None:
    adding(root, 10_000)
    ours, start = medians(
        7, lambda: timed([spar, "run", "--fresh"], root) / 10_000, lambda: process_start(root)
    )
    row("one of 10,000 small cases", ours, "starting a process", start, "40x faster")
    if shutil.which("oj"):
        write(root, {f"test/{n}.{end}": f"{n}\n" for n in range(300) for end in ("in", "out")})
        row(
            "the same", ours, "`oj test`", timed(["oj", "t", "-c", "./adder"], root) / 300, "faster"
        )


def stress(spar: Path, root: Path) -> None:
    program = "solutions/cutting-cables/mine.rs"
    bisects = (CHECKOUT / "problems/cutting-cables/variants/bisect_length.rs").read_text("utf-8")
    write(copy_problems(root, [PROBLEM, "cutting-cables"]), {MINE: BFS, program: bisects})

    def one_round(file: str) -> float:
        # The first run builds the files.
        timed([spar, "stress", file, "--rounds", "1"], root)
        [run] = records([spar, "stress", file, "--seconds", "3"], root, "stress")
        assert run["failure"] is None and run["checked"] > 0, run
        return float(run["seconds"] / run["rounds"])

    def one_round_of_oj() -> float:
        # oj stops only at a failure, so it is given three seconds and its rounds are counted.
        generate = ["oj", "generate-input", "--hack-expected", "./adder", "--hack", "./adder"]
        command = ["timeout", "3", *generate, "sh -c 'echo >> rounds; echo 1 2'"]
        subprocess.run(command, cwd=write(root, {"rounds": ""}), capture_output=True)
        return 3 / (root / "rounds").stat().st_size

    ours, start = medians(3, lambda: one_round(MINE), lambda: process_start(root))
    row("one stress round, Rust against Rust", ours, "starting a process", start, "300x faster")
    if shutil.which("oj"):
        ours, theirs = medians(3, lambda: one_round(program), one_round_of_oj)
        row("the same for stdin programs", ours, "`oj generate-input --hack`", theirs, "10x faster")


def plain_crate(root: Path) -> Path:
    """100 of the course's variants as modules, each with a test that makes its code be built."""
    prelude = CHECKOUT / "src/base/language/rust/prelude"
    library = "#![allow(warnings)]\n" + "".join(p.read_text("utf-8") for p in prelude.iterdir())
    # A variant that has an adapter needs that adapter's types.
    paths = sorted(CHECKOUT.glob("problems/*/variants/*.rs"))
    variants = [it.read_text("utf-8") for it in paths if not any(it.parents[1].glob("adapter.*"))]
    modules = [BFS, *(text for text in variants if "impl Solution" in text)][:100]
    for index, text in enumerate(modules):
        entry = re.findall(r"pub fn (\w+)", text)[0]
        test = f"#[test] fn t() {{ std::hint::black_box(Solution::{entry} as *const ()); }}"
        write(root, {f"src/m{index:03}.rs": f"use crate::*;\npub struct Solution;\n{text}{test}"})
        library += f"mod m{index:03};\n"
    manifest = '[package]\nname = "plain"\nedition = "2024"\n[workspace]\n'
    return write(root, {"src/lib.rs": library, "Cargo.toml": manifest})


def watch_run(command: Command, cwd: Path) -> tuple[float, float]:
    """Seconds, and the process's own peak memory in MB, without its children's."""
    started, peak = time.perf_counter(), 0
    with subprocess.Popen(command, cwd=cwd, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())
            peak = int(found[1]) if found else peak
            time.sleep(0.01)
    assert process.returncode == 0, f"{command} failed"
    return time.perf_counter() - started, peak / 1024


def course(_: Path, root: Path) -> None:
    clone = root / "clone"
    timed(["git", "clone", "--quiet", CHECKOUT, clone], root)
    theirs = timed(["cargo", "install", "rustlings", "--locked", "--root", root], root)
    ours = timed(["cargo", "test", f"solutions/{PROBLEM}/example.rs"], clone)
    row("a fresh clone, to the first verdict", ours, "`cargo install rustlings`", theirs, "≤ 1x")

    seconds, peak = watch_run([clone / "target/debug/spar", "run"], clone)
    print(f"| the whole course, first run | {seconds:.0f} s | | | | < 180 s |")
    print(f"| spar's own peak memory in that run | {peak:.0f} MB | | | | < 100 MB |", flush=True)

    plain = plain_crate(root / "plain")
    module = plain / "src/m000.rs"
    ours, theirs = medians(
        7,
        after_edit(clone / MINE, BFS, ["cargo", "test", MINE], clone),
        after_edit(module, module.read_text(), ["cargo", "test", "--release", "m000"], plain),
    )
    baseline = "a plain crate of 100 solutions"
    row("an edit, through `cargo test` with hidden tests", ours, baseline, theirs, "≤ 0.33x")
    ours, theirs = medians(
        15,
        lambda: timed(["cargo", "test"], clone),
        lambda: timed(["cargo", "test", "--release"], plain),
    )
    row("`cargo test`, nothing changed, whole course", ours, "the plain crate", theirs, "≤ 3x")


def many_problems(root: Path, count: int) -> Path:
    adding(root, 15)
    for index in range(count - 1):
        shutil.copytree(root / "problems/add", root / f"problems/p{index}")
        files = [f"problems/p{index}/variants/v{copy}.py" for copy in range(4)]
        write(root, dict.fromkeys(files, "def add(a, b): return a + b"))
    return root


def long_input(root: Path, megabytes: int) -> Path:
    count = megabytes * 2**20 // 8
    case = f"[[case]]\ninput = 'nums = [{'1234567,' * count}0]'\nexpected = {count + 1}"
    files = {
        "problems/count/problem.toml": 'signature = "fn count(nums: Vec<i32>) -> usize"',
        "problems/count/cases.toml": case,
        "solutions/count/mine.rs": "fn count(nums: Vec<i32>) -> usize { nums.len() }",
    }
    return write(root, files)


def scale(spar: Path, root: Path) -> None:
    for work, make, usual in [
        ("a filtered run among {:,} problems", many_problems, 75),
        ("{:,} cases in a file", adding, 10_000),
        ("an input of {} MB", long_input, 2),
    ]:
        results = []
        for size in (usual, usual * 10):
            folder = make(root / f"{make.__name__}-{size}", size)
            command: Command = [spar, "run", "solutions/", "--fresh"]
            [seconds] = medians(3, lambda: timed(command, folder))  # noqa: B023
            results.append((seconds, watch_run(command, folder)[1]))
        (small, small_peak), (large, large_peak) = results
        ours, theirs = f"{work.format(usual * 10)} ({large_peak:.0f} MB)", work.format(usual)
        goal = "about 1x" if make is many_problems else "≤ 10x"
        row(ours, large, f"{theirs} ({small_peak:.0f} MB)", small, goal)


def library(spar: Path, root: Path) -> None:
    results = []
    for count in (1000, 10_000):
        workspace = root / f"workspace-{count}"
        (workspace / "problems").mkdir(parents=True)
        timed([spar, "library", "add", echoes(root / f"library-{count}", count)], workspace)
        files = [f"solutions/boj/{1000 + at}/mine.py" for at in range(0, count, 10)]
        write(workspace, dict.fromkeys(files, "print(int(input()))"))
        results.append([watch_run([spar, "run", "solutions/"], workspace) for _ in range(2)])
    for run, (small, small_peak), (large, large_peak) in zip(("first", "next"), *results):
        ours = f"10,000 library problems and 1,000 solutions, {run} run ({large_peak:.0f} MB)"
        row(ours, large, f"a tenth of each ({small_peak:.0f} MB)", small, "≤ 10x")


def main() -> None:
    parts = {part.__name__: part for part in (edit, cases, stress, course, scale, library)}
    if not set(sys.argv[1:]) <= parts.keys():
        sys.exit(__doc__)
    os.environ.pop("SPAR_TOOL_CACHE", None)
    spar = build_spar()
    print(HEADING)
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as folder:
            parts[name](spar, Path(folder))


if __name__ == "__main__":
    main()
