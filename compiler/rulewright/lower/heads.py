"""A head is lowered twice: as tests that find the options, and as the steps that complete it.

choose a card in hand       to offer:       for card in hand: if coins >= price of card: offer card
pay price of card coins     to complete:    take the price of the chosen card from coins
"""

from typing import NamedTuple, assert_never

from rulewright.desugar import core
from rulewright.lower import clauses, selections, statements
from rulewright.lower.actions import Range
from rulewright.lower.builder import Builder, Fill
from rulewright.lower.expressions import lower_counter, lower_expr, narrow_to
from rulewright.lower.ir import Continue, Do, If, Variants
from rulewright.lower.questions import (
    ask_question,
    find_board_owner,
    hide_secret_choices,
    noun_for,
    outline_options,
    prompt_for,
    variable_for_answer,
)
from rulewright.lower.simplifying import (
    NO,
    YES,
    apply,
    at_least_zero,
    conditional,
    conjunction,
    equality,
    is_constant,
    negation,
    number,
    text,
)
from rulewright.lower.terms import Const, Named, OfferEach, Term, Var, Watched
from rulewright.model.expressions import CounterRef, Expr, Operation, Selection
from rulewright.model.types import NUMBER, TRUTH, Base, list_of

_NOT_ALLOWED = "That isn't allowed here."
PlainStep = core.Let | core.Require | core.Pay | core.Forbid | core.Test  # any but a choice


class _Cost(NamedTuple):
    step: core.Pay
    amount: Expr
    source: CounterRef


class _Test(NamedTuple):
    """What a step of a head demands."""

    condition: Term
    reason: Const  # to give if it fails
    restriction: str = ""  # the rule that then applies

    def watched(self) -> Term:
        return Watched("passes", self.condition, self.reason, text(self.restriction))


class Head:
    """The steps of a head, by stage: those before its first choice, and those after each choice."""

    def __init__(self, name: str, steps: core.Head) -> None:
        self.name = name
        self.choices: list[Selection] = []
        self.stages: list[list[PlainStep]] = [[]]
        self.costs: list[_Cost] = []
        for step in steps:
            if isinstance(step, core.Choose):
                self.choices.append(step.selection)
                self.stages.append([])
                continue
            self.stages[-1].append(step)
            if isinstance(step, core.Pay):
                self.costs += [_Cost(step, amount, ref) for amount, ref in step.costs]
        self._amounts: dict[int, Term] = {}
        self._cost_variables = [Var("cost", NUMBER) for _ in self.costs]
        self._lookaheads: dict[int, Term] = {}

    @property
    def first_choice(self) -> Selection | None:
        return self.choices[0] if self.choices else None

    # Finding the options

    def test_stage(self, b: Builder, stage: int, explains: bool = True) -> list[If]:
        """Steps into code that only runs if a stage's steps pass. Returns its `if` instructions."""
        tests = []
        for step in self.stages[stage]:
            b.blame(step.span)
            rule = b.site.rule
            test = self._lower_step(b, step, explains)
            if test and not is_constant(test.condition, True):
                tests.append(If(b.site, test.watched() if explains else test.condition))
                b.add(tests[-1])
                b.code = tests[-1].then
            b.blame(step.span, rule)
        return tests

    def narrow_to_completable(self, b: Builder) -> None:
        """Steps into code that only runs if the head can be completed."""
        self.test_stage(b, 0, explains=False)
        if self.choices:
            b.narrow(self._look_ahead(b, 0, explains=False))

    def offer(self, b: Builder, options: Term, numbers: Range, mover: Term) -> None:
        """Adds this alternative, or each option of its first choice."""
        with b:
            b.note("consider", numbers.first)
            self.test_stage(b, 0)
            if self.choices:
                self._offer_choice(b, 0, options, numbers, mover)
            else:
                b.do("offer_action", options, numbers.first)

    def free_region(self) -> Expr | None:
        """The region, if the whole head is a free choice of one of its cells."""
        if len(self.choices) == 1 and not any(self.stages):
            choice = self.choices[0]
            is_free = not choice.filters and choice.where is None
            if is_free and isinstance(choice.source, Operation) and choice.source.operator == "cells":
                return choice.source.operands[0]
        return None

    def _offer_choice(self, b: Builder, index: int, options: Term, numbers: Range, mover: Term) -> None:
        choice = self.choices[index]
        b.blame(choice.span)
        source = selections.lower_source(b, choice)
        if b.program.facts.is_numbered_by_design(source.items, mover):
            with b:
                piece = selections.loop_over_source(b, choice, source, is_busy=True)
                self._test_option(b, index, numbers)
                _offer_by_design(b, options, numbers, piece)
            b.note("dead_end", _cite_dead_end(b, choice))
            return
        found = self._list_options(b, index, source, numbers)
        b.note("dead_end", _cite_dead_end(b, choice), found)
        viewers = (mover,) if choice.local.type.base is Base.PIECE else ()
        b.add(Do(b.site, OfferEach(numbers, options, found, *viewers)))

    def _list_options(self, b: Builder, index: int, source: selections.Source, numbers: Range) -> Term:
        """The items of a choice that let the head be completed."""
        choice = self.choices[index]
        is_last_step = index + 1 == len(self.choices) and not self.stages[index + 1]
        if is_last_step and not source.filters and choice.where is None:
            found = b.reusable("candidates", source.items)
            b.note("consider", numbers.first, apply("spread", found))
            return found
        found = selections.start_collector(b, choice, list_of(choice.local.type))
        with b:
            item = selections.loop_over_source(b, choice, source, is_busy=True)
            self._test_option(b, index, numbers)
            b.do("append", found, item)
        return found

    def offer_piece(self, b: Builder, options: Term, numbers: Range) -> None:
        """Adds one option of the first choice, inside a loop over its zone that other heads share."""
        choice = self.choices[0]
        with b:
            b.blame(choice.span)
            for test in selections.lower_source(b, choice).filters:
                narrow_to(b, test)
            self._test_option(b, 0, numbers)
            _offer_by_design(b, options, numbers, b.variable_for(choice.local))

    def expect_pieces(self, b: Builder, numbers: Range) -> None:
        """Before such a loop, gives the reason that stands if it finds none."""
        b.blame(self.choices[0].span)
        b.note("consider", numbers.first)
        b.note("dead_end", _cite_dead_end(b, self.choices[0]))

    def _test_option(self, b: Builder, index: int, numbers: Range) -> None:
        b.note("consider", numbers.first, b.variable_for(self.choices[index].local))
        if where := self.choices[index].where:
            remark = b.program.cite_reason(b.site, _NOT_ALLOWED, where.span)
            b.narrow(_Test(lower_expr(b, where), remark).watched())
        self._test_rest(b, index + 1, explains=True)

    def _test_rest(self, b: Builder, stage: int, explains: bool) -> None:
        self.test_stage(b, stage, explains)
        if stage < len(self.choices):
            b.narrow(self._look_ahead(b, stage, explains))

    def _look_ahead(self, b: Builder, index: int, explains: bool) -> Term:
        """Whether the head can be completed, from this choice on."""
        choice = self.choices[index]

        def search(inner: Builder) -> None:
            with inner:
                selections.loop_over(inner, choice)
                if explains:
                    inner.note("trying", number(index))
                self._test_rest(inner, index + 1, explains)
                if explains:
                    press_on = If(inner.site, apply("is_inquiring"), [Continue(inner.site)])
                    inner.add(Variants(inner.site, traced=[press_on]))  # to find each option's reasons
                inner.leave(YES)
            if explains:
                inner.note("dead_end", _cite_dead_end(inner, choice))
            inner.leave(NO)

        if index not in self._lookaheads:
            name = choice.local.name
            with b:
                b.blame(choice.span)
                title = f"Whether some {name} would let {self.name} be completed"
                self._lookaheads[index] = b.outline(f"{self.name}_has_{name}", title, search, TRUTH)
        return self._lookaheads[index]

    def _lower_step(self, b: Builder, step: PlainStep, explains: bool) -> _Test | None:
        match step:
            case core.Let():
                statements.lower_let(b, step)
                return None
            case core.Require():
                reason = b.program.cite_reason(b.site, _NOT_ALLOWED, step.condition.span)
                return _Test(lower_expr(b, step.condition), reason)
            case core.Test():
                return _Test(lower_expr(b, step.condition), b.program.cite_reason(b.site, step.reason))
            case core.Pay():
                if isinstance(step, core.AddedPay):
                    b.blame(step.span, b.program.keys.of_code(step))
                reason = b.program.cite_reason(b.site, "It costs too much.")
                if explains:
                    b.note("pricing", reason)
                return _Test(self._can_afford(b, step, explains), reason)
            case core.Forbid():
                b.blame(step.restriction.span, b.program.keys.of_code(step.restriction))
                is_allowed = negation(clauses.lower_restriction(b, step.restriction))
                return _Test(is_allowed, b.program.cite_reason(b.site), b.site.rule)
            case _:
                assert_never(step)

    def _can_afford(self, b: Builder, step: core.Pay, explains: bool) -> Term:
        affordable: Term = YES
        counters = b.program.game.nouns.counters
        _, amount, ref = self.costs[0]
        if len(self.costs) == 1 and self.choices and counters[ref.counter].min == 0:
            # It is worked out again for paying, and below 0 it passes anyway.
            held, price = lower_counter(b, ref), lower_expr(b, amount)
            if explains:
                price = Watched("charging", price, text(ref.counter))
            return _covers(ref, held, price)
        for index in self._work_out_costs(b, step):
            ref = self.costs[index].source
            floor = counters[ref.counter].min
            if explains:
                if ref.key:
                    b.note("keying", text(ref.counter), lower_expr(b, ref.key))
                b.note("charging", text(ref.counter), self._amounts[index])
            if floor is not None:
                held = lower_counter(b, ref)
                needed = self._amounts[index]
                for earlier in range(index):
                    if self.costs[earlier].source.counter == ref.counter:
                        more = self._cost_if_from(b, earlier, held)
                        needed = needed if is_constant(more, 0) else apply("add", needed, more)
                if floor:
                    needed = apply("add", needed, number(floor))
                affordable = conjunction(affordable, _covers(ref, held, needed))
        return affordable

    def _cost_if_from(self, b: Builder, index: int, held: Term) -> Term:
        """An earlier cost if it comes from the very same counter, and else 0."""
        same: Term = YES
        for mine, theirs in zip(
            _address_of(lower_counter(b, self.costs[index].source)), _address_of(held), strict=True
        ):
            if mine is not theirs:
                same = conjunction(same, equality(mine, theirs))
        return conditional(same, self._amounts[index], number(0), NUMBER)

    def _work_out_costs(self, b: Builder, step: core.Pay) -> list[int]:
        indexes = [index for index, cost in enumerate(self.costs) if cost.step is step]
        for index in indexes:
            amount = at_least_zero(lower_expr(b, self.costs[index].amount))
            if isinstance(amount, Const | Named):
                self._amounts[index] = amount
            else:
                self._amounts[index] = b.define(self._cost_variables[index], amount)
        return indexes

    # Completing it

    def complete(self, b: Builder, chosen: Term, mover: Term, body: Fill) -> None:
        """Goes on from the first decision: asks the rest, pays, and runs the body."""
        with b:
            self._recall_stage(b, 0)
            for index, choice in enumerate(self.choices):
                variable = b.variable_for(choice.local)
                if index:
                    self._ask_choice(b, index, mover)
                elif chosen is not variable:
                    b.define(variable, chosen)
                self._recall_stage(b, index + 1)
            self.pay(b)
            body(b)

    def pay(self, b: Builder) -> None:
        for index, (step, _, ref) in enumerate(self.costs):
            with b:
                b.blame(step.span)
                if isinstance(step, core.AddedPay):
                    b.blame(step.span, b.program.keys.of_code(step))
                    _note_if_paid(b, self._amounts[index])
                held = lower_counter(b, ref)
                statements.store_counter(b, held, apply("subtract", held, self._amounts[index]))

    def _recall_stage(self, b: Builder, stage: int) -> None:
        """Works out a stage's names and costs again, as the options didn't keep them."""
        for step in self.stages[stage]:
            with b:
                b.blame(step.span)
                if isinstance(step, core.Let):
                    statements.lower_let(b, step)
                elif isinstance(step, core.Pay):
                    self._work_out_costs(b, step)

    def _ask_choice(self, b: Builder, index: int, mover: Term) -> None:
        choice = self.choices[index]
        numbers = b.program.ranges.range_for("", choice)

        def fill(inner: Builder, options: Term) -> None:
            inner.note("consider", numbers.first)
            self._offer_choice(inner, index, options, numbers, mover)

        b.blame(choice.span)
        name = f"{self.name}_{choice.local.name}"
        about = tuple(b.variable_for(earlier.local) for earlier in self.choices[:index])
        options = outline_options(b, name, fill)
        question, _ = ask_question(
            b, name, prompt_for(b, choice), mover, options, variable_for_answer(b, choice), about
        )
        find_board_owner(b, question, choice, mover)
        hide_secret_choices(b, question, [choice])
        if question.chosen is not b.variable_for(choice.local):
            b.define(b.variable_for(choice.local), question.chosen)


def _note_if_paid(b: Builder, amount: Term) -> None:
    """For coverage: the rule that adds a cost has acted."""
    traced = Variants(b.site)
    b.add(traced)
    with b:
        b.code = traced.traced
        b.narrow(apply("greater", amount, number(0)))
        b.note_fired()


def _offer_by_design(b: Builder, options: Term, numbers: Range, piece: Var) -> None:
    action = apply("add", numbers.first, b.designs[piece])
    b.narrow(apply("unequal", apply("claim", options, action, piece), piece))
    b.do("prefer_seen", options, action, piece)


def _covers(ref: CounterRef, held: Term, needed: Term) -> Term:
    """The traced engine notes both figures, to give them as a reason."""
    counter = text(ref.counter)
    if held.is_op("keyed"):
        counts, key = held.args
        held = apply("keyed", counts, Watched("keying", key, counter), type=held.type)
    return apply("at_least", Watched("holding", held, counter), Watched("owing", needed, counter))


def _cite_dead_end(b: Builder, choice: Selection) -> Const:
    return b.program.cite_reason(b.site, f"There is no {noun_for(b, choice)} to choose.")


def _address_of(held: Term) -> tuple[Term, ...]:
    return (*held.args[0].args, held.args[1]) if held.is_op("keyed") else held.args
