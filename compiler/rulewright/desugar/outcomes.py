"""A declared result is an entry in a ledger, which the runtime reads once the game is over.

win the game            record the winners and the rule; end game
"""

from dataclasses import replace

from rulewright.desugar import core, events
from rulewright.desugar.building import Lines, apply, each_of, list_with, query
from rulewright.desugar.context import Context
from rulewright.desugar.ledgers import Ledger
from rulewright.model import statements as said
from rulewright.model import turns
from rulewright.model.building import all_of, everyone, truth
from rulewright.model.expressions import Constant, CounterRef, Expr, ValueRef
from rulewright.model.game import ROOT_PHASE
from rulewright.model.types import TEXT, TRUTH
from rulewright.runtime.built_in import VERDICT

_VERDICT = Ledger(VERDICT)


def desugar_ending(context: Context, line: said.EndGame) -> list[core.Statement]:
    if line.winners is None:
        return [line]
    at, winners = line.span, line.winners if line.winners.type.item else list_with(line.winners)
    cause = (Constant(at, TEXT, part) for part in (context.author.section, context.author.rule))
    return [_VERDICT.record(at, [winners, *cause]), core.EndGame(at)]


def desugar_loss(context: Context, line: said.LoseGame) -> Lines:
    at, lines, dropping = line.span, Lines(line.span), Lines(line.span)
    loser = lines.once("loser", line.player)
    players, other = each_of(everyone(at), "other")
    is_in = turns.is_in(context.game.nouns, other, ROOT_PHASE)
    is_rival = all_of([apply("not", _are_teammates(context, other, loser)), is_in])
    rivals = lines.let("rivals", query("each", replace(players, where=is_rival)))
    ending = desugar_ending(context, said.EndGame(at, rivals))
    if is_in is None:  # there can be no third team
        lines += ending
        return lines
    (each_rival, rival), (players, mate) = each_of(rivals, "rival"), each_of(everyone(at), "teammate")
    is_decided = query(
        "all", each_rival, _are_teammates(context, rival, query("first", each_of(rivals, "rival")[0]))
    )
    flag = CounterRef(at, TRUTH, turns.out_of(ROOT_PHASE), mate, None)
    leaving = events.desugar_change(context, core.Update(at, "set", flag, truth(at, True)), mate, None)
    dropping.for_each(replace(players, where=_are_teammates(context, mate, loser)), leaving)
    lines.when(is_decided, ending, [*dropping, *events.test_conditions(context, at)])
    return lines


def _are_teammates(context: Context, one: Expr, other: Expr) -> Expr:
    team = context.game.values.get(turns.TEAM)
    if team is None:
        return apply("equal", one, other)
    return apply("equal", *(ValueRef(one.span, team.type, team.id, each, ()) for each in (one, other)))
