"""What is asked of a selection: "the number of cards", "the total level of those units"."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from rulewright.model import expressions as e
from rulewright.model.nouns import Design
from rulewright.model.types import CELL, NUMBER, Base
from rulewright.model.walk import locals_read, walk
from rulewright.wording import tree as t
from rulewright.wording.planner import (
    bounds,
    conditions,
    descriptions,
    expressions,
    places,
    recasting,
    selections,
)
from rulewright.wording.planner.discourse import Discourse


def as_count(discourse: Discourse, expr: e.Expr) -> e.Query | None:
    """`count of S`, however it was written: the size of a zone or a region is a count too."""
    expr = discourse.resolved(expr)
    if isinstance(expr, e.Query):
        return expr if expr.kind == "count" else None
    if isinstance(expr, e.ValueRef):
        return _count_behind(discourse, expr)
    for whole in discourse.operands(expr, "length") + discourse.operands(expr, "area"):
        if (
            isinstance(whole, e.Query)
            and whole.kind == "each"
            and not places.holder_in_play(discourse, whole)
        ):
            return e.Query(expr.span, NUMBER, "count", whole.selection)
        whole = discourse.resolved(whole)
        if holdings := holdings_behind(discourse, whole):
            return e.Query(expr.span, NUMBER, "count", holdings)
        is_listed = isinstance(whole, e.Operation) and whole.operator in ("contents", "placements")
        is_listed = (
            is_listed
            or bool(places.zones_joined(discourse, whole))
            or isinstance(whole, e.Past)
            or places.holder_in_play(discourse, whole) is not None
            or (isinstance(whole, e.Variable) and whole.local in discourse.handled)
        )
        if whole.type.is_region or is_listed:
            selection = e.Selection(expr.span, e.Local("", whole.type.item or CELL), whole)
            return e.Query(expr.span, NUMBER, "count", selection)
    return None


def holdings_behind(discourse: Discourse, expr: e.Expr) -> e.Selection | None:
    """The selection of a value that is just all that a player owns: "card you own"."""
    if not isinstance(expr, e.ValueRef) or expr.arguments:
        return None
    value = discourse.game.values[expr.value]
    match value.base:
        case e.Query(kind="each", selection=e.Selection(source=e.Operation(operator="pieces")) as held):
            pass
        case _:
            return None
    if value.modifiers or value.amendments or held.order or held.distinct:
        return None
    match discourse.operands(held.where, "equal"):
        case (e.Operation(operator="holder", operands=(piece,)), e.Variable(local=player)):
            if player is value.player and discourse.is_local(piece, held.local):
                return recasting.renamed(held, player, expr.player)
    return None


def _count_behind(discourse: Discourse, ref: e.ValueRef) -> e.Query | None:
    """A value whose phrase is "the number of ships in your {row}" is that count, unless a rule changes it."""
    value = discourse.game.values[ref.value]
    if not discourse.vocabulary.is_a_number_of(value) or value.modifiers or value.amendments:
        return None
    count = value.base
    for local, meaning in zip((value.player, *value.parameters), (ref.player, *ref.arguments), strict=True):
        count = recasting.renamed(count, local, meaning)
    is_plain = (
        sum(isinstance(node, e.Query) for node in walk(count)) == 1
    )  # or else the phrase says it better
    return count if isinstance(count, e.Query) and count.kind == "count" and is_plain else None


def plan_query(discourse: Discourse, query: e.Query) -> t.Phrase:
    selection = query.selection
    with discourse.scope():
        match query.kind:
            case "count":
                return t.construct("length", a=selections.plan_counted(discourse, selection, "plural"))
            case "each" | "union" if in_play := places.plan_in_play(discourse, query):
                noun = discourse.vocabulary.noun_of_items(query)
                return t.NounPhrase(noun, "the", "plural", modifiers=(in_play,))
            case "each":
                items = selections.plan_selection(discourse, selection, "plural", where="inside")
                return selections.in_order(discourse, selection, replace(items, determiner="the"))
            case "first" | "last":
                return _plan_end(discourse, query)
            case "sum" if counters := plan_counters_on(discourse, query, "plural"):
                return t.construct("length", a=counters)
            case "sum" | "highest" | "lowest" | "union" | "list":
                assert query.item
                return _plan_aggregate(discourse, query, query.item)
            case "any" | "all":
                return t.construct("whether", a=conditions.plan_claim(discourse, query))
            case _:
                assert_never(query.kind)


def plan_counters_on(discourse: Discourse, total: e.Expr, number: t.Number) -> t.NounPhrase | None:
    """ "crates on the ships in your bay", for the sum of a counter that pieces have."""
    if not is_sum_of_counters(discourse, total):
        return None
    assert isinstance(total, e.Query)
    with discourse.scope():
        pieces = replace(
            selections.plan_selection(discourse, total.selection, "plural", where="inside"), determiner="the"
        )
    if isinstance(total.item, e.FieldRef) and isinstance(word := total.item.key, e.Constant):
        price = replace(expressions.as_named(discourse.nouns.fields[total.item.field]), owner=pieces)
        place = t.adjunct("followed by", a=t.Place("in", price, False))
        return t.NounPhrase(t.Word(str(word.value)), number=number, modifiers=(place,))
    assert isinstance(total.item, e.CounterRef)
    counters = replace(expressions.counter_noun(discourse, total.item), number=number)
    return t.modify(counters, t.adjunct("at", a=pieces))


def is_sum_of_counters(discourse: Discourse, total: e.Expr) -> bool:
    match total:
        case e.Query(kind="sum", item=e.CounterRef(key=None) as held, selection=selection):
            is_on_piece = selection.local.type.base is Base.PIECE and discourse.is_local(
                held.subject, selection.local
            )
            return is_on_piece and expressions.is_counted(discourse, held)
        case e.Query(kind="sum", item=e.FieldRef(key=e.Constant() as word) as price, selection=selection):
            # "wood in the price of …"
            is_a_price = price.field in bounds.COSTS and word.type.base is Base.WORD
            return is_a_price and discourse.is_local(price.design, selection.local)
    return False


def runs_on(discourse: Discourse, expr: e.Expr) -> bool:
    """Whether it is worded "the total, for each …, of …", which would swallow a "plus 1" after it."""
    if not isinstance(expr, e.Query) or expr.item is None or expr.type.base is not Base.NUMBER:
        return False
    return not selections.own_measure(discourse, expr.selection.local, expr.item)


def plan_any_copy(discourse: Discourse, expr: e.Expr) -> t.Phrase | None:
    """ "a Giant from the market", where the first of them is as good as any."""
    if not isinstance(expr, e.Query) or expr.kind not in ("first", "last") or expr.selection.order:
        return None
    match discourse.operands(expr.selection.source, "contents"):
        case (e.ZoneRef(zone=name) as zone,) if not discourse.nouns.zones[name].in_play:
            with discourse.trial():
                tests = conditions.conjuncts(*expr.selection.filters, expr.selection.where)
                noun, others = descriptions.describe(discourse, expr.selection.local, tests)
            if original := _original_of(discourse, expr.selection.local, others):
                noun = t.NounPhrase(t.Term("copy"))
                noun = t.qualify(noun, t.adjunct("belonging", a=expressions.plan_phrase(discourse, original)))
            if original or (
                not others and isinstance(noun.noun, t.Name) and isinstance(noun.noun.entry, Design)
            ):
                place = selections.plan_whereabouts(discourse, expr.selection.source, "from")
                if place and original:  # or else it would seem to say where that one is
                    there = expressions.plan_place(discourse, zone)
                    return t.modify(selections.one_of(noun), t.adjunct("to be taken", a=place, b=there))
                return place and t.modify(selections.one_of(noun), t.adjunct("taken", a=place))
    return None


def _original_of(discourse: Discourse, local: e.Local, tests: Sequence[e.Expr]) -> e.Expr | None:
    """The piece whose design is all that the tests ask for."""
    match [discourse.operands(test, "equal") for test in tests]:
        case [(own, other)] if own.type.base is Base.DESIGN and discourse.is_local(own, local):
            is_piece = discourse.bare(other).type.base is Base.PIECE
            return other if is_piece and local not in locals_read(other) else None
    return None


def _plan_end(discourse: Discourse, query: e.Query) -> t.Phrase:
    selection = query.selection
    is_pile = _is_pile(discourse, selection.source)  # whose first card is the one at the bottom
    item = selections.plan_selection(discourse, selection, where=None if is_pile else "in")
    if is_pile:
        pile = expressions.plan_phrase(discourse, discourse.operands(selection.source, "contents")[0])
        item = replace(item, modifiers=(t.adjunct("belonging", a=pile), *item.modifiers))
    if selection.order is None or selection.only_best:
        item = t.qualify(item, t.adjunct(f"{query.kind} of pile" if is_pile else query.kind))
    else:
        item = selections.with_extreme(
            discourse, selection, item, selection.descending == (query.kind == "first")
        )
        who = "seat" if selection.local.type.base is Base.PLAYER else "item"
        item = t.modify(item, t.adjunct(f"{query.kind} {who} if tied"))
    return replace(item, determiner="the")


def _is_pile(discourse: Discourse, pieces: e.Expr) -> bool:
    match discourse.operands(pieces, "contents"):
        case (e.ZoneRef(zone=name),):
            zone = discourse.nouns.zones[name]
            return (
                zone.ordered and not (zone.in_play or zone.board) and zone.visible in ("nobody", "everyone")
            )
    return False


def _plan_aggregate(discourse: Discourse, query: e.Query, item: e.Expr) -> t.Phrase:
    selection, local = query.selection, query.selection.local
    if measure := selections.own_measure(discourse, local, item):
        items = replace(selections.plan_selection(discourse, selection, "plural"), determiner="the")
        if query.kind in ("union", "list"):
            return replace(measure, owner=items)
        if query.kind == "sum" and measure.number != "plural":
            return t.construct("total of", n=measure, items=items)
        return t.construct(f"{query.kind} of", a=measure, items=items)
    each = replace(selections.plan_selection(discourse, selection), determiner="each")
    if query.kind in ("union", "list") and local in locals_read(item):
        discourse.introduce(local, discourse.vocabulary.noun_of(local), first=each)
        return expressions.plan_phrase(discourse, item)
    if local.type.base is not Base.PLAYER:
        discourse.change_topic()
        discourse.refer_as(local, discourse.referents[local].later, is_familiar=True)
    return t.construct(f"{query.kind} over", each=each, a=expressions.plan_phrase(discourse, item))
