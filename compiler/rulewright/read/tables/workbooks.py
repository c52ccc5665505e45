"""XLSX and ODS workbooks as grids."""

import datetime
import io
from collections.abc import Sequence
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from rulewright.read.tables.grid import NO_VALUE, Grid, TableError, tidy
from rulewright.read.tables.survey import SheetNotes, survey


def read_grids(data: bytes, file: str, name: str) -> list[Grid]:
    try:
        notes = survey(ZipFile(io.BytesIO(data)))
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        grids = []
        for sheet in workbook.sheets_metadata:
            if sheet.typ == SheetTypeEnum.WorkSheet:
                found = notes[sheet.name]
                values = workbook.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
                hidden = sheet.visible != SheetVisibleEnum.Visible
                grids.append(Grid(file, name, sheet.name, _rows(values, found), hidden, found.faults))
    except (TableError, KeyboardInterrupt):
        raise
    except BaseException as error:  # zip, XML and Rust each fail their own way, and a panic is no Exception
        hint = "Open it in your spreadsheet program, and save it again as XLSX or ODS."
        raise TableError("unreadable-table", "This workbook is damaged, or of another kind.", hint) from error
    return grids


def _rows(values: Sequence[Sequence[object]], notes: SheetNotes) -> list[list[str]]:
    rows = [[_shown(value) for value in row] for row in values]
    for row, column in notes.percentages:
        if (
            row < len(values)
            and column < len(values[row])
            and isinstance(share := values[row][column], float)
        ):
            rows[row][column] = f"{_shown(share * 100)}%"
    for row, column in notes.faults:
        rows += [[] for _ in range(row + 1 - len(rows))]
        rows[row] += [""] * (column + 1 - len(rows[row]))
        rows[row][column] = NO_VALUE
    for (first, column), last in notes.merges:  # a cell merged downwards holds for each of its rows
        for cells in rows[first + 1 : last + 1]:
            if any(cells) and column < min(len(cells), len(rows[first])):
                cells[column] = rows[first][column]
    return rows


def _shown(value: object) -> str:
    match value:
        case str():
            return tidy(value)
        case bool():
            return "yes" if value else "no"
        case float():
            return f"{value:.15g}"  # the digits that a spreadsheet keeps: 7.0 and 0.07 * 100 are 7
        case datetime.time():
            return f"{value.hour}:{value:%M:%S}".removesuffix(":00")
        case datetime.datetime():
            return f"{value:%Y-%m-%d %H:%M}".removesuffix(" 00:00")
    return str(value)
