"""The standard streams of a function's file: it reads nothing, and may do anything to the rest."""

from __future__ import annotations

import io
import json
import os
import sys

import spar_channel as channel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MOST_READS = 1000


class Prints(io.BufferedWriter):
    """One buffer keeps stdout and stderr in order, and neither can take it from the other."""

    def close(self) -> None:
        self.flush()

    def detach(self) -> Any:
        return self


class NoInput(io.FileIO):
    """Notices a file that reads stdin, and ends one that keeps waiting for input."""

    judge: FunctionChannel
    reads = 0

    def readinto(self, buffer: Any) -> int:
        return len(self.readall())

    def readall(self) -> bytes:
        self.reads += 1
        if self.reads == 1:
            channel.note(channel.say("driver.reads-stdin"))
        elif self.reads > MOST_READS:
            # The loop may be catching every exception.
            self.judge.send(channel.CRASH, json.dumps(channel.say("driver.waits-for-stdin")))
            os._exit(0)
        return b""


def text_over(buffer: Any) -> io.TextIOWrapper:
    return io.TextIOWrapper(buffer, "utf-8", "backslashreplace", "\n", write_through=True)


class FunctionChannel(channel.Channel):
    def __init__(self) -> None:
        self.prints = Prints(io.FileIO(2, "w", closefd=False))
        self.input = NoInput(0, closefd=False)
        self.input.judge = self
        super().__init__()
        self.process = os.getpid()
        streams = vars(sys)
        streams["stdin"] = streams["__stdin__"] = text_over(io.BufferedReader(self.input))
        streams["stdout"] = streams["__stdout__"] = text_over(self.prints)
        streams["stderr"] = streams["__stderr__"] = text_over(self.prints)

    def send(self, kind: bytes, text: str = "", nanos: int = 0) -> None:
        channel.flush(sys.stdout, sys.stderr, self.prints)
        if os.getpid() != self.process:
            # A fork of the solution's has returned too, and would answer every case again.
            os._exit(0)
        self.input.reads = 0
        self.write(kind, text, nanos)


def notice_opening(file: object) -> None:
    """A function can reach stdin without `sys.stdin`."""
    if file in (0, "/dev/stdin") and isinstance(channel.Channel.current, FunctionChannel):
        channel.Channel.current.input.readall()
