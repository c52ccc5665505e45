"""Groups planned steps into sentences and lists, and says once what several clauses share.

introduce(construct("if", a=rains), [lose, draw])  # "if it rains, lose 1 coin, then draw a card"
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeGuard

from rulewright.wording import tree as t

_MOST_ORDERS = 3
_MOST_WORDS = 23  # nouns, verbs and patterns in one sentence; beyond that a list reads better
_MOST_WORDS_TO_CHOOSE = 14
_SEQUELS = [t.construct(f"if {who} {did}") for who in ("you", "they") for did in ("do", "do not", "cannot")]
_IF_DONE = [t.construct("if you do"), t.construct("if they do")]
_PLAIN_AMOUNT = (t.Coordination, t.NounPhrase, t.Name, t.Word, t.Figure)
_IFS = ("if", "else if")  # after another lead, they would leave in doubt which one an "otherwise" is for
_SHARED_VERBS = ("is", "equal", "has", "holds", "there is", "has in its", "shows", "gain")


def is_order(step: t.Step) -> TypeGuard[t.Clause]:
    return isinstance(step, t.Clause) and step.mood == "order" and step.modal is None


def is_for(step: t.Step, who: object) -> TypeGuard[t.Clause]:
    """Whether a step is an order to this referent."""
    return is_order(step) and t.referent_of(step.subject) == who


def in_one_sentence(steps: Sequence[t.Step], conjunction: t.Conjunction = "then") -> t.Node | None:
    """ "gain 2 coins, then draw a card", if the steps are few, short, and have no "if" of their own."""
    clauses = [step for step in steps if _is_simple(step)]
    if not 0 < len(clauses) == len(steps) <= _MOST_ORDERS:
        return None
    subjects = {t.referent_of(clause.subject) for clause in clauses if is_order(clause)}
    if len(clauses) > 2 and len(subjects) > 1:
        return None
    has_or = any(isinstance(clause, t.Clause) and clause.alternative for clause in clauses)
    if len(clauses) > 1 and (has_or or _length_of(tuple(clauses)) > _MOST_WORDS):
        return None
    is_a_sequence = conjunction == "then" and not _are_gains(clauses)
    return t.coordinate(clauses, "then" if is_a_sequence else "and")


def _are_gains(clauses: Sequence[t.Node]) -> bool:
    """ "draw 1 card and gain 2 coins": a plain gain after one other order needs no "then"."""
    match clauses:
        case [t.Clause(mood="order", modal=None) as first, t.Clause(verb="gain", object=gained) as second]:
            is_plain = all(isinstance(part, _PLAIN_AMOUNT) for part in t.parts_of(gained))
            return is_plain and t.referent_of(first.subject) == t.referent_of(second.subject)
    return False


def introduce(
    lead: t.Node, steps: Sequence[t.Step], joint: str = "lead", conjunction: t.Conjunction = "then"
) -> t.Step:
    """The lead and its steps as one sentence, or else the lead over a list."""
    sentence = in_one_sentence(steps, conjunction)
    if sentence and _length_of((lead, sentence)) <= 2 * _MOST_WORDS:
        return t.construct(joint, title=lead, text=sentence)
    match steps:
        case [t.Listing(t.Clause() as order) as only] if joint == "lead":  # "if you do, choose one:"
            return replace(only, lead=t.construct(joint, title=lead, text=order))
        case [t.Construction("titled") as only] if joint == "lead":  # "if you do, do this twice: …"
            return t.construct(joint, title=lead, text=only)
        case [t.Construction("lead", ((_, t.Construction("if", ((_, test),))), (_, text)))] if (
            lead in _IF_DONE
        ):
            return t.construct(joint, title=t.construct("and besides if", a=lead, b=test), text=text)
        case [t.Construction("lead", ((_, t.Construction(key)), _)) as only] if (
            joint == "lead" and key not in _IFS
        ):
            return t.construct(joint, title=lead, text=only)
        case [t.Construction("run on", ((_, first), (_, sequel)))]:
            return introduce(lead, [first, sequel], joint, conjunction)
        case [*before, t.Construction() as sequel] if before and lead_of(sequel) in _IF_DONE:
            # It can have a sentence of its own, since it hangs on what the lead governs.
            opening = introduce(lead, before, joint, conjunction)
            if isinstance(opening, t.Construction):
                return t.construct("run on", a=opening, b=sequel)
    return t.Listing(lead, tuple(steps))


def as_alternatives(options: Sequence[t.Step], who: object) -> t.Clause | None:
    """ "gain 2 coins or draw a card", for a choice between two short orders."""
    match options:
        case [first, second] if is_for(first, who) and is_for(second, who):
            is_plain = not any(each.adjuncts or each.alternative for each in (first, second))
            if (
                is_plain
                and _length_of((first, second)) <= _MOST_WORDS_TO_CHOOSE
                and not _has_or((first, second))
            ):
                return replace(first, alternative=second)
    return None


def _has_or(part: object) -> bool:
    return any(isinstance(each, t.Coordination) and each.conjunction == "or" for each in t.parts_of(part))


def with_letter_last(definition: t.Step, steps: Sequence[t.Step]) -> t.Clause | None:
    """ "draw X cards, where X is …", for a letter that one order uses."""
    match definition, steps:
        case t.Construction("let", holes), [t.Clause(mood="order") as order]:
            mentions = (part for part in t.parts_of((holes, order)) if isinstance(part, t.Mention))
            if not any(each.is_it for each in mentions):
                return t.with_adjuncts(order, t.Adjunct("where letter", holes))
    return None


def for_both(one: t.Step, other: t.Step) -> t.Node | None:
    """ "you both gain 1 coin", for the same order to the reader and to the one who has just been chosen."""
    for yours, theirs in ((one, other), (other, one)):
        if is_for(yours, t.YOU) and is_order(theirs) and isinstance(who := theirs.subject, t.Mention):
            is_same = t.alike(yours, replace(theirs, subject=t.YOU))
            if is_same and who.is_pronoun and yours.verb == "gain":
                return t.construct("you both", a=yours)
    return None


def in_addition(previous: t.Step, step: t.Step) -> t.Step:
    """An order to the reader that each player has just been given would read as a slip."""
    match previous, step:
        case t.Clause(t.Mention(phrase=t.NounPhrase(t.Term("player"), "each"))) as everyone, t.Clause(
            t.You()
        ) as yours:
            if t.verb_of(everyone) == t.verb_of(yours) and yours.mood == "order":
                return t.construct("in addition", a=yours if yours.modal else replace(yours, mood="fact"))
    return step


def until_then(previous: t.Step, step: t.Step) -> t.Step:
    """ "until then", if it lasts until what the step before is waiting for."""
    match lead_of(previous), lead_of(step):
        case t.Construction("next time", ((_, t.Construction("as it is", ((_, awaited),))),)), t.Construction(
            "until", ((_, end),)
        ) as lead:
            if t.alike(awaited, end):
                return t.swapped(step, lead, t.construct("until then"))
    return step


def in_either_case(step: t.Step) -> t.Step:
    """An order that follows an "otherwise", and would be read as part of it."""
    return under(t.construct("either way"), step) if isinstance(step, t.Clause) else step


def under(lead: t.Node, step: t.Step) -> t.Step:
    """One more lead, before all of a step."""
    if isinstance(step, t.Passage):
        return t.Passage((under(lead, step.steps[0]), *step.steps[1:]))
    if isinstance(step, t.Listing):
        return replace(step, lead=t.construct("lead", title=lead, text=step.lead))
    return t.construct("lead", title=lead, text=step)


def govern(lead: t.Node, steps: Sequence[t.Step], is_apart: bool) -> t.Step:
    """A trigger's lead and its steps. In a paragraph of its own, the lead governs later sentences too."""
    whole, (first, *others) = introduce(lead, steps), steps
    if not isinstance(whole, t.Listing) or isinstance(first, t.Passage):
        return whole
    has_condition = isinstance(lead, t.Construction) and lead.key == "and if"
    if has_condition and not (_is_simple(first) and all(lead_of(step) in _SEQUELS for step in others)):
        return whole  # the next sentence would seem to be outside the "if"
    opens_with_if = isinstance(opener := lead_of(first), t.Construction) and opener.key in _IFS
    if others and (opens_with_if or not is_apart):
        return whole
    if isinstance(first, t.Listing):
        opening: t.Step = replace(first, lead=t.construct("lead", title=lead, text=first.lead))
    else:
        opening = t.construct("lead", title=lead, text=first)
    return t.Passage((opening, *others)) if others else opening


def in_flow(steps: Sequence[t.Step]) -> list[t.Step]:
    """Two orders make one sentence if the second leans on the first: "…, then draw that many"."""
    flowing: list[t.Step] = []
    for step in steps:
        if flowing and is_order(last := flowing[-1]) and is_for(step, t.referent_of(last.subject)):
            leans = any(
                isinstance(part, t.Construction) and part.key == "that many" for part in t.parts_of(step)
            )
            if (leans or last.subject != t.YOU) and (both := in_one_sentence([last, step])):
                flowing[-1] = both
                continue
        flowing.append(step)
    return flowing


def lead_of(step: t.Step) -> t.Step:
    """What `introduce` put first, or else the whole step."""
    match step:
        case t.Listing(lead) | t.Construction("lead", (("title", lead), _)):
            return lead
        case t.Construction("run on", ((_, first), _)):
            return lead_of(first)
    return step


def aggregate(claims: Sequence[t.Claim], conjunction: t.Conjunction) -> t.Claim:
    """ "you have a farm and a mill on your board", from two claims with one subject, verb and place."""
    clauses = [claim for claim in claims if _can_share(claim)]
    if len(claims) == 1 or len(clauses) < len(claims):
        return t.coordinate(claims, conjunction)
    first = clauses[0]
    frames = {
        (t.referent_of(clause.subject), clause.verb, clause.holes, clause.adjuncts) for clause in clauses
    }
    if len(frames) > 1:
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
        return not step.holes or step.key in ("followed by", "for someone")  # "nothing happens"
    return isinstance(step, t.Clause | t.Flag) or (isinstance(step, t.Personal) and _is_simple(step.claim))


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
