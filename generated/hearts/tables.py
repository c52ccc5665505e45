"""The things of Hearts as numbers, and what is printed on them."""

from typing import Final

from rulewright.runtime.grid import Grid

GRID: Final = Grid(width=0, height=0, stride=1)

# Designs.
TWO_OF_CLUBS: Final = 0

# Words.
CLUBS: Final = 0
DIAMONDS: Final = 1
HEARTS: Final = 2
SPADES: Final = 3
LEFT: Final = 4
RIGHT: Final = 5
NONE: Final = 7

# Zones. One that each player has is followed by those of the later seats.
DECK: Final = 0
HAND: Final = 1
PARCEL: Final = 5
TRICK: Final = 9
TAKEN: Final = 10

# Fields, by design.
PENALTY: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1,
    1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 13, 0, 0,
)
SUIT: Final[tuple[int, ...]] = (
    CLUBS, CLUBS, CLUBS, CLUBS, CLUBS, CLUBS, CLUBS, CLUBS, CLUBS, CLUBS, CLUBS, CLUBS, CLUBS, DIAMONDS,
    DIAMONDS, DIAMONDS, DIAMONDS, DIAMONDS, DIAMONDS, DIAMONDS, DIAMONDS, DIAMONDS, DIAMONDS, DIAMONDS,
    DIAMONDS, DIAMONDS, HEARTS, HEARTS, HEARTS, HEARTS, HEARTS, HEARTS, HEARTS, HEARTS, HEARTS, HEARTS,
    HEARTS, HEARTS, HEARTS, SPADES, SPADES, SPADES, SPADES, SPADES, SPADES, SPADES, SPADES, SPADES, SPADES,
    SPADES, SPADES, SPADES,
)
RANK: Final[tuple[int, ...]] = (
    2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 2, 3, 4, 5, 6, 7,
    8, 9, 10, 11, 12, 13, 14, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14,
)

# Values that nothing modifies.
HAND_SIZE: Final[int] = 13
PASS_SIZE: Final[int] = 3
MOON: Final[int] = 26

# Where each run of action numbers starts.
PIECE_CHOICES: Final = 0
PLAY_ACTIONS: Final = 52
PASS: Final = 104  # also the answer when there is nothing to choose
NUM_ACTIONS: Final = 104
