"""Linked lists and trees, to and from the judges' notation."""

from __future__ import annotations

from spar_channel import INVALID, Refusal, say

TYPE_CHECKING = False  # Importing typing would add a third to the start-up time.
if TYPE_CHECKING:
    from typing import Any


class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next

    def __repr__(self) -> str:
        return f"ListNode({self.val!r}{', ...' if self.next else ''})"


class TreeNode:
    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right

    def __repr__(self) -> str:
        return f"TreeNode({self.val!r}{', ...' if self.left or self.right else ''})"


def build_list(values: list[int], node_class: Any) -> Any:
    head = None
    for value in reversed(values):
        node = node_class(value)
        node.next = head
        head = node
    return head


def build_tree(values: list[int | None], node_class: Any) -> Any:
    nodes: list[Any] = []
    for slot, value in enumerate(values):
        if value is not None:
            node = node_class(value)
            if slot:
                setattr(nodes[(slot - 1) // 2], "left" if slot % 2 else "right", node)
            nodes.append(node)
    return nodes[0] if nodes else None


def find_node(root: Any, value: int) -> Any:
    stack = [root]
    while stack:
        node = stack.pop()
        if node is not None:
            if node.val == value:
                return node
            stack += (node.left, node.right)
    return None


def require_node(node: Any, name: str, link: str) -> None:
    if not (hasattr(node, "val") and hasattr(node, link)):
        raise Refusal(INVALID, say("python.not-a-node", found=type(node).__name__, wanted=name))


def list_values(node: Any) -> list[Any]:
    values: list[Any] = []
    positions: dict[int, int] = {}
    while node is not None:
        require_node(node, "ListNode", "next")
        if id(node) in positions:
            cycle = say(
                "driver.list-cycle",
                last=len(values),
                first=positions[id(node)],
                value=repr(node.val),
            )
            raise Refusal(INVALID, cycle)
        values.append(node.val)
        positions[id(node)] = len(values)
        node = node.next
    return values


def tree_values(root: Any) -> list[Any]:
    refuse_cycle(root)
    order = [root]
    for node in order:
        if node is not None:
            order += (node.left, node.right)
    while order and order[-1] is None:
        order.pop()
    return [None if node is None else node.val for node in order]


def refuse_cycle(root: Any) -> None:
    """A subtree that two parents share is legal, so only a node on the current path counts."""
    on_path: dict[int, bool] = {}
    stack = [(root, True)]
    while stack:
        node, entering = stack.pop()
        if node is None:
            continue
        state = on_path.get(id(node))
        if state and entering:
            raise Refusal(INVALID, say("driver.tree-cycle", value=repr(node.val)))
        on_path[id(node)] = state is None
        if state is None:
            require_node(node, "TreeNode", "left")
            stack += ((node, False), (node.left, True), (node.right, True))
