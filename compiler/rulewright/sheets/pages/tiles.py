"""Tiles and tokens in rows, with a gap for the scissors."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rulewright.sheets.pages.paper import CAPTION_HEIGHT, Paper, fold_line
from rulewright.sheets.scene import Area, Face, Item, Placed, Sides

_GAP = 2.0


class _Spot(NamedTuple):
    sides: Sides
    area: Area
    turn: int


@dataclass
class _Row:
    page: list[_Spot]
    free: Area


@dataclass
class _Shelves:
    room: Area
    gap: float
    pages: list[list[_Spot]] = field(default_factory=list)
    rows: list[_Row] = field(default_factory=list)

    def add(self, sides: Sides) -> None:
        face = sides[0]
        turn = 90 if face.width > self.room.width else 0
        width, height = (face.height, face.width) if turn else (face.width, face.height)
        # Only the last rows are tried, which keeps copies together and the work linear.
        fitting = (row for row in self.rows[-3:] if width <= row.free.width and height <= row.free.height)
        row = next(fitting, None) or self._new_row(height)
        row.page.append(_Spot(sides, Area(row.free.x, row.free.y, width, height), turn))
        row.free = row.free.split_x(width + self.gap)[1]

    def _new_row(self, height: float) -> _Row:
        top = self.rows[-1].free.bottom + self.gap if self.rows else self.room.bottom
        if top + height > self.room.bottom:
            self.pages.append([])
            top = self.room.y
        self.rows.append(_Row(self.pages[-1], self.room._replace(y=top, height=height)))
        return self.rows[-1]


def tile_pages(tiles: Sequence[Sides], paper: Paper, notes: Sequence[str], bleed: float) -> list[Face]:
    """`tiles` has the sides of each copy, all of which `fit`. If any has a back, so has each page."""
    shelves = _Shelves(_room_on(paper), _GAP + 2 * bleed)
    for sides in sorted(tiles, key=lambda sides: -sides[0].height):
        shelves.add(sides)
    has_backs, pages = any(back for _, back in tiles), []
    for number, spots in enumerate(shelves.pages, 1):
        fronts = [Placed(spot.sides[0], spot.area.x, spot.area.y, spot.turn) for spot in spots]
        pages.append(paper.page([*fronts, paper.caption(number, len(shelves.pages), *notes)]))
        if has_backs:
            pages.append(paper.page(_lay_backs(spots, paper)))
    return pages


def side_by_side(front: Face, back: Face) -> Face:
    """Both sides as one piece to cut out, which folds down its middle."""
    fold = front.width + front.bleed
    line = fold_line((fold, -0.8), (fold, front.height + 0.8))
    items = (Placed(front), Placed(back, fold + front.bleed), line)
    return Face(2 * fold, front.height, items, max(front.bleed, 0.8))


def fits_paper(tile: Face, paper: Paper) -> bool:
    room = _room_on(paper)
    return min(tile.width, tile.height) <= room.width and max(tile.width, tile.height) <= room.height


def _lay_backs(spots: list[_Spot], paper: Paper) -> Iterator[Item]:
    for (_, back), area, turn in spots:
        if back:
            yield paper.behind(back, area, turn)


def _room_on(paper: Paper) -> Area:
    return paper.printable.split_y(-CAPTION_HEIGHT)[0].inset(3)
