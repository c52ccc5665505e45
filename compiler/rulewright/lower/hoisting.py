"""Works out only once what a loop would ask again in each turn, with the same arguments.

    for card in hand:                            let led = not_yet()
        if equal(suit[card], value_led()):       for card in hand:
                                                     if is_forgotten(led):
                                                         set led = value_led()
                                                     if equal(suit[card], kept(led, value_led())):

The call is made no earlier than it was, as a test before it may be what makes it safe, or needless. The
traced engine makes it each time, so that it can record it. A look at a zone is safe and cheap, and so goes
before the loop.
"""

import re
from copy import copy

from rulewright.lower import flow
from rulewright.lower.ir import (
    Assign,
    Code,
    Continue,
    Do,
    For,
    Function,
    If,
    Instruction,
    Let,
    Site,
    Variants,
    walk_code,
)
from rulewright.lower.ops import MOSTLY_EMPTY, OPTIONS
from rulewright.lower.simplifying import NO, YES, apply, negation
from rulewright.lower.terms import Apply, Call, Items, Term, Var, Watched, ZoneOf
from rulewright.model.types import TRUTH, Base

WORTH_HOISTING = 4  # the cost of an operation
_WHOLE = (Base.NUMBER, Base.TRUTH, Base.PIECE, Base.PLAYER, Base.DESIGN, Base.WORD)
_LAZY = ("and", "or", "conditional")  # only their first operand is sure to be worked out


def hoist_calls(functions: list[Function]) -> None:
    """Only in those that work out a value or list options, as nothing changes while they run."""
    for function in functions:
        if function.returns or any(parameter.type is OPTIONS for parameter in function.parameters):
            _hoist_in(function.body)


def _hoist_in(code: Code) -> None:
    """Outer loops go first, so a result is kept for as long as it can be."""
    rewritten: Code = []
    for instruction in code:
        if isinstance(instruction, For) and _may_turn_often(instruction.items):
            hoister = _Hoister(instruction)
            hoister.rewrite_code(instruction.body, ends_turn=True)
            rewritten += hoister.lets.values()
        rewritten.append(instruction)
        for block in _fast_blocks(instruction):
            _hoist_in(block)
    code[:] = rewritten


def _may_turn_often(items: Term) -> bool:
    if isinstance(items, Items):
        return len(items.args) > 1
    return not any(map(items.is_op, MOSTLY_EMPTY))


def _fast_blocks(instruction: Instruction) -> tuple[Code, ...]:
    if isinstance(instruction, Variants):
        return (instruction.fast,)
    is_filling = isinstance(instruction, If) and instruction.condition.is_op("is_forgotten")
    return () if is_filling else instruction.blocks


def _split_test(test: Term) -> tuple[str, Term, Term] | None:
    """A test as `and` or `or` and its two sides, as the fast engine has it, if it is one of those."""
    is_negated = False
    while isinstance(test, Watched) or test.is_op("not"):
        is_negated ^= test.is_op("not")
        test = test.args[0]
    if not (test.is_op("and") or test.is_op("or")):
        return None
    left, right = map(negation, test.args) if is_negated else test.args
    return "and" if test.is_op("and") != is_negated else "or", left, right


class _Hoister:
    def __init__(self, loop: For) -> None:
        self.site = loop.site
        self.lets: dict[tuple[object, tuple[Term, ...]], Let] = {}  # by the callee and its arguments
        self.varying: set[Var | None] = {loop.variable}
        for instruction in walk_code(loop.body):
            self.varying.update(instruction.defines, [flow.written_by(instruction)])

    def rewrite_code(self, code: Code, ends_turn: bool) -> None:
        """With `ends_turn`, nothing follows the code in the nearest loop around it."""
        rewritten: Code = []
        for instruction in code:
            is_last, itself = ends_turn and instruction is code[-1], [instruction]
            if not (isinstance(instruction, If) and self._calls_late(instruction.condition)):
                rewritten += self._rewrite_operand(instruction)
            elif is_last and not instruction.otherwise:
                rewritten.append(self._skip_unless(instruction.condition, instruction.site))
                itself = instruction.then
            else:
                rewritten += self._test_beforehand(instruction)
            for block in _fast_blocks(instruction):
                self.rewrite_code(block, is_last or isinstance(instruction, For))
            rewritten += itself
        code[:] = rewritten

    def _rewrite_operand(self, instruction: Instruction) -> Code:
        """Gives what must go before the instruction."""
        site, fills = instruction.site, list[Instruction]()
        if isinstance(instruction, If):
            instruction.condition = self._rewrite_term(instruction.condition, site, fills)
        elif isinstance(instruction, For):
            instruction.items = self._rewrite_term(instruction.items, site, fills)
        elif isinstance(instruction, (Let, Assign, Do)):
            instruction.value = self._rewrite_term(instruction.value, site, fills)
        return [Variants(site, fast=fills)] if fills else []

    # Tests that stop early. The traced engine keeps each whole, as it records the outcome.

    def _calls_late(self, test: Term) -> bool:
        """Whether something worth keeping stands after an `and` or an `or`."""
        if (parts := _split_test(test)) is None:
            return False
        _, left, right = parts
        return self._calls_late(left) or self._has_call_to_keep(right)

    def _has_call_to_keep(self, term: Term) -> bool:
        if term.is_op("kept"):
            return False
        return self._is_worth_keeping(term) or any(map(self._has_call_to_keep, term.args))

    def _skip_unless(self, test: Term, site: Site) -> Variants:
        fails = negation(test)
        return Variants(
            site, [If(site, fails, [Continue(site)])], self._branch(fails, [Continue(site)], site)
        )

    def _test_beforehand(self, choice: If) -> Code:
        site, test, passes = choice.site, choice.condition, Var("passes", TRUTH)
        choice.condition = passes
        steps = self._branch(negation(test), [Assign(site, passes, NO)], site)
        return [Let(site, passes, YES), Variants(site, [Assign(site, passes, test)], steps)]

    def _branch(self, test: Term, then: Code, site: Site) -> Code:
        """`if test: then`, as several instructions where a call must be made between its parts."""
        parts = _split_test(test)
        if parts and self._calls_late(test):
            operator, left, right = parts
            if operator == "and":
                return self._branch(left, self._branch(right, then, site), site)
            if isinstance(then[0], Continue):
                return self._branch(left, then, site) + self._branch(right, then, site)
        fills: Code = []
        test = self._rewrite_term(test, site, fills)
        return [*fills, If(site, test, then.copy())]

    # Terms

    def _is_worth_keeping(self, term: Term) -> bool:
        is_costly = isinstance(term, Call) or (isinstance(term, Apply) and term.op.cost >= WORTH_HOISTING)
        is_whole = term.type.is_region or term.type.base in _WHOLE
        return is_costly and is_whole and term.reads.isdisjoint(self.varying)

    def _rewrite_term(self, term: Term, site: Site, fills: Code | None) -> Term:
        """Adds to `fills` what must go before it. Without those, the term may never be worked out."""
        if term.is_op("kept"):
            return term
        if fills is not None and self._is_worth_keeping(term):
            return self._keep(term, site, fills)
        if term.is_op("contents") and term.reads.isdisjoint(self.varying):
            zone = term.args[0]
            if isinstance(zone, ZoneOf) and all(isinstance(arg, Var) and arg.is_sure for arg in zone.args):
                return self._define((zone.zone, zone.args), zone.zone, term, term)
        is_lazy = any(map(term.is_op, _LAZY))
        args = [
            self._rewrite_term(arg, site, None if is_lazy and index else fills)
            for index, arg in enumerate(term.args)
        ]
        if tuple(args) == term.args:
            return term
        changed = copy(term)  # other code may share the term
        changed.args, changed.reads = tuple(args), frozenset[Var]().union(*[arg.reads for arg in args])
        return changed

    def _keep(self, term: Term, site: Site, fills: Code) -> Term:
        assert isinstance(term, Call | Apply)
        callee = term.function if isinstance(term, Call) else term.op
        name = re.sub(r"^value_|^.*_for_|^.*_(?=has_)", "", callee.name)  # so as not to hide the function
        variable = self._define((id(callee), term.args), name, term, apply("not_yet"))
        fills.append(If(site, apply("is_forgotten", variable), [Assign(site, variable, term)]))
        return apply("kept", variable, term)

    def _define(self, key: tuple[object, tuple[Term, ...]], name: str, kept: Term, start: Term) -> Var:
        if key not in self.lets:
            self.lets[key] = Let(self.site, Var(name, kept.type, other_name=f"kept_{name}"), start)
        return self.lets[key].variable
