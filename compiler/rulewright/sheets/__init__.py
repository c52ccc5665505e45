"""Turns a checked game into paper.

`printing`, `previewing` and `tts` are the ways in, and each starts a `job`. A design becomes a face (`faces`)
in the look of the `theme`, faces are arranged on pages (`pages`), and Typst draws both from one plain `scene`
(`press`). The rules go another way, through `reference`.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rulewright.sheets.previewing import previews
    from rulewright.sheets.printing import render
    from rulewright.sheets.tts import tabletop

__all__ = ["previews", "render", "tabletop"]
_HOMES = {"previews": "previewing", "render": "printing", "tabletop": "tts"}


def __getattr__(name: str) -> Any:
    # `check` reads themes from this package, and must not wait for Typst to load.
    if name not in _HOMES:
        raise AttributeError(name)
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
