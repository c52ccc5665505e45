"""The figures that sheets print: values as they stand with the modules on, before anything is played."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property
from typing import cast

from rulewright.model.expressions import (
    CanDo,
    Constant,
    CounterRef,
    Expr,
    Local,
    Operation,
    Past,
    Query,
    Running,
    ValueRef,
    Variable,
    ZoneRef,
)
from rulewright.model.game import SCORE, Game
from rulewright.model.nouns import Data, Design, Entry, Source
from rulewright.model.rules import Clause, Value
from rulewright.model.setup import Setup, designs_with
from rulewright.model.statements import Pay, Update
from rulewright.model.static import NotStatic, Static
from rulewright.model.types import NUMBER, Base
from rulewright.model.walk import shape_of, walk
from rulewright.wording.mentions import bases_of


class _OnDemand(Mapping[str, Value]):
    """Values that are each changed at their first use, as a quote needs few of them."""

    def __init__(self, values: Mapping[str, Value], change: Callable[[Value], Value]) -> None:
        self._values = values
        self._changed = cache(lambda name: change(values[name]))

    def __getitem__(self, name: str) -> Value:
        return self._changed(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)


class Figures:
    """`seat` holds the modules of the player whose figures these are."""

    def __init__(self, game: Game, setup: Setup, seat: tuple[str, ...] = ()) -> None:
        self.game = game
        self.setup = setup
        self._seat = seat
        self._base_needs_table = cache(lambda name: self._needs_table(bases_of(game.values[name])))
        self._value_can_change = cache(self._is_changed_in_play)
        self.is_personal = cache(self._is_personal)
        self.for_seat = cache(lambda modules: Figures(game, setup, modules))

    @cached_property
    def designs(self) -> Mapping[str, Design]:
        return designs_with(self.game.nouns, self.setup.modules)

    def is_on(self, entry: Entry) -> bool:
        return entry.needs <= {*self.setup.modules}

    def certain(self, expr: Expr, known: Mapping[Local, Data]) -> Data:
        """What an expression always gives, or None if play can change it."""
        try:
            data: Data = self._static.evaluate(expr, known)
        except NotStatic:
            return None
        return None if self._can_change(expr) else data

    def settled(self, condition: Expr) -> bool | None:
        """The answer to a condition that only asks which modules are on."""
        asked = [
            n
            for n in walk(condition)
            if not (isinstance(n, Operation) and n.operator in ("and", "or", "not"))
        ]
        if all(
            isinstance(n, Constant) or (isinstance(n, Operation) and n.operator == "module_on") for n in asked
        ):
            return bool(self._static.evaluate(condition))
        return None

    @cached_property
    def units(self) -> Mapping[str, tuple[str, bool]]:
        """The counter that a value is gained, lost or paid in, and whether it is paid."""
        found: dict[str, tuple[str, bool]] = {}
        for node in walk(*self.game.routines.values()):
            uses: Sequence[tuple[Expr, Expr]] = ()
            if isinstance(node, Pay):
                uses = node.costs
            elif isinstance(node, Update):
                uses = [(node.value, node.target)]
            for size, target in uses:
                if (
                    isinstance(size, ValueRef)
                    and isinstance(target, CounterRef)
                    and target.subject
                    and (not target.key or shape_of(size.arguments[1:]) == (shape_of(target.key),))
                    and (isinstance(node, Pay) or not self.game.values[size.value].of_field)
                ):
                    found.setdefault(size.value, (target.counter, isinstance(node, Pay)))
        return {name: unit for name, unit in found.items() if self.game.values[name].type == NUMBER}

    @cached_property
    def scored(self) -> frozenset[str]:
        """The fields that the score adds up."""
        sums = (node.item for node in walk(bases_of(self.game.values[SCORE])) if isinstance(node, Query))
        return frozenset(node.value for node in walk(*sums) if isinstance(node, ValueRef))

    @cached_property
    def parts_of_score(self) -> frozenset[str]:
        """The score, and the values that are simply added to it."""
        found, pending = {SCORE}, [self.game.values[SCORE].base_with({*self.setup.modules})]
        while pending:
            match pending.pop():
                case Operation(operator="add", operands=terms):
                    pending += terms
                case Operation(operator="subtract", operands=(kept, _)):
                    pending.append(kept)
                case ValueRef(value=name, player=Variable(), arguments=()) if name not in found:
                    found.add(name)
                    pending.append(self.game.values[name].base_with({*self.setup.modules}))
        return frozenset(found)

    @cached_property
    def scoring(self) -> Mapping[str, list[Value]]:
        """For each design, the values that name it, of those that the score is made of or that fill it."""
        if SCORE not in self.game.values:  # cards without rules
            return {}
        gains = [node for node in walk(*self.game.routines.values()) if isinstance(node, Update)]
        values, counters = [self.game.values[SCORE]], set[str]()
        found: dict[str, list[Value]] = {}
        for value in values:
            nodes = list(
                walk(bases_of(value), *(each for each in value.modifiers if each.section == "rules"))
            )
            if value.id in self.parts_of_score:
                read = {node.counter for node in nodes if isinstance(node, CounterRef)} - counters
                counters |= read
                paid = (
                    g.value for g in gains if isinstance(g.target, CounterRef) and g.target.counter in read
                )
                used = [*nodes, *walk(*paid)]
            else:
                used = nodes
            named = (self.game.values[node.value] for node in used if isinstance(node, ValueRef))
            values += dict.fromkeys(each for each in named if each.type == NUMBER and each not in values)
            designs = {n.value for n in nodes if isinstance(n, Constant) and n.type.base is Base.DESIGN}
            for design in designs:
                found.setdefault(str(design), []).append(value)
        return found

    @cached_property
    def tried_fields(self) -> frozenset[str]:
        """The effects that some rule asks `can do` of."""
        code = walk(*self.game.routines.values(), *self.game.values.values(), *self.game.all_scripts())
        return frozenset(node.field for node in code if isinstance(node, CanDo))

    @cached_property
    def paid_counters(self) -> frozenset[str]:
        code = walk(*self.game.routines.values(), *self.game.all_scripts())
        return frozenset(
            counter.counter for node in code if isinstance(node, Pay) for _, counter in node.costs
        )

    def usual(self, value: str, *arguments: Data) -> Data:
        """A value, leaving aside the modifiers that wait on play. Raises `NotStatic` if its base does too."""
        return cast(Data, self._at_rest.value(value, *arguments))

    def source_of(self, value: Value) -> Source | None:
        """That of the last module to give the value another base, or else its own."""
        on = {*self.setup.modules}
        changes = [a.entry for a in self.game.amendments if a.entry.id == value.id]
        replacing = [m for m in self._resting_values[value.id].modifiers if m.change == "replace"]
        changes += [self.game.rules[m.rule] for m in reversed(replacing) if not m.condition]
        return next((entry for entry in reversed(changes) if entry.needs <= on), value).source

    def formula(self, expr: Expr, known: Mapping[Local, Data]) -> Data:
        return cast(Data, self._at_rest.evaluate(expr, known))

    def field(self, design: Design, name: str, key: str | None = None) -> Data:
        printed = design.fields.get(name)
        if isinstance(printed, Mapping):
            if key is None:
                return {each: self.field(design, name, each) for each in printed}
            printed = printed.get(key, 0)
        value = self._resting_values.get(name)
        if value is None or not value.modifiers or name not in design.fields:
            return printed
        try:
            return self.usual(name, design.id, *([] if key is None else [key]))
        except NotStatic:
            return printed

    @cached_property
    def _static(self) -> Static:
        return Static(self.game, self.setup, self._seat)

    @cached_property
    def _at_rest(self) -> Static:
        return Static(replace(self.game, values=self._resting_values), self.setup, self._seat)

    @cached_property
    def _resting_values(self) -> Mapping[str, Value]:
        def resting(value: Value) -> Value:
            ruled = [m for m in value.modifiers if self._always_holds(m) and not self._needs_table(m)]
            return replace(value, modifiers=tuple(ruled))

        return _OnDemand(self.game.values, resting)

    def _always_holds(self, clause: Clause) -> bool:
        return clause.rule in self.game.rules and clause.lease is None

    def _can_change(self, code: object) -> bool:
        return any(isinstance(node, ValueRef) and self._value_can_change(node.value) for node in walk(code))

    def _is_changed_in_play(self, name: str) -> bool:
        """By a card, which the static evaluator takes to be out of play."""
        value = self.game.values[name]
        on_cards = not all(map(self._always_holds, value.modifiers))
        return on_cards or self._can_change((bases_of(value), value.modifiers))

    def _needs_table(self, code: object) -> bool:
        return any(
            isinstance(node, CounterRef | ZoneRef | CanDo | Past | Running)
            or (
                isinstance(node, Operation) and node.operator in ("pieces", "in_play", "footprint", "carrier")
            )
            or (isinstance(node, ValueRef) and self._base_needs_table(node.value))
            for node in walk(code)
        )

    def _is_personal(self, name: str) -> bool:
        """Whether a value can differ from one player to the next."""
        value = self.game.values[name]
        if any(self._is_for_its_holder(modifier) for modifier in value.modifiers):
            return True
        nodes = list(walk(bases_of(value), value.modifiers))
        passed_on = [
            n.player for n in nodes if isinstance(n, ValueRef) and not self._other_is_personal(n, name)
        ]
        return any(isinstance(n, Variable) and n.local is value.player and n not in passed_on for n in nodes)

    def _is_for_its_holder(self, modifier: Clause) -> bool:
        """Whether a line only reaches the player who has its card or its module."""
        if modifier.unless and any(map(self._is_for_its_holder, modifier.unless)):
            return True
        has_module = any(self.game.nouns.modules[name].per_player for name in modifier.needs)
        return modifier.owner is None and (
            has_module or modifier.bearer is not None or modifier.lease is not None
        )

    def _other_is_personal(self, use: ValueRef, asking: str) -> bool:
        return use.value != asking and self.is_personal(use.value)
