"""A board with the pieces and marks that lie on it in a game, as SVG in the units of `charts`.

position = positions_in(state.view(0), nouns)["world", None]
draw_position(position, position.sites, theme, words)
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from statistics import fmean

from rulewright.model.geometry import cell_name, cells_of, topology_of
from rulewright.model.nouns import Cell, Design, Nouns
from rulewright.runtime.answers import MarkView, PieceView, View
from rulewright.runtime.topology import TILINGS, Point
from rulewright.sheets.charts import draw_chart, is_charted, polygon_path, svg_text
from rulewright.sheets.drawings import MARGIN, UNIT, Drawing, bounds_of, draw_board, outline_path, stroke
from rulewright.sheets.tile_drawings import draw_one_cell, has_own_drawing
from rulewright.theme import Theme
from rulewright.theme.colors import GREY, PALETTE, WHITE, ink_on, shade, tint
from rulewright.wording import Words

_SURROUNDINGS = 1.5 * UNIT  # that are shown, from the centre of the outermost piece
_DISC = 4.6  # the radius of a piece that is no tile


@dataclass
class Position:
    board: str
    pieces: list[tuple[int | None, PieceView]] = field(default_factory=list)  # each with its zone's seat
    marks: list[MarkView] = field(default_factory=list)

    @property
    def sites(self) -> list[str]:
        """The names of the cells, edges, corners, places and links that have something on them."""
        covered = [name for _, piece in self.pieces for name in piece["cells"]]
        return covered + [name for mark in self.marks for name in mark["cells"]]

    def describe(self, words: Words) -> Iterator[str]:
        """A line for each piece and mark, for where there can be no picture."""
        for seat, piece in self.pieces:
            names = ", ".join(_name_of(each, words) for each in (piece, *piece.get("holds", ())))
            yield f"{' '.join(piece['cells'])}: {names}{_owner_suffix(seat)}"
        for mark in self.marks:
            name = words.name(words.game.nouns.counters[mark["counter"]])
            yield f"{' '.join(mark['cells'])}: {name}{_owner_suffix(mark['seat'])}".replace("_", " ")


def positions_in(view: View, nouns: Nouns) -> dict[tuple[str, int | None], Position]:
    """By board, and by seat where each player has a board of their own."""
    shared = {each["board"] for each in view["boards"] if each["seat"] is None and nouns.maps}
    found: dict[tuple[str, int | None], Position] = {}
    for each in view["boards"]:
        board, zone, seat = each["board"], each["zone"], each["seat"]
        position = found.setdefault((board, None if board in shared else seat), Position(board))
        zones = view["zones"] if seat is None else view["seats"][seat]["zones"]
        laid = (piece for piece in zones.get(zone or "", ()) if "cells" in piece)
        position.pieces += [(seat if board in shared else None, piece) for piece in laid]
        for mark in each["marks"]:
            _add_mark(position, mark)
    return found


def _add_mark(position: Position, mark: MarkView) -> None:
    names = [mark["cells"]] if isinstance(mark["cells"], str) else mark["cells"]
    if names and (listed := MarkView(**{**mark, "cells": names})) not in position.marks:
        position.marks.append(listed)


def draw_position(position: Position, around: Collection[str], theme: Theme, words: Words) -> Drawing:
    """The part of the board that is around these sites."""
    painter = _Painter(words.designs.get(position.board) or theme.nouns.designs[position.board], theme, words)
    parts = [painter.ground]
    tiles = [piece for _, piece in position.pieces if painter.is_tile(piece)]
    parts += map(painter.tile, tiles)
    parts += [painter.mark(name, mark["seat"]) for mark in position.marks for name in mark["cells"]]
    for seat, piece in position.pieces:
        if not painter.is_tile(piece):
            parts.append(painter.disc(piece, _middle_of(painter.points(piece["cells"][0])), seat))
    left, top, width, height = painter.frame(around)
    head = (
        f'width="{width:.2f}" height="{height:.2f}" viewBox="{left:.2f} {top:.2f} {width:.2f} {height:.2f}"'
    )
    return Drawing(
        f'<svg xmlns="http://www.w3.org/2000/svg" {head}>{"".join(parts)}</svg>', width / UNIT, height / UNIT
    )


class _Painter:
    """The origin is the centre of the first cell."""

    def __init__(self, board: Design, theme: Theme, words: Words) -> None:
        self._theme, self._words, self._nouns = theme, words, theme.nouns
        self._spots: dict[str, list[Point]] = {}
        self._edges: tuple[float, float, float, float] | None = None  # left, top, right and bottom
        self._cells = {cell_name(self._nouns, cell): cell for cell in cells_of(board)} if board.map else {}
        self.ground = ""
        if board.map and board.map.is_growing:
            return
        if is_charted(board):
            chart = draw_chart(board, theme, words)
            drawing, (left, top), self._spots = chart.drawing, chart.corner, chart.spots
        else:
            (row, column), _ = bounds_of(cells_of(board))
            drawing, left, top = draw_board(board, theme), (column - 0.5) * UNIT, (row - 0.5) * UNIT
        self._edges = left, top, left + drawing.columns * UNIT, top + drawing.rows * UNIT
        self.ground = f'<g transform="translate({left - MARGIN} {top - MARGIN})">{drawing.svg}</g>'

    def points(self, name: str) -> list[Point]:
        """A cell's corners, an edge's or a link's two ends, or the one point of a corner or a place."""
        if name in self._spots:
            return self._spots[name]
        if self._nouns.maps and (site := topology_of(self._nouns).find(name)):
            return [(x * UNIT, y * UNIT) for x, y in topology_of(self._nouns).lattice.points(site)]
        row, column = self._cells.get(name, (0, 0))
        return [((column + x) * UNIT, (row + y) * UNIT) for x, y in TILINGS["squares"].outline]

    def frame(self, around: Collection[str]) -> tuple[float, float, float, float]:
        """Left, top, width and height. A map of places is shown whole."""
        xs, ys = zip(*([_middle_of(self.points(name)) for name in around] or [(0, 0)]), strict=True)
        room = _SURROUNDINGS if self._edges else 0.65 * UNIT
        left, top, right, bottom = min(xs) - room, min(ys) - room, max(xs) + room, max(ys) + room
        if self._edges and self._spots:
            left, top, right, bottom = self._edges
        elif self._edges:
            spare = _DISC if self._nouns.maps else 0  # for what stands on the rim
            left, top = max(left, self._edges[0] - spare), max(top, self._edges[1] - spare)
            right, bottom = min(right, self._edges[2] + spare), min(bottom, self._edges[3] + spare)
        return left - MARGIN, top - MARGIN, right - left + 2 * MARGIN, bottom - top + 2 * MARGIN

    def is_tile(self, piece: PieceView) -> bool:
        design = self._design_of(piece)
        return design is not None and design.family == "tile" and len(self.points(piece["cells"][0])) > 2

    def tile(self, piece: PieceView) -> str:
        design = self._design_of(piece)
        assert design is not None
        centres = [_middle_of(self.points(name)) for name in piece["cells"]]
        held, maps = piece.get("holds", []), self._nouns.maps
        if has_own_drawing(self._nouns, design):
            drawn = self._one_cell(design, piece, centres[0])
        else:
            cells = frozenset((round(y / UNIT), round(x / UNIT)) for x, y in centres)
            drawn = _draw_squares(cells, self._theme.design_color(design))
        if not (maps and design.id in maps.sided):
            name, (x, y) = self._words.name(design), centres[0]
            squares = 2 if (x + UNIT, y) in centres else 1  # that the name may run across
            size = min(7.0, 1.7 * UNIT * squares / len(name))
            if held:
                y -= 6
            drawn += svg_text(name, (x + (squares - 1) * UNIT / 2, y), size, self._theme.ink)
        by_cell: dict[int, list[PieceView]] = {}
        for number, each in enumerate(held):
            by_cell.setdefault((each.get("spot", number + 1) - 1) % len(centres), []).append(each)
        for index, together in by_cell.items():
            x, y = centres[index]
            step = min(2.2 * _DISC, 0.8 * UNIT / len(together))
            for number, each in enumerate(together):
                drawn += self.disc(each, (x + step * (number - (len(together) - 1) / 2), y + 4), None)
        return drawn

    def disc(self, piece: PieceView, at: Point, seat: int | None) -> str:
        design = self._design_of(piece)
        color = self._theme.design_color(design) if design else GREY
        color = color if seat is None else _seat_color(seat)
        drawn = _draw_circle(at, color)
        if icon := design and self._theme.icon(self._theme.design_icon(design), ink_on(color)):
            area = f'x="{at[0] - 3:.2f}" y="{at[1] - 3:.2f}" width="6" height="6"'
            return drawn + f'<image {area} href="{icon.data_uri}"/>'
        label = _name_of(piece, self._words)[:2] if seat is None else str(seat + 1)
        return drawn + svg_text(label, at, 5.4, ink_on(color))

    def mark(self, name: str, seat: int | None) -> str:
        """In the colour and with the number of its seat."""
        points, color = self.points(name), self._theme.ink if seat is None else _seat_color(seat)
        path = polygon_path(points)[:-1]
        line = stroke(path, WHITE, 4.6) + stroke(path, color, 3) if len(points) == 2 else ""
        disc = _draw_circle(_middle_of(points), color, 3 if line and not self._spots else _DISC)
        return (
            line
            + disc
            + svg_text("" if seat is None else str(seat + 1), _middle_of(points), 4.4, ink_on(color))
        )

    def _one_cell(self, design: Design, piece: PieceView, at: Point) -> str:
        assert self._nouns.maps is not None
        drawing, sides = (
            draw_one_cell(design, self._theme, self._words),
            [*TILINGS[self._nouns.maps.tiling].sides],
        )
        facing = piece.get("counters", {}).get("facing")
        turn = 360 * sides.index(facing) // len(sides) if facing in sides else 0
        width, height = UNIT + 2 * MARGIN, drawing.rows * UNIT + 2 * MARGIN
        moved = f"translate({at[0]:.2f} {at[1]:.2f}) rotate({turn}) translate({-width / 2} {-height / 2:.2f})"
        return f'<g transform="{moved}">{drawing.svg}</g>'

    def _design_of(self, piece: PieceView) -> Design | None:
        return self._words.designs.get(piece.get("design", ""))


def _draw_squares(cells: frozenset[Cell], color: str) -> str:
    body = "".join(f"M{column * UNIT} {row * UNIT}h{UNIT}v{UNIT}h-{UNIT}z" for row, column in sorted(cells))
    drawn = (
        f'<path d="{body}" fill="{tint(color, 0.45)}"/>{stroke(outline_path(cells), shade(color, 0.5), 1.2)}'
    )
    return f'<g transform="translate({-UNIT / 2} {-UNIT / 2})">{drawn}</g>'


def _draw_circle(at: Point, color: str, radius: float = _DISC) -> str:
    paint = f'fill="{color}" stroke="{WHITE}" stroke-width="0.6"'
    return f'<circle cx="{at[0]:.2f}" cy="{at[1]:.2f}" r="{radius}" {paint}/>'


def _middle_of(points: list[Point]) -> Point:
    return round(fmean(x for x, _ in points), 2), round(fmean(y for _, y in points), 2)


def _seat_color(seat: int) -> str:
    return PALETTE[seat % len(PALETTE)]


def _owner_suffix(seat: int | None) -> str:
    return "" if seat is None else f" ({seat + 1})"


def _name_of(piece: PieceView, words: Words) -> str:
    design = words.designs.get(piece.get("design", ""))
    return words.name(design) if design else "?"
