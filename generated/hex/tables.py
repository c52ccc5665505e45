"""The things of Hex as numbers, and what is printed on them."""

from typing import Final

from rulewright.runtime.atlas import Atlas

GRID: Final = Atlas(
    width=5,
    height=5,
    stride=6,
    shapes=(),
    plan={
        "tiling": "hexagons",
        "growing": False,
        "rows": [".....", ".....", ".....", ".....", "....."],
        "places": [],
        "links": [],
    },
    numbers={
        "directions": {0: "northeast", 1: "east", 2: "southeast", 3: "southwest", 4: "west", 5: "northwest"},
        "designs": {},
        "sides": {},
    },
)

# Designs.
DIAMOND: Final = 0

# Fields, by design.
CELLS: Final[tuple[int, ...]] = (0x1F7DF7DF,)
TOP_ROW: Final[tuple[int, ...]] = (0x1F,)
LEFT_SIDE: Final[tuple[int, ...]] = (0x1041041,)
BOTTOM_ROW: Final[tuple[int, ...]] = (0x1F000000,)
RIGHT_SIDE: Final[tuple[int, ...]] = (0x10410410,)

# Where each run of action numbers starts.
PLACE_ACTIONS: Final = 0
PASS: Final = 29  # also the answer when there is nothing to choose
NUM_ACTIONS: Final = 29
