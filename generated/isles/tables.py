"""The things of Isles as numbers, and what is printed on them."""

from typing import Final

from rulewright.runtime.atlas import Atlas
from rulewright.runtime.operations import NOTHING

GRID: Final = Atlas(
    width=5,
    height=5,
    stride=6,
    shapes=(0x1,),
    plan={
        "tiling": "hexagons",
        "growing": False,
        "rows": ["  ...", " ....", ".....", ".... ", "...  "],
        "places": [],
        "links": [],
    },
    numbers={
        "directions": {4: "northeast", 5: "east", 6: "southeast", 7: "southwest", 8: "west", 9: "northwest"},
        "designs": {},
        "sides": {},
    },
)

# Designs.
DUNES: Final = 4
ISLAND: Final = 16

# Words.
WOOD: Final = 0
CLAY: Final = 1
WOOL: Final = 2
GRAIN: Final = 3

# Zones. One that each player has is followed by those of the later seats.
BAG: Final = 0
GROUND: Final = 1
TRAY: Final = 2
BOX: Final = 3

# The designs of each kind.
LAND_DESIGNS: Final[frozenset[int]] = frozenset((0, 1, 2, 3, 4))
CHIT_DESIGNS: Final[frozenset[int]] = frozenset((5, 6, 7, 8, 9, 10, 11, 12, 13, 14))
DIE_DESIGNS: Final[frozenset[int]] = frozenset((15,))

# Fields, by design.
CELLS: Final[tuple[int, ...]] = (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x73DF79C)
FACES: Final[tuple[tuple[int, ...], ...]] = (
    (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (1, 2, 3, 4, 5, 6), (),
)
SYMBOLS: Final[tuple[tuple[int, ...], ...]] = (
    (), (), (), (), (), (), (), (), (), (), (), (), (), (), (),
    (NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING), (),
)
ROLL: Final[tuple[int, ...]] = (0, 0, 0, 0, 0, 2, 3, 4, 5, 6, 8, 9, 10, 11, 12, 0, 0)
GOOD: Final[tuple[int, ...]] = (
    WOOD, CLAY, WOOL, GRAIN, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, NOTHING, NOTHING,
)

# Values that nothing modifies.
GOAL: Final[int] = 7

# Where each run of action numbers starts.
CELL_CHOICES: Final = 0
ROAD_ACTIONS: Final = 390
VILLAGE_ACTIONS: Final = 780
BANK_ACTIONS: Final = 1170
WORD_CHOICES: Final = 1180
PASS: Final = 1190  # also the answer when there is nothing to choose
NUM_ACTIONS: Final = 1191
