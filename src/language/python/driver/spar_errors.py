"""Turns an exception into a reply that shows only the learner's own lines."""

from __future__ import annotations

import os
import sys

import spar_channel as channel
import spar_depth
import spar_files
import spar_python2
from spar_advice import advise
from spar_channel import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# What the real judges have installed. Any other missing module is the solution's mistake.
PACKAGES = ("sortedcontainers", "numpy", "scipy", "pandas")
SHOWN_FRAMES = 6


def explain(error: BaseException, spec: dict[str, Any]) -> Refusal:
    if isinstance(error, Refusal):
        return error
    package = (error.name or "").partition(".")[0] if isinstance(error, ModuleNotFoundError) else ""
    if package in PACKAGES:
        python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
        install = f"install it with: {python} -m pip install {package}"
        return Refusal(
            channel.JUDGE_ERROR, f"this file uses {package}, which is not installed; {install}"
        )
    frames, depth = own_frames(error, spec)
    kind, summary = channel.CRASH, f"{type(error).__name__}: {text_of(error)}".rstrip(": ")
    if isinstance(error, MemoryError):
        kind = channel.OUT_OF_MEMORY
    elif isinstance(error, SystemExit):
        summary = f"the solution called exit({error.code!r}) before it returned an answer"
    elif isinstance(error, RecursionError):
        summary = f"RecursionError: the recursion went {depth} calls deep; is a base case missing?"
        if spar_depth.Limit.is_plain:
            spar_depth.note_passed()
        if spar_depth.Limit.is_plain or depth < sys.getrecursionlimit() // 4:
            kind = channel.TOO_DEEP
    elif advice := advise(error, spec):
        summary += f"\n{advice}"
    elif isinstance(error, TypeError) and not frames:
        summary += f"\nthe judge calls {spec['usage']}"
    return Refusal(kind, "\n".join([summary, *describe(frames, spec)]))


def explain_syntax(error: SyntaxError, spec: dict[str, Any]) -> Refusal:
    lines = [f"{spec['id']}:{error.lineno or 1}: {type(error).__name__}: {error.msg}"]
    if error.text:
        code = error.text.rstrip().expandtabs(1)
        indent = len(code) - len(code.lstrip())
        lines += [f"    {code.lstrip()}", " " * (3 + max((error.offset or 1) - indent, 1)) + "^"]
    if advice := spar_python2.advise(error):
        lines.append(advice)
    return Refusal(channel.COMPILE_ERROR, "\n".join(lines))


def text_of(error: BaseException) -> str:
    try:
        return str(error)[:2000]
    except Exception:
        return ""


def own_frames(
    error: BaseException, spec: dict[str, Any]
) -> tuple[list[tuple[str, int, str]], int]:
    """The distinct places in the learner's files, innermost first, and the depth of the stack."""
    frames: list[tuple[Any, int]] = []
    trace = error.__traceback__
    while trace:
        frames.append((trace.tb_frame.f_code, trace.tb_lineno))
        trace = trace.tb_next
    places = dict.fromkeys(
        (code.co_filename, line, code.co_name) for code, line in reversed(frames)
    )
    own = [place for place in places if place[0] == spec["id"] or spar_files.is_own(place[0])]
    return own[:SHOWN_FRAMES], len(frames)


def describe(frames: list[tuple[str, int, str]], spec: dict[str, Any]) -> list[str]:
    import linecache

    lines = []
    for index, (path, line, function) in enumerate(frames):
        name = os.path.basename(path)
        if path == spec["id"] or path.startswith(spec["sources"]):
            shown, path = f"{spec['folder']}/{name}", os.path.join(spec["sources"], name)
        else:
            shown = os.path.normpath(path).removeprefix(spec["root"] + os.sep).replace(os.sep, "/")
        lines.append(f"{'called from' if index else 'at'} {shown}:{line}, in {function}")
        lines.append(f"    {linecache.getline(path, line or 0).strip()[:200]}")
    return lines
