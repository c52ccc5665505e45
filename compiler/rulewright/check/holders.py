"""Who and what makes a lasting line hold: the modules that are on, and the cards that carry it."""

from dataclasses import dataclass, replace

from rulewright.check import references
from rulewright.check.expressions import typed
from rulewright.check.frames import Frame
from rulewright.check.scope import Scope
from rulewright.check.typing import all_of, conjuncts, design_of, fit, is_something, operation
from rulewright.diagnostics import Span
from rulewright.link.linked import Draft
from rulewright.model.expressions import (
    Conditional,
    Constant,
    Expr,
    ListOf,
    Local,
    Operation,
    Query,
    Selection,
    Variable,
    ZoneRef,
)
from rulewright.model.game import IN_FORCE
from rulewright.model.nouns import Design, Entry
from rulewright.model.types import NUMBER, PIECE, PLAYER, TRUTH, Base, Type, list_of
from rulewright.model.walk import locals_read, walk
from rulewright.parse import Term

_PIECES = list_of(PIECE)


@dataclass(frozen=True, eq=False)
class Author:
    """The rule, design or keyword that lasting lines were written in."""

    entry: Entry
    needs: frozenset[str]
    carrier: Design | Draft | None = None  # the design or keyword whose pieces carry the lines
    superseded_by: tuple[frozenset[str], ...] = ()  # the modules of each later `change` to the effect


def add_holders(frame: Frame, author: Author, at: Span, condition: Term | None, *, anyone: bool) -> None:
    """Binds the author's own `player` and `this`. With `anyone`, the line reaches every player."""
    scope, names = frame.scope, frame.scope.names
    personal = set() if author.carrier else {m for m in author.needs if scope.nouns.modules[m].per_player}
    frame.guards += names.modules_on(author.needs - personal - frame.target.needs, at)
    for later in author.superseded_by:
        if is_superseded := all_of(names.modules_on(later, at)):
            frame.guards.append(operation(at, TRUTH, "not", is_superseded))
    if author.carrier and (itself := _itself(frame, condition)):
        _hold_by_itself(frame, author.carrier, Variable(at, itself.type, itself))
        return
    if anyone and (personal or author.carrier):
        holder = scope.bind("player", PLAYER)
        has_module = tuple(names.modules_on(personal, at, scope.player(at)))
        frame.selections.append(Selection(at, holder, operation(at, list_of(PLAYER), "players"), has_module))
    else:
        frame.guards += names.modules_on(personal, at, scope.player(at))
    if author.carrier:
        in_play = operation(at, _PIECES, "in_play", scope.player(at))
        frame.selections.append(_carriers(frame, author.carrier, in_play))


def close_frame(frame: Frame, condition: Term | None) -> Expr | None:
    """The whole condition. `if this is in hand` also says where a card works from."""
    written = conjuncts(typed(frame.scope, condition, TRUTH) if condition else None)
    if carriers := _in_play(frame):
        places = (_places(carriers, part) for part in written)
        frame.selections[-1] = replace(carriers, source=next(filter(None, places), carriers.source))
    return all_of([*frame.tests, *written])


def scope_of(frame: Frame, *code: object) -> tuple[Selection, ...]:
    """A card in a shared zone holds once for each player, unless its line has no use for that player."""
    zones, carriers = frame.scope.nouns.zones.values(), _in_play(frame)
    if (
        carriers is None
        or len(frame.selections) == 1
        or not any(z.in_play and not z.per_player for z in zones)
    ):
        return tuple(frame.selections)
    holders, at = frame.selections[0], carriers.span
    if holders.local in locals_read(*code):
        return holders, carriers
    is_owned = is_something(operation(at, PLAYER, "holder", Variable(at, PIECE, carriers.local)))
    seat = operation(at, NUMBER, "seat", Variable(at, PLAYER, holders.local))
    once = operation(at, TRUTH, "or", is_owned, operation(at, TRUTH, "equal", seat, Constant(at, NUMBER, 1)))
    return holders, replace(carriers, filters=(*carriers.filters, once))


def bind_keyword(scope: Scope, keyword: Draft, this: Expr) -> Expr:
    """In a keyword's effect, its parameter is the number that this card has for it."""
    number = references.keyword_number(scope, keyword, this)
    scope.bound.update({name.text: number for name, _ in keyword.takes})
    return number


def _itself(frame: Frame, condition: Term | None) -> Local | None:
    """The target's piece that the line says is this very card: `of this`, or `if card is this`."""
    found: list[object] = [local for name, local in frame.named if name.text == "this"]
    pending = [condition] if condition else []
    for part in pending:
        if part.form == "and":
            pending += part
        elif part.form == "is" and all(side.form == "name" for side in part):
            sides = {side.text for side in part}
            found += [frame.scope.bound.get(word) for word in sides - {"this"} if "this" in sides]
    return next((each for each in found if isinstance(each, Local) and each.type.base is Base.PIECE), None)


def _hold_by_itself(frame: Frame, carrier: Design | Draft, piece: Variable) -> None:
    """It holds wherever the card is, for its holder if it has one."""
    at, asker = piece.span, frame.scope.player(piece.span)
    carriers = _carriers(frame, carrier, ListOf(at, _PIECES, (piece,)))
    holder = operation(at, PLAYER, "holder", piece)
    player = ListOf(at, list_of(PLAYER), (Conditional(at, PLAYER, is_something(holder), holder, asker),))
    frame.selections.append(replace(carriers, filters=(is_something(piece), *carriers.filters)))
    frame.selections.append(Selection(at, frame.scope.bind("player", PLAYER), player))


def _carriers(frame: Frame, carrier: Design | Draft, source: Expr) -> Selection:
    scope, at = frame.scope, source.span
    local = scope.bind("this", Type(Base.PIECE, (carrier.kind,)) if isinstance(carrier, Design) else PIECE)
    this = Variable(at, local.type, local)
    if isinstance(carrier, Design):
        design = Constant(at, Type(Base.DESIGN, (carrier.kind,)), carrier.id)
        carries = operation(at, TRUTH, "equal", design_of(this), design)
    else:
        carries = operation(at, TRUTH, "greater", bind_keyword(scope, carrier, this), Constant(at, NUMBER, 0))
    in_force = scope.names.drafted_values.get(IN_FORCE)
    if in_force is None or len(in_force.takes) != 1 or frame.target.id == IN_FORCE:
        return Selection(at, local, source, (carries,))
    works = references.refer(scope.with_modules(in_force.entry.needs), in_force, at, [lambda _: this], at)
    return Selection(at, local, source, (carries,), fit(scope, works, TRUTH))


def _in_play(frame: Frame) -> Selection | None:
    """The selection of the line's cards, if they are looked for in play."""
    match frame.selections[-1:]:
        case [Selection(source=Operation(operator="in_play")) as carriers]:
            return carriers
    return None


def _places(carriers: Selection, test: Expr) -> Expr | None:
    """The pieces among which a test puts the card: those in some zones, or those on cards in play."""
    this, at = carriers.local, test.span
    match test:
        case Operation(operator="lies_in", operands=(Variable(local=found), ZoneRef() as zone)) if (
            found is this
        ):
            return operation(at, _PIECES, "contents", zone)
        case Operation(operator="contains", operands=(pieces, Variable(local=found))) if found is this:
            return None if this in locals_read(pieces) else pieces
        case Operation(operator="or", operands=(left, right)):
            one, other = _places(carriers, left), _places(carriers, right)
            if one and other:
                return operation(at, _PIECES, "join", one, operation(at, _PIECES, "except", other, one))
    if not any(_asks_for_carrier(node, this) for node in walk(test)):
        return None
    host = Local("host", PIECE)
    lying = operation(at, _PIECES, "contents", Variable(at, PIECE, host))
    return Query(at, _PIECES, "union", Selection(at, host, carriers.source), lying)


def _asks_for_carrier(node: object, this: Local) -> bool:
    match node:
        case Operation(operator="carrier", operands=(Variable(local=found),)):
            return found is this
        case Operation(operator="lies_in", operands=(Variable(local=found), place)):
            return found is this and place.type.base is Base.PIECE
    return False
