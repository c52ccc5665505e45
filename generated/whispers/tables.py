"""The things of Whispers at Court as numbers, and what is printed on them."""

from typing import Final

from rulewright.runtime.grid import Grid

GRID: Final = Grid(width=0, height=0, stride=1)

# Designs.
SENTRY: Final = 0
CONFESSOR: Final = 1
DUELLIST: Final = 2
CHAPERONE: Final = 3
ENVOY: Final = 4
REGENT: Final = 5
DUCHESS: Final = 6
HEIR: Final = 7

# Zones. One that each player has is followed by those of the later seats.
DECK: Final = 0
ASIDE: Final = 1
SHOWN: Final = 2
HAND: Final = 3
DISCARDS: Final = 7

# Fields, by design.
RANK: Final[tuple[int, ...]] = (1, 2, 3, 4, 5, 6, 7, 8)

# Where each run of action numbers starts.
PLAY_ACTIONS: Final = 0
PLAYER_CHOICES: Final = 104
DESIGN_CHOICES: Final = 108
PASS: Final = 116  # also the answer when there is nothing to choose
NUM_ACTIONS: Final = 116
