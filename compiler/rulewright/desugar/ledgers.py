"""Ledgers: the hidden state behind durations, delays and history.

`this turn: increase attack of unit by 2` records the player and the unit in a ledger of its own. The
lasting line holds once for each entry there, and the end of the turn strikes them out.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import reduce

from rulewright.desugar import core
from rulewright.desugar.building import apply, compare, each_of, list_with, number, query
from rulewright.diagnostics import Span
from rulewright.model.building import all_of
from rulewright.model.expressions import Constant, Expr, ListOf, Operation, Selection, Variable
from rulewright.model.primitives import ANY, PIECES
from rulewright.model.types import TEXT, Base, Type, list_of

EntryTest = Callable[[Variable], Expr | None]
_READERS = {Base.TRUTH: "recorded_truth", Base.LIST: "recorded_list"}


@dataclass(frozen=True, slots=True)
class Ledger:
    name: str

    def entries(self, at: Span) -> Expr:
        return apply("entries", self._named(at))

    def latest(self, at: Span) -> Expr:
        return apply("latest_entry", self._named(at))

    def has_any(self, at: Span) -> Expr:
        return compare(self.latest(at), "unequal", 0)

    def has(self, entry: Expr) -> Expr:
        return apply("contains", self.entries(entry.span), entry)

    def select(self, at: Span, test: EntryTest = lambda _: None) -> tuple[Selection, Variable]:
        selection, entry = each_of(self.entries(at), "entry")
        return replace(selection, where=test(entry)), entry

    def read(self, entry: Expr, column: int, type: Type) -> Expr:
        at = entry.span
        return Operation(
            at, type, _READERS.get(type.base, "recorded"), (self._named(at), entry, number(at, column))
        )

    def matches(self, entry: Expr, values: Sequence[Expr]) -> Expr | None:
        """Whether an entry starts with these values."""
        return all_of(
            apply("equal", self.read(entry, column, value.type), value) for column, value in enumerate(values)
        )

    def holds(self, at: Span, values: Sequence[Expr]) -> Expr:
        """Whether some entry starts with these values."""
        return query("any", self.select(at, lambda entry: self.matches(entry, values))[0])

    def record(self, at: Span, values: Sequence[Expr], *, singled_out: Sequence[Expr] = ()) -> core.Statement:
        """While the entry stands, a player can tell the pieces among `singled_out` from their twins."""
        pieces = [value for value in singled_out if (value.type.item or value.type).base is Base.PIECE]
        lists = [each if each.type.item else list_with(each) for each in pieces] or [ListOf(at, PIECES, ())]
        marked = reduce(lambda one, other: apply("join", one, other), lists)
        return core.Command(at, "record", (self._named(at), ListOf(at, list_of(ANY), tuple(values)), marked))

    def strike(self, entry: Expr) -> core.Statement:
        return core.Command(entry.span, "strike", (self._named(entry.span), entry))

    def strike_latest(self, at: Span) -> core.Statement:
        return self.strike(self.latest(at))

    def strike_each(self, at: Span, test: EntryTest = lambda _: None) -> core.Statement:
        selection, entry = self.select(at, test)
        if selection.where is None:
            return core.Command(at, "strike_all", (self._named(at),))
        return core.ForEach(at, selection, (self.strike(entry),))

    def _named(self, at: Span) -> Expr:
        return Constant(at, TEXT, self.name)
