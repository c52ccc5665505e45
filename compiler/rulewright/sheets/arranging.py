"""Where the places of a board are drawn: where the pack says, or else so that few links cross.

Positions are in cells, scaled so that the names of the two nearest places have room.
"""

from functools import lru_cache
from itertools import combinations
from math import dist, sqrt
from random import Random
from statistics import median

from rulewright.model.nouns import Design
from rulewright.runtime.topology import Point

_NEAREST, _USUAL_LINK, _WIDEST = 1.7, 2.6, 40.0
_PAGE = 1.2  # its height, to its width
_MOST_TRIED = 600  # places, over all the starts that are tried

Pair = tuple[int, int]


def arrange_places(places: list[Design], links: list[Design]) -> dict[str, Point]:
    numbers = {place.id: number for number, place in enumerate(places)}
    pairs = tuple((numbers[str(link.fields["from"])], numbers[str(link.fields["to"])]) for link in links)
    if any("x" in place.spans for place in places):
        points = [(float(str(place.fields["x"])), float(str(place.fields["y"]))) for place in places]
    else:
        points = _untangle_places(len(places), pairs)
    return dict(zip(numbers, _scale_points(points, pairs), strict=True))


def _scale_points(points: list[Point], pairs: tuple[Pair, ...]) -> list[Point]:
    xs, ys = zip(*points, strict=True)
    nearest = min((dist(*two) for two in combinations(points, 2)), default=1) or 1
    usual = median([dist(points[a], points[b]) for a, b in pairs] or [nearest]) or 1
    extent = max(max(xs) - min(xs), max(ys) - min(ys)) or 1
    scale = min(max(_NEAREST / nearest, _USUAL_LINK / usual), _WIDEST / extent)
    return [(round((x - min(xs)) * scale, 2), round((y - min(ys)) * scale, 2)) for x, y in points]


@lru_cache(maxsize=16)
def _untangle_places(count: int, pairs: tuple[Pair, ...]) -> list[Point]:
    """By Kamada and Kawai's springs, from the best of several starts."""
    import networkx  # slow to import, and only wanted here

    if count < 3:
        return [(float(number), 0.0) for number in range(count)]
    graph: networkx.Graph[int] = networkx.empty_graph(count)
    graph.add_edges_from(pairs)
    steps = dict(networkx.all_pairs_shortest_path_length(graph))
    apart = max(max(row.values()) for row in steps.values()) + 1  # places that no way joins
    lengths = {a: {b: float(steps[a].get(b, apart)) for b in graph} for a in graph}
    chance, tries = Random(0), []
    for attempt in range(min(12, max(1, _MOST_TRIED // count))):
        start = {place: (chance.random(), chance.random()) for place in graph} if attempt else None
        found = networkx.kamada_kawai_layout(graph, dist=lengths, pos=start)
        points = _turn_upright([(float(found[place][0]), float(found[place][1])) for place in graph])
        tries.append((_count_crossings(points, pairs), points))
        if tries[-1][0] == 0:
            break
    crossings, best = min(tries, key=lambda each: each[0])
    folded = _fold_track(best, pairs)
    return folded if folded is best or _count_crossings(folded, pairs) <= crossings else best


def _fold_track(points: list[Point], pairs: tuple[Pair, ...]) -> list[Point]:
    """A long, thin track runs down and up in lanes, to take the shape of a page."""
    xs, ys = zip(*points, strict=True)
    link = median([dist(points[a], points[b]) for a, b in pairs] or [1])
    width, height = max(xs) - min(xs), max(ys) - min(ys) + link
    lanes = round(sqrt(height / (width + link) / _PAGE))
    if lanes < 2:
        return points
    folded = []
    for x, y in points:
        lane, down = divmod(y - min(ys) + link / 2, height / lanes)
        across = x - min(xs)
        if lane % 2:
            across, down = width - across, height / lanes - down
        folded.append((lane * (width + link) + across, down))
    return folded


def _count_crossings(points: list[Point], pairs: tuple[Pair, ...]) -> int:
    def is_left(a: int, b: int, c: int) -> bool:
        (ax, ay), (bx, by), (cx, cy) = points[a], points[b], points[c]
        return (bx - ax) * (cy - ay) > (by - ay) * (cx - ax)

    return sum(
        is_left(a, b, c) != is_left(a, b, d) and is_left(c, d, a) != is_left(c, d, b)
        for (a, b), (c, d) in combinations(pairs, 2)
        if len({a, b, c, d}) == 4
    )


def _turn_upright(points: list[Point]) -> list[Point]:
    """Turned so that it is longest from top to bottom, like a page, with the first place in the top half."""
    plane = [complex(*point) for point in points]
    middle = sum(plane) / len(plane)
    axis = sum((point - middle) ** 2 for point in plane) ** 0.5 or 1
    turned = [(point - middle) * 1j * abs(axis) / axis for point in plane]
    sign = -1 if turned[0].imag > 0 else 1
    return [(sign * point.real, sign * point.imag) for point in turned]
