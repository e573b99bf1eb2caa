"""Lets a file find what lies beside it, and tells the judge all that it loads or looks for."""

from __future__ import annotations

import os
import sys

import spar_depth
from spar_channel import PATH, report
from spar_streams import notice_opening

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

# The standard library and the driver, which the toolchain's identity and spar's own cover.
FIXED = tuple(os.path.abspath(os.path.dirname(path)) + os.sep for path in (os.__file__, __file__))
DEVICES = ("/dev/", "/proc/", "/sys/")
# Signs of a program that takes its input from a file when it is run at home.
LOCAL_INPUT = ("stdin=", "input.txt", "in.txt", ".in'", '.in"')


def prepare(spec: dict[str, Any], sources: str) -> None:
    """Adds the file's text to `spec`, and the `__file__` that it is to see."""
    name = os.path.basename(spec["id"])
    with open(os.path.join(sources, name), encoding="utf-8") as file:
        text = file.read()
    packed = text.replace(" ", "") if spec["shape"] == "program" else ""
    # Such a program must not find that input, or it would answer it in place of each case.
    is_apart = any(sign in packed for sign in LOCAL_INPUT)
    spec.update(sources=sources, text=text, is_apart=is_apart)
    spec.update({folder: os.path.abspath(spec[folder]) for folder in ("sources", "home", "root")})
    sys.argv = [spec["id"]]
    sys.path += [spec["sources"], spec["home"]]


def file_of(spec: dict[str, Any]) -> str:
    folder: str = os.getcwd() if spec["is_apart"] else spec["home"]
    return os.path.join(folder, str(os.path.basename(spec["id"])))


def packages_folder(path: str) -> str | None:
    for name in "site-packages", "dist-packages":
        above, found, _ = path.partition(os.sep + name)
        if found:
            return above + found
    return None


def is_own(path: str) -> bool:
    """Whether a module's file is the learner's."""
    is_others = os.path.normpath(path).startswith(FIXED) or packages_folder(path)
    return os.path.isabs(path) and not is_others


class Forbidden(PermissionError):
    """A solution tried to write among the learner's own files."""


class Watcher:
    """A finder of modules, and an audit hook."""

    def __init__(self, spec: dict[str, Any]) -> None:
        self.spec = spec
        self.ignored = (*FIXED, *DEVICES, os.getcwd() + os.sep, spec["sources"] + os.sep)
        self.protected = os.path.join(spec["root"], spec["id"].lstrip("/").partition("/")[0], "")
        self.seen: set[str] = set()
        self.path_finder: Any = sys.modules["_frozen_importlib_external"].PathFinder

    def install(self) -> None:
        sys.meta_path.insert(sys.meta_path.index(self.path_finder), self)
        if not self.spec["is_watched"]:
            return
        handlers: dict[str, Any] = {
            "open": self.on_open,
            "exec": self.on_exec,
            "os.listdir": self.on_list,
            "os.scandir": self.on_list,
        }

        # Each `id` and `input` is an event too, so this must be quick.
        def hook(event: str, arguments: tuple[Any, ...]) -> None:
            if event in handlers:
                handlers[event](*arguments)

        sys.addaudithook(hook)

    def find_spec(self, name: str, path: Sequence[str] | None, target: Any = None) -> Any:
        folders = [os.path.abspath(folder) for folder in (sys.path if path is None else path)]
        if name in sys.stdlib_module_names:
            # A solution named `queue.py` is not the module, even with its folder first on the path.
            others = [folder for folder in folders if folder != self.spec["home"]]
            return self.path_finder.find_spec(name, others)
        stem = name.rpartition(".")[2]
        for folder in folders if self.spec["is_watched"] else ():
            if folder.endswith(".zip"):
                self.depend_on(folder)
            else:
                self.depend_on(os.path.join(folder, stem))
                self.depend_on(os.path.join(folder, stem + ".py"))
        return None

    def on_open(self, file: Any, _mode: Any, flags: int) -> None:
        notice_opening(file)
        if isinstance(file, int):
            return
        path = os.path.abspath(os.fsdecode(file))
        if flags & (os.O_WRONLY | os.O_RDWR):
            if path.startswith(self.protected):
                raise Forbidden(os.path.relpath(path, self.spec["root"]))
            # What it reads back from there is its own work.
            self.seen.add(path)
        elif not path.endswith(".pyc"):
            self.depend_on(path)

    def on_exec(self, code: Any) -> None:
        """A module that comes from a .pyc is run without its source being opened."""
        path = getattr(code, "co_filename", "")
        if is_own(path) and os.path.isfile(path):
            with open(path, encoding="utf-8", errors="replace") as module:
                spar_depth.deepen_for(module.read(), "except")

    def on_list(self, folder: Any) -> None:
        # An import lists whole folders, and depends on only the names that `find_spec` gives.
        is_import = sys._getframe(2).f_code.co_filename.startswith("<frozen importlib")
        if not is_import and not isinstance(folder, int):
            self.depend_on(os.path.abspath(os.fsdecode(folder or ".")))

    def depend_on(self, path: str) -> None:
        # The names in a folder of packages hold their versions, so it stands for all their files.
        packages = packages_folder(path)
        path = packages or path
        is_ignored = (path + os.sep).startswith(self.ignored) and not path.startswith(
            self.protected
        )
        if path not in self.seen and (packages or not is_ignored):
            self.seen.add(path)
            report(PATH, path)
