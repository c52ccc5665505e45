"""The things of Duel as numbers, and what is printed on them."""

from typing import Final

from rulewright.runtime.grid import Grid

GRID: Final = Grid(width=0, height=0, stride=1)

# Designs.
SAPLING: Final = 1
INSIGHT: Final = 7
EMBER_DART: Final = 8
ACORN_KEEPER: Final = 9
FLAG_WAVER: Final = 10
FOUND_PURSE: Final = 11
HIRED_MOURNER: Final = 12
INK_MOTH: Final = 13
TIN_MARTYR: Final = 14
HOMING_IMP: Final = 15
SLATE_TORTOISE: Final = 16
BAREFOOT_HERMIT: Final = 17
NIGHT_COPYIST: Final = 18
HIDDEN_PIT: Final = 19
HOT_TEMPER: Final = 20
SAFE_CONDUCT: Final = 21
CRIB_NOTES: Final = 22
CREEPING_RUST: Final = 23
POCKET_SIZE: Final = 24
RENTED_PLATE: Final = 25
PAPER_LEGION: Final = 26
RISING_CHANT: Final = 27
BONE_PICKER: Final = 28
OLD_GRUDGE: Final = 29
CLEAN_SLATE: Final = 30
ROLL_CALL: Final = 31
THIN_THE_RANKS: Final = 32
STRAY_SPARKS: Final = 33
SECOND_MUSTER: Final = 34
TALL_POPPY: Final = 35
THREE_ROADS: Final = 36
PRESS_SERGEANT: Final = 37
SCRAP_TITAN: Final = 38
STOLEN_HOUR: Final = 39
LONG_SLEEP: Final = 40
GRAVE_MIMIC: Final = 41
GAG_ORDER: Final = 42
QUIET_WORD: Final = 43
GREEN_CURSE: Final = 44
WET_BLANKET: Final = 45
LENS_GRINDER: Final = 46
LEECH_PRIEST: Final = 47
MIRROR_POOL: Final = 48

# Zones. One that each player has is followed by those of the later seats.
DECK: Final = 0
HAND: Final = 2
BOARD: Final = 4
RACK: Final = 6
TRAPS: Final = 8
GRAVEYARD: Final = 10
BOX: Final = 12

# The designs of each kind.
CHARACTER_DESIGNS: Final[frozenset[int]] = frozenset((
    0, 1, 2, 3, 4, 5, 9, 10, 12, 13, 14, 15, 16, 17, 18, 28, 37, 38, 41, 45, 46, 47,
))
WEAPON_DESIGNS: Final[frozenset[int]] = frozenset((6,))
HERO_DESIGNS: Final[frozenset[int]] = frozenset((0,))
CARD_DESIGNS: Final[frozenset[int]] = frozenset((
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28,
    29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48,
))
MINION_DESIGNS: Final[frozenset[int]] = frozenset((
    1, 2, 3, 4, 5, 9, 10, 12, 13, 14, 15, 16, 17, 18, 28, 37, 38, 41, 45, 46, 47,
))
SPELL_DESIGNS: Final[frozenset[int]] = frozenset((
    7, 8, 11, 20, 21, 22, 23, 24, 25, 26, 27, 29, 30, 31, 32, 33, 34, 35, 36, 39, 40, 42, 43, 44, 48,
))
SECRET_DESIGNS: Final[frozenset[int]] = frozenset((19,))

# Fields, by design.
DURABILITY: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
)
HEALTH: Final[tuple[int, ...]] = (
    30, 1, 2, 5, 5, 1, 0, 0, 0, 2, 4, 0, 3, 3, 4, 1, 5, 4, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0,
    0, 0, 3, 6, 0, 0, 3, 0, 0, 0, 3, 3, 4, 0,
)
COST: Final[tuple[int, ...]] = (
    0, 0, 1, 4, 3, 2, 2, 3, 1, 3, 3, 0, 2, 2, 3, 2, 4, 4, 4, 2, 1, 1, 0, 1, 2, 1, 2, 1, 2, 2, 1, 1, 5, 2, 5,
    3, 3, 4, 3, 10, 1, 3, 1, 2, 4, 3, 2, 4, 4,
)
TAUNT: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
)
ATTACK: Final[tuple[int, ...]] = (
    0, 1, 1, 4, 1, 2, 3, 0, 0, 2, 1, 0, 1, 1, 2, 1, 2, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0,
    0, 0, 3, 6, 0, 0, 2, 0, 0, 0, 3, 1, 2, 0,
)
CHARGE: Final[tuple[int, ...]] = (
    0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
)

# Values that nothing modifies.
LAST_ROUND: Final[int] = 20

# Where each run of action numbers starts.
PLAY_ACTIONS: Final = 0
LAY_ACTIONS: Final = 6272
FIGHT_ACTIONS: Final = 12544
HERO_POWER_ACTIONS: Final = 18816
PIECE_CHOICES: Final = 18817
PIECE_CHOICES_ACTION: Final = 25089
STUDY_ACTIONS: Final = 31361
SHELTER_ACTIONS: Final = 31362
PLANT_ACTIONS: Final = 31363
PASS: Final = 31364  # also the answer when there is nothing to choose
NUM_ACTIONS: Final = 31365
