"""CSV and TSV text as rows, whichever separator it was saved with."""

import csv
import io
import re
from collections.abc import Callable
from itertools import islice
from typing import Literal

from rulewright.read.tables.grid import Position, TableError, check_size, tidy, unguard

Rows = list[list[str]]

_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)  # Excel obeys this line, and doesn't show it
_FENCES = re.compile(r"\A```\w*|```\s*\Z")  # pasted along with a table from a chat or a wiki
_FORMULA_ERROR = re.compile(r"#(N/A|(DIV/0|NULL|NUM|REF|VALUE|VALEUR|SPILL|ERROR)!|(NAME|NOM)\?)")
_SAMPLE_ROWS = 60


def read_rows(text: str, fit: Callable[[Rows], tuple[int, ...]]) -> Rows:
    """`fit` says how much some first rows look like the table wanted. The separator that fits best wins."""
    if "\0" in text:
        raise TableError("unreadable-table", "This is not a table.", "Save it as CSV, XLSX or ODS.")
    if not text.strip():
        raise TableError("unreadable-table", "This file is empty.", "Save or export the table again.")
    text = _FENCES.sub("", text) if text.startswith("```") else text
    if declared := _DECLARED.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda candidate: fit(_sample(text, candidate)))
    try:
        return _split(text, separator, csv.QUOTE_MINIMAL)
    except TableError as error:
        if separator != "\t" or error.code == "over-limit":
            raise
        return _split(text, separator, csv.QUOTE_NONE)  # TSV is often written with no quoting at all


def formula_errors(rows: Rows) -> dict[Position, str]:
    """A failed formula is saved as the text of its error, which would be printed on a card."""
    return {
        (row, column): f"shows the error {cell}"
        for row, cells in enumerate(rows)
        for column, cell in enumerate(cells)
        if _FORMULA_ERROR.fullmatch(cell)
    }


def _sample(text: str, separator: str) -> Rows:
    try:
        rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        return [[tidy(cell) for cell in row] for row in islice(filter(any, rows), _SAMPLE_ROWS)]
    except csv.Error:
        return []


def _split(text: str, separator: str, quoting: Literal[0, 3]) -> Rows:
    rows: Rows = []
    cells = 0
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, quoting=quoting, skipinitialspace=True, strict=True
    )
    try:
        for row in reader:
            while row and not row[-1]:
                row.pop()
            cells += len(row)
            check_size(len(rows) + 1 if row else 0, cells)
            rows.append([unguard(tidy(cell)) for cell in row])
    except csv.Error as error:
        raise TableError(
            "unreadable-table",
            "A cell in this row opens a quotation mark, and doesn't end where that closes.",
            'Put the whole cell in quotation marks, and double those inside it: "The ""big"" one".',
            at=(len(rows), 0),
        ) from error
    return rows
