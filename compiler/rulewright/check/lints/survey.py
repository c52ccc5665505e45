"""All checked code, walked once for the checks that look at the whole game."""

from collections import defaultdict
from typing import Any, TypeVar

from rulewright.model.game import Game
from rulewright.model.rules import Clause, Routine, Script, Value
from rulewright.model.statements import DoAction, Later, Temporarily
from rulewright.model.walk import walk

T = TypeVar("T")


class Survey:
    def __init__(self, game: Game) -> None:
        roots: list[Value | Routine | Script | Clause] = [
            *game.values.values(),
            *game.routines.values(),
            *game.all_scripts(),
            *game.listeners,
            *game.refills,
        ]
        self.nodes = {root: list(walk(root)) for root in roots}  # parents first
        self._by_class: dict[type, list[Any]] = defaultdict(list)
        for nodes in self.nodes.values():
            for node in nodes:
                self._by_class[type(node)].append(node)

    def each(self, wanted: type[T]) -> list[T]:
        return [
            node for found, nodes in self._by_class.items() if issubclass(found, wanted) for node in nodes
        ]

    def keeping_lines(self) -> list[Temporarily | Later | DoAction]:
        """Those that keep their own copies of the names around them."""
        return [*self.each(Temporarily), *self.each(Later), *self.each(DoAction)]
