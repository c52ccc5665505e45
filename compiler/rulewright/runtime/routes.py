"""Ways over any topology: distances, groups and the longest route.

A step is allowed if the site that it enters is among the allowed ones, or the site that it crosses is.

    group(topology, frozenset({(0, 0)}), owned)  # the cells of `owned` that are joined to a1
"""

from heapq import heappop, heappush
from typing import Final, TypeAlias

from .errors import Fault
from .topology import LAYER, Site, Step, Topology, sort_of

Sites: TypeAlias = frozenset[Site]

NO_WAY: Final = 1_000_000
MOST_STEPS: Final = 10_000  # in one direction
MOST_TRIED: Final = 300_000  # lines, in the search for the longest


def neighbours(topology: Topology, region: Sites) -> Sites:
    return frozenset([step.to for site in region for step in topology.steps(site)]) - region


def near(topology: Topology, region: Sites, steps: int) -> Sites:
    """Within that many steps, whatever their lengths."""
    while steps > 0 and (ring := neighbours(topology, region)):
        region, steps = region | ring, steps - 1
    return region


def step(topology: Topology, region: Sites, direction: str, steps: int) -> Sites:
    if steps > MOST_STEPS:
        raise Fault("this takes more than 10,000 steps")
    for _ in range(steps):
        region = topology.toward(region, direction)
    return region


def ray(topology: Topology, start: Sites, direction: str, allowed: Sites) -> Sites:
    found: Sites = frozenset()
    while start := (topology.toward(start, direction) & allowed) - found:
        found |= start
    return found


def has_line(topology: Topology, region: Sites, length: int) -> bool:
    tiling = topology.lattice.tiling
    cells = {site for site in region if site[0] < LAYER}
    return length <= 0 or any(
        all((row + down * n, column + across * n) in cells for n in range(length))
        for down, across in (*tiling.sides.values(), *tiling.diagonals.values())
        if (down, across) > (0, 0)
        for row, column in cells
    )


def distance(topology: Topology, start: Sites, goal: Sites, allowed: Sites | None = None) -> int:
    found = _measure_distances(topology, start, allowed, NO_WAY, goal)
    return min([found[site] for site in goal if site in found], default=NO_WAY)


def way(topology: Topology, start: Sites, goal: Sites, allowed: Sites) -> Sites:
    """Every site of every shortest way."""
    found = _measure_distances(topology, start, allowed, NO_WAY, goal)
    before: dict[Site, list[Site]] = {site: [] for site in found}
    for site, so_far in found.items():
        for each in _allowed_steps(topology, site, allowed):
            if found.get(each.to) == so_far + each.length:
                before[each.to].append(site)
    on_the_way = set(goal.intersection(found))
    waiting = list(on_the_way)
    while waiting:
        earlier = set(before[waiting.pop()]) - on_the_way
        on_the_way |= earlier
        waiting += earlier
    return frozenset(on_the_way)


def reach(topology: Topology, start: Sites, steps: int, allowed: Sites) -> Sites:
    return frozenset(_measure_distances(topology, start, allowed, max(steps, 0), frozenset()))


def group(topology: Topology, start: Sites, allowed: Sites) -> Sites:
    found = set(start & allowed)
    found.update([site for site in start - allowed if _has_edge_in(topology, site, allowed)])
    waiting = list(found)
    while waiting:
        for across, to, _ in topology.steps(waiting.pop()):
            if to not in found and (to in allowed or across in allowed):
                found.add(to)
                waiting.append(to)
    return frozenset(found)


def groups(topology: Topology, region: Sites) -> list[Sites]:
    """In the order of their first sites. A one-way link holds its ends together like any other."""
    found = []
    left = set(region)
    for first in sorted(region):
        if first in left:
            left.remove(first)
            members = [first]
            for site in members:
                joined = _sites_beside(topology, site) & left
                left -= joined
                members += joined
            found.append(frozenset(members))
    return found


def longest_route(topology: Topology, region: Sites, blocked: Sites = frozenset()) -> int:
    edges = frozenset([site for site in region if sort_of(site) == "edge"])
    search = _Search(topology, region, blocked)
    by_edges = [search.along_edges(end) for end in sorted(topology.touching(edges, "corner"))]
    return max(by_edges + [search.through_cells(site) for site in sorted(region - edges)], default=0)


class _Search:
    """Tries every line, as there is no quicker way to be sure of the longest."""

    def __init__(self, topology: Topology, region: Sites, blocked: Sites) -> None:
        self._topology, self._unused, self._blocked = topology, set(region), blocked
        self._tried = 0

    def along_edges(self, corner: Site) -> int:
        self._count_try()
        best = 0
        for across, to, length in self._topology.steps(corner):
            if across in self._unused:
                self._unused.remove(across)
                best = max(best, length + (0 if to in self._blocked else self.along_edges(to)))
                self._unused.add(across)
        return best

    def through_cells(self, cell: Site) -> int:
        self._count_try()
        self._unused.remove(cell)
        onward = [each.to for each in self._topology.steps(cell) if each.to in self._unused]
        best = max([1 if to in self._blocked else self.through_cells(to) for to in onward], default=0)
        self._unused.add(cell)
        return best + 1

    def _count_try(self) -> None:
        self._tried += 1
        if self._tried > MOST_TRIED:
            raise Fault("this region has too many routes to find the longest")


def _has_edge_in(topology: Topology, site: Site, allowed: Sites) -> bool:
    return sort_of(site) != "edge" and not allowed.isdisjoint(topology.touching([site], "edge"))


def _sites_beside(topology: Topology, site: Site) -> Sites:
    own = sort_of(site)
    return topology.touching(topology.touching([site], "corner" if own == "edge" else "edge"), own)


def _allowed_steps(topology: Topology, site: Site, allowed: Sites | None) -> list[Step]:
    steps = topology.steps(site)
    if allowed is None:
        return steps
    return [each for each in steps if each.to in allowed or each.across in allowed]


def _measure_distances(
    topology: Topology, start: Sites, allowed: Sites | None, most: int, goal: Sites
) -> dict[Site, int]:
    """By Dijkstra's method: of all that is no further than `most`, or than the nearest of the goal."""
    found: dict[Site, int] = {}
    waiting = sorted([(0, site) for site in start])
    while waiting and waiting[0][0] <= most:
        so_far, site = heappop(waiting)
        if site not in found:
            found[site] = so_far
            if site in goal:
                most = so_far
            for each in _allowed_steps(topology, site, allowed):
                if each.to not in found:
                    heappush(waiting, (so_far + each.length, each.to))
    return found
