"""The expressions of the intermediate form. A term has no loops, and knows which variables it reads.

`coins + 1` is `Apply(OPS["add"], NUMBER, (CounterOf("coins", NUMBER, (player,)), Const(1, NUMBER)))`.
Make terms through `simplifying`, which folds what is plain at once.
"""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import TYPE_CHECKING, Literal, TypeAlias

from rulewright.lower.ops import VOID
from rulewright.model.nouns import Data
from rulewright.model.primitives import Primitive
from rulewright.model.types import NUMBER, Type

if TYPE_CHECKING:
    from rulewright.lower.actions import Range
    from rulewright.lower.ir import Dispatch, Function

_NO_VARIABLES: "frozenset[Var]" = frozenset()
_SERIALS = count()

Direction: TypeAlias = Literal["across", "down", "down_left", "down_right"]
# Methods of `runtime.trace.Trace`: those that are only told something, and those that hand a value back.
NoteMethod: TypeAlias = Literal[
    "fire",
    "began",
    "step",
    "forbade",
    "consider",
    "trying",
    "pricing",
    "keying",
    "charging",
    "dead_end",
    "acting",
    "counted",
    "picked",
    "rolled",
]
WatchMethod: TypeAlias = Literal[
    "step", "passes", "exempts", "using", "keying", "charging", "holding", "owing"
]


class _Term:
    __slots__ = ("args", "reads", "type")

    def __init__(self, type: Type, args: "tuple[Term, ...]" = ()) -> None:
        self.type = type
        self.args = args
        reads = _NO_VARIABLES
        for arg in args:
            if arg.reads:
                reads = reads | arg.reads if reads else arg.reads
        self.reads: frozenset[Var] = reads

    def is_op(self, name: str) -> bool:
        """Whether it applies this operation."""
        return False


class Var(_Term):
    """A local variable. It would like to be called `name`, or `other_name` if that is taken."""

    __slots__ = ("is_sure", "name", "other_name", "serial")

    def __init__(self, name: str, type: Type, is_sure: bool = False, other_name: str = "") -> None:
        self.type, self.args, self.reads = type, (), frozenset((self,))
        self.name = name
        self.other_name = other_name
        self.is_sure = is_sure  # it is never nothing
        self.serial = next(_SERIALS)  # orders sets of variables the same way in every build


class Const(_Term):
    """Plain data. None is the type's own nothing: no piece, 0, no, or an empty region or list."""

    __slots__ = ("value",)

    def __init__(self, value: Data, type: Type) -> None:
        self.type, self.args, self.reads = type, (), _NO_VARIABLES
        self.value = value


class Apply(_Term):
    """An operation of `ops.OPS`."""

    __slots__ = ("op",)

    def __init__(self, op: Primitive, type: Type, args: "tuple[Term, ...]") -> None:
        _Term.__init__(self, type, args)
        self.op = op

    def is_op(self, name: str) -> bool:
        return self.op.name == name


class Items(_Term):
    """The list of its arguments."""

    __slots__ = ()


class Named(_Term):
    """A named value that is always its one argument: a constant, or a list of constants."""

    __slots__ = ("rule", "value")

    def __init__(self, value: str, rule: str, type: Type, constant: "Term") -> None:
        _Term.__init__(self, type, (constant,))
        self.value = value
        self.rule = rule


class CounterOf(_Term):
    """A counter. Its argument, if it has one, is the player or the piece."""

    __slots__ = ("counter",)

    def __init__(self, counter: str, type: Type, args: "tuple[Term, ...]") -> None:
        _Term.__init__(self, type, args)
        self.counter = counter


class ZoneOf(_Term):
    """A zone. Its argument, if it has one, is the player."""

    __slots__ = ("zone",)

    def __init__(self, zone: str, type: Type, args: "tuple[Term, ...]") -> None:
        _Term.__init__(self, type, args)
        self.zone = zone


class FieldOf(_Term):
    """What is printed on a design."""

    __slots__ = ("field",)

    def __init__(self, field: str, type: Type, design: "Term") -> None:
        _Term.__init__(self, type, (design,))
        self.field = field


class Setting(_Term):
    """What the set-up decides about a name: an `option`, whether a `module` is on, or the designs of a kind.

    Those are either all of the `kind`, or just its `designs` that are in this game.
    """

    __slots__ = ("about", "name")

    def __init__(self, about: Literal["option", "module", "kind", "designs"], name: str, type: Type) -> None:
        _Term.__init__(self, type)
        self.about = about
        self.name = name


class Call(_Term):
    __slots__ = ("function",)

    def __init__(self, function: "Function", *args: "Term") -> None:
        _Term.__init__(self, function.returns or VOID, args)
        self.function = function


class DispatchCall(_Term):
    """Calls the function that a table has for the first argument, a design, with the other arguments."""

    __slots__ = ("table",)

    def __init__(self, table: "Dispatch", design: "Term", *args: "Term") -> None:
        _Term.__init__(self, table.default.returns or VOID, (design, *args))
        self.table = table


class FirstAction(_Term):
    """The number that a range of actions starts at."""

    __slots__ = ("numbers",)

    def __init__(self, numbers: "Range") -> None:
        _Term.__init__(self, NUMBER)
        self.numbers = numbers


class OfferEach(_Term):
    """Adds an action of a range for each of some things. The mover, if given, gets to see them."""

    __slots__ = ("numbers",)

    def __init__(self, numbers: "Range", options: "Term", things: "Term", *mover: "Term") -> None:
        _Term.__init__(self, VOID, (options, things, *mover))
        self.numbers = numbers


class CellSteps(_Term):
    """How many places apart in the frame two cells are, that lie so many steps apart in a direction."""

    __slots__ = ("direction", "steps")

    def __init__(self, direction: Direction, steps: int) -> None:
        _Term.__init__(self, NUMBER)
        self.direction = direction
        self.steps = steps


class TypeName(_Term):
    """A type as the runtime describes it, to hand to the trace."""

    __slots__ = ("described",)

    def __init__(self, described: Type) -> None:
        _Term.__init__(self, VOID)
        self.described = described


class Note(_Term):
    """Tells the trace something. Only the traced engine may have one."""

    __slots__ = ("method",)

    def __init__(self, method: NoteMethod, *args: "Term") -> None:
        _Term.__init__(self, VOID, args)
        self.method = method


class Watched(_Term):
    """Its first argument. The traced engine passes that through the trace, with the others as labels."""

    __slots__ = ("method",)

    def __init__(self, method: WatchMethod, watched: "Term", *labels: Const) -> None:
        _Term.__init__(self, watched.type, (watched, *labels))
        self.method = method


Term: TypeAlias = (
    Var
    | Const
    | Apply
    | Items
    | Named
    | CounterOf
    | ZoneOf
    | FieldOf
    | Setting
    | Call
    | DispatchCall
    | FirstAction
    | OfferEach
    | CellSteps
    | TypeName
    | Note
    | Watched
)


def walk_terms(roots: Iterable[Term]) -> Iterator[Term]:
    """Each term and all that it holds."""
    pending = list(roots)
    while pending:
        term = pending.pop()
        yield term
        pending += term.args


def in_order(variables: Iterable[Var]) -> tuple[Var, ...]:
    """Oldest first."""
    return tuple(sorted(variables, key=lambda variable: variable.serial))
