"""Statements as the core has them: `remove card` is a move to the box, and `gain` is an addition."""

from dataclasses import replace
from typing import Literal, assert_never

from rulewright.desugar import core
from rulewright.desugar.context import Context
from rulewright.diagnostics import Span
from rulewright.model import statements as said
from rulewright.model.building import all_of, design_of, has_modules, modules_on, operation, variable
from rulewright.model.expressions import Constant, Expr, FieldRef, ListOf, Local, Selection, ValueRef, ZoneRef
from rulewright.model.game import TURN_ORDER, phases_beside
from rulewright.model.primitives import PLAYERS
from rulewright.model.rules import Routine
from rulewright.model.types import NUMBER, PIECE, PLAYER, TRUTH, ZONE, Base, list_of

_UPDATES: dict[str, Literal["set", "add", "subtract"]] = {
    "gain": "add",
    "lose": "subtract",
    "set": "set",
    "add": "add",
    "subtract": "subtract",
}


def desugar_block(context: Context, block: said.Block) -> core.Block:
    return tuple(line for statement in block for line in _desugar_statement(context, statement))


def _desugar_statement(context: Context, line: said.Statement) -> list[core.Statement]:
    def inner(block: said.Block) -> core.Block:
        return desugar_block(context, block)

    at = line.span
    match line:
        case said.Let() | said.Stop() | said.EndGame():
            return [line]
        case said.Create():
            return [core.Create(at, line.local, line.design, line.place, line.at)]
        case said.Call():
            return [core.Call(at, line.routine, line.player, line.arguments)]
        case said.Update():
            return [core.Update(at, _UPDATES[line.verb], line.target, line.value)]
        case said.Command():
            return [_desugar_command(line)]
        case said.If():
            return [core.If(at, line.condition, inner(line.then), inner(line.otherwise))]
        case said.ForEach():
            return [core.ForEach(at, line.selection, inner(line.body))]
        case said.Repeat():
            return [core.Repeat(at, line.times, inner(line.body))]
        case said.While():
            return [core.While(at, line.condition, inner(line.body))]
        case said.As():
            return [core.As(at, line.local, line.player, inner(line.body))]
        case said.DoPhase():
            return _run_phase(context, context.game.routines[line.phase], line.player, at)
        case said.DoEffect():
            return [_do_effect(context, line)]
        case said.Attempt():
            return [core.Attempt(at, line.player, line.head, inner(line.body), inner(line.otherwise))]
        case said.Offer():
            ways = tuple(core.Alternative(a.span, a.label, a.head, inner(a.body)) for a in line.alternatives)
            return [core.Offer(at, line.player, ways, line.optional, inner(line.otherwise))]
        case said.TakeAction():
            return [core.TakeAction(at, line.player, line.actions, line.optional, inner(line.otherwise))]
        case said.Pick():
            return [core.Pick(at, line.selection, inner(line.body), inner(line.otherwise))]
        case _:
            assert_never(line)


def _desugar_command(line: said.Command) -> core.Command:
    at, (subject, *others) = line.span, line.operands
    is_one = subject.type.base is Base.PIECE
    match line.verb:
        case "move":
            return core.Command(at, "move" if is_one else "move_all", line.operands)
        case "move_under":
            return core.Command(at, "move_under" if is_one else "move_all_under", line.operands)
        case "remove":
            return _desugar_command(
                replace(line, verb="move", operands=(subject, ZoneRef(at, ZONE, "box", None)))
            )
        case "reveal" | "look" if is_one:
            pieces = ListOf(subject.span, list_of(subject.type), (subject,))
            return core.Command(at, line.verb, (pieces, *others))
        case _:
            return core.Command(at, line.verb, line.operands)


def _run_phase(context: Context, phase: Routine, runner: Expr, at: Span) -> list[core.Statement]:
    """A phase, for each player if it is per player, between the phases that are put beside it."""
    game, each = context.game, Local("player", PLAYER)
    player = variable(at, each) if phase.per_player else runner
    run: core.Statement = core.Call(at, phase.id, player, ())
    if has_them := all_of(has_modules(player, game.nouns.personal_modules(phase.needs), at)):
        run = core.If(at, has_them, (run,), ())
    if phase.per_player:
        players: Expr = operation(at, PLAYERS, "players")
        if TURN_ORDER in game.values:
            players = ValueRef(at, PLAYERS, TURN_ORDER, runner, ())
        run = core.ForEach(at, Selection(at, each, players), (run,))
    before, after = (_run_beside(context, side, phase, runner) for side in ("before", "after"))
    return [*before, run, *after]


def _run_beside(context: Context, side: str, anchor: Routine, runner: Expr) -> list[core.Statement]:
    statements: list[core.Statement] = []
    for phase in phases_beside(context.game.routines, side, anchor.id):
        at = next(each.anchor for each in phase.insertions if each.side == side)
        run = _run_phase(context.with_modules(phase.needs), phase, runner, at)
        is_on = all_of(modules_on(phase.needs - context.on, at))
        statements += [core.If(at, is_on, tuple(run), ())] if is_on else run
    return statements


def _do_effect(context: Context, line: said.DoEffect) -> core.DoEffect:
    at, local = line.span, Local("piece", PIECE)
    keywords = context.game.keywords_after(line.field)
    acts = tuple(_run_keyword(context, keyword, line.player, variable(at, local)) for keyword in keywords)
    return core.DoEffect(at, line.field, line.piece, line.player, local, acts)


def _run_keyword(context: Context, keyword: Routine, player: Expr, piece: Expr) -> core.Statement:
    at = piece.span
    number: Expr = FieldRef(keyword.span, NUMBER, keyword.id, design_of(piece), None)
    are_on: list[Expr] = []
    if keyword.id in context.game.values:  # some rule modifies it, and may take its module for granted
        number = ValueRef(keyword.span, NUMBER, keyword.id, player, (design_of(piece),), piece)
        are_on = modules_on(keyword.needs - context.on, at)
    has_it = all_of([*are_on, operation(at, TRUTH, "greater", number, Constant(at, NUMBER, 0))])
    assert has_it
    return core.If(at, has_it, (core.Call(at, keyword.id, player, (piece,)),), ())
