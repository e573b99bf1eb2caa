"""Turns an exception into a reply that shows only the learner's own lines."""

from __future__ import annotations

import os
import sys
import threading

import spar_channel as channel
import spar_depth
import spar_files
from spar_channel import Message, Refusal, lines, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from types import CodeType
    from typing import Any

# What the real judges have installed. Any other missing module is the solution's mistake.
PACKAGES = ("sortedcontainers", "numpy", "scipy", "pandas")
SHOWN_FRAMES = 6
READ_FRAMES = 1000
# Native calls that run out at such a depth met Python's own bound, not the end of a large stack.
CUT_SHORT = range(100, 20_000)


def explain(error: BaseException, spec: dict[str, Any]) -> Refusal:
    if isinstance(error, Refusal):
        return error
    # A file that raises nothing need not wait for these.
    import spar_lacks
    from spar_advice import advise

    package = (error.name or "").partition(".")[0] if isinstance(error, ModuleNotFoundError) else ""
    if package in PACKAGES:
        python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
        return Refusal(
            channel.JUDGE_ERROR, say("python.no-package", package=package, python=python)
        )
    frames, depth = own_frames(error, spec)
    kind, advice = channel.CRASH, None
    summary = say("language.exception", name=type(error).__name__, text=text_of(error) or None)
    if isinstance(error, MemoryError):
        kind = channel.OUT_OF_MEMORY
    elif isinstance(error, SystemExit):
        summary = say("run.called-exit", code=repr(error.code))
    elif isinstance(error, RecursionError):
        summary = say("python.recursion", depth=depth)
        spar_depth.Limit.was_exhausted = True
        if not spar_depth.is_native(depth):
            if spar_depth.Limit.is_plain:
                spar_depth.note_passed()
                kind = channel.TOO_DEEP
        elif not spec["is_lenient"]:
            kind = channel.TOO_DEEP
        elif depth in CUT_SHORT:
            kind = channel.JUDGE_ERROR
            summary = say("python.native-limit", version=spar_lacks.VERSION, depth=depth)
    elif advice := spar_lacks.lack_behind(error):
        kind = channel.JUDGE_ERROR
    else:
        advice = spar_lacks.advise_on_removal(error) or advise(error, spec)
        if spec["adapter"] and not frames:
            advice = spec["adapter"]["mismatch"]
        elif not advice and isinstance(error, TypeError) and not frames:
            advice = say("language.judge-calls", usage=spec["usage"])
    return Refusal(kind, lines(summary, advice, *describe(frames, spec)))


def explain_syntax(error: SyntaxError, spec: dict[str, Any]) -> Refusal:
    import spar_lacks
    import spar_python2

    code = marker = None
    if error.text:
        whole = error.text.rstrip().expandtabs(1)
        code = whole.lstrip()
        marker = " " * (max((error.offset or 1) - (len(whole) - len(code)), 1) - 1) + "^"
    place = say(
        "language.syntax-error",
        file=spec["id"],
        line=error.lineno or 1,
        name=type(error).__name__,
        text=error.msg,
        code=code,
        marker=marker,
    )
    # For an error in an f-string, `error.text` is only what stands between the braces.
    line = "".join(spec["text"].split("\n")[(error.lineno or 1) - 1 :][:1])
    if lack := spar_lacks.newer_syntax(line):
        return Refusal(channel.JUDGE_ERROR, lines(place, lack))
    return Refusal(channel.COMPILE_ERROR, lines(place, spar_python2.advise(error)))


def report_thread_crashes(spec: dict[str, Any]) -> None:
    """Python carries on after one, and a real judge looks only at the answer."""

    def hook(death: threading.ExceptHookArgs) -> None:
        if death.exc_value is not None and not isinstance(death.exc_value, SystemExit):
            crash = explain(death.exc_value, spec)
            is_too_deep = crash.kind == channel.TOO_DEEP
            channel.report(
                channel.THREAD_TOO_DEEP if is_too_deep else channel.THREAD_CRASH, crash.text()
            )

    threading.excepthook = hook


def text_of(error: BaseException) -> str:
    try:
        return str(error)[:2000]
    except Exception:
        return ""


def own_frames(
    error: BaseException, spec: dict[str, Any]
) -> tuple[list[tuple[str, int, str]], int]:
    """The distinct places in the learner's files, innermost first, and the depth of the stack."""
    traces, trace = [], error.__traceback__
    while trace:
        traces.append(trace)
        trace = trace.tb_next
    # The middle of a deep recursion holds no new place, and would be slow to read.
    ends = traces[:READ_FRAMES] + traces[READ_FRAMES:][-READ_FRAMES:]
    calls = ((trace.tb_frame.f_code, trace.tb_lineno) for trace in reversed(ends))
    return own_places(calls, spec), len(traces)


def own_places(
    calls: Iterable[tuple[CodeType, int]], spec: dict[str, Any]
) -> list[tuple[str, int, str]]:
    places = dict.fromkeys((code.co_filename, line, code.co_name) for code, line in calls)
    own = [place for place in places if place[0] == spec["id"] or spar_files.is_own(place[0])]
    if spec["adapter"]:
        own = [it for it in own if os.path.basename(it[0]) not in spec["adapter"]["helpers"]]
    return own[:SHOWN_FRAMES]


def describe(frames: list[tuple[str, int, str]], spec: dict[str, Any]) -> list[Message]:
    import linecache

    places = []
    for index, (path, line, function) in enumerate(frames):
        name = os.path.basename(path)
        if path == spec["id"] or path.startswith(spec["sources"]):
            shown, path = f"{spec['folder']}/{name}", os.path.join(spec["sources"], name)
        else:
            shown = os.path.normpath(path).removeprefix(spec["root"] + os.sep).replace(os.sep, "/")
        code = linecache.getline(path, line or 0).strip()[:200]
        kind = "language.called-from" if index else "language.at"
        places.append(say(kind, file=shown, line=line, function=function, code=code))
    return places
