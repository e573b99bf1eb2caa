"""Knows Python 2 by the error that it causes in Python 3."""

from __future__ import annotations

import re

from spar_channel import Message, say

SYNTAX = {
    r"\bprint\s+[^\s(=]|\bprint[\"']": "print(...)",
    r"\bexcept\s+(\(.*\)|[\w.]+)\s*,\s*\w+\s*:": "except Error as name:",
    r"\braise\s+\w+\s*,": "raise Error(message)",
    r"\blambda\s*\(.*,.*\)\s*:": "lambda pair: pair[0] + pair[1]",
    r"\w\s*<>\s*\S": "!=",
}
NAMES = {
    "raw_input": "input",
    "xrange": "range",
    "long": "int",
    "unicode": "str",
    "basestring": "str",
    "unichr": "chr",
    "cmp": "(a > b) - (a < b)",
    "reduce": "from functools import reduce",
}
ATTRIBUTES = {
    "iteritems": "items",
    "iterkeys": "keys",
    "itervalues": "values",
    "has_key": "key in d",
    "maxint": "sys.maxsize",
    "izip": "zip",
    "imap": "map",
    "ifilter": "filter",
    "izip_longest": "zip_longest",
    "letters": "string.ascii_letters",
    "lowercase": "string.ascii_lowercase",
    "uppercase": "string.ascii_uppercase",
}
MODULES = {
    "Queue": "queue",
    "StringIO": "io",
    "cStringIO": "io",
    "sets": "set()",
}
# What was a list in Python 2.
LAZY = r"'(map|filter|zip|range|dict_keys|dict_values|dict_items)'"
AS_A_LIST = r"subscriptable|no len|item assignment|attribute '(sort|append|reverse|pop)'"


def advise(error: BaseException) -> Message | None:
    name, instead = "", None
    # The `__str__` of a solution's own error might raise another.
    text = str(error) if type(error) in (TypeError, AttributeError, ImportError) else ""
    if isinstance(error, SyntaxError):
        line = error.text or ""
        if long := re.search(r"\b(\d+)L\b", line):
            return say("python.old-name", name=long[0], instead=long[1])
        instead = next((new for old, new in SYNTAX.items() if re.search(old, line)), None)
        return say("python.old-syntax", instead=instead) if instead else None
    if isinstance(error, (TypeError, AttributeError)):
        if (lazy := re.search(LAZY, text)) and re.search(AS_A_LIST, text):
            return say("python.no-longer-a-list", name=lazy[1])
    if isinstance(error, NameError):
        name = error.name or ""
        instead = NAMES.get(name)
    elif isinstance(error, ModuleNotFoundError):
        name = error.name or ""
        instead = MODULES.get(name)
    elif isinstance(error, ImportError) and error.name in ("itertools", "string", "sys"):
        name = next((old for old in ATTRIBUTES if f"'{old}'" in text), "")
        instead = ATTRIBUTES.get(name)
    elif isinstance(error, AttributeError) and isinstance(error.obj, (dict, type(re))):
        name = error.name or ""
        instead = ATTRIBUTES.get(name)
    elif isinstance(error, TypeError) and "'cmp'" in text:
        name, instead = "cmp=", "key=functools.cmp_to_key(...)"
    return say("python.old-name", name=name, instead=instead) if instead else None
