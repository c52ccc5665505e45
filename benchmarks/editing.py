"""From an edit of one card to its diagnostics, in the three programs that follow edits.

Each is a process of its own, on a Small City expansion. Every other edit has a mistake, which must be told.
The last row says whether the studio's memory levels off.
"""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from statistics import median
from time import perf_counter, sleep
from typing import NamedTuple

import httpx
import psutil

from benchmarks.building import IMPORTS, run_python
from benchmarks.measuring import ratio, report
from tests.lsp.editor import Editor

ROUNDS = 5
EDITS = 6  # in each round, as the system counts processor time in hundredths of a second
SAVES = 300
SAVES_TO_A_LOOK = 4
_TYPO = "monye"
_MODULE = """\
format: 1
module: rail
extends: small_city
cards:
  grant:
    kind: action_card
    name: Grant {number}
    letter: Z
    effect: gain {number} {counter}
"""
_SMALL_MODULE = """\
format: 1
module: rail
extends: greenovation
cards:
  grant:
    kind: chance
    effect: gain {number} coins
"""


class Follower(NamedTuple):
    process: psutil.Process
    diagnose: Callable[[str], str]  # from the file's new text to what is said of it
    look: Callable[[], None] = lambda: None  # what its user then has it show


Start = Callable[[Path], AbstractContextManager[Follower]]


def main() -> None:
    if not hasattr(os, "wait4"):
        print("  This needs os.wait4, which this system lacks.")
        return
    followers: dict[str, Start] = {"language server": _server, "check --watch": _watch, "studio": _studio}
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "rail", "module.yaml").resolve()
        file.parent.mkdir()
        file.write_text(_text(0), encoding="utf-8")
        for name, start in followers.items():
            with start(file) as follower:
                _measure_edits(name, follower)
        _measure_memory(file)


def _text(number: int, counter: str = "money") -> str:
    return _MODULE.format(number=number + 1, counter=counter)


def _edit(follower: Follower, number: int) -> None:
    has_typo = number % 2 == 1
    said = follower.diagnose(_text(number, _TYPO if has_typo else "money"))
    assert (_TYPO in said) == has_typo, said


def _measure_edits(name: str, follower: Follower) -> None:
    sleep(2)  # a save that comes while a watcher is starting may be told twice
    for number in (1, 2):  # the first of each sort imports what it needs
        _edit(follower, number)
    edits, waits, imports = [], [], []
    for first in range(3, 3 + ROUNDS * EDITS, EDITS):
        before, start = sum(follower.process.cpu_times()[:2]), perf_counter()
        for number in range(first, first + EDITS):
            _edit(follower, number)
        waits.append((perf_counter() - start) / EDITS)
        edits.append((sum(follower.process.cpu_times()[:2]) - before) / EDITS)
        imports.append(run_python("-c", IMPORTS).seconds)
    detail = f"{median(edits):.3f} s against {median(imports):.3f} s; {median(waits):.2f} s on the clock"
    measure = f"edit to diagnostics / importing five libraries: {name}"
    report(measure, ratio(edits, imports), 0.5, at_most=True, detail=detail)


def _measure_memory(file: Path) -> None:
    """On a Greenovation expansion, as hundreds of Small City's engines would take many minutes."""
    sizes = []
    _save(file, _SMALL_MODULE.format(number=SAVES))
    with _studio(file) as studio:
        for number in range(SAVES):
            studio.diagnose(_SMALL_MODULE.format(number=number))
            if number % SAVES_TO_A_LOOK == 0:
                studio.look()
            sizes.append(studio.process.memory_info().rss / 2**20)
    third = SAVES // 3
    earlier, later = max(sizes[:third]), max(sizes[-third:])
    measure = f"studio's memory, last {third} of {SAVES} saves / first {third}"
    report(measure, later / earlier, 1.1, at_most=True, detail=f"{later:.0f} MB against {earlier:.0f} MB")


@contextmanager
def _server(file: Path) -> Iterator[Follower]:
    editor = Editor()
    try:
        yield Follower(psutil.Process(editor.pid), lambda text: str(editor.type(file, text)))
    finally:
        editor.quit()


@contextmanager
def _watch(file: Path) -> Iterator[Follower]:
    with _running("check", str(file.parent), "--watch") as (process, lines):

        def read_run() -> str:
            return "".join(iter(lambda: next(lines), "Watching for changes. Ctrl-C stops.\n"))

        def diagnose(text: str) -> str:
            _save(file, text)
            return read_run()

        read_run()
        yield Follower(process, diagnose)


@contextmanager
def _studio(file: Path) -> Iterator[Follower]:
    with _running("studio", str(file.parent), "--port", "0", "--no-open") as (process, lines):
        address = re.findall(r"http://\S+", next(lines))[0]
        with httpx.Client(base_url=address, timeout=120, trust_env=False) as page:
            status = page.get("api/status").json()

            def diagnose(text: str) -> str:
                shown = status["revision"]
                _save(file, text)
                while status["revision"] == shown:
                    status.update(page.get("api/status", params={"after": shown}).json())
                return str(status["problems"])

            def look() -> None:
                """At a game on a new engine, and at the cards."""
                page.post("api/table/start", json={}).raise_for_status()
                page.get("api/gallery", params={"modules": "rail"}).raise_for_status()

            yield Follower(process, diagnose, look)


def _save(file: Path, text: str) -> None:
    """In one step, so that no follower reads half of it."""
    draft = file.parent.with_name("draft")
    draft.write_text(text, encoding="utf-8")
    draft.replace(file)


@contextmanager
def _running(*arguments: str) -> Iterator[tuple[psutil.Process, Iterator[str]]]:
    call = [sys.executable, "-u", "-m", "rulewright", *arguments]
    with subprocess.Popen(call, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        assert process.stdout
        try:
            yield psutil.Process(process.pid), iter(process.stdout)
        finally:
            process.terminate()


if __name__ == "__main__":
    main()
