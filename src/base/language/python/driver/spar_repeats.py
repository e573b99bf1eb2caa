"""Runs a plain program's cases one after another in one interpreter, each in a new module.

That costs a tenth of a fork, and works on Windows. A program is plain if its text shows that it can
leave nothing behind but its own globals. On any run that is not clean this ends, and the judge runs
that case in a process of its own.
"""

from __future__ import annotations

import _ast
import gc
import io
import json
import os
import sys

import spar_depth
from spar_channel import ANSWER, LOADED, Channel, nanos_since, start_clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

MOST_OUTPUT_BYTES = 1 << 20
# These keep nothing from one run that the next could tell.
STATELESS = (
    "__future__ array bisect collections copy dataclasses fractions functools heapq io itertools "
    "math operator queue re string typing"
).split()
HARMLESS = {
    "sys": "stdin stdout stderr exit maxsize float_info setrecursionlimit".split(),
    "os": "read write fstat".split(),
}
ESCAPES = ("__builtins__", "__import__", "setattr", "delattr", "vars")


def is_plain(text: str) -> bool:
    nodes: list[Any] = [compile(text, "", "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)]
    for node in nodes:
        for field in node._fields:
            inner = getattr(node, field, None)
            inner = inner if isinstance(inner, list) else [inner]
            nodes += [one for one in inner if isinstance(one, _ast.AST)]
    # Each name that an import binds, with its module and the member of that.
    imported: dict[str, tuple[str, str | None]] = {}
    for node in nodes:
        if isinstance(node, (_ast.Import, _ast.ImportFrom)):
            for one in node.names:
                source = (
                    (node.module or "", one.name) if hasattr(node, "module") else (one.name, None)
                )
                if (
                    not is_harmless(*source)
                    or imported.get(one.asname or one.name, source) != source
                ):
                    return False
                imported[one.asname or one.name] = source
    # `sys` and `os` may only stand before a harmless member.
    guarded = {name: it[0] for name, it in imported.items() if it[0] in HARMLESS and not it[1]}
    owners = {
        id(node.value)
        for node in nodes
        if isinstance(node, _ast.Attribute)
        and is_harmless(guarded.get(getattr(node.value, "id", ""), ""), node.attr)
    }
    for node in nodes:
        if isinstance(node, _ast.Name):
            if node.id in ESCAPES or node.id in guarded and id(node) not in owners:
                return False
        elif isinstance(getattr(node, "ctx", None), (_ast.Store, _ast.Del)):
            root = node
            while isinstance(root, (_ast.Attribute, _ast.Subscript)):
                root = root.value
            if getattr(root, "id", None) in imported:
                return False
    return True


def is_harmless(module: str, member: str | None) -> bool:
    return module in STATELESS or module in HARMLESS and member in (None, *HARMLESS[module])


def scratch_file() -> int:
    flags = os.O_RDWR | os.O_CREAT | getattr(os, "O_BINARY", 0) | getattr(os, "O_TEMPORARY", 0)
    # Outside the working folder, which must stay empty. Windows removes it as it closes.
    path = f"{os.getcwd()}-{os.urandom(4).hex()}"
    descriptor = os.open(path, flags)
    if os.name != "nt":
        os.unlink(path)
    return descriptor


def refill(descriptor: int, content: bytes) -> bool:
    os.lseek(descriptor, 0, os.SEEK_SET)
    is_whole = not content or os.write(descriptor, content) == len(content)
    os.ftruncate(descriptor, len(content))
    os.lseek(descriptor, 0, os.SEEK_SET)
    return is_whole


def limit_output() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (MOST_OUTPUT_BYTES, MOST_OUTPUT_BYTES))


def stream(number: int, mode: str) -> io.TextIOWrapper:
    raw = io.FileIO(number, mode, closefd=False)
    buffer = io.BufferedReader(raw) if mode == "r" else io.BufferedWriter(raw)
    return io.TextIOWrapper(buffer, "utf-8", "backslashreplace", "\n")


def serve(run: Callable[[], object]) -> None:
    """`run` runs the program as a new `__main__`."""
    judge, was_plain = Channel(), spar_depth.Limit.is_plain
    judge.write(LOADED, "")
    stdin, stdout = scratch_file(), scratch_file()
    limit_output()
    gc.freeze()
    for request in judge.requests:
        if not (refill(stdin, json.loads(request).encode()) and refill(stdout, b"")):
            break
        os.dup2(stdin, 0)
        os.dup2(stdout, 1)
        sys.stdin, sys.stdout = stream(0, "r"), stream(1, "w")
        spar_depth.install(was_plain)
        started = start_clock()
        try:
            try:
                run()
            except SystemExit as ending:
                if ending.code not in (0, None):
                    break
            sys.stdout.flush()
        except BaseException:
            break
        # A file that the program opened on stdout is flushed when it is dropped.
        vars(sys.modules["__main__"]).clear()
        gc.collect()
        nanos, size = nanos_since(started), os.lseek(stdout, 0, os.SEEK_END)
        if size >= MOST_OUTPUT_BYTES or os.listdir():
            break
        os.lseek(stdout, 0, os.SEEK_SET)
        judge.write(ANSWER, os.read(stdout, size).decode(errors="replace"), nanos)
    os._exit(0)
