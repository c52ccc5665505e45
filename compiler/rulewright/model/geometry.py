"""Regions as sets of cells, for the compiler's own use. Engines use bit masks."""

from collections.abc import Iterator
from itertools import product

from rulewright.model.nouns import Cells, Nouns


def frame_size(nouns: Nouns) -> tuple[int, int]:
    """The rows and columns of the smallest rectangle that holds every board."""
    maps = [design.map.rows for design in (*nouns.designs.values(), *nouns.revised_designs()) if design.map]
    return max(map(len, maps), default=0), max((len(row) for rows in maps for row in rows), default=0)


def frame(nouns: Nouns) -> Cells:
    rows, columns = frame_size(nouns)
    return frozenset(product(range(rows), range(columns)))


def grown(region: Cells, steps: int, *, diagonals: bool) -> Cells:
    reach = range(-min(steps, 100), min(steps, 100) + 1)
    moves = [
        (down, right) for down in reach for right in reach if diagonals or abs(down) + abs(right) <= steps
    ]
    return region | {(row + down, column + right) for row, column in region for down, right in moves}


def has_line(region: Cells, length: int) -> bool:
    directions = ((0, 1), (1, 0), (1, 1), (1, -1))
    return length <= 0 or any(
        all((row + down * n, column + right * n) in region for n in range(length))
        for row, column in region
        for down, right in directions
    )


def orientations(shape: Cells) -> set[Cells]:
    """The shape turned and flipped in every way, each with its first cell at (0, 0)."""
    found = set()
    for swap, down, right in product((False, True), (1, -1), (1, -1)):
        cells = [(c * down, r * right) if swap else (r * down, c * right) for r, c in shape]
        top, left = min(cells, default=(0, 0))
        found.add(frozenset((row - top, column - left) for row, column in cells))
    return found


def placements(shape: Cells, region: Cells) -> Iterator[Cells]:
    for turned in orientations(shape) if shape else ():
        for top, left in region:
            if (laid := frozenset((top + row, left + column) for row, column in turned)) <= region:
                yield laid
