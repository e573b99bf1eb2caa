"""Tells a recursion that fills the memory from any other use of it. Only a lenient run loads this.

A call takes from 150 bytes to 6 KB, by its kind and the version, so no limit on depth can stop
every endless recursion short of the memory limit and let every right one pass. So the judge is told
to overlook some of a large case's memory, and a thread here looks at the stack as the limit passes.
"""

from __future__ import annotations

import _thread
import os
import sys
import time

import spar_channel as channel
from spar_channel import Refusal, lines, say
from spar_depth import Limit
from spar_errors import describe, own_places

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from types import FrameType
    from typing import Any

PAUSE_SECONDS = 0.004
# Room for what a recursion adds between two looks, and for its traceback.
OVERLOOKED_BYTES = 512 << 20
LARGEST_CALL_BYTES = 8 << 10
# The calls nearest the top come and go, even in an endless recursion.
PASSING_CALLS = 30
# A call takes five times the memory in Python 3.10. Past this depth, up to so much is not counted.
COSTLY_DEPTH, MOST_FORGIVEN_BYTES = 10_000, 200 << 20


def calls_from(frame: FrameType | None, most: int = sys.maxsize) -> Iterator[FrameType]:
    while frame and most:
        yield frame
        frame, most = frame.f_back, most - 1


def is_handling_recursion_error() -> bool:
    handled: Any = sys._current_exceptions().values()
    return any(isinstance(it[1] if type(it) is tuple else it, RecursionError) for it in handled)


class Lookout:
    def __init__(self, spec: dict[str, Any]) -> None:
        self.spec = spec
        self.limit: int = spec["memory_bytes"]
        self.process = os.getpid()
        self.lock = _thread.allocate_lock()
        self.is_in_case, self.is_costly, self.is_spent = True, False, False
        self.overlooked = 0
        # A call that each thread was in while memory was to spare, and the bytes held then.
        self.marks: set[int] = set()
        self.marked_bytes = 0
        _thread.start_new_thread(self.watch, ())

    def begin_case(self) -> None:
        Limit.was_exhausted, self.marks = False, set()
        # Once the peak is past the limit, it says nothing of a later case.
        self.is_in_case = not self.is_spent

    def end_case(self) -> None:
        """Lets the judge count the memory again, unless the case ended in a RecursionError."""
        # In a solution's fork, the lock may be held by a thread that is not there.
        if os.getpid() == self.process:
            with self.lock:
                self.is_in_case = False
                if self.overlooked:
                    held = self.held()
                    if self.is_spent or not Limit.was_exhausted:
                        self.overlook(self.forgiven(held))
                    self.is_spent = held - self.forgiven(held) > self.limit

    def held(self) -> int:
        return channel.peak_bytes() - channel.Channel.interpreter_bytes

    def forgiven(self, held: int) -> int:
        return min(held * 4 // 5, MOST_FORGIVEN_BYTES) if self.is_costly else 0

    def overlook(self, amount: int) -> None:
        if amount != self.overlooked:
            self.overlooked = amount
            channel.report(channel.INTERPRETER, str(channel.Channel.interpreter_bytes + amount))

    def watch(self) -> None:
        while True:
            time.sleep(PAUSE_SECONDS)
            with self.lock:
                if self.is_in_case and (held := self.held()) > self.limit // 8:
                    self.look(held)

    def look(self, held: int) -> None:
        self.overlook(OVERLOOKED_BYTES)
        tops = [top for id_, top in sys._current_frames().items() if id_ != _thread.get_ident()]
        if sys.version_info < (3, 11) and held > self.limit // 2 and not self.is_costly:
            self.is_costly = any(
                len([*calls_from(it, COSTLY_DEPTH)]) == COSTLY_DEPTH for it in tops
            )
        counted = held - self.forgiven(held)
        if counted < self.limit * 3 // 4:
            # To hold a frame would keep its variables alive.
            self.marks = {id([*calls_from(top, PASSING_CALLS)][-1]) for top in tops}
            self.marked_bytes = held
        elif counted > self.limit:
            for top in tops:
                if self.calls_since_mark(top) * LARGEST_CALL_BYTES > held - self.marked_bytes:
                    self.stop(top)
            if not (Limit.was_exhausted or is_handling_recursion_error()):
                self.is_in_case, self.is_spent = False, True
                self.overlook(0)

    def calls_since_mark(self, top: FrameType) -> int:
        """0 where the marked call has returned."""
        count = 0
        for count, frame in enumerate(calls_from(top)):
            if id(frame) in self.marks:
                return count
        return 0 if self.marks else count

    def stop(self, top: FrameType) -> None:
        calls = ((frame.f_code, frame.f_lineno) for frame in calls_from(top, PASSING_CALLS))
        summary = say("python.recursion-fills-memory", megabytes=self.limit >> 20)
        places = describe(own_places(calls, self.spec), self.spec)
        channel.flush(sys.stdout, sys.stderr)
        channel.report(channel.CRASH, Refusal(channel.CRASH, lines(summary, *places)).text())
        os._exit(1)
