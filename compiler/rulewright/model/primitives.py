"""The one table of primitives: every operation and verb, with what it reads, writes, reveals and costs.

The checker takes its built-in functions from here, the lints and the secrets check ask what code touches, and
the engine asks what it may keep in a memo and what a game never needs:

    >>> PRIMITIVES["top"].reads
    <Aspect.PLACES: 4>
    >>> PRIMITIVES["look"].reveals
    <Reveals.TO_PLAYER: 3>

The frame is the smallest rectangle that holds each board of the game from its top left corner.
A place is a zone, or a piece that others lie on.
"""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from enum import Enum, Flag, auto
from typing import Literal, TypeAlias

from rulewright.model.types import (
    CELL,
    DESIGN,
    MODULE,
    NOTHING,
    NUMBER,
    PIECE,
    PLACEMENT,
    PLAYER,
    REGION,
    SHAPE,
    TEXT,
    TRUTH,
    UNKNOWN,
    WORD,
    ZONE,
    Base,
    Type,
    list_of,
)


class Aspect(Flag):
    """The parts of a game's state. What reads none, or only the set-up, never changes in play."""

    NONE = 0
    SETUP = auto()  # the players, the modules that are on, and the designs that they leave
    SEAT_MODULES = auto()
    PLACES = auto()  # which pieces there are, where each lies, and in what order
    POSITIONS = auto()  # their spots and cells
    DESIGNS = auto()  # the design of each piece
    SIGHT = auto()  # which seats have seen each piece
    COUNTERS = auto()
    CHANCE = auto()
    LEDGERS = auto()  # what durations and history remember


class Reveals(Enum):
    """What becomes known of the pieces in the first operand."""

    NOTHING = auto()
    IN_RESULT = auto()  # the result tells what they are
    TO_PLAYER = auto()  # the player in the second operand sees them
    AT_PLACE = auto()  # whoever sees the place in the second operand sees them
    TO_EVERYONE = auto()
    IN_SECRET = auto()  # some players see them, and the others learn neither who nor which
    HIDES = auto()  # only those who see their place still know them


@dataclass(frozen=True, slots=True)
class Primitive:
    name: str
    parameters: tuple[Type, ...]
    result: Type | Callable[[Type], Type] | None  # a function of the last operand's type; None for a verb
    meaning: str
    _: KW_ONLY
    called: str = ""  # its name as a built-in function
    reads: Aspect = Aspect.NONE
    writes: Aspect = Aspect.NONE
    reveals: Reveals = Reveals.NOTHING
    cost: int = 1  # in simple operations
    draws_from: tuple[int, ...] = ()  # the operands that hold all of the result's items
    has_no_gaps: bool = False  # the result is a list in which no item is nothing

    @property
    def is_verb(self) -> bool:
        return self.result is None


ANY = UNKNOWN
LIST = Type(Base.LIST)
PIECES = list_of(PIECE)
PLAYERS = list_of(PLAYER)
DIRECTION = Type(Base.WORD)

_SETUP, _PLACES, _POSITIONS = Aspect.SETUP, Aspect.PLACES, Aspect.POSITIONS
_MOVING = Aspect.PLACES | Aspect.POSITIONS | Aspect.SIGHT
_TWO_NUMBERS, _TWO_TRUTHS = (NUMBER, NUMBER), (TRUTH, TRUTH)
_TWO_LISTS, _TWO_REGIONS = (LIST, LIST), (REGION, REGION)


def _same(last: Type) -> Type:
    return last


def _item_of(items: Type) -> Type:
    return items.item or NOTHING


def _design_of(piece: Type) -> Type:
    return Type(Base.DESIGN, piece.names)


def _piece_in(place: Type) -> Type:
    return Type(Base.PIECE, place.names if place.base is Base.ZONE else ())


def _pieces_in(place: Type) -> Type:
    return list_of(_piece_in(place))


# fmt: off
_NUMBERS = (
    Primitive("add", _TWO_NUMBERS, NUMBER, "a + b"),
    Primitive("subtract", _TWO_NUMBERS, NUMBER, "a - b"),
    Primitive("multiply", _TWO_NUMBERS, NUMBER, "a * b"),
    Primitive("divide", _TWO_NUMBERS, NUMBER, "Rounded down; a fault if b is 0"),
    Primitive("remainder", _TWO_NUMBERS, NUMBER, "With the sign of b; a fault if b is 0"),
    Primitive("negate", (NUMBER,), NUMBER, "-a"),
    Primitive("min", _TWO_NUMBERS, NUMBER, "The lesser", called="min"),
    Primitive("max", _TWO_NUMBERS, NUMBER, "The greater", called="max"),
    Primitive("less", _TWO_NUMBERS, TRUTH, "a < b"),
    Primitive("at_most", _TWO_NUMBERS, TRUTH, "a <= b"),
    Primitive("greater", _TWO_NUMBERS, TRUTH, "a > b"),
    Primitive("at_least", _TWO_NUMBERS, TRUTH, "a >= b"),
    Primitive("range", _TWO_NUMBERS, list_of(NUMBER), "The numbers from a to b, both included"),
)
_TRUTHS = (
    Primitive("equal", (ANY, ANY), TRUTH, "Both are of one type, or one is nothing"),
    Primitive("unequal", (ANY, ANY), TRUTH, "The opposite of `equal`"),
    Primitive("and", _TWO_TRUTHS, TRUTH, "b is only worked out if a holds"),
    Primitive("or", _TWO_TRUTHS, TRUTH, "b is only worked out if a fails"),
    Primitive("not", (TRUTH,), TRUTH, "The opposite"),
)
_REGIONS = (
    Primitive("area", (REGION,), NUMBER, "How many cells a region or a shape has", called="size"),
    Primitive("cells", (REGION,), list_of(CELL), "Its cells, row by row", cost=12),
    Primitive("union", _TWO_REGIONS, REGION, "The cells of either"),
    Primitive("difference", _TWO_REGIONS, REGION, "The cells of a that are not in b"),
    Primitive("intersection", _TWO_REGIONS, REGION, "The cells of both"),
    Primitive("overlaps", _TWO_REGIONS, TRUTH, "Whether they share a cell"),
    Primitive("inside", _TWO_REGIONS, TRUTH, "Whether every cell of a is in b"),
    Primitive("around", (REGION, NUMBER), REGION, "The frame's cells within n steps, diagonals included",
              called="around", cost=12),
    Primitive("near", (REGION, NUMBER), REGION, "The frame's cells within n orthogonal steps",
              called="near", cost=12),
    Primitive("row", (REGION,), REGION, "The frame's cells in its rows", called="row"),
    Primitive("column", (REGION,), REGION, "The frame's cells in its columns", called="column"),
    Primitive("has_line", (REGION, NUMBER), TRUTH,
              "Whether n of its cells lie in a row, a column or a diagonal with no gap", called="has_line"),
    Primitive("placements", (SHAPE, REGION), list_of(PLACEMENT),
              "Each way to lay it inside, turned or flipped, ordered by their lists of cells",
              called="placements", cost=4),
)
_LISTS = (
    Primitive("length", (LIST,), NUMBER, "How many items it has", called="size"),
    Primitive("contains", (LIST, ANY), TRUTH, "Whether the item is in it"),
    Primitive("item", (NUMBER, LIST), _item_of,
              "From 1, and the nearest end if n is outside; a fault if the list is empty",
              called="item", draws_from=(1,)),
    Primitive("position", (ANY, LIST), NUMBER, "From 1; 0 if it isn't there", called="position"),
    Primitive("join", _TWO_LISTS, _same, "The items of a, then those of b", draws_from=(0, 1)),
    Primitive("unite", _TWO_LISTS, _same, "The items of a, then each one of b that isn't there yet",
              draws_from=(0, 1)),
    Primitive("sets", _TWO_LISTS, NUMBER, "How many times over a holds the items of b; 0 if b is empty",
              called="sets", cost=12),
    Primitive("except", _TWO_LISTS, _same, "The items of a that are not in b", draws_from=(0,)),
    Primitive("common", _TWO_LISTS, _same, "The items of a that are in b", draws_from=(0,)),
)
_PLAYERS = (
    Primitive("players", (), PLAYERS, "All of them, in seat order", reads=_SETUP, has_no_gaps=True),
    Primitive("opponents", (PLAYER,), PLAYERS, "The others, clockwise",
              called="opponents", reads=_SETUP, has_no_gaps=True),
    Primitive("clockwise", (PLAYER,), PLAYERS, "All of them, starting with this one",
              called="clockwise", reads=_SETUP, has_no_gaps=True),
    Primitive("next", (PLAYER,), PLAYER, "The one in the next seat", called="next", reads=_SETUP),
    Primitive("previous", (PLAYER,), PLAYER, "The one in the seat before", called="previous", reads=_SETUP),
    Primitive("in_turn_after", (PLAYER, PLAYERS, TRUTH), PLAYERS,
              "Those of b from after a round to a, backwards if c; from the first if a isn't among them"),
    Primitive("prize", (list_of(NUMBER), list_of(NUMBER), PLAYER, TRUTH, TEXT), NUMBER,
              "Of the prizes, that for a seat's place by the amounts; the most if d; e says what ties get"),
    Primitive("seat", (PLAYER,), NUMBER, "From 1", called="seat"),
)
_DESIGNS_AND_MODULES = (
    Primitive("designs", (), list_of(DESIGN), "Those in this game, in the order of the pack",
              reads=_SETUP, has_no_gaps=True),
    Primitive("copies", (DESIGN,), NUMBER, "Its count", called="copies", reads=_SETUP),
    Primitive("kinds", (list_of(DESIGN),), NUMBER, "How many of `Nouns.counted_kinds` some design is of",
              called="kinds", cost=12),
    Primitive("module", (DESIGN,), MODULE, "The module that it was written in, or nothing",
              called="module", reads=_SETUP),
    Primitive("module_on", (MODULE,), TRUTH, "Whether it is switched on", reads=_SETUP),
    Primitive("has_module", (PLAYER, MODULE), TRUTH, "No for nothing", reads=Aspect.SEAT_MODULES),
)
_PIECES = (
    Primitive("pieces", (), PIECES, "All but those in the box, oldest first",
              reads=_PLACES, cost=30, has_no_gaps=True),
    Primitive("in_play", (PLAYER,), PIECES, "Those in the player's and in shared `in_play` zones, by zone",
              called="play", reads=_PLACES, cost=6, has_no_gaps=True),
    Primitive("design", (PIECE,), _design_of, "Nothing for nothing",
              called="design", reads=Aspect.DESIGNS, reveals=Reveals.IN_RESULT),
    Primitive("contents", (ZONE,), _pieces_in, "The pieces of a place, bottom first",
              reads=_PLACES, draws_from=(0,), has_no_gaps=True),
    Primitive("lies_in", (PIECE, ZONE), TRUTH, "Directly; no for nothing", reads=_PLACES),
    Primitive("top", (ZONE,), _piece_in, "The last piece of a place, or nothing",
              called="top", reads=_PLACES, draws_from=(0,)),
    Primitive("top_few", (NUMBER, ZONE), _pieces_in, "Up to n pieces, top first",
              called="top", reads=_PLACES, draws_from=(1,), has_no_gaps=True),
    Primitive("bottom", (ZONE,), _piece_in, "The first piece of a place, or nothing",
              called="bottom", reads=_PLACES, draws_from=(0,)),
    Primitive("bottom_few", (NUMBER, ZONE), _pieces_in, "Up to n pieces, bottom first",
              called="bottom", reads=_PLACES, draws_from=(1,), has_no_gaps=True),
    Primitive("room", (ZONE,), NUMBER, "How many more it can take; 1000000 if it has no capacity",
              called="room", reads=_PLACES),
    Primitive("carrier", (PIECE,), PIECE, "The piece that it lies on, or nothing",
              called="carrier", reads=_PLACES),
    Primitive("holder", (ZONE,), PLAYER, "Whose a zone is, or the one that a piece is in; nothing if shared",
              called="holder", reads=_PLACES),
    Primitive("origin", (PIECE,), ZONE, "The zone that it started in; nothing if it was created",
              called="origin", reads=_SETUP),
    Primitive("is_in_play", (PIECE,), TRUTH, "Whether it lies directly in an `in_play` zone; no for nothing",
              reads=_PLACES),
    Primitive("spot", (PIECE,), NUMBER, "The number that it was moved `at`, else 0",
              called="spot", reads=_POSITIONS),
    Primitive("footprint", (PIECE,), REGION, "The region that it was moved `at`, else an empty one",
              called="cells", reads=_POSITIONS),
    Primitive("covered", (ZONE,), REGION, "The footprints of its pieces together",
              called="cells", reads=_PLACES | _POSITIONS, cost=4),
)
_THREE_REGIONS = (REGION, REGION, REGION)
_LAID = _PLACES | _POSITIONS | Aspect.DESIGNS | Aspect.COUNTERS  # the counter is `facing`
# Only for a game that has `maps`. A step is allowed if what it enters, or what it crosses, is in that region.
MAP_PRIMITIVES = (
    Primitive("neighbours", (REGION,), REGION, "What is one step from it, and outside it",
              called="neighbours", cost=6),
    Primitive("edges", (REGION,), REGION, "The edges and links that touch it", called="edges", cost=6),
    Primitive("links", (REGION,), REGION, "The same", called="links", cost=6),
    Primitive("corners", (REGION,), REGION, "The corners and places that touch it", called="corners", cost=6),
    Primitive("ends", (REGION,), REGION, "The same", called="ends", cost=6),
    Primitive("cells_beside", (REGION,), REGION, "The cells and places that touch it",
              called="cells", cost=6),
    Primitive("step", (REGION, DIRECTION), REGION, "Where each cell leads, if that is on a board",
              called="step", cost=12),
    Primitive("steps", (REGION, DIRECTION, NUMBER), REGION, "`step`, n times; a fault over 10000",
              called="step", cost=20),
    Primitive("ray", (REGION, DIRECTION, REGION), REGION, "All that steps reach without leaving c",
              called="ray", cost=30),
    Primitive("distance", _TWO_REGIONS, NUMBER, "The least length from a to b; 1000000 if there is no way",
              called="distance", cost=60),
    Primitive("distance_through", _THREE_REGIONS, NUMBER, "The same, by allowed steps",
              called="distance", cost=60),
    Primitive("way", _THREE_REGIONS, REGION, "The cells of all the shortest ways from a to b",
              called="way", cost=60),
    Primitive("reach", (REGION, NUMBER, REGION), REGION, "What is no further than n, by allowed steps",
              called="reach", cost=60),
    Primitive("group", _TWO_REGIONS, REGION, "What allowed steps reach from the cells of a that b touches",
              called="group", cost=60),
    Primitive("connects", _THREE_REGIONS, TRUTH, "Whether the group of b through a overlaps c",
              called="connects", cost=60),
    Primitive("groups", (REGION,), list_of(REGION), "Its separate parts, by their first cells",
              called="groups", cost=60),
    Primitive("longest_route", (REGION,), NUMBER, "Using no edge twice, or no cell",
              called="longest_route", cost=200),
    Primitive("longest_open_route", _TWO_REGIONS, NUMBER, "The same, passing through nothing of b",
              called="longest_route", cost=200),
    Primitive("places_and_links", (), list_of(CELL), "Those in this game", reads=_SETUP, cost=12),
    Primitive("cell_of", (DESIGN,), CELL, "That of a place or a link, else an empty region"),
    Primitive("design_at", (REGION,), DESIGN, "The place or the link that it is, or nothing"),
    Primitive("lying_on", (ZONE, REGION), PIECES, "The pieces of a place whose footprints overlap b",
              reads=_PLACES | _POSITIONS, cost=8, draws_from=(0,), has_no_gaps=True),
    Primitive("side", (PIECE, DIRECTION), WORD, "What it shows that way, or nothing",
              called="side", reads=_LAID, reveals=Reveals.IN_RESULT),
    Primitive("side_at", (PIECE, REGION), WORD, "What it shows at the first of these edges, or nothing",
              called="side", reads=_LAID, reveals=Reveals.IN_RESULT),
    Primitive("parts", (PIECE,), REGION, "The first edge of each set of its joined sides",
              called="parts", reads=_LAID, reveals=Reveals.IN_RESULT),
    Primitive("facings", (DESIGN, ZONE, REGION), list_of(WORD), "The first of each look that fits on a cell",
              called="facings", reads=_LAID, cost=30),
    Primitive("feature", (ZONE, REGION), REGION, "The edges that its tiles join to those of b",
              called="feature", reads=_LAID, reveals=Reveals.IN_RESULT, cost=60),
)
# The verbs that a designer writes. Where one takes a list, it also takes a single piece or player.
Verb: TypeAlias = Literal[
    "move", "move_under", "remove", "shuffle", "reveal", "look", "transform", "give", "swap", "roll",
    "confide", "exchange",
]
_VERBS = (
    Primitive("roll", (PIECES,), None, "Each die in turn shows one of its faces",
              writes=Aspect.COUNTERS | Aspect.CHANCE),
    Primitive("move", (PIECE, ZONE), None, "On top; a third operand gives a spot or a region",
              writes=_MOVING, reveals=Reveals.AT_PLACE),
    Primitive("move_under", (PIECE, ZONE), None, "At the bottom", writes=_MOVING, reveals=Reveals.AT_PLACE),
    Primitive("move_all", (PIECES, ZONE), None, "Each on top in turn",
              writes=_MOVING, reveals=Reveals.AT_PLACE),
    Primitive("move_all_under", (PIECES, ZONE), None, "Each at the bottom in turn",
              writes=_MOVING, reveals=Reveals.AT_PLACE),
    Primitive("swap", (ZONE, ZONE), None, "The pieces of each go to the other, all at once",
              writes=_MOVING, reveals=Reveals.AT_PLACE),
    Primitive("exchange", (PIECE, PIECE), None, "Each takes the other's place, turn in the pile and position",
              writes=_MOVING, reveals=Reveals.AT_PLACE),
    Primitive("remove", (PIECES,), None, "Each to the box", writes=_MOVING, reveals=Reveals.TO_EVERYONE),
    Primitive("create", (DESIGN, ZONE), None, "A new piece, which is then moved",
              writes=_MOVING | Aspect.DESIGNS, reveals=Reveals.TO_EVERYONE),
    Primitive("shuffle", (ZONE,), None, "The spots and cells stay, and the pieces move among them",
              writes=_MOVING | Aspect.CHANCE, reveals=Reveals.HIDES),
    Primitive("reveal", (PIECES,), None, "Everyone sees them",
              writes=Aspect.SIGHT, reveals=Reveals.TO_EVERYONE),
    Primitive("look", (PIECES, PLAYER), None, "The player sees them",
              writes=Aspect.SIGHT, reveals=Reveals.TO_PLAYER),
    Primitive("confide", (PIECES, PLAYERS), None, "These players see them",
              writes=Aspect.SIGHT, reveals=Reveals.IN_SECRET),
    Primitive("transform", (PIECE, DESIGN), None, "It keeps its place and counters", writes=Aspect.DESIGNS),
    Primitive("give", (MODULE, PLAYER), None, "Those of its `group` or `exclusive` word are taken away",
              writes=Aspect.SEAT_MODULES),
)
# fmt: on

PRIMITIVES: dict[str, Primitive] = {
    primitive.name: primitive
    for group in (_NUMBERS, _TRUTHS, _REGIONS, _LISTS, _PLAYERS, _DESIGNS_AND_MODULES, _PIECES, _VERBS)
    for primitive in group
} | {primitive.name: primitive for primitive in MAP_PRIMITIVES}
