"""What the speed and steadiness benchmarks share: the built binary, workspaces and timing."""

import json
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

CHECKOUT = Path(__file__).resolve().parent.parent
HEADING = "| work | spar | baseline | its time | ratio | goal |\n" + "|---" * 6 + "|"
Command = Sequence[str | Path]


def build_spar() -> Path:
    """The build that `cargo test` and `cargo spar` make, since that is what learners run."""
    command = ["cargo", "build", "--quiet", "--bin", "spar", "--message-format=json"]
    lines = subprocess.run(command, cwd=CHECKOUT, check=True, stdout=subprocess.PIPE).stdout
    paths = [json.loads(line).get("executable") for line in lines.splitlines()]
    return Path([path for path in paths if path][-1])


def write(root: Path, files: dict[str, str]) -> Path:
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, "utf-8")
    return root


def course() -> list[str]:
    return sorted(path.parent.name for path in CHECKOUT.glob("problems/*/problem.toml"))


def copy_problems(root: Path, names: list[str]) -> Path:
    for name in names:
        shutil.copytree(CHECKOUT / "problems" / name, root / "problems" / name)
    return root


def echoes(root: Path, count: int) -> Path:
    """A library in testcase-ac's layout, whose problems are numbered from 1000."""
    for number in range(1000, 1000 + count):
        link = f"https://www.acmicpc.net/problem/{number}"
        files = {
            "metadata.yaml": f"title: Echo {number}\nexternalLink: {link}\n",
            "correct_1.py": "print(input())",
            "sample_1.in": "1\n",
            "sample_1.out": "1\n",
        }
        write(root / f"testcase/boj/{number}", files)
    return root


def timed(command: Command, cwd: Path) -> float:
    """Seconds on the wall clock. A command that fails ends the benchmark."""
    started = time.perf_counter()
    done = subprocess.run(command, cwd=cwd, stdin=subprocess.DEVNULL, capture_output=True)
    elapsed = time.perf_counter() - started
    if done.returncode:
        said = (done.stdout + done.stderr).decode(errors="replace")[-3000:]
        sys.exit(f"{' '.join(map(str, command))} failed in {cwd}:\n{said}")
    return elapsed


def records(command: Command, cwd: Path, kind: str) -> list[dict[str, Any]]:
    lines = subprocess.run([*command, "--format", "json"], cwd=cwd, stdout=subprocess.PIPE).stdout
    return [record for record in map(json.loads, lines.splitlines()) if record["type"] == kind]


def row(work: str, ours: float, baseline: str, theirs: float, goal: str) -> None:
    def show(seconds: float) -> str:
        unit, scale = ("s", 1) if seconds >= 1 else ("ms", 1e3) if seconds >= 1e-3 else ("µs", 1e6)
        return f"{seconds * scale:.3g} {unit}"

    ratio = f"{theirs / ours:.0f}x faster" if "faster" in goal else f"{ours / theirs:.2f}x"
    print(f"| {work} | {show(ours)} | {baseline} | {show(theirs)} | {ratio} | {goal} |", flush=True)


def medians(count: int, *works: Callable[[], float]) -> list[float]:
    """The works take turns, so that a change in the machine touches all of them alike."""
    rounds = [[work() for work in works] for _ in range(count + 1)]
    return [statistics.median(times) for times in zip(*rounds[1:])]
