"""A scenario as it was written, and what came of running it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeAlias

from rulewright.diagnostics import Diagnostic, Place, Span
from rulewright.model.setup import Setup
from rulewright.read import Mapping, Node, Scalar
from rulewright.runtime.protocols import State


@dataclass(frozen=True, slots=True)
class Play:
    move: Span


@dataclass(frozen=True, slots=True)
class Refuse:
    move: Span
    after: tuple[Span, ...] = ()  # moves that lead to the decision, and are then taken back
    because: tuple[Span, ...] = ()


@dataclass(frozen=True, slots=True)
class Offered:
    span: Span
    moves: tuple[Span, ...]


@dataclass(frozen=True, slots=True)
class Expect:
    condition: Span
    value: str  # the id that it is compiled under


@dataclass(frozen=True, slots=True)
class Do:
    effect: Span
    procedure: str  # the id that it is compiled under


@dataclass(frozen=True, slots=True)
class Mover:
    span: Span
    seat: int  # from 1


@dataclass(frozen=True, slots=True)
class Over:
    span: Span
    ended: bool


@dataclass(frozen=True, slots=True)
class Winners:
    span: Span
    seats: tuple[int, ...]  # from 1, in order


Step: TypeAlias = Play | Refuse | Offered | Expect | Do | Mover | Over | Winners


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Scenario:
    id: str
    span: Span  # of the id
    module: str | None  # whose folder it is in
    nodes: tuple[Node, ...]  # all that was written for it
    players: int
    seed: int
    setup: Setup
    without: tuple[str, ...] = ()
    given: Do | None = None
    steps: tuple[Step, ...] = ()
    text: Span | None = None
    example: Span | None = None  # the id of what the reference prints it beside

    @property
    def place(self) -> Place:
        return self.span.place


@dataclass(frozen=True, slots=True)
class Outcome:
    """A scenario passed if it has no problems. One problem is a failed step; mistakes may be several."""

    id: str
    module: str | None
    place: Place
    problems: tuple[Diagnostic, ...] = ()
    moves: tuple[str, ...] = ()  # those made, by their full names
    fired: frozenset[str] = field(default=frozenset(), repr=False)
    state: State | None = field(default=None, repr=False)  # the game as it was left, if it started

    @property
    def passed(self) -> bool:
        return not self.problems


def covers(nodes: Iterable[Node], place: Place) -> bool:
    """Whether a place lies on one of the lines where these nodes were written."""
    return any(_covers(node, place) for node in nodes)


def _covers(node: Node, place: Place) -> bool:
    if isinstance(node, Scalar):
        end = len(node.text.rstrip())
        first, last = node.place(0, 0), node.place(max(end - 1, 0), end)
        return first.file == place.file and first.line <= place.line <= last.line
    if isinstance(node, Mapping):
        return covers([*node.keys.values(), *node.values.values()], place)
    return covers(node, place)
