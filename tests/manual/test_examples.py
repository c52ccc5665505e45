"""The manual's examples work, and its links lead somewhere.

tests/timing plays the cookbook's cards, and errors.md has a test of its own.
"""

import io
import re
import shutil
import sys
from pathlib import Path

import pytest

from rulewright.diagnostics import Report
from rulewright.parse import Phrasebook, parse_effect
from tests.manual.reader import Reader
from tests.parse.test_effects import whole

CHECKOUT = Path(__file__).parents[2]
PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").glob("*/*.md"))]


def name_page(page):
    return "index" if page.match("designers/README.md") else page.stem


@pytest.mark.parametrize("page", [p for p in PAGES if p.stem not in ("errors", "cookbook")], ids=name_page)
def test_every_example_works(page, cli, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(""))
    monkeypatch.setattr("uvicorn.Server.run", lambda *_, **__: None)  # tests/studio/ starts it for real
    monkeypatch.setattr("webbrowser.open", lambda *_, **__: True)
    monkeypatch.setattr("sys.path", [*sys.path, str(tmp_path), str(CHECKOUT / "generated")])
    shutil.copytree(CHECKOUT / "docs/examples/solar_boom", tmp_path / "solar_boom")
    shutil.copytree(CHECKOUT / "docs/examples", tmp_path / "docs/examples")
    Reader(page, cli, tmp_path).read_page()


def is_well_formed(code):
    """As a line, as one that opens a block, or as a figure. Its names may be those of any game."""
    for line in (code, f"{code} stop", f"{code}\n  stop", f"let x be {code}"):
        report = Report()
        parse_effect(whole(line), Phrasebook(), report)
        if not report.diagnostics:
            return True
    return False


def test_each_line_that_a_table_says_to_write_is_well_formed():
    manual = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
    tables = re.findall(r"^\| write \|.*\n.*\n((?:\|.*\n)+)", manual, re.MULTILINE)
    first_cells = [row.split(" | ")[0] for table in tables for row in table.splitlines()]
    lines = [code for cell in first_cells for code in re.findall("`(.+?)`", cell)]
    assert len(lines) > 150
    assert [code for code in lines if not is_well_formed(code)] == []


@pytest.mark.parametrize("page", PAGES, ids=name_page)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w\- ]", "", h.lower()).replace(" ", "-") for h in headings], anchor
