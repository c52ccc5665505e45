"""Regions as bit masks. Rows are `stride` bits apart, leaving an empty column so that shifts never wrap."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, Final

from .errors import Fault
from .operations import Options, T
from .topology import column_letters

CACHE_SIZE: Final = 20_000  # entries in each memo, which is emptied when it is full


class Grid:
    """The frame that all of a game's boards share."""

    def __init__(self, width: int, height: int, stride: int, shapes: tuple[int, ...] = ()) -> None:
        self.width = width
        self.height = height
        self.stride = stride
        self.shapes = shapes
        self.span = width + height  # no cell is more steps than this from another
        self.rows = [((1 << width) - 1) << row * stride for row in range(height)]
        self.frame = sum(self.rows)
        left_edge = sum([1 << row * stride for row in range(height)])
        self.columns = [left_edge << column for column in range(width)]
        self._layouts: dict[int, tuple[int, ...]] = {}
        self._placement_numbers: dict[int, int] = {}
        self._placements: dict[tuple[int, int], tuple[int, ...]] = {}
        self._cell_options: dict[object, Options] = {}
        self._cells: dict[int, tuple[int, ...]] = {}
        self._columns: dict[int, int] = {}

    def region(self, cells: Iterable[tuple[int, int]]) -> int:
        region = 0
        for row, column in cells:
            region |= 1 << row * self.stride + column
        return region

    def cells(self, region: int) -> tuple[int, ...]:
        found = self._cells.get(region)
        if found is None:
            found = _remember(self._cells, region, _split_into_cells(region))
        return found

    def coordinates(self, region: int) -> list[tuple[int, int]]:
        return [divmod(cell.bit_length() - 1, self.stride) for cell in self.cells(region)]

    def names(self, region: int) -> list[str]:
        return [f"{column_letters(column)}{row + 1}" for row, column in self.coordinates(region)]

    def named(self, names: Iterable[str]) -> int:
        columns = {column_letters(column): column for column in range(self.width)}
        region = 0
        for name in names:
            parts = re.fullmatch(r"([a-z]+)([0-9]{1,6})", name)
            if not parts or parts[1] not in columns or not 1 <= int(parts[2]) <= self.height:
                raise ValueError(f"{name!r} is not a cell of this game")
            region |= self.region([(int(parts[2]) - 1, columns[parts[1]])])
        return region

    def around(self, region: int, steps: int) -> int:
        for _ in range(steps if steps < self.span else self.span):
            wide = (region | region << 1 | region >> 1) & self.frame
            region |= (wide | wide << self.stride | wide >> self.stride) & self.frame
        return region

    def near(self, region: int, steps: int) -> int:
        for _ in range(steps if steps < self.span else self.span):
            region |= (region << 1 | region >> 1 | region << self.stride | region >> self.stride) & self.frame
        return region

    def row(self, region: int) -> int:
        return sum([row for row in self.rows if row & region])

    def column(self, region: int) -> int:
        found = self._columns.get(region)
        if found is None:
            found = _remember(self._columns, region, sum([each for each in self.columns if each & region]))
        return found

    def has_line(self, region: int, length: int) -> bool:
        if length <= 0:
            return True
        for step in (1, self.stride - 1, self.stride, self.stride + 1):
            starts = region
            for _ in range(min(length - 1, self.span)):
                starts &= starts >> step
            if starts:
                return True
        return False

    def placements(self, shape: int, region: int) -> tuple[int, ...]:
        key = (shape, region)
        found = self._placements.get(key)
        if found is None:
            outside = self.frame & ~region
            sites = [site for site in self.layouts(shape) if not site & outside]
            found = _remember(self._placements, key, tuple(sites))
        return found

    def layouts(self, shape: int) -> tuple[int, ...]:
        """Each way to lay a shape in the frame, ordered by their cells."""
        if shape not in self._layouts:
            sites = [
                self.region(cells) << row * self.stride + column
                for cells in _orientations_of(self.coordinates(shape))
                for row in range(self.height - max([r for r, _ in cells]))
                for column in range(self.width - max([c for _, c in cells]))
            ]
            self._layouts[shape] = tuple(sorted(sites, key=self.cells))
        return self._layouts[shape]

    def placement_numbers(self) -> dict[int, int]:
        """A number for each way to lay any of the game's shapes."""
        if not self._placement_numbers:
            sites = sorted({site for shape in self.shapes for site in self.layouts(shape)}, key=self.cells)
            self._placement_numbers = {site: number for number, site in enumerate(sites)}
        return self._placement_numbers

    def offer_placements(self, options: Options, first: int, sites: Sequence[int]) -> None:
        numbers = self.placement_numbers()
        for site in sites:
            options[first + numbers[site]] = site

    def cell_actions(self, last: tuple[int, int] | None) -> int:
        """How many action numbers a choice of a cell needs, if it offers none after this one."""
        row, column = last or (self.height - 1, self.width - 1)
        return row * self.width + column + 1

    def offer_cells(self, options: Options, first: int, cells: Sequence[int]) -> None:
        for cell in cells:
            if not cell & self.frame:
                raise Fault("this offers a cell that is on no board")
            index = cell.bit_length() - 1
            options[first + index // self.stride * self.width + index % self.stride] = cell

    def cell_options(self, first: int, region: int) -> Options:
        """The options for a free choice of a cell. They are shared, so nobody may change them."""
        key = region if first == 0 else (first, region)  # a game's only choice needs no pair
        options = self._cell_options.get(key)
        if options is None:
            options = {}
            self.offer_cells(options, first, self.cells(region))
            _remember(self._cell_options, key, options)
        return options


def _remember(memo: dict[Any, T], key: object, value: T) -> T:
    if len(memo) > CACHE_SIZE:
        memo.clear()
    memo[key] = value
    return value


def _split_into_cells(region: int) -> tuple[int, ...]:
    found = []
    while region:
        cell = region & -region
        found.append(cell)
        region ^= cell
    return tuple(found)


def _orientations_of(cells: list[tuple[int, int]]) -> set[frozenset[tuple[int, int]]]:
    found = set()
    for turn in range(8 if cells else 0):
        cells = [(column, row) if turn == 4 else (column, -row) for row, column in cells]
        top, left = min([row for row, _ in cells]), min([column for _, column in cells])
        found.add(frozenset([(row - top, column - left) for row, column in cells]))
    return found
