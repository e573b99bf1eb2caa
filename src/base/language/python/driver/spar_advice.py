"""Names the usual cause of an exception that beginners meet, where the code shows it."""

from __future__ import annotations

import os
import sys

import spar_files
import spar_python2
from spar_channel import Message, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def advise(error: BaseException, spec: dict[str, Any]) -> Message | None:
    module = sys.modules.get("__main__" if spec["shape"] == "program" else "solution")
    own = [value for value in vars(module or sys).values() if isinstance(value, type)]
    classes = [one for one in own if one.__module__ in ("solution", "__main__")]
    members = {name: member for one in classes for name, member in vars(one).items()}
    if isinstance(error, NameError) and error.name in members:
        return say("python.needs-self-dot", name=error.name)
    if advice := spar_python2.advise(error):
        return advice
    if isinstance(error, spar_files.Forbidden):
        return say("python.may-not-write", path=str(error))
    if isinstance(error, FileNotFoundError) and isinstance(error.filename, str):
        return about_file(error.filename, spec)
    if isinstance(error, ImportError) and (
        isinstance(error, ModuleNotFoundError) or not error.name
    ):
        return say("python.where-imports-look", folder=spec["folder"])
    if isinstance(error, EOFError) and spec["shape"] != "program":
        return say("python.no-stdin")
    if isinstance(error, (AttributeError, TypeError)):
        for name in ("_init_", "__int__", "__init", "init"):
            if any(name in vars(one) and "__init__" not in vars(one) for one in classes):
                return say("python.misspelt-init", name=name)
    if isinstance(error, TypeError) and "positional argument" in str(error):
        name = str(error).partition("(")[0].rpartition(".")[2]
        code = getattr(members.get(name), "__code__", None)
        if code and code.co_varnames[:1] != ("self",):
            return say("python.lacks-self", name=name, line=code.co_firstlineno)
    return None


def about_file(path: str, spec: dict[str, Any]) -> Message:
    name = os.path.basename(path)
    if not spec["is_apart"] and os.path.exists(os.path.join(spec["home"], path)):
        return say("python.file-is-beside", path=repr(path))
    if spec["shape"] == "program":
        return say("python.opens-input", name=name)
    return say("python.file-not-found", name=name, folder=spec["folder"])
