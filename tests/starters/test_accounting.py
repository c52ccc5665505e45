"""After `new --from`, every cell is in the pack or named as left out, and the pack can be printed.

Each cell of a random table is unlike all others, so it can be looked for in what the pack exports.
"""

import csv
import json
import random
import re

import openpyxl
import pypdfium2
import pytest

import rulewright
from rulewright.diagnostics.render import spreadsheet_column
from rulewright.sheets.job import Job
from rulewright.sheets.options import PrintOptions

HEADERS = (
    "Name Title ID Qty Type Text Effect Notes Status Image Back Cost Cost # Jina Bei 名前 2p ½ if card player"
)
HEADERS = [*HEADERS.split(), "Back name", "Back text", "Cost ($)", "", ""]
TABS = ["Cards", "Tokens", "Stats", "Card", "2 player", "Mambo", "Cost"]


class Tables:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.numbers = iter(self.random.sample(range(101, 999), 890))

    def cell(self, sort):
        n = next(self.numbers)
        word = "".join(chr(ord("k") + int(digit)) for digit in str(n))
        return {
            "word": f"Z{word}",
            "number": str(n),
            "sentence": f"Take the z{word} now.",
            "picture": f"z{word}.png",
            "link": f"https://example.org/z{word}",
        }[sort]

    def table(self):
        width = self.random.randint(1, 6)
        sorts = self.random.choices(
            ["word", "number", "sentence", "picture", "link"], [6, 5, 3, 1, 1], k=width
        )
        rows = [self.random.sample(HEADERS, width)] if self.random.random() < 0.85 else []
        gaps = self.random.choice([0, 0.1, 0.5])
        for _ in range(self.random.randint(2, 6)):
            row = [self.cell(sort) for sort in sorts]
            row = [self.random.choice(["", "", "-"]) if self.random.random() < gaps else cell for cell in row]
            odd = [[], [self.cell("word").upper()], ["Total", *row[1:]], [*row, "", self.cell("word")]]
            rows.append(self.random.choice(odd) if self.random.random() < 0.25 else row)
        return [*rows, [self.cell(sort) for sort in sorts]]

    def tab(self):
        title = [[self.cell("sentence")], []] if self.random.random() < 0.3 else []
        below = [[], *self.table()] if self.random.random() < 0.3 else []
        return title + self.table() + below


def save(tabs, path):
    if path.suffix == ".csv":
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(tabs[""])
        return
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in tabs.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append([int(cell) if cell.isdecimal() else cell or None for cell in row])
    workbook.save(path)


def is_named(said, tab, rows, row, column):
    """Whether a line names this cell's tab, row or column as left out, with a way to bring it back."""
    labels = {spreadsheet_column(column + 1), *(cells[column] for cells in rows[:row] if column < len(cells))}
    for tabs, what in re.findall(
        r"^  (?:\[(.*?)\] )?((?:Tab|Rows?|Column) .*(?:add --|name\.|left out\.|needs).*)", said, re.M
    ):
        if tabs and tab not in tabs.split(", "):
            continue
        stretches = re.findall(r"(\d+)(?:-(\d+))?", what.partition("(")[0]) if what.startswith("Row") else []
        if any(int(first) <= row + 1 <= int(last or first) for first, last in stretches):
            return True
        if what.startswith((f"Tab `{tab}`", *(f"Column `{label}`" for label in labels))):
            return True
    return False


def check_accounting(cli, folder, seed):
    tables = Tables(seed)
    names = tables.random.sample(TABS, tables.random.randint(1, 3)) if seed % 2 else [""]
    tabs = {name: tables.tab() for name in names}
    save(tabs, path := folder / ("t.xlsx" if seed % 2 else "t.csv"))

    result = cli("new", "game", f"g{seed}", "--from", path)
    assert result.status == 0, result.err
    exported = cli("export", f"g{seed}", "--to", "json")  # which checks the pack
    assert exported.status == 0, exported.err

    job = Job.start(rulewright.load_pack(folder / f"g{seed}"), PrintOptions(), None)
    for design in job.words.designs.values():
        assert all(front.items for front, _ in job.sides(design, 1, backs=True))

    pack = json.dumps(json.loads(exported.out), ensure_ascii=False).casefold()
    pack += (folder / f"g{seed}/game.yaml").read_text(encoding="utf-8").partition("\n  table:")[0].casefold()
    for tab, rows in tabs.items():
        tops = re.search(
            rf"^  (?:\[(?:.*, )?{tab}(?:, .*)?\] )?The header is in rows? ([-\d, ]+)", result.out, re.M
        )
        for row, cells in enumerate(rows):
            is_header = tops and str(row + 1) in re.findall(r"\d+", tops[1])
            for column, cell in enumerate(cells):
                own = re.search(r"z[k-t]{3}|\d{3}", cell.casefold())
                if own and not is_header and own[0] not in pack:
                    said = result.err.partition("Left out:")[2]
                    assert is_named(said, tab, rows, row, column), (tab, row + 1, cell, result.out, said)


@pytest.mark.parametrize("seed", range(20))
def test_every_cell_is_in_the_pack_or_named_as_left_out(cli, tmp_path, seed):
    check_accounting(cli, tmp_path, seed)


@pytest.mark.parametrize("seed", [20, 21, 22])
def test_any_table_reaches_the_printer(cli, tmp_path, seed):
    check_accounting(cli, tmp_path, seed)
    result = cli("sheets", f"g{seed}", "-o", "out", "--one-each")
    assert result.status == 0, result.err
    pieces = [path for path in (tmp_path / f"out/g{seed}").glob("*.pdf") if path.stem in ("cards", "tiles")]
    pages = [page for path in pieces for page in pypdfium2.PdfDocument(path)]
    assert re.search(r"z[k-t]{3}|\d{3}", " ".join(p.get_textpage().get_text_range() for p in pages).lower())
