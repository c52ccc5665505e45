"""A die as a sticker for each face, to put on a blank one."""

from rulewright.model.dice import face_text, faces_of
from rulewright.sheets.faces.content import Content
from rulewright.sheets.scene import Area, Face, Image, Item, Label, line
from rulewright.sheets.token_drawings import draw_token
from rulewright.theme.colors import make_readable, tint

_SIDE = 14.0  # millimetres, for the usual die of 16


def draw_stickers(content: Content) -> list[Face]:
    return [_draw_sticker(content, *face) for face in faces_of(content.design)]


def _draw_sticker(content: Content, number: int, word: str) -> Face:
    theme, size = content.theme, content.layout.size or (_SIDE, _SIDE)
    entry, whole, bleed = theme.nouns.words.get(word), Area(0, 0, *size), theme.token_bleed
    items: list[Item] = [Image(whole.inset(-bleed), draw_token("square", size, content.color, theme))]
    area = whole.inset(min(size) * 0.1)
    ink = make_readable(theme.given_color(entry) or theme.ink, tint(content.color, 0.72))
    if icon := theme.icon(theme.icon_name(entry), ink):
        above, area = area.split_y(area.height * (0.6 if number else 1))
        items.append(Image(above, icon))
    if text := face_text(number, "" if icon else word, content.words.word):
        points = area.height * (2 if len(text) < 3 else 0.8)
        items.append(Label(area, line(text, bold=True), "name", points, ink, 3, align="center"))
    return Face(*size, tuple(items), bleed, content.design)
