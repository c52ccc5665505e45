"""The standard layout of a card."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, pairwise
from math import ceil, sqrt

from rulewright.sheets.faces.boxes import draw_boxes
from rulewright.sheets.faces.content import Content, Figure, joined
from rulewright.sheets.scene import Area, Art, Face, Image, Item, Label, Line, Panel, Piece, Stroke, line
from rulewright.theme.colors import ink_on, make_readable, mix_colors, shade, tint
from rulewright.theme.model import CARD_SIZES, Size
from rulewright.wording.rich import capital

FINE_PRINT = 4.0  # the smallest type for what a player needn't read during the game
_STATS_IN_A_ROW = 4
_INITIAL_HEIGHT = 16.0
_INITIAL = re.compile(r"(?:^[-+−])?\d+(?:[.,/]\d+)*|[^\W_]")  # a number is taken whole


def card_face(content: Content) -> Face:
    theme, layout = content.theme, content.layout
    width, height = layout.size or theme.card_size
    card = Area(0, 0, width, height)
    items: list[Item] = [Panel(card.inset(-theme.bleed), theme.paper if layout.boxes else content.color)]
    if content.background:
        bled = card.inset(-theme.bleed)
        items.append(Image(bled, content.develop(content.background, bled).picture, "cover"))
    items += draw_boxes(content, card, theme.bleed) if layout.boxes else _draw_standard_layout(content, card)
    return Face(width, height, tuple(items), theme.bleed, content.design)


def card_unit(size: Size) -> float:
    """How much larger than on a poker card everything is."""
    poker = CARD_SIZES["poker"]
    return min(2.0, sqrt(size[0] * size[1] / (poker[0] * poker[1])))


def _draw_standard_layout(content: Content, card: Area) -> Iterator[Item]:
    unit = card_unit((card.width, card.height))
    header, rest = card.inset(3 * unit, 2.4 * unit).split_y(11.6 * unit)
    panel, footer = rest.split_y(-max(3.2 * unit, 2.2))
    yield from _draw_header(content, header.split_y(-1.2 * unit)[0], unit)
    yield Panel(panel, content.theme.paper, radius=2.4 * unit)
    body = panel.inset(2 * unit)
    if subtitle := _write_subtitle(content):
        strip, body = body.split_y(5.2 * unit)
        strip = strip._replace(y=strip.y - 1.2 * unit, height=strip.height + 0.6 * unit)
        yield Label(strip, subtitle, "subtitle", 8 * unit, content.theme.ink, floor=5, align="center")
    if content.stats:
        rows = ceil(len(content.stats) / _STATS_IN_A_ROW)
        body, band = body.split_y(-min((1.5 + 11 * rows**0.8) * unit, body.height * 0.6))
        yield from _draw_stats(content, band.split_y(1.5 * unit)[1], rows, unit)
    yield _set_body(content, body, unit)
    yield from _draw_footer(content, footer.inset(1.2 * unit, 0), unit)


def _draw_header(content: Content, area: Area, unit: float) -> Iterator[Item]:
    ink = ink_on(content.color)
    for figure in reversed(content.corner):
        width = area.height * (1.45 if figure.icon else 1) + max(0, len(figure.value) - 1) * 2.6 * unit
        area, badge = area.split_x(-min(width, area.width * 0.45))
        area = area.split_x(-1.2 * unit)[0]
        yield from _draw_badge(content, figure, badge, unit)
    if content.shows("name"):
        name = line(content.title, bold=True)
        yield Label(area.inset(1 * unit, 0), name, "name", 13 * unit, ink, font="heading")


def _draw_badge(content: Content, figure: Figure, area: Area, unit: float) -> Iterator[Item]:
    yield Panel(area, content.theme.paper, radius=area.height / 2)
    value = Label(area, (Line(content.with_icon(figure)),), figure.id, 15 * unit, content.theme.ink)
    value = replace(value, floor=5, align="center")
    if figure.icon:
        yield value
        return
    top, bottom = area.inset(0.9 * unit).split_y(-2.6 * unit)
    yield replace(value, area=top, size=14 * unit)
    yield replace(value, area=bottom, lines=line(figure.name), size=5.5 * unit, floor=3.5, valign="top")


def _write_subtitle(content: Content) -> tuple[Line, ...]:
    color = make_readable(content.color, content.theme.paper)
    groups: list[tuple[Piece, ...]] = []
    kind = content.kind if content.shows("kind") else ""
    if kind and kind.casefold() != content.name.casefold():
        groups.append((Piece(kind, True, color=color),))
    figures = _figures_worth_saying(content, kind)
    values = [figure.value for figure in figures]
    for figure in figures:
        is_unclear = figure.value.lstrip("-−").isdigit() or values.count(figure.value) > 1
        value = f"{figure.name} {figure.value}" if is_unclear else figure.value
        groups.append(content.with_icon(replace(figure, value=capital(value)), bold=False))
    return joined(groups, " · ")


def _figures_worth_saying(content: Content, kind: str) -> list[Figure]:
    """Those of the subtitle that repeat neither the kind nor, as its colour, another figure."""
    # A tab `Events` often has a column whose every cell says `Event`.
    said = (kind.casefold(), kind.casefold().removesuffix("s"))
    figures = [figure for figure in content.subtitle if figure.icon or figure.value.casefold() not in said]
    others = [figure.value for figure in figures if figure.id != content.layout.color]
    return [figure for figure in figures if figure.id != content.layout.color or figure.value not in others]


def _draw_stats(content: Content, band: Area, rows: int, unit: float) -> Iterator[Item]:
    theme, columns = content.theme, ceil(len(content.stats) / rows)
    yield Panel(band, mix_colors(theme.paper, content.color, 0.1), radius=1.4 * unit)
    height = band.height / rows
    for figure, cell in zip(content.stats, _divide_band(content.stats, band, columns, height), strict=True):
        if cell.x > band.x:
            ends = (cell.x, cell.y + 1.5 * unit), (cell.x, cell.bottom - 1.5 * unit)
            yield Stroke(*ends, mix_colors(theme.paper, content.color, 0.4), 0.2)
        top, bottom = cell.inset(0.5 * unit).split_y(height * 0.56)
        value = (Line(content.with_icon(figure)),)
        yield Label(top, value, figure.id, 14 * unit, theme.ink, floor=5, align="center", valign="bottom")
        name = line(figure.name)
        yield Label(bottom, name, figure.id, 7 * unit, theme.ink, FINE_PRINT, align="center", valign="top")


def _divide_band(figures: list[Figure], band: Area, columns: int, height: float) -> Iterator[Area]:
    """Of one width, except that a long name gets more."""
    for row, start in enumerate(range(0, len(figures), columns)):
        shares = [max(len(figure.name), 12) for figure in figures[start : start + columns]]
        edges = [band.x + band.width * part / sum(shares) for part in accumulate(shares, initial=0)]
        yield from (
            Area(left, band.y + row * height, right - left, height) for left, right in pairwise(edges)
        )


def _set_body(content: Content, area: Area, unit: float) -> Label:
    theme = content.theme
    lines = [*content.body, *content.aside(content.flavor, 0.9)]
    art = _choose_art(content, area.split_y(area.height * (0.58 if lines else 1))[0], area.height * 0.2)
    if art and art.emblem and art.picture is None and lines:  # a mere initial
        art = replace(art, most=_INITIAL_HEIGHT * unit, is_rigid=True)
    return Label(area, tuple(lines), "text", max(9.5 * unit, 7), theme.ink, art=art)


def _choose_art(content: Content, room: Area, least: float) -> Art | None:
    fill, most = tint(content.color, 0.68), room.height
    if content.image:
        picture, ratio, ground = content.develop(content.image, room)
        if not content.is_fitted(content.image, room):
            return Art(picture, fill, least, most, emblem=False)
        if ground is None:  # a photograph, which gets no taller a place than it fills
            most = max(least, min(most, room.width / ratio))
        return Art(picture, ground or tint(content.color, 0.88), least, most, emblem=False, is_fitted=True)
    if not content.shows("icon"):
        return None
    color = shade(content.color, 0.08)
    found = _INITIAL.search(content.name)
    letters = found[0] if found else "•"
    initial = Piece(letters, True, color=color, scale=min(1, 1.3 / content.theme.heading.width(letters)))
    return Art(content.icon(color), fill, 0, most, emblem=True, initial=initial)


def _draw_footer(content: Content, area: Area, unit: float) -> Iterator[Item]:
    size = max(5.5 * unit, FINE_PRINT)
    label = Label(area, (), "footer", size, ink_on(content.color), floor=3, valign="bottom")
    origin, key = content.origin if content.shows("module") else "", content.key
    if key:
        area, right = area.split_x(area.width * len(origin) / (len(origin) + len(key)))
        yield replace(label, area=right, lines=line(key), align="right")
    if origin:
        yield replace(label, area=area, lines=line(origin))
