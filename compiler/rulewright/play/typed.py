"""Finding what a person means by a few typed words."""

import re
from collections.abc import Sequence
from typing import TypeVar

from rulewright.play.match import Json

Thing = TypeVar("Thing", bound=Json)


def having(typed: str, things: Sequence[Thing]) -> list[Thing]:
    """Those whose `name` and `label` have all the typed words; if some have no others, only those."""
    wanted = _words(typed)
    found = [each for each in things if wanted <= _words(each["name"]) | _words(each["label"])]
    return [each for each in found if wanted in (_words(each["name"]), _words(each["label"]))] or found


def named(entries: Json) -> list[Json]:
    """A section of the catalog, in the form that `having` takes."""
    return [{"name": id, "label": entry["name"]} for id, entry in entries.items()]


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.casefold()))
