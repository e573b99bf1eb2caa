"""The driver's main loops: one for functions and classes, one for programs."""

from __future__ import annotations

import atexit
import json
import os
import sys

import spar_channel as channel
import spar_depth
import spar_files
import spar_prelude as prelude
import spar_stack
import spar_system
from spar_calls import Caller, ClassCaller, GeneratorCaller, ScriptCaller
from spar_channel import Refusal, lines, note, say
from spar_errors import explain, explain_syntax, report_thread_crashes
from spar_streams import FunctionChannel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

CALLERS = {"function": Caller, "class": ClassCaller, "generator": GeneratorCaller}


def main() -> None:
    spec, arguments = json.loads(sys.argv[2]), sys.argv[3:]
    spar_files.prepare(spec, sys.argv[1])
    sys.argv += arguments
    spar_stack.prepare(spec["text"])
    spar_depth.install(spec["has_plain_limit"])
    work, end = prepare_program(spec) if spec["shape"] == "program" else (serve, sys.exit)
    spar_system.prepare(spec["text"])
    end(spar_stack.run(lambda: work(spec)))


def prepare_program(spec: dict[str, Any]) -> tuple[Callable[[Any], Any], Callable[[Any], Any]]:
    """What runs the program, and what ends its process. With forks, only a fork gets back."""
    if fork_memory := os.environ.pop("SPAR_FORK_MEMORY", None):
        import spar_repeats

        # A file that does not compile gets a process.
        spec["code"] = spar_depth.compile_file(spec)
        if spar_repeats.is_plain(spec["text"]):
            return repeat_program, sys.exit
        if os.name == "nt":
            sys.exit()
        from spar_forks import end_fork, serve_until_forked, warm_up

        warm_up(spec)
        serve_until_forked(int(fork_memory))
        return run_program, end_fork
    if "SPAR_GAUGE" in os.environ:
        from spar_meter import measure_program

        return lambda spec: measure_program(lambda: run_program(spec)), sys.exit
    return run_program, sys.exit


def allow_deep_recursion(spec: dict[str, Any]) -> Any:
    """Does what only a lenient run pays for, and gives its lookout."""
    if not spec["is_lenient"]:
        return None
    spar_stack.lift_native_limit()
    if channel.Channel.is_forked or "SPAR_GAUGE" in os.environ:
        return None
    from spar_runaway import Lookout

    return Lookout(spec)


def load(spec: dict[str, Any], module_name: str) -> tuple[dict[str, Any], list[str]]:
    """Runs the file by `exec`, so that neither its name nor a stale .pyc can matter."""
    text = spec["text"]
    try:
        code = spec.get("code") or spar_depth.compile_file(spec)
    except SyntaxError as error:
        raise explain_syntax(error, spec) from None
    except ValueError as error:
        raise Refusal(
            channel.COMPILE_ERROR, say("general.at", place=spec["id"], cause=str(error))
        ) from None
    module = sys.modules[module_name] = type(sys)(module_name)
    scope = vars(module)
    scope["__file__"] = spar_files.file_of(spec)
    if spec["shape"] == "generator":
        scope["Rng"] = __import__("spar_rng").Rng
    if spec["adapter"]:
        import spar_adapter_host as host

        adapter = host.load(spec)
        host.share(spec, adapter, scope)
    supplied = (
        []
        if spec["shape"] in ("program", "script")
        else prelude.supply(prelude.free_names(text, spec["id"]), scope)
    )
    before = dict(scope)
    exec(code, scope)
    if spec["adapter"]:
        host.share(spec, scope, adapter)
    # A star import in the file may have brought the same names.
    starred = "import *" in text
    return scope, [
        line
        for line in supplied
        if not starred and scope.get(line.split()[-1]) is before[line.split()[-1]]
    ]


def serve(spec: dict[str, Any]) -> None:
    judge = FunctionChannel()
    spar_files.Watcher(spec).install()
    report_thread_crashes(spec)
    lookout = allow_deep_recursion(spec)
    try:
        if spec["shape"] == "script":
            caller: Caller = ScriptCaller(lambda: load(spec, "__main__"))
            supplied: list[str] = []
        else:
            scope, supplied = load(spec, "solution")
            caller = CALLERS[spec["shape"]](spec, scope)
    except BaseException as error:
        refusal = explain(error, spec)
        if lookout:
            lookout.end_case()
        judge.send(refusal.kind, refusal.text())
        os._exit(0)
    if spec["site"] == "leetcode" and not caller.fits_leetcode:
        note(say("language.not-for-leetcode", usage=spec["usage"]))
    if supplied and spec["site"] == "programmers":
        note(say("python.not-for-programmers", imports=supplied))
    judge.send(channel.LOADED)
    meter: Any = None
    if "SPAR_GAUGE" in os.environ:
        from spar_meter import Meter

        meter = Meter(caller)
    elif spec["traces"]:
        from spar_trace import Tracer

        meter = Tracer(caller)
    is_stale = False
    for request in judge.requests:
        if request == b"\n":
            is_stale = True
            continue
        caller.nanos, caller.context = 0, None
        if lookout:
            lookout.begin_case()
        try:
            if spar_depth.Limit.was_passed:
                raise Refusal(channel.TOO_DEEP, say("python.cut-short"))
            if is_stale:
                caller = CALLERS[spec["shape"]](spec, load(spec, "solution")[0])
            kind, text = (
                channel.ANSWER,
                meter.answer(request) if meter else caller.answer(json.loads(request)),
            )
        except BaseException as error:
            refusal = explain(error, spec)
            kind, text = refusal.kind, json.dumps(lines(refusal.message, caller.context))
        if lookout:
            lookout.end_case()
        judge.send(kind, text, caller.nanos)
        is_stale = spec["reloads"]
    os._exit(0)


def repeat_program(spec: dict[str, Any]) -> None:
    import spar_repeats

    spar_files.Watcher(spec).install()
    if spec["is_lenient"]:
        spar_stack.lift_native_limit()
    spar_repeats.serve(lambda: load(spec, "__main__"))


def run_program(spec: dict[str, Any]) -> Any:
    """Gives the exit status. Python then ends as usual, with its threads and exit hooks."""
    spar_files.Watcher(spec).install()
    report_thread_crashes(spec)
    channel.greet_as_program()
    if lookout := allow_deep_recursion(spec):
        # The program's own threads may go on after its last line.
        atexit.register(lookout.end_case)
    try:
        load(spec, "__main__")
    except SystemExit as request:
        return request.code
    except BaseException as error:
        refusal = explain(error, spec)
        channel.report(refusal.kind, refusal.text())
        return 1
    return 0
