"""Each design's own effects and formulas, and the tables that find them."""

from functools import partial
from typing import TYPE_CHECKING, Literal

from rulewright.lower import expressions, heads, offers, statements, terms
from rulewright.lower.builder import Builder
from rulewright.lower.ir import Dispatch, Function, Site, Term, Var
from rulewright.model.rules import Script
from rulewright.model.types import DESIGN, PIECE, PLAYER, TRUTH, Type

if TYPE_CHECKING:
    from rulewright.lower.program import Program

Use = Literal["do", "can_do", "formula"]


class Scripts:
    def __init__(self, program: "Program") -> None:
        self.program = program
        self.dispatchers: dict[tuple[Use, str], Function] = {}
        self.tables: list[Dispatch] = []

    def dispatcher(self, use: Use, field: str, returns: Type | None) -> Function:
        """The function of a player and a piece (for a formula, a design) that runs the design's own."""
        if (use, field) not in self.dispatchers:
            site = Site(field, self.program.game.nouns.about.span)
            title = (
                f"Whether a piece's {field} can be completed"
                if use == "can_do"
                else f"A design's own {field}"
            )
            function = Function(f"{use}_{field}", title, site, _parameters(use), returns)
            self.dispatchers[use, field] = self.program.later(function, partial(self._dispatch, use, field))
        return self.dispatchers[use, field]

    def _dispatch(self, use: Use, field: str, b: Builder) -> None:
        like = b.function
        default = Function(
            f"{like.name}_default", f"For a design with no {field}", like.site, like.parameters, like.returns
        )
        table = Dispatch(f"{like.name}_by_design", self.program.later(default, partial(_default, use)))
        self.tables.append(table)
        for design, scripts in self.program.game.scripts.get(field, {}).items():
            if any(_matters(use, script) for script in scripts):
                table.entries[design] = self._in_force(use, scripts, like.returns)
        player, this = like.parameters
        design_term = this if use == "formula" else Term("design", DESIGN, (this,))
        found = Term("dispatch", like.returns or terms.VOID, (design_term, player, this), table)
        b.emit("do" if use == "do" else "return", found)
        if use == "do":
            like.callees += table.entries.values()

    def _in_force(self, use: Use, scripts: tuple[Script, ...], returns: Type | None) -> Function:
        """The function for a design. If modules change its script, one that picks between them."""
        functions = [self._function(use, script, returns) for script in scripts]
        if len(scripts) == 1 and not scripts[0].needs:
            return functions[0]

        def select(b: Builder) -> None:
            for script, function in reversed(list(zip(scripts, functions, strict=True))):
                with b:
                    for module in sorted(script.needs):
                        b.narrow(Term("is_on", TRUTH, data=module))
                    if returns is None:
                        b.run(function, *b.function.parameters)
                    b.emit("return", terms.call(function, *b.function.parameters) if returns else None)
                if not script.needs:
                    return
            _default(use, b)

        last = functions[-1]
        title = f"The {scripts[0].field} of {scripts[0].design} that is in force"
        return self.program.later(
            Function(f"{last.name}_in_force", title, last.site, _parameters(use), returns), select
        )

    def _function(self, use: Use, script: Script, returns: Type | None) -> Function:
        program = self.program
        player, this = program.var(script.player), program.var(script.this)
        player.is_sure = this.is_sure = True
        site = Site(program.keys.of_entry(program.game.nouns.designs[script.design]), script.span)
        name, title = f"{script.field}_of_{script.design}", f"The {script.field} of {script.design}"
        if use == "can_do":
            name, title = f"can_do_{name}", f"Whether the {script.field} of {script.design} can be completed"
        return program.later(
            Function(name, title, site, (player, this), returns), partial(_body, use, script)
        )


def _parameters(use: Use) -> tuple[Var, Var]:
    return Var("player", PLAYER, True), Var("design", DESIGN) if use == "formula" else Var("piece", PIECE)


def _matters(use: Use, script: Script) -> bool:
    return bool(script.head or (use == "do" and script.body) or script.formula)


def _default(use: Use, b: Builder) -> None:
    if b.function.returns:
        b.emit("return", terms.YES if use == "can_do" else terms.constant(None, b.function.returns))


def _body(use: Use, script: Script, b: Builder) -> None:
    def effect(inner: Builder) -> None:
        inner.fire(inner.site.rule)
        statements.block(inner, script.body)

    if use == "do":
        if script.head:
            offers.complete(b, b.function.parameters[0], script.head, effect)
        elif script.body:
            effect(b)
    elif use == "can_do":
        with b:
            heads.Head(script.design, script.head).can_be_completed(b)
            b.emit("return", terms.YES)
        if b.code[-1:] == [] or b.code[-1].op != "return":
            b.emit("return", terms.NO)
    elif script.formula is not None:
        b.fire(b.site.rule)
        b.emit("return", expressions.term(b, script.formula, b.function.returns))
    else:
        _default(use, b)
