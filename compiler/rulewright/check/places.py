"""Places that are several zones at once: `card in play`, `unit in board of anyone`."""

from collections.abc import Callable

from rulewright.check.errors import CheckError
from rulewright.check.scope import Scope
from rulewright.check.typing import as_list
from rulewright.diagnostics import Span
from rulewright.model.building import everyone, operation, variable
from rulewright.model.expressions import Expr, Local, Query, Selection
from rulewright.model.primitives import PIECES
from rulewright.model.types import PIECE, PLAYER, TRUTH, Base
from rulewright.parse import Term


def pieces_in_play(scope: Scope, player: Expr, at: Span) -> Expr:
    """Those in the player's own `in_play` zones, or in the shared ones if players have none."""
    require_a_zone_in_play(scope, at)
    are_personal = {zone.per_player for zone in scope.nouns.zones.values() if zone.in_play}
    pieces = operation(at, PIECES, "in_play", player)  # it has the shared zones too
    if len(are_personal) == 1:
        return pieces
    piece = Local("piece", PIECE)
    is_own = operation(at, TRUTH, "equal", operation(at, PLAYER, "holder", variable(at, piece)), player)
    return Query(at, PIECES, "each", Selection(at, piece, pieces, where=is_own))


def all_in_play(scope: Scope, at: Span) -> Expr:
    """`play of anyone`, which has the shared zones too."""
    require_a_zone_in_play(scope, at)
    piece = Local("piece", PIECE)
    is_in_play = operation(at, TRUTH, "is_in_play", variable(at, piece))
    return Query(at, PIECES, "each", Selection(at, piece, operation(at, PIECES, "pieces"), where=is_in_play))


def require_a_zone_in_play(scope: Scope, at: Span) -> None:
    if not any(zone.in_play for zone in scope.nouns.zones.values()):
        hint = "Name a zone, or give the one where played cards stay `in_play: yes`."
        raise CheckError("unknown-name", "No zone of this game is `in_play`.", at, hint)


def is_anyone(scope: Scope, term: Term) -> bool:
    return term.text == "anyone" and "anyone" not in scope.bound and not scope.names.is_declared("anyone")


def pieces_of_anyone(name: Term, place_of: Callable[[Expr], Expr], at: Span) -> Expr:
    """The pieces of every player's place, seat by seat."""
    player = Local("player", PLAYER)
    pieces = as_list(place_of(variable(at, player)))
    if pieces is None or not pieces.type.item or pieces.type.item.base is not Base.PIECE:
        hint = f"Write `any player where`, or `sum of {name.text} for each player`."
        raise CheckError("wrong-type", "Only a zone can be `of anyone`.", at, hint)
    return Query(at, pieces.type, "union", Selection(at, player, everyone(at)), pieces)
