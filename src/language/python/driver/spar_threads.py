"""What becomes of an exception in one of the solution's own threads.

Python carries on after it, and a real judge looks only at the answer. So it is a note, and it is
the crash only where no answer came.
"""

from __future__ import annotations

import atexit
import os
import sys
import threading

from spar_channel import NOTE, TOO_DEEP, Refusal, report
from spar_errors import describe, explain, own_frames

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# With these a program can print without passing through `sys.stdout`.
BYPASSES = ("os.write", "from os ", "fileno", "open(1", "/dev/stdout", "process", "system(")


class Threads:
    def __init__(self, spec: dict[str, Any]) -> None:
        self.spec = spec
        # The first of a case. What follows it is usually its echo.
        self.crash: Refusal | None = None
        self.note = ""
        threading.excepthook = self.record

    def record(self, death: threading.ExceptHookArgs) -> None:
        if death.exc_value is None or isinstance(death.exc_value, SystemExit):
            return
        crash = explain(death.exc_value, self.spec)
        if self.crash is None or crash.kind == TOO_DEEP:
            self.crash = crash
            # Without the error's text, which may differ in each case.
            place = describe(own_frames(death.exc_value, self.spec)[0], self.spec)[:1]
            summary = " ".join([f"a thread crashed with {death.exc_type.__name__}", *place])
            self.note = f"{summary}; the rest went on without it"

    def settle(self, has_answer: bool) -> Refusal | None:
        """Ends a case, and gives the crash that counts."""
        crash, self.crash = self.crash, None
        if crash and has_answer and crash.kind != TOO_DEEP:
            report(NOTE, self.note)
            return None
        return crash

    def settle_at_exit(self) -> None:
        """For a program, whose threads outlive its last line, and whose answer is any output."""
        stdout: Any = sys.stdout
        raw = stdout.buffer.raw

        def first_write(data: bytes) -> Any:
            del raw.write
            return raw.write(data)

        def end() -> None:
            if self.crash is None:
                return
            for printer in sys.stdout, stdout:
                try:
                    printer.flush()
                except (AttributeError, OSError, ValueError):
                    continue
            may_bypass = any(word in self.spec["text"] for word in BYPASSES)
            if crash := self.settle(has_answer=raw.write is not first_write or may_bypass):
                report(crash.kind, crash.message)
                os._exit(1)

        raw.write = first_write
        atexit.register(end)
