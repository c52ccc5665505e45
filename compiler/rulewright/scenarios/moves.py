"""How the few words that a designer writes are matched with the full names of moves.

find_matches("buy castle", ["buy castle", "buy market", "work"])  # ["buy castle"]
"""

import re
from collections import Counter
from collections.abc import Iterable

from rulewright.diagnostics import Span
from rulewright.model.game import Game
from rulewright.model.geometry import frame_size, topology_of
from rulewright.model.statements import Alternative
from rulewright.model.walk import walk
from rulewright.read.nodes import Placed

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
_LINKS = {"at", "on", "in", "to", "from", "with", "and", "then"}  # between the choices of one sentence
_NUMBER = re.compile(r"-?\d+")
_CELL = re.compile(r"([a-z]+)(\d+)")


def words_of(name: str) -> list[str]:
    return re.findall(r"-?\w+", name.casefold())


def respell_ids(move: str, ids: Iterable[str]) -> list[str]:
    """The words of `move`, where any of these ids may have been written with spaces for its `_`."""
    text = f" {' '.join(words_of(move))} "
    for word in sorted((word for word in ids if "_" in word), key=len, reverse=True):
        text = text.replace(f" {word.replace('_', ' ')} ", f" {word} ")
    return text.split()


def find_matches(move: str, names: Iterable[str]) -> list[str]:
    """The names that have all the words of `move`. The best kind of match hides the others."""
    found = {}
    for name in names:
        own = words_of(name)
        wanted = respell_ids(move, own)
        if wanted and Counter(wanted) <= Counter(own):
            found[name] = (own == wanted, len(own) == len(wanted))
    best = max(found.values(), default=None)
    return [name for name, fit in found.items() if fit == best]


def rest_after(move: str, name: str) -> str:
    """What `move` goes on to say after this whole name, if it starts with it."""
    own = words_of(name)
    written = respell_ids(move, own)
    rest = written[len(own) :] if written[: len(own)] == own else []
    return " ".join(rest[1:] if rest and rest[0] in _LINKS else rest)


def with_usual_names(move: Span, game: Game) -> Span:
    """The move, with each edge or corner under the name that moves give it."""
    if game.nouns.maps is None:
        return move
    topology = topology_of(game.nouns)

    def usual(word: re.Match[str]) -> str:
        site = topology.find(word[0].casefold())
        return topology.name(site) if site else word[0]

    text = re.sub(r"\w+", usual, move.text)
    return move if text == move.text else Placed(text, move.place).span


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
        self.known = {word for name in names for word in words_of(name)} | _JOINING_WORDS
        self._height, self._width = frame_size(nouns)
        self._topology = topology_of(nouns) if nouns.maps else None

    def __contains__(self, word: str) -> bool:
        return word in self.known or bool(_NUMBER.fullmatch(word)) or self._is_cell(word)

    def _is_cell(self, word: str) -> bool:
        if self._topology and self._topology.find(word):
            return True
        cell = _CELL.fullmatch(word)
        if not cell:
            return False
        column = 0
        for letter in cell[1]:
            column = column * 26 + ord(letter) - ord("a") + 1
        return column <= self._width and 1 <= int(cell[2]) <= self._height
