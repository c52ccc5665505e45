"""A pack's own values and procedures where they are used: by their `phrase`, or else by their name."""

import re
from collections.abc import Sequence

from rulewright.model.expressions import Constant, Expr, ValueRef, Variable
from rulewright.model.rules import Routine, Value
from rulewright.model.static import NotStatic
from rulewright.model.types import Base
from rulewright.wording.data import data_in_words
from rulewright.wording.derived import amounts, things
from rulewright.wording.derived.speaker import Speaker
from rulewright.wording.languages.grammar import Phrase


def value_of(speaker: Speaker, value: Value, player: Expr, arguments: Sequence[Expr]) -> Phrase:
    if speaker.lexicon.phrase(value):
        return speaker.grammar.read_phrase(phrased(speaker, value, player, arguments))
    noun = things.as_named(speaker, value)
    is_personal = speaker.figures.is_personal(value.id)
    if not arguments or arguments[0].type.base in (Base.WORD, Base.NUMBER):
        return things.owned(speaker, things.keyed(speaker, noun, *arguments), player if is_personal else None)
    first, *others = arguments
    words = [other for other in others if other.type.base is Base.WORD]
    phrase = things.owned(speaker, things.keyed(speaker, noun, *words), first)
    for other in others:
        if other not in words:
            phrase = speaker.det(
                "at" if other.type.is_region else "for", phrase, a=things.thing(speaker, other)
            )
    if is_personal and not speaker.is_you(player) and not speaker.is_actor(player):
        phrase = speaker.det("for", phrase, a=things.thing(speaker, player))
    return phrase


def with_usual(speaker: Speaker, use: ValueRef, phrase: Phrase) -> Phrase:
    """In the rules, a figure that cards can change is still worth stating."""
    if speaker.on_card or use.arguments or use.type.base is not Base.NUMBER:
        return phrase
    try:
        usual = speaker.figures.usual(use.value)
    except NotStatic:
        return phrase
    return speaker.det("usually", phrase, a=data_in_words(speaker.lexicon, usual, use.type))


def phrased(
    speaker: Speaker, entry: Value | Routine, player: Expr, arguments: Sequence[Expr], holds: bool = True
) -> str:
    """A `phrase`, with its holes filled in the order that they are read."""
    pattern = speaker.lexicon.phrase(entry)
    pattern = pattern if holds else speaker.grammar.negate(pattern)
    given = {"player": player} | {
        p.name: argument for p, argument in zip(entry.parameters, arguments, strict=True)
    }
    if not speaker.is_you(player) and "{player}" not in pattern:
        if isinstance(entry, Routine) or speaker.is_actor(player):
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
    """What goes in a hole, and the phrase bent to take it."""
    hole, grammar = f"{{{name}}}", speaker.grammar
    before, _, after = pattern.partition(hole)
    if (number := amounts.figure(speaker, argument)) is not None:
        governed, *rest = after.partition("{")
        return before + hole + _inflected(governed, grammar.is_plural(number)) + "".join(rest), number
    argument = things.bare(speaker, argument)
    if argument.type.base is Base.NUMBER:
        if counted := re.match(r" (\w+\((?:e?s|x)\))", after):
            noun = grammar.read_noun(_inflected(counted[1], False), _inflected(counted[1], True))
            return before + hole + after[counted.end() :], amounts.amount(speaker, argument, noun)
        phrase = things.thing(speaker, argument)
        return (pattern, phrase) if len(phrase.text) == 1 else (grammar.unnumber(pattern, name), phrase)
    has_article = grammar.ends_in_determiner(before)
    if isinstance(argument, Constant) and argument.type.base is Base.DESIGN and argument.value:
        design = speaker.nouns.designs[str(argument.value)]
        if has_article or (design.family == "token" and before.endswith((" of ", " de "))):
            return pattern, things.design_noun(speaker, design.id).form()
    elif has_article and isinstance(argument, Variable) and argument.type.base is not Base.WORD:
        pattern = before[: before.rstrip().rfind(" ") + 1] + hole + after  # it brings its own
    if not isinstance(argument, Constant) and argument.type.base in (Base.WORD, Base.DESIGN):
        pattern = grammar.loosen(pattern, name)
    return pattern, things.thing(speaker, argument)


def _inflected(text: str, plural: bool) -> str:
    return re.sub(r"(?<=\w)\((e?s|x|nt)\)", r"\1" if plural else "", text)
