"""The words of `words.yaml`: `is_called("Qté", "count")` and `mentions("Card name", "name")`."""

import re
from functools import cache
from pathlib import Path

import yaml

from rulewright.read.tables.headers import fold


@cache
def words() -> dict[str, list[str]]:
    lists = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    return {meaning: [fold(word) for word in text.split()] for meaning, text in lists.items()}


def is_called(text: str, *meanings: str) -> bool:
    return any(fold(text) in words()[meaning] for meaning in meanings)


def mentions(text: str, *meanings: str) -> bool:
    return any(is_called(part, *meanings) for part in (text, *parts_of(text)))


def without(text: str, *meanings: str) -> str:
    return " ".join(part for part in parts_of(text) if not is_called(part, *meanings))


def color_called(text: str) -> str:
    """`Rouge` gives `red`."""
    colors = ("red", "blue", "green", "yellow", "black", "white", "orange", "purple", "brown", "pink", "grey")
    return next((color for color in colors if is_called(text, color)), "")


def rank(text: str, meaning: str) -> int:
    """Lower for a surer word."""
    return words()[meaning].index(fold(text))


def parts_of(text: str) -> list[str]:
    """`backText` and `back_text` have two."""
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text))
