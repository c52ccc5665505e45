"""What desugaring knows about the place of a line."""

from collections.abc import Iterable
from dataclasses import dataclass

from rulewright.link.linked import implied
from rulewright.model.game import Game


@dataclass(frozen=True, slots=True)
class Context:
    game: Game
    on: frozenset[str] = frozenset()  # the modules that are on whenever the line runs, and need no test

    def with_modules(self, needs: Iterable[str]) -> "Context":
        if self.on.issuperset(needs):
            return self
        return Context(self.game, implied(self.game.nouns.modules, self.on.union(needs)))
