"""Runs a program's small cases in forks of one warm interpreter, where the system has fork.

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
import signal
import sys
import threading

from spar_channel import ANSWER, LOADED, Channel

MOST_SECONDS = 0.25
MOST_OUTPUT_BYTES = 1 << 20
REMARK = re.compile(rb"\0spar!([NF])([^\0]*)\0")


def scratch_file() -> int:
    name = f".spar-fork-{os.getpid()}"
    descriptor = os.open(name, os.O_RDWR | os.O_CREAT | os.O_TRUNC)
    os.unlink(name)
    return descriptor


def serve_until_forked(memory_limit: int) -> None:
    """Returns only in a fork, whose stdin and stdout are those of its case."""
    judge = Channel()
    judge.send(LOADED)
    streams = stdin, stdout, stderr = [scratch_file() for _ in range(3)]
    gc.freeze()
    for request in judge.requests:
        for stream in streams:
            os.ftruncate(stream, 0)
            os.lseek(stream, 0, os.SEEK_SET)
        text = json.loads(request).encode()
        if os.pwrite(stdin, text, 0) != len(text):
            break
        fork = os.fork()
        if fork == 0:
            judge.close()
            for number, stream in enumerate(streams):
                os.dup2(stream, number)
            sys.stderr = sys.__stderr__
            resource.setrlimit(resource.RLIMIT_FSIZE, (MOST_OUTPUT_BYTES, MOST_OUTPUT_BYTES))
            signal.setitimer(signal.ITIMER_REAL, MOST_SECONDS)
            return
        _, status, usage = os.wait4(fork, 0)
        peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        output = os.pread(stdout, MOST_OUTPUT_BYTES, 0)
        if status or peak_bytes > memory_limit // 2 or len(output) == MOST_OUTPUT_BYTES:
            break
        for kind, remark in REMARK.findall(os.pread(stderr, MOST_OUTPUT_BYTES, 0)):
            judge.send(kind, remark.decode(errors="replace"))
        nanos = round((usage.ru_utime + usage.ru_stime) * 1e9)
        judge.send(ANSWER, output.decode(errors="replace"), nanos)
    os._exit(0)


def end_fork(status: object) -> None:
    """Does what a program can see of Python's exit. The rest would take ten times as long."""
    while threads := [one for one in threading.enumerate()[1:] if not one.daemon]:
        threads[0].join()
    atexit._run_exitfuncs()
    for printer in sys.stdout, sys.__stdout__:
        if printer and not getattr(printer, "closed", False):
            printer.flush()
    # A file that the program opened on stdout is flushed when it is dropped.
    vars(sys.modules["__main__"]).clear()
    gc.collect()
    os._exit(0 if status in (0, None) else 1)
