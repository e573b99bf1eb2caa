"""Names the usual cause of an exception that beginners meet, where the code shows it."""

from __future__ import annotations

import os
import sys

import spar_python2

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def advise(error: BaseException, spec: dict[str, Any]) -> str | None:
    module = sys.modules.get("__main__" if spec["shape"] == "program" else "solution")
    own = [value for value in vars(module or sys).values() if isinstance(value, type)]
    classes = [one for one in own if one.__module__ in ("solution", "__main__")]
    members = {name: member for one in classes for name, member in vars(one).items()}
    if isinstance(error, NameError) and error.name in members:
        return f"`{error.name}` belongs to the class; write `self.{error.name}`"
    if advice := spar_python2.advise(error):
        return advice
    if isinstance(error, FileNotFoundError) and isinstance(error.filename, str):
        return about_file(error.filename, spec)
    if isinstance(error, ImportError) and (
        isinstance(error, ModuleNotFoundError) or not error.name
    ):
        return (
            f"`import name` finds installed packages, and `name.py` or `name/` in {spec['folder']}"
            "; a name that starts with `_` is not judged as a solution. For another folder, first "
            'call `sys.path.append(os.path.join(os.path.dirname(__file__), ".."))`'
        )
    if isinstance(error, EOFError) and spec["shape"] != "program":
        return "this problem passes its input as arguments, so there is nothing to read from stdin"
    if isinstance(error, (AttributeError, TypeError)):
        for name in ("_init_", "__int__", "__init", "init"):
            if any(name in vars(one) and "__init__" not in vars(one) for one in classes):
                return f"`{name}` is never called; the constructor is spelt `__init__`"
    if isinstance(error, TypeError) and "positional argument" in str(error):
        name = str(error).partition("(")[0].rpartition(".")[2]
        code = getattr(members.get(name), "__code__", None)
        if code and code.co_varnames[:1] != ("self",):
            return f"add `self` as the first parameter of `{name}`, on line {code.co_firstlineno}"
    return None


def about_file(path: str, spec: dict[str, Any]) -> str:
    name = os.path.basename(path)
    if not spec["is_apart"] and os.path.exists(os.path.join(spec["home"], path)):
        return (
            "each case starts in an empty folder; for the file beside this one, write "
            f"`os.path.join(os.path.dirname(__file__), {path!r})`"
        )
    if spec["shape"] == "program":
        return (
            f"the input comes on stdin, as on the real judge; do not open `{name}`, and read "
            "stdin with `input()` or `sys.stdin`"
        )
    return f"each case starts in an empty folder, and `{name}` was not found in {spec['folder']}"
