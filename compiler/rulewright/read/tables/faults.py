"""Messages for cells whose formula has no result that can be believed."""

from collections import defaultdict

from rulewright.diagnostics import Report
from rulewright.read.tables.grid import Grid

UNCALCULATED = "has a formula whose result was never saved"

_DOUBTFUL = "has a formula that may never have been calculated, and is read as 0"
_RECALCULATE = (
    "Open the workbook, calculate all its formulas, and save it. In LibreOffice that is Ctrl+Shift+F9: "
    "opening and saving is not enough."
)


def report_faults(grid: Grid, rows: list[int], column: int, report: Report, allowed: bool = False) -> None:
    """Once for each sort of fault, since a formula is usually filled down its whole column."""
    rows_with: dict[str, list[int]] = defaultdict(list)
    for row in rows:
        if (row, column) in grid.faults:
            rows_with[grid.faults[row, column]].append(row)
        elif (row, column) in grid.doubts:
            rows_with[_DOUBTFUL].append(row)
    for fault, (first, *others) in rows_with.items():
        message = f"This cell {fault}."
        if others:
            message = f"This cell {fault}, like {len(others)} more below it."
        if allowed and fault != _DOUBTFUL:
            message += " It is read as blank."
        hint = "Put the formula right in your spreadsheet program, and save the table again."
        if fault in (UNCALCULATED, _DOUBTFUL):
            hint = _RECALCULATE
        tell = report.warning if allowed or fault == _DOUBTFUL else report.error
        tell("cell-without-value", message, grid.cell(first, column, "").span, hint)
