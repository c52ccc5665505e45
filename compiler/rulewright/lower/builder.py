"""Appends instructions to a function.

`narrow` and `loop` step into the block that they open, and `with b:` steps back out afterwards:

    with b:
        b.loop(card, hand)  # for card in hand:
        b.narrow(is_red)  #       if is_red:
        b.leave(YES)  #               return yes
    b.leave(NO)  #            return no
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

from rulewright.diagnostics import Span
from rulewright.lower import flow
from rulewright.lower.ir import (
    Assign,
    Code,
    Do,
    For,
    Function,
    If,
    Instruction,
    Let,
    Return,
    Run,
    Site,
    Variants,
)
from rulewright.lower.simplifying import apply, text
from rulewright.lower.terms import Call, Const, CounterOf, Named, Note, NoteMethod, Term, Var, in_order
from rulewright.model.expressions import Local
from rulewright.model.types import Type

if TYPE_CHECKING:
    from rulewright.lower.program import Program

Fill: TypeAlias = Callable[["Builder"], object]  # it writes some code


class Builder:
    __slots__ = ("_saved", "aliases", "code", "designs", "function", "is_lazy", "program", "site")

    def __init__(self, program: "Program", function: Function) -> None:
        self.program = program
        self.function = function
        self.code = function.body
        self.site = function.site
        self.aliases: dict[Local, Var] = {}  # the locals of inlined code
        self.designs: dict[Term, Var] = {}  # the pieces whose designs have been looked up
        self.is_lazy = False  # the term in hand may never be worked out, so no instruction can go before it
        self._saved: list[tuple[Code, Site, dict[Term, Var]]] = []

    def __enter__(self) -> None:
        self._saved.append((self.code, self.site, self.designs))

    def __exit__(self, *_: object) -> None:
        self.code, self.site, self.designs = self._saved.pop()

    def blame(self, span: Span, rule: str = "") -> None:
        """What follows comes from this place, in this rule or in the same one as before."""
        self.site = Site(rule or self.site.rule, span)

    def variable_for(self, local: Local) -> Var:
        return self.aliases.get(local) or self.program.variable_for(local)

    # Instructions

    def add(self, instruction: Instruction) -> None:
        self.code.append(instruction)

    def define(self, variable: Var, value: Term) -> Var:
        self.code.append(Let(self.site, variable, value))
        return variable

    def let(self, name: str, value: Term, other_name: str = "") -> Var:
        return self.define(Var(name, value.type, other_name=other_name), value)

    def reusable(self, name: str, value: Term) -> Term:
        """A term that is cheap to use twice."""
        return value if isinstance(value, (Var, Const, Named)) else self.let(name, value)

    def assign(self, target: Var | CounterOf, value: Term) -> None:
        self.code.append(Assign(self.site, target, value))

    def do(self, verb: str, *args: Term) -> None:
        self.code.append(Do(self.site, apply(verb, *args)))

    def leave(self, result: Term | None = None) -> None:
        self.code.append(Return(self.site, result))

    def run(self, function: Function, *args: Term) -> None:
        self.function.callees.append(function)
        self.code.append(Run(self.site, Call(function, *args)))

    def note(self, method: NoteMethod, *args: Term) -> None:
        """Tells the trace something, in the traced engine alone."""
        self.code.append(Variants(self.site, [Do(self.site, Note(method, *args))], []))

    def note_fired(self) -> None:
        self.note("fire", text(self.site.rule))

    # Blocks

    def narrow(self, condition: Term) -> None:
        """What follows only happens if the condition holds."""
        self.code, _ = self.branch(condition)

    def branch(self, condition: Term) -> tuple[Code, Code]:
        """The blocks for when a condition holds and for when it fails."""
        if isinstance(condition, Const):
            return (self.code, []) if condition.value else ([], self.code)
        choice = If(self.site, condition, [], [])
        self.code.append(choice)
        return choice.then, choice.otherwise

    def loop(self, variable: Var, items: Term) -> None:
        """What follows happens for each item."""
        self.function.has_loop = True
        variable.other_name = f"each_{variable.name}"
        loop = For(self.site, variable, items, [])
        self.code.append(loop)
        self.code = loop.body

    # Functions

    def outline(self, name: str, title: str, fill: Fill, returns: Type | None = None) -> Call:
        """A call to a new function, which takes whichever variables it needs."""
        function = Function(name, title, self.site, returns=returns, phase=self.function.phase)
        inner = Builder(self.program, self.program.add(function))
        inner.aliases = self.aliases
        fill(inner)
        flow.drop_unused(function)
        function.parameters = in_order(flow.free_variables(function.body))
        return Call(function, *function.parameters)

    def run_outlined(self, name: str, title: str, fill: Fill) -> None:
        call = self.outline(name, title, fill)
        self.run(call.function, *call.args)
