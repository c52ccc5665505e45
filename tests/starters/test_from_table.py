"""`new game --from` takes a table as its designer keeps it. Each test stands for a kind of table."""

import io
import json
import re
from types import SimpleNamespace

import openpyxl
import pypdfium2
import pytest
import xlsxwriter
from PIL import Image

import rulewright
from rulewright.read.pictures import picture_bytes

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">{}</svg>'


def exported(cli, pack, section="cards"):
    return json.loads(cli("export", pack, "--to", "json").out)[section]


def png(color):
    Image.new("RGB", (30, 15), color).save(file := io.BytesIO(), "png")
    return file.getvalue()


def workbook_of(**tabs):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in tabs.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return workbook


@pytest.fixture
def new(cli, tmp_path):
    """`new(table, *flags)` gives the `designs`, their `copies` by name, and all that was `said`."""

    def run(table, *flags, file="t.csv"):
        if isinstance(table, openpyxl.Workbook):
            table.save(tmp_path / (file := "t.xlsx"))
        elif table is not None:
            (tmp_path / file).write_text(table, encoding="utf-8")
        run.count += 1
        result = cli("new", "game", f"g{run.count}", "--from", file, *flags)
        assert result.status == 0, result.err
        designs = rulewright.load_pack(f"g{run.count}").game.nouns.designs
        return SimpleNamespace(
            designs=designs,
            copies={id: design.count for id, design in designs.items()},
            cards=lambda section="cards": exported(cli, f"g{run.count}", section),
            said=result.out + result.err,
            err=result.err,
        )

    run.count = 0
    return run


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
        (
            "Name,Text,Effect,Image\nOrc,Big,Hit: 2,a big orc\n",
            {"orc": {"text": "Big", "card_effect": "Hit: 2", "card_image": "a big orc"}},
        ),
        (
            "Name,Cost,Text\nOrc,1,Pay {R} and {2} or {cots}.\n",
            {"orc": {"text": "Pay {R} and {2} or {cots}."}},
        ),
        ("Name,Cost,Cost\nOrc,1,2\n", {"orc": {"cost": 1, "card_cost": 2}}),
        ("#,Name,Type,Score\n1,Orc,Card,2\n2,Elf,Event,3\n", {"orc": {"card_score": 2}, "elf": {}}),
        ("ID,Type,Value\nR-1,Number,1\nR-2,Action,2\n", {"r_1": {"name": "R-1", "value": 1}, "r_2": {}}),
        ("Name,Type,HP,XP\nOrc,Foe,3,-\nZap,Spell,-,-\n", {"orc": {"hp": 3}, "zap": {"kind": "spell"}}),
        ("Name,Type\nOrc,Foe\nZap,\n", {"orc": {"kind": "foe"}, "zap": {"kind": "other"}}),
        ("Name\nOrc\nElf\n", {"orc": {}, "elf": {}}),
        ("Name,Suit\n12,red\n14,red\n", {"12": {"suit": "red"}, "14": {}}),
        ("No.,Name\n17,Orc\n23,Elf\n", {"orc": {"no": 17}, "elf": {"no": 23}}),
        ("Name,Hit,Sign\nOrc,3,+\nElf,0,+\nVow,-,\n", {"orc": {"hit": 3}, "elf": {"hit": 0}, "vow": {}}),
        ("Name,Sign\nMore,+\nLess,-\n", {"more": {"sign": "+"}, "less": {"sign": "-"}}),
        ("Name,Bonus,Code\nOrc,+2,007\n", {"orc": {"bonus": "+2", "code": "007"}}),
        # A row that has all but its name is a card.
        (
            "Name,Title,Text\nAda,Engineer,Build a bridge.\n,Pilot,Fly anywhere.\n",
            {"ada": {"title": "Engineer"}, "pilot": {"name": "Pilot", "text": "Fly anywhere."}},
        ),
        ("Arm,ID,Copies\nfoot,1/4,1\nwagon,,3\n", {"foot": {"card_id": "1/4"}, "wagon": {"count": 3}}),
        (
            "Draw two cards.\nLose a turn.\n",
            {"g1": {"text": "Draw two cards."}, "g1_2": {"text": "Lose a turn."}},
        ),
        # The header is the row that is unlike those below it.
        (
            "Unit,Side,Move,Aim\nScouts,Red,6,Far\nTitle,Blue,4,Name\n",
            {"scouts": {}, "title": {"aim": "Name"}},
        ),
        (
            "4,Rope,Climb one wall.\n2,Lamp,See two rooms.\n",
            {"rope": {"text": "Climb one wall."}, "lamp": {}},
        ),
        (
            "Deck,Hero name,Rank,Power\nA,Ada,Low,Draw\nDeck,Trap name,Damage,Power\nB,Pit,Heavy,Stop\n",
            {"ada": {"rank": "Low"}, "pit": {"damage": "Heavy", "power": "Stop"}},
        ),
        (
            "Count,Name,Text\n2,Well,Take water.\n\nCount,Name,Floors,Text\n1,Barn,2,Store grain.\n",
            {"well": {"count": 2}, "barn": {"floors": 2}},
        ),
        # In a language that has words in the list, and in one that has none.
        (
            "Mazo,Nombre del animal,Habilidad\nMar,Zorro rojo del norte,Sigilo\nMar,Lobo (gris),Aullido\n",
            {"zorro_rojo_del_norte": {"text": "Sigilo"}, "lobo_gris": {}},
        ),
        (
            "Aina,Jina,Bei,Maelezo\nMji,Kisima,1,Chukua maji sasa.\nMji,Shamba,2,Chukua nafaka sasa.\n",
            {"kisima": {"bei": 1, "text": "Chukua maji sasa."}, "shamba": {}},
        ),
    ],
)
def test_what_the_cells_hold_decides(new, table, expected):
    cards = new(table).cards()
    assert cards.keys() == expected.keys()
    assert all(cards[id].items() >= fields.items() for id, fields in expected.items()), cards


@pytest.mark.parametrize(
    ("table", "copies"),
    [
        ("Name;Anzahl;Kosten\nA;4;1\nB;6;2\n", [4, 6]),
        ("Idadi,Jina\n,A\n6,B\n3,C\n", [1, 6, 3]),
        ("Jina,Bei,Idadi\nA,5,2\nB,4,3\nTotal,,5\n", [2, 3]),
        ("名前,枚数\n火,２\n水,１２\n", [2, 12]),
        ("Jina,Idadi\nA,x2\nB,3x\n", [2, 3]),
        ("Name,Num\nA,3\nB,3\nC,8\n", [3, 3, 8]),
        ("Name,Num\nA,17\nB,23\nC,41\n", [1, 1, 1]),
        ("Level,Name,Dice count\n1,A,2\n2,B,2\n2,C,3\n", [1, 1, 1]),
        ("1;Axe;2\n2;Bow;1\n3;Net;9\n4;Map;1\n", [2, 1, 9, 1]),
        ("Axe;1\nBow;1\nNet;2\nMap;3\n", [1, 1, 1, 1]),
        ("Axe;2;3\nBow;1;1\nNet;1;2\n", [1, 1, 1]),
        ("Name:Qty:Sides\nA:2:red;blue\nB:3:red;2;blue;3\n", [2, 3]),
    ],
)
def test_copies(new, table, copies):
    assert list(new(table).copies.values()) == copies


def test_each_guess_is_said_and_a_flag_overrules_it(new):
    table = "4,T,Rope,Climb\n2,T,Lamp,See\n"
    guessed = new(table)
    assert guessed.copies == {"rope": 1, "lamp": 1}
    assert all(words in guessed.said for words in ("no header", "Names come from `column C`", "--count"))
    assert new(table, "--name", "D", "--count", "A").copies == {"climb": 4, "see": 2}
    assert new(table, "--header-row", "1", "--name", "Rope").copies == {"lamp": 1}
    assert new("Name,Qty\nA,3\n", "--count", "none").cards()["a"].items() >= {"count": 1, "qty": 3}.items()
    assert new("Orc\nElf\n", "--header-row", "0").copies == {"orc": 1, "elf": 1}


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--name", "Titel"], "no column `Titel`"),
        (["--count", "Name"], "`Orc`, under `Name`, is not a number"),
        (["--keep", "Stats"], "no tab, column or row `Stats`"),
        (["--drop", "Stats"], "no tab, column or row `Stats`"),
        (["--header-row", "9"], "has no cards"),
    ],
)
def test_a_flag_that_fits_nothing_is_refused(cli, tmp_path, flags, cause):
    (tmp_path / "t.csv").write_text("Name,HP\nOrc,2\n")
    result = cli("new", "game", "g", "--from", "t.csv", *flags)
    assert (result.status, cause in result.err, (tmp_path / "g").exists()) == (2, True, False)


def test_what_is_left_out_is_named_and_can_be_kept(new):
    table = (
        "My game\nName,No.,HP,Status,\nAGE I,,,\nOrc,1,2,done\nOld,9,3,cut\nElf,2,3,,hm\nImp,3,1\nTotal,,6\n"
    )
    made = new(table)
    assert list(made.copies) == ["orc", "elf", "imp"]
    for line in (
        "Row 1 (`My game`): above a header",
        "Row 3 (`AGE I`): a heading or a remark. To bring a row back, add --keep 3.",
        "Row 5 (`Old`): marked as cut",
        "Row 8 (`Total`): a total",
        "Column `No.`: the numbers of the rows",
        "Column `Status`: your own notes",
        "Column `E`: cells past the last header",
    ):
        assert line in made.err
    kept = new(table, "--keep", "5", "--keep", "status", "--keep", "column E").cards()
    assert (kept["old"]["status"], kept["elf"]["column_e"]) == ("cut", "hm")


def test_each_tab_of_cards_is_a_kind_with_its_own_columns(new):
    workbook = workbook_of(
        People=[["Name", "Title"], ["Ada", "Engineer"]],
        Events=[["Title", "Text"], ["Storm", "Discard a card."]],
        Tools=[["Recipe", "Bonus"], ["Spade", "Dig twice."]],
        Stats=[[None, None, "Cheap"], ["Name", "Type", "Total"], ["water", "good", 1]],
        Rechnung=[["Name", "Mittel", "Summe"], ["Kosten", "=1+1", "=2+2"]],
        Spare=[["Name"], ["Ghost"]],
    )
    workbook["Spare"].sheet_state = "hidden"
    made = new(workbook)
    assert {id: design.kind for id, design in made.designs.items()} == {
        "ada": "people",
        "storm": "events",
        "spade": "tools",
    }
    assert all(f"Tab `{tab}`" in made.err for tab in ("Stats", "Rechnung", "Spare"))
    assert "ghost" in new(workbook, "--keep", "Spare").copies


def test_a_table_of_tokens(new):
    workbook = workbook_of(Cards=[["Name", "Cost"], ["Gold", 1]], Tokens=[["Name", "Qty"], ["Gold", 9]])
    made = new(workbook)
    assert [(d.family, d.count) for d in made.designs.values()] == [("card", 1), ("token", 9)]
    assert new("Counter,Hit\nTank,3\n").designs["tank"].family == "token"
    assert new("Name,Hit\nTank,3\n", "--as", "tokens").designs["tank"].family == "token"
    assert new("Name,Text\nElf,It flies far.\n", file="tokens.csv").designs["elf"].family == "card"


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("t.json", '[\n\t{"name": "Well", "cost": 1, "text": null},\n\t{"name":"Field","cost":2}\n]'),
        ("t.json", '{"version": 2, "cards": [{"name": "Well", "cost": 1}, {"name": "Field", "cost": 2}]}'),
        (
            "t.json",
            '[{"title": "Farm", "cards": [{"name": "Well", "cost": 1}, {"name": "Field", "cost": 2}]}]',
        ),
        ("t.json", '{"": [{"name": "Well", "cost": 1}], "b": [{"name": "Field", "cost": 2}]}'),
        ("t.json", '```json\n[{"name": "Well", "cost": 1}, {"name": "Field", "cost": 2}]\n```\n'),
        ("t.yaml", "- name: Well\n  cost: 1\n- name: Field\n  cost: 2\n"),
        ("game.yaml", "Well: {cost: 1}\nField: {cost: 2}\n"),
    ],
)
def test_json_and_yaml_lists(new, file, text):
    cards = new(text, file=file).cards()
    assert {card["name"]: card["cost"] for card in cards.values()} == {"Well": 1, "Field": 2}


def test_errors_are_told_and_cost_no_card(new):
    made = new("Name,Cost,Text\nWell,1,Take water.\nField,#DIV/0!,Err:502\nMill,3,#CALC!\nBarn,2,#NOMBRE!\n")
    assert all(
        f"shows the error {error}." in made.err for error in ("#DIV/0!", "Err:502", "#CALC!", "#NOMBRE!")
    )
    assert [card.get("text") for card in made.cards().values()] == ["Take water.", None, None, None]


def test_cells_print_as_they_show(new):
    workbook = workbook_of(T=[["Name", "Worth", "Bonus", "Code", "Cost"], ["Well", 10 / 3, 2, 7, 3]])
    for cell, number_format in zip(workbook["T"][2][1:], ["0.0", "+0;-0", "000", "$0"], strict=True):
        cell.number_format = number_format
    made = new(workbook)
    assert made.designs["well"].fields == {"worth": "3.3", "bonus": "+2", "code": "007", "cost": 3}
    assert "`$3` prints as 3" in made.said


def test_a_cell_that_keeps_a_column_from_being_numbers_is_named(new):
    assert "`HP` is text rather than numbers, as it has `1O`." in new("Name,HP\nA,1\nB,1O\nC,2\n").said


def test_backs_and_other_faces(new):
    backs = new("Name,Back\nWell,Old town\nField,Old town\nStorm,Weather\n").designs
    assert backs["well"].back == backs["field"].back != backs["storm"].back
    table = "Name,Cost,Qty,Text,Back name,Back text,Back cost\nSquire,1,3,Serve.,Knight,Fight.,4\nPage,1\n"
    made = new(table)
    assert made.copies == {"squire": 3, "knight": 0, "page": 1}
    assert made.cards()["knight"].items() >= {"text": "Fight.", "cost": 4, "reverse": "squire"}.items()
    assert "It has 2 cards (4 with" in made.said


def test_pictures_are_found_as_people_type_them(new, write_pack, tmp_path):
    typed = [
        "art/a.png",
        "art\\B.PNG",
        "a.png",
        "C:\\game\\art\\b.png",
        "b",
        "well.svg",
        "TBD",
        "../up.svg",
        "-",
    ]
    files = {"art/well.svg": SVG.format('<image href="deep/c.png"/>'), "../up.svg": SVG.format("")}
    files |= dict.fromkeys(("art/a.png", "art/b.png", "art/deep/c.png", "art/unused.png"), "")
    write_pack(files | {"t.csv": "Name,Art\n" + "".join(f"Orc,{cell}\n" for cell in typed)}, "mine")
    made = new(None, file="mine/t.csv")
    found = [d.image.name if d.image and d.image.exists() else None for d in made.designs.values()]
    assert found == ["a.png", "b.png", "a.png", "b.png", "b.png", "well.svg", None, None, None]
    assert made.err.count("warning[missing-picture]") == 2
    copied = {path.name for path in (tmp_path / "g1").rglob("*") if path.suffix in (".png", ".svg")}
    assert copied == {"a.png", "b.png", "c.png", "well.svg"}


@pytest.mark.parametrize("place", ["embed_image", "insert_image"])
def test_pictures_in_and_over_cells_print(new, cli, tmp_path, place):
    with xlsxwriter.Workbook(tmp_path / "t.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        for row, cells in enumerate([["Name", "Picha"], ["Well"], ["Field"], ["Mill"]]):
            sheet.write_row(row, 0, cells)
        for row, color in ((1, "red"), (3, "blue"), (9, "green")):
            getattr(sheet, place)(row, 1, f"{color}.png", {"image_data": io.BytesIO(png(color))})
    made = new(None, file="t.xlsx")
    assert [d.image and picture_bytes(d.image) for d in made.designs.values()] == [
        png("red"),
        None,
        png("blue"),
    ]
    assert "Pictures in row 10" in made.err
    assert cli("sheets", "g1", "-o", "out").status == 0
    page = pypdfium2.PdfDocument(tmp_path / "out/g1/cards.pdf")[0].render(scale=0.5).to_pil().convert("RGB")
    colors = {color for _, color in page.getcolors(10**6)}
    assert any(r > 250 > 5 > g + b for r, g, b in colors) and any(b > 250 > 5 > r + g for r, g, b in colors)


def names(made):
    return [card["name"] for card in made.cards().values()]


def front_text(cli, tmp_path, *flags):
    assert cli("sheets", "g1", "-o", "out", "--no-reference", "--no-backs", *flags).status == 0
    return " ".join(
        pypdfium2.PdfDocument(tmp_path / "out/g1/cards.pdf")[0].get_textpage().get_text_range().split()
    )


FOES = "Jina,Bei,Nguvu\nOrc,1,2\nElf,2,3\nImp,3,1\n"


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        # Below each other.
        (FOES + "\nTukio,Athari\nStorm,Discard a card.\nFlood,Lose a turn.\n", "Orc Elf Imp Storm Flood"),
        (FOES + "\nGear\nKifaa,Uzito,Thamani\nAxe,2,4\nBow,1,3\n", "Orc Elf Imp Axe Bow"),
        (FOES + "Title,Text,Qty\nStorm,Discard a card.,2\n", "Orc Elf Imp Storm"),
        (FOES + "\nGod,X,X\nAnt,1,1\n", "Orc Elf Imp God Ant"),
        ("Name,Side,HP\nOrc,Evil,1\nImp,Evil,2\nElf,Good,2\n\nSide,Cards\nEvil,2\nGood,1\n", "Orc Imp Elf"),
        # Side by side.
        ("Name,Cost,Name,Cost\nOrc,1,Imp,3\nElf,2,,\n", "Orc Elf Imp"),
        ("Foe,HP,,Gear,Cost\nOrc,1,,Axe,3\nElf,2,,Bow,1\n,,,Net,2\n", "Orc Elf Axe Bow Net"),
        ("Foes,,,Gear\nName,HP,,Name,Cost\nOrc,1,,Axe,3\nElf,2,,Bow,1\n", "Orc Elf Axe Bow"),
        ("Wanyama,Miti\nFox,Oak\n,Elm\n,Ash\n", "Fox Oak Elm Ash"),
        ("Name,Side,,Side,Cards\nOrc,Evil,,Evil,2\nImp,Evil,,Good,1\nElf,Good\n", "Orc Imp Elf"),
        ("Name,HP,,Attack,Range\nOrc,1,,Bite,3\nElf,2,,Shot,1\n", "Orc Elf"),
        ("Name,Power\nOrc,Bite\nElf,Shot\nImp,\n", "Orc Elf Imp"),
        # A title, a heading or a card where the header might be.
        ("My game\nRope,Climb one wall\nLamp,See two rooms\nMap,Skip a room\n", "Rope Lamp Map"),
        ("My game\nAxe,2d6\nBow,1d8\nNet,1d4\n", "Axe Bow Net"),
        ("Name,Cost,HP\nBasic cards\nOrc,1,2\nElf,2,3\n", "Orc Elf"),
        ("Name,Cost,HP\nOrc,1,2\nIdea\nElf,2,3\n", "Orc Idea Elf"),
    ],
)
def test_the_cards_are_found_wherever_they_stand(new, table, expected):
    assert names(new(table)) == expected.split()


def test_lists_side_by_side_are_kinds_unless_a_flag_says_otherwise(new):
    rows = [
        ["Truth", "Dare"],
        ["Who are you?", "Sing a song."],
        ["Why is that?", "Do a dance."],
        ["Is it so?"],
        ["Are you sure?"],
    ]
    made = new(workbook_of(Party=rows))
    assert [card["kind"] for card in made.cards().values()] == ["kind_truth"] * 4 + ["dare"] * 2
    assert "`Party!A:A`, `Party!B:B`" in made.said
    assert len(new(workbook_of(Party=rows), "--one-list").designs) == 4
    assert len(new(workbook_of(Party=rows), "--drop", "Party!A:A").designs) == 2


@pytest.mark.parametrize(
    "table",
    [
        "Name,Cost,HP\nStone age\nOrc,1,2\nElf,2,3\nIron age\nImp,1,1\n",
        "Name,Cost,HP\n,== Stone age ==\nOrc,1,2\nElf,2,3\n\n,== Iron age ==\nImp,1,1\n",
        "Stone age\nName,Cost,HP\nOrc,1,2\nElf,2,3\n\nIron age\nName,Cost,HP\nImp,1,1\n",
        "Group,Name,HP\nStone age,Orc,1\n,Elf,2\nIron age,Imp,1\n,Ant,1\n",
    ],
)
def test_a_group_is_on_each_of_its_cards(new, table):
    groups = [card["group"].lower().replace("_", " ") for card in new(table).cards().values()]
    assert groups[:3] == ["stone age", "stone age", "iron age"]


def test_a_rarity_that_has_no_card_yet_is_no_heading(new):
    cards = new("Name,HP,Cost,Rarity\n,,,Common\nOrc,1,1,Common\n,,,Rare\nElf,2,2,Rare\n").cards()
    assert (list(cards), "group" in cards["elf"]) == (["orc", "elf"], False)


def test_summaries_are_left_out_and_a_flag_drops_any_part(new):
    workbook = workbook_of(
        Foes=[["Name", "Side", "HP"], ["Orc", "Evil", 1], ["Imp", "Evil", 2], ["Elf", "Good", 2]],
        Mambo=[["Name", "Count"], ["Evil", 2], ["Good", 1]],
        Sides=[["Name", "Text"], ["Evil", "You start first."]],
    )
    made = new(workbook)
    assert (names(made), "Tab `Mambo`: a summary" in made.err) == (["Orc", "Imp", "Elf", "Evil"], True)
    assert "`Foes` (3), `Sides` (1). To leave one out, add --drop Sides" in made.said
    cards = new(workbook, "--drop", "sides", "--drop", "HP", "--drop", "3").cards()
    assert (list(cards), "hp" in cards["orc"]) == (["orc", "elf"], False)
    tallied = {"cards": [{"name": "Orc", "hp": 1}], "perAge": {"early": 12, "late": 9}}
    assert names(new(json.dumps(tallied), file="t.json")) == ["Orc"]


def test_a_back_that_names_another_row_is_its_other_face(new):
    made = new("Name,HP,Back\nKing's man,1,Old Knight\nOld Knight,2,King's man\nEgg,1,Hen\nHen,2,\n")
    assert made.copies == {"kings_man": 1, "old_knight": 0, "egg": 1, "hen": 0}
    assert [design.reverse for design in made.designs.values()] == ["old_knight", "kings_man", "hen", "egg"]
    assert "no card is called `Ham`" in new("Name,Back\nA,B\nB,A\nC,Ham\n").said


@pytest.mark.parametrize(
    "text",
    [
        "suits:\n  hearts: {ace: Heal one., 2: Heal two.}\n  spades: {ace: Dig one., 2: Dig two.}\n",
        "hearts: {ace: {text: Heal one.}, 2: {text: Heal two.}}\n"
        "spades: {ace: {text: Dig one.}, 2: {text: Dig two.}}",
        "- {name: hearts, ranks: {ace: Heal one., 2: Heal two.}}\n"
        "- {name: spades, ranks: {ace: Dig one., 2: Dig two.}}",
        "- hearts: [{name: ace, text: Heal one.}, {name: 2, text: Heal two.}]\n"
        "- spades: [{name: ace, text: Dig one.}, {name: 2, text: Dig two.}]\n",
    ],
)
def test_suits_with_their_ranks(new, text):
    cards = list(new(text, file="t.yaml").cards().values())
    assert [card["name"] for card in cards] == ["ace", "2", "ace", "2"]
    assert ("spades" in cards[3].values(), cards[3]["text"]) == (True, "Dig two.")


def test_nested_json_gets_plain_labels_and_may_have_comments(new, cli, tmp_path):
    card = {"name": "Orc", "stats": {"hitPoints": 3}, "moves": [{"name": "Bite", "harm": 2}], "x": "a//b"}
    new(f"// foes\n[ /* one */ {json.dumps(card)} // more to come\n]", file="t.json")
    printed = front_text(cli, tmp_path)
    assert all(words in printed.lower() for words in ("3 hit points", "bite · harm: 2", "a//b")), printed
    assert "stats" not in printed.lower()


def test_slashes_in_yaml_are_found_where_they_are(cli, tmp_path):
    (tmp_path / "t.yaml").write_text("// my cards\n\n- name: Orc\n  hp: 1\n")
    said = cli("new", "game", "g", "--from", "t.yaml").err
    assert "t.yaml:1:1" in said and "Write `#`" in said


def test_missing_pictures_are_one_warning(new):
    cards = [{"name": name, "image": f"{name}.png"} for name in "abcdef"]
    assert new(json.dumps(cards), file="t.json").err.count("warning[") == 1


def test_row_numbers_and_names_of_icons_are_not_printed(new):
    rows = "".join(f"{n + 40},Orc {n},{n + 1},broad-axe\n" for n in range(8))
    made = new("Card ID,Name,Level,Icon\n" + rows)
    assert made.designs["40"].fields == {"level": 1}
    assert new("Nr,Name,Level,Icon\n" + rows).designs["orc_0"].fields == {"level": 1}


def test_figures_stay_figures_in_any_language_and_with_an_x(new, cli, tmp_path):
    new("Nom,Coût,Force,Vie\nOrc,7,1,4\nElf,2,X,5\nImp,2,3,6\n")
    printed = front_text(cli, tmp_path)
    assert printed.startswith("7 Coût Orc") and "X Force 5 Vie" in printed


def test_a_column_of_colours_colours_the_frames_of_any_tab(new, cli, tmp_path):
    rows = [["Nom", "Type", "Couleur"], ["Feu", "Sort", "Rouge"], ["Eau", "Sort", "Bleu"]]
    new(workbook_of(Sorts=rows, Feuil2=[["Nom", "Prix"], ["Arc", 1]]))
    printed = front_text(cli, tmp_path)
    assert (printed.count("Sort"), "Feuil" in printed) == (2, False)
    page = pypdfium2.PdfDocument(tmp_path / "out/g1/cards.pdf")[0].render(scale=0.5).to_pil().convert("RGB")
    large = [color for count, color in page.getcolors(10**6) if count > 1000]
    assert any(r > 2 * max(g, b) for r, g, b in large) and any(b > 2 * r for r, g, b in large)


def test_cards_without_a_text_get_their_sheets_and_reference(new, cli):
    new("Name,HP\nOrc,1\nElf,2\n")
    assert cli("sheets", "g1", "-o", "out").status == 0


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("Name,Text\nA,Run.\nB,If hit, run.\nC,If not, stay.\n", "Rows 3-4: more cells than the header"),
        ("Name,Text\nB,If hit, run.\nC,If not, stay.\n", "Rows 2-3: more cells than the header"),
        ("L,W,G,W,G,W,G\n1,2,0,1,1,3,0\n2,4,1,0,5,2,2\n", "a matrix, with `W` over 3 columns"),
        (",Red,Blue,Green\nSkip,2,2,1\nTurn,1,3,1\n", "a matrix"),
        ("Suit,1,2,3\nRed,3,2,1\nBlue,3,2,1\n", "a matrix"),
        ("Name,Orc,Elf\nCost,1,2\nText,Hit.,Run.\nType,Foe,Ally\n", "a column for each card"),
    ],
)
def test_a_table_that_was_not_understood_gets_a_warning(new, table, cause):
    assert cause in new(table).err.partition("Warning: ")[2]
    assert "Warning" not in new(FOES).err


def test_a_first_row_like_all_the_others_is_a_card(new):
    pairs = "".join(f"Hot{letter},Cold{letter}\n" for letter in "abcdefghijklmn")
    for top, cards in (("Bad,Good", 15), ("My pairs\nBad,Good", 15), ("Left,Right", 14), ("BAD,GOOD", 14)):
        assert len(new(f"{top}\n{pairs}").designs) == cards, top


def test_tabs_that_repeat_or_explain_the_cards_are_left_out(new):
    cards = [
        [name, f"Do {sign} twice."] for name, sign in zip(["Orc", "Elf", "Imp", "Ant"], "→★♥→", strict=True)
    ]
    made = new(
        workbook_of(
            Foes=[["Name", "Text"], *cards],
            Start=[["Name", "Text"], *cards[:3]],
            Signs=[
                ["Sign", "Name", "Text"],
                *([sign, f"Step {n}", "Do it now."] for n, sign in enumerate("→★♥")),
            ],
            Bosses=[["Name", "Text"], *([name, "Do it now."] for name, _ in cards[:3])],
        )
    )
    assert [design.kind for design in made.designs.values()] == ["foes"] * 4 + ["bosses"] * 3
    assert "Tab `Start`: 3 of its 3 rows are in `Foes`" in made.err and "Tab `Signs`: a glossary" in made.err


def test_the_text_is_the_rule_and_not_its_code_or_its_background(new):
    table = 'Name,Effects,Description,Info\nOrc,"[{""op"": ""hit""}]",Hit a foe.,Orcs live in caves.\n'
    made = new(table)
    assert made.cards()["orc"].items() >= {"text": "Hit a foe.", "flavor": "Orcs live in caves."}.items()
    assert "The text comes from `Description`" in made.said and "Column `Effects`: data" in made.err
    assert new(table, "--text", "Info").cards()["orc"]["text"] == "Orcs live in caves."
    assert "text" not in new(table, "--text", "none").cards()["orc"]


def test_icons_and_codes_are_no_titles(new, cli, tmp_path):
    new('Icon,Text\nbroad-axe,<span size="9">Hit a foe.</span>%nRun.\nStar,Wish for it.\n')
    assert front_text(cli, tmp_path).startswith("Hit a foe. Run. G1 Wish for it. G1")  # in the footer
    rows = "".join(f"Chance,Take {n} coins now.,{code}\n" for n, code in enumerate(["pay", "gain"] * 2))
    assert names(new("Type,Text,Does\n" + rows)) == ["Chance"] * 4
    assert "Names come from `Arm`" in new("Arm,HP\nfoot,1\nfoot,2\nhorse,2\nhorse,3\n").said


@pytest.mark.parametrize(
    "table",
    [
        "label,item-count\nOrc,1\nElf,4\nImp,1\nBat,2\n",
        "Name,Major,7\nOrc,1,1\nElf,0,4\nImp,0,1\nBat,1,2\n",
        "Orc,1,melee,10,5\nElf,4,bow,10,10\nImp,1,melee,5,20\nBat,2,bite,100,50\n",
    ],
)
def test_copies_under_an_odd_header_or_none(new, table):
    assert new(table).copies == {"orc": 1, "elf": 4, "imp": 1, "bat": 2}


def test_the_hint_for_copies_names_the_column_that_could_hold_them(new):
    assert "If `Pile` gives the copies, add --count Pile." in new("Name,Cost,Pile\nOrc,2,3\nElf,5,1\n").said
    assert "--count" not in new("Name,Cost,Life\nOrc,2,300\nElf,5,100\n").said


def test_codes_phrases_and_categories_are_not_names(new):
    assert "Names come from `title`" in new("name,title\n1A,Then\n1B,But\n1C,At last\n").said
    phrases = "".join(f"Pay the bank a fine of {n}0{'.' * (n % 3 == 0)},{n}00\n" for n in range(1, 10))
    assert "The text comes from `column A`" in new(phrases, "--header-row", "0").said
    rows = "".join(f"{('Eyes', 'Hands')[n % 2]},{n * 7}\n" for n in range(30))
    assert "No column holds names" in new(f"player,gold\n{rows}").said


def test_data_and_a_rare_remark_are_not_the_text(new):
    assert "`effect`: data for a program" in new('name,effect\nOrc,"[[""sword"", 2]]"\n').said
    rows = "".join(f"Orc {letter},\n" for letter in "ABCDEFGH")
    assert "The text comes" not in new(f"Name,Endgame\nElf,Every player loses a card.\n{rows}").said


def test_a_translated_deck_is_read_like_its_twin(new):
    cities = ["Lagos", "Lima", "Paris", "Milan", "Madrid", "Tokyo", "Osaka"]
    decks = {"Full": [*cities, "Londres", "Essen"], "EN": [*cities, "London"], "FR": [*cities, "Le Caire"]}
    tabs = {tab: [["Name", "Color"], *([name, "blue"] for name in names)] for tab, names in decks.items()}
    assert len(new(workbook_of(**tabs)).designs) == 25
