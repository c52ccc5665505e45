"""A table with a row for each card: which tabs are read, and which tables on them."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from rulewright.diagnostics import Place, Report, suggest
from rulewright.read.nodes import Mapping, Placed
from rulewright.read.tables.columns import Columns
from rulewright.read.tables.files import open_table
from rulewright.read.tables.grid import Grid, column_position
from rulewright.read.tables.headers import Vocabulary, fold, plain_text
from rulewright.read.tables.layout import Table, header_rows, tables_under
from rulewright.read.tables.rows import Designs, read_rows
from rulewright.read.tables.spec import Spec, as_typed
from rulewright.sources import Sources

_STRETCH = re.compile(r"(?:(.*)!)?([A-Z]{1,2}):([A-Z]{1,2})", re.DOTALL)  # `Cards!E:G`


@dataclass(frozen=True, slots=True, eq=False)
class _Tab:
    grid: Grid
    spec: Spec
    columns: Columns
    tables: list[Table]

    @property
    def is_usable(self) -> bool:
        return any(map(self.columns.has_names, self.tables))


def read_table(
    path: Path,
    spec: Mapping | None,
    known_fields: Collection[str],
    report: Report,
    name: str = "",
    sources: Sources | None = None,
    taken: Collection[str] = (),
) -> Mapping:
    """The designs in a table, by id. Each is a mapping of its cells that aren't blank.

    `taken` are the ids of the pack's other designs, which `number_repeats` steps over.
    """
    designs = Designs(Mapping(Placed("", Place(str(path), name=name)).span), taken)
    settings = Spec(spec or Mapping(designs.node.span), path.name)
    fields = {"id", "name", "kind", *known_fields}
    grids = open_table(path, settings.vocabulary(fields), report, name, sources)
    if grids is None:
        return designs.node
    tabs = [_open_tab(grid, own, fields, report) for grid, own in _choose_tabs(grids, settings, report)]
    usable = [tab for tab in tabs if tab.is_usable]
    for tab in tabs:
        if tab in usable:
            for table in tab.tables:
                read_rows(table, tab.spec, tab.columns, designs, report)
        elif any(settings.tabs()) or (not usable and tab is tabs[0]):
            _report_no_names(tab, report.error)
        # Unless the pack names its tabs, those that look nothing like cards are the designer's notes.
        elif tab.tables and tab.columns.vocabulary.score(tab.tables[0].headers) > 1:
            _report_no_names(tab, report.warning)
    _check_named_headers(usable, report)
    designs.link_reverses()
    return designs.node


def _choose_tabs(grids: list[Grid], spec: Spec, report: Report) -> Iterator[tuple[Grid, Spec]]:
    """The tabs that the pack names, each with its own settings, or else all those that are visible."""
    if not any(spec.tabs()):
        yield from ((grid, spec) for grid in grids if not grid.hidden)
    for tab, own in spec.tabs():
        if grid := _find_tab(grids, tab.text):
            yield grid, own
        else:
            names = [grid.sheet for grid in grids if grid.sheet]
            listed = f"Its tabs are {_listed(names)}." if names else "This file has no tabs."
            hint = suggest(tab.text, names, listed)
            report.error("unknown-sheet", f"The table has no tab `{tab.text}`.", tab.span, hint)


def _find_tab(grids: list[Grid], name: str) -> Grid | None:
    """By its name, or by that and a stretch of its columns."""
    exact = {grid.sheet: grid for grid in grids}
    alike = {plain_text(grid.sheet): grid for grid in grids}
    if grid := exact.get(name) or alike.get(plain_text(name)):
        return grid
    if (found := _STRETCH.fullmatch(name)) and (grid := alike.get(plain_text(found[1] or ""))):
        return grid.between(column_position(found[2]), column_position(found[3]))
    return None


def _open_tab(grid: Grid, spec: Spec, fields: set[str], report: Report) -> _Tab:
    columns = Columns(spec, fields, report)
    tops = []
    for number in spec.header_rows:
        top = int(number.text) - 1
        if top < 0 or top in grid.filled_rows():
            tops.append(top)
        else:
            hint = "Give the number of the header's row, as your spreadsheet shows it."
            report.error("missing-column", f"Row {number.text} of the table is empty.", number.span, hint)
    return _Tab(grid, spec, columns, tables_under(grid, tops or header_rows(grid, columns.vocabulary)))


def _report_no_names(tab: _Tab, tell: Callable[..., None]) -> None:
    row = next((table.top for table in tab.tables if table.headers), next(tab.grid.filled_rows(), None))
    if row is None:
        return
    cell = tab.grid.cell(row, _likely_names(tab.grid.rows[row], tab.columns.vocabulary))
    advice = tab.spec.advice(f"columns: {{{as_typed(cell.text[:40])}: name}}")
    message = "This table has no column headed `name` or `id`, so it is not read."
    tell("missing-column", message, cell.span, f"Add such a header. If this one is for the names, {advice}.")


def _likely_names(headers: list[str], vocabulary: Vocabulary) -> int:
    """The first column that has no meaning yet, and isn't the rows' numbers."""
    headed = [column for column, text in enumerate(headers) if text]
    unknown = [c for c in headed if not vocabulary.field(headers[c]) and len(fold(headers[c])) > 2]
    return (unknown or headed)[0]


def _check_named_headers(tabs: list[_Tab], report: Report) -> None:
    """A slip in `skip` would silently let cut cards in."""
    tables = [table for tab in tabs for table in tab.tables]
    present = {fold(label) for table in tables for label in table.labels}
    headers = [header for table in tables for header in table.headers if header]
    for header in (header for tab in tabs for header in tab.spec.named_headers()):
        if fold(header.text) not in present:
            hint = suggest(header.text, headers, f"Its headers are {_listed(headers)}.")
            message = f"The table has no column headed `{header.text}`."
            report.error("missing-column", message, header.span, hint)


def _listed(names: list[str]) -> str:
    return ", ".join(f"`{name}`" for name in dict.fromkeys(names))
