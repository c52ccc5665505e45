"""Each folder here is a pack with a mistake, and `expected.txt` is what its designer is told.

After changing a message, run with UPDATE_EXPECTED=1 and review the difference.
"""

import os
from pathlib import Path

import click
import pytest

from rulewright.diagnostics import RulesError
from rulewright.diagnostics.render import render_all
from rulewright.pack import find_packs, load

CASES = sorted(path for path in Path(__file__).parent.iterdir() if path.is_dir() and path.name[0] not in "._")


def diagnostics_here():
    found = []
    for pack in find_packs("."):
        try:
            found += load(pack).diagnostics
        except RulesError as error:
            found += error.diagnostics
    return list(dict.fromkeys(found))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_the_message_is_the_reviewed_one(case, monkeypatch):
    monkeypatch.chdir(case)
    told = click.unstyle(render_all(diagnostics_here())).rstrip("\n") + "\n"
    told = "".join(
        line.replace(os.sep, "/") if line.lstrip().startswith(("-->", ":::")) else line
        for line in told.splitlines(keepends=True)
    )
    assert told.strip(), "this pack has no mistake"
    if os.environ.get("UPDATE_EXPECTED"):
        (case / "expected.txt").write_text(told, encoding="utf-8", newline="\n")
    assert told == (case / "expected.txt").read_text(encoding="utf-8")
