"""The printed look of a game: colours, fonts, icons and layouts, from its `theme.yaml` files.

`reading` and `layouts` make a `model` of them. `fonts`, `pictures` and `darkroom` ready its files for print.
"""

from rulewright.theme.model import Theme
from rulewright.theme.reading import check_themes, load_theme

__all__ = ["Theme", "check_themes", "load_theme"]
