"""The survey of an ODS workbook. It saves the text that each cell shows, so no format is worked out."""

from itertools import product
from zipfile import ZipFile

from rulewright.read.tables.faults import UNCALCULATED
from rulewright.read.tables.grid import Position, tidy_cell
from rulewright.read.tables.workbooks.archive import Attributes, find_part, local_names, scan_part
from rulewright.read.tables.workbooks.survey import (
    Run,
    SheetNotes,
    Style,
    Surveyor,
    check_bytes,
    with_emphasis,
)

_CELLS = ("table-cell", "covered-table-cell")
# What a cell can hold besides its own text: a comment, a picture with its description, a drawing.
_ATTACHED = ("annotation", "frame", "custom-shape", "g")
_FORMATTED = ("float", "percentage", "currency", "date", "time")


def survey_opendocument(archive: ZipFile) -> dict[str, SheetNotes]:
    document = _OpenDocument(archive)
    scan_part(archive, "content.xml", document.start, document.end, document.characters)
    return document.sheets


class _OpenDocument(Surveyor):
    def __init__(self, archive: ZipFile) -> None:
        super().__init__()
        self._archive = archive
        self._height = 1
        self._styles: dict[str, Attributes] = {}  # the properties of each style's text
        self._last_style = ""
        self._open_styles: list[Style] = []  # of the paragraph and the spans that the text is in
        self._runs: list[Run] = []
        self._spaces = 0
        self._attachment_depth = 0
        self._has_attachment = False

    def start(self, tag: str, attributes: Attributes) -> None:
        named = local_names(attributes)
        if tag in _ATTACHED:
            self._attachment_depth += 1
            self._has_attachment = True
        elif self._attachment_depth:
            self._note_picture(tag, named)
        elif tag == "style":
            self._last_style = named.get("name", "")
        elif tag == "text-properties":
            self._styles[self._last_style] = named
        elif tag == "table":
            self.open_sheet(named.get("name", ""))
        elif tag == "table-row":
            self._height, self.column = int(named.get("number-rows-repeated", 1)), 0
        elif tag in _CELLS:
            self.cell, self._runs, self._has_attachment = named, [], False
        else:
            self._follow_text(tag, named)

    def characters(self, text: str) -> None:
        if self._open_styles and not self._attachment_depth:
            self._runs.append((text, self._open_styles[-1]))

    def end(self, tag: str) -> None:
        if tag in _ATTACHED:
            self._attachment_depth -= 1
        elif self._attachment_depth:
            return
        elif tag in ("p", "span"):
            self._open_styles.pop()
        elif tag == "table-row":
            self.row += self._height
        elif tag in _CELLS:
            self._end_cell()

    def _follow_text(self, tag: str, named: Attributes) -> None:
        if tag == "p":
            self._open_styles.append(self._styled(Style(), self.cell))
            self.characters("\n" if self._runs else "")
        elif tag == "span":
            self._open_styles.append(self._styled(self._open_styles[-1], named))
        elif tag == "s":
            self._spaces += int(named.get("c", 1))
            check_bytes(self._spaces)
            self.characters(" " * int(named.get("c", 1)))
        elif tag == "line-break":
            self.characters("\n")

    def _styled(self, outer: Style, element: Attributes) -> Style:
        own = self._styles.get(element.get("style-name", ""), {})
        if "font-weight" in own:
            outer = outer._replace(bold=own["font-weight"] in ("bold", "600", "700", "800", "900"))
        if "font-style" in own:
            outer = outer._replace(italic=own["font-style"] != "normal")
        return outer

    def _note_picture(self, tag: str, named: Attributes) -> None:
        """One that is anchored to the page is in no cell, so it is noted above the first row."""
        if tag == "image" and (part := find_part(self._archive, named.get("href", ""))):
            here = (self.row, self.column) if self.cell else (-1 - len(self.sheet.pictures), 0)
            self.sheet.pictures.setdefault(here, part)

    def _end_cell(self) -> None:
        width = int(self.cell.get("number-columns-repeated", 1))
        text = "".join(text for text, _ in self._runs)
        has_value = any("value" in name or name == "formula" for name in self.cell)
        if text or has_value or self._has_attachment:
            self.fill(self._height, width, len(text + self.cell.get("string-value", "")))
            rows, columns = range(self.row, self.row + self._height), range(self.column, self.column + width)
            for here in product(rows, columns):
                self._note_cell(here, tidy_cell(text))
            if (span := int(self.cell.get("number-rows-spanned", 1))) > 1:
                self.sheet.merges.append(((self.row, self.column), self.row + span - 1))
        self.cell = {}
        self.column += width

    def _note_cell(self, here: Position, text: str) -> None:
        sheet, kind = self.sheet, self.cell.get("value-type")
        sheet.formulas += "formula" in self.cell
        if kind == "percentage":
            sheet.percentages.add(here)
        if kind == "error":
            sheet.faults[here] = f"shows the error {text}"
        elif "formula" in self.cell and kind is None and not self._runs:
            sheet.faults[here] = UNCALCULATED
        elif kind in _FORMATTED and text:
            sheet.formatted[here] = text
        elif kind in ("string", None):
            if self._has_attachment:
                sheet.texts[here] = text
            if emphasised := with_emphasis(self._runs):
                sheet.emphasised[here] = emphasised
