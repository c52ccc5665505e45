"""Checked expressions. They have no side effects, names are resolved, and conversions are explicit.

price of card + 1      an Operation `add`, of a FieldRef and a Constant
"""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from rulewright.diagnostics import Span
from rulewright.model.happenings import Happening
from rulewright.model.nouns import Data
from rulewright.model.types import Type


class Code:
    """Any part of checked code. Each is a frozen dataclass, whose parts `walk` and `rewrite` find."""

    __slots__ = ()


@dataclass(frozen=True, slots=True, eq=False)
class Local:
    """A name bound inside a rule. Two locals of one name are different locals."""

    name: str
    type: Type
    piece: "Local | None" = None  # if it is the design that a field is asked of: which copy, or nothing


@dataclass(frozen=True, slots=True, eq=False)
class Node(Code):
    span: Span
    type: Type


@dataclass(frozen=True, slots=True, eq=False)
class Constant(Node):
    """A number, a truth, a word, a design's or a module's id, or None for nothing; `type` says which."""

    value: Data


@dataclass(frozen=True, slots=True, eq=False)
class Variable(Node):
    local: Local


@dataclass(frozen=True, slots=True, eq=False)
class OptionRef(Node):
    option: str


@dataclass(frozen=True, slots=True, eq=False)
class ZoneRef(Node):
    zone: str
    player: "Expr | None"


@dataclass(frozen=True, slots=True, eq=False)
class CounterRef(Node):
    counter: str
    subject: "Expr | None"  # the player or the piece that has it
    key: "Expr | None"


@dataclass(frozen=True, slots=True, eq=False)
class FieldRef(Node):
    """A field as printed. A design without it gives 0, no, an empty region or list, or nothing."""

    field: str
    design: "Expr"
    key: "Expr | None"


@dataclass(frozen=True, slots=True, eq=False)
class FormulaRef(Node):
    """The design's own expression for a computed field; 0 or no if it has none."""

    field: str
    design: "Expr"
    player: "Expr"


@dataclass(frozen=True, slots=True, eq=False)
class ValueRef(Node):
    value: str
    player: "Expr"
    arguments: tuple["Expr", ...]
    piece: "Expr | None" = None  # for a field: the piece whose design is the first argument


@dataclass(frozen=True, slots=True, eq=False)
class Operation(Node):
    operator: str  # a key of `primitives.PRIMITIVES`
    operands: tuple["Expr", ...]


@dataclass(frozen=True, slots=True, eq=False)
class IsA(Node):
    """Whether a design is of a kind. Nothing is of no kind."""

    design: "Expr"
    kind: str


@dataclass(frozen=True, slots=True, eq=False)
class CanDo(Node):
    """Whether the head of a piece's effect can be completed. True if it has no such effect."""

    field: str
    piece: "Expr"
    player: "Expr"


@dataclass(frozen=True, slots=True, eq=False)
class Conditional(Node):
    condition: "Expr"
    then: "Expr"
    otherwise: "Expr"


@dataclass(frozen=True, slots=True, eq=False)
class ListOf(Node):
    items: tuple["Expr", ...]


@dataclass(frozen=True, slots=True, eq=False)
class Selection(Code):
    """`red card in hand where ...`: the items of a list that pass the tests, each bound in turn."""

    span: Span
    local: Local
    source: "Expr"  # a list
    filters: tuple["Expr", ...] = ()  # from the noun and its adjectives: what kind of thing is meant
    where: "Expr | None" = None
    order: "Expr | None" = None  # a number to sort by, keeping ties as they were
    descending: bool = False
    only_best: bool = False  # it keeps those that tie for first place in that order, and no others
    distinct: "Expr | None" = None  # it keeps the first item for each value of this


QueryKind: TypeAlias = Literal[
    "count", "any", "each", "first", "last", "sum", "highest", "lowest", "all", "union", "list"
]


@dataclass(frozen=True, slots=True, eq=False)
class Query(Node):
    """With no items, `first` and `last` give nothing (0 for numbers), and `highest` and `lowest` 0.

    `union` joins regions, or lists end to end.
    """

    kind: QueryKind
    selection: Selection
    item: "Expr | None" = None  # what `sum` and the kinds after it work out for each item


@dataclass(frozen=True, slots=True, eq=False)
class HasCode(Node):
    """Whether a design has code in an effect field, with the modules that are on. Nothing has none."""

    field: str
    design: "Expr"


@dataclass(frozen=True, slots=True, eq=False)
class Stay(Code):
    """The times at which a piece lay in this zone of any player: `while this was in hand`."""

    piece: "Expr"
    place: str  # or `happenings.PLAY`


@dataclass(frozen=True, slots=True, eq=False)
class Past(Node):
    """What happened in a period: the pieces that it was about, oldest first, or for a counter the total.

    If its type is a list of players, it gives who did it each time instead.
    """

    happening: Happening
    period: str  # the id of a phase, an action or a procedure
    is_last: bool  # the last finished run; of a phase that isn't for the table, each doer's own
    player: "Expr"
    whose: Literal["own", "opponents", "anyone"] = "own"  # what `player` did, the others, or all
    counter: CounterRef | None = None  # whose change is meant, in place of `whose`
    stay: Stay | None = None  # only what happened during it counts


@dataclass(frozen=True, slots=True, eq=False)
class Running(Node):
    """The player for whom the innermost run of a phase, action or procedure is under way, or nothing."""

    routine: str


# The core has no form for these, so they never reach the engine.
Sugar: TypeAlias = HasCode | Past | Running

Expr: TypeAlias = (
    Constant
    | Variable
    | OptionRef
    | ZoneRef
    | CounterRef
    | FieldRef
    | FormulaRef
    | ValueRef
    | Operation
    | IsA
    | CanDo
    | Conditional
    | ListOf
    | Query
    | Sugar
)


def is_this(expr: Expr | None) -> bool:
    return isinstance(expr, Variable) and expr.local.name == "this"
