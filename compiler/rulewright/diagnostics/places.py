"""Where something was written."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol


@dataclass(frozen=True, slots=True)
class Place:
    """A position as the designer's editor or spreadsheet shows it, counted from 1."""

    file: str  # a path that the user can open
    line: int = 1
    column: int = 1
    length: int = 1
    excerpt: str = ""  # the source line, or the text of a cell
    offset: int = 0  # where the underline starts in the excerpt
    sheet: str | None = None  # a workbook's tab; "" in a CSV file; None outside tables
    name: str = ""  # the path from the pack's id down, the same on every machine


class Origin(Protocol):
    """A piece of text that knows where each of its characters came from."""

    @property
    def text(self) -> str: ...

    def place(self, start: int, end: int) -> Place: ...


class Span(NamedTuple):
    """A stretch of an origin's text. Few spans are ever shown, so the place is worked out on demand."""

    origin: Origin
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.origin.text[self.start : self.end]

    @property
    def place(self) -> Place:
        return self.origin.place(self.start, self.end)
