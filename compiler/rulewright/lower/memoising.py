"""Keeps the results of costly values that some loop asks for again and again.

A state has one memo. The runtime empties it when pieces change, and the rules when they change a counter that
a memoised value reads. What depends on the set-up alone is kept with the set-up. The traced
engine works everything out each time, so that it can record it.
"""

from collections.abc import Iterator

from rulewright.lower import terms
from rulewright.lower.ir import Code, Function, Instruction, Term, Var, instructions
from rulewright.model.types import UNKNOWN, Base

WORTH_KEEPING = 16  # the cost from which a look-up is clearly quicker, in simple operations
_COSTS = {
    "covered": 4,
    "around": 12,
    "near": 12,
    "pieces": 30,
    "in_play": 6,
    "placements": 4,
    "cells": 12,
    "call": 3,
}
_LOOP_COST = 16
_FEW = (Base.DESIGN, Base.WORD, Base.PLAYER)
_FIXED = {
    *("var", "constant", "named", "list", "field", "looked_up", "known", "kind", "option", "is_on", "step"),
    *("designs", "designs_of", "copies", "players", "conditional", "and", "or", "not", "contains", "lacks"),
    *("add", "subtract", "multiply", "min", "max", "length", "area", "collector", "append", "tuple"),
    *("equal", "unequal", "less", "at_most", "greater", "at_least", "union", "difference", "intersection"),
}


def memoise(functions: list[Function], values: dict[str, Function]) -> None:
    repeated = _Repetition(functions).invariant
    costs: dict[Function, int] = {}
    chosen = {
        name: function
        for name, function in values.items()
        if function in repeated and _cost(function, costs) >= WORTH_KEEPING
    }
    counters = _counters_read(list(chosen.values()))
    if counters:
        for function in functions:
            if function.returns is None:
                _invalidate(function.body, counters)
    fixed = {function for function in chosen.values() if _is_fixed(function)}
    for name, function in chosen.items():
        functions.insert(functions.index(function) + 1, _wrap(name, function, function in fixed))


class _Repetition:
    """Finds the functions that are called with arguments that don't depend on some loop around the call."""

    def __init__(self, functions: list[Function]) -> None:
        self.invariant: set[Function] = set()
        self._seen: set[tuple[Function, frozenset[Var]]] = set()
        for function in functions:
            if function.has_loop:
                for loop in instructions(function.body):
                    if loop.op == "for" and isinstance(loop.target, Var):
                        self._follow(loop.body, {loop.target})

    def _follow(self, code: Code, varying: set[Var]) -> None:
        for instruction in instructions(code):
            value = instruction.value
            if value is None or (instruction.op == "run" and value.data.pauses):
                continue
            if isinstance(instruction.target, Var) and value.reads & varying:
                varying.add(instruction.target)
            for call in _within(value):
                if call.op == "call":
                    self._enter(call, varying)

    def _enter(self, call: Term, varying: set[Var]) -> None:
        callee: Function = call.data
        pairs = zip(callee.parameters, call.args, strict=False)
        inner = frozenset(parameter for parameter, arg in pairs if arg.reads & varying)
        if not inner:
            self.invariant.add(callee)
        if (callee, inner) not in self._seen and (inner or not callee.returns):
            self._seen.add((callee, inner))
            self._follow(callee.body, set(inner))


def _within(term: Term) -> Iterator[Term]:
    pending = [term]
    while pending:
        yield (term := pending.pop())
        pending += term.args


def _terms(function: Function) -> Iterator[Term]:
    for instruction in instructions(function.body):
        if instruction.value is not None and instruction.value.op != "trace":
            yield from _within(instruction.value)


def _cost(function: Function, costs: dict[Function, int]) -> int:
    if function not in costs:
        costs[function] = 0
        total = _LOOP_COST * sum(each.op == "for" for each in instructions(function.body))
        for term in _terms(function):
            total += _COSTS.get(term.op, bool(term.args)) + (
                _cost(term.data, costs) if term.op == "call" else 0
            )
        costs[function] = total
    return costs[function]


def _counters_read(pending: list[Function]) -> set[str]:
    counters: set[str] = set()
    seen = set(pending)
    while pending:
        for term in _terms(pending.pop()):
            if term.op == "counter":
                counters.add(term.data)
            elif term.op in ("call", "dispatch"):
                callees = {term.data} if term.op == "call" else set(term.data.entries.values())
                pending += callees - seen
                seen |= callees
    return counters


def _is_fixed(function: Function) -> bool:
    """Whether it depends on nothing but the set-up and arguments that have few values."""
    if any(each.type.base not in _FEW for each in function.parameters):
        return False
    return all(_is_fixed(term.data) if term.op == "call" else term.op in _FIXED for term in _terms(function))


def _invalidate(code: Code, counters: set[str]) -> None:
    for index in range(len(code) - 1, -1, -1):
        instruction = code[index]
        target = instruction.target
        if target is not None and target.op == "counter" and target.data in counters:
            forget = Instruction("do", instruction.site, Term("forget", terms.VOID))
            code.insert(index + 1, Instruction("traced", instruction.site, otherwise=[forget]))
        elif instruction.body or instruction.otherwise:
            _invalidate(instruction.body, counters)
            _invalidate(instruction.otherwise, counters)


def _wrap(name: str, function: Function, is_fixed: bool) -> Function:
    """Moves a value's body to a new function, and leaves the look-up in its place."""
    site, returns = function.site, function.returns or UNKNOWN
    worker = Function(f"work_out_{name}", function.title, site, function.parameters, returns, function.body)
    memo = Term("setup_memo" if is_fixed else "memo", UNKNOWN)
    key = Term("list", UNKNOWN, (terms.text(name), *function.parameters))
    result, fresh = Var("result", returns), terms.call(worker, *function.parameters)
    keep = Instruction("set", site, Term("keep", returns, (memo, key, fresh)), result)
    look_up = [
        Instruction("let", site, Term("recall", returns, (memo, key)), result),
        Instruction("if", site, terms.test("is_unknown", result), body=[keep]),
        Instruction("return", site, result),
    ]
    function.body = [
        Instruction("traced", site, body=[Instruction("return", site, fresh)], otherwise=look_up)
    ]
    function.title += ", kept for good" if is_fixed else ", kept until the table changes"
    return worker
