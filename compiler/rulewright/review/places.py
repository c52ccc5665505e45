"""Places in a listing that has many."""

from dataclasses import replace
from pathlib import Path

from rulewright.diagnostics import Place
from rulewright.diagnostics.render import short_path, where
from rulewright.resources import rules_folder


def brief_place(place: Place) -> str:
    """A shipped game's file is named from the game down, as the way to an installation can fill a line."""
    is_far = Path(short_path(place.file)).is_relative_to(rules_folder())
    return where(replace(place, file=place.name) if is_far and place.name else place)
