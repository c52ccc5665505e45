"""Checks what looks back: `event played this turn`, `coins gained this round`, `during your turn`."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal

from rulewright.check.errors import CheckError
from rulewright.check.expressions import check_expression, checks_expression, typed
from rulewright.check.names import Names
from rulewright.check.periods import movement_of, period_of, routine_named, zone_named
from rulewright.check.pronouns import THAT_MANY
from rulewright.check.scope import Scope
from rulewright.check.verbs import number_counter
from rulewright.diagnostics import Span
from rulewright.model.building import is_something, operation
from rulewright.model.expressions import Expr, Past, Running, Stay
from rulewright.model.game import ROOT_PHASE
from rulewright.model.happenings import CounterChange, Deed, Happening
from rulewright.model.primitives import PIECES, PLAYERS
from rulewright.model.rules import Routine
from rulewright.model.types import NUMBER, PIECE, PLAYER, TRUTH, Base, Type
from rulewright.parse import Term

_FILLERS = ("you", "that", "was", "were", "have")  # `cards that you have played`
_IRREGULAR = {
    **{"bought": "buy", "brought": "bring", "built": "build", "caught": "catch", "chosen": "choose"},
    **{"dealt": "deal", "drawn": "draw", "dug": "dig", "fed": "feed", "fought": "fight", "given": "give"},
    **{"laid": "lay", "lost": "lose", "made": "make", "paid": "pay", "sent": "send", "shot": "shoot"},
    **{"slain": "slay", "sold": "sell", "spent": "spend", "stolen": "steal", "struck": "strike"},
    **{"swung": "swing", "taken": "take", "thrown": "throw", "won": "win"},
}


def past_source(scope: Scope, words: list[Term], source: Term) -> tuple[list[Term], Expr]:
    """For a selection from history: the words that describe its items, and the list of them."""
    if source.form == "moved":
        movement, place = source[0], source[0][0]
        return words, _check_past(
            scope, source.span, PIECES, movement_of(scope, movement), source[1], place.parts[1]
        )
    *described, verb = words
    while (
        described[1:] and described[-1].text in _FILLERS and not scope.names.is_declared(described[-1].text)
    ):
        described.pop()
    if described:
        return described, _check_past(
            scope, verb.span, PIECES, _done_to_piece(scope, verb), source[1], source.parts[0]
        )
    times = _check_past(
        scope, verb.span, PLAYERS, Deed(_routine_done(scope, verb)), source[1], source.parts[0]
    )
    return [Term("name", verb.span, text="time")], times


def _check_past(
    scope: Scope, at: Span, type: Type, happening: Happening, period: Term, who: Term | None
) -> Past:
    whose: Literal["own", "opponents", "anyone"] = "own"
    player = scope.player(at)
    # Only a local or a value could be a player of that name. A kind or a word may share it.
    if who and who.text in ("anyone", "opponent") and who.text not in (*scope.bound, *scope.names.things):
        whose = "anyone" if who.text == "anyone" else "opponents"
    elif who:
        player = typed(scope, who, PLAYER)
    return replace(_past_during(scope, period, at, type, happening, player), whose=whose)


def _past_during(
    scope: Scope, period: Term, at: Span, type: Type, happening: Happening, player: Expr
) -> Past:
    if period.form == "stay":
        stay = Stay(typed(scope, period[0], PIECE), zone_named(scope, period[1]))
        return Past(at, type, happening, ROOT_PHASE, False, player, stay=stay)
    return Past(at, type, happening, period_of(scope, period), period.form == "last_run", player)


def _done_to_piece(scope: Scope, verb: Term) -> Deed:
    """Whether it is about a piece only shows once every head is checked, so that is asked later."""
    deed = Deed(_routine_done(scope, verb))
    scope.names.about_pieces.append((deed.routine, verb.span))
    return deed


def check_subjects(names: Names, routines: Mapping[str, Routine]) -> None:
    for name, at in names.about_pieces:
        if routines[name].subject is None and not names.forgotten.get(name):
            message = f"`{name}` doesn't name a piece, so there are none to look back on."
            hint = (
                f"For how often it happened, write `count of {name} this turn`. "
                "For the pieces that it moved, write `that entered` and a zone."
            )
            names.report.error("wrong-type", message, at, hint)


def _routine_done(scope: Scope, verb: Term) -> str:
    """The action or procedure that `played`, `burned`, `bought` or the id itself names."""
    word, routines = verb.text, scope.names.routines
    stems = [word, _IRREGULAR.get(word, word)]
    if word.endswith("ed"):
        stems += [word[:-2], word[:-1], word[:-3], word[:-3] + "y"]
    found = next((stem for stem in stems if stem in routines), None)
    if found is None and scope.names.counter(word):
        hint = f"Write `{word} gained this turn`, or `lost`, without `count of`."
        raise CheckError("wrong-type", f"`{word}` is a counter.", verb.span, hint)
    if found is None:
        deeds = [name for name in routines if name not in scope.names.phases]
        hint = "Name an action or a procedure, or write `that entered` and a zone."
        raise scope.names.unknown("action or procedure", verb.span, deeds, hint)
    return routine_named(scope, Term("name", verb.span, text=found))


@checks_expression("was", "has_moved")
def _check_is_among_past(scope: Scope, term: Term) -> Expr:
    piece = typed(scope, term[0], PIECE)
    if term.form == "was":
        who = None
        past = _check_past(scope, term[1].span, PIECES, _done_to_piece(scope, term[1]), term[2], who)
    else:
        who = term[1][0].parts[1]
        past = _check_past(scope, term.span, PIECES, movement_of(scope, term[1]), term[2], who)
    return operation(term.span, TRUTH, "contains", past if who else replace(past, whose="anyone"), piece)


@checks_expression("gained", "lost")
def _check_total_change(scope: Scope, term: Term) -> Expr:
    counter, period = number_counter(scope, term[0]), term[1]
    change = CounterChange(counter.counter, "increases" if term.form == "gained" else "decreases")
    is_personal = counter.subject is not None and counter.subject.type.base is Base.PLAYER
    player = counter.subject if counter.subject and is_personal else scope.player(term.span)
    return replace(
        _past_during(scope, period, term.span, NUMBER, change, player), whose="anyone", counter=counter
    )


@checks_expression("during", "during_your", "player_of")
def _check_running(scope: Scope, term: Term) -> Expr:
    running = Running(term.span, PLAYER, routine_named(scope, term[0]))
    if term.form == "player_of":
        return running
    if term.form == "during":
        return is_something(running)
    return operation(term.span, TRUTH, "equal", running, scope.player(term.span))


@checks_expression("that_many")
def _check_that_many(scope: Scope, term: Term) -> Expr:
    if THAT_MANY not in scope.bound:
        hint = "It follows a choice of several, a `lose`, or a line that moves or reveals several pieces."
        raise CheckError("unknown-name", "It isn't clear how many `that many` is.", term.span, hint)
    return check_expression(scope, Term("name", term.span, text=THAT_MANY))
