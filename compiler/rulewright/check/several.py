"""Checks the statements that find several things at once.

choose up to 3 cards in hand
reveal cards from deck until a gem
"""

from dataclasses import replace
from typing import Literal, cast

from rulewright.check.blocks import check_block, checks_statement
from rulewright.check.errors import CheckError
from rulewright.check.expressions import typed
from rulewright.check.pronouns import THAT_MANY, bind_pronouns
from rulewright.check.scope import Scope
from rulewright.check.selections import check_choice, check_choosable, check_measure, check_selection
from rulewright.check.typing import fit, need_list
from rulewright.model.expressions import Constant, Selection
from rulewright.model.statements import ChooseSeveral, Quantity, RevealFrom, Statement, Total
from rulewright.model.types import NUMBER, ZONE, list_of
from rulewright.parse import Sentence, Term


@checks_statement("choose_several")
def _choose_several(scope: Scope, sentence: Sentence) -> list[Statement]:
    term = sentence.term
    quantity, noun = term[0], term[1][0][-1]
    otherwise = check_block(scope, sentence.otherwise)
    try:
        number = typed(scope, quantity[0], NUMBER) if quantity.parts else None
        inner = scope.inner()
        selected = check_choice(inner, term[1])
        total = _check_total(scope, inner, selected, term.parts[2])
        _check_combination(term, selected, total, optional=sentence.optional)
    except CheckError:
        scope.forget(noun.text, "those", "rest", THAT_MANY)
        check_block(scope, sentence.block)
        raise
    player, items = scope.player(term.span), list_of(selected.local.type)
    pronouns = bind_pronouns(scope, items, has_rest=True)
    chosen = scope.bind("chosen players" if noun.text == "player" else noun.text, items, noun.span)
    several = ChooseSeveral(
        term.span,
        player=player,
        selection=selected,
        quantity=cast(Quantity, quantity.form),
        number=number,
        total=total,
        at_random=term.parts[3] is not None,
        optional=sentence.optional,
        is_cost=sentence.optional or sentence.otherwise is not None,
        in_head=False,
        chosen=chosen,
        pronouns=pronouns,
        body=check_block(scope, sentence.block),
        otherwise=otherwise,
    )
    return [several]


def _check_total(outer: Scope, inner: Scope, selected: Selection, term: Term | None) -> Total | None:
    if term is None:
        return None
    each = fit(inner, check_measure(inner, selected.local, term[1]), NUMBER)
    bound = cast(Literal["at_least", "at_most", "exactly"], term.form)
    return Total(bound, typed(outer, term[0], NUMBER), each)


def _check_combination(term: Term, selected: Selection, total: Total | None, *, optional: bool) -> None:
    quantity, is_random = term[0], term.parts[3] is not None
    if not is_random:
        check_choosable(selected, term.span)
    if is_random and (quantity.form not in ("exactly", "all_but") or total or optional):
        hint = (
            "Say exactly how many, as in `choose 2 cards in hand at random`. `may:` can go on a line above."
        )
        raise CheckError("syntax", "Chance can't decide how many to choose.", term.span, hint)
    if total is None:
        return
    allowed = ("any", "up_to") if total.bound == "at_most" else ("any",)
    if quantity.form not in allowed or (selected.distinct and total.bound != "at_most"):
        hint = "Leave the number, or `different`, out. Only `totalling at most` goes with `up to`."
        raise CheckError("syntax", "The total already says how many to choose.", quantity.span, hint)


@checks_statement("reveal_up_to", "reveal_until")
def _check_reveal_from(scope: Scope, sentence: Sentence) -> list[Statement]:
    term = sentence.term
    *_, place, until = term.parts
    assert place is not None
    wanted = count = None
    try:
        most = typed(scope, term[0], NUMBER) if term.form == "reveal_up_to" else None
        zone = typed(scope, place, ZONE)
        if until:
            wanted = _check_wanted(scope, place, until[1])
            count = typed(scope, until[0], NUMBER) if until.parts[0] else Constant(until.span, NUMBER, 1)
    except CheckError:
        scope.forget("those", "rest", THAT_MANY)
        raise
    pronouns = bind_pronouns(scope, need_list(zone)[0].type, has_rest=True)
    return [RevealFrom(term.span, scope.player(term.span), zone, most, wanted, count, pronouns)]


def _check_wanted(scope: Scope, place: Term, term: Term) -> Selection:
    words, source, where, order = term.parts
    if extra := source or order:
        hint = "Only say what fits, as in `until a card where cost of card > 3`."
        raise CheckError("syntax", "The pieces come from the top of the zone.", extra.span, hint)
    return check_selection(scope.inner(), replace(term, parts=(words, place, where, None)))
