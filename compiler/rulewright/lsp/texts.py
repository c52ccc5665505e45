"""A file as the editor holds it, and positions in it as the compiler and the protocol count them.

The compiler counts characters, once accents are composed. An editor counts the units of its encoding in the
text as it stands, so the `x` of `😀x` is in column 1 for one and in column 2 for the other.
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from lsprotocol import types
from pygls.workspace import PositionCodec

from rulewright.diagnostics import Place

_SEPARATORS = ",;\t|"


class Stretch(NamedTuple):
    """Some characters of a line, counted from 0 as the compiler sees them."""

    line: int
    start: int
    end: int


class Text:
    def __init__(self, source: str, codec: PositionCodec) -> None:
        self._codec = codec
        self._written = re.split(r"\r\n|\r|\n", source)
        self.lines = [_as_compiled(line) for line in self._written]

    def read(self, at: Stretch) -> str:
        return self.lines[at.line][at.start : at.end]

    def cursor(self, position: types.Position) -> tuple[int, int]:
        line = min(position.line, len(self.lines) - 1)
        written, units = self._written[line], self._codec.client_num_units
        end = bisect_right(range(len(written) + 1), position.character, key=lambda n: units(written[:n])) - 1
        return line, len(_as_compiled(written[:end]))

    def range(self, at: Stretch) -> types.Range:
        return types.Range(self._editor_position(at.line, at.start), self._editor_position(at.line, at.end))

    def locate(self, place: Place) -> Stretch | None:
        """None for a place in a workbook, or in a cell that the file spells differently."""
        if place.sheet is None:
            line = min(place.line, len(self.lines)) - 1
            return Stretch(line, place.column - 1, place.column - 1 + place.length)
        return None if place.sheet else next(self._locate_in_table(place), None)

    def _locate_in_table(self, place: Place) -> Iterator[Stretch]:
        """A table's place is a row and a cell, which needn't be that line of the file."""
        source = "\n".join(self.lines)
        for separator in _SEPARATORS:
            cell = _find_cell(source, separator, place.line, place.column)
            found = cell[0].find(place.excerpt.replace('"', '""')) if cell else -1
            if cell and found >= 0:
                start = cell.start() + found + len(place.excerpt[: place.offset].replace('"', '""'))
                column = start - source.rfind("\n", 0, start) - 1
                yield Stretch(source.count("\n", 0, start), column, column + place.length)

    def _editor_position(self, line: int, column: int) -> types.Position:
        written = self._written[line]
        if written != self.lines[line]:
            ends = range(len(written) + 1)
            column = bisect_right(ends, column, key=lambda n: len(_as_compiled(written[:n]))) - 1
        return types.Position(line, self._codec.client_num_units(written[:column]))


def _as_compiled(line: str) -> str:
    return line if line.isascii() else unicodedata.normalize("NFC", line.replace("\ufeff", ""))


def _find_cell(source: str, separator: str, row: int, column: int) -> re.Match[str] | None:
    ends = re.escape(separator) + "\n"
    at = (1, 1)
    for cell in re.finditer(rf' *+(?:"(?:[^"]|"")*+")?[^{ends}]*+([{ends}]|\Z)', source):
        if at >= (row, column):
            return cell if at == (row, column) else None
        at = (at[0] + 1, 1) if cell[1] == "\n" else (at[0], at[1] + 1)
    return None
