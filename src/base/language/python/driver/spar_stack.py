"""Gives a file a large native stack, and lets it use all of it.

A call through `sum`, `map`, `functools.cache` or `__eq__` takes native stack in every Python.
"""

from __future__ import annotations

import _thread
import os
import sys
import threading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# Windows refuses a thread stack of 256 MB or more.
STACK_BYTES = (255 if os.name == "nt" else 512) << 20
# Linux leaves at least 128 MB free below the stack of a process that has started.
MAIN_STACK_BYTES = 120 << 20
# These versions count native calls, up to a bound of 500 to 10,000 that no setting changes.
COUNTS_NATIVE_CALLS = (3, 12) <= sys.version_info < (3, 14)
# One level of recursion counts as three or so.
MOST_NATIVE_CALLS, MOST_ON_MAIN_STACK = 1_000_000, 200_000


class Stack:
    is_main = False
    # The debugger prepares no large stack, and so keeps the limit.
    may_lift = False


def prepare(text: str) -> None:
    Stack.may_lift = COUNTS_NATIVE_CALLS
    # Python lets only the main thread set a signal's handler.
    Stack.is_main = "signal.signal(" in text or "from signal import" in text
    if Stack.is_main and sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_STACK)
        if 0 <= soft < MAIN_STACK_BYTES and not 0 <= hard < MAIN_STACK_BYTES:
            resource.setrlimit(resource.RLIMIT_STACK, (MAIN_STACK_BYTES, hard))
            if sys.version_info >= (3, 14):
                # It measures the stack only as it starts.
                os.execv(sys.executable, sys.orig_argv)


def run(work: Callable[[], Any]) -> Any:
    _thread.stack_size(STACK_BYTES)
    # A size that suits the real judge may be too small for this Python, or too large for Windows.
    vars(threading)["stack_size"] = vars(_thread)["stack_size"] = lambda size=0: STACK_BYTES
    if Stack.is_main:
        return work()
    status: list[Any] = [1]

    def keep_status() -> None:
        status[0] = work()

    # A thread that `threading` does not know would make the solution's own threads daemons.
    thread = threading.Thread(target=keep_status)
    thread.start()
    thread.join()
    return status[0]


def lift_native_limit() -> None:
    """For this thread and later ones. It takes 2 ms, so a run that needs none does without."""
    if not Stack.may_lift:
        return
    Stack.may_lift = False
    try:
        import ctypes

        thread_state = ctypes.PYFUNCTYPE(ctypes.c_void_p)(("PyThreadState_Get", ctypes.pythonapi))
    except (ImportError, AttributeError):
        return

    def lift() -> None:
        # In `cpython/pystate.h`, three ints follow each other: the Python calls that remain, their
        # limit, and the native calls that remain. Nothing is written unless all three look right.
        fields, limit = (ctypes.c_int * 20).from_address(thread_state()), sys.getrecursionlimit()
        for at in range(len(fields) - 2):
            calls_left, most_calls, native_left = fields[at : at + 3]
            if most_calls == limit and 0 < limit - calls_left < 200 and 0 < native_left <= 10_000:
                fields[at + 2] = MOST_ON_MAIN_STACK if Stack.is_main else MOST_NATIVE_CALLS
                return

    def on_thread_start(*_: object) -> None:
        sys.setprofile(None)
        lift()

    threading.setprofile(on_thread_start)
    if sys.platform == "linux" or threading.current_thread() is not threading.main_thread():
        lift()
