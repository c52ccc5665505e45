"""Asks the players: "Decisions" in docs/designers/semantics.md."""

from dataclasses import dataclass

from tests.interpreter.heads import POSITION
from tests.interpreter.likeness import likeness
from tests.interpreter.pronouns import drop_from_rest
from tests.interpreter.several import Picking
from tests.interpreter.table import Piece, something


@dataclass(eq=False)
class Option:
    label: str  # an action's id, an alternative's label, `pass`, or ""
    choice: object = None  # the local that it settles, if any
    names: dict = None
    head: tuple = ()  # what is left to complete
    owed: dict = None
    way: object = None  # the action or alternative that it belongs to

    @property
    def item(self):
        return self.names[self.choice]


class Decisions:
    def __init__(self, match):
        self.match, self.table, self.heads = match, match.table, match.rules.heads

    def attempt(self, seat, head, names):
        """Completes a head, binding its names. False if it can't be done."""
        return (yield from self._complete(seat, Option("", None, names, head, {}), names))

    def offer(self, seat, list_ways, optional, names):
        """Gives the way that is taken, with its head completed into `names`, or None.

        Each way is listed with its head, its label and the names that it starts with.
        """

        def list_options():
            ways = list_ways()
            found = [o for way, head, label, own in ways for o in self._openings(head, own, {}, label, way)]
            return [*found, Option("pass")] if optional else found

        option = yield from self._ask(seat, list_options)
        is_taken = option and option.way and (yield from self._complete(seat, option, names))
        return option.way if is_taken else None

    def goes_on(self, seat):
        return not (yield from self._ask(seat, lambda: [Option(""), Option("pass")])).label

    def put_in_order(self, seat, local, items):
        ordered, left = [], list(items)
        while len(left) > 1:
            option = yield from self._ask_among(seat, local, left, may_pass=False)
            ordered.append(option.item)
            left.remove(option.item)
        return ordered + left

    def choose_several(self, line, names):
        """Gives those that are chosen, and the others."""
        seat, picking = self.match.evaluate(line.player, names), Picking(self.match.rules, line, names)
        is_open = picking.has_enough or not line.is_cost
        while True:
            items = [candidate.item for candidate in picking.on_offer()] if is_open else []
            may_decline = line.optional and not picking.chosen
            if not items and not may_decline:
                break
            if line.at_random:
                picking.take(items[self.table.chance.below(len(items))])
                continue
            option = yield from self._ask_among(
                seat, line.selection.local, items, may_decline or picking.may_stop
            )
            if option.label == "pass":
                break
            picking.take(option.item)
        return [each.item for each in picking.chosen], [each.item for each in picking.unchosen]

    def _ask_among(self, seat, local, items, may_pass):
        options = [Option("", local, {local: item}) for item in items]
        return (yield from self._ask(seat, lambda: [*options, Option("pass")] if may_pass else options))

    def _ask(self, seat, list_options):
        """The option taken, or None if there is none."""
        while options := list_options():
            answer = yield something(seat), self._distinct(options, seat)
            if isinstance(answer, Option):
                return answer
            yield from answer
        return None

    def _distinct(self, options, seat):
        """The player sees the pieces on offer, and those that are alike make one option."""
        groups = {}
        for option in options:
            item = option.item if option.choice else None
            if isinstance(item, Piece):
                item.seen.add(seat)
            groups.setdefault((option.way, option.label, likeness(self.match, item)), []).append(option)
        return [max(group, key=_witnesses) for group in groups.values()]

    def _openings(self, head, names, owed, label="", way=None):
        """The options that a head adds to a decision."""
        progress = self.heads.advance(head, names, owed)
        if progress is None:
            return []
        head, names, owed = progress
        if not head:
            return [Option(label, None, names, (), owed, way)]
        found = self.heads.continuations(head, names, owed)
        choice = POSITION if head[0].is_blind else head[0].selection.local
        return [Option(label, choice, each, head[1:], owed, way) for each in found]

    def _complete(self, seat, option, names):
        """Asks the rest of a head's choices, binds them in `names`, and pays. False if it can't be done."""
        picked = []
        while option and (progress := self.heads.advance(option.head, option.names, option.owed)):
            head, chosen, owed = progress
            picked += [option.item] if option.choice else []
            if not head:
                names.update(chosen)
                drop_from_rest(picked, names)
                yield from self.match.events.pay(owed, seat)
                return True
            option = yield from self._ask(seat, lambda progress=progress: self._openings(*progress))
        return False


def _witnesses(option):
    return len(option.item.seen) if option.choice and isinstance(option.item, Piece) else 0
