"""Checks the lines that say who plays when, and adds the counters and values that they need.

set first_player to winner
do turn until all have passed
drop out of the round
"""

from collections.abc import Iterable
from dataclasses import replace

from rulewright.check import verbs
from rulewright.check.blocks import check_block, checks_statement
from rulewright.check.errors import CheckError
from rulewright.check.expressions import typed
from rulewright.check.names import Names
from rulewright.check.periods import routine_named
from rulewright.check.scope import Scope
from rulewright.check.selections import check_selection
from rulewright.check.typing import mismatch
from rulewright.check.usage import Usage
from rulewright.diagnostics import Span
from rulewright.model import turns
from rulewright.model.building import everyone, operation, truth, variable
from rulewright.model.expressions import CounterRef, Expr, Local, Query, Selection, ValueRef
from rulewright.model.game import ROOT_PHASE, TURN_ORDER
from rulewright.model.nouns import Counter, Wording
from rulewright.model.primitives import PLAYERS
from rulewright.model.rules import Value
from rulewright.model.statements import Block, ForEach, Later, Line, Statement, Stop, Update
from rulewright.model.types import PLAYER, TRUTH, Base
from rulewright.model.walk import blocks_in
from rulewright.parse import Sentence, Term


def imply_turn_order(names: Names, code: Iterable[Usage]) -> None:
    """Any line may read these, so they are needed before any code is checked."""
    for term in (sentence.term for usage in code for sentence in usage.sentences()):
        counter = _counter_for(names, term)
        if counter and counter.id not in names.things:
            names.imply_counter(counter)
    for counter in turns.built_in_counters(names.nouns, "first"):
        first = CounterRef(counter.span, PLAYER, counter.id, None, None)
        _imply_value(
            names, TURN_ORDER, Local("player", PLAYER), operation(first.span, PLAYERS, "clockwise", first)
        )
    if not any(counter.built_in for counter in names.nouns.counters.values()):
        return
    at, asker, follower = names.nouns.about.span, Local("player", PLAYER), Local("player", PLAYER)
    if is_out := turns.is_out(names.nouns, variable(at, asker)):
        _imply_value(names, turns.OUT, asker, is_out)
    _imply_value(names, turns.NEXT_IN_TURN, follower, _next_in_turn(names, variable(at, follower)))


def _counter_for(names: Names, term: Term) -> Counter | None:
    at, nouns = term.span, names.nouns
    match term.form:
        case "set" if term[0].text == turns.FIRST_PLAYER:
            return Counter(id=turns.FIRST_PLAYER, span=at, type=PLAYER, start=0, min=None, built_in="first")
        case "reverse":
            return Counter(id=turns.REVERSED, span=at, type=TRUTH, start=False, min=None, built_in="reversed")
        case "drop_out":
            phase = term[0].text
        case "lose_game" if nouns.max_players > 2 and not nouns.is_one_team:
            phase = ROOT_PHASE
        case _:
            return None
    if phase not in names.phases:
        return None
    name = names.phases[phase].entry.wording.name or phase.replace("_", " ")
    return Counter(
        id=turns.out_of(phase),
        span=at,
        wording=Wording(name=f"out of the {name.lower()}"),
        type=TRUTH,
        per="player",
        start=False,
        min=None,
        built_in="out",
        period=phase,
    )


def _imply_value(names: Names, name: str, player: Local, base: Expr) -> None:
    if name not in names.things:
        value = Value(
            id=name, span=base.span, type=base.type, player=player, parameters=(), base=base, implied=True
        )
        names.imply_value(value, ())


def _next_in_turn(names: Names, player: Expr) -> Expr:
    at, other = player.span, Local("other", PLAYER)
    order = (
        ValueRef(at, PLAYERS, TURN_ORDER, player, ()) if TURN_ORDER in names.drafted_values else everyone(at)
    )
    others = operation(at, PLAYERS, "in_turn_after", player, order, turns.is_reversed(names.nouns, at))
    is_in = turns.is_in(names.nouns, variable(at, other))
    return Query(at, PLAYER, "first", Selection(at, other, others, where=is_in))


def _built_in(scope: Scope, name: str, at: Span) -> Counter:
    counter = scope.nouns.counters.get(name)
    if counter is None or not counter.built_in:
        message = f"This line keeps a counter called `{name}`, but the pack has its own `{name}`."
        raise CheckError("duplicate-id", message, at, "Rename the pack's own, or set that instead.")
    return counter


@checks_statement("drop_out")
def _check_drop_out(scope: Scope, sentence: Sentence) -> list[Statement]:
    term, at = sentence.term, sentence.term.span
    phase = routine_named(scope, term[0])
    if phase not in scope.names.phases:
        raise CheckError(
            "wrong-type", f"`{phase}` isn't a phase.", term[0].span, "Name the round, or `game`."
        )
    flag = CounterRef(at, TRUTH, _built_in(scope, turns.out_of(phase), at).id, scope.player(at), None)
    return [Update(at, "set", flag, truth(at, True), scope.actor())]


@checks_statement("reverse")
def _check_reverse(scope: Scope, sentence: Sentence) -> list[Statement]:
    at = sentence.term.span
    flag = CounterRef(at, TRUTH, _built_in(scope, turns.REVERSED, at).id, None, None)
    return [Update(at, "set", flag, operation(at, TRUTH, "not", flag), scope.actor())]


@checks_statement("do_until")
def _check_do_until(scope: Scope, sentence: Sentence) -> list[Statement]:
    name, until = sentence.term
    run = verbs.do_phase(scope, name, sentence.term.span)
    if until.form != "all_passed":
        return [replace(run, until=typed(scope, until, TRUTH))]
    drafts = scope.names.routines.values()
    is_offered = any(phase.text == run.phase for draft in drafts for phase in draft.during)
    if not (scope.names.phases[run.phase].per_player and is_offered):
        message = f"A player passes by taking no action in their turn, and `{run.phase}` isn't such a turn."
        hint = "Give that phase `per: player`, some actions `during` it, and the line `may take an action`."
        raise CheckError("misplaced-line", message, until.span, hint)
    return [replace(run, until_all_pass=True)]


@checks_statement("at_once")
def _check_at_once(outer: Scope, sentence: Sentence) -> list[Statement]:
    scope, selected = outer.inner(), None
    with scope.reporting():
        selected = check_selection(scope, sentence.term[0])
    scope.in_loop = False
    body = check_block(scope, sentence.block)
    if selected is None:
        raise CheckError
    if selected.local.type.base is not Base.PLAYER:
        raise mismatch(selected.source, "a list of players", "Only players can act at once.")
    if stop := _first_stop(body):
        message = "One player can't `stop` what all do at once."
        raise CheckError("misplaced-line", message, stop.span, "Put the lines after it under an `if`.")
    return [ForEach(sentence.term.span, selected, body, at_once=True)]


def _first_stop(lines: Block) -> Stop | None:
    pending: list[Line] = list(lines)
    for line in pending:
        if isinstance(line, Stop):
            return line
        if not isinstance(line, Later):
            pending += [each for inner in blocks_in(line) for each in inner]
    return None
