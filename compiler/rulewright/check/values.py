"""Checks named values, and turns the fields that rules modify into values."""

from rulewright.check import references
from rulewright.check.authors import Author
from rulewright.check.errors import CheckError
from rulewright.check.expressions import check_expression
from rulewright.check.names import Names
from rulewright.check.scope import Scope
from rulewright.check.typing import fit, widen_type
from rulewright.check.usage import Usage
from rulewright.diagnostics import Span
from rulewright.link.linked import Draft
from rulewright.model.building import truth
from rulewright.model.expressions import Constant, Expr, ListOf, Local, ValueRef, Variable
from rulewright.model.game import IN_FORCE, SCORE, STANDING, TURN_ORDER
from rulewright.model.nouns import Entry, Field, entry_parts
from rulewright.model.rules import Amendment, Value
from rulewright.model.types import NUMBER, PIECE, PLAYER, TRUTH, Base, Type, list_of
from rulewright.parse import parse_expression

_LOOKED_FOR = {SCORE: NUMBER, STANDING: list_of(NUMBER), TURN_ORDER: list_of(PLAYER)}


def open_scope(
    names: Names, draft: Draft, usage: Usage | None = None
) -> tuple[Scope, Local, tuple[Local, ...]]:
    """A draft's scope, with its player and its parameters."""
    scope = names.scope(draft.entry.needs, Author.of_draft(draft, usage or Usage()))
    player = scope.bound["player"]
    assert isinstance(player, Local)
    return scope, player, tuple(scope.bind(name.text, type, name) for name, type in draft.takes)


def check_formula(scope: Scope, code: Span | None, wanted: Type | None) -> Expr:
    if code is None:
        raise CheckError
    term = scope.names.parsed(parse_expression, code)
    scope = scope.inner()
    scope.usage = Usage(term)
    expr = check_expression(scope, term, wanted)
    return fit(scope, expr, wanted) if wanted else expr


def check_value(names: Names, draft: Draft) -> Value:
    entry = draft.entry
    scope, player, parameters = open_scope(names, draft)
    if entry.id in _LOOKED_FOR and parameters:
        message = f"`{entry.id}` can't take parameters."
        raise CheckError("argument-count", message, entry.span, "It is worked out for `player`.")
    if entry.id == IN_FORCE and [local.type.base for local in parameters] not in (
        [Base.PIECE],
        [Base.DESIGN],
    ):
        hint = "Write `takes: {card: card}`."
        raise CheckError("argument-count", f"`{IN_FORCE}` must take one piece.", entry.span, hint)
    stated = _LOOKED_FOR.get(entry.id) or draft.type
    base = check_formula(scope, draft.code, stated)
    changes = names.amendments.get(entry.id, [])
    type = stated or (widen_type(scope, base.type) if changes or entry.id in names.modified else base.type)
    if Base.NOTHING in (type.base, type.item and type.item.base):
        hint = "Add its `type`, such as `type: player` or `type: list of card`."
        raise CheckError("wrong-type", f"It isn't clear what sort of thing `{entry.id}` is.", base.span, hint)
    amendments = []
    for change in changes:
        with scope.reporting():
            new = check_formula(scope.with_modules(change.entry.needs), change.code, type)
            amendments.append(Amendment(entry=change.entry, base=new))
    return Value(
        **entry_parts(entry),
        type=type,
        player=player,
        parameters=parameters,
        base=base,
        amendments=tuple(amendments),
    )


def field_as_value(field: Field) -> Value:
    span, player = field.span, Local("player", PLAYER)
    types = references.parameters_of(field)
    subject = field.kinds[0] if len(field.kinds) == 1 else "design"
    piece = Local(subject, Type(Base.PIECE, field.kinds))
    parameters = (Local(subject, types[0], piece), *(Local("key", type) for type in types[1:]))
    operands: list[Expr] = [Variable(span, local.type, local) for local in parameters]
    base = references.printed_field(field, operands, span, Variable(span, PLAYER, player))
    return Value(
        **entry_parts(field), type=field.type, player=player, parameters=parameters, base=base, of_field=True
    )


def default_outcome(about: Entry) -> dict[str, Value]:
    """What `score` and `standing` are in a game that doesn't say."""
    span, players = about.span, {name: Local("player", PLAYER) for name in (SCORE, STANDING)}
    score = ValueRef(span, NUMBER, SCORE, Variable(span, PLAYER, players[STANDING]), ())
    bases: dict[str, Expr] = {
        SCORE: Constant(span, NUMBER, 0),
        STANDING: ListOf(span, list_of(NUMBER), (score,)),
    }
    return {
        name: Value(
            id=name, span=span, type=base.type, player=players[name], parameters=(), base=base, implied=True
        )
        for name, base in bases.items()
    }


def default_in_force(at: Span) -> Value:
    """Every card's lasting lines hold, until a rule forbids it."""
    player, card = Local("player", PLAYER), Local("card", PIECE)
    base = truth(at, True)
    return Value(id=IN_FORCE, span=at, type=TRUTH, player=player, parameters=(card,), base=base, implied=True)
