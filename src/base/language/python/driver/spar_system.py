"""Makes what a file does on the real judges, which run Linux, work on this system too."""

from __future__ import annotations

import builtins
import io
import os
import sys
import time
from types import SimpleNamespace

from spar_channel import peak_bytes
from spar_streams import notice_opening

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

STREAMS = {
    path: number
    for number, name in enumerate(("stdin", "stdout", "stderr"))
    for path in (f"/dev/{name}", f"/dev/fd/{number}", f"/proc/self/fd/{number}")
}
LIMITS = "CPU FSIZE DATA STACK CORE RSS NPROC NOFILE MEMLOCK AS".split()


def prepare(text: str) -> None:
    if "resource" in text:
        stand_in_for_limits()
    if os.name == "nt":
        for stream in sys.stdout, sys.stderr:
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(newline="\n")
        stand_in_for_open()
    elif "multiprocessing" in text or "ProcessPool" in text:
        import multiprocessing

        # On macOS and from Python 3.14 on, a worker would start afresh, and not find the file.
        vars(multiprocessing.context._default_context)["_default_context"] = (
            multiprocessing.get_context("fork")
        )


def stand_in_for_limits() -> None:
    """spar holds the limits. macOS refuses to change the stack's, and Windows has none."""
    if os.name == "nt":
        module = sys.modules["resource"] = type(sys)("resource")
        vars(module).update(
            {f"RLIMIT_{name}": number for number, name in enumerate(LIMITS)},
            RLIM_INFINITY=-1,
            RUSAGE_SELF=0,
            error=OSError,
            getrlimit=lambda _: (-1, -1),
            getrusage=lambda _: SimpleNamespace(
                ru_utime=time.process_time(), ru_stime=0.0, ru_maxrss=peak_bytes() >> 10
            ),
        )
    vars(__import__("resource"))["setrlimit"] = lambda _kind, _limits: None


def stand_in_for_open() -> None:
    """The standard streams get their paths, and a line that is written ends with a line feed."""
    plain_open = builtins.open

    def open_as_on_linux(file: Any, mode: str = "r", *rest: Any, **options: Any) -> Any:
        if isinstance(file, (str, os.PathLike)):
            path = os.fsdecode(file).replace("\\", "/")
            if path in STREAMS:
                notice_opening(STREAMS[path])
                file = os.dup(STREAMS[path])
        if not {"b", "r"} & set(mode) and len(rest) < 4 and options.get("newline") is None:
            options["newline"] = "\n"
        return plain_open(file, mode, *rest, **options)

    # Like the real one, it must not become a method where a class keeps it.
    vars(builtins)["open"] = vars(io)["open"] = staticmethod(open_as_on_linux)
