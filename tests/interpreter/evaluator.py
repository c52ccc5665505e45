"""Expressions and named values: all that can be worked out without changing the table.

`names` maps each local to its value.
"""

import operator

from rulewright.model import expressions as e
from rulewright.model.types import Base
from tests.interpreter.heads import Heads
from tests.interpreter.lasting import Lasting
from tests.interpreter.operators import ON_TABLE, PURE, TAKE_NOTHING
from tests.interpreter.table import something

PARCELS = "the pieces that change hands"  # among the names, while the players act at once

ON_NUMBERS = {
    "multiply": operator.mul,
    "divide": PURE["divide"],
    "increase": operator.add,
    "decrease": operator.sub,
    "at_least": max,
    "at_most": min,
}
ON_REGIONS = {"extend": operator.or_, "exclude": operator.sub}
ON_LISTS = {"extend": PURE["join"], "exclude": PURE["except"]}
STAGES = [
    {"multiply"},
    {"divide"},
    {"increase", "decrease", "extend", "allow"},
    {"exclude"},
    {"at_least"},
    {"at_most"},
    {"forbid"},
]


def blank(type):
    """What stands for a field that a design doesn't have."""
    if type.is_region or type.base is Base.SHAPE:
        return frozenset()
    return {Base.NUMBER: 0, Base.TRUTH: False, Base.LIST: ()}.get(type.base)


class Evaluator:
    def __init__(self, table):
        self.table, self.game = table, table.game
        self.lasting = Lasting(self)
        self.heads = Heads(self)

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
                return script is None or self.heads.can_complete(script.head, own, {})
            case e.HasCode():
                script = self._script(node.field, self.evaluate(node.design, names))
                return script is not None and script.has_code
            case e.Past():
                return self._past(node, names)
            case e.Running():
                run = table.history.current(node.routine)
                return run and run.seat
        raise TypeError(node)

    def _past(self, node, names):
        history, seat = self.table.history, something(self.evaluate(node.player, names))
        witness = node.stay and self.evaluate(node.stay.piece, names)
        if node.counter:
            return history.total_change(node, seat, self.address(node.counter, names), witness)
        others = [other for other in self.table.seats if other != seat]
        done = history.done(
            node, {"own": [seat], "opponents": others, "anyone": self.table.seats}[node.whose], witness
        )
        if node.type.item.base is Base.PLAYER:
            return tuple(doer for _, doer in done)
        return tuple(entry.subject for entry, _ in done if entry.subject)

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

    def on_offer(self, selection, names):
        """The same as `select` for a choice, which leaves out the pieces that are about to change hands."""
        return self.select(selection, names, [piece for piece, *_ in names.get(PARCELS) or ()])

    def select(self, selection, names, left_out=()):
        """The names with each selected item bound in turn. Items are tested as they are asked for."""
        items = self.evaluate(selection.source, names)
        bound = ({**names, selection.local: item} for item in items if item not in left_out)
        passing = (each for each in bound if self.passes(selection, each))
        if selection.distinct:
            firsts = {}
            for each in passing:
                firsts.setdefault(self.evaluate(selection.distinct, each), each)
            passing = iter(firsts.values())
        if selection.order is None:
            return passing
        sign = -1 if selection.descending else 1
        ranked = [(sign * self.evaluate(selection.order, each), each) for each in passing]
        ranked.sort(key=lambda pair: pair[0])
        return (each for rank, each in ranked if rank == ranked[0][0] or not selection.only_best)

    def passes(self, selection, names):
        return all(self.evaluate(test, names) for test in (*selection.filters, selection.where) if test)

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
        replacement = self._replacement(value, names)
        result = (
            self.evaluate(replacement[0].amount, replacement[1])
            if replacement
            else self.evaluate(value.base_with(self.table.modules), names)
        )
        changes = ON_REGIONS if value.type.is_region else ON_LISTS if value.type.item else ON_NUMBERS
        for stage in STAGES if value.modifiers else ():
            for modifier, each in self._applying(value, stage, names):
                if replacement and self._is_older(modifier, each, *replacement):
                    continue
                if modifier.amount is None:
                    result = modifier.change == "allow"
                elif modifier.rounds_up:
                    result = -changes["divide"](-result, self.evaluate(modifier.amount, each))
                else:
                    result = changes[modifier.change](result, self.evaluate(modifier.amount, each))
        return result

    def _is_older(self, modifier, names, replacement, its_names):
        """Whether both have a duration, and the modifier's began first."""
        if not (modifier.lease and replacement.lease):
            return False
        pledges = self.table.durations.pledges
        return pledges.index(names[modifier.lease]) < pledges.index(its_names[replacement.lease])

    def _replacement(self, value, names):
        """The one whose duration began last, or else the first of those that always hold."""
        found = list(self._applying(value, {"replace"}, names))
        for pledge in reversed(self.table.durations.pledges):
            for modifier, each in found:
                if modifier.lease and each[modifier.lease] is pledge:
                    return modifier, each
        return next(iter(found), None)

    def _applying(self, value, changes, names):
        for modifier in value.modifiers:
            if modifier.change in changes:
                yield from ((modifier, each) for each in self.lasting.applications(modifier, value, names))
