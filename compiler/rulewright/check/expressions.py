"""Checks expressions: one function for each form in the grammar."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from rulewright.check import builtins, references
from rulewright.check.descriptions import need_test, noun_test, test, without_article
from rulewright.check.names import occurrences
from rulewright.check.scope import Mistake, Scope
from rulewright.check.typing import (
    all_of,
    as_list,
    common,
    convert,
    describe,
    fit,
    mismatch,
    need_list,
    operation,
    truth,
    unify,
)
from rulewright.diagnostics import did_you_mean, nearest
from rulewright.model.expressions import (
    CanDo,
    Conditional,
    Constant,
    Expr,
    IsA,
    ListOf,
    Local,
    Operation,
    Query,
    QueryKind,
    Selection,
    Variable,
)
from rulewright.model.nouns import Field
from rulewright.model.types import (
    MODULE,
    NOTHING,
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
from rulewright.model.walk import locals_read
from rulewright.parse import Term

# Nouns that select anything, and so need not be kinds.
_GENERIC = {"piece", "design", "item", "thing", "one", "other", "copy"}


def expression(scope: Scope, term: Term, wanted: Type | None = None) -> Expr:
    """`wanted` only settles what an ambiguous name means; `typed` also insists on it."""
    match term.form:
        case "name":
            return references.resolve(scope, term, wanted)
        case "conditional":
            condition = typed(scope, term[0], TRUTH)
            type, (then, otherwise) = unify(scope, [expression(scope, term[n], wanted) for n in (1, 2)])
            return Conditional(term.span, type, condition, then, otherwise)
        case "list_of":
            items = [expression(scope, part, wanted and wanted.item) for part in term]
            type, items = unify(scope, items) if items else (NOTHING, [])
            return ListOf(term.span, list_of(type), tuple(items))
    return _FORMS[term.form](scope, term)


def typed(scope: Scope, term: Term, wanted: Type) -> Expr:
    return fit(scope, expression(scope, term, wanted), wanted)


def selection(scope: Scope, term: Term) -> Selection:
    """Checks a selection, and binds its name in `scope`."""
    source, where, order = term.parts[1:]
    *adjectives, noun = without_article(term[0])
    try:
        items, item = need_list(_source(scope, source) if source else _implied_source(scope, noun))
        local, filters = _bind_noun(scope, noun, item, says_more=source is None)
    except Mistake:
        guess = nearest(noun.text, [*scope.nouns.kinds, "player", "opponent"]) or noun.text
        scope.bound.update({name: None for name in (noun.text, guess) if name not in scope.bound})
        raise
    filters += [need_test(scope, Variable(word.span, local.type, local), word) for word in adjectives]
    condition = typed(scope, where, TRUTH) if where else None
    key = typed(scope, order[0], NUMBER) if order else None
    descending = order is not None and order.form == "descending"
    return Selection(term.span, local, items, tuple(filters), condition, key, descending)


def scaled(scope: Scope, amount: Term, each: Term | None) -> Expr:
    """`2 for each card in hand`"""
    if each is None:
        return typed(scope, amount, NUMBER)
    scope = scope.inner()
    selected = selection(scope, each)
    rate = typed(scope, amount, NUMBER)
    if selected.local in locals_read(rate):
        return Query(amount.span, NUMBER, "sum", selected, rate)
    return operation(amount.span, NUMBER, "multiply", rate, Query(each.span, NUMBER, "count", selected))


def effect_field(scope: Scope, name: Term) -> Field:
    effects = {field.id: field for field in scope.nouns.fields.values() if field.type.base is Base.EFFECT}
    if name.text not in effects:
        raise scope.names.unknown("effect", name.span, effects, "A piece's own is called `effect`.")
    scope.use(effects[name.text], name.span)
    return effects[name.text]


def _source(scope: Scope, term: Term) -> Expr:
    if term.form == "range":
        return operation(term.span, list_of(NUMBER), "range", *(typed(scope, end, NUMBER) for end in term))
    return expression(scope, term, Type(Base.LIST))


def _implied_source(scope: Scope, noun: Term) -> Expr:
    lists = scope.names.word_lists
    name = scope.names.singular(noun.text, lambda word: word in lists or word in ("player", "opponent"))
    if name in lists:
        words = tuple(Constant(noun.span, Type(Base.WORD, (word,)), word) for word in lists[name].names)
        return ListOf(noun.span, list_of(lists[name]), words)
    if name:
        return builtins.CONSTANTS[name + "s"](scope, noun.span)
    if noun.text in scope.names.broken:
        raise Mistake
    hint = did_you_mean(noun.text, [*lists, "player", "opponent"], f"Say where: `{noun.text} in ...`.")
    raise Mistake("unknown-name", f"It isn't clear where to look for `{noun.text}`.", noun.span, hint)


def _bind_noun(scope: Scope, noun: Term, item: Type, *, says_more: bool) -> tuple[Local, list[Expr]]:
    """Binds the name that the noun gives each item. A kind or a design also selects."""
    nouns, names = scope.nouns, scope.names
    if item.base not in (Base.PIECE, Base.DESIGN):
        known = {"player", "opponent", "cell", *names.word_lists}
        name = names.singular(noun.text, known.__contains__) or noun.text
        if name == "player" and item.base is not Base.PLAYER:
            raise Mistake("wrong-type", f"Each of these is {describe(item)}, not a player.", noun.span)
        return scope.bind(name, item, noun.span), []
    name = (
        names.singular(noun.text, lambda w: w in nouns.kinds or w in nouns.designs or w in _GENERIC)
        or noun.text
    )
    found = noun_test(scope, Variable(noun.span, item, Local(name, item)), name, noun)
    if found is None:
        if name not in _GENERIC and not says_more and occurrences(name, noun.span.origin.text) < 2:
            # A name that is never used again can only have been meant to describe.
            hint = "Name a kind or a design, or write `piece`."
            raise names.unknown("kind or design", noun.span, [*nouns.kinds, *nouns.designs], hint)
        return scope.bind(name, item, noun.span), []
    kind = found.kind if isinstance(found, IsA) else nouns.designs[name].kind
    if isinstance(found, IsA) and item.names and all(kind in nouns.kinds[k].lineage for k in item.names):
        narrowed = item
    else:
        narrowed = Type(item.base, (kind,))
    local = scope.bind(name, narrowed, noun.span)
    return local, [noun_test(scope, Variable(noun.span, narrowed, local), name, noun) or found]


def _broken(scope: Scope, term: Term) -> Expr:
    raise Mistake


def _binary(operands: Type, result: Type, scope: Scope, term: Term) -> Expr:
    checked = [typed(scope, part, operands) for part in term]
    if term.form in ("divide", "remainder") and isinstance(checked[1], Constant) and checked[1].value == 0:
        raise Mistake("division-by-zero", "Nothing can be divided by 0.", checked[1].span)
    return operation(term.span, result, term.form, *checked)


def _negate(scope: Scope, term: Term) -> Expr:
    if term[0].form == "number":
        return Constant(term.span, NUMBER, -int(term[0].text))
    return operation(term.span, NUMBER, "negate", typed(scope, term[0], NUMBER))


def _applied(scope: Scope, term: Term) -> Expr:
    player = typed(scope, term[1], PLAYER) if term.form == "call_for" else None
    name, *arguments = term[0] if player else term
    return references.apply(scope, name, [_argument(scope, a) for a in arguments], term.span, player)


def _argument(scope: Scope, term: Term) -> references.Argument:
    if term.form in ("name", "conditional", "list_of"):
        return partial(expression, scope, term)
    checked = expression(scope, term)
    return lambda _: checked


def _is(scope: Scope, term: Term) -> Expr:
    subject, other = expression(scope, term[0]), term[1]
    if other.form == "words":
        found = all_of([need_test(scope, subject, word) for word in without_article(other)])
    else:
        found = (
            test(scope, subject, other) if other.form == "name" and other.text not in scope.bound else None
        )
    found = found or _equal(scope, subject, other, term)
    return _negated(found, term) if term.form == "is_not" else _spanning(found, term)


def _equal(scope: Scope, subject: Expr, other: Term, term: Term) -> Expr:
    wanted = Type(Base.DESIGN, subject.type.names) if subject.type.base is Base.PIECE else subject.type
    right = expression(scope, other, wanted)
    type = common(subject.type, right.type)
    if type is None or (type.base is Base.WORD and not convert(scope, right, wanted)):
        raise mismatch(right, describe(subject.type))
    return operation(term.span, TRUTH, "equal", fit(scope, subject, type), fit(scope, right, type))


def _is_in(scope: Scope, term: Term) -> Expr:
    subject = expression(scope, term[0])
    found = _membership(scope, subject, expression(scope, term[1], _container(subject.type)), term)
    return _negated(found, term) if term.form == "is_not_in" else found


def _container(item: Type) -> Type:
    return REGION if item.is_region else ZONE if item.base is Base.PIECE else list_of(item)


def _membership(scope: Scope, subject: Expr, whole: Expr, term: Term) -> Expr:
    if subject.type.is_region and whole.type.is_region:
        return operation(term.span, TRUTH, "inside", subject, whole)
    if subject.type.base is Base.PIECE and whole.type.base in (Base.ZONE, Base.PIECE):
        return operation(term.span, TRUTH, "lies_in", subject, whole)
    items, item = need_list(whole)
    if (type := subject.type if item.base is Base.NOTHING else common(subject.type, item)) is None:
        raise mismatch(subject, describe(item))
    return operation(
        term.span, TRUTH, "contains", fit(scope, items, list_of(type)), fit(scope, subject, type)
    )


def _holds(scope: Scope, term: Term) -> Expr:
    place, first = expression(scope, term[0], ZONE), term[1][0]
    if len(term[1].parts) == 1 and first.text in scope.bound:
        return _membership(scope, expression(scope, first), place, term)
    items, item = need_list(place)
    *adjectives, noun = words = without_article(term[1])
    nouns = scope.nouns
    name = scope.names.singular(noun.text, lambda word: word in nouns.kinds or word in nouns.designs)
    local = Local(name or "piece", item)
    each = Variable(noun.span, item, local)
    noun_filter = noun_test(scope, each, name, noun) if name else None
    rest = adjectives if noun_filter or noun.text in _GENERIC else words
    filters = [*([noun_filter] if noun_filter else []), *(need_test(scope, each, word) for word in rest)]
    return Query(term.span, TRUTH, "any", Selection(term.span, local, items, tuple(filters)))


def _has(scope: Scope, term: Term) -> Expr:
    subject = expression(scope, term[0])
    if subject.type.base is not Base.PLAYER and term[1].form == "name":
        return _spanning(need_test(scope, subject, term[1]), term)
    return operation(
        term.span, TRUTH, "has_module", fit(scope, subject, PLAYER), typed(scope, term[1], MODULE)
    )


def _combine(on_regions: str, on_lists: str, scope: Scope, term: Term) -> Expr:
    left = expression(scope, term[0])
    if left.type.is_region:
        return operation(term.span, REGION, on_regions, left, typed(scope, term[1], REGION))
    left, item = need_list(left)
    right = expression(scope, term[1], item if term[1].text in scope.nouns.designs else left.type)
    if right.type.base is not Base.LIST and (common(item, right.type) or item.base is Base.NOTHING):
        right = ListOf(right.span, list_of(right.type), (right,))  # `players without player`
    type, operands = unify(scope, [left, as_list(right) or right])
    return operation(term.span, type, on_lists, *operands)


def _overlaps(scope: Scope, term: Term) -> Expr:
    both = _combine("overlaps", "common", scope, term)
    assert isinstance(both, Operation)
    if both.operator == "overlaps":
        return operation(term.span, TRUTH, "overlaps", *both.operands)
    length = operation(term.span, NUMBER, "length", both)
    return operation(term.span, TRUTH, "greater", length, Constant(term.span, NUMBER, 0))


def _can_do(scope: Scope, term: Term) -> Expr:
    field = effect_field(scope, term[0])
    return CanDo(term.span, TRUTH, field.id, typed(scope, term[1], PIECE), scope.player(term.span))


def _select(kind: QueryKind, scope: Scope, term: Term) -> Expr:
    selected = selection(scope.inner(), term[0])
    item = selected.local.type
    type = {"count": NUMBER, "any": TRUTH, "each": list_of(item)}.get(kind, item)
    return Query(term.span, type, kind, selected)


def _gather(kind: QueryKind, scope: Scope, term: Term) -> Expr:
    scope = scope.inner()
    selected = selection(scope, term[1])
    if kind == "list":
        item = expression(scope, term[0])
        return Query(term.span, list_of(item.type), kind, selected, item)
    if kind == "union":
        item = expression(scope, term[0])
        item = item if item.type.is_region else need_list(item)[0]
        return Query(term.span, REGION if item.type.is_region else item.type, kind, selected, item)
    type = TRUTH if kind == "all" else NUMBER
    return Query(term.span, type, kind, selected, typed(scope, term[0], type))


def _negated(test: Expr, term: Term) -> Expr:
    if isinstance(test, Operation) and test.operator == "equal":
        return operation(term.span, TRUTH, "unequal", *test.operands)
    return operation(term.span, TRUTH, "not", test)


def _spanning(test: Expr, term: Term) -> Expr:
    return replace(test, span=term.span)


_FORMS: dict[str, Callable[[Scope, Term], Expr]] = {
    "broken": _broken,
    "number": lambda _, term: Constant(term.span, NUMBER, int(term.text)),
    "no": lambda _, term: truth(term.span, False),
    **dict.fromkeys(("add", "subtract", "multiply", "divide", "remainder"), partial(_binary, NUMBER, NUMBER)),
    **dict.fromkeys(("less", "at_most", "greater", "at_least"), partial(_binary, NUMBER, TRUTH)),
    **dict.fromkeys(("and", "or", "not"), partial(_binary, TRUTH, TRUTH)),
    **dict.fromkeys(("of", "call", "call_for"), _applied),
    **dict.fromkeys(("is", "is_not"), _is),
    **dict.fromkeys(("is_in", "is_not_in"), _is_in),
    "negate": _negate,
    "holds": _holds,
    "has": _has,
    "overlaps": _overlaps,
    "with": partial(_combine, "union", "join"),
    "without": partial(_combine, "difference", "except"),
    "within": partial(_combine, "intersection", "common"),
    "can_do": _can_do,
    "count": partial(_select, "count"),
    "any": partial(_select, "any"),
    "none": lambda scope, term: _negated(_select("any", scope, term), term),
    "each": partial(_select, "each"),
    "first": partial(_select, "first"),
    "last": partial(_select, "last"),
    "sum_of": partial(_gather, "sum"),
    "highest": partial(_gather, "highest"),
    "lowest": partial(_gather, "lowest"),
    "all": partial(_gather, "all"),
    "union": partial(_gather, "union"),
    "list": partial(_gather, "list"),
}
