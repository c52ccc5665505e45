"""Checked statements. The friendly verbs are already reduced to these."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias

from rulewright.diagnostics import Span
from rulewright.model.expressions import Code, CounterRef, Expr, Local, Selection, Variable

if TYPE_CHECKING:
    from rulewright.model.rules import Modifier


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
class Forbid(Line):
    """A restriction on an action, standing at the first point of the head where it can be tested."""

    restriction: "Modifier"


Step: TypeAlias = Let | Choose | Require | Pay | Forbid
Head: TypeAlias = tuple[Step, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Update(Line):
    """Adding and subtracting work on numbers and on regions. A counter then stays within its limits."""

    how: Literal["set", "add", "subtract"]
    target: CounterRef | Variable
    value: Expr


Verb: TypeAlias = Literal[
    "move",  # piece, place[, spot or region]: on top
    "move_under",  # piece, place: at the bottom
    "move_all",  # list of pieces, place: each on top in turn
    "move_all_under",  # list of pieces, place: each at the bottom in turn
    "shuffle",  # place
    "reveal",  # list of pieces: to everyone
    "look",  # list of pieces, player
    "transform",  # piece, design
    "give",  # module, player
]


@dataclass(frozen=True, slots=True, eq=False)
class Command(Line):
    verb: Verb
    operands: tuple[Expr, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Create(Line):
    """Makes a piece that everyone has seen, moves it, and binds it for the rest of the block."""

    local: Local
    design: Expr
    place: Expr
    at: Expr | None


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
class Call(Line):
    """Runs a procedure, a keyword or a phase once, with its triggers."""

    routine: str
    player: Expr
    arguments: tuple[Expr, ...]


@dataclass(frozen=True, slots=True, eq=False)
class DoEffect(Line):
    """Runs a piece's own effect. Nothing happens if it has none, or if its head can't be completed."""

    field: str
    piece: Expr
    player: Expr
    local: Local  # the piece, for `keywords`
    keywords: "Block" = ()  # runs afterwards either way, and calls those that the piece then has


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
    """An offer whose alternatives are actions, labelled by their ids."""

    player: Expr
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
    | DoEffect
    | Attempt
    | Offer
    | TakeAction
    | Pick
    | Stop
    | EndGame
)
Block: TypeAlias = tuple[Statement, ...]
