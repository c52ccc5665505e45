"""Groups planned steps into sentences and lists, and says once what several clauses share.

introduce(construct("if", a=rains), [lose, draw])  # "if it rains, lose 1 coin, then draw a card"
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeGuard

from rulewright.wording import tree as t

_MOST_ORDERS = 3
_MOST_WORDS = 20  # nouns, verbs and patterns in one sentence; beyond that a list reads better
_SHARED_VERBS = ("is", "equal", "has", "holds", "there is")


def is_order(step: t.Step) -> TypeGuard[t.Clause]:
    return isinstance(step, t.Clause) and step.mood == "order" and step.modal is None


def is_for(step: t.Step, who: object) -> TypeGuard[t.Clause]:
    """Whether a step is an order to this referent."""
    return is_order(step) and t.referent_of(step.subject) == who


def in_one_sentence(steps: Sequence[t.Step]) -> t.Node | None:
    """ "gain 2 coins, then draw a card", if the steps are few, short, and have no "if" of their own."""
    clauses = [step for step in steps if _is_simple(step)]
    if not 0 < len(clauses) == len(steps) <= _MOST_ORDERS:
        return None
    subjects = {id(t.referent_of(clause.subject)) for clause in clauses if is_order(clause)}
    if len(clauses) > 2 and len(subjects) > 1:
        return None
    if len(clauses) > 1 and _length_of(tuple(clauses)) > _MOST_WORDS:
        return None
    return t.coordinate(clauses, "then")


def introduce(lead: t.Node, steps: Sequence[t.Step], joint: str = "lead") -> t.Step:
    """The lead and its steps as one sentence, or else the lead over a list."""
    sentence = in_one_sentence(steps)
    if sentence and _length_of((lead, sentence)) <= 2 * _MOST_WORDS:
        return t.construct(joint, title=lead, text=sentence)
    return t.Listing(lead, tuple(steps))


def lead_of(step: t.Step) -> t.Step:
    """What `introduce` put first, or else the whole step."""
    match step:
        case t.Listing(lead) | t.Construction("lead", (("title", lead), _)):
            return lead
    return step


def aggregate(claims: Sequence[t.Claim], conjunction: t.Conjunction) -> t.Claim:
    """ "you have a shop and a factory on your board", from two claims with one subject, verb and place."""
    clauses = [claim for claim in claims if _can_share(claim)]
    if len(claims) == 1 or len(clauses) < len(claims):
        return t.coordinate(claims, conjunction)
    first = clauses[0]
    if any((t.referent_of(c.subject), c.verb) != (t.referent_of(first.subject), first.verb) for c in clauses):
        return t.coordinate(claims, conjunction)
    objects = [clause.object for clause in clauses if clause.object]
    return replace(first, object=t.Coordination(_with_one_place(objects), conjunction))


def _length_of(part: object) -> int:
    """About how many words it takes in any language, leaving aside the small ones."""
    match part:
        case t.Value(use) | t.Flag(use=t.Use() as use) | t.Deed(use=t.Use() as use):
            return 3 + sum(_length_of(argument.phrase) for argument in use.arguments)
    is_a_word = isinstance(part, t.NounPhrase | t.Clause | t.Flag | t.Construction | t.Adjunct | t.Title)
    return is_a_word + sum(map(_length_of, t.children_of(part)))


def _is_simple(step: t.Step) -> TypeGuard[t.Node]:
    if isinstance(step, t.Construction):
        return not step.holes  # "nothing happens"
    return isinstance(step, t.Clause | t.Flag)


def _can_share(claim: t.Claim) -> TypeGuard[t.Clause]:
    if not isinstance(claim, t.Clause) or claim.verb not in _SHARED_VERBS or claim.negated:
        return False
    return not (isinstance(claim.object, t.NounPhrase) and claim.object.determiner == "no")


def _with_one_place(objects: Sequence[t.Node]) -> tuple[t.Node, ...]:
    """A place that ends each of the objects is only said after the last."""
    nouns = [each for each in objects if isinstance(each, t.NounPhrase) and each.modifiers]
    if len(nouns) < len(objects) or any(noun.modifiers[-1] != nouns[0].modifiers[-1] for noun in nouns):
        return tuple(objects)
    if not any(isinstance(part, t.Place) for part in t.parts_of(nouns[0].modifiers[-1])):
        return tuple(objects)
    return *(replace(noun, modifiers=noun.modifiers[:-1]) for noun in nouns[:-1]), nouns[-1]
