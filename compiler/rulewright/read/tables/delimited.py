"""CSV and TSV text as rows, whichever separator it was saved with.

name;price        gives the same rows as        name,price
Castle;7                                        Castle,7
"""

import csv
import io
import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Literal

from rulewright.read.tables.grid import Position, TableError, check_size, tidy_cell, unguard_formula

Rows = list[list[str]]

QUOTING = 'Put the whole cell in quotation marks, and double those inside it: "The ""big"" one".'

_SEPARATORS = ",;\t|"
_RARE_SEPARATORS = ":~^§¦"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)  # Excel obeys this line, and doesn't show it
FENCES = re.compile(r"\A```\w*|```\s*\Z")  # pasted along with a table from a chat or a wiki
# As Excel, LibreOffice and Google Sheets write them, in the languages of Western and Eastern Europe.
_FORMULA_ERROR = re.compile(
    r"#[¡¿]?(N/[ADB]|NV|Н/Д|NAME\?|NOM(E|BRE)?[?!]|NAAM\?|NAMN\?|NAVN\?|NAZWA\?|NÁZEV\?|ИМЯ\?"
    r"|(DIV/0|NULL?|NULO|NUM|NÚM|REF|VALUE|VALEUR|VALORE?|WERT|BEZUG|ZAHL|RIF|WAARDE|VERW|DEEL/0|ARG|ADR"
    r"|DZIEL/0|ДЕЛ/0|ЗНАЧ|ССЫЛКА|ЧИСЛО|SPILL|ERROR|CALC|FIELD|BLOCKED|CONNECT|BUSY|UNKNOWN)!)"
    r"|(Err|Fehler) ?:[57][0-9]{2}"
)
_SAMPLE_ROWS = 60


def split_text(text: str, fit: Callable[[Rows], tuple[int, ...]]) -> tuple[Rows, list[Position]]:
    """The rows, and the cells that go on after their closing quotation mark.

    `fit` says how much some first rows look like the table wanted. The separator that fits best wins.
    """
    if "\0" in text:
        hint = "It has a zero byte (NUL), which no text has. Save it as CSV, XLSX or ODS."
        raise TableError("unreadable-table", "This is not a table.", hint)
    if not text.strip():
        raise TableError("unreadable-table", "This file is empty.", "Save or export the table again.")
    text = FENCES.sub("", text) if text.startswith("```") else text
    if declared := _DECLARED.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = _guess_separator(text, fit)
    misquoted = list(_misquoted_cells(text, separator))
    if misquoted and separator == "\t":  # TSV is often written with no quoting at all
        return _split_rows(text, separator, csv.QUOTE_NONE), []
    for at, is_readable in misquoted:
        if not is_readable:
            message = "This cell opens a quotation mark, and doesn't end where that closes."
            raise TableError("unreadable-table", message, QUOTING, at)
    return _split_rows(text, separator, csv.QUOTE_MINIMAL), [at for at, _ in misquoted]


def formula_errors(rows: Rows) -> dict[Position, str]:
    """A failed formula is saved as the text of its error, which would be printed on a card."""
    return {
        (row, column): f"shows the error {cell}"
        for row, cells in enumerate(rows)
        for column, cell in enumerate(cells)
        if _FORMULA_ERROR.fullmatch(cell)
    }


def _parts_evenly(text: str, separator: str) -> bool:
    """A colon is in many texts, but not equally often in every line, and there a space follows it."""
    first = text.lstrip().partition("\n")[0]
    if first.count(separator) < 2 or f"{separator} " in first or any(usual in first for usual in _SEPARATORS):
        return False
    widths = [len(row) for row in _first_rows(text, separator)]
    return len(widths) > 1 and widths.count(widths[0]) >= 0.8 * len(widths)


def _guess_separator(text: str, fit: Callable[[Rows], tuple[int, ...]]) -> str:
    candidates = [*_SEPARATORS, *(rare for rare in _RARE_SEPARATORS if _parts_evenly(text, rare))]
    return max(candidates, key=lambda candidate: fit(_first_rows(text, candidate)))


def _first_rows(text: str, separator: str) -> Rows:
    try:
        rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        return [[tidy_cell(cell) for cell in row] for row in islice(filter(any, rows), _SAMPLE_ROWS)]
    except csv.Error:
        return []


def _misquoted_cells(text: str, separator: str) -> Iterator[tuple[Position, bool]]:
    """Each with whether it is safe to read. One that spans lines has probably swallowed other rows."""
    if '"' not in text:
        return
    ends = re.escape(separator) + "\n"
    cell = re.compile(rf' *+(?:"((?:[^"]++|"")*+)("?))?([^{ends}]*+)([{ends}]|\Z)')
    row = column = 0
    for found in cell.finditer(text):
        quoted, closing, rest, end = found.groups()
        if quoted is not None and (not closing or rest.strip()):
            yield (row, column), bool(closing) and "\n" not in quoted
        row, column = (row + 1, 0) if end == "\n" else (row, column + 1)


def _split_rows(text: str, separator: str, quoting: Literal[0, 3]) -> Rows:
    rows: Rows = []
    cells = 0
    try:
        for row in csv.reader(io.StringIO(text), delimiter=separator, quoting=quoting, skipinitialspace=True):
            while row and not row[-1]:
                row.pop()
            cells += len(row)
            check_size(len(rows) + 1 if row else 0, cells)
            rows.append([unguard_formula(tidy_cell(cell)) for cell in row])
    except csv.Error as error:
        message = f"A cell in this row is over the limit of {csv.field_size_limit():,} characters."
        raise TableError("over-limit", message, at=(len(rows), 0)) from error
    return rows
