"""The shape of an engine's `CATALOG`: the public facts of a game, as plain dictionaries ready for JSON.

The compiler writes these types and front ends read them, so a type checker holds both ends together.

    engine.CATALOG["designs"]["fish_market"]["name"]  # "Fish market"
"""

from typing import Any, NotRequired, TypedDict

from .topology import Plan


class Look(TypedDict):
    """How a kind, a field or a word is shown."""

    name: str
    icon: str
    color: str


class ModuleEntry(TypedDict):
    name: str
    requires: list[str]
    excludes: list[str]
    comes_with: list[str]
    per_player: bool
    group: str
    exclusive: str
    color: str


class OptionEntry(TypedDict):
    name: str
    type: str
    default: Any
    choices: list[str]


class DesignEntry(TypedDict):
    name: str
    kind: str
    family: str
    module: str | None
    count: int
    text: str
    encoded: bool
    color: str
    fields: dict[str, Any]
    shape: list[str] | None
    map: list[str] | None
    legend: dict[str, list[str]] | None


class ZoneEntry(TypedDict):
    name: str
    per_player: bool
    visible: str
    ordered: bool
    board: str | None


class CounterEntry(Look):
    plural: str
    type: str
    per: str | None  # "player", a kind of piece, or None if the table has just one
    shown: bool
    by: NotRequired[list[str]]  # the words or designs for each of which it has a count
    visible: NotRequired[str]  # who can read a secret one: `owner`, `others` or `nobody`
    needs: NotRequired[list[str]]  # the modules without which a secret one isn't in the game
    on: str | None  # the zone or the board that a region is drawn on


class ValueEntry(TypedDict):
    name: str
    takes: dict[str, str]  # the type of each parameter


class RuleEntry(TypedDict):
    name: str
    section: str
    module: str | None
    needs: list[str]
    text: str
    file: str
    line: int


class Catalog(TypedDict):
    id: str
    name: str
    min_players: int
    max_players: int
    fingerprint: str
    width: int
    height: int
    modules: dict[str, ModuleEntry]
    options: dict[str, OptionEntry]
    designs: dict[str, DesignEntry]
    zones: dict[str, ZoneEntry]
    counters: dict[str, CounterEntry]
    kinds: dict[str, Look]
    fields: dict[str, Look]
    words: dict[str, Look]
    values: dict[str, ValueEntry]
    rules: dict[str, RuleEntry]  # all that has code
    maps: NotRequired[Plan]  # if a board says what its cells are
    dice: NotRequired[list[str]]  # the designs, if there are any
