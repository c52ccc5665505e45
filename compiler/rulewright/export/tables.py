"""Rows as CSV and XLSX, in which every text stays a text."""

import csv
import datetime
import io
from collections.abc import Sequence
from typing import Any

from rulewright.diagnostics import UsageError
from rulewright.export import data
from rulewright.link.data import NOTHING
from rulewright.model.nouns import Design, Nouns
from rulewright.model.setup import designs_with
from rulewright.output.kinds import WORKBOOK_YEAR
from rulewright.pack import Pack
from rulewright.read.tables.grid import guard_formula

Rows = Sequence[Sequence[int | str]]

_FIRST_COLUMNS = ("id", "kind", "name", "count")
_LAST_COLUMNS = ("keywords", "text", "effect", "flavor", "starts_in", "back", "source", "sources")
_WIDEST_COLUMN = 60
# Excel's limits
_LONGEST_TEXT = 32_767
_MOST_COLUMNS = 16_384
_MOST_DIGITS = 15


def design_rows(pack: Pack, section: str = "cards") -> Rows:
    """A header, and a row for each design of this section that is in the game."""
    nouns = pack.game.nouns
    records = []
    for design in designs_with(nouns, pack.setup.modules).values():
        is_implied = section == "links" and not design.spans  # by a place's `next_to`
        if data.section_of(design, nouns) == section and not is_implied:
            records.append(_record_of(design, nouns))
    header = _header_for(records, section)
    return [header, *([as_cell(record.get(key)) for key in header] for record in records)]


def _record_of(design: Design, nouns: Nouns) -> data.Plain:
    record = (
        {"id": design.id, "starts_in": NOTHING} | data.design_data(design, nouns) | _provenance_of(design)
    )
    return {
        key: _spelt_out(design, key, value) for key, value in record.items() if _is_said(design, key, value)
    }


def _header_for(records: list[data.Plain], section: str) -> list[str]:
    used = dict.fromkeys(key for record in records for key in record)
    first = list(_FIRST_COLUMNS)
    if section in ("places", "links"):
        first.remove("count")
    middle = [key for key in used if key not in _FIRST_COLUMNS + _LAST_COLUMNS]
    return [*first, *middle, *(key for key in _LAST_COLUMNS if key in used)]


def as_cell(value: object) -> int | str:
    return value if type(value) is int else data.as_text(value)


def as_csv(rows: Rows) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([guard_formula(c) if isinstance(c, str) else c for c in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def as_xlsx(rows: Rows, tab: str, to_fill: int | None = None) -> bytes:
    """The column `to_fill` is tinted, and formatted as text so that nothing typed there becomes a date."""
    from xlsxwriter import Workbook

    _refuse_what_excel_would_cut(rows)
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        # For the same bytes on every run.
        workbook.set_properties({"created": datetime.datetime(WORKBOOK_YEAR, 1, 1)})
        sheet = workbook.add_worksheet(tab)
        body = {"valign": "top", "align": "left", "text_wrap": True}
        heading = workbook.add_format({"bold": True, "bottom": 1, "bg_color": "#e8e8e8"})
        usual = workbook.add_format(body)
        tinted = workbook.add_format(body | {"bg_color": "#fff6d5", "num_format": "@", "border": 4})
        for column, cells in enumerate(zip(*rows, strict=True)):
            longest = max(len(line) for value in cells for line in str(value).split("\n"))
            sheet.set_column(column, column, 24 if column == to_fill else min(longest + 4, _WIDEST_COLUMN))
            _write_cell(sheet, 0, column, cells[0], heading)
            for row, value in enumerate(cells[1:], 1):
                _write_cell(sheet, row, column, value, tinted if column == to_fill else usual)
        sheet.freeze_panes(1, 1)
        sheet.autofilter(0, 0, len(rows) - 1, len(rows[0]) - 1)
    return file.getvalue()


def _write_cell(sheet: Any, row: int, column: int, value: int | str, style: Any) -> None:
    text = str(value)
    if isinstance(value, int) and abs(value) < 10**_MOST_DIGITS:  # a longer number would be rounded
        sheet.write_number(row, column, value, style)
    elif not text:
        sheet.write_blank(row, column, None, style)
    elif text.startswith("<r>") and text.endswith("</r>"):  # in one piece, XlsxWriter takes it for markup
        sheet.write_rich_string(row, column, text[0], text[1], text[2:], style)
    else:
        sheet.write_string(row, column, text, style)


def _refuse_what_excel_would_cut(rows: Rows) -> None:
    header, advice = rows[0], "Nothing was written. CSV and JSON have no such limit."
    if len(header) > _MOST_COLUMNS:
        raise UsageError(f"That takes {len(header):,} columns, and XLSX holds {_MOST_COLUMNS:,}. {advice}")
    for row in rows:
        for heading, value in zip(header, row, strict=True):
            length = len(str(value).encode("utf-16-le")) // 2  # Excel counts an emoji as two
            if length > _LONGEST_TEXT:
                raise UsageError(
                    f"The `{heading}` of `{row[0]}` has {length:,} characters, "
                    f"and a cell of XLSX holds {_LONGEST_TEXT:,}. {advice}"
                )


def _provenance_of(design: Design) -> data.Plain:
    found = data.provenance_data(design)
    return found | {"sources": {name: status for name, status in found.get("sources", {}).items() if status}}


def _is_said(design: Design, key: str, value: object) -> bool:
    """False for what the kind says, and for an optional field that was left out, which would print as 0."""
    if key in ("starts_in", "back"):
        return key in design.spans
    return bool(value) or key == "count" or key in design.spans


def _spelt_out(design: Design, key: str, value: object) -> object:
    """A blank cell would bring back the kind's default."""
    if design.fields.get(key) == frozenset():
        return "nowhere"
    if value is None:
        return NOTHING
    return "[]" if value == [] else value
