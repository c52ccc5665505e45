"""The printed look of a game: colours, fonts, icons and layouts, from its `theme.yaml` files."""

from rulewright.theme.model import Theme
from rulewright.theme.reading import check_themes, load_theme

__all__ = ["Theme", "check_themes", "load_theme"]
