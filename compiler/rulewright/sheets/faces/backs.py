"""The back that designs share. It depends on its name or picture alone, or it would give the front away."""

from dataclasses import dataclass, replace
from zlib import crc32

from rulewright.model.nouns import Cells, Entry
from rulewright.sheets.drawings import draw_tile
from rulewright.sheets.faces.cards import FINE_PRINT, card_unit
from rulewright.sheets.faces.content import Content
from rulewright.sheets.faces.inscriptions import SMALLEST
from rulewright.sheets.faces.tiles import label_area, mirror_shape, tile_image, tile_shape
from rulewright.sheets.faces.tokens import inner_area, token_form
from rulewright.sheets.scene import Area, Face, Image, Item, Label, Panel, line
from rulewright.sheets.tile_drawings import draw_blank
from rulewright.sheets.token_drawings import draw_token
from rulewright.theme import Theme
from rulewright.theme.colors import PALETTE, WHITE, ink_on, tint
from rulewright.theme.model import Size
from rulewright.theme.pictures import Picture, PictureFile
from rulewright.wording import Words
from rulewright.wording.rich import capital


@dataclass(frozen=True)
class Back:
    """All that a back depends on."""

    name: str
    picture: PictureFile | None
    family: str
    size: Size
    shape: str | Cells  # a token's or a tile's
    is_named: bool = True  # unless its name is only that of a picture's file


def back_of(content: Content, front: Face) -> Back | None:
    """Every card has one. A tile or a token has one if it names it, or if the theme has a picture for it."""
    design, theme = content.design, content.theme
    name = design.back or design.family
    picture = theme.backs.get(name)
    if design.back_image:
        picture = theme.file_of(design, design.back_image, "back")
    if design.family == "board" or (design.family != "card" and name == design.family and not picture):
        return None
    shape: str | Cells = ""
    if design.family == "tile":
        shape = mirror_shape(tile_shape(design))
    elif design.family == "token":
        shape = token_form(content)[0]
    return Back(name, picture, design.family, (front.width, front.height), shape, not design.back_image)


def back_face(back: Back, theme: Theme, words: Words) -> Face:
    name, color = _name_of(back, theme, words), back_color(back, theme)
    whole = Area(0, 0, *back.size)
    if back.family == "card":
        return Face(*back.size, _card_items(back, name, color, theme, words), theme.bleed)
    picture = _picture_of(back, whole, theme)
    if isinstance(back.shape, str):
        bleed, area = theme.token_bleed, inner_area(back.shape, whole)
        ground = Image(whole.inset(-bleed), draw_token(back.shape, back.size, color, theme, picture))
    else:
        drawing = draw_tile(back.shape, color, picture, low_ink=theme.low_ink)
        area = label_area(back.shape, theme)
        if theme.nouns.maps and theme.nouns.maps.tiling == "hexagons":
            drawing, area = draw_blank(theme, color, picture), inner_area("hexagon", whole)
        ground = tile_image(drawing, theme)
        bleed = -ground.area.x
    size = min(16, (area.width * area.height) ** 0.5 * 0.7)
    label = Label(area, line(name, bold=True), "back", size, theme.ink, SMALLEST, align="center")
    return Face(*back.size, (ground,) if picture else (ground, label), bleed)


def _picture_of(back: Back, area: Area, theme: Theme) -> Picture | None:
    if back.picture is None or theme.low_ink:
        return None
    return theme.darkroom.develop(back.picture, (area.width, area.height)).picture


def _name_of(back: Back, theme: Theme, words: Words) -> str:
    if back.name == back.family or not back.is_named:
        return ""
    entry = theme.entries.get(back.name)
    return words.name(entry) if entry else capital(back.name.replace("_", " "))


def back_color(back: Back, theme: Theme) -> str:
    """One that is only a name has a colour from that name, which stays as other backs come and go."""
    entry = theme.entries.get(back.name)
    if given := theme.colors.get(back.name) or theme.given_color(entry):
        return given
    if entry:
        return theme.accent
    others = [color for color in PALETTE if color != theme.accent]
    return others[crc32(back.name.casefold().encode()) % len(others)]


def _card_items(back: Back, name: str, color: str, theme: Theme, words: Words) -> tuple[Item, ...]:
    card, unit = Area(0, 0, *back.size), card_unit(back.size)
    if picture := _picture_of(back, card.inset(-theme.bleed), theme):
        if back.picture in theme.darkroom.faults:  # a placeholder is shown whole
            return (Image(card, picture),)
        return (Image(card.inset(-theme.bleed), picture, "cover"),)
    # A white border saves ink, and hides a printer's drift between the two sides.
    panel = card.inset(3.5 * unit)
    medal = panel.centred(*[min(panel.width, panel.height) * 0.46] * 2)
    top, bottom = panel.inset(4 * unit).split_y(medal.y - panel.y - 6 * unit)
    bottom = bottom.split_y(-top.height)[1]
    title = Label(top, line(words.name(theme.nouns.about), bold=True), "back", 17 * unit, ink_on(color))
    title = replace(title, font="heading", align="center", floor=FINE_PRINT)
    return (
        Panel(card.inset(-theme.bleed), WHITE),
        Panel(panel, color, radius=3 * unit),
        Panel(panel.inset(1.6 * unit), stroke=tint(color, 0.5), thickness=0.3, radius=1.8 * unit),
        Panel(medal.inset(-1.6 * unit), stroke=tint(color, 0.5), thickness=0.3, radius=medal.width),
        Panel(medal, tint(color, 0.92), radius=medal.width),
        Image(medal.inset(medal.width * 0.21), _emblem_of(theme.entries.get(back.name), color, theme)),
        title,
        replace(title, area=bottom, lines=line(name), size=11 * unit),
    )


def _emblem_of(entry: Entry | None, color: str, theme: Theme) -> Picture:
    icon = theme.icon(theme.icon_name(entry) or theme.icon_name(theme.nouns.about) or "diamond", color)
    assert icon is not None
    return icon
