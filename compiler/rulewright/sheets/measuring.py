"""What can be told of a label from the widths of its letters. Asking Typst takes far longer."""

import re
from collections.abc import Iterator
from dataclasses import replace

from rulewright.sheets.scene import Label, Line, Piece
from rulewright.theme import Theme
from rulewright.theme.fonts import Font

_POINT = 25.4 / 72
_LINE_HEIGHT = 1.07  # ems, between the edges that scene.typ gives to text
_ICON, _BREAK = "\ufffc", "\u200b"
_CLOSING = r"[,.:;!?/)\]}、。，：；！？）」』]"
# A line may break at a space, after a hyphen, beside an icon, and anywhere in Chinese, Japanese or Korean.
# The exceptions are those of Unicode's rules, which Typst follows.
_UNBREAKABLE = re.compile(
    rf"""(?: [^ \t\n\u2e80-\ud7ff\uff00-\uffef{_ICON}{_BREAK}-]
        | \ *{_CLOSING} | (?<=[(\[{{¿¡])\ + | (?<=["'”’»])\ +(?=[(\[{{])
        | -(?=[-|\d"'”’»…]|\ *{_CLOSING}) | {_ICON}(?=\u00a0) | (?<=\u00a0){_ICON}
    )+-?""",
    re.VERBOSE,
)
_LONGEST_WORD = 20  # letters; a longer run with punctuation in it is a list, or an address
_JOINTS = ",;:|/\\._+=&*-"


def font_of(label: Label, theme: Theme) -> Font:
    return theme.heading if label.font == "heading" else theme.body


def known_size(label: Label, font: Font) -> float | None:
    """The size of type of a label that surely fits on one line."""
    if label.art or len(label.lines) != 1 or label.lines[0].depth:
        return None
    (width, height), pieces = _room_in(label), label.lines[0].pieces
    size = min(label.size, height / _LINE_HEIGHT / max((piece.scale for piece in pieces), default=1))
    ems = _width_in_ems(label.lines[0], font)
    is_one_line = all(piece.text.replace("\u00a0", "").isprintable() for piece in pieces)
    return size if is_one_line and size >= max(label.floor, label.legible) and ems * size <= width else None


def with_breaks(label: Label) -> Label:
    """Lets a long run without spaces, such as `red,green,blue,…`, wrap after its punctuation."""
    return replace(label, lines=tuple(map(_line_with_breaks, label.lines)))


def _line_with_breaks(line: Line) -> Line:
    runs = [run for run in _unbreakable_runs(line) if len(run) > _LONGEST_WORD]
    if not runs:
        return line
    inside = {at for run in runs for at in run[:-1]}
    pieces = []
    for start, piece in _pieces_with_starts(line):
        letters = enumerate(piece.text, start)
        text = "".join(each + _BREAK if each in _JOINTS and at in inside else each for at, each in letters)
        pieces.append(replace(piece, text=text))
    return replace(line, pieces=tuple(pieces))


def long_words(label: Label, font: Font) -> list[Line]:
    """What can't be broken and may be wider than a line. It may be in several styles."""
    ems = _room_in(label)[0] / label.size
    words = (_slice_line(line, run) for line in label.lines for run in _unbreakable_runs(line))
    return [word for word in words if _width_in_ems(word, font) + word.depth > ems]


def _unbreakable_runs(line: Line) -> list[range]:
    text = "".join(_ICON if piece.icon else piece.text for piece in line.pieces)
    return [range(*found.span()) for found in _UNBREAKABLE.finditer(text)]


def _pieces_with_starts(line: Line) -> Iterator[tuple[int, Piece]]:
    """Each piece with where it starts. An icon counts as one letter."""
    start = 0
    for piece in line.pieces:
        yield start, piece
        start += 1 if piece.icon else len(piece.text)


def _slice_line(line: Line, run: range) -> Line:
    pieces = (
        replace(piece, text=piece.text[max(run.start - start, 0) : run.stop - start])
        for start, piece in _pieces_with_starts(line)
        if start in run or start < run.start < start + len(piece.text)
    )
    return Line(tuple(pieces), line.depth)


def _width_in_ems(line: Line, font: Font) -> float:
    return sum(piece.scale * (1 if piece.icon else font.width(piece.text)) for piece in line.pieces)


def _room_in(label: Label) -> tuple[float, float]:
    """In points, along the lines and across them."""
    width, height = label.area.width / _POINT, label.area.height / _POINT
    return (height, width) if label.turn % 180 else (width, height)
