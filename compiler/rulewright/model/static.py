"""Works out expressions that don't depend on play: figures for the sheets, and a pack's own checks."""

import operator
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, cached_property, partial
from itertools import filterfalse
from typing import Any, assert_never

from rulewright import limits
from rulewright.model import expressions as e
from rulewright.model import geometry
from rulewright.model.atlas import operators_on_maps
from rulewright.model.game import Game
from rulewright.model.nouns import Design
from rulewright.model.rules import Clause, Modifier, Script
from rulewright.model.setup import Setup, designs_with
from rulewright.model.types import Base, Type
from rulewright.runtime.errors import Fault

Bindings = Mapping[e.Local, Any]

_SOME_PLAYER = object()  # whoever a rule acts for: it has modules, but no seat and no table
# One budget serves all the questions. Each adds a little, so that a large pack doesn't run short.
_WORK_FOR_EACH_QUESTION = 1_000
_ITEMS_READ_IN_A_STEP = 20


class NotStatic(Exception):
    """The answer depends on the state of a game, or working it out is a fault."""


class TooMuchWork(NotStatic):
    """The budget ran out. `check` reports it, and to all else the answer is merely unknown."""


class Static:
    """Regions are frozen sets of cells, lists are tuples, and words, designs and modules are their ids."""

    def __init__(self, game: Game, setup: Setup, seat_modules: Sequence[str] = ()) -> None:
        self.game = game
        self.setup = setup
        self._modules = frozenset(setup.modules)
        self._seat_modules = frozenset(seat_modules)
        self._values: dict[Hashable, Any] = {}
        self._work_left = limits.WORK
        frame = cache(partial(geometry.frame_of, game.nouns))
        self._operators: dict[str, Callable[..., Any]] = {
            **_PURE,
            "designs": lambda: tuple(self.designs),
            "copies": lambda design: self._design(design).count,
            "module": lambda design: self._design(design).module,
            "module_on": lambda module: module in setup.modules,
            "around": lambda region, n: geometry.grow_region(region, n, diagonals=True) & frame(),
            "near": lambda region, n: geometry.grow_region(region, n, diagonals=False) & frame(),
            "row": lambda region: frozenset(c for c in frame() if any(c[0] == r[0] for r in region)),
            "column": lambda region: frozenset(c for c in frame() if any(c[1] == r[1] for r in region)),
        }
        if game.nouns.maps:
            self._operators |= operators_on_maps(game.nouns, tuple(self.designs))

    @cached_property
    def designs(self) -> Mapping[str, Design]:
        return designs_with(self.game.nouns, self.setup.modules)

    def value(self, name: str, *arguments: Any) -> Any:
        self._work_left += _WORK_FOR_EACH_QUESTION
        with _faults_as_unknown(name):
            return self._value(name, *arguments)

    def evaluate(self, expr: e.Expr, bound: Bindings | None = None) -> Any:
        self._work_left += _WORK_FOR_EACH_QUESTION
        with _faults_as_unknown(expr.span.text):
            return self._evaluate(expr, bound or {})

    def _spend(self, work: int, expr: e.Expr) -> None:
        self._work_left -= work
        if self._work_left < 0:
            self._work_left = 0
            raise TooMuchWork(expr.span.text)

    def _value(self, name: str, *arguments: Any) -> Any:
        if (key := (name, arguments)) not in self._values:
            self._values[key] = self._work_out(name, arguments)
        return self._values[key]

    def _work_out(self, name: str, arguments: tuple[Any, ...]) -> Any:
        value = self.game.values[name]
        bound = {value.player: _SOME_PLAYER, **dict(zip(value.parameters, arguments, strict=True))}
        if value.piece:
            bound[value.piece] = None
        replacing = [m for m in value.modifiers if m.change == "replace"]
        if replacement := next((m for m in replacing if self._applies(m, bound)), None):
            result = self._amount(replacement, bound)
        else:
            result = self._evaluate(value.base_with(self._modules), bound)
        for modifier in value.modifiers[len(replacing) :]:
            if self._applies(modifier, bound):
                result = _apply_modifier(modifier, result, self._amount(modifier, bound))
        return result

    def _evaluate(self, expr: e.Expr, bound: Bindings) -> Any:
        def of(part: e.Expr) -> Any:
            return self._evaluate(part, bound)

        self._spend(1, expr)
        match expr:
            case e.Constant():
                return expr.value
            case e.Variable():
                if (found := bound.get(expr.local, _SOME_PLAYER)) is _SOME_PLAYER:
                    raise NotStatic(expr.span.text)
                return found
            case e.OptionRef():
                return self._option(expr.option)
            case e.FieldRef():
                data: Any = self._design(of(expr.design)).fields.get(expr.field)
                if expr.key and isinstance(data, Mapping):
                    data = data.get(of(expr.key))
                return _blank_of(expr.type) if data is None else data
            case e.FormulaRef():
                return self._formula(expr, of(expr.design))
            case e.ValueRef():
                return self._value(expr.value, *map(of, expr.arguments))
            case e.IsA():
                design = of(expr.design)
                return design is not None and self.game.nouns.is_a(self._design(design), expr.kind)
            case e.HasCode():
                script = self._script(expr.field, of(expr.design))
                return script is not None and script.has_code
            case e.Conditional():
                return of(expr.then if of(expr.condition) else expr.otherwise)
            case e.ListOf():
                return tuple(map(of, expr.items))
            case e.Query():
                return self._query(expr, bound)
            case e.Operation():
                return self._operate(expr, of)
            case e.ZoneRef() | e.CounterRef() | e.CanDo() | e.Past() | e.Running():
                raise NotStatic(expr.span.text)
            case _:
                assert_never(expr)

    def _operate(self, expr: e.Operation, of: Callable[[e.Expr], Any]) -> Any:
        if expr.operator in ("and", "or"):
            return (all if expr.operator == "and" else any)(map(of, expr.operands))
        if expr.operator == "has_module":
            return of(expr.operands[1]) in self._seat_modules
        if expr.operator == "kinds":
            nouns, designs = self.game.nouns, [self._design(name) for name in of(expr.operands[0]) if name]
            return sum(any(nouns.is_a(each, kind) for each in designs) for kind in nouns.counted_kinds())
        if expr.operator not in self._operators:
            raise NotStatic(expr.span.text)
        operands = [of(operand) for operand in expr.operands]
        result = self._operators[expr.operator](*operands)
        self._spend(_size_of(result) + sum(map(_size_of, operands)) // _ITEMS_READ_IN_A_STEP, expr)
        return result

    def _option(self, name: str) -> Any:
        modules = self.game.nouns.modules
        fixed = (modules[m].fixes[name] for m in self.setup.modules if name in modules[m].fixes)
        return self.setup.options.get(name, next(fixed, self.game.nouns.options[name].default))

    def _design(self, name: str | None) -> Design:
        if name is None:
            raise NotStatic("nothing")
        return self.designs.get(name) or self.game.nouns.designs[name]

    def _script(self, field: str, design: str) -> Script | None:
        scripts = self.game.scripts.get(field, {}).get(design, ())
        return next((script for script in reversed(scripts) if script.needs <= self._modules), None)

    def _formula(self, expr: e.FormulaRef, design: str) -> Any:
        script = self._script(expr.field, design)
        if script is None or script.formula is None:
            return _blank_of(expr.type)
        return self._evaluate(script.formula, {script.this: design})

    def _select(self, selection: e.Selection, bound: Bindings) -> list[Bindings]:
        tests = [*selection.filters, *([selection.where] if selection.where else [])]
        items = self._evaluate(selection.source, bound)
        self._spend(len(items), selection.source)
        each: list[Bindings] = [{**bound, selection.local: item} for item in items]
        each = [inner for inner in each if all(self._evaluate(test, inner) for test in tests)]
        if key := selection.distinct:
            firsts: dict[Any, Bindings] = {}
            for inner in each:
                firsts.setdefault(self._evaluate(key, inner), inner)
            each = list(firsts.values())
        if order := selection.order:
            each.sort(key=lambda inner: self._evaluate(order, inner), reverse=selection.descending)
            if selection.only_best and each:
                best = self._evaluate(order, each[0])
                each = [inner for inner in each if self._evaluate(order, inner) == best]
        return each

    def _query(self, query: e.Query, bound: Bindings) -> Any:
        local, each = query.selection.local, self._select(query.selection, bound)
        items = [self._evaluate(query.item, inner) if query.item else inner[local] for inner in each]
        if query.kind == "union":
            self._spend(sum(map(_size_of, items)), query)
            return (
                frozenset().union(*items)
                if query.type.is_region
                else tuple(x for item in items for x in item)
            )
        if query.kind in ("first", "last"):
            if not items:
                return _blank_of(query.type)
            return items[0] if query.kind == "first" else items[-1]
        return _GATHER[query.kind](items)

    def _applies(self, clause: Clause, bound: Bindings) -> bool:
        """Printed figures are those before any card is played, so no card's line applies."""
        if clause.bearer or clause.lease or clause.singles_out:
            return False
        personal = self.game.nouns.personal_modules(clause.needs)
        shared = clause.needs - personal - self.game.values[clause.target].needs
        if not shared <= self._modules:
            return False
        if clause.owner:
            raise NotStatic(clause.span.text)  # it holds once for each player who has its module
        holds = personal <= self._seat_modules and (
            not clause.condition or self._evaluate(clause.condition, bound)
        )
        return holds and not any(self._applies(lifting, bound) for lifting in clause.unless)

    def _amount(self, modifier: Modifier, bound: Bindings) -> Any:
        return modifier.amount and self._evaluate(modifier.amount, bound)


@contextmanager
def _faults_as_unknown(question: str) -> Iterator[None]:
    try:
        yield
    except (ArithmeticError, IndexError, RecursionError, Fault) as fault:
        raise NotStatic(question) from fault


def _size_of(data: object) -> int:
    return len(data) if isinstance(data, tuple | frozenset) else 0


def _blank_of(type: Type) -> Any:
    if type.is_region or type.base is Base.SHAPE:
        return frozenset()
    return {Base.NUMBER: 0, Base.TRUTH: False, Base.LIST: ()}.get(type.base)


def _apply_modifier(modifier: Modifier, result: Any, amount: Any) -> Any:
    change = modifier.change
    if change == "divide":
        if amount == 0:
            raise NotStatic(modifier.span.text)
        return -(-result // amount) if modifier.rounds_up else result // amount
    if change in ("allow", "forbid"):
        return change == "allow"
    if change in _ON_NUMBERS:
        return _PURE[_ON_NUMBERS[change]](result, amount)
    return _PURE[_ON_SETS[change][isinstance(result, tuple)]](result, amount)


def _product(a: int, b: int) -> int:
    if abs(a * b) > 10**18:  # squaring again and again would soon fill the memory
        raise OverflowError
    return a * b


def _count_sets(items: tuple[Any, ...], wanted: tuple[Any, ...]) -> int:
    held = Counter(items)
    return min((held[item] // times for item, times in Counter(wanted).items()), default=0)


def _range(low: int, high: int) -> tuple[int, ...]:
    if high - low > 100_000:
        raise OverflowError
    return tuple(range(low, high + 1))


_ON_NUMBERS = {
    "multiply": "multiply",
    "increase": "add",
    "decrease": "subtract",
    "at_least": "max",
    "at_most": "min",
}
_ON_SETS = {
    "extend": ("union", "join"),
    "exclude": ("difference", "except"),
}
_GATHER: dict[str, Callable[[list[Any]], Any]] = {
    "count": len,
    "any": bool,
    "each": tuple,
    "list": tuple,
    "sum": sum,
    "all": all,
    "highest": lambda items: max(items, default=0),
    "lowest": lambda items: min(items, default=0),
}
_PURE: dict[str, Callable[..., Any]] = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": _product,
    "divide": operator.floordiv,
    "remainder": operator.mod,
    "negate": operator.neg,
    "min": min,
    "max": max,
    "less": operator.lt,
    "at_most": operator.le,
    "greater": operator.gt,
    "at_least": operator.ge,
    "range": _range,
    "equal": operator.eq,
    "unequal": operator.ne,
    "not": operator.not_,
    "length": len,
    "contains": operator.contains,
    "item": lambda n, items: items[max(0, min(n, len(items)) - 1)],
    "position": lambda item, items: items.index(item) + 1 if item in items else 0,
    "join": operator.add,
    "unite": lambda a, b: a + tuple(filterfalse(set(a).__contains__, dict.fromkeys(b))),
    "except": lambda a, b: tuple(filterfalse(set(b).__contains__, a)),
    "common": lambda a, b: tuple(filter(set(b).__contains__, a)),
    "sets": _count_sets,
    "design": lambda piece: piece,  # on paper a piece stands for its design
    "area": len,
    "cells": lambda region: tuple(frozenset({cell}) for cell in sorted(region)),
    "union": operator.or_,
    "difference": operator.sub,
    "intersection": operator.and_,
    "overlaps": lambda a, b: bool(a & b),
    "inside": operator.le,
    "has_line": geometry.has_line,
    "placements": lambda shape, region: tuple(sorted(geometry.placements(shape, region), key=sorted)),
}
