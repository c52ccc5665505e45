"""The core: all that the engine has to know how to run.

It shares expressions and the plainest statements with the model. Whatever the model leaves implied is spelt
out here: who a lasting line holds for, which phases run beside another, and when keywords act.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from rulewright.diagnostics import Span
from rulewright.model.expressions import Code, CounterRef, Expr, Local, Selection, Variable
from rulewright.model.game import Game as Model
from rulewright.model.nouns import Entry, Nouns
from rulewright.model.rules import Change, Timing
from rulewright.model.statements import Choose, EndGame, Let, Line, Pay, Require, Stop
from rulewright.model.types import Type

__all__ = ["Choose", "EndGame", "Let", "Pay", "Require", "Stop", "Timing"]


@dataclass(frozen=True, slots=True, eq=False)
class Forbid(Line):
    """A restriction on an action, standing at the first point of the head where it can be tested."""

    restriction: "Modifier"


@dataclass(frozen=True, slots=True, eq=False)
class Test(Line):
    """A condition of a head that the designer didn't write out."""

    condition: Expr
    reason: str  # to give if it fails


@dataclass(frozen=True, slots=True, eq=False)
class AddedPay(Pay):
    """A cost that another rule adds to an action, and is the reason if it can't be paid."""

    rule: str
    section: str


Step: TypeAlias = Let | Choose | Require | Pay | Forbid | Test
Head: TypeAlias = tuple[Step, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Update(Line):
    """Adding and subtracting work on numbers, regions and lists. A counter then stays within its limits."""

    how: Literal["set", "add", "subtract"]
    target: CounterRef | Variable
    value: Expr


@dataclass(frozen=True, slots=True, eq=False)
class Command(Line):
    verb: str  # a key of `primitives.PRIMITIVES`. A move may have a spot or a region as a third operand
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
    """Runs a routine that isn't an action once, with its triggers."""

    routine: str
    player: Expr
    arguments: tuple[Expr, ...]


@dataclass(frozen=True, slots=True, eq=False)
class DoEffect(Line):
    """Runs a piece's own effect. Nothing happens if it has none, or if its head can't be completed."""

    field: str
    piece: Expr
    player: Expr
    this: Expr | None  # what the code calls `this`, if that may not be the piece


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
    rolled: tuple[Expr, ...] = ()  # for the log, if it picks a die's side: the die, its word and its number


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


@dataclass(frozen=True, slots=True, eq=False)
class Exemption(Code):
    """Another rule that overrides or waives a clause while `applies` holds."""

    rule: str
    applies: Expr


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Clause(Code):
    """One line of a lasting rule. Its expressions use the locals of its target.

    If `guard` holds, then once for each combination of `scope` (nested, and once if there is none),
    it applies if `condition` holds and no exemption does.
    """

    span: Span
    rule: str  # the id of the entry that it was written in
    section: str
    target: str
    guard: Expr | None = None  # its modules are on
    scope: tuple[Selection, ...] = ()  # the players that have its module; the copies of its card in play
    condition: Expr | None = None  # as written, with the kinds that its target's names imply
    unless: tuple[Exemption, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Modifier(Clause):
    change: Change
    amount: Expr | None = None  # None for `allow` and `forbid`
    rounds_up: bool = False  # for `divide`
    # A replacement that has one wins over the other replacements, and over any line whose own is lower.
    recency: Expr | None = None


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Trigger(Clause):
    timing: Timing
    body: Block
    closing: Block = ()  # runs after the body, even if that stops
    recalls: tuple[Let, ...] = ()  # worked out before the target and all its triggers, for `scope`


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Value(Entry, Code):
    """A named value. A field that some rule modifies is a value too, under the field's id."""

    type: Type
    player: Local
    parameters: tuple[Local, ...]
    base: Expr
    modifiers: tuple[Modifier, ...] = ()  # in the order that they apply
    of_field: bool = False
    implied: bool = False  # the default `score` or `standing`, which the pack did not write

    @property
    def piece(self) -> Local | None:
        return self.parameters[0].piece if self.of_field else None


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Routine(Entry, Code):
    """A phase, an action, a procedure, what a keyword does when it is played, or one that desugaring adds.

    In order: `opening`, `before` triggers, `begun`, a replacement or its body, `after` triggers, `closing`.
    """

    # An event is only there for its triggers. A usual routine is a second way into the body of another.
    role: Literal["phase", "action", "procedure", "keyword", "event", "usual"]
    rule: str  # the id of the entry that its code is put down to
    section: str
    player: Local
    parameters: tuple[Local, ...] = ()
    guard: Expr | None = None  # an action is only offered while this holds
    head: Head = ()  # only an action has one
    settling: Block = ()  # what completing the head sets off, before the action has begun
    opening: Block = ()
    begun: Block = ()
    body: Block = ()
    closing: Block = ()
    triggers: tuple[Trigger, ...] = ()  # in the order that they run
    per_player: bool = False  # for the log: each `do` has its own loop
    during: tuple[str, ...] = ()  # the phases that offer this action


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Script(Code):
    """One design's code for one field: a head and a body for an effect, or a formula."""

    span: Span
    design: str
    field: str
    needs: frozenset[str]  # empty as first written; the modules of a `change` that replaces it
    player: Local
    this: Local  # the piece in an effect, the design in a formula
    opening: Block = ()  # before the head
    head: Head = ()
    body: Block = ()
    formula: Expr | None = None


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Pending:
    """A statement with a duration or a delay, for showing the players those of its runs that stand."""

    span: Span  # its words that say when
    rule: str
    section: str
    is_delay: bool
    kept: tuple[Local, ...]  # the names that each entry of its ledger starts with, the player first


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Game:
    model: Model  # for names and texts
    values: Mapping[str, Value]
    routines: Mapping[str, Routine]
    # By field, then by design. Of a design's scripts, the last whose `needs` are on is the one in force.
    scripts: Mapping[str, Mapping[str, tuple[Script, ...]]]
    pending: Mapping[str, Pending]  # by ledger
    histories: tuple[str, ...]  # the ledgers of what has been done with pieces
    stays: tuple[str, ...]  # those whose entries have witnesses

    @property
    def nouns(self) -> Nouns:
        return self.model.nouns

    def all_scripts(self) -> Iterator[Script]:
        for by_design in self.scripts.values():
            for scripts in by_design.values():
                yield from scripts
