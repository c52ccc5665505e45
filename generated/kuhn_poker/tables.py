"""The things of Kuhn poker as numbers, and what is printed on them."""

from typing import Final

from rulewright.runtime.grid import Grid

GRID: Final = Grid(width=0, height=0, stride=1)

# Zones. One that each player has is followed by those of the later seats.
DECK: Final = 0
HAND: Final = 1

# Fields, by design.
RANK: Final[tuple[int, ...]] = (1, 2, 3)

# Where each run of action numbers starts.
CHECK_ACTIONS: Final = 0
BET_ACTIONS: Final = 1
FOLD_ACTIONS: Final = 2
CALL_ACTIONS: Final = 3
PASS: Final = 4  # also the answer when there is nothing to choose
NUM_ACTIONS: Final = 4
