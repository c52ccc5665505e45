"""Comparisons as claims: `count of cards in hand < 2` is "you have fewer than 2 cards in your hand"."""

from dataclasses import replace

from rulewright.model import expressions as e
from rulewright.model.building import variable
from rulewright.model.types import Base
from rulewright.model.walk import shape_of
from rulewright.wording import tree as t
from rulewright.wording.planner import (
    amounts,
    bounds,
    conditions,
    expressions,
    history,
    operations,
    places,
    queries,
    recasting,
    selections,
    several,
)
from rulewright.wording.planner.discourse import Discourse

OPPOSITE = {"less": "at_least", "at_most": "greater", "equal": "unequal"}
OPPOSITE |= {second: first for first, second in OPPOSITE.items()}
_IN_PLAY = t.adjunct("in play")
_MIRRORED = {"less": "greater", "greater": "less", "at_most": "at_least", "at_least": "at_most"}
# The comparisons with a figure that only ask whether there is any, each with the answer that it wants.
_WANTS_ANY: dict[tuple[str, int | None], bool] = {
    **dict.fromkeys([("greater", 0), ("at_least", 1), ("unequal", 0)], True),
    **dict.fromkeys([("equal", 0), ("less", 1), ("at_most", 0)], False),
}


def plan_comparison(discourse: Discourse, operator: str, left: e.Expr, right: e.Expr) -> t.Claim:
    if _is_fixed(discourse, left) and not _is_fixed(discourse, right):
        operator, left, right = _MIRRORED.get(operator, operator), right, left
    left, right = discourse.resolved(left), discourse.resolved(right)
    holds = operator == "equal"
    if isinstance(right, e.Running) or discourse.operands(right, "origin"):
        left, right = right, left
    is_nothing = isinstance(right, e.Constant) and right.value is None
    if isinstance(left, e.Running):
        return history.plan_running(discourse, left, None if is_nothing else right, holds != is_nothing)
    if started := discourse.operands(left, "origin"):
        piece = expressions.plan_phrase(discourse, started[0])
        if is_nothing:
            return replace(t.fact(t.ANYONE, "create anew", piece, holds), is_past=True)
        return replace(
            t.fact(piece, "start in", expressions.plan_place(discourse, right), holds), is_past=True
        )
    if operator in ("equal", "unequal") and (claim := _plan_likeness(discourse, left, right, holds)):
        return claim
    if left.type.base is Base.NUMBER:
        return _plan_numbers(discourse, operator, left, right)
    if isinstance(right, e.Constant) and isinstance(right.value, bool):
        return conditions.plan_claim(discourse, left, holds == right.value)
    if isinstance(right, e.Constant) and (right.value is None or right.value == frozenset()):
        return _plan_absence(discourse, left, holds)
    if discourse.is_you(right):
        left, right = right, left
    subject = expressions.plan_phrase(discourse, left)
    return t.fact(subject, "is", expressions.plan_instance(discourse, right), holds)


def wants_any(operator: str, number: int | None) -> bool | None:
    """None unless the comparison only asks whether there is any."""
    return _WANTS_ANY.get((operator, number))


def plan_existence(discourse: Discourse, selection: e.Selection, exists: bool) -> t.Claim:
    return _plan_count(discourse, "at_least" if exists else "equal", int(exists), selection)


def _is_fixed(discourse: Discourse, expr: e.Expr) -> bool:
    return isinstance(discourse.resolved(expr), e.Constant) or discourse.figure(expr) is not None


def _plan_likeness(discourse: Discourse, left: e.Expr, right: e.Expr, holds: bool) -> t.Claim | None:
    """ "it has the same level as this card". Two pieces of one design have the same name."""
    subject: e.Expr | None
    peer: e.Expr | None
    if pieces := discourse.operands(left, "design") + discourse.operands(right, "design"):
        if len(pieces) < 2:
            return None
        noun, (subject, peer) = t.NounPhrase(t.Term("name")), pieces
    else:
        entry, subject = expressions.attribute(discourse, left)
        other, peer = expressions.attribute(discourse, right)
        if not (entry and entry is other and subject and peer) or isinstance(left, e.CounterRef):
            return None
        if subject.type.base in (Base.WORD, Base.NUMBER):
            return None
        noun = expressions.as_named(entry)
    phrase = expressions.plan_phrase(discourse, subject)
    return t.fact(phrase, "same", noun, holds, a=expressions.plan_phrase(discourse, peer))


def _plan_absence(discourse: Discourse, expr: e.Expr, is_absent: bool) -> t.Claim:
    if isinstance(expr, e.Query) and expr.kind in ("first", "last"):
        return plan_existence(discourse, expr.selection, not is_absent)
    if expr.type.is_region:
        return t.fact(expressions.plan_phrase(discourse, expr), "is empty", holds=is_absent)
    if isinstance(expr, e.CounterRef) and expr.subject is None:
        noun = replace(expressions.counter_noun(discourse, expr), determiner="no" if is_absent else "a")
        return t.fact(None, "there is", noun)
    return t.fact(expressions.plan_phrase(discourse, expr), "exists", holds=not is_absent)


def _plan_numbers(discourse: Discourse, operator: str, left: e.Expr, right: e.Expr) -> t.Claim:
    number = discourse.figure(right)
    if number is not None and (count := queries.as_count(discourse, left)):
        return _plan_count(discourse, operator, number, count.selection)
    is_some = wants_any(operator, number)
    if is_some is not None and (claim := _plan_any(discourse, left, is_some)):
        return claim
    if number is not None and (things := amounts.plan_tallied(discourse, left, "plural")):
        things = quantified(operator, number, things, at_least_one=True)
        match things.modifiers:
            case (*others, t.Adjunct("held by", ((_, t.Mention() as holder),))):
                return t.fact(holder, "has", replace(things, modifiers=tuple(others)))
        return t.fact(None, "there is", things)
    if isinstance(left, e.Past) and number is not None:
        unit = replace(history.noun_of(discourse, left), number="plural")
        return history.plan_happened(discourse, left, quantified(operator, number, unit, at_least_one=True))
    if isinstance(left, e.CounterRef) and (claim := _plan_holding(discourse, operator, left, right)):
        return claim
    if claim := _plan_two_counts(discourse, operator, left, right):
        return claim
    subject = expressions.plan_phrase(discourse, left)
    verb = f"{operator} to" if operator in ("equal", "unequal") and number is None else operator
    return t.fact(subject, verb, expressions.plan_phrase(discourse, right))


def plan_within(discourse: Discourse, test: e.Expr) -> t.Claim | None:
    """ "it costs 3 or less", "your level is from 3 to 6"."""
    found = bounds.figure_and_bound(discourse, test)
    if found is None:
        return None
    entry, piece = expressions.attribute(discourse, found[0])
    if entry and piece and entry.id in bounds.COSTS and piece.type.base in (Base.PIECE, Base.DESIGN):
        return t.fact(expressions.plan_phrase(discourse, piece), "costs", found[1])
    if discourse.operands(test, "and"):
        return t.fact(expressions.plan_phrase(discourse, found[0]), "is within", found[1])
    return None


def _plan_two_counts(discourse: Discourse, operator: str, left: e.Expr, right: e.Expr) -> t.Claim | None:
    """ "you have more units on your board than your opponent", "you have no duplicates in your hand"."""
    counts = queries.as_count(discourse, left), queries.as_count(discourse, right)
    if not (counts[0] and counts[1]):
        return None
    one, other = counts[0].selection, counts[1].selection
    match discourse.operands(one.source, "contents") + discourse.operands(other.source, "contents"):
        case (e.ZoneRef() as here, e.ZoneRef() as there) if here.zone == there.zone:
            pass
        case _:
            return None
    tests = recasting.renamed((other.filters, other.where), other.local, variable(one.span, one.local))
    if here.player and there.player:
        tests = recasting.substituted(tests, there.player, here.player)
    if one.only_best or other.only_best or other.distinct:
        return None
    is_whole = not other.filters and other.where is None and one.where is None
    is_every = one.filters == () or _is_any_card(one)
    if not (shape_of(tests) == shape_of((one.filters, one.where)) or (is_whole and is_every)):
        return None
    if shape_of(here) == shape_of(there):
        if not discourse.is_local(one.distinct, one.local) or operator not in ("equal", "unequal", "less"):
            return None
        if one.where or not is_every:
            return None
        subject, verb = _holder_of(discourse, here)
        place = t.adjunct("followed by", a=expressions.plan_place(discourse, here))
        copies = t.NounPhrase(t.Term("duplicate"), modifiers=(place,))
        return t.fact(subject, verb, quantified("equal" if operator == "equal" else "greater", 0, copies))
    if one.distinct or not (here.player and there.player):
        return None
    subject = expressions.plan_phrase(discourse, here.player)
    with discourse.scope():
        items = selections.plan_selection(discourse, one, "plural", is_counted=True)
    verb = "has equal" if operator == "unequal" else f"has {operator}"
    return t.fact(
        subject, verb, items, operator != "unequal", a=expressions.plan_phrase(discourse, there.player)
    )


def _is_any_card(selection: e.Selection) -> bool:
    return all(isinstance(test, e.IsA) and test.kind == "card" for test in selection.filters)


def _plan_any(discourse: Discourse, number: e.Expr, is_some: bool) -> t.Claim | None:
    """A number that is only asked whether it is 0, if there is a plainer way to ask."""
    if parts := discourse.operands(number, "remainder"):
        whole, divisor = (expressions.plan_phrase(discourse, part) for part in parts)
        return t.fact(whole, "multiple", divisor, not is_some)
    if zone := discourse.operands(number, "room"):
        return t.fact(expressions.plan_phrase(discourse, zone[0]), "is full", holds=not is_some)
    if items := discourse.operands(number, "length"):
        return t.fact(expressions.plan_phrase(discourse, items[0]), "is empty", holds=not is_some)
    entry, subject = expressions.attribute(discourse, number)
    if entry and subject and entry.id in discourse.game.keywords:
        return conditions.plan_flag(discourse, entry, [subject], is_some)
    if isinstance(number, e.FieldRef):  # "it has no spots", where it is named after what it counts
        field = discourse.nouns.fields[number.field]
        if isinstance(number.key, e.Constant) and field.id in bounds.COSTS:
            owner, what = (expressions.plan_phrase(discourse, each) for each in (number.design, number.key))
            return t.fact(owner, "has in its", what, is_some, a=expressions.as_named(field))
        if discourse.vocabulary.is_plural(field):
            owner = expressions.plan_phrase(discourse, number.design)
            noun = expressions.keyed(discourse, expressions.as_named(field), number.key)
            return t.fact(owner, "has some" if is_some else "has not any", noun)
    return None


def _plan_holding(
    discourse: Discourse, operator: str, counter: e.CounterRef, other: e.Expr
) -> t.Claim | None:
    """What someone has of a counter, against a figure, against someone else, or against everyone."""
    if expressions.is_shared_stock(discourse, counter) and (size := discourse.figure(other)) is not None:
        unit = replace(expressions.counter_noun(discourse, counter), number="plural")
        return t.fact(None, "there is", quantified(operator, size, unit, at_least_one=True))
    if counter.subject is None or not expressions.is_counted(discourse, counter):
        return None
    is_money = discourse.vocabulary.is_money(t.Name(discourse.nouns.counters[counter.counter]))
    number, extreme, peer = discourse.figure(other), _extreme(operator, counter, other), _peer(counter, other)
    if number is None and not (peer or extreme or is_money):
        return _plan_against_own(discourse, operator, counter, other)
    owner = expressions.plan_phrase(discourse, counter.subject)
    unit = replace(expressions.counter_noun(discourse, counter), number="plural")
    if extreme:
        return t.fact(owner, "has or ties", t.construct(f"the {extreme}", n=unit))
    if peer:
        verb = "has equal" if operator == "unequal" else f"has {operator}"
        return t.fact(owner, verb, unit, operator != "unequal", a=expressions.plan_phrase(discourse, peer))
    if number is None:
        key = "less than" if operator == "less" else f"{operator} n"
        return t.fact(owner, "has", t.construct(key, n=expressions.plan_phrase(discourse, other)))
    is_some = wants_any(operator, number)
    if is_some:
        return t.fact(owner, "has", _bounded("at_least", 1, unit))
    if is_some is False and not is_money:
        return t.fact(owner, "has", replace(unit, determiner="no"))
    return t.fact(owner, "has", _bounded(operator, number, unit))


def _plan_against_own(
    discourse: Discourse, operator: str, counter: e.CounterRef, other: e.Expr
) -> t.Claim | None:
    """ "this ship has as many crates as its crate limit"."""
    piece = counter.subject and discourse.bare(counter.subject)
    field, owner = expressions.attribute(discourse, other)
    if not isinstance(piece, e.Variable) or piece.type.base is not Base.PIECE or field is None:
        return None
    if not discourse.is_local(owner, piece.local) or discourse.vocabulary.has_phrase(field):
        return None
    subject = expressions.plan_phrase(discourse, piece)
    if operations.wears_down(discourse.nouns.counters[counter.counter], field) and operator in (
        "at_least",
        "less",
    ):
        return t.fact(
            subject, "has left" if operator == "less" else "has none left", expressions.as_named(field)
        )
    limit = replace(
        expressions.as_measure(discourse, field), owner=t.Mention(piece.local, subject, is_familiar=True)
    )
    unit = replace(expressions.counter_noun(discourse, counter), number="plural")
    verb = "has equal" if operator == "unequal" else f"has {operator}"
    return t.fact(subject, verb, unit, operator != "unequal", a=limit)


def _peer(counter: e.CounterRef, other: e.Expr) -> e.Expr | None:
    """Whose it is, if the other side is the same counter."""
    if isinstance(other, e.CounterRef) and other.counter == counter.counter and not other.key:
        return other.subject
    return None


def _extreme(operator: str, counter: e.CounterRef, other: e.Expr) -> str:
    """`highest` or `lowest`, if the test is that nobody has more of this counter, or nobody less."""
    match other:
        case e.Query(
            kind="highest" | "lowest",
            selection=e.Selection(
                source=e.Operation(operator="players"), filters=(), where=None, only_best=False, distinct=None
            ),
            item=e.CounterRef(counter=counter.counter, key=None),
        ) if operator in ("equal", "at_least" if other.kind == "highest" else "at_most"):
            return other.kind
    return ""


def _plan_count(discourse: Discourse, operator: str, number: int, selection: e.Selection) -> t.Claim:
    source, is_some = discourse.bare(selection.source), wants_any(operator, number)
    if isinstance(source, e.Past):
        return _plan_past_count(discourse, operator, number, selection, source)
    if is_some is not None and (only := several.as_only_one(discourse, selection)) and only[1]:
        with discourse.scope():
            discourse.inlined[selection.local] = only[0]
            return conditions.plan_claim(discourse, only[1], is_some)
    if selection.distinct and not discourse.is_local(selection.distinct, selection.local):
        with discourse.scope():
            sorts = selections.plan_counted(discourse, selection, _number_of(operator, number))
        return t.fact(None, "there is", quantified(operator, number, sorts))
    place = next(map(discourse.bare, discourse.operands(source, "contents")), None)
    is_plain = not selection.filters and selection.where is None
    if is_plain and is_some is not None and (place or selection.source.type.is_region):
        whole = expressions.plan_phrase(discourse, place or selection.source)
        return t.fact(whole, "is empty", holds=not is_some)
    zones = places.zones_joined(discourse, source)
    subject, verb = _holder_of(discourse, zones[0] if places.are_yours(discourse, zones) else place)
    everyone = discourse.persons
    if isinstance(subject, t.Mention) and subject.is_person:  # so that it is "in their hand"
        discourse.persons = frozenset({subject.referent})
    with discourse.scope():
        items = selections.plan_selection(
            discourse,
            selection,
            _number_of(operator, number),
            where=None if verb == "holds" else "in",
            is_counted=True,
        )
    discourse.persons |= everyone
    for found in (each for each in items.modifiers if isinstance(each, t.ThisWay) and subject is None):
        others = tuple(each for each in items.modifiers if each is not found)
        return _plan_this_way(found, quantified(operator, number, replace(items, modifiers=others)))
    if subject is None and places.YOURS_IN_PLAY in items.modifiers:
        subject, verb = t.YOU, "has"
    if subject is None and (owned := t.adjunct("that you own")) in items.modifiers:
        subject, verb = t.YOU, "own"
        items = replace(items, modifiers=tuple(each for each in items.modifiers if each != owned))
    if subject == t.YOU:  # "you have 2 ships in that region" needs no "of yours"
        kept = (each for each in items.modifiers if each != places.YOURS)
        items = replace(
            items, modifiers=tuple(_IN_PLAY if each == places.YOURS_IN_PLAY else each for each in kept)
        )
    return t.fact(subject, verb, quantified(operator, number, items))


def _plan_this_way(found: t.ThisWay, items: t.NounPhrase) -> t.Clause:
    """ "an event is revealed this way"."""
    order = found.order
    verb = replace(order.verb, is_bare=True) if isinstance(order.verb, t.Deed) else order.verb
    return t.with_adjuncts(
        t.Clause(found.by or t.ANYONE, verb, items, is_past=found.by is not None), t.adjunct("in this way")
    )


def _plan_past_count(
    discourse: Discourse, operator: str, number: int, selection: e.Selection, past: e.Past
) -> t.Claim:
    """ "you played at least 2 events this turn"."""
    is_some = wants_any(operator, number)
    if history.counts_times(past) and selection.where is None:
        clause = history.plan_happened(discourse, past, None)
        if is_some is not None:
            return replace(clause, negated=not is_some)
        times = t.adjunct("followed by", a=_bounded(operator, number, t.NounPhrase(t.Term("time"))))
        return replace(clause, adjuncts=(times, *clause.adjuncts))
    if history.is_fight(discourse, past) and is_some is None:  # one piece may have fought several times
        with discourse.scope():
            fighters = selections.plan_selection(discourse, selection, "plural", where=None)
        clause = history.plan_happened(discourse, past, replace(fighters, determiner="the"))
        times = t.adjunct("followed by", a=_bounded(operator, number, t.NounPhrase(t.Term("time"))))
        return replace(clause, adjuncts=(times, *clause.adjuncts))
    with discourse.scope():
        where: t.Preposition | None = "in" if history.counts_times(past) else None
        items = selections.plan_selection(discourse, selection, _number_of(operator, number), where=where)
    if where:
        return t.fact(None, "there is", quantified(operator, number, items))
    return history.plan_happened(discourse, past, quantified(operator, number, items))


def _number_of(operator: str, number: int) -> t.Number:
    return "singular" if wants_any(operator, number) or number == 1 else "plural"


def quantified(operator: str, number: int, items: t.NounPhrase, at_least_one: bool = False) -> t.NounPhrase:
    """ "a card", "no cards", "at least 2 cards"."""
    is_some = wants_any(operator, number)
    if is_some is None:
        return _bounded(operator, number, items)
    if is_some:
        return _bounded("at_least", 1, items) if at_least_one else replace(items, determiner="a")
    return replace(items, determiner="no", number="plural")


def _holder_of(discourse: Discourse, place: e.Expr | None) -> tuple[t.Phrase | None, str]:
    """The subject and the verb for what is in a place: "you have", "that tile holds", "there is"."""
    if isinstance(place, e.ZoneRef) and place.player:
        owner = discourse.resolved(place.player)
        if isinstance(owner, e.Variable | e.ValueRef):
            return expressions.plan_phrase(discourse, owner), "has"
    if place and (place.type.base is Base.PIECE or (isinstance(place, e.ZoneRef) and place.player)):
        return expressions.plan_phrase(discourse, place), "holds"
    return None, "there is"


def _bounded(operator: str, number: int, items: t.NounPhrase) -> t.NounPhrase:
    """ "at least 2 cards in your hand"."""
    return replace(amounts.counted(number, items), modifiers=(t.adjunct(f"{operator} n"), *items.modifiers))
