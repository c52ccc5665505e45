"""What the runtime knows of one build: the public catalog, and how the compiler laid the game out."""

from bisect import bisect_right
from typing import Any, TypeAlias

from .grid import Grid

Json: TypeAlias = dict[str, Any]
# A type: its base and then its kinds or words, such as ["piece", "tile"]; or ["list", the type of an item].
Kind: TypeAlias = list[Any]

FORMAT = 1  # it goes up whenever an engine built before would not run on this runtime


class Layout:
    def __init__(self, catalog: Json, facts: Json, grid: Grid) -> None:
        if facts.get("format") != FORMAT:
            raise ImportError("this engine was built by another version of Rulewright, so build it again")
        self.catalog = catalog
        self.facts = facts
        self.grid = grid
        # What each number stands for, by the base of its type.
        self.ids: dict[str, list[str]] = {
            base: list(catalog[f"{base}s"]) for base in ("word", "module", "design")
        }
        self.numbers = {base: {name: n for n, name in enumerate(ids)} for base, ids in self.ids.items()}
        # Each numbered zone's id and seat. A zone per player has one for each seat that a game could have.
        self.zones: list[tuple[str, int | None]] = [
            (zone, seat)
            for zone, about in catalog["zones"].items()
            for seat in (range(catalog["max_players"]) if about["per_player"] else [None])
        ]
        self.zone_numbers = {zone: number for number, zone in enumerate(self.zones)}
        self.counters: dict[str, Json] = facts["counters"]
        self.piece_counters = {name: about for name, about in self.counters.items() if about["per_piece"]}
        self.pass_action: int = facts["pass"]
        self._firsts = [each["first"] for each in facts["ranges"]]
        self._of_kinds: dict[tuple[str, ...], frozenset[int]] = {}

    def range_of(self, action: int) -> Json:
        """The run of action numbers that this one is in: its `first`, its `verb` and the `type` chosen."""
        found: Json = self.facts["ranges"][bisect_right(self._firsts, action) - 1]
        return found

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

    def name(self, section: str, entry: str) -> str:
        """What people call something in the catalog."""
        about = self.catalog[section].get(entry)
        return str(about["name"]) if about else entry.replace("_", " ")
