"""A game's maps as the runtime's `Atlas`, which the engine and the printed figures both work with.

atlas = atlas_of(nouns, stride=6, shapes=())
atlas.names(atlas.neighbours(atlas.named(["a1"])))  # ["b1", "a2"]
"""

from collections.abc import Callable
from typing import Any

from rulewright.model.geometry import frame_size, joined_sides, topology_of
from rulewright.model.nouns import Cells, Nouns
from rulewright.runtime import routes
from rulewright.runtime.atlas import Atlas, Numbers


def atlas_of(nouns: Nouns, stride: int, shapes: tuple[int, ...]) -> Atlas:
    """Words and designs have the numbers of their positions in the pack."""
    maps, (height, width) = nouns.maps, frame_size(nouns)
    assert maps is not None
    words = {name: number for number, name in enumerate(nouns.words)}
    designs = {name: number for number, name in enumerate(nouns.designs)}
    numbers: Numbers = {
        "directions": {words[word]: word for found in maps.directions.values() for word in found},
        "designs": {designs[name]: name for name in (*maps.places, *maps.links)},
        "sides": {
            designs[tile]: [(words[word], part) for word, part in joined_sides(nouns.designs[tile])]
            for tile in maps.sided
        },
    }
    return Atlas(width, height, stride, shapes, topology_of(nouns).plan, numbers)


def operators_on_maps(nouns: Nouns, in_game: tuple[str, ...]) -> dict[str, Callable[..., Any]]:
    """Those that don't depend on play, on regions as sets of cells. `in_game` are the designs."""
    atlas = atlas_of(nouns, frame_size(nouns)[1] + 1, ())
    topology, printed = atlas.topology, atlas.topology.network.sites

    def grown(grow: Callable[[int, int], int]) -> Callable[[Cells, int], Cells]:
        return lambda region, steps: atlas.sites(grow(atlas.region(region), steps))

    def design_at(cell: Cells) -> str | None:
        return next((name for name, site in printed.items() if cell == {site}), None)

    return {
        "near": grown(atlas.near),
        "around": grown(atlas.around),
        "has_line": lambda region, length: routes.has_line(topology, region, length),
        "neighbours": lambda region: routes.neighbours(topology, region),
        **dict.fromkeys(("edges", "links"), lambda region: topology.touching(region, "edge")),
        **dict.fromkeys(("corners", "ends"), lambda region: topology.touching(region, "corner")),
        "cells_beside": lambda region: topology.touching(region, "cell"),
        "step": lambda region, direction: routes.step(topology, region, direction, 1),
        "steps": lambda *operands: routes.step(topology, *operands),
        "ray": lambda *operands: routes.ray(topology, *operands),
        **dict.fromkeys(("distance", "distance_through"), lambda *ends: routes.distance(topology, *ends)),
        "way": lambda *operands: routes.way(topology, *operands),
        "reach": lambda *operands: routes.reach(topology, *operands),
        "group": lambda *operands: routes.group(topology, *operands),
        "connects": lambda allowed, start, goal: bool(routes.group(topology, start, allowed) & goal),
        "groups": lambda region: tuple(routes.groups(topology, region)),
        **dict.fromkeys(
            ("longest_route", "longest_open_route"), lambda *of: routes.longest_route(topology, *of)
        ),
        "places_and_links": lambda: tuple(frozenset({printed[name]}) for name in printed if name in in_game),
        "cell_of": lambda design: frozenset([printed[design]] if design in printed else []),
        "design_at": design_at,
    }
