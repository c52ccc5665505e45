"""Tables as people really save them give the same cards, or one message at the right cell."""

import datetime
import io
import zipfile

import openpyxl
import pytest
import xlsxwriter
from odf.draw import Frame, Image
from odf.office import Annotation
from odf.opendocument import OpenDocumentSpreadsheet
from odf.style import Style, TextProperties
from odf.svg import Desc
from odf.table import Table, TableCell, TableRow
from odf.text import P, Span

from rulewright import limits
from rulewright.diagnostics import Report
from rulewright.read import read_yaml
from rulewright.read.nodes import plain
from rulewright.read.tables import read_changes, read_table

FIELDS = ("kind", "name", "count", "text", "effect", "price", "grey_energy", "image")
ROWS = [
    ["name", "count", "grey_energy", "text"],
    ["Éolienne", 2, 7, 'Say "hi", twice;\nthen stop.'],
    ["Neighbour's gift", None, 0, None],
]
CARDS = {
    "éolienne": {
        "name": "Éolienne",
        "count": "2",
        "grey_energy": "7",
        "text": 'Say "hi", twice;\nthen stop.',
    },
    "neighbours_gift": {"name": "Neighbour's gift", "grey_energy": "0"},
}
BODY = 'Éolienne|2|7|"Say ""hi"", twice;\nthen stop."\nNeighbour\'s gift||0|\n'
CLEAN = "name|count|grey_energy|text\n" + BODY


@pytest.fixture
def read(tmp_path):
    """`read(content, spec)` gives the cards, and the diagnostics as (code, row, column)."""

    def run(content, spec=None):
        path, report = tmp_path / "cards", Report()
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        (tmp_path / "spec.yaml").write_text(spec or "{}", encoding="utf-8")
        cards = read_table(path, read_yaml(tmp_path / "spec.yaml", report), FIELDS, report)
        run.nodes, run.diagnostics = cards, report.diagnostics
        return plain(cards), [(d.code, d.place.line, d.place.column) for d in report.diagnostics]

    return run


def xlsx(edit=None, **tabs):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in tabs.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if edit:
        edit(workbook)
    workbook.save(file := io.BytesIO())
    return file.getvalue()


def ods(rows, **last_row):
    document, table = OpenDocumentSpreadsheet(), Table(name="Cards")
    for row in rows:
        table.addElement(line := TableRow(**(last_row if row is rows[-1] else {})))
        for value in row:
            number = {int: "float", float: "percentage"}.get(type(value))
            kind = {"valuetype": number, "value": value} if number else {"valuetype": "string"}
            line.addElement(cell := TableCell(**({} if value is None else kind)))
            for text in [] if value is None else str(value).split("\n"):
                cell.addElement(P(text=text))
        line.addElement(TableCell(numbercolumnsrepeated=1024))
    table.addElement(padding := TableRow(numberrowsrepeated=1_000_000))
    padding.addElement(TableCell(numbercolumnsrepeated=1024))
    document.spreadsheet.addElement(table)
    document.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n"),
        "sep=|\n" + CLEAN,
        f"```csv\n{CLEAN}```\n",
        CLEAN.replace("text", "text|Designer notes").replace("0|", "0||Too strong?"),
        "My cards, version 2; draft\n\n" + CLEAN + "|||\n\n",
        "Card name|Qty|Grey Energy|TEXT||\n" + BODY,
        " Name |Copies|greyEnergy|Text\n" + BODY.replace("|2|", "| 2\u00a0|"),
        CLEAN.replace("É", "E\u0301"),
        CLEAN.replace("Neighbour", "name|count|grey_energy|text\nNeighbour"),
    ],
)
def test_a_csv_file_gives_the_same_cards_however_it_is_laid_out(read, text, separator):
    assert read(text.replace("|", separator)) == (CARDS, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_encodings(read, encoding):
    assert read(CLEAN.replace("|", ";").encode(encoding)) == (CARDS, [])


def test_workbooks_give_the_same_cards(read):
    def claim_1024_columns(workbook):
        workbook["Cards"].cell(1, 1024).number_format = "0.00"

    assert read(xlsx(claim_1024_columns, Cards=[["My cards"], [], *ROWS])) == (CARDS, [])
    assert read(ods(ROWS)) == (CARDS, [])


def test_cells_are_read_as_they_show(read):
    with xlsxwriter.Workbook(file := io.BytesIO()) as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_row(0, 0, ["name", "price", "count", "text", "grey_energy"])
        sheet.write_row(1, 0, [1984, 7.0])
        sheet.write_formula(1, 2, "=B2-4", value=3)
        sheet.write_datetime(
            1, 3, datetime.date(2024, 5, 1), workbook.add_format({"num_format": "yyyy-mm-dd"})
        )
        sheet.write_number(1, 4, 0.07 * 100)
    card = {"name": "1984", "price": "7", "count": "3", "text": "2024-05-01", "grey_energy": "7"}
    assert read(file.getvalue()) == ({"1984": card}, [])


@pytest.mark.parametrize("cell", ["#DIV/0!", "=1+1"])
def test_a_formula_without_a_result_is_not_taken_for_a_blank(read, cell):
    assert read(xlsx(Cards=[["name", "count"], ["Gift", cell]])) == ({}, [("cell-without-value", 2, 2)])
    assert read(xlsx(Cards=[["name", "ratio"], ["Gift", cell]]), "ignore: ratio")[1] == []


@pytest.mark.parametrize(("other", "severity"), [(0, "error"), (5, "warning")])
def test_the_zero_that_stands_in_for_every_result_is_not_believed(read, other, severity):
    with xlsxwriter.Workbook(file := io.BytesIO()) as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_row(0, 0, ["name", "price", "notes"])
        sheet.write_row(1, 0, ["Gift", "=2-2"])
        sheet.write_formula(1, 2, "=2+3", value=other)
    assert read(file.getvalue())[1] == [("cell-without-value", 2, 2)]
    assert (read.diagnostics[0].severity, "Ctrl+Shift+F9" in read.diagnostics[0].hint) == (severity, True)


def test_a_formula_filled_down_a_column_is_one_mistake(read):
    rows = [["name", "price"], ["A", 1], *([name, "=B2+1"] for name in "BCD"), ["E", "#REF!"]]
    assert read(xlsx(Cards=rows))[1] == [("cell-without-value", 3, 2), ("cell-without-value", 6, 2)]


def test_a_cell_merged_downwards_holds_for_each_row(read):
    data = xlsx(lambda w: w["T"].merge_cells("A2:A3"), T=[["kind", "name"], ["event", "A"], [None, "B"]])
    assert read(data)[0]["b"] == {"kind": "event", "name": "B"}


def test_an_id_column_is_never_a_quantity(read):
    assert read("id,name\n12,Gift\n") == ({"12": {"name": "Gift"}}, [])


def test_a_pack_maps_ignores_and_skips(read):
    table = "Karte,Cost,Notes,Status\nGift,1,hm,\nOld,2,,CUT\nTotal,3,,\n,4,,\n"
    spec = "columns: {Karte: name, cost: price}\nignore: [Notes]\nkind: a\n"
    spec += "skip: {Status: cut, Karte: [Total, '']}"
    assert read(table, spec) == ({"gift": {"name": "Gift", "price": "1", "kind": "a"}}, [])


def test_tabs(read):
    def hide(workbook):
        workbook["Old"].sheet_state = "hidden"

    data = xlsx(
        hide, Notes=[["Remember milk"]], A=[["name"], ["a"]], B=[["name"], ["b"]], Old=[["name"], ["c"]]
    )
    assert list(read(data)[0]) == ["a", "b"]
    assert read(data, "sheets: {b: event}") == ({"b": {"name": "b", "kind": "event"}}, [])
    assert read(data, "sheets: [Olde]")[1] == [("unknown-sheet", 1, 10)]
    assert read.diagnostics[0].hint == "Did you mean `Old`?"


def test_an_effect_is_straightened_and_a_text_is_not(read):
    cards, _ = read("name,text,effect\nA,“Hi” – you,create “12” in hand\u00a0of opponent\n")
    assert cards["a"] == {"name": "A", "text": "“Hi” – you", "effect": 'create "12" in hand of opponent'}


def test_the_formula_guard_is_stripped_and_other_apostrophes_stay(read):
    cards, _ = read("id,name\na,'=SUM(A1)\nb,'Tis the season\nc,''=x\n")
    assert [card["name"] for card in cards.values()] == ["=SUM(A1)", "'Tis the season", "'=x"]


def test_tsv_without_quoting(read):
    assert read('name\ttext\nA\t"Hi," she said\n')[0]["a"]["text"] == '"Hi," she said'


def test_a_cell_is_placed_as_the_spreadsheet_shows_it(read):
    read('name,text,price\nA,"one\ntwo\nthree",1\n\nB,,two\n')
    place = read.nodes["b"]["price"].span.place
    assert (place.line, place.column, place.sheet, place.excerpt) == (4, 3, "", "two")


def test_a_misspelt_header_is_one_error_and_its_column_is_still_read(read):
    cards, found = read("name,prise\nA,1\nB,2\n")
    assert (found, cards["b"]["price"]) == ([("unknown-field", 1, 2)], "2")
    assert read.diagnostics[0].hint == "Did you mean `price`?"


@pytest.mark.parametrize(
    ("content", "spec", "expected"),
    [
        ("name,text\nA,one, two\n", None, ("unreadable-table", 2, 3)),
        ('name,text\nA,"never closed\nB,x\n', None, ("unreadable-table", 2, 2)),
        ("name,qty,count\nA,1,2\n", None, ("duplicate-key", 1, 3)),
        ("name\nGift\nGIFT\n", None, ("duplicate-id", 3, 1)),
        ("name,price\n,3\n", None, ("unnamed-row", 2, 2)),
        ("name,count\nA,3\nTotal,3\n", None, ("totals-row", 3, 1)),
        ("", None, ("unreadable-table", 1, 1)),
        ("Gift,3\n", None, ("missing-column", 1, 1)),
        ("name,,price\nA,x,1\n", None, ("missing-column", 2, 2)),
        ("name\nA\n", "skip: {Status: cut}", ("missing-column", 1, 8)),
        ("name,Cost\nA,1\n", "columns: {Cost: prise}", ("unknown-field", 1, 17)),
        (b"PK\x03\x04 cut short", None, ("unreadable-table", 1, 1)),
        ("version https://git-lfs.github.com/spec/v1\nsize 9\n", None, ("unreadable-table", 1, 1)),
        (b"\xd0\xcf\x11\xe0 old Excel", None, ("unreadable-table", 1, 1)),
    ],
)
def test_one_message_at_the_right_place(read, content, spec, expected):
    assert read(content, spec)[1] == [expected]


def test_repeated_names_can_be_numbered(read):
    assert list(read("name\nA\nA\nA\n", "number_repeats: yes")[0]) == ["a", "a_2", "a_3"]
    assert list(read("name" + f"\n{'x' * 120}" * 2, "number_repeats: yes")[0]) == [
        "x" * 100,
        "x" * 100 + "_2",
    ]


def test_what_would_fill_the_memory_is_refused_first(read):
    with zipfile.ZipFile(
        padded := io.BytesIO(xlsx(Cards=ROWS)), "a", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as z:
        z.writestr("xl/sharedStrings2.xml", b" " * (limits.TABLE_UNPACKED_BYTES + 1))
    far_cell = xlsx(lambda workbook: workbook["Cards"].cell(1_000_000, 16_000, "x"), Cards=ROWS)
    long_csv = "name\n" + "a\n" * limits.TABLE_ROWS
    for content in (padded.getvalue(), far_cell, ods(ROWS, numberrowsrepeated=10**9), long_csv):
        assert read(content) == ({}, [("over-limit", 1, 1)])


def test_changes(tmp_path):
    rows = [
        ["id", "field", "now", "value", "note"],
        ["boiler", "price", 6, 5, "from the box"],
        ["boiler", "level", 1, None],
        ["boiler", "count", 2, 0],
        ["pump", "price", 1, 2],
        ["pump", "price", 1, 3],
    ]
    (tmp_path / "c.xlsx").write_bytes(xlsx(Fixes=rows))
    changes = read_changes(tmp_path / "c.xlsx", report := Report())
    assert plain(changes) == {"boiler": {"price": "5", "count": "0"}, "pump": {"price": "2"}}
    assert [(d.code, d.place.sheet, d.place.line, d.place.column) for d in report.diagnostics] == [
        ("duplicate-key", "Fixes", 6, 4)
    ]


def test_tables_below_each_other_each_have_their_own_header(read):
    table = "name,price\nA,1\n\nEvents\nCard name,text,count,price\nB,Hi,2,3\nName,Price\nC,4\n"
    assert read(table) == (
        {
            "a": {"name": "A", "price": "1"},
            "b": {"name": "B", "text": "Hi", "count": "2", "price": "3"},
            "c": {"name": "C", "price": "4"},
        },
        [],
    )


def test_a_card_may_be_called_like_a_header(read):
    assert list(read("name,text,price\nTitle,Effect,2\nName,,\n")[0]) == ["title", "name"]


def test_a_tab_of_cards_without_names_is_not_passed_over_in_silence(read):
    cards, found = read(
        xlsx(A=[["name"], ["a"]], B=[["#", "Event", "count", "text"], [1, "Flood", 2, "Wet."]])
    )
    assert (list(cards), found) == (["a"], [("missing-column", 1, 2)])
    assert "columns: {Event: name}" in read.diagnostics[0].hint


def test_a_percentage_is_read_as_it_shows(read):
    def as_percentages(workbook):
        workbook["T"]["B2"].number_format, workbook["T"]["C2"].number_format = "0%", "0.0%"
        workbook["T"]["D2"].number_format = '0"%"'

    data = xlsx(as_percentages, T=[["name", "price", "text", "count"], ["A", 1, 0.125, 5]])
    assert read(data)[0]["a"] == {"name": "A", "price": "100%", "text": "12.5%", "count": "5"}
    assert read(ods([["name", "price"], ["A", 0.5]]))[0]["a"]["price"] == "50%"


def test_a_formulas_error_in_a_csv_file_is_not_a_text(read):
    assert read("name,text,notes\nA,#REF!,\nB,#1 fan,#N/A\n")[1] == [("cell-without-value", 2, 2)]


def test_only_a_whole_word_makes_a_column_of_notes(read):
    assert read("name,Banknotes,My notes\nA,3,hm\n")[1] == [("unknown-field", 1, 2)]


def test_every_id_is_one_that_a_pack_could_write(read):
    assert list(read("id,name\nBG 01/a,A\nBG-02,B\n," + "x" * 300)[0]) == ["bg_01_a", "BG-02", "x" * 100]
    assert list(read("name\nकोमल\nकामल\n")[0]) == ["कोमल", "कामल"]


def test_a_hint_can_be_copied_as_it_stands(read):
    read("#,name\n1,A\n")
    assert '`{table: cards, ignore: ["#"]}`' in read.diagnostics[0].hint
    assert read("#,name\n1,A\n", '{table: cards, ignore: ["#"]}') == ({"a": {"name": "A"}}, [])


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Café", "mac_roman"),
        ("Brûlée", "cp850"),
        ("Подарок", "cp1251"),
        ("Żółta", "cp1250"),
        ("贈り物", "shift_jis"),
    ],
)
def test_another_code_page_is_not_misread_in_silence(read, name, encoding):
    [(code, row, _)] = read(f"name\n{name}\n".encode(encoding))[1]
    assert (code, row) == ("unreadable-file", 2)


def test_western_letters_are_read_from_any_mix_of_utf_8_and_windows_1252(read):
    names = ["CAFÉ… créée", "¿Qué? Größe", "Œuvre à 5 m² – l’été"]
    for encodings in (["cp1252"] * 3, ["utf-8", "utf-8", "cp1252"]):
        cards, _ = read(b"\n".join([b"name", *map(str.encode, names, encodings)]))
        assert [card["name"] for card in cards.values()] == names


def test_a_cell_that_goes_on_after_its_quotes_is_read_with_a_warning(read):
    cards, found = read('name,text\nA,"Take, then rest".\nB,"Fine" \n')
    assert (cards["a"]["text"], cards["b"]["text"]) == ("Take, then rest.", "Fine")
    assert (found, read.diagnostics[0].severity) == ([("unreadable-table", 2, 2)], "warning")
    assert read('name,text\nA,"open\nB,"two" more\n') == ({}, [("unreadable-table", 2, 2)])


def test_formats_change_what_is_printed_and_no_id_or_value(read):
    def with_formats(workbook):
        for cell in workbook["T"][2]:
            cell.number_format = "000"

    data = xlsx(with_formats, T=[["name", "price", "text"], [7, 2, 3]])
    assert read(data) == ({"7": {"name": "007", "price": "2", "text": "003"}}, [])
    assert read(data, "as_shown: price")[0]["7"]["price"] == "002"


def test_a_cells_own_bold_and_italic(read):
    with xlsxwriter.Workbook(file := io.BytesIO()) as workbook:
        sheet = workbook.add_worksheet()
        bold, italic = workbook.add_format({"bold": True}), workbook.add_format({"italic": True})
        sheet.write_row(0, 0, ["name", "text", "effect"], bold)
        sheet.write_row(1, 0, ["A", None, "draw 1"], bold)
        sheet.write_rich_string(1, 1, bold, "Draw: ", "one\n\n", italic, "fresh\ncard")
        sheet.write_row(2, 0, ["B", "Quiet."], italic)
    assert read(file.getvalue())[0] == {
        "a": {"name": "A", "text": "<b>Draw:</b> one\n\n<i>fresh</i>\n<i>card</i>", "effect": "draw 1"},
        "b": {"name": "B", "text": "<i>Quiet.</i>"},
    }


def test_an_ods_cell_shows_its_format_and_styles_and_not_what_is_attached(read):
    document, table = OpenDocumentSpreadsheet(), Table(name="Cards")
    document.automaticstyles.addElement(bold := Style(name="T1", family="text"))
    bold.addElement(TextProperties(fontweight="bold"))
    for texts in (["name", "price", "text", "image"], ["Well", "007", "Go ", None]):
        table.addElement(row := TableRow())
        for text in texts:
            kind = {"valuetype": "float", "value": 7} if text == "007" else {"valuetype": "string"}
            row.addElement(cell := TableCell(**kind))
            cell.addElement(P(text=text))
    name, _, text, image = row.childNodes
    text.firstChild.addElement(Span(stylename=bold, text="far"))
    name.insertBefore(comment := Annotation(), name.firstChild)
    comment.addElement(P(text="Rename it?"))
    image.addElement(frame := Frame())
    frame.addElement(Image(href=(part := document.addPictureFromString(b"picture", "image/png"))))
    frame.addElement(Desc(text="A well at dusk"))
    document.spreadsheet.addElement(table)
    document.save(file := io.BytesIO())
    expected = {"name": "Well", "price": "007", "text": "Go <b>far</b>", "image": f"cards/{part}"}
    assert read(file.getvalue(), "as_shown: price") == ({"well": expected}, [])


def test_a_tab_has_settings_of_its_own(read):
    data = xlsx(A=[["name", "Title"], ["a", "Hi"]], B=[[3, "b"], [4, None]])
    spec = "sheets:\n  A: {columns: {Title: text}}\n  B:\n    header_row: 0\n    unnamed: No. {column A}\n"
    spec += "    columns: {column A: price, column B: name}\nkind: k"
    assert read(data, spec) == (
        {
            "a": {"name": "a", "text": "Hi", "kind": "k"},
            "b": {"price": "3", "name": "b", "kind": "k"},
            "no_4": {"price": "4", "name": "No. 4", "kind": "k"},
        },
        [],
    )


@pytest.mark.parametrize(
    "spec", ["header_row: 9", "as_shown: prize", "unnamed: '{Rank}'", "reverse: {Back: text}"]
)
def test_a_setting_that_fits_nothing_is_an_error(read, spec):
    assert [code for code, _, _ in read("name\nA\n", spec)[1]] == ["missing-column"]


def test_a_json_list_is_a_table_whose_messages_give_lines(read):
    text = '[\n{"name": "\\ud83d\\udd25 A", "grey": {"energy": 1}, "text": ["Go.\\r\\nOn.", "Stop."]},\n'
    cards, found = read(text + '{"name": "B", "price": {"wood": 1, "ore": 2}, "zzz": 1}]')
    assert cards == {
        "a": {"name": "🔥 A", "grey_energy": "1", "text": "Go.\nOn.\nStop."},
        "b": {"name": "B", "price": "wood: 1, ore: 2"},
    }
    assert (found, read.diagnostics[0].place.sheet) == ([("unknown-field", 3, 54)], None)
    assert read('[{"name": "A"}\n{"name": "B"}]') == ({}, [("unreadable-table", 2, 1)])
