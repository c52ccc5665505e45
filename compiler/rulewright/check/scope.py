"""What a line of code can see: the game's names, the modules that are surely on, and its own locals."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from rulewright import limits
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
        self.others: list[Mistake] = []  # elsewhere on the same line

    def tell(self, report: Report, severity: Severity = "error") -> None:
        if self.at:
            add = report.error if severity == "error" else report.warning
            add(self.code, self.message, self.at, self.hint, self.related)
        for other in self.others:
            other.tell(report, severity)


class Catcher:
    """A context that reports a mistake made inside it, and carries on after it."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self.count = 0  # of the lines abandoned so far

    def __enter__(self) -> None:
        pass

    def __exit__(self, _: object, error: BaseException | None, __: object) -> bool:
        if not isinstance(error, Mistake):
            return False
        self.count += 1
        error.tell(self._report)
        return True


def independently(*checks: Callable[[], Expr]) -> list[Expr]:
    """Checks parts of a line that don't lean on each other, so that a slip in one hides none in the next."""
    checked, mistakes = [], []
    for check in checks:
        try:
            checked.append(check())
        except Mistake as mistake:
            mistakes.append(mistake)
    if mistakes:
        mistakes[0].others += [other for other in mistakes[1:] if other.code == "unknown-name"]
        raise mistakes[0]
    return checked


@dataclass(slots=True)
class Scope:
    names: "Names"
    on: frozenset[str]  # the modules that are on whenever this code runs
    phase: str | None = None  # whose actions `take an action` means
    is_scenario: bool = False
    # None stands for a name whose line had a mistake.
    bound: dict[str, Local | Expr | None] = field(default_factory=dict)
    settable: set[Local] = field(default_factory=set)
    introduced: dict[str, Span] = field(default_factory=dict)
    loops: int = 0  # the loops, choices and queries that this code is inside

    @property
    def nouns(self) -> Nouns:
        return self.names.nouns

    def inner(self) -> "Scope":
        return Scope(
            self.names,
            self.on,
            self.phase,
            self.is_scenario,
            self.bound.copy(),
            self.settable,
            self.introduced,
            self.loops,
        )

    def with_modules(self, needs: Iterable[str]) -> "Scope":
        return replace(self.inner(), on=self.on | self.names.implied_by(frozenset(needs)))

    def enter_loop(self, at: Span) -> None:
        self.loops += 1
        if self.loops > limits.LOOP_DEPTH + 1:
            raise Mistake
        if self.loops > limits.LOOP_DEPTH:
            message = f"More than {limits.LOOP_DEPTH} loops, choices and queries are inside each other here."
            raise Mistake("over-limit", message, at, "Move some of them into a procedure or a value.")

    def bind(self, name: str, type: Type, at: Span | None = None) -> Local:
        local = self.bound[name] = Local(name, type)
        if at:
            self.introduced[name] = at
        return local

    def forget(self, *names: str) -> None:
        """Keeps quiet about later uses of names that a line with a mistake may have meant to give."""
        self.bound.update({name: None for name in names if name not in self.bound})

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
        if not entry.needs <= self.on:
            missing = min(entry.needs - self.on)
            message = f"`{entry.id}` needs the module `{missing}`, which may be off here."
            hint = f"Add `with: {missing}` to this entry, or `requires: {missing}` to its module."
            raise Mistake("module-may-be-off", message, span, hint, [("it is defined here", entry.span)])

    def reporting(self) -> Catcher:
        return self.names.reporting
