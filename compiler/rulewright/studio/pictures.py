"""Pictures under addresses that change with their content, so the browser fetches only new ones."""

from collections import ChainMap
from typing import TypeVar

from rulewright.theme.pictures import Picture

K = TypeVar("K")
V = TypeVar("V")


class Album:
    """A build's pictures. It may use those of the build before, but keeps none that is older.

    Each drawing's key holds on to the build that it was drawn from, so keeping more would never level off.
    """

    def __init__(self, previous: "Album | None" = None) -> None:
        self.drawn: ChainMap[object, bytes] = ChainMap()  # the cache of `sheets.previews`
        self._pictures: ChainMap[str, Picture] = ChainMap()
        if previous:
            self.drawn, self._pictures = _carried_on(previous.drawn), _carried_on(previous._pictures)

    def address(self, picture: Picture) -> str:
        self._pictures[picture.name] = picture
        return f"/pictures/{picture.name}"

    def find(self, name: str) -> Picture | None:
        return self._pictures.get(name)


def _carried_on(kept: ChainMap[K, V]) -> ChainMap[K, V]:
    """An empty layer over the latest one that was used."""
    return ChainMap({}, next(filter(None, kept.maps), {}))
