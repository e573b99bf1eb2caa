#!/usr/bin/env python3
"""Measure each language from an edit to its verdict, hidden tests included, beside its baseline.

python3 benches/saves.py [WORD ...]    # only the rows whose file has one of the words in its path
"""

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
    course,
    medians,
    records,
    row,
    timed,
    write,
)

ROOMS, CABLES = "keys-and-rooms", "cutting-cables"


def variant(problem: str, name: str) -> str:
    return (CHECKOUT / "problems" / problem / "variants" / name).read_text("utf-8")


CABLES_CPP = """#include <bits/stdc++.h>
using namespace std;
int main() {
    long long count, wanted, low = 1, high = INT_MAX;
    cin >> count >> wanted;
    vector<long long> cables(count);
    for (auto& cable : cables) cin >> cable;
    while (low < high) {
        long long length = (low + high + 1) / 2, pieces = 0;
        for (auto cable : cables) pieces += cable / length;
        if (pieces >= wanted) low = length; else high = length - 1;
    }
    cout << low << '\\n';
}
"""
CABLES_JAVA = """import java.io.*;
import java.util.*;
public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer first = new StringTokenizer(in.readLine());
        long[] cables = new long[Integer.parseInt(first.nextToken())];
        long wanted = Long.parseLong(first.nextToken()), low = 1, high = Integer.MAX_VALUE;
        for (int at = 0; at < cables.length; at++) cables[at] = Long.parseLong(in.readLine());
        while (low < high) {
            long length = (low + high + 1) / 2, pieces = 0;
            for (long cable : cables) pieces += cable / length;
            if (pieces >= wanted) low = length; else high = length - 1;
        }
        System.out.println(low);
    }
}
"""
CABLES_JS = """const text = require("fs").readFileSync(0, "utf8");
const [, wanted, ...cables] = text.trim().split(/\\s+/).map(Number);
let [low, high] = [1, 2 ** 31];
while (low < high) {
  const length = Math.ceil((low + high) / 2);
  const pieces = cables.reduce((sum, cable) => sum + Math.floor(cable / length), 0);
  [low, high] = pieces >= wanted ? [length, high] : [low, length - 1];
}
console.log(low);
"""
# What makes a function's file a program that runs one case.
MAINS = {
    ".cpp": """#include <bits/stdc++.h>\nusing namespace std;\n{}
int main(int n, char**) {{
    vector<vector<int>> rooms(n);
    return !Solution().canVisitAllRooms(rooms);
}}""",
    ".java": """import java.util.*;\n{}
class Main {{
    public static void main(String[] args) {{
        System.out.println(new Solution().canVisitAllRooms(List.of(List.of(0))));
    }}
}}""",
}
# Code that is new at each edit, so that no cache can take it for a comment.
EDITS = {
    ".py": "\nedited = {}\n",
    ".rs": "\npub const EDITED: u64 = {};\n",
    ".cpp": "\nlong long edited = {};\n",
    ".java": "\nclass Edited {{ long at = {}L; }}\n",
    ".js": "\nconst edited = {}n;\n",
}
PYTHON: list[Command] = [[Path(sys.executable).resolve(), "-c", ""]]
RUSTC: list[Command] = [["rustc", "-O", "--edition=2024", "Main.rs"]]
GCC: list[Command] = [["g++", "-O2", "-std=gnu++2b", "Main.cpp"]]
JAVA: list[Command] = [["javac", "Main.java"], ["sh", "-c", "java Main < case.txt"]]
NODE: list[Command] = [["node", "-e", ""]]
ROWS = [
    (f"{ROOMS}/mine.py", variant(ROOMS, "bfs.py"), "starting Python", PYTHON, 4),
    (f"{CABLES}/mine.py", variant(CABLES, "bisect_length.py"), "starting Python", PYTHON, 20),
    (f"{CABLES}/mine.rs", variant(CABLES, "bisect_length.rs"), "`rustc -O`", RUSTC, 2.5),
    (f"{ROOMS}/mine.cpp", variant(ROOMS, "dfs.cpp"), "`g++ -O2`", GCC, 0.5),
    (f"{CABLES}/mine.cpp", CABLES_CPP, "`g++ -O2`", GCC, 0.5),
    (f"{ROOMS}/mine.java", variant(ROOMS, "bfs.java"), "`javac`, then `java`", JAVA, 1.2),
    (f"{CABLES}/mine.java", CABLES_JAVA, "the same, on one case", JAVA, 3),
    (f"{CABLES}/mine.js", CABLES_JS, "starting Node", NODE, 10),
]


def saving(path: Path, code: str, commands: list[Command], cwd: Path) -> Callable[[], float]:
    def work() -> float:
        write(path.parent, {path.name: code + EDITS[path.suffix].format(time.time_ns())})
        return sum(timed(command, cwd) for command in commands)

    return work


def main() -> None:
    spar = build_spar()
    print(HEADING)
    with tempfile.TemporaryDirectory() as folder:
        root = copy_problems(Path(folder) / "workspace", course())
        bare = write(Path(folder), {"case.txt": "1 1\n1\n"})
        for name, code, baseline, commands, goal in ROWS:
            mine = root / "solutions" / name
            if not any(word in name for word in sys.argv[1:] or [""]):
                continue
            whole = MAINS.get(mine.suffix, "{}").format(code) if ROOMS in name else code
            run: Command = [spar, "run", mine.relative_to(root)]
            ours, theirs = medians(
                9,
                saving(mine, code, [run], root),
                saving(bare / f"Main{mine.suffix}", whole, commands, bare),
            )
            [record] = records(run, root, "solution")
            assert record["evidence"] == "tests" and not record["warnings"], record
            row(f"`{name}`, {record['compared']} cases", ours, baseline, theirs, f"≤ {goal}x")
            mine.unlink()


if __name__ == "__main__":
    main()
