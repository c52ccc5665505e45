"""Changes to counters as clauses: "gain 1 coin and 2 wood", "put 2 damage on it", "you are now cursed"."""

from __future__ import annotations

from dataclasses import replace
from itertools import permutations
from typing import TYPE_CHECKING, assert_never

from rulewright.model.expressions import Constant, CounterRef, Expr, Variable, ZoneRef
from rulewright.model.statements import Command, Pay, Update
from rulewright.model.types import Base, Type
from rulewright.model.walk import shape_of
from rulewright.wording import tree as t
from rulewright.wording.planner import amounts, conditions, expressions, uses
from rulewright.wording.planner.discourse import Discourse

if TYPE_CHECKING:
    from rulewright.wording.planner.statements import Line


def plan_update(discourse: Discourse, update: Update, rest: list[Line]) -> t.Claim:
    match update.verb:
        case "gain" | "add":
            return _plan_change(discourse, update, "add", rest)
        case "lose" | "subtract":
            return _plan_change(discourse, update, "subtract", rest)
        case "set":
            return _plan_new_state(discourse, update) or _plan_setting(discourse, update, rest)
        case _:
            assert_never(update.verb)


def plan_payment(discourse: Discourse, pay: Pay) -> t.Clause:
    subject = discourse.subject()
    return t.order(subject, "pay", t.coordinate([_plan_price(discourse, *cost) for cost in pay.costs]))


def _plan_price(discourse: Discourse, size: Expr, counter: CounterRef) -> t.Phrase:
    """It says whose, unless it is the payer's own."""
    price = _plan_size(discourse, size, counter)
    if counter.subject is None or discourse.is_acting(counter.subject):
        return price
    key = "taken off" if counter.subject.type.base is Base.PIECE else "belonging"
    return t.construct(key, n=price, a=expressions.plan_phrase(discourse, counter.subject))


def _plan_size(discourse: Discourse, size: Expr, counter: CounterRef) -> t.Phrase:
    return amounts.plan_amount(discourse, size, expressions.counter_noun(discourse, counter))


def _holder_of(target: CounterRef | Variable, base: Base) -> Expr | None:
    """The player, or the piece, that has this number."""
    if not isinstance(target, CounterRef) or target.type.base is not Base.NUMBER:
        return None
    return target.subject if target.subject and target.subject.type.base is base else None


def _plan_change(discourse: Discourse, update: Update, direction: str, rest: list[Line]) -> t.Clause:
    target = update.target
    if isinstance(target, CounterRef) and (player := _holder_of(target, Base.PLAYER)):
        subject = expressions.plan_phrase(discourse, player)
        takes_all = direction == "subtract" and shape_of(discourse.resolved(update.value)) == shape_of(target)
        if takes_all and discourse.is_acting(player):
            return _plan_losing_all(discourse, subject, target)
        sizes = [_plan_size(discourse, update.value, target)]
        if direction == "add" and isinstance(sizes[0], t.Construction) and sizes[0].key == "half":
            unit = replace(expressions.counter_noun(discourse, target), number="plural")
            sizes = [t.construct("equal to", n=unit, a=sizes[0])]  # one can't gain what one has
        while rest and isinstance(later := rest[0], Update) and _go_together(discourse, update, later):
            assert isinstance(later.target, CounterRef)
            sizes.append(_plan_size(discourse, later.value, later.target))
            rest.pop(0)
        return t.order(subject, "gain" if direction == "add" else "lose", t.coordinate(sizes))
    subject = discourse.subject()
    if isinstance(target, CounterRef) and (piece := _holder_of(target, Base.PIECE)):
        counter = discourse.nouns.counters[target.counter]
        if direction == "add" and not target.key and counter.per in discourse.vocabulary.holes_of(counter):
            return _plan_by_phrase(discourse, subject, update.value, target, piece)
        if direction == "add" and not target.key and discourse.vocabulary.holes_of(counter) == ["n"]:
            return _plan_taking(discourse, update.value, target, piece)
        size = _plan_size(discourse, update.value, target)
        where = expressions.plan_phrase(discourse, piece)
        match size:
            case t.NounPhrase(modifiers=(t.Adjunct() as rate,)) if uses.is_definite(where):
                clause = t.order(subject, f"{direction} on", replace(size, modifiers=()), a=where)
                return t.with_adjuncts(clause, rate)
        return t.order(subject, f"{direction} on", size, a=where)
    if isinstance(target, CounterRef) and expressions.is_shared_stock(discourse, target):
        return t.order(
            subject, "add" if direction == "add" else "take away", _plan_size(discourse, update.value, target)
        )
    size = expressions.plan_phrase(discourse, update.value)
    return t.order(subject, f"{direction} to", size, a=expressions.plan_phrase(discourse, target))


def _plan_by_phrase(
    discourse: Discourse, subject: t.Phrase, size: Expr, target: CounterRef, piece: Expr
) -> t.Clause:
    """For a counter whose phrase is like "load {n} crate(s) onto {ship}"."""
    counter = discourse.nouns.counters[target.counter]
    with discourse.trial():
        plain_size = _plan_size(discourse, size, target)
    number, where = (
        uses.plan_argument(discourse, counter, "n", size),
        expressions.plan_phrase(discourse, piece),
    )
    plain = t.order(subject, "add on", plain_size, a=where)
    use = t.Use(counter, (number, t.Argument(counter.per or "", where, piece.type)), subject)
    rated = uses.with_rate_last(discourse, subject, use)
    if not (rated.adjuncts and isinstance(rated.verb, t.Deed) and isinstance(plain_size, t.NounPhrase)):
        return uses.plan_by_counter_phrase(counter, plain, *use.arguments)
    plain = replace(plain, object=replace(plain_size, modifiers=()))  # the rate follows either wording
    return replace(rated, verb=replace(rated.verb, otherwise=plain))


def _plan_taking(discourse: Discourse, size: Expr, target: CounterRef, piece: Expr) -> t.Clause:
    """For a counter whose phrase says what the piece does: "it takes 2 damage"."""
    counter, holder = discourse.nouns.counters[target.counter], expressions.plan_phrase(discourse, piece)
    with discourse.trial():
        plain = t.order(holder, "receive", _plan_size(discourse, size, target))
    return uses.plan_by_counter_phrase(counter, plain, uses.plan_argument(discourse, counter, "n", size))


def _go_together(discourse: Discourse, first: Update, later: Update) -> bool:
    """Whether both are plain figures that one player gains, or loses."""
    change = _plain_change(discourse, first)
    return change is not None and change == _plain_change(discourse, later)


def _plain_change(discourse: Discourse, update: Update) -> object:
    """Who it is for and whether it is a gain, or None if it is more than a figure."""
    player = _holder_of(update.target, Base.PLAYER)
    if update.verb == "set" or not isinstance(player, Variable) or not discourse.figure(update.value):
        return None
    assert isinstance(update.target, CounterRef)
    if not isinstance(update.target.key, Constant | None):
        return None
    return player.local, update.verb in ("gain", "add")


def _plan_losing_all(discourse: Discourse, subject: t.Phrase, counter: CounterRef) -> t.Clause:
    return t.order(subject, "lose", t.construct("all of", n=expressions.plan_phrase(discourse, counter)))


def _plan_new_state(discourse: Discourse, update: Update) -> t.Claim | None:
    """Setting anything but a quantity reads better as a fact than as an order."""
    target, value = update.target, discourse.resolved(update.value)
    if not isinstance(target, CounterRef):
        return None
    if isinstance(value, Constant) and isinstance(value.value, bool):
        return _plan_new_flag(discourse, target, value.value)
    if [*map(shape_of, discourse.operands(value, "not"))] == [shape_of(target)]:
        title = t.adjunct("called in quotes", a=t.Title(discourse.nouns.counters[target.counter]))
        subject, marker = discourse.subject(), t.NounPhrase(t.Term("marker"), qualifiers=(title,))
        marker = expressions.keyed(discourse, marker, target.key)
        return t.order(subject, "flip", expressions.owned(discourse, marker, target.subject))
    if target.type.base is Base.TRUTH:
        then, condition = _plan_new_flag(discourse, target, True), conditions.plan_claim(discourse, value)
        return t.Conditional(then, condition, _plan_new_flag(discourse, target, False))
    if target.type.base is Base.PLAYER and not isinstance(value, Constant):
        player = expressions.plan_phrase(discourse, value)
        return t.fact(player, "becomes", expressions.plan_phrase(discourse, target))
    return None


def _plan_new_flag(discourse: Discourse, target: CounterRef, holds: bool) -> t.Claim:
    counter = discourse.nouns.counters[target.counter]
    flag = conditions.plan_flag(discourse, counter, (target.subject, target.key), holds)
    return replace(flag, is_new=True) if isinstance(flag, t.Flag) else flag


def _sends_to_the_end(discourse: Discourse, line: Line, piece: Variable) -> bool:
    """Whether it moves this card to the one zone in play, of which the named places are parts."""
    match line:
        case Command(verb="move", operands=(moved, ZoneRef(zone=name, player=player)), ordered_by=None):
            in_play = [zone.id for zone in discourse.nouns.zones.values() if zone.in_play]
            is_this = piece.local.name == "this" and discourse.is_local(moved, piece.local)
            is_own = player is None or discourse.is_acting(player)
            return is_this and is_own and in_play == [name] and not any(line.pronouns)
    return False


def _plan_setting(discourse: Discourse, update: Update, rest: list[Line]) -> t.Clause:
    subject, target, value = discourse.subject(), update.target, discourse.resolved(update.value)
    if isinstance(target, CounterRef) and discourse.figure(value) == 0:
        player, piece = _holder_of(target, Base.PLAYER), _holder_of(target, Base.PIECE)
        if player and discourse.is_acting(player) and isinstance(value, Constant):
            return _plan_losing_all(discourse, subject, target)
        if piece and expressions.is_counted(discourse, target):
            everything = replace(
                expressions.counter_noun(discourse, target), determiner="all", number="plural"
            )
            return t.order(subject, "subtract on", everything, a=expressions.plan_phrase(discourse, piece))
    factors = discourse.operands(value, "multiply")
    if any(
        shape_of(one) == shape_of(target) and discourse.figure(other) == 2
        for one, other in permutations(factors, 2)
    ):
        return t.order(subject, "double", expressions.plan_phrase(discourse, target))
    is_nothing = isinstance(value, Constant) and value.value is None
    match target:
        case CounterRef(subject=Variable(type=Type(base=Base.PIECE)) as piece, key=None) if not is_nothing:
            if discourse.vocabulary.is_place(target.type):
                moved = expressions.plan_phrase(discourse, piece)
                place = replace(expressions.plan_named_place(discourse, value), preposition="towards")
                if rest and _sends_to_the_end(discourse, rest[0], piece):
                    rest.pop(0)
                    return t.order(
                        subject, "relocate", moved, place=t.construct("to the end of", a=place.place)
                    )
                return t.order(subject, "relocate", moved, place=place)
    changed = expressions.plan_phrase(discourse, target)
    if isinstance(value, Constant) and (value.value is None or value.value == frozenset()):
        return t.order(subject, "clear", changed)
    return t.order(subject, "set", changed, a=expressions.plan_phrase(discourse, value))
