"""Measures a call for `spar bench`. Only a measuring run imports this.

The reply is `[nanoseconds, 0]` or `[peak bytes, bytes of the answer]`.
"""

from __future__ import annotations

import gc
import json
import os
import sys
import tracemalloc
from collections.abc import Callable
from functools import partial
from time import perf_counter_ns, process_time_ns
from typing import Any

from spar_calls import Caller, ClassCaller, fold
from spar_channel import INVALID, Refusal, flush, say
from spar_depth import compile_file
from spar_values import build_arguments, listed

MILLISECOND = 1_000_000
FOR_SPACE = os.environ.get("SPAR_GAUGE") == "space"

Work = Callable[[], Any]


class Meter:
    def __init__(self, caller: Caller) -> None:
        self.caller = caller
        self.code = compile_file(caller.spec)
        self.reloads = True
        gc.freeze()

    def answer(self, request: bytes) -> str:
        started = process_time_ns()
        reading = self.space(request) if FOR_SPACE else [self.time(request), 0]
        self.caller.nanos = process_time_ns() - started
        return json.dumps(reading)

    def reload(self) -> None:
        """Forgets what a global memo has learnt, unless the file is slow to load."""
        if self.reloads:
            self.reloads = timed(lambda: exec(self.code, self.caller.scope))[0] < 10 * MILLISECOND
            self.caller.entry = self.caller.find_entry()

    def prepare(self, request: bytes) -> Work:
        caller, values = self.caller, json.loads(request)
        if not isinstance(caller, ClassCaller):
            call = partial(caller.entry(), *build_arguments(values, caller.function, caller.scope))
            return (lambda: listed(call(), 1)) if caller.function["depth"] else call
        names, argument_lists = values
        first = build_arguments(argument_lists[0], caller.function, caller.scope)
        methods = (caller.methods[fold(name)] for name in names[1:])
        calls = [
            (attribute, build_arguments(arguments, method, caller.scope))
            for (attribute, method), arguments in zip(methods, argument_lists[1:], strict=True)
        ]

        def work() -> None:
            instance = caller.entry()(*first)
            for attribute, arguments in calls:
                getattr(instance, attribute)(*arguments)

        return work

    def time(self, request: bytes) -> int:
        """Noise only ever adds time, so the quickest of several calls is the truest."""
        began, times = perf_counter_ns(), []
        while True:
            self.reload()
            nanos, result = timed(self.prepare(request))
            times.append(nanos)
            if len(times) == 1 and is_oversized(result):
                # Long integers cost more than the one step that a claim counts for each.
                raise Refusal(INVALID, say("language.answer-too-wide"))
            del result
            spent = perf_counter_ns() - began
            if spent > (20 if len(times) < 3 else 2) * MILLISECOND or len(times) == 25:
                return min(times)

    def space(self, request: bytes) -> list[int]:
        self.reload()
        # The input is traced too, so that replacing one of its numbers adds nothing.
        tracemalloc.start()
        try:
            return traced(self.prepare(request))
        finally:
            tracemalloc.stop()


def timed(work: Work) -> tuple[int, Any]:
    gc.disable()
    try:
        cpu = process_time_ns()
        started = perf_counter_ns()
        result = work()
        wall = perf_counter_ns() - started
        # Windows counts CPU time in ticks of 16 ms, which only a long call can use.
        is_fine = os.name != "nt" or wall > 200 * MILLISECOND
        return (min(wall, process_time_ns() - cpu) if is_fine else wall), result
    finally:
        gc.enable()


def traced(work: Work) -> list[int]:
    """The peak that the work adds, and how much of that its result and arguments keep."""
    gc.collect()
    before = tracemalloc.get_traced_memory()[0]
    tracemalloc.reset_peak()
    # A profiled call gets a frame object on the heap, so recursion shows. `slice` is a quick no-op.
    sys.setprofile(slice)
    try:
        result = work()
    finally:
        sys.setprofile(None)
    peak = tracemalloc.get_traced_memory()[1]
    gc.collect()
    kept = tracemalloc.get_traced_memory()[0]
    del result
    return [max(peak - before, 0), max(kept - before, 0)]


def is_oversized(value: Any) -> bool:
    if isinstance(value, list):
        return any(map(is_oversized, value[-3:] + value[len(value) // 2 :][:1]))
    return isinstance(value, int) and value.bit_length() > 64


def measure_program(run: Work) -> Any:
    """A program runs once, and its reading follows whatever it wrote to stderr."""
    status = []
    # The first `compile` builds 200 KB of types, which would hide a small program's growth.
    compile("", "", "exec")
    if FOR_SPACE:
        tracemalloc.start()
        amount = traced(lambda: status.append(run()))[0]
    else:
        amount = timed(lambda: status.append(run()))[0]
    if not status[0]:
        flush(sys.stderr)
        os.write(2, b"\0spar=[%d,0]" % amount)
    return status[0]
