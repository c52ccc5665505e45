"""What a line of code can see: the game's names, the modules that are surely on, and its own locals."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple

from rulewright import limits
from rulewright.check.authors import Author
from rulewright.check.errors import CheckError, ErrorRecovery
from rulewright.check.usage import Usage
from rulewright.diagnostics import Span
from rulewright.model.expressions import Expr, Local, Variable
from rulewright.model.nouns import Entry, Nouns
from rulewright.model.rules import Routine
from rulewright.model.statements import Lease, Let
from rulewright.model.types import Base, Type

if TYPE_CHECKING:
    from rulewright.check.names import Names


@dataclass(slots=True)
class Keeping:
    """The copies of names that a statement with a duration keeps for its lines."""

    lease: Lease
    kept: list[Let]

    def __contains__(self, local: object) -> bool:
        return any(let.local is local for let in self.kept)


class Replacing(NamedTuple):
    target: Routine
    owner: Local  # the player that the block acts for, who need not be the target's
    effect_of: Local | None = None  # the piece, if it is its `effect` that is replaced


@dataclass(slots=True)
class Scope:
    names: "Names"
    on: frozenset[str]  # the modules that are on whenever this code runs
    phase: str | None = None  # whose actions `take an action` means
    is_scenario: bool = False
    usage: Usage = field(default_factory=Usage)  # of the whole effect or formula
    # None stands for a name whose line had a mistake.
    bound: dict[str, Local | Expr | None] = field(default_factory=dict)
    settable: set[Local] = field(default_factory=set)
    introduced: dict[str, Span] = field(default_factory=dict)
    aliases: dict[tuple[str, Local], Span] = field(default_factory=dict)  # a lasting line's own names
    loops: int = 0  # the loops, choices and queries that this code is inside
    in_loop: bool = False  # there is one for `leave the loop` to leave
    author: Author | None = None
    keeping: Keeping | None = None  # inside a duration or a delay
    replacing: Replacing | None = None  # inside an `instead of`

    @property
    def nouns(self) -> Nouns:
        return self.names.nouns

    def inner(self) -> "Scope":
        return Scope(
            self.names,
            self.on,
            self.phase,
            self.is_scenario,
            self.usage,
            self.bound.copy(),
            self.settable,
            self.introduced,
            self.aliases,
            self.loops,
            self.in_loop,
            self.author,
            self.keeping,
            self.replacing,
        )

    def with_modules(self, needs: Iterable[str]) -> "Scope":
        return replace(self.inner(), on=self.on | self.names.implied_by(frozenset(needs)))

    def enter_loop(self, at: Span) -> None:
        self.loops += 1
        if self.loops > limits.LOOP_DEPTH + 1:
            raise CheckError
        if self.loops > limits.LOOP_DEPTH:
            message = f"More than {limits.LOOP_DEPTH} loops, choices and queries are inside each other here."
            raise CheckError("over-limit", message, at, "Move some of them into a procedure or a value.")

    def bind(self, name: str, type: Type, at: Span | None = None) -> Local:
        local = self.bound[name] = Local(name, type)
        if at:
            self.introduced[name] = self.names.introductions[local] = at
            self.names.index.local(name, at, at)
        return local

    def alias(self, name: str, local: Local, at: Span) -> None:
        """Gives a target's parameter the name that a lasting line calls it."""
        self.bound[name] = local
        self.aliases = {**self.aliases, (name, local): at}
        self.names.index.local(name, at, at)

    def index_local(self, name: str, at: Span) -> None:
        local = self.bound[name]
        if isinstance(local, Local):
            introduced = self.aliases.get((name, local)) or self.names.introductions.get(local)
            if introduced:
                self.names.index.local(name, at, introduced)

    def forget(self, *names: str) -> None:
        """Keeps quiet about later uses of names that a line with a mistake may have meant to give."""
        self.bound.update({name: None for name in names if name not in self.bound})

    def adopt(self, locals: Iterable[Local]) -> None:
        self.bound.update({local.name: local for local in locals})

    def local(self, name: str, span: Span) -> Expr:
        found = self.bound[name]
        if found is None or found.type.base is Base.UNKNOWN:
            raise CheckError
        return Variable(span, found.type, found) if isinstance(found, Local) else found

    def player(self, span: Span) -> Expr:
        return self.local("player", span)

    def actor(self) -> Local:
        """The local that `player` stands for."""
        local = self.bound["player"]
        if not isinstance(local, Local):
            raise CheckError
        return local

    def is_kept(self, name: str) -> bool:
        """Whether it is a name from the effect around a line with a duration."""
        return self.keeping is not None and name != "player" and self.bound.get(name) in self.keeping

    def sees(self, entry: Entry) -> bool:
        return entry.needs <= self.on

    def use(self, entry: Entry, span: Span) -> None:
        """Notes a use of an entry, which must exist whenever this code runs."""
        self.names.used.add(entry)
        if not entry.needs <= self.on:
            missing = min(entry.needs - self.on)
            message = f"`{entry.id}` needs the module `{missing}`, which may be off here."
            hint = f"Add `with: {missing}` to this entry, or `requires: {missing}` to its module."
            raise CheckError("module-may-be-off", message, span, hint, [("it is defined here", entry.span)])

    def reporting(self) -> ErrorRecovery:
        return self.names.reporting
