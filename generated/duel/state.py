"""The set-up and the counters of Duel. The runtime has the rest."""

from typing import Any

from rulewright.runtime.engine import Engine
from rulewright.runtime.setup import Setup
from rulewright.runtime.state import BaseState


class Config(Setup):
    """What the modules and options of one game decide."""


class State(BaseState):
    """A game in progress."""

    __slots__ = ("armor", "config", "damage", "dealt", "mana", "round_", "tired")

    def __init__(self, engine: Engine[Any], config: Config, source: "State | None") -> None:
        BaseState.__init__(self, engine, config, source)
        self.config = config
        if source is None:
            self.round_: int = 0
            self.mana: list[int] = [0] * self.players
            self.armor: list[int] = [0] * self.players
            self.damage: list[int] = [0] * config.zone_count
            self.dealt: list[int] = [0] * config.zone_count
            self.tired: list[bool] = [False] * config.zone_count
        else:
            self.round_ = source.round_
            self.mana = source.mana.copy()
            self.armor = source.armor.copy()
            self.damage = source.damage.copy()
            self.dealt = source.dealt.copy()
            self.tired = source.tired.copy()

    def clone(self) -> "State":
        """An independent copy."""
        return State(self.engine, self.config, self)

    def extend_counters(self) -> None:
        self.damage.append(0)
        self.dealt.append(0)
        self.tired.append(False)

    def counters_of(self, piece: int) -> tuple[Any, ...]:
        return (
            self.damage[piece],
            self.dealt[piece],
            self.tired[piece],
        )
