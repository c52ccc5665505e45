"""A first pass over a workbook's XML, for what python-calamine doesn't tell.

It gives errors and uncalculated formulas as blank cells, which would silently become defaults, and knows
nothing of formats or pictures. It also lays out a whole sheet in memory, so a small file with one far cell
must be refused first.
"""

from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from rulewright import limits
from rulewright.read.tables.grid import Position, TableError, check_size, tidy_cell
from rulewright.read.tables.workbooks.archive import Attributes


class Style(NamedTuple):
    bold: bool = False
    italic: bool = False


Run = tuple[str, Style]  # a stretch of a cell's text


@dataclass(slots=True)
class SheetNotes:
    """Most of it is as in a `Grid`."""

    faults: dict[Position, str] = field(default_factory=dict)
    doubts: set[Position] = field(default_factory=set)
    formatted: dict[Position, str] = field(default_factory=dict)
    emphasised: dict[Position, str] = field(default_factory=dict)
    pictures: dict[Position, str] = field(default_factory=dict)
    texts: dict[Position, str] = field(default_factory=dict)  # of the cells that calamine misreads
    merges: list[tuple[Position, int]] = field(default_factory=list)  # a cell, and the last row that it spans
    percentages: set[Position] = field(default_factory=set)
    formulas: int = 0
    rows: int = 0
    columns: int = 0


class Surveyor:
    def __init__(self) -> None:
        self.sheets: dict[str, SheetNotes] = {}
        self.sheet = SheetNotes()
        self.row = self.column = 0
        self.cell: Attributes = {}
        self._characters = self._earlier_cells = 0

    def open_sheet(self, name: str) -> None:
        self._earlier_cells += self.sheet.rows * self.sheet.columns
        self.sheet = self.sheets[name] = SheetNotes()
        self.row = self.column = 0

    def fill(self, rows: int, columns: int, characters: int) -> None:
        """Count a block of filled cells that starts at the current one."""
        sheet = self.sheet
        sheet.rows, sheet.columns = (
            max(sheet.rows, self.row + rows),
            max(sheet.columns, self.column + columns),
        )
        self._characters += rows * columns * characters
        check_size(sheet.rows, self._earlier_cells + sheet.rows * sheet.columns)
        check_bytes(self._characters)


def with_emphasis(runs: list[Run]) -> str:
    """`<b>Draw</b> a card`, or nothing for a plain text. Unlike stars, tags also hold inside a word."""
    if not any(any(style) and text.strip() for text, style in runs):
        return ""
    parts = []
    for style, alike in groupby(runs, key=lambda run: run[1]):
        lines = "".join(text for text, _ in alike).split("\n")
        parts.append("\n".join(_add_tags(line, style) for line in lines))
    return tidy_cell("".join(parts))


def _add_tags(line: str, style: Style) -> str:
    words = tagged = line.strip()
    if style.italic:
        tagged = f"<i>{tagged}</i>"
    if style.bold:
        tagged = f"<b>{tagged}</b>"
    return line.replace(words, tagged) if words else line


def check_bytes(size: int) -> None:
    if size > limits.TABLE_UNPACKED_BYTES:
        message = f"Unpacked, this workbook is over the limit of {limits.TABLE_UNPACKED_BYTES // 2**20} MB."
        raise TableError("over-limit", message, "Copy the cards into a workbook of their own.")
