"""A table of corrections: a row for each figure, with the columns id, field and value.

id,field,value
castle,price,8      is read as `change: {castle: {price: 8}}`
"""

from pathlib import Path

from rulewright.diagnostics import Place, Report
from rulewright.read.nodes import Mapping, Placed
from rulewright.read.tables.faults import report_faults
from rulewright.read.tables.files import open_table
from rulewright.read.tables.grid import Grid, undo_autocorrection
from rulewright.read.tables.headers import Vocabulary
from rulewright.sources import Sources

_COLUMNS = ("id", "field", "value")
_VOCABULARY = Vocabulary(_COLUMNS)


def read_changes(path: Path, report: Report, name: str = "", sources: Sources | None = None) -> Mapping:
    """New fields by id, as `change` holds them. A row whose value is blank changes nothing."""
    changes = Mapping(Placed("", Place(str(path), name=name)).span)
    grids = open_table(path, _VOCABULARY, report, name, sources)
    if grids is None:
        return changes
    tables = [(grid, *found) for grid in grids if not grid.hidden and (found := _find_columns(grid))]
    if not tables:
        hint = "Its header row needs the columns `id`, `field` and `value`."
        report.error("missing-column", "This is not a table of changes.", changes.span, hint)
    for grid, header, columns in tables:
        for row in grid.filled_rows(header + 1):
            if grid.text(row, columns[-1]):
                _read_row(changes, grid, row, columns, report)
    return changes


def _read_row(changes: Mapping, grid: Grid, row: int, columns: list[int], report: Report) -> None:
    for column in columns:
        report_faults(grid, [row], column, report)
    if not any((row, column) in grid.faults for column in columns):
        target, field, value = (grid.cell(row, column) for column in columns)
        _add_change(changes, target, field, value, report)


def _find_columns(grid: Grid) -> tuple[int, list[int]] | None:
    """The header's row, and the columns of id, field and value."""
    header = _VOCABULARY.header_row(grid)
    if header is None:
        return None
    fields = [_VOCABULARY.field(cell) for cell in grid.rows[header]]
    return (header, [fields.index(name) for name in _COLUMNS]) if set(_COLUMNS) <= set(fields) else None


def _add_change(changes: Mapping, target: Placed, field: Placed, value: Placed, report: Report) -> None:
    if not target.text or not field.text:
        hint = "Fill in the `id` and the `field` that it is for."
        report.error("unnamed-row", "This row doesn't say what its value changes.", value.span, hint)
        return
    fields = changes.get(target.text)
    if not isinstance(fields, Mapping):
        changes.put(target, fields := Mapping(target.span))
    if field.text in fields:
        message = f"Two rows change `{field.text}` of `{target.text}`."
        related = [("the first one", fields[field.text].span)]
        report.error("duplicate-key", message, value.span, "Keep one of them.", related)
    else:
        fields.put(
            field,
            Placed(undo_autocorrection(value.text), value.at) if field.text in ("effect", "is") else value,
        )
