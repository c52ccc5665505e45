"""Keeps the results of costly values that some loop asks for again and again.

    function value_free(player: player) -> region
        let key = ["free", player]
        let result = recall(memo(), key)
        if is_forgotten(result):
            set result = keep(memo(), key, work_out_free(player))
        return result

A state has one memo. The runtime empties it when pieces change, and the rules when they change a counter that
a memoised value reads. What depends on the set-up alone is kept with the set-up. The traced engine works
everything out each time, so that it can record it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from rulewright.lower.ir import Assign, Code, Do, For, Function, If, Let, Return, Run, Variants, walk_code
from rulewright.lower.simplifying import apply, text
from rulewright.lower.terms import Apply, Call, CounterOf, DispatchCall, Items, Note, Term, Var, walk_terms
from rulewright.model.primitives import Aspect
from rulewright.model.types import UNKNOWN, Base

WORTH_KEEPING = 16  # the cost from which a look-up is clearly quicker, in simple operations
_LOOP_COST = 16
_CALL_COST = 3
_FEW_VALUES = (Base.DESIGN, Base.WORD, Base.PLAYER)
# Each method of the runtime that writes one of these empties the memo.
_WATCHED = (
    Aspect.SETUP | Aspect.SEAT_MODULES | Aspect.PLACES | Aspect.POSITIONS | Aspect.DESIGNS | Aspect.LEDGERS
)


class _Dependencies(NamedTuple):
    aspects: Aspect
    counters: set[str]


def memoise_values(functions: list[Function], values: dict[str, Function]) -> None:
    repeated = _RepeatedCalls(functions).callees
    costs: dict[Function, int] = {}
    chosen: dict[str, _Dependencies] = {}
    for name, function in values.items():
        if function in repeated and _cost_of(function, costs) >= WORTH_KEEPING:
            needs = _dependencies_of(function)
            if needs.aspects in _WATCHED:
                chosen[name] = needs
    if counters := {counter for needs in chosen.values() for counter in needs.counters}:
        for function in functions:
            if function.returns is None:
                _forget_after_changes(function.body, counters)
    for name, needs in chosen.items():
        function = values[name]
        is_fixed = needs.aspects in Aspect.SETUP and not needs.counters
        has_few_results = all(parameter.type.base in _FEW_VALUES for parameter in function.parameters)
        worker = _put_behind_memo(name, function, for_good=is_fixed and has_few_results)
        functions.insert(functions.index(function) + 1, worker)


class _RepeatedCalls:
    """Finds the functions that are called with arguments that don't depend on some loop around the call."""

    def __init__(self, functions: list[Function]) -> None:
        self.callees: set[Function] = set()
        self._seen: set[tuple[Function, frozenset[Var]]] = set()
        for function in functions:
            if function.has_loop:
                for loop in walk_code(function.body):
                    if isinstance(loop, For):
                        self._follow_code(loop.body, {loop.variable})

    def _follow_code(self, code: Code, varying: set[Var]) -> None:
        for instruction in walk_code(code):
            if isinstance(instruction, Run) and instruction.call.function.pauses:
                continue
            if any(term.reads & varying for term in instruction.operands):
                if isinstance(instruction, (Let, For)):
                    varying.add(instruction.variable)
                elif isinstance(instruction, Assign) and isinstance(instruction.target, Var):
                    varying.add(instruction.target)
            for term in walk_terms(instruction.operands):
                if isinstance(term, Call):
                    self._follow_call(term, varying)

    def _follow_call(self, call: Call, varying: set[Var]) -> None:
        callee = call.function
        pairs = zip(callee.parameters, call.args, strict=True)
        inner = frozenset(parameter for parameter, arg in pairs if arg.reads & varying)
        if not inner:
            self.callees.add(callee)
        is_kept_whole = not inner and callee.returns is not None and not callee.is_query
        if not is_kept_whole and (callee, inner) not in self._seen:
            self._seen.add((callee, inner))
            self._follow_code(callee.body, set(inner))


def _terms_of(function: Function) -> Iterator[Term]:
    """Those that the fast engine works out."""
    for instruction in walk_code(function.body):
        yield from walk_terms(term for term in instruction.operands if not isinstance(term, Note))


def _cost_of(function: Function, costs: dict[Function, int]) -> int:
    if function not in costs:
        costs[function] = 0  # for a call to itself
        total = _LOOP_COST * sum(isinstance(each, For) for each in walk_code(function.body))
        for term in _terms_of(function):
            if isinstance(term, Apply):
                total += term.op.cost
            elif isinstance(term, Call):
                total += _CALL_COST + _cost_of(term.function, costs)
            elif term.args:
                total += 1
        costs[function] = total
    return costs[function]


def _dependencies_of(function: Function) -> _Dependencies:
    """All that it reads, itself or through the functions that it calls."""
    aspects, counters = Aspect.NONE, set()
    pending, seen = [function], {function}
    while pending:
        for term in _terms_of(pending.pop()):
            callees: set[Function] = set()
            if isinstance(term, Apply):
                aspects |= term.op.reads
            elif isinstance(term, CounterOf):
                counters.add(term.counter)
            elif isinstance(term, Call):
                callees = {term.function}
            elif isinstance(term, DispatchCall):
                callees = set(term.table.entries.values())
            pending += callees - seen
            seen |= callees
    return _Dependencies(aspects, counters)


def _forget_after_changes(code: Code, counters: set[str]) -> None:
    rewritten: Code = []
    for instruction in code:
        rewritten.append(instruction)
        for block in instruction.blocks:
            _forget_after_changes(block, counters)
        target = instruction.target if isinstance(instruction, Assign) else None
        if isinstance(target, CounterOf) and target.counter in counters:
            site = instruction.site
            rewritten.append(Variants(site, fast=[Do(site, apply("forget"))]))
    code[:] = rewritten


def _put_behind_memo(name: str, function: Function, for_good: bool) -> Function:
    """Moves a value's body to a new function, which it returns, and leaves the look-up in its place."""
    site, returns = function.site, function.returns or UNKNOWN
    worker = Function(f"work_out_{name}", function.title, site, function.parameters, returns, function.body)
    memo = apply("setup_memo" if for_good else "memo")
    key, result = Var("key", UNKNOWN), Var("result", returns)
    fresh = Call(worker, *function.parameters)
    look_up: Code = [
        Let(site, key, Items(UNKNOWN, (text(name), *function.parameters))),
        Let(site, result, apply("recall", memo, key, type=returns)),
        If(site, apply("is_forgotten", result), [Assign(site, result, apply("keep", memo, key, fresh))]),
        Return(site, result),
    ]
    function.body = [Variants(site, traced=[Return(site, fresh)], fast=look_up)]
    function.title += ", kept for good" if for_good else ", kept until the table changes"
    return worker
