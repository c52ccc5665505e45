"""Checked statements, as the designer said them: `remove card` is still a removal, not a move to the box.

gain 2 coins      an Update, with a CounterRef as its target and a Constant as its value
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from rulewright.diagnostics import Span
from rulewright.model.expressions import Code, CounterRef, Expr, Local, Selection, Variable
from rulewright.model.primitives import Verb

if TYPE_CHECKING:
    from rulewright.model.rules import Clause, Trigger, Waiver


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
    is_blind: bool = False  # `without looking`: the options are the pieces' positions, from 1


@dataclass(frozen=True, slots=True, eq=False)
class Require(Line):
    condition: Expr


@dataclass(frozen=True, slots=True, eq=False)
class Pay(Line):
    """An amount below 0 counts as 0. What one head takes from one counter is added up."""

    costs: tuple[tuple[Expr, CounterRef], ...]


Step: TypeAlias = Let | Choose | Require | Pay
Head: TypeAlias = tuple[Step, ...]


class Pronouns(NamedTuple):
    """The names that a line gives to the lines after it. Each is None if the effect never uses it.

    A piece leaves every `rest` in reach when a line chooses it, moves it, or hands it to a procedure.
    """

    those: Local | None = None
    rest: Local | None = None
    that_many: Local | None = None


NO_PRONOUNS = Pronouns()


@dataclass(frozen=True, slots=True, eq=False)
class Update(Line):
    """Changes a counter, which stays within its limits, or a local. Regions can be added and subtracted."""

    verb: Literal["gain", "lose", "set", "add", "subtract"]
    target: CounterRef | Variable
    value: Expr
    actor: Local  # the player that the line acts for
    pronouns: Pronouns = NO_PRONOUNS


@dataclass(frozen=True, slots=True, eq=False)
class Command(Line):
    verb: Verb
    operands: tuple[Expr, ...]
    actor: Local
    pronouns: Pronouns = NO_PRONOUNS
    ordered_by: Expr | None = None  # `in any order`: the player who chooses it


@dataclass(frozen=True, slots=True, eq=False)
class Create(Line):
    """Makes a piece that everyone has seen, moves it, and binds it for the rest of the block."""

    local: Local
    design: Expr
    place: Expr
    at: Expr | None
    actor: Local


@dataclass(frozen=True, slots=True, eq=False)
class IfFound(Line):
    """A verb on pieces with `if you do` after it, which asks whether it found any."""

    command: Command
    then: "Block"
    otherwise: "Block"


@dataclass(frozen=True, slots=True, eq=False)
class RevealFrom(Line):
    """Reveals from the top of a zone one by one, until enough fit, the player stops, or none is left."""

    player: Expr
    zone: Expr
    most: Expr | None  # `up to`: the player may stop before each
    wanted: Selection | None  # `until`: its source is the zone's contents
    count: Expr | None  # how many must fit
    pronouns: Pronouns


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
    ordered_by: Expr | None = None
    at_once: bool = False  # the items are players, who all choose before any choice is carried out


@dataclass(frozen=True, slots=True, eq=False)
class LeaveLoop(Line):
    """Leaves the innermost `for each`, `repeat` or `while`."""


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
    """Runs a procedure once, with its triggers."""

    routine: str
    player: Expr
    arguments: tuple[Expr, ...]
    several: int | None = None  # this argument is a list, and the procedure runs for each of its pieces
    fills: Expr | None = None  # the zone whose new pieces are `those`, if there are pronouns
    pronouns: Pronouns = NO_PRONOUNS


@dataclass(frozen=True, slots=True, eq=False)
class AsUsual(Line):
    """Runs the target of an `instead of` without `before` and `after`, or the replacements under way."""

    routine: str
    player: Expr
    arguments: tuple[Expr, ...]  # for its parameters, or for the names in its head


@dataclass(frozen=True, slots=True, eq=False)
class Reschedule(Line):
    """`take an extra turn`, or `skip your next turn`."""

    verb: Literal["extra", "skip"]
    phase: str
    player: Expr


@dataclass(frozen=True, slots=True, eq=False)
class DoPhase(Line):
    """Runs a phase, for each player if it is per player, between the phases that are put beside it."""

    phase: str
    player: Expr
    # With either of these, it goes on round the table until then. Both are tested before each turn.
    until: Expr | None = None
    until_all_pass: bool = False  # each player who is still in has had a turn in a row with no action


@dataclass(frozen=True, slots=True, eq=False)
class DoEffect(Line):
    """Runs a piece's own code if its head can be completed. After its `effect`, its keywords act."""

    field: str
    piece: Expr
    player: Expr
    as_piece: Expr | None = None  # what the code calls `this`, if not the piece
    # Not for a copy, nor in place of that very effect, after which they act anyway.
    with_keywords: bool = True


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
    count: int = 1  # `choose two`: it asks again, without those already taken, while any is left


@dataclass(frozen=True, slots=True, eq=False)
class TakeAction(Line):
    """An offer whose alternatives are the actions of a phase, labelled by their ids."""

    player: Expr
    phase: str
    actions: tuple[str, ...]
    optional: bool
    otherwise: "Block"
    then: "Block" = ()  # `if you do`


@dataclass(frozen=True, slots=True, eq=False)
class Pick(Line):
    """A choice made by chance: each selected item is as likely as any other."""

    selection: Selection
    body: "Block"
    otherwise: "Block"


@dataclass(frozen=True, slots=True, eq=False)
class Total(Code):
    """`totalling at least 5 cost`."""

    bound: Literal["at_least", "at_most", "exactly"]
    amount: Expr
    measure: Expr  # of the selection's item; below 0 it counts as 0


Quantity: TypeAlias = Literal["exactly", "up_to", "at_least", "all_but", "any"]


@dataclass(frozen=True, slots=True, eq=False)
class ChooseSeveral(Line):
    """Binds its names for the rest of its block, whatever is chosen. `body` runs if anything is."""

    player: Expr
    selection: Selection  # its `distinct` keeps two alike from being chosen, but leaves both on offer
    quantity: Quantity
    number: Expr | None  # None for `any`
    total: Total | None
    at_random: bool
    optional: bool  # the player may pass before the first
    is_cost: bool  # nothing is chosen unless there are enough
    in_head: bool  # it opens a body, and that there are enough is the last condition of the head before it
    chosen: Local
    pronouns: Pronouns
    body: "Block"
    otherwise: "Block"

    @property
    def needs_some(self) -> bool:
        """Whether there can be too few to choose from."""
        return self.quantity in ("exactly", "at_least") or bool(self.total and self.total.bound != "at_most")


@dataclass(frozen=True, slots=True, eq=False)
class Lease:
    """Stands for a statement with a duration. Each run of it keeps its own values for its `kept` locals."""

    span: Span
    player: Local  # the first of those


@dataclass(frozen=True, slots=True, eq=False)
class Moment(Code):
    """The start or the end of a run of a phase, an action or a procedure."""

    span: Span
    edge: Literal["start", "end"]
    routine: str
    is_next: bool  # of a run that begins later, for the lease's player unless it is a phase for the table


@dataclass(frozen=True, slots=True, eq=False)
class Temporarily(Line):
    """Starts lasting lines, which hold until the first of their endings. With none, they hold for good."""

    lease: Lease
    kept: tuple[Let, ...]  # all that its lines know of the effect around them, worked out now
    until: "tuple[Moment | Trigger, ...]"  # such a trigger has no body, and runs after the others
    clauses: "tuple[Clause, ...]"  # their targets also list them
    waivers: "tuple[Waiver, ...]" = ()
    once: bool = False  # `the next time`: they end as one of them fires


@dataclass(frozen=True, slots=True, eq=False)
class Later(Line):
    """Runs its body once, at a moment to come."""

    lease: Lease
    kept: tuple[Let, ...]
    moment: Moment
    body: "Block"


@dataclass(frozen=True, slots=True, eq=False)
class DoAction(Line):
    """Offers one action. `condition` and `unpaid` hold for its head, and `clauses` until it is over."""

    player: Expr
    action: str
    optional: bool
    lease: Lease
    kept: tuple[Let, ...]
    condition: Expr | None  # it reads the lease's locals and the names in the action's head
    unpaid: tuple[str, ...]  # counters
    clauses: "tuple[Clause, ...]"
    waivers: "tuple[Waiver, ...]"
    then: "Block"
    otherwise: "Block"


@dataclass(frozen=True, slots=True, eq=False)
class Stop(Line):
    """Leaves the routine's or the trigger's own body. Triggers after it still run."""


@dataclass(frozen=True, slots=True, eq=False)
class EndGame(Line):
    winners: Expr | None = None  # a player or a list of them, if `standing` isn't to decide


@dataclass(frozen=True, slots=True, eq=False)
class LoseGame(Line):
    """Ends the game if at most one other team is left, which wins. Otherwise the player's team drops out."""

    player: Expr


@dataclass(frozen=True, slots=True, eq=False)
class Tell(Line):
    """`reveal` or `look at` for what isn't a piece: a fact about the face of one, or a secret counter."""

    fact: Expr
    piece: Expr | None  # None for a counter
    listener: Expr | None  # None for everyone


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
    | ChooseSeveral
    | RevealFrom
    | IfFound
    | LeaveLoop
    | AsUsual
    | DoAction
    | Reschedule
    | Temporarily
    | Later
    | Tell
    | LoseGame
    | Stop
    | EndGame
)
Block: TypeAlias = tuple[Statement, ...]
