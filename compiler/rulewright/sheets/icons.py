"""Icons that a text calls by the theme's name for them, as in `Gain 2 [coin].`

Wording has already found those that stand for something in the rules. It doesn't know the theme.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from rulewright.theme import Theme
from rulewright.wording import Run

_ICON = re.compile(r"\[([\w-]+)\]")


def with_named_icons(run: Run, theme: Theme) -> Iterator[Run]:
    """The run, split at each name of an icon. Other words in brackets stay as they are."""
    done = 0
    for found in _ICON.finditer(run.text if run.style == "plain" and not run.status else ""):
        # `[x]` is a box to tick, or a number to fill in, unless the theme says otherwise.
        if found[1] in theme.icons or (len(found[1]) > 1 and theme.has_icon(found[1])):
            if found.start() > done:
                yield replace(run, text=run.text[done : found.start()])
            yield replace(run, text=found[1], style="icon", icon=found[1])
            done = found.end()
    if done < len(run.text) or not done:
        yield replace(run, text=run.text[done:])
