"""The names that LeetCode imports for a solution. Only those that a file uses are loaded."""

from __future__ import annotations

import builtins

import spar_nodes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from symtable import SymbolTable
    from typing import Any

# The first module that has a name gives it. Builtins come before all, so `pow` keeps its modulus.
SOURCES = (
    "collections typing heapq bisect functools itertools operator math string random copy re "
    "datetime statistics io sys json"
).split()
SORTED_CONTAINERS = ("SortedList", "SortedKeyList", "SortedListWithKey", "SortedSet", "SortedDict")


def free_names(text: str, path: str) -> set[str]:
    """The global names that the file reads and does not define."""
    import symtable

    def read_in(table: SymbolTable) -> set[str]:
        names = {
            symbol.get_name()
            for symbol in table.get_symbols()
            if symbol.is_referenced() and symbol.is_global()
        }
        return names.union(*map(read_in, table.get_children()))

    top = symtable.symtable(text, path, "exec")
    defined = {
        symbol.get_name()
        for symbol in top.get_symbols()
        if symbol.is_assigned() or symbol.is_imported()
    }
    return {
        name
        for name in read_in(top) - defined
        if not hasattr(builtins, name) and not name.startswith("_")
    }


def supply(names: set[str], scope: dict[str, Any]) -> list[str]:
    """Puts the names that LeetCode knows into `scope`, and gives an import line for each."""
    scope.update(ListNode=spar_nodes.ListNode, TreeNode=spar_nodes.TreeNode)
    lines = []
    for name in sorted(names - scope.keys()):
        if name in SOURCES or name == "sortedcontainers":
            scope[name] = __import__(name)
            lines.append(f"import {name}")
            continue
        for source in ["sortedcontainers"] if name in SORTED_CONTAINERS else SOURCES:
            module = __import__(source)
            if name in getattr(module, "__all__", vars(module)):
                scope[name] = getattr(module, name)
                lines.append(f"from {source} import {name}")
                break
    return lines
