"""Writes functions as one list of lines of Python, each with its fast text, its traced text, or both.

It picks the shape that a person would: nested tests are joined by `and`, a test that guards all the rest
of a block becomes an early `return` or `continue`, and `set total = add(total, 1)` is `total += 1`.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias, assert_never

from rulewright.engine.forms import AUGMENTED
from rulewright.engine.names import UNUSABLE, Namespace, identifier, prose, quoted
from rulewright.engine.sites import Sites
from rulewright.engine.spelling import Speller
from rulewright.engine.symbols import Symbols, python_type, tuple_of
from rulewright.engine.wrapping import WIDTH
from rulewright.lower import Program, flow, ir
from rulewright.lower.ir import Code, Dispatch, Function, Instruction, Site
from rulewright.lower.simplifying import join_tests, negation, number_in
from rulewright.lower.terms import Apply, Const, Items, Term, Var, Watched
from rulewright.model.types import DESIGN
from rulewright.runtime import operations

RUNTIME_NAMES = frozenset(name for name in vars(operations) if not name.startswith("_"))
_DOCSTRING_WIDTH = WIDTH - len('    """"""')

# The jump that reaching the end of a block amounts to, if there is one.
Tail: TypeAlias = Literal["return", "continue"] | None


class Line(NamedTuple):
    depth: int
    fast: str | None
    traced: str | None
    site: Site | None  # None for a line that runs nothing


_BLANK = Line(0, "", "", None)


class Writer:
    def __init__(self, program: Program, symbols: Symbols, sites: Sites) -> None:
        self.program = program
        self.symbols = symbols
        self.sites = sites
        self.lines: list[Line] = []
        self.globals = Namespace(RUNTIME_NAMES)
        self.names: dict[object, str] = {}
        self.functions = program.all_blocks()
        for function in self.functions:
            self.names[function] = self.globals.claim(identifier(function.name))
        for table in program.scripts.tables:
            self.names[table] = symbols.names.claim(identifier(table.name).upper())
        self.speller = Speller(symbols, self.names)
        self._types: dict[str, str] = {}  # of each name that the current function has used
        self._in_use: list[str] = []
        self._function: Function
        self._rule = ""
        self._only: Literal["fast", "traced"] | None = None  # inside code that only one of the engines has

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
        parameters = [f", {self._bind(each)}: {python_type(each.type)}" for each in function.all_parameters]
        returns = python_type(function.returns) if function.returns else "None"
        self.lines += [_BLANK, _BLANK]
        self._add_line(0, f"def {self.names[function]}(s: State{''.join(parameters)}) -> {returns}:")
        self._write_docstring(function)
        self._write_code(function.body, 1, None if function.returns else "return")

    def _write_docstring(self, function: Function) -> None:
        file = self.sites.file(function.site)
        title = f"{function.title} ({file})."
        if len(title) <= _DOCSTRING_WIDTH:
            self._add_line(1, f'"""{prose(title, _DOCSTRING_WIDTH)}"""')
        else:
            self._add_line(1, f'"""{prose(f"{function.title}.", _DOCSTRING_WIDTH)}"""')
            self._write_comment(f"From {file}", 1)

    def _write_table(self, table: Dispatch) -> None:
        returns = python_type(table.default.returns) if table.default.returns else "None"
        self.lines += [_BLANK, _BLANK]
        self._add_line(
            0, f"{self.names[table]}: Final[dict[int, Callable[[State, int, int], {returns}]]] = {{"
        )
        for design, function in table.entries.items():
            self._add_line(1, f"{self.symbols.literal(design, DESIGN)}: {self.names[function]},")
        self._add_line(0, "}")

    # Lines and names

    def _add_line(self, depth: int, text: str, site: Site | None = None) -> None:
        fast = None if self._only == "traced" else text
        traced = None if self._only == "fast" else text
        self.lines.append(Line(depth, fast, traced, site))

    def _add_spelt(self, depth: int, site: Site, spell: Callable[[], str]) -> None:
        """Adds a line that the two engines may write differently."""
        speller = self.speller
        speller.traced, speller.differs = self._only == "traced", False
        text = spell()
        if self._only or not speller.differs:
            self._add_line(depth, text, site)
        else:
            speller.traced = True
            self.lines.append(Line(depth, text, spell(), site))

    def _write_comment(self, text: str, depth: int) -> None:
        self._add_line(depth, f"# {prose(text, WIDTH - 2 - 4 * depth)}")

    def _bind(self, variable: Var, kind: str = "") -> str:
        """A name that is free now, and that has never had another type in this function."""
        kind = kind or python_type(variable.type)
        wish = name = identifier(variable.name)
        if name in UNUSABLE or name in self.globals.taken:
            name += "_"
        if variable.other_name and self._is_taken(name, kind):
            wish = name = identifier(variable.other_name)
        count = 1
        while self._is_taken(name, kind):
            count += 1
            name = f"{wish}_{count}"
        self._types[name] = kind
        self._in_use.append(name)
        self.speller.local_names[variable] = name
        return name

    def _is_taken(self, name: str, kind: str) -> bool:
        return name in self._in_use or self._types.get(name, kind) != kind or name in self.globals.taken

    # Blocks

    def _write_code(self, code: Code, depth: int, tail: Tail) -> None:
        in_use, rule = len(self._in_use), self._rule
        for instruction in code:
            if instruction.site.rule != self._rule and _starts_a_rule(instruction):
                self._rule = instruction.site.rule
                if self._rule != self._function.site.rule:
                    self._write_comment(f"{self._rule} ({self.sites.file(instruction.site)})", depth)
            self._write_instruction(instruction, depth, tail if instruction is code[-1] else None)
        del self._in_use[in_use:]
        self._rule = rule

    def _write_suite(self, code: Code, depth: int, tail: Tail) -> None:
        """The indented block under the line just added, with `pass` in an engine that has none of it."""
        start = len(self.lines)
        self._write_code(code, depth + 1, tail)
        lines = self.lines[start:]
        fast = traced = None
        if self._only != "traced" and not any(line.fast and line.site for line in lines):
            fast = "pass"
        if self._only != "fast" and not any(line.traced and line.site for line in lines):
            traced = "pass"
        if fast or traced:
            self.lines.append(Line(depth + 1, fast, traced, self._function.site))

    # Instructions

    def _write_instruction(self, instruction: Instruction, depth: int, tail: Tail) -> None:
        site, speller = instruction.site, self.speller
        match instruction:  # the commonest first
            case ir.Variants():
                self._write_variants(instruction, depth, tail)
            case ir.Do() | ir.Run():
                self._add_spelt(depth, site, lambda: speller.spell(instruction.operands[0]))
            case ir.If():
                self._write_if(instruction, depth, tail)
            case ir.Assign():
                self._add_spelt(depth, site, lambda: self._spell_assignment(instruction))
            case ir.Let():
                self._write_let(instruction, depth)
            case ir.Return(value=result):
                if result:
                    self._add_spelt(depth, site, lambda: f"return {speller.spell(result)}")
                else:
                    self._write_jump("return", site, depth, tail)
            case ir.For() | ir.Repeat() | ir.Loop():
                self._write_loop(instruction, depth)
            case ir.Goto(block=block, args=args):
                self._add_spelt(depth, site, lambda: speller.spell_call(block, args))
            case ir.Push(block=block, args=args):
                self._add_spelt(depth, site, lambda: f"s.stack.append(({self._spell_frame(block, args)}))")
            case ir.Ask():
                self._add_spelt(depth, site, lambda: self._spell_ask(instruction))
            case ir.Break():
                self._write_jump("break", site, depth, tail)
            case ir.Continue():
                self._write_jump("continue", site, depth, tail)
            case ir.EndGame():
                self._add_line(depth, "s.stack.clear()  # the game is over", site)
                self._write_jump("return", site, depth, tail)
            case _:
                assert_never(instruction)

    def _write_jump(self, jump: str, site: Site, depth: int, tail: Tail) -> None:
        if jump != tail:
            self._add_line(depth, jump, site)

    def _write_variants(self, variants: ir.Variants, depth: int, tail: Tail) -> None:
        outer = self._only
        if variants.traced and outer != "fast":
            self._only = "traced"
            self._write_code(variants.traced, depth, tail)
        if variants.fast and outer != "traced":
            self._only = "fast"
            self._write_code(variants.fast, depth, tail)
        self._only = outer

    def _write_let(self, let: ir.Let, depth: int) -> None:
        value, kind = let.value, python_type(let.variable.type)
        if value.is_op("collector"):
            kind = f"list[{kind.removeprefix('tuple[').removesuffix(', ...]')}]"
        if value.is_op("not_yet"):
            kind += " | None"
        known_names = len(self._types)
        target = self._bind(let.variable, kind)
        if value.is_op("recall"):
            target += f": {kind} | None"
        elif len(self._types) > known_names and _needs_annotation(kind, value):
            target += f": {kind}"
        if not value.is_op("not_yet"):
            self._add_spelt(depth, let.site, lambda: f"{target} = {self.speller.spell(value)}")
        elif self._only != "traced":
            self.lines.append(Line(depth, f"{target} = None", None, let.site))

    def _write_loop(self, loop: ir.For | ir.Repeat | ir.Loop, depth: int) -> None:
        in_use, spell = len(self._in_use), self.speller.spell
        if isinstance(loop, ir.For):
            name = self._bind(loop.variable) if flow.is_read_in(loop.body, loop.variable) else "_"
            self._add_spelt(depth, loop.site, lambda: f"for {name} in {spell(loop.items)}:")
        elif isinstance(loop, ir.Repeat):
            times = number_in(loop.times)
            counting = "range" if times is not None and times <= operations.LOOP_LIMIT else "repeats"
            self._add_spelt(depth, loop.site, lambda: f"for _ in {counting}({spell(loop.times)}):")
        else:
            self._add_line(depth, "for _ in forever():", loop.site)
        self._write_suite(loop.body, depth, "continue")
        del self._in_use[in_use:]

    def _write_if(self, choice: ir.If, depth: int, tail: Tail) -> None:
        choice = _plainest_form(choice)
        condition, then, otherwise, site = choice.condition, choice.then, choice.otherwise, choice.site
        if tail and not otherwise and _is_deep(then):
            self._write_test("if", negation(condition), site, depth)
            self._add_line(depth + 1, tail, site)
            self._write_code(then, depth, tail)
        elif otherwise and _ends_in_a_jump(then):
            self._write_early_exit(choice, then, depth, tail)
        elif tail and len(then) <= 2 and len(otherwise) > 1 and _is_deep(otherwise):
            leave = ir.Continue(site) if tail == "continue" else ir.Return(site)
            self._write_early_exit(choice, [*then, leave], depth, tail)
        else:
            self._write_branches("if", choice, depth, tail)

    def _write_early_exit(self, choice: ir.If, leaving: Code, depth: int, tail: Tail) -> None:
        self._write_test("if", choice.condition, choice.site, depth)
        self._write_suite(leaving, depth, None)
        self._write_code(choice.otherwise, depth, tail)

    def _write_branches(self, keyword: str, choice: ir.If, depth: int, tail: Tail) -> None:
        """A block of one instruction keeps its jump, as it would be empty without."""
        then, otherwise = choice.then, choice.otherwise
        self._write_test(keyword, choice.condition, choice.site, depth)
        self._write_suite(then, depth, tail if len(then) > 1 else None)
        if len(otherwise) == 1 and isinstance(otherwise[0], ir.If):
            self._write_branches("elif", _plainest_form(otherwise[0]), depth, tail)
        elif otherwise:
            self._add_line(depth, "else:", choice.site)
            self._write_suite(otherwise, depth, tail if len(otherwise) > 1 else None)

    def _write_test(self, keyword: str, test: Term, site: Site, depth: int) -> None:
        self._add_spelt(depth, site, lambda: f"{keyword} {self.speller.spell(test, as_test=True)}:")

    def _spell_assignment(self, assign: ir.Assign) -> str:
        target, value, spell = assign.target, assign.value, self.speller.spell
        if isinstance(value, Apply) and value.op.name in AUGMENTED and value.args[0] is target:
            pattern, needs = AUGMENTED[value.op.name]
            return pattern.format(spell(target), spell(value.args[1], needs))
        return f"{spell(target)} = {spell(value)}"

    def _spell_ask(self, ask: ir.Ask) -> str:
        assert ask.question.answer is not None
        frame = self._spell_frame(ask.question.answer, ask.kept)
        return f"s.ask({self.speller.spell_all((ask.mover, ask.question.options))}, {frame})"

    def _spell_frame(self, block: Function, args: tuple[Term, ...]) -> str:
        return f"{quoted(self.names[block])}, {tuple_of([self.speller.spell(arg) for arg in args])}"


def _plainest_form(choice: ir.If) -> ir.If:
    """Joins the nested tests of one rule, and puts first the block that has code, or the plainer test."""
    condition, then, otherwise = choice.condition, choice.then, choice.otherwise
    if not then or (
        condition.is_op("not") and otherwise and not _ends_in_a_jump(then) and not _is_deep(otherwise)
    ):
        condition, then, otherwise = negation(condition), otherwise, then
    return join_tests(ir.If(choice.site, condition, then, otherwise))


def _starts_a_rule(instruction: Instruction) -> bool:
    """Whether it is worth a comment in both engines, if its rule is a new one."""
    if isinstance(instruction, ir.Variants):
        return bool(instruction.fast)
    return not isinstance(instruction, ir.Goto)


def _ends_in_a_jump(code: Code) -> bool:
    return bool(code) and isinstance(code[-1], (ir.Return, ir.EndGame, ir.Break, ir.Continue))


def _is_deep(code: Code) -> bool:
    return any(isinstance(instruction, (ir.If, ir.For, ir.Repeat, ir.Loop)) for instruction in code)


def _needs_annotation(kind: str, value: Term) -> bool:
    """Whether a type checker would take too narrow a type from the value alone, or none."""
    if kind in ("int", "bool", "str", "Any"):
        return False
    is_empty = any(map(value.is_op, ("collector", "no_options", "not_yet")))
    return is_empty or value.is_op("conditional") or isinstance(value, (Const, Items, Watched))
