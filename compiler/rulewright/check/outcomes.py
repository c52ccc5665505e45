"""Checks teams, sudden wins and losses, and prizes for rank.

teams: side of top of role
if lives is 0: lose the game
gain prize [6, 3] for most rolls points
"""

from rulewright.check.blocks import checks_statement
from rulewright.check.errors import CheckError
from rulewright.check.expressions import check_expression, checks_expression
from rulewright.check.names import Names
from rulewright.check.scope import Scope
from rulewright.check.typing import convert, fit, mismatch
from rulewright.check.values import check_formula
from rulewright.model import turns
from rulewright.model.building import everyone, operation, truth
from rulewright.model.expressions import Constant, Expr, ListOf, Query, Selection
from rulewright.model.primitives import LIST, PLAYERS
from rulewright.model.rules import Value
from rulewright.model.statements import EndGame, LoseGame, Statement
from rulewright.model.types import NUMBER, PLAYER, TEXT, Base, list_of
from rulewright.parse import Sentence, Term

TIES = ("pooled", "split", "friendly", "lowered", "cancelled")  # the first is the default


def check_teams(names: Names) -> dict[str, Value]:
    """The value that tells a player's team, if the pack has teams."""
    written, scope = names.nouns.teams, names.scope(frozenset())
    if written is None:
        return {}
    with scope.reporting():
        base = (
            Constant(written, NUMBER, 1)
            if written.text == "everyone"
            else check_formula(scope, written, None)
        )
        if base.type.base not in (Base.NUMBER, Base.TRUTH, Base.WORD, Base.PLAYER, Base.DESIGN):
            raise mismatch(
                base, "a number, a word or the like", "Teammates are those for whom it is the same."
            )
        team = Value(
            id=turns.TEAM,
            span=written,
            type=base.type,
            player=scope.actor(),
            parameters=(),
            base=base,
            implied=True,
        )
        return {team.id: team}
    return {}


@checks_statement("win")
def _check_win(scope: Scope, sentence: Sentence) -> list[Statement]:
    return [EndGame(sentence.term.span, scope.player(sentence.term.span))]


@checks_statement("lose_game")
def _check_loss(scope: Scope, sentence: Sentence) -> list[Statement]:
    at, name = sentence.term.span, turns.out_of("game")
    if name in scope.names.things and not turns.is_out(scope.nouns, scope.player(at), "game"):
        message = f"This line keeps a counter called `{name}`, but the pack has its own `{name}`."
        raise CheckError("duplicate-id", message, at, "Rename the pack's own, or write `end game won by …`.")
    return [LoseGame(at, scope.player(at))]


@checks_statement("won_by")
def _check_won_by(scope: Scope, sentence: Sentence) -> list[Statement]:
    at, who = sentence.term.span, sentence.term[0]
    if (
        who.text in ("nobody", "everyone")
        and who.text not in scope.bound
        and who.text not in scope.names.things
    ):
        return [EndGame(at, everyone(who.span) if who.text == "everyone" else ListOf(who.span, PLAYERS, ()))]
    winners = check_expression(scope, who, PLAYER)
    return [EndGame(at, convert(scope, winners, PLAYER) or fit(scope, winners, PLAYERS))]


@checks_expression("prize_for_most", "prize_for_fewest")
def _check_prize(scope: Scope, term: Term) -> Expr:
    at, prizes, inner = term.span, check_expression(scope, term[0], list_of(NUMBER)), scope.inner()
    if prizes.type.base is Base.NUMBER:
        prizes = ListOf(prizes.span, list_of(NUMBER), (prizes,))
    inner.enter_loop(at)
    each = Selection(term[1].span, inner.bind("player", PLAYER), everyone(at))
    amounts = Query(term[1].span, list_of(NUMBER), "list", each, _check_amount(inner, term[1]))
    ties = term[2][0] if term.parts[2] else None
    if ties and ties.text not in TIES:
        hint = f"Write one of {', '.join(f'`{word}`' for word in TIES)}."
        raise scope.names.unknown("rule for ties", ties.span, TIES, hint)
    how = truth(at, term.form == "prize_for_most"), Constant(at, TEXT, ties.text if ties else TIES[0])
    return operation(
        at, NUMBER, "prize", fit(scope, prizes, list_of(NUMBER)), amounts, scope.player(at), *how
    )


def _check_amount(scope: Scope, term: Term) -> Expr:
    """`most trophies` counts the pieces, if that is a zone."""
    amount = check_expression(scope, term, NUMBER)
    if amount.type.base is Base.ZONE:
        return operation(amount.span, NUMBER, "length", fit(scope, amount, LIST))
    return fit(scope, amount, NUMBER)
