"""The set-up and the counters of Dim Sum Trolley. The runtime has the rest."""

from typing import Any

from rulewright.runtime.engine import Engine
from rulewright.runtime.setup import Setup
from rulewright.runtime.state import BaseState


class Config(Setup):
    """What the modules and options of one game decide."""


class State(BaseState):
    """A game in progress."""

    __slots__ = ("config", "points")

    def __init__(self, engine: Engine[Any], config: Config, source: "State | None") -> None:
        BaseState.__init__(self, engine, config, source)
        self.config = config
        if source is None:
            self.points: list[int] = [0] * self.players
        else:
            self.points = source.points.copy()

    def clone(self) -> "State":
        """An independent copy."""
        return State(self.engine, self.config, self)
