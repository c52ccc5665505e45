"""Turns what the designer said into the small core that engines are made from.

    do turn          # a phase `per: player`, with a module's phase `births` put after it

becomes

    for each player in turn_order: call turn
    if the module is on: call births

Only the engine sees the core. The plain interpreter in the tests reads the model instead, and so checks this.
"""

from rulewright.desugar import core
from rulewright.desugar.clauses import Clauses, with_restrictions
from rulewright.desugar.context import Context
from rulewright.desugar.expressions import desugar_expressions
from rulewright.desugar.statements import desugar_block
from rulewright.model import rules as said
from rulewright.model.building import all_of, has_modules, modules_on, variable
from rulewright.model.expressions import Conditional, Expr
from rulewright.model.game import Game
from rulewright.model.nouns import entry_parts

__all__ = ["desugar"]


def desugar(game: Game) -> core.Game:
    context = Context(game)
    clauses = Clauses(context)
    values = {name: _desugar_value(clauses, value) for name, value in game.values.items()}
    routines = {name: _desugar_routine(context, clauses, each) for name, each in game.routines.items()}
    scripts = {
        field: {
            design: tuple(_desugar_script(context, script) for script in versions)
            for design, versions in by_design.items()
        }
        for field, by_design in game.scripts.items()
    }
    return core.Game(model=game, values=values, routines=routines, scripts=scripts)


def _desugar_value(clauses: Clauses, value: said.Value) -> core.Value:
    base: Expr = value.base
    for amendment in value.amendments:
        new = amendment.base
        is_on = all_of(modules_on(amendment.entry.needs, new.span))
        base = Conditional(new.span, value.type, is_on, new, base) if is_on else new
    return core.Value(
        **entry_parts(value),
        type=value.type,
        player=value.player,
        parameters=value.parameters,
        base=desugar_expressions(base),
        modifiers=tuple(clauses.desugar_modifier(modifier, value) for modifier in value.modifiers),
        of_field=value.of_field,
        implied=value.implied,
    )


def _desugar_routine(context: Context, clauses: Clauses, routine: said.Routine) -> core.Routine:
    guard = None
    if routine.role == "action":
        at, personal = routine.span, context.game.nouns.personal_modules(routine.needs)
        has_them = has_modules(variable(at, routine.player), personal, at)
        guard = all_of([*modules_on(routine.needs - personal, at), *has_them])
    restrictions = [clauses.desugar_modifier(each, routine) for each in routine.restrictions]
    return core.Routine(
        **entry_parts(routine),
        role=routine.role,
        player=routine.player,
        parameters=routine.parameters,
        guard=guard,
        head=with_restrictions(desugar_expressions(routine.head), restrictions),
        body=desugar_block(context.with_modules(routine.needs), desugar_expressions(routine.body)),
        triggers=tuple(clauses.desugar_trigger(trigger, routine) for trigger in routine.triggers),
        per_player=routine.per_player,
        during=routine.during,
    )


def _desugar_script(context: Context, script: said.Script) -> core.Script:
    needs = context.game.nouns.designs[script.design].needs | script.needs
    head, body, formula = desugar_expressions((script.head, script.body, script.formula))
    return core.Script(
        span=script.span,
        design=script.design,
        field=script.field,
        needs=script.needs,
        player=script.player,
        this=script.this,
        head=head,
        body=desugar_block(context.with_modules(needs), body),
        formula=formula,
    )
