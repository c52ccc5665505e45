"""The set-up and the counters of Hearts. The runtime has the rest."""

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
        self.option_passing: int = self.option("passing")


class State(BaseState):
    """A game in progress."""

    __slots__ = ("best", "broken", "config", "leader")

    def __init__(self, engine: Engine[Any], config: Config, source: "State | None") -> None:
        BaseState.__init__(self, engine, config, source)
        self.config = config
        if source is None:
            self.leader: int = NOTHING
            self.best: int = NOTHING
            self.broken: bool = False
        else:
            self.leader = source.leader
            self.best = source.best
            self.broken = source.broken

    def clone(self) -> "State":
        """An independent copy."""
        return State(self.engine, self.config, self)
