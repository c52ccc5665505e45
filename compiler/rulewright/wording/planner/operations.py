"""Built-in operations as phrases: "the top card of the deck", "(your coins plus 1) times its level".

An operator that needs nothing special is worded by the phrase of its own name in the phrasebooks.
"""

from dataclasses import replace

from rulewright.model.expressions import (
    Conditional,
    CounterRef,
    Expr,
    FieldRef,
    ListOf,
    Operation,
    Query,
    Variable,
    ZoneRef,
)
from rulewright.model.nouns import Entry
from rulewright.model.primitives import MAP_PRIMITIVES, PRIMITIVES
from rulewright.model.walk import shape_of
from rulewright.wording import tree as t
from rulewright.wording.planner import amounts, company, expressions, places, queries, selections
from rulewright.wording.planner.discourse import Discourse

_SUMS = ("add", "subtract")
_EXTREMES = ("min", "max")
_PRODUCTS = ("multiply", "divide", "remainder")
_ENDURANCE = ("health", "life", "toughness", "durability", "hit_points")
_ATTRIBUTES = {
    "opponents": t.NounPhrase(t.Term("opponent"), number="plural"),
    "footprint": t.NounPhrase(t.Term("footprint"), number="plural"),
    "seat": t.NounPhrase(t.Term("seat")),
    "spot": t.NounPhrase(t.Term("spot")),
    "holder": t.NounPhrase(t.Term("holder")),
    "area": t.NounPhrase(t.Term("size")),
}
# By operator, and by which operand has which figure: the phrase that says it without that operand.
_SHORTER = {
    ("multiply", 0, 2): "double",
    ("divide", 1, 2): "half",
    ("item", 0, 1): "first item",
    ("around", 1, 1): "around 1",
    ("near", 1, 1): "near 1",
}


def plan_operation(discourse: Discourse, expr: Operation) -> t.Phrase:
    match discourse.operands(expr, "area"):
        case (CounterRef() as claimed,) if discourse.nouns.maps:  # it may hold edges or links, too
            return t.construct("number claimed", a=expressions.plan_phrase(discourse, claimed))
    if count := queries.as_count(discourse, expr):
        return queries.plan_query(discourse, count)
    operator, operands = expr.operator, expr.operands
    if operator in _ATTRIBUTES:
        return expressions.owned(discourse, _ATTRIBUTES[operator], operands[0])
    match operator:
        case "pieces" | "designs" | "in_play" | "contents":
            return _plan_pieces(discourse, expr)
        case "top" | "top_few" | "bottom" | "bottom_few":
            return _plan_end_of_pile(discourse, expr)
        case "carrier":
            noun = t.NounPhrase(discourse.vocabulary.carrier)
            return t.construct("carrier", n=noun, a=expressions.plan_phrase(discourse, operands[0]))
        case "union" | "join" | "unite":
            return expressions.plan_list(discourse, chain(discourse, expr, operator))
        case "difference" | "except":
            first, *others = chain(discourse, expr, operator)
            whole = expressions.plan_phrase(discourse, first)
            if isinstance(whole, t.Coordination):  # the exception is to all of them
                whole = t.construct("brackets", n=whole)
            return t.construct("except", n=whole, a=expressions.plan_list(discourse, others))
        case "next" | "previous" if discourse.is_you(operands[0]):
            return t.construct(f"{operator} you")
        case "sets":
            return t.construct("length", a=replace(plan_sets(discourse, *operands), number="plural"))

        case "kinds":
            return t.construct("length", a=replace(plan_kinds(discourse, *operands), number="plural"))
        case "lying_on":
            pieces = _plan_pieces(discourse, replace(expr, operator="contents"))
            return t.construct("lying_on", n=pieces, a=expressions.plan_phrase(discourse, operands[1]))
        case "near" | "around" if _has_no_diagonals(discourse):
            region, steps = (expressions.plan_phrase(discourse, each) for each in operands)
            return t.construct("within steps", a=region, b=steps)
        case "min" | "max" if len(terms := _nested(discourse, expr, operator)) > 2:
            return t.construct(f"{operator} of several", a=expressions.plan_list(discourse, terms))
        case "subtract" if remaining := _as_remaining(discourse, *operands):
            return remaining
        case "prize":
            return company.plan_prize(discourse, expr)
        case "multiply":
            return _plan_product(discourse, *operands)
    return _plan_by_name(discourse, operator, operands)


def _nested(discourse: Discourse, expr: Expr, operator: str) -> list[Expr]:
    return [
        term for part in discourse.operands(expr, operator) for term in _nested(discourse, part, operator)
    ] or [expr]


def _as_remaining(discourse: Discourse, whole: Expr, lost: Expr) -> t.Phrase | None:
    """ "its remaining health", for its health less its damage."""
    (field, piece), (counter, bearer) = (expressions.attribute(discourse, each) for each in (whole, lost))
    if not (field and piece and counter and bearer) or not wears_down(counter, field):
        return None
    if shape_of(discourse.bare(piece)) != shape_of(discourse.bare(bearer)):
        return None
    return expressions.owned(discourse, t.qualify(expressions.as_named(field), t.adjunct("remaining")), piece)


def wears_down(counter: Entry, field: Entry) -> bool:
    return counter.id == "damage" and field.id in _ENDURANCE


def plan_sets(discourse: Discourse, pile: Expr, wanted: Expr) -> t.NounPhrase:
    """ "complete set of wood and stone in your hand"."""
    members, pile = expressions.plan_phrase(discourse, wanted), discourse.bare(pile)
    if (
        isinstance(pile, Query)
        and pile.kind == "list"
        and not pile.selection.filters
        and not pile.selection.where
    ):
        pile = discourse.bare(pile.selection.source)  # the checker has listed what each piece is
    place = t.adjunct("among", a=expressions.plan_phrase(discourse, pile))
    if zone := discourse.operands(pile, "contents"):
        place = t.adjunct("followed by", a=expressions.plan_place(discourse, zone[0]))
    return t.NounPhrase(t.Term("set"), modifiers=(t.adjunct("made of", a=members), place))


def plan_kinds(discourse: Discourse, designs: Expr) -> t.NounPhrase:
    """ "different type among the cards in your hand", "type that it has"."""
    designs = discourse.bare(designs)
    if isinstance(designs, ListOf) and len(designs.items) == 1:
        piece = expressions.plan_phrase(discourse, designs.items[0])
        return t.NounPhrase(t.Term("kind"), modifiers=(t.adjunct("held by", a=piece),))
    if isinstance(designs, Query) and designs.kind == "list":  # the checker has listed what each piece is
        pieces = replace(selections.plan_selection(discourse, designs.selection, "plural"), determiner="the")
        among = t.adjunct("among", a=pieces)
    else:
        among = t.adjunct("among", a=expressions.plan_phrase(discourse, designs))
    return t.NounPhrase(t.Term("kind"), qualifiers=(t.adjunct("different"),), modifiers=(among,))


def _has_no_diagonals(discourse: Discourse) -> bool:
    maps = discourse.nouns.maps
    return maps is not None and "diagonal" not in maps.directions


def chain(discourse: Discourse, expr: Expr, operator: str) -> list[Expr]:
    """`a`, `b` and `c` from `a with b with c`; any other expression is a chain of one."""
    parts = discourse.operands(expr, operator)
    return [*chain(discourse, parts[0], operator), parts[1]] if parts else [expr]


def terms_of(discourse: Discourse, expr: Expr) -> list[tuple[Expr, bool]]:
    """The parts of a sum, each with whether it is taken away."""
    expr = discourse.resolved(expr)
    if isinstance(expr, Operation) and expr.operator in _SUMS:
        return [*terms_of(discourse, expr.operands[0]), (expr.operands[1], expr.operator == "subtract")]
    return [(expr, False)]


def plan_operand(discourse: Discourse, operator: str, operand: Expr, is_last: bool = True) -> t.Phrase:
    """In brackets, wherever a reader could group it otherwise."""
    phrase = expressions.plan_phrase(discourse, operand)
    if operator == "item" and isinstance(discourse.resolved(operand), ListOf):
        return t.construct("the list", a=phrase)
    if operator == "item" and isinstance(phrase, t.Conditional):
        return t.construct("brackets", n=phrase)
    if isinstance(phrase, t.Figure) or not _needs_brackets(discourse, operator, operand, is_last):
        return phrase
    if isinstance(phrase, t.Construction) and phrase.key in ("divide", "half"):  # they have brackets already
        return replace(phrase, key=f"{phrase.key} in brackets")
    return t.construct("brackets", n=phrase)


def _needs_brackets(discourse: Discourse, operator: str, operand: Expr, is_last: bool) -> bool:
    operand = discourse.resolved(operand)
    if operator in _EXTREMES:
        return isinstance(operand, Operation) and operand.operator in (*_SUMS, *_EXTREMES)
    if operator not in (*_SUMS, *_PRODUCTS, "negate"):
        return False
    if not is_last and isinstance(operand, Operation) and operand.operator in _EXTREMES:
        return True
    if isinstance(operand, Conditional) or (not is_last and queries.runs_on(discourse, operand)):
        return True
    inner = operand.operator if isinstance(operand, Operation) else ""
    if operator == "negate":
        return inner in _SUMS
    if operator in _SUMS:
        return is_last and inner in _SUMS and not inner == operator == "add"
    # Division rounds down, so only a product of products can do without.
    return inner in (*_SUMS, *_PRODUCTS, "negate") and not inner == operator == "multiply"


def _plan_product(discourse: Discourse, left: Expr, right: Expr) -> t.Phrase:
    """The shorter factor is read first: "3 times the total …"."""
    if discourse.figure(left) is None and not isinstance(discourse.resolved(right), Query):
        left, right = right, left
    if discourse.figure(left) == 1:
        return plan_operand(discourse, "multiply", right)
    return _plan_by_name(discourse, "multiply", (left, right))


def _plan_by_name(discourse: Discourse, operator: str, operands: tuple[Expr, ...]) -> t.Phrase:
    if PRIMITIVES[operator] in MAP_PRIMITIVES:
        operands = tuple(_whose_cells(discourse, each) for each in operands)
    phrases = [plan_operand(discourse, operator, each, each is operands[-1]) for each in operands]
    if operator == "item" and not isinstance(phrases[0], t.Figure):
        operator = "item for"
    for index, phrase in enumerate(phrases):
        if isinstance(phrase, t.Figure) and (key := _SHORTER.get((operator, index, phrase.value))):
            return t.construct(key, a=phrases[1 - index])
    return t.Construction(operator, tuple(zip("abc", phrases, strict=False)))


def _whose_cells(discourse: Discourse, region: Expr) -> Expr:
    """ "the edges of the board", rather than those of its cells."""
    if isinstance(region, FieldRef) and region.field == "cells":
        return region.design
    return next(iter(discourse.operands(region, "footprint")), region)


def _plan_pieces(discourse: Discourse, expr: Operation) -> t.Phrase:
    pieces = t.NounPhrase(discourse.vocabulary.noun_of_items(expr), number="plural")
    if expr.operator == "in_play":
        return t.modify(expressions.owned(discourse, pieces, expr.operands[0]), t.adjunct("in play"))
    if expr.operator == "contents" and expressions.is_named_as_pieces(discourse, expr.operands[0]):
        return expressions.plan_phrase(discourse, expr.operands[0])
    if only := places.as_only_one(discourse, expr, pieces):
        return only
    if expr.operator == "contents":
        place = expressions.plan_place(discourse, expr.operands[0], "inside")
        pieces = t.modify(pieces, t.adjunct("followed by", a=place))
    return replace(pieces, determiner="all")


def _plan_end_of_pile(discourse: Discourse, expr: Operation) -> t.Phrase:
    noun = t.NounPhrase(discourse.vocabulary.noun_of_items(expr))
    pile = discourse.resolved(expr.operands[-1])
    if expr.operator == "top" and isinstance(pile, ZoneRef) and discourse.nouns.zones[pile.zone].board:
        tile = t.NounPhrase(t.Term("kinds.tile"))
        return t.construct("newest", n=tile, place=expressions.plan_place(discourse, pile))
    end = expr.operator.removesuffix("_few")
    count = 1 if expr.operator == end else discourse.figure(expr.operands[0])
    if count is None and isinstance(letter := discourse.resolved(expr.operands[0]), Variable):
        known = discourse.referents.get(letter.local)
        if known and isinstance(known.later, t.Letter):
            place = expressions.plan_phrase(discourse, pile)
            return t.construct("top few", n=replace(noun, number="plural"), count=known.later, place=place)
    if count is None:
        some = amounts.plan_amount(discourse, expr.operands[0], noun)
        return t.construct(f"{end} some", n=some, place=expressions.plan_phrase(discourse, pile))
    place = expressions.plan_phrase(discourse, pile)
    if count == 1:
        return t.construct(end, n=noun, place=place)
    return t.construct(f"{end} few", n=replace(noun, number="plural"), count=t.Figure(count), place=place)
