"""The driver's end of the protocol, which `run/protocol.rs` describes."""

import os
import sys
import time

LOADED = b"L"
NOTE = b"N"
PATH = b"F"
ANSWER = b"A"
INVALID = b"I"
CRASH = b"R"
TOO_DEEP = b"D"
OUT_OF_MEMORY = b"M"
COMPILE_ERROR = b"C"
JUDGE_ERROR = b"J"


class Refusal(BaseException):
    """A reply other than an answer. No `except Exception` in a solution can swallow it."""

    def __init__(self, kind: bytes, message: str) -> None:
        self.kind = kind
        self.message = message


def greeting() -> bytes:
    return b"\0spar:%020d" % time.process_time_ns()


def encode(text: str) -> bytes:
    return text.encode("utf-8", "backslashreplace")


def report(kind: bytes, text: str) -> None:
    """Sends a NOTE or a PATH, at any time and in any mode, or a program's crash."""
    if Channel.current:
        Channel.current.write(kind, text)
        return
    try:  # noqa: SIM105
        os.write(2, b"\0spar!" + kind + encode(text).replace(b"\0", b"\\0") + b"\0")
    except OSError:
        pass


class Channel:
    """Keeps stdin and stdout for the judge. The solution reads nothing and prints to stderr."""

    current: "Channel | None" = None

    def __init__(self) -> None:
        self.requests = open(os.dup(0), "rb")
        self.replies = open(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        # One buffer keeps the two streams in order, and makes both cheap.
        self.prints = sys.stderr = sys.stdout
        self.replies.write(greeting())
        self.replies.flush()
        Channel.current = self

    def close(self) -> None:
        Channel.current = None
        self.requests.close()
        self.replies.close()

    def send(self, kind: bytes, text: str = "", nanos: int = 0) -> None:
        if not self.prints.closed:
            self.prints.flush()
        self.write(kind, text, nanos)

    def write(self, kind: bytes, text: str, nanos: int = 0) -> None:
        payload = encode(text)
        # In one piece, since another thread may have a remark to make.
        header = kind + nanos.to_bytes(8, "little") + len(payload).to_bytes(4, "little")
        self.replies.write(header + payload)
        self.replies.flush()
