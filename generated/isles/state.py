"""The set-up and the counters of Isles. The runtime has the rest."""

from typing import Any

from rulewright.runtime.engine import Engine
from rulewright.runtime.operations import NOTHING
from rulewright.runtime.setup import Setup
from rulewright.runtime.state import BaseState

from .tables import CLAY, GRAIN, WOOD, WOOL


class Config(Setup):
    """What the modules and options of one game decide."""


class State(BaseState):
    """A game in progress."""

    __slots__ = ("bandit", "config", "face", "roads", "stock", "symbol", "villages")

    def __init__(self, engine: Engine[Any], config: Config, source: "State | None") -> None:
        BaseState.__init__(self, engine, config, source)
        self.config = config
        if source is None:
            self.face: list[int] = [0] * config.zone_count
            self.symbol: list[int] = [NOTHING] * config.zone_count
            self.stock: list[dict[int, int]] = [{WOOD: 0, CLAY: 0, WOOL: 0, GRAIN: 0}] * self.players
            self.villages: list[int] = [0] * self.players
            self.roads: list[int] = [0] * self.players
            self.bandit: int = 0
        else:
            self.face = source.face.copy()
            self.symbol = source.symbol.copy()
            self.stock = source.stock.copy()
            self.villages = source.villages.copy()
            self.roads = source.roads.copy()
            self.bandit = source.bandit

    def clone(self) -> "State":
        """An independent copy."""
        return State(self.engine, self.config, self)

    def extend_counters(self) -> None:
        self.face.append(0)
        self.symbol.append(NOTHING)

    def counters_of(self, piece: int) -> tuple[Any, ...]:
        return (
            self.face[piece],
            self.symbol[piece],
        )
