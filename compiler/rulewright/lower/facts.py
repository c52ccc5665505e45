"""What is certain about a selection before play, and so needs no test.

In `each card in hand`, no item is nothing. If `hand` only holds cards, the test for `card` can go too.
"""

from collections.abc import Collection

from rulewright.desugar.core import Game
from rulewright.desugar.primitives import PRIMITIVES
from rulewright.lower.features import Features
from rulewright.lower.terms import Term, ZoneOf
from rulewright.model.expressions import (
    Constant,
    Expr,
    IsA,
    ListOf,
    Operation,
    Query,
    Selection,
    ValueRef,
    Variable,
    ZoneRef,
)
from rulewright.model.types import ZONE, Base, Type


def place_listed_by(items: Expr) -> Expr | None:
    """The place that all the items of a list lie in directly, if it is read straight from one."""
    if not isinstance(items, Operation):
        return None
    primitive = PRIMITIVES[items.operator]
    if len(primitive.draws_from) == 1 and primitive.parameters[primitive.draws_from[0]] is ZONE:
        return items.operands[primitive.draws_from[0]]
    return None


def _is_flat_list(kind: Type) -> bool:
    return kind.item is None or kind.item.base is not Base.LIST


def subject_of(selection: Selection, test: Expr) -> tuple[str | None, str | None]:
    """The kind that a filter asks the item to be of, or the design that it asks it to be."""
    if isinstance(test, IsA) and _is_item(selection, test.design):
        return test.kind, None
    if isinstance(test, Operation) and test.operator == "equal" and _is_item(selection, test.operands[0]):
        other = test.operands[1]
        if isinstance(other, Constant) and other.type.base is Base.DESIGN and isinstance(other.value, str):
            return None, other.value
    return None, None


def _is_item(selection: Selection, design: Expr) -> bool:
    if isinstance(design, Operation) and design.operator == "design":
        design = design.operands[0]
    return isinstance(design, Variable) and design.local is selection.local


class Facts:
    def __init__(self, game: Game, features: Features) -> None:
        self.game = game
        self.features = features
        self._gapless: dict[str, bool] = {}
        self._kinds_in_use = {design.kind for design in game.nouns.designs.values()}

    def has_no_gaps(self, items: Expr) -> bool:
        """Whether no item of a list can be nothing."""
        if isinstance(items, Operation):
            primitive = PRIMITIVES[items.operator]
            if primitive.has_no_gaps or not primitive.draws_from:
                return primitive.has_no_gaps
            sources = [items.operands[index] for index in primitive.draws_from]
            return all(_is_flat_list(source.type) and self.has_no_gaps(source) for source in sources)
        if isinstance(items, Query) and items.kind in ("each", "union"):
            return self.has_no_gaps(items.item or items.selection.source)
        if isinstance(items, ListOf):
            return all(isinstance(item, Constant) and item.value is not None for item in items.items)
        return isinstance(items, ValueRef) and self._value_has_no_gaps(items.value)

    def _value_has_no_gaps(self, name: str) -> bool:
        if name not in self._gapless:
            self._gapless[name] = False  # while it is being worked out
            value = self.game.values[name]
            adding = (each for each in value.modifiers if each.change in ("replace", "extend"))
            added = [each.amount for each in adding if each.amount]
            self._gapless[name] = all(map(self.has_no_gaps, (value.base, *added)))
        return self._gapless[name]

    def always_passes(self, selection: Selection, test: Expr) -> bool:
        """Whether a filter asks for a kind that everything in the source is of."""
        kind, _ = subject_of(selection, test)
        return kind is not None and self._holds_only(selection.source, kind)

    def is_numbered_by_design(self, items: Term, mover: Term) -> bool:
        """Whether the options are pieces that the mover has seen, and that only their designs tell apart."""
        if not self.features.plain_pieces or not items.is_op("contents"):
            return False
        zone = items.args[0]
        if not isinstance(zone, ZoneOf):
            return False
        visible = self.game.nouns.zones[zone.zone].visible
        return visible == "everyone" or (visible == "owner" and zone.args == (mover,))

    def _holds_only(self, items: Expr, kind: str) -> bool:
        nouns = self.game.nouns
        if isinstance(items, ValueRef) and not self.game.values[items.value].modifiers:
            return self._holds_only(self.game.values[items.value].base, kind)
        if isinstance(items, ListOf):
            return all(self._names_a_design_of(each, kind) for each in items.items)
        if isinstance(items, Query) and items.kind == "union" and items.item:
            return self._holds_only(items.item, kind)
        if isinstance(items, Query) and items.kind == "each":
            asked = [subject_of(items.selection, test)[0] for test in items.selection.filters]
            return any(each and kind in nouns.kinds[each].lineage for each in asked)
        place = place_listed_by(items)
        return place is not None and self._place_holds_only(place, kind)

    def _names_a_design_of(self, item: Expr, kind: str) -> bool:
        nouns = self.game.nouns
        design = nouns.designs.get(str(item.value)) if isinstance(item, Constant) else None
        return design is not None and nouns.is_a(design, kind)

    def _place_holds_only(self, place: Expr, kind: str) -> bool:
        nouns = self.game.nouns
        possible: Collection[str] = self._kinds_in_use
        if isinstance(place, ZoneRef) and not self.features.transforms:
            possible = nouns.zones[place.zone].holds or possible
        return all(each in nouns.kinds and kind in nouns.kinds[each].lineage for each in possible)
