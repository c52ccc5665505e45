"""Going round the table, and the players who are out.

do turn until deck is empty         let player = nothing
                                    while not deck is empty:
                                        set player to the first after them who isn't out
                                        call turn
"""

from collections.abc import Callable
from dataclasses import replace

from rulewright.desugar import core
from rulewright.desugar.building import Lines, apply, each_of, list_with, query
from rulewright.desugar.context import Context
from rulewright.desugar.ledgers import Ledger
from rulewright.diagnostics import Span
from rulewright.model import turns
from rulewright.model.building import all_of, everyone, is_something, truth
from rulewright.model.expressions import Constant, CounterRef, Expr, ListOf, ValueRef
from rulewright.model.game import ROOT_PHASE, TURN_ORDER
from rulewright.model.primitives import PLAYERS
from rulewright.model.rules import Routine
from rulewright.model.statements import DoPhase
from rulewright.model.types import PLAYER, TRUTH

Turn = Callable[[Expr], list[core.Statement]]  # what is run for one player
_ACTIONS = Ledger("an action was taken")  # its one entry is made anew by each action


def in_turn_order(context: Context, runner: Expr, at: Span) -> Expr:
    order = _seating_order(context, runner, at)
    if not turns.built_in_counters(context.game.nouns, "reversed"):
        return order
    return apply(
        "in_turn_after", Constant(at, PLAYER, None), order, turns.is_reversed(context.game.nouns, at)
    )


def _seating_order(context: Context, runner: Expr, at: Span) -> Expr:
    return (
        ValueRef(at, PLAYERS, TURN_ORDER, runner, ()) if TURN_ORDER in context.game.values else everyone(at)
    )


def go_round(context: Context, line: DoPhase, turn: Turn) -> Lines:
    at, lines, step, playing = line.span, Lines(line.span), Lines(line.span), Lines(line.span)
    order = lines.let("order", _seating_order(context, line.player, at))
    player, is_over = lines.let("player", Constant(at, PLAYER, None)), lines.let("is_over", truth(at, False))
    following, other = each_of(
        apply("in_turn_after", player, order, turns.is_reversed(context.game.nouns, at)), "other"
    )
    step.set(player, query("first", replace(following, where=turns.is_in(context.game.nouns, other))))
    has_turn = is_something(player)
    if line.until_all_pass:
        passed, passing, acting = lines.let_empty("passed", PLAYER), Lines(at), Lines(at)
        players, each = each_of(order, "each")  # not just the next, as the order may have been reversed
        is_waiting = all_of(
            [turns.is_in(context.game.nouns, each), apply("not", apply("contains", passed, each))]
        )
        has_turn = query("any", replace(players, where=is_waiting))
        before = playing.let("last_action", _ACTIONS.latest(at))
        passing.add(passed, list_with(player))
        acting.set(passed, ListOf(at, PLAYERS, ()))
        playing += turn(player)
        playing.when(apply("equal", _ACTIONS.latest(at), before), passing, acting)
    else:
        playing += turn(player)
    step.when(has_turn, playing, [core.Update(at, "set", is_over, truth(at, True))])
    lines.repeat_while([apply("not", is_over), line.until and apply("not", line.until)], step)
    return lines


def note_action(context: Context, routine: Routine) -> list[core.Statement]:
    if routine.role != "action" or not context.survey.counts_passes:
        return []
    return [_ACTIONS.strike_each(routine.span), _ACTIONS.record(routine.span, [])]


def bring_back(context: Context, phase: Routine) -> Lines:
    """As a phase ends, those who dropped out of it are back in."""
    at, lines = phase.span, Lines(phase.span)
    players, player = each_of(everyone(at), "player")
    if phase.id != ROOT_PHASE and turns.is_out(context.game.nouns, player, phase.id):
        flag = CounterRef(at, TRUTH, turns.out_of(phase.id), player, None)
        lines.for_each(players, [core.Update(at, "set", flag, truth(at, False))])
    return lines
