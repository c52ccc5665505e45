"""Choosing several is a loop around a choice of one.

choose up to 2 cards in hand        let pool = each card in hand; let chosen = []
                                    while not is_over and size of chosen < 2:
                                        may choose a card in pool: (move it from pool to chosen)
                                        or else: set is_over to yes
"""

from dataclasses import replace

from rulewright.desugar import core
from rulewright.desugar.building import (
    Lines,
    apply,
    at_least_zero,
    compare,
    each_of,
    has_items,
    holds,
    length,
    list_with,
    number,
    query,
)
from rulewright.desugar.expressions import with_fresh_locals, without_repeats
from rulewright.model import statements as said
from rulewright.model.building import all_of, truth, variable
from rulewright.model.expressions import Expr, Selection, Variable
from rulewright.model.types import NUMBER

TOO_FEW = "There aren't enough to choose."


def has_enough(line: said.ChooseSeveral) -> Expr | None:
    """Whether all that is asked for can be chosen. None if it always can."""
    if not line.needs_some:
        return None
    selection = replace(line.selection, order=None)
    if line.total is None or line.total.bound == "at_most":
        assert line.number is not None
        return apply("at_least", query("count", without_repeats(selection)), line.number)
    measure = at_least_zero(line.total.measure)
    if line.total.bound == "at_least":
        return apply("at_least", query("sum", selection, measure), line.total.amount)
    return apply("can_total", query("list", selection, measure), line.total.amount)


class SeveralChoices:
    """Writes the loop. Afterwards `chosen` and `pool` hold what was chosen and what was not."""

    def __init__(self, line: said.ChooseSeveral) -> None:
        self.line, self.lines = line, Lines(line.span)
        self.item = variable(line.span, line.selection.local)
        self.pool = self.lines.let("pool", query("each", replace(line.selection, distinct=None)))
        self.chosen = self.lines.let_empty("chosen", self.item.type)
        self._taking = Lines(line.span)  # what choosing one does
        self._taking.add(self.chosen, list_with(self.item))
        self._taking.set(self.pool, apply("without_one", self.item, self.pool))
        self._tests: list[tuple[Expr, str]] = []  # that one must pass, each with the reason if it doesn't
        self._goes_on: list[Expr] = []
        self._may_stop: Expr | bool = True
        self._count()
        self._keep_different()
        self._add_up()
        self._loop()

    def _count(self) -> None:
        line, so_far = self.line, length(self.chosen)
        if line.number is None:
            return
        wanted = (
            apply("subtract", length(self.pool), line.number) if line.quantity == "all_but" else line.number
        )
        wanted = self.lines.once("wanted", wanted)
        if line.quantity == "at_least":
            self._may_stop = apply("at_least", so_far, wanted)
        else:
            self._may_stop = line.quantity == "up_to"
            self._goes_on.append(apply("less", so_far, wanted))

    def _keep_different(self) -> None:
        if key := self.line.selection.distinct:
            taken = self.lines.let_empty("taken", key.type)
            self._tests.append((apply("not", apply("contains", taken, key)), "They must all be different."))
            self._taking.add(taken, list_with(key))

    def _add_up(self) -> None:
        total = self.line.total
        if total is None:
            return
        owed, measure = self.lines.let("owed", total.amount), at_least_zero(total.measure)
        if total.bound == "at_most":
            self._tests.append((apply("at_most", measure, owed), "That would be more than the total allows."))
        else:
            self._may_stop = False
            self._goes_on.append(compare(owed, "greater", 0))
        if total.bound == "exactly":
            measures = self.lines.let("measures", query("list", self._from_pool(), measure))
            others = apply("without_one", measure, measures)
            can_be_met = apply("can_total", others, apply("subtract", owed, measure))
            self._tests.append((can_be_met, "The total couldn't be met exactly with it."))
            self._taking.set(measures, others)
        self._taking.subtract(owed, measure)

    def _from_pool(self) -> Selection:
        return Selection(self.line.selection.span, self.item.local, self.pool)

    def _loop(self) -> None:
        line, at = self.line, self.line.span
        if enough := has_enough(line) if line.is_cost or line.total else None:
            self._goes_on.insert(0, self.lines.let("has_enough", enough))
        is_over = self.lines.let("is_over", truth(at, False))
        allowed = all_of(test for test, _ in self._tests)
        fitting = replace(self._from_pool(), where=allowed)
        any_left = query("any", with_fresh_locals(fitting)) if allowed else has_items(self.pool)
        goes_on = holds(at, [*self._goes_on, any_left])
        if line.optional:  # `may` always asks
            goes_on = apply("or", self._has_none(), goes_on)
        ending = (core.Update(at, "set", is_over, truth(at, True)),)
        if line.at_random:
            step = [core.Pick(at, fitting, tuple(self._taking), ending)]
            self.lines.repeat_while([apply("not", is_over), goes_on], step)
        else:
            self.lines.repeat_while([apply("not", is_over), goes_on], self._ask(ending))

    def _ask(self, ending: core.Block) -> Lines:
        line, at, body, may_stop = self.line, self.line.span, tuple(self._taking), self._may_stop
        head: core.Head = (
            core.Choose(at, self._from_pool()),
            *(core.Test(at, *test) for test in self._tests),
        )
        if line.optional and self._goes_on:
            head = (core.Test(at, holds(at, self._goes_on), TOO_FEW), *head)
        if line.optional and may_stop is not True:
            may_stop = self._has_none() if may_stop is False else apply("or", self._has_none(), may_stop)
        forced = core.Attempt(at, line.player, head, body, ending)
        free = core.Offer(at, line.player, (core.Alternative(at, "", head, body),), True, ending)
        step = Lines(at)
        if isinstance(may_stop, bool):
            step.append(free if may_stop else forced)
        else:
            step.when(may_stop, [free], [forced])
        return step

    def _has_none(self) -> Expr:
        return apply("not", has_items(self.chosen))


def put_in_order(lines: Lines, items: Expr, player: Expr, name: str = "") -> Variable:
    """Asks for the items from first to last. The last isn't asked for."""
    assert items.type.item is not None
    at, kinds, taking = lines.at, items.type.item.names, Lines(lines.at)
    unordered, ordered = lines.let("unordered", items), lines.let_empty("ordered", items.type.item)
    selection, item = each_of(unordered, name or (kinds[0] if len(kinds) == 1 else "piece"))
    taking.add(ordered, list_with(item))
    taking.set(unordered, apply("without_one", item, unordered))
    asking = core.Attempt(at, player, (core.Choose(at, selection),), tuple(taking), ())
    lines.repeat_while([compare(length(unordered), "greater", 1)], [asking])
    lines.add(ordered, unordered)
    return ordered


def offer_several_times(offer: core.Offer, times: int, has_left: Variable | None) -> Lines:
    """`choose two`: each alternative is carried out before the next is asked for."""
    at, lines, ways = offer.span, Lines(offer.span), []
    taken, is_over = lines.let_empty("taken", NUMBER), lines.let("is_over", truth(at, False))
    for index, way in enumerate(offer.alternatives):
        this_one = number(at, index)
        is_new = core.Test(
            way.span, apply("not", apply("contains", taken, this_one)), "It has been chosen already."
        )
        body = (core.Update(at, "add", taken, list_with(this_one)), *way.body)
        ways.append(replace(way, head=(is_new, *way.head), body=body))
    ending = (core.Update(at, "set", is_over, truth(at, True)),)
    goes_on = [
        apply("not", is_over),
        has_left and apply("not", has_left),
        compare(length(taken), "less", times),
    ]
    lines.repeat_while(goes_on, [replace(offer, alternatives=tuple(ways), otherwise=ending)])
    lines.when(has_items(taken), (), offer.otherwise)
    return lines
