"""Runs a program's small cases in forks of one warm interpreter, if it is not a plain one.

It answers only for a run that is plainly clean. On anything else it ends, and the judge runs that
case in a process of its own, so no verdict rests on this shortcut.
"""

from __future__ import annotations

import atexit
import gc
import json
import os
import re
import resource
import sys
import threading

from spar_channel import ANSWER, LOADED, PEAK, Channel, flush
from spar_repeats import MOST_OUTPUT_BYTES, limit_output, refill, scratch_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Importing these does nothing that a program could tell from its own import of them.
INERT = "array bisect copy dataclasses decimal fractions heapq math string typing".split()
THREAD_CRASH = re.compile(rb"\0spar![TU]")
REMARK = re.compile(rb"\0spar!([NF])([^\0]*)\0")


def warm_up(spec: dict[str, Any]) -> None:
    """Does once what each fork would do alike."""
    for name in set(spec["code"].co_names).intersection(INERT):
        __import__(name)


def await_fork(fork: int) -> tuple[int, int, int]:
    """Its status, its CPU nanoseconds and its peak of resident bytes."""
    _, status, usage = os.wait4(fork, 0)
    nanos = round((usage.ru_utime + usage.ru_stime) * 1e9)
    return status, nanos, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def clear(folder: str) -> None:
    if os.listdir(folder):
        import shutil

        shutil.rmtree(folder)
        os.mkdir(folder)
        os.chdir(folder)


def serve_until_forked(memory_limit: int) -> None:
    """Returns only in a fork, whose stdin and stdout are those of its case."""
    judge = Channel()
    judge.write(LOADED, "")
    streams = _, stdout, stderr = [scratch_file() for _ in range(3)]
    gc.freeze()
    folder, idle_bytes = os.getcwd(), await_fork(os.fork() or os._exit(0))[2]
    for request in judge.requests:
        clear(folder)
        if not all(map(refill, streams, (json.loads(request).encode(), b"", b""))):
            break
        fork = os.fork()
        if fork == 0:
            judge.leave_in_fork()
            for number, stream in enumerate(streams):
                os.dup2(stream, number)
            limit_output()
            return
        status, nanos, peak_bytes = await_fork(fork)
        own_bytes = peak_bytes - idle_bytes
        output = os.pread(stdout, MOST_OUTPUT_BYTES, 0)
        reports = os.pread(stderr, MOST_OUTPUT_BYTES, 0)
        is_large = own_bytes > memory_limit * 3 // 4 or len(output) == MOST_OUTPUT_BYTES
        if status or is_large or THREAD_CRASH.search(reports):
            break
        for kind, remark in REMARK.findall(reports):
            judge.write(kind, remark.decode(errors="replace"))
        judge.write(PEAK, str(judge.interpreter_bytes + own_bytes))
        judge.write(ANSWER, output.decode(errors="replace"), nanos)
    os._exit(0)


def end_fork(status: object) -> None:
    """Does what a program can see of Python's exit. The rest would take ten times as long."""
    while threads := [one for one in threading.enumerate()[1:] if not one.daemon]:
        threads[0].join()
    atexit._run_exitfuncs()
    if sys.stdout and not getattr(sys.stdout, "closed", False):
        sys.stdout.flush()
    flush(sys.__stdout__)
    # A file that the program opened on stdout is flushed when it is dropped.
    vars(sys.modules["__main__"]).clear()
    gc.collect()
    os._exit(0 if status in (0, None) and not has_had_children() else 1)


def has_had_children() -> bool:
    """Their time and memory would be missing from the fork's."""
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss > 0
    return True
