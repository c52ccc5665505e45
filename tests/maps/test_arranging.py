"""Where the places of a board are drawn."""

from itertools import combinations
from math import dist

import pytest

from rulewright.pack import load
from rulewright.sheets.arranging import arrange_places

HEAD = "format: 1\ngame: demo\nboards: {land: {cells: places}}\nplaces:\n"


@pytest.fixture
def arranged(write_pack):
    def run(places):
        nouns = load(write_pack({"game.yaml": HEAD + "".join(f"  {line}\n" for line in places)})).game.nouns
        return arrange_places(
            *([nouns.designs[name] for name in names] for names in (nouns.maps.places, nouns.maps.links))
        )

    return run


def test_given_coordinates_keep_their_proportions(arranged):
    at = arranged(["a: {x: 10, y: 10, next_to: b}", "b: {x: 40, y: 10}", "c: {x: 10, y: 50}"])
    assert at["a"] == (0, 0) and at["b"][1] == at["c"][0] == 0
    assert at["b"][0] / at["c"][1] == pytest.approx(3 / 4, abs=0.01)


def test_a_long_track_is_folded_and_its_spaces_stay_apart(arranged):
    at = arranged([*(f"s{number}: {{leads_to: s{number + 1}}}" for number in range(39)), "s39: {}"])
    width, height = (max(point[axis] for point in at.values()) for axis in (0, 1))
    assert 0.5 < height / width < 2
    assert min(dist(*two) for two in combinations(at.values(), 2)) > 1.5
