"""Follows a page of the manual from top to bottom, as a reader would. A block's tag says what to do.

yaml, python   Saved, if the first line is `# path`. Other YAML is a fragment, which contexts.py completes.
sh             Each line is run, and must fail if it ends in `# fails`.
text           How the last command's output begins.
csv            Saved as `cards.csv`.
duel, dimsum…  Put on a card of that game, or in a rule, named after the section. If `outcomes/` has
               scenarios for the page and the game, they play it.
"""

import json
import re
import shlex
import shutil
import textwrap
from collections import Counter, defaultdict
from pathlib import Path

import yaml

from rulewright import check_pack
from tests.manual.contexts import CARDS, FRAGMENTS, MOMENTS, PREPARE

HEADING_OR_BLOCK = re.compile(r"^#+ ([^\n]*)|^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
FILE = re.compile(r"# ([\w/]+\.(?:yaml|py))(, in the place of the last line)?\n")
OUTCOMES = Path(__file__).parent / "outcomes"


class Reader:
    def __init__(self, page, cli, desk):
        self.page, self.cli, self.desk = page, cli, desk
        self.fragments = list(FRAGMENTS.get(page.stem, ()))
        self.effects = defaultdict(dict)  # by tag, then by name
        self.unread = set()  # the packs that no command has read since a file was saved in them
        self.output = ""
        self.names = {}

    def read_page(self):
        self.sh("\n".join(PREPARE.get(self.page.stem, ())))
        section, seen = "", Counter()
        for heading, tag, text in HEADING_OR_BLOCK.findall(self.page.read_text(encoding="utf-8")):
            if heading:
                section = "_".join(re.findall(r"\w+", heading.lower()))
            elif tag in CARDS or tag in MOMENTS:
                seen[section] += 1
                self.effects[tag][f"{section}_{seen[section]}"] = text
            elif tag:
                getattr(self, tag)(text)
        assert not self.fragments
        for pack in sorted(self.unread):
            self.sh(f"rulewright check {pack}")
        for tag, effects in self.effects.items():
            self.try_effects(tag, effects)

    def try_effects(self, tag, effects):
        """All in one expansion, as checking its game takes most of the time."""
        if tag in CARDS:
            game, card = CARDS[tag]
            entries = {"cards": {name: {**card, "effect": text} for name, text in effects.items()}}
        else:
            game, moment = tag, MOMENTS[tag]
            blocks = {name: textwrap.indent(text, "  ") for name, text in effects.items()}
            entries = {"rules": {name: {"effect": f"{moment}:\n{block}"} for name, block in blocks.items()}}
        folder = self.desk / f"{tag}_samples"
        module = {"format": 1, "module": "samples", "extends": game, **entries}
        self.save(folder / "module.yaml", yaml.safe_dump(module))
        problems = check_pack(folder)
        assert not problems, problems
        outcomes = OUTCOMES / f"{self.page.stem}_{tag}.yaml"
        if outcomes.exists():
            shutil.copy(outcomes, folder / "scenarios.yaml")
            self.sh(f"rulewright test {folder.name}")

    def sh(self, text):
        for line in text.replace("\\\n", "").splitlines():
            program, *arguments = shlex.split(line, comments=True)
            assert program == "rulewright", "other programs go in `console` blocks"
            if arguments[0] == "balance":  # as written, each takes minutes
                arguments += ["--learn", "2", "--games", "2", "--jobs", "1"]
            if arguments[0] == "studio":  # whoever runs the tests may have one open
                arguments += ["--port", "0"]
            self.unread -= set(arguments)
            run = self.cli(*arguments)
            self.output = run.out + run.err
            expected = (1, 2) if line.endswith("# fails") else (0,)
            assert run.status in expected, f"{line}\n{self.output}"

    def text(self, text):
        assert text.split() == self.output.replace("\\", "/").split()[: len(text.split())]

    def yaml(self, text):
        if header := FILE.match(text):
            path = self.desk / header[1]
            kept = path.read_text(encoding="utf-8").splitlines(keepends=True)[:-1] if header[2] else []
            self.save(path, "".join(kept) + text[header.end() :])
            self.unread.add(header[1].split("/")[0])
            return
        assert self.fragments, f"say in contexts.py where this belongs:\n{text}"
        if (context := self.fragments.pop(0)) is None:
            yaml.safe_load(text)
            return
        if isinstance(context, str):
            self.save(self.desk / context, text)
            return
        name, others = context
        pack = self.desk / Path(name).parts[0]
        is_new = not pack.exists()
        for other, content in {name: "", **others}.items():
            self.save(self.desk / other, content + text if other == name else content)
        errors = [d for d in check_pack(pack) if d.severity == "error"]
        assert not errors, errors
        if Path(name).stem == "scenarios":
            self.sh(f"rulewright test {pack.name}")
        if is_new:
            shutil.rmtree(pack)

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
