"""Named things written in the effect language: values, routines, and the rules that bend them."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from rulewright.diagnostics import Span
from rulewright.model.expressions import Code, Expr, Local, Selection
from rulewright.model.nouns import Entry
from rulewright.model.statements import Block, Head, Let
from rulewright.model.types import Type

# In the order of their stages. `increase`, `extend` and `allow` add to a number, a region or list,
# and a truth.
Change: TypeAlias = Literal[
    "replace",
    "multiply",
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
    rule: str  # the id of the rule, design, keyword or phase that it was written in
    target: str
    guard: Expr | None = None  # its modules are on
    scope: tuple[Selection, ...] = ()  # the players that have its module; the copies of its card in play
    condition: Expr | None = None  # as written, with the kinds that its target's names imply
    unless: tuple[Exemption, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Modifier(Clause):
    change: Change
    amount: Expr | None = None  # None for `allow` and `forbid`
    singles_out: bool = False  # it tells a field's pieces apart, and names the piece instead of the design


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Trigger(Clause):
    timing: Timing
    body: Block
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
    """A phase, an action, a procedure, or what a keyword does when its card is played."""

    role: Literal["phase", "action", "procedure", "keyword"]
    player: Local
    parameters: tuple[Local, ...] = ()
    guard: Expr | None = None  # an action is only offered while this holds
    head: Head = ()  # only an action has one
    body: Block = ()
    triggers: tuple[Trigger, ...] = ()  # in the order that they run
    per_player: bool = False  # `do` runs this phase for each player: the checker writes that loop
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
    head: Head = ()
    body: Block = ()
    formula: Expr | None = None
    clauses: tuple[Clause, ...] = ()  # its lasting rules, which their targets also list
    waives: tuple[tuple[str, Expr | None], ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Rule(Entry):
    """An entry under `rules` or `keywords`. One that only has a text has no clauses."""

    clauses: tuple[Clause, ...] = ()  # their targets also list them
    waives: tuple[tuple[str, Expr | None], ...] = ()  # the restriction's rule, and when
    overrides: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()  # what a keyword's text calls its number
    about: str | None = None  # the phase that the reference prints it under, if the pack says


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Amendment:
    """A module's `change` to a value. The value's base already chooses between them; this keeps the facts."""

    entry: Entry  # the value's id, with the changing module, its place and its source
    base: Expr
