"""Works out only once what a loop would ask again in each turn, with the same arguments.

    for card in hand:                            let led = not_yet()
        if equal(suit[card], value_led()):       for card in hand:
                                                     if equal(suit[card], once(led, value_led())):

The call stays where it was, as a test before it may be what makes it safe, or needless. The traced engine
makes it each time, so that it can record it. A look at a zone is safe and cheap, and so goes before the loop.
"""

from copy import copy

from rulewright.lower import flow
from rulewright.lower.ir import Assign, Code, Do, For, Function, If, Instruction, Let, Variants, walk_code
from rulewright.lower.ops import MOSTLY_EMPTY, OPTIONS
from rulewright.lower.simplifying import apply
from rulewright.lower.terms import Apply, Call, Term, Var, ZoneOf
from rulewright.model.types import Base

WORTH_HOISTING = 4  # the cost of an operation
_WHOLE = (Base.NUMBER, Base.TRUTH, Base.PIECE, Base.PLAYER, Base.DESIGN, Base.WORD)


def hoist_calls(functions: list[Function]) -> None:
    """Only in those that work out a value or list options, as nothing changes while they run."""
    for function in functions:
        if function.returns or any(parameter.type is OPTIONS for parameter in function.parameters):
            _hoist_in(function.body)


def _hoist_in(code: Code) -> None:
    """Outer loops go first, so a result is kept for as long as it can be."""
    rewritten: Code = []
    for instruction in code:
        if isinstance(instruction, For) and not any(map(instruction.items.is_op, MOSTLY_EMPTY)):
            hoister = _Hoister(instruction)
            hoister.rewrite_code(instruction.body)
            rewritten += hoister.lets.values()
        rewritten.append(instruction)
        for block in _fast_blocks(instruction):
            _hoist_in(block)
    code[:] = rewritten


def _fast_blocks(instruction: Instruction) -> tuple[Code, ...]:
    return (instruction.fast,) if isinstance(instruction, Variants) else instruction.blocks


def _is_whole(term: Term) -> bool:
    """Whether the engine holds it as a whole number, which is all that `once` can keep."""
    return term.type.is_region or term.type.base in _WHOLE


class _Hoister:
    def __init__(self, loop: For) -> None:
        self.site = loop.site
        self.lets: dict[
            tuple[object, tuple[Term, ...]], Let
        ] = {}  # by what they stand for, and its arguments
        self.varying: set[Var | None] = {loop.variable}
        for instruction in walk_code(loop.body):
            self.varying.update(instruction.defines, [flow.written_by(instruction)])

    def rewrite_code(self, code: Code) -> None:
        for instruction in code:
            if isinstance(instruction, If):
                instruction.condition = self._rewrite_term(instruction.condition)
            elif isinstance(instruction, For):
                instruction.items = self._rewrite_term(instruction.items, calls_only=True)  # see `metering`
            elif isinstance(instruction, (Let, Assign, Do)):
                instruction.value = self._rewrite_term(instruction.value)
            for block in _fast_blocks(instruction):
                self.rewrite_code(block)

    def _rewrite_term(self, term: Term, calls_only: bool = False) -> Term:
        """Other code may share the term, so what changes is copied."""
        if term.is_op("once"):
            return term
        if term.reads.isdisjoint(self.varying):
            if isinstance(term, Call) and _is_whole(term):
                name = term.function.name.removeprefix("value_").rpartition("_for_")[2]
                return self._once(term, term.function, name)
            if isinstance(term, Apply) and not calls_only and (hoisted := self._hoist_operation(term)):
                return hoisted
        args = tuple([self._rewrite_term(arg, calls_only) for arg in term.args])
        if args == term.args:
            return term
        changed = copy(term)
        changed.args, changed.reads = args, frozenset[Var]().union(*[arg.reads for arg in args])
        return changed

    def _hoist_operation(self, term: Apply) -> Term | None:
        if term.op.cost >= WORTH_HOISTING and _is_whole(term):
            return self._once(term, (term.op.name,), term.op.name)
        zone = term.args[0] if term.is_op("contents") else None
        if isinstance(zone, ZoneOf) and all(isinstance(arg, Var) and arg.is_sure for arg in zone.args):
            return self._define((zone.zone, zone.args), zone.zone, term)
        return None

    def _once(self, term: Term, subject: object, name: str) -> Term:
        return apply("once", self._define((subject, term.args), name, apply("not_yet")), term)

    def _define(self, key: tuple[object, tuple[Term, ...]], name: str, start: Term) -> Var:
        if key not in self.lets:
            self.lets[key] = Let(self.site, Var(name, start.type, other_name=f"kept_{name}"), start)
        return self.lets[key].variable
