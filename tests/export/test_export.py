"""Exports hold the resolved data, and tables read back as the same cards."""

import csv
import io
import json
import shutil

import openpyxl
import pytest
import yaml

import rulewright
from rulewright.export.tables import as_xlsx
from rulewright.resources import shipped_games
from tests.demo import CARDS, EXPANSION, FILES, GAME

TRICKY = [
    "=SUM(A1)",
    "+1",
    "-x",
    "@a",
    "'=x",
    "<script>",
    "<r>x</r>",
    "{{ 7*7 }}",
    '"""',
    "$x$",
    "1984",
    "No",
    "2:1",
    "é, ü; ß",
]


def tricky_cards():
    cards = {
        f"c{n}": {"kind": "building", "name": name, "price": -n, "suit": "red"}
        for n, name in enumerate(TRICKY)
    }
    return yaml.safe_dump({"cards": cards}, sort_keys=False)


def cards_of(folder):
    return json.loads(rulewright.export_pack(rulewright.load_pack(folder), "json"))["cards"]


def test_json_has_the_modules_applied(cli, write_pack):
    write_pack(FILES), write_pack(EXPANSION, "winter")
    found = json.loads(cli("export", "winter", "--to", "json").out)
    assert {id: card["price"] for id, card in found["cards"].items()} == {"hut": 5, "mill": 4, "igloo": 1}
    assert found["cards"]["mill"]["cost"] == {"red": 1, "blue": 2}
    assert found["values"]["rounds"]["value"] == 5
    assert found["game"]["modules"] == ["winter"]


@pytest.mark.parametrize("to", ["csv", "xlsx"])
@pytest.mark.parametrize("cards", [CARDS, tricky_cards()], ids=["every field", "tricky names"])
def test_a_table_reads_back_as_the_same_cards(write_pack, to, cards):
    written = write_pack({"game.yaml": GAME, "cards.yaml": cards})
    table = rulewright.export_pack(rulewright.load_pack(written), to)
    read_back = write_pack({"game.yaml": f"{GAME}cards: cards.{to}", f"cards.{to}": table}, "again")
    assert cards_of(read_back) == cards_of(written)


def test_greenovation_reads_back(cli, tmp_path):
    copy = shutil.copytree(shipped_games()["greenovation"], tmp_path / "copy")
    cli("export", "greenovation", "--to", "xlsx", "-o", copy / "all.xlsx")
    for file in (copy / "cards").glob("*.yaml"):
        rest = yaml.safe_load(file.read_text(encoding="utf-8")) | {"cards": {}}
        file.write_text(yaml.safe_dump(rest), encoding="utf-8")
    (copy / "all.yaml").write_text("cards: all.xlsx")
    assert cli("diff", "greenovation", copy).out == "Nothing has changed in meaning.\n"


def test_no_cell_runs_as_a_formula(write_pack):
    pack = rulewright.load_pack(write_pack({"game.yaml": GAME, "cards.yaml": tricky_cards()}))
    rows = list(csv.DictReader(io.StringIO(rulewright.export_pack(pack, "csv").decode("utf-8-sig"))))
    assert not any(row["name"].startswith(("=", "+", "-", "@")) for row in rows)
    names = openpyxl.load_workbook(io.BytesIO(rulewright.export_pack(pack, "xlsx"))).active["C"][1:]
    assert [(cell.value, cell.data_type) for cell in names] == [(name, "s") for name in TRICKY]


def test_a_designers_own_table_is_never_overwritten(cli, write_pack):
    table = "name,kind,price,suit,notes\nHut,building,1,red,precious\n"
    folder = write_pack({"game.yaml": GAME + "cards: cards.csv", "cards.csv": table})
    assert cli("export", "demo", "--to", "csv", "-o", "demo/cards.csv").status == 2
    assert (folder / "cards.csv").read_text() == table


def test_tabletop_simulator(cli, write_pack, tmp_path):
    write_pack(FILES)
    assert cli("export", "demo", "--to", "tts", "--base-url", "https://example.com/demo").status == 0
    (saved,) = (tmp_path / "demo-tts").glob("*.json")
    assert "https://example.com/demo/" in saved.read_text(encoding="utf-8")


@pytest.mark.parametrize("to", ["csv", "xlsx"])
def test_what_a_card_leaves_empty_against_its_kind_reads_back_empty(write_pack, to):
    game = """
format: 1
game: demo
kinds:
  card:
    fields:
      tags: {type: "list of [hot, wet]", default: [hot]}
      suit: {type: [red, blue], default: red}
      area: {type: region, default: a1}
keywords: {shield: {takes: {n: number}}, quick: {}}
"""
    cards = "cards: {plain: {tags: [], suit: nothing, area: nowhere, keywords: [shield 1, quick]}}"
    table = rulewright.export_pack(rulewright.load_pack(write_pack({"game.yaml": game + cards})), to)
    card = cards_of(write_pack({"game.yaml": f"{game}cards: t.{to}", f"t.{to}": table}, "again"))["plain"]
    assert (card["tags"], card["suit"], card["area"]) == ([], None, "")
    assert card["keywords"] == ["shield 1", "quick"]


def test_a_text_too_long_for_a_cell_is_refused(cli, write_pack, tmp_path):
    write_pack(FILES | {"cards.yaml": CARDS.replace("Sing a song.", "la " * 11_000 + "la.")})
    run = cli("export", "demo", "--to", "xlsx")
    assert (run.status, "The `text` of `inn` has 33,003 characters" in run.err) == (2, True)
    assert not (tmp_path / "demo.xlsx").exists()


def test_the_longest_text_and_a_long_number_are_kept_whole():
    sheet = openpyxl.load_workbook(io.BytesIO(as_xlsx([["x" * 32_767, 10**17 + 1]], "cards"))).active
    assert [cell.value for cell in sheet[1]] == ["x" * 32_767, "100000000000000001"]
