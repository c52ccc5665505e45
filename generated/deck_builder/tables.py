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
ROPE_MAKER: Final = 16
OLD_BALLAST: Final = 17
HARBOR_CLERK: Final = 18
SIGNED_CHARTER: Final = 19
WATCHTOWER: Final = 20
GUILDHALL: Final = 21
PRESS_AGENT: Final = 22
BOTTLED_LIGHTNING: Final = 23
KITE_FLYER: Final = 24
STORM_WARDEN: Final = 25
LIGHTNING_RIGGER: Final = 27
STEVEDORE: Final = 28
WEATHER_WATCHER: Final = 29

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
CARD_DESIGNS: Final[frozenset[int]] = frozenset((
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28,
    29,
))
CARGO_DESIGNS: Final[frozenset[int]] = frozenset((0, 2, 3, 17, 19, 23))
CREW_DESIGNS: Final[frozenset[int]] = frozenset((
    6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 18, 20, 21, 22, 24, 25, 27, 28, 29,
))
GUARD_DESIGNS: Final[frozenset[int]] = frozenset((15,))
BUILDING_DESIGNS: Final[frozenset[int]] = frozenset((1, 4, 5, 26))

# Fields, by design.
OUTPOST: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0,
)
FORT: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0,
)
DOCK: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0,
)
CHARGE: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 0, 0, 0, 0, 0,
)
COST: Final[tuple[int, ...]] = (
    0, 2, 3, 6, 5, 8, 4, 3, 2, 4, 3, 3, 4, 4, 5, 2, 3, 2, 3, 5, 4, 5, 4, 3, 3, 2, 4, 4, 2, 2,
)
SPARK_COST: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 4, 0, 0, 0,
)
SHIELD: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0,
)
PRESTIGE: Final[tuple[int, ...]] = (
    0, 1, 0, 0, 3, 6, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5, 0, 0, 0,
)

# Values that nothing modifies.
HAND_SIZE: Final[int] = 5
LAST_ROUND: Final[int] = 20

# Where each run of action numbers starts.
PLAY_ACTIONS: Final = 0
USE_ACTIONS: Final = 1680
JETTISON_ACTIONS: Final = 3360
BUY_ACTIONS: Final = 5040
YES_CHOICES: Final = 6720
PIECE_CHOICES: Final = 6721
PASS: Final = 8401  # also the answer when there is nothing to choose
NUM_ACTIONS: Final = 8402
