"""How one tab is to be read, as `guessing` fills it in, and what the designer has said by flags."""

from dataclasses import dataclass, field

from rulewright.diagnostics.render import spreadsheet_column
from rulewright.read.tables.grid import Grid
from rulewright.read.tables.headers import fold, plain_text
from rulewright.read.tables.layout import NO_HEADER, Table
from rulewright.starters.from_table.cells import Column, Row
from rulewright.starters.from_table.words import is_called

NO_COLUMN = "none"


@dataclass(frozen=True, slots=True)
class Wishes:
    """Each takes the place of a guess."""

    header_row: int | None = None  # from 1, and 0 for none
    name: str | None = None  # a column's header or letter, or `none`
    count: str | None = None
    family: str | None = None  # card or token
    keep: tuple[str, ...] = ()  # tabs, columns and numbers of rows
    drop: tuple[str, ...] = ()  # the same
    one_list: bool = False  # in a tab that looks like several side by side
    text: str | None = None  # a column, like `name`

    def keeps(self, thing: str) -> bool:
        return plain_text(thing) in map(plain_text, self.keep)

    def drops(self, thing: str) -> bool:
        return plain_text(thing) in map(plain_text, self.drop)


@dataclass(eq=False)
class Tab:
    grid: Grid
    tops: list[int]  # the rows of its headers
    tables: list[Table]
    rows: list[Row]  # those that are cards
    family: str = "card"
    roles: dict[str, str] = field(default_factory=dict)  # `name`, `count` and so on, by a column's label
    reverse: dict[str, str] = field(default_factory=dict)  # columns of the other face, each with its front
    skip: dict[str, list[str]] = field(default_factory=dict)
    dropped_rows: dict[Row, str] = field(default_factory=dict)  # each with the reason
    dropped_columns: dict[str, str] = field(default_factory=dict)
    groups: dict[int, str] = field(default_factory=dict)  # the headings over its cards, by row
    fill_down: list[str] = field(default_factory=list)
    stuck_rows: list[int] = field(default_factory=list)  # no cards, but `skip` can't tell them from those
    doubts: list[str] = field(default_factory=list)  # what the designer should look at

    def columns(self) -> list[Column]:
        columns: dict[str, Column] = {}
        for row in self.rows:
            for label, position in row.columns.items():
                if label not in columns:
                    columns[label] = Column(label, _printed_header(row.table, position), position, [])
                columns[label].rows.append(row)
        return list(columns.values())

    def labels_of(self, role: str) -> list[str]:
        """Several, if it has tables below each other."""
        return [label for label, own in self.roles.items() if own == role]

    def overlong_rows(self) -> list[int]:
        """Those of a CSV file that have more cells than their header."""
        if self.grid.sheet or self.grid.places or self.tops == [NO_HEADER]:
            return []
        return [row.index for row in self.rows if any(self.grid.rows[row.index][len(row.table.headers) :])]

    def name_of(self, row: Row) -> str:
        return next(filter(None, map(row.value, self.labels_of("name"))), "")

    def is_free(self, column: Column) -> bool:
        return not any(column.label in given for given in (self.roles, self.reverse, self.dropped_columns))

    def assign(self, role: str, candidates: list[Column]) -> None:
        """Give the role to the first of these in each table."""
        for column in filter(self.is_free, candidates):
            holders = self.labels_of(role)
            if not any(label in row.columns for row in column.rows for label in holders):
                self.roles[column.label] = role


def _printed_header(table: Table, position: int) -> str:
    """As it prints: `stats hp` in JSON is `hp`, and a repeated `Wood` under `Cost` is `Cost Wood`."""
    header, grid = table.header(position), table.grid
    if grid.places:
        short = _shorten_key(header)
        return header if short in table.headers else short
    if header and table.top > 0 and table.headers.count(header) > 1:
        above = [cell for cell in grid.rows[table.top - 1][: position + 1] if cell]
        if above and sum(map(bool, grid.rows[table.top - 1])) > 1:
            return f"{above[-1]} {header}"
    return header


def _shorten_key(key: str) -> str:
    first, *inner = key.split(" ")
    if inner and is_called(first, "wrapper"):
        return " ".join(inner)
    if inner in (["value"], ["amount"]) or key == "deck name":
        return first
    return key


def columns_called(wish: str, columns: list[Column]) -> list[Column]:
    """By a header, or else by a letter."""
    headed = [column for column in columns if fold(column.label) == fold(wish)]
    letters = wish.upper().removeprefix("COLUMN ")
    return headed or [column for column in columns if spreadsheet_column(column.position + 1) == letters]


def rows_of(tables: list[Table]) -> list[Row]:
    """A header has one label in all the tables, however each spells it."""
    spellings: dict[str, str] = {}
    rows = []
    for table in tables:
        columns = {spellings.setdefault(fold(label), label): at for at, label in enumerate(table.labels)}
        rows += [Row(table, index, columns) for index in table.rows]
    return sorted(rows, key=lambda row: row.index)
