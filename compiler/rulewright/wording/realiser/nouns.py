"""Noun phrases in words: the noun in its number, then what qualifies, counts, determines and modifies it.

NounPhrase(Name(unit), "a", qualifiers=(Adjective(ancient),))  # an ancient unit; une unité ancienne
"""

from __future__ import annotations

import re
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, assert_never

from rulewright.model.nouns import Design
from rulewright.model.rules import Routine
from rulewright.wording import tree as t
from rulewright.wording.languages.forms import SPACE, Form, Noun, words
from rulewright.wording.realiser import clauses, predicates
from rulewright.wording.rich import capital

if TYPE_CHECKING:
    from rulewright.wording.realiser.realiser import Realiser

_PARTS = {"a": "one of", "each": "each of", "all": "all of", "the": "as it is"}
_LONGEST_OWNER = 3  # words, for "that player’s hand" rather than "the hand of …"


def noun_phrase(realiser: Realiser, node: t.NounPhrase) -> Form:
    if whole := _as_part_of_whole(realiser, node):
        return whole
    node = _called_by_its_sort(realiser, node)
    noun = look_up(realiser, node.noun)
    says_your = node.owner is not None and realiser.grammar.addresses_you(noun.one)
    if says_your and node.owner != t.YOU:  # a name such as "reach of your mills"
        as_theirs = realiser.grammar.as_theirs
        noun = replace(noun, one=as_theirs(noun.one), many=as_theirs(noun.many))
    form = _head(realiser, node, noun)
    for qualifier in node.qualifiers:
        form = _modified(realiser, form, qualifier, noun)
    if node.count:
        count = node.count.value if isinstance(node.count, t.Figure) else str(node.count)
        form = realiser.grammar.counted(count, noun, form)
    if node.owner and says_your:
        form = _for_owner(realiser, _determined(realiser, "the", form), node.owner)
    elif node.owner:
        form = _owned(realiser, form, node.owner)
    elif node.determiner:
        form = _determined(realiser, node.determiner, form)
    modifiers = node.modifiers
    if realiser.grammar.says_source_first:
        modifiers = tuple(sorted(modifiers, key=partial(_nearness, realiser)))
    for previous, modifier in zip((None, *modifiers), modifiers, strict=False):
        if isinstance(modifier, t.Adjunct) and (pattern := _going_on_from(realiser, previous, modifier)):
            form = realiser.grammar.fill(pattern, realiser.forms(modifier.holes) | {"n": form}).agreeing_as(
                form
            )
        else:
            form = _modified(realiser, form, modifier, noun)
    return form


def _as_part_of_whole(realiser: Realiser, node: t.NounPhrase) -> Form | None:
    """ "one of your ships", "each of your ships", "all your ships"."""
    owned = next((each for each in node.modifiers if isinstance(each, t.Possession)), None)
    key = _PARTS.get(node.determiner or "", "so many of" if node.count else "")
    if owned is None or not key:
        return None
    others = tuple(each for each in node.modifiers if each is not owned)
    whole = realiser.form(replace(node, number="plural", count=None, owner=owned.owner, modifiers=others))
    count = realiser.form(node.count) if node.count else ""
    is_plural = _is_plural(realiser, node)
    return replace(realiser.grammar.say(key, n=whole, a=whole, count=count), plural=is_plural)


def _called_by_its_sort(realiser: Realiser, node: t.NounPhrase) -> t.NounPhrase:
    """ "a dragon", and not "a dragon unit", if that word has a phrase."""
    for sort in node.qualifiers:
        match sort:
            case t.Adjunct("of word", (("word", t.Datum(str(word))), _)) if realiser.lexicon.word_as_noun(
                word
            ):
                others = tuple(each for each in node.qualifiers if each is not sort)
                return replace(node, noun=t.Word(word, is_piece=True), qualifiers=others)
    return node


def _going_on_from(realiser: Realiser, previous: t.Modifier | None, adjunct: t.Adjunct) -> str:
    """Its pattern with "and" for a second "with": "with a sail and no crates", "without Slow or Quick"."""
    grammar = realiser.grammar
    if not isinstance(previous, t.Adjunct):
        return ""
    if previous.key == adjunct.key == "without":
        return grammar.pattern("nor")
    opening = grammar.pattern("having").removesuffix("{a}")
    if not all(grammar.pattern(each.key).startswith(opening) for each in (previous, adjunct)):
        return ""
    return grammar.pattern("and").format(a="{n}", b="") + grammar.pattern(adjunct.key).removeprefix(opening)


def _nearness(realiser: Realiser, modifier: t.Modifier) -> int:
    """The source goes first, but for what would then seem to describe it: "de niveau 2", "à nid en coupe"."""
    match modifier:
        case t.Adjunct("in play"):
            return -1
        case t.ThisWay() | t.Adjunct(holes=((_, t.Place("from" | "inside")),)):
            return 1
        case (
            t.Adjunct("with named face" | "costing exactly" | "belonging")
            | t.Adjunct(holes=((_, t.Title() | t.Coordination((t.Title(), *_))),))
        ):
            return 0
        case t.Adjunct(key) if re.match(
            rf"\{{n\}} (?:{realiser.grammar.linking_words}) ?\{{field", realiser.grammar.pattern(key)
        ):
            return 0
    return 2


def look_up(realiser: Realiser, noun: t.Noun) -> Noun:
    lexicon = realiser.lexicon
    match noun:
        case t.Term(key):
            return realiser.grammar.noun(key)
        case t.Name(entry):
            return lexicon.noun_in_text(entry)
        case t.Word(word, is_piece=True):
            return lexicon.word_as_noun(word) or lexicon.word(word)
        case t.Word(word, otherwise):
            if otherwise and not lexicon.knows_word(word):
                return look_up(realiser, otherwise)
            return lexicon.word(word)
        case t.Unit():
            assert realiser.unit
            return realiser.unit
        case _:
            assert_never(noun)


def title(realiser: Realiser, node: t.Title) -> Form:
    grammar, noun = realiser.grammar, realiser.lexicon.noun(node.entry)
    link = realiser.lexicon.link_run(node.entry, capital(noun.one))
    return Form((link,), grammar.reads_as_plural(noun), noun.feminine)


def place(realiser: Realiser, node: t.Place) -> Form:
    if where := _named_after_where(realiser, node.place):
        return (
            realiser.grammar.say("lying", place=words(where))
            if node.preposition == "inside"
            else words(where)
        )
    is_surface = node.is_surface
    if is_surface is None and isinstance(node.place, t.NounPhrase):
        is_surface = realiser.grammar.is_surface(look_up(realiser, node.place.noun).one)
    elif is_surface is None and isinstance(node.place, t.Value):
        entry = node.place.use.entry
        name = realiser.lexicon.phrase(entry) or realiser.lexicon.noun(entry).one
        is_surface = realiser.grammar.is_surface(name.rpartition(" ")[2].removesuffix("s"))
    key = f"{node.preposition} surface" if is_surface else node.preposition
    return realiser.grammar.say(key, place=realiser.form(node.place))


def _named_after_where(realiser: Realiser, zone: t.Phrase) -> str:
    """ "outside the pool", for a shared zone that is called "dice outside the pool"."""
    if not isinstance(zone, t.NounPhrase) or zone.owner or zone.qualifiers or zone.modifiers:
        return ""
    lexicon = realiser.lexicon
    things, _, where = look_up(realiser, zone.noun).one.partition(" ")
    is_a_place = re.match(rf"{realiser.grammar.linking_words}|outside ", where) and not where.startswith(
        (f"{realiser.grammar.of} ", "d’", "du ", "des ")
    )
    are_pieces = any(lexicon.noun(kind).many == things for kind in lexicon.game.nouns.kinds.values())
    return where if is_a_place and are_pieces else ""


def _head(realiser: Realiser, node: t.NounPhrase, noun: Noun) -> Form:
    grammar, lexicon = realiser.grammar, realiser.lexicon
    if node.number == "as named" and not node.count:
        form = Form(grammar.name(noun.without_unit).tokens, grammar.reads_as_plural(noun), noun.feminine)
    else:
        form = noun.form(_is_plural(realiser, node))
        form = grammar.name(form.text).agreeing_as(form)
    if isinstance(node.noun, t.Name) and isinstance(node.noun.entry, Design | Routine):
        return replace(form, tokens=(lexicon.link_run(node.noun.entry, form.text),))
    if node.count:
        return replace(form, tokens=(lexicon.unit_run(form.text),))
    return form


def _is_plural(realiser: Realiser, node: t.NounPhrase) -> bool:
    if isinstance(node.count, t.Figure):
        return realiser.grammar.is_plural(node.count.value)
    if node.determiner == "no" and node.number == "plural":
        return realiser.grammar.is_plural(0)
    return node.number == "plural" or node.count is not None


def _determined(realiser: Realiser, determiner: t.Determiner, form: Form) -> Form:
    if determiner == "the" and _has_article(realiser, form):
        return form
    if "{n}" not in realiser.grammar.pattern("none" if determiner == "no" else determiner):
        return realiser.grammar.say(determiner)  # it brings a noun of its own, and that one's gender
    return realiser.grammar.say("none" if determiner == "no" else determiner, n=form)


def _has_article(realiser: Realiser, form: Form) -> bool:
    return realiser.grammar.is_determined(form.tokens[0].text)


def _owned(realiser: Realiser, form: Form, owner: t.Phrase) -> Form:
    """ "your hand", "its price", "that player’s hand", "the level of that tile"."""
    grammar = realiser.grammar
    if owner == t.YOU:
        return form if _has_article(realiser, form) else grammar.say("your", n=form)
    is_person = isinstance(owner, t.Mention) and owner.is_person
    if isinstance(owner, t.Mention) and (
        owner.is_familiar or (owner.is_it and not realiser.form(owner).plural)
    ):
        is_several = not is_person and realiser.form(owner.phrase).plural
        if is_several:
            return grammar.say("of them", n=form)
        return grammar.say("their" if is_person else "its", n=form)
    whose = realiser.form(owner)
    is_short = (is_person or _is_definite(owner)) and len(whose.text.split()) <= _LONGEST_OWNER
    return grammar.say("possessive" if is_short and not whose.plural else "of", n=form, owner=whose)


def _is_definite(owner: t.Phrase) -> bool:
    """True for "this card", "the burned card" and "your chieftain", but not for "each card"."""
    match owner:
        case t.Mention(phrase=t.NounPhrase() as noun):
            return t.points_at_one(noun) or bool(noun.determiner == "the" and noun.qualifiers)
    return isinstance(owner, t.Value) and not owner.use.arguments


def _for_owner(realiser: Realiser, form: Form, owner: t.Phrase) -> Form:
    """A name that says "your" or "their" only needs an owner whom the reader couldn't guess."""
    if owner == t.YOU or (isinstance(owner, t.Mention) and owner.is_person and owner.is_familiar):
        return form
    return realiser.grammar.say("for", n=form, a=realiser.form(owner))


def _modified(realiser: Realiser, form: Form, modifier: t.Modifier, noun: Noun) -> Form:
    match modifier:
        case t.Adjunct():
            return realiser.with_adjuncts(form, [modifier])
        case t.Adjective():
            return _with_adjective(realiser, form, modifier)
        case t.Excluding(kind):
            sort = [
                word for word in realiser.lexicon.noun(kind).one.split() if word != noun.one
            ]  # of "event card"
            return realiser.grammar.say("excluding", n=form, a=" ".join(sort) or noun.one)
        case t.Side():
            return _with_side(realiser, form, modifier)
        case t.Possession(_, place):
            return realiser.with_adjuncts(form, [place])
        case t.Among(whole):
            return _among(realiser, form, noun, whole)
        case t.ThisWay(order) | t.Participle(order):
            verb = predicates.frame_of(realiser, order).predicate[0][0]
            key = "this way" if isinstance(modifier, t.ThisWay) else "participle"
            form = realiser.grammar.say(key, n=form, a=realiser.grammar.participle(verb, form))
            doer = modifier.by if isinstance(modifier, t.ThisWay) else None
            return realiser.grammar.say("done by", n=form, a=realiser.form(doer)) if doer else form
        case t.Relative():
            return realiser.grammar.say("followed by", n=form, a=clauses.relative(realiser, form, modifier))
        case _:
            assert_never(modifier)


def _with_adjective(realiser: Realiser, form: Form, adjective: t.Adjective) -> Form:
    grammar, name = realiser.grammar, realiser.lexicon.noun(adjective.entry).one
    if grammar.is_predicate(name):  # one language's adjective may be another's verb
        claim = t.Flag(adjective.entry, t.Mention(adjective, t.YOU))
        return grammar.say(
            "followed by", n=form, a=clauses.relative(realiser, form, t.Relative(adjective, (claim,)))
        )
    return grammar.say("adjective", n=form, word=grammar.adjective(name, form))


def _with_side(realiser: Realiser, form: Form, side: t.Side) -> Form:
    grammar = realiser.grammar
    yours, _, theirs = realiser.lexicon.phrase(side.zone).partition("|")
    if word := (yours if side.is_yours else theirs).strip():
        return grammar.say("adjective", n=form, word=grammar.adjective(word, form))
    return grammar.say("of yours" if side.is_yours else "of an opponent", n=form)


def _among(realiser: Realiser, form: Form, noun: Noun, node: t.Phrase) -> Form:
    """The noun isn't said twice: "each guest [among the guests] of your town"."""
    grammar, whole = realiser.grammar, realiser.form(node)
    same_noun = grammar.say("the", n=noun.form(True)).text
    if whole.text == same_noun:
        return form
    if whole.text.startswith(f"{same_noun} "):
        first, *others = _after(whole, len(same_noun) + len(SPACE.text)).tokens
        first = first if form.plural else replace(first, text=grammar.for_one(first.text))
        return grammar.say("followed by", n=form, a=Form((first, *others)))
    if isinstance(node, t.NounPhrase) and look_up(realiser, node.noun).one == f"{noun.one}s":
        for key, bare in (("one of", noun.form()), ("another of", grammar.say("other", n=noun.form()))):
            if form.text == grammar.say("a", n=bare).text:  # "one of this ship’s regions"
                return grammar.say(key, n=form, a=whole).agreeing_as(form)
    return grammar.say("among", n=form, a=whole)


def _after(form: Form, length: int) -> Form:
    """What is left of a form without its first characters."""
    tokens = []
    for token in form.tokens:
        if length < len(token.text):
            tokens.append(replace(token, text=token.text[max(length, 0) :]))
        length -= len(token.text)
    return Form(tuple(tokens))
