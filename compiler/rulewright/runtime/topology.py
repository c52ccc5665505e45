"""Squares, hexagons and linked places as one topology: sites, what each touches, and their names.

A site is a cell, an edge or a corner; a place counts as a cell, and a link as an edge. Each is a (row,
column). Rows from 1000 on hold the sites that aren't cells of the grid, so a region is a set of pairs on
any map.

    >>> hexagons = Topology({"tiling": "hexagons", "growing": False, "rows": ["..", ".."], ...})
    >>> [hexagons.name(step.to) for step in hexagons.steps((0, 1))]
    ['b2', 'a2', 'a1']
"""

import re
from collections.abc import Iterable
from math import sqrt
from typing import Final, Literal, NamedTuple, TypeAlias, TypedDict

Site: TypeAlias = tuple[int, int]
Sort: TypeAlias = Literal["cell", "edge", "corner"]
Point: TypeAlias = tuple[float, float]

LAYER: Final = 1000  # rows in each layer
CELLS, PLACES, LINKS, EDGES, CORNERS = 0, 1, 2, 3, 9  # edges and corners have a layer for each side of a cell
MIDDLE: Final = 30  # the row and the column that a growing table starts from
FORWARD, BACKWARD = "forward", "backward"


class LinkPlan(TypedDict):
    id: str
    ends: list[str]
    length: int
    one_way: bool


class Plan(TypedDict):
    """All of a game's maps, ready for JSON."""

    tiling: str
    growing: bool
    rows: list[str]  # a dot for each cell that is on some board
    places: list[str]
    links: list[LinkPlan]


class Tiling(NamedTuple):
    sides: dict[str, Site]  # clockwise, each with the move to the cell beyond it
    corners: tuple[str, ...]  # each follows the side of the same number
    diagonals: dict[str, Site]
    outline: tuple[Point, ...]  # the corners of a cell that is 1 wide, from its centre
    row_shift: float
    row_height: float

    def centre(self, cell: Site) -> Point:
        return cell[1] + cell[0] * self.row_shift, cell[0] * self.row_height


_RISE = 1 / sqrt(12)
TILINGS: Final = {
    "squares": Tiling(
        sides={"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)},
        corners=("northeast", "southeast", "southwest", "northwest"),
        diagonals={"northeast": (-1, 1), "southeast": (1, 1), "southwest": (1, -1), "northwest": (-1, -1)},
        outline=((0.5, -0.5), (0.5, 0.5), (-0.5, 0.5), (-0.5, -0.5)),
        row_shift=0,
        row_height=1,
    ),
    "hexagons": Tiling(
        sides={
            "northeast": (-1, 1),
            "east": (0, 1),
            "southeast": (1, 0),
            "southwest": (1, -1),
            "west": (0, -1),
            "northwest": (-1, 0),
        },
        corners=("northeast", "southeast", "south", "southwest", "northwest", "north"),
        diagonals={},
        outline=((0.5, -_RISE), (0.5, _RISE), (0, 2 * _RISE), (-0.5, _RISE), (-0.5, -_RISE), (0, -2 * _RISE)),
        row_shift=0.5,
        row_height=3 * _RISE,
    ),
}


class Step(NamedTuple):
    across: Site
    to: Site
    length: int


def column_letters(column: int) -> str:
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("a") + column % 26)


def place_site(number: int) -> Site:
    return PLACES * LAYER, number


def link_site(number: int) -> Site:
    return LINKS * LAYER, number


def sort_of(site: Site) -> Sort:
    layer = site[0] // LAYER
    if layer < LINKS:
        return "cell"
    return "edge" if layer < CORNERS else "corner"


class Lattice:
    """Squares or hexagons, with the edges and the corners of the cells that are on a board."""

    def __init__(self, plan: Plan) -> None:
        self.tiling = TILINGS[plan["tiling"]]
        self.is_growing = plan["growing"]
        self.cells = frozenset(
            (row, column)
            for row, symbols in enumerate(plan["rows"])
            for column, symbol in enumerate(symbols)
            if symbol != " "
        )
        self.directions = list(self.tiling.sides)
        self._moves = list(self.tiling.sides.values())
        self._count = len(self._moves)
        self._edges: dict[Site, list[Site]] = {}

    def beyond(self, cell: Site, side: int) -> Site:
        """The next cell that way, on a board or not."""
        down, across = self._moves[side]
        return cell[0] + down, cell[1] + across

    def edge(self, cell: Site, side: int) -> list[Site]:
        """It is a list of one, or of none if no cell beside it is on a board."""
        return self._first_of(EDGES, self._round_edge(cell, side % self._count))

    def corner(self, cell: Site, number: int) -> list[Site]:
        return self._first_of(CORNERS, self._round_corner(cell, number % self._count))

    def edges_round(self, cell: Site) -> list[Site]:
        """Those of a cell that is on a board, clockwise."""
        if cell not in self._edges:
            self._edges[cell] = [edge for side in range(self._count) for edge in self.edge(cell, side)]
        return self._edges[cell]

    def owner(self, site: Site) -> tuple[Site, int]:
        """The cell that an edge or a corner is named after, and which of that cell's it is."""
        layer, row = divmod(site[0], LAYER)
        return (row, site[1]), layer - (CORNERS if layer >= CORNERS else EDGES)

    def touching(self, site: Site, sort: Sort) -> list[Site]:
        own = sort_of(site)
        if own == sort:
            return [site]
        if own == "cell":
            part = self.edge if sort == "edge" else self.corner
            return [each for side in range(self._count) for each in part(site, side) if site in self.cells]
        cell, number = self.owner(site)
        around = self._round_edge(cell, number) if own == "edge" else self._round_corner(cell, number)
        if sort == "cell":
            return [each for each, _ in around if each in self.cells]
        if sort == "corner":
            return self.corner(cell, number - 1) + self.corner(cell, number)
        return [edge for each, side in around for edge in self.edge(each, side)]

    def steps(self, site: Site) -> list[Step]:
        own = sort_of(site)
        return [
            Step(across, other, 1)
            for across in self.touching(site, "corner" if own == "edge" else "edge")
            for other in self.touching(across, own)
            if other != site
        ]

    def toward(self, site: Site, direction: str) -> list[Site]:
        move = self.tiling.sides.get(direction) or self.tiling.diagonals.get(direction)
        if move is None:
            return []
        if sort_of(site) == "cell":
            cell = site[0] + move[0], site[1] + move[1]
            return [cell] if cell in self.cells else []
        (row, column), number = self.owner(site)
        part = self.edge if sort_of(site) == "edge" else self.corner
        return part((row + move[0], column + move[1]), number)

    def name(self, site: Site) -> str:
        if sort_of(site) == "cell":
            return self._cell_name(site)
        cell, number = self.owner(site)
        if sort_of(site) == "edge":
            return f"{self._cell_name(cell)}_{self.directions[number]}"
        return f"{self._cell_name(cell)}_{self.tiling.corners[number]}_corner"

    def find(self, name: str) -> list[Site]:
        """The site of this name, if there is one. An edge or a corner has a name from each of its cells."""
        first, *rest = name.split("_")
        cell = self._cell_named(first)
        if cell is None or cell not in self.cells:
            return []
        if len(rest) == 1 and rest[0] in self.directions:
            return self.edge(cell, self.directions.index(rest[0]))
        if rest[1:] == ["corner"] and rest[0] in self.tiling.corners:
            return self.corner(cell, self.tiling.corners.index(rest[0]))
        return [] if rest else [cell]

    def points(self, site: Site) -> list[Point]:
        """A cell's corners, an edge's two ends or a corner's one point, where a cell is 1 wide."""
        cell, number = (site, 0) if sort_of(site) == "cell" else self.owner(site)
        x, y = self.tiling.centre(cell)
        corners = [(x + across, y + down) for across, down in self.tiling.outline]
        parts = {"cell": corners, "edge": [corners[number - 1], corners[number]], "corner": [corners[number]]}
        return parts[sort_of(site)]

    def _round_edge(self, cell: Site, side: int) -> list[tuple[Site, int]]:
        return [(cell, side), (self.beyond(cell, side), (side + self._count // 2) % self._count)]

    def _round_corner(self, cell: Site, number: int) -> list[tuple[Site, int]]:
        """The cells that meet there, each with its own number for the corner."""
        around: list[tuple[Site, int]] = []
        while (cell, number) not in around:
            around.append((cell, number))
            cell, number = self.beyond(cell, number), (number + self._count // 2 - 1) % self._count
        return around

    def _first_of(self, layer: int, around: list[tuple[Site, int]]) -> list[Site]:
        owners = sorted(each for each in around if each[0] in self.cells)
        return [((layer + number) * LAYER + row, column) for (row, column), number in owners[:1]]

    def _cell_name(self, cell: Site) -> str:
        row, column = cell
        if not self.is_growing:
            return f"{column_letters(column)}{row + 1}"
        ways = (("n", MIDDLE - row), ("s", row - MIDDLE), ("e", column - MIDDLE), ("w", MIDDLE - column))
        return "".join(f"{letter}{steps}" for letter, steps in ways if steps > 0) or "middle"

    def _cell_named(self, name: str) -> Site | None:
        if not self.is_growing:
            found = re.fullmatch(r"([a-z])([1-9][0-9]?)", name)
            return (int(found[2]) - 1, ord(found[1]) - ord("a")) if found else None
        steps = {letter: int(number) for letter, number in re.findall("([nsew])([0-9]{1,2})", name)}
        cell = MIDDLE + steps.get("s", 0) - steps.get("n", 0), MIDDLE + steps.get("e", 0) - steps.get("w", 0)
        return cell if self._cell_name(cell) == name else None


class Network:
    """Linked places."""

    def __init__(self, plan: Plan) -> None:
        self.links = {link_site(number): link for number, link in enumerate(plan["links"])}
        self._names = {place_site(number): place for number, place in enumerate(plan["places"])}
        self._names |= {site: link["id"] for site, link in self.links.items()}
        self.sites = {name: site for site, name in self._names.items()}
        self._ends = {site: [self.sites[end] for end in link["ends"]] for site, link in self.links.items()}
        self._links_at: dict[Site, list[Site]] = {self.sites[place]: [] for place in plan["places"]}
        for site, ends in self._ends.items():
            for end in ends:
                self._links_at[end].append(site)

    def touching(self, site: Site, sort: Sort) -> list[Site]:
        """A place is both a cell and the corner that its links meet at."""
        if site in self.links:
            return [site] if sort == "edge" else self._ends[site]
        return self._links_at[site] if sort == "edge" else [site]

    def steps(self, site: Site) -> list[Step]:
        if site in self.links:
            meeting = ((end, other) for end in self._ends[site] for other in self._links_at[end])
            return [Step(end, other, 1) for end, other in meeting if other != site]
        return self._leaving(site, FORWARD) + self._leaving(site, BACKWARD, against_arrows=False)

    def toward(self, site: Site, direction: str) -> list[Site]:
        if site in self.links or direction not in (FORWARD, BACKWARD):
            return []
        return [step.to for step in self._leaving(site, direction)]

    def name(self, site: Site) -> str:
        return self._names[site]

    def find(self, name: str) -> list[Site]:
        return [self.sites[name]] if name in self.sites else []

    def _leaving(self, place: Site, direction: str, against_arrows: bool = True) -> list[Step]:
        start = 0 if direction == FORWARD else 1
        return [
            Step(link, self._ends[link][1 - start], self.links[link]["length"])
            for link in self._links_at[place]
            if self._ends[link][start] == place and (against_arrows or not self.links[link]["one_way"])
        ]


class Topology:
    """All the maps of one game. Each question goes to the lattice or to the network."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.lattice = Lattice(plan)
        self.network = Network(plan)
        self._steps: dict[Site, list[Step]] = {}
        self._touching: dict[tuple[Site, Sort], list[Site]] = {}

    def steps(self, site: Site) -> list[Step]:
        """To each neighbour, with what lies between the two."""
        if site not in self._steps:
            self._steps[site] = self._map_of(site).steps(site)
        return self._steps[site]

    def touching(self, sites: Iterable[Site], sort: Sort) -> frozenset[Site]:
        found: set[Site] = set()
        for site in sites:
            if (site, sort) not in self._touching:
                self._touching[site, sort] = self._map_of(site).touching(site, sort)
            found.update(self._touching[site, sort])
        return frozenset(found)

    def toward(self, sites: Iterable[Site], direction: str) -> frozenset[Site]:
        return frozenset([other for site in sites for other in self._map_of(site).toward(site, direction)])

    def length(self, edge: Site) -> int:
        link = self.network.links.get(edge)
        return link["length"] if link else 1

    def name(self, site: Site) -> str:
        return self._map_of(site).name(site)

    def find(self, name: str) -> Site | None:
        return next(iter(self.network.find(name) or self.lattice.find(name)), None)

    def _map_of(self, site: Site) -> Lattice | Network:
        return self.network if site[0] // LAYER in (PLACES, LINKS) else self.lattice
