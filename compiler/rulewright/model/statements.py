"""Checked statements, as the designer said them: `remove card` is still a removal, not a move to the box."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from rulewright.diagnostics import Span
from rulewright.model.expressions import Code, CounterRef, Expr, Local, Selection, Variable


@dataclass(frozen=True, slots=True, eq=False)
class Line(Code):
    span: Span


@dataclass(frozen=True, slots=True, eq=False)
class Let(Line):
    """Binds a local for the rest of its block, or of its head and the body after it."""

    local: Local
    value: Expr


@dataclass(frozen=True, slots=True, eq=False)
class Choose(Line):
    selection: Selection


@dataclass(frozen=True, slots=True, eq=False)
class Require(Line):
    condition: Expr


@dataclass(frozen=True, slots=True, eq=False)
class Pay(Line):
    """An amount below 0 counts as 0. What one head takes from one counter is added up."""

    costs: tuple[tuple[Expr, CounterRef], ...]


@dataclass(frozen=True, slots=True, eq=False)
class Create(Line):
    """Makes a piece that everyone has seen, moves it, and binds it for the rest of the block."""

    local: Local
    design: Expr
    place: Expr
    at: Expr | None


@dataclass(frozen=True, slots=True, eq=False)
class Call(Line):
    """Runs a procedure, a keyword or a phase once, with its triggers."""

    routine: str
    player: Expr
    arguments: tuple[Expr, ...]


Step: TypeAlias = Let | Choose | Require | Pay
Head: TypeAlias = tuple[Step, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Update(Line):
    """Changes a counter, which stays within its limits, or a local. Regions can be added and subtracted."""

    verb: Literal["gain", "lose", "set", "add", "subtract"]
    target: CounterRef | Variable
    value: Expr


# Each is a row of `primitives.PRIMITIVES`. Where a verb takes pieces, it takes one piece or a list of them.
Verb: TypeAlias = Literal["move", "move_under", "remove", "shuffle", "reveal", "look", "transform", "give"]


@dataclass(frozen=True, slots=True, eq=False)
class Command(Line):
    verb: Verb
    operands: tuple[Expr, ...]


@dataclass(frozen=True, slots=True, eq=False)
class If(Line):
    condition: Expr
    then: "Block"
    otherwise: "Block"


@dataclass(frozen=True, slots=True, eq=False)
class ForEach(Line):
    """The items are selected before the body first runs."""

    selection: Selection
    body: "Block"


@dataclass(frozen=True, slots=True, eq=False)
class Repeat(Line):
    times: Expr
    body: "Block"


@dataclass(frozen=True, slots=True, eq=False)
class While(Line):
    condition: Expr  # the constant yes for a bare `repeat`
    body: "Block"


@dataclass(frozen=True, slots=True, eq=False)
class As(Line):
    local: Local
    player: Expr
    body: "Block"


@dataclass(frozen=True, slots=True, eq=False)
class DoPhase(Line):
    """Runs a phase, for each player if it is per player, between the phases that are put beside it."""

    phase: str
    player: Expr


@dataclass(frozen=True, slots=True, eq=False)
class DoEffect(Line):
    """Runs a piece's own code if its head can be completed. After its `effect`, its keywords act."""

    field: str
    piece: Expr
    player: Expr


@dataclass(frozen=True, slots=True, eq=False)
class Attempt(Line):
    """Completes the head if it can be completed, asking only for its choices."""

    player: Expr
    head: Head
    body: "Block"
    otherwise: "Block"


@dataclass(frozen=True, slots=True, eq=False)
class Alternative(Line):
    label: str  # "" if the head's first choice is name enough
    head: Head
    body: "Block"


@dataclass(frozen=True, slots=True, eq=False)
class Offer(Line):
    """One decision among the alternatives that can be completed, each with its first choice if it has one.

    `otherwise` runs if the player passes, or if there is nothing to ask.
    """

    player: Expr
    alternatives: tuple[Alternative, ...]
    optional: bool
    otherwise: "Block"


@dataclass(frozen=True, slots=True, eq=False)
class TakeAction(Line):
    """An offer whose alternatives are the actions of a phase, labelled by their ids."""

    player: Expr
    phase: str
    actions: tuple[str, ...]
    optional: bool
    otherwise: "Block"


@dataclass(frozen=True, slots=True, eq=False)
class Pick(Line):
    """A choice made by chance: each selected item is as likely as any other."""

    selection: Selection
    body: "Block"
    otherwise: "Block"


@dataclass(frozen=True, slots=True, eq=False)
class Stop(Line):
    """Leaves the routine's or the trigger's own body. Triggers after it still run."""


@dataclass(frozen=True, slots=True, eq=False)
class EndGame(Line):
    pass


Statement: TypeAlias = (
    Let
    | Update
    | Command
    | Create
    | If
    | ForEach
    | Repeat
    | While
    | As
    | Call
    | DoPhase
    | DoEffect
    | Attempt
    | Offer
    | TakeAction
    | Pick
    | Stop
    | EndGame
)
Block: TypeAlias = tuple[Statement, ...]
