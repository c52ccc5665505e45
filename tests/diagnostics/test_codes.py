"""Every code has its page, the pages' examples are true, and the manual's page is made from them."""

import ast
import re
from pathlib import Path

import pytest

import rulewright
from rulewright.diagnostics import index
from tests.manual.contexts import PICTURE, workbook

PACKAGE = Path(rulewright.__file__).parent
HEAD = "format: 1\ngame: demo\nplayers: 2\n"
# These pages show no file. The tests of reading tables bring both errors about.
NOT_RUN = {"cell-without-value", "unreadable-file"}
# What a page takes for granted, beside its example.
A_CARD = {"more.yaml": "cards: {gift: {text: Sing a song.}}"}
A_GAME = {
    "more.yaml": """
        cards: {castle: {starts_in: market}}
        zones: {market: {}}
        counters: {coins: {per: player}}
        phases:
          game: {effect: do turn}
          turn: {per: player, effect: take an action}
          upkeep: {per: player, effect: gain 3 coins}
        actions:
          rest: {during: turn, effect: gain 2 coins}
          wait: {during: turn, effect: do nothing}
          buy: {during: turn, effect: "choose a card in market\\npay 9 coins\\nremove card"}
    """
}
FONTS = {
    "fonts/Bitter.zip": b"PK",
    "fonts/Bitter-Regular.ttf": (PACKAGE / "theme/assets/fonts/Roboto-Regular.ttf").read_bytes(),
    "fonts/Bitter-Bold.ttf": (PACKAGE / "theme/assets/fonts/Roboto-Bold.ttf").read_bytes(),
}
PRINTED = {
    "bad-font": A_CARD | FONTS,
    "bad-picture": A_CARD | {"back.psd": b"8BPS", "back.png": PICTURE},
    "missing-glyph": {},
    "text-not-shown": A_CARD,
    "text-overflow": {},
}
PLAYED = dict.fromkeys(("bad-scenario", "scenario-failed", "unknown-move"), A_GAME)
GRANTED = PRINTED | PLAYED | {"unknown-sheet": {"cards.xlsx": workbook(Cards=[["name"], ["Gift"]])}}


def examples(code):
    """The language and the text of the wrong one and of the right one."""
    return re.findall(
        r"^(?:Wrong|Right):\s*^```(\w*)\n(.*?)^```", index.read_page(code), re.DOTALL | re.MULTILINE
    )


def files_of(language, text):
    """An example as a pack. A comment such as `# theme.yaml` starts another file."""
    if language == "csv":
        return {"game.yaml": HEAD + "cards: cards.csv", "cards.csv": text}
    if text.startswith("scenarios:"):
        return {"game.yaml": HEAD, "scenarios.yaml": text}
    game, *others = re.split(r"^# (\S+\.\w+)\n", text, flags=re.MULTILINE)
    files = {"game.yaml": game} | dict(zip(others[::2], others[1::2], strict=True))
    missing = [
        line for line in HEAD.splitlines(True) if not re.search(f"(?m)^{line.split()[0]}", files["game.yaml"])
    ]
    return files | {"game.yaml": "".join(missing) + files["game.yaml"]}


def diagnostics_of(folder, code):
    """What `check` finds, and then what printing or the scenarios do, if that is where the code arises."""
    found = rulewright.check_pack(folder)
    if any(diagnostic.severity == "error" for diagnostic in found):
        return found
    if code in PRINTED:
        found += rulewright.check_fit(rulewright.load_pack(folder))
    if code in PLAYED:
        failures = rulewright.run_scenarios(rulewright.load_pack(folder)).failures
        found += [diagnostic for failure in failures for diagnostic in failure.problems]
    return found


@pytest.mark.parametrize("code", index.list_codes())
def test_each_page_has_a_title_and_both_examples(cli, code):
    assert index.read_page(code).startswith("# ")
    assert len(examples(code)) == 2
    assert "Wrong:" in cli("explain", f"error[{code}]").out


@pytest.mark.parametrize("code", sorted(set(index.list_codes()) - NOT_RUN))
def test_the_wrong_example_gives_the_code_and_the_right_one_does_not(write_pack, code):
    found = []
    for number, (language, text) in enumerate(examples(code)):
        folder = write_pack(files_of(language, text) | GRANTED.get(code, {}), f"example{number}")
        found.append(diagnostics_of(folder, code))
    wrong, right = found
    assert code in [diagnostic.code for diagnostic in wrong]
    assert [d.message for d in right if d.code == code or d.severity == "error"] == []


def codes_passed_to(call):
    """Those in the first argument of `report.error(...)`, `CheckError(...)` and the like."""
    if len(call.args) < 2 or not re.search(r"(?i)(error|warn(ing)?)$", ast.unparse(call.func)):
        return []
    first = call.args[0]
    branches = [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]
    texts = [str(branch.value) for branch in branches if isinstance(branch, ast.Constant)]
    return [text for text in texts if re.fullmatch("[a-z-]+", text)]


def test_explain_knows_every_code_that_a_stage_can_report(cli):
    """The source is read for them, so that one which no test brings about is still asked for."""
    nodes = (node for path in PACKAGE.rglob("*.py") for node in ast.walk(ast.parse(path.read_bytes())))
    reported = {code for node in nodes if isinstance(node, ast.Call) for code in codes_passed_to(node)}
    assert len(reported) > 20
    assert [code for code in reported if "Wrong:" not in cli("explain", code).out] == []


def test_the_manual_is_current():
    page = Path(__file__).parents[2] / "docs/designers/errors.md"
    assert page.read_text(encoding="utf-8") == index.write_manual(), "run `make docs`"
