"""Finding what a person means by a few typed words."""

import re
from collections.abc import Sequence
from typing import TypeVar

from rulewright.play.match import Json

Thing = TypeVar("Thing", bound=Json)


def having_words(typed: str, things: Sequence[Thing]) -> list[Thing]:
    """Those whose `name` and `label` have all the typed words; if some have no others, only those."""
    wanted = _words_of(typed)
    found = [each for each in things if wanted <= _words_of(each["name"]) | _words_of(each["label"])]
    return [each for each in found if wanted in (_words_of(each["name"]), _words_of(each["label"]))] or found


def as_named(entries: Json) -> list[Json]:
    """A section of the catalog, in the form that `having_words` takes."""
    return [{"name": id, "label": entry["name"]} for id, entry in entries.items()]


def _words_of(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.casefold()))
