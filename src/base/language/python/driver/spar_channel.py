"""The driver's end of the protocol, which `docs/protocol.md` describes."""

import atexit
import json
import os
import sys
import time

LOADED = b"L"
NOTE = b"N"
PATH = b"F"
INTERPRETER = b"B"
PEAK = b"P"
SPENT = b"S"
ANSWER = b"A"
INVALID = b"I"
CRASH = b"R"
THREAD_CRASH = b"T"
THREAD_TOO_DEEP = b"U"
TOO_DEEP = b"D"
OUT_OF_MEMORY = b"M"
COMPILE_ERROR = b"C"
JUDGE_ERROR = b"J"

# The step of the CPU clock on Windows.
TICK_NANOS = 15_625_000


Message = dict[str, object]


def say(kind: str, **fields: object) -> Message:
    """A finding as data. The judge has the words."""
    return {"kind": kind, **fields}


def lines(*parts: Message | None) -> Message | None:
    present = [part for part in parts if part]
    return say("general.lines", parts=present) if present else None


def note(message: Message) -> None:
    report(NOTE, json.dumps(message))


class Refusal(BaseException):
    """A reply other than an answer. No `except Exception` in a solution can swallow it."""

    def __init__(self, kind: bytes, message: Message | None) -> None:
        self.kind = kind
        self.message = message

    def text(self) -> str:
        return json.dumps(self.message)


def greeting() -> bytes:
    return b"\0spar:%020d" % time.process_time_ns()


def start_clock() -> tuple[int, int]:
    return time.perf_counter_ns() if os.name == "nt" else 0, time.process_time_ns()


def nanos_since(start: tuple[int, int]) -> int:
    """CPU time. The wall clock fills in where that is too coarse, but never adds over a tick."""
    cpu = time.process_time_ns() - start[1]
    if os.name == "nt" and cpu <= TICK_NANOS:
        return min(time.perf_counter_ns() - start[0], cpu + TICK_NANOS)
    return cpu


def encode(text: str) -> bytes:
    return text.encode("utf-8", "backslashreplace")


def peak_bytes() -> int:
    """The most resident memory of this process so far, or 0 where the system does not say."""
    if sys.platform == "win32":
        import ctypes

        # A PROCESS_MEMORY_COUNTERS starts with two 32-bit fields, and then has this peak.
        counters = (ctypes.c_size_t * 10)()
        this_process, size = ctypes.c_void_p(-1), ctypes.sizeof(counters)
        ctypes.windll.kernel32.K32GetProcessMemoryInfo(this_process, counters, size)
        return int(counters[8 // ctypes.sizeof(ctypes.c_size_t)])
    if sys.platform == "darwin":
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    try:
        with open("/proc/self/status", "rb") as status:
            words = status.read().split()
        return int(words[words.index(b"VmHWM:" if b"VmHWM:" in words else b"VmRSS:") + 1]) * 1024
    except (OSError, ValueError):
        return 0


def flush(*streams: object) -> None:
    """A solution may have closed or detached any of them, or put anything in its place."""
    for stream in streams:
        try:  # noqa: SIM105
            stream.flush()  # type: ignore[attr-defined]
        except Exception:
            pass


def greet_as_program() -> None:
    # The program may close stderr, or point it elsewhere.
    Channel.stderr = os.dup(2)
    if not Channel.is_forked:
        Channel.interpreter_bytes = peak_bytes()
        report(INTERPRETER, str(Channel.interpreter_bytes))
        atexit.register(lambda: report(PEAK, str(peak_bytes())))
    if os.name == "nt":
        atexit.register(report_short_time, start_clock())
    os.write(2, greeting())


def report_short_time(start: tuple[int, int]) -> None:
    """The judge's own clock is good enough for a longer one."""
    if (nanos := nanos_since(start)) <= 2 * TICK_NANOS:
        report(SPENT, str(nanos))


def report(kind: bytes, text: str) -> None:
    """Sends a NOTE or a PATH, at any time and in any mode, or a program's crash."""
    if Channel.current:
        Channel.current.write(kind, text)
        return
    try:  # noqa: SIM105
        os.write(Channel.stderr, b"\0spar!" + kind + encode(text).replace(b"\0", b"\\0") + b"\0")
    except OSError:
        pass


class Channel:
    """Keeps stdin and stdout for the judge. The solution reads nothing and prints to stderr."""

    current: "Channel | None" = None
    # Where reports go while there is no channel.
    stderr = 2
    is_forked = False
    interpreter_bytes = 0

    def __init__(self) -> None:
        self.requests = open(os.dup(0), "rb")
        self.replies = open(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        Channel.interpreter_bytes = peak_bytes()
        self.replies.write(greeting())
        self.write(INTERPRETER, str(self.interpreter_bytes))
        Channel.current = self

    def leave_in_fork(self) -> None:
        Channel.current, Channel.is_forked = None, True
        self.requests.close()
        self.replies.close()

    def write(self, kind: bytes, text: str, nanos: int = 0) -> None:
        payload = encode(text)
        # In one piece, since another thread may have a remark to make.
        header = kind + nanos.to_bytes(8, "little") + len(payload).to_bytes(4, "little")
        self.replies.write(header + payload)
        self.replies.flush()
