"""The survey of an XLSX workbook."""

import re
from zipfile import ZipFile

from rulewright.read.tables.faults import UNCALCULATED
from rulewright.read.tables.grid import Position, column_position
from rulewright.read.tables.workbooks.archive import (
    Attributes,
    find_part,
    linked_parts,
    read_elements,
    scan_part,
)
from rulewright.read.tables.workbooks.excel_pictures import floating_pictures, pictures_of_values
from rulewright.read.tables.workbooks.excel_styles import CellStyle, cell_styles, is_on
from rulewright.read.tables.workbooks.survey import Run, SheetNotes, Style, Surveyor, with_emphasis

_WORKBOOK = "xl/workbook.xml"
_REFERENCE = re.compile(r"([A-Za-z]+)(\d+)")

_Text = list[tuple[str, Style | None]]  # its runs; one without a style has the cell's


def survey_excel(archive: ZipFile) -> dict[str, SheetNotes]:
    excel = _Excel(archive)
    if strings := find_part(archive, "xl/sharedStrings.xml"):
        scan_part(archive, strings, excel.start, excel.end, excel.characters)
    parts = linked_parts(archive, _WORKBOOK)
    for sheet in read_elements(archive, _WORKBOOK, "sheet"):
        if part := parts.get(sheet.get("id", "")):
            excel.open_sheet(sheet["name"])
            scan_part(archive, part, excel.start, excel.end, excel.characters)
            excel.sheet.pictures = floating_pictures(archive, part, excel.heights) | excel.sheet.pictures
    if any(is_on(found.get("fullCalcOnLoad", "0")) for found in read_elements(archive, _WORKBOOK, "calcPr")):
        excel.distrust_zeros()
    return excel.sheets


class _Excel(Surveyor):
    def __init__(self, archive: ZipFile) -> None:
        super().__init__()
        self.heights: dict[int, float] = {}  # of the rows of the open sheet that state one, in points
        self._styles = cell_styles(archive)
        self._pictures = pictures_of_values(archive)
        self._strings: list[_Text] = []
        self._text: _Text = []
        self._run_style: Style | None = None
        self._tag = ""
        self._children: set[str] = set()
        self._zero_results: list[tuple[SheetNotes, Position]] = []
        self._has_other_results = False

    def distrust_zeros(self) -> None:
        """Programs that can't calculate, such as XlsxWriter, save 0 for a result that they weren't given."""
        for sheet, position in self._zero_results:
            if self._has_other_results:
                sheet.doubts.add(position)
            else:
                sheet.faults[position] = UNCALCULATED

    def start(self, tag: str, attributes: Attributes) -> None:
        self._tag = tag
        if tag in ("c", "si"):
            self.cell, self._text, self._children, self._run_style = attributes, [], set(), None
            if "r" in attributes:
                self.row, self.column = _parse_reference(attributes["r"])
        elif tag == "row":
            self.row, self.column = int(attributes.get("r", self.row + 1)) - 1, 0
            if "ht" in attributes:
                self.heights[self.row] = float(attributes["ht"])
        elif tag == "sheetData":
            self.heights = {}
        elif tag == "mergeCell":
            first, _, last = attributes["ref"].partition(":")
            self.sheet.merges.append((_parse_reference(first), _parse_reference(last or first)[0]))
        else:
            self._children.add(tag)
            self._follow_run(tag, attributes)

    def characters(self, text: str) -> None:
        # `rPh` holds the pronunciation of a Japanese text, and comes after it.
        if self._tag in ("t", "v") and "rPh" not in self._children:
            self._text.append((text, self._run_style))

    def end(self, tag: str) -> None:
        self._tag = ""
        if tag == "si":
            self._strings.append(self._text)
        elif tag == "row":
            self.row += 1  # for a next row that doesn't give its number
        elif tag == "c":
            if self._children:
                self._note_cell("".join(text for text, _ in self._text).strip(), self.cell.get("t", "n"))
            self.column += 1

    def _follow_run(self, tag: str, attributes: Attributes) -> None:
        if tag == "r":
            self._run_style = None
        elif tag == "rPr":
            self._run_style = Style()
        elif tag == "b" and self._run_style is not None:
            self._run_style = self._run_style._replace(bold=is_on(attributes.get("val", "1")))
        elif tag == "i" and self._run_style is not None:
            self._run_style = self._run_style._replace(italic=is_on(attributes.get("val", "1")))

    def _note_cell(self, value: str, kind: str) -> None:
        here = (self.row, self.column)
        text = self._strings[int(value)] if kind == "s" and value else self._text
        self.fill(1, 1, sum(len(part) for part, _ in text))
        style = self._styles.get(self.cell.get("s", "0")) or CellStyle()
        if picture := self._pictures.get(self.cell.get("vm", "")):
            self.sheet.pictures[here] = picture
        elif kind == "e":
            self.sheet.faults[here] = f"shows the error {value}"
        elif "f" in self._children:
            self._note_formula(value, kind)
        if kind == "n" and value:
            self._note_number(value, style)
        elif kind in ("s", "str", "inlineStr"):
            runs: list[Run] = [(_unescape_controls(part), own or style.font) for part, own in text]
            if emphasised := with_emphasis(runs):
                self.sheet.emphasised[here] = emphasised

    def _note_formula(self, value: str, kind: str) -> None:
        here = (self.row, self.column)
        self.sheet.formulas += 1
        if not value and not (kind == "str" and "v" in self._children):
            self.sheet.faults[here] = UNCALCULATED
        elif value == "0":
            self._zero_results.append((self.sheet, here))
        else:
            self._has_other_results = True

    def _note_number(self, value: str, style: CellStyle) -> None:
        if style.is_percentage:
            self.sheet.percentages.add((self.row, self.column))
        if (shown := style.show(value)) is not None:
            self.sheet.formatted[self.row, self.column] = shown


def _unescape_controls(text: str) -> str:
    """Excel writes a control character as `_x000D_`."""
    return re.sub("_x(00[0-9A-F]{2})_", lambda found: chr(int(found[1], 16)), text).replace("\r", "")


def _parse_reference(reference: str) -> Position:
    found = _REFERENCE.fullmatch(reference.replace("$", ""))
    if not found:
        raise ValueError(f"{reference} is not a cell")
    return int(found[2]) - 1, column_position(found[1])
