"""Opening a table. Its content decides how it is read, since files are often saved under the wrong ending."""

from pathlib import Path

from rulewright.diagnostics import Place, Report
from rulewright.read.tables.delimited import formula_errors, read_rows
from rulewright.read.tables.grid import Grid, TableError
from rulewright.read.tables.headers import Vocabulary
from rulewright.read.text import read_bytes, text_of
from rulewright.sources import Sources

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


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
        if data.startswith(_ZIP):
            from rulewright.read.tables.workbooks import read_grids

            return read_grids(data, str(path), name)
        text = text_of(data, at, report).removesuffix("\x1a")  # old Windows programs end a file so
        rows = read_rows(text, vocabulary.fit)
        return [Grid(str(path), name, "", rows, faults=formula_errors(rows) if "#" in text else {})]
    except TableError as error:
        if error.at:
            at = Place(str(path), error.at[0] + 1, error.at[1] + 1, sheet="", name=name)
        report.error(error.code, error.message, at, error.hint)
        return None
