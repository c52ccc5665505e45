"""The set-up and the counters of Small City. The runtime has the rest."""

from typing import Any

from rulewright.runtime.engine import Engine
from rulewright.runtime.layout import Layout
from rulewright.runtime.operations import NOTHING
from rulewright.runtime.selection import Selection
from rulewright.runtime.setup import Setup
from rulewright.runtime.state import BaseState

from .tables import (
    BUILDING_DESIGNS,
    CITY_DESIGNS,
    EASY_SIDE,
    GROWS_INTO,
    GROWS_INTO_CHANGES,
    METAL,
    SIDE_DESIGNS,
    STONE,
    WOOD,
)


class Config(Setup):
    """What the modules and options of one game decide."""

    def __init__(self, layout: Layout, selection: Selection) -> None:
        Setup.__init__(self, layout, selection)
        self.each_building: tuple[int, ...] = self.among(BUILDING_DESIGNS)
        self.each_city: tuple[int, ...] = self.among(CITY_DESIGNS)
        self.each_side: tuple[int, ...] = self.among(SIDE_DESIGNS)
        self.field_grows_into: tuple[int, ...] = self.revised(GROWS_INTO, GROWS_INTO_CHANGES)
        self.option_advanced: bool = self.option("advanced")
        self.option_cities: int = self.option("cities")
        self.option_lawyer_is_optional: bool = self.option("lawyer_is_optional")
        self.option_no_stone_wasted: bool = self.option("no_stone_wasted")
        self.option_passengers_may_wait: bool = self.option("passengers_may_wait")
        self.option_victory: int = self.option("victory")
        self.with_action_cards: bool = "action_cards" in self.on
        self.with_america: bool = "america" in self.on
        self.with_beach: bool = "beach" in self.on
        self.with_landmarks: bool = "landmarks" in self.on
        self.with_leisure: bool = "leisure" in self.on
        self.with_new_citizens: bool = "new_citizens" in self.on
        self.with_teachers: bool = "teachers" in self.on
        self.with_urban_expansion: bool = "urban_expansion" in self.on
        self.with_water_pumps: bool = "water_pumps" in self.on
        self.with_workers: bool = "workers" in self.on


class State(BaseState):
    """A game in progress."""

    __slots__ = (
        "added",
        "board",
        "builds",
        "config",
        "enlargements",
        "home",
        "host",
        "last_pick",
        "lawyer_declined",
        "loose_stones",
        "money",
        "moved",
        "newcomer",
        "out",
        "owed",
        "pollution",
        "round_",
        "step",
        "track",
        "vacated",
        "votes",
    )

    def __init__(self, engine: Engine[Any], config: Config, source: "State | None") -> None:
        BaseState.__init__(self, engine, config, source)
        self.config = config
        if source is None:
            self.round_: int = 0
            self.money: list[int] = [0] * self.players
            self.votes: list[int] = [0] * self.players
            self.host: int = NOTHING
            self.last_pick: int = 0
            self.builds: list[int] = [0] * self.players
            self.moved: list[bool] = [False] * config.zone_count
            self.vacated: list[int] = [0] * self.players
            self.pollution: list[int] = [0] * self.players
            self.added: list[int] = [0] * self.players
            self.out: list[bool] = [False] * self.players
            self.track: list[int] = [NOTHING] * config.zone_count
            self.step: list[int] = [0] * config.zone_count
            self.board: list[int] = [EASY_SIDE] * self.players
            self.enlargements: list[int] = [0] * self.players
            self.home: list[int] = [NOTHING] * config.zone_count
            self.newcomer: int = NOTHING
            self.owed: list[dict[int, int]] = [{WOOD: 0, STONE: 0, METAL: 0}] * self.players
            self.lawyer_declined: list[bool] = [False] * self.players
            self.loose_stones: list[int] = [0] * self.players
        else:
            self.round_ = source.round_
            self.money = source.money.copy()
            self.votes = source.votes.copy()
            self.host = source.host
            self.last_pick = source.last_pick
            self.builds = source.builds.copy()
            self.moved = source.moved.copy()
            self.vacated = source.vacated.copy()
            self.pollution = source.pollution.copy()
            self.added = source.added.copy()
            self.out = source.out.copy()
            self.track = source.track.copy()
            self.step = source.step.copy()
            self.board = source.board.copy()
            self.enlargements = source.enlargements.copy()
            self.home = source.home.copy()
            self.newcomer = source.newcomer
            self.owed = source.owed.copy()
            self.lawyer_declined = source.lawyer_declined.copy()
            self.loose_stones = source.loose_stones.copy()

    def clone(self) -> "State":
        """An independent copy."""
        return State(self.engine, self.config, self)

    def extend_counters(self) -> None:
        self.moved.append(False)
        self.track.append(NOTHING)
        self.step.append(0)
        self.home.append(NOTHING)

    def counters_of(self, piece: int) -> tuple[Any, ...]:
        return (
            self.moved[piece],
            self.track[piece],
            self.step[piece],
            self.home[piece],
        )
