"""The shipped games on paper."""

import os
import re
import shutil
import subprocess
import sys
from itertools import pairwise

import pytest
from typst import TypstError

from rulewright.diagnostics import Report
from rulewright.engine import load_engine
from rulewright.pack import load
from rulewright.resources import rules_folder
from rulewright.sheets import render
from rulewright.sheets.options import PrintOptions
from rulewright.sheets.typesetting import Document
from tests.sheets.paperwork import centres, game, pages, picture, text_of
from tests.shipped import GAMES, pack_of

SUMMER = "action_cards beach landmarks leisure new_citizens teachers urban_expansion water_pumps workers"


@pytest.mark.parametrize(
    ("name", "modules"), [*((name, "") for name in GAMES), ("small_city", SUMMER), ("small_city", "america")]
)
def test_a_shipped_game_prints_in_its_languages_without_a_warning_or_an_id(name, modules):
    pack = load(name, modules=modules.split()) if modules else pack_of(name)
    for language in pack.game.nouns.languages:
        report = Report()
        files = render(pack, PrintOptions(lang=language, one_each=True, backs=False, reference=False), report)
        assert report.diagnostics == []
        assert [word for pdf in files.values() for word in re.findall(r"\w+_\w+", text_of(pdf))] == []


@pytest.mark.parametrize(
    "designs",
    [("water_butt", "double_glazing", "sun_tunnel"), ("pay_rise", "cable_theft", "sunny_spell")],
    ids=["categories", "special cards"],
)
def test_greenovations_cards_tell_apart_in_grey(designs):
    def grey_of(design):
        """Of the frame, in the middle of the card's foot."""
        options = PrintOptions(only=[design], one_each=True, backs=False, reference=False)
        files = render(pack_of("greenovation"), options)
        (page,) = pages(files["cards.pdf"])
        x, y = min(centres(page, "Greenovation"), key=lambda centre: centre[1])
        return picture(page).convert("L").getpixel(((x + 20) * 4, y * 4))

    greys = sorted(map(grey_of, designs))
    assert all(lighter - darker > 255 / 8 for darker, lighter in pairwise(greys))


def test_one_price_changes_the_engine_the_reference_and_the_card(write_pack):
    def outputs(price):
        rules = game(
            kinds={"card": {"starts_in": "shop", "fields": {"price": "number"}}},
            cards={"lamp": {"price": price}},
            zones={"shop": {}},
            counters={"coins": {"per": "player", "start": 1000}},
            values={"score": "coins"},
            phases={
                "game": {"effect": "for each player:\n  for each card in shop: lose (price of card) coins"}
            },
        )
        pack = load(write_pack({"game.yaml": rules}))
        state = load_engine(pack.game, pack.setup).new_game(players=2)
        files = render(pack, PrintOptions())
        texts = [text_of(files["cards.pdf"]), text_of(files["reference.pdf"]), files["reference.md"].decode()]
        return 1000 - state.scores()[0], [set(re.findall("731|842", text)) for text in texts]

    assert outputs(731) == (731, [{"731"}] * 3)
    assert outputs(842) == (842, [{"842"}] * 3)


def test_the_same_input_gives_the_same_bytes_in_another_process_folder_and_time_zone(tmp_path):
    def files(name, **environment):
        pack = shutil.copytree(rules_folder() / "small_city", tmp_path / name / "pack")
        call = [sys.executable, "-m", "rulewright", "sheets", pack, "--one-each", "-o", "out"]
        subprocess.run(call, check=True, cwd=pack.parent, env=os.environ | environment, capture_output=True)
        return {path.name: path.read_bytes() for path in (pack.parent / "out/small_city").iterdir()}

    first, second = files("a", PYTHONHASHSEED="1", TZ="UTC"), files("b", PYTHONHASHSEED="2", TZ="Asia/Tokyo")
    assert {"cards.pdf", "tiles.pdf", "boards.pdf", "reference.pdf"} <= first.keys()
    assert [name for name in first if first[name] != second[name]] == []


def test_typst_reads_no_file_that_it_was_not_handed(tmp_path, monkeypatch):
    (tmp_path / "notes.txt").write_text("mine")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(TypstError, match="not found"):
        Document('#read("notes.txt")').pdf()
