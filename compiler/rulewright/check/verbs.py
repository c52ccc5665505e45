"""Checks the one-line statements that ask nothing. To add a verb: a grammar line, and a function here."""

import re
from collections.abc import Callable
from functools import partial
from typing import cast

from rulewright.check import references
from rulewright.check.expressions import effect_field, expression, quantity, typed
from rulewright.check.hints import unknown_counter
from rulewright.check.scope import Mistake, Scope, independently
from rulewright.check.selections import scaled
from rulewright.check.typing import all_of, fit, mismatch, one_or_more_pieces, operation, widened
from rulewright.diagnostics import Span
from rulewright.link.linked import Draft
from rulewright.model.expressions import (
    Constant,
    CounterRef,
    Expr,
    Local,
    Selection,
    ValueRef,
    Variable,
    ZoneRef,
)
from rulewright.model.game import TURN_ORDER
from rulewright.model.statements import (
    Call,
    Command,
    Create,
    DoEffect,
    EndGame,
    ForEach,
    If,
    Let,
    Pay,
    Statement,
    Stop,
    Update,
    Verb,
)
from rulewright.model.types import (
    DESIGN,
    MODULE,
    NUMBER,
    PIECE,
    PLAYER,
    REGION,
    TRUTH,
    ZONE,
    Base,
    Type,
    list_of,
)
from rulewright.parse import Term

_CHANGED = re.compile(r'\b(?:[Ss]et|to|from) +(?="?([\w-]+)"? *(?:to\b|[.#]|$))', re.MULTILINE)


def let(scope: Scope, term: Term) -> Let:
    name = term[0]
    try:
        value = expression(scope, term[1])
    except Mistake:
        scope.bound[name.text] = None
        raise
    if name.text == "player":
        value = fit(scope, value, PLAYER)
    is_changed = name.text in _CHANGED.findall(term.span.origin.text)
    local = scope.bind(name.text, widened(scope, value.type) if is_changed else value.type, name.span)
    scope.settable.add(local)
    return Let(term.span, local, value)


def pay(scope: Scope, term: Term) -> Pay:
    return Pay(term.span, tuple((quantity(scope, cost[0]), _counter(scope, cost[1])) for cost in term))


def _turn_order(scope: Scope, span: Span) -> Expr:
    if draft := scope.names.drafted_values.get(TURN_ORDER):
        return fit(scope, references.refer(scope, draft, span, [], span), list_of(PLAYER))
    return operation(span, list_of(PLAYER), "players")


def _counter(scope: Scope, term: Term) -> CounterRef:
    name = term if term.form == "name" else term[0]
    counter = scope.names.counter(name.text)
    if counter is None and name.text not in scope.names.things:
        raise unknown_counter(scope, name)
    spelt = Term("name", name.span, text=counter.id if counter else name.text)
    if counter and term is name:
        target = references.refer(scope, counter, name.span, [], name.span)
    else:
        target = expression(
            scope, spelt if term is name else Term(term.form, term.span, (spelt, *term.parts[1:]))
        )
    if not isinstance(target, CounterRef) or target.type.base is not Base.NUMBER:
        hint = "Pieces are moved, as in `move top of deck to hand`." if isinstance(target, ZoneRef) else ""
        if isinstance(target, ValueRef):
            hint = f"It is a value, which a lasting rule can modify: `increase {name.text} by 1`."
        raise Mistake("wrong-type", f"`{name.text}` isn't a counter of numbers.", term.span, hint)
    return target


def _gain(scope: Scope, term: Term) -> Statement:
    target, amount = independently(
        lambda: _counter(scope, term[1]), lambda: scaled(scope, term[0], term.parts[2])
    )
    assert isinstance(target, CounterRef)
    return Update(term.span, "add" if term.form == "gain" else "subtract", target, amount)


def _settable(scope: Scope, term: Term) -> CounterRef | Variable:
    target = expression(scope, term)
    if isinstance(target, CounterRef) or (isinstance(target, Variable) and target.local in scope.settable):
        return target
    hint = "A lasting rule can modify it, as with `increase`." if isinstance(target, ValueRef) else ""
    message = f"`{term.span.text}` can't be changed: only counters and names made by `let` can."
    raise Mistake("wrong-type", message, term.span, hint)


def _set(scope: Scope, term: Term) -> Statement:
    target = _settable(scope, term[0])
    if (target.type.item or target.type).base is Base.NOTHING:
        message = f"It isn't clear what sort of thing `{term[0].span.text}` is for."
        hint = "Start it as one of that sort, or as a query that finds none, such as `first player where no`."
        raise Mistake("wrong-type", message, term[0].span, hint)
    return Update(term.span, "set", target, typed(scope, term[1], target.type))


def _add(scope: Scope, term: Term) -> Statement:
    target = _settable(scope, term[1])
    if target.type not in (NUMBER, REGION):
        raise mismatch(target, "a number or a region", "Use `set` instead.")
    return Update(
        term.span, "add" if term.form == "add_to" else "subtract", target, typed(scope, term[0], target.type)
    )


def _check_holds(scope: Scope, place: Expr, moved: Type) -> None:
    kinds = (moved.item or moved).names
    if place.type.base is Base.ZONE and not scope.names.related(place.type.names, kinds):
        message = (
            f"`{place.span.text}` holds only {' or '.join(place.type.names)}, never {' or '.join(kinds)}."
        )
        raise Mistake("wrong-type", message, place.span)


def _position(scope: Scope, term: Term | None) -> Expr | None:
    at = expression(scope, term) if term else None
    if at and not at.type.is_region and at.type.base is not Base.NUMBER:
        raise mismatch(at, "a spot's number or a region")
    return at


def _move(scope: Scope, term: Term) -> Statement:
    moved, place = independently(lambda: expression(scope, term[0]), lambda: typed(scope, term[1], ZONE))
    at = _position(scope, term.parts[2]) if term.form == "move" else None
    is_one = at is not None or moved.type.base is Base.PIECE
    moved = fit(scope, moved, PIECE) if is_one else one_or_more_pieces(scope, moved)
    _check_holds(scope, place, moved.type)
    verb = term.form if is_one else term.form.replace("move", "move_all")
    return Command(term.span, cast(Verb, verb), (moved, place, at) if at else (moved, place))


def _remove(scope: Scope, term: Term) -> Statement:
    moved, box = expression(scope, term[0]), ZoneRef(term.span, ZONE, "box", None)
    if moved.type.base is Base.PIECE:
        return Command(term.span, "move", (moved, box))
    return Command(term.span, "move_all", (one_or_more_pieces(scope, moved), box))


def _create(scope: Scope, term: Term) -> Statement:
    name = term.parts[3]
    try:
        design, place = independently(
            lambda: typed(scope, term[0], DESIGN), lambda: typed(scope, term[1], ZONE)
        )
        _check_holds(scope, place, design.type)
        at = _position(scope, term.parts[2])
    except Mistake:
        if name:
            scope.bound[name.text] = None
        raise
    type = Type(Base.PIECE, design.type.names)
    local = scope.bind(name.text, type, name.span) if name else Local("piece", type)
    return Create(term.span, local, design, place, at)


def _show(scope: Scope, term: Term) -> Statement:
    pieces = one_or_more_pieces(scope, expression(scope, term[0]))
    if term.form == "reveal":
        return Command(term.span, "reveal", (pieces,))
    return Command(term.span, "look", (pieces, scope.player(term.span)))


def _phrase(scope: Scope, term: Term) -> Statement:
    procedure = scope.names.routines[term.text]
    scope.use(procedure.entry, term.span)
    holes = zip(term, procedure.takes, strict=True)
    arguments = independently(*[partial(quantity, scope, part, type) for part, (_, type) in holes])
    return Call(term.span, term.text, scope.player(term.span), tuple(arguments))


def _do(scope: Scope, term: Term) -> list[Statement]:
    name, routines = term[0], scope.names.routines
    if name.text == "nothing":
        return []
    phase = routines.get(name.text)
    if phase is None:
        hint = "Say whose: `do effect of card`." if name.text == "effect" else ""
        raise scope.names.unknown("phase", name.span, [*scope.names.phases, "nothing"], hint)
    if phase.section != "phases":
        how = (
            f"`{phase.phrase.text if phase.phrase else name.text}`"
            if phase.section == "procedures"
            else "`take an action`"
        )
        raise Mistake("wrong-type", f"`{name.text}` isn't a phase.", name.span, f"It is run by {how}.")
    scope.use(phase.entry, name.span)
    return _run_phase(scope, phase, term.span)


def _run_phase(scope: Scope, phase: Draft, span: Span) -> list[Statement]:
    """A phase, for each player if it is per player, between the phases that were inserted around it."""
    scope.names.used.add(phase.entry)
    name, personal = phase.entry.id, [m for m in phase.entry.needs if scope.nouns.modules[m].per_player]
    local = Local("player", PLAYER)
    player = Variable(span, PLAYER, local) if phase.per_player else scope.player(span)
    run: Statement = Call(span, name, player, ())
    if has_module := all_of(scope.names.modules_on(personal, span, player)):
        run = If(span, has_module, (run,), ())
    if phase.per_player:
        run = ForEach(span, Selection(span, local, _turn_order(scope, span)), (run,))
    return [*_inserted(scope, name, "before"), run, *_inserted(scope, name, "after")]


def _inserted(scope: Scope, anchor: str, side: str) -> list[Statement]:
    statements: list[Statement] = []
    for phase, span in scope.names.insertions.get((side, anchor), ()):
        run = _run_phase(scope.with_modules(phase.entry.needs), phase, span)
        is_on = all_of(scope.names.modules_on(phase.entry.needs - scope.on, span))
        statements += [If(span, is_on, tuple(run), ())] if is_on else run
    return statements


def _do_effect(scope: Scope, term: Term) -> Statement:
    field = effect_field(scope, term[0])
    span, piece, local = term.span, typed(scope, term[1], PIECE), Local("piece", PIECE)
    acting = scope.names.acting_keywords if field.id == "effect" else []
    keywords = tuple(_run_keyword(scope, keyword, Variable(span, PIECE, local)) for keyword in acting)
    return DoEffect(span, field.id, piece, scope.player(span), local, keywords)


def _run_keyword(scope: Scope, keyword: Draft, piece: Expr) -> Statement:
    span, number = (
        piece.span,
        references.keyword_number(scope.with_modules(keyword.entry.needs), keyword, piece),
    )
    has_it = operation(span, TRUTH, "greater", number, Constant(span, NUMBER, 0))
    return If(span, has_it, (Call(span, keyword.entry.id, scope.player(span), (piece,)),), ())


def _command(*types: Type) -> Callable[[Scope, Term], Statement]:
    def check(scope: Scope, term: Term) -> Statement:
        operands = independently(*[partial(typed, scope, *pair) for pair in zip(term, types, strict=True)])
        return Command(term.span, cast(Verb, term.form), tuple(operands))

    return check


VERBS: dict[str, Callable[[Scope, Term], Statement | list[Statement]]] = {
    "let": let,
    "gain": _gain,
    "lose": _gain,
    "set": _set,
    "add_to": _add,
    "subtract_from": _add,
    "move": _move,
    "move_under": _move,
    "remove": _remove,
    "create": _create,
    "reveal": _show,
    "look": _show,
    "shuffle": _command(ZONE),
    "transform": _command(PIECE, DESIGN),
    "give": _command(MODULE, PLAYER),
    "phrase": _phrase,
    "do": _do,
    "do_effect": _do_effect,
    "stop": lambda _, term: Stop(term.span),
    "end_game": lambda _, term: EndGame(term.span),
}
