#!/usr/bin/env python3
"""Check the Korean words of the course and the supplements: words.py [NAME...]

What a `words.ko.toml` lacks is printed as lines to paste into it and fill in.
"""

import ast
import json
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from typing import Any, Literal

from shipped import ROOT, SUPPLEMENTS, folders, helpers

if sys.version_info >= (3, 11):
    import tomllib
else:
    # mypy brings this along.
    import tomli as tomllib

CATALOGUE = ROOT / "src/base/wording/ko.toml"
HELPERS = {path.stem: path for path in helpers(".py")}
TOOLS = ("checker", "adapter", "interactor")
HOLE = re.compile(r"\{([A-Za-z_]\w*)(?:~[^{}]+)?\}")
COMMENT = re.compile(r"\s*(?:#|//)[#/!]*(.*)")
# A formula has an operator between any two of its words.
SENTENCE = re.compile(r"""[\w\])"'] [A-Za-z]|[A-Za-z] [\w\[("']""")

Words = dict[str, str]


@dataclass(frozen=True)
class Text:
    english: str
    origin: str
    # A reason may have holes, and a part is a piece from which the code builds a reason.
    form: Literal["plain", "reason", "part"] = "plain"


def load(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text("utf-8")) if path.exists() else {}
    except tomllib.TOMLDecodeError as error:
        sys.exit(f"{path.relative_to(ROOT)}: {error}")


def squeezed(text: str) -> str:
    return " ".join(text.split())


def comments(lines: list[str]) -> list[str]:
    return [found[1].strip() for found in map(COMMENT.match, lines) if found]


def solution_texts(path: Path) -> Iterator[Text]:
    lines, origin = path.read_text("utf-8").strip().splitlines(), f"{path.parent.name}/{path.name}"
    leading = takewhile(lambda it: it.startswith(("#", "//")) and "Definition for" not in it, lines)
    # In C++ and Rust, `#` starts code.
    marker = "#" if path.suffix == ".py" else "//"
    idea = comments(list(takewhile(lambda it: it.startswith(marker), leading)))
    yield Text(squeezed(" ".join(it for it in idea if not it.startswith("@"))), origin)
    hints = (re.match(r"(?:@.*)?@hint\b\s*:?(.*)", it) for it in comments(lines))
    yield Text(squeezed(" ".join(found[1] for found in hints if found)), origin)


def starter_texts(path: Path) -> Iterator[Text]:
    text = path.read_text("utf-8")
    if path.stem == "adapter":
        text = text.partition("@starter\n")[2].partition("@end\n")[0]
    for line in comments(text.splitlines()):
        if re.match(r"[A-Z]\w* [a-z]|\w+ [a-z].*\.$", line):
            yield Text(squeezed(line), path.name)


def template(node: ast.expr) -> str:
    """A string literal, with a named hole for each field of an f-string."""
    if isinstance(node, ast.Constant):
        return node.value if isinstance(node.value, str) else ""
    text = ""
    taken: set[str] = set()
    for piece in node.values if isinstance(node, ast.JoinedStr) else []:
        if isinstance(piece, ast.FormattedValue):
            name = piece.value.id if isinstance(piece.value, ast.Name) else "value"
            name += str(len(taken) + 1) if name in taken else ""
            taken.add(name)
            text += f"{{{name}}}"
        else:
            text += template(piece)
    return text


def reasons(node: ast.AST, origin: str, is_whole: bool = False) -> Iterator[Text]:
    if isinstance(node, ast.Constant | ast.JoinedStr):
        text = squeezed(template(node))
        if " " in text and re.search("[a-z]{2}", HOLE.sub("", text)):
            yield Text(text, origin, "reason" if is_whole else "part")
        return
    called = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    if is_docstring or called == "print":
        return
    is_whole &= isinstance(node, ast.BoolOp | ast.IfExp)
    is_whole |= isinstance(node, ast.Return) or called in ("reject", "sys.exit")
    types = [getattr(node, field, None) for field in ("annotation", "returns")]
    for child in ast.iter_child_nodes(node):
        if child not in types:
            yield from reasons(child, origin, is_whole)


def tool_texts(path: Path) -> Iterator[Text]:
    """The reasons of a tool, and of the helpers that it imports."""
    code = path.read_text("utf-8")
    yield from reasons(ast.parse(code), path.name)
    for name in re.findall(r"(?m)^(?:from|import) (_[a-z]\w*)", code):
        yield from tool_texts(HELPERS[name])


def problem_texts(folder: Path) -> Iterator[Text]:
    problem = load(folder / "problem.toml")
    labels = [problem.get("difficulty", ""), problem.get("topic", ""), *problem.get("tags", [])]
    rules = problem.get("constraints", []) + problem.get("ignored_constraints", [])
    for text in [*labels, *problem.get("hints", []), *filter(SENTENCE.search, rules)]:
        yield Text(squeezed(text), "problem.toml")
    cases = load(folder / "cases.toml").get("case", [])
    for case in cases:
        yield Text(squeezed(case.get("name", "")), "cases.toml")
    for path in sorted([*folder.glob("variants/[!_]*.*"), *folder.glob("pitfalls/[!_]*.*")]):
        yield from solution_texts(path)
    for path in sorted([*folder.glob("starter.*"), *folder.glob("adapter.*")]):
        yield from starter_texts(path)
    # An adapter may return a sentence as the answer, which is compared and never translated.
    answers = [case.get("expected") for case in cases]
    for path in filter(Path.exists, (folder / f"{tool}.py" for tool in TOOLS)):
        yield from (text for text in tool_texts(path) if text.english not in answers)


def pattern(text: str, hole: str) -> str:
    return hole.join(map(re.escape, HOLE.split(text)[::2]))


def covers(key: str, text: Text, is_own: bool) -> bool:
    """A key may have a hole where the text has a word; the file's own may also spell a hole out."""
    if re.fullmatch(pattern(key, r"\S+"), text.english):
        return True
    if text.form == "part":
        starts = (key[: hole.start()].strip() for hole in HOLE.finditer(key))
        if any(" " in it and re.fullmatch(pattern(it, r"\S+"), text.english) for it in starts):
            return True
    find = re.search if text.form == "part" else re.fullmatch
    return is_own and text.form != "plain" and bool(find(pattern(text.english, ".+"), key))


def other_wording(folder: Path) -> str:
    """Where a key may come from that no Python tool gives, with split literals joined."""
    paths = [path for stem in (*TOOLS, "starter") for path in folder.glob(f"{stem}.*")]
    code = " ".join(path.read_text("utf-8") for path in paths if path.suffix != ".py")
    return squeezed(re.sub(r'"\s+\+?\s*"|\\\n\s*', "", code).replace('\\"', '"'))


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def bad_entries(words: Words) -> Iterator[str]:
    for key, value in words.items():
        if not isinstance(value, str) or not value.strip():
            yield f"# has no text: {quoted(key)}"
        elif set(HOLE.findall(key)) != set(HOLE.findall(value)):
            yield f"# the holes differ: {quoted(key)} = {quoted(value)}"


def is_covered(text: Text, own: Words, phrases: Words) -> bool:
    # The code of a shared helper has holes that `[phrases]` may spell out.
    tables = ((own, True), (phrases, text.origin.startswith("_")))
    return any(covers(key, text, is_own) for table, is_own in tables for key in table)


def missing(texts: list[Text], own: Words, phrases: Words) -> Iterator[str]:
    for text in {it.english: it for it in texts if it.english and it.english not in own}.values():
        if is_covered(text, own, phrases):
            continue
        if text.form == "part":
            yield f"# {text.origin}: no key is a whole reason with {quoted(text.english)} in it"
        else:
            yield f'{quoted(text.english)} = ""  # {text.origin}'


def problem_faults(folder: Path, phrases: Words) -> Iterator[str]:
    own, texts = load(folder / "words.ko.toml"), list(problem_texts(folder))
    yield from missing(texts, own, phrases)
    yield from bad_entries(own)
    code, exact = other_wording(folder), {text.english for text in texts}
    for key in own:
        if key in exact or any(covers(key, text, True) for text in texts):
            continue
        if key != squeezed(key) or not all(it.strip() in code for it in HOLE.split(key)[::2]):
            yield f"# matches nothing: {quoted(key)}"


def main(names: list[str]) -> int:
    phrases = load(CATALOGUE)["phrases"]
    chosen = folders(ROOT, "problems/*", names) + folders(SUPPLEMENTS, "*/*", names)
    if not chosen:
        sys.exit(f"no problem is named {' or '.join(names)}")
    faults = {it / "words.ko.toml": list(problem_faults(it, phrases)) for it in chosen}
    faults[CATALOGUE] = list(bad_entries(phrases))
    for path, lines in faults.items():
        if lines:
            print(f"# {path.relative_to(ROOT)}", *lines, "", sep="\n")
    return int(any(faults.values()))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
