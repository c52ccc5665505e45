"""A clause's verb and all that follows it, whether the verb is the phrasebook's or the pack's own.

Each is first read into a frame, whose direct object is the hole `object`. That can then become a pronoun,
the subject of a passive, or the gap of a relative clause:

    destroy {card}  ->  destroy it;  a unit is destroyed;  each unit that you destroyed
"""

from __future__ import annotations

import re
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from rulewright.model.rules import Routine
from rulewright.model.types import Base
from rulewright.wording import tree as t
from rulewright.wording.languages.forms import Form, Negation, Predicate
from rulewright.wording.realiser import phrases

if TYPE_CHECKING:
    from rulewright.wording.realiser.realiser import Realiser

_OBJECT = " {object}"
_SHORT_PLACE = 4  # words


class Frame(NamedTuple):
    predicate: Predicate
    forms: dict[str, Form]
    nodes: dict[str, t.Node]  # what those spell
    adjuncts: tuple[t.Adjunct, ...] = ()

    @property
    def direct_object(self) -> t.Node | None:
        (_, rest), *others = self.predicate
        return self.nodes.get("object") if rest.startswith(_OBJECT) and not others else None

    def without(self, words: str) -> Frame:
        (verb, rest), *others = self.predicate
        nodes = {name: node for name, node in self.nodes.items() if f"{{{name}}}" not in words}
        return self._replace(predicate=((verb, rest.replace(words, "", 1)), *others), nodes=nodes)


def frame_of(realiser: Realiser, node: t.Clause) -> Frame:
    if isinstance(node.verb, t.Deed):
        return _frame_of_deed(realiser, node, node.verb)
    nodes = dict(node.holes) | ({"object": node.object} if node.object else {})
    return Frame(realiser.grammar.verb(node.verb), realiser.forms(tuple(nodes.items())), nodes)


def predicate(
    realiser: Realiser, node: t.Clause, frame: Frame, subject: Form, gap: Form | None = None
) -> Form:
    """`gap` is the direct object, where a relative clause has taken it out of the frame."""
    grammar = realiser.grammar
    if node.modal:
        deed = predicate(
            realiser, replace(node, modal=None, negated=False, mood="infinitive"), frame, subject
        )
        pattern = grammar.conjugate(grammar.verb(node.modal), subject, "fact", negation(node))
        return grammar.fill(pattern, {"object": deed})
    object_ = frame.direct_object
    pronoun = frame.forms["object"] if isinstance(object_, t.Mention) and object_.is_it else None
    verbs = frame.predicate
    for name, each in frame.nodes.items():
        if isinstance(each, t.Mention) and each.is_it and name in frame.forms and not pronoun:
            verbs = grammar.with_indirect_pronoun(verbs, name, frame.forms[name])
    if node.is_past:
        verbs = grammar.in_the_past(verbs, subject, gap or pronoun)
    if grammar.puts_long_object_last and _has_long_object(frame):
        ((verb, rest),) = verbs
        verbs = ((verb, rest.replace(_OBJECT, "", 1) + _OBJECT),)
    pattern = grammar.conjugate(verbs, subject, node.mood, negation(node), pronoun)
    form = grammar.fill(pattern, frame.forms | {"subject": subject})
    form = realiser.with_adjuncts(form, (*frame.adjuncts, *node.adjuncts))
    if node.alternative:
        other = replace(node.alternative, mood=node.mood)
        return grammar.say("or", a=form, b=predicate(realiser, other, frame_of(realiser, other), subject))
    return form


def _has_long_object(frame: Frame) -> bool:
    """Whether a short place after it would seem to be one more thing that describes it."""
    piece = frame.direct_object
    if not isinstance(piece, t.Mention) or piece.is_it or not isinstance(piece.phrase, t.NounPhrase):
        return False
    rest = frame.predicate[0][1]
    others = [name for name in frame.nodes if name != "object" and f"{{{name}}}" in rest]
    if len(piece.phrase.modifiers) < 2 or len(others) != 1:
        return False
    refers_back = any(
        isinstance(part, t.Mention) and part.is_familiar for part in t.parts_of(frame.nodes[others[0]])
    )
    return not refers_back and len(frame.forms[others[0]].text.split()) <= _SHORT_PLACE


def passive_predicate(realiser: Realiser, node: t.Clause, frame: Frame, subject: Form) -> Form:
    frame = frame.without(_OBJECT)
    ((verb, rest),) = frame.predicate
    return predicate(
        realiser, node, frame._replace(predicate=realiser.grammar.passive(verb, rest, subject)), subject
    )


def with_gap(realiser: Realiser, frame: Frame, referent: object) -> tuple[Frame, str] | None:
    """The frame without its mention of a referent, and the preposition that stood before that, if any."""
    if t.referent_of(frame.direct_object) == referent:
        return frame.without(_OBJECT), ""
    *earlier, (verb, rest) = frame.predicate
    if earlier and rest == _OBJECT and t.referent_of(frame.nodes["object"]) == referent:  # lose or pay
        return frame._replace(predicate=(*earlier, (verb, "")), nodes={}), ""
    rest = frame.predicate[0][1]
    for name, node in frame.nodes.items():
        found = re.search(rf" ((?={realiser.grammar.linking_words})\w+) \{{{name}\}}", rest)
        if found and t.referent_of(node) == referent:
            return frame.without(found[0]), found[1]
    return None


def negation(node: t.Clause | t.Flag) -> Negation:
    if node.negated:
        return "not"
    if isinstance(node, t.Flag):
        return ""
    use = node.verb.use if isinstance(node.verb, t.Deed) else None
    parts = (node.subject, node.object, *(argument.phrase for argument in (use.arguments if use else ())))
    return "none" if any(isinstance(part, t.NounPhrase) and part.determiner == "no" for part in parts) else ""


def _frame_of_deed(realiser: Realiser, node: t.Clause, deed: t.Deed) -> Frame:
    """A routine by its phrase, by a name that starts with a verb, or else by its title."""
    grammar, lexicon, routine = realiser.grammar, realiser.lexicon, deed.routine
    if deed.is_bare and node.object:
        verb_alone = frame_of(realiser, t.Clause(None, replace(deed, is_bare=False))).predicate[0][0]
        return Frame(
            ((verb_alone, _OBJECT),), {"object": realiser.form(node.object)}, {"object": node.object}
        )
    if deed.use and lexicon.phrase(routine):
        return _frame_of_phrase(realiser, deed.use)
    if deed.otherwise:
        return frame_of(realiser, deed.otherwise)._replace(adjuncts=deed.otherwise.adjuncts)
    assert isinstance(routine, Routine)
    verbs = (
        None if routine.role == "phase" or deed.is_titled else grammar.read_deed(lexicon.noun(routine).one)
    )
    if verbs and node.object and (verb := grammar.without_object(verbs)):
        frame = Frame(((verb, _OBJECT),), {"object": realiser.form(node.object)}, {"object": node.object})
    else:
        is_enough = verbs and (verbs[0][1] or not deed.stands_alone)
        frame = (
            Frame(verbs, {}, {}) if verbs and is_enough else frame_of(realiser, _by_title(realiser, routine))
        )
        if node.object:
            frame = frame._replace(adjuncts=(t.adjunct("namely", a=node.object),))
    given = [
        argument.phrase for argument in (deed.use.arguments if deed.use else ()) if not argument.is_vague
    ]
    if given:
        frame = frame._replace(adjuncts=(*frame.adjuncts, t.adjunct("with", a=t.coordinate(given))))
    return frame


def _frame_of_phrase(realiser: Realiser, use: t.Use) -> Frame:
    pattern, forms = phrases.fitted(realiser, use)
    (verb, rest), *others = realiser.grammar.read_order(pattern)
    nodes: dict[str, t.Node] = {**phrases.given(use)}
    for argument in use.arguments:
        name, hole = argument.name, f" {{{argument.name}}}"
        is_thing = argument.type.base in (Base.PIECE, Base.LIST) or argument.is_vague
        if is_thing and rest.startswith(hole) and pattern.count(f"{{{name}") == 1 and "object" not in nodes:
            rest = _OBJECT + rest.removeprefix(hole)
            forms["object"], nodes["object"] = forms.pop(name), nodes.pop(name)
    return Frame(((verb, rest), *others), forms, nodes)


def _by_title(realiser: Realiser, routine: Routine) -> t.Clause:
    if realiser.lexicon.common_noun(routine):
        return t.fact(None, "play", t.NounPhrase(t.Name(routine), "a"))
    return t.fact(None, "take the action" if routine.role == "action" else "carry out", t.Title(routine))
