"""Python names and literals for whatever a designer wrote.

identifier("Éolienne 2")  # "eolienne_2"
Namespace().claim("class")  # "class_"
"""

import builtins
import json
import keyword
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

LONGEST = 48
UNUSABLE = frozenset((*keyword.kwlist, *dir(builtins), "l", "s", "self"))


@lru_cache(maxsize=4096)
def identifier(text: str) -> str:
    """Lower-case ASCII, so that no two spellings of a name can differ on some system."""
    if not text.isascii():
        text = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    name = re.sub(r"[^a-z0-9]+", "_", text.lower())[:LONGEST].strip("_") or "unnamed"
    return f"n{name}" if name[0].isdigit() else name


class Namespace:
    """Hands out names that differ from each other, and from those reserved."""

    def __init__(self, reserved: Iterable[str] = ()) -> None:
        self.taken = set(reserved)
        self._counts: dict[str, int] = {}

    def claim(self, name: str) -> str:
        if name in UNUSABLE or len(name) == 1:
            name += "_"
        found = name
        while found in self.taken:
            self._counts[name] = self._counts.get(name, 1) + 1
            found = f"{name.rstrip('_')}_{self._counts[name]}"
        self.taken.add(found)
        return found


def quoted(text: str) -> str:
    if text.isidentifier():
        return f'"{text}"'
    return json.dumps(text, ensure_ascii=False) if text.isprintable() else ascii(text)


def prose(text: str, width: int) -> str:
    """Text that is safe on one line of a comment or a docstring."""
    if not text.isprintable():
        text = "".join(letter if letter.isprintable() else " " for letter in text)
    text = text.replace("\\", "/").replace('"', "'").replace("#", "no. ")
    return text if len(text) <= width else text[: width - 3] + "..."


def import_order(name: str) -> tuple[int, list[str | int]]:
    """As isort has it: constants, classes, and then the rest, with numbers in their natural order."""
    if name.isupper():
        return 0, natural_order(name)
    return 1 if name[0].isupper() else 2, natural_order(name)


def natural_order(name: str) -> list[str | int]:
    """`r2` comes before `r10`."""
    *pairs, last = re.split(r"(\d+)", name.lower())
    key: list[str | int] = []
    for letters, digits in zip(pairs[::2], pairs[1::2], strict=True):
        key += [f"{letters}0", int(digits)]  # against other characters, a number sorts as a digit does
    return [*key, last]
