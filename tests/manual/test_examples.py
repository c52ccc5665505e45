"""Follows each page of the manual from top to bottom, as a reader would.

A `yaml` block that starts with `# path` is saved there. A line of a `sh` block is run, and must fail if it
ends in `# fails`. A `text` block is how the last command's output begins. Other `yaml` blocks are
fragments, which `contexts.py` completes. An `effect` block is tried on a Greenovation card,
and a `duel`, `aviary` or `skyport` block on a card of that game. tests/timing plays the cookbook's.
A `csv` block is saved as `cards.csv`. errors.md has its own test.
"""

import io
import json
import re
import shlex
import shutil
import sys
import textwrap
from pathlib import Path

import pytest
import yaml

from rulewright import check_pack
from tests.manual.contexts import FRAGMENTS, PREPARE

CHECKOUT = Path(__file__).parents[2]
PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").glob("*/*.md"))]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
FILE = re.compile(r"# ([\w/]+\.(?:yaml|py))(, in the place of the last line)?\n")


class Reader:
    def __init__(self, page, cli, desk):
        self.cli, self.desk = cli, desk
        self.fragments = list(FRAGMENTS.get(page.stem, ()))
        self.output = ""
        self.names = {}

    def sh(self, text):
        for line in text.replace("\\\n", "").splitlines():
            program, *arguments = shlex.split(line, comments=True)
            assert program == "rulewright", "other programs go in `console` blocks"
            if arguments[0] == "balance":  # as written, each takes minutes
                arguments += ["--learn", "2", "--games", "2"]
            run = self.cli(*arguments)
            self.output = run.out + run.err
            assert run.status == line.endswith("# fails"), f"{line}\n{self.output}"

    def text(self, text):
        assert text.split() == self.output.replace("\\", "/").split()[: len(text.split())]

    def yaml(self, text):
        if header := FILE.match(text):
            path = self.desk / header[1]
            kept = path.read_text(encoding="utf-8").splitlines(keepends=True)[:-1] if header[2] else []
            self.save(path, "".join(kept) + text[header.end() :])
            return
        assert self.fragments, f"say in contexts.py where this belongs:\n{text}"
        if (context := self.fragments.pop(0)) is None:
            yaml.safe_load(text)
            return
        name, others = context
        for other, content in {name: "", **others}.items():
            self.save(self.desk / other, content + text if other == name else content)
        errors = [d for d in check_pack(self.desk / Path(name).parts[0]) if d.severity == "error"]
        assert not errors

    def effect(self, text, game="greenovation", card=(("kind", "chance"),)):
        module = {"format": 1, "module": "sample", "extends": game}
        module["cards"] = {"sample_card": {**dict(card), "effect": text}}
        self.save(self.desk / "sample/module.yaml", yaml.safe_dump(module))
        assert check_pack(self.desk / "sample") == []

    def duel(self, text):
        self.effect(text, "duel", {"kind": "minion", "health": 1})

    def aviary(self, text):
        self.effect(text, "aviary", {"kind": "bird"})

    def skyport(self, text):
        self.effect(text, "deck_builder", {"kind": "crew", "cost": 1})

    def rule(self, text, game, moment):
        """For a game whose cards have no effects."""
        effect = f"{moment}:\n{textwrap.indent(text, '  ')}"
        module = {"format": 1, "module": "sample", "extends": game, "rules": {"sample": {"effect": effect}}}
        self.save(self.desk / "sample/module.yaml", yaml.safe_dump(module))
        assert check_pack(self.desk / "sample") == []

    def dimsum(self, text):
        self.rule(text, "dimsum", "after pick")

    def whispers(self, text):
        self.rule(text, "whispers", "after round")

    def fireworks(self, text):
        self.rule(text, "fireworks", "after turn")

    def python(self, text):
        if header := FILE.match(text):
            self.save(self.desk / header[1], text)
        else:
            exec(text, self.names)

    def csv(self, text):
        self.save(self.desk / "cards.csv", text)

    def json(self, text):
        json.loads(text)

    def console(self, text):
        """Installing, and `make`, which tests/test_install.py and CI itself do."""

    def save(self, path, content):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())


@pytest.mark.parametrize(
    "page", [p for p in PAGES if p.stem not in ("errors", "cookbook")], ids=lambda page: page.stem
)
def test_every_example_works(page, cli, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(""))
    monkeypatch.setattr("uvicorn.Server.run", lambda *_, **__: None)  # tests/studio/ starts it for real
    monkeypatch.setattr("webbrowser.open", lambda *_, **__: True)
    monkeypatch.setattr("sys.path", [*sys.path, str(tmp_path), str(CHECKOUT / "generated")])
    shutil.copytree(CHECKOUT / "docs/examples/solar_boom", tmp_path / "solar_boom")
    shutil.copytree(CHECKOUT / "docs/examples", tmp_path / "docs/examples")
    reader = Reader(page, cli, tmp_path)
    reader.sh("\n".join(PREPARE.get(page.stem, ())))
    for language, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        getattr(reader, language)(text)
    assert not reader.fragments


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w\- ]", "", h.lower()).replace(" ", "-") for h in headings], anchor
