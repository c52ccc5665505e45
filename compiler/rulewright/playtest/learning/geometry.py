"""Describes a choice of cells by what lies round them.

Surroundings(sights, seat=0).describe(((2, 3),))  # ("touches mine r1", "close to mine park1", "touching 1")
"""

from collections.abc import Iterable
from functools import lru_cache

from rulewright.runtime.observing import Sight

Cells = tuple[tuple[int, int], ...]

_DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))


class Surroundings:
    """What lies on one seat's board, or on a shared one."""

    def __init__(self, sights: Iterable[Sight], seat: int, zones: Iterable[str]) -> None:
        self._pieces: dict[tuple[int, int], set[str]] = {}
        self._regions: dict[str, frozenset[tuple[int, int]]] = {}
        for sight in sights:
            if sight.cells and sight.place not in zones:
                self._regions[f"{whose(sight.seat)} {sight.place}"] = frozenset(sight.cells)
            elif sight.cells and sight.seat in (None, seat):
                for cell in sight.cells:
                    self._pieces.setdefault(cell, set()).add(sight.name or "piece")

    def describe(self, cells: Cells) -> list[str]:
        touching, close = _rings_around(cells)
        pieces = self._pieces
        neighbours = [pieces[cell] for cell in touching.intersection(pieces)]
        beside = set[str]().union(*neighbours)
        nearby = set[str]().union(*[pieces[cell] for cell in close.intersection(pieces)]) - beside
        found = [f"touching {min(len(neighbours), 6)}", _name_edge_distance(cells)]
        found += [f"touches {name}" for name in sorted(beside)]
        found += [f"close to {name}" for name in sorted(nearby)]
        if len(cells) == 1 and not pieces:
            found.append(f"cell {cells[0]}")
        for name, region in self._regions.items():
            found.append(f"beside {min(len(touching & region), 4)} of {name}")
            if len(cells) == 1:
                found += [f"joins {run} of {name}" for run in _run_lengths(cells[0], region) if run]
        return found


def whose(seat: int | None) -> str:
    if seat is None:
        return "shared"
    return "theirs" if seat else "mine"


@lru_cache(maxsize=20_000)
def _rings_around(cells: Cells) -> tuple[frozenset[tuple[int, int]], frozenset[tuple[int, int]]]:
    """The cells within one step, diagonals too, and those at two."""

    def within(steps: int) -> frozenset[tuple[int, int]]:
        reach = range(-steps, steps + 1)
        return frozenset(
            (row + down, column + across) for row, column in cells for down in reach for across in reach
        )

    return within(1), within(2) - within(1)


@lru_cache(maxsize=20_000)
def _name_edge_distance(cells: Cells) -> str:
    """How far it lies from the top and the left, which are the only edges that every board has."""
    top, left = min(row for row, _ in cells), min(column for _, column in cells)
    return f"at {min(top // 2, 4)} {min(left // 2, 4)}"


def _run_lengths(cell: tuple[int, int], region: frozenset[tuple[int, int]]) -> list[int]:
    """For each direction, how many cells of the region would lie in an unbroken line with this one."""
    runs = []
    for down, across in _DIRECTIONS:
        run = 0
        for sign in (1, -1):
            steps = 1
            while (cell[0] + sign * steps * down, cell[1] + sign * steps * across) in region:
                steps += 1
            run += steps - 1
        runs.append(run)
    return runs
