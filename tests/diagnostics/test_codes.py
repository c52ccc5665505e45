"""Every code has its page, the pages' examples are true, and the manual's page is made from them."""

import ast
import re
from pathlib import Path

import pytest

import rulewright
from rulewright.diagnostics import index

PACKAGE = Path(rulewright.__file__).parent
HEAD = "format: 1\ngame: demo\nplayers: 2\n"
# These need a workbook, a font, a picture or a lock, or are only found by printing or playing.
NOT_RUN = {
    *("cell-without-value", "unknown-sheet", "bad-font", "bad-picture", "unreadable-file"),
    *("missing-glyph", "text-overflow", "text-not-shown"),
    *("bad-scenario", "scenario-failed", "unknown-move"),
}


def constants(node):
    return {n.value for n in ast.walk(node) if isinstance(n, ast.Constant) and isinstance(n.value, str)}


def examples(code):
    """The language and the text of the wrong one and of the right one."""
    return re.findall(r"^(?:Wrong|Right):\s*^```(\w*)\n(.*?)^```", index.page(code), re.DOTALL | re.MULTILINE)


def files_of(language, text):
    """An example as a pack. A comment such as `# theme.yaml` starts another file."""
    if language == "csv":
        return {"game.yaml": HEAD + "cards: cards.csv", "cards.csv": text}
    game, *others = re.split(r"^# (\S+\.\w+)\n", text, flags=re.MULTILINE)
    files = {"game.yaml": game} | dict(zip(others[::2], others[1::2], strict=True))
    missing = [
        line for line in HEAD.splitlines(True) if not re.search(f"(?m)^{line.split()[0]}", files["game.yaml"])
    ]
    return files | {"game.yaml": "".join(missing) + files["game.yaml"]}


def test_every_code_in_the_source_has_a_page_and_every_page_a_use():
    modules = [ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py")]
    reported = {
        text
        for module in modules
        for call in ast.walk(module)
        if isinstance(call, ast.Call)
        and call.args
        and re.search(r"(?i)(error|warn(ing)?)$", ast.unparse(call.func))
        if len(call.args) > 1 and isinstance(call.args[0], ast.Constant | ast.IfExp)
        for text in constants(call.args[0])
        if re.fullmatch("[a-z-]+", text)
    }
    assert len(reported) > 20
    assert reported - set(index.codes()) == set()
    assert set(index.codes()) - set().union(*map(constants, modules)) == set()


@pytest.mark.parametrize("code", index.codes())
def test_each_page_has_a_title_and_both_examples(cli, code):
    assert index.page(code).startswith("# ")
    assert len(examples(code)) == 2
    assert "Wrong:" in cli("explain", f"error[{code}]").out


@pytest.mark.parametrize("code", sorted(set(index.codes()) - NOT_RUN))
def test_the_wrong_example_gives_the_code_and_the_right_one_does_not(write_pack, code):
    found = []
    for number, (language, text) in enumerate(examples(code)):
        found.append(rulewright.check_pack(write_pack(files_of(language, text), f"example{number}")))
    wrong, right = found
    assert code in [diagnostic.code for diagnostic in wrong]
    assert [d.message for d in right if d.code == code or d.severity == "error"] == []


def test_the_manual_is_current():
    page = Path(__file__).parents[2] / "docs/designers/errors.md"
    assert page.read_text(encoding="utf-8") == index.manual(), "run `make docs`"
