"""The tables on a sheet. There may be titles above them, and several below each other."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from rulewright.diagnostics.render import spreadsheet_column
from rulewright.read.nodes import Placed
from rulewright.read.tables.grid import Grid
from rulewright.read.tables.headers import Vocabulary, fold

NO_HEADER = -1  # the header's row, in a table that has none


@dataclass(frozen=True)
class Table:
    grid: Grid
    top: int  # the header's row
    rows: list[int]

    @property
    def headers(self) -> list[str]:
        return [] if self.top == NO_HEADER else self.grid.rows[self.top]

    @cached_property
    def labels(self) -> list[str]:
        """A name for each column: its header, or `column C` if that is blank or an earlier column's."""
        width = max([len(self.headers), *(len(self.grid.rows[row]) for row in self.rows)])
        width = max([width, *(column + 1 for _, column in self.grid.pictures)])
        labels: dict[int, str] = {}
        seen = {""}
        for column in range(width):
            header = self.header(column)
            labels[column] = letter_label(column) if fold(header) in seen else header
            seen.add(fold(header))
        return list(labels.values())

    def header(self, column: int) -> str:
        return "" if self.top == NO_HEADER else self.grid.text(self.top, column)

    def heading(self, column: int, vocabulary: Vocabulary) -> Placed:
        """The top of a column, under the name by which the pack speaks of it."""
        label = self.labels[column]
        text = label if vocabulary.knows(label) else self.header(column)
        return self.grid.cell(max(self.top, 0), column, text)


def letter_label(column: int) -> str:
    return f"column {spreadsheet_column(column + 1)}"


def header_rows(grid: Grid, vocabulary: Vocabulary) -> list[int]:
    """The rows that are made of the headers that a pack knows."""
    best = vocabulary.header_row(grid)
    if best is None:
        return []
    return [row for row in grid.filled_rows() if row == best or vocabulary.is_header(grid.rows[row])]


def tables_under(grid: Grid, tops: Collection[int]) -> list[Table]:
    """A table for each of these header rows. A table may repeat its header further down."""
    headers = {tuple(grid.rows[top]) for top in tops if 0 <= top < len(grid.rows)}
    filled = [NO_HEADER, *grid.filled_rows()]
    starts = [n for n, row in enumerate(filled) if row in tops or (n and tuple(grid.rows[row]) in headers)]
    tables: dict[tuple[str, ...], Table] = {}
    for start, end in pairwise([*starts, len(filled)]):
        table = Table(grid, filled[start], [])
        rows = filled[start + 1 : end]
        if rows and end < len(filled) and _is_title(grid, rows[-1]):
            rows.pop()
        tables.setdefault(tuple(table.headers), table).rows.extend(rows)
    return list(tables.values())


def _is_title(grid: Grid, row: int) -> bool:
    """Of the table below: a single cell after an empty row."""
    return sum(map(bool, grid.rows[row])) == 1 and not any(grid.rows[row - 1])
