"""Regions as sets of (row, column)."""

from functools import lru_cache

ORTHOGONAL = ((0, 1), (1, 0), (0, -1), (-1, 0))
ALL_AROUND = (*ORTHOGONAL, (1, 1), (1, -1), (-1, 1), (-1, -1))


def frame_of(nouns):
    revised = [revision.design for revisions in nouns.revisions.values() for revision in revisions]
    boards = [design for design in (*nouns.designs.values(), *revised) if design and design.map]
    cells = [cell for board in boards for cell in board.fields.get("cells") or ()]
    height = max((row + 1 for row, _ in cells), default=0)
    width = max((column + 1 for _, column in cells), default=0)
    return frozenset((row, column) for row in range(height) for column in range(width))


@lru_cache(maxsize=4096)
def grown(region, steps, directions, frame):
    for _ in range(min(steps, len(frame))):
        region |= frame & {
            (row + down, column + right) for row, column in region for down, right in directions
        }
    return region


def has_line(region, length, directions=((0, 1), (1, 0), (1, 1), (1, -1))):
    return length <= 0 or any(
        all((row + down * step, column + right * step) in region for step in range(length))
        for row, column in region
        for down, right in directions
    )


@lru_cache(maxsize=1024)
def placements(shape, region):
    found = set()
    for cells in _orientations(shape) if shape else ():
        first_row, first_column = min(cells)
        for row, column in region:
            laid = frozenset((r - first_row + row, c - first_column + column) for r, c in cells)
            if laid <= region:
                found.add(laid)
    return tuple(sorted(found, key=sorted))


def _orientations(cells):
    for _ in range(4):
        cells = [(column, -row) for row, column in cells]
        yield cells
        yield [(row, -column) for row, column in cells]


def cell_names(region):
    return [f"{_letters(column)}{row + 1}" for row, column in sorted(region)]


def _letters(column):
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("a") + column % 26)
