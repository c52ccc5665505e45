"""Regions as sets of cells, for the compiler's own use. Engines use bit masks."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from rulewright.model.nouns import Cell, Cells, Design, Nouns
from rulewright.runtime.topology import LinkPlan, Plan, Topology, column_letters


def frame_size(nouns: Nouns) -> tuple[int, int]:
    """The rows and columns of the smallest rectangle that holds every board."""
    maps = [design.map.rows for design in (*nouns.designs.values(), *nouns.revised_designs()) if design.map]
    return max(map(len, maps), default=0), max((len(row) for rows in maps for row in rows), default=0)


def frame_of(nouns: Nouns) -> Cells:
    rows, columns = frame_size(nouns)
    return frozenset(product(range(rows), range(columns)))


@lru_cache(maxsize=8)
def topology_of(nouns: Nouns) -> Topology:
    """Of a game that has `maps`."""
    maps, (height, width) = nouns.maps, frame_size(nouns)
    assert maps is not None
    boards = [design for design in (*nouns.designs.values(), *nouns.revised_designs()) if design.map]
    cells = frozenset[Cell]().union(*map(cells_of, boards))
    plan: Plan = {
        "tiling": maps.tiling,
        "growing": maps.is_growing,
        "rows": [
            "".join("." if (row, column) in cells else " " for column in range(width))
            for row in range(height)
        ],
        "places": list(maps.places),
        "links": [_plan_of_link(nouns.designs[link]) for link in maps.links],
    }
    return Topology(plan)


def cells_of(board: Design) -> Cells:
    cells = board.fields.get("cells")
    return cells if isinstance(cells, frozenset) else frozenset()


def cell_name(nouns: Nouns, cell: Cell) -> str:
    """As rules and moves write it. That of a place or a link is its design's id."""
    return topology_of(nouns).name(cell) if nouns.maps else f"{column_letters(cell[1])}{cell[0] + 1}"


def joined_sides(tile: Design) -> list[tuple[str, int]]:
    """Clockwise, each side's word and the number of the first side that it is joined to."""
    words, joins = (tile.fields.get(name) for name in ("sides", "joins"))
    assert isinstance(words, tuple)
    sides = list(zip(words, joins if isinstance(joins, tuple) and joins else [0] * len(words), strict=True))
    return [(str(word), sides.index((word, number))) for word, number in sides]


def _plan_of_link(link: Design) -> LinkPlan:
    length = link.fields.get("length")
    return {
        "id": link.id,
        "ends": [str(link.fields["from"]), str(link.fields["to"])],
        "length": length if isinstance(length, int) else 1,
        "one_way": bool(link.fields.get("one_way")),
    }


def grow_region(region: Cells, steps: int, *, diagonals: bool) -> Cells:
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
