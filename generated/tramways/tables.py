"""The things of Tramways as numbers, and what is printed on them."""

from typing import Final

from rulewright.runtime.atlas import Atlas
from rulewright.runtime.operations import NOTHING

GRID: Final = Atlas(
    width=0,
    height=0,
    stride=1,
    shapes=(),
    plan={
        "tiling": "squares",
        "growing": False,
        "rows": [],
        "places": ["aster", "brook", "cairn", "dover", "elm", "firth", "glen"],
        "links": [
            {"id": "aster_brook", "ends": ["aster", "brook"], "length": 2, "one_way": False},
            {"id": "aster_cairn", "ends": ["aster", "cairn"], "length": 3, "one_way": False},
            {"id": "brook_cairn", "ends": ["brook", "cairn"], "length": 1, "one_way": False},
            {"id": "brook_dover", "ends": ["brook", "dover"], "length": 4, "one_way": False},
            {"id": "cairn_dover", "ends": ["cairn", "dover"], "length": 2, "one_way": False},
            {"id": "cairn_elm", "ends": ["cairn", "elm"], "length": 3, "one_way": False},
            {"id": "dover_elm", "ends": ["dover", "elm"], "length": 2, "one_way": False},
            {"id": "dover_firth", "ends": ["dover", "firth"], "length": 3, "one_way": False},
            {"id": "elm_firth", "ends": ["elm", "firth"], "length": 2, "one_way": False},
            {"id": "elm_glen", "ends": ["elm", "glen"], "length": 4, "one_way": False},
            {"id": "firth_glen", "ends": ["firth", "glen"], "length": 1, "one_way": False},
        ],
    },
    numbers={
        "directions": {5: "forward", 6: "backward"},
        "designs": {
            1: "aster",
            2: "brook",
            3: "cairn",
            4: "dover",
            5: "elm",
            6: "firth",
            7: "glen",
            8: "aster_brook",
            9: "aster_cairn",
            10: "brook_cairn",
            11: "brook_dover",
            12: "cairn_dover",
            13: "cairn_elm",
            14: "dover_elm",
            15: "dover_firth",
            16: "elm_firth",
            17: "elm_glen",
            18: "firth_glen",
        },
        "sides": {},
    },
)

# Designs.
TOWN: Final = 0
ASTER: Final = 1
BROOK: Final = 2
CAIRN: Final = 3
DOVER: Final = 4
ELM: Final = 5
FIRTH: Final = 6
GLEN: Final = 7

# Words.
RED: Final = 0
BLUE: Final = 1
GREEN: Final = 2
GREY: Final = 3
WILD: Final = 4

# Zones. One that each player has is followed by those of the later seats.
DECK: Final = 0
DISPLAY: Final = 1
DISCARDS: Final = 2
TICKET_DECK: Final = 3
HAND: Final = 4
TICKETS: Final = 8

# The designs of each kind.
ROUTE_DESIGNS: Final[frozenset[int]] = frozenset((8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18))

# Fields, by design.
CELLS: Final[tuple[int, ...]] = (
    0x7F, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
)
LENGTH: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 2, 3, 1, 4, 2, 3, 2, 3, 2, 4, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
)
COLOUR: Final[tuple[int, ...]] = (
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, RED, BLUE, GREY, GREEN, GREY, RED,
    BLUE, GREY, GREEN, BLUE, RED, RED, BLUE, GREEN, WILD, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, NOTHING,
)
ORIGIN: Final[tuple[int, ...]] = (
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, ASTER, ASTER, ASTER, BROOK, BROOK, CAIRN, CAIRN, DOVER,
)
DESTINATION: Final[tuple[int, ...]] = (
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, GLEN, DOVER, ELM, ELM, FIRTH, GLEN, FIRTH, GLEN,
)
REWARD: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10, 5, 6, 4, 6, 6, 5, 4,
)

# Where each run of action numbers starts.
COLLECT_ACTIONS: Final = 0
CLAIM_ACTIONS: Final = 1
PLAN_ACTIONS: Final = 19
WORD_CHOICES: Final = 20
PIECE_CHOICES: Final = 27
BLIND_ACTIONS: Final = 58
FACE_UP_ACTIONS: Final = 59
PASS: Final = 90  # also the answer when there is nothing to choose
NUM_ACTIONS: Final = 90
