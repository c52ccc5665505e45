"""Expressions as phrases: `price of card` is "the price of that card", and `hand` is "your hand"."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations
from typing import assert_never

from rulewright.model import expressions as e
from rulewright.model.expressions import is_this
from rulewright.model.nouns import Entry
from rulewright.model.types import Base
from rulewright.model.walk import shape_of
from rulewright.wording import tree as t
from rulewright.wording.planner import conditions, history, operations, queries, uses
from rulewright.wording.planner.discourse import Discourse


def plan_phrase(discourse: Discourse, expr: e.Expr) -> t.Phrase:
    if (number := discourse.figure(expr)) is not None:
        return t.Figure(number)
    expr = discourse.bare(expr)
    if expr.type.base is Base.TRUTH and not isinstance(expr, e.Constant | e.Variable | e.Conditional):
        return t.construct("whether", a=conditions.plan_claim(discourse, expr))
    if expr.type.base is Base.PLAYER and not isinstance(expr, e.Variable | e.Conditional | e.Constant):
        return _plan_person(discourse, expr)
    return _plan_thing(discourse, expr)


def _plan_person(discourse: Discourse, expr: e.Expr) -> t.Phrase:
    for there, back in permutations(("next", "previous")):
        for neighbour in discourse.operands(expr, back):  # the one on the right of the one on your left
            meaning = discourse.origins.get(neighbour.local) if isinstance(neighbour, e.Variable) else None
            for player in discourse.operands(meaning, there):
                return plan_phrase(discourse, player)
    phrase, person = _plan_thing(discourse, expr), shape_of(expr)
    # Who holds a piece may have changed since they were last mentioned.
    is_alone = discourse.meet(person) and not discourse.operands(expr, "holder")
    return t.Mention(person, phrase, True, is_familiar=is_alone, is_pronoun=is_alone)


def _plan_thing(discourse: Discourse, expr: e.Expr) -> t.Phrase:
    match expr:
        case e.Constant():
            return _plan_constant(discourse, expr)
        case e.Variable():
            return discourse.mention(expr.local)
        case e.OptionRef():
            return owned(discourse, as_named(discourse.nouns.options[expr.option]), None)
        case e.ZoneRef():
            return owned(discourse, as_named(discourse.nouns.zones[expr.zone]), expr.player)
        case e.CounterRef(subject=piece) | e.FieldRef(design=piece) if _is_place_of_latest(
            discourse, expr, piece
        ):
            entry, _ = attribute(discourse, expr)
            assert entry and piece
            holder = plan_phrase(discourse, piece)
            return replace(
                as_named(entry),
                owner=replace(holder, is_familiar=True) if isinstance(holder, t.Mention) else holder,
            )
        case e.CounterRef():
            number: t.Number = "plural" if is_counted(discourse, expr) else "singular"
            return owned(discourse, replace(counter_noun(discourse, expr), number=number), expr.subject)
        case e.FieldRef() | e.FormulaRef():
            return _plan_field(discourse, expr)
        case e.ValueRef():
            return uses.with_usual_figure(discourse, expr, uses.plan_value_use(discourse, expr))
        case e.Conditional():
            return _plan_conditional(discourse, expr)
        case e.ListOf():
            return plan_list(discourse, expr.items) if expr.items else t.construct("nothing")
        case e.Query():
            return queries.plan_query(discourse, expr)
        case e.Operation():
            return operations.plan_operation(discourse, expr)
        case e.Past():
            return history.plan_past(discourse, expr)
        case e.Running():
            return history.plan_whose_run(discourse, expr)
        case e.IsA() | e.CanDo() | e.HasCode():
            return t.construct("whether", a=conditions.plan_claim(discourse, expr))
        case _:
            assert_never(expr)


def _is_place_of_latest(discourse: Discourse, expr: e.Expr, piece: e.Expr | None) -> bool:
    """ "its region" is understood of this card, if no other piece has been mentioned since."""
    is_place = (
        discourse.vocabulary.is_place(expr.type.item or expr.type)
        and attribute(discourse, expr)[0] is not None
    )
    return (
        is_place and is_this(piece and discourse.bare(piece)) and discourse.is_local(piece, discourse.latest)
    )


def plan_list(discourse: Discourse, items: Sequence[e.Expr], conjunction: t.Conjunction = "and") -> t.Phrase:
    phrases = [plan_phrase(discourse, item) for item in items]
    for index, phrase in enumerate(phrases if len(phrases) > 1 else ()):
        is_exception = isinstance(phrase, t.Construction) and phrase.key == "except"  # to that item alone
        if is_exception or isinstance(discourse.resolved(items[index]), e.ListOf):
            phrases[index] = t.construct("brackets", n=phrase)
    return t.coordinate(phrases, conjunction)


def plan_place(discourse: Discourse, place: e.Expr, preposition: t.Preposition = "in") -> t.Place:
    """ "in your hand", "on that tile"."""
    place = discourse.bare(place)
    is_surface = place.type.base is Base.PIECE or (place.type.is_region and preposition != "in")
    if preposition not in ("towards", "added to") and is_named_as_pieces(discourse, place):
        preposition = "amid"
    is_named = isinstance(place, e.ZoneRef) or is_some_zones(discourse, place)
    return t.Place(preposition, plan_phrase(discourse, place), None if is_named else is_surface)


def plan_anyones(discourse: Discourse, zone: e.ZoneRef, preposition: t.Preposition) -> t.Place:
    """ "in any player’s camp"."""
    anyone = t.Mention(zone, t.NounPhrase(t.Term("player"), "any"), is_person=True)
    return t.Place(preposition, replace(as_named(discourse.nouns.zones[zone.zone]), owner=anyone))


def is_named_as_pieces(discourse: Discourse, place: e.Expr) -> bool:
    """True for a zone called "revealed cards"."""
    place = discourse.bare(place)
    return isinstance(place, e.ZoneRef) and discourse.vocabulary.names_pieces(
        discourse.nouns.zones[place.zone]
    )


def is_some_zones(discourse: Discourse, expr: e.Expr) -> bool:
    """Whether it is a list of pieces that is called after where they lie: "either board"."""
    if not isinstance(expr, e.ValueRef) or expr.type.item is None or expr.type.item.base is not Base.PIECE:
        return False
    return discourse.vocabulary.names_zones(discourse.game.values[expr.value])


def plan_instance(discourse: Discourse, expr: e.Expr) -> t.Phrase:
    """A design, as something that a piece can be: "a Castle"."""
    phrase = plan_phrase(discourse, expr)
    if isinstance(phrase, t.NounPhrase) and design_named(discourse, expr):
        return replace(phrase, determiner="a")
    return phrase


def design_named(discourse: Discourse, expr: e.Expr) -> Entry | None:
    match discourse.bare(expr):
        case e.Constant(value=str(name)) if expr.type.base is Base.DESIGN:
            return discourse.nouns.designs[name]
    return None


def as_named(entry: Entry) -> t.NounPhrase:
    return t.NounPhrase(t.Name(entry), number="as named")


def as_measure(discourse: Discourse, entry: Entry) -> t.NounPhrase:
    """ "its points", although one of them is a "point"."""
    is_for_one = discourse.vocabulary.is_named_for_one(entry)
    return t.NounPhrase(t.Name(entry), number="plural") if is_for_one else as_named(entry)


def effect_noun(discourse: Discourse, name: str) -> t.NounPhrase:
    """ "arrival", but "“when bought” effect"."""
    field = discourse.nouns.fields[name]
    if discourse.vocabulary.is_one_word(field):
        return t.NounPhrase(t.Name(field))
    return t.NounPhrase(
        t.Term("fields.effect"), qualifiers=(t.adjunct("called in quotes", a=t.Title(field)),)
    )


def owned(discourse: Discourse, noun: t.NounPhrase, owner: e.Expr | None) -> t.NounPhrase:
    if owner is None:
        return replace(noun, determiner="the")
    return replace(noun, owner=plan_phrase(discourse, owner))


def keyed(discourse: Discourse, noun: t.NounPhrase, *keys: e.Expr | None) -> t.NounPhrase:
    """ "wood tax", or "tax for that colour"."""
    for key in filter(None, keys):
        match discourse.bare(key):
            case e.Constant(value=str(name), type=type_):
                qualifier = t.adjunct("keyed", key=t.Datum(name, type_))
            case _:
                qualifier = t.adjunct("for", a=plan_phrase(discourse, key))
        noun = t.qualify(noun, qualifier)
    return noun


def is_counted(discourse: Discourse, ref: e.CounterRef) -> bool:
    is_gauge = discourse.vocabulary.is_gauge(discourse.nouns.counters[ref.counter])
    return ref.type.base is Base.REGION or (ref.type.base is Base.NUMBER and not is_gauge)


def is_shared_stock(discourse: Discourse, ref: e.CounterRef) -> bool:
    """True for the table's `coins`, but not for its `round`."""
    is_money = discourse.vocabulary.is_money(t.Name(discourse.nouns.counters[ref.counter]))
    return (
        ref.subject is None and ref.type.base is Base.NUMBER and is_counted(discourse, ref) and not is_money
    )


def counter_noun(discourse: Discourse, ref: e.CounterRef, owner: t.Phrase | None = None) -> t.NounPhrase:
    """What is counted: coins, the wood of `stock(wood)`, or the cubes in the bay of `owner`."""
    counter, key = discourse.nouns.counters[ref.counter], ref.key and discourse.bare(ref.key)
    noun, vocabulary = t.NounPhrase(t.Name(counter)), discourse.vocabulary
    if key and is_by_place(discourse, ref):
        return t.qualify(noun, t.adjunct("located", a=plan_named_place(discourse, key, owner)))
    if not key or not vocabulary.is_stock(counter):
        return keyed(discourse, noun, key)
    if isinstance(key, e.Constant) and isinstance(key.value, str):
        design = design_named(discourse, key)
        return t.NounPhrase(t.Name(design) if design else t.Word(key.value))
    if (
        isinstance(key, e.CounterRef)
        and key.subject
        and vocabulary.is_face_of_die(discourse.nouns.counters[key.counter])
    ):
        die = plan_phrase(discourse, key.subject)
        die = replace(die, is_pronoun=False) if isinstance(die, t.Mention) else die
        return t.qualify(noun, t.adjunct("shown on", a=die))
    if not isinstance(key, e.Variable):
        return t.qualify(noun, t.adjunct("matching", a=plan_phrase(discourse, key)))
    sort = discourse.mention(key.local)
    is_by_its_sort = discourse.vocabulary.noun_of(key.local) == discourse.vocabulary.noun_of_type(key.type)
    if is_by_its_sort and isinstance(sort, t.Mention) and isinstance(sort.phrase, t.NounPhrase):
        sort = replace(sort, phrase=replace(sort.phrase, noun=t.Term("type")))
    return t.qualify(noun, t.adjunct("belonging", a=sort))


def is_by_place(discourse: Discourse, ref: e.CounterRef) -> bool:
    keys = discourse.nouns.counters[ref.counter].by
    return keys is not None and (discourse.vocabulary.is_place(keys) or discourse.vocabulary.are_places(keys))


def plan_named_place(discourse: Discourse, word: e.Expr, owner: t.Phrase | None = None) -> t.Place:
    """A word that names a place: "in your bay", "in that region"."""
    match word := discourse.bare(word):
        case e.Constant(value=str(name)) if word.type.base is Base.WORD:
            return t.Place("in", t.NounPhrase(t.Word(name), None if owner else "the", owner=owner), False)
    return t.Place("in", plan_phrase(discourse, word), False)


def attribute(discourse: Discourse, expr: e.Expr) -> tuple[Entry, e.Expr | None] | tuple[None, None]:
    """The field, counter or value that an expression reads from one thing, and that thing."""
    match discourse.resolved(expr):
        case e.ValueRef() as ref if uses.is_as_printed(discourse, ref):
            pass
        case e.FieldRef(field=name, design=subject, key=None) | e.FormulaRef(field=name, design=subject):
            return discourse.nouns.fields[name], subject
        case e.CounterRef(counter=name, subject=owner, key=None):
            return discourse.nouns.counters[name], owner
        case e.ValueRef(value=name, arguments=(subject,)):
            return discourse.game.values[name], subject
        case e.ValueRef(value=name, player=player, arguments=()):
            return discourse.game.values[name], player
    return None, None


def _plan_field(discourse: Discourse, ref: e.FieldRef | e.FormulaRef) -> t.Phrase:
    field = discourse.nouns.fields[ref.field]
    if field.layer:
        return _plan_layer(discourse, field.id, ref.design)
    noun = (
        t.NounPhrase(t.Name(field), number="plural") if field.id == "cells" else as_measure(discourse, field)
    )
    if isinstance(ref, e.FieldRef):
        noun = keyed(discourse, noun, ref.key)
    return owned(discourse, noun, ref.design)


def _plan_layer(discourse: Discourse, name: str, board: e.Expr) -> t.Phrase:
    """Which board a layer is on goes without saying, unless it is another player's."""
    is_plural = name.endswith("s") and not discourse.vocabulary.is_proper(name)
    noun = t.NounPhrase(t.Word(name), number="plural" if is_plural else "as named")
    board = discourse.bare(board)
    is_anothers = isinstance(board, e.CounterRef) and board.subject and not discourse.is_you(board.subject)
    return owned(discourse, noun, board if is_anothers else None)


def _plan_constant(discourse: Discourse, expr: e.Constant) -> t.Phrase:
    if expr.value is None:
        return t.construct("nobody" if expr.type.base is Base.PLAYER else "nothing")
    if expr.value == frozenset():
        return t.construct("nowhere")
    if design := design_named(discourse, expr):
        is_card = discourse.nouns.designs[design.id].family == "card"
        return t.NounPhrase(t.Name(design), None if is_card else "the")
    return t.Datum(expr.value, expr.type)


def _plan_conditional(discourse: Discourse, expr: e.Conditional) -> t.Phrase:
    then, condition = plan_phrase(discourse, expr.then), conditions.plan_claim(discourse, expr.condition)
    otherwise = discourse.resolved(expr.otherwise)
    if isinstance(discourse.resolved(expr.then), e.ListOf) and isinstance(then, t.Coordination):
        then = t.construct("the list", a=then)
    if isinstance(otherwise, e.ListOf) and len(otherwise.items) > 1:
        return t.Conditional(then, condition, t.construct("the list", a=plan_phrase(discourse, otherwise)))
    if isinstance(otherwise, e.Constant) and otherwise.value == frozenset():
        return t.Conditional(then, condition)
    return t.Conditional(then, condition, plan_phrase(discourse, otherwise))
