"""One sheet of a table, as the texts that its owner sees."""

import re
import textwrap
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from rulewright import limits
from rulewright.diagnostics import Place
from rulewright.diagnostics.render import spreadsheet_column
from rulewright.read.nodes import Placed

Position = tuple[int, int]  # (row, column), from 0

NO_VALUE = "#ERROR"  # the text of a cell with a fault, so that its row and column count as filled

# A leading apostrophe keeps a spreadsheet from running a CSV cell as a formula.
_RUNS_AS_FORMULA = re.compile(r"'*[=+\-@]")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060"))
# Each stays one character long, so that places in the code still hold.
_STRAIGHTENED = str.maketrans("“”„«»‘’–—−\u00a0\u202f\u2009", '"""""' + "''---   ")


class TableError(Exception):
    """A file that can't be read as a table at all."""

    def __init__(self, code: str, message: str, hint: str = "", at: Position | None = None) -> None:
        super().__init__(message)
        self.code, self.message, self.hint, self.at = code, message, hint, at


@dataclass(slots=True)
class Grid:
    file: str
    name: str  # the file's path from the pack's id down
    sheet: str  # "" in a CSV file
    rows: list[list[str]]
    hidden: bool = False
    faults: dict[Position, str] = field(default_factory=dict)  # cells that have no value to read, and why
    doubts: set[Position] = field(default_factory=set)  # formulas whose 0 may only stand in for a result
    formatted: dict[Position, str] = field(default_factory=dict)  # numbers that show otherwise: 7 as 007
    emphasised: dict[Position, str] = field(default_factory=dict)  # texts with their <b> and <i>
    pictures: dict[Position, str] = field(default_factory=dict)  # each by its path inside the workbook
    formulas: int = 0  # how many cells have one
    places: dict[Position, Place] = field(default_factory=dict)  # of the cells of a JSON or YAML file
    nested: set[str] = field(default_factory=set)  # its headers whose cells held lists of records
    stretch: str = ""  # `E:G`, if it is only those columns of its sheet

    @property
    def title(self) -> str:
        """What `sheets` calls it: `Cards`, `Cards!E:G`, or in a CSV file `E:G`."""
        return "!".join(filter(None, (self.sheet, self.stretch)))

    def between(self, first: int, last: int) -> "Grid":
        """Only these columns. Every cell keeps its place."""
        rows = [
            ([""] * first + row[first : last + 1]) if any(row[first : last + 1]) else [] for row in self.rows
        ]
        pictures = {at: picture for at, picture in self.pictures.items() if first <= at[1] <= last}
        stretch = f"{spreadsheet_column(first + 1)}:{spreadsheet_column(last + 1)}"
        return replace(self, rows=rows, pictures=pictures, stretch=stretch)

    def text(self, row: int, column: int) -> str:
        cells = self.rows[row]
        return cells[column] if column < len(cells) else ""

    def value(self, row: int, column: int) -> str:
        """Its text, or nothing if it has a fault."""
        return "" if (row, column) in self.faults else self.text(row, column)

    def shown(self, row: int, column: int) -> str:
        """Its value as the spreadsheet shows it."""
        here = (row, column)
        return self.formatted.get(here, self.emphasised.get(here, self.value(row, column)))

    def cell(self, row: int, column: int, text: str | None = None) -> Placed:
        """The cell as a node. `text` is what it stands for, if not what it says."""
        at = self.places.get((row, column)) or self.places.get((row, 0))
        at = at or Place(self.file, row + 1, column + 1, sheet=self.sheet, name=self.name)
        return Placed(self.text(row, column) if text is None else text, at)

    def filled_columns(self, rows: list[int]) -> set[int]:
        return {column for row in rows for column, text in enumerate(self.rows[row]) if text}

    def filled_rows(self, start: int = 0) -> Iterator[int]:
        return (row for row in range(start, len(self.rows)) if any(self.rows[row]))


def tidy_cell(text: str) -> str:
    """A cell without the white space that its owner can't see. Several lines keep their indentation."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(_INVISIBLE))
    lines = text.splitlines()
    if len(lines) < 2:
        return text.strip()
    return textwrap.dedent("\n".join(line.rstrip() for line in lines)).strip("\n")


def undo_autocorrection(code: str) -> str:
    """Undo what a spreadsheet's autocorrection does to code."""
    return code.translate(_STRAIGHTENED)


def guard_formula(text: str) -> str:
    """A text as a CSV file must hold it for no spreadsheet to run it. See `unguard_formula`."""
    return f"'{text}" if _RUNS_AS_FORMULA.match(text) else text


def unguard_formula(text: str) -> str:
    return text[1:] if text.startswith("'") and _RUNS_AS_FORMULA.match(text) else text


def check_size(rows: int, cells: int) -> None:
    if rows > limits.TABLE_ROWS or cells > limits.TABLE_CELLS:
        raise TableError(
            "over-limit",
            f"This table is over the limit of {limits.TABLE_ROWS:,} rows or {limits.TABLE_CELLS:,} cells.",
            "Look for a stray cell far below or to the right: Ctrl+End goes to the last one.",
        )


def column_position(letters: str) -> int:
    """0 for column A, and 26 for AA."""
    number = 0
    for letter in letters.upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1
