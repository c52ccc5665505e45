"""Lines about the players as a company: whose turn it is, what they are told, and who wins.

do turn until deck is empty  ->  The players take turns until the deck is empty.
"""

from dataclasses import replace

from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model.rules import Routine
from rulewright.model.types import Base
from rulewright.wording import tree as t
from rulewright.wording.planner import conditions, expressions, periods, queries, selections
from rulewright.wording.planner.discourse import Discourse

_PLAYERS = t.NounPhrase(t.Term("player"), "the", "plural")


def plan_ending(discourse: Discourse, line: s.EndGame) -> t.Claim:
    ends, game = t.fact(t.construct("the game"), "ends"), t.construct("the game")
    if line.winners is None:
        return ends
    match winners := discourse.bare(line.winners):
        case e.ListOf(items=()) | e.Constant(value=() | None):
            return t.with_adjuncts(ends, t.adjunct("with no winner"))
        case e.Query(kind="each"):
            with discourse.scope():
                each = replace(selections.plan_selection(discourse, winners.selection), determiner="each")
            return t.Coordination((ends, t.fact(each, "win")))
    if discourse.nouns.is_one_team and discourse.nouns.max_players > 1:
        return t.fact(_PLAYERS, "win game", game)
    # As a fact, since "win the game" would read as advice.
    return t.fact(expressions.plan_phrase(discourse, winners), "win game", game)


def plan_losing(discourse: Discourse, line: s.LoseGame) -> t.Clause:
    is_together = discourse.nouns.is_one_team and discourse.nouns.max_players > 1
    loser = _PLAYERS if is_together else expressions.plan_phrase(discourse, line.player)
    return t.fact(loser, "lose", t.construct("the game"))


def plan_telling(discourse: Discourse, line: s.Tell) -> t.Clause:
    subject = discourse.subject()
    if line.listener is None:
        return t.order(subject, "announce", expressions.plan_phrase(discourse, line.fact))
    if discourse.is_acting(line.listener):
        return t.order(subject, "learn", expressions.plan_phrase(discourse, line.fact))
    listener = expressions.plan_phrase(discourse, line.listener)
    return t.order(subject, "tell", a=listener, b=expressions.plan_phrase(discourse, line.fact))


def plan_turn_taking(discourse: Discourse, line: s.DoPhase, phase: Routine) -> t.Clause:
    """`do turn until …`, which is tested before each run."""
    runs = replace(periods.period_noun(discourse, phase.id), number="plural")
    clause = t.fact(_PLAYERS, "take in turn", runs) if phase.per_player else t.order(t.YOU, "play runs", runs)
    endings: list[t.Claim] = [t.construct("all have passed")] if line.until_all_pass else []
    if line.until:
        endings.append(conditions.plan_claim(discourse, line.until))
    return t.with_adjuncts(clause, t.adjunct("stopping when", a=t.coordinate(endings, "or")))


def plan_turn_counter(discourse: Discourse, update: s.Update) -> t.Clause | None:
    """The counters that the language keeps are set by lines of their own."""
    if not isinstance(update.target, e.CounterRef):
        return None
    counter, value = discourse.nouns.counters[update.target.counter], discourse.resolved(update.value)
    if counter.built_in == "reversed" and not isinstance(value, e.Constant):
        return t.order(discourse.subject(), "reverse")
    if counter.built_in == "out" and isinstance(value, e.Constant) and value.value and update.target.subject:
        period = replace(periods.period_noun(discourse, counter.period), determiner="the")
        return t.order(expressions.plan_phrase(discourse, update.target.subject), "drop out", period)
    return None


def plan_prize(discourse: Discourse, prize: e.Operation) -> t.Phrase:
    """ "your prize for the most rolls (6 and 3, in order of rank; …)"."""
    prizes, amounts, player, is_most, ties = map(discourse.resolved, prize.operands)
    assert isinstance(amounts, e.Query) and amounts.item
    assert isinstance(is_most, e.Constant) and isinstance(ties, e.Constant)
    noun = expressions.owned(discourse, t.NounPhrase(t.Term("prize")), player)
    extreme, local = "highest" if is_most.value else "lowest", amounts.selection.local
    with discourse.scope():
        discourse.inlined[local] = player
        if count := queries.as_count(discourse, amounts.item):
            best = t.construct(
                f"the {extreme}", n=selections.plan_selection(discourse, count.selection, "plural")
            )
        elif measure := _measure_of(discourse, amounts.item):
            best = t.construct(f"the {extreme}", n=measure)
        else:
            best = t.construct(f"{extreme} figure", a=expressions.plan_phrase(discourse, amounts.item))
    is_one = isinstance(prizes, e.ListOf) and len(prizes.items) == 1
    sizes = t.construct("first prize" if is_one else "prizes", a=expressions.plan_phrase(discourse, prizes))
    key = "prize for most" if is_most.value else "prize for fewest"
    return t.modify(noun, t.adjunct(key, a=best, b=sizes, ties=t.construct(f"ties {ties.value}")))


def _measure_of(discourse: Discourse, amount: e.Expr) -> t.NounPhrase | None:
    _, subject = expressions.attribute(discourse, amount)
    if isinstance(subject, e.Variable) and subject.type.base is Base.PLAYER:
        holder = discourse.bare(subject)
        return (
            selections.own_measure(discourse, holder.local, amount)
            if isinstance(holder, e.Variable)
            else None
        )
    return None
