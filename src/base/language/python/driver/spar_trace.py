"""Tells which way a call went through the solution's file."""

from __future__ import annotations

import json
import sys
from collections import Counter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

    from spar_calls import Caller


class Tracer:
    def __init__(self, caller: Caller) -> None:
        self.caller = caller

    def answer(self, request: bytes) -> str:
        """Each step from one line to the next, with the order of how often it was taken."""
        steps: Counter[tuple[int, int]] = Counter()
        last = 0

        def note(frame: FrameType, event: str, _: Any) -> Any:
            nonlocal last
            if event == "line":
                steps[last, frame.f_lineno] += 1
                last = frame.f_lineno
            return note if frame.f_globals is self.caller.scope else None

        sys.settrace(note)
        try:
            self.caller.answer(json.loads(request))
        finally:
            sys.settrace(None)
        return json.dumps([[*step, count.bit_length()] for step, count in steps.items()])
