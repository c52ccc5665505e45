"""Scalars of a text file, which can find each of their characters again in any style of writing."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from rulewright.diagnostics import Place, Span
from rulewright.read.nodes import Scalar

Position = tuple[int, int]  # line and column, from 0

_PROPERTIES = re.compile(r"(?:[&!]\S*\s*)*")  # an anchor or a tag in front of the text
_UNITS = {
    '"': re.compile(r"\\x..|\\u....|\\U........|\\.?|\S"),
    "'": re.compile(r"''|\S"),
}
_CHARACTER = re.compile(r"\S")
_TIGHT_COMMENT = re.compile(r"\s+(#(?:[^\s#]|(?<=\S #) (?:\d|of\b)).*)")  # `#2`, `# 2`, `the # of cards`


@dataclass(frozen=True, slots=True, eq=False)
class File:
    path: str
    name: str
    lines: list[str]

    def place(self, line: int, column: int, length: int = 1) -> Place:
        excerpt = self.lines[line] if line < len(self.lines) else ""
        length = max(1, min(length, len(excerpt) - column))
        return Place(self.path, line + 1, column + 1, length, excerpt, column, None, self.name)


class WholeFile(Scalar):
    """All the text of a file that isn't YAML."""

    __slots__ = ("file",)

    def __init__(self, text: str, path: str, name: str) -> None:
        self.text = text
        self.file = File(path, name, text.split("\n"))

    def place(self, start: int, end: int) -> Place:
        column = start - self.text.rfind("\n", 0, start) - 1
        return self.file.place(self.text.count("\n", 0, start), column, end - start)


class YamlScalar(Scalar):
    __slots__ = ("end", "file", "start", "style")

    def __init__(self, text: str, file: File, style: str, start: Position, end: Position) -> None:
        self.text = text
        self.file = file
        self.style = style  # "" for plain, or the quote, `|` or `>`
        self.start = start
        self.end = end

    @property
    def is_blank(self) -> bool:
        return not self.text and self.style not in _UNITS

    @property
    def is_folded(self) -> bool:
        last = len(self.text.rstrip()) - 1
        first = len(self.text) - len(self.text.lstrip())
        return self.place(last, last + 1).line - self.place(first, first + 1).line > self.text.count(
            "\n", first, last
        )

    def opening(self) -> Span:
        line, column = self._opening()
        if line and not self.style and not self.file.lines[line][:column].strip():
            line, column = line - 1, len(self.file.lines[line - 1].rstrip()) - 1
        return YamlScalar("", self.file, "", (line, column), (line, column)).span

    def comment(self) -> Place | None:
        line, column = self.end
        if self.style or line >= len(self.file.lines):
            return None
        found = _TIGHT_COMMENT.match(self.file.lines[line], column)
        return self.file.place(line, found.start(1), len(found[1])) if found else None

    def place(self, start: int, end: int) -> Place:
        line, column = self.start
        if not self.text.strip():
            return self.file.place(line, column)
        if not self.style and line == self.end[0]:
            return self.file.place(line, self.end[1] - len(self.text) + start, end - start)
        if self.style == "|":
            return self._in_literal(start, end)
        return self._by_counting(start, end)

    def _in_literal(self, start: int, end: int) -> Place:
        """Each line of the text is the end of a line of the file."""
        start = min(start, len(self.text.rstrip("\n")))
        line = self._opening()[0] + 1 + self.text.count("\n", 0, start)
        remaining = len(self.text[start:].partition("\n")[0])
        return self.file.place(line, len(self.file.lines[line]) - remaining, end - start)

    def _by_counting(self, start: int, end: int) -> Place:
        """Folding and quoting only change white space, so the other characters keep their order."""
        offsets = [found.start() for found in _CHARACTER.finditer(self.text)]
        written = list(islice(self._characters(), len(offsets)))
        first, last = bisect_left(offsets, start), bisect_left(offsets, end) - 1
        if first >= len(written) or (first > last and first and offsets[first] != start):
            line, _, after = written[min(first, len(written)) - 1]
            return self.file.place(line, after)
        line, column, after = written[first]
        ends = [stop for at, _, stop in written[first : last + 1] if at == line]
        return self.file.place(line, column, max(ends, default=after) - column)

    def _opening(self) -> Position:
        """Where the text, its quote, or its `|` or `>` stands."""
        line, column = self.start
        while True:
            source = self.file.lines[line]
            column = len(source) - len(source[column:].lstrip())
            skipped = _PROPERTIES.match(source, column)
            column = skipped.end() if skipped else column
            if source[column : column + 1] not in ("", "#") or line >= self.end[0]:
                return line, column
            line, column = line + 1, 0

    def _characters(self) -> Iterator[tuple[int, int, int]]:
        """The line, and the first and last column, of everything that isn't white space."""
        first, column = self._opening()
        if self.style in ("|", ">"):
            first, column = first + 1, 0
        elif self.style:
            column += 1
        for line, source in enumerate(self.file.lines[first : self.end[0] + 1], first):
            for unit in _UNITS.get(self.style, _CHARACTER).finditer(source, column):
                if self.style != '"' or not _is_escaped_space(unit[0]):
                    yield line, unit.start(), unit.end()
            column = 0


def _is_escaped_space(unit: str) -> bool:
    if len(unit) > 2:
        return re.fullmatch(r"[0-9a-fA-F]+", unit[2:]) is not None and chr(int(unit[2:], 16)).isspace()
    return unit[0] == "\\" and unit[1:] in " \tntrvfN_LP"
