"""Tests on one of a piece's own figures, in a few words after its noun.

cost of prize <= cost of card + 2  ->  costing up to 2 more than the burned card
"""

from collections.abc import Sequence
from dataclasses import replace

from rulewright.model import expressions as e
from rulewright.model.building import all_of
from rulewright.model.nouns import Entry
from rulewright.model.types import Base
from rulewright.model.walk import locals_read, shape_of, walk
from rulewright.wording import tree as t
from rulewright.wording.planner import comparisons, expressions, operations
from rulewright.wording.planner.discourse import Discourse

COSTS = ("cost", "price")
_LIMITS = ("limit", "capacity")
_BOUNDS = ("less", "at_most", "equal", "unequal", "at_least", "greater")
# By comparison, and whether a figure is added to the other's cost: how far the two may be apart.
_MARGINS = {
    ("at_most", True): "up to",
    ("at_least", True): "at least",
    ("at_most", False): "at least",
    ("equal", True): "exactly",
    ("equal", False): "exactly",
}


def plan_bound(discourse: Discourse, local: e.Local, test: e.Expr) -> t.Adjunct | None:
    """ "costing 3 or less", "with 5 or more attack", "with no crates", "with wood in its price"."""
    if found := figure_and_bound(discourse, test):
        own, bound = found
        entry, subject = expressions.attribute(discourse, own)
        if entry and entry.id in discourse.nouns.fields and discourse.is_local(subject, local):
            return None if discourse.vocabulary.has_phrase(entry) else _with_figure(discourse, entry, bound)
    ways = (_against_peer, _with_counters, _against_own_figure, _with_entry)
    return next(filter(None, (way(discourse, local, test) for way in ways)), None)


def figure_and_bound(discourse: Discourse, test: e.Expr) -> tuple[e.Expr, t.Phrase] | None:
    """A number, and the figures that a test allows it: "3 or less", "from 3 to 6", "3 or 4"."""
    test = discourse.resolved(test)
    if not isinstance(test, e.Operation):
        return None
    match discourse.operands(test, "contains"):
        case (e.ListOf(items=(_, _, *_) as items), own) if None not in (
            sizes := [*map(discourse.figure, items)]
        ):
            return discourse.resolved(own), t.coordinate([t.Figure(size or 0) for size in sizes], "or")
    parts = operations.chain(discourse, test, test.operator) if test.operator in ("and", "or") else [test]
    limits = [limit for part in parts if (limit := _limit_of(discourse, part))]
    if len(limits) < len(parts) or len({shape_of(own) for own, _, _ in limits}) > 1:
        return None
    own, operators = limits[0][0], [operator for _, operator, _ in limits]
    figures = [t.Figure(figure) for _, _, figure in limits]
    if len(limits) == 1 and operators != ["unequal"]:
        return own, t.construct(f"figure {operators[0]}", a=figures[0])
    if test.operator == "or" and set(operators) == {"equal"}:
        return own, t.coordinate(figures, "or")
    if test.operator == "and" and operators == ["at_least", "at_most"]:
        return own, t.construct("figure between", a=figures[0], b=figures[1])
    return None


def with_ranges(discourse: Discourse, tests: Sequence[e.Expr]) -> list[e.Expr]:
    """A lower bound and the upper one after it become one test."""
    joined: list[e.Expr] = []
    for test in tests:
        both = all_of([*joined[-1:], test])
        if joined and both and figure_and_bound(discourse, both):
            joined[-1] = both
        else:
            joined.append(test)
    return joined


def is_own_figure(discourse: Discourse, local: e.Local, test: e.Expr) -> bool:
    """Whether it compares one of the local's numbers with something short: "whose cost is at most 3"."""
    if not isinstance(test, e.Operation) or test.operator not in _BOUNDS:
        return False
    entry, subject = expressions.attribute(discourse, test.operands[0])
    if entry is None or discourse.vocabulary.has_phrase(entry):
        return False
    is_short = not any(isinstance(node, e.Query) for node in walk(test.operands[1]))
    return discourse.is_local(subject, local) and is_short and local not in locals_read(test.operands[1])


def wounds_asked(discourse: Discourse, test: e.Expr) -> tuple[e.Expr | None, bool]:
    """The piece, if a test only asks whether it has any damage, and the answer that the test wants."""
    match _limit_of(discourse, test):
        case (e.CounterRef(counter="damage" | "wounds", subject=piece, key=None), operator, figure):
            is_hurt = comparisons.wants_any(operator, figure)
            if piece and piece.type.base is Base.PIECE and is_hurt is not None:
                return piece, is_hurt
    return None, False


def _limit_of(discourse: Discourse, test: e.Expr) -> tuple[e.Expr, str, int] | None:
    test = discourse.resolved(test)
    if not isinstance(test, e.Operation) or test.operator not in _BOUNDS:
        return None
    figure = discourse.figure(test.operands[1])
    return None if figure is None else (discourse.resolved(test.operands[0]), test.operator, figure)


def _with_figure(discourse: Discourse, field: Entry, bound: t.Phrase) -> t.Adjunct:
    if field.id in COSTS and isinstance(bound, t.Construction) and bound.key == "figure equal":
        return t.Adjunct("costing exactly", bound.holes)
    if field.id in COSTS:
        return t.adjunct("costing", a=bound)
    if discourse.vocabulary.is_plural(field) or discourse.vocabulary.is_stat(field):
        return t.adjunct("with so many", field=expressions.as_measure(discourse, field), a=bound)
    if isinstance(bound, t.Construction) and bound.key in ("figure less", "figure greater"):
        return t.Adjunct(f"with {bound.key}", (("field", expressions.as_named(field)), *bound.holes))
    return t.adjunct("with figure", field=expressions.as_named(field), a=bound)


def _against_peer(discourse: Discourse, local: e.Local, test: e.Expr) -> t.Adjunct | None:
    """The same field of another piece, perhaps with a figure added or taken away."""
    if not isinstance(test, e.Operation) or not is_own_figure(discourse, local, test):
        return None
    (own, other), operator, offset = test.operands, test.operator, 0
    for sign, operation in ((1, "add"), (-1, "subtract")):
        if (terms := discourse.operands(other, operation)) and (step := discourse.figure(terms[1]) or 0) > 0:
            other, offset = terms[0], sign * step
            break
    field, _ = expressions.attribute(discourse, own)
    same, peer = expressions.attribute(discourse, other)
    if field is None or peer is None or same is not field or isinstance(own, e.CounterRef):
        return None
    if field.id in COSTS and offset:
        if not (key := _MARGINS.get((operator, offset > 0), "")):
            return None
        margin = t.construct(f"margin {key}", a=t.Figure(abs(offset)))
        way = "more" if offset > 0 else "less"
        return t.adjunct(f"costing {way} by", b=margin, a=expressions.plan_phrase(discourse, peer))
    if offset or operator == "unequal":
        return None
    if operator == "equal":
        key = "with the same"
    elif field.id in COSTS:
        key = f"costing {operator} than"
    elif operator in ("less", "greater"):
        key = f"with {operator} {'stat' if discourse.vocabulary.is_stat(field) else 'field'}"
    else:
        return None
    return t.adjunct(key, field=expressions.as_named(field), a=expressions.plan_phrase(discourse, peer))


def _with_counters(discourse: Discourse, local: e.Local, test: e.Expr) -> t.Adjunct | None:
    limit = _limit_of(discourse, test)
    if limit is None or local.type.base is not Base.PIECE:
        return None
    held, operator, figure = limit
    if not isinstance(held, e.CounterRef) or not discourse.is_local(held.subject, local):
        return None
    if not expressions.is_counted(discourse, held) or local in locals_read(held.key):
        return None
    noun = replace(expressions.counter_noun(discourse, held), number="plural")
    if comparisons.wants_any(operator, figure) is False:
        return t.adjunct("without any", a=noun)
    return t.adjunct("having", a=comparisons.quantified(operator, figure, noun, at_least_one=True))


def _against_own_figure(discourse: Discourse, local: e.Local, test: e.Expr) -> t.Adjunct | None:
    """ "with fewer crates than its crate limit"."""
    if not isinstance(test, e.Operation) or test.operator not in ("less", "greater"):
        return None
    held, limit = map(discourse.resolved, test.operands)
    field, subject = expressions.attribute(discourse, limit)
    if not isinstance(held, e.CounterRef) or held.key or not expressions.is_counted(discourse, held):
        return None
    if field is None or field.id not in discourse.nouns.fields or local.type.base is not Base.PIECE:
        return None
    if not (discourse.is_local(held.subject, local) and discourse.is_local(subject, local)):
        return None
    counters = replace(expressions.counter_noun(discourse, held), number="plural")
    if test.operator == "less" and operations.wears_down(discourse.nouns.counters[held.counter], field):
        return t.adjunct("with some left", field=expressions.as_named(field))
    if test.operator == "less" and field.id.endswith(_LIMITS):
        return t.adjunct("with room for", a=counters)
    return t.adjunct(f"with {test.operator} than its", a=counters, field=expressions.as_named(field))


def _with_entry(discourse: Discourse, local: e.Local, test: e.Expr) -> t.Adjunct | None:
    """A word in a list of its own, or a key of a field of which it has some."""
    match discourse.operands(test, "contains"):
        case (listed, word) if word.type.base is Base.WORD and local not in locals_read(word):
            field, subject = expressions.attribute(discourse, listed)
            if field and discourse.is_local(subject, local) and not discourse.vocabulary.has_phrase(field):
                named = expressions.as_named(field)
                return t.adjunct("with among its", a=expressions.plan_phrase(discourse, word), field=named)
    match _limit_of(discourse, test):
        case (e.FieldRef(key=e.Constant() as key) as ref, operator, figure):
            if discourse.is_local(ref.design, local) and comparisons.wants_any(operator, figure):
                named = expressions.as_named(discourse.nouns.fields[ref.field])
                return t.adjunct("with in its", a=expressions.plan_phrase(discourse, key), field=named)
    return None
