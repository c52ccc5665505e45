"""The things of Greenovation as numbers, and what is printed on them."""

from typing import Final

from rulewright.runtime.grid import Grid
from rulewright.runtime.operations import NOTHING

GRID: Final = Grid(width=0, height=0, stride=1)

# Designs.
COIN_TOKEN: Final = 0
RENOVATION_GRANT: Final = 35
PAY_RISE: Final = 36
ENERGY_ADVISER: Final = 37
SALVAGE_YARD: Final = 38
GROUP_PURCHASE: Final = 39
FEED_IN_TARIFF: Final = 40
LOCAL_MATERIALS: Final = 41
ECO_LABEL: Final = 42
TAX_REFUND: Final = 43
OPEN_HOUSE: Final = 44
HOLIDAY: Final = 45
PLUMBING_THEFT: Final = 46
HEATING_THEFT: Final = 47
CABLE_THEFT: Final = 48
LEAKING_PIPE: Final = 49
SUPPLY_SHORTAGE: Final = 50
COWBOY_BUILDER: Final = 51
BOUNDARY_DISPUTE: Final = 52
LOST_PAPERWORK: Final = 53
VERY_COLD_WINTER: Final = 54
SUMMER_DROUGHT: Final = 55
SUNNY_SPELL: Final = 56

# Words.
WATER: Final = 0
HEAT: Final = 1
ELECTRICITY: Final = 2
TAP: Final = 3
SHOWER: Final = 4
TOILET: Final = 5
RAINWATER: Final = 6
TREATMENT: Final = 7
WINDOW: Final = 8
ROOF: Final = 9
CONTROL: Final = 10
BOILER: Final = 11
WALL: Final = 12
LIGHTING: Final = 13
APPLIANCE: Final = 14
GENERATOR: Final = 15
STORAGE: Final = 16

# Zones. One that each player has is followed by those of the later seats.
DECK: Final = 0
DISCARDS: Final = 1
ASIDE: Final = 2
HAND: Final = 3
BOARD: Final = 9
PLAYED: Final = 15
BOX: Final = 21

# The designs of each kind.
RESOURCE_DESIGNS: Final[frozenset[int]] = frozenset((
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29,
    30, 31, 32, 33, 34,
))
CHANCE_DESIGNS: Final[frozenset[int]] = frozenset((35, 36, 37, 38, 39, 40, 41, 42, 43, 44))
ACTION_DESIGNS: Final[frozenset[int]] = frozenset((45, 46, 47, 48, 49, 50, 51, 52, 53))
EVENT_DESIGNS: Final[frozenset[int]] = frozenset((54, 55, 56))

# Fields, by design.
CATEGORY: Final[tuple[int, ...]] = (
    NOTHING, WATER, WATER, WATER, WATER, WATER, WATER, WATER, WATER, WATER, WATER, WATER, HEAT, HEAT, HEAT,
    HEAT, HEAT, HEAT, HEAT, HEAT, HEAT, HEAT, HEAT, HEAT, ELECTRICITY, ELECTRICITY, ELECTRICITY, ELECTRICITY,
    ELECTRICITY, ELECTRICITY, ELECTRICITY, ELECTRICITY, ELECTRICITY, ELECTRICITY, ELECTRICITY, NOTHING,
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
)
PRICE: Final[tuple[int, ...]] = (
    0, 2, 4, 3, 3, 5, 2, 6, 7, 5, 4, 8, 2, 4, 3, 4, 2, 4, 4, 7, 9, 5, 8, 6, 2, 5, 2, 3, 3, 4, 4, 8, 6, 5, 7,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
)
LEVEL: Final[tuple[int, ...]] = (
    0, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
)
TYPE: Final[tuple[int, ...]] = (
    NOTHING, TAP, TAP, SHOWER, TOILET, TOILET, RAINWATER, RAINWATER, RAINWATER, SHOWER, TREATMENT, TREATMENT,
    WINDOW, WINDOW, ROOF, ROOF, CONTROL, CONTROL, BOILER, BOILER, BOILER, WALL, WALL, WINDOW, LIGHTING,
    LIGHTING, CONTROL, CONTROL, APPLIANCE, APPLIANCE, GENERATOR, GENERATOR, GENERATOR, STORAGE, STORAGE,
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
)
PERFORMANCE: Final[tuple[int, ...]] = (
    0, 1, 4, 2, 3, 4, 2, 8, 7, 6, 5, 6, 1, 6, 4, 3, 2, 4, 6, 7, 10, 8, 7, 8, 2, 4, 1, 3, 2, 5, 5, 10, 7, 5, 9,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
)
GREY_ENERGY: Final[tuple[int, ...]] = (
    0, 0, 1, 0, 1, 0, 1, 3, 1, 2, 2, 0, 0, 3, 2, 0, 1, 1, 3, 1, 3, 4, 1, 3, 1, 1, 0, 1, 0, 2, 2, 4, 2, 1, 4,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
)

# Values that nothing modifies.
WEEKS: Final[int] = 16
WEEKS_PER_PAYDAY: Final[int] = 4
STARTING_COINS: Final[int] = 6
FULL_BILL: Final[int] = 2
SAVING: Final[int] = 1
UPPER_LEVEL: Final[int] = 2
LOWER_LEVEL: Final[int] = 1
COINS_PER_POINT: Final[int] = 3

# Where each run of action numbers starts.
PLAY_ACTIONS: Final = 0
REPLACE_ACTIONS: Final = 57
USE_ACTIONS: Final = 114
SEND_ACTIONS: Final = 171
DISCARD_ACTIONS: Final = 228
PLAYER_CHOICES: Final = 285
PIECE_CHOICES: Final = 291
PASS: Final = 348  # also the answer when there is nothing to choose
NUM_ACTIONS: Final = 348
