"""Runs one case under pdb, stopped at the solution's entry point."""

from __future__ import annotations

import json
import os
import pdb
import sys
import traceback
from collections.abc import Callable
from functools import partial
from typing import Any

import spar_files
import spar_system
from spar_channel import Refusal
from spar_serve import CALLERS, load

# The case is run on the main thread, for Ctrl-C and line editing, and that has a small stack.
RECURSION_LIMIT = 10_000


class Debugger(pdb.Pdb):
    def set_quit(self) -> None:
        """Leaves at once. pdb would go on as if the call had returned None."""
        sys.stdout.flush()
        os._exit(0)


class Watched:
    """Stands for an object, and stops at each call that the judge makes on it."""

    def __init__(self, debugger: Debugger, instance: Any) -> None:
        self._debugger = debugger
        self._instance = instance

    def __getattr__(self, name: str) -> Callable[..., Any]:
        return partial(self._debugger.runcall, getattr(self._instance, name))


def run_function(debugger: Debugger, spec: dict[str, Any], case_path: str) -> None:
    caller = CALLERS[spec["shape"]](spec, load(spec, "solution")[0])
    entry = caller.entry

    def call(*arguments: Any) -> Any:
        result = debugger.runcall(entry(), *arguments)
        return Watched(debugger, result) if spec["shape"] == "class" else result

    caller.entry = lambda: call
    with open(case_path, encoding="utf-8") as case:
        print("=>", caller.answer(json.load(case)))


def run_program(debugger: Debugger, spec: dict[str, Any], case_path: str) -> None:
    # The program reads the case, and pdb keeps the keyboard.
    debugger.stdin, debugger.use_rawinput = open(os.dup(0), encoding="utf-8"), False  # noqa: SIM115
    os.dup2(os.open(case_path, os.O_RDONLY | getattr(os, "O_BINARY", 0)), 0)
    code = compile(spec["text"], spec["id"], "exec", dont_inherit=True)
    debugger.run(code, {"__name__": "__main__", "__file__": spar_files.file_of(spec)})


def main() -> int:
    spec = json.loads(sys.argv[2])
    spar_files.prepare(spec, sys.argv[1])
    spar_files.Watcher(spec).install()
    spar_system.prepare(spec["text"])
    sys.setrecursionlimit(RECURSION_LIMIT)
    debugger = Debugger()
    run = run_program if spec["shape"] == "program" else run_function
    try:
        run(debugger, spec, os.path.join(spec["sources"], "spar_case.txt"))
    except (Refusal, SyntaxError):
        print("=> ?")
        return 1
    except Exception as error:
        print(*traceback.format_exception_only(error), sep="", end="")
        debugger.reset()
        debugger.interaction(None, error.__traceback__)
        return 1
    return 0


sys.exit(main())
