"""Checks blocks: their heads and bodies, their loops and branches, and what each line governs.

    choose a card in hand        # the head
    pay 1 coin
    move card to table           # the body

Other modules add their statements with `@checks_statement`.
"""

from collections.abc import Callable
from dataclasses import replace

from rulewright import limits
from rulewright.check import verbs
from rulewright.check.errors import CheckError
from rulewright.check.expressions import typed
from rulewright.check.scope import Scope
from rulewright.check.selections import check_choice, check_choosable, check_selection
from rulewright.check.sentences import governs_the_rest, prepare_sentences, settle_number
from rulewright.model.building import truth
from rulewright.model.statements import (
    As,
    Block,
    Choose,
    ChooseSeveral,
    Command,
    ForEach,
    Head,
    If,
    IfFound,
    LeaveLoop,
    Repeat,
    Require,
    Statement,
    Step,
    While,
)
from rulewright.model.types import NUMBER, PLAYER, TRUTH, Base
from rulewright.parse import Sentence, Term

MODIFIERS = {
    *("replace", "multiply_by", "divide_by", "increase", "decrease", "extend", "exclude", "allow", "forbid"),
    *("limit_at_least", "limit_at_most"),
}
TRIGGERS = {"before", "after", "instead", "when", "as_soon_as"}
LASTING = {*MODIFIERS, *TRIGGERS, "waive", "first_time", "once_each", "requirement", "refill"}
_STEPS = {"choose", "require", "let", "pay"}
_TAKE_MAY_THEMSELVES = {"choose_one", "take_action", "choose_several", "do_action"}

StatementChecker = Callable[[Scope, Sentence], list[Statement]]
_CHECKERS: dict[str, StatementChecker] = {}


def checks_statement(*forms: str) -> Callable[[StatementChecker], StatementChecker]:
    """Makes a function the one that `check_block` calls for these forms of the grammar."""

    def register(checker: StatementChecker) -> StatementChecker:
        _CHECKERS.update(dict.fromkeys(forms, checker))
        return checker

    return register


def check_block(outer: Scope, sentences: list[Sentence] | None, *, is_effect: bool = False) -> Block:
    """With `is_effect` it runs by itself, as a trigger does, so it may open with a choice as a card may."""
    if not sentences or outer.loops > limits.LOOP_DEPTH:
        return ()
    scope = outer.inner()
    statements: list[Statement] = []
    sentences = prepare_sentences(scope, sentences)
    for index, written in enumerate(sentences):
        sentence = settle_number(scope, written)
        is_last = governs_the_rest(sentence)
        if is_last:
            # A block that opens with a choice by chance is plainly all about that.
            is_opening = index == 0 and sentence.term.form in (("pick", "choose") if is_effect else ("pick",))
            sentence = replace(sentence, block=sentences[index + 1 :], is_flat=not is_opening)
        with scope.reporting():
            statements += _check_statement(scope, sentence)
        if is_last:
            break
    return tuple(statements)


def check_head(scope: Scope, sentences: list[Sentence]) -> tuple[Head, list[Sentence]]:
    """Splits off the opening choices, conditions and costs, and binds their names in `scope`."""
    head: list[Step] = []
    rest = prepare_sentences(scope, sentences)
    while rest and _is_step(settle_number(scope, rest[0]), is_last=len(rest) == 1):
        sentence = rest.pop(0)
        rest = rest or prepare_sentences(scope, sentence.block or [])
        with scope.reporting():
            head.append(_check_step(scope, sentence.term))
    return tuple(head), rest


def offered_body(scope: Scope, sentences: list[Sentence]) -> Block:
    """The body of something that a player is offered. A choice of several that opens it is a cost."""
    body = check_block(scope, sentences)
    if body and isinstance(first := body[0], ChooseSeveral) and not first.is_cost:
        return (replace(first, is_cost=True, in_head=True), *body[1:])
    return body


def _is_step(sentence: Sentence, *, is_last: bool) -> bool:
    if sentence.term.form == "broken":
        return sentence.block is None and sentence.otherwise is None
    plain = not sentence.optional and sentence.otherwise is None and (sentence.block is None or is_last)
    return plain and sentence.term.form in _STEPS


def _check_step(scope: Scope, term: Term) -> Step:
    match term.form:
        case "let":
            return verbs.check_let(scope, term)
        case "pay":
            return verbs.check_pay(scope, term)
        case "require":
            return Require(term.span, typed(scope, term[0], TRUTH))
        case "broken":
            raise _forget_words(scope, term)
    actor = scope.bound["player"]
    selected = check_choice(scope, term[0])
    if selected.local.name == "player":
        scope.bound["player"] = actor
        hint = "Give the chosen one another name: `choose a target in players`, or `choose an opponent`."
        raise CheckError("duplicate-id", "`player` already means the one who chooses.", term[0].span, hint)
    check_choosable(selected, term.span)
    is_blind = term.parts[1] is not None
    if is_blind and selected.local.type.base is not Base.PIECE:
        raise CheckError("wrong-type", "Only a piece can be chosen without looking.", term[1].span)
    return Choose(term.span, selected, is_blind)


def _check_statement(scope: Scope, sentence: Sentence) -> list[Statement]:
    term, form = sentence.term, sentence.term.form
    if form == "broken":
        raise _forget_words(scope, term)
    if form in LASTING:
        hint = "Say how long it lasts, as with `this turn:`, or put it at the left margin of a card's effect."
        message = "A lasting rule can't stand among things that happen."
        raise CheckError("misplaced-line", message, term.span, hint)
    if form == "require":
        hint = (
            "It belongs at the top of an action or a card's effect, or right after a `choose`. Use `if` here."
        )
        raise CheckError("misplaced-line", "It is too late here to require anything.", term.span, hint)
    if sentence.optional and form not in _TAKE_MAY_THEMSELVES:
        return _CHECKERS["may"](scope, sentence)
    if form not in verbs.VERBS:
        return _CHECKERS[form](scope, sentence)
    if form == "do" and (sentence.block or sentence.otherwise):
        hint = "Only an action can have lines under it, or an `or else`."
        raise CheckError("syntax", f"`{term.span.text}` doesn't open a block.", term.span, hint)
    checked = verbs.VERBS[form](scope, term)
    if isinstance(checked, Command) and sentence.then is not None:
        return [
            IfFound(
                term.span, checked, check_block(scope, sentence.then), check_block(scope, sentence.otherwise)
            )
        ]
    return checked if isinstance(checked, list) else [checked]


@checks_statement("if")
def _check_if(scope: Scope, sentence: Sentence) -> list[Statement]:
    """Here and in loops, the block is checked even if its first line has a mistake."""
    condition = None
    with scope.reporting():
        condition = typed(scope, sentence.term[0], TRUTH)
    then, otherwise = check_block(scope, sentence.block), check_block(scope, sentence.otherwise)
    if condition is None:
        raise CheckError
    return [If(sentence.term.span, condition, then, otherwise)]


@checks_statement("for_each", "repeat", "while", "as")
def _check_loop_or_as(outer: Scope, sentence: Sentence) -> list[Statement]:
    scope, opening = outer.inner(), None
    with scope.reporting():
        opening = _check_opening(scope, sentence.term)
    scope.in_loop = outer.in_loop or sentence.term.form != "as"
    body = check_block(scope, sentence.block)
    if opening is None:
        raise CheckError
    return [replace(opening, body=body)]


def _check_opening(scope: Scope, term: Term) -> ForEach | Repeat | While | As:
    span = term.span
    if term.form == "for_each":
        ordered_by = scope.player(span) if term.parts[1] else None
        selected = check_selection(scope, term[0])
        if ordered_by:
            check_choosable(selected, span)
        return ForEach(span, selected, (), ordered_by)
    if term.form == "as":
        player = typed(scope, term[0], PLAYER)
        return As(span, scope.bind("player", PLAYER), player, ())
    scope.enter_loop(span)
    if term.parts[0] is None:
        return While(span, truth(span, True), ())
    if term.form == "repeat":
        return Repeat(span, typed(scope, term[0], NUMBER), ())
    return While(span, typed(scope, term[0], TRUTH), ())


@checks_statement("leave_loop")
def _check_leave_loop(scope: Scope, sentence: Sentence) -> list[Statement]:
    if not scope.in_loop:
        hint = "`stop` leaves the whole effect."
        raise CheckError("misplaced-line", "There is no loop to leave here.", sentence.term.span, hint)
    return [LeaveLoop(sentence.term.span)]


@checks_statement("if_you_do")
def _stray_if_you_do(scope: Scope, sentence: Sentence) -> list[Statement]:
    hint = "Put it right under a `may`, a choice, a `pay`, or a `move`, lined up with that."
    raise CheckError(
        "misplaced-line", "It isn't clear what the player might not do.", sentence.term.span, hint
    )


def _forget_words(scope: Scope, term: Term) -> CheckError:
    """A line that didn't parse may have been meant to name any of its words."""
    names = scope.names
    words = [word for word in term.words if word not in scope.nouns.designs]
    kinds = [names.singular(word, scope.nouns.kinds.__contains__) or word for word in words]
    pronouns = ("those", "rest", "that many")
    scope.forget(*(word for word in (*words, *kinds, *pronouns) if word not in names.things))
    return CheckError()
