"""Turns a checked game into paper.

`printing`, `previewing` and `tts` are the ways in, and each starts a `job` with its `options`. A design
becomes a face (`faces`) in the look of the theme, and faces are arranged on pages (`pages`). Typst draws both
from one plain `scene`, a batch at a time (`press`), and `binding` joins the batches. The rules go another
way, through `reference`.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rulewright.sheets.previewing import previews
    from rulewright.sheets.printing import proofread, render
    from rulewright.sheets.tts import tabletop

__all__ = ["previews", "proofread", "render", "tabletop"]
_HOMES = {"previews": "previewing", "proofread": "printing", "render": "printing", "tabletop": "tts"}


def __getattr__(name: str) -> Any:
    # The command line reads `options` from this package, and must not wait for Typst to load.
    if name not in _HOMES:
        raise AttributeError(name)
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
