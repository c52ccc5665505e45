"""The things of Dim Sum Trolley as numbers, and what is printed on them."""

from typing import Final

from rulewright.runtime.grid import Grid

GRID: Final = Grid(width=0, height=0, stride=1)

# Designs.
PRAWN_TOAST: Final = 0
TURNIP_CAKE: Final = 1
WONTON: Final = 2
CHILLI_OIL: Final = 9
EGG_TART: Final = 10
TONGS: Final = 11

# Zones. One that each player has is followed by those of the later seats.
DECK: Final = 0
HAND: Final = 1
PLATE: Final = 6
DESSERTS: Final = 11
BOX: Final = 16

# The designs of each kind.
BUN_DESIGNS: Final[frozenset[int]] = frozenset((6, 7, 8))
ROLL_BASKET_DESIGNS: Final[frozenset[int]] = frozenset((3, 4, 5))

# Fields, by design.
WORTH: Final[tuple[int, ...]] = (0, 0, 0, 0, 0, 0, 1, 2, 3, 0, 0, 0)
ROLLS: Final[tuple[int, ...]] = (0, 0, 0, 1, 2, 3, 0, 0, 0, 0, 0, 0)

# Where each run of action numbers starts.
PIECE_CHOICES: Final = 0
PASS: Final = 1536  # also the answer when there is nothing to choose
NUM_ACTIONS: Final = 1537
