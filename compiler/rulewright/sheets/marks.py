"""The marks on what is not the publisher's word, by the status of its source."""

from collections.abc import Container

from rulewright.model.nouns import Source
from rulewright.wording import Words

MARKS = {"assumed": "*", "ruling": "†"}


def mark_of(source: Source | None) -> str:
    return MARKS.get(source.status, "") if source else ""


def short_key(used: Container[str], words: Words) -> str:
    """What these marks mean, in the few letters that fit on a piece."""
    meanings = {mark: words.label(f"mark_{status}") for status, mark in MARKS.items() if mark in used}
    return "  ".join(f"{mark}\N{NO-BREAK SPACE}{meaning}" for mark, meaning in meanings.items())
