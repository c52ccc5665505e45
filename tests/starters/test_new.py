"""What `new` writes works at once."""

import json
import re

import jsonschema
import openpyxl
import pypdfium2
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


def test_a_designers_workbook_reaches_print_in_two_commands(cli, tmp_path):
    workbook = openpyxl.Workbook()
    sheet = workbook.active
    sheet.append(["Dragon Market: card list v7"])
    sheet.append([])
    sheet.append(["Card Name", "Type", "Colour", "Cost ($)", "VP", "Qty", "Effect", "Notes"])
    for n in range(120):
        kind, points = ("Magic Item", None) if n % 3 else ("Creature", n % 4)
        sheet.append(
            [f"Dragon {n}", kind, ["Fire", "Deep Sea"][n % 2], n % 7, points, 1, f"Draw {n}.", "nerf?"]
        )
    sheet.append(["Total", None, None, None, None, "=SUM(F4:F123)"])
    workbook.create_sheet("Ideas").append(["More dragons", "Fewer rules"])
    workbook.save(tmp_path / "my cards.xlsx")

    assert "is now the source" in cli("new", "game", "dragons", "--from", "my cards.xlsx").out
    assert cli("sheets", "dragons", "-o", "out").status == 0

    assert (tmp_path / "dragons/my cards.xlsx").read_bytes() == (tmp_path / "my cards.xlsx").read_bytes()
    assert cli("check", "dragons", "--strict").status == 0
    pages = pypdfium2.PdfDocument(tmp_path / "out/dragons/cards.pdf")
    printed = " ".join(page.get_textpage().get_text_range() for page in pages)
    assert {int(n) for n in re.findall(r"Dragon (\d+)", printed)} == set(range(120))
    assert "nerf" not in printed
    expected = {"kind": "creature", "cost": 2, "vp": 1, "colour": "deep_sea", "text": "Draw 9."}
    assert exported(cli, "dragons")["dragon_9"].items() >= expected.items()


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        (
            "Nom;Coût;Rare\nÉpée;3;oui\nArc;2;non\n",
            {"épée": {"coût": 3, "rare": True}, "arc": {"rare": False}},
        ),
        ("Monster,HP\nOrc,3\nElf,X\n", {"orc": {"hp": "3"}, "elf": {"hp": "X"}}),
        ("Name,Level\nWall,1\nWall,2\n", {"wall": {"level": 1}, "wall_2": {"level": 2}}),
        (
            "ID,Title,Count\nA-1,Orc,lots\nA-2,Elf,2\n",
            {"orc": {"card_count": "lots"}, "elf": {"card_id": "A-2"}},
        ),
        ("Name,Status,\nOrc,cut,\nElf,done,hm\n,,stray\n", {"elf": {}}),
        (
            "Name,Text,Effect,Image\nOrc,Big,Hit: 2,a big orc\n",
            {"orc": {"text": "Big", "card_effect": "Hit: 2", "card_image": "a big orc"}},
        ),
        ("Name,Text\nOrc,Pay {R} and {2}.\n", {"orc": {}}),
        ("Name,Cost,Cost\nOrc,1,2\n", None),
        ("#,Name,Type,Score\n1,Orc,Card,2\n2,Elf,Event,3\n", {"orc": {"card_score": 2}, "elf": {}}),
        ("ID,Type,Value\nR-1,Number,1\nR-2,Action,2\n", {"r_1": {"name": "R-1", "value": 1}, "r_2": {}}),
        ("Name,Type,HP,XP\nOrc,Foe,3,-\nZap,Spell,-,-\n", {"orc": {"hp": 3}, "zap": {"kind": "spell"}}),
        ("Name\nOrc\nElf\n", {"orc": {}, "elf": {}}),
    ],
)
def test_other_tables(cli, tmp_path, table, expected):
    (tmp_path / "t.csv").write_text(table, encoding="utf-8")
    result = cli("new", "game", "g", "--from", "t.csv")
    if expected is None:
        assert (result.status, "t.csv, row 1, column C" in result.err) == (1, True)
        return
    assert (result.status, result.err) == (0, "")
    cards = exported(cli, "g")
    assert cards.keys() == expected.keys()
    assert all(cards[id].items() >= fields.items() for id, fields in expected.items())


def test_headings_and_row_numbers_are_not_printed(cli, tmp_path):
    (tmp_path / "t.csv").write_text(
        "Name,No.,Type,HP\nAGE I,,,\nOrc,1,Foe,2\nAGE II,,,\nElf,2,Ally,3\nImp,3,Foe,1\n"
    )
    assert "left out: `AGE I`, `AGE II`." in cli("new", "game", "g", "--from", "t.csv").err
    cards = exported(cli, "g")
    assert {id: card["kind"] for id, card in cards.items()} == {"orc": "foe", "elf": "ally", "imp": "foe"}
    assert "no" not in cards["orc"]


@pytest.mark.parametrize(
    ("named", "is_copied"), [("art/orc.svg", True), ("elf.svg", False), ("../up.svg", False)]
)
def test_pictures_come_along_if_they_are_with_the_table(cli, write_pack, tmp_path, named, is_copied):
    picture = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
    write_pack(
        {"t.csv": f"Name,Art\nOrc,{named}\nElf,\n", "art/orc.svg": picture, "../up.svg": picture}, "mine"
    )
    result = cli("new", "game", "g", "--from", "mine/t.csv")
    assert (result.status, "`Art` is left out" in result.err) == (0, not is_copied)
    orc = rulewright.load_pack("g").game.nouns.designs["orc"]
    assert (orc.image and orc.image.resolve()) == ((tmp_path / "g" / named).resolve() if is_copied else None)
    assert "art" not in orc.fields


def test_a_column_of_failed_sums_is_left_out_aloud(cli, tmp_path):
    workbook = openpyxl.Workbook()
    for row in (["Name", "Cost", "Per coin"], ["Ada", "$3", 2], ["Bob", "$0", "#DIV/0!"]):
        workbook.active.append(row)
    workbook.save(tmp_path / "t.xlsx")
    result = cli("new", "game", "g", "--from", "t.xlsx")
    assert (result.status, "`Per coin` is left out" in result.err) == (0, True)
    ada = exported(cli, "g")["ada"]
    assert (ada["cost"], "per_coin" in ada) == (3, False)


def test_each_tab_becomes_a_kind(cli, tmp_path):
    workbook = openpyxl.Workbook()
    for tab, rows in {
        "Heroes": [["Name", "HP"], ["Ada", 3]],
        "Events": [["Card", "Text"], ["Rain", "Wet."]],
    }.items():
        sheet = workbook.create_sheet(tab)
        for row in rows:
            sheet.append(row)
    workbook.save(tmp_path / "t.xlsx")
    assert cli("new", "game", "g", "--from", "t.xlsx").status == 0
    assert {id: card["kind"] for id, card in exported(cli, "g").items()} == {
        "ada": "heroes",
        "rain": "events",
    }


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
