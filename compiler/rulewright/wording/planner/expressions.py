"""Expressions as phrases: `price of card` is "the price of that card", and `hand` is "your hand"."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from rulewright.model import expressions as e
from rulewright.model.nouns import Entry
from rulewright.model.types import Base
from rulewright.wording import tree as t
from rulewright.wording.planner import conditions, history, operations, selections, uses
from rulewright.wording.planner.discourse import Discourse


def plan_phrase(discourse: Discourse, expr: e.Expr) -> t.Phrase:
    if (number := discourse.figure(expr)) is not None:
        return t.Figure(number)
    expr = discourse.bare(expr)
    if expr.type.base is Base.TRUTH and not isinstance(expr, e.Constant | e.Variable | e.Conditional):
        return t.construct("whether", a=conditions.plan_claim(discourse, expr))
    phrase = _plan_thing(discourse, expr)
    if expr.type.base is Base.PLAYER and not isinstance(expr, e.Variable | e.Conditional):
        return t.Mention(expr, phrase, is_person=True)
    return phrase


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
            return selections.plan_query(discourse, expr)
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


def plan_list(discourse: Discourse, items: Sequence[e.Expr], conjunction: t.Conjunction = "and") -> t.Phrase:
    return t.coordinate([plan_phrase(discourse, item) for item in items], conjunction)


def plan_place(discourse: Discourse, place: e.Expr, preposition: t.Preposition = "in") -> t.Place:
    """ "in your hand", "on that tile"."""
    place = discourse.bare(place)
    is_surface = place.type.base is Base.PIECE or (place.type.is_region and preposition != "in")
    phrase = plan_phrase(discourse, place)
    return t.Place(preposition, phrase, None if isinstance(place, e.ZoneRef) else is_surface)


def plan_instance(discourse: Discourse, expr: e.Expr) -> t.Phrase:
    """A design, as something that a piece can be: "a School"."""
    phrase = plan_phrase(discourse, expr)
    if isinstance(phrase, t.NounPhrase) and phrase.determiner and design_named(discourse, expr):
        return replace(phrase, determiner="a")
    return phrase


def design_named(discourse: Discourse, expr: e.Expr) -> Entry | None:
    match discourse.bare(expr):
        case e.Constant(value=str(name)) if expr.type.base is Base.DESIGN:
            return discourse.nouns.designs[name]
    return None


def as_named(entry: Entry) -> t.NounPhrase:
    return t.NounPhrase(t.Name(entry), number="as named")


def effect_noun(discourse: Discourse, name: str) -> t.NounPhrase:
    """ "battlecry", but "“when activated” effect"."""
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
    """ "water bill", or "bill for that category"."""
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


def counter_noun(discourse: Discourse, ref: e.CounterRef) -> t.NounPhrase:
    """What is counted: coins, or the wood of `stock(wood)`."""
    counters = discourse.nouns.counters
    counter, key = counters[ref.counter], ref.key and discourse.bare(ref.key)
    is_the_only = sum(other.by == counter.by for other in counters.values()) == 1
    is_stock = is_the_only and counter.shown and ref.type.base is Base.NUMBER
    if is_stock and isinstance(key, e.Constant) and isinstance(key.value, str):
        design = design_named(discourse, key)
        return t.NounPhrase(t.Name(design) if design else t.Word(key.value))
    return keyed(discourse, t.NounPhrase(t.Name(counter)), key)


def attribute(discourse: Discourse, expr: e.Expr) -> tuple[Entry, e.Expr | None] | tuple[None, None]:
    """The field, counter or value that an expression reads from one thing, and that thing."""
    match discourse.resolved(expr):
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
    noun = t.NounPhrase(t.Name(field), number="plural" if field.id == "cells" else "as named")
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
    if isinstance(otherwise, e.Constant) and otherwise.value == frozenset():
        return t.Conditional(then, condition)
    return t.Conditional(then, condition, plan_phrase(discourse, otherwise))
