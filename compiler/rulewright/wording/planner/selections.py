"""Selections as noun phrases: "level 2 card on your board", "random unit from the market"."""

from collections.abc import Sequence
from dataclasses import replace

from rulewright.model import expressions as e
from rulewright.model.game import TURN_ORDER
from rulewright.model.types import Base
from rulewright.wording import tree as t
from rulewright.wording.planner import (
    conditions,
    descriptions,
    expressions,
    history,
    maps,
    operations,
    places,
    queries,
)
from rulewright.wording.planner.discourse import Discourse


def plan_selection(
    discourse: Discourse,
    selection: e.Selection,
    number: t.Number = "singular",
    *,
    also: Sequence[e.Expr] = (),
    where: t.Preposition | None = "in",
    at_random: bool = False,
    is_counted: bool = False,
) -> t.NounPhrase:
    """The selection without a determiner. It introduces its local, and `also` adds tests to it.

    `where` is how the items' place is put: `from` for one that a player picks out, and None to leave it out.
    What `is_counted` keeps its place where a target would do without: "for each unit in play".
    """
    local, source = selection.local, discourse.bare(selection.source)
    noun: t.Noun | None = t.Term("opponent") if discourse.operands(source, "opponents") else None
    if isinstance(source, e.Past) and history.counts_times(source):
        noun = t.Term("time")
    elif not local.name and local.type.base is Base.PIECE:  # `as_count` made it up
        noun = discourse.vocabulary.noun_of_items(source)
    tests = conditions.conjuncts(*selection.filters, selection.where)
    later_tests = conditions.conjuncts(*also)
    if not selection.only_best:
        tests, later_tests = tests + later_tests, []
    phrase, tests = descriptions.describe(discourse, local, tests, noun)
    phrase = replace(phrase, number=number)
    if at_random:
        phrase = descriptions.qualified(phrase, t.adjunct("random"))
    elif where == "from" and not _is_plainly_chosen(discourse, source):
        phrase = t.modify(phrase, t.adjunct("of their choice" if discourse.actor else "of your choice"))
    place: t.Modifier | None = None
    source = places.narrowed(discourse, source, phrase.noun)
    if where and not is_counted and (side := places.side_of(discourse, source)):
        phrase = places.with_side(phrase, side)
    elif not (tests or is_counted) and (only := places.as_only_one(discourse, source, phrase)):
        phrase = only
    elif where and _is_all_in_play(discourse, source, phrase.noun):
        place = t.adjunct("in play") if is_counted or not discourse.on_card else None
    elif where and not isinstance(source, e.Past):
        place = _plan_source(discourse, source, where)
    modifiers = descriptions.plan_modifiers(discourse, local, phrase, tests)
    brief = list(filter(descriptions.goes_before_place, modifiers))
    if where and not place and _could_be_taken_for_targets(discourse, source, modifiers):
        place = t.adjunct("anywhere")
    if isinstance(place, t.Among) and local.type.base is Base.WORD:
        brief = []  # "one of its regions with …"
    discourse.introduce(local, phrase.noun, sort=phrase)
    discourse.origins[local] = source
    phrase = t.modify(phrase, *brief)
    if selection.distinct:
        phrase = _with_difference(discourse, local, selection.distinct, phrase)
    is_best_of_all = selection.only_best and not tests and own_measure(discourse, local, selection.order)
    if is_best_of_all:
        phrase = with_extreme(discourse, selection, phrase, is_highest=selection.descending)
    phrase = t.modify(phrase, *filter(None, [place]), *(each for each in modifiers if each not in brief))
    phrase = places.in_one_place(discourse, phrase, is_counted)
    if where and isinstance(source, e.Past):
        phrase = history.describe_by_past(discourse, source, phrase)
    if selection.only_best and not is_best_of_all:
        phrase = with_extreme(discourse, selection, phrase, is_highest=selection.descending)
    with discourse.scope():
        return t.modify(phrase, *descriptions.plan_modifiers(discourse, local, phrase, later_tests))


def plan_counted(discourse: Discourse, selection: e.Selection, number: t.Number) -> t.NounPhrase:
    """The same for a count: one of each sail is counted as "different sail among the ships"."""
    measure = own_measure(discourse, selection.local, selection.distinct)
    if measure is None or discourse.is_local(selection.distinct, selection.local) or selection.only_best:
        return plan_selection(discourse, selection, number, is_counted=True)
    items = replace(plan_selection(discourse, replace(selection, distinct=None), "plural"), determiner="the")
    return t.NounPhrase(
        measure.noun,
        None,
        number,
        qualifiers=(t.adjunct("different"),),
        modifiers=(t.adjunct("among", a=items),),
    )


def one_of(items: t.NounPhrase) -> t.NounPhrase:
    return replace(items, determiner="a")


def some_of_them(discourse: Discourse, selection: e.Selection, some: t.Phrase) -> t.Phrase:
    """ "one of them" for "a card revealed this way", where those have only just been found."""
    source = discourse.bare(selection.source)
    if not isinstance(source, e.Variable) or source.local is not discourse.found:
        return some
    match some:
        case t.Construction("up to n" | "at_least n" | "all but", (("n", t.NounPhrase() as inner),)):
            return replace(some, holes=(("n", some_of_them(discourse, selection, inner)),))
        case t.Construction("any number of", (("n", t.NounPhrase() as items),)):
            key = "any number of them"
        case t.NounPhrase() as items:
            key = "so many of them" if items.count else "one of them"
        case _:
            return some
    if items.qualifiers or len(items.modifiers) != 1 or not discourse.vocabulary.are_all(source, items.noun):
        return some
    whole = t.NounPhrase(discourse.vocabulary.noun_of_items(source))
    return t.construct(key, n=whole, a=items.count or t.Figure(1))


def is_never_empty(discourse: Discourse, selection: e.Selection) -> bool:
    source = discourse.bare(selection.source)
    if selection.where is not None:
        return False
    if selection.local.type.base is Base.DESIGN or (ends := discourse.operands(source, "range")) == ():
        return selection.local.type.base in (Base.DESIGN, Base.PLAYER, Base.WORD)
    return None not in map(discourse.figure, ends)


def in_order(discourse: Discourse, selection: e.Selection, phrase: t.NounPhrase) -> t.NounPhrase:
    """ "each card, from lowest price to highest,"."""
    if selection.order is None or selection.only_best:
        return phrase
    measure = own_measure(discourse, selection.local, selection.order)
    key = "descending" if selection.descending else "ascending"
    if measure:
        return t.modify(phrase, t.adjunct(key, a=measure))
    return t.modify(phrase, t.adjunct(f"{key} by", a=expressions.plan_phrase(discourse, selection.order)))


def _plan_source(discourse: Discourse, source: e.Expr, preposition: t.Preposition) -> t.Modifier | None:
    """Where the items are, unless their noun says it all."""
    if goes_without_saying(discourse, source):
        return None
    if in_play := places.plan_in_play(discourse, source):
        return in_play
    if (
        isinstance(source, e.ValueRef)
        and queries.holdings_behind(discourse, source)
        and discourse.is_you(source.player)
    ):
        return t.adjunct("that you own")
    if opponents_of := discourse.operands(source, "opponents"):
        return t.adjunct("belonging", a=expressions.plan_phrase(discourse, opponents_of[0]))
    if isinstance(source, e.Variable) and source.local is discourse.found and preposition == "from":
        return t.adjunct("from among them", a=t.NounPhrase(discourse.vocabulary.noun_of_items(source)))
    if isinstance(source, e.Variable) and source.local in discourse.handled:
        return discourse.this_way(source.local)
    if first := discourse.operands(source, "clockwise"):
        return t.adjunct("starting with", a=expressions.plan_phrase(discourse, first[0]))
    place = plan_whereabouts(discourse, source, preposition)
    if place is None and preposition != "from":
        return t.Among(expressions.plan_phrase(discourse, source))
    place = place or t.construct("from among", a=expressions.plan_phrase(discourse, source))
    return t.adjunct("taken" if preposition == "from" else "followed by", a=place)


def _is_all_in_play(discourse: Discourse, source: e.Expr, noun: t.Noun) -> bool:
    """A unit among "the fighters in play" is a unit in play. A card among them is not just that."""
    vocabulary = discourse.vocabulary
    if not isinstance(source, e.ValueRef) or not vocabulary.names_all_in_play(
        discourse.game.values[source.value]
    ):
        return False
    return isinstance(noun, t.Name) and not vocabulary.is_family(noun)


def _could_be_taken_for_targets(discourse: Discourse, source: e.Expr, modifiers: list[t.Modifier]) -> bool:
    """Whether it is all the pieces, in a game whose cards say "a unit" for one that is in play."""
    is_all = isinstance(source, e.Operation) and source.operator == "pieces" and not modifiers
    return is_all and any(map(discourse.vocabulary.names_all_in_play, discourse.game.values.values()))


def _is_plainly_chosen(discourse: Discourse, source: e.Expr) -> bool:
    """ "A card from your hand" is of your choice, but one from a deck or another's hand might be any."""
    match discourse.operands(source, "contents"):
        case (e.ZoneRef(zone=name, player=player),):
            visible = discourse.nouns.zones[name].visible
            return visible == "everyone" or (
                visible == "owner" and player is not None and discourse.is_acting(player)
            )
    return True


def _with_difference(discourse: Discourse, local: e.Local, key: e.Expr, phrase: t.NounPhrase) -> t.NounPhrase:
    """ "differently named cards", "units with different levels"."""
    if discourse.is_local(key, local):
        return t.qualify(phrase, t.adjunct("differently named"))
    if measure := own_measure(discourse, local, key):
        return t.modify(phrase, t.adjunct("with different", a=replace(measure, number=phrase.number)))
    return t.modify(phrase, t.adjunct("differing in", a=expressions.plan_phrase(discourse, key)))


def goes_without_saying(discourse: Discourse, source: e.Expr) -> bool:
    words = source.type.item.names if source.type.item else ()
    match source:
        case e.Operation(operator="players" | "designs" | "pieces" | "places_and_links"):
            return True
        case e.Operation(operator="opponents", operands=(player,)):
            return discourse.is_you(player)
        case e.ValueRef():
            return source.value == TURN_ORDER
        case e.Operation(operator="join" | "unite", operands=(_, added)):
            return added.span == source.span  # a list of words, to which modules add
        case e.ListOf(items=tuple(items)) | e.Constant(value=tuple(items)):
            return 0 < len(words) == len(items) and discourse.vocabulary.is_declared(words)
    return False


def plan_whereabouts(discourse: Discourse, source: e.Expr, preposition: t.Preposition) -> t.Phrase | None:
    match source:
        case e.Operation(operator="contents", operands=(place,)):
            return expressions.plan_place(discourse, place, preposition)
        case e.Operation(operator="lying_on", operands=(zone, region)):
            at = maps.plan_whereabouts(discourse, region)
            at = at or t.construct("at cells", a=expressions.plan_phrase(discourse, region))
            return t.construct("both places", a=expressions.plan_place(discourse, zone, preposition), b=at)
        case e.Operation(operator="unite" | "join") if zones := places.zones_joined(discourse, source):
            return places.plan_either(discourse, zones, preposition)
        case e.Query(kind="union", selection=e.Selection(source=e.Operation(operator="players"), where=None)):
            match discourse.operands(source.item, "contents"):
                case (e.ZoneRef() as zone,) if discourse.is_local(zone.player, source.selection.local):
                    return expressions.plan_anyones(discourse, zone, preposition)
        case e.Operation(operator="range", operands=ends):
            low, high = (expressions.plan_phrase(discourse, end) for end in ends)
            return t.construct("from to", a=low, b=high)
        case e.Operation(operator="intersection"):
            regions = operations.chain(discourse, source, "intersection")
            return t.coordinate([_plan_in_region(discourse, region) for region in regions])
        case e.Operation(operator="difference"):
            first, *others = operations.chain(discourse, source, "difference")
            inside = _plan_in_region(discourse, first)
            return t.construct("outside", place=inside, a=expressions.plan_list(discourse, others))
        case e.Operation(operator="placements", operands=(shape, region)):
            tile = expressions.plan_phrase(discourse, expressions.attribute(discourse, shape)[1] or shape)
            return t.construct("site for", a=tile, place=expressions.plan_place(discourse, region))
    if expressions.is_some_zones(discourse, source):
        return expressions.plan_place(discourse, source, preposition)
    return _plan_in_region(discourse, source) if source.type.is_region else None


def _plan_in_region(discourse: Discourse, region: e.Expr) -> t.Phrase:
    return maps.plan_whereabouts(discourse, region) or expressions.plan_place(discourse, region)


def own_measure(discourse: Discourse, local: e.Local, expr: e.Expr | None) -> t.NounPhrase | None:
    """ "price", if the expression is just the price of this local."""
    if expr is None:
        return None
    if (
        isinstance(expr, e.CounterRef)
        and isinstance(expr.key, e.Constant)
        and discourse.is_local(expr.subject, local)
    ):
        return replace(expressions.counter_noun(discourse, expr), number="plural")
    entry, subject = expressions.attribute(discourse, expr)
    if not entry or not discourse.is_local(subject, local) or discourse.vocabulary.has_phrase(entry):
        return None
    if isinstance(expr, e.CounterRef) and expressions.is_counted(discourse, expr):
        return t.NounPhrase(t.Name(entry), number="plural")
    return expressions.as_measure(discourse, entry)


def with_extreme(
    discourse: Discourse, selection: e.Selection, phrase: t.NounPhrase, is_highest: bool
) -> t.NounPhrase:
    """ "card in your hand with the highest price". Tests come after: "among the cards that …"."""
    assert selection.order
    extreme = "highest" if is_highest else "lowest"
    if measure := own_measure(discourse, selection.local, selection.order):
        best = t.adjunct("having", a=t.construct(f"the {extreme}", n=measure))
    elif count := queries.as_count(discourse, selection.order):
        with discourse.scope():
            discourse.refer_as(selection.local, t.NounPhrase(phrase.noun, "that"), is_familiar=True)
            items = plan_selection(discourse, count.selection, "plural")
        best = t.adjunct("having", a=t.construct(f"the {extreme}", n=items))
    else:
        extreme += " person" if selection.local.type.base is Base.PLAYER else ""
        best = t.adjunct(f"where {extreme}", a=expressions.plan_phrase(discourse, selection.order))
    if selection.where is None:
        return t.modify(phrase, best)
    among = t.adjunct("among", a=replace(phrase, determiner="the", number="plural"))
    return t.NounPhrase(phrase.noun, number=phrase.number, modifiers=(best, among))
