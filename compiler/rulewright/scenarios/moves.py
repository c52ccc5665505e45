"""How the few words that a designer writes are matched with the full names of moves."""

import re
from collections import Counter
from collections.abc import Iterable

from rulewright.model.game import Game
from rulewright.model.statements import Alternative
from rulewright.model.walk import walk

_JOINING_WORDS = {
    "pass",
    "at",
    "on",
    "in",
    "of",
    "seat",
    "spot",
    "yes",
    "no",
    "nothing",
    "nowhere",
    "with",
    "and",
    "none",
}
_NUMBER = re.compile(r"-?\d+")
_CELL = re.compile(r"([a-z]+)(\d+)")


def words(name: str) -> list[str]:
    return re.findall(r"-?\w+", name.casefold())


def matching(move: str, names: Iterable[str]) -> list[str]:
    """The names that have all the words of `move`. The best kind of match hides the others."""
    wanted = words(move)
    found = [name for name in names if Counter(wanted) <= Counter(words(name))] if wanted else []
    exact = [name for name in found if words(name) == wanted]
    return exact or [name for name in found if len(words(name)) == len(wanted)] or found


class Vocabulary:
    """Every word that a move of this game can have in its name."""

    def __init__(self, game: Game) -> None:
        nouns = game.nouns
        code = walk(*game.routines.values(), *game.all_scripts())
        labels = [node.label for node in code if isinstance(node, Alternative)]
        actions = [routine.id for routine in game.routines.values() if routine.role == "action"]
        names = [*labels, *actions, *nouns.designs, *nouns.words, *nouns.zones, *nouns.modules]
        names += [counter.id for counter in nouns.counters.values() if counter.per in nouns.kinds]
        names += [design.back for design in nouns.designs.values()]
        self.known = {word for name in names for word in words(name)} | _JOINING_WORDS
        revised = [revision.design for revisions in nouns.revisions.values() for revision in revisions]
        maps = [design.map.rows for design in [*nouns.designs.values(), *revised] if design and design.map]
        self._height = max(map(len, maps), default=0)
        self._width = max((len(row) for rows in maps for row in rows), default=0)

    def __contains__(self, word: str) -> bool:
        return word in self.known or bool(_NUMBER.fullmatch(word)) or self._is_cell(word)

    def _is_cell(self, word: str) -> bool:
        cell = _CELL.fullmatch(word)
        if not cell:
            return False
        column = 0
        for letter in cell[1]:
            column = column * 26 + ord(letter) - ord("a") + 1
        return column <= self._width and 1 <= int(cell[2]) <= self._height
