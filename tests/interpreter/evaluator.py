"""Expressions, named values and heads: all that can be worked out without changing the table.

`names` maps each local to its value.
"""

import operator
from functools import cache
from typing import NamedTuple

from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model.types import Base
from rulewright.model.walk import locals_read
from tests.interpreter.lasting import Lasting
from tests.interpreter.operators import ON_TABLE, PURE, TAKE_NOTHING
from tests.interpreter.table import something

ON_NUMBERS = {
    "multiply": operator.mul,
    "increase": operator.add,
    "decrease": operator.sub,
    "at_least": max,
    "at_most": min,
}
ON_REGIONS = {"extend": operator.or_, "exclude": operator.sub}
ON_LISTS = {"extend": PURE["join"], "exclude": PURE["except"]}
STAGES = [
    {"multiply"},
    {"increase", "decrease", "extend", "allow"},
    {"exclude"},
    {"at_least"},
    {"at_most"},
    {"forbid"},
]


class Restriction(NamedTuple):
    line: object
    action: object


@cache
def _names_needed(line):
    return locals_read(line)


def blank(type):
    """What stands for a field that a design doesn't have."""
    if type.is_region or type.base is Base.SHAPE:
        return frozenset()
    return {Base.NUMBER: 0, Base.TRUTH: False, Base.LIST: ()}.get(type.base)


class Evaluator:
    def __init__(self, table):
        self.table, self.game = table, table.game
        self.lasting = Lasting(self)

    def evaluate(self, node, names):
        table = self.table
        match node:
            case e.Variable():
                return names[node.local]
            case e.Constant():
                return node.value
            case e.Operation():
                return self._operate(node.operator, node.operands, names)
            case e.ValueRef():
                arguments = [self.evaluate(argument, names) for argument in node.arguments]
                piece = node.piece and self.evaluate(node.piece, names)
                return self.value(node.value, self.evaluate(node.player, names), arguments, piece)
            case e.FieldRef():
                return self._field(node, names)
            case e.CounterRef():
                return table.read(self.address(node, names))
            case e.ZoneRef():
                return table.zones[node.zone, self._optional(node.player, names)]
            case e.IsA():
                return table.is_a(self.evaluate(node.design, names), node.kind)
            case e.Query():
                return self._query(node, names)
            case e.Conditional():
                return self.evaluate(
                    node.then if self.evaluate(node.condition, names) else node.otherwise, names
                )
            case e.ListOf():
                return tuple(self.evaluate(item, names) for item in node.items)
            case e.OptionRef():
                return table.options[node.option]
            case e.FormulaRef():
                return self._formula(node, names)
            case e.CanDo():
                script, own = self.effect_of(node, names)
                return script is None or self.can_complete(script.head, own, {})
        raise TypeError(node)

    def _optional(self, node, names):
        """The value of a part that may be left out, but may not be nothing."""
        return None if node is None else something(self.evaluate(node, names))

    def address(self, counter, names):
        return counter.counter, self._optional(counter.subject, names), self._optional(counter.key, names)

    def _operate(self, name, operands, names):
        if name in ("and", "or"):
            return {"and": all, "or": any}[name](self.evaluate(operand, names) for operand in operands)
        values = [self.evaluate(operand, names) for operand in operands]
        if name not in TAKE_NOTHING:
            values = map(something, values)
        return PURE[name](*values) if name in PURE else ON_TABLE[name](self.table, *values)

    def _field(self, node, names):
        value = self.table.printed[self._optional(node.design, names)].fields.get(node.field)
        if node.key is not None:
            value = (value or {}).get(self._optional(node.key, names))
        return blank(node.type) if value is None else value

    def _script(self, field, design):
        scripts = self.game.scripts.get(field, {}).get(design, ())
        return next((script for script in reversed(scripts) if script.needs <= self.table.modules), None)

    def _formula(self, node, names):
        design = self._optional(node.design, names)
        script = self._script(node.field, design)
        if script is None or script.formula is None:
            return blank(node.type)
        return self.evaluate(
            script.formula, {script.player: self.evaluate(node.player, names), script.this: design}
        )

    def effect_of(self, node, names):
        """The script that `do` or `can do` means, if there is one, and the names that it starts with."""
        piece = self._optional(node.piece, names)
        script = self._script(node.field, piece.design)
        return script, script and {script.player: self.evaluate(node.player, names), script.this: piece}

    def select(self, selection, names):
        """The names with each selected item bound in turn. Items are tested as they are asked for."""
        tests = [*selection.filters, *filter(None, [selection.where])]
        bound = ({**names, selection.local: item} for item in self.evaluate(selection.source, names))
        passing = (each for each in bound if all(self.evaluate(test, each) for test in tests))
        if selection.order is None:
            return passing
        sign = -1 if selection.descending else 1
        ranked = [(sign * self.evaluate(selection.order, each), each) for each in passing]
        ranked.sort(key=lambda pair: pair[0])
        return (each for rank, each in ranked if rank == ranked[0][0] or not selection.only_best)

    def items(self, selection, names):
        return [each[selection.local] for each in self.select(selection, names)]

    def _query(self, node, names):
        item = node.item or e.Variable(node.span, node.type, node.selection.local)
        values = (self.evaluate(item, each) for each in self.select(node.selection, names))
        match node.kind:
            case "count":
                return len(list(values))
            case "any":
                return any(True for _ in values)
            case "each" | "list":
                return tuple(values)
            case "first":
                return next(values, blank(node.type))
            case "last":
                return [blank(node.type), *values][-1]
            case "sum":
                return sum(values)
            case "highest":
                return max(values, default=0)
            case "lowest":
                return min(values, default=0)
            case "all":
                return all(values)
            case "union":
                members = [member for value in values for member in value]
                return frozenset(members) if node.type.is_region else tuple(members)
        raise TypeError(node.kind)

    def value(self, name, player, arguments=(), piece=None):
        value = self.game.values[name]
        names = {
            value.player: player,
            value.piece: piece,
            **dict(zip(value.parameters, arguments, strict=True)),
        }
        replacement = next(self._applying(value, {"replace"}, names), None)
        result = (
            self.evaluate(replacement[0].amount, replacement[1])
            if replacement
            else self.evaluate(value.base_with(self.table.modules), names)
        )
        changes = ON_REGIONS if value.type.is_region else ON_LISTS if value.type.item else ON_NUMBERS
        for stage in STAGES if value.modifiers else ():
            for modifier, each in self._applying(value, stage, names):
                if modifier.amount is None:
                    result = modifier.change == "allow"
                else:
                    result = changes[modifier.change](result, self.evaluate(modifier.amount, each))
        return result

    def _applying(self, value, changes, names):
        for modifier in value.modifiers:
            if modifier.change in changes:
                yield from ((modifier, each) for each in self.lasting.applications(modifier, value, names))

    def head_of(self, action):
        """With its restrictions. Each is tested once its names are known, as later steps may lean on it."""
        head, waiting = [], list(action.restrictions)
        unknown = {step.local for step in action.head if isinstance(step, s.Let)}
        unknown |= {step.selection.local for step in action.head if isinstance(step, s.Choose)}
        for step in (None, *action.head):
            if isinstance(step, s.Let | s.Choose):
                unknown.remove(step.local if isinstance(step, s.Let) else step.selection.local)
            ready = [line for line in waiting if unknown.isdisjoint(_names_needed(line))]
            waiting = [line for line in waiting if line not in ready]
            head += [*filter(None, [step]), *(Restriction(line, action) for line in ready)]
        return tuple(head)

    def advance(self, head, names, owed):
        """Goes through a head up to its next choice. Gives its rest, the names and the costs, or None."""
        for index, step in enumerate(head):
            match step:
                case s.Choose():
                    return head[index:], names, owed
                case s.Let():
                    names = {**names, step.local: self.evaluate(step.value, names)}
                case s.Require() if not self.evaluate(step.condition, names):
                    return None
                case Restriction(line, action) if any(self.lasting.applications(line, action, names)):
                    return None
                case s.Pay():
                    owed = dict(owed)
                    for amount, counter in step.costs:
                        address = self.address(counter, names)
                        owed[address] = owed.get(address, 0) + max(0, self.evaluate(amount, names))
                    if not all(self._affords(address, amount) for address, amount in owed.items()):
                        return None
        return (), names, owed

    def _affords(self, address, amount):
        floor = self.table.nouns.counters[address[0]].min
        return floor is None or self.table.read(address) - amount >= floor

    def can_complete(self, head, names, owed):
        progress = self.advance(head, names, owed)
        return progress is not None and (not progress[0] or any(True for _ in self.continuations(*progress)))

    def continuations(self, head, names, owed):
        """For a head that opens with a choice, the names with each item that lets it be completed."""
        return (
            each for each in self.select(head[0].selection, names) if self.can_complete(head[1:], each, owed)
        )
