"""The operations of the intermediate form: the language's primitives, and a few that only lowering makes.

Each is a row that says what it takes, reads, writes and costs, so no pass needs to know it by name:

    >>> OPS["copies_in_play"].reads
    <Aspect.PLACES|DESIGNS: 20>
"""

from dataclasses import replace

from rulewright.desugar.primitives import PRIMITIVES
from rulewright.model.primitives import ANY, LIST, PIECES, Aspect, Primitive
from rulewright.model.types import (
    CELL,
    DESIGN,
    EFFECT,
    MODULE,
    NOTHING,
    NUMBER,
    PIECE,
    PLAYER,
    REGION,
    TEXT,
    TRUTH,
    Type,
    list_of,
)

# What isn't a value of the language borrows a type that no variable of a rule can have.
OPTIONS = EFFECT  # a decision's legal actions, each with what it chooses
VOID = NOTHING


def _same(last: Type) -> Type:
    return last


def _variant(of: str, name: str, extra: tuple[Type, ...], result: Type | None, meaning: str) -> Primitive:
    """A verb of the language with more operands, or with a result."""
    verb = PRIMITIVES[of]
    return replace(verb, name=name, parameters=(*verb.parameters, *extra), result=result, meaning=meaning)


# fmt: off
_TESTS = (
    Primitive("lacks", (LIST, ANY), TRUTH, "The opposite of `contains`"),
    Primitive("avoids", (REGION, REGION), TRUTH, "The opposite of `overlaps`"),
    Primitive("outside", (REGION, REGION), TRUTH, "The opposite of `inside`"),
    Primitive("has_items", (ANY,), TRUTH, "Whether a list has an item, or a region a cell"),
    Primitive("is_empty", (ANY,), TRUTH, "The opposite of `has_items`"),
    Primitive("conditional", (TRUTH, ANY, ANY), _same, "b if a holds, else c; the other isn't worked out"),
    Primitive("known", (ANY,), _same, "The same thing; a fault if it is nothing"),
)
_NUMBERS_AND_REGIONS = (
    Primitive("product", (NUMBER, NUMBER), NUMBER, "a * b; a fault if that has over 100 digits"),
    Primitive("random_below", (NUMBER,), NUMBER, "From 0 to n - 1",
              reads=Aspect.CHANCE, writes=Aspect.CHANCE),
    Primitive("first_cell", (REGION,), CELL, "Row by row; an empty region if there is none"),
    Primitive("last_cell", (REGION,), CELL, "Row by row; an empty region if there is none"),
    Primitive("shift", (REGION, NUMBER), REGION, "Each cell n places earlier in the frame"),
)
_LISTS_AND_MAPPINGS = (
    Primitive("index", (LIST, NUMBER), ANY, "The item at n, from 0; -1 is the last"),
    Primitive("tail", (LIST,), _same, "All but the first item"),
    Primitive("reversed", (LIST,), _same, "Last first; only for a loop to go through"),
    Primitive("keyed", (ANY, ANY), ANY, "What a counter with `by` holds for a key"),
    Primitive("with_key", (ANY, ANY, ANY), ANY, "A copy of such a mapping, with a new value for a key"),
    Primitive("looked_up", (ANY, ANY, ANY), _same, "What a field with `by` gives for a key, or else c"),
)
# A collector is a list under construction, and the only value besides options that changes in place.
_COLLECTORS = (
    Primitive("collector", (), LIST, "A new, empty one", cost=0),
    Primitive("append", (LIST, ANY), None, "Adds an item"),
    Primitive("extend", (LIST, LIST), None, "Adds the items of a list; a fault if that makes too many"),
    Primitive("collected", (LIST,), _same, "Its items as a list"),
    Primitive("gathered", (LIST,), _same, "The same; a fault if there are too many"),
    Primitive("ranked", (LIST, LIST), LIST, "Its items by the numbers in b, keeping ties as they were"),
    Primitive("ranked_down", (LIST, LIST), LIST, "The same, highest first"),
    Primitive("highest", (LIST,), NUMBER, "0 if it is empty"),
    Primitive("lowest", (LIST,), NUMBER, "0 if it is empty"),
)
_PIECES = (
    Primitive("sure_design", (PIECE,), DESIGN, "As `design`, but a fault for nothing", reads=Aspect.DESIGNS),
    Primitive("seat_modules", (PLAYER,), list_of(MODULE), "A fault for nothing", reads=Aspect.SEAT_MODULES),
    Primitive("copies_in_play", (PLAYER, DESIGN), PIECES, "Those of `in_play` that have this design",
              reads=Aspect.PLACES | Aspect.DESIGNS),
    _variant("move", "move_to_spot", (NUMBER,), None, "On top, at a spot"),
    _variant("move", "move_to_cells", (REGION,), None, "On top, covering a region"),
    _variant("move_under", "move_under_to_spot", (NUMBER,), None, "At the bottom, at a spot"),
    _variant("move_under", "move_under_to_cells", (REGION,), None, "At the bottom, covering a region"),
    _variant("create", "new_piece", (), PIECE, "It gives the piece"),
    _variant("create", "new_piece_to_spot", (NUMBER,), PIECE, "The same, at a spot"),
    _variant("create", "new_piece_to_cells", (REGION,), PIECE, "The same, covering a region"),
)
_DECISIONS = (
    Primitive("no_options", (), OPTIONS, "None yet"),
    Primitive("cell_options", (NUMBER, REGION), OPTIONS, "One for each cell, numbered from this action"),
    Primitive("offer_action", (OPTIONS, NUMBER), None, "Adds an action that chooses nothing"),
    Primitive("claim", (OPTIONS, NUMBER, PIECE), PIECE, "Adds the action if it is new; gives its piece"),
    Primitive("prefer_seen", (OPTIONS, NUMBER, PIECE), None,
              "Makes the action take this piece, if more seats have seen it", reads=Aspect.SIGHT),
    Primitive("pass_action", (), NUMBER, "The action that passes, and the answer if there is no option"),
)
_BOOKKEEPING = (
    Primitive("state", (), VOID, "The whole state, to hand to the trace"),
    Primitive("phase", (), TEXT, "The phase that views show"),
    Primitive("set_phase", (TEXT,), None, "Changes it"),
    Primitive("is_inquiring", (), TRUTH, "Whether the trace is gathering the reasons against moves"),
    Primitive("spread", (LIST,), VOID, "Each item as an argument of its own, to hand to the trace"),
    Primitive("memo", (), ANY, "What is kept until the table changes"),
    Primitive("setup_memo", (), ANY, "What is kept for as long as the set-up"),
    Primitive("recall", (ANY, ANY), ANY, "What a memo has for a key"),
    Primitive("is_forgotten", (ANY,), TRUTH, "Whether `recall` found nothing, or a variable is `not_yet`"),
    Primitive("keep", (ANY, ANY, ANY), _same, "Puts c in a memo under a key, and gives it"),
    Primitive("forget", (), None, "Empties `memo`"),
    Primitive("not_yet", (), ANY, "What a variable holds until it is first needed"),
    Primitive("kept", (ANY, ANY), _same, "The variable a, which holds b; the traced engine works b out"),
    Primitive("spend", (NUMBER,), None, "Takes steps from the budget of work; a fault if it runs out"),
    Primitive("metered", (LIST,), _same, "The same list, after spending a step for each item"),
)
# fmt: on

_OWN = (
    *_TESTS,
    *_NUMBERS_AND_REGIONS,
    *_LISTS_AND_MAPPINGS,
    *_COLLECTORS,
    *_PIECES,
    *_DECISIONS,
    *_BOOKKEEPING,
)
OPS: dict[str, Primitive] = PRIMITIVES | {op.name: op for op in _OWN}
assert len(OPS) == len(PRIMITIVES) + len(_OWN), "a primitive has the name of an operation of lowering"

# Laws that let lowering write less. Leaving an operation out of them is always safe.
_OPPOSED = (
    ("equal", "unequal"),
    ("less", "at_least"),
    ("greater", "at_most"),
    ("contains", "lacks"),
    ("overlaps", "avoids"),
    ("inside", "outside"),
    ("is_empty", "has_items"),
)
OPPOSITES = dict(_OPPOSED) | {second: first for first, second in _OPPOSED}
PAUSING = frozenset(("seal", "end_part"))  # they may replace the stack, so all that follows must be on it
NEVER_NOTHING = frozenset(("next", "previous", "sure_design", "known"))
COLLECTING = frozenset(("append", "extend"))  # they only serve to fill their first operand
MOSTLY_EMPTY = frozenset(("copies_in_play", "entries"))  # so it doesn't pay to prepare for a loop over one
NEVER_NEGATIVE = frozenset(("length", "area"))
