"""Prints the intermediate form as text, for whoever works on the compiler. Nothing reads it back.

    function phase_turn(player: player)  # pauses
        set counter stake = 0
        goto phase_turn_loop(player)

`python -m tests.lower PACK` prints a whole pack.
"""

import json
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, assert_never

from rulewright.lower import ir, terms
from rulewright.lower.ir import Code, Function, Instruction
from rulewright.lower.ops import OPTIONS
from rulewright.lower.terms import Term, Var
from rulewright.model.nouns import Data
from rulewright.model.types import Base, Type

if TYPE_CHECKING:
    from rulewright.lower.actions import Range
    from rulewright.lower.program import Program

_INDENT = "    "


def dump_program(program: "Program") -> str:
    parts = [dump_function(function) for function in program.all_blocks()]
    for table in program.scripts.tables:
        entries = [f"{_INDENT}{design}: {function.name}\n" for design, function in table.entries.items()]
        parts.append(
            "".join([f"table {table.name}\n", *entries, f"{_INDENT}otherwise: {table.default.name}\n"])
        )
    return "\n".join(parts)


def dump_function(function: Function) -> str:
    return "".join(f"{line}\n" for line in _Printer().show_function(function))


class _Printer:
    def __init__(self) -> None:
        self._namesakes: dict[str, list[Var]] = {}

    def show_function(self, function: Function) -> Iterator[str]:
        parameters = [f"{self._show_term(each)}: {_show_type(each.type)}" for each in function.all_parameters]
        header = f"function {_show_name(function)}({', '.join(parameters)})"
        if function.returns:
            header += f" -> {_show_type(function.returns)}"
        if function.is_resumed:
            header += "  # frames name it"
        elif function.pauses:
            header += "  # pauses"
        return self._show_block(header, function.body)

    def _show_block(self, header: str, code: Code) -> Iterator[str]:
        yield header
        for instruction in code:
            for line in self._show_instruction(instruction):
                yield _INDENT + line

    def _show_instruction(self, instruction: Instruction) -> Iterator[str]:
        show = self._show_term
        match instruction:
            case ir.Let():
                yield f"let {show(instruction.variable)} = {show(instruction.value)}"
            case ir.Assign():
                yield f"set {show(instruction.target)} = {show(instruction.value)}"
            case ir.Do():
                yield f"do {show(instruction.value)}"
            case ir.If():
                yield from self._show_block(f"if {show(instruction.condition)}:", instruction.then)
                if instruction.otherwise:
                    yield from self._show_block("else:", instruction.otherwise)
            case ir.For():
                header = f"for {show(instruction.variable)} in {show(instruction.items)}:"
                yield from self._show_block(header, instruction.body)
            case ir.Repeat():
                yield from self._show_block(f"repeat {show(instruction.times)}:", instruction.body)
            case ir.Loop():
                yield from self._show_block("loop:", instruction.body)
            case ir.Break():
                yield "break"
            case ir.Continue():
                yield "continue"
            case ir.Return():
                yield f"return {show(instruction.value)}" if instruction.value else "return"
            case ir.Run():
                yield f"run {show(instruction.call)}"
            case ir.Ask():
                question = instruction.question
                answer = self._show_call(question.name, instruction.kept)
                header = f"ask {show(instruction.mover)} among {show(question.options)} for {answer}"
                yield from self._show_block(header, instruction.body)
            case ir.EndGame():
                yield "end game"
            case ir.Variants():
                yield from self._show_variant("traced", instruction.traced)
                yield from self._show_variant("fast", instruction.fast)
            case ir.Goto():
                yield f"goto {self._show_call(_show_name(instruction.block), instruction.args)}"
            case ir.Push():
                yield f"push {self._show_call(_show_name(instruction.block), instruction.args)}"
            case _:
                assert_never(instruction)

    def _show_variant(self, engine: str, code: Code) -> Iterator[str]:
        if len(code) == 1 and not code[0].blocks:
            yield f"{engine}: {next(self._show_instruction(code[0]))}"
        elif code:
            yield from self._show_block(f"{engine}:", code)

    def _show_term(self, term: Term) -> str:
        match term:
            case terms.Var():
                return self._show_variable(term)
            case terms.Const():
                return _show_constant(term.value, term.type)
            case terms.Apply():
                return self._show_call(term.op.name, term.args)
            case terms.Items():
                return f"[{self._show_all(term.args)}]"
            case terms.Named():
                return f"constant {term.value}"
            case terms.CounterOf():
                return self._show_indexed(f"counter {term.counter}", term.args)
            case terms.ZoneOf():
                return self._show_indexed(f"zone {term.zone}", term.args)
            case terms.FieldOf():
                return self._show_indexed(f"field {term.field}", term.args)
            case terms.Setting():
                return f"{term.about} {term.name}"
            case terms.Call():
                return self._show_call(_show_name(term.function), term.args)
            case terms.DispatchCall():
                return self._show_call(self._show_indexed(term.table.name, term.args[:1]), term.args[1:])
            case terms.FirstAction():
                return _show_range(term.numbers)
            case terms.OfferEach():
                return self._show_call(f"offer_each[{_show_range(term.numbers)}]", term.args)
            case terms.CellSteps():
                return f"{term.steps} {term.direction}"
            case terms.TypeName():
                return f"type {_show_type(term.described)}"
            case terms.Note():
                return self._show_call(f"trace.{term.method}", term.args)
            case terms.Watched():
                return self._show_call(f"watch.{term.method}", term.args)
            case _:
                assert_never(term)

    def _show_variable(self, variable: Var) -> str:
        """The second variable of a name has a prime, and so on."""
        namesakes = self._namesakes.setdefault(variable.name, [])
        if variable not in namesakes:
            namesakes.append(variable)
        return variable.name + "'" * namesakes.index(variable)

    def _show_all(self, args: Iterable[Term]) -> str:
        return ", ".join(map(self._show_term, args))

    def _show_call(self, name: str, args: Iterable[Term]) -> str:
        return f"{name}({self._show_all(args)})"

    def _show_indexed(self, name: str, args: tuple[Term, ...]) -> str:
        return f"{name}[{self._show_all(args)}]" if args else name


def _show_name(function: Function) -> str:
    return function.name.replace(" ", "_")


def _show_range(numbers: "Range") -> str:
    return f"actions {numbers.index} {numbers.verb}".rstrip()


def _show_type(kind: Type) -> str:
    if kind is OPTIONS:
        return "options"
    return f"list of {_show_type(kind.item)}" if kind.item else kind.base.name.lower()


def _show_constant(value: Data, kind: Type) -> str:
    if kind.base is Base.TRUTH:
        return "yes" if value else "no"
    if kind.base is Base.NUMBER:
        return str(value or 0)
    if kind.base is Base.TEXT:
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, frozenset):
        return f"cells {sorted(value)}"
    return "nothing" if value is None else str(value)
