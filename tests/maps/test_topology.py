"""The words of maps, against figures from geometry and against NetworkX."""

import random
from itertools import combinations

import networkx
import pytest

from rulewright.runtime import routes
from rulewright.runtime.errors import Fault
from rulewright.runtime.topology import Topology


def drawn(tiling, *rows):
    return Topology({"tiling": tiling, "growing": False, "rows": rows, "places": [], "links": []})


def linked(count, links):
    """Each link is two numbers of places, a length, and whether it runs one way."""
    plans = [
        {"id": f"l{number}", "ends": [f"p{start}", f"p{end}"], "length": length, "one_way": one_way}
        for number, (start, end, length, one_way) in enumerate(links)
    ]
    places = [f"p{number}" for number in range(count)]
    return Topology({"tiling": "squares", "growing": False, "rows": [], "places": places, "links": plans})


def sites(topology, names):
    return frozenset(map(topology.find, names.split()))


ISLAND = drawn("hexagons", "  ...", " ....", ".....", ".... ", "...  ")
CHESS = drawn("squares", *["." * 8] * 8)


@pytest.mark.parametrize(("board", "edges", "corners"), [(ISLAND, 72, 54), (CHESS, 144, 81)])
def test_shared_edges_and_corners_count_once(board, edges, corners):
    cells = board.lattice.cells
    assert (len(board.touching(cells, "edge")), len(board.touching(cells, "corner"))) == (edges, corners)


def test_a_corner_answers_to_the_name_that_each_of_its_cells_gives_it():
    names = "c3_north_corner c2_southeast_corner d2_southwest_corner"
    assert [ISLAND.name(site) for site in sites(ISLAND, names)] == ["c2_southeast_corner"]


def test_distance_on_hexagons_is_that_of_cube_coordinates():
    for one, other in combinations(ISLAND.lattice.cells, 2):
        down, across = other[0] - one[0], other[1] - one[1]
        expected = max(abs(down), abs(across), abs(down + across))
        assert routes.distance(ISLAND, frozenset([one]), frozenset([other])) == expected


@pytest.mark.parametrize("seed", range(20))
def test_ways_between_places_are_those_of_networkx(seed):
    chance = random.Random(seed)
    links = [(*chance.sample(range(9), 2), chance.randint(1, 4), chance.random() < 0.3) for _ in range(12)]
    topology, graph = linked(9, links), networkx.MultiDiGraph()
    graph.add_nodes_from(range(9))
    for start, end, length, one_way in links:
        graph.add_weighted_edges_from([(start, end, length), *([] if one_way else [(end, start, length)])])

    def places(numbers):
        return frozenset(topology.find(f"p{number}") for number in numbers)

    lengths, everywhere = networkx.single_source_dijkstra_path_length(graph, 0), places(graph)
    for goal in graph:
        assert routes.distance(topology, places([0]), places([goal])) == lengths.get(goal, routes.NO_WAY)
        paths = networkx.all_shortest_paths(graph, 0, goal, weight="weight") if goal in lengths else []
        on_a_path = places(place for path in paths for place in path)
        assert routes.way(topology, places([0]), places([goal]), everywhere) == on_a_path
    assert routes.reach(topology, places([0]), 4, everywhere) == places(p for p in lengths if lengths[p] <= 4)
    parts = networkx.weakly_connected_components(graph)
    assert set(routes.groups(topology, everywhere)) == set(map(places, parts))


def test_no_walk_crosses_all_the_bridges_of_konigsberg():
    bridges = [(0, 1), (0, 1), (0, 2), (0, 2), (0, 3), (1, 3), (2, 3)]
    topology = linked(4, [(*ends, 1, False) for ends in bridges])
    assert routes.longest_route(topology, frozenset(topology.network.links)) == 6


def test_a_route_round_two_hexagons_takes_all_their_edges_unless_it_is_cut():
    roads = ISLAND.touching(sites(ISLAND, "c3 d3"), "edge")
    forks = sites(ISLAND, "c3_northeast_corner c3_southeast_corner")
    assert routes.longest_route(ISLAND, roads) == 11
    assert routes.longest_route(ISLAND, roads, forks) == 5


def test_a_search_that_would_take_too_long_is_refused(monkeypatch):
    monkeypatch.setattr(routes, "MOST_TRIED", 1000)
    with pytest.raises(Fault, match="too many routes"):
        routes.longest_route(CHESS, CHESS.touching(CHESS.lattice.cells, "edge"))
