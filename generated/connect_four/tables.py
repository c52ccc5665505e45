"""The things of Connect Four as numbers, and what is printed on them."""

from typing import Final

from rulewright.runtime.grid import Grid

GRID: Final = Grid(width=7, height=6, stride=8)

# Designs.
RACK: Final = 0

# Fields, by design.
OPENINGS: Final[tuple[int, ...]] = (0x7F,)
CELLS: Final[tuple[int, ...]] = (0x7F7F7F7F7F7F,)

# Where each run of action numbers starts.
DROP_ACTIONS: Final = 0
PASS: Final = 7  # also the answer when there is nothing to choose
NUM_ACTIONS: Final = 7
