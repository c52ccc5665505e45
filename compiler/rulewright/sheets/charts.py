"""Boards of hexagons and of linked places as SVG, in the units of `drawings`.

A chart is a whole number of cells wide and high, so that it is cut into pages like any board.
"""

from cmath import phase
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from html import escape
from math import ceil, degrees

from rulewright.model.geometry import cell_name, cells_of
from rulewright.model.nouns import Cell, Design
from rulewright.model.types import Base
from rulewright.runtime.topology import TILINGS, Point
from rulewright.sheets.arranging import arrange_places
from rulewright.sheets.drawings import MARGIN, UNIT, Drawing, Terrain, mark_of_terrain, stroke, terrains_of
from rulewright.sheets.structure import printed_fields
from rulewright.theme import Theme
from rulewright.theme.colors import GREY, WHITE, ink_on, shade, tint
from rulewright.theme.pictures import Picture
from rulewright.wording import Words

_HEXAGONS = TILINGS["hexagons"]
_PLACE = 7.5  # the radius of one
_NAME = 40.0  # about the widest that its name is drawn
_LINE = 5.4  # of its name
_CLEAR = 1.2  # radians between a link and a name that it leaves legible
_LANE = 7.0  # between two links that join the same places


@dataclass(frozen=True, slots=True)
class Chart:
    drawing: Drawing
    corner: Point  # its top left one, without the margin
    spots: dict[str, list[Point]] = field(default_factory=dict)  # a place's centre, and a link's two ends


def is_charted(board: Design) -> bool:
    return board.map is None or board.map.tiling != "squares"


def draw_chart(board: Design, theme: Theme, words: Words, picture: Picture | None = None) -> Chart:
    """`picture` is the designer's own, to go behind it."""
    if board.map:
        return _draw_hexagons(board, theme, picture)
    return _draw_places(board, theme, words, picture)


def sites_on(board: Design, words: Words) -> tuple[list[Design], list[Design]]:
    """Its places and its links."""
    maps = words.game.nouns.maps
    assert maps is not None
    places = [words.designs[name] for name in maps.places if name in words.designs]
    own = {place.id: place for place in places if place.fields["on"] == board.id}
    links = [words.designs[name] for name in maps.links if name in words.designs]
    return list(own.values()), [link for link in links if link.fields["from"] in own]


def polygon_path(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points) + "z"


def svg_text(text: str, at: Point, size: float, color: str, *, halo: str = "", turn: float = 0) -> str:
    """Centred on the point. A halo keeps it legible over lines."""
    style = f'font-family="Roboto, sans-serif" font-size="{size:.2f}" text-anchor="middle"'
    placed = (
        f'transform="translate({at[0]:.2f} {at[1]:.2f}) rotate({turn:.1f})" y="{size * 0.35:.2f}" {style}'
    )
    rim = (
        f'<text {placed} fill="{halo}" stroke="{halo}" stroke-width="{size / 4:.2f}" stroke-linejoin="round">'
    )
    return (
        f"{rim}{escape(text)}</text>" if halo else ""
    ) + f'<text {placed} fill="{color}">{escape(text)}</text>'


# Hexagons


def _draw_hexagons(board: Design, theme: Theme, picture: Picture | None) -> Chart:
    parts = []
    for terrain, cells in terrains_of(board, theme).items():
        parts += [_draw_hexagon(cell, terrain, is_clear=picture is not None) for cell in sorted(cells)]
    cells = cells_of(board)
    rim = []
    for cell in sorted(cells):
        corners = _corners_of(cell)
        for side, (down, across) in enumerate(_HEXAGONS.sides.values()):
            if (cell[0] + down, cell[1] + across) not in cells:
                rim.append(polygon_path([corners[side - 1], corners[side]])[:-1])
        x, y = _centre_of(cell)
        parts.append(
            svg_text(
                cell_name(theme.nouns, cell), (x, y + 9.6), 3.2, theme.ink, halo=WHITE if picture else ""
            )
        )
    points = [corner for cell in cells for corner in _corners_of(cell)]
    return _frame_chart(points, [*parts, stroke("".join(rim), theme.ink, 1.4)], picture)


def _draw_hexagon(cell: Cell, terrain: Terrain, is_clear: bool) -> str:
    fill = WHITE if terrain.is_bare else terrain.fill
    if is_clear:
        fill = "none"
    line = shade(terrain.fill, 0.45)
    body = f'<path d="{polygon_path(_corners_of(cell))}" fill="{fill}" stroke="{line}" stroke-width="0.6"/>'
    x, y = _centre_of(cell)
    mark = "" if is_clear else mark_of_terrain(terrain)
    return body + (mark and f'<g transform="translate({x - 7.2:.2f} {y - 7.6:.2f}) scale(0.6)">{mark}</g>')


def _centre_of(cell: Cell) -> Point:
    x, y = _HEXAGONS.centre(cell)
    return x * UNIT, y * UNIT


def _corners_of(cell: Cell) -> list[Point]:
    x, y = _centre_of(cell)
    return [(x + across * UNIT, y + down * UNIT) for across, down in _HEXAGONS.outline]


# Linked places


def _draw_places(board: Design, theme: Theme, words: Words, picture: Picture | None) -> Chart:
    places, links = sites_on(board, words)
    centres = {name: complex(x * UNIT, y * UNIT) for name, (x, y) in arrange_places(places, links).items()}
    lanes = dict(_lay_lanes(links, centres))
    has_lengths = any(link.fields["length"] != 1 for link in links)
    parts = [_draw_link(link, *lanes[link.id], theme, words, has_lengths) for link in links]
    labels = {name: _free_side(centre, lanes.values()) for name, centre in centres.items()}
    parts += [_draw_place(place, centres[place.id], labels[place.id], theme, words) for place in places]
    spots = {name: [_as_point(centre)] for name, centre in centres.items()}
    spots |= {name: [*map(_as_point, ends)] for name, ends in lanes.items()}
    room = [_as_point(centre + reach) for centre in centres.values() for reach in (-22 - 22j, 22 + 22j)]
    for place in places:
        width = min(_NAME, _LINE * max(len(text) for text, _ in _caption_of(place, theme, words)) / 2)
        room.append(_as_point(centres[place.id] + labels[place.id].real * (_PLACE + width + 6)))
    ground = WHITE if theme.low_ink else tint(theme.design_color(board), 0.93)
    chart = _frame_chart(room, parts, picture, ground)
    return Chart(chart.drawing, chart.corner, spots)


def _lay_lanes(
    links: list[Design], centres: dict[str, complex]
) -> Iterator[tuple[str, tuple[complex, complex]]]:
    """The ends of each link's line. Those between the same places lie side by side."""
    together = defaultdict(list)
    for link in links:
        together[frozenset((link.fields["from"], link.fields["to"]))].append(link)
    for parallel in together.values():
        first, second = (centres[str(parallel[0].fields[end])] for end in ("from", "to"))
        sideways = (second - first) * 1j / (abs(second - first) or 1)
        for lane, link in enumerate(parallel):
            start, end = (centres[str(link.fields[end])] for end in ("from", "to"))
            shift = sideways * _LANE * (lane - (len(parallel) - 1) / 2)
            inset = (end - start) * (_PLACE + 0.5) / (abs(end - start) or 1)
            yield link.id, (start + shift + inset, end + shift - inset)


def _draw_link(
    link: Design, start: complex, end: complex, theme: Theme, words: Words, has_lengths: bool
) -> str:
    color, line = _color_of(link, theme) or GREY, polygon_path(map(_as_point, (start, end)))[:-1]
    facts = _facts_of(link, theme, words)
    if has_lengths:
        facts.insert(0, str(link.fields["length"]))
    label = ", ".join(facts)
    width = 5 if label else 1.6
    fill = WHITE if theme.low_ink and label else color
    drawn = stroke(line, shade(color, 0.4), width + 0.6) + stroke(line, fill, width)
    along = (end - start) / (abs(end - start) or 1)
    if link.fields["one_way"]:
        tip = [end + along * offset for offset in (1.5, -6 + 4.2j, -6 - 4.2j)]
        drawn += f'<path d="{polygon_path(map(_as_point, tip))}" fill="{shade(color, 0.4)}"/>'
    turn = (degrees(phase(along)) + 90) % 180 - 90  # never upside down
    size = min(4.0, abs(end - start) * 1.7 / (len(label) or 1))
    return drawn + (label and svg_text(label, _as_point((start + end) / 2), size, ink_on(fill), turn=turn))


def _free_side(centre: complex, lanes: Iterable[tuple[complex, complex]]) -> complex:
    """Where a place's name is furthest from its links: below, above, right or left."""
    leaving = [
        far - near for ends in lanes for near, far in (ends, ends[::-1]) if abs(near - centre) < 2 * _PLACE
    ]

    def clearance(side: complex) -> float:
        return min([_CLEAR, *(abs(phase(way / side)) for way in leaving)])

    return max((1j, -1j, 1 + 0j, -1 + 0j), key=clearance)


def _draw_place(place: Design, centre: complex, side: complex, theme: Theme, words: Words) -> str:
    color = _color_of(place, theme) or theme.accent
    fill = WHITE if theme.low_ink else tint(color, 0.55)
    x, y = _as_point(centre)
    line = shade(color, 0.4)
    drawn = f'<circle cx="{x}" cy="{y}" r="{_PLACE}" fill="{fill}" stroke="{line}" stroke-width="1"/>'
    if icon := theme.icon(theme.design_icon(place), line):
        drawn += f'<image x="{x - 4.5}" y="{y - 4.5}" width="9" height="9" href="{icon.data_uri}"/>'
    lines = _caption_of(place, theme, words)
    # A letter is about half as wide as it is high.
    width, height = max(len(text) * size / 2 for text, size in lines), _LINE * len(lines)
    middle = centre + side * (_PLACE + 2.5 + (width if side.real else height) / 2)
    for number, (text, size) in enumerate(lines):
        at = middle + 1j * _LINE * (number - (len(lines) - 1) / 2)
        drawn += svg_text(text, _as_point(at), size, theme.ink, halo=WHITE)
    return drawn


def _caption_of(place: Design, theme: Theme, words: Words) -> list[tuple[str, float]]:
    """Each line, with its size."""
    lines = (words.name(place), _LINE), (", ".join(_facts_of(place, theme, words)), 3.8)
    return [(text, min(size, 2 * _NAME / len(text))) for text, size in lines if text]


def _facts_of(design: Design, theme: Theme, words: Words) -> list[str]:
    """Its own fields in a few words. The reference has them in full."""
    facts = []
    for each in printed_fields(theme.nouns, design.kind):
        data, is_shown = design.fields.get(each.id), each.id not in theme.layout(design).hide
        if data and is_shown and not each.by and each.id not in ("from", "to", "length", "one_way"):
            name, value = words.name(each).lower(), words.field_value(design, each.id)
            said = {Base.TRUTH: name, Base.WORD: value, Base.NUMBER: f"{name} {value}"}
            said[Base.DESIGN] = said[Base.NUMBER]
            facts.append(said.get(each.type.base))
    return list(filter(None, facts))


def _color_of(design: Design, theme: Theme) -> str:
    """Its own, that of one of its words, or its kind's. None is made up: it may be a rule."""
    nouns = theme.nouns
    named = (nouns.words.get(value) for value in design.fields.values() if isinstance(value, str))
    kinds = (nouns.kinds[kind] for kind in nouns.kinds[design.kind].lineage[:-1])
    return next(filter(None, map(theme.given_color, (design, *named, *kinds))), "")


def _as_point(point: complex) -> Point:
    return round(point.real, 2), round(point.imag, 2)


def _frame_chart(points: list[Point], parts: list[str], picture: Picture | None, ground: str = "") -> Chart:
    xs, ys = zip(*points, strict=True)
    columns, rows = (ceil((max(axis) - min(axis)) / UNIT - 0.001) for axis in (xs, ys))
    width, height = columns * UNIT, rows * UNIT
    left, top = round((max(xs) + min(xs) - width) / 2, 2), round((max(ys) + min(ys) - height) / 2, 2)
    area = f'x="{left}" y="{top}" width="{width}" height="{height}"'
    behind = ground and f'<rect {area} rx="4" fill="{ground}" stroke="{GREY}" stroke-width="0.4"/>'
    if picture:
        behind = f'<image {area} preserveAspectRatio="xMidYMid slice" href="{picture.data_uri}"/>'
    size = f'width="{width + 2 * MARGIN}" height="{height + 2 * MARGIN}"'
    view = f"{left - MARGIN} {top - MARGIN} {width + 2 * MARGIN} {height + 2 * MARGIN}"
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="{view}">'
    return Chart(Drawing(f"{head}{behind}{''.join(parts)}</svg>", columns, rows), (left, top))
