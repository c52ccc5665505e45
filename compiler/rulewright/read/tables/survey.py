"""A first pass over a workbook's XML, for what python-calamine doesn't tell.

It gives errors and uncalculated formulas as blank cells, which would silently become defaults, and 100%
as 1. It also lays out a whole sheet in memory, so a small file with one far cell must be refused first.
"""

import posixpath
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import dropwhile, product
from xml.parsers import expat
from zipfile import ZipFile

from rulewright import limits
from rulewright.read.tables.grid import Position, TableError, check_size

Attributes = dict[str, str]

_UNCALCULATED = "has a formula whose result was never saved"
_STYLES = "xl/styles.xml"
_REFERENCE = re.compile(r"([A-Za-z]+)(\d+)")


@dataclass(slots=True)
class SheetNotes:
    faults: dict[Position, str] = field(default_factory=dict)
    merges: list[tuple[Position, int]] = field(default_factory=list)  # a cell, and the last row that it spans
    percentages: set[Position] = field(default_factory=set)
    rows: int = 0
    columns: int = 0


def survey(archive: ZipFile) -> dict[str, SheetNotes]:
    """Notes by sheet name. Raises TableError for a workbook over the limits."""
    parts = [part for part in archive.infolist() if part.filename.lower().endswith((".xml", ".rels"))]
    _check_bytes(sum(part.file_size for part in parts))
    if "content.xml" in archive.namelist():
        ods = _OpenDocument()
        _scan(archive, "content.xml", ods.start, ods.end, ods.characters)
        return ods.sheets
    xlsx = _Excel(_percent_styles(archive))
    if strings := _find(archive, "xl/sharedStrings.xml"):
        _scan(archive, strings, xlsx.start, xlsx.end, xlsx.characters)
    for name, part in _excel_sheets(archive).items():
        xlsx.open_sheet(name)
        _scan(archive, part, xlsx.start, xlsx.end, xlsx.characters)
    if any(
        settings.get("fullCalcOnLoad") in ("1", "true")
        for settings in _elements(archive, "xl/workbook.xml", "calcPr")
    ):
        xlsx.distrust_zeros()
    return xlsx.sheets


class _Surveyor:
    def __init__(self) -> None:
        self.sheets: dict[str, SheetNotes] = {}
        self.sheet = SheetNotes()
        self.row = self.column = 0
        self.cell: Attributes = {}
        self.text: list[str] = []
        self._characters = self._earlier_cells = 0

    def open_sheet(self, name: str) -> None:
        self._earlier_cells += self.sheet.rows * self.sheet.columns
        self.sheet = self.sheets[name] = SheetNotes()
        self.row = self.column = 0

    def characters(self, text: str) -> None:
        self.text.append(text)

    def fill(self, rows: int, columns: int, characters: int) -> None:
        """Count a block of filled cells that starts at the current one."""
        sheet = self.sheet
        sheet.rows, sheet.columns = (
            max(sheet.rows, self.row + rows),
            max(sheet.columns, self.column + columns),
        )
        self._characters += rows * columns * characters
        check_size(sheet.rows, self._earlier_cells + sheet.rows * sheet.columns)
        _check_bytes(self._characters)


class _Excel(_Surveyor):
    def __init__(self, percent_styles: set[str]) -> None:
        super().__init__()
        self._percent_styles = percent_styles
        self._string_lengths: list[int] = []
        self._children: set[str] = set()
        self._zero_results: list[tuple[SheetNotes, Position]] = []
        self._has_other_results = False

    def distrust_zeros(self) -> None:
        """Programs that can't calculate, such as XlsxWriter, save 0 as the result of every formula."""
        for sheet, position in [] if self._has_other_results else self._zero_results:
            sheet.faults[position] = _UNCALCULATED

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag == "row":
            self.row, self.column = int(attributes.get("r", self.row + 1)) - 1, 0
        elif tag in ("c", "si"):
            self.cell, self.text, self._children = attributes, [], set()
            if "r" in attributes:
                self.row, self.column = _position(attributes["r"])
        elif tag == "mergeCell":
            first, _, last = attributes["ref"].partition(":")
            self.sheet.merges.append((_position(first), _position(last or first)[0]))
        else:
            self._children.add(tag)

    def end(self, tag: str) -> None:
        if tag == "f":
            self.text = []
        elif tag == "si":
            self._string_lengths.append(sum(map(len, self.text)))
        elif tag == "row":
            self.row += 1  # for a next row that doesn't give its number
        elif tag == "c":
            if self._children:
                self._note_cell("".join(self.text).strip(), self.cell.get("t"))
            self.column += 1

    def _note_cell(self, value: str, kind: str | None) -> None:
        self.fill(1, 1, self._string_lengths[int(value)] if kind == "s" and value else len(value))
        if self.cell.get("s") in self._percent_styles:
            self.sheet.percentages.add((self.row, self.column))
        if kind == "e":
            self.sheet.faults[self.row, self.column] = f"shows the error {value}"
        elif "f" in self._children and not value and not (kind == "str" and "v" in self._children):
            self.sheet.faults[self.row, self.column] = _UNCALCULATED
        elif "f" in self._children and value == "0":
            self._zero_results.append((self.sheet, (self.row, self.column)))
        elif "f" in self._children:
            self._has_other_results = True


class _OpenDocument(_Surveyor):
    def __init__(self) -> None:
        super().__init__()
        self._height = 1
        self._spaces = 0

    def start(self, tag: str, attributes: Attributes) -> None:
        named = {name.rpartition(":")[2]: value for name, value in attributes.items()}
        if tag == "table":
            self.open_sheet(named.get("name", ""))
        elif tag == "table-row":
            self._height, self.column = int(named.get("number-rows-repeated", 1)), 0
        elif tag in ("table-cell", "covered-table-cell"):
            self.cell, self.text, self._spaces = named, [], 0
        elif tag == "s":
            self._spaces += int(named.get("c", 1))

    def end(self, tag: str) -> None:
        if tag == "table-row":
            self.row += self._height
        elif tag in ("table-cell", "covered-table-cell"):
            width = int(self.cell.get("number-columns-repeated", 1))
            text = "".join(self.text).strip()
            if text or self._spaces or any("value" in name or name == "formula" for name in self.cell):
                self.fill(self._height, width, len(text + self.cell.get("string-value", "")) + self._spaces)
                self._note_cell(text, width)
            self.column += width

    def _note_cell(self, text: str, width: int) -> None:
        here = (self.row, self.column)
        block = product(range(self.row, self.row + self._height), range(self.column, self.column + width))
        if self.cell.get("value-type") == "error":
            self.sheet.faults |= dict.fromkeys(block, f"shows the error {text}")
        elif self.cell.get("value-type") == "percentage":
            self.sheet.percentages.update(block)
        elif "formula" in self.cell and "value-type" not in self.cell and not self.text:
            self.sheet.faults |= dict.fromkeys(block, _UNCALCULATED)
        if (span := int(self.cell.get("number-rows-spanned", 1))) > 1:
            self.sheet.merges.append((here, self.row + span - 1))


def _excel_sheets(archive: ZipFile) -> dict[str, str]:
    """The part of the archive that holds each sheet."""
    links = _elements(archive, "xl/_rels/workbook.xml.rels", "Relationship")
    targets = {link["Id"]: posixpath.join("/xl", link["Target"].removeprefix("xl/")) for link in links}
    return {
        sheet["name"]: _find(archive, targets[link].lstrip("/"))
        for sheet in _elements(archive, "xl/workbook.xml", "sheet")
        for key, link in sheet.items()
        if key.endswith(":id") and link in targets
    }


def _percent_styles(archive: ZipFile) -> set[str]:
    """The numbers of the styles that show 0.5 as 50%."""
    if not _find(archive, _STYLES):
        return set()
    formats = {"9", "10"} | {
        found["numFmtId"]
        for found in _elements(archive, _STYLES, "numFmt")
        if "%" in re.sub(r'"[^"]*"|\\.', "", found.get("formatCode", ""))
    }
    # Those of cells come after the named styles.
    styles = dropwhile(lambda found: found[0] != "cellXfs", _tags(archive, _STYLES))
    of_cells = (attributes for tag, attributes in styles if tag == "xf")
    return {str(number) for number, style in enumerate(of_cells) if style.get("numFmtId") in formats}


def _elements(archive: ZipFile, part: str, wanted: str) -> list[Attributes]:
    return [attributes for tag, attributes in _tags(archive, part) if tag == wanted]


def _tags(archive: ZipFile, part: str) -> list[tuple[str, Attributes]]:
    found: list[tuple[str, Attributes]] = []
    _scan(archive, _find(archive, part), lambda tag, attributes: found.append((tag, attributes)))
    return found


def _find(archive: ZipFile, part: str) -> str:
    return next((name for name in archive.namelist() if name.replace("\\", "/").lower() == part.lower()), "")


def _scan(
    archive: ZipFile,
    part: str,
    start: Callable[[str, Attributes], None],
    end: Callable[[str], None] = lambda tag: None,
    characters: Callable[[str], None] = lambda text: None,
) -> None:
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = lambda tag, attributes: start(tag.rpartition(":")[2], attributes)
    parser.EndElementHandler = lambda tag: end(tag.rpartition(":")[2])
    parser.CharacterDataHandler = characters
    parser.EntityDeclHandler = _refuse_entity
    with archive.open(part) as file:
        parser.ParseFile(file)


def _refuse_entity(*declaration: object) -> None:
    raise ValueError("no spreadsheet program declares entities")


def _position(reference: str) -> Position:
    found = _REFERENCE.fullmatch(reference.replace("$", ""))
    if not found:
        raise ValueError(f"{reference} is not a cell")
    column = 0
    for letter in found[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]) - 1, column - 1


def _check_bytes(size: int) -> None:
    if size > limits.TABLE_UNPACKED_BYTES:
        message = f"Unpacked, this workbook is over the limit of {limits.TABLE_UNPACKED_BYTES // 2**20} MB."
        raise TableError("over-limit", message, "Copy the cards into a workbook of their own.")
