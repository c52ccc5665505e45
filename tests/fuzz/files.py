"""Damaged files for the readers: YAML, CSV and workbooks, as bytes and as structure."""

import csv
import io
import re
import shutil
import zipfile

from tests.fuzz.code import ARENA
from tests.fuzz.verdict import examine

ROWS = [
    ["Name", "Kind", "Power", "Hue", "Qty", "Needs", "Keywords", "Effect", "Text"],
    ["Smith", "unit", "2", "Red", "3", "1 red, 2 blue", "shield 1", "gain 2 coins", "Take 2 coins."],
    ["Éclaireur", "hero", "4", "blue", "", "", "", "if coins > 1:\n  draw 1 card", 'Say "hi"'],
]
CELLS = [
    *(
        "",
        " ",
        "-1",
        "1e400",
        "nan",
        "2.5",
        "9" * 5000,
        "=A1",
        "#REF!",
        '"',
        "\n",
        "a\tb",
        "٣",
        "²",
        "{",
        "{x}",
    ),
    *(
        "name",
        "id",
        "kind",
        "count",
        "Total",
        "shield",
        "1 red, 1 red",
        "../x",
        "x" * 3000,
        "\ufeff",
        "scout",
    ),
]
SCRAPS = [
    *(bytes([byte]) for byte in b"\0\t\n\r\x1a\xff\xc3 :-,;#&*!|>?'\"{}[]%@`\\<"),
    *(
        b"\xff\xfe",
        b"\xef\xbb\xbf",
        b"\xe2\x80\xa8",
        b"\xf0\x9f\x8e\xb2",
        b"\n---\n",
        b"\n...\n",
        b"<<: ",
        b": ",
    ),
    *(
        b"&a ",
        b"*a",
        b"!!binary ",
        b"? ",
        b"- ",
        b'"\\U99999999"',
        b'"\\ud800"',
        b"|+9",
        b"%YAML 9.9\n",
        b"[" * 3000,
    ),
]


def yaml_bytes(random, folder):
    shutil.copytree(ARENA, folder, dirs_exist_ok=True)
    text = (ARENA / "game.yaml").read_text(encoding="utf-8")
    encoding = random.choice(["utf-8"] * 6 + ["utf-16", "utf-8-sig"])
    (folder / "game.yaml").write_bytes(_damaged(random, text.encode(encoding)))
    examine(folder)


def csv_bytes(random, folder):
    text = io.StringIO()
    csv.writer(text, delimiter=random.choice(",;\t")).writerows(_rows(random, CELLS))
    data = text.getvalue().encode(random.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]), "replace")
    _examine_table(folder, "cards.csv", _damaged(random, data) if random.random() < 0.5 else data)


def workbook_cells(random, folder):
    from datetime import datetime, time, timedelta

    typed = [0, -0.0, 7.0, 2.5, 1e300, True, datetime(2024, 5, 1), time(2, 1), timedelta(days=3), None]
    _examine_table(folder, "cards.xlsx", _workbook(_rows(random, CELLS + typed * 2)))


def workbook_bytes(random, folder):
    """Damage to the archive itself, or to the XML of one of its parts."""
    data = _workbook(ROWS)
    if random.random() < 0.25:
        return _examine_table(folder, random.choice(["cards.xlsx", "cards.ods"]), _damaged(random, data))
    output = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(output, "w") as new:
        victim = random.choice([*old.namelist(), *["xl/worksheets/sheet1.xml"] * 9])
        for name in old.namelist():
            new.writestr(name, _damaged_xml(random, old.read(name)) if name == victim else old.read(name))
    return _examine_table(folder, "cards.xlsx", output.getvalue())


def _examine_table(folder, name, data):
    shutil.copytree(ARENA, folder, dirs_exist_ok=True)
    (folder / "table.yaml").write_text(f"cards: {name}\n", encoding="utf-8")
    (folder / name).write_bytes(data)
    examine(folder)


def _rows(random, cells):
    rows = [list(row) for row in ROWS]
    for _ in range(random.randint(0, 3)):
        row = random.choice(rows)
        at = random.randrange(len(row) + 1)
        row[at : at + random.choice([1, 1, 1, 0, 4])] = [random.choice(cells)]
    if random.random() < 0.3:
        rows.insert(random.randrange(4), random.choice([[], ["Cards"], *rows]))
    return rows


def _workbook(rows):
    from openpyxl import Workbook

    book, output = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(output)
    return output.getvalue()


def _damaged(random, data):
    for _ in range(random.choice([1, 1, 2, 5])):
        at, other = random.randrange(len(data) + 1), random.randrange(len(data) + 1)
        new = random.choice([b"", *random.choices(SCRAPS, k=4), data[other : other + 30]])
        data = data[:at] + new + data[at + random.choice([0, 0, 0, 1, 1, 3, 20, 9999]) :]
    return data


def _damaged_xml(random, data):
    values = list(re.finditer(rb'(?<==")[^"]*|(?<=>)[^<]+', data))
    if not values or random.random() < 0.3:
        return _damaged(random, data)
    value = random.choice(values)
    new = random.choice(
        [b"", b"-1", b"99999999999", b"XFD1048576", b"A0", b"A1:XFD1048576", b"e", b"s", b"d", b"&x;"]
    )
    return data[: value.start()] + new + data[value.end() :]
