"""Whether a head can be completed, and with which choices. Nothing here changes the table.

`owed` maps each counter's address to what the head has asked of it so far.
"""

from functools import cache
from typing import NamedTuple

from rulewright.model import statements as s
from rulewright.model.expressions import Local
from rulewright.model.types import NUMBER
from rulewright.model.walk import locals_read
from tests.interpreter.several import Picking

POSITION = Local("position", NUMBER)  # what is chosen in place of a piece, `without looking`


class Restriction(NamedTuple):
    line: object
    action: object


class Additions(NamedTuple):
    """All that `to` lines ask of an action."""

    action: object


@cache
def _names_needed(line):
    return locals_read(line)


def head_of(way):
    """Of an action, an alternative or a `to` line. A choice of several that opens its body ends its head."""
    first = next(iter(way.body), None)
    return (*way.head, first) if isinstance(first, s.ChooseSeveral) and first.in_head else way.head


def head_of_action(action, unpaid=()):
    """With its restrictions. Each is tested once its names are known, as later steps may lean on it."""
    head, waiting, unknown = [], list(action.restrictions), set(action.names)
    for step in (None, *head_of(action)):
        if isinstance(step, s.Let | s.Choose):
            unknown.remove(step.local if isinstance(step, s.Let) else step.selection.local)
        ready = [line for line in waiting if unknown.isdisjoint(_names_needed(line))]
        waiting = [line for line in waiting if line not in ready]
        head += [_without_costs(step, unpaid)] if step else []
        head += [Restriction(line, action) for line in ready]
    return (*head, Additions(action))


def _without_costs(step, unpaid):
    if not isinstance(step, s.Pay):
        return step
    return s.Pay(step.span, tuple(cost for cost in step.costs if cost[1].counter not in unpaid))


class Heads:
    def __init__(self, rules):
        self.rules, self.evaluate = rules, rules.evaluate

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
                case Restriction(line, action) if any(self.rules.lasting.applications(line, action, names)):
                    return None
                case s.ChooseSeveral() if not Picking(self.rules, step, names).has_enough:
                    return None
                case s.Pay():
                    owed = self._with_costs([step], names, owed)
                case Additions(action):
                    owed = self._with_additions(action, names, owed)
            if owed is None:
                return None
        return (), names, owed

    def can_complete(self, head, names, owed):
        progress = self.advance(head, names, owed)
        return progress is not None and (not progress[0] or any(True for _ in self.continuations(*progress)))

    def continuations(self, head, names, owed):
        """For a head that opens with a choice, the names with each item that lets it be completed."""
        selected = self.rules.on_offer(head[0].selection, names)
        if head[0].is_blind:
            selected = ({**each, POSITION: n} for n, each in enumerate(selected, 1))
        return (each for each in selected if self.can_complete(head[1:], each, owed))

    def _with_costs(self, payments, names, owed):
        """None if they can't be afforded."""
        owed = dict(owed)
        for amount, counter in (cost for payment in payments for cost in payment.costs):
            address = self.rules.address(counter, names)
            owed[address] = owed.get(address, 0) + max(0, self.evaluate(amount, names))
        return owed if all(self._affords(address, amount) for address, amount in owed.items()) else None

    def _with_additions(self, action, names, owed):
        for line in action.requirements:
            for each in self.rules.lasting.applications(line, action, names):
                owed = self._with_costs(line.costs, each, owed)
                if owed is None or not self.can_complete(head_of(line), each, {}):
                    return None
        return owed

    def _affords(self, address, amount):
        table = self.rules.table
        floor = table.nouns.counters[address[0]].min
        return floor is None or table.read(address) - amount >= floor
