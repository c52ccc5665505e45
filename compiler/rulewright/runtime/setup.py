"""All that follows from a selection and never changes in play. The states of one set-up share it."""

from typing import Any, TypeVar

from .facts import CounterFacts, DesignFacts, ZoneFacts
from .layout import Layout
from .operations import NOTHING
from .plain import from_plain
from .selection import Selection

T = TypeVar("T")
UNLIMITED = 1_000_000


class Setup:
    """Each engine extends it with its own options, module switches and changed fields."""

    def __init__(self, layout: Layout, selection: Selection) -> None:
        self.layout = layout
        self.selection = selection
        self.memo: dict[object, Any] = {}  # the values that play can't change
        self.on = frozenset(selection.modules)
        self.modules = self.module_numbers(selection.modules)
        self.seat_modules = tuple([self.module_numbers(own) for own in selection.seats])
        self._seat_players()
        self._read_features()
        self._choose_designs()
        self._number_zones()
        self._find_what_is_hidden()
        self._find_zones_in_play()

    def _seat_players(self) -> None:
        seats = tuple(range(self.selection.players))
        self.players = seats
        self.clockwise = tuple([seats[seat:] + seats[:seat] for seat in seats])
        self.opponents = tuple([order[1:] for order in self.clockwise])
        self.next_player = seats[1:] + seats[:1]
        self.previous_player = seats[-1:] + seats[:-1]
        self.everyone: int = (1 << len(seats)) - 1

    def _read_features(self) -> None:
        facts = self.layout.facts
        features = facts["features"]
        self.has_pieces: bool = features["pieces"]
        self.has_secrets: bool = features["secrets"]
        self.has_positions: bool = features["positions"]
        self.has_plain_pieces: bool = features["plain_pieces"]
        self.lasting: frozenset[int] = frozenset(features["lasting"])
        self.twin_limit: int = features["twins"]
        self.histories: list[str] = facts.get("histories", [])
        self.stays: list[str] = facts.get("stays", [])

    def _choose_designs(self) -> None:
        layout, selection = self.layout, self.selection
        self.design_facts = [self._revised_design(design) for design in layout.facts["designs"]]
        left_out = {layout.numbers["design"][design] for design in selection.without}
        self.designs = tuple(
            [n for n, facts in enumerate(self.design_facts) if self.has_design(facts) and n not in left_out]
        )
        self.copies: tuple[int, ...] = tuple([facts["count"] for facts in self.design_facts])
        modules = layout.numbers["module"]
        self.origins = tuple(
            [modules.get(d["module"] or "", NOTHING) for d in layout.catalog["designs"].values()]
        )
        self.design_count = len(self.design_facts)
        self.backs: tuple[str, ...] = tuple([facts["back"] for facts in self.design_facts])

    def _number_zones(self) -> None:
        layout = self.layout
        zones = [layout.facts["zones"][zone] for zone, _ in layout.zones]
        self.zone_count = len(zones)
        self.box = layout.zone_numbers["box", None]
        self.owner = tuple([NOTHING if seat is None else seat for _, seat in layout.zones])
        self.starting_places: tuple[int, ...] = ()  # of each piece, once a table has been laid out
        self.capacity: tuple[int, ...] = tuple(
            [UNLIMITED if zone["capacity"] is None else zone["capacity"] for zone in zones]
        )
        self.holds = tuple([layout.designs_of(*zone["holds"]) for zone in zones])
        self.is_choosy: tuple[bool, ...] = tuple(  # whether each zone may refuse a piece
            [
                capacity != UNLIMITED or len(holds) < self.design_count
                for holds, capacity in zip(self.holds, self.capacity, strict=True)
            ]
        )

    def _find_what_is_hidden(self) -> None:
        layout, seats = self.layout, self.players
        shown = [layout.catalog["zones"][zone] for zone, _ in layout.zones]
        self.viewers = tuple(
            [self.viewers_of(zone["visible"], seat) for zone, seat in zip(shown, self.owner, strict=True)]
        )
        self.unseen_zones = tuple(  # by seat
            [tuple([zone for zone, who in enumerate(self.viewers) if not who >> seat & 1]) for seat in seats]
        )
        counters = layout.catalog["counters"]
        self.secret_counters: dict[str, str] = {
            name: about["visible"] for name, about in counters.items() if "visible" in about
        }
        # Those whose pieces some seats can't tell apart.
        self.muddled = frozenset(
            [n for n, zone in enumerate(shown) if not zone["ordered"] and zone["visible"] != "everyone"]
        )

    def _find_zones_in_play(self) -> None:
        facts, seats = self.layout.facts["zones"], self.players
        in_play = [number for number, (zone, _) in enumerate(self.layout.zones) if facts[zone]["in_play"]]
        self.in_play = tuple(
            [tuple([zone for zone in in_play if self.owner[zone] in (seat, NOTHING)]) for seat in seats]
        )
        self.seats_in_play: dict[int, tuple[int, ...]] = {
            zone: tuple([seat for seat in seats if zone in self.in_play[seat]]) for zone in in_play
        }

    def exists(self, facts: ZoneFacts | CounterFacts) -> bool:
        """Whether a zone or a counter is part of this game."""
        return self.on.issuperset(facts["needs"])

    def has_design(self, facts: DesignFacts) -> bool:
        return self.on.issuperset(facts.get("needs", ())) and not facts.get("removed")

    def is_for(self, facts: DesignFacts, seat: int) -> bool:
        """Whether a seat has each module for one player that a design needs."""
        modules = self.layout.catalog["modules"]
        return all(
            m in self.selection.seats[seat] for m in facts.get("needs", ()) if modules[m]["per_player"]
        )

    def viewers_of(self, visible: str, owner: int) -> int:
        """Who sees a zone or a counter, as a bit for each seat."""
        own = 0 if owner == NOTHING else 1 << owner
        masks = {"everyone": self.everyone, "owner": own, "others": ~own, "nobody": 0}
        return masks[visible] & self.everyone

    def option(self, name: str) -> Any:
        about = self.layout.catalog["options"][name]
        value = dict(self.selection.options).get(name, about["default"])
        return from_plain(self.layout, self.layout.facts["options"][name]["type"], value, len(self.players))

    def revised(
        self, table: tuple[T, ...], changes: tuple[tuple[tuple[str, ...], int, T], ...]
    ) -> tuple[T, ...]:
        """A field's table, with the changes of the modules that are on."""
        values = list(table)
        for needs, design, value in changes:
            if self.on.issuperset(needs):
                values[design] = value
        return tuple(values)

    def among(self, kind: frozenset[int]) -> tuple[int, ...]:
        return tuple([design for design in self.designs if design in kind])

    def module_numbers(self, modules: tuple[str, ...]) -> frozenset[int]:
        return frozenset([self.layout.numbers["module"][module] for module in modules])

    def _revised_design(self, facts: DesignFacts) -> DesignFacts:
        for revision in facts.get("revisions", ()):
            if self.on.issuperset(revision["needs"]):
                facts = {**facts, **revision["changes"]}
        return facts
