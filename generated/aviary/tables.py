"""The things of Aviary as numbers, and what is printed on them."""

from typing import Final

from rulewright.runtime.grid import Grid
from rulewright.runtime.operations import NOTHING

GRID: Final = Grid(width=0, height=0, stride=1)

# Designs.
LANTERN_LARK: Final = 4
TWIN_PLOVER: Final = 5
GENEROUS_GOOSE: Final = 6
NEST_LENDER: Final = 7
EARLY_RISER: Final = 8
DOZING_BUSTARD: Final = 9
FUSSY_HERON: Final = 10
SLOW_STORK: Final = 11
HOARDING_JAY: Final = 12
GOSSIP_STARLING: Final = 13
PATIENT_KITE: Final = 14
TIDE_PIPER: Final = 15
DICING_DIPPER: Final = 16
MIRROR_MYNAH: Final = 17
FAIR_SHARE_DOVE: Final = 18
ROVING_SWIFT: Final = 19
BARGAIN_CROW: Final = 20
TALLY_WREN: Final = 21
LUCKY_DIP_TERN: Final = 22
MARKET_LINNET: Final = 23
EGG_TRADER_COOT: Final = 24
MOTLEY_WEAVER: Final = 25
THRIFTY_TIT: Final = 26
TIDY_BOWERBIRD: Final = 27
WATCHFUL_SHRIKE: Final = 28
LIGHT_SLEEPER_CUCKOO: Final = 29
CRUMB_PIGEON: Final = 30
RAG_PICKER: Final = 31
WELCOME_ROBIN: Final = 32
BRIMMING_QUAIL: Final = 33
COLLECTOR_MAGPIE: Final = 34

# Words.
BOWL: Final = 0
CAVITY: Final = 1
GROUND: Final = 2
PLATFORM: Final = 3
STAR: Final = 4
WORM: Final = 5
SEED: Final = 6
FISH: Final = 7
FRUIT: Final = 8
RODENT: Final = 9
FOREST: Final = 10
GRASSLAND: Final = 11
WETLAND: Final = 12

# Zones. One that each player has is followed by those of the later seats.
DECK: Final = 0
TRAY: Final = 1
DISCARDS: Final = 2
FEEDER: Final = 3
SPENT: Final = 4
HAND: Final = 5
RESERVE: Final = 9

# The designs of each kind.
BIRD_DESIGNS: Final[frozenset[int]] = frozenset((
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29,
    30, 31, 32, 33, 34,
))
CARD_DESIGNS: Final[frozenset[int]] = frozenset((
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29,
    30, 31, 32, 33, 34,
))
DIE_DESIGNS: Final[frozenset[int]] = frozenset((0,))

# Fields, by design.
EGG_LIMIT: Final[tuple[int, ...]] = (
    0, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3,
)
HABITATS: Final[tuple[tuple[int, ...], ...]] = (
    (), (FOREST, GRASSLAND, WETLAND), (WETLAND,), (FOREST,), (FOREST, GRASSLAND, WETLAND),
    (FOREST, GRASSLAND, WETLAND), (FOREST, GRASSLAND, WETLAND), (FOREST, GRASSLAND, WETLAND),
    (FOREST, GRASSLAND, WETLAND), (FOREST, GRASSLAND, WETLAND), (FOREST, GRASSLAND, WETLAND),
    (FOREST, GRASSLAND, WETLAND), (FOREST,), (FOREST, GRASSLAND, WETLAND), (FOREST, GRASSLAND, WETLAND),
    (WETLAND,), (FOREST, GRASSLAND, WETLAND), (FOREST, GRASSLAND, WETLAND), (FOREST, GRASSLAND, WETLAND),
    (FOREST, GRASSLAND, WETLAND), (FOREST, GRASSLAND, WETLAND), (FOREST, GRASSLAND, WETLAND),
    (FOREST, GRASSLAND, WETLAND), (FOREST, GRASSLAND, WETLAND), (FOREST, GRASSLAND, WETLAND),
    (FOREST, GRASSLAND, WETLAND), (FOREST, GRASSLAND, WETLAND), (FOREST, GRASSLAND, WETLAND),
    (FOREST, GRASSLAND, WETLAND), (FOREST, GRASSLAND, WETLAND), (FOREST, GRASSLAND, WETLAND),
    (FOREST, GRASSLAND, WETLAND), (FOREST, GRASSLAND, WETLAND), (FOREST, GRASSLAND, WETLAND),
    (FOREST, GRASSLAND, WETLAND),
)
PRICE: Final[tuple[dict[int, int], ...]] = (
    {}, {WORM: 0, SEED: 1, FISH: 0, FRUIT: 0, RODENT: 0}, {WORM: 1, SEED: 0, FISH: 0, FRUIT: 0, RODENT: 0},
    {WORM: 0, SEED: 0, FISH: 0, FRUIT: 0, RODENT: 1}, {WORM: 0, SEED: 1, FISH: 0, FRUIT: 0, RODENT: 0},
    {WORM: 1, SEED: 0, FISH: 0, FRUIT: 0, RODENT: 0}, {WORM: 0, SEED: 2, FISH: 0, FRUIT: 1, RODENT: 0},
    {WORM: 0, SEED: 0, FISH: 0, FRUIT: 1, RODENT: 0}, {WORM: 2, SEED: 0, FISH: 0, FRUIT: 0, RODENT: 0},
    {WORM: 0, SEED: 1, FISH: 0, FRUIT: 0, RODENT: 0}, {WORM: 0, SEED: 0, FISH: 1, FRUIT: 0, RODENT: 0},
    {WORM: 0, SEED: 0, FISH: 1, FRUIT: 0, RODENT: 0}, {WORM: 0, SEED: 1, FISH: 0, FRUIT: 0, RODENT: 0},
    {WORM: 0, SEED: 0, FISH: 0, FRUIT: 1, RODENT: 0}, {WORM: 0, SEED: 0, FISH: 0, FRUIT: 0, RODENT: 1},
    {WORM: 1, SEED: 0, FISH: 0, FRUIT: 0, RODENT: 0}, {WORM: 0, SEED: 0, FISH: 1, FRUIT: 0, RODENT: 0},
    {WORM: 1, SEED: 0, FISH: 0, FRUIT: 1, RODENT: 0}, {WORM: 0, SEED: 1, FISH: 0, FRUIT: 0, RODENT: 0},
    {WORM: 1, SEED: 0, FISH: 0, FRUIT: 0, RODENT: 0}, {WORM: 0, SEED: 0, FISH: 0, FRUIT: 0, RODENT: 1},
    {WORM: 1, SEED: 0, FISH: 0, FRUIT: 0, RODENT: 0}, {WORM: 0, SEED: 0, FISH: 1, FRUIT: 0, RODENT: 0},
    {WORM: 0, SEED: 1, FISH: 0, FRUIT: 0, RODENT: 0}, {WORM: 1, SEED: 0, FISH: 0, FRUIT: 0, RODENT: 0},
    {WORM: 0, SEED: 1, FISH: 0, FRUIT: 1, RODENT: 0}, {WORM: 0, SEED: 1, FISH: 0, FRUIT: 0, RODENT: 0},
    {WORM: 0, SEED: 0, FISH: 0, FRUIT: 1, RODENT: 0}, {WORM: 0, SEED: 0, FISH: 0, FRUIT: 0, RODENT: 1},
    {WORM: 1, SEED: 0, FISH: 0, FRUIT: 0, RODENT: 0}, {WORM: 0, SEED: 1, FISH: 0, FRUIT: 0, RODENT: 0},
    {WORM: 1, SEED: 1, FISH: 0, FRUIT: 0, RODENT: 0}, {WORM: 1, SEED: 0, FISH: 0, FRUIT: 0, RODENT: 0},
    {WORM: 0, SEED: 1, FISH: 0, FRUIT: 0, RODENT: 0}, {WORM: 0, SEED: 0, FISH: 0, FRUIT: 1, RODENT: 0},
)
WINGSPAN: Final[tuple[int, ...]] = (
    0, 20, 90, 100, 40, 40, 140, 40, 40, 200, 170, 160, 40, 40, 120, 40, 40, 40, 40, 40, 40, 15, 40, 40, 40,
    40, 40, 40, 40, 40, 40, 40, 40, 40, 40,
)
NEST: Final[tuple[int, ...]] = (
    NOTHING, BOWL, GROUND, CAVITY, BOWL, BOWL, BOWL, BOWL, BOWL, GROUND, PLATFORM, PLATFORM, BOWL, BOWL, BOWL,
    BOWL, BOWL, BOWL, BOWL, BOWL, BOWL, BOWL, BOWL, BOWL, BOWL, BOWL, CAVITY, BOWL, BOWL, BOWL, BOWL, BOWL,
    BOWL, GROUND, STAR,
)
POINTS: Final[tuple[int, ...]] = (
    0, 2, 3, 3, 2, 2, 2, 2, 1, 9, 6, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1,
)

# Values that nothing modifies.
ROUNDS: Final[int] = 4
TURNS: Final[int] = 5

# Where each run of action numbers starts.
PLAY_ACTIONS: Final = 0
FORAGE_ACTIONS: Final = 490
BREED_ACTIONS: Final = 491
SCOUT_ACTIONS: Final = 492
WORD_CHOICES: Final = 493
PIECE_CHOICES: Final = 506
YES_CHOICES: Final = 996
PIECE_CHOICES_ACTION: Final = 997
PLAYER_CHOICES: Final = 1487
PASS: Final = 1491  # also the answer when there is nothing to choose
NUM_ACTIONS: Final = 1492
