"""Splits each function that can pause into blocks, each of which takes its live variables as parameters.

A call that may pause first pushes a frame for what follows it, and then ends its block.
Blocks call each other directly, except where that would close a circle: there they go through the driver.
"""

from collections.abc import Iterator

from rulewright.lower import flow, terms
from rulewright.lower.ir import Code, Function, Instruction, Site, Term, Var, in_order, instructions
from rulewright.model.types import NUMBER, TEXT

Edge = tuple[Function, Function]


def split(functions: list[Function], first: list[Function]) -> None:
    """Circles are looked for from `first` on, as the calls that those make can't be left to the driver."""
    for caller, _ in _back_edges([*first, *functions]):
        caller.pauses = True
    _spread_pauses(functions)
    pausing = [function for function in functions if function.pauses]
    for function in pausing:
        if function not in first:
            _Splitter(function).split()
    blocks = [block for function in pausing for block in (function, *function.blocks)]
    for caller, callee in _back_edges([*first, *blocks]):
        callee.is_resumed = True
        for instruction in list(instructions(caller.body)):
            if instruction.op in ("run", "goto") and _callee(instruction) is callee:
                _bounce(instruction, callee)


def _bounce(jump: Instruction, callee: Function) -> None:
    """Leaves a call to the driver, unless it is to a loop that is over and that nothing follows."""
    first = callee.body[0] if jump.op == "goto" and len(callee.body) == 1 else None
    jump.op = "push"
    if first and first.op == "if" and not first.otherwise:
        jump.body = [Instruction("push", jump.site, jump.value)]
        jump.op, jump.value = "if", first.value


def _callee(instruction: Instruction) -> Function:
    assert instruction.value is not None
    function: Function = instruction.value.data
    return function


def _back_edges(roots: list[Function]) -> Iterator[Edge]:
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


def _suspends(instruction: Instruction) -> bool:
    if instruction.op == "run":
        return _callee(instruction).pauses
    return (
        instruction.op == "ask"
        or any(map(_suspends, instruction.body))
        or any(map(_suspends, instruction.otherwise))
    )


def _jump(op: str, site: Site, block: Function) -> Instruction:
    return Instruction("goto" if op == "goto" else "push", site, Term("block", terms.VOID, data=block))


def _parts_of(loop: Instruction) -> tuple[Code, Code, Term | None, Code]:
    """What starts a loop, what comes before its test, whether it goes on, and its body."""
    site, body = loop.site, loop.body
    if loop.op == "loop":
        for index, each in enumerate(body):
            if each.op == "if" and each.value and [inner.op for inner in each.body] == ["break"]:
                return [], body[:index], terms.negation(each.value), body[index + 1 :]
        return [], [], None, body
    assert loop.value is not None
    if loop.target is None:
        left = Var("times", NUMBER)
        more = terms.test("greater", left, terms.number(0))
        advance = [Instruction("set", site, Term("subtract", NUMBER, (left, terms.number(1))), left)]
    else:
        left = Var("remaining", loop.value.type)
        more = terms.test("has_items", left)
        advance = [Instruction("set", site, Term("tail", left.type, (left,)), left)]
        if isinstance(loop.target, Var) and flow.reads(body, loop.target):
            first = Term("index", loop.target.type, (left, terms.number(0)))
            advance.insert(0, Instruction("let", site, first, loop.target))
    return [Instruction("let", site, loop.value, left)], [], more, advance + body


class _Splitter:
    def __init__(self, function: Function) -> None:
        self.function = function
        self.blocks: list[Function] = []

    def split(self) -> None:
        function = self.function
        function.body = self.sequence(function.body, None)
        self._inline_lone_blocks()
        function.blocks = self.blocks
        self._find_parameters()

    def block(self, name: str, title: str, site: Site) -> Function:
        self.blocks.append(Function(name, title, site, phase=self.function.phase, pauses=True))
        return self.blocks[-1]

    def label(self, code: Code, after: Function | None) -> Function | None:
        """The block that runs this code and then goes on. None returns to the driver."""
        if not code or code[0].op == "return":
            return None if code else after
        block = self.block(f"{self.function.name}_then", f"{self.function.title}, continued", code[0].site)
        block.body = self.sequence(code, after)
        return block

    def sequence(self, code: Code, after: Function | None) -> Code:
        for index, instruction in enumerate(code):
            if _suspends(instruction):
                rest = code[index + 1 :]
                return code[:index] + self.pause(instruction, rest, after)
        if after is None or (code and code[-1].op in ("return", "end")):
            return code
        return [*code, _jump("goto", code[-1].site if code else after.site, after)]

    def pause(self, instruction: Instruction, rest: Code, after: Function | None) -> Code:
        site, phase = instruction.site, self.function.phase
        mark = [Instruction("set", site, terms.text(phase), _PHASE)] if phase else []
        if instruction.op == "run":
            if _callee(instruction).phase and phase:
                mark = []
            elif _callee(instruction).phase:  # this belongs to whichever phase called it
                outer = Var("phase", TEXT)
                mark = [Instruction("let", site, _PHASE, outer)]
                rest = [Instruction("set", site, outer, _PHASE), *rest]
            then = self.label(rest, after)
            return [*mark, *([_jump("push", site, then)] if then else []), instruction]
        position = len(self.blocks)
        then = self.label(rest, after)
        later, self.blocks[position:] = self.blocks[position:], []  # blocks are listed as they are read
        if instruction.op == "if":
            instruction.body = self.sequence(instruction.body, then)
            instruction.otherwise = self.sequence(instruction.otherwise, then)
            code = [instruction]
        elif instruction.op == "ask":
            self.answer(instruction, then)
            code = [*mark, instruction]
        else:
            code = self.loop(instruction, then)
        self.blocks += later
        return code

    def answer(self, ask: Instruction, then: Function | None) -> None:
        assert ask.value is not None
        question = ask.value.data
        answer = question.answer = self.block(
            question.name, f"{self.function.title}, once the player has chosen", ask.site
        )
        answer.answers, answer.is_resumed = question, True
        answer.body, ask.body = self.sequence(ask.body, then), []

    def loop(self, loop: Instruction, then: Function | None) -> Code:
        site, name, title = loop.site, self.function.name, self.function.title
        head = self.block(f"{name}_loop", f"{title}, at the top of a loop", site)
        start, before, more, body = _parts_of(loop)
        leave = self.sequence([], then)
        if loop.op == "for" and loop.value and loop.value.op in ("players", "clockwise"):
            # It runs at least once. Testing at the end shows that a loop around it can't spin without it.
            again = self.block(f"{name}_next", f"{title}, on to the next player", site)
            again.body = [Instruction("if", site, more, None, [_jump("goto", site, head)], leave)]
            head.body = self.sequence(body, again)
        elif more is None:
            head.body = self.sequence(body, head)
        else:
            head.body = [*before, Instruction("if", site, more, None, self.sequence(body, head), leave)]
        return [*start, _jump("goto", site, head)]

    def _jumps(self) -> Iterator[Instruction]:
        for block in (self.function, *self.blocks):
            for instruction in instructions(block.body):
                if instruction.op in ("goto", "push"):
                    yield instruction

    def _inline_lone_blocks(self) -> None:
        """A block that is only reached by one `goto` can stand in its place."""
        uses: dict[Function, int] = {}
        for jump in self._jumps():
            target = _callee(jump)
            target.is_resumed |= jump.op == "push"
            uses[target] = uses.get(target, 0) + 1
        lone = {block for block in self.blocks if uses.get(block, 0) <= 1 and not block.is_resumed}

        def inline(code: Code) -> None:
            while code and code[-1].op == "goto" and _callee(code[-1]) in lone:
                code[-1:] = _callee(code[-1]).body
            if code and code[-1].op == "if":
                inline(code[-1].body)
                inline(code[-1].otherwise)

        self.blocks = [block for block in self.blocks if block not in lone]
        for block in (self.function, *self.blocks):
            inline(block.body)
            block.callees = [_callee(each) for each in instructions(block.body) if each.op in ("run", "goto")]

    def _find_parameters(self) -> None:
        needs: dict[Function, set[Var]] = {}
        exits: list[tuple[Function, Function, set[Var]]] = []
        for block in self.blocks:

            def leave(instruction: Instruction, bound: set[Var], block: Function = block) -> None:
                assert instruction.value is not None
                data = instruction.value.data
                exits.append((block, data.answer if instruction.op == "ask" else data, set(bound)))

            question = block.answers
            given = {question.action, question.chosen} if question else set()
            needs[block] = flow.free_variables(block.body, given, leave)
            if question:
                needs[block] |= question.options.reads | set(question.about)
        changed = True
        while changed:
            changed = False
            for block, target, bound in exits:
                if missing := needs[target] - bound - needs[block]:
                    needs[block] |= missing
                    changed = True
        for block in self.blocks:
            block.parameters = in_order(needs[block])


_PHASE = Term("phase", TEXT)
