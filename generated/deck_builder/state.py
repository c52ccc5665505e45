"""The set-up and the counters of Skyport. The runtime has the rest."""

from typing import Any

from rulewright.runtime.engine import Engine
from rulewright.runtime.layout import Layout
from rulewright.runtime.selection import Selection
from rulewright.runtime.setup import Setup
from rulewright.runtime.state import BaseState


class Config(Setup):
    """What the modules and options of one game decide."""

    def __init__(self, layout: Layout, selection: Selection) -> None:
        Setup.__init__(self, layout, selection)
        self.option_only_held_cargo_sells: bool = self.option("only_held_cargo_sells")
        self.with_guilds: bool = "guilds" in self.on
        self.with_storms: bool = "storms" in self.on


class State(BaseState):
    """A game in progress."""

    __slots__ = ("buys", "coins", "config", "orders", "round_", "safe", "sparks")

    def __init__(self, engine: Engine[Any], config: Config, source: "State | None") -> None:
        BaseState.__init__(self, engine, config, source)
        self.config = config
        if source is None:
            self.round_: int = 0
            self.orders: list[int] = [0] * self.players
            self.buys: list[int] = [0] * self.players
            self.coins: list[int] = [0] * self.players
            self.safe: list[bool] = [False] * self.players
            self.sparks: list[int] = [0] * self.players
        else:
            self.round_ = source.round_
            self.orders = source.orders.copy()
            self.buys = source.buys.copy()
            self.coins = source.coins.copy()
            self.safe = source.safe.copy()
            self.sparks = source.sparks.copy()

    def clone(self) -> "State":
        """An independent copy."""
        return State(self.engine, self.config, self)
