"""Boards at true size, cut between their squares into as few pages as will hold them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from math import ceil
from string import ascii_lowercase

from rulewright.diagnostics import UsageError
from rulewright.sheets.charts import is_charted
from rulewright.sheets.faces.boards import board_notes, board_rules
from rulewright.sheets.faces.content import Content, Mark
from rulewright.sheets.marks import short_key
from rulewright.sheets.pages.paper import CAPTION_HEIGHT, Paper
from rulewright.sheets.scene import Area, Face, Item, Label, Line, Panel, Piece, Placed, line
from rulewright.theme.colors import GREY, ink_on

_TITLE_HEIGHT = 13.0
_RULER = 5.0  # the room for the names of rows and columns
_NOTES_GAP = 4.0
_MOST_NOTES = 110.0
_SQUEEZE = 2  # how much more text fits in small type than `_height_for` allows


@dataclass(frozen=True)
class _Part:
    content: Content
    face: Face
    rows: range
    columns: range
    turned: bool
    notes: tuple[Line, ...]
    where: str  # "part 1 of 2", if there are several

    @property
    def key(self) -> str:
        marks = (piece.text for each in self.notes for piece in each.pieces if isinstance(piece, Mark))
        return short_key({*self.content.key, *marks}, self.content.words)


def board_pages(boards: Sequence[tuple[Content, Face]], paper: Paper) -> list[Face]:
    """`boards` has an item for each copy. A tile that is larger than a page prints this way too."""
    parts = [part for content, face in boards for part in _split_board(content, face, paper)]
    return [
        paper.page([*_draw_part(part, paper), paper.caption(number, len(parts), part.key)])
        for number, part in enumerate(parts, 1)
    ]


def _divide_page(paper: Paper) -> tuple[Area, Area]:
    """The title's, and the one for the board and its notes."""
    title, rest = paper.printable.split_y(-CAPTION_HEIGHT - 1)[0].inset(2, 1).split_y(_TITLE_HEIGHT)
    return title, rest.split_y(1)[1]


def _split_board(content: Content, face: Face, paper: Paper) -> Iterator[_Part]:
    room, cell = _divide_page(paper)[1], content.theme.cell
    notes = board_notes(content) if content.design.family == "board" else ()
    most = (
        int((room.height - _RULER - min(_MOST_NOTES, _height_for(notes))) / cell),
        int((room.width - _RULER) / cell),
    )
    if min(most) < 1:
        raise UsageError(f"The squares of “{content.name}”, {cell:g} mm wide, don't fit on this paper.")
    size = round(face.height / cell), round(face.width / cell)
    upright, sideways = (list(product(*map(_split_evenly, size, limits))) for limits in (most, most[::-1]))
    turned = len(sideways) < len(upright)
    parts = sideways if turned else upright
    spare = room.height - _RULER - len(parts[-1][turned]) * cell
    if (
        content.design.family == "board"
        and _height_for(whole := notes + board_rules(content)) < spare * _SQUEEZE
    ):
        notes = whole  # the reference has the rules too, so they never cost a page
    for number, (rows, columns) in enumerate(parts, 1):
        where = content.words.label("part_of", number=number, total=len(parts)) if parts[1:] else ""
        yield _Part(content, face, rows, columns, turned, notes if number == len(parts) else (), where)


def _height_for(notes: tuple[Line, ...]) -> float:
    """Roughly. Text shrinks if this is too little."""
    letters = (sum(len(piece.text) or 8 for piece in each.pieces) for each in notes)
    return _NOTES_GAP + sum(ceil(count / 100) * 6.5 for count in letters)


def _split_evenly(count: int, most: int) -> list[range]:
    """As few as possible, and as even, so that no page gets a sliver."""
    pieces = ceil(count / most)
    return [range(*ends) for ends in pairwise(ceil(count * n / pieces) for n in range(pieces + 1))]


def _draw_part(part: _Part, paper: Paper) -> Iterator[Item]:
    content, board = part.content, _with_rulers(part)
    title, room = _divide_page(paper)
    yield Panel(title, content.color, radius=2)
    yield Label(title.inset(4, 0.5), _write_title(part), "name", 18, ink_on(content.color), font="heading")
    width, height = (board.height, board.width) if part.turned else (board.width, board.height)
    yield Placed(board, (paper.width - width) / 2, room.y, 90 * part.turned)
    if part.notes:
        below = room.split_y(height + _NOTES_GAP)[1].inset(3, 0)
        notes = Label(below._replace(x=0, y=0), part.notes, "text", 10, content.theme.ink, valign="top")
        yield Placed(Face(below.width, below.height, (notes,), 2, content.design), below.x, below.y)


def _with_rulers(part: _Part) -> Face:
    cell, bleed = part.content.theme.cell, part.face.bleed
    area = Area(_RULER, _RULER, len(part.columns) * cell, len(part.rows) * cell)
    shifted = Placed(part.face, -part.columns.start * cell, -part.rows.start * cell)
    window = Placed(Face(area.width, area.height, (shifted,), bleed), area.x, area.y)
    design = part.content.design
    rulers = _draw_rulers(part, area) if design.family == "board" and not is_charted(design) else ()
    return Face(area.right, area.bottom, (window, *rulers), bleed + 1)


def _write_title(part: _Part) -> tuple[Line, ...]:
    content = part.content
    name = Piece(content.title, bold=True)
    notes = [content.origin if content.origin not in content.name else "", part.where]
    return (Line((name, Piece("   " + "  ·  ".join(filter(None, notes)), scale=0.6))),)


def _draw_rulers(part: _Part, area: Area) -> Iterator[Item]:
    cell = part.content.theme.cell
    for step, column in enumerate(part.columns):
        above = Area(area.x + step * cell, area.y - _RULER, cell, _RULER - 0.5)
        yield Label(above, line(ascii_lowercase[column]), "ruler", 9, GREY, align="center")
    for step, row in enumerate(part.rows):
        beside = Area(area.x - _RULER - 1, area.y + step * cell, _RULER - 0.5, cell)
        yield Label(beside, line(str(row + 1)), "ruler", 9, GREY, align="right")
