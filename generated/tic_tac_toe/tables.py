"""The things of Tic-tac-toe as numbers, and what is printed on them."""

from typing import Final

from rulewright.runtime.grid import Grid

GRID: Final = Grid(width=3, height=3, stride=4)

# Designs.
GRID_DESIGN: Final = 0

# Fields, by design.
CELLS: Final[tuple[int, ...]] = (0x777,)

# Where each run of action numbers starts.
MARK_ACTIONS: Final = 0
PASS: Final = 9  # also the answer when there is nothing to choose
NUM_ACTIONS: Final = 9
