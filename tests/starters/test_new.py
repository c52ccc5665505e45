"""What `new` writes works at once."""

import json
import re

import jsonschema
import openpyxl
import pytest
import yaml

import rulewright
from rulewright.resources import shipped_games
from tests.demo import FILES


def assert_works(cli, *pack):
    for command in (["check", "--strict"], ["test"]):
        result = cli(*command, *pack)
        assert result.status == 0, result


def exported(cli, pack, section="cards"):
    return json.loads(cli("export", pack, "--to", "json").out)[section]


@pytest.mark.parametrize("name", ["lemonade", "Mon jeu d'été", "class", "7 wonders", "no"])
def test_a_new_game(cli, name):
    assert cli("new", "game", name).status == 0
    assert_works(cli, name)


@pytest.mark.parametrize("game", shipped_games())
def test_a_new_expansion(cli, game):
    assert cli("new", "expansion", "more", "--for", game).status == 0
    assert_works(cli, "more")


def test_an_expansion_far_from_its_game_is_told_how_to_find_it(cli, write_pack, tmp_path):
    write_pack(FILES, "elsewhere/demo")
    assert (
        f"--rules {tmp_path / 'elsewhere'}" in cli("new", "expansion", "more", "--for", "elsewhere/demo").out
    )
    assert_works(cli, "more", "--rules", "elsewhere")


def test_each_file_names_a_schema_that_accepts_it(cli, tmp_path):
    cli("new", "game", "g")
    for file in ("game.yaml", "scenarios.yaml", "cards.yaml"):
        text = (tmp_path / "g" / file).read_text(encoding="utf-8")
        schema = json.loads((tmp_path / "g" / re.search(r"\$schema=(.*)", text)[1]).read_text())
        jsonschema.Draft202012Validator(schema).validate(yaml.safe_load(text))
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.Draft202012Validator(schema).validate(yaml.safe_load(text.replace("price", "prise")))
    assert cli("schema", "g").status == 0


def test_nothing_is_overwritten(cli, write_pack):
    folder = write_pack({"notes.txt": "mine"}, "g")
    assert cli("new", "game", "g").status == 2
    assert [path.name for path in folder.iterdir()] == ["notes.txt"]


def test_corrections_count_down(cli, tmp_path):
    def stand_ins(pack):
        findings = rulewright.audit(rulewright.load_pack(pack))
        return {(f.id, f.field) for f in findings if f.status != "ruling" and f.section != "changes"}

    assert cli("new", "corrections", "mine", "--for", "small_city").status == 0
    before = stand_ins("small_city")
    assert stand_ins("mine") == before

    workbook = openpyxl.load_workbook(tmp_path / "mine/corrections.xlsx")
    rows = list(workbook.active.iter_rows(min_row=2))
    assert ("Medium Park: price ($)", "park2", "price") in [
        tuple(cell.value for cell in row[:3]) for row in rows
    ]
    for _, id, field, now, value, *_ in rows:
        value.value = None if (id.value, field.value) == ("harbor", "shape") else now.value
    workbook.save(tmp_path / "mine/corrections.xlsx")
    (tmp_path / "mine/maps/harbor.txt").write_text("XXX\nX.X\n")

    corrected = {(row[1].value, row[2].value) for row in rows}
    assert len(corrected) > 100
    assert stand_ins("mine") == before - corrected
    assert "No figure, map or shape is left" in cli("audit", "mine").out
    changes = json.loads(cli("diff", "small_city", "mine", "--format", "json").out)["changes"]
    assert [(change["id"], change["field"]) for change in changes] == [("mine", None), ("harbor", "shape")]


def test_an_expansion_lists_the_words_of_a_game_that_is_named_as_printed(cli, tmp_path):
    assert cli("new", "expansion", "more", "--for", "Small City").status == 0
    written = (tmp_path / "more/module.yaml").read_text("utf-8")
    assert "gain and lose: money, votes, pollution" in written
    assert "borough" in written
    assert cli("sheets", "more", "--only", "Sample card", "-o", "print").status == 0
