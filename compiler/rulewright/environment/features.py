"""The part of an observation in which each position always means one thing, as a plain network needs.

    names    ["(seat)=0", ..., "hand@0=ace", "hand@1", "coins@0", "marks@1:b2"]
    values   [ 1,         ...,  1,            5,        6,         1          ]

`@1` is the next seat clockwise from the observer. These are the counts of `State.observe`, summed over what
has too many cases for a position each, such as a piece's counters. The view's tokens have the rest.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rulewright.runtime.answers import View
from rulewright.runtime.facts import Kind
from rulewright.runtime.observing import Sight
from rulewright.runtime.plain import REGIONS
from rulewright.runtime.protocols import State
from rulewright.runtime.setup import Setup

LARGEST = 2**24  # up to here, a float32 holds every whole number


class Features:
    def __init__(self, setup: Setup) -> None:
        self._setup, self._layout = setup, setup.layout
        grid = self._layout.grid
        self._cells = dict(zip(grid.coordinates(grid.frame), grid.names(grid.frame), strict=True))
        sights = dict.fromkeys([*self._list_turns(), *self._list_pieces(), *self._list_counters()])
        self._positions = {sight: position for position, sight in enumerate(sights)}
        self.names = [self._name(sight) for sight in sights]

    def encode(self, state: State, view: View) -> NDArray[np.float32]:
        values = [0] * len(self.names)
        for sight, amount in [*_turn_of(view), *state.observe(view["seat"]).items()]:
            parts = [Sight(sight.place, sight.seat, sight.name)]
            parts += [Sight(sight.place, sight.seat, cells=(cell,)) for cell in sight.cells]
            for part in parts:
                if part in self._positions:
                    values[self._positions[part]] += max(-LARGEST, min(amount, LARGEST))
        return np.array(values, np.float32).clip(-LARGEST, LARGEST)

    def _list_turns(self) -> Iterator[Sight]:
        """No id has a bracket, so these can't be taken for a zone or a counter."""
        facts = self._layout.facts
        for seat in self._setup.players:
            yield Sight("(seat)", name=seat)
            yield Sight("(mover)", seat)
        for id, rule in self._layout.catalog["rules"].items():
            if rule["section"] == "phases":
                yield Sight("(phase)", name=id.removeprefix("phases."))
        for question in facts["questions"].values():
            yield Sight("(prompt)", name=question["prompt"])

    def _list_pieces(self) -> Iterator[Sight]:
        layout, setup = self._layout, self._setup
        for zone, about in layout.catalog["zones"].items():
            facts = layout.facts["zones"][zone]
            if not setup.exists(facts):
                continue
            held = sorted(layout.designs_of(*facts["holds"]).intersection(setup.designs))
            for seat in setup.players if about["per_player"] else [None]:
                yield Sight(zone, seat)  # those that it hasn't seen
                yield from (Sight(zone, seat, layout.ids["design"][design]) for design in held)
                if about["board"]:
                    yield from self._list_cells(zone, seat)

    def _list_counters(self) -> Iterator[Sight]:
        for counter, facts in self._layout.counters.items():
            about, base = self._layout.catalog["counters"][counter], facts["type"][0]
            if facts["per_piece"] or not about["shown"] or not self._setup.exists(facts):
                continue
            for seat in self._setup.players if about["per"] else [None]:
                if base in REGIONS:
                    yield from self._list_cells(counter, seat)
                elif base in ("number", "truth"):
                    keys = self._list_values(facts["by"]) if facts["by"] else [None]
                    yield from (Sight(counter, seat, key) for key in keys)
                elif not facts["by"]:
                    yield from (Sight(counter, seat, value) for value in self._list_values(facts["type"]))

    def _list_cells(self, place: str, seat: int | None) -> list[Sight]:
        return [Sight(place, seat, cells=(cell,)) for cell in self._cells]

    def _list_values(self, kind: Kind) -> list[Any]:
        """Of a type that has few."""
        base, *narrower = kind
        if base == "player":
            return list(self._setup.players)
        if base in ("design", "piece"):
            return [self._layout.ids["design"][n] for n in sorted(self._layout.designs_of(*narrower))]
        if base == "word" and narrower:
            return narrower
        return self._layout.ids.get(base, [])

    def _name(self, sight: Sight) -> str:
        name = sight.place
        if sight.seat is not None:
            name += f"@{sight.seat}"
        if sight.name is not None:
            name += f"={sight.name}"
        return name + "".join(f":{self._cells[cell]}" for cell in sight.cells)


def _turn_of(view: View) -> Iterator[tuple[Sight, int]]:
    yield Sight("(seat)", name=view["seat"]), 1
    yield Sight("(phase)", name=view["phase"]), 1
    if view["current_player"] is not None:
        yield Sight("(mover)", (view["current_player"] - view["seat"]) % view["players"]), 1
    if view["decision"]:
        yield Sight("(prompt)", name=view["decision"]["prompt"]), 1
