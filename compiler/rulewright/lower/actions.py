"""Action numbers. Each verb has a range for its first choice, and later choices share one for each type.

With 52 designs, `play` a card from hand may have the numbers 0 to 51, and `discard` one 52 to 103.
Lowering only names the ranges: `engine.numbering` lays them end to end.
"""

from dataclasses import dataclass

from rulewright.desugar.core import Game
from rulewright.lower.facts import place_listed_by
from rulewright.lower.terms import FirstAction
from rulewright.model.expressions import Constant, Expr, FieldRef, Operation, Selection, ValueRef, ZoneRef
from rulewright.model.types import Base, Type

LOWEST, HIGHEST = -100, 1000


@dataclass(slots=True, eq=False)
class Range:
    verb: str  # an action's id or a label; empty if it is shared
    type: Type | None  # of what is chosen
    index: int
    low: int = LOWEST  # for numbers
    high: int = HIGHEST
    is_one_zone: bool = False  # for pieces: they all lie directly in one zone
    last_cell: tuple[int, int] | None = None  # for cells: none comes after this one

    @property
    def first(self) -> FirstAction:
        return FirstAction(self)


class Ranges:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.all: dict[tuple[object, ...], Range] = {}
        self.has_pass = False

    def range_for(self, verb: str, selection: Selection | None, taken: list[Range] | None = None) -> Range:
        """The range for a choice, or for an alternative without one. It is none of those already `taken`."""
        kind = None if selection is None else _without_names(selection.local.type)
        found = Range(verb, kind, len(self.all))
        if selection is not None and verb:
            self._tighten(found, selection.source)
        elif selection is not None and selection.local.type.base is Base.PIECE:
            found.is_one_zone = _is_one_zone(selection.source)
        key: tuple[object, ...] = (verb, kind, found.low, found.high, found.is_one_zone, found.last_cell)
        while taken and self.all.get(key) in taken:
            key = (*key, "again")
        return self.all.setdefault(key, found)

    def _tighten(self, found: Range, source: Expr) -> None:
        found.is_one_zone = _is_one_zone(source)
        if isinstance(source, Operation) and source.operator == "range":
            low, high = (self._number_in(bound) for bound in source.operands)
            found.low = LOWEST if low is None else max(LOWEST, low)
            found.high = max(found.low, HIGHEST if high is None else min(HIGHEST, high))
        elif isinstance(source, Operation) and source.operator == "cells":
            found.last_cell = self._last_cell(source.operands[0])

    def _number_in(self, expr: Expr) -> int | None:
        if isinstance(expr, ValueRef) and not self.game.values[expr.value].modifiers:
            return self._number_in(self.game.values[expr.value].base)
        return expr.value if isinstance(expr, Constant) and isinstance(expr.value, int) else None

    def _last_cell(self, region: Expr) -> tuple[int, int] | None:
        if isinstance(region, Operation) and region.operator in ("intersection", "difference"):
            return self._last_cell(region.operands[0])
        if isinstance(region, FieldRef) and isinstance(region.design, Constant) and region.key is None:
            nouns, name = self.game.nouns, str(region.design.value)
            if name in nouns.designs and name not in nouns.revisions:
                cells = nouns.designs[name].fields.get(region.field)
                return max(cells) if isinstance(cells, frozenset) and cells else None
        return None


def _without_names(kind: Type) -> Type:
    return Type(kind.base, item=kind.item and _without_names(kind.item))


def _is_one_zone(source: Expr) -> bool:
    return isinstance(place_listed_by(source), ZoneRef)
