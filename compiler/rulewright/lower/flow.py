"""Which variables code needs, and which of its instructions nothing needs.

let unused = length(hand)       `drop_unused` takes this out,
return add(coins, bonus)        and `free_variables` gives `coins` and `bonus`.
"""

from collections.abc import Callable, Iterator

from rulewright.lower.ir import Assign, Code, Do, For, Function, If, Instruction, Let
from rulewright.lower.ops import COLLECTING
from rulewright.lower.terms import Apply, Term, Var

Visit = Callable[[Instruction, set[Var]], None]  # an instruction, and the variables defined before it


def free_variables(code: Code, given: tuple[Var, ...] = (), visit: Visit | None = None) -> set[Var]:
    """Those that are used without being defined in the code, or `given`."""
    free: set[Var] = set()
    _find_free(code, set(given), free, visit)
    return free


def _find_free(code: Code, defined: set[Var], free: set[Var], visit: Visit | None) -> None:
    for instruction in code:
        for term in instruction.operands:
            if not term.reads <= defined:
                free |= term.reads - defined
        if visit:
            visit(instruction, defined)
        blocks = instruction.blocks
        if not blocks:
            defined.update(instruction.defines)
        for block in blocks:
            if block:
                _find_free(block, defined.union(instruction.defines), free, visit)


def is_read_in(code: Code, variable: Var) -> bool:
    for instruction in code:
        for term in instruction.operands:
            if variable in term.reads:
                return True
        for block in instruction.blocks:
            if is_read_in(block, variable):
                return True
    return False


def drop_unused(function: Function) -> None:
    """Drops what is worked out and never used."""
    while True:
        used: set[Var] = set()
        written: set[Var] = set()
        _find_uses(function.body, used, written)
        if written <= used:
            return
        _prune_unused(function.body, written - used)


def written_by(instruction: Instruction) -> Var | None:
    """The variable that an instruction only serves to fill."""
    if isinstance(instruction, Let):
        return instruction.variable
    target: Term | None = None
    if isinstance(instruction, Assign):
        target = instruction.target
    elif isinstance(instruction, Do):
        value = instruction.value
        if isinstance(value, Apply) and value.op.name in COLLECTING:
            target = value.args[0]
    return target if isinstance(target, Var) else None


def _find_uses(code: Code, used: set[Var], written: set[Var]) -> None:
    for instruction in code:
        variable = written_by(instruction)
        if variable is None:
            for term in instruction.operands:
                used |= term.reads
            for block in instruction.blocks:
                if block:
                    _find_uses(block, used, written)
        else:
            written.add(variable)
            for term in instruction.operands:
                used |= term.reads - variable.reads  # one that only feeds itself is unused


def _prune_unused(code: Code, unused: set[Var]) -> None:
    kept: Code = []
    for instruction in code:
        if written_by(instruction) in unused:
            kept += [Do(instruction.site, effect) for effect in effects_in(instruction.operands)]
            continue
        had_code = any(instruction.blocks)
        for block in instruction.blocks:
            _prune_unused(block, unused)
        is_emptied = had_code and not any(instruction.blocks)
        if not (is_emptied and isinstance(instruction, (If, For))):
            kept.append(instruction)
    code[:] = kept


def effects_in(terms: tuple[Term, ...]) -> Iterator[Term]:
    """The parts that change the state, and so must be worked out even if nothing uses their results."""
    for term in terms:
        if isinstance(term, Apply) and term.op.writes:
            yield term
        else:
            yield from effects_in(term.args)
