"""A face without its fills: each becomes an outline, and what stood on it in white turns dark.

Backgrounds, and the drawings of tiles, tokens and boards, are left unfilled where they are made.
"""

from collections.abc import Iterator
from dataclasses import replace

from rulewright.sheets.scene import Face, Item, Label, Panel, Placed
from rulewright.theme.colors import WHITE, contrast_ratio, make_readable

_LINE = 0.25
_PALE = 1.6  # a contrast with the paper under which a colour says nothing


def without_fills(face: Face, color: str, ink: str) -> Face:
    """Pale fills are outlined in `color`, and pale text takes `ink`."""
    return replace(face, items=tuple(_unfilled_items(face, color, ink)))


def on_white(color: str, otherwise: str) -> str:
    """A colour that was chosen for a fill which is gone."""
    return otherwise if contrast_ratio(color, WHITE) < _PALE else make_readable(color)


def _unfilled_items(face: Face, color: str, ink: str) -> Iterator[Item]:
    for item in face.items:
        if isinstance(item, Panel) and item.fill:
            if item.area.width < face.width or item.area.height < face.height:
                yield replace(
                    item, fill="", stroke=on_white(item.fill, make_readable(color)), thickness=_LINE
                )
        elif isinstance(item, Label):
            yield replace(item, color=on_white(item.color, ink), art=item.art and replace(item.art, fill=""))
        elif isinstance(item, Placed):
            yield replace(item, face=without_fills(item.face, color, ink))
        else:
            yield item
