"""Checks the one-line statements that ask nothing, such as `gain 2 coins` and `move card to hand`.

`VERBS` has a function for each such form of the grammar.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import cast, get_args

from rulewright.check import references
from rulewright.check.errors import CheckError, check_independently
from rulewright.check.expressions import check_expression, check_quantity, effect_field, typed
from rulewright.check.hints import unknown_counter
from rulewright.check.pronouns import bind_pronouns
from rulewright.check.scope import Scope
from rulewright.check.selections import scale_by_each
from rulewright.check.telling import check_tell
from rulewright.check.typing import convert, fit, mismatch, one_or_more_pieces, widen_type
from rulewright.diagnostics import Span
from rulewright.link.linked import Draft
from rulewright.model.expressions import (
    CounterRef,
    Expr,
    Local,
    ValueRef,
    Variable,
    ZoneRef,
)
from rulewright.model.game import TURN_ORDER
from rulewright.model.primitives import PIECES, PRIMITIVES, Verb
from rulewright.model.statements import (
    NO_PRONOUNS,
    Call,
    Command,
    Create,
    DoEffect,
    DoPhase,
    EndGame,
    Let,
    Pay,
    Statement,
    Stop,
    Update,
)
from rulewright.model.types import (
    DESIGN,
    NUMBER,
    PIECE,
    PLAYER,
    REGION,
    ZONE,
    Base,
    Type,
    list_of,
)
from rulewright.model.walk import walk
from rulewright.parse import Term


def check_let(scope: Scope, term: Term) -> Let:
    name = term[0]
    try:
        value = check_expression(scope, term[1])
    except CheckError:
        scope.bound[name.text] = None
        raise
    if name.text == "player":
        value = fit(scope, value, PLAYER)
    is_changed = name.text in scope.usage.changed
    local = scope.bind(name.text, widen_type(scope, value.type) if is_changed else value.type, name.span)
    scope.settable.add(local)
    return Let(term.span, local, value)


def check_pay(scope: Scope, term: Term) -> Pay:
    return Pay(
        term.span, tuple((check_quantity(scope, cost[0]), number_counter(scope, cost[1])) for cost in term)
    )


def number_counter(scope: Scope, term: Term) -> CounterRef:
    if term.form not in ("name", "of", "call"):
        raise CheckError("wrong-type", f"`{term.span.text}` isn't a counter of numbers.", term.span)
    name = term if term.form == "name" else term[0]
    counter = scope.names.counter(name.text)
    if counter is None and name.text not in scope.names.things:
        raise unknown_counter(scope, name)
    spelt = Term("name", name.span, text=counter.id if counter else name.text)
    if counter and term is name:
        target = references.refer_to(scope, counter, name.span, [], name.span)
        scope.names.index.use("counters", counter.id, name.span)
    else:
        target = check_expression(
            scope, spelt if term is name else Term(term.form, term.span, (spelt, *term.parts[1:]))
        )
    if not isinstance(target, CounterRef) or target.type.base is not Base.NUMBER:
        hint = "Pieces are moved, as in `move top of deck to hand`." if isinstance(target, ZoneRef) else ""
        if isinstance(target, ValueRef):
            hint = f"It is a value, which a lasting rule can modify: `increase {name.text} by 1`."
        raise CheckError("wrong-type", f"`{name.text}` isn't a counter of numbers.", term.span, hint)
    return target


def _check_gain(scope: Scope, term: Term) -> Statement:
    target, amount = check_independently(
        lambda: number_counter(scope, term[1]), lambda: scale_by_each(scope, term[0], term.parts[2])
    )
    assert isinstance(target, CounterRef)
    if term.form == "gain":
        return Update(term.span, "gain", target, amount, scope.actor())
    return Update(term.span, "lose", target, amount, scope.actor(), bind_pronouns(scope, None, uses=amount))


def _check_settable(scope: Scope, term: Term) -> CounterRef | Variable:
    target = check_expression(scope, term)
    if isinstance(target, CounterRef) or (isinstance(target, Variable) and target.local in scope.settable):
        return target
    if scope.is_kept(term.text):
        message = f"`{term.text}` can't be changed here, as the effect that named it may be over by then."
        raise CheckError("wrong-type", message, term.span, "Keep it in a counter instead.")
    hint = "A lasting rule can modify it, as with `increase`." if isinstance(target, ValueRef) else ""
    message = f"`{term.span.text}` can't be changed: only counters and names made by `let` can."
    raise CheckError("wrong-type", message, term.span, hint)


def _check_set(scope: Scope, term: Term) -> Statement:
    target = _check_settable(scope, term[0])
    if (target.type.item or target.type).base is Base.NOTHING:
        message = f"It isn't clear what sort of thing `{term[0].span.text}` is for."
        hint = "Start it as one of that sort, or as a query that finds none, such as `first player where no`."
        raise CheckError("wrong-type", message, term[0].span, hint)
    return Update(term.span, "set", target, typed(scope, term[1], target.type), scope.actor())


def _check_add(scope: Scope, term: Term) -> Statement:
    target = _check_settable(scope, term[1])
    if target.type not in (NUMBER, REGION):
        raise mismatch(target, "a number or a region", "Use `set` instead.")
    amount = typed(scope, term[0], target.type)
    if term.form == "add_to":
        return Update(term.span, "add", target, amount, scope.actor())
    is_counted = isinstance(target, CounterRef) and target.type == NUMBER
    pronouns = bind_pronouns(scope, None, uses=amount) if is_counted else NO_PRONOUNS
    return Update(term.span, "subtract", target, amount, scope.actor(), pronouns)


def _check_holds(scope: Scope, place: Expr, moved: Type) -> None:
    kinds = (moved.item or moved).names
    if place.type.base is Base.ZONE and not scope.names.related(place.type.names, kinds):
        message = (
            f"`{place.span.text}` holds only {' or '.join(place.type.names)}, never {' or '.join(kinds)}."
        )
        raise CheckError("wrong-type", message, place.span)


def _check_position(scope: Scope, term: Term | None) -> Expr | None:
    at = check_expression(scope, term) if term else None
    if at and not at.type.is_region and at.type.base is not Base.NUMBER:
        raise mismatch(at, "a spot's number or a region")
    return at


def _check_move(scope: Scope, term: Term) -> Statement:
    moved, place = check_independently(
        lambda: check_expression(scope, term[0]), lambda: typed(scope, term[1], ZONE)
    )
    at = _check_position(scope, term.parts[2]) if term.form in ("move", "move_under") else None
    moved = one_or_more_pieces(scope, moved)
    _check_holds(scope, place, moved.type)
    verb = term.form.removesuffix("_in_order")
    is_ordered = verb != term.form and moved.type.base is Base.LIST
    command = Command(
        term.span, cast(Verb, verb), (moved, place, at) if at else (moved, place), scope.actor()
    )
    return _with_pronouns(
        scope, replace(command, ordered_by=scope.player(term.span)) if is_ordered else command
    )


def _with_pronouns(scope: Scope, command: Command) -> Command:
    """Several pieces can be spoken of afterwards, and so can one that is shown and has no name yet."""
    pieces, is_showing = command.operands[0], command.verb in ("reveal", "look")
    if pieces.type.base is Base.LIST:
        items = pieces.type
    elif is_showing and not isinstance(pieces, Variable):
        items = list_of(pieces.type)
    else:
        return command
    pronouns = bind_pronouns(scope, items, has_rest=is_showing, uses=pieces)
    return command if pronouns == NO_PRONOUNS else replace(command, pronouns=pronouns)


def _check_create(scope: Scope, term: Term) -> Statement:
    name = term.parts[3]
    try:
        design, place = check_independently(
            lambda: typed(scope, term[0], DESIGN), lambda: typed(scope, term[1], ZONE)
        )
        _check_holds(scope, place, design.type)
        at = _check_position(scope, term.parts[2])
    except CheckError:
        if name:
            scope.bound[name.text] = None
        raise
    type = Type(Base.PIECE, design.type.names)
    local = scope.bind(name.text, type, name.span) if name else Local("piece", type)
    return Create(term.span, local, design, place, at, scope.actor())


def _on_pieces(scope: Scope, term: Term) -> Statement:
    """`remove`, `reveal` and `look at`."""
    shown, viewer = check_expression(scope, term[0]), None
    if term.form == "look":
        viewer = scope.player(term.span)
    elif term.form == "reveal" and term.parts[1]:
        viewer = typed(scope, term[1], PLAYER)
    if term.form in ("look", "reveal") and shown.type.base not in (
        Base.PIECE,
        Base.ZONE,
        Base.LIST,
        Base.NOTHING,
    ):
        return check_tell(scope, term.span, shown, viewer)
    pieces = one_or_more_pieces(scope, shown)
    verb, operands = ("look", (pieces, viewer)) if viewer else (term.form, (pieces,))
    return _with_pronouns(scope, Command(term.span, cast(Verb, verb), operands, scope.actor()))


def _lie_hidden(scope: Scope, pieces: Expr) -> bool:
    """Whether they are taken from a zone that somebody can't see."""
    zones = (scope.nouns.zones[node.zone] for node in walk(pieces) if isinstance(node, ZoneRef))
    return any(zone.visible != "everyone" for zone in zones)


def _check_roll(scope: Scope, term: Term) -> Statement:
    if not scope.nouns.dice:
        hint = "List them under `dice`, or write `choose a face from 1 to 6 at random`."
        raise (
            CheckError()
            if scope.names.report.failed
            else CheckError("wrong-type", "This game has no dice.", term.span, hint)
        )
    rolled = check_expression(scope, term[0])
    if rolled.type.base in (Base.DESIGN, Base.NUMBER):
        hint = (
            "Name the zone that they lie in, as in `roll tray`, or pick some with `each die in tray where`."
        )
        raise CheckError("wrong-type", "Say which dice on the table are rolled.", rolled.span, hint)
    dice = one_or_more_pieces(scope, rolled)
    if not scope.names.related((dice.type.item or dice.type).names, ("die",)):
        raise mismatch(dice, "a die, or several,")
    if _lie_hidden(scope, dice):
        message = "Everyone sees what a die rolls, even in a hidden zone."
        hint = "For a secret roll, set a counter with `visible: owner` to a number chosen `at random`."
        scope.names.report.warning("secret-shown", message, rolled.span, hint)
    for counter in filter(None, map(scope.nouns.counters.get, ("face", "symbol"))):
        scope.use(counter, term.span)
    return Command(term.span, "roll", (dice,), scope.actor())


def _check_phrase(scope: Scope, term: Term) -> Statement:
    procedure = scope.names.routines[term.text]
    scope.use(procedure.entry, term.span)
    scope.names.index.use("procedures", term.text, term.span)
    holes = zip(term, procedure.takes, strict=True)
    arguments = check_independently(
        *[partial(_check_argument, scope, part, type) for part, (_, type) in holes]
    )
    wanted = [type.base for _, type in procedure.takes]
    lists = [
        n for n, given in enumerate(arguments) if (wanted[n], given.type.base) == (Base.PIECE, Base.LIST)
    ]
    if lists[1:]:
        hint = "Go through one of them with `for each`."
        raise CheckError("wrong-type", "Only one of these can be several.", arguments[lists[1]].span, hint)
    call = Call(term.span, term.text, scope.player(term.span), tuple(arguments), next(iter(lists), None))
    zone = scope.nouns.zones.get(procedure.fills.text) if procedure.fills else None
    if zone is None:
        return call
    pronouns = bind_pronouns(scope, list_of(Type(Base.PIECE, zone.holds)), uses=arguments)
    filled = ZoneRef(
        term.span, Type(Base.ZONE, zone.holds), zone.id, call.player if zone.per_player else None
    )
    return replace(call, fills=filled, pronouns=pronouns) if any(pronouns) else call


def _check_argument(scope: Scope, term: Term, wanted: Type) -> Expr:
    """Where a piece is wanted, several will do."""
    if wanted.base is not Base.PIECE:
        return check_quantity(scope, term, wanted)
    given = check_expression(scope, term, wanted)
    several = given.type.base in (Base.LIST, Base.ZONE) and convert(scope, given, list_of(wanted))
    return several or fit(scope, given, wanted)


def _check_do(scope: Scope, term: Term) -> list[Statement]:
    name, routines = term[0], scope.names.routines
    if term.parts[1] or term.parts[2]:
        actions = [action for action, draft in routines.items() if draft.section == "actions"]
        raise scope.names.unknown("action", name.span, actions, "Only an action takes `where` or `without`.")
    return [] if name.text == "nothing" else [do_phase(scope, name, term.span)]


def do_phase(scope: Scope, name: Term, at: Span) -> DoPhase:
    phase = scope.names.routines.get(name.text)
    if phase is None:
        hint = "Say whose: `do effect of card`." if name.text == "effect" else ""
        raise scope.names.unknown("phase", name.span, [*scope.names.phases, "nothing"], hint)
    if phase.section != "phases":
        written = phase.phrase.text if phase.phrase else name.text
        hint = f"A procedure needs no `do`: write `{written}`." if phase.section == "procedures" else ""
        raise CheckError("wrong-type", f"`{name.text}` isn't a phase.", name.span, hint)
    scope.use(phase.entry, name.span)
    scope.names.index.use("phases", name.text, name.span)
    _note_phase_run(scope, phase, at)
    return DoPhase(at, name.text, scope.player(at))


def _note_phase_run(scope: Scope, phase: Draft, span: Span) -> None:
    """Running a phase also uses the turn order, and the phases that are put beside it."""
    names = scope.names
    names.used.add(phase.entry)
    if phase.per_player and (turn_order := names.drafted_values.get(TURN_ORDER)):
        references.refer_to(scope, turn_order, span, [], span)
    for other, insertions in names.insertions.items():
        for _, anchor in insertions:
            if anchor.text == phase.entry.id:
                beside = names.phases[other]
                _note_phase_run(scope.with_modules(beside.entry.needs), beside, anchor)


def _do_effect(scope: Scope, term: Term) -> Statement:
    field = effect_field(scope, term[0])
    piece = typed(scope, term[1], PIECE)
    other, replacing = term.parts[2], scope.replacing
    if other and replacing and other.text == "usual" and "usual" not in scope.bound:
        other = None  # what replaces an effect is always as usual
    as_piece = typed(scope, other, PIECE) if other else None
    is_replaced = replacing and isinstance(piece, Variable) and piece.local is replacing.effect_of
    return DoEffect(
        term.span, field.id, piece, scope.player(term.span), as_piece, not (as_piece or is_replaced)
    )


def _check_command(scope: Scope, term: Term) -> Statement:
    """A verb whose operands are just those of its primitive."""
    wanted = zip(term, PRIMITIVES[term.form].parameters, strict=True)
    operands = check_independently(*[partial(_check_operand, scope, *pair) for pair in wanted])
    return Command(term.span, cast(Verb, term.form), tuple(operands), scope.actor())


def _check_swap(scope: Scope, term: Term) -> Statement:
    """Two pieces change places. Otherwise, two places exchange their pieces."""
    operands = check_independently(*[partial(check_expression, scope, each, ZONE) for each in term])
    if all(each.type.base is Base.PIECE for each in operands):
        return Command(term.span, "exchange", tuple(operands), scope.actor())
    if piece := next((each for each in operands if each.type.base is Base.PIECE), None):
        for each in operands:
            fit(scope, each, ZONE)
        hint = "Name two pieces, as in `swap card with top of deck`, or two zones."
        raise CheckError("wrong-type", "A piece can only be swapped with another piece.", piece.span, hint)
    return Command(term.span, "swap", tuple(fit(scope, each, ZONE) for each in operands), scope.actor())


def _check_operand(scope: Scope, term: Term, wanted: Type) -> Expr:
    """Where a list is wanted, one item will do."""
    given = check_expression(scope, term, wanted)
    if wanted == PIECES:
        return one_or_more_pieces(scope, given)
    return (wanted.item and convert(scope, given, wanted.item)) or fit(scope, given, wanted)


VERBS: dict[str, Callable[[Scope, Term], Statement | list[Statement]]] = {
    **dict.fromkeys(get_args(Verb), _check_command),  # unless it has its own below
    "let": check_let,
    "gain": _check_gain,
    "lose": _check_gain,
    "set": _check_set,
    "add_to": _check_add,
    "subtract_from": _check_add,
    "swap": _check_swap,
    "move": _check_move,
    "move_under": _check_move,
    "move_in_order": _check_move,
    "move_under_in_order": _check_move,
    "remove": _on_pieces,
    "create": _check_create,
    "reveal": _on_pieces,
    "look": _on_pieces,
    "roll": _check_roll,
    "phrase": _check_phrase,
    "do": _check_do,
    "do_effect": _do_effect,
    "stop": lambda _, term: Stop(term.span),
    "end_game": lambda _, term: EndGame(term.span),
}
