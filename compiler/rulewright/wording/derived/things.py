"""Expressions as noun phrases: "the price of that card", "your hand"."""

import re

from rulewright.model.expressions import (
    Conditional,
    Constant,
    CounterRef,
    Expr,
    FieldRef,
    FormulaRef,
    ListOf,
    Operation,
    OptionRef,
    Query,
    ValueRef,
    Variable,
    ZoneRef,
)
from rulewright.model.nouns import Entry
from rulewright.model.types import Base
from rulewright.wording.data import data_in_words
from rulewright.wording.derived import amounts, claims, named, operations, selections
from rulewright.wording.derived.speaker import Speaker
from rulewright.wording.languages import ENGLISH
from rulewright.wording.languages.grammar import Noun, Phrase
from rulewright.wording.rich import capital

_CONVERSIONS = ("design", "cells")  # they change an expression's type, but not what one calls it
_LONGEST_OWNER = 3  # words, for "that player’s hand" rather than "the hand of …"


def bare(speaker: Speaker, expr: Expr) -> Expr:
    expr = speaker.resolved(expr)
    while isinstance(expr, Operation) and expr.operator in _CONVERSIONS:
        expr = speaker.resolved(expr.operands[0])
    return expr


def operands(expr: Expr | None, operator: str) -> tuple[Expr, ...]:
    """Empty unless the expression is this operation."""
    return expr.operands if isinstance(expr, Operation) and expr.operator == operator else ()


def thing(speaker: Speaker, expr: Expr) -> Phrase:
    if (number := amounts.figure(speaker, expr)) is not None:
        return Phrase(speaker.grammar.number(number))
    nouns = speaker.nouns
    match expr := bare(speaker, expr):
        case Constant():
            return _constant(speaker, expr)
        case Variable(local=local):
            return speaker.mention(local)
        case OptionRef(option=name):
            return owned(speaker, as_named(speaker, nouns.options[name]), None)
        case ZoneRef(zone=name, player=player):
            return owned(speaker, as_named(speaker, nouns.zones[name]), player)
        case CounterRef(subject=subject):
            return owned(speaker, counter_noun(speaker, expr).form(is_counted(speaker, expr)), subject)
        case FieldRef() | FormulaRef():
            return _field(speaker, expr)
        case ValueRef(value=name, player=player, arguments=arguments) if expr.type.base is not Base.TRUTH:
            phrase = named.value_of(speaker, speaker.game.values[name], player, arguments)
            return named.with_usual(speaker, expr, phrase)
        case Conditional():
            return _conditional(speaker, expr)
        case ListOf(items=items):
            return Phrase(operations.listed(speaker, list(items)) or speaker.say("nothing"), len(items) > 1)
        case Query() if expr.type.base is not Base.TRUTH:
            return selections.query(speaker, expr)
        case Operation() if expr.type.base is not Base.TRUTH:
            return operations.operation(speaker, expr)
    return Phrase(speaker.say("whether", a=claims.claim(speaker, expr)))


def the(speaker: Speaker, noun: Phrase) -> Phrase:
    return speaker.det("the", noun)


def owned(speaker: Speaker, noun: Phrase, owner: Expr | None) -> Phrase:
    """ "your hand", "its price", "the level of that tile"."""
    grammar = speaker.grammar
    if owner is None or speaker.is_you(owner):
        if grammar.is_determined(noun.text):
            return noun
        return speaker.det("your" if owner and not grammar.addresses_you(noun.text) else "the", noun)
    owner = bare(speaker, owner)
    is_player = owner.type.base is Base.PLAYER
    if grammar.addresses_you(noun.text):  # a name such as "influence of your factories"
        theirs = noun.saying(grammar.as_theirs(noun.text))
        theirs = theirs if grammar.is_determined(noun.text) else the(speaker, theirs)
        return theirs if speaker.is_actor(owner) else speaker.det("for", theirs, a=thing(speaker, owner))
    if isinstance(owner, Variable) and speaker.is_familiar(owner.local):
        return speaker.det("their" if is_player else "its", noun)
    whose = thing(speaker, owner)
    is_short = is_player and len(whose.text.split()) <= _LONGEST_OWNER
    return speaker.det("player's" if is_short else "of", noun, owner=whose)


def located(speaker: Speaker, place: Expr, preposition: str = "in") -> str:
    """ "in your hand", "on that tile". `preposition` is `in`, `inside`, `to` or `from`."""
    place = bare(speaker, place)
    on = place.type.base is Base.PIECE or (place.type.is_region and preposition != "in")
    if isinstance(place, ZoneRef):
        on = speaker.grammar.is_surface(speaker.lexicon.noun(speaker.nouns.zones[place.zone]).one)
    return speaker.say(f"{preposition} surface" if on else preposition, place=thing(speaker, place))


def as_named(speaker: Speaker, entry: Entry) -> Phrase:
    """A name as it stands, which may be plural already: "discards". A unit in brackets is only for tables."""
    noun = speaker.lexicon.noun(entry)
    return Phrase(re.sub(r" \(.\)$", "", noun.one), speaker.grammar.reads_as_plural(noun), noun.feminine)


def keyed(speaker: Speaker, noun: Phrase, *keys: Expr | None) -> Phrase:
    for key in filter(None, keys):
        found = bare(speaker, key)
        if isinstance(found, Constant) and isinstance(found.value, str):
            noun = speaker.det("keyed", noun, key=data_in_words(speaker.lexicon, found.value, found.type))
        else:
            noun = speaker.det("for", noun, a=thing(speaker, key))
    return noun


def is_counted(speaker: Speaker, ref: CounterRef) -> bool:
    """True for `coins`, which counts coins, but not for `round`, which tells the round."""
    counter = speaker.nouns.counters[ref.counter]
    is_gauge = not counter.id.endswith("s") and not counter.wording.plural and counter.per != "player"
    is_gauge = is_gauge and not (ref.subject and ENGLISH.read_noun(counter.id).mass)  # the damage on a piece
    return ref.type.base is Base.REGION or (ref.type.base is Base.NUMBER and not is_gauge)


def counter_noun(speaker: Speaker, ref: CounterRef) -> Noun:
    """What is counted: coins, or the wood of `stock(wood)`."""
    counter = speaker.nouns.counters[ref.counter]
    noun = speaker.lexicon.noun(counter)
    if ref.key is None:
        return noun
    key = bare(speaker, ref.key)
    is_the_only = sum(other.by == counter.by for other in speaker.nouns.counters.values()) == 1
    is_stock = is_the_only and counter.shown and ref.type.base is Base.NUMBER
    if is_stock and isinstance(key, Constant) and isinstance(key.value, str):
        is_word = key.type.base is Base.WORD
        return speaker.lexicon.word(key.value) if is_word else design_noun(speaker, key.value)
    one, many = (keyed(speaker, noun.form(plural), ref.key).text for plural in (False, True))
    return Noun(one, many, noun.feminine, noun.mass)


def design_noun(speaker: Speaker, name: str) -> Noun:
    design = speaker.nouns.designs[name]
    noun = speaker.lexicon.noun(design)
    is_untitled_card = design.family == "card" and not speaker.lexicon.is_title(design)
    one, many = (capital(form) if is_untitled_card else form for form in (noun.one, noun.many))
    link = speaker.lexicon.link
    return Noun(link(design, one), link(design, many), noun.feminine, noun.mass)


def _field(speaker: Speaker, ref: FieldRef | FormulaRef) -> Phrase:
    field = speaker.nouns.fields[ref.field]
    if field.layer:
        return _layer(speaker, field.id, ref.design)
    noun = speaker.lexicon.noun(field).form(True) if field.id == "cells" else as_named(speaker, field)
    return owned(speaker, keyed(speaker, noun, ref.key if isinstance(ref, FieldRef) else None), ref.design)


def _layer(speaker: Speaker, name: str, board: Expr) -> Phrase:
    """Which board a layer is on goes without saying, unless it is another player's."""
    noun = speaker.lexicon.word(name)
    phrase = noun.form(True) if name.endswith("s") and noun.one.islower() else noun.form()
    phrase = Phrase(phrase.text, phrase.plural or speaker.grammar.reads_as_plural(noun), phrase.feminine)
    board = bare(speaker, board)
    is_anothers = isinstance(board, CounterRef) and board.subject and not speaker.is_you(board.subject)
    return owned(speaker, phrase, board if is_anothers else None)


def _constant(speaker: Speaker, expr: Constant) -> Phrase:
    if expr.value is None:
        return Phrase(speaker.say("nobody" if expr.type.base is Base.PLAYER else "nothing"))
    if expr.type.base is Base.DESIGN and isinstance(expr.value, str):
        noun, design = design_noun(speaker, expr.value), speaker.nouns.designs[expr.value]
        return noun.form() if design.family == "card" else the(speaker, noun.form())
    if expr.value == frozenset():
        return Phrase(speaker.say("nowhere"))
    return Phrase(data_in_words(speaker.lexicon, expr.value, expr.type))


def _conditional(speaker: Speaker, expr: Conditional) -> Phrase:
    first = thing(speaker, expr.then)
    when, otherwise = claims.claim(speaker, expr.condition), speaker.resolved(expr.otherwise)
    if isinstance(otherwise, Constant) and otherwise.value == frozenset():
        return first.saying(speaker.say("provided", a=first, b=when))
    key = "either next" if isinstance(otherwise, Conditional) else "either"
    return first.saying(speaker.say(key, a=first, when=when, b=thing(speaker, otherwise)))
