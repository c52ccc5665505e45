"""Writes functions as one list of lines of Python, each with its fast text, its traced text, or both."""

from collections.abc import Callable
from typing import NamedTuple

from rulewright.engine.names import UNUSABLE, Namespace, identifier, prose, quoted
from rulewright.engine.sites import Sites
from rulewright.engine.spelling import ATOM, Speller
from rulewright.engine.symbols import Symbols, python_type, tuple_of
from rulewright.engine.wrapping import WIDTH
from rulewright.lower import Program, flow, terms
from rulewright.lower.ir import Code, Dispatch, Function, Instruction, Site, Term, Var
from rulewright.model.types import DESIGN
from rulewright.runtime import operations

_AUGMENTED = {
    "add": "+",
    "subtract": "-",
    "multiply": "*",
    "union": "|",
    "intersection": "&",
    "difference": "&",
}
_EXITS = ("return", "end", "break", "continue")
_BLOCKS = ("if", "for", "repeat", "loop")
RUNTIME_NAMES = frozenset(name for name in vars(operations) if not name.startswith("_"))


class Line(NamedTuple):
    depth: int
    fast: str | None
    traced: str | None
    site: Site | None


class Writer:
    def __init__(self, program: Program, symbols: Symbols, sites: Sites) -> None:
        self.program = program
        self.symbols = symbols
        self.sites = sites
        self.lines: list[Line] = []
        self.globals = Namespace(RUNTIME_NAMES)
        self.names: dict[object, str] = {}
        self.functions = [block for function in program.functions for block in (function, *function.blocks)]
        for function in self.functions:
            self.names[function] = self.globals.claim(identifier(function.name))
        for table in program.scripts.tables:
            self.names[table] = symbols.names.claim(identifier(table.name).upper())
        self.speller = Speller(symbols, self.names)
        self._types: dict[str, str] = {}  # of each name that the current function has used
        self._in_use: list[str] = []
        self._function: Function
        self._rule = ""
        self._only: str = ""  # "fast" or "traced", inside code that only one of the engines has

    def write(self) -> list[Line]:
        for function in self.functions:
            self._write_function(function)
        for table in self.program.scripts.tables:
            self._write_table(table)
        return self.lines

    def _write_function(self, function: Function) -> None:
        self._function, self._rule = function, function.site.rule
        self._types, self._in_use = {}, []
        self.speller.local_names = {}
        question = function.answers
        parameters = (
            (question.action, question.chosen, *function.parameters) if question else function.parameters
        )
        signature = "".join([f", {self._bind(each)}: {python_type(each.type)}" for each in parameters])
        returns = python_type(function.returns) if function.returns else "None"
        title = f"{function.title} ({self.sites.file(function.site)})."
        self.lines += [_BLANK, _BLANK]
        self._add(0, f"def {self.names[function]}(s: State{signature}) -> {returns}:", None)
        self._add(1, f'"""{prose(title, WIDTH - 10)}"""', None)
        self._block(function.body, 1, None if function.returns else "return")

    def _write_table(self, table: Dispatch) -> None:
        returns = python_type(table.default.returns) if table.default.returns else "None"
        self.lines += [_BLANK, _BLANK]
        self._add(
            0, f"{self.names[table]}: Final[dict[int, Callable[[State, int, int], {returns}]]] = {{", None
        )
        for design, function in table.entries.items():
            self._add(1, f"{self.symbols.literal(design, DESIGN)}: {self.names[function]},", None)
        self._add(0, "}", None)

    # Lines and names

    def _add(self, depth: int, text: str, site: Site | None) -> None:
        only = self._only
        self.lines.append(
            Line(depth, None if only == "traced" else text, None if only == "fast" else text, site)
        )

    def _spell(self, depth: int, site: Site, spell: Callable[[], str]) -> None:
        """Adds a line that the two engines may write differently."""
        speller, only = self.speller, self._only
        speller.traced, speller.differs = only == "traced", False
        text = spell()
        if only or not speller.differs:
            self._add(depth, text, site)
        else:
            speller.traced = True
            self.lines.append(Line(depth, text, spell(), site))

    def _bind(self, variable: Var, kind: str = "") -> str:
        """A name that is free now, and that has never had another type in this function."""
        kind = kind or python_type(variable.type)
        wish = name = identifier(variable.data)
        if name in UNUSABLE or name in self.globals.taken:
            name += "_"
        count = 1
        while name in self._in_use or self._types.get(name, kind) != kind or name in self.globals.taken:
            count += 1
            name = f"{wish}_{count}"
        self._types[name] = kind
        self._in_use.append(name)
        self.speller.local_names[variable] = name
        return name

    # Instructions

    def _block(self, code: Code, depth: int, tail: str | None) -> None:
        """`tail` is the jump that reaching the end of this block amounts to, if there is one."""
        in_use, rule = len(self._in_use), self._rule
        for instruction in code:
            if instruction.site.rule != self._rule and instruction.op not in ("traced", "goto"):
                self._rule = instruction.site.rule
                if self._rule != self._function.site.rule:
                    source = f"{self._rule} ({self.sites.file(instruction.site)})"
                    self._add(depth, f"# {prose(source, WIDTH - 2 - 4 * depth)}", None)
            _WRITERS[instruction.op](self, instruction, depth, tail if instruction is code[-1] else None)
        del self._in_use[in_use:]
        self._rule = rule

    def _suite(self, code: Code, depth: int, tail: str | None) -> None:
        """The indented block under the line just added."""
        start = len(self.lines)
        self._block(code, depth + 1, tail)
        lines = self.lines[start:]
        lacks_fast = self._only != "traced" and not any(line.fast and line.site for line in lines)
        lacks_traced = self._only != "fast" and not any(line.traced and line.site for line in lines)
        if lacks_fast or lacks_traced:
            self.lines.append(
                Line(
                    depth + 1,
                    "pass" if lacks_fast else None,
                    "pass" if lacks_traced else None,
                    self._function.site,
                )
            )

    def _assign(self, instruction: Instruction, depth: int, tail: str | None) -> None:
        target, value, text = instruction.target, instruction.value, self.speller.text
        assert target is not None and value is not None
        if isinstance(target, Var) and instruction.op == "let":
            self._let(target, value, depth, instruction.site)
        elif value.op in _AUGMENTED and value.args[0] is target:
            amount, sign = value.args[1], _AUGMENTED[value.op]
            if value.op == "difference":
                self._spell(depth, instruction.site, lambda: f"{text(target)} &= ~{text(amount, ATOM)}")
            else:
                self._spell(depth, instruction.site, lambda: f"{text(target)} {sign}= {text(amount)}")
        else:
            self._spell(depth, instruction.site, lambda: f"{text(target)} = {text(value)}")

    def _let(self, variable: Var, value: Term, depth: int, site: Site) -> None:
        kind = python_type(variable.type)
        if value.op == "collector":
            kind = f"list[{kind.removeprefix('tuple[').removesuffix(', ...]')}]"
        known = len(self._types)
        name = self._bind(variable, kind)
        needs_hint = kind not in ("int", "bool", "str") and value.op in (
            "collector",
            "constant",
            "list",
            "no_options",
            "conditional",
            "step",
        )
        hint = f": {kind}" if needs_hint and len(self._types) > known else ""
        if value.op == "recall":
            hint = f": {kind} | None"
        if value.op != "unset":
            self._spell(depth, site, lambda: f"{name}{hint} = {self.speller.text(value)}")
        elif len(self._types) > known:
            self._add(depth, f"{name}: {kind}", None)

    def _do(self, instruction: Instruction, depth: int, tail: str | None) -> None:
        value = instruction.value
        assert value is not None
        self._spell(depth, instruction.site, lambda: self.speller.text(value))

    def _if(self, instruction: Instruction, depth: int, tail: str | None, keyword: str = "if") -> None:
        condition, body, otherwise = _merged(instruction)
        site = instruction.site

        def header(test: Term) -> None:
            self._spell(depth, site, lambda: f"{keyword} {self.speller.test(test)}:")

        if not otherwise and tail and keyword == "if" and _is_deep(body):
            header(terms.negation(condition))
            self._add(depth + 1, tail, site)
            self._block(body, depth, tail)
            return
        header(condition)
        exits = bool(body) and body[-1].op in _EXITS
        if (
            otherwise
            and keyword == "if"
            and (exits or (tail and len(body) <= 2 and _is_deep(otherwise) and len(otherwise) > 1))
        ):
            self._suite(
                body if exits else [*body, Instruction("continue" if tail == "continue" else "return", site)],
                depth,
                None,
            )
            self._block(otherwise, depth, tail)
            return
        self._suite(body, depth, tail if len(body) > 1 else None)
        if len(otherwise) == 1 and otherwise[0].op == "if":
            self._if(otherwise[0], depth, tail, "elif")
        elif otherwise:
            self._add(depth, "else:", site)
            self._suite(otherwise, depth, tail if len(otherwise) > 1 else None)

    def _loop(self, instruction: Instruction, depth: int, tail: str | None) -> None:
        items, variable, in_use = instruction.value, instruction.target, len(self._in_use)
        is_read = isinstance(variable, Var) and flow.reads(instruction.body, variable)
        name = self._bind(variable) if is_read and isinstance(variable, Var) else "_"
        if items is None:
            self._add(depth, "for _ in forever():", instruction.site)
        else:
            times = terms.number_in(items)
            is_short = times is not None and times <= operations.LOOP_LIMIT
            pattern = "{}" if instruction.op == "for" else "range({})" if is_short else "repeats({})"
            self._spell(
                depth, instruction.site, lambda: f"for {name} in {pattern.format(self.speller.text(items))}:"
            )
        self._suite(instruction.body, depth, "continue")
        del self._in_use[in_use:]

    def _jump(self, instruction: Instruction, depth: int, tail: str | None) -> None:
        op, value = instruction.op, instruction.value
        if op == "end":
            self._add(depth, "s.stack.clear()  # the game is over", instruction.site)
            op = "return"
        if value is not None:
            self._spell(depth, instruction.site, lambda: f"return {self.speller.text(value)}")
        elif op != tail:
            self._add(depth, op, instruction.site)

    def _go(self, instruction: Instruction, depth: int, tail: str | None) -> None:
        value = instruction.value
        assert value is not None
        block = value.data
        args = block.parameters if value.op == "block" else value.args
        if instruction.op == "goto":
            self._spell(depth, instruction.site, lambda: self.speller.text(terms.call(block, *args)))
        else:
            self._spell(depth, instruction.site, lambda: f"s.stack.append(({self._frame(block, args)}))")

    def _ask(self, instruction: Instruction, depth: int, tail: str | None) -> None:
        value = instruction.value
        assert value is not None
        answer = value.data.answer
        start = f"s.ask({self.speller.arguments(value.args[:2])}"
        self._add(depth, f"{start}, {self._frame(answer, answer.parameters)})", instruction.site)

    def _frame(self, block: Function, args: tuple[Term, ...]) -> str:
        return f"{quoted(self.names[block])}, {tuple_of([self.speller.text(arg) for arg in args])}"

    def _variants(self, instruction: Instruction, depth: int, tail: str | None) -> None:
        outer = self._only
        for self._only, code in (("traced", instruction.body), ("fast", instruction.otherwise)):
            if code and outer in ("", self._only):
                self._block(code, depth, tail)
        self._only = outer


def _merged(choice: Instruction) -> tuple[Term, Code, Code]:
    """Joins the nested tests of one line of the rules, and never leaves the first block empty."""
    condition, body, otherwise = choice.value, choice.body, choice.otherwise
    assert condition is not None
    if not body:
        condition, body, otherwise = terms.negation(condition), otherwise, []
    while not otherwise and len(body) == 1 and body[0].op == "if" and body[0].value and not body[0].otherwise:
        if body[0].site.rule != choice.site.rule:
            break
        condition, body = terms.test("and", condition, body[0].value), body[0].body
    return condition, body, otherwise


def _is_deep(code: Code) -> bool:
    return any(instruction.op in _BLOCKS for instruction in code)


_BLANK = Line(0, "", "", None)
_WRITERS: dict[str, Callable[[Writer, Instruction, int, str | None], None]] = {
    "let": Writer._assign,
    "set": Writer._assign,
    "do": Writer._do,
    "run": Writer._do,
    "if": Writer._if,
    "for": Writer._loop,
    "repeat": Writer._loop,
    "loop": Writer._loop,
    "break": Writer._jump,
    "continue": Writer._jump,
    "return": Writer._jump,
    "end": Writer._jump,
    "goto": Writer._go,
    "push": Writer._go,
    "ask": Writer._ask,
    "traced": Writer._variants,
}
