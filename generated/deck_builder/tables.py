"""The things of Skyport as numbers, and what is printed on them."""

from typing import Final

from rulewright.runtime.grid import Grid

GRID: Final = Grid(width=0, height=0, stride=1)

# Designs.
MAILBAG: Final = 0
TEA_CHEST: Final = 2
SILK_BALE: Final = 3
SKY_TOWER: Final = 5
COURIER: Final = 6
BOSUN: Final = 7
SCRAPPER: Final = 8
HAGGLER: Final = 9
NAVIGATOR: Final = 10
PROSPECTOR: Final = 11
CAPTAIN: Final = 12
NIGHT_PILOT: Final = 13
PIRATE: Final = 14
SENTRY: Final = 15
BOTTLED_LIGHTNING: Final = 16
KITE_FLYER: Final = 17
STORM_WARDEN: Final = 18
LIGHTNING_RIGGER: Final = 20
STEVEDORE: Final = 21
WEATHER_WATCHER: Final = 22

# Zones. One that each player has is followed by those of the later seats.
MARKET: Final = 0
DECK: Final = 1
HAND: Final = 5
TABLE: Final = 9
BERTH: Final = 13
DISCARDS: Final = 17
LOOKOUT: Final = 21
SHOWN: Final = 25
BOX: Final = 26

# The designs of each kind.
CREW_DESIGNS: Final[frozenset[int]] = frozenset((6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 17, 18, 20, 21, 22))
CARD_DESIGNS: Final[frozenset[int]] = frozenset((
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22,
))
CARGO_DESIGNS: Final[frozenset[int]] = frozenset((0, 2, 3, 16))
GUARD_DESIGNS: Final[frozenset[int]] = frozenset((15,))
BUILDING_DESIGNS: Final[frozenset[int]] = frozenset((1, 4, 5, 19))

# Fields, by design.
DOCK: Final[tuple[int, ...]] = (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0)
CHARGE: Final[tuple[int, ...]] = (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 0, 0, 0, 0, 0)
COST: Final[tuple[int, ...]] = (0, 2, 3, 6, 5, 8, 4, 3, 2, 4, 3, 3, 4, 4, 5, 2, 3, 3, 2, 4, 4, 2, 2)
SPARK_COST: Final[tuple[int, ...]] = (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 4, 0, 0, 0)
SHIELD: Final[tuple[int, ...]] = (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0)
PRESTIGE: Final[tuple[int, ...]] = (0, 1, 0, 0, 3, 6, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5, 0, 0, 0)

# Values that nothing modifies.
HAND_SIZE: Final[int] = 5
LAST_ROUND: Final[int] = 20

# Where each run of action numbers starts.
PLAY_ACTIONS: Final = 0
BUY_ACTIONS: Final = 1288
PIECE_CHOICES: Final = 2576
YES_CHOICES: Final = 3864
PASS: Final = 3865  # also the answer when there is nothing to choose
NUM_ACTIONS: Final = 3866
