"""The things of Pig as numbers, and what is printed on them."""

from typing import Final

from rulewright.runtime.grid import Grid

GRID: Final = Grid(width=0, height=0, stride=1)

# Values that nothing modifies.
GOAL: Final[int] = 100

# Where each run of action numbers starts.
ROLL_ACTIONS: Final = 0
HOLD_ACTIONS: Final = 1
PASS: Final = 2  # also the answer when there is nothing to choose
NUM_ACTIONS: Final = 2
