"""The primitives of the core: the language's own, and those that only desugaring uses.

Most serve ledgers, the hidden state behind durations and history. A ledger has a name and holds entries.
Each entry has some values, and a number that is higher than that of any earlier entry in the game.
"""

from rulewright.model import primitives as language
from rulewright.model.primitives import ANY, LIST, PIECES, Aspect, Primitive, Reveals
from rulewright.model.types import DESIGN, NUMBER, PIECE, PLAYER, TEXT, TRUTH, ZONE, Type, list_of

_ONE_VALUE = (TEXT, NUMBER, NUMBER)  # the ledger, the entry, and which of its values
_EVERYTHING = ~Aspect.SETUP


def _same(last: Type) -> Type:
    return last


# fmt: off
_LEDGERS = (
    Primitive("entries", (TEXT,), list_of(NUMBER), "Oldest first", reads=Aspect.LEDGERS),
    Primitive("latest_entry", (TEXT,), NUMBER, "0 if there is none", reads=Aspect.LEDGERS),
    Primitive("entries_made", (), NUMBER, "The highest number of an entry so far", reads=Aspect.LEDGERS),
    Primitive("recorded", _ONE_VALUE, NUMBER, "A value that is held as a number", reads=Aspect.LEDGERS),
    Primitive("recorded_truth", _ONE_VALUE, TRUTH, "A value that is yes or no", reads=Aspect.LEDGERS),
    Primitive("recorded_list", _ONE_VALUE, LIST, "A value that is a list", reads=Aspect.LEDGERS),
    Primitive("record", (TEXT, LIST, PIECES), None,
              "Adds an entry with these values. While it stands, these pieces differ from their twins",
              writes=Aspect.LEDGERS),
    Primitive("strike", (TEXT, NUMBER), None, "Takes an entry out", writes=Aspect.LEDGERS),
    Primitive("strike_all", (TEXT,), None, "Takes every entry out", writes=Aspect.LEDGERS),
)
_PLACES = (
    Primitive("place", (PIECE,), ZONE, "Where it lies directly; a fault for nothing", reads=Aspect.PLACES),
    Primitive("is_piece", (ZONE,), TRUTH, "Whether a place is a piece; no for nothing", reads=Aspect.SETUP),
    Primitive("first_owner", (ZONE, ZONE, PLAYER), PLAYER,
              "Whose the place a is; or else whose b is; or else c", reads=Aspect.PLACES),
    Primitive("refill", (ZONE, ZONE), None, "Shuffles the pieces of b, and puts them under those of a",
              writes=Aspect.PLACES | Aspect.POSITIONS | Aspect.SIGHT | Aspect.CHANCE),
)
_AT_ONCE = (
    Primitive("seal", (list_of(PLAYER),), None, "These players begin to act at once", writes=_EVERYTHING),
    Primitive("acting_at_once", (), PLAYER, "Whose part it is; nothing after the last", reads=Aspect.LEDGERS),
    Primitive("end_part", (), None, "On to the next, which may put the table back", writes=_EVERYTHING),
    Primitive("unseal", (), None, "All have acted", writes=Aspect.LEDGERS),
    Primitive("set_aside", (PIECES, ZONE, PIECES), None, "Seats lose track of a now; none may be in c",
              writes=Aspect.SIGHT),
    Primitive("deliver", (PIECE, ZONE), None, "Moves a piece that was set aside",
              writes=Aspect.PLACES | Aspect.POSITIONS | Aspect.SIGHT, reveals=Reveals.AT_PLACE),
    Primitive("check_capacities", (list_of(ZONE),), None, "A fault if one holds too many",
              reads=Aspect.PLACES),
)
_TELLING = (
    Primitive("tell", (PIECE, list_of(DESIGN), PLAYER), None,
              "The player, or everyone for nothing, learns that it has one of these designs",
              writes=Aspect.SIGHT),
    Primitive("show_counter", (TEXT, PLAYER, PLAYER), None, "That of b, to c or for nothing to everyone",
              writes=Aspect.SIGHT),
    Primitive("hide_counter", (TEXT, PLAYER), None, "It is no longer known to those who were shown it",
              writes=Aspect.SIGHT),
)
_LISTS_AND_NUMBERS = (
    Primitive("without_one", (ANY, LIST), _same, "All but the first item that is a", draws_from=(1,)),
    Primitive("first_of_each", (LIST, LIST), _same,
              "The first item of b for each different key in a", draws_from=(1,)),
    Primitive("can_total", (LIST, NUMBER), TRUTH, "Whether some of the numbers add up to b", cost=12),
    Primitive("divide_up", (NUMBER, NUMBER), NUMBER, "Rounded up; a fault if b is 0"),
)
# fmt: on

PRIMITIVES: dict[str, Primitive] = language.PRIMITIVES | {
    primitive.name: primitive
    for primitive in (*_LEDGERS, *_PLACES, *_AT_ONCE, *_TELLING, *_LISTS_AND_NUMBERS)
}
