"""Boards at true size, cut between their squares into as few pages as will hold them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from math import ceil
from string import ascii_lowercase

from rulewright.sheets.colors import ink_on
from rulewright.sheets.faces.boards import board_notes
from rulewright.sheets.faces.content import Content
from rulewright.sheets.pages.paper import CAPTION_HEIGHT, Paper
from rulewright.sheets.scene import Area, Face, Item, Label, Line, Panel, Piece, Placed, line

_TITLE_HEIGHT = 13.0
_RULER = 5.0  # the room for the names of rows and columns
_LEAST_NOTES = 42.0
_GREY = "#59636e"


@dataclass(frozen=True)
class _Part:
    content: Content
    face: Face
    rows: range
    columns: range
    number: int
    total: int


def board_pages(boards: Sequence[tuple[Content, Face]], paper: Paper) -> list[Face]:
    """`boards` has an item for each copy. A tile that is larger than a page prints this way too."""
    parts = [part for content, face in boards for part in _parts(content, face, paper)]
    return [
        paper.page([*_items(part, paper), paper.caption(number, len(parts), part.content.key)])
        for number, part in enumerate(parts, 1)
    ]


def _areas(paper: Paper) -> tuple[Area, Area]:
    """The title's, and the one for the board and its notes."""
    title, rest = paper.printable.split_y(-CAPTION_HEIGHT - 2)[0].inset(2, 1).split_y(_TITLE_HEIGHT)
    return title, rest.split_y(2 + _RULER)[1].split_x(_RULER)[1]


def _parts(content: Content, face: Face, paper: Paper) -> list[_Part]:
    room, cell = _areas(paper)[1], content.theme.cell
    rows = _stretches(round(face.height / cell), int((room.height - _LEAST_NOTES) / cell))
    columns = _stretches(round(face.width / cell), int(room.width / cell))
    total = len(rows) * len(columns)
    return [_Part(content, face, *part, n, total) for n, part in enumerate(product(rows, columns), 1)]


def _stretches(count: int, most: int) -> list[range]:
    """As few as possible, and as even, so that no page gets a sliver."""
    pieces = ceil(count / most)
    return [range(*ends) for ends in pairwise(ceil(count * n / pieces) for n in range(pieces + 1))]


def _items(part: _Part, paper: Paper) -> Iterator[Item]:
    content, cell = part.content, part.content.theme.cell
    title, room = _areas(paper)
    yield Panel(title, content.color, radius=2)
    yield Label(title.inset(4, 0.5), _title(part), "name", 18, ink_on(content.color), font="heading")
    width, height = len(part.columns) * cell, len(part.rows) * cell
    area = Area(max(room.x, (paper.width - width) / 2), room.y, width, height)
    shifted = Placed(part.face, -part.columns.start * cell, -part.rows.start * cell)
    yield Placed(Face(width, height, (shifted,), part.face.bleed), area.x, area.y)
    if content.design.family == "board":
        yield from _rulers(part, area)
    if content.design.family == "board" and part.number == part.total:
        below = Area(title.x, area.bottom + 4, title.width, room.bottom - area.bottom - 4).inset(3, 0)
        notes = Label(
            below._replace(x=0, y=0), board_notes(content), "text", 10, content.theme.ink, valign="top"
        )
        yield Placed(Face(below.width, below.height, (notes,), 2, content.design), below.x, below.y)


def _title(part: _Part) -> tuple[Line, ...]:
    content = part.content
    name = Piece(content.name + content.mark("map"), bold=True)
    where = content.words.label("part_of", number=part.number, total=part.total) if part.total > 1 else ""
    notes = [content.origin if content.origin != content.name else "", where]
    return (Line((name, Piece("   " + "  ·  ".join(filter(None, notes)), scale=0.6))),)


def _rulers(part: _Part, area: Area) -> Iterator[Item]:
    cell = part.content.theme.cell
    for step, column in enumerate(part.columns):
        above = Area(area.x + step * cell, area.y - _RULER, cell, _RULER - 0.5)
        yield Label(above, line(ascii_lowercase[column % 26]), "ruler", 9, _GREY, align="center")
    for step, row in enumerate(part.rows):
        beside = Area(area.x - _RULER - 1, area.y + step * cell, _RULER - 0.5, cell)
        yield Label(beside, line(str(row + 1)), "ruler", 9, _GREY, align="right")
