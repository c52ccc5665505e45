"""Clauses in words. Each is split into a subject, and a predicate that waits for something to agree with.

So one clause can stand alone ("that card costs 3"), go on from another ("…, then draws a card"), or become a
relative clause ("that costs 3", "whose price is 3").
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from rulewright.wording import tree as t
from rulewright.wording.languages.forms import Form, Sentence, words
from rulewright.wording.languages.grammar import HOLE
from rulewright.wording.realiser import phrases, predicates

if TYPE_CHECKING:
    from rulewright.wording.realiser.realiser import Realiser


class _Split(NamedTuple):
    subject: t.Node | Form  # a form, where it is part of the pack's own phrase
    predicate: Callable[[Form], Form]


def clause(realiser: Realiser, node: t.Clause | t.Flag) -> Form:
    split = _split(realiser, node)
    subject = _subject_form(realiser, split)
    predicate = split.predicate(subject)
    if isinstance(node, t.Clause) and _hides_subject(node):
        return predicate
    return _spaced(realiser, subject, predicate)


def without_subject(realiser: Realiser, node: t.Clause, first: t.Clause) -> Form:
    """It agrees with the subject as the `first` clause of the sentence puts it."""
    return _split(realiser, node).predicate(_subject_form(realiser, _split(realiser, first)))


def relative(realiser: Realiser, head: Form, node: t.Relative) -> Form:
    """What follows the noun: "that is lit and whose price is 3"."""
    forms = [
        _extracted(realiser, head, node, claim)
        or realiser.grammar.say("for whom" if node.is_person else "for which", n=head, a=realiser.form(claim))
        for claim in node.claims
    ]
    return realiser.grammar.listed(forms)


def _extracted(realiser: Realiser, head: Form, node: t.Relative, claim: t.Node) -> Form | None:
    """A claim whose subject is the noun itself, or something of the noun's."""
    grammar = realiser.grammar
    if isinstance(claim, t.Coordination) and len(node.claims) == 1:
        forms = [_extracted(realiser, head, node, item) for item in claim.items]
        return grammar.listed(list(filter(None, forms)), claim.conjunction) if all(forms) else None
    if not isinstance(claim, t.Clause | t.Flag):
        return None
    subject, predicate = _split(realiser, claim)
    if isinstance(subject, Form):
        return None
    if t.referent_of(subject) == node.referent:
        return grammar.say("who" if node.is_person else "which", a=predicate(head))
    if owned := _owned_by(realiser, subject, node.referent):
        return grammar.say("whose", n=owned, a=predicate(owned))
    return _as_object(realiser, head, node, claim) if isinstance(claim, t.Clause) else None


def _as_object(realiser: Realiser, head: Form, node: t.Relative, claim: t.Clause) -> Form | None:
    """ "that you played", "to which you dealt damage"."""
    found = predicates.with_gap(realiser, predicates.frame_of(realiser, claim), node.referent)
    if found is None or claim.subject is None or (isinstance(claim.verb, str) and not claim.is_past):
        return None
    (frame, preposition), subject = found, realiser.form(claim.subject)
    rest = predicates.predicate(realiser, claim, frame, subject, None if preposition else head)
    key = "preposition which" if preposition else "whom"
    return realiser.grammar.say(key, n=head, preposition=preposition, a=_spaced(realiser, subject, rest))


def _owned_by(realiser: Realiser, node: t.Node, referent: object) -> Form | None:
    """ "the price", if the phrase is the price of this referent."""
    match node:
        case t.Mention():
            return _owned_by(realiser, node.phrase, referent)
        case t.NounPhrase() if t.referent_of(node.owner) == referent:
            return realiser.form(replace(node, owner=None, determiner="the"))
        case t.Value() if not realiser.lexicon.phrase(node.use.entry):
            return _owned_by(realiser, node.by_name, referent)
        case t.Value():
            pattern, holes = phrases.fitted(realiser, node.use)
            return _owned_in(realiser, pattern, holes, phrases.given(node.use), referent)
        case t.Construction(key, holes=nodes):
            return _owned_in(
                realiser, realiser.grammar.pattern(key), realiser.forms(nodes), dict(nodes), referent
            )
    return None


def _owned_in(
    realiser: Realiser, pattern: str, holes: dict[str, Form], nodes: Mapping[str, t.Node], referent: object
) -> Form | None:
    """The same for a pattern: it is "the … of" the referent, or starts with something of the referent's."""
    grammar = realiser.grammar
    for name, node in nodes.items():
        if t.referent_of(node) == referent and (shorter := grammar.without_owner(pattern, name)):
            return grammar.fill_noun(shorter, holes)
        if pattern.startswith(f"{{{name}}}") and (owned := _owned_by(realiser, node, referent)):
            return grammar.fill_noun(pattern, holes | {name: owned})
    return None


def _hides_subject(node: t.Clause) -> bool:
    is_imperative = node.mood == "order" and node.subject == t.YOU and not node.modal
    return is_imperative or node.mood == "infinitive"


def _subject_form(realiser: Realiser, split: _Split) -> Form:
    if isinstance(split.subject, Form):
        return split.subject
    if isinstance(split.subject, t.Mention) and split.subject.is_pronoun:
        if split.subject.is_person:
            return realiser.grammar.they(realiser.form(split.subject.phrase))
        return realiser.grammar.say("it as subject", n=realiser.form(split.subject.phrase))
    return realiser.form(split.subject)


def _spaced(realiser: Realiser, subject: Form, predicate: Form) -> Form:
    if not subject.tokens:
        return predicate
    return realiser.grammar.join(subject, words(" "), predicate)


def _split(realiser: Realiser, node: t.Clause | t.Flag) -> _Split:
    if isinstance(node, t.Flag):
        return _split_flag(realiser, node)
    frame = predicates.frame_of(realiser, node)
    if node.subject == t.ANYONE and (patient := frame.direct_object):
        # The phrase has worded an amount with its own noun: "damage is dealt".
        subject = frame.forms["object"] if isinstance(patient, t.Construction) else patient
        return _Split(subject, partial(predicates.passive_predicate, realiser, node, frame))
    predicate = partial(predicates.predicate, realiser, node, frame)
    is_it = isinstance(node.subject, t.Mention) and node.subject.is_it
    if is_it and node.verb == "is" and not isinstance(node.object, t.Place):
        return _Split(realiser.grammar.say("it is a"), predicate)
    if node.subject:
        return _Split(node.subject, predicate)
    assert node.object  # "there is a farm and a mill" agrees with the nearer
    nearest = node.object.items[0] if isinstance(node.object, t.Coordination) else node.object
    return _Split(realiser.grammar.impersonal_subject(realiser.form(nearest)), predicate)


def _split_flag(realiser: Realiser, flag: t.Flag) -> _Split:
    grammar, name = realiser.grammar, realiser.lexicon.noun(flag.entry).one
    if flag.use and realiser.lexicon.phrase(flag.entry):
        pattern, holes = phrases.fitted(realiser, flag.use)
        return _split_sentence(realiser, flag, pattern, holes, phrases.given(flag.use))
    if flag.subject is None:
        if grammar.is_clause(name):
            return _split_sentence(realiser, flag, name, {}, {})
        quoted = grammar.say("quoted", a=name)
        applies = _split(realiser, t.fact(t.YOU, "applies", holds=not flag.negated))
        return _dated(realiser, flag, applies._replace(subject=quoted))
    if grammar.is_predicate(name) and "{" not in name:
        return _split_sentence(realiser, flag, f"{{subject}} {name}", {}, {"subject": flag.subject})
    return _Split(flag.subject, partial(_as_adjective, realiser, flag, name))


def _as_adjective(realiser: Realiser, flag: t.Flag, name: str, subject: Form) -> Form:
    grammar = realiser.grammar
    quality = grammar.name(grammar.adjective(name, subject))
    if realiser.lexicon.is_bookkeeping(flag.entry):  # its id was never meant to be read
        quality = grammar.say("marked", a=name, subject=subject)
    quality = realiser.with_adjuncts(quality, flag.adjuncts)
    if flag.is_new:
        verb = grammar.verb("is no longer" if flag.negated else "is now")
        return grammar.fill(grammar.conjugate(verb, subject, "fact", ""), {"object": quality})
    pattern = grammar.conjugate(grammar.verb("is"), subject, "fact", predicates.negation(flag))
    return grammar.fill(pattern, {"object": quality})


def _split_sentence(
    realiser: Realiser, flag: t.Flag, pattern: str, holes: dict[str, Form], given: dict[str, t.Phrase]
) -> _Split:
    """A clause that the pack wrote. If its verb can't be found, it stays as it is."""
    grammar = realiser.grammar
    holes = {name: realiser.form(phrase) for name, phrase in given.items()} | holes
    sentence = grammar.read_sentence(pattern)
    if sentence is None:
        whole = grammar.fill(pattern, holes)
        whole = grammar.say("untrue", a=whole) if flag.negated else whole
        return _dated(realiser, flag, _Split(Form(), lambda _: whole))

    def predicate(sentence: Sentence, subject: Form) -> Form:
        return grammar.fill(
            grammar.conjugate(sentence.predicate, subject, "fact", predicates.negation(flag)), holes
        )

    hole = HOLE.fullmatch(sentence.subject)
    subject: t.Phrase | Form = grammar.fill(sentence.subject, holes).agreeing_as(sentence.agreement)
    if hole and hole[1] in given:
        subject = given[hole[1]]
    return _dated(realiser, flag, _Split(subject, partial(predicate, sentence)))


def _dated(realiser: Realiser, flag: t.Flag, split: _Split) -> _Split:
    if not flag.is_new:
        return split
    subject = _subject_form(realiser, split)
    whole = realiser.grammar.say("from now on", a=_spaced(realiser, subject, split.predicate(subject)))
    return _Split(Form(), lambda _: whole)
