"""Appends instructions to a function."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from rulewright.diagnostics import Span
from rulewright.lower import flow, terms
from rulewright.lower.ir import Code, Function, Instruction, Op, Site, Term, Var, in_order
from rulewright.model.expressions import Local
from rulewright.model.types import Type

if TYPE_CHECKING:
    from rulewright.lower.program import Program


class Builder:
    """`narrow` and `loop` step into the block that they open. `with builder:` steps back out afterwards."""

    __slots__ = ("_saved", "aliases", "code", "designs", "function", "program", "site")

    def __init__(self, program: "Program", function: Function) -> None:
        self.program = program
        self.function = function
        self.code = function.body
        self.site = function.site
        self.aliases: dict[Local, Var] = {}  # the locals of inlined code
        self.designs: dict[Term, Var] = {}  # the pieces whose designs have been looked up
        self._saved: list[tuple[Code, Site, dict[Term, Var]]] = []

    def __enter__(self) -> None:
        self._saved.append((self.code, self.site, self.designs))

    def __exit__(self, *_: object) -> None:
        self.code, self.site, self.designs = self._saved.pop()

    def at(self, span: Span, rule: str = "") -> None:
        self.site = Site(rule or self.site.rule, span)

    def var(self, local: Local) -> Var:
        return self.aliases.get(local) or self.program.var(local)

    def emit(self, op: Op, value: Term | None = None, target: Term | None = None) -> Instruction:
        instruction = Instruction(op, self.site, value, target, [], [])
        self.code.append(instruction)
        return instruction

    def let(self, name: str, value: Term, type: Type | None = None) -> Var:
        variable = Var(name, type or value.type)
        self.emit("let", value, variable)
        return variable

    def named(self, name: str, value: Term) -> Term:
        """A term that is cheap to use twice."""
        return value if value.op in ("var", "constant", "named") else self.let(name, value)

    def do(self, op: str, *args: Term, data: Any = None) -> None:
        self.emit("do", Term(op, terms.VOID, args, data))

    def note(self, method: str, *args: Term) -> None:
        """Tells the trace something, in the traced engine alone."""
        told = Instruction("do", self.site, Term("trace", terms.VOID, args, method), None, [], [])
        self.code.append(Instruction("traced", self.site, None, None, [told], []))

    def fire(self, rule: str) -> None:
        self.note("fire", terms.text(rule))

    def run(self, function: Function, *args: Term) -> None:
        self.function.callees.append(function)
        self.emit("run", terms.call(function, *args))

    def narrow(self, condition: Term) -> None:
        """What follows only happens if the condition holds."""
        if condition.op != "constant":
            self.code = self.emit("if", condition).body
        elif not condition.data:
            self.code = []

    def branch(self, condition: Term) -> tuple[Code, Code]:
        """The blocks for when a condition holds and for when it fails."""
        if condition.op == "constant":
            return (self.code, []) if condition.data else ([], self.code)
        instruction = self.emit("if", condition)
        return instruction.body, instruction.otherwise

    def loop(self, variable: Var, items: Term) -> None:
        self.function.has_loop = True
        self.code = self.emit("for", items, variable).body

    def aside(self, make: Callable[[], Term]) -> tuple[Code, Term]:
        """A term, and apart from it the instructions that it needs first."""
        outer, self.code = self.code, []
        code = self.code
        term = make()
        self.code = outer
        return code, term

    def outline(
        self, name: str, title: str, fill: "Callable[[Builder], object]", returns: Type | None = None
    ) -> Term:
        """A call to a new function, which takes whichever variables it needs."""
        function = self.program.add(
            Function(name, title, self.site, returns=returns, phase=self.function.phase)
        )
        inner = Builder(self.program, function)
        inner.aliases = self.aliases
        fill(inner)
        function.parameters = in_order(flow.needs(function))
        return terms.call(function, *function.parameters)

    def run_outlined(self, name: str, title: str, fill: "Callable[[Builder], object]") -> None:
        call = self.outline(name, title, fill)
        self.run(call.data, *call.args)
