"""The set-up and the counters of Greenovation. The runtime has the rest."""

from typing import Any

from rulewright.runtime.engine import Engine
from rulewright.runtime.layout import Layout
from rulewright.runtime.operations import NOTHING
from rulewright.runtime.selection import Selection
from rulewright.runtime.setup import Setup
from rulewright.runtime.state import BaseState


class Config(Setup):
    """What the modules and options of one game decide."""

    def __init__(self, layout: Layout, selection: Selection) -> None:
        Setup.__init__(self, layout, selection)
        self.option_paperwork_always_costs: bool = self.option("paperwork_always_costs")


class State(BaseState):
    """A game in progress."""

    __slots__ = ("coins", "config", "holidays", "sender", "week")

    def __init__(self, engine: Engine[Any], config: Config, source: "State | None") -> None:
        BaseState.__init__(self, engine, config, source)
        self.config = config
        if source is None:
            self.coins: list[int] = [0] * self.players
            self.week: int = 0
            self.holidays: list[int] = [0] * self.players
            self.sender: int = NOTHING
        else:
            self.coins = source.coins.copy()
            self.week = source.week
            self.holidays = source.holidays.copy()
            self.sender = source.sender

    def clone(self) -> "State":
        """An independent copy."""
        return State(self.engine, self.config, self)
