"""The things of Small City as numbers, and what is printed on them."""

from typing import Final

from rulewright.runtime.grid import Grid
from rulewright.runtime.operations import NOTHING

GRID: Final = Grid(
    width=13, height=10, stride=14, shapes=(0x1, 0x3, 0x7, 0xF, 0xC001, 0xC003, 0x1C003, 0x1C007)
)

# Designs.
MAYOR_FIGURE: Final = 0
GRAVE: Final = 1
MAYOR: Final = 3
ARCHITECT: Final = 4
MEDIATOR: Final = 5
ENGINEER: Final = 6
SUPPORTER: Final = 7
URBAN_PLANNER: Final = 8
CITY_COUNCILOR: Final = 9
EASY_SIDE: Final = 11
CITY_HALL: Final = 13
R1: Final = 14
R2: Final = 15
R3: Final = 16
R4: Final = 17
R5: Final = 18
SHOP2: Final = 20
SHOP3: Final = 21
SHOP4: Final = 22
FACTORY2: Final = 24
FACTORY3: Final = 25
WAREHOUSE: Final = 26
REFINERY: Final = 27
HARBOR: Final = 28
PARK3: Final = 31
SCHOOL: Final = 32
LIBRARY: Final = 33
CLINIC: Final = 36
UNIVERSITY: Final = 37
POLICE_STATION: Final = 38
FIRE_STATION: Final = 39
WOOD: Final = 41
STONE: Final = 42
METAL: Final = 43
GARDEN_SUBURB: Final = 46
FULL_SHELVES: Final = 47
HIGH_STREET: Final = 48
BACK_TO_SCHOOL: Final = 49
BALANCED_BOOKS: Final = 50
JOBS_FOR_ALL: Final = 51
BOOM_TOWN: Final = 52
FAMILY_HOMES: Final = 53
ARTS_QUARTER: Final = 54
SAFE_STREETS: Final = 55
SEAT_AT_THE_TABLE: Final = 56
SEVEN_BY_SEVEN: Final = 57
SKYLINE: Final = 58
DEPARTMENT_STORE: Final = 59
HEAVY_INDUSTRY: Final = 60
CITY_OF_LEARNING: Final = 61
LONG_LIFE: Final = 62
DEEP_POCKETS: Final = 63
CLEANEST_AIR: Final = 64
ROOM_TO_GROW: Final = 65
LAWYER: Final = 66
EXECUTIVE_ASSISTANT: Final = 67
POOL: Final = 70
CINEMA: Final = 71
STADIUM: Final = 72
SWIMMING_LESSONS: Final = 73
FILM_NIGHT: Final = 74
MATCH_DAY: Final = 75
FUN_FOR_ALL: Final = 76
TEACHER: Final = 79
TENURE: Final = 80
R6: Final = 81
PUMP: Final = 82
RUNNING_WATER: Final = 83
WATER_BARON: Final = 84
WORKER: Final = 85
WORKED_TO_DEATH: Final = 86
ATLANTA_MAP: Final = 87
AIRPORT: Final = 88
HOUSTON_MAP: Final = 89
STATUE: Final = 90
BRIDGE: Final = 91
LADY_LIBERTY: Final = 92
GOLDEN_GATE: Final = 93
MEXICO_CITY_MAP: Final = 94
PALACE: Final = 95
MIAMI_MAP: Final = 96
NEW_YORK_MAP: Final = 97
CENTRAL_PARK: Final = 98
QUEBEC_MAP: Final = 99
OLD_HARBOR: Final = 100
SAN_FRANCISCO_MAP: Final = 101
TORONTO_MAP: Final = 102

# Words.
BOUGHT: Final = 0
GRANTED: Final = 1
PRINTED: Final = 2
ECONOMIC: Final = 4
CITIZEN: Final = 5
CULTURAL: Final = 6
CHOSEN: Final = 8
CONSTRUCTION: Final = 9
ECONOMY: Final = 10
POLITICS: Final = 11
TOURISM: Final = 12
IN_MONEY: Final = 13
IN_VOTES: Final = 14

# Modules.
ATLANTA: Final = 9
HOUSTON: Final = 10
MEXICO_CITY: Final = 12
MIAMI: Final = 13
NEW_YORK: Final = 14
QUEBEC: Final = 16
SAN_FRANCISCO: Final = 17
TORONTO: Final = 18

# Zones. One that each player has is followed by those of the later seats.
ACTION_DECK: Final = 0
RING: Final = 1
OFFICE: Final = 2
DRAWER: Final = 6
WINGS: Final = 10
COUNCIL: Final = 11
BOROUGH: Final = 15
SUPPLY: Final = 19
CAREER: Final = 23
CEMETERY: Final = 27
EASY_PILE: Final = 31
MEDIUM_PILE: Final = 32
HARD_PILE: Final = 33
SPECIAL_PILE: Final = 34
PLEDGES: Final = 35
STAFF_ROOM: Final = 39
QUAY: Final = 43
BOX: Final = 47

# The designs of each kind.
BUILDING_DESIGNS: Final[frozenset[int]] = frozenset((
    13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38,
    39, 70, 71, 72, 81, 82, 88, 90, 91, 95, 98, 100,
))
CITIZEN_DESIGNS: Final[frozenset[int]] = frozenset((40, 77, 78, 79, 85))
CARD_DESIGNS: Final[frozenset[int]] = frozenset((
    3, 4, 5, 6, 7, 8, 9, 10, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65,
    66, 67, 73, 74, 75, 76, 80, 83, 84, 86, 92, 93,
))
CITY_DESIGNS: Final[frozenset[int]] = frozenset((87, 89, 94, 96, 97, 99, 101, 102))
SIDE_DESIGNS: Final[frozenset[int]] = frozenset((11, 12, 68, 69))
RESIDENCE_DESIGNS: Final[frozenset[int]] = frozenset((14, 15, 16, 17, 18, 81))
FACTORY_DESIGNS: Final[frozenset[int]] = frozenset((23, 24, 25))
PORT_DESIGNS: Final[frozenset[int]] = frozenset((28, 100))
VENUE_DESIGNS: Final[frozenset[int]] = frozenset((70, 71, 72))
SHOP_DESIGNS: Final[frozenset[int]] = frozenset((19, 20, 21, 22))
TOWN_HALL_DESIGNS: Final[frozenset[int]] = frozenset((13, 95))
DISTRICT_DESIGNS: Final[frozenset[int]] = frozenset((14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 81))
DISC_DESIGNS: Final[frozenset[int]] = frozenset((2,))
TOKEN_DESIGNS: Final[frozenset[int]] = frozenset((2, 40, 41, 42, 43, 44, 45, 77, 78, 79, 85))
LANDMARK_DESIGNS: Final[frozenset[int]] = frozenset((90, 91))
PARK_DESIGNS: Final[frozenset[int]] = frozenset((29, 30, 31, 98))
PROMISE_DESIGNS: Final[frozenset[int]] = frozenset((
    46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 73, 74, 75, 76, 80, 83,
    84, 86, 92, 93,
))
SPECIAL_PROMISE_DESIGNS: Final[frozenset[int]] = frozenset((62, 63, 64, 65, 80, 84, 86, 92, 93))
STATION_DESIGNS: Final[frozenset[int]] = frozenset((38, 39))
TILE_DESIGNS: Final[frozenset[int]] = frozenset((
    0, 1, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37,
    38, 39, 70, 71, 72, 81, 82, 88, 90, 91, 95, 98, 100,
))

# Fields, by design.
CULTURAL_FIELD: Final[tuple[bool, ...]] = (
    False, False, False, False, False, False, False, False, False, False, False, False, False, True, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, True, True, True, True, True, True, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, True, False, False, False, False, False, False, False,
)
ESSENTIAL: Final[tuple[bool, ...]] = (
    False, False, False, True, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False,
)
FRONT: Final[tuple[int, ...]] = (
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, QUEBEC_MAP,
    NOTHING, MIAMI_MAP, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, MEXICO_CITY_MAP, NEW_YORK_MAP,
)
SHAPE: Final[tuple[int, ...]] = (
    0x3, 0x1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xC003, 0x1, 0x3, 0xC001, 0xC003, 0x1C003, 0x1, 0x3, 0x7, 0xF,
    0x1, 0x3, 0xC001, 0x3, 0x1, 0xC003, 0x1, 0x3, 0xC001, 0x1, 0x3, 0x7, 0x3, 0xC001, 0xC003, 0x3, 0xC001, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x1, 0x3, 0xC003,
    0, 0, 0, 0, 0, 0, 0, 0, 0x1C007, 0x1, 0, 0, 0, 0, 0, 0x7, 0, 0xC003, 0xF, 0, 0, 0, 0xC003, 0, 0, 0xF, 0,
    0xC003, 0, 0,
)
STARTING_AREA: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x7F01FC07F01FC07F01FC07F, 0x7F01FC07F01FC07F01FC07F, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x3F80FE03F80FE03F80FE03F8, 0xFE03F80FE03F80FE03F80FE0000, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x7F01FC07F01FC07F000000000000000000, 0,
    0x7F01FC07F01FC07F01FC07F, 0, 0, 0, 0, 0x7F01FC07F01FC07F01FC07F, 0, 0x3F80FE03F80FE03F80FE03F8,
    0x7F01FC07F01FC07F01FC07F, 0, 0xFF03FC0FF03FC0FF03FC0FF0000000, 0, 0x7F01FC07F01FC07F01FC07F,
    0x1FC07F01FC07F01FC07F01FC0000000,
)
FIRST_AREA: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x3FC080020008002000800200080, 0x3FC080020008002000800200080, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x1FE0400100040010004001000400,
    0x7F01000400100040010004001000000, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0x80C203080C203080C3FF0FFC0000000000, 0, 0x3FC080020008002000800200080, 0, 0, 0, 0,
    0x3FC080020008002000800200080, 0, 0xFF0004001000400100040010004, 0x3FC080020008002000800200080, 0, 0, 0,
    0x3FC080020008002000800200080, 0x200080020008002000800207F8000,
)
SECOND_AREA: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x1FF0400100040010004001000400100, 0x1FF0400100040010004001000400100, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF82000800200080020008002000800,
    0x3FA08002000800200080020008002000000, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x3FF0FFC3FF, 0,
    0x1FF0400100040010004001000400100, 0, 0, 0, 0, 0x1FF0400100040010004001000400100, 0,
    0x1FE0008002000800200080020008002, 0x1FF0400100040010004001000400100, 0,
    0x3000C003000C003000C003000FFC3FF, 0, 0x1FF0400100040010004001000400100,
    0x20108042010804201080420108043FF,
)
THIRD_AREA: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFFC2000800200080020008002000800200,
    0xFFC2000800200080020008002000800200, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0x7FC10004001000400100040010004001000, 0x40010004001000400100040010000000000, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFFC2000800200080020008002000800200, 0, 0, 0, 0,
    0xFFC2000800200080020008002000800200, 0, 0x3FC0010004001000400100040010004001,
    0xFFC2000800200080020008002000800200, 0, 0, 0, 0xFFC2000800200080020008002000800200, 0,
)
ROCKS: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x20002400000800040000040, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0x80200020000000801000000000, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
)
MOUNTAINS: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xC000000001000000004003, 0, 0, 0,
    0, 0, 0, 0, 0,
)
HILLS: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0x80800020041043000808000800080110, 0,
)
CN_TOWER: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0x200000000000000000000000000000,
)
SEA: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0x3C007001C007001C007001C007001C007, 0x5C00F001C007001C007001C007401DFFF, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x3C00E003000C003000C003000C003000C00, 0, 0, 0, 0, 0, 0,
)
AFLOAT: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
)
MATERIALS: Final[tuple[dict[int, int], ...]] = (
    {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {WOOD: 0, STONE: 0, METAL: 0},
    {WOOD: 0, STONE: 0, METAL: 0}, {WOOD: 0, STONE: 0, METAL: 0}, {WOOD: 0, STONE: 0, METAL: 0},
    {WOOD: 0, STONE: 0, METAL: 0}, {WOOD: 0, STONE: 0, METAL: 0}, {WOOD: 0, STONE: 0, METAL: 0},
    {WOOD: 0, STONE: 0, METAL: 0}, {WOOD: 0, STONE: 0, METAL: 0}, {WOOD: 0, STONE: 0, METAL: 0},
    {WOOD: 0, STONE: 0, METAL: 0}, {WOOD: 0, STONE: 0, METAL: 0}, {WOOD: 0, STONE: 0, METAL: 0},
    {WOOD: 0, STONE: 0, METAL: 0}, {WOOD: 0, STONE: 0, METAL: 0}, {WOOD: 0, STONE: 0, METAL: 0},
    {WOOD: 0, STONE: 0, METAL: 0}, {WOOD: 0, STONE: 0, METAL: 0}, {WOOD: 0, STONE: 0, METAL: 0},
    {WOOD: 1, STONE: 0, METAL: 0}, {WOOD: 1, STONE: 1, METAL: 0}, {WOOD: 1, STONE: 1, METAL: 1},
    {WOOD: 0, STONE: 2, METAL: 0}, {WOOD: 2, STONE: 1, METAL: 0}, {WOOD: 0, STONE: 2, METAL: 1},
    {WOOD: 0, STONE: 0, METAL: 0}, {WOOD: 0, STONE: 0, METAL: 0}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {},
    {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {WOOD: 0, STONE: 0, METAL: 0},
    {WOOD: 0, STONE: 0, METAL: 0}, {WOOD: 0, STONE: 0, METAL: 0}, {}, {}, {}, {}, {}, {}, {}, {},
    {WOOD: 0, STONE: 0, METAL: 0}, {WOOD: 0, STONE: 0, METAL: 0}, {}, {}, {}, {}, {},
    {WOOD: 0, STONE: 0, METAL: 0}, {}, {WOOD: 0, STONE: 0, METAL: 2}, {WOOD: 0, STONE: 0, METAL: 2}, {}, {},
    {}, {WOOD: 0, STONE: 0, METAL: 0}, {}, {}, {WOOD: 0, STONE: 0, METAL: 0}, {},
    {WOOD: 0, STONE: 0, METAL: 0}, {}, {},
)
TOWER_SQUARE: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0x5001C0000000000000000000000000,
)
RIVER: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0x200180040010004003000800200080020, 0, 0xFFC0000000000000000000000000000000, 0, 0, 0,
)
STORAGE: Final[tuple[bool, ...]] = (
    False, False, False, False, False, False, False, False, False, False, False, False, False, True, False,
    False, False, False, False, False, False, False, False, False, False, False, True, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, True, False, False, False, False, False, False, False,
)
SPOTS: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 1, 2, 3, 4, 5, 1, 2, 3, 4, 1, 2, 3, 2, 0, 0, 0, 0, 0, 0, 0, 1,
    0, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 6, 0, 0, 0, 0, 0, 0, 1, 0, 4, 4, 0, 0, 0, 5, 0, 0, 4, 0, 0, 0, 0,
)
LEVEL: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 1, 2, 3, 4, 1, 2, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 6, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
)
PIPES: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
)
RUNWAY: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x1C00000000000000000000000000000000, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0,
)
OIL_WORKS: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x4003, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
)
NORTH_DEPOT: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xC, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
)
WEST_DEPOT: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x40010000000, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0,
)
PARK_LAWNS: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x200080020008000, 0, 0,
    0, 0, 0,
)
OLD_DOCKS: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0x1800600000000000000000000000000000, 0, 0, 0,
)
GOLDEN_GATE_PARK: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0xC0010000000, 0,
)
IN_HALL: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
)
IN_CAREER: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 11, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 5, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
)
HIGHWAY: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x3FC00000000000000000, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0,
)
CULTURE_NEEDED: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 6, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
)
HOMES_NEEDED: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
)
DOWNTOWN: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x3000C00000000000, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0,
)
BELTWAY: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x1E004801200780000000, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0,
)
PRICE: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 1, 2, 3, 4, 1, 2, 3, 2, 1, 2, 1, 2, 3, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    1, 2, 4, 0, 0, 0, 0, 0, 0, 0, 0, 6, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
)
GROWS_INTO: Final[tuple[int, ...]] = (
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, NOTHING, R2, R3, R4, R5, NOTHING, SHOP2, SHOP3, SHOP4, NOTHING, FACTORY2, FACTORY3,
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING,
)
GROWS_INTO_CHANGES: Final[tuple[tuple[tuple[str, ...], int, int], ...]] = ((("urban_expansion",), R5, R6),)
ORIGIN: Final[tuple[int, ...]] = (
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, PRINTED, BOUGHT, BOUGHT, BOUGHT, BOUGHT, BOUGHT, BOUGHT, BOUGHT, BOUGHT, BOUGHT, BOUGHT,
    BOUGHT, BOUGHT, BOUGHT, BOUGHT, BOUGHT, BOUGHT, BOUGHT, BOUGHT, BOUGHT, BOUGHT, BOUGHT, BOUGHT, BOUGHT,
    BOUGHT, GRANTED, GRANTED, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, BOUGHT, BOUGHT,
    BOUGHT, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, BOUGHT, BOUGHT, NOTHING,
    NOTHING, NOTHING, NOTHING, NOTHING, PRINTED, NOTHING, BOUGHT, BOUGHT, NOTHING, NOTHING, NOTHING, PRINTED,
    NOTHING, NOTHING, PRINTED, NOTHING, PRINTED, NOTHING, NOTHING,
)
UNIQUE: Final[tuple[bool, ...]] = (
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, True, True, False,
    False, False, True, True, True, True, True, True, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, True, True, True, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, True,
    True, False, False, False, False, False, False, False, False, False, False, False,
)
SCARCE: Final[tuple[bool, ...]] = (
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, True, True, True, True, True, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False,
)
LIMITED: Final[tuple[bool, ...]] = (
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, True, True, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False,
)
WASTE: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
)
SMOKE: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 0, 0, 0, -1, -2, -3, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, -4, 0, 1, 0, 0,
)
MAGNET: Final[tuple[int, ...]] = (
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, ENGINEER, ARCHITECT, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING, NOTHING,
    NOTHING, NOTHING, NOTHING, NOTHING,
)
RESTFUL: Final[tuple[bool, ...]] = (
    False, False, False, False, False, False, False, False, False, False, False, False, False, True, True,
    True, True, True, True, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, True, False, False, False, False, False, False, False, False,
    True, True, False, False, False, True, False, False, False, False, False, False, False,
)
OPEN: Final[tuple[bool, ...]] = (
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, True,
    True, True, True, True, True, True, True, True, True, True, True, False, False, False, False, False,
    False, False, False, True, False, False, True, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, True, True, True, False, False, False,
    False, False, False, False, False, True, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, True, False, False, False, False,
)
TOURISTIC: Final[tuple[bool, ...]] = (
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, True, True, True, True, True, True, True, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, True, True, True, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False,
)
WORTH: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 6, 6, 6, 6, 6, 6, 12, 12, 12, 12, 12, 18, 18, 18, 18, 18, 10, 10, 10, 10,
    0, 0, 0, 0, 0, 0, 0, 6, 6, 6, 12, 0, 0, 0, 10, 0, 0, 12, 10, 0, 10, 0, 0, 0, 0, 0, 10, 10, 0, 0, 0, 0, 0,
    0, 0, 0, 0,
)
TARGET: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 2, 2, 0, 10, 2, 9, 3, 4, 0, 0, 0, 5, 0, 2, 0, 0, 0, 0, 2, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
)

# Values that nothing modifies.
LAST_CHANCE: Final[int] = 20
LONG_GAME: Final[int] = 10
ECONOMIC_GOAL: Final[int] = 40
CITIZEN_GOAL: Final[int] = 14
CULTURAL_GOAL: Final[int] = 6
RING_SIZE: Final[int] = 8
GOODS: Final[tuple[int, ...]] = (WOOD, STONE, METAL)
RIVER_TOLL: Final[int] = 1
INFLUENCE_RANGE: Final[int] = 1
TEACHER_REACH: Final[int] = 1
STUDENT_VOTES: Final[int] = 3
LEISURE_VOTES: Final[int] = 5
FIRST_DRY_ROUND: Final[int] = 9
SIXTH_CITIZEN_VOTES: Final[int] = 6
MONEY_PER_COLUMN: Final[int] = 1
VOTES_PER_COLUMN: Final[int] = 2
COLUMNS: Final[int] = 4
TORONTO_POLLUTION: Final[int] = 5
ARCHITECT_DISCOUNT: Final[int] = 1
HIGHWAY_DISCOUNT: Final[int] = 1
MEDIATOR_DISCOUNT: Final[int] = 1
MEDIATOR_FLOOR: Final[int] = 1
DOWNTOWN_PRICE: Final[int] = 3
BELTWAY_PRICE: Final[int] = 2
SUBURB_PRICE: Final[int] = 1
COASTAL_SURCHARGE: Final[int] = 1
VOTES_PER_CULTURAL_CELL: Final[int] = 2
LANDMARK_STEPS: Final[int] = 2
BUILD_LIMIT: Final[int] = 3
SALARY: Final[int] = 1
FIRE_STATION_RELIEF: Final[int] = 1
STROLL_SCALE: Final[tuple[int, ...]] = (1, 2, 3, 4)
DEADLY_INCREASE: Final[int] = 6
SMOG_THRESHOLD: Final[int] = 20
FATAL_POLLUTION: Final[int] = 100
CELLS_PER_COLUMN: Final[int] = 1
ECONOMY_PER_COLUMN: Final[int] = 2
CITIZENS_PER_COLUMN: Final[int] = 1
SKIP_PRICE: Final[int] = 1
CLASS_SIZE: Final[int] = 10
HIRING_FEE: Final[int] = 5
FIRST_SPOT_MONEY: Final[int] = 2
SECOND_SPOT_MONEY: Final[int] = 3
THIRD_SPOT_MONEY: Final[int] = 5
FOURTH_SPOT_VOTES: Final[int] = 5
PRODUCTS: Final[tuple[int, ...]] = (WOOD, STONE, METAL)
WORKER_OUTPUT: Final[int] = 2
TOURIST_LIMIT: Final[int] = 1
HIGHEST_MERGE: Final[int] = 4
SUPPORTER_MONEY: Final[int] = 1
SUPPORTER_VOTES: Final[int] = 2
SPECIAL_FORFEIT: Final[int] = 5
BROKEN_SHARE: Final[int] = 50

# Where each run of action numbers starts.
DESIGN_CHOICES: Final = 0
PLACEMENT_CHOICES: Final = 103
BUILD_ACTIONS: Final = 2390
GROW_ACTIONS: Final = 2493
LOBBY_ACTIONS: Final = 18973
NUMBER_CHOICES: Final = 19012
WORD_CHOICES: Final = 20113
EASY_ACTIONS: Final = 20152
MEDIUM_ACTIONS: Final = 20153
HARD_ACTIONS: Final = 20154
PICK_ACTIONS: Final = 20155
HIRE_ACTIONS: Final = 36635
PIECE_CHOICES: Final = 36636
CELL_CHOICES: Final = 53116
USE_ACTIONS: Final = 53246
DECLINE_ACTIONS: Final = 53247
WALK_ACTIONS: Final = 53248
MONEY_ACTIONS: Final = 69728
VOTES_ACTIONS: Final = 69729
PIECE_CHOICES_ACTION: Final = 69730
PASS: Final = 86210  # also the answer when there is nothing to choose
NUM_ACTIONS: Final = 86211
