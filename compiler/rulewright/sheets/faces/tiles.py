"""Tiles at the size of the boards' squares, and round tokens."""

from collections.abc import Iterator
from dataclasses import replace

from rulewright.model.nouns import Cells
from rulewright.sheets.drawings import MARGIN, UNIT, bounds, draw_tile
from rulewright.sheets.faces.boxes import boxed
from rulewright.sheets.faces.content import NO_BREAK, Content, joined
from rulewright.sheets.scene import Area, Face, Image, Item, Label, Line, Panel, Piece, line
from rulewright.theme.colors import PALETTE, readable, shade, tint

_SMALLEST = 4.0  # points; a tile is small, and the reference has all of it in larger type
_ROOM_PER_LETTER = 3.4  # square millimetres, at about 6 points


def tile_face(content: Content) -> Face:
    shape, cell = _shape(content), content.theme.cell
    _, (rows, columns) = bounds(shape)
    whole = Area(0, 0, columns * cell, rows * cell)
    margin = MARGIN * cell / UNIT
    picture = content.image or content.layout.background
    items: list[Item] = [Image(whole.inset(-margin), draw_tile(shape, content.color, picture).picture)]
    if content.layout.boxes:
        items += boxed(content, whole)
    else:
        squares = _largest_rectangle(shape)
        label = Area(*(length * cell for length in squares))
        spare = sorted(cell for cell in shape if not _covers(squares, cell))
        emblem = Area(spare[0][1] * cell, spare[0][0] * cell, cell, cell) if spare else None
        items += _inscription(content, label.inset(cell * 0.1), emblem and emblem.inset(cell * 0.2))
    return Face(whole.width, whole.height, tuple(items), margin, content.design)


def token_face(content: Content, seat: int | None = None) -> Face:
    """A player's own tokens have that seat's colour, and its number for a printer that has no colours."""
    if seat is not None:
        colors = {**content.theme.colors, content.design.id: PALETTE[seat % len(PALETTE)]}
        content = replace(content, theme=replace(content.theme, colors=colors))
    side = content.theme.token
    whole, rim = Area(0, 0, side, side), side * 0.05
    items: list[Item] = [
        Panel(whole.inset(rim / 2), tint(content.color, 0.72), shade(content.color, 0.15), rim, radius=side)
    ]
    inside = Area(side * 0.12, side * 0.1, side * 0.76, side * (0.7 if seat is None else 0.65))
    items += boxed(content, whole) if content.layout.boxes else _inscription(content, inside, None)
    if seat is not None:
        foot = whole.inset(rim * 1.2).split_y(-side * 0.21)[1]
        items.append(
            Label(
                foot, line(str(seat + 1), bold=True), "seat", side * 0.5, content.theme.ink, 3, align="center"
            )
        )
    return Face(side, side, tuple(items), 0, content.design)


def _shape(content: Content) -> Cells:
    shape = content.design.fields.get("shape")
    cells = shape if isinstance(shape, frozenset) and shape else frozenset({(0, 0)})
    (top, left), _ = bounds(cells)
    return frozenset((row - top, column - left) for row, column in cells)


def _inscription(content: Content, area: Area, emblem: Area | None) -> Iterator[Item]:
    theme, is_tile = content.theme, content.design.family == "tile"
    dark = readable(content.color, tint(content.color, 0.72))
    icon = content.icon(dark) if is_tile else content.image or content.icon(dark)
    if is_tile and (content.image or content.layout.background):
        icon, area = None, area.split_y(-min(area.height, theme.cell * 0.5))[1]
        yield Panel(area, theme.paper, radius=1)
    if icon and emblem is None:
        emblem, area = _emblem_and_rest(area) if is_tile else area.split_y(area.height * 0.5)
    if icon and emblem:
        yield Image(emblem, icon)
    size = min(13, max(8.5 if is_tile else 7, (area.width * area.height) ** 0.5 * 0.5))
    yield Label(area, _lines(content, area, dark), "name", size, theme.ink, _SMALLEST, align="center")


def _emblem_and_rest(area: Area) -> tuple[Area, Area]:
    side = min(area.width, area.height)
    if area.width > area.height * 1.5:
        emblem, rest = area.split_x(side * 0.8)
        return emblem.inset(side * 0.07), rest
    emblem, rest = area.split_y(area.height * 0.36)
    return emblem.inset(side * 0.06, emblem.height * (0.03 if area.height <= area.width else 0.12)), rest


def _lines(content: Content, area: Area, color: str) -> tuple[Line, ...]:
    """The name and the figures that have an icon, and then as much of the rest as there is room for."""
    name = Line((Piece(content.title, bold=True),))
    placed = {*(content.layout.corner or ()), *(content.layout.stats or ())}
    always: list[tuple[Piece, ...]] = []
    optional: list[tuple[Piece, ...]] = []
    for figure in (*content.corner, *content.stats):
        if figure.icon or figure.amounts:
            always.append(content.with_icon(figure, color))
        else:
            named = (Piece(f"{figure.name}{NO_BREAK}{figure.value}{figure.mark}"),)
            (always if figure.id in placed else optional).append(named)
    lines = [name] if content.shows("name") else []
    lines += _smaller(joined(always, "  "), 0.9)
    others = joined(optional, " · ")
    for more in (others, content.details, content.text):
        if _room_for((*lines, *more)) <= area.width * area.height:
            lines += _smaller(more, 0.8)
    return tuple(lines)


def _smaller(lines: tuple[Line, ...], scale: float) -> list[Line]:
    return [Line(tuple(replace(p, scale=p.scale * scale) for p in each.pieces), each.depth) for each in lines]


def _room_for(lines: tuple[Line, ...]) -> float:
    letters = sum(8 + sum(len(piece.text) or 2 for piece in each.pieces) for each in lines)
    return letters * _ROOM_PER_LETTER


def _largest_rectangle(shape: Cells) -> Area:
    """In squares. Of two that are as large, the wider one suits a name better."""
    candidates = []
    for top, left in sorted(shape):
        width, height = len(shape), 0
        while (top + height, left) in shape:
            width = next(n for n in range(width + 1) if n == width or (top + height, left + n) not in shape)
            height += 1
            candidates.append(Area(left, top, width, height))
    return max(candidates, key=lambda area: (area.width * area.height, area.width))


def _covers(squares: Area, cell: tuple[int, int]) -> bool:
    return squares.y <= cell[0] < squares.bottom and squares.x <= cell[1] < squares.right
