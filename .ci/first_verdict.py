"""Makes a workspace with a spar, and has it judge a right and a wrong file with hidden tests.

Usage: first_verdict.py SPAR py|rs
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

PROBLEM = "keys-and-rooms"
# Right on the only written case, so that nothing but a hidden test can fail it.
CASES = '[[case]]\ninput = "[[1],[]]"\nexpected = true\n'
WRONG = {
    "py": "class Solution:\n    def canVisitAllRooms(self, rooms): return True\n",
    "rs": "impl Solution { pub fn can_visit_all_rooms(_: Vec<Vec<i32>>) -> bool { true } }\n",
}


def main(spar: str, extension: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([spar, "init", "."], cwd=folder, check=True, stdout=subprocess.DEVNULL)
        Path(folder, "problems", PROBLEM, "cases.toml").write_text(CASES)
        right, wrong = (f"solutions/{PROBLEM}/{name}.{extension}" for name in ("example", "wrong"))
        Path(folder, wrong).write_text(WRONG[extension])
        command = [spar, "run", "--format", "json", right, wrong]
        output = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE).stdout
    records = [json.loads(line) for line in output.splitlines()]
    verdicts = {it["id"]: it["verdict"] for it in records if it["type"] == "solution"}
    if verdicts != {right: "accepted", wrong: "wrong-answer"}:
        sys.exit(f"{spar} judged wrongly: {json.dumps(records, indent=2)}")
    print(f"{spar}: hidden tests pass a right .{extension} file and fail a wrong one")


if __name__ == "__main__":
    main(*sys.argv[1:])
