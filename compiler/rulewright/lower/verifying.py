"""Checks that lowered functions keep the rules of the intermediate form, which the writer relies on.

A failure is a bug in the compiler, never in a pack. It says what is wrong, and shows the function:

    phase_turn_then: `cost` is used but not defined

It runs at the end of lowering if `RULEWRIGHT_VERIFY` is set, as it is for all tests.
"""

import os
from collections.abc import Iterator
from typing import assert_never

from rulewright.lower import flow, ir
from rulewright.lower.dumping import dump_function
from rulewright.lower.ir import Code, Function, Instruction
from rulewright.lower.terms import Apply, Call, CounterOf, DispatchCall, Note, Term, in_order, walk_terms
from rulewright.model.types import Base, Type

# What the engine holds a value as. All the others are numbers, whose meanings only the checker tells apart.
_HELD_AS = {Base.TRUTH: "a truth", Base.LIST: "a list", Base.TEXT: "a text", Base.EFFECT: "options"}
_UNCHECKED = (Base.UNKNOWN, Base.NOTHING)


class InvalidCodeError(AssertionError):
    pass


def is_switched_on() -> bool:
    return bool(os.environ.get("RULEWRIGHT_VERIFY"))


def verify_functions(functions: list[Function]) -> None:
    """`functions` are all those of a program, with their blocks, after splitting."""
    known = set(functions)
    for function in functions:
        if problems := [f"{function.name}: {each}" for each in _Verifier(function, known).find_problems()]:
            raise InvalidCodeError("\n".join([*problems, "", dump_function(function)]))


class _Verifier:
    def __init__(self, function: Function, known: set[Function]) -> None:
        self.function = function
        self.known = known
        self.loops = 0  # around the instruction in hand
        self.is_traced = False  # only the traced engine has the instruction in hand

    def find_problems(self) -> Iterator[str]:
        function = self.function
        for variable in in_order(flow.free_variables(function.body, function.all_parameters)):
            yield f"`{variable.name}` is used but not defined"
        if function.returns and not _always_returns(function.body):
            yield "it can end without a result"
        yield from self._check_code(function.body, is_last=True)

    def _check_code(self, code: Code, is_last: bool) -> Iterator[str]:
        """`is_last` says that the function ends when this block does."""
        for index, instruction in enumerate(code):
            for term in walk_terms(instruction.operands):
                yield from self._check_term(term)
            following = code[index + 1 : index + 2]
            ends = isinstance(following[0], ir.Return) if following else is_last
            yield from self._check_instruction(instruction, ends)

    def _check_instruction(self, instruction: Instruction, is_last: bool) -> Iterator[str]:
        match instruction:
            case ir.Let():
                yield from _check_type(instruction.value, instruction.variable.type, "a variable")
            case ir.Assign():
                if isinstance(instruction.target, CounterOf):
                    yield from self._check_may_change("a counter")
                yield from _check_type(instruction.value, instruction.target.type, "an assignment")
            case ir.Do():
                pass
            case ir.If():
                yield from _check_type(instruction.condition, Type(Base.TRUTH), "a condition")
                yield from self._check_code(instruction.then, is_last)
                yield from self._check_code(instruction.otherwise, is_last)
            case ir.For():
                yield from _check_type(instruction.items, Type(Base.LIST), "a loop")
                yield from self._check_loop_body(instruction.body)
            case ir.Repeat() | ir.Loop():
                yield from self._check_loop_body(instruction.body)
            case ir.Break() | ir.Continue():
                if not self.loops:
                    yield "`break` or `continue` is outside any loop"
            case ir.Return():
                yield from self._check_result(instruction.value)
            case ir.Run():
                yield from self._check_may_change("the game, by running a routine")
                if instruction.call.function.pauses:
                    yield from self._check_pause(is_last)
            case ir.Ask():
                yield from self._check_pause(is_last)
                yield from self._check_answer(instruction)
            case ir.EndGame():
                yield from self._check_may_pause()
            case ir.Variants():
                was_traced, self.is_traced = self.is_traced, True
                yield from self._check_code(instruction.traced, is_last)
                self.is_traced = was_traced
                yield from self._check_code(instruction.fast, is_last)
            case ir.Goto():
                yield from self._check_pause(is_last)
                yield from self._check_call(instruction.block, instruction.args)
            case ir.Push():
                yield from self._check_call(instruction.block, instruction.args)
                if not instruction.block.is_resumed:
                    yield f"a frame names {instruction.block.name}, which the layout leaves out"
            case _:
                assert_never(instruction)

    def _check_loop_body(self, body: Code) -> Iterator[str]:
        self.loops += 1
        yield from self._check_code(body, is_last=False)
        self.loops -= 1

    def _check_result(self, result: Term | None) -> Iterator[str]:
        returns = self.function.returns
        if result and returns:
            yield from _check_type(result, returns, "the result")
        elif result or returns:
            yield "a `return` must have a value exactly if its function has a result"

    def _check_may_pause(self) -> Iterator[str]:
        if not self.function.pauses:
            yield "it can pause or end the game, but its callers don't allow for that"

    def _check_pause(self, is_last: bool) -> Iterator[str]:
        yield from self._check_may_pause()
        if not is_last:
            yield "code follows a pause in the same block"

    def _check_answer(self, ask: ir.Ask) -> Iterator[str]:
        if ask.question.answer is None or ask.body:
            yield "the answer to a question has no block of its own"
        else:
            yield from self._check_call(ask.question.answer, ask.kept)

    def _check_may_change(self, what: str) -> Iterator[str]:
        if self.function.returns:
            yield f"it has a result, and yet changes {what}"

    def _check_term(self, term: Term) -> Iterator[str]:
        if isinstance(term, Apply):
            yield from _check_arguments(term.op.name, term.args, term.op.parameters)
            if term.op.writes:
                yield from self._check_may_change(f"the game, by `{term.op.name}`")
        elif isinstance(term, Call):
            yield from self._check_call(term.function, term.args)
        elif isinstance(term, DispatchCall):
            yield from self._check_call(term.table.default, term.args[1:])
        elif isinstance(term, Note) and not self.is_traced:
            yield f"the fast engine has no trace to tell `{term.method}`"

    def _check_call(self, callee: Function, args: tuple[Term, ...]) -> Iterator[str]:
        if callee not in self.known:
            yield f"it calls {callee.name}, which is not in the program"
        yield from _check_arguments(callee.name, args, tuple(each.type for each in callee.parameters))


def _check_arguments(name: str, args: tuple[Term, ...], parameters: tuple[Type, ...]) -> Iterator[str]:
    if len(args) != len(parameters):
        yield f"`{name}` takes {len(parameters)} operands, not {len(args)}"
        return
    for arg, parameter in zip(args, parameters, strict=True):
        yield from _check_type(arg, parameter, f"`{name}`")


def _check_type(term: Term, wanted: Type, user: str) -> Iterator[str]:
    if term.type.base in _UNCHECKED or wanted.base in _UNCHECKED:
        return
    given, needed = _HELD_AS.get(term.type.base, "a number"), _HELD_AS.get(wanted.base, "a number")
    if given != needed:
        yield f"{user} needs {needed}, not {given}"


def _always_returns(code: Code) -> bool:
    for instruction in code:
        if isinstance(instruction, ir.Return):
            return True
        if isinstance(instruction, ir.If | ir.Variants) and all(map(_always_returns, instruction.blocks)):
            return True
    return False
