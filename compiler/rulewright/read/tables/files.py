"""Opening a table. Its content decides how it is read, since files are often saved under the wrong ending."""

import re
from pathlib import Path

from rulewright.diagnostics import Place, Report
from rulewright.read.tables.delimited import QUOTING, formula_errors, split_text
from rulewright.read.tables.grid import Grid, TableError
from rulewright.read.tables.headers import Vocabulary
from rulewright.read.tables.lists import read_lists
from rulewright.read.text import read_bytes, text_of
from rulewright.sources import Sources

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_GIT_LFS = b"version https://git-lfs"
_JSON = re.compile(r'\s*(\[\s*)?\{\s*"[^"\n]*"\s*:')


def open_table(
    path: Path, vocabulary: Vocabulary, report: Report, name: str = "", sources: Sources | None = None
) -> list[Grid] | None:
    """Every sheet of the file, or None after saying why not."""
    data = read_bytes(path, report, name, sources)
    if data is None:
        return None
    at = Place(str(path), name=name)
    try:
        if data.startswith(_OLD_OFFICE):
            message = "This workbook has a password, or is in Excel's old XLS format."
            raise TableError("unreadable-table", message, "Save it as XLSX, without a password.")
        if data.startswith(_GIT_LFS):
            message = "This is only Git's pointer to a large file."
            raise TableError("unreadable-table", message, "Download the table itself, or run `git lfs pull`.")
        if data.startswith(_ZIP):
            from rulewright.read.tables.workbooks import read_grids

            return read_grids(data, str(path), name)
        text = text_of(data, at, report).removesuffix("\x1a")  # old Windows programs end a file so
        is_json = path.suffix.lower() == ".json" or bool(_JSON.match(text))
        if is_json or path.suffix.lower() in (".yaml", ".yml"):
            return read_lists(text, at, is_json, vocabulary, report)
        return [_delimited_grid(text, at, vocabulary, report)]
    except TableError as error:
        if error.at:
            at = Place(str(path), error.at[0] + 1, error.at[1] + 1, sheet="", name=name)
        report.error(error.code, error.message, at, error.hint)
        return None


def _delimited_grid(text: str, file: Place, vocabulary: Vocabulary, report: Report) -> Grid:
    rows, misquoted = split_text(text, vocabulary.fit)
    grid = Grid(file.file, file.name, "", rows, faults=formula_errors(rows))
    for row, column in misquoted:
        message = "This cell goes on after its closing quotation mark, so it is read without those marks."
        report.warning("unreadable-table", message, grid.cell(row, column).span, QUOTING)
    return grid
