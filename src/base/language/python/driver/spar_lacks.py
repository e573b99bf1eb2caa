"""Knows an error that comes of this Python's version or system, and not of the file."""

from __future__ import annotations

import re
import sys

from spar_channel import Message, say

VERSION = "{}.{}".format(*sys.version_info)
# Each with the minor version that brought it.
SYNTAX = {
    r"^\s*except\s*\*\s*[\w(]": 11,
    r"[\w\])}]\[\*[\w(\[].*\]": 11,
    r"^\s*type\s+\w+(\[.*\])?\s*=\s*\S": 12,
    r"^\s*(def|class)\s+\w+\[\**[A-Z].*\]\s*[(:]": 12,
    # Between an f-string's braces: its own quotes, or a backslash in other quotes.
    r"""\bf(["'])((?!\1).)*\{[^{}"']*(?<![\w\])])\1((?!\1).)*\1[^{}]*\}.*\1""": 12,
    r"""\bf(["'])((?!\1).)*\{[^{}"']*(["'])[^{}"']*\\[^{}"']*\3[^{}]*\}.*\1""": 12,
    r"^\s*except\s+[\w.]+(\s*,\s*[\w.]*(Error|Exception|Iteration))+\s*:": 14,
    r"""[=(,]\s*t(["']).*\{.*\}.*\1""": 14,
}
NAMES = {
    11: "math.cbrt math.exp2 operator.call typing.Self typing.Never typing.LiteralString "
    "typing.assert_never enum.StrEnum datetime.UTC tomllib",
    12: "itertools.batched math.sumprod typing.override random.binomialvariate int.is_integer",
    13: "math.fma copy.replace typing.TypeIs typing.ReadOnly",
    14: "heapq.heapify_max heapq.heappush_max heapq.heappop_max heapq.heapreplace_max "
    "heapq.heappushpop_max functools.Placeholder operator.is_none operator.is_not_none",
}
STARRED = ("heapq.", "itertools.", "math.", "typing.")
ABSTRACT = "Callable Hashable Iterable Iterator Mapping MutableMapping MutableSet Sequence Set"
REMOVED = {
    "time.clock": (8, "time.perf_counter"),
    "fractions.gcd": (9, "math.gcd"),
    **{f"collections.{name}": (10, f"collections.abc.{name}") for name in ABSTRACT.split()},
    "inspect.getargspec": (11, "inspect.signature"),
    "imp": (12, "importlib"),
    **dict.fromkeys("asynchat asyncore distutils smtpd".split(), (12, None)),
    **dict.fromkeys(
        "aifc audioop cgi cgitb chunk crypt imghdr lib2to3 mailcap msilib nis nntplib ossaudiodev "
        "pipes sndhdr spwd sunau telnetlib uu xdrlib".split(),
        (13, None),
    ),
}
NOT_ON_WINDOWS = (
    r"fcntl|grp|posix|pty|pwd|resource(\..*)?|termios|tty|readline|select\.e?poll"
    r"|os\.(fork|wait[34]?|pread|pwrite|readv|writev|sysconf|uname|sched_\w+)"
    r"|mmap\.(PROT|MAP)_\w+|signal\.(SIG(ALRM|VTALRM|PROF|PIPE|KILL|XCPU)|alarm|setitimer|ITIMER_\w+)"
)


def missing_name(error: BaseException) -> str:
    """Such as `heapq.heappush_max`, or nothing."""
    if isinstance(error, ModuleNotFoundError):
        return error.name or ""
    if type(error) is ImportError and (name := re.match(r"cannot import name '(\w+)'", str(error))):
        return f"{error.name}.{name[1]}"
    if isinstance(error, AttributeError):
        owner = error.obj if isinstance(error.obj, type(sys)) else type(error.obj)
        return f"{getattr(owner, '__name__', '')}.{error.name}"
    return ""


def newer_syntax(line: str) -> Message | None:
    for pattern, minor in SYNTAX.items():
        if sys.version_info < (3, minor) and re.search(pattern, line):
            return say("python.newer-syntax", needed=f"3.{minor}", version=VERSION)
    return None


def lack_behind(error: BaseException) -> Message | None:
    name = missing_name(error)
    for minor, names in NAMES.items():
        for known in names.split() if sys.version_info < (3, minor) else ():
            # LeetCode or a star import would have supplied the bare name.
            is_bare = isinstance(error, NameError) and known.endswith(f".{error.name}")
            if known == name or (is_bare and known.startswith(STARRED)):
                return say("python.newer-name", name=known, needed=f"3.{minor}", version=VERSION)
    if sys.platform == "win32" and re.fullmatch(NOT_ON_WINDOWS, name):
        return say("python.not-on-windows", name=name)
    return None


def advise_on_removal(error: BaseException) -> Message | None:
    name = missing_name(error)
    if name not in REMOVED:
        return None
    minor, instead = REMOVED[name]
    if instead:
        return say("python.replaced", name=name, since=f"3.{minor}", instead=instead)
    return say("python.removed", name=name, since=f"3.{minor}")
