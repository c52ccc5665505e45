"""Turns what the designer said into the small core that engines are made from.

    choose up to 2 cards in hand        a loop around a choice of one
    when this enters hand: …            a trigger of a routine that each move to a hand calls
    this turn: …                        an entry in a hidden ledger, which the end of the turn strikes out

Only the engine sees the core. The plain interpreter in the tests reads the model instead, and so checks this.
"""

from rulewright.desugar import core, pieces
from rulewright.desugar.clauses import desugar_modifier
from rulewright.desugar.context import Author, Books, Context
from rulewright.desugar.expressions import desugar_expressions
from rulewright.desugar.history import histories_of_pieces, histories_with_witnesses
from rulewright.desugar.listeners import event_routines
from rulewright.desugar.routines import delay_routines, desugar_routine, keep_time
from rulewright.desugar.statements import desugar_governed
from rulewright.desugar.survey import survey_game
from rulewright.model import rules as said
from rulewright.model.building import all_of, modules_on, variable
from rulewright.model.expressions import Conditional, Expr
from rulewright.model.game import Game
from rulewright.model.nouns import entry_parts

__all__ = ["desugar"]


def desugar(game: Game) -> core.Game:
    survey = survey_game(game)
    context = Context(game, survey, Books(survey), Author(game.id, ""))
    values = {name: _desugar_value(context, value) for name, value in game.values.items()}
    routines = {
        each.id: each for routine in game.routines.values() for each in desugar_routine(context, routine)
    }
    scripts = {
        field: {
            design: tuple(_desugar_script(context, script) for script in versions)
            for design, versions in by_design.items()
        }
        for field, by_design in game.scripts.items()
    }
    routines |= {each.id: each for each in event_routines(context)}
    routines |= {name: keep_time(context, routine, routines[name]) for name, routine in game.routines.items()}
    routines |= {each.id: each for each in delay_routines(context)}
    return core.Game(
        model=game,
        values=values,
        routines=routines,
        scripts=scripts,
        pending=context.books.pending,
        histories=histories_of_pieces(survey),
        stays=histories_with_witnesses(survey),
    )


def _desugar_value(context: Context, value: said.Value) -> core.Value:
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
        base=desugar_expressions(context.game, base),
        modifiers=tuple(desugar_modifier(context, modifier, value) for modifier in value.modifiers),
        of_field=value.of_field,
        implied=value.implied,
    )


def _desugar_script(outer: Context, script: said.Script) -> core.Script:
    design = outer.game.nouns.designs[script.design]
    context = outer.written_in(Author(design.id, f"{design.family}s"), design.needs | script.needs)
    said_head, said_body, formula = desugar_expressions(
        outer.game, (script.head, script.body, script.formula)
    )
    head, body = desugar_governed(context, said_head, said_body, variable(script.span, script.player))
    return core.Script(
        span=script.span,
        design=script.design,
        field=script.field,
        needs=script.needs,
        player=script.player,
        this=script.this,
        opening=tuple(pieces.refills_before(context, *said_head)),
        head=head,
        body=body,
        formula=formula,
    )
