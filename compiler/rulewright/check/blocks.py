"""Checks blocks: loops, branches, and the heads and bodies of choices."""

from dataclasses import replace

from rulewright import limits
from rulewright.check import verbs
from rulewright.check.errors import CheckError
from rulewright.check.expressions import typed
from rulewright.check.scope import Scope
from rulewright.check.selections import choice, selection
from rulewright.check.typing import describe
from rulewright.model.building import truth
from rulewright.model.expressions import Constant, ListOf, Operation, Selection
from rulewright.model.statements import (
    Alternative,
    As,
    Attempt,
    Block,
    Choose,
    ForEach,
    Head,
    If,
    Let,
    Offer,
    Pick,
    Repeat,
    Require,
    Statement,
    Step,
    TakeAction,
    While,
)
from rulewright.model.types import NUMBER, PLAYER, TRUTH, Base
from rulewright.parse import Sentence, Term

LASTING = {
    *("replace", "multiply_by", "increase", "decrease", "extend", "exclude", "allow", "forbid", "waive"),
    *("limit_at_least", "limit_at_most", "before", "after", "instead"),
}
_STEPS = {"choose", "require", "let", "pay"}
_CHOOSABLE = {Base.NUMBER, Base.WORD, Base.PLAYER, Base.DESIGN, Base.PIECE, Base.CELL, Base.PLACEMENT}


def block(outer: Scope, sentences: list[Sentence] | None) -> Block:
    if not sentences or outer.loops > limits.LOOP_DEPTH:
        return ()
    scope = outer.inner()
    statements: list[Statement] = []
    for index, sentence in enumerate(sentences):
        governs_rest = sentence.term.form in ("choose", "pick") and sentence.block is None
        if governs_rest:
            sentence = replace(sentence, block=sentences[index + 1 :])
        with scope.reporting():
            statements += _statement(scope, sentence, flat=governs_rest)
        if governs_rest:
            break
    return tuple(statements)


def head_and_body(scope: Scope, sentences: list[Sentence]) -> tuple[Head, Block]:
    """Splits off the opening choices, conditions and costs, and binds their names in `scope`."""
    head: list[Step] = []
    rest = list(sentences)
    while rest and _is_step(rest[0], is_last=len(rest) == 1):
        sentence = rest.pop(0)
        rest = rest or list(sentence.block or ())
        with scope.reporting():
            head.append(_step(scope, sentence.term))
    return tuple(head), block(scope, rest)


def always_completes(scope: Scope, head: Head) -> bool:
    return all(
        isinstance(s, Let) or (isinstance(s, Choose) and _is_never_empty(scope, s.selection)) for s in head
    )


def _is_step(sentence: Sentence, *, is_last: bool) -> bool:
    if sentence.term.form == "broken":
        return sentence.block is None and sentence.otherwise is None
    plain = not sentence.optional and sentence.otherwise is None and (sentence.block is None or is_last)
    return plain and sentence.term.form in _STEPS


def _step(scope: Scope, term: Term) -> Step:
    match term.form:
        case "let":
            return verbs.let(scope, term)
        case "pay":
            return verbs.pay(scope, term)
        case "require":
            return Require(term.span, typed(scope, term[0], TRUTH))
        case "broken":
            raise _forget(scope, term)
    actor = scope.bound["player"]
    selected = choice(scope, term[0])
    if selected.local.name == "player":
        scope.bound["player"] = actor
        hint = "Give the chosen one another name: `choose a target in players`, or `choose an opponent`."
        raise CheckError("duplicate-id", "`player` already means the one who chooses.", term[0].span, hint)
    if selected.local.type.base not in _CHOOSABLE:
        hint = "Choose a cell, or one of some `placements`." if selected.local.type.is_region else ""
        raise CheckError(
            "wrong-type", f"A player can't choose {describe(selected.local.type)}.", term.span, hint
        )
    return Choose(term.span, selected)


def _statement(scope: Scope, sentence: Sentence, *, flat: bool) -> list[Statement]:
    term, form = sentence.term, sentence.term.form
    if form == "broken":
        raise _forget(scope, term)
    if form in LASTING:
        hint = "It goes under `rules`, or at the left margin of a card's effect."
        raise CheckError(
            "misplaced-line", "A lasting rule can't stand among things that happen.", term.span, hint
        )
    if form == "require":
        hint = (
            "It belongs at the top of an action or a card's effect, or right after a `choose`. Use `if` here."
        )
        raise CheckError("misplaced-line", "It is too late here to require anything.", term.span, hint)
    if form in ("choose_one", "take_action", "choose", "pay") or sentence.optional:
        return [_decision(scope, sentence, flat)]
    if form in verbs.VERBS:
        checked = verbs.VERBS[form](scope, term)
        return checked if isinstance(checked, list) else [checked]
    return [_compound(scope, sentence, flat)]


def _compound(outer: Scope, sentence: Sentence, flat: bool) -> Statement:
    """A statement with a block. The block is checked even if its first line has a mistake."""
    term, scope = sentence.term, outer.inner()
    span = term.span
    opening: Statement | None = None
    with scope.reporting():
        if term.form in ("repeat", "while"):
            scope.enter_loop(span)
        match term.form:
            case "if":
                opening = If(span, typed(scope, term[0], TRUTH), (), ())
            case "for_each":
                opening = ForEach(span, selection(scope, term[0]), ())
            case "pick":
                opening = Pick(span, choice(scope, term[0]), (), ())
            case "repeat" if term.parts[0]:
                opening = Repeat(span, typed(scope, term[0], NUMBER), ())
            case "repeat" | "while":
                condition = typed(scope, term[0], TRUTH) if term.parts[0] else truth(span, True)
                opening = While(span, condition, ())
            case "as":
                player = typed(scope, term[0], PLAYER)
                opening = As(span, scope.bind("player", PLAYER), player, ())
    body, otherwise = block(scope, sentence.block), block(outer, sentence.otherwise)
    match opening:
        case If():
            return replace(opening, then=body, otherwise=otherwise)
        case Pick():
            if flat and sentence.otherwise is None and not _is_never_empty(scope, opening.selection):
                raise _may_be_stuck(term)
            return replace(opening, body=body, otherwise=otherwise)
        case ForEach() | Repeat() | While() | As():
            return replace(opening, body=body)
    raise CheckError


def _decision(scope: Scope, sentence: Sentence, flat: bool) -> Statement:
    term, optional, player = sentence.term, sentence.optional, scope.player(sentence.term.span)
    spoilt = scope.names.spoilt
    otherwise = block(scope, sentence.otherwise)
    excused = optional or sentence.otherwise is not None
    if term.form == "take_action":
        taken = TakeAction(term.span, player, *_actions(scope, term), optional, otherwise)
        if not excused:
            scope.names.must_act.append(taken)
        return taken
    if term.form == "choose_one":
        alternatives = _alternatives(scope, sentence.block or [])
        if not excused and not any(always_completes(scope, a.head) for a in alternatives):
            raise _may_be_stuck(term) if spoilt == scope.names.spoilt else CheckError
        return Offer(term.span, player, alternatives, optional, otherwise)
    is_for_nothing = optional and not otherwise and spoilt == scope.names.spoilt
    if term.form == "pay" and sentence.block is None and (sentence.otherwise is None or is_for_nothing):
        hint = (
            "Indent what it buys after a `:`, or put a penalty after `or else`. `lose` takes what is there."
        )
        raise CheckError("may-be-stuck", "What if the player doesn't pay?", term.span, hint)
    if term.form in ("choose", "pay", "may"):
        lines = [*([] if term.form == "may" else [Sentence(term)]), *(sentence.block or ())]
    else:
        lines = [replace(sentence, optional=False, otherwise=None)]
    head, body = head_and_body(scope.inner(), lines)
    if optional:
        return Offer(term.span, player, (Alternative(term.span, "", head, body),), True, otherwise)
    if flat and not excused and not always_completes(scope, head) and spoilt == scope.names.spoilt:
        raise _may_be_stuck(term)
    return Attempt(term.span, player, head, body, otherwise)


def _alternatives(scope: Scope, sentences: list[Sentence]) -> tuple[Alternative, ...]:
    found: dict[str, Alternative] = {}
    for sentence in sentences:
        label = sentence.term
        head, body = head_and_body(scope.inner(), sentence.block or [])
        with scope.reporting():
            if label.form == "broken":
                raise CheckError
            if twin := found.get(label.text):
                message = f"Two alternatives are called `{label.text}`."
                raise CheckError(
                    "duplicate-id", message, label.span, "Rename one.", [("the other", twin.span)]
                )
            found[label.text] = Alternative(label.span, label.text, head, body)
            scope.names.index.use("words", label.text, label.span)
    return tuple(found.values())


def _actions(scope: Scope, term: Term) -> tuple[str, tuple[str, ...]]:
    """The phase whose actions are meant, and their ids."""
    names, named = scope.names, term.parts[0]
    if named and named.text not in names.phases:
        raise names.unknown("phase", named.span, names.phases)
    if named:
        names.index.use("phases", named.text, named.span)
    phase = named.text if named else scope.phase
    if phase is None:
        hint = "Outside a phase, say which: `take an action of turn`."
        raise CheckError("misplaced-line", "It isn't clear which actions are meant.", term.span, hint)
    actions = [draft.entry for draft in names.routines.values() if any(d.text == phase for d in draft.during)]
    names.used.update(actions)
    names.used.add(names.routines[phase].entry)
    return phase, tuple(action.id for action in actions)


def _is_never_empty(scope: Scope, selected: Selection) -> bool:
    if selected.filters or selected.where or selected.only_best:
        return False
    match selected.source:
        case ListOf(items=items):
            return bool(items)
        case Operation(operator="range", operands=(Constant(value=int(low)), Constant(value=int(high)))):
            return low <= high
        case Operation(operator="join", operands=(first, _)):
            return _is_never_empty(scope, replace(selected, source=first))
        case Operation(operator="opponents"):
            return scope.nouns.min_players > 1
        case Operation(operator="players" | "clockwise"):
            return True
    return False


def _may_be_stuck(term: Term) -> CheckError:
    hint = "Say what happens then, if only with `or else do nothing`."
    return CheckError("may-be-stuck", "There may be nothing to choose here.", term.span, hint)


def _forget(scope: Scope, term: Term) -> CheckError:
    """A line that didn't parse may have been meant to name any of its words."""
    names = scope.names
    words = [word for word in term.words if word not in scope.nouns.designs]
    kinds = [names.singular(word, scope.nouns.kinds.__contains__) or word for word in words]
    scope.forget(*(word for word in (*words, *kinds) if word not in names.things))
    return CheckError()
