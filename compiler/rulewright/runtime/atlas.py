"""Regions as bit masks on any map, and tiles with sides.

The frame's cells have the bits that they have in a `Grid`. After them come the places, the links, and a copy
of the frame for each side of a cell and each corner. Only a game whose boards say what their `cells` are has
an atlas, so that the others pay nothing for it.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Final, TypedDict

from . import routes
from .errors import Fault
from .grid import Grid
from .operations import NOTHING, Options, known
from .routes import Sites
from .topology import CORNERS, EDGES, LAYER, LINKS, PLACES, Plan, Site, Sort, Topology

if TYPE_CHECKING:
    from .table import Table

CACHE_SIZE: Final = 2_000  # regions in each memo, which is emptied when it is full

Side = tuple[int, int]  # its word, and the number of the first side that it is joined to


class Numbers(TypedDict):
    """What one build numbers the things of its maps."""

    directions: dict[int, str]
    designs: dict[int, str]  # of places and links
    sides: dict[int, list[Side]]  # by design


class Atlas(Grid):
    def __init__(
        self, width: int, height: int, stride: int, shapes: tuple[int, ...], plan: Plan, numbers: Numbers
    ) -> None:
        super().__init__(width, height, stride, shapes)
        self.topology = Topology(plan)
        self.numbers = numbers
        self._lattice = self.topology.lattice
        self._area = height * stride
        self._first_link = self._area + len(plan["places"])
        self._first_edge = self._first_link + len(plan["links"])
        self._count = len(self._lattice.directions)
        self._bits = self._first_edge + 2 * self._count * self._area
        self._off_board = ~self.region(self._lattice.cells)
        self._cell_of = {design: self.named([name]) for design, name in numbers["designs"].items()}
        self._design_at = {cell: design for design, cell in self._cell_of.items()}
        words = {name: word for word, name in numbers["directions"].items()}
        self._direction_words = [words[name] for name in self._lattice.directions if name in words]
        self._sites: dict[int, Sites] = {}
        self._answers: dict[tuple[str, int], int] = {}

    # Between masks and sites

    def region(self, cells: Iterable[Site]) -> int:
        region = 0
        for site in cells:
            region |= 1 << self._bit_of(site)
        return region

    def coordinates(self, region: int) -> list[Site]:
        digits, found = bin(region)[:1:-1], []
        bit = digits.find("1")
        while bit >= 0:
            found.append(self._site_at(bit))
            bit = digits.find("1", bit + 1)
        return found

    def sites(self, region: int) -> Sites:
        found = self._sites.get(region)
        if found is None:
            if len(self._sites) > CACHE_SIZE:
                self._sites.clear()
            found = self._sites[region] = frozenset(self.coordinates(region))
        return found

    def names(self, region: int) -> list[str]:
        return [self.topology.name(site) for site in self.coordinates(region)]

    def named(self, names: Iterable[str]) -> int:
        region = 0
        for name in names:
            site = self.topology.find(name)
            if site is None and self._lattice.is_growing:
                raise ValueError(f"{name!r} is not a cell of this game")
            region |= super().named([name]) if site is None else self.region([site])
        return region

    def cell_actions(self, last: Site | None) -> int:
        return self._bits if last is None else self._bit_of(last) + 1

    def offer_cells(self, options: Options, first: int, cells: Sequence[int]) -> None:
        for cell in cells:
            if not cell:
                raise Fault("this offers a cell that is on no board")
            options[first + cell.bit_length() - 1] = cell

    def cell_of(self, design: int) -> int:
        return self._cell_of.get(design, 0)

    def printed_cells(self, designs: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(sorted([self._cell_of[design] for design in designs if design in self._cell_of]))

    def design_at(self, cell: int) -> int:
        return self._design_at.get(cell, NOTHING)

    # The words of all maps

    def near(self, region: int, steps: int) -> int:
        cells = region & self.frame
        grown = super().near(cells, steps) if self._count == 4 else self._near_hexagons(cells, steps)
        return grown | self._near_others(region, steps)

    def around(self, region: int, steps: int) -> int:
        if self._count != 4:
            return self.near(region, steps)
        return super().around(region & self.frame, steps) | self._near_others(region, steps)

    def has_line(self, region: int, length: int) -> bool:
        if self._count == 4:
            return super().has_line(region & self.frame, length)
        return routes.has_line(self.topology, self.sites(region), length)

    def neighbours(self, region: int) -> int:
        if self._are_cells(region):
            return self._with_neighbours(region) & ~(region | self._off_board)
        return self._recall("neighbours", region, lambda sites: routes.neighbours(self.topology, sites))

    def touching(self, region: int, sort: Sort) -> int:
        return self._recall(sort, region, lambda sites: self.topology.touching(sites, sort))

    def step(self, region: int, direction: int, steps: int) -> int:
        return self.region(routes.step(self.topology, self.sites(region), self._name_of(direction), steps))

    def ray(self, start: int, direction: int, allowed: int) -> int:
        name = self._name_of(direction)
        return self.region(routes.ray(self.topology, self.sites(start), name, self.sites(allowed)))

    def distance(self, start: int, goal: int, allowed: int | None = None) -> int:
        through = None if allowed is None else self.sites(allowed)
        return routes.distance(self.topology, self.sites(start), self.sites(goal), through)

    def way(self, start: int, goal: int, allowed: int) -> int:
        return self.region(routes.way(self.topology, *map(self.sites, (start, goal, allowed))))

    def reach(self, start: int, steps: int, allowed: int) -> int:
        return self.region(routes.reach(self.topology, self.sites(start), steps, self.sites(allowed)))

    def group(self, start: int, allowed: int) -> int:
        if not self._are_cells(start | allowed):
            return self.region(routes.group(self.topology, self.sites(start), self.sites(allowed)))
        found, before = start & allowed, 0
        while found != before:
            found, before = self._with_neighbours(found) & allowed, found
        return found

    def connects(self, allowed: int, start: int, goal: int) -> bool:
        return self.group(start, allowed) & goal != 0

    def groups(self, region: int) -> tuple[int, ...]:
        return tuple([self.region(each) for each in routes.groups(self.topology, self.sites(region))])

    def longest_route(self, region: int, blocked: int) -> int:
        return routes.longest_route(self.topology, self.sites(region), self.sites(blocked))

    def lying_on(self, table: "Table", place: int, region: int) -> tuple[int, ...]:
        return tuple([piece for piece in table.contents[place] if table.footprint[piece] & region])

    # Tiles with sides. `facing` is the counter of that name.

    def side(self, table: "Table", facing: list[int], tile: int, direction: int) -> int:
        sides = self._sides_of(table, facing, tile)
        if not sides or known(direction) not in self._direction_words:
            return NOTHING
        return sides[self._direction_words.index(direction)][0]

    def side_at(self, table: "Table", facing: list[int], tile: int, edge: int) -> int:
        return next(
            (side[0] for at, side in self._edges_of(table, facing, tile) if at in self.sites(edge)), NOTHING
        )

    def parts(self, table: "Table", facing: list[int], tile: int) -> int:
        return self.region({side: at for at, side in reversed(self._edges_of(table, facing, tile))}.values())

    def facings(
        self, table: "Table", facing: list[int], design: int, zone: int, cell: int
    ) -> tuple[int, ...]:
        laid, site = self._laid(table, zone), self._one_cell(cell)
        printed = self.numbers["sides"].get(known(design))
        if printed is None or site is None or site in laid:
            return ()
        needed = {}
        for side in range(self._count):
            if (other := laid.get(self._lattice.beyond(site, side))) is not None:
                needed[side] = self._sides_of(table, facing, other)[side - self._count // 2][0]
        looks: dict[tuple[Side, ...], int] = {}
        for turn, word in enumerate(self._direction_words):
            sides = _turn_sides(printed, turn)
            if all(sides[side][0] == wanted for side, wanted in needed.items()):
                looks.setdefault(tuple([(side[0], sides.index(side)) for side in sides]), word)
        return tuple(looks.values())

    def feature(self, table: "Table", facing: list[int], zone: int, edges: int) -> int:
        laid = self._laid(table, zone)
        found: set[Site] = set()
        waiting = list(self.sites(edges))
        while waiting:
            edge = waiting.pop()
            for cell in self.topology.touching([edge], "cell").intersection(laid):
                sides = dict(self._edges_of(table, facing, laid[cell]))
                joined = {at for at, side in sides.items() if side == sides.get(edge)} - found
                found |= joined
                waiting += joined
        return self.region(found)

    def _sides_of(self, table: "Table", facing: list[int], tile: int) -> list[Side]:
        """Clockwise from the first direction, as it now lies."""
        printed, word = self.numbers["sides"].get(table.design[tile], []), facing[tile]
        return _turn_sides(printed, self._direction_words.index(word) if word in self._direction_words else 0)

    def _edges_of(self, table: "Table", facing: list[int], tile: int) -> list[tuple[Site, Side]]:
        cell = self._one_cell(table.footprint[tile])
        edges = self._lattice.edges_round(cell) if cell else []
        return list(zip(edges, self._sides_of(table, facing, tile), strict=False))

    def _laid(self, table: "Table", zone: int) -> dict[Site, int]:
        """The topmost tile with sides on each cell."""
        found: dict[Site, int] | None = table.memo.get((Atlas, zone))
        if found is None:
            tiles = [tile for tile in table.contents[zone] if table.design[tile] in self.numbers["sides"]]
            found = {cell: tile for tile in tiles if (cell := self._one_cell(table.footprint[tile]))}
            table.memo[Atlas, zone] = found
        return found

    def _one_cell(self, region: int) -> Site | None:
        site = self._site_at(region.bit_length() - 1) if region.bit_count() == 1 else None
        return site if site in self._lattice.cells else None

    def _name_of(self, direction: int) -> str:
        return self.numbers["directions"].get(known(direction), "")

    def _recall(self, question: str, region: int, work_out: Callable[[Sites], Sites]) -> int:
        found = self._answers.get((question, region))
        if found is None:
            if len(self._answers) > CACHE_SIZE:
                self._answers.clear()
            found = self._answers[question, region] = self.region(work_out(self.sites(region)))
        return found

    def _near_hexagons(self, cells: int, steps: int) -> int:
        for _ in range(min(steps, self.span)):
            cells = self._with_neighbours(cells) & self.frame
        return cells

    def _are_cells(self, region: int) -> bool:
        """Whether it only has cells of drawn boards, which shifts can move all at once."""
        return not region & self._off_board

    def _with_neighbours(self, cells: int) -> int:
        """It spills over the frame."""
        down = self.stride
        grown = cells | cells << 1 | cells >> 1 | cells << down | cells >> down
        return grown | cells << (down - 1) | cells >> (down - 1) if self._count == 6 else grown

    def _near_others(self, region: int, steps: int) -> int:
        others = region & ~self.frame
        return others and self.region(routes.near(self.topology, self.sites(others), steps))

    def _bit_of(self, site: Site) -> int:
        layer, row = divmod(site[0], LAYER)
        if layer in (PLACES, LINKS):
            return (self._area if layer == PLACES else self._first_link) + site[1]
        within = row * self.stride + site[1]
        if layer < EDGES:
            return within
        copy = layer - EDGES if layer < CORNERS else layer - CORNERS + self._count
        return self._first_edge + copy * self._area + within

    def _site_at(self, bit: int) -> Site:
        if bit < self._area:
            return divmod(bit, self.stride)
        if bit < self._first_link:
            return PLACES * LAYER, bit - self._area
        if bit < self._first_edge:
            return LINKS * LAYER, bit - self._first_link
        copy, within = divmod(bit - self._first_edge, self._area)
        layer = EDGES + copy if copy < self._count else CORNERS + copy - self._count
        return layer * LAYER + within // self.stride, within % self.stride


def _turn_sides(sides: list[Side], turn: int) -> list[Side]:
    return sides[-turn:] + sides[:-turn] if turn else sides
