"""The set-up and the counters of Aviary. The runtime has the rest."""

from typing import Any

from rulewright.runtime.engine import Engine
from rulewright.runtime.operations import NOTHING
from rulewright.runtime.setup import Setup
from rulewright.runtime.state import BaseState

from .tables import FISH, FRUIT, RODENT, SEED, WORM


class Config(Setup):
    """What the modules and options of one game decide."""


class State(BaseState):
    """A game in progress."""

    __slots__ = ("awake", "cached", "config", "eggs", "food", "habitat", "stock")

    def __init__(self, engine: Engine[Any], config: Config, source: "State | None") -> None:
        BaseState.__init__(self, engine, config, source)
        self.config = config
        if source is None:
            self.food: list[int] = [SEED] * config.zone_count
            self.stock: list[dict[int, int]] = (
                [{WORM: 1, SEED: 1, FISH: 1, FRUIT: 1, RODENT: 1}] * self.players
            )
            self.habitat: list[int] = [NOTHING] * config.zone_count
            self.eggs: list[int] = [0] * config.zone_count
            self.cached: list[int] = [0] * config.zone_count
            self.awake: list[bool] = [False] * config.zone_count
        else:
            self.food = source.food.copy()
            self.stock = source.stock.copy()
            self.habitat = source.habitat.copy()
            self.eggs = source.eggs.copy()
            self.cached = source.cached.copy()
            self.awake = source.awake.copy()

    def clone(self) -> "State":
        """An independent copy."""
        return State(self.engine, self.config, self)

    def extend_counters(self) -> None:
        self.food.append(SEED)
        self.habitat.append(NOTHING)
        self.eggs.append(0)
        self.cached.append(0)
        self.awake.append(False)

    def counters_of(self, piece: int) -> tuple[Any, ...]:
        return (
            self.food[piece],
            self.habitat[piece],
            self.eggs[piece],
            self.cached[piece],
            self.awake[piece],
        )
