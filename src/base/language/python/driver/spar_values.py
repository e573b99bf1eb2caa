"""Arguments from JSON and answers to JSON.

A kind says where the nodes are in a value: None for none, "ListNode", "TreeNode", "node" for a
node that is compared by its value, or a list that holds the kind of its items.
"""

from __future__ import annotations

import json
from collections.abc import Iterator, Set, ValuesView

import spar_nodes as nodes
from spar_channel import INVALID, Refusal, note, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NOTED: set[str] = set()


def build(value: Any, kind: Any, scope: dict[str, Any]) -> Any:
    """Uses the file's own node classes where it has them."""
    if kind == "ListNode":
        return nodes.build_list(value, scope.get("ListNode", nodes.ListNode))
    if kind == "TreeNode":
        return nodes.build_tree(value, scope.get("TreeNode", nodes.TreeNode))
    return value if kind is None else [build(item, kind[0], scope) for item in value]


def build_arguments(
    values: list[Any], function: dict[str, Any], scope: dict[str, Any]
) -> list[Any]:
    for index, kind in function["node_params"]:
        values[index] = build(values[index], kind, scope)
    for index, tree in function["node_in"]:
        values[index] = nodes.find_node(values[tree], values[index])
    return values


def flatten(value: Any, kind: Any) -> Any:
    if kind == "ListNode":
        return nodes.list_values(value)
    if kind == "TreeNode":
        return nodes.tree_values(value)
    if kind == "node" and value is not None:
        nodes.require_node(value, "TreeNode", "left")
        return value.val
    if isinstance(kind, list) and isinstance(value, (list, tuple)):
        return [flatten(item, kind[0]) for item in value]
    return value


def plain(value: Any) -> Any:
    """The list or number that a value stands for, or else the value itself."""
    name = type(value).__name__
    if name in ("deque", "SortedList"):
        return list(value)
    if hasattr(value, "tolist") and not isinstance(value, type):
        made = value.tolist()
        remedy = ".tolist()" if isinstance(made, list) else f"{type(made).__name__}(...)"
        name = f"{type(value).__module__}.{name}"
    elif isinstance(value, (Set, ValuesView, Iterator, range)):
        made, remedy = list(value), "list(...)"
    else:
        return value
    if name not in NOTED:
        NOTED.add(name)
        note(say("language.unlisted-answer", name=name, remedy=remedy))
    return made


def listed(value: Any, depth: int) -> Any:
    """Makes lists down to `depth`. A generator's work is done here, so this is part of a call."""
    if depth and not isinstance(value, (list, tuple)):
        value = plain(value)
    if depth < 2 or not isinstance(value, (list, tuple)):
        return value
    if depth == 2 and set(map(type, value)) <= {list, tuple}:
        return value
    return [listed(item, depth - 1) for item in value]


def copied(value: Any, depth: int) -> Any:
    if not depth or not isinstance(value, (list, tuple)):
        return value
    return list(value) if depth == 1 else [copied(item, depth - 1) for item in value]


def readable(value: Any) -> Any:
    made = plain(value)
    if made is value:
        advice = say("python.convert-to-list") if hasattr(value, "__iter__") else None
        raise Refusal(
            INVALID, say("language.unreadable-type", name=type(value).__name__, advice=advice)
        )
    return made


ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=readable)


def dump(value: Any, kind: Any = None) -> str:
    try:
        if type(value) is int:
            return str(value)
        return ENCODER.encode(value if kind is None else flatten(value, kind))
    except (ValueError, TypeError) as error:
        cause = (
            say("language.has-a-cycle")
            if "Circular" in str(error)
            else str(error).partition(";")[0]
        )
        raise Refusal(INVALID, say("judge.unreadable-answer", cause=cause)) from None
