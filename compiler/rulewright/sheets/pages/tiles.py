"""Tiles and tokens in rows, with a gap for the scissors."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rulewright.sheets.pages.paper import CAPTION_HEIGHT, Paper
from rulewright.sheets.scene import Area, Face, Item, Placed

_GAP = 2.0


@dataclass
class _Row:
    page: list[Item]
    free: Area


@dataclass
class _Shelves:
    room: Area
    pages: list[list[Item]] = field(default_factory=list)
    rows: list[_Row] = field(default_factory=list)

    def add(self, face: Face) -> None:
        turn = 90 if face.width > self.room.width else 0
        width, height = (face.height, face.width) if turn else (face.width, face.height)
        # Only the last rows are tried, which keeps copies together and the work linear.
        fitting = (row for row in self.rows[-3:] if width <= row.free.width and height <= row.free.height)
        row = next(fitting, None) or self._new_row(height)
        row.page.append(Placed(face, row.free.x, row.free.y, turn))
        row.free = row.free.split_x(width + _GAP)[1]

    def _new_row(self, height: float) -> _Row:
        top = self.rows[-1].free.bottom + _GAP if self.rows else self.room.bottom
        if top + height > self.room.bottom:
            self.pages.append([])
            top = self.room.y
        self.rows.append(_Row(self.pages[-1], self.room._replace(y=top, height=height)))
        return self.rows[-1]


def tile_pages(tiles: Sequence[Face], paper: Paper, key: str) -> list[Face]:
    """`tiles` has a face for each copy, all of which `fit`."""
    shelves = _Shelves(_room(paper))
    for tile in sorted(tiles, key=lambda face: -face.height):
        shelves.add(tile)
    total = len(shelves.pages)
    return [paper.page([*items, paper.caption(n, total, key)]) for n, items in enumerate(shelves.pages, 1)]


def fits(tile: Face, paper: Paper) -> bool:
    room = _room(paper)
    return min(tile.width, tile.height) <= room.width and max(tile.width, tile.height) <= room.height


def _room(paper: Paper) -> Area:
    return paper.printable.split_y(-CAPTION_HEIGHT)[0].inset(3)
