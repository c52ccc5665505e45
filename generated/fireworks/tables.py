"""The things of Fireworks as numbers, and what is printed on them."""

from typing import Final

from rulewright.runtime.grid import Grid

GRID: Final = Grid(width=0, height=0, stride=1)

# Words.
RED: Final = 0
YELLOW: Final = 1
GREEN: Final = 2
WHITE: Final = 3
BLUE: Final = 4

# Zones. One that each player has is followed by those of the later seats.
DECK: Final = 0
HAND: Final = 1
DISPLAY: Final = 6
DISCARDS: Final = 7

# Fields, by design.
RANK: Final[tuple[int, ...]] = (1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 1, 2, 3, 4, 5)
COLOUR: Final[tuple[int, ...]] = (
    RED, RED, RED, RED, RED, YELLOW, YELLOW, YELLOW, YELLOW, YELLOW, GREEN, GREEN, GREEN, GREEN, GREEN, WHITE,
    WHITE, WHITE, WHITE, WHITE, BLUE, BLUE, BLUE, BLUE, BLUE,
)

# Where each run of action numbers starts.
PLAY_ACTIONS: Final = 0
DISCARD_ACTIONS: Final = 1000
HINT_COLOUR_ACTIONS: Final = 2000
HINT_RANK_ACTIONS: Final = 2005
WORD_CHOICES: Final = 2010
NUMBER_CHOICES: Final = 2015
PASS: Final = 3116  # also the answer when there is nothing to choose
NUM_ACTIONS: Final = 3116
