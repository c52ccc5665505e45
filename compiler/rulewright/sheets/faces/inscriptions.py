"""What stands on a tile or a token: its icon, its name, and as much else as there is room for."""

from collections.abc import Iterator
from dataclasses import replace

from rulewright.sheets.faces.content import NO_BREAK, Content, joined
from rulewright.sheets.scene import SMALLEST_TEXT, Area, Image, Item, Label, Line, Panel, Piece
from rulewright.theme.colors import make_readable, tint

SMALLEST = 4.0  # points; a tile is small, and the reference has all of it in larger type
_SMALLEST_ON_A_CHIT = 3.0  # on a token that is too small for a name in any larger type
_CHIT = 10.0  # millimetres of room across
_FEW_LETTERS = 3
_ROOM_PER_LETTER = 3.4  # square millimetres, at about 6 points


def draw_inscription(content: Content, area: Area, emblem: Area | None = None) -> Iterator[Item]:
    """`emblem` is a place for the icon outside the area, if there is one."""
    theme, is_tile = content.theme, content.design.family == "tile"
    dark = make_readable(content.color, tint(content.color, 0.72))
    icon = content.icon(dark)
    if is_tile and (content.image or content.background):
        icon, area = None, area.split_y(-min(area.height, theme.cell * 0.5))[1]
        yield Panel(area, theme.paper, radius=1)
    elif content.image:
        icon = content.develop(content.image, area).picture
    if icon and emblem is None:
        emblem, area = _emblem_and_rest(area) if is_tile else _divide_token(content, area, dark)
    if icon and emblem:
        yield Image(emblem, icon)
    if lines := _lines_that_fit(content, area, dark):
        yield _set_lines(lines, area, theme.ink, is_tile)


def _set_lines(lines: tuple[Line, ...], area: Area, ink: str, is_tile: bool) -> Label:
    size, is_tiny = _type_size(area, lines, is_tile), area.width < _CHIT
    floor = _SMALLEST_ON_A_CHIT if is_tiny and not is_tile else SMALLEST
    legible = 0 if is_tile or is_tiny else min(size, SMALLEST_TEXT)
    return Label(area, lines, "name", size, ink, floor, align="center", legible=legible)


def _type_size(area: Area, lines: tuple[Line, ...], is_tile: bool) -> float:
    """The largest that is tried, in points."""
    side = (area.width * area.height) ** 0.5
    if is_tile:
        return min(13, max(8.5, side * 0.5))
    if sum(len(piece.text) for each in lines for piece in each.pieces) <= _FEW_LETTERS:
        return min(side, area.height) * 2  # a coin's figure fills the coin
    return min(22, max(7, side * 0.62))


def _divide_token(content: Content, area: Area, color: str) -> tuple[Area, Area]:
    """Into the icon's part and the words' part."""
    if not _lines_that_fit(content, area, color):
        return area.inset(min(area.width, area.height) * 0.06), area
    return _emblem_and_rest(area) if area.width > area.height * 1.6 else area.split_y(area.height * 0.5)


def _emblem_and_rest(area: Area) -> tuple[Area, Area]:
    side = min(area.width, area.height)
    if area.width > area.height * 1.5:
        emblem, rest = area.split_x(side * 0.8)
        return emblem.inset(side * 0.07), rest
    emblem, rest = area.split_y(area.height * 0.36)
    return emblem.inset(side * 0.06, emblem.height * (0.03 if area.height <= area.width else 0.12)), rest


def _lines_that_fit(content: Content, area: Area, color: str) -> tuple[Line, ...]:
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
    lines += _scale_lines(joined(always, "  "), 0.9)
    if content.design.family == "token":  # a tile's words are in its colour and its icon
        optional = [content.with_icon(figure, color, bold=False) for figure in content.subtitle] + optional
    others = joined(optional, " · ")
    for more in (others, content.details, content.text):
        if _room_for((*lines, *more)) <= area.width * area.height:
            lines += _scale_lines(more, 0.8)
    return tuple(lines)


def _scale_lines(lines: tuple[Line, ...], scale: float) -> list[Line]:
    return [
        replace(each, pieces=tuple(replace(p, scale=p.scale * scale) for p in each.pieces)) for each in lines
    ]


def _room_for(lines: tuple[Line, ...]) -> float:
    letters = sum(8 + sum(len(piece.text) or 2 for piece in each.pieces) for each in lines)
    return letters * _ROOM_PER_LETTER
