#!/usr/bin/env python3
"""Check that verdicts hold on a busy machine, that killing spar harms nothing, and that the cache
keeps its bound. Linux only, with all five languages.

python3 benches/steady.py [--runs 20] [--kills 200] [--spar BIN]
"""

import argparse
import os
import random
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import tomllib
from harness import build_spar, copy_problems, echoes, records, timed, write
from saves import ROWS

DOUBLE = {
    "problems/double/problem.toml": """\
signature = "fn double(n: i32) -> i32"
time_limit = "300ms"
memory_limit = "64MB"
constraints = ["0 <= n <= 40"]
""",
    "problems/double/cases.toml": "[[case]]\ninput = { n = 2 }\nexpected = 4\n",
    "problems/double/variants/add.rs": "fn double(n: i32) -> i32 { n + n }",
}
# The name of each file starts with the verdict that it must get.
MISTAKES = {
    "accepted.py": "def double(n): return 2 * n",
    "accepted.half_the_limit.rs": """fn double(n: i32) -> i32 {
        (0..if n == 2 { 200_000_000 } else { 0 }).for_each(|at| drop(std::hint::black_box(at)));
        2 * n }""",
    "wrong-answer.py": "def double(n): return n * n",
    "time-limit.rs": "fn double(_: i32) -> i32 { loop {} }",
    "time-limit.sleeps.rs": "fn double(_: i32) -> i32 { loop { std::thread::park() } }",
    "memory-limit.py": "def double(n): return len(b'x' * (n * 40 << 20))",
    "output-limit.py": "def double(n):\n    while True: print('x' * 99999)",
    "runtime-error.rs": "fn double(n: i32) -> i32 { std::hint::black_box(double(n)) + 1 }",
    "runtime-error.py": "def double(n): raise SystemExit",
    "compile-error.py": "def",
    "runtime-error.cpp": "int solution(int n) { return vector<int>(1).at(n); }",
    "time-limit.cpp": "int solution(int n) { for (volatile int at = n; at;) {} return n; }",
    "wrong-answer.java": "class Solution { int solution(int n) { return n * n; } }",
    "time-limit.js": "function solution(n) { for (;;); }",
}
# A JVM and a Node that are at work whenever the kill comes.
ENDLESS = {
    "time-limit.java": "class Solution { int solution(int n) { while (true) {} } }",
    "time-limit.js": MISTAKES["time-limit.js"],
    "time-limit.cpp": MISTAKES["time-limit.cpp"],
}
LENT = {
    "generator_1.py": "import random\nprint(random.randint(1, 99))",
    "validator.py": "assert 1 <= int(input()) <= 99",
}
PROGRAMS = {
    "accepted.js": "console.log(+require('fs').readFileSync(0))",
    "wrong-answer.py": "print(int(input()) % 50)",
}


def verdicts(spar: Path, root: Path, *options: str) -> dict[str, str]:
    judged = records([spar, "run", *options], root, "solution")
    return {record["id"]: record["verdict"] for record in judged}


def under_load(spar: Path, root: Path, runs: int) -> int:
    copy_problems(root, sorted({name.partition("/")[0] for name, *_ in ROWS}))
    write(root / "solutions", {name: code for name, code, *_ in ROWS})
    write(write(root, DOUBLE) / "solutions/double", MISTAKES)
    write(echoes(root / "library", 1) / "testcase/boj/1000", LENT)
    write(root / "solutions/boj/1000", PROGRAMS)
    timed([spar, "library", "add", "library"], root)
    idle = verdicts(spar, root, "solutions/")
    wanted = {name: Path(name).name.partition(".")[0].replace("mine", "accepted") for name in idle}
    assert idle == wanted and len(idle) == len(ROWS) + len(MISTAKES) + len(PROGRAMS), idle
    spin = ["sh", "-c", "while :; do :; done"]
    spinners = [subprocess.Popen(spin) for _ in range(4 * (os.cpu_count() or 1))]
    differences = 0
    try:
        for run in range(runs):
            busy = verdicts(spar, root, "solutions/", "--fresh")
            changed = [name for name in idle if busy.get(name) != idle[name]]
            differences += len(changed)
            print(f"run {run + 1}: {len(changed)} of {len(idle)} differ {changed}", flush=True)
    finally:
        for spinner in spinners:
            spinner.kill()
            spinner.wait()
    return differences


def working_in(root: Path) -> list[str]:
    """spar starts every child in its cache, so their folders give them away."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        try:
            if os.readlink(process / "cwd").startswith(str(root)):
                found.append(process.name)
        except OSError:
            continue
    return found


def journal(root: Path) -> str:
    return "".join(path.read_text("utf-8") for path in root.glob("solutions/.journal/*.jsonl"))


def harm_done(spar: Path, root: Path, right: dict[str, str], attempts: str) -> str | None:
    deadline = time.monotonic() + 5
    while left := working_in(root):
        if time.monotonic() > deadline:
            return f"left processes {left}"
        time.sleep(0.01)
    cases = (root / "solutions/double/cases.toml").read_text("utf-8")
    if not cases.startswith("# mine\n") or len(tomllib.loads(cases).get("case", [])) > 1:
        return "damaged cases.toml"
    if not journal(root).startswith(attempts):
        return "lost attempts"
    if subprocess.run([spar, "list"], cwd=root, capture_output=True).stderr:
        return "damaged the progress"
    return None if verdicts(spar, root, "accepted", "wrong") == right else "spoilt the next run"


def drafts(folder: Path) -> list[str]:
    """A save fills such a file, and then renames it."""
    return [name for name in os.listdir(folder) if name.startswith(".spar-")]


def killed_in_saves(spar: Path, root: Path, kills: int) -> int:
    chosen = {name: MISTAKES[name] for name in ("accepted.py", "wrong-answer.py", "time-limit.rs")}
    mine = write(write(root, DOUBLE) / "solutions/double", chosen)
    # As pitfalls they are still running when the learner's progress is saved.
    write(root / "problems/double/pitfalls", ENDLESS)
    verdicts(spar, root)
    right, rng = verdicts(spar, root, "accepted", "wrong"), random.Random(1)
    harms = inside = beside_a_jvm = 0
    places = [mine, root / ".spar"]
    for kill in range(kills):
        # A new text is a new attempt, and its summary is saved only if it differs.
        (root / ".spar/progress.json").unlink(missing_ok=True)
        edited = f"{MISTAKES['accepted.py']} + 0 * {kill}"
        write(mine, {"cases.toml": "# mine\n", "accepted.py": edited})
        place, endless = places[kill % 2], ["time-limit.java", rng.choice([*ENDLESS])]
        work = ["stress", "wrong", "--save"] if place == mine else ["run", "accepted", *endless]
        old, attempts = drafts(place), journal(root)
        with subprocess.Popen([spar, *work], cwd=root, stdout=subprocess.DEVNULL) as process:
            deadline = time.monotonic() + 1
            while drafts(place) == old and process.poll() is None and time.monotonic() < deadline:
                pass
            process.send_signal(signal.SIGSTOP)
            beside_a_jvm += "java" in map(name_of, working_in(root))
            process.kill()
        inside += drafts(place) != old
        if harm := harm_done(spar, root, right, attempts):
            harms += 1
            print(f"kill {kill + 1} of `spar {' '.join(work)}` {harm}", flush=True)
    print(f"{kills} kills, {inside} inside a save, {beside_a_jvm} beside a JVM: {harms} did harm")
    return harms


def name_of(process: str) -> str:
    try:
        return Path("/proc", process, "comm").read_text().strip()
    except OSError:
        return ""


def within_its_bound(spar: Path, root: Path, megabytes: int) -> int:
    """Each of these files needs a precompiled header that the one before did not."""
    os.environ["SPAR_CACHE_MB"] = str(megabytes)
    cache = write(root, DOUBLE) / "target/spar/cache"
    sizes: list[int] = []
    for tag in ("", "// @expect time-limit\n", ""):
        code = f"{tag}int solution(int n) {{ return 2 * n + 0 * {len(sizes)}; }}"
        write(root, {"solutions/double/mine.cpp": code})
        verdicts(spar, root, "mine.cpp")
        sizes.append(sum(path.stat().st_size for path in cache.rglob("*")) >> 20)
        # What was used in the last hour is never evicted.
        for path in [*cache.iterdir(), *cache.glob("*/seal")]:
            os.utime(path, (0, time.time() - 7200))
    del os.environ["SPAR_CACHE_MB"]
    print(f"under a bound of {megabytes} MB, the cache held {sizes} MB")
    return int(max(sizes) > megabytes)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=20)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--spar", type=Path, help="the binary (default: build this checkout)")
    options, faults = parser.parse_args(), 0
    os.environ.pop("SPAR_TOOL_CACHE", None)
    spar = options.spar.resolve() if options.spar else build_spar()
    checks = [(within_its_bound, 200), (killed_in_saves, options.kills), (under_load, options.runs)]
    for check, count in checks:
        with tempfile.TemporaryDirectory() as folder:
            faults += check(spar, Path(folder), count) if count else 0
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
