"""Conditions as clauses: "you have fewer than 2 heat cards on your board"."""

from collections.abc import Callable, Sequence

from rulewright.model.expressions import (
    CanDo,
    Conditional,
    Constant,
    CounterRef,
    Expr,
    FieldRef,
    FormulaRef,
    IsA,
    ListOf,
    Operation,
    OptionRef,
    Query,
    Selection,
    ValueRef,
    Variable,
    ZoneRef,
)
from rulewright.model.nouns import Entry
from rulewright.model.types import Base
from rulewright.wording.derived import amounts, named, operations, selections, things
from rulewright.wording.derived.speaker import Speaker
from rulewright.wording.languages.grammar import Phrase
from rulewright.wording.rich import capital

_OPPOSITE = {"less": "at_least", "at_most": "greater", "equal": "unequal"}
_OPPOSITE |= {second: first for first, second in _OPPOSITE.items()}
_MIRRORED = {"less": "greater", "greater": "less", "at_most": "at_least", "at_least": "at_most"}
_MEANS_ANY = {("greater", 0), ("at_least", 1), ("unequal", 0)}
_MEANS_NONE = {("equal", 0), ("less", 1), ("at_most", 0)}


def claim(speaker: Speaker, expr: Expr, holds: bool = True) -> str:
    """The condition, or with `holds` off its opposite."""
    match expr := speaker.resolved(expr):
        case Constant(value=value):
            return speaker.say("always" if bool(value) == holds else "never")
        case Operation(operator="not", operands=(inner,)):
            return claim(speaker, inner, not holds)
        case Operation(operator="and" | "or"):
            return _joined(speaker, expr, holds)
        case Operation(operator=operator, operands=(left, right)) if operator in _OPPOSITE:
            return _compared(speaker, operator if holds else _OPPOSITE[operator], left, right)
        case Operation():
            return _related(speaker, expr, holds)
        case IsA(design=design, kind=kind):
            noun = speaker.det("a", speaker.lexicon.noun(speaker.nouns.kinds[kind]).form())
            return _say(speaker, "is", holds, a=things.thing(speaker, design), b=noun)
        case CanDo(piece=piece):
            return _say(speaker, "can do", holds, a=things.thing(speaker, piece))
        case Conditional(condition=condition, then=then, otherwise=otherwise):
            first, when = claim(speaker, then, holds), claim(speaker, condition)
            return speaker.say("either", a=first, when=when, b=claim(speaker, otherwise, holds))
        case Query(kind="any", selection=selection):
            return _counted(speaker, "at_least" if holds else "equal", int(holds), selection)
        case Query(selection=selection, item=item) if item:
            return _for_all(speaker, selection, item, holds)
    return _flag(speaker, expr, holds)


def _say(speaker: Speaker, key: str, holds: bool, **holes: Phrase | str | int) -> str:
    return speaker.say(key if holds else f"not {key}", **holes)


def _joined(speaker: Speaker, expr: Operation, holds: bool) -> str:
    def flattened(part: Expr) -> list[Expr]:
        both = things.operands(speaker.resolved(part), expr.operator)
        return [*flattened(both[0]), *flattened(both[1])] if both else [part]

    last = "and" if (expr.operator == "and") == holds else "or"
    return all_of(speaker, flattened(expr), holds, last)


def all_of(speaker: Speaker, tests: Sequence[Expr], holds: bool = True, last: str = "and") -> str:
    """Several conditions in one clause. Those that are lists themselves go last, where they can't mislead."""
    simple = [claim(speaker, test, holds) for test in tests if not _is_compound(test)]
    compound = [claim(speaker, test, holds) for test in tests if _is_compound(test)]
    if not compound or len(tests) == 1:
        return speaker.grammar.joined(simple + compound, last)
    groups = [speaker.grammar.joined(simple, last)] if simple else []
    groups += [clause if simple and len(compound) == 1 else f"({clause})" for clause in compound]
    return groups[0] + "".join(speaker.say(f"{last} besides", a=group) for group in groups[1:])


def _is_compound(test: Expr) -> bool:
    inner = next(iter(things.operands(test, "not")), test)
    return isinstance(inner, Operation) and inner.operator in ("and", "or")


def _flag(speaker: Speaker, expr: Expr, holds: bool) -> str:
    """A yes-or-no field, counter, option or value. Without a phrase, its name is read as an adjective."""
    nouns = speaker.nouns
    others: tuple[Expr | None, ...] = ()
    entry: Entry
    match expr:
        case ValueRef(value=name, player=player, arguments=arguments):
            entry = value = speaker.game.values[name]
            if speaker.lexicon.phrase(value):
                return named.phrased(speaker, value, player, arguments, holds)
            others = arguments or ((player,) if speaker.figures.is_personal(name) else ())
        case FieldRef(field=name, design=design, key=key):
            entry, others = nouns.fields[name], (design, key)
        case FormulaRef(field=name, design=design):
            entry = nouns.fields[name]
            noun = things.owned(speaker, speaker.lexicon.noun(entry).form(), design)
            return _say(speaker, "is met", holds, a=noun)
        case CounterRef(counter=name, subject=owner, key=key):
            entry, others = nouns.counters[name], (owner, key)
        case OptionRef(option=name):
            entry = nouns.options[name]
        case _:
            assert isinstance(expr, Variable)
            return _say(speaker, "is so", holds, a=speaker.mention(expr.local))
    return flagged(speaker, entry, [other for other in others if other], "is" if holds else "not is")


def flagged(speaker: Speaker, entry: Entry, about: list[Expr], key: str) -> str:
    """`key` is `is`, `not is`, `is now` or `not is now`."""
    grammar, name, holds = speaker.grammar, speaker.lexicon.noun(entry).one, not key.startswith("not")
    if not about:
        if not grammar.is_clause(name):
            return speaker.say(f"{key} in force", name=name)
        clause = name if holds else grammar.negate(name)
        return speaker.say("from now on", a=clause) if key.endswith("now") else clause
    subject = things.thing(speaker, about[0])
    if entry.id in speaker.game.keywords:
        return _say(speaker, "has", holds, a=subject, b=speaker.lexicon.link(entry, capital(name)))
    if grammar.is_predicate(name) and "{" not in name:
        pattern = f"{{a}} {name}" if holds else grammar.negate(f"{{a}} {name}")
        clause = grammar.fill(grammar.agreed(pattern, subject), {"a": subject})
        return speaker.say("from now on", a=clause) if key.endswith("now") else clause
    quality = Phrase(grammar.adjective(name, subject))
    for other in about[1:]:
        quality = speaker.det(
            "at" if other.type.is_region else "for", quality, a=things.thing(speaker, other)
        )
    return speaker.say(key, a=subject, b=quality)


def _related(speaker: Speaker, expr: Operation, holds: bool) -> str:
    first, *others = expr.operands
    if expr.operator == "contains":
        return _membership(speaker, others[0], first, holds)
    if expr.operator in ("lies_in", "inside"):
        subject = things.thing(speaker, first)
        key = "lies wholly" if first.type.is_region and first.type.base is not Base.CELL else "lies"
        return _say(speaker, key, holds, a=subject, place=things.located(speaker, others[0]))
    if expr.operator == "overlaps":
        subject = things.thing(speaker, first)
        any_of = operations.listed(speaker, operations.chain(speaker, others[0], "union"), "or")
        return _say(speaker, "overlaps", holds, a=subject, b=any_of)
    holes = {name: things.thing(speaker, part) for name, part in zip("ab", expr.operands, strict=False)}
    return _say(speaker, expr.operator, holds, **holes)


def _membership(speaker: Speaker, item: Expr, among: Expr, holds: bool) -> str:
    subject, among = things.thing(speaker, item), things.bare(speaker, among)
    if isinstance(among, ListOf) and among.items:
        options = speaker.grammar.listed([one_of(speaker, option).text for option in among.items], "or")
        return _say(speaker, "is", holds, a=subject, b=options)
    if place := things.operands(among, "contents"):
        return _say(speaker, "lies", holds, a=subject, place=things.located(speaker, place[0]))
    return _say(speaker, "is among", holds, a=subject, b=things.thing(speaker, among))


def one_of(speaker: Speaker, expr: Expr) -> Phrase:
    """A design, as something that a piece can be: "a School"."""
    expr = speaker.resolved(expr)
    if isinstance(expr, Constant) and expr.type.base is Base.DESIGN and isinstance(expr.value, str):
        noun = things.design_noun(speaker, expr.value)
        return (
            noun.form()
            if speaker.nouns.designs[expr.value].family == "card"
            else speaker.det("a", noun.form())
        )
    return things.thing(speaker, expr)


def _compared(speaker: Speaker, operator: str, left: Expr, right: Expr) -> str:
    if _is_fixed(speaker, left) and not _is_fixed(speaker, right):
        operator, left, right = _MIRRORED.get(operator, operator), right, left
    left, right = speaker.resolved(left), speaker.resolved(right)
    holds = operator == "equal"
    if operator in ("equal", "unequal") and (clause := _alike(speaker, left, right, holds)):
        return clause
    if left.type.base is Base.NUMBER:
        return _numbers(speaker, operator, left, right)
    if isinstance(right, Constant):
        if isinstance(right.value, bool):
            return claim(speaker, left, holds == right.value)
        if right.value is None and isinstance(left, Query) and left.kind in ("first", "last"):
            return _counted(speaker, "equal" if holds else "at_least", int(not holds), left.selection)
        if right.value is None and isinstance(left, CounterRef) and left.subject is None:
            noun = things.counter_noun(speaker, left).form()
            return (
                speaker.say("there is none", b=noun)
                if holds
                else speaker.say("there is", b=speaker.det("a", noun))
            )
        if right.value is None or right.value == frozenset():
            subject = things.thing(speaker, left)
            return _say(speaker, "is empty" if left.type.is_region else "is missing", holds, a=subject)
    if speaker.is_you(right):
        left, right = right, left
    return _say(speaker, "is", holds, a=things.thing(speaker, left), b=one_of(speaker, right))


def _alike(speaker: Speaker, left: Expr, right: Expr, holds: bool) -> str | None:
    entry, subject = selections.attribute(speaker, left)
    other, peer = selections.attribute(speaker, right)
    if not (entry and entry is other and subject and peer) or isinstance(left, CounterRef):
        return None
    a, noun = things.thing(speaker, subject), things.as_named(speaker, entry)
    return _say(speaker, "same", holds, a=a, n=noun, b=things.thing(speaker, peer))


def _is_fixed(speaker: Speaker, expr: Expr) -> bool:
    return isinstance(speaker.resolved(expr), Constant) or amounts.figure(speaker, expr) is not None


def _numbers(speaker: Speaker, operator: str, left: Expr, right: Expr) -> str:
    number = amounts.figure(speaker, right)
    if number is not None:
        if counted := selections.as_count(speaker, left):
            return _counted(speaker, operator, number, counted.selection)
        if (parts := things.operands(left, "remainder")) and number == 0 and operator in ("equal", "unequal"):
            a, b = (things.thing(speaker, part) for part in parts)
            return _say(speaker, "multiple", operator == "equal", a=a, b=b)
        entry, subject = selections.attribute(speaker, left)
        if (
            entry
            and subject
            and entry.id in speaker.game.keywords
            and (operator, number) in _MEANS_ANY | _MEANS_NONE
        ):
            return flagged(speaker, entry, [subject], "is" if (operator, number) in _MEANS_ANY else "not is")
        if (whole := things.operands(left, "length")) and (operator, number) in _MEANS_ANY | _MEANS_NONE:
            return _say(
                speaker, "is empty", (operator, number) in _MEANS_NONE, a=things.thing(speaker, whole[0])
            )
        if (operator, number) in _MEANS_ANY | _MEANS_NONE and (
            clause := _has_some(speaker, operator, number, left)
        ):
            return clause
    is_held = isinstance(left, CounterRef) and left.subject and things.is_counted(speaker, left)
    if is_held and isinstance(left, CounterRef) and (clause := _holding(speaker, operator, left, right)):
        return clause
    return speaker.say(operator, a=things.thing(speaker, left), b=things.thing(speaker, right))


def _has_some(speaker: Speaker, operator: str, number: int, field: Expr) -> str | None:
    """ "it has no spots", for a field that is named after what it counts."""
    if not isinstance(field, FieldRef):
        return None
    noun = things.as_named(speaker, speaker.nouns.fields[field.field])
    if not noun.plural:
        return None
    owner = things.thing(speaker, field.design)
    key = "has some" if (operator, number) in _MEANS_ANY else "has not any"
    return speaker.say(key, a=owner, n=things.keyed(speaker, noun, field.key))


def _holding(speaker: Speaker, operator: str, counter: CounterRef, other: Expr) -> str | None:
    """What someone has of a counter, against a figure, against someone else, or against everyone."""
    assert counter.subject is not None
    noun, number = things.counter_noun(speaker, counter), amounts.figure(speaker, other)
    is_peer = isinstance(other, CounterRef) and other.counter == counter.counter and not other.key
    extreme = _extreme(operator, counter, other)
    if not (number is not None or is_peer or extreme or noun.is_symbol):
        return None
    owner = things.thing(speaker, counter.subject)
    if extreme:
        return speaker.say("has or ties", a=owner, b=speaker.say(f"the {extreme}", n=noun.form(True)))
    if is_peer and isinstance(other, CounterRef) and other.subject:
        return speaker.say(
            f"has {operator}", a=owner, n=noun.form(True), b=things.thing(speaker, other.subject)
        )
    if number is None:
        key, size = "less than" if operator == "less" else f"{operator} n", things.thing(speaker, other)
    elif (operator, number) in _MEANS_ANY:
        key, size = "at_least n", speaker.grammar.counted(1, noun)
    elif noun.is_symbol or (noun.mass and (operator, number) not in _MEANS_NONE):
        key, size = (
            "less money" if operator == "less" else f"{operator} n",
            speaker.grammar.counted(number, noun),
        )
    else:
        return _quantified(speaker, "has", operator, number, noun.form, a=owner)
    return speaker.say("has", a=owner, b=speaker.det(key, size))


def _extreme(operator: str, counter: CounterRef, other: Expr) -> str:
    """`highest` or `lowest`, if the test is that nobody has more of this counter, or nobody less."""
    match other:
        case Query(
            kind="highest" | "lowest",
            selection=Selection(source=Operation(operator="players"), filters=(), where=None),
            item=CounterRef(counter=counter.counter, key=None),
        ) if operator in ("equal", "at_least" if other.kind == "highest" else "at_most"):
            return other.kind
    return ""


def _counted(speaker: Speaker, operator: str, number: int, selection: Selection) -> str:
    place = next(iter(things.operands(things.bare(speaker, selection.source), "contents")), None)
    place = place and things.bare(speaker, place)
    is_plain = not selection.filters and selection.where is None
    if (
        is_plain
        and (operator, number) in _MEANS_ANY | _MEANS_NONE
        and (place or selection.source.type.is_region)
    ):
        subject = things.thing(speaker, place or selection.source)
        return _say(speaker, "is empty", (operator, number) in _MEANS_NONE, a=subject)
    key, holes = "there is", {}
    if isinstance(place, ZoneRef) and speaker.is_you(place.player):
        key, holes = "has", {"a": speaker.you}
    elif place and (place.type.base is Base.PIECE or (isinstance(place, ZoneRef) and place.player)):
        key, holes = "holds", {"a": things.thing(speaker, place)}

    def items(plural: bool) -> Phrase:
        with speaker.scope():
            return selections.select(speaker, selection, plural=plural, place="" if key == "holds" else "in")

    return _quantified(speaker, key, operator, number, items, **holes)


def _quantified(
    speaker: Speaker, key: str, operator: str, number: int, items: Callable[[bool], Phrase], **holes: Phrase
) -> str:
    if (operator, number) in _MEANS_NONE:
        return speaker.say(f"{key} none", b=items(speaker.grammar.is_plural(0)), **holes)
    if (operator, number) in _MEANS_ANY:
        return speaker.say(key, b=speaker.det("a", items(False)), **holes)
    counted = speaker.det("counted", items(speaker.grammar.is_plural(number)), count=number)
    return speaker.say(key, b=speaker.det(f"{operator} n", counted), **holes)


def _for_all(speaker: Speaker, selection: Selection, test: Expr, holds: bool) -> str:
    with speaker.scope():
        items = speaker.det("each" if holds else "some", selections.select(speaker, selection))
        speaker.introduce(selection.local, speaker.noun_of(selection.local), first=items)
        return claim(speaker, test, holds)
