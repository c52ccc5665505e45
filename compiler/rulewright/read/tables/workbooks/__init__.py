"""XLSX and ODS workbooks as grids: the values from python-calamine, and all else from a `survey`."""

import datetime
import io
from collections.abc import Sequence
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from rulewright.read.tables.grid import NO_VALUE, Grid, Position, TableError, tidy_cell
from rulewright.read.tables.workbooks.excel import survey_excel
from rulewright.read.tables.workbooks.opendocument import survey_opendocument
from rulewright.read.tables.workbooks.survey import SheetNotes, check_bytes


def read_grids(data: bytes, file: str, name: str) -> list[Grid]:
    try:
        notes = _survey_workbook(ZipFile(io.BytesIO(data)))
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        grids = []
        for sheet in workbook.sheets_metadata:
            if sheet.typ == SheetTypeEnum.WorkSheet:
                cells = workbook.get_sheet_by_name(sheet.name, load_merged_cells=False)  # the survey has them
                values = cells.to_python(skip_empty_area=False)
                hidden = sheet.visible != SheetVisibleEnum.Visible
                grid = Grid(file, name, sheet.name, _rows_as_text(values, notes[sheet.name]), hidden)
                grids.append(_add_notes(grid, notes[sheet.name]))
    except (TableError, KeyboardInterrupt):
        raise
    except BaseException as error:  # zip, XML and Rust each fail their own way, and a panic is no Exception
        hint = "Open it in your spreadsheet program, and save it again as XLSX or ODS."
        raise TableError("unreadable-table", "This workbook is damaged, or of another kind.", hint) from error
    return grids


def _survey_workbook(archive: ZipFile) -> dict[str, SheetNotes]:
    """Notes by sheet name. Raises TableError for a workbook over the limits."""
    parts = [part for part in archive.infolist() if part.filename.lower().endswith((".xml", ".rels"))]
    check_bytes(sum(part.file_size for part in parts))
    if "content.xml" in archive.namelist():
        return survey_opendocument(archive)
    return survey_excel(archive)


def _rows_as_text(values: Sequence[Sequence[object]], notes: SheetNotes) -> list[list[str]]:
    rows = [[_as_text(value) for value in row] for row in values]
    texts = notes.texts | dict.fromkeys(notes.faults, NO_VALUE)
    for row, column in notes.percentages - texts.keys():
        is_there = row < len(values) and column < len(values[row])
        if is_there and isinstance(share := values[row][column], float):
            rows[row][column] = f"{_as_text(share * 100)}%"
    for (row, column), text in texts.items():
        rows += [[] for _ in range(row + 1 - len(rows))]
        rows[row] += [""] * (column + 1 - len(rows[row]))
        rows[row][column] = text
    return rows


def _add_notes(grid: Grid, notes: SheetNotes) -> Grid:
    grid.faults, grid.doubts, grid.formulas = notes.faults, notes.doubts, notes.formulas
    grid.pictures, grid.emphasised = notes.pictures, notes.emphasised
    for (row, column), text in notes.formatted.items():
        if row < len(grid.rows) and grid.value(row, column) not in ("", text):
            grid.formatted[row, column] = text
    for top, last in notes.merges:
        _fill_down(grid, top, last)
    return grid


def _fill_down(grid: Grid, top: Position, last: int) -> None:
    """A cell merged downwards holds for each of its rows."""
    first, column = top
    for row, cells in enumerate(grid.rows[first + 1 : last + 1], first + 1):
        if any(cells) and column < len(cells):
            cells[column] = grid.text(first, column)
            for details in (grid.faults, grid.formatted, grid.emphasised, grid.pictures):
                if top in details:
                    details[row, column] = details[top]


def _as_text(value: object) -> str:
    match value:
        case str():
            return tidy_cell(value)
        case bool():
            return "yes" if value else "no"
        case float():
            return f"{value:.15g}"  # the digits that a spreadsheet keeps: 7.0 and 0.07 * 100 are 7
        case datetime.time():
            return f"{value.hour}:{value:%M:%S}".removesuffix(":00")
        case datetime.datetime():
            return f"{value:%Y-%m-%d %H:%M}".removesuffix(" 00:00")
    return str(value)
