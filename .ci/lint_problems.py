#!/usr/bin/env python3
"""Lint the Rust and Python of the course and the supplements: lint_problems.py [NAME...]"""

import ast
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from shipped import ROOT, adapter_parts, files_of, helpers

RUST = ROOT / "src/base/language/rust"

RUST_PRELUDE = """\
#![allow(dead_code)]
pub use spar_runtime::{{Rng, reject}};
include!({json});
include!({list_node});
include!({tree_node});
"""
# Each file has its own `Solution` and gets the prelude by a glob, as it does under the judge.
RUST_MODULE = """\
mod file_{index} {{
    #[allow(unused_imports)]
    use crate::{{Json, ListNode, Rng, TreeNode, reject}};
    {solution}
    include!({path});
    {adapter}
}}
"""
RUST_ADAPTER = """\
#[allow(unused_imports)]
use adapter::*;
mod adapter {{
    #[allow(unused_imports)]
    use super::*;
    include!({path});
}}
"""
# Lints that a judge's fixed signature or class name would trip.
ALLOWED = ["ptr_arg", "upper_case_acronyms", "new_without_default", "vec_box", "duplicate_mod"]

PYTHON_PRELUDE = """
from spar_adapter_host import reject
from spar_nodes import ListNode, TreeNode
from spar_rng import Rng
"""


def run(*command: str | Path, cwd: Path = ROOT) -> bool:
    return subprocess.run(command, cwd=cwd).returncode == 0


def literal(path: Path) -> str:
    return json.dumps(str(path), ensure_ascii=False)


def lint_rust(files: list[Path], scratch: Path) -> bool:
    prelude = {path.stem: literal(path) for path in RUST.glob("prelude/*.rs")}
    # A `mod` is looked for beside the file, so those that name a shared helper are copied.
    for helper in helpers(".rs"):
        (scratch / helper.name).write_bytes(helper.read_bytes())
    readable = {path: path for path in files}
    for at, path in enumerate(files):
        if "mod _" in (text := path.read_text("utf-8")):
            readable[path] = scratch / f"{at}_{path.parent.name}_{path.name}"
            readable[path].write_text(text, "utf-8")
    modules = []
    for at, path in enumerate(it for it in files if not it.name.startswith(("_", "adapter."))):
        adapter = ""
        if parts := adapter_parts(path):
            (scratch / f"adapter_{at}.rs").write_text(parts[0] + parts[2], "utf-8")
            adapter = RUST_ADAPTER.format(path=literal(scratch / f"adapter_{at}.rs"))
        solution = "" if "struct Solution" in path.read_text("utf-8") else "pub struct Solution;"
        source = literal(readable[path])
        modules.append(
            RUST_MODULE.format(index=at, solution=solution, path=source, adapter=adapter)
        )
    (scratch / "course.rs").write_text(RUST_PRELUDE.format(**prelude) + "".join(modules), "utf-8")
    library: list[str | Path] = ["--crate-type=lib", "--emit=metadata", "--out-dir", scratch]
    runtime = ["--edition=2021", "--crate-name=spar_runtime", "-Dwarnings"]
    course = ["--edition=2024", "-Dwarnings", *(f"-Aclippy::{lint}" for lint in ALLOWED)]
    course += ["-Anon_snake_case"]
    course += ["--extern", f"spar_runtime={scratch / 'libspar_runtime.rmeta'}"]
    rustfmt: list[str | Path] = ["rustfmt", "--check", "--edition=2024", "--config-path", ROOT]
    return all(
        [
            run(*rustfmt, *readable.values(), *RUST.glob("prelude/*.rs")),
            run(*rustfmt, RUST / "runtime/lib.rs"),
            run("clippy-driver", RUST / "runtime/lib.rs", *library, *runtime),
            run("clippy-driver", scratch / "course.rs", *library, *course),
        ]
    )


def module_name(path: Path) -> str:
    parts = path.relative_to(ROOT).with_suffix("").parts
    return path.stem if path.name.startswith("_") else "__".join(parts).replace("-", "_")


def supplied(path: Path) -> str:
    """An import of the adapter's names that a solution sees."""
    if not (parts := adapter_parts(path)):
        return ""
    names = set()
    for node in ast.parse(parts[0]).body:
        if isinstance(node, ast.ImportFrom):
            names |= {it.name for it in node.names if (node.module or "").startswith("_")}
        elif isinstance(node, (ast.ClassDef, ast.FunctionDef)):
            names.add(node.name)
    module = module_name(path.parent.parent / "adapter.py")
    return "".join(
        f"from {module} import {it}\n" for it in names & set(re.findall(r"\w+", parts[1]))
    )


def lint_python(files: list[Path], scratch: Path) -> bool:
    # Files share names, so mypy gets copies. The prelude goes last, which keeps the line numbers.
    for path in {*files, *helpers(".py")}:
        text = path.read_text("utf-8") + PYTHON_PRELUDE + supplied(path)
        (scratch / f"{module_name(path)}.py").write_text(text, "utf-8")
    driver = ROOT / "src/base/language/python/driver"
    config = f"[mypy]\nmypy_path = {driver}\nstrict = True\ndisable_error_code = used-before-def\n"
    config += "implicit_reexport = True\n"
    (scratch / "mypy.ini").write_text(config, "utf-8")
    return all(
        [
            run("ruff", "check", "--quiet", *files),
            run("ruff", "format", "--quiet", "--diff", *files),
            run(
                "mypy", "--no-error-summary", "--cache-dir", ROOT / ".mypy_cache", ".", cwd=scratch
            ),
        ]
    )


def main() -> int:
    rust, python = (files_of(sys.argv[1:], suffix) for suffix in (".rs", ".py"))
    if not rust and not python:
        sys.exit(f"no problem is named {' or '.join(sys.argv[1:])}")
    with tempfile.TemporaryDirectory() as folder:
        clean = [lint_rust(rust, Path(folder)), not python or lint_python(python, Path(folder))]
    return 0 if all(clean) else 1


if __name__ == "__main__":
    sys.exit(main())
