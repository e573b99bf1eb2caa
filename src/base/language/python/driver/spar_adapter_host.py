"""Loads an adapter beside the solution. The two share only the names of the starter."""

from __future__ import annotations

import builtins
import os
import sys

import spar_prelude as prelude
from spar_channel import INVALID, Refusal, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn


def reject(reason: str) -> NoReturn:
    raise Refusal(INVALID, say("general.quoted", text=reason))


def load(spec: dict[str, Any]) -> dict[str, Any]:
    name = spec["adapter"]["file"]
    with open(os.path.join(spec["sources"], name), encoding="utf-8") as file:
        text = file.read()
    vars(builtins)["reject"] = reject
    module = sys.modules["adapter"] = type(sys)("adapter")
    prelude.supply(set(), vars(module))
    exec(compile(text, name, "exec", dont_inherit=True), vars(module))
    return vars(module)


def share(spec: dict[str, Any], giver: dict[str, Any], taker: dict[str, Any]) -> None:
    for name in giver.keys() & spec["adapter"]["shared"]:
        taker.setdefault(name, giver[name])
