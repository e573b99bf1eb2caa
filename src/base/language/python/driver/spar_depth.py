"""The limit on recursion.

Where the real judge runs plain Python, a file first runs under plain Python's limit, which costs
nothing. To pass it earns a note, and the judge runs that case again with the deep limit.
"""

from __future__ import annotations

import sys

import spar_stack
from spar_channel import note, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

PLAIN_LIMIT = 1000
DRIVER_CALLS = 8
# Deep enough for each cell of a 500 by 500 grid.
DEEP_LIMIT = 252_000
HIGHEST_LIMIT = 1_100_000
# With these a file can handle a RecursionError in ways that `let_through` does not undo.
SWALLOWERS = "RecursionError finally suppress __exit__ asyncio concurrent multiprocessing".split()
LAZY_ANNOTATIONS: int = __import__("__future__").annotations.compiler_flag

set_python_limit = sys.setrecursionlimit


class Limit:
    is_plain = False
    wanted = PLAIN_LIMIT
    was_passed = False
    # Whether a RecursionError has ended the case, or one of its threads.
    was_exhausted = False


def set_limit(depth: int) -> None:
    """Stands for `sys.setrecursionlimit`, which may raise the deep limit, but not lower it."""
    Limit.wanted = depth
    Limit.is_plain &= depth < DEEP_LIMIT
    set_python_limit(
        max(depth, 100) + DRIVER_CALLS
        if Limit.is_plain
        else min(max(depth, DEEP_LIMIT), HIGHEST_LIMIT)
    )


def install(is_plain: bool) -> None:
    Limit.is_plain = is_plain
    set_limit(PLAIN_LIMIT)
    vars(sys)["setrecursionlimit"] = set_limit


def deepen_for(text: str, *more_words: str) -> None:
    """Gives up the lower limits where this code might hide that one was passed."""
    if any(word in text for word in (*SWALLOWERS, *more_words)):
        if Limit.is_plain:
            Limit.is_plain = False
            set_limit(Limit.wanted)
        spar_stack.lift_native_limit()


def compile_file(spec: dict[str, Any]) -> CodeType:
    source, path = spec["text"], spec["id"]
    deepen_for(source, *([] if Limit.is_plain else ["except"]))
    if Limit.is_plain and "except" in source:
        source = let_through(source, path)
    # Python 3.14, which LeetCode runs, evaluates no annotation until it is asked for.
    is_lazy = spec["has_lazy_annotations"] and sys.version_info < (3, 14)
    code: CodeType = compile(source, path, "exec", LAZY_ANNOTATIONS * is_lazy, dont_inherit=True)
    return code


def let_through(text: str, path: str) -> Any:
    """The file's syntax tree, in which each `try` starts with `except RecursionError: raise`."""
    import _ast  # `ast` would add a fifth to the start-up time.

    tree = compile(text, path, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
    blocks: list[Any] = [tree]
    for node in blocks:
        for field in "body", "orelse", "handlers", "cases":
            blocks += getattr(node, field, ())
        if getattr(node, "handlers", None):
            at = {"lineno": node.lineno, "col_offset": node.col_offset}
            error = _ast.Name("RecursionError", _ast.Load(), **at)
            node.handlers.insert(0, _ast.ExceptHandler(error, None, [_ast.Raise(**at)], **at))
    return tree


def is_native(depth: int) -> bool:
    """Whether a RecursionError at this depth came of native calls, which have their own limit."""
    return sys.version_info >= (3, 12) and depth < sys.getrecursionlimit() - 50


def note_passed() -> None:
    Limit.was_passed = True
    kind = "python.past-default-limit" if Limit.wanted == PLAIN_LIMIT else "python.past-own-limit"
    note(say(kind, limit=f"{Limit.wanted:,}"))
