"""History is a ledger for each thing that some rule looks back on, which each period starts afresh.

`event played this turn` becomes `the piece of each entry in "play in turn" whose doer is player`, and the
action `play` records an entry there as it begins.
"""

from dataclasses import replace
from typing import assert_never

from rulewright.desugar import core
from rulewright.desugar.building import Lines, apply, each_of, number, query
from rulewright.desugar.ledgers import Ledger
from rulewright.desugar.survey import Chronicle, Survey
from rulewright.diagnostics import Span
from rulewright.model.building import all_of, everyone, is_something
from rulewright.model.expressions import Conditional, Constant, Expr, Past, Query, Running, Variable, ZoneRef
from rulewright.model.game import Game
from rulewright.model.happenings import PLAY, CounterChange, Deed, Movement
from rulewright.model.primitives import PIECES
from rulewright.model.types import NUMBER, PIECE, PLAYER, ZONE, Base
from rulewright.runtime.ledgers import SUBJECT, WITNESSES

# The values of an entry, besides the runtime's `SUBJECT` and `SEEN_BY`, which starts as 0.
# Only `last turn` has a runner: the player whose turn it was. Only a stay has `WITNESSES`, in that place.
_DOER, _KEY, _AMOUNT, _RUNNER = 0, 2, 3, 5


def runs_of(routine: str) -> Ledger:
    """It has an entry, with the player, for each run that is under way."""
    return Ledger(f"{routine} under way")


def _ledger_of(chronicle: Chronicle, *, is_last: bool = False) -> Ledger:
    match happening := chronicle.happening:
        case Deed():
            what = happening.routine
        case CounterChange():
            what = f"{happening.counter} {happening.verb}"
        case Movement():
            what = f"{happening.verb} {happening.place}"
            if happening.origins:
                what += f" from {' or '.join(happening.origins)}"
        case _:
            assert_never(happening)
    if chronicle.witnesses:
        what += f" seen from {chronicle.witnesses}"
    return Ledger(f"{what} in {'last' if is_last else 'this'} {chronicle.period}")


def histories_of_pieces(survey: Survey) -> tuple[str, ...]:
    """The changes of a piece's counter aren't among them, as they go with that counter."""
    chronicles = [each for each in survey.chronicles if not isinstance(each.happening, CounterChange)]
    last = [_ledger_of(each, is_last=True) for each in chronicles if each in survey.carried_over]
    return tuple(ledger.name for ledger in (*map(_ledger_of, chronicles), *last))


def histories_with_witnesses(survey: Survey) -> tuple[str, ...]:
    return tuple(_ledger_of(each).name for each in survey.chronicles if each.witnesses)


def record(
    game: Game,
    survey: Survey,
    chronicle: Chronicle,
    doer: Expr,
    subject: Expr | None,
    key: Expr | None = None,
    amount: Expr | None = None,
) -> Lines:
    lines, nothing = Lines(doer.span), Constant(doer.span, PIECE, None)
    values = [doer, subject or nothing, key or nothing, amount or nothing, number(doer.span, 0)]
    singled_out = values[:] if (chronicle, False) in survey.tested else []
    if chronicle.witnesses:
        witnesses = lines.let("witnesses", _pieces_in(game, chronicle.witnesses, doer.span))
        values.append(witnesses)
        singled_out.append(witnesses)
    lines.append(_ledger_of(chronicle).record(doer.span, values, singled_out=singled_out))
    return lines


def _pieces_in(game: Game, place: str, at: Span) -> Expr:
    """Those of every player."""
    players, player = each_of(everyone(at), "player")
    if place == PLAY:
        return Query(at, PIECES, "union", players, apply("in_play", player))
    if game.nouns.zones[place].per_player:
        return Query(at, PIECES, "union", players, apply("contents", ZoneRef(at, ZONE, place, player)))
    return apply("contents", ZoneRef(at, ZONE, place, None))


def begin_period(survey: Survey, period: str, at: Span) -> list[core.Statement]:
    return [_ledger_of(each).strike_each(at) for each in survey.chronicles if each.period == period]


def end_period(survey: Survey, period: str, runner: Expr, *, for_the_table: bool) -> list[core.Statement]:
    """What happened becomes the runner's `last turn`."""
    lines = Lines(at := runner.span)
    for chronicle in survey.chronicles:
        if chronicle.period != period or chronicle not in survey.carried_over:
            continue
        now, last = _ledger_of(chronicle), _ledger_of(chronicle, is_last=True)

        def was_the_runners(entry: Variable, last: Ledger = last) -> Expr | None:
            return None if for_the_table else apply("equal", last.read(entry, _RUNNER, PLAYER), runner)

        lines.append(last.strike_each(at, was_the_runners))
        selection, entry = now.select(at)
        if not for_the_table and not isinstance(chronicle.happening, CounterChange):
            selection = replace(selection, where=now.matches(entry, [runner]))  # no other can be asked for
        types = (PLAYER, PIECE, NUMBER, NUMBER, NUMBER)
        values = (*(now.read(entry, column, type) for column, type in enumerate(types)), runner)
        singled_out = values if (chronicle, True) in survey.tested else ()
        lines.for_each(selection, [last.record(at, values, singled_out=singled_out)])
    return lines


def recall(game: Game, past: Past) -> Expr:
    ledger = _ledger_of(Chronicle.of(past), is_last=past.is_last)
    selection, entry = ledger.select(past.span)
    doer, counter = ledger.read(entry, _DOER, PLAYER), past.counter
    tests: list[Expr | None] = []
    if past.is_last and not game.routines[past.period].for_the_table:
        tests.append(apply("equal", ledger.read(entry, _RUNNER, PLAYER), past.player if counter else doer))
    if past.stay:
        tests.append(apply("contains", ledger.read(entry, WITNESSES, PIECES), past.stay.piece))
    if counter:
        for column, wanted in ((SUBJECT, counter.subject), (_KEY, counter.key)):
            tests.append(wanted and apply("equal", ledger.read(entry, column, wanted.type), wanted))
        return query("sum", replace(selection, where=all_of(tests)), ledger.read(entry, _AMOUNT, NUMBER))
    if past.whose != "anyone":
        tests.append(apply("equal" if past.whose == "own" else "unequal", doer, past.player))
    assert past.type.item is not None
    item = doer
    if past.type.item.base is Base.PIECE:
        item = ledger.read(entry, SUBJECT, past.type.item)
        tests.append(is_something(item))
    return query("list", replace(selection, where=all_of(tests)), item)


def runner_of(running: Running) -> Expr:
    at, runs = running.span, runs_of(running.routine)
    return Conditional(
        at, PLAYER, runs.has_any(at), runs.read(runs.latest(at), 0, PLAYER), Constant(at, PLAYER, None)
    )
