"""Works out only once what a loop would ask again in each turn, with the same arguments.

    for card in hand:                            let led = not_yet()
        if equal(suit[card], value_led()):       for card in hand:
                                                     if equal(suit[card], once(led, value_led())):

The call stays where it was, as a test before it may be what makes it safe, or needless. The traced engine
makes it each time, so that it can record it.
"""

from copy import copy

from rulewright.lower import flow
from rulewright.lower.ir import Assign, Code, Do, For, Function, If, Instruction, Let, Variants, walk_code
from rulewright.lower.ops import MOSTLY_EMPTY, OPTIONS
from rulewright.lower.simplifying import apply
from rulewright.lower.terms import Call, Term, Var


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
            rewritten += [Let(instruction.site, each, apply("not_yet")) for each in hoister.kept.values()]
        rewritten.append(instruction)
        for block in _fast_blocks(instruction):
            _hoist_in(block)
    code[:] = rewritten


def _fast_blocks(instruction: Instruction) -> tuple[Code, ...]:
    return (instruction.fast,) if isinstance(instruction, Variants) else instruction.blocks


class _Hoister:
    def __init__(self, loop: For) -> None:
        self.kept: dict[tuple[Function, tuple[Term, ...]], Var] = {}
        self.varying: set[Var | None] = {loop.variable}
        for instruction in walk_code(loop.body):
            self.varying.update(instruction.defines, [flow.written_by(instruction)])

    def rewrite_code(self, code: Code) -> None:
        for instruction in code:
            if isinstance(instruction, If):
                instruction.condition = self._rewrite_term(instruction.condition)
            elif isinstance(instruction, For):
                instruction.items = self._rewrite_term(instruction.items)
            elif isinstance(instruction, (Let, Assign, Do)):
                instruction.value = self._rewrite_term(instruction.value)
            for block in _fast_blocks(instruction):
                self.rewrite_code(block)

    def _rewrite_term(self, term: Term) -> Term:
        """Other code may share the term, so what changes is copied."""
        if term.is_op("once"):
            return term
        if isinstance(term, Call) and term.function.returns and term.reads.isdisjoint(self.varying):
            return apply("once", self._variable_for(term), term)
        args = tuple(map(self._rewrite_term, term.args))
        if args == term.args:
            return term
        changed = copy(term)
        changed.args, changed.reads = args, term.reads.union(*[arg.reads for arg in args])
        return changed

    def _variable_for(self, call: Call) -> Var:
        key = (call.function, call.args)
        if key not in self.kept:
            name = call.function.name.removeprefix("value_").rpartition("_for_")[2]
            self.kept[key] = Var(name, call.type, other_name=f"kept_{name}")
        return self.kept[key]
