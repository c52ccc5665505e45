"""Checks the statements that ask a player or chance for one thing: `choose`, `may`, `pay`, `take an action`.

Nobody may ever be stuck, so a choice that may have no option must say what happens then.
"""

from dataclasses import replace

from rulewright.check.blocks import check_block, check_head, checks_statement, offered_body
from rulewright.check.errors import CheckError
from rulewright.check.scope import Scope
from rulewright.check.selections import check_choice
from rulewright.model.expressions import Constant, FieldRef, ListOf, Operation, Selection
from rulewright.model.statements import (
    Alternative,
    Attempt,
    Block,
    Choose,
    ChooseSeveral,
    Head,
    Let,
    Offer,
    Pick,
    Statement,
    TakeAction,
)
from rulewright.parse import Sentence, Term

_HOW_MANY = {"two": 2, "three": 3}


def always_completes(scope: Scope, head: Head, body: Block = ()) -> bool:
    if body and isinstance(first := body[0], ChooseSeveral) and first.in_head and first.needs_some:
        return False
    return all(
        isinstance(step, Let) or (isinstance(step, Choose) and _is_never_empty(scope, step.selection))
        for step in head
    )


@checks_statement("choose", "pay", "may")
def _check_attempt_or_may(scope: Scope, sentence: Sentence) -> list[Statement]:
    term, optional, player = sentence.term, sentence.optional, scope.player(sentence.term.span)
    spoilt = scope.names.spoilt
    otherwise = check_block(scope, sentence.otherwise)
    is_for_nothing = optional and not otherwise and spoilt == scope.names.spoilt
    if term.form == "pay" and sentence.block is None and (sentence.otherwise is None or is_for_nothing):
        hint = (
            "Indent what it buys after a `:`, or put a penalty after `or else`. `lose` takes what is there."
        )
        raise CheckError("may-be-stuck", "What if the player doesn't pay?", term.span, hint)
    inner = scope.inner()
    head, rest = check_head(inner, _governed_lines(sentence))
    if optional:
        way = Alternative(term.span, "", head, offered_body(inner, rest))
        return [Offer(term.span, player, (way,), True, otherwise)]
    body = check_block(inner, rest)
    may_be_stuck = sentence.is_flat and sentence.otherwise is None and not always_completes(scope, head)
    if may_be_stuck and spoilt == scope.names.spoilt:
        raise _may_be_stuck(term)
    return [Attempt(term.span, player, head, body, otherwise)]


def _governed_lines(sentence: Sentence) -> list[Sentence]:
    if sentence.term.form == "may":
        return sentence.block or []
    if sentence.term.form in ("choose", "pay"):
        return [Sentence(sentence.term), *(sentence.block or ())]
    return [replace(sentence, optional=False, otherwise=None)]


@checks_statement("pick")
def _check_pick(outer: Scope, sentence: Sentence) -> list[Statement]:
    term, scope, selected = sentence.term, outer.inner(), None
    with scope.reporting():
        selected = check_choice(scope, term[0])
    body, otherwise = check_block(scope, sentence.block), check_block(outer, sentence.otherwise)
    if selected is None:
        raise CheckError
    if sentence.is_flat and sentence.otherwise is None and not _is_never_empty(scope, selected):
        raise _may_be_stuck(term)
    return [Pick(term.span, selected, body, otherwise)]


@checks_statement("choose_one")
def _check_choose_one(scope: Scope, sentence: Sentence) -> list[Statement]:
    term, spoilt = sentence.term, scope.names.spoilt
    otherwise = check_block(scope, sentence.otherwise)
    alternatives = _check_alternatives(scope, sentence.block or [])
    is_excused = sentence.optional or sentence.otherwise is not None
    if not is_excused and not any(always_completes(scope, way.head, way.body) for way in alternatives):
        raise _may_be_stuck(term) if spoilt == scope.names.spoilt else CheckError
    count = _HOW_MANY[term[0].form] if term.parts else 1
    return [Offer(term.span, scope.player(term.span), alternatives, sentence.optional, otherwise, count)]


def _check_alternatives(scope: Scope, sentences: list[Sentence]) -> tuple[Alternative, ...]:
    found: dict[str, Alternative] = {}
    for sentence in sentences:
        label, inner = sentence.term, scope.inner()
        head, rest = check_head(inner, sentence.block or [])
        body = offered_body(inner, rest)
        with scope.reporting():
            if label.form == "broken":
                raise CheckError
            if twin := found.get(label.text):
                message, related = f"Two alternatives are called `{label.text}`.", [("the other", twin.span)]
                raise CheckError("duplicate-id", message, label.span, "Rename one.", related)
            found[label.text] = Alternative(label.span, label.text, head, body)
            scope.names.index.use("words", label.text, label.span)
    return tuple(found.values())


@checks_statement("take_action")
def _check_take_action(scope: Scope, sentence: Sentence) -> list[Statement]:
    term, names = sentence.term, scope.names
    otherwise, then = check_block(scope, sentence.otherwise), check_block(scope, sentence.then)
    phase = _phase_meant(scope, term)
    actions = [draft.entry for draft in names.routines.values() if any(d.text == phase for d in draft.during)]
    names.used.update([*actions, names.routines[phase].entry])
    ids = tuple(action.id for action in actions)
    taken = TakeAction(term.span, scope.player(term.span), phase, ids, sentence.optional, otherwise, then)
    if not sentence.optional and sentence.otherwise is None and sentence.then is None:
        names.must_act.append(taken)
    return [taken]


def _phase_meant(scope: Scope, term: Term) -> str:
    names, named = scope.names, term.parts[0]
    if named is None:
        if scope.phase is None:
            hint = "Outside a phase, say which: `take an action of turn`."
            raise CheckError("misplaced-line", "It isn't clear which actions are meant.", term.span, hint)
        return scope.phase
    if named.text not in names.phases:
        raise names.unknown("phase", named.span, names.phases)
    names.index.use("phases", named.text, named.span)
    return named.text


def _is_never_empty(scope: Scope, selected: Selection) -> bool:
    if selected.filters or selected.where:
        return False
    match selected.source:
        case ListOf(items=items):
            return bool(items)
        case Operation(operator="range", operands=(Constant(value=int(low)), Constant(value=int(high)))):
            return low <= high
        case Operation(operator="join" | "unite", operands=(first, _)):
            return _is_never_empty(scope, replace(selected, source=first))
        case Operation(
            operator="cells", operands=(FieldRef(field=field, design=Constant(value=str(board))),)
        ):
            return bool(scope.nouns.designs[board].fields.get(field)) and board not in scope.nouns.revisions
        case Operation(operator="opponents"):
            return scope.nouns.min_players > 1
        case Operation(operator="players" | "clockwise"):
            return True
    return False


def _may_be_stuck(term: Term) -> CheckError:
    hint = "Say what happens then, if only with `or else do nothing`."
    return CheckError("may-be-stuck", "There may be nothing to choose here.", term.span, hint)
