"""What a pack declares in plain YAML: modules, kinds, designs, zones and counters."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, Literal, TypeAlias

from rulewright.diagnostics import Span
from rulewright.model.types import Base, Type

# (row, column), from 0 at the top left. Edges, corners, places and links have rows that no board reaches.
Cell: TypeAlias = tuple[int, int]
Cells: TypeAlias = frozenset[Cell]
# A word, a design's id and a text are all `str`; `None` is nothing; a mapping is a field with `by`.
Data: TypeAlias = "int | bool | str | Cells | tuple[Data, ...] | Mapping[str, Data] | None"
Status: TypeAlias = Literal["rulebook", "reported", "ruling", "assumed"]
Visible: TypeAlias = Literal["everyone", "owner", "others", "nobody"]
Family: TypeAlias = Literal["card", "tile", "board", "token"]


@dataclass(frozen=True, slots=True)
class Source:
    """Where a fact comes from."""

    status: Status
    span: Span
    ref: str = ""
    section: str = ""
    note: str = ""


@dataclass(frozen=True, slots=True)
class Wording:
    """What one language calls an entry. Empty means not given."""

    name: str = ""
    plural: str = ""
    gender: Literal["masculine", "feminine", ""] = ""
    phrase: str = ""  # a sentence pattern with `{holes}`
    text: Span | None = None  # may quote values, so it keeps its place
    flavor: str = ""


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Entry:
    """Anything with an id."""

    id: str
    span: Span  # of the id
    module: str | None = None  # None in the base game
    needs: frozenset[str] = frozenset()  # it exists while all these are on: its own module, and `with`
    wording: Wording = Wording()
    source: Source | None = None  # None for a designer's own work
    sources: Mapping[str, Source | None] = field(default_factory=dict)  # of fields that differ from `source`
    icon: str = ""
    icon_span: Span | None = None
    color: str = ""


def entry_parts(entry: Entry) -> dict[str, Any]:
    """What every entry has, for making a fuller entry of the same id."""
    return {part.name: getattr(entry, part.name) for part in fields(Entry)}


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Module(Entry):
    folder: Path
    requires: tuple[str, ...] = ()
    excludes: tuple[str, ...] = ()  # in both directions, whichever of the two said so
    after: tuple[str, ...] = ()  # these go before it in the order of the pack, but needn't be on
    comes_with: tuple[str, ...] = ()  # it switches itself on when all these are on
    per_player: bool = False
    group: str = ""  # a player has at most one module of a group
    exclusive: str = ""  # only one player may have a module with this word
    fixes: Mapping[str, Data] = field(default_factory=dict)  # options that it allows one value of
    external: bool = False  # an expansion from outside the game's folder


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Option(Entry):
    type: Type
    default: Data
    min: int | None = None
    max: int | None = None
    in_older_saves: Data = None  # for a saved game that doesn't name it; None for the default
    shown: bool = True  # False keeps it out of the printed rules and the set-up form


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Kind(Entry):
    family: Family
    lineage: tuple[str, ...]  # itself and all that it `is`, the nearest first, ending with its family
    fields: tuple[str, ...] = ()  # inherited ones included, in the order written


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Field(Entry):
    """A printed property. Kinds that use the same name share one field, so its type is the same in all."""

    type: Type
    kinds: tuple[str, ...]  # those that declare it
    by: Type | None = None  # it has one value for each of these words or designs
    computed: bool = False  # a `condition` or a `formula`: each design writes an expression
    layer: bool = False  # a region that a map's legend fills


@dataclass(frozen=True, slots=True)
class Map:
    """A board as it was drawn."""

    rows: tuple[str, ...]
    legend: Mapping[str, tuple[str, ...]]  # the layers of each symbol
    tiling: str = "squares"  # or "hexagons", of which each row lies half a cell right of the one above
    is_growing: bool = False  # a table that tiles are laid on, and no printed board

    @property
    def lines(self) -> tuple[str, ...]:
        """The rows as a pack writes them."""
        if self.tiling == "squares":
            return self.rows
        lines = [(" " * number + " ".join(row)).rstrip() for number, row in enumerate(self.rows)]
        margin = min(len(line) - len(line.lstrip()) for line in lines if line)
        return tuple(line[margin:] for line in lines)


@dataclass(frozen=True, slots=True)
class Maps:
    """What the boards of a game have in common, if any of them says what its `cells` are."""

    tiling: str = "squares"
    is_growing: bool = False
    places: tuple[str, ...] = ()  # designs, in the order of their cells
    links: tuple[str, ...] = ()
    kinds: frozenset[str] = frozenset()  # of places and links
    directions: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # built-in lists of words
    sided: tuple[str, ...] = ()  # the tiles that have sides


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Design(Entry):
    """A card, tile, board or token as printed. Its copies in a game are pieces."""

    kind: str
    family: Family
    count: int = 1
    starts_in: str | None = None
    back: str = ""
    image: Path | None = None
    back_image: Path | None = None  # if its back was given as a picture
    reverse: str | None = None  # the design on its other side
    # Every field of its kind that is plain data, with the defaults filled in: `shape` for a tile, `cells`
    # and the layers for a board, and for each keyword its number (1 if it takes none).
    fields: Mapping[str, Data] = field(default_factory=dict)
    code: Mapping[str, Span] = field(default_factory=dict)  # effects, conditions and formulas as written
    spans: Mapping[str, Span] = field(default_factory=dict)  # where each field's value was written
    keywords: tuple[str, ...] = ()
    map: Map | None = None

    @property
    def is_encoded(self) -> bool:
        """False for a card with a text and no code of its own. See also `Game.unfinished`."""
        return self.family != "card" or self.wording.text is None or bool(self.code or self.keywords)


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Revision:
    """What a module does to a design, for as long as `needs` are on."""

    module: str
    needs: frozenset[str]
    span: Span
    design: Design | None  # with this module's changes alone applied; None if it is removed
    changed: tuple[str, ...] = ()  # the keys written under `change`


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Zone(Entry):
    per_player: bool = False
    visible: Visible = "everyone"
    ordered: bool = True
    holds: tuple[str, ...] = ()  # kinds; empty means any
    capacity: int | None = None
    in_play: bool = False
    board: str | None = None  # the board's id, or a counter that holds a board design


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Counter(Entry):
    type: Type
    per: str | None = None  # "player", a kind, or None for one in the whole game
    by: Type | None = None
    start: Data = None  # never None for a number, a yes or no, or a region
    min: int | None = 0
    max: int | None = None
    on: str | None = None  # the board or zone that a region is drawn on
    shown: bool = True  # False for bookkeeping that tables, logs and sheets leave out
    visible: Visible = "everyone"
    # The language keeps these for itself, in a game whose rules need them. `model.turns` has their ids.
    built_in: Literal["", "out", "first", "reversed"] = ""
    period: str = ""  # the phase that `out` players are out of

    @property
    def is_secret(self) -> bool:
        return self.visible != "everyone"


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Nouns:
    """All the plain data of a game and of every module in the build, on or off.

    Mappings run base game first, then module by module in the order of `modules`, each as written.
    """

    about: Entry  # the game's own id, name, text and source
    folder: Path
    min_players: int = 1
    max_players: int = 1
    credits: str = ""
    minutes: str = ""
    teams: Span | None = None  # a formula that is the same for teammates
    languages: tuple[str, ...] = ("en",)  # the first is the one that the pack is written in
    modules: Mapping[str, Module] = field(default_factory=dict)  # by depth of `requires`, then by id
    options: Mapping[str, Option] = field(default_factory=dict)
    kinds: Mapping[str, Kind] = field(default_factory=dict)  # the four families are always here
    fields: Mapping[str, Field] = field(default_factory=dict)  # with `effect`, `shape`, `cells`, keywords
    designs: Mapping[str, Design] = field(default_factory=dict)
    revisions: Mapping[str, tuple[Revision, ...]] = field(default_factory=dict)  # by design; later wins
    zones: Mapping[str, Zone] = field(default_factory=dict)  # `box` is always here
    counters: Mapping[str, Counter] = field(default_factory=dict)
    words: Mapping[str, Entry] = field(default_factory=dict)  # every word in use, and those under `words`
    # By language, then by (section, id). The game itself is ("game", id), a module ("modules", id).
    translations: Mapping[str, Mapping[tuple[str, str], Wording]] = field(default_factory=dict)
    maps: Maps | None = None
    dice: tuple[str, ...] = ()  # designs

    @property
    def is_one_team(self) -> bool:
        """Whether all the players win or lose together."""
        return self.max_players == 1 or (self.teams is not None and self.teams.text == "everyone")

    def is_a(self, design: Design, name: str) -> bool:
        return name in self.kinds[design.kind].lineage

    def counted_kinds(self) -> list[str]:
        """What `kinds of` counts: not `card` and the like, nor a kind that only joins several others."""
        return [
            kind.id
            for kind in self.kinds.values()
            if len(kind.lineage) > 1 and set(kind.lineage[1:]) == set(self.kinds[kind.lineage[1]].lineage)
        ]

    def designs_of(self, kinds: tuple[str, ...]) -> Iterator[Design]:
        """The designs of any of these kinds, or all of them if none is named."""
        for design in self.designs.values():
            if not kinds or any(kind in kinds for kind in self.kinds[design.kind].lineage):
                yield design

    def personal_modules(self, needs: frozenset[str]) -> frozenset[str]:
        """Those of these modules that each player has or lacks."""
        return frozenset(name for name in needs if self.modules[name].per_player)

    def revised_designs(self) -> list[Design]:
        """Each design as each module changes it."""
        return [each.design for revisions in self.revisions.values() for each in revisions if each.design]

    def keys_of(self, by: Type) -> list[Entry]:
        """The words or designs that a counter with this `by` counts."""
        if by.base is Base.WORD:
            return [self.words[word] for word in by.names]
        return list(self.designs_of(by.names))
