"""A layout that a designer made: boxes, each placed by hand and drawn over those before it."""

from collections.abc import Iterator
from dataclasses import replace

from rulewright.model.types import Base
from rulewright.sheets.faces.content import Content, joined
from rulewright.sheets.faces.low_ink import on_white
from rulewright.sheets.scene import SMALLEST_TEXT, Area, Image, Item, Label, Line, Panel, Piece, line
from rulewright.theme.colors import ink_on, shade, tint
from rulewright.theme.model import Box
from rulewright.theme.pictures import PictureFile


def draw_boxes(content: Content, whole: Area, bleed: float) -> Iterator[Item]:
    for box in content.layout.boxes:
        yield from _draw_box(content, box, _with_bleed(Area(*box.at, *box.size), whole, bleed))
    if content.key:
        yield from _draw_key(content, whole)


def _draw_box(content: Content, box: Box, bled: Area) -> Iterator[Item]:
    """`bled` is its area with the bleed that it has at the edges of the card."""
    area, fill = Area(*box.at, *box.size), _color_named(content, box.fill)
    color = _ink_for(content, box, fill)
    file = box.picture or (content.image if box.show == "image" else None)
    icon = content.icon(color) if box.show == "icon" else None
    lines = _styled_lines(content, box, color)
    if box.show and box.show != "image" and not (lines or file or icon):
        return  # an empty badge would look like a misprint
    if fill:
        yield Panel(bled, fill, radius=box.radius)
    if file:
        yield from _draw_picture(content, box, file, bled)
    elif icon:
        yield Image(area.inset(box.padding), icon)
    if lines:
        label = Label(
            area.inset(box.padding), lines, box.show or "label", box.text_size, color, font=box.font
        )
        floor = min(SMALLEST_TEXT, box.text_size)
        yield replace(label, floor=floor, align=box.align, valign=box.valign, turn=box.turn)


def _ink_for(content: Content, box: Box, fill: str) -> str:
    color = _color_named(content, box.color) or (ink_on(fill) if fill else content.theme.ink)
    if content.theme.low_ink:
        return on_white(color, content.theme.ink)
    return color


def _draw_picture(content: Content, box: Box, file: PictureFile, bled: Area) -> Iterator[Item]:
    """A fixed picture is fitted unless the box says otherwise. A design's own is judged as on any card."""
    picture, _, ground = content.develop(file, bled)
    is_own = box.show == "image"
    if not content.is_fitted(file, bled, box.scale or ("" if is_own else "fit")):
        yield Image(bled, picture, "cover")
        return
    if is_own and ground and not box.fill:
        yield Panel(bled, ground, radius=box.radius)
    yield Image(Area(*box.at, *box.size).inset(box.padding), picture)


def _styled_lines(content: Content, box: Box, color: str) -> tuple[Line, ...]:
    def styled(piece: Piece) -> Piece:
        return replace(piece, bold=piece.bold or box.bold, italic=piece.italic or box.italic)

    return tuple(
        replace(each, pieces=tuple(map(styled, each.pieces))) for each in _lines_shown(content, box, color)
    )


def _lines_shown(content: Content, box: Box, color: str) -> tuple[Line, ...]:
    plain = {"name": content.title, "kind": content.kind, "module": content.origin}
    if box.show == "flavor" and content.flavor:
        return content.flavor
    if text := plain.get(box.show):
        return line(text)
    if box.label:
        return content.marked_up(box.label)
    if box.show in ("text", "effect"):
        return content.text
    if figure := content.figures.get(box.show):
        figure = replace(figure, icon=figure.icon if box.prefix == "icon" else "")
        name = [(Piece(figure.name),)] if box.prefix == "name" else []
        if figure.is_text:
            return content.detail(figure, named=box.prefix == "name", color=color)
        return joined([*name, content.with_icon(figure, color, bold=False)], " ")
    field = content.theme.nouns.fields.get(box.show)
    return content.effect(field.id) if field and field.type.base is Base.EFFECT else ()


def _color_named(content: Content, name: str) -> str:
    theme, own = content.theme, content.color
    named = {"own": own, "light": tint(own), "dark": shade(own)}
    return (named | {"ink": theme.ink, "paper": theme.paper, "accent": theme.accent}).get(name, name)


def _with_bleed(area: Area, whole: Area, bleed: float) -> Area:
    """What touches an edge of the card runs on past the cut."""
    left, top = (-bleed if side <= 0 else side for side in (area.x, area.y))
    right = whole.right + bleed if area.right >= whole.right - 0.01 else area.right
    bottom = whole.bottom + bleed if area.bottom >= whole.bottom - 0.01 else area.bottom
    return Area(left, top, right - left, bottom - top)


def _draw_key(content: Content, whole: Area) -> Iterator[Item]:
    width = min(len(content.key) * 0.85 + 2, whole.width - 2)
    area = Area((whole.width - width) / 2, whole.bottom - 3.6, width, 2.4)
    yield Panel(area, content.theme.paper, radius=1.2)
    yield Label(area, line(content.key), "footer", 4.5, content.theme.ink, floor=3, align="center")
