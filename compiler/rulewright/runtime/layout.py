"""What the runtime knows of one build: the public catalog, and how the compiler laid the game out."""

from bisect import bisect_right
from collections.abc import Mapping
from typing import Any, TypeAlias, cast

from .answers import Change, Reason
from .catalog import Catalog
from .facts import Facts, RangeFacts
from .grid import Grid

Json: TypeAlias = dict[str, Any]

FORMAT = 1  # it goes up whenever an engine built before would not run on this runtime


class Layout:
    def __init__(self, catalog: Catalog, facts: Facts, grid: Grid) -> None:
        if facts.get("format") != FORMAT:
            raise ImportError("this engine was built by another version of Rulewright, so build it again")
        self.catalog = catalog
        self.facts = facts
        self.grid = grid
        # What each number stands for, by the base of its type.
        self.ids: dict[str, list[str]] = {
            "word": list(catalog["words"]),
            "module": list(catalog["modules"]),
            "design": list(catalog["designs"]),
        }
        self.numbers = {base: {name: n for n, name in enumerate(ids)} for base, ids in self.ids.items()}
        # Each numbered zone's id and seat. A zone per player has one for each seat that a game could have.
        self.zones: list[tuple[str, int | None]] = [
            (zone, seat)
            for zone, about in catalog["zones"].items()
            for seat in (range(catalog["max_players"]) if about["per_player"] else [None])
        ]
        self.zone_numbers = {zone: number for number, zone in enumerate(self.zones)}
        self.counters = facts["counters"]
        self.piece_counters = {name: about for name, about in self.counters.items() if about["per_piece"]}
        designs = catalog["designs"].items()
        self.boards_of_places = [
            name for name, about in designs if about["family"] == "board" and not about["map"]
        ]
        self.counters_of_dice = ("face", "symbol") if "dice" in catalog else ()
        # The locals of each block that may hold pieces, by their places in its frame.
        self.pieces_in_frames = {
            block: [(n, kind) for n, kind in enumerate(about["locals"]) if kind[0] in ("piece", "list")]
            for block, about in facts["frames"].items()
        }
        self.pass_action = facts["pass"]
        self._firsts = [each["first"] for each in facts["ranges"]]
        self._of_kinds: dict[tuple[str, ...], frozenset[int]] = {}

    def range_of(self, action: int) -> RangeFacts:
        """The run of action numbers that this one is in: its `first`, its `verb` and the `type` chosen."""
        return self.facts["ranges"][bisect_right(self._firsts, action) - 1]

    def chooses_a_piece(self, action: int) -> bool:
        kind = self.range_of(action)["type"]
        return kind is not None and kind[0] == "piece"

    def reason(self, remark: int) -> Reason:
        """A copy of the reason that the traced rules cite by this number."""
        return cast(Reason, self.facts["remarks"][remark]).copy()

    def change(self, remark: int) -> Change:
        """The change to a value that the traced rules cite by this number."""
        return cast(Change, self.facts["remarks"][remark])

    def designs_of(self, *kinds: str) -> frozenset[int]:
        """The designs of any of these kinds, or all if none is named."""
        if kinds not in self._of_kinds:
            lineages = self.facts["kinds"]
            self._of_kinds[kinds] = frozenset(
                number
                for number, (design, about) in enumerate(self.catalog["designs"].items())
                if not kinds or design in kinds or any(kind in kinds for kind in lineages[about["kind"]])
            )
        return self._of_kinds[kinds]

    def designs_with(self, counter: str) -> frozenset[int]:
        """The designs whose pieces have this counter."""
        return self.designs_of(self.catalog["counters"][counter]["per"] or "")

    def cell_labels(self, region: int) -> list[str]:
        """What people call its cells. A place has the name of its design."""
        names = self.grid.names(region)
        if "maps" not in self.catalog:
            return names
        printed = {*self.catalog["maps"]["places"], *[link["id"] for link in self.catalog["maps"]["links"]]}
        return [self.name("designs", name) if name in printed else name.replace("_", " ") for name in names]

    def name(self, section: str, entry: str) -> str:
        """What people call something in the catalog."""
        sections: Mapping[str, Any] = self.catalog
        about = sections[section].get(entry)
        return str(about["name"]) if about else entry.replace("_", " ")
