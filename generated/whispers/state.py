"""The set-up and the counters of Whispers at Court. The runtime has the rest."""

from typing import Any

from rulewright.runtime.engine import Engine
from rulewright.runtime.setup import Setup
from rulewright.runtime.state import BaseState


class Config(Setup):
    """What the modules and options of one game decide."""


class State(BaseState):
    """A game in progress."""

    __slots__ = ("config", "favours", "first_player", "out_of_round")

    def __init__(self, engine: Engine[Any], config: Config, source: "State | None") -> None:
        BaseState.__init__(self, engine, config, source)
        self.config = config
        if source is None:
            self.favours: list[int] = [0] * self.players
            self.out_of_round: list[bool] = [False] * self.players
            self.first_player: int = 0
        else:
            self.favours = source.favours.copy()
            self.out_of_round = source.out_of_round.copy()
            self.first_player = source.first_player

    def clone(self) -> "State":
        """An independent copy."""
        return State(self.engine, self.config, self)
