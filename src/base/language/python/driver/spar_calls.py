"""Finds a file's entry point, and turns one request into one call of it."""

from __future__ import annotations

import os
import sys

from spar_channel import COMPILE_ERROR, INVALID, Message, Refusal, nanos_since, say, start_clock
from spar_values import build_arguments, copied, dump, flatten, listed, plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def fold(name: str) -> str:
    return name.replace("_", "").lower()


def named(wanted: str, names: list[str]) -> str | None:
    matches = [name for name in names if fold(name) == fold(wanted)]
    # `_twoSum` is a helper of `twoSum`, not another spelling.
    return min(matches, key=lambda name: (name.startswith("_"), name != wanted), default=None)


def is_spelt_as(name: str, camel_case: str) -> bool:
    """Letter case is left open: `is_valid_bst` does not say that the method is `isValidBST`."""
    return name.lower() == camel_case.lower()


def methods_of(owner: Any) -> list[str]:
    return [
        name for name in dir(owner) if not name.startswith("__") and callable(getattr(owner, name))
    ]


class Caller:
    """Calls a function. `nanos` is the CPU time of the last call alone."""

    def __init__(self, spec: dict[str, Any], scope: dict[str, Any]) -> None:
        self.spec = spec
        self.scope = scope
        self.function = spec["functions"][0]
        self.nanos = 0
        self.context: Message | None = None
        # False where the entry point is found here, but LeetCode would not find it.
        self.fits_leetcode = True
        self.entry = self.find_entry()

    def find_entry(self) -> Callable[[], Any]:
        """Gives a way to get the callable anew, since each case has its own `Solution()`."""
        if self.spec["adapter"]:
            adapt = getattr(sys.modules["adapter"], self.function["name"])
            return lambda: adapt
        owner: Any = self.scope.get("Solution")
        methods = methods_of(owner) if isinstance(owner, type) else []
        free = [
            name
            for name, value in self.scope.items()
            if self.is_own(value) and not isinstance(value, type)
        ]
        public = [name for name in methods or free if not name.startswith("_") and name != "main"]
        for wanted in [self.function["name"], "solution", *(public if len(public) == 1 else [])]:
            if method := named(wanted, methods):
                self.fits_leetcode = is_spelt_as(method, self.function["name"])
                return lambda: getattr(owner(), method)  # noqa: B023
            if function := named(wanted, free):
                self.fits_leetcode = False
                return lambda: self.scope[function]  # noqa: B023
        raise self.missing(say("language.entry-point"), methods + free)

    def is_own(self, value: Any) -> bool:
        module = getattr(value, "__module__", None) or ""
        path = getattr(sys.modules.get(module), "__file__", None) or ""
        return callable(value) and path.startswith(
            (self.spec["sources"], self.spec["home"] + os.sep)
        )

    def missing(self, what: Message, found: list[str]) -> Refusal:
        file, usage, helper = (self.spec[key] for key in ("id", "usage", "if_a_helper"))
        return Refusal(
            COMPILE_ERROR,
            say(
                "language.not-found", file=file, what=what, usage=usage, found=found, helper=helper
            ),
        )

    def timed(self, arguments: list[Any], depth: int = 0) -> Any:
        started = start_clock()
        try:
            return listed(self.entry()(*arguments), depth)
        finally:
            self.nanos = nanos_since(started)

    def answer(self, request: list[Any]) -> str:
        function = self.function
        arguments = build_arguments(request, function, self.scope)
        result = self.timed(arguments, 0 if function["changed"] else function["depth"])
        if function["changed"] is None:
            return dump(result, function["answer"])
        index, name, is_prefix = function["changed"]
        changed = arguments[index]
        if is_prefix:
            result = plain(result)
            if type(result) is not int or not 0 <= result <= len(changed):
                raise Refusal(
                    INVALID,
                    say(
                        "driver.bad-length", length=repr(result), name=name, available=len(changed)
                    ),
                )
            changed = changed[:result]
        return dump(changed, function["answer"])


class ClassCaller(Caller):
    def find_entry(self) -> Callable[[], Any]:
        classes = [
            name
            for name, value in self.scope.items()
            if isinstance(value, type) and self.is_own(value)
        ]
        name = named(self.spec["class"], classes)
        if name is None:
            raise self.missing(say("language.class", name=self.spec["class"]), classes)
        owner = self.scope[name]
        self.methods: dict[str, tuple[str, dict[str, Any]]] = {}
        for method in self.spec["functions"][1:]:
            attribute = named(method["name"], methods_of(owner))
            if attribute is None:
                raise self.missing(say("language.method", name=method["name"]), methods_of(owner))
            self.fits_leetcode &= is_spelt_as(attribute, method["name"])
            self.methods[fold(attribute)] = attribute, method
        return lambda: owner

    def answer(self, request: list[Any]) -> str:
        names, argument_lists = request
        callees = {name: self.methods[fold(name)] for name in set(names[1:])}
        instance = self.timed(build_arguments(argument_lists[0], self.function, self.scope))
        results: list[Any] = [None]
        started = start_clock()
        try:
            for name, arguments in zip(names[1:], argument_lists[1:], strict=True):
                attribute, method = callees[name]
                result = getattr(instance, attribute)(
                    *build_arguments(arguments, method, self.scope)
                )
                if not method["returns"]:
                    result = None
                elif depth := method["depth"]:
                    # A later call may change the list that this one returned.
                    result = copied(listed(result, depth), depth)
                if method["answer"] is not None:
                    result = flatten(result, method["answer"])
                results.append(result)
        except BaseException:
            name = names[len(results)]
            attribute = callees[name][0]
            is_hidden = attribute in getattr(instance, "__dict__", ())
            advice = say("python.hidden-method", name=attribute) if is_hidden else None
            self.context = say("driver.in-call", number=len(results) + 1, name=name, advice=advice)
            raise
        finally:
            self.nanos += nanos_since(started)
        return dump(results)


class GeneratorCaller(Caller):
    def answer(self, request: list[Any]) -> str:
        from spar_rng import Rng

        seed, replay, size = request
        rng = Rng(seed, replay)
        made = self.timed([rng, size])
        values = list(made) if isinstance(made, tuple) else [made]
        for index, kind in self.function["node_params"]:
            # Nodes may be given in the judges' notation too.
            if index < len(values) and not is_notation(values[index]):
                values[index] = flatten(values[index], kind)
        return dump([values, rng.recorded()])


class ScriptCaller(Caller):
    """A generator that is an ordinary script, and so runs from its top for each input."""

    def __init__(self, run: Callable[[], Any]) -> None:
        import spar_script

        spar_script.install()
        self.run, self.generate = run, spar_script.generate
        self.fits_leetcode = True

    def answer(self, request: list[Any]) -> str:
        return dump(self.generate(self.run, *request))


def is_notation(value: Any) -> bool:
    return (
        value is None
        or isinstance(value, int)
        or (isinstance(value, list) and all(map(is_notation, value)))
    )
