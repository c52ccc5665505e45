"""The words of docs/designers/maps.md, worked out from where things lie in the plane.

Each cell, edge and corner is a point with whole coordinates, and two touch if they are the right distance
apart. Only the (row, column) pair that stands for each is shared with the engine.
"""

from functools import cache, partial
from itertools import product

from rulewright.model.setup import designs_with
from tests.interpreter import geometry
from tests.interpreter.table import Fault

NO_WAY = 1_000_000
MIDDLE = 30
# From a cell's centre to each of its edges and corners, clockwise.
EDGES = {
    "squares": {"north": (0, -2), "east": (2, 0), "south": (0, 2), "west": (-2, 0)},
    "hexagons": {
        "northeast": (1, -3),
        "east": (2, 0),
        "southeast": (1, 3),
        "southwest": (-1, 3),
        "west": (-2, 0),
        "northwest": (-1, -3),
    },
}
CORNERS = {
    "squares": {"northeast": (2, -2), "southeast": (2, 2), "southwest": (-2, 2), "northwest": (-2, -2)},
    "hexagons": {
        "northeast": (2, -2),
        "southeast": (2, 2),
        "south": (0, 4),
        "southwest": (-2, 2),
        "northwest": (-2, -2),
        "north": (0, -4),
    },
}


class World:
    """Every site of a game, with its sort, its name and what it touches."""

    def __init__(self, nouns):
        self.maps, self.sort, self.name, self.point, self.at = nouns.maps, {}, {}, {}, {}
        self.edges, self.corners = EDGES[self.maps.tiling], CORNERS[self.maps.tiling]
        self.moves = self.edges | (self.corners if self.maps.tiling == "squares" else {})
        self.contacts, self.links = {}, {}
        boards = [design for design in (*nouns.designs.values(), *nouns.revised_designs()) if design.map]
        for cell in sorted({cell for board in boards for cell in board.fields["cells"]}):
            self._add_cell(cell)
        self.printed = {name: (1000, number) for number, name in enumerate(self.maps.places)}
        self.printed |= {name: (2000, number) for number, name in enumerate(self.maps.links)}
        for name, site in self.printed.items():
            self.name[site], self.contacts[site] = name, set()
            self.sort[site] = "place" if name in self.maps.places else "link"
        for name in self.maps.links:
            fields = designs_with(nouns, nouns.designs[name].needs)[name].fields
            self.links[self.printed[name]] = fields
            for end in (fields["from"], fields["to"]):
                self._join(self.printed[name], self.printed[end])

    def centre(self, cell):
        row, column = cell
        return (4 * column, 4 * row) if self.maps.tiling == "squares" else (4 * column + 2 * row, 6 * row)

    def _add_cell(self, cell):
        x, y = self.centre(cell)
        name = self.cell_name(cell)
        self._add(cell, "cell", name, (x, y))
        edges, corners = (
            [
                self._add((1000 * layer + cell[0], cell[1]), sort, f"{name}_{way}{suffix}", (x + dx, y + dy))
                for layer, (way, (dx, dy)) in enumerate(offsets.items(), first)
            ]
            for sort, first, offsets, suffix in [
                ("edge", 3, self.edges, ""),
                ("corner", 9, self.corners, "_corner"),
            ]
        )
        for part in edges + corners:
            self._join(cell, part)
        for edge, corner in product(edges, corners):
            if sum(abs(a - b) for a, b in zip(self.point[edge], self.point[corner], strict=True)) <= 2:
                self._join(edge, corner)

    def _add(self, site, sort, name, point):
        if point not in self.at:
            self.at[point], self.point[site], self.sort[site], self.name[site] = site, point, sort, name
            self.contacts[site] = set()
        return self.at[point]

    def _join(self, one, other):
        self.contacts[one].add(other)
        self.contacts[other].add(one)

    def cell_name(self, cell):
        if not self.maps.is_growing:
            return geometry.cell_names([cell])[0]
        down, right = cell[0] - MIDDLE, cell[1] - MIDDLE
        parts = [f"{'s' if down > 0 else 'n'}{abs(down)}", f"{'e' if right > 0 else 'w'}{abs(right)}"]
        return parts[0] * bool(down) + parts[1] * bool(right) or "middle"

    def touching(self, sorts, region):
        own = {site for site in region if self.sort.get(site, "cell") in sorts}
        beside = {other for site in region - own for other in self.contacts.get(site, ())}
        return frozenset(own | {site for site in beside if self.sort[site] in sorts})

    def crossings(self, site, *, any_way=False):
        """Each neighbour, with what lies between and how far it is."""
        sort = self.sort.get(site)
        between = {"cell": "edge", "corner": "edge", "edge": "corner", "place": "link", "link": "place"}.get(
            sort
        )
        for across in self.contacts.get(site, ()):
            link = self.links.get(across, {"length": 1, "one_way": False})
            is_open = any_way or not link["one_way"] or link["from"] == self.name[site]
            if self.sort[across] == between and is_open:
                others = (other for other in self.contacts[across] if self.sort[other] == sort)
                yield from ((across, other, link["length"]) for other in others if other != site)

    def neighbours(self, region):
        return frozenset(to for site in region for _, to, _ in self.crossings(site)) - region

    def step(self, region, direction, times=1):
        if times > 10_000:
            raise Fault("too many steps")
        for _ in range(times):
            region = frozenset(to for site in region for to in self._beyond(site, direction))
        return region

    def _beyond(self, site, direction):
        if self.sort.get(site) == "place" and direction in ("forward", "backward"):
            here, there = ("from", "to") if direction == "forward" else ("to", "from")
            return [
                self.printed[link[there]] for link in self.links.values() if link[here] == self.name[site]
            ]
        if direction not in self.moves or site in self.printed.values():
            return []
        (x, y), (dx, dy) = self.point.get(site) or self.centre(site), self.moves[direction]
        return [self.at[point] for point in [(x + 2 * dx, y + 2 * dy)] if point in self.at]

    def ray(self, start, direction, allowed):
        found = self.step(start, direction) & allowed
        while (longer := found | (self.step(found, direction) & allowed)) != found:
            found = longer
        return found

    def distances(self, start, allowed=None):
        found, changed = dict.fromkeys(start, 0), set(start)
        while changed:
            site = changed.pop()
            for across, to, length in self.crossings(site):
                is_allowed = allowed is None or {across, to} & allowed
                if is_allowed and found[site] + length < found.get(to, NO_WAY):
                    found[to] = found[site] + length
                    changed.add(to)
        return found

    def distance(self, start, goal, allowed=None):
        return min(
            (far for site, far in self.distances(start, allowed).items() if site in goal), default=NO_WAY
        )

    def way(self, start, goal, allowed):
        whole = self.distance(start, goal, allowed)
        return frozenset(
            site
            for site, far in self.distances(start, allowed).items()
            if whole < NO_WAY and far + self.distance({site}, goal, allowed) == whole
        )

    def reach(self, start, most, allowed):
        return frozenset(site for site, far in self.distances(start, allowed).items() if far <= max(most, 0))

    def group(self, start, allowed):
        edges = {site for site in allowed if self.sort.get(site) in ("edge", "link")}
        seeds = {site for site in start if site in allowed or self.contacts.get(site, set()) & edges}
        return frozenset(self.distances(seeds, allowed))

    def groups(self, region):
        parts = []
        for site in region:
            beside = {to for _, to, _ in self.crossings(site, any_way=True)}
            merged = frozenset([site]).union(*(part for part in parts if part & beside))
            parts = [part for part in parts if not part & beside] + [merged]
        return tuple(sorted(parts, key=min))

    def longest_route(self, region, blocked=frozenset()):
        edges = {site for site in region if self.sort.get(site) in ("edge", "link")}
        junctions = self.touching(("corner", "place"), frozenset(edges))
        # A line so far: where it has got to, what it has used, its length, and whether it may go on.
        lines = [(site, {site}, 1, True) for site in region - edges] + [
            (end, set(), 0, True) for end in junctions
        ]
        best = 0
        while lines:
            site, used, length, may_go_on = lines.pop()
            best, is_of_edges = max(best, length), used <= edges
            for across, to, further in self.crossings(site) if may_go_on else ():
                taken = across if is_of_edges else to
                if taken in region and taken not in used:
                    lines.append(
                        (to, used | {taken}, length + (further if is_of_edges else 1), to not in blocked)
                    )
        return best


@cache
def world_of(nouns):
    return World(nouns)


def cell_names(nouns, region):
    if nouns.maps is None:
        return geometry.cell_names(region)
    world = world_of(nouns)
    return [world.name.get(site) or world.cell_name(site) for site in sorted(region)]


def grown(table, region, steps, directions):
    """`near` and `around`. Cells count steps across the frame, on a board or not."""
    if table.nouns.maps is None:
        return geometry.grown(region, steps, directions, table.frame)
    world, others = world_of(table.nouns), region - table.frame
    if world.maps.tiling == "hexagons":
        directions = (*geometry.ORTHOGONAL, (-1, 1), (1, -1))
    for _ in range(min(steps, len(world.sort))):
        others |= world.neighbours(others)
    return others | geometry.grown(region & table.frame, steps, directions, table.frame)


def has_line(table, region, length):
    if table.nouns.maps and table.nouns.maps.tiling == "hexagons":
        return geometry.has_line(region & table.frame, length, ((0, 1), (1, 0), (1, -1)))
    return geometry.has_line(region & table.frame, length)


def roll(table, pieces):
    for piece in pieces:
        printed = table.printed[piece.design].fields
        if piece.design in table.nouns.dice:
            side = table.chance.below(len(printed["faces"]))
            table.write(("face", piece, None), printed["faces"][side])
            table.write(("symbol", piece, None), printed["symbols"][side])


# Tiles with sides


def _showing(table, design, facing):
    """By direction, a side's word and what tells apart the sets of joined sides."""
    if design not in table.nouns.maps.sided:
        return {}
    printed, directions = table.printed[design].fields, list(world_of(table.nouns).edges)
    first = directions.index(facing) if facing in directions else 0
    sides = zip(printed["sides"], printed["joins"] or [0] * len(directions), strict=True)
    turned = dict(zip(directions[first:] + directions[:first], sides, strict=True))
    return {direction: turned[direction] for direction in directions}


def _sides(table, piece):
    return _showing(table, piece.design, table.read(("facing", piece, None)))


def _by_edge(world, cells, sides):
    if len(cells) != 1 or world.sort.get(min(cells)) != "cell":
        return {}
    x, y = world.centre(min(cells))
    return {world.at[x + world.edges[way][0], y + world.edges[way][1]]: side for way, side in sides.items()}


def _laid(table, zone):
    """For each cell, the sides of its topmost tile by edge."""
    tiles = (
        (piece.cells, _by_edge(world_of(table.nouns), piece.cells, _sides(table, piece)))
        for piece in zone.pieces
    )
    return {cells: sides for cells, sides in tiles if sides}


def _side_at(table, piece, edges):
    sides = _by_edge(world_of(table.nouns), piece.cells, _sides(table, piece))
    return next((word for edge, (word, _) in sides.items() if edge in edges), None)


def _parts(table, piece):
    sides = _by_edge(world_of(table.nouns), piece.cells, _sides(table, piece))
    return frozenset(next(edge for edge in sides if sides[edge] == side) for side in sides.values())


def _facings(table, design, zone, cell):
    world, laid, found = world_of(table.nouns), _laid(table, zone), {}
    for facing in world.edges if cell not in laid else ():
        own = _by_edge(world, cell, _showing(table, design, facing))
        if own and all(
            own[edge][0] == sides[edge][0] for sides in laid.values() for edge in own.keys() & sides.keys()
        ):
            look = frozenset((side[0], frozenset(e for e in own if own[e] == side)) for side in own.values())
            found.setdefault(look, facing)
    return tuple(found.values())


def _feature(table, zone, edges):
    tiles = _laid(table, zone).values()
    parts = [frozenset(e for e in sides if sides[e] == side) for sides in tiles for side in sides.values()]
    found = frozenset()
    while (more := found.union(*(part for part in parts if part & (edges | found)))) != found:
        found = more
    return found


def _asking(method, *first):
    return lambda table, *operands: method(world_of(table.nouns), *first, *operands)


def _places_and_links(table):
    printed = world_of(table.nouns).printed
    return tuple(frozenset([site]) for name, site in printed.items() if name in table.designs)


def _design_at(world, cell):
    return next((name for name, site in world.printed.items() if cell == {site}), None)


ON_MAPS = {
    "around": partial(grown, directions=geometry.ALL_AROUND),
    "near": partial(grown, directions=geometry.ORTHOGONAL),
    "has_line": has_line,
    "neighbours": _asking(World.neighbours),
    **dict.fromkeys(("edges", "links"), _asking(World.touching, ("edge", "link"))),
    **dict.fromkeys(("corners", "ends"), _asking(World.touching, ("corner", "place"))),
    "cells_beside": _asking(World.touching, ("cell", "place")),
    **dict.fromkeys(("step", "steps"), _asking(World.step)),
    "ray": _asking(World.ray),
    **dict.fromkeys(("distance", "distance_through"), _asking(World.distance)),
    "way": _asking(World.way),
    "reach": _asking(World.reach),
    "group": _asking(World.group),
    "connects": _asking(lambda world, allowed, start, goal: bool(world.group(start, allowed) & goal)),
    "groups": _asking(World.groups),
    **dict.fromkeys(("longest_route", "longest_open_route"), _asking(World.longest_route)),
    "places_and_links": _places_and_links,
    "cell_of": _asking(
        lambda world, design: frozenset([world.printed[design]] if design in world.printed else [])
    ),
    "design_at": _asking(_design_at),
    "lying_on": lambda _, place, region: tuple(piece for piece in place.pieces if piece.cells & region),
    "side": lambda table, piece, direction: _sides(table, piece).get(direction, [None])[0],
    "side_at": _side_at,
    "parts": _parts,
    "facings": _facings,
    "feature": _feature,
}
