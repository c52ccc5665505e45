"""What a line of code can see: the game's names, the modules that are surely on, and its own locals."""

from collections import ChainMap
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from rulewright.diagnostics import Report, Span
from rulewright.diagnostics.report import Related, Severity
from rulewright.model.expressions import Expr, Local, Variable
from rulewright.model.nouns import Entry, Nouns
from rulewright.model.types import Base, Type

if TYPE_CHECKING:
    from rulewright.check.names import Names


class Mistake(Exception):
    """Abandons the line being checked. Without a code it follows from a mistake already reported."""

    def __init__(
        self, code: str = "", message: str = "", at: Span | None = None, hint: str = "", related: Related = ()
    ) -> None:
        super().__init__(message)
        self.code, self.message, self.at, self.hint, self.related = code, message, at, hint, related

    def tell(self, report: Report, severity: Severity = "error") -> None:
        if self.at:
            add = report.error if severity == "error" else report.warning
            add(self.code, self.message, self.at, self.hint, self.related)


@dataclass(slots=True)
class Scope:
    names: "Names"
    on: frozenset[str]  # the modules that are on whenever this code runs
    phase: str | None = None  # whose actions `take an action` means
    is_scenario: bool = False
    # None stands for a name whose line had a mistake.
    bound: ChainMap[str, Local | Expr | None] = field(default_factory=ChainMap)
    settable: set[Local] = field(default_factory=set)
    introduced: dict[str, Span] = field(default_factory=dict)

    @property
    def nouns(self) -> Nouns:
        return self.names.nouns

    def inner(self) -> "Scope":
        return Scope(
            self.names,
            self.on,
            self.phase,
            self.is_scenario,
            self.bound.new_child(),
            self.settable,
            self.introduced,
        )

    def with_modules(self, needs: Iterable[str]) -> "Scope":
        return replace(self.inner(), on=self.on | self.names.implied_by(frozenset(needs)))

    def bind(self, name: str, type: Type, at: Span | None = None) -> Local:
        local = self.bound[name] = Local(name, type)
        if at:
            self.introduced[name] = at
        return local

    def adopt(self, locals: Iterable[Local]) -> None:
        self.bound.update({local.name: local for local in locals})

    def local(self, name: str, span: Span) -> Expr:
        found = self.bound[name]
        if found is None or found.type.base is Base.UNKNOWN:
            raise Mistake
        return Variable(span, found.type, found) if isinstance(found, Local) else found

    def player(self, span: Span) -> Expr:
        return self.local("player", span)

    def sees(self, entry: Entry) -> bool:
        return entry.needs <= self.on

    def use(self, entry: Entry, span: Span) -> None:
        """Notes a use of an entry, which must exist whenever this code runs."""
        self.names.used.add(entry)
        if missing := sorted(entry.needs - self.on):
            message = f"`{entry.id}` needs the module `{missing[0]}`, which may be off here."
            hint = f"Add `with: {missing[0]}` to this entry, or `requires: {missing[0]}` to its module."
            raise Mistake("module-may-be-off", message, span, hint, [("it is defined here", entry.span)])

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Reports a mistake made inside, and carries on after it."""
        try:
            yield
        except Mistake as mistake:
            self.names.spoilt += 1
            mistake.tell(self.names.report)
