"""Tokens: round, square, rectangular or hexagonal, in a size for each kind."""

from dataclasses import replace
from math import sqrt

from rulewright.sheets.faces.boxes import draw_boxes
from rulewright.sheets.faces.content import Content
from rulewright.sheets.faces.inscriptions import draw_inscription
from rulewright.sheets.scene import Area, Face, Image, Item, Label, line
from rulewright.sheets.token_drawings import draw_token, token_rim
from rulewright.theme.colors import PALETTE
from rulewright.theme.model import Size
from rulewright.theme.pictures import Picture


def token_face(content: Content) -> Face:
    """A player's own tokens have that seat's colour, and its number for a printer that has no colours."""
    if content.seat is not None:
        colors = {**content.theme.colors, content.design.id: PALETTE[content.seat % len(PALETTE)]}
        content = replace(content, theme=replace(content.theme, colors=colors))
    theme, (shape, size) = content.theme, token_form(content)
    whole, bleed = Area(0, 0, *size), theme.token_bleed
    cover = _cover_picture(content, whole.inset(-bleed))
    items: list[Item] = [Image(whole.inset(-bleed), draw_token(shape, size, content.color, theme, cover))]
    inside, seat = inner_area(shape, whole), []
    if content.seat is not None:
        inside, foot = _with_foot(inside, whole)
        number = line(str(content.seat + 1), bold=True)
        seat.append(Label(foot, number, "seat", min(size) * 0.5, theme.ink, 3, align="center"))
    if content.layout.boxes:
        items += draw_boxes(content, whole, bleed)
    elif not _is_all_picture(content):
        items += draw_inscription(content, inside)
    return Face(*size, (*items, *seat), bleed, content.design)


def token_form(content: Content) -> tuple[str, Size]:
    """Its shape, and the sides of the rectangle around it. The reverse of a token has those of its front."""
    layout = content.theme.layout(content.front or content.design)
    width, height = layout.size or (content.theme.token, content.theme.token)
    shape = layout.shape or ("round" if width == height else "rectangle")
    if shape == "hexagon" and width == height:  # a regular one, measured across its flat sides
        height = round(width * 2 / sqrt(3), 2)
    return shape, (width, height)


def inner_area(shape: str, whole: Area) -> Area:
    """Where its words go. Centred lines seldom reach the corners, so these may touch the rim."""
    if shape in ("square", "rectangle"):
        return whole.inset(token_rim((whole.width, whole.height)) * 1.6)
    if shape == "hexagon":
        across, down = (0.8, 0.6) if whole.width < whole.height else (0.66, 0.74)
        return whole.centred(whole.width * across, whole.height * down)
    return whole.centred(whole.width * 0.74, whole.height * 0.7)


def _with_foot(inside: Area, whole: Area) -> tuple[Area, Area]:
    side = min(whole.width, whole.height)
    foot = whole.inset(side * 0.06).split_y(-side * 0.21)[1]
    return inside._replace(height=min(inside.bottom, foot.y + side * 0.02) - inside.y), foot


def _is_all_picture(content: Content) -> bool:
    return bool(content.image) and content.layout.scale == "fill" and not content.layout.boxes


def _cover_picture(content: Content, area: Area) -> Picture | None:
    file = content.image if _is_all_picture(content) else content.background
    return content.develop(file, area).picture if file else None
