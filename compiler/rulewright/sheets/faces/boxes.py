"""A layout that a designer made: boxes, each placed by hand and drawn over those before it."""

from collections.abc import Iterator
from dataclasses import replace

from rulewright.model.types import Base
from rulewright.sheets.faces.content import Content, joined
from rulewright.sheets.scene import SMALLEST_TEXT, Area, Image, Item, Label, Line, Panel, Piece, line
from rulewright.theme.colors import ink_on, shade, tint
from rulewright.theme.model import Box


def boxed(content: Content, whole: Area) -> Iterator[Item]:
    for box in content.layout.boxes:
        yield from _box(content, box, whole)
    if content.key:
        yield from _key(content, whole)


def _box(content: Content, box: Box, whole: Area) -> Iterator[Item]:
    area, fill = Area(*box.at, *box.size), _color(content, box.fill)
    color = _color(content, box.color) or (ink_on(fill) if fill else content.theme.ink)
    picture = box.picture or {"image": content.image, "icon": content.icon(color)}.get(box.show)
    lines = _lines(content, box, color)
    if box.show and box.show != "image" and not (lines or picture):
        return  # an empty badge would look like a misprint
    if fill:
        yield Panel(_with_bleed(area, whole, content.theme.bleed), fill, radius=box.radius)
    if picture and box.show == "image":
        yield Image(_with_bleed(area, whole, content.theme.bleed), picture, "cover")
    elif picture:
        yield Image(area.inset(box.padding), picture)
    if lines:
        label = Label(
            area.inset(box.padding), lines, box.show or "label", box.text_size, color, font=box.font
        )
        floor = min(SMALLEST_TEXT, box.text_size)
        yield replace(label, floor=floor, align=box.align, valign=box.valign, turn=box.turn)


def _lines(content: Content, box: Box, color: str) -> tuple[Line, ...]:
    def styled(piece: Piece) -> Piece:
        return replace(piece, bold=piece.bold or box.bold, italic=piece.italic or box.italic)

    return tuple(Line(tuple(map(styled, each.pieces)), each.depth) for each in _shown(content, box, color))


def _shown(content: Content, box: Box, color: str) -> tuple[Line, ...]:
    plain = {"name": content.title, "kind": content.kind, "module": content.origin, "flavor": content.flavor}
    if text := plain.get(box.show) or box.label:
        return line(text)
    if box.show in ("text", "effect"):
        return content.text
    if figure := content.figures.get(box.show):
        figure = replace(figure, icon=figure.icon if box.prefix == "icon" else "")
        name = [(Piece(figure.name),)] if box.prefix == "name" else []
        return joined([*name, content.with_icon(figure, color, bold=False)], " ")
    field = content.theme.nouns.fields.get(box.show)
    return content.effect(field.id) if field and field.type.base is Base.EFFECT else ()


def _color(content: Content, name: str) -> str:
    theme, own = content.theme, content.color
    named = {"own": own, "light": tint(own), "dark": shade(own)}
    return (named | {"ink": theme.ink, "paper": theme.paper, "accent": theme.accent}).get(name, name)


def _with_bleed(area: Area, whole: Area, bleed: float) -> Area:
    """What touches an edge of the card runs on past the cut."""
    left, top = (-bleed if side <= 0 else side for side in (area.x, area.y))
    right = whole.right + bleed if area.right >= whole.right - 0.01 else area.right
    bottom = whole.bottom + bleed if area.bottom >= whole.bottom - 0.01 else area.bottom
    return Area(left, top, right - left, bottom - top)


def _key(content: Content, whole: Area) -> Iterator[Item]:
    width = min(len(content.key) * 0.85 + 2, whole.width - 2)
    area = Area((whole.width - width) / 2, whole.bottom - 3.6, width, 2.4)
    yield Panel(area, content.theme.paper, radius=1.2)
    yield Label(area, line(content.key), "footer", 4.5, content.theme.ink, floor=3, align="center")
