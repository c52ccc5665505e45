"""Splits each function that can pause into blocks, each of which takes its live variables as parameters.

A call that may pause first pushes a frame for what follows it, and then ends its block:

    function phase_round(player)            function phase_round(player)
        run phase_bidding(player)               push phase_round_then(player)
        do shuffle(zone hand[player])           run phase_bidding(player)
                                            function phase_round_then(player)
                                                do shuffle(zone hand[player])

Blocks call each other directly, except where that would close a circle: there they go through the driver.
"""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from rulewright.lower import flow
from rulewright.lower.ir import (
    Ask,
    Assign,
    Break,
    Code,
    Do,
    For,
    Function,
    Goto,
    If,
    Instruction,
    Let,
    Loop,
    Push,
    Repeat,
    Return,
    Run,
    Site,
    Variants,
    ends_function,
    walk_code,
)
from rulewright.lower.ops import PAUSING
from rulewright.lower.simplifying import apply, join_tests, negation, number, text
from rulewright.lower.terms import Term, Var, in_order
from rulewright.model.types import NUMBER, TEXT

Edge = tuple[Function, Function]  # a caller and its callee


def split_functions(functions: list[Function], dispatchers: list[Function]) -> None:
    """Circles are looked for from the dispatchers on, as their calls can't be left to the driver."""
    for caller, _ in _find_back_edges([*dispatchers, *functions]):
        caller.pauses = True
    _spread_pauses(functions)
    pausing = [function for function in functions if function.pauses]
    for function in pausing:
        if function not in dispatchers:
            _Splitter(function).split()
    blocks = [block for function in pausing for block in (function, *function.blocks)]
    for caller, callee in _find_back_edges([*dispatchers, *blocks]):
        callee.is_resumed = True
        _leave_to_driver(caller.body, callee)
    for block in blocks:
        _pass_values_directly(block.body)
        _push_before_branching(block.body)


def _find_back_edges(roots: list[Function]) -> Iterator[Edge]:
    """The calls that close a circle."""
    finished: dict[Function, bool] = {}
    for root in roots:
        if root in finished or not root.callees:
            continue
        finished[root] = False
        path = [(root, iter(root.callees))]
        while path:
            caller, callees = path[-1]
            callee = next(callees, None)
            if callee is None:
                finished[path.pop()[0]] = True
            elif callee not in finished:
                finished[callee] = False
                path.append((callee, iter(callee.callees)))
            elif not finished[callee]:
                yield caller, callee


def _spread_pauses(functions: list[Function]) -> None:
    callers: dict[Function, list[Function]] = {}
    for function in functions:
        for callee in function.callees:
            callers.setdefault(callee, []).append(function)
    pending = [function for function in functions if function.pauses]
    while pending:
        for caller in callers.get(pending.pop(), ()):
            if not caller.pauses:
                caller.pauses = True
                pending.append(caller)


def _leave_to_driver(code: Code, callee: Function) -> None:
    """Turns each direct call to a block into a frame."""
    for index, instruction in enumerate(code):
        for block in instruction.blocks:
            _leave_to_driver(block, callee)
        if isinstance(instruction, Run) and instruction.call.function is callee:
            code[index] = Push(instruction.site, callee, instruction.call.args)
        elif isinstance(instruction, Goto) and instruction.block is callee:
            code[index] = _push_unless_idle(instruction)


def _push_unless_idle(jump: Goto) -> Instruction:
    """A loop that is over, and that nothing follows, needs no frame."""
    push = Push(jump.site, jump.block, jump.args)
    match jump.block.body:
        case [If(condition=goes_on, otherwise=[])]:
            return If(jump.site, goes_on, [push])
        case _:
            return push


def _pass_values_directly(code: Code) -> None:
    """`let times = 3` and then `goto loop(times)` become `goto loop(3)`."""
    match code[-2:]:
        case [Let(variable=variable, value=value), Goto() as jump]:
            if variable in jump.args and not any(flow.effects_in((value,))):
                jump.args = tuple(value if arg is variable else arg for arg in jump.args)
                jump.site = code.pop(-2).site
        case [*_, If() as last]:
            _pass_values_directly(last.then)
            _pass_values_directly(last.otherwise)
        case _:
            pass


def _push_before_branching(code: Code) -> None:
    """A frame that both ways of an `if` start by pushing is pushed before it."""
    if not code or not isinstance(choice := code[-1], If):
        return
    _push_before_branching(choice.then)
    _push_before_branching(choice.otherwise)
    steps = [each for each in choice.then if not isinstance(each, Variants)]  # the trace ignores the stack
    match steps, choice.otherwise:
        case [Push() as one, _, *_], [Push() as same, *_] if (one.block, one.args) == (same.block, same.args):
            choice.then.remove(one)
            choice.otherwise.remove(same)
            code.insert(-1, one)
        case _:
            pass


def _can_pause(instruction: Instruction) -> bool:
    if isinstance(instruction, Run):
        return instruction.call.function.pauses
    if isinstance(instruction, Ask):
        return True
    if isinstance(instruction, Do):
        return any(map(instruction.value.is_op, PAUSING))
    return any(_can_pause(inner) for block in instruction.blocks for inner in block)


class _LoopParts(NamedTuple):
    start: Code  # once, before the loop
    before_test: Code
    goes_on: Term | None  # None if it always does
    body: Code


def _take_loop_apart(loop: For | Repeat | Loop) -> _LoopParts:
    site, body = loop.site, loop.body
    if isinstance(loop, Repeat):
        times = Var("times", NUMBER)
        count_down = Assign(site, times, apply("subtract", times, number(1)))
        return _LoopParts(
            [Let(site, times, loop.times)], [], apply("greater", times, number(0)), [count_down, *body]
        )
    if isinstance(loop, For):
        left = Var("remaining", loop.items.type)
        advance: Code = [Assign(site, left, apply("tail", left))]
        if flow.is_read_in(body, loop.variable):
            advance.insert(
                0, Let(site, loop.variable, apply("index", left, number(0), type=loop.variable.type))
            )
        return _LoopParts([Let(site, left, loop.items)], [], apply("has_items", left), advance + body)
    for index, each in enumerate(body):
        match each:
            case If(condition=is_over, then=[Break()]):
                return _LoopParts([], body[:index], negation(is_over), body[index + 1 :])
            case _:
                continue
    return _LoopParts([], [], None, body)


class _Splitter:
    """Throughout, `after` and `then` are the block that runs next, or None to return to the driver."""

    def __init__(self, function: Function) -> None:
        self.function = function
        self.blocks: list[Function] = []

    def split(self) -> None:
        self.function.body = self._split_code(self.function.body, None)
        self._inline_lone_blocks()
        self.function.blocks = self.blocks
        self._find_parameters()
        self._fill_in_arguments()

    def _add_block(self, name: str, title: str, site: Site) -> Function:
        self.blocks.append(Function(name, title, site, phase=self.function.phase, pauses=True))
        return self.blocks[-1]

    def _block_for(self, code: Code, after: Function | None) -> Function | None:
        """The block that runs this code and then goes on."""
        if not code:
            return after
        if isinstance(code[0], Return):
            return None
        block = self._add_block(
            f"{self.function.name}_then", f"{self.function.title}, continued", code[0].site
        )
        block.body = self._split_code(code, after)
        if isinstance(block.body[0], Goto):  # it would do nothing but lead to another
            self.blocks.remove(block)
            return block.body[0].block
        return block

    def _split_code(self, code: Code, after: Function | None) -> Code:
        for index, instruction in enumerate(code):
            if _can_pause(instruction):
                return code[:index] + self._split_at(instruction, code[index + 1 :], after)
        if after is None or ends_function(code):
            return code
        return [*code, Goto(code[-1].site if code else after.site, after)]

    def _split_at(self, instruction: Instruction, rest: Code, after: Function | None) -> Code:
        if isinstance(instruction, Run):
            return self._split_at_call(instruction, rest, after)
        position = len(self.blocks)
        then = self._block_for(rest, after)
        later, self.blocks[position:] = self.blocks[position:], []  # blocks are listed as they are read
        code: Code
        if isinstance(instruction, If):
            instruction = join_tests(instruction)  # or each would have its own way on to what follows
            instruction.then = self._split_code(instruction.then, then)
            instruction.otherwise = self._split_code(instruction.otherwise, then)
            code = [instruction]
        elif isinstance(instruction, Do):
            assert then is not None, "the loop over the players' parts follows"
            code = [*self._mark_phase(instruction.site), Push(instruction.site, then), instruction]
        elif isinstance(instruction, Ask):
            self._split_off_answer(instruction, then)
            code = [*self._mark_phase(instruction.site), instruction]
        else:
            assert isinstance(instruction, (For, Repeat, Loop)), "nothing else can pause"
            code = self._split_loop(instruction, then)
        self.blocks += later
        return code

    def _mark_phase(self, site: Site) -> Code:
        phase = self.function.phase
        return [Do(site, apply("set_phase", text(phase)))] if phase else []

    def _split_at_call(self, run: Run, rest: Code, after: Function | None) -> Code:
        site = run.site
        code: Code = []
        if not run.call.function.phase:
            code += self._mark_phase(site)
        elif not self.function.phase:  # what follows belongs to whichever phase called this procedure
            outer = Var("phase", TEXT)
            code.append(Let(site, outer, apply("phase")))
            rest = [Do(site, apply("set_phase", outer)), *rest]
        if then := self._block_for(rest, after):
            code.append(Push(site, then))
        return [*code, run]

    def _split_off_answer(self, ask: Ask, then: Function | None) -> None:
        question = ask.question
        title = f"{self.function.title}, once the player has chosen"
        answer = question.answer = self._add_block(question.name, title, ask.site)
        answer.answers, answer.is_resumed = question, True
        answer.body, ask.body = self._split_code(ask.body, then), []

    def _split_loop(self, loop: For | Repeat | Loop, then: Function | None) -> Code:
        site, name, title = loop.site, self.function.name, self.function.title
        head = self._add_block(f"{name}_loop", f"{title}, at the top of a loop", site)
        start, before_test, goes_on, body = _take_loop_apart(loop)
        leave = self._split_code([], then)
        if goes_on is None:
            head.body = self._split_code(body, head)
        elif isinstance(loop, For) and (loop.items.is_op("players") or loop.items.is_op("clockwise")):
            # It runs at least once. Testing at the end shows that a loop around it can't spin without it.
            again = self._add_block(f"{name}_next", f"{title}, on to the next player", site)
            again.body = [If(site, goes_on, [Goto(site, head)], leave)]
            head.body = self._split_code(body, again)
        else:
            head.body = [*before_test, If(site, goes_on, self._split_code(body, head), leave)]
        return [*start, Goto(site, head)]

    def _instructions(self) -> Iterator[Instruction]:
        for block in (self.function, *self.blocks):
            yield from walk_code(block.body)

    def _inline_lone_blocks(self) -> None:
        """A block that is only reached by one `goto` can stand in its place."""
        uses: dict[Function, int] = {}
        for jump in self._instructions():
            if isinstance(jump, (Goto, Push)):
                jump.block.is_resumed |= isinstance(jump, Push)
                uses[jump.block] = uses.get(jump.block, 0) + 1
        lone = {block for block in self.blocks if uses.get(block, 0) <= 1 and not block.is_resumed}
        self.blocks = [block for block in self.blocks if block not in lone]
        for block in (self.function, *self.blocks):
            _inline_jumps(block.body, lone)
            block.callees = list(_direct_callees(block.body))

    def _find_parameters(self) -> None:
        """A block needs what it uses, and what the blocks that it leads to need and it doesn't define."""
        needs: dict[Function, set[Var]] = {}
        exits: list[tuple[Function, Function, set[Var]]] = []

        def note_exit(block: Function, instruction: Instruction, defined: set[Var]) -> None:
            if target := _block_reached_by(instruction):
                exits.append((block, target, set(defined)))

        for block in self.blocks:
            needs[block] = flow.free_variables(block.body, block.all_parameters, partial(note_exit, block))
            if block.answers:  # the runtime asks the question again from these
                needs[block] |= block.answers.options.reads | set(block.answers.about)
        changed = True
        while changed:
            changed = False
            for block, target, defined in exits:
                if missing := needs[target] - defined - needs[block]:
                    needs[block] |= missing
                    changed = True
        for block in self.blocks:
            block.parameters = in_order(needs[block])

    def _fill_in_arguments(self) -> None:
        for instruction in self._instructions():
            if isinstance(instruction, (Goto, Push)):
                instruction.args = instruction.block.parameters
            elif isinstance(instruction, Ask) and instruction.question.answer:
                instruction.kept = instruction.question.answer.parameters


def _block_reached_by(instruction: Instruction) -> Function | None:
    if isinstance(instruction, (Goto, Push)):
        return instruction.block
    return instruction.question.answer if isinstance(instruction, Ask) else None


def _inline_jumps(code: Code, lone: set[Function]) -> None:
    while code and isinstance(code[-1], Goto) and code[-1].block in lone:
        code[-1:] = code[-1].block.body
    if code and isinstance(code[-1], If):
        _inline_jumps(code[-1].then, lone)
        _inline_jumps(code[-1].otherwise, lone)


def _direct_callees(code: Code) -> Iterator[Function]:
    for instruction in walk_code(code):
        if isinstance(instruction, Run):
            yield instruction.call.function
        elif isinstance(instruction, Goto):
            yield instruction.block
