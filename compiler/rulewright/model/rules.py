"""Named things written in the effect language: values, routines, and the lasting lines that bend them."""

from collections.abc import Set
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from rulewright.diagnostics import Span
from rulewright.model.expressions import Code, Expr, Local
from rulewright.model.happenings import CounterChange, Movement
from rulewright.model.nouns import Entry
from rulewright.model.statements import Block, Choose, Head, Lease, Let, Pay
from rulewright.model.types import Base, Type

# In the order of their stages. `increase`, `extend` and `allow` add to a number, a region or list,
# and a truth.
Change: TypeAlias = Literal[
    "replace",
    "multiply",
    "divide",
    "increase",
    "decrease",
    "extend",
    "allow",
    "exclude",
    "at_least",
    "at_most",
    "forbid",
]
Timing: TypeAlias = Literal["before", "instead", "after"]


@dataclass(frozen=True, slots=True, eq=False)
class InPlay(Code):
    """The card works from an `in_play` zone, and if its line speaks of its carrier, from a piece there."""

    attached: Literal["never", "also", "only"] = "never"


@dataclass(frozen=True, slots=True, eq=False)
class Among(Code):
    """`if this is in hand`: the card works from the lists of pieces that its condition names."""

    lists: tuple[Expr, ...]


class Subject(NamedTuple):
    """One of the target's pieces, which is the card itself or else its carrier."""

    local: Local
    is_carrier: bool


@dataclass(frozen=True, slots=True, eq=False)
class Anywhere(Code):
    """`price of this`, `if unit is carrier of this`: the line is about the card, wherever that is."""

    subjects: tuple[Subject, ...]


Whereabouts: TypeAlias = InPlay | Among | Anywhere


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Bearer(Code):
    """The pieces that bear a lasting line. It holds once for each."""

    this: Local
    test: Expr  # it is of the line's design, or has its keyword
    in_force: Expr | None  # the pack's own value of that name, for this piece
    whereabouts: Whereabouts
    counts_once: bool = False  # in a shared zone too, because the line makes no use of its player


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Clause(Code):
    """One lasting line. Its expressions use the locals of its target.

    While its modules are on, it is tried for each of its owners and each piece that bears it. It applies if
    `condition` holds and no clause in `unless` applies.
    """

    span: Span
    rule: str  # the id of the entry that it was written in
    section: str  # of that entry: `rules`, `cards` and so on
    target: str
    needs: frozenset[str] = frozenset()  # without a bearer, its owner must have those that are per player
    superseded_by: tuple[frozenset[str], ...] = ()  # the modules of each later `change` to the effect
    owner: Local | None = None  # its own player, if that need not be the one that the target is for
    bearer: Bearer | None = None
    condition: Expr | None = None  # as written, with the kinds that its target's names imply
    unless: tuple["Clause", ...] = ()  # when other rules waive or override it
    singles_out: bool = False  # it tells a field's pieces apart, and names the piece instead of the design
    # A line with a duration has no bearer, and is tried once for each run of its statement that hasn't ended.
    # Its `owner` is the lease's player if it reaches everyone. Otherwise the target must be for that player,
    # or for the table.
    lease: Lease | None = None


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Modifier(Clause):
    """Changes a value, or with `forbid` keeps an action from being offered."""

    change: Change
    amount: Expr | None = None  # None for `allow` and `forbid`
    rounds_up: bool = False  # for `divide`


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Event(Code):
    """What one line listens for. It stands in the place of a target, and binds these locals for that line."""

    span: Span
    # A string is an effect field, whose code is about to run. None is `as soon as`: the line is tried for
    # each player, or with `for_the_table` for the first alone.
    happening: Movement | CounterChange | str | None
    player: Local  # whose event it is
    piece: Local | None = None  # that moves, or has the counter or the effect
    key: Local | None = None  # of a counter with `by`
    amount: Local | None = None  # above 0, but with its sign for `changes`
    host: Local | None = None  # the piece that is a movement's place
    for_the_table: bool = False


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Trigger(Clause):
    """`when` is an `after` with an event, and `would` an `instead`. Their `target` is empty."""

    timing: Timing
    body: Block
    event: Event | None = None
    once_each: str | None = None  # `the first time each turn`: the id of that period
    may_wait: bool = False  # `once each turn`: its body is one `may`, and declining doesn't use it up
    ends_lease: bool = False  # just before its body runs


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Requirement(Clause):
    """`to play:` adds to an action. Each time that it applies, its costs join the action's own.

    The action is only offered if `head` can be completed. That and `body` run before its `before` triggers.
    """

    costs: tuple[Pay, ...]
    head: Head  # it pays nothing
    body: Block


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Refill(Clause):
    """`refill deck from discards`, whose `target` is the zone."""

    player: Local  # the zone's owner; for a shared zone, the first player
    source: Expr


@dataclass(frozen=True, slots=True, eq=False)
class Waiver:
    """`waive needs_permit`. The lines that it lifts list it under `unless`."""

    span: Span
    rule: str
    condition: Expr | None


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Amendment(Code):
    """A module's `change` to a value."""

    entry: Entry  # the value's id, with the changing module, its place and its source
    base: Expr


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Value(Entry, Code):
    """A named value. A field that some rule modifies is a value too, under the field's id."""

    type: Type
    player: Local
    parameters: tuple[Local, ...]
    base: Expr  # as first written
    amendments: tuple[Amendment, ...] = ()
    modifiers: tuple[Modifier, ...] = ()  # in the order that they apply
    of_field: bool = False
    implied: bool = False  # the default `score` or `standing`, which the pack did not write

    @property
    def piece(self) -> Local | None:
        return self.parameters[0].piece if self.of_field else None

    def base_with(self, modules: Set[str]) -> Expr:
        """Its base while these modules are on: the last amendment wins."""
        for amendment in reversed(self.amendments):
            if amendment.entry.needs <= modules:
                return amendment.base
        return self.base


class Insertion(NamedTuple):
    """Where a phase is put: `after: upkeep`."""

    side: Literal["before", "after"]
    anchor: Span  # the other phase's id


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Routine(Entry, Code):
    """A phase, an action, a procedure, or what a keyword does when its card is played."""

    role: Literal["phase", "action", "procedure", "keyword"]
    player: Local
    parameters: tuple[Local, ...] = ()
    head: Head = ()  # only an action has one
    body: Block = ()
    restrictions: tuple[Modifier, ...] = ()  # the lines that forbid this action
    requirements: tuple[Requirement, ...] = ()
    triggers: tuple[Trigger, ...] = ()  # in the order that they run
    per_player: bool = False  # `do` runs this phase for each player
    for_the_table: bool = False  # a phase that is run for no player in particular
    insertions: tuple[Insertion, ...] = ()
    during: tuple[str, ...] = ()  # the phases that offer this action

    @property
    def subject(self) -> Local | None:
        """The piece that it is about."""
        return next((local for local in self.names if local.type.base is Base.PIECE), None)

    @property
    def names(self) -> tuple[Local, ...]:
        """What its triggers can use: its parameters, or the names in its head."""
        steps = (step for step in self.head if isinstance(step, Let | Choose))
        return (*self.parameters, *(s.local if isinstance(s, Let) else s.selection.local for s in steps))


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Script(Code):
    """One design's code for one field: a head and a body for an effect, or a formula."""

    span: Span
    design: str
    field: str
    needs: frozenset[str]  # empty as first written; the modules of a `change` that replaces it
    player: Local
    this: Local  # the piece in an effect, the design in a formula
    head: Head = ()
    body: Block = ()
    with_blocks: frozenset[Span] = frozenset()  # the steps of its head that have the rest indented under them
    formula: Expr | None = None
    clauses: tuple[Clause, ...] = ()  # its lasting lines, which their targets also list
    waivers: tuple[Waiver, ...] = ()

    @property
    def has_code(self) -> bool:
        return bool(self.head or self.body or self.clauses or self.waivers)


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Rule(Entry):
    """An entry under `rules` or `keywords`. One that only has a text has no clauses."""

    clauses: tuple[Clause, ...] = ()  # their targets also list them
    waivers: tuple[Waiver, ...] = ()
    overrides: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()  # what a keyword's text calls its number
    about: str | None = None  # the phase that the reference prints it under, if the pack says
