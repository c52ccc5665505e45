"""A pack's own `phrase`, fitted to what fills its holes before any of them is filled.

draw {n} card(s)  ->  draw 1 card;  draw 2 cards;  draw cards equal to your income
"""

from __future__ import annotations

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from rulewright.model.nouns import Design
from rulewright.model.rules import Routine, Value
from rulewright.model.types import NUMBER, Base
from rulewright.wording import tree as t
from rulewright.wording.languages.forms import SPACE, Form
from rulewright.wording.languages.grammar import COUNTED_HOLE, OPTIONAL, TIMES
from rulewright.wording.lexicon import Lexicon

if TYPE_CHECKING:
    from rulewright.wording.realiser.realiser import Realiser

_PLURAL_ENDING = re.compile(r"(?<=\w)\((e?s|x|nt)\)")
_COUNTED_NOUN = re.compile(
    r" (\w+(?:\((?:e?s|x)\))?(?: d(?:’|e )\w+(?= à | et |$))?)"
)  # "point(s) de vie" too


def value(realiser: Realiser, node: t.Value) -> Form:
    if not realiser.lexicon.phrase(node.use.entry):
        return realiser.form(node.by_name)
    grammar = realiser.grammar
    pattern, holes = fitted(realiser, node.use)
    for argument in node.use.arguments:
        is_it = isinstance(argument.phrase, t.Mention) and argument.phrase.is_it
        if is_it and (shorter := grammar.without_owner(pattern, argument.name)):  # not "the price of it"
            whole = grammar.fill_noun(shorter, holes)
            return grammar.say("its", n=grammar.without_article(whole))
    return grammar.fill_noun(pattern, holes)


def mentions_you(lexicon: Lexicon, part: object) -> bool:
    """Whether some of a tree will say "you" or "your"."""
    addresses_you = lexicon.grammar.addresses_you
    match part:
        case t.You() | t.Clause(verb="costs you"):
            return True
        case t.Value(use) | t.Flag(use=t.Use() as use) if phrase := lexicon.phrase(use.entry):
            is_named = "{player}" in phrase and use.player == t.YOU
            return is_named or addresses_you(phrase) or mentions_you(lexicon, use.arguments)
        case t.Use():
            return False
        case t.Name(entry) | t.Flag(entry) if addresses_you(lexicon.noun(entry).one):
            return True
    return any(mentions_you(lexicon, child) for child in t.children_of(part))


def given(use: t.Use) -> dict[str, t.Phrase]:
    return {"player": use.player} | {argument.name: argument.phrase for argument in use.arguments}


def fitted(realiser: Realiser, use: t.Use) -> tuple[str, dict[str, Form]]:
    """The phrase as a pattern, and what goes in its holes."""
    grammar, pattern = realiser.grammar, realiser.lexicon.phrase(use.entry)
    pattern, use = _with_times(realiser, _without_understood(pattern, use), use)
    if use.player != t.YOU and "{player}" not in pattern:
        pattern = _for_another(realiser, pattern, use)
    for argument in use.arguments:
        if argument.phrase == t.Figure(0):
            pattern = grammar.without_amount(pattern, argument.name)
    holes = {"player": realiser.form(use.player)}
    pattern, counted = _with_designs_counted(realiser, pattern, use)
    holes |= counted
    for argument in use.arguments:
        if f"{{{argument.name}}}" in pattern and argument.name not in counted:
            fit = _fit_number if argument.type.base is Base.NUMBER else _fit_thing
            pattern, holes[argument.name] = fit(realiser, pattern, argument)
    return _inflected(pattern, plural=True), holes


def _without_understood(pattern: str, use: t.Use) -> str:
    unsaid = [f"{{{argument.name}}}" for argument in use.arguments if argument.is_understood]

    def settled(part: re.Match[str]) -> str:
        is_all = part[0] == pattern
        return "" if any(hole in part[1] for hole in unsaid) and not is_all else part[1]

    return OPTIONAL.sub(settled, pattern)


def _with_times(realiser: Realiser, pattern: str, use: t.Use) -> tuple[str, t.Use]:
    """It is done once unless the use says more, and then "… 3 times" if this phrase has no hole for that."""
    has_hole, is_given = f"{{{TIMES}}}" in pattern, TIMES in given(use)
    if has_hole and not is_given:
        return pattern, replace(use, arguments=(t.Argument(TIMES, t.Figure(1), NUMBER), *use.arguments))
    is_its_own = isinstance(use.entry, Routine | Value) and any(
        each.name == TIMES for each in use.entry.parameters
    )
    if is_given and not (has_hole or is_its_own):
        return f"{pattern} {realiser.grammar.pattern('so many times')}", use
    return pattern, use


def _with_designs_counted(realiser: Realiser, pattern: str, use: t.Use) -> tuple[str, dict[str, Form]]:
    """ "recruit {n} new {sort}", where the design is what the number counts: "recruit 2 new Giants"."""
    arguments = {argument.name: argument for argument in use.arguments}
    for found in COUNTED_HOLE.finditer(pattern):
        number, thing = arguments.get(found["number"]), arguments.get(found["thing"])
        if not number or not thing or number.type.base is not Base.NUMBER or thing.type.base is Base.WORD:
            continue
        if number.phrase == t.Figure(1) and isinstance(thing.phrase, t.Mention):
            single = realiser.form(_one_of_a_design(thing))
            return pattern.replace(found[0], f"{{{number.name}}}"), {number.name: single}
        amount = number.amount or t.NounPhrase(t.Unit(), count=_count_of(number.phrase))
        if number.phrase == t.Figure(1):
            amount = t.NounPhrase(t.Unit(), "a")
        if isinstance(thing.phrase, t.NounPhrase) and (design := _design_named(thing.phrase)):
            noun, key, holes = (
                realiser.lexicon.noun_in_text(design),
                "brand new" if found["new"] else "as it is",
                {},
            )
        else:  # "2 copies of that unit"
            noun, key, holes = realiser.grammar.noun("copy"), "belonging", {"a": realiser.form(thing.phrase)}
        one, many = (realiser.grammar.say(key, n=noun.form(plural), **holes).text for plural in (False, True))
        noun = replace(noun, one=one, many=many)
        return pattern.replace(found[0], f"{{{number.name}}}"), {
            number.name: realiser.counting(noun).form(amount)
        }
    return pattern, {}


def _one_of_a_design(thing: t.Argument) -> t.Phrase:
    """ "a random unit" for a design that is described here, but "a copy of that unit"."""
    match thing.phrase:
        case t.Mention(phrase=t.NounPhrase(determiner="a")) if thing.type.base is Base.DESIGN:
            return thing.phrase
    return t.NounPhrase(t.Term("copy"), "a", qualifiers=(t.adjunct("belonging", a=thing.phrase),))


def _count_of(number: t.Phrase) -> t.Figure | t.Letter | None:
    number = number.phrase if isinstance(number, t.Mention) else number
    return number if isinstance(number, t.Figure | t.Letter) else None


def _for_another(realiser: Realiser, pattern: str, use: t.Use) -> str:
    """ "your queen" becomes "their queen", or "an opponent’s queen" where the reader couldn't guess."""
    grammar = realiser.grammar
    is_familiar = isinstance(use.player, t.Mention) and use.player.is_familiar
    if not use.names_player or (is_familiar and grammar.addresses_you(pattern)):
        return grammar.as_theirs(pattern)
    return grammar.as_owned(pattern) or grammar.say("for", n=grammar.as_theirs(pattern), a="{player}").text


def _fit_number(realiser: Realiser, pattern: str, argument: t.Argument) -> tuple[str, Form]:
    grammar, hole = realiser.grammar, f"{{{argument.name}}}"
    before, _, after = pattern.partition(hole)
    form = realiser.form(argument.phrase)
    if isinstance(argument.phrase, t.Figure):
        governed, brace, rest = after.partition("{")
        governed = _inflected(governed, grammar.is_plural(argument.phrase.value))
        if unit := realiser.lexicon.unit_at_start(governed.removeprefix(" ")):
            form = replace(form, tokens=(*form.tokens, SPACE, unit))
            governed = governed.removeprefix(" ").removeprefix(unit.text)
        return before + hole + governed + brace + rest, form
    counted = _COUNTED_NOUN.match(after)
    if argument.amount and counted and not re.match(grammar.linking_words, counted[1]):
        noun = grammar.read_noun(_inflected(counted[1], plural=False), _inflected(counted[1], plural=True))
        if not (isinstance(argument.amount, t.NounPhrase) and argument.amount.count):
            before = before.removesuffix("+")
        return before + hole + after[counted.end() :], realiser.counting(noun).form(argument.amount)
    if t.is_letter(argument.phrase):
        return pattern, form
    return grammar.unnumber(pattern, argument.name), form


def _fit_thing(realiser: Realiser, pattern: str, argument: t.Argument) -> tuple[str, Form]:
    grammar, phrase, hole = realiser.grammar, argument.phrase, f"{{{argument.name}}}"
    before, _, after = pattern.partition(hole)
    start, _, last_word = before.removesuffix(" ").rpartition(" ")
    has_article = before.endswith(" ") and last_word in grammar.determiners
    if isinstance(phrase, t.NounPhrase) and (design := _design_named(phrase)):
        if has_article or (design.family == "token" and last_word == grammar.of):
            phrase = replace(phrase, determiner=None)
        elif last_word == "into" and phrase.determiner is None:
            phrase = replace(phrase, determiner="a")
        return pattern, realiser.form(phrase)
    is_the_noun = argument.type.base is not Base.WORD or not after
    if has_article and is_the_noun and isinstance(phrase, t.Mention | t.NounPhrase):
        pattern = f"{start} {hole}{after}".lstrip()  # it brings its own
    if argument.type.base in (Base.WORD, Base.DESIGN) and not isinstance(phrase, t.Datum):
        pattern = grammar.loosen(pattern, argument.name)
    return pattern, realiser.form(phrase)


def _design_named(phrase: t.NounPhrase) -> Design | None:
    if isinstance(phrase.noun, t.Name) and isinstance(phrase.noun.entry, Design):
        return phrase.noun.entry
    return None


def _inflected(pattern: str, plural: bool) -> str:
    return _PLURAL_ENDING.sub(r"\1" if plural else "", pattern)
