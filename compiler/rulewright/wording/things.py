"""Expressions as noun phrases: "the price of that card", "your hand", "1 coin for each card in it"."""

import re
from collections.abc import Sequence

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
from rulewright.model.rules import Routine, Value
from rulewright.model.static import NotStatic
from rulewright.model.types import Base
from rulewright.wording import claims, selections
from rulewright.wording.data import data_in_words
from rulewright.wording.grammar import Noun, Phrase
from rulewright.wording.rich import capital
from rulewright.wording.speaker import Speaker

_TIGHTNESS = {"add": 1, "subtract": 1, "multiply": 2, "divide": 2, "remainder": 2}
_TIGHTNESS |= {"union": 1, "difference": 1, "intersection": 2}
_CONVERSIONS = ("design", "cells")  # they change an expression's type, but not what one calls it


def bare(speaker: Speaker, expr: Expr) -> Expr:
    expr = speaker.resolved(expr)
    while isinstance(expr, Operation) and expr.operator in _CONVERSIONS:
        expr = speaker.resolved(expr.operands[0])
    return expr


def operands(expr: Expr | None, operator: str) -> tuple[Expr, ...]:
    """Empty unless the expression is this operation."""
    return expr.operands if isinstance(expr, Operation) and expr.operator == operator else ()


def figure(speaker: Speaker, expr: Expr) -> int | None:
    """The number that an expression always gives, if there is one."""
    expr = speaker.resolved(expr)
    if expr.type.base is not Base.NUMBER or isinstance(expr, Variable):
        return None
    data = expr.value if isinstance(expr, Constant) else speaker.figures.certain(expr, speaker.known)
    return data if isinstance(data, int) else None


def thing(speaker: Speaker, expr: Expr) -> Phrase:
    if (number := figure(speaker, expr)) is not None:
        return Phrase(speaker.grammar.number(number))
    nouns = speaker.nouns
    match expr := bare(speaker, expr):
        case Constant():
            return _constant(speaker, expr)
        case Variable(local=local):
            return speaker.mention(local)
        case OptionRef(option=name):
            return the(speaker, speaker.lexicon.noun(nouns.options[name]).form())
        case ZoneRef(zone=name, player=player):
            return owned(speaker, _as_named(speaker, nouns.zones[name]), player)
        case CounterRef(subject=subject):
            return owned(speaker, counter_noun(speaker, expr).form(expr.type.base in _COUNTED), subject)
        case FieldRef(field=name, design=design, key=key):
            noun = _keyed(speaker, speaker.lexicon.noun(nouns.fields[name]).form(), key)
            return _layer(speaker, name, design) if nouns.fields[name].layer else owned(speaker, noun, design)
        case FormulaRef(field=name, design=design):
            return owned(speaker, speaker.lexicon.noun(nouns.fields[name]).form(), design)
        case ValueRef(value=name, player=player, arguments=arguments) if expr.type.base is not Base.TRUTH:
            return _with_usual(speaker, expr, value_of(speaker, speaker.game.values[name], player, arguments))
        case Conditional(condition=condition, then=then, otherwise=otherwise):
            first = thing(speaker, then)
            when = claims.claim(speaker, condition)
            return first.saying(speaker.say("either", a=first, when=when, b=thing(speaker, otherwise)))
        case ListOf(items=items):
            listed = speaker.grammar.listed([thing(speaker, item).text for item in items])
            return Phrase(listed or speaker.say("nothing"), len(items) > 1)
        case Query() if expr.type.base is not Base.TRUTH:
            return selections.query(speaker, expr)
        case Operation() if expr.type.base is not Base.TRUTH:
            return _operation(speaker, expr)
    return Phrase(speaker.say("whether", a=claims.claim(speaker, expr)))


_COUNTED = (Base.NUMBER, Base.REGION)


def the(speaker: Speaker, noun: Phrase) -> Phrase:
    return speaker.det("the", noun)


def owned(speaker: Speaker, noun: Phrase, owner: Expr | None) -> Phrase:
    """ "your hand", "its price", "the level of that tile"."""
    if owner is None:
        return the(speaker, noun)
    if speaker.is_you(owner):
        return speaker.det("your", noun)
    owner = bare(speaker, owner)
    is_player = owner.type.base is Base.PLAYER
    if isinstance(owner, Variable) and speaker.is_familiar(owner.local):
        return speaker.det("their" if is_player else "its", noun)
    whose = thing(speaker, owner)
    return speaker.det("player's" if is_player and len(whose.text.split()) <= 3 else "of", noun, owner=whose)


def counter_noun(speaker: Speaker, ref: CounterRef) -> Noun:
    """What is counted: coins, or the wood of `stock(wood)`."""
    noun = speaker.lexicon.noun(speaker.nouns.counters[ref.counter])
    if ref.key is None:
        return noun
    key = bare(speaker, ref.key)
    if isinstance(key, Constant) and isinstance(key.value, str) and ref.type.base is Base.NUMBER:
        siblings = [
            c for c in speaker.nouns.counters.values() if c.by == speaker.nouns.counters[ref.counter].by
        ]
        if len(siblings) == 1:
            designs = speaker.nouns.designs
            is_design = key.type.base is not Base.WORD
            return speaker.lexicon.noun(designs[key.value]) if is_design else speaker.lexicon.word(key.value)
    one, many = (_keyed(speaker, noun.form(plural), ref.key).text for plural in (False, True))
    return Noun(one, many, noun.feminine, noun.mass)


def design_noun(speaker: Speaker, name: str) -> Noun:
    design = speaker.nouns.designs[name]
    noun = speaker.lexicon.noun(design)
    one, many = (capital(form) if design.family == "card" else form for form in (noun.one, noun.many))
    return Noun(
        speaker.lexicon.link(design, one), speaker.lexicon.link(design, many), noun.feminine, noun.mass
    )


def value_of(speaker: Speaker, value: Value, player: Expr, arguments: Sequence[Expr]) -> Phrase:
    if speaker.lexicon.phrase(value):
        return speaker.grammar.read_phrase(phrased(speaker, value, player, arguments))
    noun = _as_named(speaker, value)
    if not arguments:
        return owned(speaker, noun, player if speaker.figures.is_personal(value.id) else None)
    first, *others = arguments
    if first.type.base in (Base.WORD, Base.NUMBER):
        return the(speaker, _keyed(speaker, noun, *arguments))
    words = [other for other in others if other.type.base is Base.WORD]
    phrase = owned(speaker, _keyed(speaker, noun, *words), first)
    for other in others:
        if other not in words:
            phrase = speaker.det("at" if other.type.is_region else "for", phrase, a=thing(speaker, other))
    return _for_player(speaker, phrase, value, player)


def phrased(
    speaker: Speaker, entry: Value | Routine, player: Expr, arguments: Sequence[Expr], holds: bool = True
) -> str:
    """A pack's own `phrase`, with its holes filled in the order that they are read."""
    pattern = speaker.lexicon.phrase(entry)
    pattern = pattern if holds else speaker.grammar.negate(pattern)
    given = {local.name: argument for local, argument in zip(entry.parameters, arguments, strict=True)}
    if isinstance(entry, Value):
        given.setdefault("player", player)
    if not speaker.is_you(player) and "{player}" not in pattern:
        if isinstance(entry, Routine) or is_actor(speaker, player):
            pattern = speaker.grammar.as_theirs(pattern)
        elif speaker.figures.is_personal(entry.id):
            pattern = speaker.say("for", n=speaker.grammar.as_theirs(pattern), a="{player}")
    holes: dict[str, Phrase | str | int] = {}
    for name in dict.fromkeys(re.findall(r"\{(\w+)\}", pattern)):
        if name in given:
            pattern, holes[name] = _fill_hole(speaker, pattern, name, given[name])
    subject = next(iter(holes.values()), None)
    if isinstance(subject, Phrase) and isinstance(entry, Value) and entry.type.base is Base.TRUTH:
        pattern = speaker.grammar.agreed(pattern, subject)
    return speaker.grammar.fill(_inflected(pattern, plural=True), holes)


def _fill_hole(speaker: Speaker, pattern: str, name: str, argument: Expr) -> tuple[str, Phrase | str | int]:
    hole = f"{{{name}}}"
    before, _, after = pattern.partition(hole)
    if (number := figure(speaker, argument)) is not None:
        governed, *rest = after.partition("{")
        return before + hole + _inflected(governed, speaker.grammar.is_plural(number)) + "".join(rest), number
    counted = re.match(r" (\w+\((?:e?s|x)\))", after)
    if argument.type.base is Base.NUMBER and counted:
        noun = speaker.grammar.read_noun(_inflected(counted[1], False), _inflected(counted[1], True))
        return before + hole + after[counted.end() :], amount(speaker, argument, noun)
    if argument.type.base is Base.WORD and not isinstance(speaker.resolved(argument), Constant):
        pattern = speaker.grammar.loosen(pattern, name)
    return pattern, thing(speaker, argument)


def _inflected(text: str, plural: bool) -> str:
    return re.sub(r"(?<=\w)\((e?s|x|nt)\)", r"\1" if plural else "", text)


def amount(speaker: Speaker, expr: Expr, noun: Noun) -> Phrase:
    """ "3 coins", "1 coin for each card in your hand", "coins equal to its price"."""
    if (number := figure(speaker, expr)) is not None:
        return speaker.grammar.counted(number, noun)
    expr = speaker.resolved(expr)
    if rate := per_item(speaker, expr):
        each = selections.each(speaker, rate[1].selection)
        return speaker.det("per", speaker.grammar.counted(rate[0], noun), each=each)
    for limited, cap in _both_ways(operands(expr, "min")):
        if (most := figure(speaker, cap)) is not None:
            return speaker.det(
                "up to", amount(speaker, limited, noun), most=speaker.grammar.counted(most, noun)
            )
    if isinstance(expr, Conditional):
        first, when = amount(speaker, expr.then, noun), claims.claim(speaker, expr.condition)
        return first.saying(
            speaker.say("either", a=first, when=when, b=amount(speaker, expr.otherwise, noun))
        )
    size = thing(speaker, expr)
    if len(size.text) == 1:  # a letter that stands for a number
        return speaker.det("money" if noun.is_symbol else "counted", noun.form(True), count=size)
    return speaker.det("sum equal to" if noun.is_symbol else "equal to", noun.form(True), a=size)


def per_item(speaker: Speaker, expr: Expr) -> tuple[int, Query] | None:
    """The rate and the items, if a number is "so much for each"."""
    expr = speaker.resolved(expr)
    if counted := selections.as_count(speaker, expr):
        return 1, counted
    for rate, items in _both_ways(operands(expr, "multiply")):
        number, counted = figure(speaker, rate), selections.as_count(speaker, items)
        if number is not None and counted:
            return number, counted
    return None


def rate_of(speaker: Speaker, rate: int, items: Query) -> str:
    return speaker.say("per", n=rate, each=selections.each(speaker, items.selection))


def _both_ways(pair: tuple[Expr, ...]) -> list[tuple[Expr, Expr]]:
    return [(pair[0], pair[1]), (pair[1], pair[0])] if pair else []


def is_actor(speaker: Speaker, player: Expr) -> bool:
    player = speaker.resolved(player)
    return isinstance(player, Variable) and player.local is speaker.actor


def _for_player(speaker: Speaker, phrase: Phrase, value: Value, player: Expr) -> Phrase:
    if speaker.is_you(player) or is_actor(speaker, player) or not speaker.figures.is_personal(value.id):
        return phrase
    return speaker.det("for", phrase, a=thing(speaker, player))


def _with_usual(speaker: Speaker, use: ValueRef, phrase: Phrase) -> Phrase:
    """In the rules, a figure that cards can change is still worth stating."""
    if speaker.on_card or use.arguments or use.type.base is not Base.NUMBER:
        return phrase
    try:
        return speaker.det(
            "usually", phrase, a=data_in_words(speaker.lexicon, speaker.figures.usual(use.value), use.type)
        )
    except NotStatic:
        return phrase


def _as_named(speaker: Speaker, entry: Entry) -> Phrase:
    """A name as it stands, which may be plural already: "discards"."""
    noun = speaker.lexicon.noun(entry)
    return Phrase(noun.one, speaker.grammar.reads_as_plural(noun), noun.feminine)


def _keyed(speaker: Speaker, noun: Phrase, *keys: Expr | None) -> Phrase:
    for key in filter(None, keys):
        found = bare(speaker, key)
        if isinstance(found, Constant) and isinstance(found.value, str):
            noun = speaker.det("keyed", noun, key=data_in_words(speaker.lexicon, found.value, found.type))
        else:
            noun = speaker.det("for", noun, a=thing(speaker, key))
    return noun


def _layer(speaker: Speaker, name: str, board: Expr) -> Phrase:
    """Which board a layer is on goes without saying, unless it is another player's."""
    noun = speaker.lexicon.word(name)
    phrase = Phrase(noun.one, speaker.grammar.reads_as_plural(noun), noun.feminine)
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


def _operation(speaker: Speaker, expr: Operation) -> Phrase:
    operator, parts = expr.operator, expr.operands
    if counted := selections.as_count(speaker, expr):
        return selections.query(speaker, counted)
    if operator in ("top", "top_few", "contents", "pieces", "designs", "in_play"):
        return _pile(speaker, expr)
    if operator in ("opponents", "seat", "spot", "holder", "footprint") and parts:
        noun = speaker.grammar.noun(operator.removesuffix("s")).form(operator in ("opponents", "footprint"))
        return owned(speaker, noun, parts[0])
    key = operator
    if parts and speaker.is_you(parts[0]) and speaker.grammar.knows(f"{operator} you"):
        key = f"{operator} you"
    elif len(parts) > 1 and speaker.grammar.knows(f"{operator} {figure(speaker, parts[1])}"):
        key = f"{operator} {figure(speaker, parts[1])}"
    holes = {
        name: _operand(speaker, expr, part, name == "b") for name, part in zip("ab", parts, strict=False)
    }
    phrase = speaker.grammar.read_phrase(speaker.say(key, **holes))
    return Phrase(phrase.text, phrase.plural and expr.type.base is not Base.NUMBER, phrase.feminine)


def _operand(speaker: Speaker, whole: Operation, part: Expr, is_right: bool) -> Phrase:
    phrase, inner = thing(speaker, part), speaker.resolved(part)
    if whole.operator in _TIGHTNESS and figure(speaker, part) is None:
        tightness = _TIGHTNESS.get(inner.operator, 9) if isinstance(inner, Operation) else 9
        chained = isinstance(inner, Operation) and inner.operator == whole.operator in ("add", "union")
        if isinstance(inner, Conditional) or (
            tightness < _TIGHTNESS[whole.operator] + is_right and not chained
        ):
            return phrase.saying(f"({phrase.text})")
    return phrase


def _pile(speaker: Speaker, expr: Operation) -> Phrase:
    noun = speaker.noun_of_type(expr.type.item or expr.type)
    if not expr.operands:
        return speaker.det("all", noun.form(True))
    place = expr.operands[-1]
    if expr.operator == "top":
        return speaker.det("top", noun.form(), place=thing(speaker, place))
    if expr.operator == "top_few":
        count = figure(speaker, expr.operands[0])
        if count is None:
            return speaker.det(
                "top some", amount(speaker, expr.operands[0], noun), place=thing(speaker, place)
            )
        key = "top" if count == 1 else "top few"
        return speaker.det(key, noun.form(count != 1), count=count, place=thing(speaker, place))
    if expr.operator == "in_play":
        return speaker.det("in play", owned(speaker, noun.form(True), place))
    return speaker.det("all", speaker.det("placed", noun.form(True), place=located(speaker, place)))


def located(speaker: Speaker, place: Expr, preposition: str = "in") -> str:
    """ "in your hand", "on that tile". `preposition` is `in`, `to` or `from`."""
    place = bare(speaker, place)
    on = place.type.base is Base.PIECE or place.type.is_region
    if isinstance(place, ZoneRef):
        on = speaker.grammar.is_surface(speaker.lexicon.noun(speaker.nouns.zones[place.zone]).one)
    elif place.type.is_region and preposition == "in":
        on = False
    return speaker.say(f"{preposition} surface" if on else preposition, place=thing(speaker, place))
