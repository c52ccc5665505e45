"""Checks selections, such as `red card in hand`, and the queries that are made of them."""

from dataclasses import replace
from typing import cast

from rulewright.check import builtins, maps
from rulewright.check.descriptions import need_test, noun_test, test_for_word, without_article
from rulewright.check.errors import CheckError
from rulewright.check.expressions import check_expression, check_quantity, checks_expression, typed
from rulewright.check.hints import with_where_to_look
from rulewright.check.references import apply_name, entry_of, parameters_of
from rulewright.check.scope import Scope
from rulewright.check.typing import describe_type, fit, need_list
from rulewright.diagnostics import Span, nearest, one_slip_from, suggest
from rulewright.model.building import all_of, design_of, modules_on, operation
from rulewright.model.expressions import (
    Conditional,
    Constant,
    Expr,
    IsA,
    ListOf,
    Local,
    Query,
    QueryKind,
    Selection,
    Variable,
)
from rulewright.model.types import (
    NUMBER,
    PIECE,
    REGION,
    TRUTH,
    Base,
    Type,
    list_of,
)
from rulewright.model.walk import locals_read
from rulewright.parse import Term

_CHOOSABLE = {Base.NUMBER, Base.WORD, Base.PLAYER, Base.DESIGN, Base.PIECE, Base.CELL, Base.PLACEMENT}
# Nouns that select anything, and so need not be kinds.
GENERIC = {"piece", "design", "item", "thing", "one", "other", "copy"}


def check_selection(scope: Scope, term: Term) -> Selection:
    """Checks a selection, and binds its name in `scope`."""
    source, where, order = term.parts[1:]
    words = without_article(term[0])
    try:
        scope.enter_loop(term.span)
        words, listed = _check_items(scope, words, source)
        items, item = need_list(listed)
        local, filters = _bind_noun(scope, words[-1], item, says_more=source is None)
    except CheckError:
        _forget_names(scope, words, source)
        raise
    each, distinct = Variable(term.span, local.type, local), None
    for word in words[:-1]:
        if word.text == "different" and not scope.names.is_declared(word.text):
            distinct = design_of(each)
        else:
            filters.append(need_test(scope, replace(each, span=word.span), word))
    if source and source.form == "on_pieces":
        _bind_host(scope, source, listed, each)
    condition = typed(scope, where, TRUTH) if where else None
    selected = Selection(term.span, local, items, tuple(filters), condition, distinct=distinct)
    return _add_order(scope, selected, order) if order else selected


def _check_items(scope: Scope, words: list[Term], source: Term | None) -> tuple[list[Term], Expr]:
    """The words that describe the items, and where the items are."""
    if source is None:
        if words[1:] and _is_place(scope, words[-2], words[-1]):
            raise _no_in(words[-2], words[-1])
        return words, _implied_source(scope, words[-1])
    if source.form in ("done", "moved"):
        from rulewright.check.history import past_source  # it needs the verbs, which need selections

        return past_source(scope, words, source)
    try:
        items = _check_source(scope, source)
        need_list(items)
    except CheckError as error:
        if source.form == "name":
            error.hint = with_where_to_look(scope, words[-1], error.hint)
        raise
    return words, items


def _forget_names(scope: Scope, words: list[Term], source: Term | None) -> None:
    *adjectives, noun = words
    guess = nearest(noun.text, [*scope.nouns.kinds, *scope.names.word_lists, "player", "opponent"])
    is_unsure = source is None or source.form == "done"
    named = [word.text for word in adjectives if word.text in scope.nouns.kinds or is_unsure]
    scope.forget(noun.text, guess or noun.text, *named)


def _add_order(scope: Scope, selected: Selection, order: Term) -> Selection:
    if order.form in ("descending", "ascending"):
        return replace(selected, order=typed(scope, order[0], NUMBER), descending=order.form == "descending")
    key = check_measure(scope, selected.local, order[0])
    if order.form == "distinct":
        return replace(selected, distinct=key)
    return replace(selected, order=fit(scope, key, NUMBER), descending=order.form == "most", only_best=True)


def check_measure(scope: Scope, item: Local, term: Term) -> Expr:
    """An expression about an item, in which a field, a counter or a value alone means the item's."""
    each = Variable(term.span, item.type, item)
    counter = scope.names.counter(term.text) if term.form == "name" else None
    thing = scope.names.things.get(term.text) or counter
    if term.form != "name" or term.text in scope.bound or thing is None:
        return check_expression(scope, term)
    if len(parameters_of(thing)) != 1 and item.type.base is not Base.PLAYER:
        return check_expression(scope, term)
    return apply_name(scope, replace(term, text=entry_of(thing).id), [lambda _: each], term.span)


def _bind_host(scope: Scope, source: Term, listed: Expr, item: Expr) -> None:
    """In `guest in a mill in town`, `mill` is what each guest lies on."""
    assert isinstance(listed, Query)
    host = listed.selection.local
    scope.bound[host.name] = operation(source.span, host.type, "carrier", item)


def check_choice(scope: Scope, term: Term) -> Selection:
    """A selection to choose from, in which `by highest` leaves only those that are tied for the most."""
    options = check_selection(scope, term)
    return replace(options, only_best=True) if options.order else options


def check_choosable(selected: Selection, at: Span) -> None:
    type = selected.local.type
    if type.base not in _CHOOSABLE:
        hint = "Choose a cell, or one of some `placements`." if type.is_region else ""
        raise CheckError("wrong-type", f"A player can't choose {describe_type(type)}.", at, hint)


def scale_by_each(scope: Scope, amount: Term, each: Term | None) -> Expr:
    """`2 for each card in hand`"""
    if each is None:
        return check_quantity(scope, amount, NUMBER)
    scope = scope.inner()
    selected = check_selection(scope, each)
    rate = check_quantity(scope, amount, NUMBER)
    if selected.local in locals_read(rate):
        return Query(amount.span, NUMBER, "sum", selected, rate)
    return operation(amount.span, NUMBER, "multiply", rate, Query(each.span, NUMBER, "count", selected))


@checks_expression("count", "any", "none", "each", "first", "last")
def _check_selecting_query(scope: Scope, term: Term) -> Expr:
    selected = check_selection(scope.inner(), term[0])
    if term.form == "none":
        return operation(term.span, TRUTH, "not", Query(term.span, TRUTH, "any", selected))
    item = selected.local.type
    type = {"count": NUMBER, "any": TRUTH, "each": list_of(item)}.get(term.form, item)
    return Query(term.span, type, cast(QueryKind, term.form), selected)


@checks_expression("sum_of", "highest", "lowest", "all", "union", "list")
def _check_gathering_query(scope: Scope, term: Term) -> Expr:
    scope, kind = scope.inner(), cast(QueryKind, term.form.removesuffix("_of"))
    selected = check_selection(scope, term[1])
    if kind == "list":
        item = check_expression(scope, term[0])
        return Query(term.span, list_of(item.type), kind, selected, item)
    if kind == "union":
        item = check_expression(scope, term[0])
        item = item if item.type.is_region else need_list(item)[0]
        return Query(term.span, REGION if item.type.is_region else item.type, kind, selected, item)
    type = TRUTH if kind == "all" else NUMBER
    return Query(term.span, type, kind, selected, typed(scope, term[0], type))


def _is_place(scope: Scope, before: Term, last: Term) -> bool:
    """Whether the last word says where to look, and isn't the name that each item gets."""
    is_named = last.text in scope.names.things or last.text in scope.bound
    return last.text in scope.nouns.zones or bool(is_named and one_slip_from(before.text, ["in"]))


def _no_in(word: Term, zone: Term) -> CheckError:
    """`card hand`, or `card on table`."""
    is_for_in = len(word.text) <= 3 or word.text in ("inside", "into")
    hint = f"Write `{'' if is_for_in else word.text + ' '}in {zone.text}`."
    return CheckError(
        "syntax",
        f"`in` is needed before `{zone.text}`.",
        word.span if is_for_in else zone.span,
        hint,
    )


def _check_source(scope: Scope, term: Term) -> Expr:
    if term.form == "range":
        return operation(term.span, list_of(NUMBER), "range", *(typed(scope, end, NUMBER) for end in term))
    if term.form == "on_pieces":
        hosts = check_selection(scope.inner(), Term("selection", term.span, (*term.parts, None, None)))
        host = fit(scope, Variable(term.span, hosts.local.type, hosts.local), PIECE)
        return Query(term.span, list_of(PIECE), "union", hosts, need_list(host)[0])
    return check_expression(scope, term, Type(Base.LIST))


def _implied_source(scope: Scope, noun: Term) -> Expr:
    lists = scope.names.word_lists
    name = scope.names.singular(noun.text, lambda word: word in lists or word in ("player", "opponent"))
    if name in lists:
        scope.names.index.use("fields", name, noun.span)
        return _list_words(scope, lists[name], noun.span)
    if name:
        return builtins.CONSTANTS[name + "s"](scope, noun.span)
    if maps.kind_named(scope, noun.text):
        return maps.every_place_and_link(noun.span)
    if noun.text in scope.names.broken:
        raise CheckError
    if noun.text in scope.nouns.zones:
        hint = f"Write `piece in {noun.text}`, or a kind instead of `piece`."
        raise CheckError(
            "unknown-name", f"It isn't clear what to look for in `{noun.text}`.", noun.span, hint
        )
    if noun.text == "action":
        raise CheckError(
            "unknown-name", "Actions aren't chosen like this.", noun.span, "Write `take an action`."
        )
    meant = suggest(noun.text, [*lists, "player", "opponent"], f"Say where: `{noun.text} in ...`.")
    raise CheckError("unknown-name", f"It isn't clear where to look for `{noun.text}`.", noun.span, meant)


def _list_words(scope: Scope, type: Type, at: Span) -> Expr:
    """The words of a list. Those that a module adds are only there while it is on."""
    by_needs: dict[frozenset[str], tuple[Expr, ...]] = {frozenset(): ()}
    for word in type.names:
        needs = scope.nouns.words[word].needs - scope.on
        by_needs[needs] = (*by_needs.get(needs, ()), Constant(at, Type(Base.WORD, (word,)), word))
    found: Expr = ListOf(at, list_of(type), by_needs.pop(frozenset()))
    for needs, words in by_needs.items():
        is_on = all_of(modules_on(needs, at))
        assert is_on
        added = Conditional(at, found.type, is_on, ListOf(at, found.type, words), ListOf(at, found.type, ()))
        found = operation(at, found.type, "join", found, added)
    return found


def _bind_noun(scope: Scope, noun: Term, item: Type, *, says_more: bool) -> tuple[Local, list[Expr]]:
    """Binds the name that the noun gives each item. One that describes some of them also selects."""
    if item.base not in (Base.PIECE, Base.DESIGN):
        return _bind_plain(scope, noun, item, says_more)
    nouns, names = scope.nouns, scope.names
    name = (
        names.singular(noun.text, lambda w: w in nouns.kinds or w in nouns.designs or w in GENERIC)
        or noun.text
    )
    found = noun_test(scope, Variable(noun.span, item, Local(name, item)), name, noun)
    if found is None:
        local = scope.bind(name, item, noun.span)
        if described := _check_description(scope, Variable(noun.span, item, local), noun):
            return local, [described]
        if name not in GENERIC and not says_more and scope.usage.mentions[name] < 2:
            # A name that is never used again can only have been meant to describe.
            hint = "Name a kind or a design, or write `piece`."
            raise names.unknown("kind or design", noun.span, [*nouns.kinds, *nouns.designs], hint)
        return local, []
    kind = found.kind if isinstance(found, IsA) else nouns.designs[name].kind
    is_wider = (
        isinstance(found, IsA) and item.names and all(kind in nouns.kinds[k].lineage for k in item.names)
    )
    local = scope.bind(name, item if is_wider else Type(item.base, (kind,)), noun.span)
    return local, [noun_test(scope, Variable(noun.span, local.type, local), name, noun) or found]


def _check_description(scope: Scope, item: Variable, noun: Term) -> Expr | None:
    """`red`, `flying`. What a module that may be off calls a thing has no bearing on this code."""
    thing = scope.names.things.get(noun.text)
    entry = entry_of(thing) if thing else scope.nouns.words.get(noun.text)
    return test_for_word(scope, item, noun) if entry and scope.sees(entry) else None


def _bind_plain(scope: Scope, noun: Term, item: Type, is_implied: bool) -> tuple[Local, list[Expr]]:
    if item.base is Base.CELL and (kind := maps.kind_named(scope, noun.text)):
        local = scope.bind(kind, item, noun.span)
        return local, [*filter(None, [maps.kind_test(scope, Variable(noun.span, item, local), kind, noun)])]
    known = {"player", "opponent", "cell", *scope.names.word_lists}
    name = scope.names.singular(noun.text, known.__contains__) or noun.text
    if name == "player" and item.base is not Base.PLAYER:
        raise CheckError("wrong-type", f"Each of these is {describe_type(item)}, not a player.", noun.span)
    nouns = scope.nouns
    is_layer = name in nouns.fields and nouns.fields[name].layer
    is_piece = scope.names.singular(name, lambda word: word in nouns.kinds or word in nouns.designs)
    if name.isdigit() or (item.base is Base.CELL and (is_layer or is_piece)):
        hint = "Give it a name of your own, and put the test after `where`."
        raise CheckError(
            "wrong-type", f"Each of these is {describe_type(item)}, whatever it is called.", noun.span, hint
        )
    local = scope.bind(name, item, noun.span)
    if name == "opponent" and item.base is Base.PLAYER and not is_implied:
        return local, [
            operation(noun.span, TRUTH, "unequal", scope.local(name, noun.span), scope.player(noun.span))
        ]
    return local, []
