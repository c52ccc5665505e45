"""A tile that is one hexagon, or that has sides, as SVG in the units of `drawings`.

The first word that its kind lists is the ground. Each other side has a band, and a line to those that it is
joined to. Every side is named too, so that it reads without colour.
"""

from cmath import phase
from collections.abc import Iterator
from math import degrees

from rulewright.model.geometry import joined_sides
from rulewright.model.nouns import Design, Nouns
from rulewright.runtime.topology import TILINGS, Point
from rulewright.sheets.charts import polygon_path, svg_text
from rulewright.sheets.drawings import MARGIN, UNIT, Drawing, stroke
from rulewright.theme import Theme
from rulewright.theme.colors import PALETTE, WHITE, shade, tint
from rulewright.theme.pictures import Picture
from rulewright.wording import Words

_BAND = 0.27  # of the way from a side to the centre


def has_own_drawing(nouns: Nouns, tile: Design) -> bool:
    maps = nouns.maps
    return maps is not None and tile.family == "tile" and (maps.tiling != "squares" or tile.id in maps.sided)


def draw_blank(theme: Theme, color: str, picture: Picture | None = None, inside: str = "") -> Drawing:
    """One cell, with its centre at the origin."""
    corners = _corners_of_cell(theme.nouns)
    outline, height = polygon_path(map(_as_point, corners)), 2 * max(corner.imag for corner in corners)
    body = f'<path d="{outline}" fill="{WHITE if theme.low_ink else tint(color, 0.72)}"/>'
    if picture:
        area = f'x="{-UNIT / 2}" y="{-height / 2}" width="{UNIT}" height="{height}"'
        body += f'<image {area} preserveAspectRatio="xMidYMid slice" href="{picture.data_uri}"/>'
    body += inside or stroke(outline, color, 1 if theme.low_ink else 3)
    clipped = f'<clipPath id="shape"><path d="{outline}"/></clipPath><g clip-path="url(#shape)">{body}</g>'
    size = UNIT + 2 * MARGIN, round(height + 2 * MARGIN, 2)
    head = f'width="{size[0]}" height="{size[1]}" viewBox="{-size[0] / 2} {-size[1] / 2} {size[0]} {size[1]}"'
    rim = stroke(outline, shade(color, 0.5), 0.4)
    return Drawing(f'<svg xmlns="http://www.w3.org/2000/svg" {head}>{clipped}{rim}</svg>', 1, height / UNIT)


def draw_one_cell(tile: Design, theme: Theme, words: Words, picture: Picture | None = None) -> Drawing:
    assert theme.nouns.maps is not None
    if tile.id not in theme.nouns.maps.sided:
        return draw_blank(theme, theme.design_color(tile), picture)
    sorts = (theme.nouns.fields["sides"].type.item or theme.nouns.fields["sides"].type).names
    colors = {
        word: theme.given_color(theme.nouns.words[word]) or PALETTE[number % len(PALETTE)]
        for number, word in enumerate(sorts)
    }
    corners, sides = _corners_of_cell(theme.nouns), joined_sides(tile)
    parts = [] if picture else list(_draw_features(sides, corners, colors, sorts[0], theme.low_ink))
    for number, (word, _) in enumerate(sides):
        middle = (corners[number - 1] + corners[number]) / 2
        name, room = words.word(word), abs(corners[number - 1] - corners[number]) * 1.4
        at, turn = _as_point(middle * (1 - _BAND / 2)), degrees(phase(middle)) + 90
        parts.append(
            svg_text(
                name, at, min(2.7, room / len(name)), theme.ink, halo=WHITE if picture else "", turn=turn
            )
        )
    return draw_blank(theme, colors[sorts[0]], picture, "".join(parts))


def _draw_features(
    sides: list[tuple[str, int]], corners: list[complex], colors: dict[str, str], ground: str, low_ink: bool
) -> Iterator[str]:
    middles = [(corners[number - 1] + corners[number]) / 2 for number in range(len(sides))]
    for word, part in dict.fromkeys(side for side in sides if side[0] != ground):
        own = [number for number, side in enumerate(sides) if side == (word, part)]
        fill, dark = WHITE if low_ink else tint(colors[word], 0.4), shade(colors[word], 0.3)
        line = _line_between([middles[number] * (1 - _BAND) for number in own])
        ends = [(corners[number - 1], corners[number]) for number in own]
        bands = "".join(_band_path(*two) for two in ends)
        yield stroke(line, dark, 3.6) + stroke(bands, dark, 0.6) + stroke(line, fill, 3)
        yield f'<path d="{bands}" fill="{fill}"/>'


def _band_path(start: complex, end: complex) -> str:
    """It stops short of the corners, so that it doesn't seem joined to the next side."""
    start, end = start + (end - start) * 0.14, end + (start - end) * 0.14
    return polygon_path(map(_as_point, (start, end, end * (1 - _BAND), start * (1 - _BAND))))


def _line_between(ends: list[complex]) -> str:
    """A stub for one side, a curve for two, and a star for more."""
    points = [f"{end.real:.2f} {end.imag:.2f}" for end in (*ends, ends[0] * 0.7)]
    if len(ends) == 1:
        return f"M{points[0]}L{points[1]}"
    if len(ends) == 2:
        return f"M{points[0]}Q0 0 {points[1]}"
    return "".join(f"M{point}L0 0" for point in points[:-1])


def _corners_of_cell(nouns: Nouns) -> list[complex]:
    assert nouns.maps is not None
    return [complex(*corner) * UNIT for corner in TILINGS[nouns.maps.tiling].outline]


def _as_point(point: complex) -> Point:
    return point.real, point.imag
