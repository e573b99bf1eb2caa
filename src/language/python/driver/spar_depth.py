"""The limit on recursion.

Where the real judge runs plain Python, a file first runs under plain Python's limit, which costs
nothing. To pass it earns a note, and the judge runs that case again with the deep limit.
"""

from __future__ import annotations

import sys

from spar_channel import note, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

PLAIN_LIMIT = 1000
DRIVER_CALLS = 8
# Deep enough for each cell of a 500 by 500 grid. Any deeper, and endless recursion in Python 3.10
# would meet the default memory limit first.
DEEP_LIMIT = 252_000
HIGHEST_LIMIT = 1_100_000
# With these a file can handle a RecursionError in ways that `let_through` does not undo.
SWALLOWERS = "RecursionError finally suppress __exit__ asyncio concurrent multiprocessing".split()

set_python_limit = sys.setrecursionlimit


class Limit:
    is_plain = False
    wanted = PLAIN_LIMIT
    was_passed = False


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
    """Gives up the plain limit where this code might hide that it was passed."""
    if Limit.is_plain and any(word in text for word in (*SWALLOWERS, *more_words)):
        Limit.is_plain = False
        set_limit(Limit.wanted)


def compile_file(text: str, path: str) -> CodeType:
    deepen_for(text)
    source: Any = text
    if Limit.is_plain and "except" in text:
        source = let_through(text, path)
    code: CodeType = compile(source, path, "exec", dont_inherit=True)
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


def note_passed() -> None:
    Limit.was_passed = True
    kind = "python.past-default-limit" if Limit.wanted == PLAIN_LIMIT else "python.past-own-limit"
    note(say(kind, limit=f"{Limit.wanted:,}"))
