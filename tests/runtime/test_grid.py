"""Bit masks against the compiler's sets of cells."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulewright.model import geometry
from rulewright.runtime.grid import Grid

GRID = Grid(width=5, height=4, stride=6)
FRAME = frozenset(product(range(4), range(5)))
regions = st.frozensets(st.sampled_from(sorted(FRAME)))
shapes = st.frozensets(st.tuples(st.integers(0, 2), st.integers(0, 2)), max_size=5)
quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)


@quick
@given(regions, st.integers(0, 12))
def test_regions_grow_without_wrapping(cells, steps):
    mask = GRID.region(cells)
    assert GRID.around(mask, steps) == GRID.region(geometry.grow_region(cells, steps, diagonals=True) & FRAME)
    assert GRID.near(mask, steps) == GRID.region(geometry.grow_region(cells, steps, diagonals=False) & FRAME)


@quick
@given(regions, st.integers(0, 6))
def test_lines_stop_at_the_edge(cells, length):
    assert GRID.has_line(GRID.region(cells), length) == geometry.has_line(cells, length)


@quick
@given(shapes, regions)
def test_placements_come_in_the_order_of_their_cells(shape, blocked):
    found = GRID.placements(GRID.region(shape), GRID.region(FRAME - blocked))
    expected = sorted(map(sorted, geometry.placements(shape, FRAME - blocked)))
    assert [GRID.coordinates(site) for site in found] == expected


def test_columns_past_z_have_two_letters():
    wide = Grid(width=28, height=2, stride=29)
    region = wide.region([(0, 25), (1, 26), (1, 27)])
    assert wide.names(region) == ["z1", "aa2", "ab2"]
    assert wide.named(["z1", "aa2", "ab2"]) == region


@pytest.mark.parametrize("name", ["f1", "a5", "a0", "1a", ""])
def test_a_cell_outside_the_frame_is_refused(name):
    with pytest.raises(ValueError, match="not a cell"):
        GRID.named([name])
