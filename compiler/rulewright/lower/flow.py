"""Which variables code needs, and which of its instructions nothing needs."""

from collections.abc import Callable

from rulewright.lower.ir import Code, Function, Instruction, Var, instructions

_COLLECTING = ("append", "extend")
_EFFECTFUL = {"create", "random_item"}


def needs(function: Function) -> set[Var]:
    """The variables that must be passed in."""
    tidy(function)
    return free_variables(function.body, set())


def tidy(function: Function) -> None:
    """Drops what is worked out and never used."""
    while True:
        read: set[Var] = set()
        written: set[Var] = set()
        _gather(function.body, read, written)
        unused = written - read
        if not unused:
            return
        _prune(function.body, unused)


def free_variables(
    code: Code, bound: set[Var], visit: Callable[[Instruction, set[Var]], None] | None = None
) -> set[Var]:
    """Those read before they are given a value. `bound` gains those that are given one on every path."""
    free: set[Var] = set()
    for instruction in code:
        op, value, target = instruction.op, instruction.value, instruction.target
        if value is not None and value.reads:
            free |= value.reads - bound
        if visit and op in ("goto", "push", "ask"):
            visit(instruction, bound)
        if op in ("let", "set") and target is not None:
            if isinstance(target, Var):
                bound.add(target)
            else:
                free |= target.reads - bound
        elif instruction.body or instruction.otherwise:
            inner, other = set(bound), set(bound)
            if isinstance(target, Var):
                inner.add(target)
            elif op == "ask" and value is not None:
                inner |= {value.data.action, value.data.chosen}
            free |= free_variables(instruction.body, inner, visit)
            if instruction.otherwise:
                free |= free_variables(instruction.otherwise, other, visit)
                bound |= inner & other
    return free


def reads(code: Code, variable: Var) -> bool:
    return any(
        (each.value is not None and variable in each.value.reads)
        or (each.target is not None and variable in each.target.reads)
        for each in instructions(code)
    )


def _gather(code: Code, read: set[Var], written: set[Var]) -> None:
    for instruction in code:
        op, value, target = instruction.op, instruction.value, instruction.target
        if isinstance(target, Var):
            if op != "for":
                written.add(target)
            if value is not None:  # a variable that only feeds itself is unused
                read |= value.reads - target.reads if target in value.reads else value.reads
        elif op == "do" and value is not None and value.op in _COLLECTING:
            written |= value.args[0].reads
            read |= value.args[1].reads
        else:
            if value is not None:
                read |= value.reads
            if target is not None:
                read |= target.reads
        if instruction.body:
            _gather(instruction.body, read, written)
        if instruction.otherwise:
            _gather(instruction.otherwise, read, written)


def _prune(code: Code, unused: set[Var]) -> None:
    kept = []
    for instruction in code:
        op, value = instruction.op, instruction.value
        if op in ("let", "set") and instruction.target in unused and value is not None:
            if value.op not in _EFFECTFUL:
                continue
            instruction.op, instruction.target = "do", None
        elif op == "do" and value is not None and value.op in _COLLECTING and value.args[0] in unused:
            continue
        elif instruction.body or instruction.otherwise:
            _prune(instruction.body, unused)
            _prune(instruction.otherwise, unused)
            if (op == "if" and not instruction.body and not instruction.otherwise) or (
                op == "for" and _is_idle(instruction.body)
            ):
                continue
        kept.append(instruction)
    code[:] = kept


def _is_idle(code: Code) -> bool:
    """Whether the body of a loop does nothing but steer it."""
    return all(
        each.op in ("break", "continue")
        or (each.op == "if" and _is_idle(each.body) and _is_idle(each.otherwise))
        for each in code
    )
