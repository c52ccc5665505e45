"""A head is lowered twice: as tests that find the options, and as the steps that complete it."""

from collections.abc import Callable

from rulewright.lower import clauses, expressions, queries, statements, terms
from rulewright.lower.actions import Range
from rulewright.lower.builder import Builder
from rulewright.lower.ir import Instruction, Term, Var
from rulewright.lower.questions import ask, chosen_as, find_board_owner, noun_for, options_of, prompt_for
from rulewright.model import statements as model
from rulewright.model.expressions import CounterRef, Expr, Operation, Selection
from rulewright.model.types import NUMBER, TRUTH, Base, list_of

Fill = Callable[[Builder], object]


class Head:
    """The steps of a head, by stage: those before its first choice, and those after each choice."""

    def __init__(self, name: str, steps: model.Head) -> None:
        self.name = name
        self.choices: list[Selection] = []
        self.stages: list[list[model.Step]] = [[]]
        self.costs: list[tuple[model.Pay, Expr, CounterRef]] = []
        for step in steps:
            if isinstance(step, model.Choose):
                self.choices.append(step.selection)
                self.stages.append([])
                continue
            self.stages[-1].append(step)
            if isinstance(step, model.Pay):
                self.costs += [(step, amount, ref) for amount, ref in step.costs]
        self._amounts: dict[int, Term] = {}
        self._lookaheads: dict[int, Term] = {}

    @property
    def first_choice(self) -> Selection | None:
        return self.choices[0] if self.choices else None

    # Finding the options

    def test(self, b: Builder, stage: int, explains: bool = True) -> list[Instruction]:
        """Steps into code that only runs if a stage's steps pass. Returns its `if` instructions."""
        tests = []
        for step in self.stages[stage]:
            b.at(step.span)
            rule = b.site.rule
            found = self._condition(b, step)
            if found:
                condition, remark, restriction = found
                wrapped = Term("passes", TRUTH, (condition, remark, terms.text(restriction)))
                if not terms.is_constant(condition, True):
                    tests.append(b.emit("if", wrapped if explains else condition))
                    b.code = tests[-1].body
            b.at(step.span, rule)
        return tests

    def can_be_completed(self, b: Builder) -> None:
        self.test(b, 0, explains=False)
        if self.choices:
            b.narrow(self._lookahead(b, 0, explains=False))

    def offer(self, b: Builder, options: Term, numbers: Range, mover: Term) -> None:
        """Adds this alternative, or each option of its first choice."""
        with b:
            b.note("consider", numbers.first)
            self.test(b, 0)
            if self.choices:
                self._offer_choice(b, 0, options, numbers, mover)
            else:
                b.emit("set", terms.number(0), Term("index", NUMBER, (options, numbers.first)))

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
        b.at(choice.span)
        items, filters = queries.source(b, choice)
        is_free = (
            not filters
            and choice.where is None
            and not self.stages[index + 1]
            and index + 1 == len(self.choices)
        )
        is_direct = b.program.facts.is_numbered_by_design(items, mover)
        if is_free and not is_direct:
            found = b.named("found", items)
            b.note("consider", numbers.first, Term("spread", found.type, (found,)))
        else:
            found = options if is_direct else queries.collector(b, "found", list_of(choice.local.type))
            with b:
                item = queries.enter(b, choice, items, filters, is_busy=is_direct or not is_free)
                self._test_option(b, index, numbers)
                if is_direct:
                    _offer_by_design(b, options, numbers, item)
                else:
                    b.do("append", found, item)
        b.note("dead_end", self._dead_end(b, choice), *(() if is_direct else (found,)))
        if not is_direct:
            b.do(
                "offer",
                options,
                found,
                mover if choice.local.type.base is Base.PIECE else terms.NO,
                data=numbers,
            )

    def offer_piece(self, b: Builder, options: Term, numbers: Range) -> None:
        """Adds one option of the first choice, inside a loop over its zone that other heads share."""
        choice = self.choices[0]
        with b:
            b.at(choice.span)
            for test in queries.source(b, choice)[1]:
                expressions.narrow(b, test)
            self._test_option(b, 0, numbers)
            _offer_by_design(b, options, numbers, b.var(choice.local))

    def expect_pieces(self, b: Builder, numbers: Range) -> None:
        """Before such a loop, gives the reason that stands if it finds none."""
        b.at(self.choices[0].span)
        b.note("consider", numbers.first)
        b.note("dead_end", self._dead_end(b, self.choices[0]))

    def _test_option(self, b: Builder, index: int, numbers: Range) -> None:
        b.note("consider", numbers.first, b.var(self.choices[index].local))
        if where := self.choices[index].where:
            remark = b.program.reason(b.site, f"It needs: {_one_line(where.span.text)}")
            b.narrow(Term("passes", TRUTH, (expressions.term(b, where), remark, terms.text(""))))
        self._test_rest(b, index + 1, explains=True)

    def _test_rest(self, b: Builder, stage: int, explains: bool) -> None:
        self.test(b, stage, explains)
        if stage < len(self.choices):
            b.narrow(self._lookahead(b, stage, explains))

    def _lookahead(self, b: Builder, index: int, explains: bool) -> Term:
        """Whether the head can be completed, from this choice on."""
        choice = self.choices[index]

        def search(inner: Builder) -> None:
            with inner:
                queries.each(inner, choice)
                self._test_rest(inner, index + 1, explains)
                if explains:
                    press_on = Instruction("if", inner.site, Term("is_inquiring", TRUTH))
                    press_on.body.append(Instruction("continue", inner.site))
                    inner.emit("traced").body.append(press_on)
                inner.emit("return", terms.YES)
            if explains:
                inner.note("dead_end", self._dead_end(inner, choice))
            inner.emit("return", terms.NO)

        if index not in self._lookaheads:
            name = choice.local.name
            with b:
                b.at(choice.span)
                title = f"Whether some {name} would let {self.name} be completed"
                self._lookaheads[index] = b.outline(f"{self.name}_has_{name}", title, search, TRUTH)
        return self._lookaheads[index]

    def _dead_end(self, b: Builder, choice: Selection) -> Term:
        return b.program.reason(b.site, f"There is no {noun_for(b, choice)} to choose.")

    def _condition(self, b: Builder, step: model.Step) -> tuple[Term, Term, str] | None:
        """What must hold, the reason to give if it doesn't, and the restriction that then applies."""
        if isinstance(step, model.Let):
            statements.let(b, step)
        elif isinstance(step, model.Require):
            reason = b.program.reason(b.site, f"It needs: {_one_line(step.condition.span.text)}")
            return expressions.term(b, step.condition), reason, ""
        elif isinstance(step, model.Pay):
            reason = b.program.reason(b.site, f"It costs too much: {_one_line(step.span.text)}")
            return self._affordable(b, step), reason, ""
        elif isinstance(step, model.Forbid):
            b.at(step.restriction.span, b.program.keys.of_clause(step.restriction))
            return terms.negation(clauses.applies(b, step.restriction)), b.program.reason(b.site), b.site.rule
        return None

    def _affordable(self, b: Builder, step: model.Pay) -> Term:
        affordable = terms.YES
        if (
            len(self.costs) == 1
            and len(self.stages) > 1
            and b.program.game.nouns.counters[self.costs[0][2].counter].min == 0
        ):
            _, amount, ref = self.costs[0]  # it is worked out again for paying, and below 0 it passes anyway
            return _covers(ref, expressions.counter(b, ref), expressions.term(b, amount))
        for index in self._work_out_costs(b, step):
            ref = self.costs[index][2]
            floor = b.program.game.nouns.counters[ref.counter].min
            if floor is not None:
                held = expressions.counter(b, ref)
                needed = self._amounts[index]
                for earlier in range(index):
                    if self.costs[earlier][2].counter == ref.counter:
                        needed = Term("add", NUMBER, (needed, self._share(b, earlier, held)))
                if floor:
                    needed = Term("add", NUMBER, (needed, terms.number(floor)))
                affordable = terms.conjunction(affordable, _covers(ref, held, needed))
        return affordable

    def _share(self, b: Builder, index: int, held: Term) -> Term:
        """An earlier cost if it comes from the very same counter, and else 0."""
        same = terms.YES
        for mine, theirs in zip(
            _address(expressions.counter(b, self.costs[index][2])), _address(held), strict=True
        ):
            if mine is not theirs:
                same = terms.conjunction(same, terms.equality(mine, theirs))
        if same.op == "constant":
            return self._amounts[index] if same.data else terms.number(0)
        return Term("conditional", NUMBER, (same, self._amounts[index], terms.number(0)))

    def _work_out_costs(self, b: Builder, step: model.Pay) -> list[int]:
        indexes = [index for index, cost in enumerate(self.costs) if cost[0] is step]
        for index in indexes:
            amount = terms.not_negative(expressions.term(b, self.costs[index][1]))
            if amount.op in ("constant", "named"):
                self._amounts[index] = amount
            else:
                b.emit("let", amount, self._amounts.setdefault(index, Var("cost", NUMBER)))
        return indexes

    # Completing it

    def complete(self, b: Builder, chosen: Term, mover: Term, body: Fill) -> None:
        """Goes on from the first decision: asks the rest, pays, and runs the body."""
        with b:
            self._recall(b, 0)
            for index, choice in enumerate(self.choices):
                variable = b.var(choice.local)
                if index:
                    self._ask(b, index, mover)
                elif chosen is not variable:
                    b.emit("let", chosen, variable)
                self._recall(b, index + 1)
            self.pay(b)
            body(b)

    def pay(self, b: Builder) -> None:
        for index, (step, _, ref) in enumerate(self.costs):
            with b:
                b.at(step.span)
                held = expressions.counter(b, ref)
                statements.store(b, held, Term("subtract", NUMBER, (held, self._amounts[index])))

    def _recall(self, b: Builder, stage: int) -> None:
        """Works out a stage's names and costs again, as the options didn't keep them."""
        for step in self.stages[stage]:
            with b:
                b.at(step.span)
                if isinstance(step, model.Let):
                    statements.let(b, step)
                elif isinstance(step, model.Pay):
                    self._work_out_costs(b, step)

    def _ask(self, b: Builder, index: int, mover: Term) -> None:
        choice = self.choices[index]
        numbers = b.program.ranges.get("", choice)

        def fill(inner: Builder, options: Term) -> None:
            inner.note("consider", numbers.first)
            self._offer_choice(inner, index, options, numbers, mover)

        b.at(choice.span)
        name = f"{self.name}_{choice.local.name}"
        about = tuple(b.var(earlier.local) for earlier in self.choices[:index])
        options = options_of(b, name, fill)
        question, _ = ask(b, name, prompt_for(b, choice), mover, options, chosen_as(b, choice), about)
        find_board_owner(b, question, choice, mover)
        if question.chosen is not b.var(choice.local):
            b.emit("let", question.chosen, b.var(choice.local))


def _offer_by_design(b: Builder, options: Term, numbers: Range, piece: Var) -> None:
    action = Term("add", NUMBER, (numbers.first, b.designs[piece]))
    b.narrow(terms.test("unequal", Term("claim", piece.type, (options, action, piece)), piece))
    b.do("prefer_seen", options, action, piece)


def _covers(ref: CounterRef, held: Term, needed: Term) -> Term:
    """The traced engine notes both figures, to give them as a reason."""
    holding, owing = (
        Term("holding", NUMBER, (held,), ref.counter),
        Term("owing", NUMBER, (needed,), ref.counter),
    )
    return terms.test("at_least", holding, owing)


def _address(held: Term) -> tuple[Term, ...]:
    return (*held.args[0].args, held.args[1]) if held.op == "keyed" else held.args


def _one_line(text: str) -> str:
    return " ".join(text.split())
