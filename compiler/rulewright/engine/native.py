"""Compiles a standalone engine, with the hot parts of its runtime, to machine code by mypyc.

import_engine("lemonade", compile_native("lemonade", generate(game, setup, standalone=True)))
"""

import ast
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from platformdirs import user_cache_path

from rulewright.diagnostics import UsageError
from rulewright.extras import require_extra
from rulewright.importing import unique_name

# The rest serves views, logs and saves, and stays as it is.
HOT = (
    *("rules", "state", "tables"),
    *(f"runtime/{name}" for name in ("chance", "engine", "grid", "operations", "setup")),
    *(f"runtime/{name}" for name in ("explaining", "outcomes", "resampling")),  # what bots ask most
    *(f"runtime/{name}" for name in ("table", "recording", "telling", "offering", "state")),  # one class
)
BUILDS_KEPT = 12
_SETUP = """
import sys
from mypyc.build import mypycify
from setuptools import setup

package, *sources = sys.argv[1:]
library = f"{package}.{package}"
modules = mypycify(["--config-file=", *sources], debug_level="0", group_name=library)
for module in modules:  # a rule may compare a thing with itself, which is only worth a warning
    module.extra_compile_args = [flag for flag in module.extra_compile_args if flag != "-Werror"]
setup(name="engine", packages=[], ext_modules=modules, script_args=["-q", "build_ext", "--inplace"])
"""
_WITHOUT = "Or leave out --native: the engine then plays the same games, more slowly."


def compile_native(name: str, files: Mapping[str, str], *, keep_name: bool = False) -> dict[str, bytes]:
    """The standalone package `files`, with compiled modules beside their sources.

    Machine code knows its package's name. Unless that must stay `name`, it gets one that no other build has.
    """
    _require_tools()
    unique = unique_name(name, files)
    if keep_name and not (name.isascii() and name.isidentifier()):
        raise UsageError(
            f"--native needs a game id of plain letters, digits and _, unlike `{name}`. {_WITHOUT}"
        )
    package = name if keep_name else unique
    cached = user_cache_path("rulewright") / "native" / f"{package}-{unique[-12:]}{EXTENSION_SUFFIXES[0]}.zip"
    compiled = _read_cached_build(cached)
    if not compiled:
        compiled = _run_mypyc(package, files)
        _cache_build(cached, compiled)
    return {path: text.encode() for path, text in files.items()} | compiled


def _require_tools() -> None:
    require_extra("native", "mypyc", "setuptools")
    if sys.platform == "win32":  # setuptools finds the compiler there, and says so if it can't
        return
    compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")[0]
    if not shutil.which(compiler):
        raise UsageError(
            f"--native needs a C compiler, and `{compiler}` was not found. Install gcc or clang. {_WITHOUT}"
        )
    if not Path(sysconfig.get_path("include"), "Python.h").is_file():
        raise UsageError(f"--native needs Python's C headers, which are often in python3-dev. {_WITHOUT}")


def _run_mypyc(package: str, files: Mapping[str, str]) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory(prefix="rulewright-") as scratch:
        folder = Path(scratch, package)
        for path, text in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(text.encode())
        (folder / "rules.py").write_bytes(unnarrowed(files["rules.py"]))
        hot = (*HOT, "runtime/atlas") if "runtime.atlas" in files["tables.py"] else HOT
        sources = [str(Path(package, f"{module}.py")) for module in hot]
        command = [sys.executable, "-P", "-c", _SETUP, package, *sources]
        run = subprocess.run(
            command, cwd=scratch, capture_output=True, text=True, errors="replace", check=False
        )
        if run.returncode:
            said = "\n".join((run.stdout + run.stderr).strip().splitlines()[-6:])
            raise UsageError(
                f"--native needs a C compiler that works, and this one said:\n{said}\n{_WITHOUT}"
            )
        built = sorted(folder.rglob(f"*{EXTENSION_SUFFIXES[0]}"))
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in built}


def unnarrowed(rules: str) -> bytes:
    """Makes mypy forget what it knew of the state after each change, with every line left in its place.

    It would take a deck that was empty to be empty still after a refill, and compile the other case away.
    """
    lines = rules.encode().split(b"\n")
    for node in ast.walk(ast.parse(rules)):
        if _may_change_state(node) and isinstance(node, ast.stmt) and node.end_lineno:
            line, end = lines[node.end_lineno - 1], node.end_col_offset
            lines[node.end_lineno - 1] = line[:end] + b"; s = s" + line[end:]
    return b"\n".join(lines)


def _may_change_state(node: ast.AST) -> bool:
    if isinstance(node, ast.Assign | ast.AugAssign):
        return ast.unparse(node).startswith("s.") or "s.create(" in ast.unparse(node.value)
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)


def _read_cached_build(cached: Path) -> dict[str, bytes]:
    with suppress(OSError, BadZipFile), ZipFile(cached) as archive:
        return {path: archive.read(path) for path in archive.namelist()}
    return {}


def _cache_build(cached: Path, compiled: Mapping[str, bytes]) -> None:
    """Compiling takes a minute, so the latest builds are kept. Failing to keep one does no harm."""
    with suppress(OSError):
        cached.parent.mkdir(parents=True, exist_ok=True)
        partial = cached.with_suffix(f".{os.getpid()}")
        with ZipFile(partial, "w") as archive:
            for path, content in compiled.items():
                archive.writestr(path, content)
        partial.replace(cached)
        for old in sorted(cached.parent.glob("*.zip"), key=lambda path: path.stat().st_mtime)[:-BUILDS_KEPT]:
            old.unlink()
