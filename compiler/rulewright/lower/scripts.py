"""Each design's own effects and formulas, and the tables that find them.

function do_effect(player: player, piece: piece)
    do do_effect_by_design[sure_design(piece)](player, piece)
"""

from functools import partial
from typing import TYPE_CHECKING, Literal

from rulewright.desugar.core import Script
from rulewright.lower import heads, offers, statements
from rulewright.lower.builder import Builder
from rulewright.lower.expressions import lower_result
from rulewright.lower.ir import (
    Dispatch,
    Do,
    Function,
    Site,
    ends_function,
)
from rulewright.lower.simplifying import (
    NO,
    YES,
    apply,
    text,
)
from rulewright.lower.terms import Call, Const, DispatchCall, Setting, Var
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
            title = f"A design's own {field}"
            if use == "can_do":
                title = f"Whether a piece's {field} can be completed"
            parameters: tuple[Var, ...] = _script_parameters(use)
            if use == "do" and field in self.program.features.copied_fields:
                parameters += (Var("this", PIECE),)
            function = Function(f"{use}_{field}", title, site, parameters, returns)
            self.dispatchers[use, field] = self.program.fill_later(
                function, partial(self._fill_dispatcher, use, field)
            )
        return self.dispatchers[use, field]

    def _fill_dispatcher(self, use: Use, field: str, b: Builder) -> None:
        like = b.function
        default = Function(
            f"{like.name}_default",
            f"For a design with no {field}",
            like.site,
            like.parameters[:2],
            like.returns,
        )
        table = Dispatch(
            f"{like.name}_by_design", self.program.fill_later(default, partial(_return_default, use))
        )
        self.tables.append(table)
        for design, scripts in self.program.game.scripts.get(field, {}).items():
            if any(_has_code_for(use, script) for script in scripts):
                table.entries[design] = self._lower_versions(use, scripts, like.returns)
        player, whose = like.parameters[:2]
        design_term = whose if use == "formula" else apply("sure_design", whose)
        found = DispatchCall(table, design_term, player, like.parameters[-1])
        if use == "do":
            b.add(Do(b.site, found))
            like.callees += table.entries.values()
        else:
            b.leave(found)

    def _lower_versions(self, use: Use, scripts: tuple[Script, ...], returns: Type | None) -> Function:
        """The function for a design. If modules change its script, one that picks between them."""
        functions = [self._lower_script(use, script, returns) for script in scripts]
        if len(scripts) == 1 and not scripts[0].needs:
            return functions[0]

        def select(b: Builder) -> None:
            for script, function in reversed(list(zip(scripts, functions, strict=True))):
                with b:
                    for module in sorted(script.needs):
                        b.narrow(Setting("module", module, TRUTH))
                    if returns:
                        b.leave(Call(function, *b.function.parameters))
                    else:
                        b.run(function, *b.function.parameters)
                        b.leave()
                if not script.needs:
                    return
            _return_default(use, b)

        last = functions[-1]
        title = f"The {scripts[0].field} of {scripts[0].design} that is in force"
        return self.program.fill_later(
            Function(f"{last.name}_in_force", title, last.site, _script_parameters(use), returns), select
        )

    def _lower_script(self, use: Use, script: Script, returns: Type | None) -> Function:
        program = self.program
        player, this = program.variable_for(script.player), program.variable_for(script.this)
        player.is_sure = this.is_sure = True
        site = Site(program.keys.of_entry(program.game.nouns.designs[script.design]), script.span)
        name, title = f"{script.field}_of_{script.design}", f"The {script.field} of {script.design}"
        if use == "can_do":
            name, title = f"can_do_{name}", f"Whether the {script.field} of {script.design} can be completed"
        return program.fill_later(
            Function(name, title, site, (player, this), returns), partial(_fill_script, use, script)
        )


def _script_parameters(use: Use) -> tuple[Var, Var]:
    this = Var("design", DESIGN) if use == "formula" else Var("piece", PIECE)
    return Var("player", PLAYER, is_sure=True), this


def _has_code_for(use: Use, script: Script) -> bool:
    return bool(script.head or (use == "do" and script.body) or script.formula)


def _return_default(use: Use, b: Builder) -> None:
    if b.function.returns:
        b.leave(YES if use == "can_do" else Const(None, b.function.returns))


def _fill_script(use: Use, script: Script, b: Builder) -> None:
    def effect(inner: Builder) -> None:
        inner.note_fired()
        statements.lower_block(inner, script.body)

    if use == "do":
        if script.head or script.body:
            b.note("acting", text(b.site.rule), b.function.parameters[1])
        statements.lower_block(b, script.opening)
        if script.head:
            offers.complete_head(b, b.function.parameters[0], script.head, effect)
        elif script.body:
            effect(b)
    elif use == "can_do":
        with b:
            heads.Head(script.design, script.head).narrow_to_completable(b)
            b.leave(YES)
        if not ends_function(b.code):
            b.leave(NO)
    elif script.formula is not None:
        b.note_fired()
        lower_result(b, script.formula, b.function.returns)
    else:
        _return_default(use, b)
