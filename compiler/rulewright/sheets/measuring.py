"""What can be told of a label from the widths of its letters. Asking Typst takes far longer."""

import re
from dataclasses import replace

from rulewright.sheets.scene import Label, Piece
from rulewright.theme import Theme
from rulewright.theme.fonts import Font

_POINT = 25.4 / 72
_LINE_HEIGHT = 1.07  # ems, between the edges that scene.typ gives to text
# A line may break at a space, after a hyphen, and anywhere in Chinese, Japanese or Korean.
_UNBREAKABLE = re.compile("[^ \t\n\u2e80-\ud7ff\uff00-\uffef-]+-?")


def font_of(label: Label, theme: Theme) -> Font:
    return theme.heading if label.font == "heading" else theme.body


def known_size(label: Label, font: Font) -> float | None:
    """The size of type of a label that surely fits on one line."""
    if label.art or len(label.lines) != 1 or label.lines[0].depth:
        return None
    (width, height), pieces = _room(label), label.lines[0].pieces
    size = min(label.size, height / _LINE_HEIGHT / max((piece.scale for piece in pieces), default=1))
    ems = sum(piece.scale * (1 if piece.icon else font.width(piece.text)) for piece in pieces)
    is_one_line = all(piece.text.replace("\u00a0", "").isprintable() for piece in pieces)
    return size if is_one_line and size >= max(label.floor, label.legible) and ems * size <= width else None


def long_words(label: Label, font: Font) -> list[Piece]:
    """The words that may be wider than a line."""
    ems = _room(label)[0] / label.size
    return [
        replace(piece, text=word)
        for line in label.lines
        for piece in line.pieces
        for word in _UNBREAKABLE.findall(piece.text)
        if font.width(word) * piece.scale + line.depth > ems
    ]


def _room(label: Label) -> tuple[float, float]:
    """In points, along the lines and across them."""
    width, height = label.area.width / _POINT, label.area.height / _POINT
    return (height, width) if label.turn % 180 else (width, height)
